# Model-written translation of en.ftl.

computer = Компьютер ({ $level })
former-player = Бывший игрок
anyone = кто угодно
level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-expert = эксперт

game-classic = Классика
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Поддавки
game-vanishing = Исчезающие
game-wild = Дикие
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ультимейт
game-connect4 = Четыре в ряд

about-classic = Три в ряд — победа.
about-4x4 = Четыре в ряд — победа.
about-5x5 = Четыре в ряд — победа.
about-misere = Кто соберёт три в ряд, тот проиграл.
about-vanishing = У каждого три знака: четвёртый убирает твой самый старый. Три в ряд — победа.
about-wild = Ставь X или O. Побеждает тот, кто завершит ряд из трёх одинаковых букв.
about-sos3 = Ставь S или O. Каждое S-O-S даёт очко и ещё один ход.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Выиграй три малых поля в ряд. Клетка твоего хода задаёт следующее поле.
about-connect4 = Бросай фишку в столбец. Четыре в ряд — победа.

rules-classic = Собери три в ряд по горизонтали, вертикали или диагонали. При лучшей игре — ничья.
rules-4x4 = Собери четыре в ряд по горизонтали, вертикали или диагонали. При лучшей игре — ничья.
rules-5x5 = { rules-4x4 }
rules-misere = Кто соберёт три в ряд, тот проиграл. При лучшей игре — ничья, если первый игрок начнёт с центра.
rules-vanishing = У тебя не больше трёх знаков: четвёртый убирает самый старый. Три в ряд — победа. Одна и та же позиция трижды или 100 ходов — ничья. Первый игрок может гарантированно победить, начав с середины стороны.
rules-wild = Каждый может ставить X или O. Побеждает тот, кто завершит ряд из трёх одинаковых букв. Первый игрок может гарантированно победить, начав с центра.
rules-sos3 = Ставь S или O. Каждое новое S-O-S даёт очко и ещё один ход. Когда поле заполнено, побеждает тот, у кого больше очков. При лучшей игре — ничья.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Девять малых полей образуют большое. Клетка твоего хода задаёт поле, на котором должен ходить соперник; если оно выиграно или заполнено, он выбирает сам. Три выигранных поля в ряд — победа. Кто побеждает при лучшей игре, не знает никто.
rules-connect4 = Семь столбцов, шесть рядов. Фишка падает на нижнюю свободную клетку выбранного столбца. Четыре в ряд по горизонтали, вертикали или диагонали — победа. Первый игрок может гарантированно победить, начав со среднего столбца.

versus = { $host }  vs  { $guest }
your-move = { $player }, твой ход ({ $mark }). Время выйдет { $when }.
played = { $player } делает ход: { $moves }.
pick-letter = Выбери букву для клетки { $square }.
pick-board = Выбери малое поле.
play-on-board = Ходи на малом поле { $board }, оно отмечено `*`.
play-on-lit-board = Ходи на малом поле { $board }, оно подсвечено.
column = столбец { $number }
square = клетка { $number }
board-then-square = малое поле { $board }, затем { $square }
board-alt = Поле игры «{ $game }». { $marks }
board-alt-empty = Пустое поле игры «{ $game }».
board-alt-latest = Последний ход: { $moves }.
fading = Следующим исчезнет знак на { $square }.
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS и ещё один ход!
series = Счёт: { $host } { $hostWins }, { $guest } { $guestWins }, ничьих { $draws }
games-won = Выиграно партий: { $score }
offers-draw = { $player } предлагает ничью
asks-takeback = { $player } просит вернуть ход
rated = Рейтинговая
casual-chosen = Товарищеская
casual-no-server = Товарищеская: вне сервера
casual-private-thread = Товарищеская: в приватной ветке игроку могут закрыть доступ
casual-first-move = Товарищеская: первый ход побеждает, а жребия не было
casual-new-account = Товарищеская: аккаунту меньше недели
casual-erased = Товарищеская: игрок сегодня удалил данные
casual-excluded = Товарищеская: игрок исключён из рейтинга
casual-capped = Товарищеская: ваш лимит рейтинговых ({ $count } за 24 ч)
assisted = С помощью
link = Перейти

won-line = { $winner } собирает ряд и побеждает!
won-misere = { $loser } собирает три в ряд, так что побеждает { $winner }!
won-points = { $winner } побеждает по очкам!
won-resigned = { $loser } сдаётся, побеждает { $winner }.
won-time = { $loser } не успевает сделать ход, побеждает { $winner }.
won-forfeit = { $loser } так и не делает хода, { $winner } получает техническую победу.
drawn = Ничья.
drawn-endless = Ничья: позиция повторялась или сделано 100 ходов.
drawn-agreed = Ничья по соглашению.
missed = { $player } не приходит вовремя.
called-off = Игра отменена без результата.
called-off-by = Игра отменена без результата модератором { $moderator }.
called-off-deleted = Партия игроков { $host } и { $guest } отменена: её поле постоянно удаляли.
toss-stands = { $player } ходит после соперника: жребий проигран в несыгранной партии
paused = Игра на паузе.
paused-lapses = Продолжай, когда захочешь. Её срок истечёт { $when }.
rematch-asked = 🔄 { $player } хочет реванш.
rematch-started = 🔄 Реванш начался.
series-game = Партия { $number } из { $games }
series-next = Следующая партия — ниже.
series-won = { $winner } выигрывает матч!
series-level = Матч закончился вничью.

invite = { $guest }, { $host } бросает тебе вызов!
invite-open = { $host } ищет соперника. Присоединиться может любой!
invite-marks = { $host } играет за { $hostMark } против { $guestMark }.
invite-first-host = Начинает { $host }.
invite-first-guest = Начинает тот, кто примет вызов.
invite-first-random = Кто начнёт, решит монетка.
invite-clock =
    { $seconds ->
        [one] На каждый ход — { $seconds } секунда.
        [few] На каждый ход — { $seconds } секунды.
        [many] На каждый ход — { $seconds } секунд.
       *[other] На каждый ход — { $seconds } секунды.
    }
invite-long-clock = На каждый ход — { $time }.
invite-series = Матч на большинство из { $games } партий.
invite-lapses = Приглашение истечёт { $when }.
invitations-anyone = Тебя может пригласить любой, кого ты не заблокируешь.
invitations-nobody = Никто не может пригласить тебя, войти в твою открытую игру или попросить реванш. Изменить это можно через /invitations.
invitations-blocked = Заблокированы: { $players }
invite-declined = { $guest } отклоняет приглашение от игрока { $host }.
invite-cancelled = Приглашение от игрока { $host } отменено.
invite-lapsed = Приглашение от игрока { $host } истекло.

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-join = Играть
button-hint = Подсказка
button-undo = Вернуть ход
button-resign = Сдаться
button-offer-draw = Предложить ничью
button-accept-draw = Принять ничью
button-take-back = Вернуть ход
button-allow-takeback = Разрешить возврат
button-block = Заблокировать
button-back = Назад
button-again = Ещё раз
button-review = Разбор
button-retry = Исправить
button-replay = Повтор
button-solution = Решение
button-practice = Тренировка
button-today = Задача дня
button-play = Играть: { $game }
button-previous = Пред.
button-next = След.
button-erase = Удалить мои данные
button-confirm = Подтвердить
button-continue = Продолжить
button-private = Играть приватно
button-easier = Легче
button-harder = Сложнее
button-solve = Решить
button-share = Поделиться
button-leave = Выйти
button-start = Начать
button-this-edition = Только этот
button-all-editions = Все повторы
menu-other-game = Сыграть в другую игру
menu-rules = Выбери игру
menu-leaderboard = Таблица лидеров другой игры

done-resign = Партия сдана.
done-undo = Твой последний ход отменён.
done-offer-draw = Ничья предложена. Предложение действует, пока соперник не примет его или не сделает ход.
done-ask-takeback = Просьба вернуть ход отправлена. Соперник может согласиться до следующего хода.
done-allow-takeback = Последний ход соперника отменён.
done-block = Игрок заблокирован на всех серверах. Уведомления он не получит. Отменить можно через /invitations.
done-nothing = Ничего не изменилось.
resign-confirm = Сдаться в этой игре? Будет засчитано поражение.
resign-confirm-early = Выйти из игры? Если кто-то из вас ещё не сделал хода, она отменится без результата.
resign-which = У тебя здесь несколько игр. В какой сдаёшься?
busy-for-managers = Чтобы в канале могло идти больше игр, используй `/settings игр_на_канал`.

refuse-stale = Игра уже ушла вперёд. Взгляни на поле ещё раз.
refuse-not-player = Это чужая игра. Начни свою через /tictactoe.
refuse-not-your-turn = Сейчас не твой ход. Дождись хода соперника.
refuse-not-invited = Это приглашение не для тебя. Начни свою игру через /tictactoe.
refuse-not-challenger = Отменить приглашение может только тот, кто его отправил.
refuse-seat-taken = Это место уже заняли. Начни свою игру через /tictactoe.
refuse-yourself = С собой играть нельзя. Пригласи кого-нибудь или сыграй с компьютером через /tictactoe.
refuse-other-bot = Другие боты играть не могут. Пригласи человека или не указывай параметр `соперник`, чтобы сыграть со мной.
refuse-opponent-and-open = Задай либо параметр `соперник`, либо `открытая`, но не оба сразу.
refuse-no-duels-here = Здесь поле больше никто не увидит. Сыграй с компьютером или пригласи соперника в общем канале.
refuse-channel-busy = В этом канале играют { $host } и { $guest }. Он освободится, когда они закончат, или { $when }, если никто не сделает ход. Пока можно сыграть в другом канале или в ветке.
refuse-invitation-pending = Одно приглашение уже ждёт ответа. Сначала на него нужно ответить или отменить его.
refuse-invited-too-soon = Твоё прошлое приглашение этому игроку не было принято. Пригласить снова можно { $when }.
refuse-too-many-invitations = В этом канале слишком много приглашений без ответа. Прими одно из них или попробуй чуть позже.
refuse-unknown-game = Этой игры у меня больше нет. Начни новую через /tictactoe.
refuse-no-game-here = У тебя нет игры в этом канале. Начни её через /tictactoe.
refuse-computer-only = Подсказки есть только в игре с компьютером.
refuse-nothing-to-undo = Твоих ходов ещё не было, так что отменять нечего.
refuse-duels-only = Это только для игр между двумя людьми.
refuse-casual-only = В рейтинговой игре ходы не возвращают. Для товарищеской используй /tictactoe, выключив параметр `рейтинговая`.
refuse-no-offers-in-tournament = В турнирных партиях нет ничьих по соглашению и возврата ходов.
refuse-already-offered = Твой запрос уже отправлен, ответа соперника пока нет.
refuse-draw-too-early = Предложить ничью можно, когда оба игрока сделают ход.
refuse-draw-too-soon = Твоё прошлое предложение ничьей не приняли. Повторить можно через три хода после него.
refuse-takeback-too-soon = В прошлый раз вернуть ход не разрешили. Попросить снова можно { $when }.
refuse-unavailable = Этот игрок не принимает эту игру. Пригласи другого или сыграй с компьютером через /tictactoe.
refuse-engine-waits = У тебя идёт рейтинговая или турнирная партия в эту игру. До её конца подсказки, разборы и компьютер уровней «сложный» и «эксперт» ждут. Другие твои игры ничего не теряют.
refuse-engine-waits-for-move = Эта игра подходит слишком близко к позиции из твоей долгой рейтинговой или турнирной партии, поэтому ждёт, пока та продвинется. Она ничего не теряет.
refuse-too-many-boards = Ты слишком часто переносишь поля. Попробуй снова { $when }.
refuse-too-many-blocks = У тебя заблокировано 1000 человек, это предел. Разблокируй кого-нибудь или не принимай приглашения ни от кого.
refuse-block-yourself = Себя заблокировать нельзя.
refuse-already-asked = Твой запрос уже отправлен. Реванш начнётся, когда соперник тоже его попросит.
refuse-rematch-started = Следующая игра уже началась. Поищи её поле ниже или используй /tictactoe.
refuse-opponent-gone = Твой соперник больше недоступен. Начни новую игру через /tictactoe.
refuse-not-finished = Разобрать игру можно, когда она закончится.
refuse-unreadable = Не получилось это понять. Вызови команду ещё раз.
refuse-storage = Сейчас у меня нет доступа к записям, поэтому ничего не изменилось. Попробуй чуть позже.
refuse-unconfirmed = Моя база отвечает медленно, и я пока не знаю, сохранилось ли это. Как только узнаю, это будет видно на поле.
refuse-too-many-games = У тебя слишком много незавершённых игр и приглашений. Доиграй одну из игр или попробуй снова { $when }.
refuse-too-many-challenges = Ты слишком часто отправляешь приглашения. Попробуй снова { $when }.
refuse-too-many-jobs = Ты слишком часто запрашиваешь разборы, графики и выгрузки. Попробуй снова { $when }.
refuse-internal = У меня что-то пошло не так. Попробуй чуть позже.
refuse-overloaded = У меня сейчас слишком много дел. Попробуй чуть позже.
refuse-server-only = Это работает только на сервере.
refuse-not-manager = Для этого нужно право «Управлять сервером».
refuse-not-moderator = Для этого нужно право «Управлять сервером» или «Управление событиями».
refuse-bad-emoji = Этот эмодзи мне не подходит, поэтому ничего не изменилось. Укажи один стандартный эмодзи или один с этого сервера, для каждого знака свой.
refuse-own-records-only = Вне сервера можно смотреть только свои результаты.
refuse-no-files = Здесь мне нельзя прикреплять файлы. Чтобы получить свои данные, используй /privacy в личных сообщениях со мной.
refuse-moved = Эта игра продолжается ниже.
refuse-paused-too-long = Эта игра на паузе уже больше 30 дней. Начни новую через /tictactoe.
refuse-not-in-server = Этого человека нет на сервере, и приглашения он не увидит. Сначала позови его на сервер.
refuse-private-duel = Приватно можно играть только с компьютером. Убери параметр `приватная`, чтобы сыграть с человеком.
refuse-cannot-host = В долгих играх, матчах и турнирах поля публикую я. Поэтому они не бывают приватными, а мне нужно быть на этом сервере и иметь здесь права «Просмотр канала» и «Отправлять сообщения».
refuse-not-in-thread = Меня нет в этой приватной ветке, поэтому я не могу вести здесь долгие игры, матчи и турниры. Упомяни меня, чтобы добавить, и попробуй снова.
refuse-cannot-connect = В чате голосового канала мне нужно право «Подключаться», чтобы вести долгие игры, матчи и турниры.
refuse-cannot-post-there = Ничего не изменилось: и тебе, и мне нужны в том канале права «Просмотр канала» и «Отправлять сообщения».
refuse-no-puzzles = Для этой игры у меня нет задач. Выбери другую.
refuse-unknown-puzzle = Этой попытки у меня больше нет. Открой задачу через /puzzle.
refuse-already-shared = Твой результат в этой задаче уже опубликован.
refuse-unknown-tournament = Этого турнира у меня больше нет.
refuse-tournament-busy = В этом канале уже есть турнир. Заверши или отмени его либо выбери другой канал.
refuse-not-organiser = Это может только организатор или тот, кто управляет сервером.
refuse-own-game = Ты играешь в этой партии или против этого игрока. Сначала доиграй или попроси другого модератора.
refuse-own-exclusion = Нельзя исключить себя или снять исключение с себя. Попроси другого модератора.
refuse-own-tournament = Ты в списке участников этого турнира, и он уже начался. Попроси другого модератора.
refuse-own-late-entry = Ты модерируешь этот турнир, поэтому не можешь присоединиться после его начала.
refuse-no-player-chosen = Для этого действия задай параметр `игрок`.
refuse-tournament-kicked = Модератор отстранил тебя от этого турнира.
refuse-no-tournament-here = В этом канале нет турнира.
refuse-not-playing-here = У этого игрока нет игры в этом канале. Вызови команду там, где его поле.
refuse-tournament-not-entered = Этот игрок не участвует в турнире.
refuse-tournament-no-start-time = Для параметра `повтор` задай и `старт_через`: турнир будет повторяться в это время суток.
refuse-tournament-over = Этот турнир уже закончился.
refuse-tournament-full = В этом турнире больше нет мест.
refuse-tournament-already-in = Ты уже участвуешь.
refuse-tournament-not-in = Ты не участвуешь в этом турнире.
refuse-tournament-too-few = Нужны хотя бы два игрока. Подожди, пока кто-нибудь присоединится.
refuse-tournament-started = Уже поздно: турнир идёт.
refuse-tournament-stale = Турнир уже ушёл вперёд. Взгляни на его карточку ещё раз.

hint-wins = Ходи так: { $move }. Это победа.
hint-scores = Ходи так: { $move }. Пополнишь счёт и получишь ещё ход.
hint-blocks = Ходи так: { $move }. Это перекроет ряд соперника.
hint-two-threats = Ходи так: { $move }. Это сразу две угрозы.
hint-forces-win = Ходи так: { $move }. Дальше можно гарантированно победить.
hint-holds-draw = Ходи так: { $move }. Это удержит ничью.
hint-resists = Попробуй так: { $move }. От идеальной игры уже не спастись, но у соперника будет шанс ошибиться.
hint-promising = Попробуй так: { $move }. Этот ход выглядит лучшим, хотя доказать не могу.

review-title = Разбор: { $game }
review-missed-win = Ход { $number }, { $player }: { $move } упускает победу; сразу побеждал другой ход: { $better }.
review-missed-block = Ход { $number }, { $player }: { $move } упускает защиту; ряд перекрывал другой ход: { $better }.
review-quick-loss = Ход { $number }, { $player }: { $move } быстро проигрывает; дольше продержаться позволял другой ход: { $better }.
review-win-to-draw = Ход { $number }, { $player }: { $move } превращает победу в ничью; для победы нужен был другой ход: { $better }.
review-win-to-loss = Ход { $number }, { $player }: { $move } превращает победу в поражение; для победы нужен был другой ход: { $better }.
review-draw-to-loss = Ход { $number }, { $player }: { $move } превращает ничью в поражение; для ничьей нужен был другой ход: { $better }.
review-estimated = Ход { $number }, { $player }: похоже, { $move } — переломный момент, а { $better } выглядит сильнее. Это лишь примерная оценка.
review-earlier = Ошибок до этого: { $count }
review-flawless = Безупречная игра: никто не ошибся.
review-no-slip-since = Начиная с хода { $number } никто не ошибся.
review-unproven = До хода { $number } включительно игра слишком сложна, чтобы судить наверняка.
review-no-moves = Не сделано ни одного хода.
review-step = Ход { $number }, { $player }: { $move }.
review-mistakes = Ошибки, на которые стоит взглянуть (номера ходов): { $numbers }.
review-not-lost = Когда игра закончилась, позиция игрока { $player } не была проиграна.
review-moves = Ходы: { $moves }
replay-alt = Анимированный повтор игры «{ $game }». Ходы: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не изменились: из партий одной пары игроков за 24 часа засчитывается не больше { $count }.
rating-provisional = Знаком ? отмечен предварительный рейтинг. Его уточняют недавние партии хотя бы с тремя людьми.

leaderboard-title = Таблица лидеров: { $game }
leaderboard-month = Очки за этот месяц (UTC)
leaderboard-week = Очки за эту неделю (UTC)
leaderboard-last-month = Очки за прошлый месяц (UTC)
leaderboard-last-week = Очки за прошлую неделю (UTC)
leaderboard-podium = Лучшие на прошлой неделе в игре «{ $game }»:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } игра)
        [few] { $player } { $rating } ({ $games } игры)
        [many] { $player } { $rating } ({ $games } игр)
       *[other] { $player } { $rating } ({ $games } игры)
    }
leaderboard-own = { $player }, твоё место: { $place } из { $total }, рейтинг { $rating }.
leaderboard-own-points = { $player }, твоё место: { $place } из { $total }. Очки: { $points }.
leaderboard-unranked = { $player }, тебя пока нет в таблице. Доиграй дуэль, чтобы в неё попасть.
leaderboard-empty = В этой игре пока ни у кого нет рейтинга. Брось кому-нибудь вызов через /tictactoe с параметром `соперник`.
leaderboard-no-games = За это время рейтинговых дуэлей в этой игре не было.
page = Страница { $page } из { $pages }
and-more = …и ещё { $count }

stats-title = Статистика: { $player }
stats-people = Против людей
stats-assisted = { $opponent }, с помощью
stats-tally = побед { $wins }, ничьих { $draws }, поражений { $losses }
stats-streak = серия побед { $streak }, лучшая { $best }
stats-head-to-head = Личные встречи: { $viewer } и { $player }
stats-rating = рейтинг { $rating }
stats-tournaments = Выиграно турниров: { $count }
stats-puzzles = Серия задач: { $streak } (лучшая { $best })
stats-chart-alt = График изменения рейтинга в игре «{ $game }», от { $first } до { $last }.
no-games = { $player }: здесь пока нет завершённых игр. Начни игру через /tictactoe.

history-title = Последние игры: { $player }
history-won = **Победа** · { $game } · { $opponent }
history-drawn = **Ничья** · { $game } · { $opponent }
history-agreed = **Ничья** (по соглашению) · { $game } · { $opponent }
history-lost = **Поражение** · { $game } · { $opponent }
history-assisted = с помощью
history-how = Нажми на номер, чтобы разобрать игру.

ping-turn = { $player }, твой ход в игре «{ $game }». Время выйдет { $when }.
ping-last-call = { $player }, твоё время в игре «{ $game }» на исходе. Оно выйдет { $when }.
ping-accepted = { $player }, твоё приглашение в игру «{ $game }» принято. Игра началась!
ping-ended = { $player }, твоя игра «{ $game }» окончена.
ping-pairing = { $host } и { $guest }, ваша турнирная партия готова.
games-title = Твои текущие игры
games-none = У тебя нет текущих игр. Начни новую через /tictactoe.
games-your-move = **Твой ход**
games-their-move = Ход соперника
games-invited = **Тебя пригласили**
games-inviting = Приглашение отправлено
games-paused = На паузе

puzzle-title = Задача № { $number }: { $game }
puzzle-practice-title = Тренировочная задача: { $game }
puzzle-own-title = Твоя игра «{ $game }», ход { $number }
puzzle-own-task = Здесь твой ход был таким: { $move }. Найди ход лучше ({ $mark }).
puzzle-mistake = ❌ { $move } — ошибка.
puzzle-punished = ❌ { $move } — ошибка. Возможен ответ: { $moves }.
puzzle-better = Нужно было найти: { $move }.
puzzle-own-done = Это была твоя последняя ошибка в этой игре.
puzzle-own-none = В твоих недавних играх сейчас нечего исправлять. Неисправленная ошибка вернётся через день.
puzzle-task =
    { $turns ->
        [one] Ты играешь за { $mark }. Победи за { $turns } ход при лучшей защите.
        [few] Ты играешь за { $mark }. Победи за { $turns } хода при лучшей защите.
        [many] Ты играешь за { $mark }. Победи за { $turns } ходов при лучшей защите.
       *[other] Ты играешь за { $mark }. Победи за { $turns } хода при лучшей защите.
    }
puzzle-points = Ты { $own }, соперник { $other }
puzzle-go-on = ✅ Верно! Ответ: { $moves }. Твой ход ({ $mark }). Осталось ходов: { $turns }.
puzzle-miss = ❌ Этот ход не гарантирует победы: { $move }.
puzzle-misses = Ошибки: { $misses } из { $most }
puzzle-solved = 🎉 Решено!
puzzle-solution = Попытки закончились. Решение, ход { $number } из { $count }: { $move }
puzzle-next = Следующая задача появится { $when }.
puzzle-solvers = Вчера решили: { $players }
puzzle-share-solved = 🧩 { $player }: задача № { $number } решена · ошибок: { $misses } · серия: { $streak }
puzzle-share-failed = 🧩 { $player }: задача № { $number } не поддалась · ошибок: { $misses } · серия: { $streak }

tournament-title = Турнир: { $game }
tournament-format = Швейцарская система, по две партии с каждым соперником.
tournament-rounds = Туров: { $rounds }.
tournament-rated = Партии рейтинговые.
tournament-starts = Начнётся { $when }.
tournament-daily = Повторяется каждый день.
tournament-weekly = Повторяется каждую неделю.
tournament-last-winner = Прошлый победитель: { $players }
tournament-died-out = Больше не повторяется: три раза подряд не нашлось игроков.
tournament-players = Игроков: { $count } (максимум { $most })
tournament-round = Тур { $round } из { $rounds } · играет пар: { $playing }
tournament-bye = { $player } пропускает тур
tournament-legend = (Скобки) решают при равенстве · 🚪 выбыл · ⛔ удалён
tournament-finished = Итоговая таблица
tournament-finished-early = Турнир закончился досрочно: новых пар не осталось.
tournament-cancelled = Турнир отменён.
tournament-cancelled-by = { $moderator } отменяет турнир.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } удаляет из турнира { $count } игрока.
        [few] { $moderator } удаляет из турнира { $count } игроков.
        [many] { $moderator } удаляет из турнира { $count } игроков.
       *[other] { $moderator } удаляет из турнира { $count } игрока.
    }
tournament-podium = Турнир по игре «{ $game }» завершён!
tournament-thread = Тур { $round }: { $host } – { $guest }
tournament-joined = Ты в турнире! Буду упоминать тебя в начале каждого тура.
tournament-joined-late = Ты в турнире со следующего тура.
tournament-left = Ты больше не участвуешь в турнире.
tournament-left-late = Новых соперников у тебя не будет. Если ты сейчас играешь, эти партии всё равно засчитаются.
tournament-begun = Турнир начался.
tournament-changed = Условия изменены, все записавшиеся остаются.
tournament-cancel-confirm = Отменить турнир? Его партии будут отменены, и никто не победит.
tournament-cancel-which = Этот турнир повторяется. Отменить только этот или все повторы? Его партии будут отменены.
tournament-stop-confirm = Ты в списке участников этого турнира, поэтому отменить его может только другой модератор. Больше не повторять его после этого раза?
tournament-stopped = Этот турнир продолжается, но повторов не будет.
tournament-reminder = Турнир по игре «{ $game }» начнётся { $when }.
tournament-bye-told = { $player } пропускает тур { $round }: без игры, с 2 очками.
tournament-withdrawn = { $player }, твоего хода не было, поэтому ты выбываешь. Нажми «Играть», чтобы вернуться со следующего тура.
tournament-withdrawn-late = { $player }, твоего хода не было, поэтому ты выбываешь. Туров, чтобы вернуться, не осталось.
tournament-next-round = Когда этот тур закончится, я упомяну игроков следующего. Таблица: { $channel }
tournament-next-begun = Следующий тур начался. Пары: { $channel }
tournament-next-podium = Это был последний тур. Когда все доиграют, я назову победителей в { $channel }
tournament-next-none = Туров больше не будет. Таблица: { $channel }

moderate-ended = Партия игрока { $player } отменена без изменения рейтинга.
moderate-kicked = { $player } выбывает из этого турнира и не сможет вернуться.
moderate-confirm = Исключить игрока { $player } на этом сервере? Игрок пропадёт из таблицы лидеров, не сможет участвовать в турнирах и будет играть только товарищеские дуэли. Всем, кроме тебя, вернётся рейтинг, проигранный этому игроку за последнюю неделю, и отменить это нельзя.
moderate-excluded = Игрок { $player } исключён. Восстановлено рейтингов: { $count }.
moderate-allowed = Игрок { $player } больше не исключён.
moderate-not-excluded = Игрок { $player } не был исключён.
exclusions-title = Исключённые на этом сервере
exclusions-none = На этом сервере никто не исключён.
exclusions-row = { $player } · модератор: { $moderator } · { $when }

settings-title = Настройки этого сервера
settings-saved = Сохранено. Новые игры пойдут с этими настройками.
settings-checking = Проверяю эмодзи…
settings-language = Язык
settings-language-auto = Язык сервера
settings-difficulty = Уровень компьютера
settings-games-per-channel = Игр в канале одновременно
settings-turn-seconds = Секунд на ход
settings-emoji = Знаки
settings-board = Игровые поля
settings-puzzle-channel = Задача дня
settings-puzzle-hour = Час задачи дня (UTC)
settings-off = выключено
settings-default = по умолчанию
settings-how = Меняй их параметрами этой команды. Чтобы ограничить каналы или роли, открой Настройки сервера → Интеграция.
ladder-confirm = Сбросить все рейтинги на этом сервере? Прошлые игры и общие итоги останутся. Отменить сброс нельзя.
ladder-reset = Рейтинги сброшены.

privacy =
    { "**" }Что я о тебе храню**
    Твой ID пользователя Discord, игры с твоим участием и те, куда тебя приглашали (сервер, канал, сообщение, соперник, ходы, время и результат), твои общие итоги и рейтинги, попытки и серию в задачах, турниры с твоим участием, а также кого ты блокируешь. Я не храню имён и не читаю сообщений.
    Владелец бота может настроить отправку результатов вместе с ID игроков в другую программу.
    Данные сервера удаляются через 30 дней после того, как меня с него уберут.
privacy-policy = Политика конфиденциальности: { $link }
privacy-attached = Твои данные во вложении, в формате JSON.
privacy-attached-part = Часть { $number } твоих данных во вложении, в формате JSON.
privacy-cut-short = Не удалось отправить все части. Чтобы получить их все, используй /privacy в личных сообщениях со мной.
privacy-confirm = Удалить твои игры, статистику, рейтинги и серию задач на всех серверах? В текущих рейтинговых играх ты сдашься, остальные будут отменены. Твои блокировки снимутся, а дуэли на сутки станут товарищескими. Общие итоги соперников сохранятся. Вернуть удалённое нельзя.
privacy-erasing = Удаляю твои данные… Удаление продолжится, даже если закрыть это сообщение.
privacy-erased = Твои данные удалены.
privacy-erased-traces = Твои данные удалены. Последние следы скоро исчезнут.

help =
    { "**" }Как играть**
    `/tictactoe` начинает игру с компьютером или с человеком из параметра `соперник`. Нажми на кнопку, чтобы сделать ход, и на 🔄, чтобы сыграть ещё раз.
    В `/puzzle` каждый день новая задача. `/games` покажет твои игры, а `/board` перенесёт поле в конец канала.
    -# `(X)` — последний ход, а `[X]` — часть собранного ряда. Ещё есть /hint, /undo, /draw, /resign, /invitations, /stats, /history, /leaderboard, /tournament и /privacy.
help-games = Игры: { $games }.

command-tictactoe = Сыграть в крестики-нолики, SOS и похожие игры
command-resign = Сдаться в своей игре в этом канале
command-hint = Получить личную подсказку в игре с компьютером
command-undo = Отменить свой ход, а в товарищеской дуэли попросить или разрешить возврат хода
command-draw = Предложить или принять ничью в своей дуэли здесь
command-invitations = Выбрать, кто может тебя приглашать, и заблокировать игроков
command-challenge = Бросить вызов
command-help = Как играть и правила всех игр
command-stats = Победы, ничьи, поражения, серии и рейтинг
command-history = Последние игры, каждая с разбором
command-leaderboard = Игроки с лучшим рейтингом на этом сервере
command-settings = Показать или изменить настройки этого сервера
command-privacy = Посмотреть, выгрузить или удалить данные о себе
command-board = Показать свою игру заново, в конце канала
command-games = Показать свои текущие игры
command-puzzle = Решить задачу дня или потренироваться
command-tournament = Открыть в этом канале турнир по швейцарской системе или изменить его условия
command-moderate = Для модераторов: завершить игру, удалить из турнира или исключить игрока

option-opponent = Кому бросить вызов; не указывай, чтобы сыграть с компьютером
option-open = Разрешить присоединиться любому
option-game = Во что играть
option-difficulty = Насколько сильно играет компьютер
option-mark = Твой знак
option-first = Кто начинает
option-player = Чьи результаты; не указывай, чтобы увидеть свои
option-language = Язык игровых полей и других общих сообщений
option-games-per-channel = Сколько игр может идти в канале одновременно
option-turn-seconds = Сколько секунд даётся на ход
option-emoji-x = Эмодзи для X
option-emoji-o = Эмодзи для O
option-clear = Вернуть одну настройку к значению по умолчанию
option-reset = Вернуть настройки по умолчанию
option-private = Играть с компьютером так, чтобы видно было только тебе
option-clock = Время на каждый ход
option-best-of = Сыграть матч: наибольшее число партий
option-rated = Влияет ли дуэль на рейтинг; по умолчанию да
option-accept = Кто может тебя приглашать
option-block = Запретить этому человеку приглашать тебя на всех серверах
option-unblock = Снова разрешить этому человеку приглашать тебя
option-practice = Задача, которая не влияет на твою серию
option-mine = Исправить ошибки из своих недавних игр
option-rounds = Сколько туров; не указывай, и их будет столько, чтобы выявить победителя
option-starts-in = Через сколько минут начать автоматически
option-repeat = Повторять в то же время; нужен старт_через
option-action = Что сделать
option-moderated = Кого это касается; для списка не нужно
option-period = Места по рейтингу или по очкам за месяц или неделю
option-board = Показывать поля текстом или картинками
option-puzzle-channel = Где публиковать задачу дня
option-puzzle-hour = В котором часу публиковать задачу дня, по UTC
option-reset-ladder = Сбросить рейтинги этого сервера

accept-anyone = Кто угодно
accept-nobody = Никто
first-me = Я
first-opponent = Соперник
first-random = Бросить монетку
clock-30s = 30 секунд
clock-2m = 2 минуты
clock-10m = 10 минут
clock-1d = 1 день
clock-3d = 3 дня
period-all = За всё время
period-month = За этот месяц
period-week = За эту неделю
period-last-month = За прошлый месяц
period-last-week = За прошлую неделю
repeat-daily = Каждый день
repeat-weekly = Каждую неделю
action-end = Завершить его игру в этом канале без изменения рейтинга
action-kick = Удалить из турнира в этом канале
action-exclude = Исключить из таблицы лидеров и турниров
action-allow = Снять исключение
action-list = Показать список исключённых
display-auto = Картинки для SOS, Ультимейта и «Четыре в ряд»
display-text = Всегда текст
display-picture = Всегда картинки

name-opponent = соперник
name-open = открытая
name-game = игра
name-difficulty = сложность
name-mark = знак
name-first = первый_ход
name-private = приватная
name-clock = время
name-best-of = матч
name-rated = рейтинговая
name-accept = принимать
name-block = заблокировать
name-unblock = разблокировать
name-player = игрок
name-practice = тренировка
name-mine = мои
name-rounds = туры
name-starts-in = старт_через
name-repeat = повтор
name-action = действие
name-period = период
name-language = язык
name-games-per-channel = игр_на_канал
name-turn-seconds = секунд_на_ход
name-emoji-x = эмодзи_x
name-emoji-o = эмодзи_o
name-board = поле
name-puzzle-channel = канал_задач
name-puzzle-hour = час_задачи
name-clear = очистить
name-reset = сброс
name-reset-ladder = сброс_рейтингов

terminal-player = Игрок
terminal-ask-mark = Играешь за X или за O?
terminal-you-first = Первый ход твой.
terminal-computer-first = Первым ходит компьютер.
terminal-ask-keypad = Твой ход (1-9 как на цифровой клавиатуре, 7 8 9 сверху; или b2):
terminal-ask-square = Твой ход (например, { $move }):
terminal-commands = Ещё можно ввести { $hint }, { $undo } или { $resign }.
terminal-ask-again = Сыграем ещё? (да, нет или { $review })
terminal-retry = Введи { $retry }, чтобы найти ходы лучше своих ошибочных.
terminal-retry-again = Попробуй ещё раз или введи { $solution }.
terminal-ask-letter = Твой ход (буква, { $letters }, затем клетка, например { $move }):
terminal-ask-column = Твой ход (столбец, 1-{ $last }):
terminal-anytime = В любой момент можно ввести { $help } или { $quit }.
terminal-floating = Фишка там не удержится: клетка под ней пуста.
terminal-column-full = Этот столбец заполнен.
terminal-word-help = помощь
terminal-word-quit = выход
terminal-word-hint = подсказка
terminal-word-undo = отмена
terminal-word-resign = сдаться
terminal-word-review = разбор
terminal-word-retry = исправить
terminal-word-solution = решение
terminal-yes = д
terminal-not-a-move = Такого хода здесь нет.
terminal-taken = Эта клетка занята.
terminal-wrong-board = Ходи на клетку, отмеченную *.
terminal-won = Победа за тобой!
terminal-lost = Победил компьютер.
terminal-puzzle-title = Задача { $number }, { $date }: { $game }
terminal-puzzle-task =
    { $turns ->
        [one] Ты играешь за { $mark }. Добейся победы за { $turns } ход. На { $misses }-й ошибке задача заканчивается.
        [few] Ты играешь за { $mark }. Добейся победы за { $turns } хода. На { $misses }-й ошибке задача заканчивается.
        [many] Ты играешь за { $mark }. Добейся победы за { $turns } ходов. На { $misses }-й ошибке задача заканчивается.
       *[other] Ты играешь за { $mark }. Добейся победы за { $turns } хода. На { $misses }-й ошибке задача заканчивается.
    }
terminal-puzzle-right = Верно. Ответ: { $reply }. Осталось ходов: { $turns }.
terminal-puzzle-miss = Так победить в срок не получится. Ошибка { $misses } из { $most }.
terminal-puzzle-busy = Этот ход не удалось оценить вовремя, ошибкой он не считается. Попробуй его ещё раз.
terminal-puzzle-solved = Решено! Ошибок: { $misses }.
terminal-puzzle-failed = Решение с ответами соперника: { $moves }
