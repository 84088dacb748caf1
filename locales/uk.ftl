# Model-written translation of en.ftl.

computer = Комп’ютер ({ $level })
former-player = Колишній гравець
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

about-classic = Три в ряд — перемога.
about-4x4 = Чотири в ряд — перемога.
about-5x5 = Чотири в ряд — перемога.
about-misere = Хто складе три в ряд, той програв.
about-vanishing = У кожного три знаки: четвертий прибирає твій найстаріший. Три в ряд — перемога.
about-wild = Став X або O. Перемагає той, хто завершить ряд із трьох однакових літер.
about-sos3 = Став S або O. Кожне S-O-S дає очко і ще один хід.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Виграй три малі поля в ряд. Клітинка твого ходу відправляє суперника на відповідне поле.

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

versus = { $host }  vs  { $guest }
your-move = { $player }, твій хід ({ $mark }). Час спливе { $when }.
played = { $player }: зіграно { $moves }.
pick-letter = Обери літеру для клітинки { $square }.
pick-board = Обери мале поле.
play-on-board = Ходи на малому полі { $board }, воно позначене `*`.
fading = Наступним зникне знак на { $square }.
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS і ще один хід!
series = Рахунок: { $host } { $hostWins }, { $guest } { $guestWins }, нічиїх { $draws }
assisted = З підказкою або скасуванням ходу.

won-line = { $winner } складає ряд і перемагає!
won-misere = { $loser } складає три в ряд, тож перемагає { $winner }!
won-points = { $winner } перемагає за очками!
won-resigned = { $loser } здається, тож перемагає { $winner }.
won-time = { $loser } не встигає зробити хід, тож перемагає { $winner }.
drawn = Нічия.
drawn-endless = Нічия: позиція повторювалася або зроблено 100 ходів.
called-off = Гру скасовано без результату.
rematch-asked = 🔄 { $player } хоче реваншу.
rematch-started = 🔄 Реванш почався.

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
invite-lapses = Термін запрошення спливе { $when }.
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
button-back = Назад
button-again = Ще раз
button-review = Розбір
button-previous = Попередня
button-next = Наступна
button-erase = Видалити мої дані
button-confirm = Підтвердити

done-resign = Партію здано.
done-undo = Твій останній хід скасовано.

refuse-stale = Гра вже пішла далі. Поглянь на поле ще раз.
refuse-not-player = Це чужа гра. Почни свою через /tictactoe.
refuse-not-your-turn = Зараз не твій хід. Дочекайся ходу суперника.
refuse-not-invited = Це запрошення для когось іншого. Почни свою гру через /tictactoe.
refuse-not-challenger = Скасувати запрошення може лише той, хто його надіслав.
refuse-seat-taken = Це місце вже зайняли. Почни свою гру через /tictactoe.
refuse-yourself = Із собою грати не можна. Запроси когось або зіграй із комп’ютером через /tictactoe.
refuse-other-bot = Інші боти грати не можуть. Запроси людину або не вказуй `opponent`, щоб зіграти зі мною.
refuse-opponent-and-open = Вкажи `opponent` або ввімкни `open`, але не обидва одразу.
refuse-no-duels-here = Тут поля більше ніхто не побачить. Зіграй із комп’ютером або запроси суперника у спільному каналі.
refuse-channel-busy = У цьому каналі грають { $host } і { $guest }. Він звільниться, коли вони закінчать, або { $when }, якщо ніхто не зробить ходу. Тим часом можна зіграти в іншому каналі чи гілці.
refuse-invitation-pending = Одне запрошення вже чекає. Спершу на нього треба відповісти або скасувати його.
refuse-invited-too-soon = Твоє попереднє запрошення цьому гравцеві не було прийнято. Запросити знову можна { $when }.
refuse-too-many-invitations = У цьому каналі забагато запрошень без відповіді. Прийми одне з них або спробуй трохи згодом.
refuse-unknown-game = Цієї гри в мене більше немає. Почни нову через /tictactoe.
refuse-no-game-here = У тебе немає гри в цьому каналі. Почни її через /tictactoe.
refuse-computer-only = Підказки та скасування ходу є лише у грі з комп’ютером.
refuse-nothing-to-undo = Твоїх ходів ще не було, тож скасовувати нічого.
refuse-already-asked = Твій запит уже надіслано. Реванш почнеться, коли суперник теж про нього попросить.
refuse-rematch-started = Наступна гра вже почалася. Пошукай її поле нижче або скористайся /tictactoe.
refuse-opponent-gone = Твій суперник більше недоступний. Почни нову гру через /tictactoe.
refuse-not-finished = Розібрати гру можна, коли вона закінчиться.
refuse-unreadable = Не вдалося це зрозуміти. Спробуй ще раз або почни нову гру через /tictactoe.
refuse-storage = Зараз я не маю доступу до записів, тому нічого не змінилося. Спробуй трохи згодом.
refuse-overloaded = У мене зараз забагато справ. Спробуй трохи згодом.
refuse-server-only = Це працює лише на сервері.
refuse-not-manager = Для цього потрібен дозвіл «Керувати сервером».
refuse-bad-emoji = Я не можу використати це емодзі, тому нічого не змінилося. Вкажи одне стандартне емодзі або одне з цього сервера, для кожного знака своє.
refuse-own-records-only = Поза сервером можна переглядати лише власні результати.
refuse-no-files = Тут мені не можна прикріплювати файли. Щоб отримати свої дані, скористайся /privacy в особистих повідомленнях зі мною.

hint-wins = Зіграй { $move }: це перемога.
hint-scores = Зіграй { $move }: поповниш рахунок і матимеш ще хід.
hint-blocks = Зіграй { $move }: це перекриє ряд суперника.
hint-two-threats = Зіграй { $move }: це одразу дві загрози.
hint-forces-win = Зіграй { $move }: далі можна гарантовано перемогти.
hint-holds-draw = Зіграй { $move }: це втримає нічию.
hint-resists = Спробуй { $move }. Від ідеальної гри вже не врятуватися, але так суперник матиме шанс помилитися.
hint-promising = Спробуй { $move }: цей хід здається найкращим, хоча довести не можу.

review-title = Розбір: { $game }
review-win-to-draw = Хід { $number }, { $player }: після { $move } перемога стала нічиєю. Хід { $better } зберіг би перемогу.
review-win-to-loss = Хід { $number }, { $player }: після { $move } перемога стала поразкою. Хід { $better } зберіг би перемогу.
review-draw-to-loss = Хід { $number }, { $player }: після { $move } нічия стала поразкою. Хід { $better } втримав би нічию.
review-estimated = Хід { $number }, { $player }: схоже, { $move } — переломний момент, а { $better } здається сильнішим ходом. Це лише приблизна оцінка.
review-earlier =
    { $count ->
        [one] До цього результат змінювався ще { $count } раз.
        [few] До цього результат змінювався ще { $count } рази.
        [many] До цього результат змінювався ще { $count } разів.
       *[other] До цього результат змінювався ще { $count } раза.
    }
review-flawless = Бездоганна гра: жоден хід не змінив результату.
review-no-slip-since = Починаючи з ходу { $number } результат не змінювався.
review-unproven = До ходу { $number } включно гра надто складна, щоб казати напевно.
review-no-moves = Не зроблено жодного ходу.
review-moves = Ходи: { $moves }
replay-alt = Анімований повтор гри «{ $game }». Ходи: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не змінилися: з партій однієї пари гравців за 24 години зараховується щонайбільше { $count }.
rating-provisional = Знаком ? позначено попередній рейтинг: із новими партіями він стане точнішим.

leaderboard-title = Таблиця лідерів: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } гра)
        [few] { $player } { $rating } ({ $games } гри)
        [many] { $player } { $rating } ({ $games } ігор)
       *[other] { $player } { $rating } ({ $games } гри)
    }
leaderboard-own = { $player }, твоє місце: { $place } з { $total }, рейтинг { $rating }.
leaderboard-unranked = { $player }, тебе поки немає в таблиці. Дограй дуель, щоб до неї потрапити.
leaderboard-empty = У цій грі ще ніхто не має рейтингу. Кинь комусь виклик через /tictactoe з параметром `opponent`.
page = Сторінка { $page } з { $pages }

stats-title = Статистика: { $player }
stats-people = Проти людей
stats-assisted = { $opponent }, з допомогою
stats-tally = перемог { $wins }, нічиїх { $draws }, поразок { $losses }
stats-streak = серія перемог { $streak }, найкраща { $best }
stats-head-to-head = Особисті зустрічі: { $viewer } і { $player }
stats-rating = Рейтинг у грі «{ $game }»: { $rating }
stats-chart-alt = Графік зміни рейтингу у грі «{ $game }», від { $first } до { $last }.
no-games = { $player } ще не має тут завершених ігор. Почни гру через /tictactoe.

history-title = Останні ігри: { $player }
history-won = Перемога у грі «{ $game }», суперник: { $opponent }
history-drawn = Нічия у грі «{ $game }», суперник: { $opponent }
history-lost = Поразка у грі «{ $game }», суперник: { $opponent }
history-assisted = з допомогою

settings-title = Налаштування цього сервера
settings-saved = Збережено. Нові ігри матимуть ці налаштування.
settings-checking = Перевіряю емодзі…
settings-language = Мова
settings-language-auto = Мова сервера
settings-difficulty = Рівень комп’ютера
settings-games-per-channel = Ігор у каналі одночасно
settings-turn-seconds = Секунд на хід
settings-emoji = Знаки
settings-default = типово
settings-how = Змінюй їх параметрами цієї команди. Щоб обмежити канали чи ролі, відкрий Налаштування сервера → Інтеграції.

privacy =
    { "**" }Що я про тебе зберігаю**
    Твій ID користувача Discord, ігри за твоєї участі й ті, куди тебе запрошували (сервер, канал, повідомлення, суперник, ходи, час і результат), твої загальні підсумки та рейтинги. Я не зберігаю імен і не читаю повідомлень.
    Дані сервера видаляються через 30 днів після того, як мене з нього приберуть.
privacy-attached = Твої дані у вкладенні, у форматі JSON.
privacy-confirm = Видалити твої ігри, статистику та рейтинги на всіх серверах? Поточні ігри буде скасовано. Загальні підсумки суперників збережуться. Повернути видалене неможливо.
privacy-erasing = Видаляю твої дані… Видалення триватиме, навіть якщо закрити це повідомлення.
privacy-erased = Твої дані видалено.
privacy-kept = Нічого не видалено.

help =
    { "**" }Як грати**
    `/tictactoe` починає гру з комп’ютером. Вкажи `opponent`, щоб кинути комусь виклик, або ввімкни `open`, щоб приєднатися міг будь-хто. Натисни на клітинку, щоб зробити хід, і на 🔄, щоб зіграти ще раз.
    `/hint`, `/undo` та `/resign` діють на твою гру в цьому каналі. Є також `/stats`, `/history`, `/leaderboard`, `/settings` і `/privacy`.
    На полі `(X)` — останній хід, а `[X]` — частина складеного ряду.

command-tictactoe = Зіграти в хрестики-нулики, SOS і схожі ігри
command-resign = Здатися у своїй грі в цьому каналі
command-hint = Отримати особисту підказку у грі з комп’ютером
command-undo = Скасувати свій останній хід у грі з комп’ютером
command-help = Як грати та правила всіх ігор
command-stats = Перемоги, нічиї, поразки, серії та рейтинг
command-history = Останні ігри, кожна з розбором
command-leaderboard = Гравці з найвищим рейтингом на цьому сервері
command-settings = Показати або змінити налаштування цього сервера
command-privacy = Переглянути, експортувати або видалити дані про себе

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
option-reset = Повернути типові налаштування

first-me = Я
first-opponent = Суперник
first-random = Кинути монетку

terminal-player = Гравець
terminal-ask-mark = Граєш за X чи за O?
terminal-you-first = Перший хід твій.
terminal-computer-first = Першим ходить комп’ютер.
terminal-ask-keypad = Твій хід (1-9 як на цифровій клавіатурі, 7 8 9 угорі; або b2):
terminal-ask-square = Твій хід (наприклад, { $move }):
terminal-commands = Також можна ввести { $hint }, { $undo } або { $resign }.
terminal-ask-again = Зіграємо ще? (так, ні або { $review })
terminal-word-hint = підказка
terminal-word-undo = скасувати
terminal-word-resign = здатися
terminal-word-review = розбір
terminal-yes = т
terminal-not-a-move = Такого ходу тут немає.
terminal-taken = Ця клітинка зайнята.
terminal-wrong-board = Ходи на клітинку, позначену *.
terminal-won = Перемога за тобою!
terminal-lost = Переміг комп’ютер.
