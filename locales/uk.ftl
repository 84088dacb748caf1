# Model-written translation of en.ftl.

computer = Комп’ютер ({ $level })
former-player = Колишній гравець
anyone = будь-хто
level-easy = легкий
level-medium = середній
level-hard = складний
level-expert = експерт

game-classic = Класика
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Піддавки
game-vanishing = Зникомі
game-wild = Дикі
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ультимейт
game-connect4 = Чотири в ряд

about-classic = Три в ряд — перемога.
about-4x4 = Чотири в ряд — перемога.
about-5x5 = Чотири в ряд — перемога.
about-misere = Хто складе три в ряд, той програв.
about-vanishing = У кожного три знаки: четвертий прибирає твій найстаріший. Три в ряд — перемога.
about-wild = Став X або O. Перемагає той, хто завершить ряд із трьох однакових літер.
about-sos3 = Став S або O. Кожне S-O-S дає очко і ще один хід.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Виграй три малі поля в ряд. Клітинка твого ходу визначає наступне поле.
about-connect4 = Кидай фішку в стовпець. Чотири в ряд — перемога.

rules-classic = Склади три в ряд по горизонталі, вертикалі чи діагоналі. За найкращої гри — нічия.
rules-4x4 = Склади чотири в ряд по горизонталі, вертикалі чи діагоналі. За найкращої гри — нічия.
rules-5x5 = { rules-4x4 }
rules-misere = Хто складе три в ряд, той програв. За найкращої гри — нічия, якщо перший гравець почне з центру.
rules-vanishing = У тебе щонайбільше три знаки: четвертий прибирає найстаріший. Три в ряд — перемога. Та сама позиція тричі або 100 ходів — нічия. Перший гравець може гарантовано перемогти, почавши із середини сторони.
rules-wild = Кожен може ставити X або O. Перемагає той, хто завершить ряд із трьох однакових літер. Перший гравець може гарантовано перемогти, почавши з центру.
rules-sos3 = Став S або O. Кожне нове S-O-S дає очко і ще один хід. Коли поле заповнене, перемагає той, у кого більше очок. За найкращої гри — нічия.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Дев’ять малих полів утворюють велике. Клітинка твого ходу визначає поле, на якому має ходити суперник; якщо воно вигране чи заповнене, він обирає сам. Три виграні поля в ряд — перемога. Хто перемагає за найкращої гри, не знає ніхто.
rules-connect4 = Сім стовпців, шість рядів. Фішка падає на найнижчу вільну клітинку обраного стовпця. Чотири в ряд по горизонталі, вертикалі чи діагоналі — перемога. Перший гравець може гарантовано перемогти, почавши із середнього стовпця.

versus = { $host }  vs  { $guest }
your-move = { $player }, твій хід ({ $mark }). Час спливе { $when }.
played = { $player } робить хід: { $moves }.
pick-letter = Обери літеру для клітинки { $square }.
pick-board = Обери мале поле.
play-on-board = Ходи на малому полі { $board }, воно позначене `*`.
play-on-lit-board = Ходи на малому полі { $board }, воно підсвічене.
column = стовпець { $number }
square = клітинка { $number }
board-then-square = мале поле { $board }, потім { $square }
board-alt = Поле гри «{ $game }». { $marks }
board-alt-empty = Порожнє поле гри «{ $game }».
board-alt-latest = Останній хід: { $moves }.
fading = Наступним зникне знак на { $square }.
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS і ще один хід!
series = Рахунок: { $host } { $hostWins }, { $guest } { $guestWins }, нічиїх { $draws }
games-won = Виграно партій: { $score }
offers-draw = { $player } пропонує нічию
asks-takeback = { $player } просить повернути хід
rated = Рейтингова
casual-chosen = Товариська
casual-no-server = Товариська: поза сервером
casual-private-thread = Товариська: у приватній гілці гравцеві можуть закрити доступ
casual-first-move = Товариська: перший хід виграє, а жеребу не було
casual-new-account = Товариська: акаунту менше тижня
casual-erased = Товариська: гравець сьогодні видалив дані
casual-excluded = Товариська: гравця виключено з рейтингу
casual-capped = Товариська: ваш ліміт рейтингових ({ $count } за 24 год)
assisted = З допомогою
link = Перейти

won-line = { $winner } складає ряд і перемагає!
won-misere = { $loser } складає три в ряд, тож перемагає { $winner }!
won-points = { $winner } перемагає за очками!
won-resigned = { $loser } здається, тож перемагає { $winner }.
won-time = { $loser } не встигає зробити хід, тож перемагає { $winner }.
won-forfeit = { $loser } так і не робить ходу, тож { $winner } здобуває технічну перемогу.
drawn = Нічия.
drawn-endless = Нічия: позиція повторювалася або зроблено 100 ходів.
drawn-agreed = Нічия за згодою.
missed = { $player } не приходить вчасно.
called-off = Гру скасовано без результату.
called-off-by = Гру скасовано без результату модератором { $moderator }.
called-off-deleted = Партію гравців { $host } і { $guest } скасовано: її поле постійно видаляли.
toss-stands = { $player } ходить після суперника: жереб програно в незіграній партії
paused = Гра на паузі.
paused-lapses = Продовжуй, коли захочеш. Її термін спливе { $when }.
rematch-asked = 🔄 { $player } хоче реваншу.
rematch-started = 🔄 Реванш почався.
series-game = Партія { $number } з { $games }
series-next = Наступна партія — нижче.
series-won = { $winner } виграє матч!
series-level = Матч завершився внічию.

invite = { $guest }, { $host } кидає тобі виклик!
invite-open = { $host } шукає суперника. Приєднатися може будь-хто!
invite-marks = { $host } грає за { $hostMark } проти { $guestMark }.
invite-first-host = Починає { $host }.
invite-first-guest = Починає той, хто прийме виклик.
invite-first-random = Хто почне, вирішить монетка.
invite-clock =
    { $seconds ->
        [one] На кожен хід — { $seconds } секунда.
        [few] На кожен хід — { $seconds } секунди.
        [many] На кожен хід — { $seconds } секунд.
       *[other] На кожен хід — { $seconds } секунди.
    }
invite-long-clock = На кожен хід — { $time }.
invite-series = Матч на більшість із { $games } партій.
invite-lapses = Термін запрошення спливе { $when }.
invitations-anyone = Тебе може запросити будь-хто, кого ти не заблокуєш.
invitations-nobody = Ніхто не може запросити тебе, приєднатися до твоєї відкритої гри чи попросити реваншу. Змінити це можна через /invitations.
invitations-blocked = Заблоковані: { $players }
invite-declined = { $guest } відхиляє запрошення від гравця { $host }.
invite-cancelled = Запрошення від гравця { $host } скасовано.
invite-lapsed = Термін запрошення від гравця { $host } минув.

button-accept = Прийняти
button-decline = Відхилити
button-cancel = Скасувати
button-join = Приєднатися
button-hint = Підказка
button-undo = Повернути хід
button-resign = Здатися
button-offer-draw = Запропонувати нічию
button-accept-draw = Прийняти нічию
button-take-back = Повернути хід
button-allow-takeback = Дозволити повернення
button-block = Заблокувати
button-back = Назад
button-again = Ще раз
button-review = Розбір
button-retry = Виправити
button-replay = Повтор
button-solution = Розв’язок
button-practice = Тренування
button-today = Задача дня
button-play = Грати: { $game }
button-previous = Попередня
button-next = Наступна
button-erase = Видалити мої дані
button-confirm = Підтвердити
button-continue = Продовжити
button-private = Грати приватно
button-easier = Легше
button-harder = Складніше
button-solve = Розв’язати
button-share = Поділитися
button-leave = Вийти
button-start = Почати
button-this-edition = Лише цей
button-all-editions = Усі повтори
menu-other-game = Зіграти в іншу гру
menu-rules = Обери гру
menu-leaderboard = Таблиця лідерів іншої гри

done-resign = Партію здано.
done-undo = Твій останній хід скасовано.
done-offer-draw = Нічию запропоновано. Пропозиція діє, доки суперник не прийме її або не зробить хід.
done-ask-takeback = Прохання повернути хід надіслано. Суперник може погодитися до наступного ходу.
done-allow-takeback = Останній хід суперника скасовано.
done-block = Гравця заблоковано на всіх серверах. Сповіщення він не отримає. Скасувати можна через /invitations.
done-nothing = Нічого не змінилося.
resign-confirm = Здатися в цій грі? Буде зараховано поразку.
resign-confirm-early = Вийти з гри? Якщо хтось із вас іще не зробив ходу, її буде скасовано без результату.
resign-which = У тебе тут кілька ігор. У якій здаєшся?
busy-for-managers = Щоб у каналі могло тривати більше ігор, скористайся `/settings ігор_на_канал`.

refuse-stale = Гра вже пішла далі. Поглянь на поле ще раз.
refuse-not-player = Це чужа гра. Почни свою через /tictactoe.
refuse-not-your-turn = Зараз не твій хід. Дочекайся ходу суперника.
refuse-not-invited = Це запрошення для когось іншого. Почни свою гру через /tictactoe.
refuse-not-challenger = Скасувати запрошення може лише той, хто його надіслав.
refuse-seat-taken = Це місце вже зайняли. Почни свою гру через /tictactoe.
refuse-yourself = Із собою грати не можна. Запроси когось або зіграй із комп’ютером через /tictactoe.
refuse-other-bot = Інші боти грати не можуть. Запроси людину або не вказуй параметр `суперник`, щоб зіграти зі мною.
refuse-opponent-and-open = Задай або параметр `суперник`, або `відкрита`, але не обидва одразу.
refuse-no-duels-here = Тут поля більше ніхто не побачить. Зіграй із комп’ютером або запроси суперника у спільному каналі.
refuse-channel-busy = У цьому каналі грають { $host } і { $guest }. Він звільниться, коли вони закінчать, або { $when }, якщо ніхто не зробить ходу. Тим часом можна зіграти в іншому каналі чи гілці.
refuse-invitation-pending = Одне запрошення вже чекає. Спершу на нього треба відповісти або скасувати його.
refuse-invited-too-soon = Твоє попереднє запрошення цьому гравцеві не було прийнято. Запросити знову можна { $when }.
refuse-too-many-invitations = У цьому каналі забагато запрошень без відповіді. Прийми одне з них або спробуй трохи згодом.
refuse-unknown-game = Цієї гри в мене більше немає. Почни нову через /tictactoe.
refuse-no-game-here = У тебе немає гри в цьому каналі. Почни її через /tictactoe.
refuse-computer-only = Підказки є лише у грі з комп’ютером.
refuse-nothing-to-undo = Твоїх ходів ще не було, тож скасовувати нічого.
refuse-duels-only = Це лише для ігор між двома людьми.
refuse-casual-only = У рейтинговій грі ходів не повертають. Для товариської скористайся /tictactoe, вимкнувши параметр `рейтингова`.
refuse-no-offers-in-tournament = У турнірних партіях немає нічиїх за згодою та повернення ходів.
refuse-already-offered = Твій запит уже надіслано, відповіді суперника ще немає.
refuse-draw-too-early = Запропонувати нічию можна, коли обидва гравці зроблять хід.
refuse-draw-too-soon = Твою попередню пропозицію нічиєї не прийняли. Повторити можна через три ходи після неї.
refuse-takeback-too-soon = Минулого разу повернути хід не дозволили. Попросити знову можна { $when }.
refuse-unavailable = Цей гравець не приймає цієї гри. Запроси іншого або зіграй із комп’ютером через /tictactoe.
refuse-engine-waits = У тебе триває рейтингова чи турнірна партія в цю гру. До її кінця підказки, розбори та комп’ютер рівнів «складний» і «експерт» чекають. Інші твої ігри нічого не втрачають.
refuse-engine-waits-for-move = Ця гра підходить надто близько до позиції з твоєї довгої рейтингової чи турнірної партії, тож чекає, поки та піде далі. Вона нічого не втрачає.
refuse-too-many-boards = Ти надто часто переносиш поля. Спробуй знову { $when }.
refuse-too-many-blocks = У тебе заблоковано 1000 людей, це межа. Розблокуй когось або не приймай запрошень ні від кого.
refuse-block-yourself = Себе заблокувати не можна.
refuse-already-asked = Твій запит уже надіслано. Реванш почнеться, коли суперник теж про нього попросить.
refuse-rematch-started = Наступна гра вже почалася. Пошукай її поле нижче або скористайся /tictactoe.
refuse-opponent-gone = Твій суперник більше недоступний. Почни нову гру через /tictactoe.
refuse-not-finished = Розібрати гру можна, коли вона закінчиться.
refuse-unreadable = Не вдалося це зрозуміти. Виклич команду ще раз.
refuse-storage = Зараз я не маю доступу до записів, тому нічого не змінилося. Спробуй трохи згодом.
refuse-unconfirmed = Моя база відповідає повільно, і я ще не знаю, чи це збереглося. Щойно дізнаюся, це буде видно на полі.
refuse-too-many-games = У тебе забагато незавершених ігор і запрошень. Дограй одну з ігор або спробуй знову { $when }.
refuse-too-many-challenges = Ти надто часто надсилаєш запрошення. Спробуй знову { $when }.
refuse-too-many-jobs = Ти надто часто просиш розбори, графіки та експорт даних. Спробуй знову { $when }.
refuse-internal = У мене щось пішло не так. Спробуй трохи згодом.
refuse-overloaded = У мене зараз забагато справ. Спробуй трохи згодом.
refuse-server-only = Це працює лише на сервері.
refuse-not-manager = Для цього потрібен дозвіл «Керувати сервером».
refuse-not-moderator = Для цього потрібен дозвіл «Керувати сервером» або «Керувати подіями».
refuse-bad-emoji = Я не можу використати це емодзі, тому нічого не змінилося. Вкажи одне стандартне емодзі або одне з цього сервера, для кожного знака своє.
refuse-own-records-only = Поза сервером можна переглядати лише власні результати.
refuse-no-files = Тут мені не можна прикріплювати файли. Щоб отримати свої дані, скористайся /privacy в особистих повідомленнях зі мною.
refuse-moved = Ця гра триває нижче.
refuse-paused-too-long = Ця гра на паузі вже понад 30 днів. Почни нову через /tictactoe.
refuse-not-in-server = Цієї людини немає на сервері, тож запрошення вона не побачить. Спершу поклич її на сервер.
refuse-private-duel = Приватно можна грати лише з комп’ютером. Прибери параметр `приватна`, щоб зіграти з людиною.
refuse-cannot-host = У довгих іграх, матчах і турнірах поля публікую я. Тому вони не бувають приватними, а мені треба бути на цьому сервері й мати тут дозволи «Переглядати канал» і «Надсилати повідомлення».
refuse-not-in-thread = Мене немає в цій приватній гілці, тож я не можу вести тут довгі ігри, матчі й турніри. Згадай мене, щоб додати, і спробуй знову.
refuse-cannot-connect = У чаті голосового каналу мені потрібен дозвіл «Підключатися», щоб вести довгі ігри, матчі й турніри.
refuse-cannot-post-there = Нічого не змінилося: і тобі, і мені потрібні в тому каналі дозволи «Переглядати канал» і «Надсилати повідомлення».
refuse-no-puzzles = Для цієї гри в мене немає задач. Обери іншу.
refuse-unknown-puzzle = Цієї спроби в мене більше немає. Відкрий задачу через /puzzle.
refuse-already-shared = Твій результат у цій задачі вже опубліковано.
refuse-unknown-tournament = Цього турніру в мене більше немає.
refuse-tournament-busy = У цьому каналі вже є турнір. Заверши чи скасуй його або обери інший канал.
refuse-not-organiser = Це може лише організатор або той, хто керує сервером.
refuse-own-game = Ти граєш у цій партії або проти цього гравця. Спершу дограй або попроси іншого модератора.
refuse-own-exclusion = Не можна виключити себе чи зняти виключення із себе. Попроси іншого модератора.
refuse-own-tournament = Ти в списку учасників цього турніру, і він уже почався. Попроси іншого модератора.
refuse-own-late-entry = Ти модеруєш цей турнір, тому не можеш приєднатися після його початку.
refuse-no-player-chosen = Для цієї дії задай параметр `гравець`.
refuse-tournament-kicked = Модератор усунув тебе від цього турніру.
refuse-no-tournament-here = У цьому каналі немає турніру.
refuse-not-playing-here = У цього гравця немає гри в цьому каналі. Виклич команду там, де його поле.
refuse-tournament-not-entered = Цей гравець не бере участі в турнірі.
refuse-tournament-no-start-time = Для параметра `повтор` задай і `старт_через`: турнір повторюватиметься в цей час доби.
refuse-tournament-over = Цей турнір уже завершився.
refuse-tournament-full = У цьому турнірі більше немає місць.
refuse-tournament-already-in = Ти вже береш участь.
refuse-tournament-not-in = Ти не береш участі в цьому турнірі.
refuse-tournament-too-few = Потрібно щонайменше двоє гравців. Зачекай, поки хтось приєднається.
refuse-tournament-started = Уже запізно: турнір триває.
refuse-tournament-stale = Турнір уже пішов далі. Поглянь на його картку ще раз.

hint-wins = Зіграй так: { $move }. Це перемога.
hint-scores = Зіграй так: { $move }. Поповниш рахунок і матимеш ще хід.
hint-blocks = Зіграй так: { $move }. Це перекриє ряд суперника.
hint-two-threats = Зіграй так: { $move }. Це одразу дві загрози.
hint-forces-win = Зіграй так: { $move }. Далі можна гарантовано перемогти.
hint-holds-draw = Зіграй так: { $move }. Це втримає нічию.
hint-resists = Спробуй так: { $move }. Від ідеальної гри вже не врятуватися, але суперник матиме шанс помилитися.
hint-promising = Спробуй так: { $move }. Цей хід здається найкращим, хоча довести не можу.

review-title = Розбір: { $game }
review-missed-win = Хід { $number }, { $player }: { $move } втрачає нагоду перемогти; одразу перемагав інший хід: { $better }.
review-missed-block = Хід { $number }, { $player }: { $move } втрачає нагоду захиститися; ряд перекривав інший хід: { $better }.
review-quick-loss = Хід { $number }, { $player }: { $move } швидко програє; довше протриматися дозволяв інший хід: { $better }.
review-win-to-draw = Хід { $number }, { $player }: { $move } перетворює перемогу на нічию; для перемоги був потрібен інший хід: { $better }.
review-win-to-loss = Хід { $number }, { $player }: { $move } перетворює перемогу на поразку; для перемоги був потрібен інший хід: { $better }.
review-draw-to-loss = Хід { $number }, { $player }: { $move } перетворює нічию на поразку; для нічиєї був потрібен інший хід: { $better }.
review-estimated = Хід { $number }, { $player }: схоже, { $move } — переломний момент, а { $better } здається сильнішим ходом. Це лише приблизна оцінка.
review-earlier = Помилок до цього: { $count }
review-flawless = Бездоганна гра: ніхто не помилився.
review-no-slip-since = Починаючи з ходу { $number } ніхто не помилився.
review-unproven = До ходу { $number } включно гра надто складна, щоб казати напевно.
review-no-moves = Не зроблено жодного ходу.
review-step = Хід { $number }, { $player }: { $move }.
review-mistakes = Помилки, на які варто поглянути (номери ходів): { $numbers }.
review-not-lost = Коли гра закінчилася, позиція гравця { $player } не була програною.
review-moves = Ходи: { $moves }
replay-alt = Анімований повтор гри «{ $game }». Ходи: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не змінилися: з партій однієї пари гравців за 24 години зараховується щонайбільше { $count }.
rating-provisional = Знаком ? позначено попередній рейтинг. Його уточнюють недавні партії щонайменше з трьома людьми.

leaderboard-title = Таблиця лідерів: { $game }
leaderboard-month = Очки за цей місяць (UTC)
leaderboard-week = Очки за цей тиждень (UTC)
leaderboard-last-month = Очки за минулий місяць (UTC)
leaderboard-last-week = Очки за минулий тиждень (UTC)
leaderboard-podium = Найкращі минулого тижня у грі «{ $game }»:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } гра)
        [few] { $player } { $rating } ({ $games } гри)
        [many] { $player } { $rating } ({ $games } ігор)
       *[other] { $player } { $rating } ({ $games } гри)
    }
leaderboard-own = { $player }, твоє місце: { $place } з { $total }, рейтинг { $rating }.
leaderboard-own-points = { $player }, твоє місце: { $place } з { $total }. Очки: { $points }.
leaderboard-unranked = { $player }, тебе поки немає в таблиці. Дограй дуель, щоб до неї потрапити.
leaderboard-empty = У цій грі ще ніхто не має рейтингу. Кинь комусь виклик через /tictactoe з параметром `суперник`.
leaderboard-no-games = За цей час рейтингових дуелей у цій грі не було.
page = Сторінка { $page } з { $pages }
and-more = …і ще { $count }

stats-title = Статистика: { $player }
stats-people = Проти людей
stats-assisted = { $opponent }, з допомогою
stats-tally = перемог { $wins }, нічиїх { $draws }, поразок { $losses }
stats-streak = серія перемог { $streak }, найкраща { $best }
stats-head-to-head = Особисті зустрічі: { $viewer } і { $player }
stats-rating = рейтинг { $rating }
stats-tournaments = Виграно турнірів: { $count }
stats-puzzles = Серія задач: { $streak } (найкраща { $best })
stats-chart-alt = Графік зміни рейтингу у грі «{ $game }», від { $first } до { $last }.
no-games = { $player } ще не має тут завершених ігор. Почни гру через /tictactoe.

history-title = Останні ігри: { $player }
history-won = **Перемога** · { $game } · { $opponent }
history-drawn = **Нічия** · { $game } · { $opponent }
history-agreed = **Нічия** (за згодою) · { $game } · { $opponent }
history-lost = **Поразка** · { $game } · { $opponent }
history-assisted = з допомогою
history-how = Натисни на номер, щоб розібрати гру.

ping-turn = { $player }, твій хід у грі «{ $game }». Час спливе { $when }.
ping-last-call = { $player }, твій час у грі «{ $game }» майже вичерпано. Він спливе { $when }.
ping-accepted = { $player }, твоє запрошення до гри «{ $game }» прийнято. Гра почалася!
ping-ended = { $player }, твою гру «{ $game }» завершено.
ping-pairing = { $host } і { $guest }, ваша турнірна партія готова.
games-title = Твої поточні ігри
games-none = У тебе немає поточних ігор. Почни нову через /tictactoe.
games-your-move = **Твій хід**
games-their-move = Хід суперника
games-invited = **Тебе запросили**
games-inviting = Запрошення надіслано
games-paused = На паузі

puzzle-title = Задача № { $number }: { $game }
puzzle-practice-title = Тренувальна задача: { $game }
puzzle-own-title = Твоя гра «{ $game }», хід { $number }
puzzle-own-task = Тут твій хід був таким: { $move }. Знайди кращий ({ $mark }).
puzzle-mistake = ❌ { $move } — помилка.
puzzle-punished = ❌ { $move } — помилка. Можлива відповідь: { $moves }.
puzzle-better = Треба було знайти: { $move }.
puzzle-own-done = Це була твоя остання помилка в цій грі.
puzzle-own-none = У твоїх недавніх іграх зараз нічого виправляти. Невиправлена помилка повернеться за день.
puzzle-task =
    { $turns ->
        [one] Ти граєш за { $mark }. Переможи за { $turns } хід проти найкращого захисту.
        [few] Ти граєш за { $mark }. Переможи за { $turns } ходи проти найкращого захисту.
        [many] Ти граєш за { $mark }. Переможи за { $turns } ходів проти найкращого захисту.
       *[other] Ти граєш за { $mark }. Переможи за { $turns } ходу проти найкращого захисту.
    }
puzzle-points = Ти { $own }, суперник { $other }
puzzle-go-on = ✅ Правильно! Відповідь: { $moves }. Твій хід ({ $mark }). Залишилося ходів: { $turns }.
puzzle-miss = ❌ Цей хід не гарантує перемоги: { $move }.
puzzle-misses = Помилки: { $misses } з { $most }
puzzle-solved = 🎉 Розв’язано!
puzzle-solution = Спроби закінчилися. Розв’язок, хід { $number } з { $count }: { $move }
puzzle-next = Наступна задача з’явиться { $when }.
puzzle-solvers = Учора розв’язали: { $players }
puzzle-share-solved = 🧩 { $player }: задачу № { $number } розв’язано · помилок: { $misses } · серія: { $streak }
puzzle-share-failed = 🧩 { $player }: задача № { $number } не піддалася · помилок: { $misses } · серія: { $streak }

tournament-title = Турнір: { $game }
tournament-format = Швейцарська система, по дві партії з кожним суперником.
tournament-rounds = Турів: { $rounds }.
tournament-rated = Партії рейтингові.
tournament-starts = Почнеться { $when }.
tournament-daily = Повторюється щодня.
tournament-weekly = Повторюється щотижня.
tournament-last-winner = Минулий переможець: { $players }
tournament-died-out = Більше не повторюється: тричі поспіль не знайшлося гравців.
tournament-players = Гравців: { $count } (щонайбільше { $most })
tournament-round = Тур { $round } з { $rounds } · грає пар: { $playing }
tournament-bye = { $player } пропускає тур
tournament-legend = (Дужки) вирішують за рівності · 🚪 вибув · ⛔ вилучено
tournament-finished = Підсумкова таблиця
tournament-finished-early = Турнір завершився достроково: нових пар не залишилося.
tournament-cancelled = Турнір скасовано.
tournament-cancelled-by = { $moderator } скасовує турнір.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } вилучає з турніру { $count } гравця.
        [few] { $moderator } вилучає з турніру { $count } гравців.
        [many] { $moderator } вилучає з турніру { $count } гравців.
       *[other] { $moderator } вилучає з турніру { $count } гравця.
    }
tournament-podium = Турнір із гри «{ $game }» завершено!
tournament-thread = Тур { $round }: { $host } – { $guest }
tournament-joined = Ти в турнірі! Згадуватиму тебе на початку кожного туру.
tournament-joined-late = Ти в турнірі з наступного туру.
tournament-left = Ти більше не береш участі в турнірі.
tournament-left-late = Нових суперників у тебе не буде. Якщо ти зараз граєш, ці партії все одно зарахуються.
tournament-begun = Турнір почався.
tournament-changed = Умови змінено, усі записані залишаються.
tournament-cancel-confirm = Скасувати турнір? Його партії буде скасовано, і ніхто не переможе.
tournament-cancel-which = Цей турнір повторюється. Скасувати лише цей чи всі повтори? Його партії буде скасовано.
tournament-stop-confirm = Ти в списку учасників цього турніру, тож скасувати його може лише інший модератор. Більше не повторювати його після цього разу?
tournament-stopped = Цей турнір триває, але повторів не буде.
tournament-reminder = Турнір із гри «{ $game }» почнеться { $when }.
tournament-bye-told = { $player } пропускає тур { $round }: без гри, з 2 очками.
tournament-withdrawn = { $player }, твого ходу не було, тож ти вибуваєш. Натисни «Приєднатися», щоб грати з наступного туру.
tournament-withdrawn-late = { $player }, твого ходу не було, тож ти вибуваєш. Турів, щоб повернутися, не залишилося.
tournament-next-round = Коли цей тур закінчиться, я згадаю гравців наступного. Таблиця: { $channel }
tournament-next-begun = Наступний тур почався. Пари: { $channel }
tournament-next-podium = Це був останній тур. Коли всі дограють, я назву переможців у { $channel }
tournament-next-none = Турів більше не буде. Таблиця: { $channel }

moderate-ended = Партію гравця { $player } скасовано без зміни рейтингу.
moderate-kicked = { $player } вибуває з цього турніру й не зможе повернутися.
moderate-confirm = Виключити гравця { $player } на цьому сервері? Гравець зникне з таблиці лідерів, не зможе брати участі в турнірах і гратиме лише товариські дуелі. Усім, крім тебе, повернеться рейтинг, програний цьому гравцеві за останній тиждень, і скасувати це неможливо.
moderate-excluded = Гравця { $player } виключено. Відновлено рейтингів: { $count }.
moderate-allowed = Виключення гравця { $player } знято.
moderate-not-excluded = Гравця { $player } не було виключено.
exclusions-title = Виключені на цьому сервері
exclusions-none = На цьому сервері нікого не виключено.
exclusions-row = { $player } · модератор: { $moderator } · { $when }

settings-title = Налаштування цього сервера
settings-saved = Збережено. Нові ігри матимуть ці налаштування.
settings-checking = Перевіряю емодзі…
settings-language = Мова
settings-language-auto = Мова сервера
settings-difficulty = Рівень комп’ютера
settings-games-per-channel = Ігор у каналі одночасно
settings-turn-seconds = Секунд на хід
settings-emoji = Знаки
settings-board = Ігрові поля
settings-puzzle-channel = Задача дня
settings-puzzle-hour = Година задачі дня (UTC)
settings-off = вимкнено
settings-default = типово
settings-how = Змінюй їх параметрами цієї команди. Щоб обмежити канали чи ролі, відкрий Налаштування сервера → Інтеграції.
ladder-confirm = Скинути всі рейтинги на цьому сервері? Минулі ігри та загальні підсумки залишаться. Скасувати це неможливо.
ladder-reset = Рейтинги скинуто.

privacy =
    { "**" }Що я про тебе зберігаю**
    Твій ID користувача Discord, ігри за твоєї участі й ті, куди тебе запрошували (сервер, канал, повідомлення, суперник, ходи, час і результат), твої загальні підсумки та рейтинги, спроби й серію в задачах, турніри за твоєї участі, а також кого ти блокуєш. Я не зберігаю імен і не читаю повідомлень.
    Власник бота може налаштувати надсилання результатів разом з ID гравців до іншої програми.
    Дані сервера видаляються через 30 днів після того, як мене з нього приберуть.
privacy-policy = Політика конфіденційності: { $link }
privacy-attached = Твої дані у вкладенні, у форматі JSON.
privacy-attached-part = Частина { $number } твоїх даних у вкладенні, у форматі JSON.
privacy-cut-short = Не вдалося надіслати всі частини. Щоб отримати їх усі, скористайся /privacy в особистих повідомленнях зі мною.
privacy-confirm = Видалити твої ігри, статистику, рейтинги та серію задач на всіх серверах? У поточних рейтингових іграх ти здасися, решту буде скасовано. Твої блокування буде знято, а дуелі на добу стануть товариськими. Загальні підсумки суперників збережуться. Повернути видалене неможливо.
privacy-erasing = Видаляю твої дані… Видалення триватиме, навіть якщо закрити це повідомлення.
privacy-erased = Твої дані видалено.
privacy-erased-traces = Твої дані видалено. Останні сліди невдовзі зникнуть.

help =
    { "**" }Як грати**
    `/tictactoe` починає гру з комп’ютером або з людиною з параметра `суперник`. Натисни на кнопку, щоб зробити хід, і на 🔄, щоб зіграти ще раз.
    У `/puzzle` щодня нова задача. `/games` покаже твої ігри, а `/board` перенесе поле в кінець каналу.
    -# `(X)` — останній хід, а `[X]` — частина складеного ряду. Є також /hint, /undo, /draw, /resign, /invitations, /stats, /history, /leaderboard, /tournament і /privacy.
help-games = Ігри: { $games }.

command-tictactoe = Зіграти в хрестики-нулики, SOS і схожі ігри
command-resign = Здатися у своїй грі в цьому каналі
command-hint = Отримати особисту підказку у грі з комп’ютером
command-undo = Скасувати свій хід, а в товариській дуелі попросити чи дозволити повернення ходу
command-draw = Запропонувати або прийняти нічию у своїй дуелі тут
command-invitations = Обрати, хто може тебе запрошувати, і заблокувати гравців
command-challenge = Кинути виклик
command-help = Як грати та правила всіх ігор
command-stats = Перемоги, нічиї, поразки, серії та рейтинг
command-history = Останні ігри, кожна з розбором
command-leaderboard = Гравці з найвищим рейтингом на цьому сервері
command-settings = Показати або змінити налаштування цього сервера
command-privacy = Переглянути, експортувати або видалити дані про себе
command-board = Показати свою гру знову, в кінці каналу
command-games = Показати свої поточні ігри
command-puzzle = Розв’язати задачу дня або потренуватися
command-tournament = Відкрити в цьому каналі турнір за швейцарською системою або змінити його умови
command-moderate = Для модераторів: завершити гру, вилучити з турніру або виключити гравця

option-opponent = Кому кинути виклик; не вказуй, щоб зіграти з комп’ютером
option-open = Дозволити приєднатися будь-кому
option-game = У що грати
option-difficulty = Наскільки добре грає комп’ютер
option-mark = Твій знак
option-first = Хто починає
option-player = Чиї результати; не вказуй, щоб побачити свої
option-language = Мова ігрових полів та інших загальних повідомлень
option-games-per-channel = Скільки ігор може тривати в каналі одночасно
option-turn-seconds = Скільки секунд дається на хід
option-emoji-x = Емодзі для X
option-emoji-o = Емодзі для O
option-clear = Повернути одне налаштування до типового
option-reset = Повернути типові налаштування
option-private = Грати з комп’ютером так, щоб видно було лише тобі
option-clock = Час на кожен хід
option-best-of = Зіграти матч: найбільша кількість партій
option-rated = Чи впливає дуель на рейтинг; типово так
option-accept = Хто може тебе запрошувати
option-block = Заборонити цій людині запрошувати тебе на всіх серверах
option-unblock = Знову дозволити цій людині запрошувати тебе
option-practice = Задача, що не впливає на твою серію
option-mine = Виправити помилки зі своїх недавніх ігор
option-rounds = Скільки турів; не вказуй, і їх буде стільки, щоб визначити переможця
option-starts-in = За скільки хвилин почати автоматично
option-repeat = Повторювати в той самий час; потрібен старт_через
option-action = Що зробити
option-moderated = Кого це стосується; для списку не потрібно
option-period = Місця за рейтингом або за очками за місяць чи тиждень
option-board = Показувати поля текстом чи зображеннями
option-puzzle-channel = Де публікувати задачу дня
option-puzzle-hour = О котрій годині публікувати задачу дня, за UTC
option-reset-ladder = Скинути рейтинги цього сервера

accept-anyone = Будь-хто
accept-nobody = Ніхто
first-me = Я
first-opponent = Суперник
first-random = Кинути монетку
clock-30s = 30 секунд
clock-2m = 2 хвилини
clock-10m = 10 хвилин
clock-1d = 1 день
clock-3d = 3 дні
period-all = За весь час
period-month = За цей місяць
period-week = За цей тиждень
period-last-month = За минулий місяць
period-last-week = За минулий тиждень
repeat-daily = Щодня
repeat-weekly = Щотижня
action-end = Завершити його гру в цьому каналі без зміни рейтингу
action-kick = Вилучити з турніру в цьому каналі
action-exclude = Виключити з таблиці лідерів і турнірів
action-allow = Зняти виключення
action-list = Показати список виключених
display-auto = Зображення для SOS, Ультимейту та «Чотири в ряд»
display-text = Завжди текст
display-picture = Завжди зображення

name-opponent = суперник
name-open = відкрита
name-game = гра
name-difficulty = складність
name-mark = знак
name-first = перший_хід
name-private = приватна
name-clock = час
name-best-of = матч
name-rated = рейтингова
name-accept = приймати
name-block = заблокувати
name-unblock = розблокувати
name-player = гравець
name-practice = тренування
name-mine = мої
name-rounds = тури
name-starts-in = старт_через
name-repeat = повтор
name-action = дія
name-period = період
name-language = мова
name-games-per-channel = ігор_на_канал
name-turn-seconds = секунд_на_хід
name-emoji-x = емодзі_x
name-emoji-o = емодзі_o
name-board = поле
name-puzzle-channel = канал_задач
name-puzzle-hour = година_задачі
name-clear = очистити
name-reset = скинути
name-reset-ladder = скинути_рейтинги

terminal-player = Гравець
terminal-ask-mark = Граєш за X чи за O?
terminal-you-first = Перший хід твій.
terminal-computer-first = Першим ходить комп’ютер.
terminal-ask-keypad = Твій хід (1-9 як на цифровій клавіатурі, 7 8 9 угорі; або b2):
terminal-ask-square = Твій хід (наприклад, { $move }):
terminal-commands = Також можна ввести { $hint }, { $undo } або { $resign }.
terminal-ask-again = Зіграємо ще? (так, ні або { $review })
terminal-retry = Введи { $retry }, щоб знайти кращі ходи замість помилкових.
terminal-retry-again = Спробуй ще раз або введи { $solution }.
terminal-ask-letter = Твій хід (літера, { $letters }, потім клітинка, наприклад { $move }):
terminal-ask-column = Твій хід (стовпець, 1-{ $last }):
terminal-anytime = Будь-коли можна ввести { $help } або { $quit }.
terminal-floating = Фішка там не втримається: клітинка під нею порожня.
terminal-column-full = Цей стовпець заповнений.
terminal-word-help = довідка
terminal-word-quit = вихід
terminal-word-hint = підказка
terminal-word-undo = скасувати
terminal-word-resign = здатися
terminal-word-review = розбір
terminal-word-retry = виправити
terminal-word-solution = рішення
terminal-yes = т
terminal-not-a-move = Такого ходу тут немає.
terminal-taken = Ця клітинка зайнята.
terminal-wrong-board = Ходи на клітинку, позначену *.
terminal-won = Перемога за тобою!
terminal-lost = Переміг комп’ютер.
terminal-puzzle-title = Задача { $number }, { $date }: { $game }
terminal-puzzle-task =
    { $turns ->
        [one] Ти граєш за { $mark }. Здобудь перемогу за { $turns } хід. На { $misses }-й помилці задача завершується.
        [few] Ти граєш за { $mark }. Здобудь перемогу за { $turns } ходи. На { $misses }-й помилці задача завершується.
        [many] Ти граєш за { $mark }. Здобудь перемогу за { $turns } ходів. На { $misses }-й помилці задача завершується.
       *[other] Ти граєш за { $mark }. Здобудь перемогу за { $turns } ходу. На { $misses }-й помилці задача завершується.
    }
terminal-puzzle-right = Правильно. Відповідь: { $reply }. Залишилося ходів: { $turns }.
terminal-puzzle-miss = Так перемогти вчасно не вийде. Помилка { $misses } з { $most }.
terminal-puzzle-busy = Цей хід не вдалося оцінити вчасно, помилкою він не вважається. Спробуй його ще раз.
terminal-puzzle-solved = Розв’язано! Помилок: { $misses }.
terminal-puzzle-failed = Розв’язок із відповідями суперника: { $moves }
