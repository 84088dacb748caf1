# Model-written translation of en.ftl.

computer = Компьютер ({ $level })
former-player = (бывший игрок)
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
about-misere = Три в ряд — поражение.
about-vanishing = Остаются три твоих последних знака.
about-wild = Ставь X или O. Собери три одинаковых.
about-sos3 = Ставь S или O. За каждое S-O-S — очко и ещё один ход.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Выиграй три малых поля в ряд. Твоя клетка указывает следующее поле.
about-connect4 = Бросай фишки. Собери четыре в ряд и победи.

rules-classic = Собери три в ряд: по горизонтали, вертикали или диагонали. Если никто не ошибётся, будет ничья.
rules-4x4 = Собери четыре в ряд: по горизонтали, вертикали или диагонали. Если никто не ошибётся, будет ничья.
rules-5x5 = { rules-4x4 }
rules-misere = Кто соберёт три в ряд, тот проиграл. Если начинаешь ты, безопасен только центр. Если никто не ошибётся, будет ничья.
rules-vanishing = У тебя может быть только три знака: ставишь четвёртый — самый старый исчезает. Три в ряд — победа. После 100 ходов или если позиция повторится трижды, будет ничья. Кто ходит первым, всегда может победить, если начнёт с середины стороны.
rules-wild = Каждый из вас может ставить и X, и O. Побеждает тот, кто закончит ряд из трёх одинаковых букв. Кто ходит первым, всегда может победить, если начнёт с центра.
rules-sos3 = Ставь S или O. За каждое новое S-O-S ты получаешь очко и ходишь снова. Когда поле заполнится, побеждает тот, у кого больше очков. Если никто не ошибётся, будет ничья.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Девять малых полей складываются в одно большое. Твоя клетка отправляет соперника на малое поле, которое стоит на том же месте. Если оно уже выиграно или заполнено, можно ходить куда угодно. Чтобы победить, выиграй три малых поля в ряд.
rules-connect4 = Выбери один из семи столбцов, и твоя фишка упадёт на нижнее свободное место. Собери четыре в ряд: по горизонтали, вертикали или диагонали. Кто ходит первым, всегда может победить, если начнёт с середины, но это непросто.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, твой ход ⏳ { $when }
your-move-untimed = { $mark } { $player }, твой ход
played = { $player } выбирает { $moves }.
pick-letter = Выбери букву для клетки { $square }.
pick-board = Выбери малое поле
play-on-board = Ходи на малом поле { $board }, оно отмечено `*`
play-on-lit-board = Ходи на малом поле { $board }, оно подсвечено.
column = столбец { $number }
square = клетку { $number }
board-then-square = малое поле { $board }, а потом { $square }
board-alt = Поле игры «{ $game }». { $marks }
board-alt-empty = Пустое поле игры «{ $game }».
board-alt-latest = Последним ходом выбрали { $moves }.
fading = Следующим исчезнет знак, занявший { $square }
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } собирает SOS и ходит снова!
series = Победы: { $host } { $hostWins }, { $guest } { $guestWins }. Ничьи: { $draws }.
games-won = Победы: { $score }
games-drawn = Ничьи: { $count }
offers-draw = { $player } предлагает ничью
asks-takeback = { $player } просит вернуть ход
rated = На рейтинг
casual-chosen = Без рейтинга
casual-no-server = Без рейтинга, потому что это не сервер
casual-private-thread = Без рейтинга, потому что ветка приватная
casual-first-move = Без рейтинга: первый ход даёт большой перевес
casual-new-account = Без рейтинга: одному из аккаунтов нет недели
casual-erased = Без рейтинга: кто-то недавно удалил свои данные
casual-excluded = Без рейтинга: кому-то из вас он здесь закрыт
casual-capped = Без рейтинга: ваш лимит на двоих — { $count } в день
assisted = С помощью
link = Перейти к полю
link-tournament = Перейти к турниру

won-line = { $winner } побеждает!
won-computer = На этот раз победил компьютер.
won-misere = { $loser } собирает три в ряд, так что побеждает { $winner }!
won-points = { $winner } побеждает по очкам!
won-resigned = { $loser } сдаётся, побеждает { $winner }.
won-time = { $loser } не успевает сделать ход, побеждает { $winner }.
won-forfeit = { $loser } так и не делает хода, поэтому побеждает { $winner }.
drawn = Ничья.
drawn-best = Ничья! Лучше сыграть невозможно.
drawn-endless = Ничья: игра пошла по кругу.
drawn-agreed = Игроки согласились на ничью.
missed = { $player } не успевает к началу игры.
called-off = Игра отменена.
called-off-by = { $moderator } отменяет игру.
called-off-deleted = { $host } и { $guest } не доиграют: их поле всё время удаляли, и игра отменена.
toss-stands = { $player } не начинает: прошлый жребий в силе
paused = Игра на паузе.
paused-lapses = Возвращайся, когда захочешь. Игра закроется { $when }.
rematch-asked = 🔄 { $player } хочет реванш.
series-game = Партия { $number } из { $games }
series-won = { $winner } выигрывает матч!
series-level = Матч закончился вничью.

invite = { $guest }, { $host } бросает тебе вызов!
invite-open = { $host } хочет сыграть. Присоединяйся!
invite-first-host = Начинает { $host }
invite-first-guest = Начинаешь ты
invite-first-random = Начало по жребию
invite-clock =
    { $seconds ->
        [one] { $seconds } секунда на ход
        [few] { $seconds } секунды на ход
        [many] { $seconds } секунд на ход
       *[other] { $seconds } секунды на ход
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } минута на ход
        [few] { $minutes } минуты на ход
        [many] { $minutes } минут на ход
       *[other] { $minutes } минуты на ход
    }
invite-long-clock = { $time } на ход
invite-series = До { $games } игр
invite-lapses = Отмена { $when }
invitations-anyone = Тебя может пригласить любой, кого ты не заблокируешь.
invitations-nobody = Никто не может пригласить тебя, войти в твою открытую игру или попросить реванш. Изменить это можно через /invitations.
invitations-blocked = Заблокированы: { $players }
invite-declined = { $host } зовёт играть, но { $guest } отказывается.
invite-cancelled = { $host } отменяет приглашение.
invite-lapsed = { $host } зовёт играть, но никто не ответил вовремя.

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-join = Играть
button-hint = Подсказка
button-undo = Отменить
button-resign = Сдаться
button-offer-draw = Предложить ничью
button-accept-draw = Принять ничью
button-take-back = Вернуть ход
button-allow-takeback = Разрешить вернуть
button-block = Заблокировать
button-back = Назад
button-again = Ещё раз
button-review = Разбор
button-retry = Исправить
button-replay = Повтор
button-next-mistake = Следующая ошибка
button-solution = Решение
button-practice = Тренировка
button-today = Задача дня
button-play = Играть: { $game }
button-previous = Назад
button-next = Дальше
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
button-all-editions = Все
menu-other-game = Попробуй другую игру
menu-rules = Прочитай правила игры
menu-leaderboard = Посмотри лидеров другой игры

done-resign = Ты сдаёшься.
done-undo = Твой последний ход отменён.
done-offer-draw = Ты предлагаешь ничью. Соперник может согласиться, пока не сделает ход.
done-ask-takeback = Ты просишь вернуть ход. Соперник может разрешить, пока никто из вас не сделал новый.
done-allow-takeback = Ты разрешаешь сопернику вернуть ход.
done-block = Теперь этот человек заблокирован у тебя везде. Я ему не скажу. Передумаешь — используй /invitations.
done-nothing = Ничего не изменилось.
resign-confirm = Сдаться? Это засчитается как поражение.
resign-confirm-early = Выйти из игры? Кто-то из вас ещё не ходил, так что никто не выиграет и не проиграет.
resign-which = У тебя здесь несколько игр. В какой хочешь сдаться?
busy-for-managers = Чтобы в канале могло идти больше игр, используй `/settings игр_на_канал`.

refuse-stale = В игре уже кое-что изменилось. Взгляни на поле ещё раз.
refuse-taken = Эта клетка занята. Выбери свободную.
refuse-game-over = Эта игра закончилась. Начни новую через /tictactoe.
refuse-not-player = Это чужая игра. Начни свою через /tictactoe.
refuse-not-your-turn = Сейчас не твой ход. Дождись хода соперника.
refuse-not-invited = Это приглашение не для тебя. Начни свою игру через /tictactoe.
refuse-not-challenger = Отменить приглашение может только тот, кто его отправил.
refuse-seat-taken = Тебя опередили. Начни свою игру через /tictactoe.
refuse-yourself = С собой играть нельзя. Пригласи кого-нибудь или сыграй с компьютером через /tictactoe.
refuse-other-bot = Другие боты играть не могут. Пригласи человека или не указывай параметр `соперник`, чтобы сыграть со мной.
refuse-opponent-and-open = Выбери что-то одно: параметр `соперник` или `открытая`.
refuse-no-duels-here = Здесь поле больше никто не увидит. Сыграй с компьютером или позови соперника туда, где оно видно вам обоим.
refuse-channel-busy = Здесь играют { $host } и { $guest }. Подожди, пока они закончат, или сыграй в другом месте. Если никто не сделает ход, канал освободится { $when }.
refuse-invitation-pending = Одно приглашение уже есть. Дождись ответа или сначала отмени его.
refuse-invited-too-soon = Этот человек не принял твоё прошлое приглашение. Позвать снова можно { $when }.
refuse-too-many-invitations = Здесь слишком много приглашений без ответа. Прими одно из них или попробуй чуть позже.
refuse-unknown-game = Этой игры у меня больше нет. Начни новую через /tictactoe.
refuse-no-game-here = Здесь у тебя нет игры. Начни её через /tictactoe.
refuse-computer-only = Подсказки есть только в игре с компьютером.
refuse-nothing-to-undo = Твоих ходов ещё не было, так что отменять нечего.
refuse-duels-only = Это только для игр между двумя людьми.
refuse-casual-only = В игре на рейтинг нельзя возвращать ходы. Чтобы сыграть без рейтинга, используй /tictactoe и выбери False в параметре `рейтинговая`.
refuse-no-offers-in-tournament = В турнире нельзя предлагать ничью и возвращать ходы.
refuse-already-offered = Твоя просьба уже у соперника. Ответа пока нет.
refuse-draw-too-early = Предложить ничью можно, когда каждый из вас сделает ход.
refuse-draw-too-soon = В прошлый раз соперник отказался от ничьей. Предложить снова можно, когда сделаешь с тех пор три хода.
refuse-takeback-too-soon = В прошлый раз соперник не разрешил. Попросить снова можно { $when }.
refuse-unavailable = С этим человеком сейчас сыграть не получится. Позови кого-нибудь ещё или сыграй с компьютером через /tictactoe.
refuse-engine-waits = Ты сейчас играешь с кем-то в эту игру на рейтинг или в турнире, поэтому я не могу с ней помогать. Подсказки, разборы и уровни «сложный» и «эксперт» вернутся, когда доиграешь.
refuse-engine-waits-for-move = Эта позиция слишком похожа на ту, что в твоей долгой игре на рейтинг или в турнире. Чтобы всё было честно, попробуй снова, когда та игра продвинется.
refuse-too-many-boards = Ты слишком часто используешь /board. Попробуй снова { $when }.
refuse-too-many-blocks = У тебя заблокировано 1000 человек, больше нельзя. Разблокируй кого-нибудь или отключи все приглашения.
refuse-block-yourself = Себя заблокировать нельзя.
refuse-already-asked = Твоя просьба уже у соперника. Реванш начнётся, когда он тоже попросит.
refuse-rematch-started = Следующая игра уже началась. Поищи её поле ниже или используй /tictactoe.
refuse-opponent-gone = Твоего соперника здесь больше нет. Начни новую игру через /tictactoe.
refuse-not-finished = Разобрать игру можно, когда она закончится.
refuse-unreadable = Я не понимаю. Попробуй ввести команду ещё раз.
refuse-storage = Сейчас я не могу ни сохранять, ни открывать игры, поэтому ничего не изменилось. Попробуй чуть позже.
refuse-unconfirmed = Сейчас всё сохраняется медленно, и я не знаю, получилось ли. Как только узнаю, это будет видно на поле.
refuse-too-many-games = У тебя слишком много игр и приглашений сразу. Доиграй одну игру или попробуй снова { $when }.
refuse-too-many-challenges = Ты слишком часто отправляешь приглашения. Попробуй снова { $when }.
refuse-too-many-jobs = Ты просишь слишком много всего сразу. Попробуй снова { $when }.
refuse-internal = У меня что-то пошло не так. Попробуй чуть позже.
refuse-overloaded = У меня сейчас слишком много дел. Попробуй чуть позже.
refuse-server-only = Это работает только на сервере.
refuse-not-manager = Для этого нужно право «Управлять сервером».
refuse-not-moderator = Для этого нужно право «Управлять сервером» или «Управление событиями».
refuse-bad-emoji = Этот эмодзи мне не подходит, поэтому ничего не изменилось. Выбери обычный эмодзи или эмодзи этого сервера, для каждого знака свой.
refuse-own-records-only = Здесь можно смотреть только свои результаты.
refuse-no-files = Здесь мне нельзя отправлять файлы. Чтобы получить свои данные, напиши /privacy мне в личные сообщения.
refuse-moved = Эта игра продолжается ниже.
refuse-paused-too-long = Эта игра на паузе уже больше 30 дней. Начни новую через /tictactoe.
refuse-not-in-server = Этого человека нет на сервере, и приглашения он не увидит. Сначала позови его на сервер.
refuse-private-duel = Приватно можно играть только с компьютером. Убери параметр `приватная`, чтобы сыграть с человеком.
refuse-cannot-host = Для долгих игр, матчей и турниров мне нужны здесь права «Просмотр канала» и «Отправлять сообщения». Попроси модератора или попробуй в другом канале.
refuse-cannot-host-privately = Долгие игры и матчи не бывают приватными. Убери параметр `приватная` или сыграй одну быструю игру.
refuse-cannot-host-as-guest = Здесь я могу вести только быстрые игры, по одной. Если хочешь долгую игру или матч, напиши мне в личные сообщения или найди сервер, где я есть.
refuse-not-in-thread = Меня нет в этой приватной ветке, поэтому я не могу вести здесь долгие игры, матчи и турниры. Упомяни меня, чтобы добавить, и попробуй снова.
refuse-cannot-connect = В чате голосового канала мне нужно право «Подключаться», чтобы вести долгие игры, матчи и турниры.
refuse-cannot-post-there = Ничего не изменилось: и тебе, и мне нужны в том канале права «Просмотр канала» и «Отправлять сообщения».
refuse-no-puzzles = Для этой игры у меня нет задач. Выбери другую.
refuse-unknown-puzzle = Эта задача уже закрыта. Открой новую через /puzzle.
refuse-already-shared = Этот результат уже опубликован.
refuse-unknown-tournament = Этого турнира у меня больше нет.
refuse-tournament-busy = В этом канале уже есть турнир. Заверши или отмени его либо выбери другой канал.
refuse-not-organiser = Это может только организатор или тот, кто управляет сервером.
refuse-own-game = Ты участвуешь в этой игре или как раз играешь с этим человеком. Сначала доиграй или попроси другого модератора.
refuse-own-exclusion = С собой так сделать нельзя. Попроси другого модератора.
refuse-own-tournament = Ты в списке участников, а турнир уже начался, так что попроси другого модератора.
refuse-own-late-entry = Ты модерируешь этот турнир, поэтому не можешь присоединиться после его начала.
refuse-no-player-chosen = Выбери кого-нибудь в параметре `игрок`.
refuse-tournament-kicked = Модератор отстранил тебя от этого турнира.
refuse-no-tournament-here = В этом канале нет турнира.
refuse-not-playing-here = Этот человек не играет в этом канале. Введи команду там, где его поле.
refuse-tournament-not-entered = Этот игрок не участвует в турнире.
refuse-tournament-no-start-time = Для параметра `повтор` задай и `время_старта`, например `день:Пятница время_старта:20:00`, или `старт_через`.
refuse-tournament-no-zone = Для этого мне нужно знать твой часовой пояс. Добавь `часовой_пояс`, например `часовой_пояс:Europe/Berlin`, или попроси того, кто управляет сервером, задать его через `/settings часовой_пояс`.
refuse-tournament-day-without-time = Для параметра `день` нужно и `время_старта`, например `день:Пятница время_старта:20:00`.
refuse-tournament-two-starts = Задай что-то одно: `время_старта`, например `время_старта:20:00`, или `старт_через`.
refuse-bad-time = Не могу разобрать `время_старта`. Напиши его так: `20:00` или `8:30pm`.
refuse-bad-zone = Я не знаю такой `часовой_пояс`. Напиши по-английски большой город рядом с тобой и выбери из списка, например `Europe/Berlin`.
refuse-ping-not-yours = Тебе нельзя упоминать здесь эту роль. Выбери другую или попроси администратора разрешить её упоминать либо дать тебе право на упоминание `@everyone`. Чтобы упомянуть всех, это право нужно всегда.
refuse-ping-not-mine = Мне нельзя упоминать здесь эту роль. Выбери другую или попроси администратора разрешить её упоминать либо дать мне право на упоминание `@everyone`. Чтобы упомянуть всех, это право нужно мне всегда.
refuse-not-shareable = Делиться можно только своими играми, и только если они не приватные.
refuse-tournament-over = Этот турнир уже закончился.
refuse-tournament-full = В этом турнире больше нет мест.
refuse-tournament-already-in = Ты уже участвуешь.
refuse-tournament-not-in = Ты не участвуешь в этом турнире.
refuse-tournament-too-few = Нужны хотя бы два игрока. Подожди, пока кто-нибудь присоединится.
refuse-tournament-started = Уже поздно: турнир начался.
refuse-tournament-stale = В турнире уже кое-что изменилось. Взгляни на него ещё раз.

hint-wins = Выбери { $move } — и победишь!
hint-scores = Выбери { $move }. Заработаешь очки и сделаешь ещё ход.
hint-blocks = Выбери { $move }. Так ты перекроешь ряд соперника.
hint-two-threats = Выбери { $move }. Тогда у тебя будет сразу два способа победить.
hint-forces-win = Выбери { $move }. Дальше ты сможешь победить, как бы ни ходил соперник.
hint-holds-draw = Выбери { $move }. Так игра останется равной.
hint-resists = Попробуй выбрать { $move }. Дела плохи, но соперник ещё может ошибиться.
hint-promising = Попробуй выбрать { $move }. Кажется, это лучший ход, но точно не знаю.

review-title = Разбор: { $game }
review-missed-win = Ход { $number }: { $player } выбирает { $move }, а можно было выбрать { $better } и сразу победить.
review-missed-block = Ход { $number }: { $player } выбирает { $move } и не перекрывает ряд. Нужно было выбрать { $better }.
review-quick-loss = Ход { $number }: { $player } выбирает { $move }, а можно было выбрать { $better } и продержаться дольше.
review-win-to-draw = Ход { $number }: { $player } выбирает { $move }, и вместо победы выходит ничья. Для победы нужно было выбрать { $better }.
review-win-to-loss = Ход { $number }: { $player } выбирает { $move } и теперь не выигрывает, а проигрывает. Для победы нужно было выбрать { $better }.
review-draw-to-loss = Ход { $number }: { $player } выбирает { $move }, а это ведёт к поражению. Для ничьей нужно было выбрать { $better }.
review-estimated = Ход { $number }: { $player } выбирает { $move }. Кажется, здесь всё и решилось, и лучше было выбрать { $better }, но точно не знаю.
review-earlier = Ошибок до этого: { $count }
review-flawless = Отличная игра! Никто не ошибся.
review-no-slip-since = Начиная с хода { $number } никто не ошибся.
review-unproven = До хода { $number } включительно вариантов слишком много, так что точно сказать не могу.
review-no-moves = Никто не сделал ни одного хода.
review-step = Ход { $number }: { $player } выбирает { $move }.
review-mistakes = Ещё стоит взглянуть на ходы: { $numbers }
review-not-lost = Игра заканчивается, хотя { $player } ещё может спастись.
review-moves = Ходы: { $moves }
replay-title = Повтор: { $game }
replay-alt = Анимированный повтор игры «{ $game }». Ходы: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не изменились: из игр с одним и тем же соперником в счёт идут только { $count } в день.
rating-provisional = Знак ? значит, что рейтинг ещё неточный. Сыграй хотя бы с тремя разными людьми, и он уточнится.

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
leaderboard-own = { $player }, твоё место — { $place } из { $total } (рейтинг { $rating })
leaderboard-own-points = { $player }, твоё место — { $place } из { $total }. Твои очки: { $points }
leaderboard-unranked = { $player }, тебя пока нет в таблице. Доиграй игру на рейтинг, чтобы в неё попасть.
leaderboard-empty = В этой игре пока ни у кого нет рейтинга. Используй /tictactoe с параметром `соперник` и опереди всех.
leaderboard-no-games = За это время никто не играл в эту игру на рейтинг.
leaderboard-streaks = Серии решённых задач
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** день
        [few] { $player } **{ $count }** дня
        [many] { $player } **{ $count }** дней
       *[other] { $player } **{ $count }** дня
    }
leaderboard-streaks-empty = Сейчас здесь ни у кого нет серии. Начни свою с /puzzle.
leaderboard-titles = Победители турниров
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** победа
        [few] { $player } **{ $count }** победы
        [many] { $player } **{ $count }** побед
       *[other] { $player } **{ $count }** победы
    }
leaderboard-titles-empty = Здесь ещё никто не выигрывал турнир.
leaderboard-own-place = { $player }, твоё место — { $place } из { $total }.
page = Страница { $page } из { $pages }
and-more = …и ещё { $count }

stats-title = Статистика: { $player }
stats-people = Против людей
stats-assisted = { $opponent }, с помощью
stats-tally = побед { $wins }, ничьих { $draws }, поражений { $losses }
stats-streak = побед подряд: { $streak }, рекорд: { $best }
stats-head-to-head = Личные встречи: { $viewer } и { $player }
stats-rating = рейтинг { $rating }
stats-tournaments = Выиграно турниров: { $count }
stats-puzzles = Серия задач: { $streak } (рекорд { $best })
stats-chart-alt = График изменения рейтинга в игре «{ $game }», от { $first } до { $last }.
no-games = { $player }: здесь пока нет завершённых игр. Начни игру через /tictactoe.

history-title = Сыгранные игры: { $player }
history-won = **Победа** · { $game } · { $opponent }
history-drawn = **Ничья** · { $game } · { $opponent }
history-agreed = **Ничья** (договорились) · { $game } · { $opponent }
history-lost = **Поражение** · { $game } · { $opponent }
history-assisted = с помощью
history-how = Нажми на номер, чтобы разобрать игру.

ping-turn = { $player }, твой ход в игре «{ $game }». Время выйдет { $when }.
ping-last-call = { $player }, поторопись! Твоё время в игре «{ $game }» выйдет { $when }.
ping-waiting = { $player }, игра «{ $game }» ждёт твоего хода.
ping-accepted = { $player }, твоя игра «{ $game }» началась!
ping-ended = { $player }, твоя игра «{ $game }» окончена.
ping-pairing = { $host } и { $guest }, ваша игра в турнире уже ждёт.
ping-rematch = { $player }, { $opponent } хочет реванш в игре «{ $game }».
ping-role = { $role }, { $host } хочет сыграть в игру «{ $game }»!
games-title = Твои игры
games-none = Сейчас ты ни во что не играешь. Начни игру через /tictactoe.
games-your-move = **Твой ход**
games-their-move = Ход соперника
games-invited = **Тебя пригласили**
games-inviting = Приглашение отправлено
games-paused = На паузе

puzzle-title = Задача № { $number }: { $game }
puzzle-practice-title = Тренировочная задача: { $game }
puzzle-own-title = Твоя игра «{ $game }», ход { $number }
puzzle-own-task = Здесь твой выбор пал на { $move }. Найдёшь ход получше ({ $mark })?
puzzle-mistake = ❌ Нет, выбрать { $move } — это ошибка.
puzzle-punished = ❌ Не так: если выбрать { $move }, соперник в ответ выберет { $moves }.
puzzle-better = Нужно было выбрать { $move }.
puzzle-own-done = Это была твоя последняя ошибка в этой игре.
puzzle-own-none = Не вижу в твоих недавних играх ошибок, которые можно исправить. Те, что исправить не вышло, вернутся через день.
puzzle-task =
    Ты играешь за { $mark }. { $turns ->
        [one] Победи за { $turns } ход.
        [few] Победи за { $turns } хода, как бы ни ходил соперник.
        [many] Победи за { $turns } ходов, как бы ни ходил соперник.
       *[other] Победи за { $turns } хода, как бы ни ходил соперник.
    }
puzzle-points = Ты { $own }, соперник { $other }
puzzle-go-on =
    ✅ Верно! Соперник выбирает { $moves }. Ты играешь за { $mark }. { $turns ->
        [one] Победи за { $turns } ход.
        [few] Победи за { $turns } хода.
        [many] Победи за { $turns } ходов.
       *[other] Победи за { $turns } хода.
    }
puzzle-go-again = ✅ Верно! Ходи ещё ({ $mark }).
puzzle-slower = Можно было быстрее. Осталось ходов: { $turns }
puzzle-miss = ❌ Нет, если выбрать { $move }, не получится.
puzzle-tried = Уже пробовали { $moves }
puzzle-misses = Ошибки: { $misses } из { $most }
puzzle-solved = 🎉 Решено!
puzzle-solution = Попытки закончились. Вот решение, ход { $number } из { $count }: нужно выбрать { $move }
puzzle-next = Следующая задача появится { $when }
puzzle-solvers = Вчера решили: { $players }
puzzle-solved-so-far = ✅ Здесь уже решили: { $count }

tournament-title = Турнир: { $game }
tournament-format = С каждым соперником ты играешь два раза, и никто не вылетает.
tournament-rounds = Туров: { $rounds }
tournament-rated = На рейтинг
tournament-starts = Начнётся { $when }.
tournament-daily = Повторяется каждый день.
tournament-weekly = Повторяется каждую неделю.
tournament-last-winner = Прошлый победитель: { $players }
tournament-died-out = Больше не повторится, потому что три раза подряд никто не играл.
tournament-players = Игроков: { $count } (максимум { $most })
tournament-round = Тур { $round } из { $rounds } · ещё играет пар: { $playing }
tournament-bye = { $player } в этом туре отдыхает
tournament-legend = (Скобки) решают, если очков поровну · 🚪 вышли · ⛔ удалены
tournament-finished = Итоговая таблица
tournament-finished-early = Турнир закончился раньше, потому что новых соперников не осталось.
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
tournament-joined-late = Ты в турнире! Начнёшь со следующего тура.
tournament-left = Ты больше не участвуешь в турнире.
tournament-left-late = Новых соперников у тебя не будет. Если ты сейчас играешь, эти партии всё равно засчитаются.
tournament-begun = Турнир начался.
tournament-changed = Турнир обновлён. Все, кто записался, остаются в нём.
tournament-cancel-confirm = Отменить турнир? Его игры остановятся, и никто не победит.
tournament-cancel-which = Этот турнир повторяется. Отменить только этот или все? Начатые игры остановятся.
tournament-stop-confirm = Ты в списке участников, поэтому отменить этот турнир может только другой модератор. Больше не повторять его после этого раза?
tournament-stopped = Этот турнир продолжается, но больше не повторится.
tournament-reminder = Турнир по игре «{ $game }» начнётся { $when }.
tournament-bye-told = { $player } остаётся без соперника в туре { $round } и получает 2 очка просто так.
tournament-withdrawn = { $player }, твоего хода не было, поэтому я убираю тебя из турнира. Нажми «Играть», чтобы вернуться в следующем туре.
tournament-withdrawn-late = { $player }, твоего хода не было, поэтому я убираю тебя из турнира. Вернуться не получится: туров больше нет.
tournament-next-round = Когда этот тур закончится, я упомяну игроков следующего. Таблица: { $channel }
tournament-next-begun = Следующий тур начался. Посмотри, кто с кем играет: { $channel }
tournament-next-podium = Это последний тур. Когда все доиграют, я назову победителей в канале { $channel }
tournament-next-none = Туров больше не будет. Таблица: { $channel }

moderate-ended = Отменяю игру, в которой участвует { $player }. Рейтинги не меняются.
moderate-kicked = { $player } выбывает из этого турнира и не сможет вернуться.
moderate-confirm = { $player }: исключить этого человека здесь, на сервере? Он пропадёт из таблицы лидеров, не сможет участвовать в турнирах и будет играть только без рейтинга. Всем, кроме тебя, вернётся рейтинг, проигранный ему за последнюю неделю, и вот это отменить уже нельзя.
moderate-excluded = { $player } теперь в списке исключённых. Игроков, которым вернулся рейтинг: { $count }.
moderate-allowed = { $player } больше не в списке исключённых.
moderate-not-excluded = { $player } и так не в списке исключённых.
exclusions-title = Исключённые на этом сервере
exclusions-none = На этом сервере никто не исключён.
exclusions-row = { $player } · модератор: { $moderator } · { $when }

settings-title = Настройки этого сервера
settings-saved = Сохранено. Новые игры пойдут с этими настройками.
settings-checking = Проверяю эмодзи…
settings-language = Язык
settings-language-auto = Как на сервере
settings-difficulty = Уровень компьютера
settings-games-per-channel = Игр в канале одновременно
settings-turn-seconds = Секунд на ход
settings-emoji = Знаки
settings-board = Игровые поля
settings-puzzle-channel = Задача дня
settings-puzzle-hour = Час задачи дня (UTC)
settings-puzzle-hour-local = Час задачи дня ({ $zone })
settings-timezone = Часовой пояс
settings-players-role = Какую роль звать в открытые игры
settings-off = выключено
settings-default = по умолчанию
settings-how = Меняй их параметрами этой команды. Чтобы ограничить каналы или роли, открой Настройки сервера → Интеграция.
ladder-confirm = Сбросить все рейтинги на этом сервере? Прошлые игры и общие итоги останутся. Отменить сброс нельзя.
ladder-reset = Все рейтинги сброшены.

privacy =
    { "**" }Что я о тебе храню**
    Твой ID пользователя Discord, игры с твоим участием и те, куда тебя приглашали (сервер, канал, сообщение, соперник, ходы, время и результат), твои общие итоги и рейтинги, попытки и серию в задачах, турниры с твоим участием, а также кого ты блокируешь. Я не храню имён и не читаю сообщений.
    Владелец бота может настроить отправку результатов вместе с ID игроков в другую программу.
    Данные сервера удаляются через 30 дней после того, как меня с него уберут.
privacy-policy = Политика конфиденциальности: { $link }
privacy-attached = Твои данные — в прикреплённом файле JSON.
privacy-attached-part = Часть { $number } твоих данных — в прикреплённом файле JSON.
privacy-cut-short = Не удалось отправить все части. Чтобы получить их все, используй /privacy в личных сообщениях со мной.
privacy-confirm = Удалить везде твои игры, статистику, рейтинги и серию задач? В начатых играх на рейтинг ты сдашься, а остальные отменятся. Твои блокировки тоже пропадут, а с людьми ты сутки будешь играть без рейтинга. Общие итоги соперников сохранятся. Отменить это нельзя.
privacy-erasing = Удаляю твои данные… Я продолжу, даже если ты закроешь это сообщение.
privacy-erased = Твои данные удалены.
privacy-erased-traces = Твои данные удалены. Последние следы скоро исчезнут.

help =
    { "**" }Как играть**
    `/tictactoe` начинает игру с компьютером или с человеком из параметра `соперник`. Нажми на кнопку, чтобы сделать ход, и на 🔄, чтобы сыграть ещё раз.
    В `/puzzle` каждый день новая задача. `/games` покажет твои игры, а `/board` перенесёт поле вниз.
    -# `(X)` — последний ход, а `[X]` — часть ряда. Попробуй ещё /hint, /undo, /draw, /resign, /invitations, /stats, /history и /privacy.
help-server = На этом сервере есть ещё /leaderboard и /tournament.
help-games = Игры: { $games }.

command-tictactoe = Сыграть в крестики-нолики, «Четыре в ряд», SOS и другие игры
command-resign = Сдаться в своей игре в этом канале
command-hint = Получить личную подсказку в игре с компьютером
command-undo = Вернуть свой последний ход или попросить об этом соперника
command-draw = Предложить или принять ничью в своей игре в этом канале
command-invitations = Выбрать, кто может тебя приглашать, и заблокировать игроков
command-challenge = Бросить вызов
command-help = Как играть и правила всех игр
command-stats = Победы, ничьи, поражения, серии и рейтинг
command-history = Посмотреть прошлые игры и разобрать их
command-leaderboard = Лучшие рейтинги, серии решённых задач и победители турниров на этом сервере
command-settings = Показать или изменить настройки этого сервера
command-privacy = Посмотреть, выгрузить или удалить данные о себе
command-board = Показать свою игру заново, в конце канала
command-games = Показать игры, которые у тебя сейчас идут
command-puzzle = Решить задачу дня или потренироваться
command-tournament = Начать турнир в этом канале или изменить его
command-moderate = Для модераторов: завершить игру, удалить из турнира или исключить игрока

option-opponent = Кому бросить вызов; не указывай, чтобы сыграть с компьютером
option-open = Разрешить присоединиться любому
option-game = Во что играть
option-difficulty = Насколько сильно играет компьютер
option-mark = Твой знак
option-first = Кто начинает
option-player = Чьи результаты показать; не указывай, чтобы увидеть свои
option-language = Язык игровых полей и других общих сообщений
option-games-per-channel = Сколько игр может идти в канале одновременно
option-turn-seconds = Сколько секунд даётся на ход
option-emoji-x = Эмодзи для X
option-emoji-o = Эмодзи для O
option-clear = Сбросить одну настройку
option-reset = Сбросить все настройки
option-private = Играть с компьютером так, чтобы видно было только тебе
option-clock = Время на каждый ход
option-best-of = Сыграть матч: сколько в нём может быть игр
option-rated = Играть ли на рейтинг; да, если не откажешься
option-accept = Кто может тебя приглашать
option-block = Запретить этому человеку приглашать тебя где угодно
option-unblock = Снова разрешить этому человеку приглашать тебя
option-practice = Задача, которая не влияет на твою серию
option-mine = Исправить ошибки из своих недавних игр
option-rounds = Сколько туров; не указывай, и их будет столько, чтобы выявить победителя
option-starts-in = Через сколько минут начать автоматически
option-repeat = Повторять в то же время каждый день или каждую неделю
option-time = Во сколько начать, например 20:00 или 8pm
option-day = В какой день недели начать
option-timezone = Часовой пояс; напиши по-английски большой город рядом с тобой
option-name = Как его назвать, например «Пятничный кубок»
option-ping = Какую роль упомянуть за час до начала
option-players-role = Какую роль упоминать, когда кто-то открывает игру для всех желающих
option-show = По чему распределять места
option-action = Что сделать
option-moderated = О ком речь; для списка не нужно
option-period = Места по рейтингу или по очкам за месяц или неделю
option-board = Показывать поля текстом или картинками
option-puzzle-channel = Где публиковать задачу дня
option-puzzle-hour = В котором часу публиковать задачу дня: по часовому поясу сервера, а без него по UTC
option-reset-ladder = Сбросить рейтинг у всех на этом сервере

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
day-monday = Понедельник
day-tuesday = Вторник
day-wednesday = Среда
day-thursday = Четверг
day-friday = Пятница
day-saturday = Суббота
day-sunday = Воскресенье
show-ratings = Рейтинги
show-streaks = Серии решённых задач
show-titles = Победы в турнирах
action-end = Отменить игру этого человека в этом канале
action-kick = Удалить из турнира в этом канале
action-exclude = Исключить из таблицы лидеров и турниров
action-allow = Убрать из списка исключённых
action-list = Показать список исключённых
display-auto = Картинки в играх SOS, «Ультимейт» и «Четыре в ряд»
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
name-time = время_старта
name-day = день
name-timezone = часовой_пояс
name-name = название
name-ping = упомянуть
name-players-role = роль_игроков
name-show = показать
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
terminal-ask-keypad = Твой ход (1-9 как на цифровой клавиатуре, 7 8 9 сверху):
terminal-ask-square = Твой ход (например, { $move }):
terminal-commands = Ещё можно ввести { $hint }, { $undo } или { $resign }.
terminal-ask-again = Сыграем ещё? (да, нет или { $review })
terminal-retry = Введи { $retry }, чтобы найти ходы лучше своих ошибочных.
terminal-retry-again = Попробуй ещё раз или введи { $solution }.
terminal-ask-letter = Твой ход (буква, { $letters }, затем клетка, например { $move }):
terminal-ask-column = Твой ход (столбец, 1-{ $last }):
terminal-anytime = В любой момент можно ввести { $help } или { $quit }.
terminal-floating = Фишка там не удержится: под ней пусто.
terminal-column-full = Этот столбец заполнен.
terminal-word-help = помощь
terminal-word-quit = выход
terminal-word-hint = подсказка
terminal-word-undo = отмена
terminal-word-resign = сдаться
terminal-word-review = разбор
terminal-word-retry = исправить
terminal-word-solution = решение
terminal-word-no = нет
terminal-yes = д
terminal-not-a-move = Такого хода здесь нет.
terminal-taken = Эта клетка занята.
terminal-wrong-board = Ходи на клетку, отмеченную *.
terminal-won = Победа за тобой!
terminal-lost = Победил компьютер.
terminal-puzzle-title = Задача { $number }, { $date }: { $game }
terminal-puzzle-task =
    Ты играешь за { $mark }. { $turns ->
        [one] Победи за { $turns } ход
        [few] Победи за { $turns } хода
        [many] Победи за { $turns } ходов
       *[other] Победи за { $turns } хода
    }, как бы ни ходил соперник. После { $misses } ошибок задача закончится.
terminal-puzzle-right =
    Верно! Соперник отвечает: { $reply }. { $turns ->
        [one] Победи за { $turns } ход.
        [few] Победи за { $turns } хода.
        [many] Победи за { $turns } ходов.
       *[other] Победи за { $turns } хода.
    }
terminal-puzzle-miss = Нет, так не получится. Ошибки: { $misses } из { $most }.
terminal-puzzle-busy = Мне не хватило времени проверить этот ход. Ошибкой он не считается, так что попробуй ещё раз.
terminal-puzzle-solved = Решено! Ошибок: { $misses }.
terminal-puzzle-failed = Вот решение вместе с ходами соперника: { $moves }
