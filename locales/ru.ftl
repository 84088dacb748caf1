# Model-written translation of en.ftl.

computer = Компьютер ({ $level })
former-player = Бывший игрок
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

about-classic = Три в ряд — победа.
about-4x4 = Четыре в ряд — победа.
about-5x5 = Четыре в ряд — победа.
about-misere = Кто соберёт три в ряд, тот проиграл.
about-vanishing = У каждого три знака: четвёртый убирает твой самый старый. Три в ряд — победа.
about-wild = Ставь X или O. Побеждает тот, кто завершит ряд из трёх одинаковых букв.
about-sos3 = Ставь S или O. Каждое S-O-S даёт очко и ещё один ход.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Выиграй три малых поля в ряд. Клетка твоего хода отправляет соперника на соответствующее поле.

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

versus = { $host }  vs  { $guest }
your-move = { $player }, твой ход ({ $mark }). Время выйдет { $when }.
played = { $player }: сыграно { $moves }.
pick-letter = Выбери букву для клетки { $square }.
pick-board = Выбери малое поле.
play-on-board = Ходи на малом поле { $board }, оно отмечено `*`.
fading = Следующим исчезнет знак на { $square }.
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS и ещё один ход!
series = Счёт: { $host } { $hostWins }, { $guest } { $guestWins }, ничьих { $draws }
assisted = С подсказкой или отменой хода.

won-line = { $winner } собирает ряд и побеждает!
won-misere = { $loser } собирает три в ряд, так что побеждает { $winner }!
won-points = { $winner } побеждает по очкам!
won-resigned = { $loser } сдаётся, побеждает { $winner }.
won-time = { $loser } не успевает сделать ход, побеждает { $winner }.
drawn = Ничья.
drawn-endless = Ничья: позиция повторялась или сделано 100 ходов.
called-off = Игра отменена без результата.
rematch-asked = 🔄 { $player } хочет реванш.
rematch-started = 🔄 Реванш начался.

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
invite-lapses = Приглашение истечёт { $when }.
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
button-back = Назад
button-again = Ещё раз
button-review = Разбор
button-previous = Назад
button-next = Далее
button-erase = Удалить мои данные
button-confirm = Подтвердить

done-resign = Партия сдана.
done-undo = Твой последний ход отменён.

refuse-stale = Игра уже ушла вперёд. Взгляни на поле ещё раз.
refuse-not-player = Это чужая игра. Начни свою через /tictactoe.
refuse-not-your-turn = Сейчас не твой ход. Дождись хода соперника.
refuse-not-invited = Это приглашение не для тебя. Начни свою игру через /tictactoe.
refuse-not-challenger = Отменить приглашение может только тот, кто его отправил.
refuse-seat-taken = Это место уже заняли. Начни свою игру через /tictactoe.
refuse-yourself = С собой играть нельзя. Пригласи кого-нибудь или сыграй с компьютером через /tictactoe.
refuse-other-bot = Другие боты играть не могут. Пригласи человека или не указывай `opponent`, чтобы сыграть со мной.
refuse-opponent-and-open = Укажи `opponent` или включи `open`, но не то и другое сразу.
refuse-no-duels-here = Здесь поле больше никто не увидит. Сыграй с компьютером или пригласи соперника в общем канале.
refuse-channel-busy = В этом канале играют { $host } и { $guest }. Он освободится, когда они закончат, или { $when }, если никто не сделает ход. Пока можно сыграть в другом канале или в ветке.
refuse-invitation-pending = Одно приглашение уже ждёт ответа. Сначала на него нужно ответить или отменить его.
refuse-invited-too-soon = Твоё прошлое приглашение этому игроку не было принято. Пригласить снова можно { $when }.
refuse-too-many-invitations = В этом канале слишком много приглашений без ответа. Прими одно из них или попробуй чуть позже.
refuse-unknown-game = Этой игры у меня больше нет. Начни новую через /tictactoe.
refuse-no-game-here = У тебя нет игры в этом канале. Начни её через /tictactoe.
refuse-computer-only = Подсказки и отмена хода есть только в игре с компьютером.
refuse-nothing-to-undo = Твоих ходов ещё не было, так что отменять нечего.
refuse-already-asked = Твой запрос уже отправлен. Реванш начнётся, когда соперник тоже его попросит.
refuse-rematch-started = Следующая игра уже началась. Поищи её поле ниже или используй /tictactoe.
refuse-opponent-gone = Твой соперник больше недоступен. Начни новую игру через /tictactoe.
refuse-not-finished = Разобрать игру можно, когда она закончится.
refuse-unreadable = Не получилось это понять. Попробуй ещё раз или начни новую игру через /tictactoe.
refuse-storage = Сейчас у меня нет доступа к записям, поэтому ничего не изменилось. Попробуй чуть позже.
refuse-overloaded = У меня сейчас слишком много дел. Попробуй чуть позже.
refuse-server-only = Это работает только на сервере.
refuse-not-manager = Для этого нужно право «Управлять сервером».
refuse-bad-emoji = Этот эмодзи мне не подходит, поэтому ничего не изменилось. Укажи один стандартный эмодзи или один с этого сервера, для каждого знака свой.
refuse-own-records-only = Вне сервера можно смотреть только свои результаты.
refuse-no-files = Здесь мне нельзя прикреплять файлы. Чтобы получить свои данные, используй /privacy в личных сообщениях со мной.

hint-wins = Ходи { $move }: это победа.
hint-scores = Ходи { $move }: пополнишь счёт и получишь ещё ход.
hint-blocks = Ходи { $move }: это перекроет ряд соперника.
hint-two-threats = Ходи { $move }: это сразу две угрозы.
hint-forces-win = Ходи { $move }: дальше можно гарантированно победить.
hint-holds-draw = Ходи { $move }: это удержит ничью.
hint-resists = Попробуй { $move }. От идеальной игры уже не спастись, но так у соперника будет шанс ошибиться.
hint-promising = Попробуй { $move }: этот ход выглядит лучшим, хотя доказать не могу.

review-title = Разбор: { $game }
review-win-to-draw = Ход { $number }, { $player }: после { $move } победа сменилась ничьей. Ход { $better } сохранил бы победу.
review-win-to-loss = Ход { $number }, { $player }: после { $move } победа сменилась поражением. Ход { $better } сохранил бы победу.
review-draw-to-loss = Ход { $number }, { $player }: после { $move } ничья сменилась поражением. Ход { $better } удержал бы ничью.
review-estimated = Ход { $number }, { $player }: похоже, { $move } — переломный момент, а { $better } выглядит сильнее. Это лишь примерная оценка.
review-earlier =
    { $count ->
        [one] До этого исход менялся ещё { $count } раз.
        [few] До этого исход менялся ещё { $count } раза.
        [many] До этого исход менялся ещё { $count } раз.
       *[other] До этого исход менялся ещё { $count } раза.
    }
review-flawless = Безупречная игра: ни один ход не изменил исход.
review-no-slip-since = Начиная с хода { $number } исход не менялся.
review-unproven = До хода { $number } включительно игра слишком сложна, чтобы судить наверняка.
review-no-moves = Не сделано ни одного хода.
review-moves = Ходы: { $moves }
replay-alt = Анимированный повтор игры «{ $game }». Ходы: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не изменились: из партий одной пары игроков за 24 часа засчитывается не больше { $count }.
rating-provisional = Знаком ? отмечен предварительный рейтинг: с новыми партиями он станет точнее.

leaderboard-title = Таблица лидеров: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } игра)
        [few] { $player } { $rating } ({ $games } игры)
        [many] { $player } { $rating } ({ $games } игр)
       *[other] { $player } { $rating } ({ $games } игры)
    }
leaderboard-own = { $player }, твоё место: { $place } из { $total }, рейтинг { $rating }.
leaderboard-unranked = { $player }, тебя пока нет в таблице. Доиграй дуэль, чтобы в неё попасть.
leaderboard-empty = В этой игре пока ни у кого нет рейтинга. Брось кому-нибудь вызов через /tictactoe с параметром `opponent`.
page = Страница { $page } из { $pages }

stats-title = Статистика: { $player }
stats-people = Против людей
stats-assisted = { $opponent }, с помощью
stats-tally = побед { $wins }, ничьих { $draws }, поражений { $losses }
stats-streak = серия побед { $streak }, лучшая { $best }
stats-head-to-head = Личные встречи: { $viewer } и { $player }
stats-rating = Рейтинг в игре «{ $game }»: { $rating }
stats-chart-alt = График изменения рейтинга в игре «{ $game }», от { $first } до { $last }.
no-games = { $player }: здесь пока нет завершённых игр. Начни игру через /tictactoe.

history-title = Последние игры: { $player }
history-won = Победа в игре «{ $game }», соперник: { $opponent }
history-drawn = Ничья в игре «{ $game }», соперник: { $opponent }
history-lost = Поражение в игре «{ $game }», соперник: { $opponent }
history-assisted = с помощью

settings-title = Настройки этого сервера
settings-saved = Сохранено. Новые игры пойдут с этими настройками.
settings-checking = Проверяю эмодзи…
settings-language = Язык
settings-language-auto = Язык сервера
settings-difficulty = Уровень компьютера
settings-games-per-channel = Игр в канале одновременно
settings-turn-seconds = Секунд на ход
settings-emoji = Знаки
settings-default = по умолчанию
settings-how = Меняй их параметрами этой команды. Чтобы ограничить каналы или роли, открой Настройки сервера → Интеграция.

privacy =
    { "**" }Что я о тебе храню**
    Твой ID пользователя Discord, игры с твоим участием и те, куда тебя приглашали (сервер, канал, сообщение, соперник, ходы, время и результат), твои общие итоги и рейтинги. Я не храню имён и не читаю сообщений.
    Данные сервера удаляются через 30 дней после того, как меня с него уберут.
privacy-attached = Твои данные во вложении, в формате JSON.
privacy-confirm = Удалить твои игры, статистику и рейтинги на всех серверах? Текущие игры будут отменены. Общие итоги соперников сохранятся. Вернуть удалённое нельзя.
privacy-erasing = Удаляю твои данные… Удаление продолжится, даже если закрыть это сообщение.
privacy-erased = Твои данные удалены.
privacy-kept = Ничего не удалено.

help =
    { "**" }Как играть**
    `/tictactoe` начинает игру с компьютером. Укажи `opponent`, чтобы бросить кому-то вызов, или включи `open`, чтобы присоединиться мог любой. Нажми на клетку, чтобы сделать ход, и на 🔄, чтобы сыграть ещё раз.
    `/hint`, `/undo` и `/resign` действуют на твою игру в этом канале. Ещё есть `/stats`, `/history`, `/leaderboard`, `/settings` и `/privacy`.
    На поле `(X)` — последний ход, а `[X]` — часть собранного ряда.

command-tictactoe = Сыграть в крестики-нолики, SOS и похожие игры
command-resign = Сдаться в своей игре в этом канале
command-hint = Получить личную подсказку в игре с компьютером
command-undo = Отменить свой последний ход в игре с компьютером
command-help = Как играть и правила всех игр
command-stats = Победы, ничьи, поражения, серии и рейтинг
command-history = Последние игры, каждая с разбором
command-leaderboard = Игроки с лучшим рейтингом на этом сервере
command-settings = Показать или изменить настройки этого сервера
command-privacy = Посмотреть, выгрузить или удалить данные о себе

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
option-reset = Вернуть настройки по умолчанию

first-me = Я
first-opponent = Соперник
first-random = Бросить монетку

terminal-player = Игрок
terminal-ask-mark = Играешь за X или за O?
terminal-you-first = Первый ход твой.
terminal-computer-first = Первым ходит компьютер.
terminal-ask-keypad = Твой ход (1-9 как на цифровой клавиатуре, 7 8 9 сверху; или b2):
terminal-ask-square = Твой ход (например, { $move }):
terminal-commands = Ещё можно ввести { $hint }, { $undo } или { $resign }.
terminal-ask-again = Сыграем ещё? (да, нет или { $review })
terminal-word-hint = подсказка
terminal-word-undo = отмена
terminal-word-resign = сдаться
terminal-word-review = разбор
terminal-yes = д
terminal-not-a-move = Такого хода здесь нет.
terminal-taken = Эта клетка занята.
terminal-wrong-board = Ходи на клетку, отмеченную *.
terminal-won = Победа за тобой!
terminal-lost = Победил компьютер.
