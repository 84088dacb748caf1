# Model-written translation of en.ftl.

computer = Комп’ютер ({ $level })
former-player = (колишній гравець)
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
about-misere = Три в ряд — поразка.
about-vanishing = Лишаються три твої останні знаки.
about-wild = Став X або O. Склади три однакові в ряд.
about-sos3 = Став S або O. За кожне S-O-S — очко і ще один хід.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Виграй три малі поля в ряд. Твоя клітинка вказує наступне поле.
about-connect4 = Кидай фішки. Склади чотири в ряд і переможи.

rules-classic = Склади три в ряд: по горизонталі, вертикалі чи діагоналі. Якщо ніхто не помилиться, буде нічия.
rules-4x4 = Склади чотири в ряд: по горизонталі, вертикалі чи діагоналі. Якщо ніхто не помилиться, буде нічия.
rules-5x5 = { rules-4x4 }
rules-misere = Хто складе три в ряд, той програв. Якщо починаєш ти, безпечний лише центр. Якщо ніхто не помилиться, буде нічия.
rules-vanishing = У тебе може бути лише три знаки: ставиш четвертий — найстаріший зникає. Три в ряд — перемога. Після 100 ходів або коли та сама позиція трапиться тричі, буде нічия. Хто ходить першим, завжди може перемогти, якщо почне із середини сторони.
rules-wild = Кожен із вас може ставити і X, і O. Перемагає той, хто завершить ряд із трьох однакових літер. Хто ходить першим, завжди може перемогти, якщо почне з центру.
rules-sos3 = Став S або O. За кожне нове S-O-S ти отримуєш очко й ходиш знову. Коли поле заповниться, перемагає той, у кого більше очок. Якщо ніхто не помилиться, буде нічия.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Дев’ять малих полів утворюють одне велике. Твоя клітинка відправляє суперника на мале поле, що стоїть на тому самому місці. Якщо воно вже вигране чи заповнене, можна ходити будь-де. Щоб перемогти, виграй три малі поля в ряд.
rules-connect4 = Обери один із семи стовпців, і твоя фішка впаде на найнижче вільне місце. Склади чотири в ряд: по горизонталі, вертикалі чи діагоналі. Хто ходить першим, завжди може перемогти, якщо почне із середини, але це непросто.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, твій хід ⏳ { $when }
your-move-untimed = { $mark } { $player }, твій хід
played = { $player } обирає { $moves }.
pick-letter = Обери літеру для клітинки { $square }.
pick-board = Обери мале поле
play-on-board = Ходи на малому полі { $board }, воно позначене `*`
play-on-lit-board = Ходи на малому полі { $board }, воно підсвічене.
column = стовпець { $number }
square = клітинку { $number }
board-then-square = мале поле { $board }, а потім { $square }
board-alt = Поле гри «{ $game }». { $marks }
board-alt-empty = Порожнє поле гри «{ $game }».
board-alt-latest = Останнім ходом обрано { $moves }.
fading = Наступним зникне знак, що займає { $square }
points = Очки: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } складає SOS і ходить знову!
series = Перемоги: { $host } { $hostWins }, { $guest } { $guestWins }. Нічиї: { $draws }.
games-won = Перемоги: { $score }
games-drawn = Нічиї: { $count }
offers-draw = { $player } пропонує нічию
asks-takeback = { $player } просить повернути хід
rated = На рейтинг
casual-chosen = Без рейтингу
casual-no-server = Без рейтингу, бо це не сервер
casual-private-thread = Без рейтингу, бо ця гілка приватна
casual-first-move = Без рейтингу, бо перший хід — велика перевага
casual-new-account = Без рейтингу: одному з акаунтів немає тижня
casual-erased = Без рейтингу: хтось щойно видалив свої дані
casual-excluded = Без рейтингу: комусь із вас він тут закритий
casual-capped = Без рейтингу: ваш ліміт на двох — { $count } на день
assisted = З допомогою
link = Перейти до поля
link-tournament = Перейти до турніру

won-line = { $winner } перемагає!
won-computer = Цього разу переміг комп’ютер.
won-misere = { $loser } складає три в ряд, тож перемагає { $winner }!
won-points = { $winner } перемагає за очками!
won-resigned = { $loser } здається, тож перемагає { $winner }.
won-time = { $loser } не встигає зробити хід, тож перемагає { $winner }.
won-forfeit = { $loser } так і не робить ходу, тож перемагає { $winner }.
drawn = Нічия.
drawn-best = Нічия! Краще зіграти неможливо.
drawn-endless = Нічия: гра пішла по колу.
drawn-agreed = Гравці погодилися на нічию.
missed = { $player } не встигає на початок гри.
called-off = Гру скасовано.
called-off-by = { $moderator } скасовує гру.
called-off-deleted = { $host } і { $guest } не дограють: їхнє поле весь час видаляли, тож гру скасовано.
toss-stands = { $player } не починає: діє минулий жереб
paused = Гра на паузі.
paused-lapses = Повертайся, коли захочеш. Гра закриється { $when }.
rematch-asked = 🔄 { $player } хоче реваншу.
series-game = Партія { $number } з { $games }
series-won = { $winner } виграє матч!
series-level = Матч завершився внічию.

invite = { $guest }, { $host } кидає тобі виклик!
invite-open = { $host } хоче зіграти. Приєднуйся!
invite-first-host = Починає { $host }
invite-first-guest = Починаєш ти
invite-first-random = Кинемо монетку
invite-clock =
    { $seconds ->
        [one] { $seconds } секунда на хід
        [few] { $seconds } секунди на хід
        [many] { $seconds } секунд на хід
       *[other] { $seconds } секунди на хід
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } хвилина на хід
        [few] { $minutes } хвилини на хід
        [many] { $minutes } хвилин на хід
       *[other] { $minutes } хвилини на хід
    }
invite-long-clock = { $time } на хід
invite-series = До { $games } ігор
invite-lapses = Скасую { $when }
invitations-anyone = Тебе може запросити будь-хто, кого ти не заблокуєш.
invitations-nobody = Ніхто не може запросити тебе, приєднатися до твоєї відкритої гри чи попросити реваншу. Змінити це можна через /invitations.
invitations-blocked = Заблоковані: { $players }
invite-declined = { $host } кличе грати, але { $guest } відмовляється.
invite-cancelled = { $host } скасовує запрошення.
invite-lapsed = { $host } кличе грати, але ніхто не відповів вчасно.

button-accept = Прийняти
button-decline = Відхилити
button-cancel = Скасувати
button-join = Приєднатися
button-hint = Підказка
button-undo = Повернути
button-resign = Здатися
button-offer-draw = Запропонувати нічию
button-accept-draw = Прийняти нічию
button-take-back = Повернути хід
button-allow-takeback = Дозволити повернути
button-block = Заблокувати
button-back = Назад
button-again = Ще раз
button-review = Розбір
button-retry = Виправити
button-replay = Повтор
button-next-mistake = Наступна помилка
button-solution = Розв’язок
button-practice = Тренування
button-today = Задача дня
button-play = Грати: { $game }
button-previous = Назад
button-next = Далі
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
button-all-editions = Усі
menu-other-game = Спробуй іншу гру
menu-rules = Прочитай правила гри
menu-leaderboard = Поглянь на лідерів іншої гри

done-resign = Ти здаєшся.
done-undo = Твій останній хід скасовано.
done-offer-draw = Ти пропонуєш нічию. Суперник може погодитися, доки не зробить хід.
done-ask-takeback = Ти просиш повернути хід. Суперник може дозволити, доки ніхто з вас не зробив нового.
done-allow-takeback = Ти дозволяєш суперникові повернути хід.
done-block = Тепер ця людина заблокована в тебе всюди. Я їй не скажу. Передумаєш — скористайся /invitations.
done-nothing = Нічого не змінилося.
resign-confirm = Здатися? Це зарахується як поразка.
resign-confirm-early = Вийти з гри? Хтось із вас іще не ходив, тож ніхто не виграє й не програє.
resign-which = У тебе тут кілька ігор. У якій хочеш здатися?
busy-for-managers = Щоб у каналі могло тривати більше ігор, скористайся `/settings ігор_на_канал`.

refuse-stale = У грі вже дещо змінилося. Поглянь на поле ще раз.
refuse-taken = Ця клітинка зайнята. Обери вільну.
refuse-game-over = Ця гра закінчилася. Почни нову через /tictactoe.
refuse-not-player = Це чужа гра. Почни свою через /tictactoe.
refuse-not-your-turn = Зараз не твій хід. Дочекайся ходу суперника.
refuse-not-invited = Це запрошення для когось іншого. Почни свою гру через /tictactoe.
refuse-not-challenger = Скасувати запрошення може лише той, хто його надіслав.
refuse-seat-taken = Тебе випередили. Почни свою гру через /tictactoe.
refuse-yourself = Із собою грати не можна. Запроси когось або зіграй із комп’ютером через /tictactoe.
refuse-other-bot = Інші боти грати не можуть. Запроси людину або не вказуй параметр `суперник`, щоб зіграти зі мною.
refuse-opponent-and-open = Обери щось одне: параметр `суперник` або `відкрита`.
refuse-no-duels-here = Тут поля більше ніхто не побачить. Зіграй із комп’ютером або поклич суперника туди, де його видно вам обом.
refuse-channel-busy = Тут грають { $host } і { $guest }. Зачекай, поки вони закінчать, або зіграй деінде. Якщо ніхто не зробить ходу, канал звільниться { $when }.
refuse-invitation-pending = Одне запрошення вже є. Дочекайся відповіді або спершу скасуй його.
refuse-invited-too-soon = Ця людина не прийняла твого минулого запрошення. Покликати знову можна { $when }.
refuse-too-many-invitations = Тут забагато запрошень без відповіді. Прийми одне з них або спробуй трохи згодом.
refuse-unknown-game = Цієї гри в мене більше немає. Почни нову через /tictactoe.
refuse-no-game-here = Тут у тебе немає гри. Почни її через /tictactoe.
refuse-computer-only = Підказки є лише у грі з комп’ютером.
refuse-nothing-to-undo = Твоїх ходів ще не було, тож скасовувати нічого.
refuse-duels-only = Це лише для ігор між двома людьми.
refuse-casual-only = У грі на рейтинг не можна повертати ходи. Щоб зіграти без рейтингу, скористайся /tictactoe й обери False у параметрі `рейтингова`.
refuse-no-offers-in-tournament = У турнірі не можна пропонувати нічию чи повертати ходи.
refuse-already-offered = Твоє прохання вже в суперника. Відповіді поки немає.
refuse-draw-too-early = Запропонувати нічию можна, коли кожен із вас зробить хід.
refuse-draw-too-soon = Минулого разу суперник відмовився від нічиєї. Запропонувати знову можна, коли зробиш відтоді три ходи.
refuse-takeback-too-soon = Минулого разу суперник не дозволив. Попросити знову можна { $when }.
refuse-unavailable = З цією людиною зараз зіграти не вийде. Поклич когось іншого або зіграй із комп’ютером через /tictactoe.
refuse-engine-waits = Ти зараз граєш із кимось у цю гру на рейтинг або в турнірі, тож я не можу з нею допомагати. Підказки, розбори та рівні «складний» і «експерт» повернуться, коли дограєш.
refuse-engine-waits-for-move = Ця позиція надто схожа на ту, що у твоїй довгій грі на рейтинг або в турнірі. Щоб усе було чесно, спробуй знову, коли та гра піде далі.
refuse-too-many-boards = Ти надто часто користуєшся /board. Спробуй знову { $when }.
refuse-too-many-blocks = У тебе заблоковано 1000 людей, більше не можна. Розблокуй когось або вимкни всі запрошення.
refuse-block-yourself = Себе заблокувати не можна.
refuse-already-asked = Твоє прохання вже в суперника. Реванш почнеться, коли він теж попросить.
refuse-rematch-started = Наступна гра вже почалася. Пошукай її поле нижче або скористайся /tictactoe.
refuse-opponent-gone = Твого суперника тут більше немає. Почни нову гру через /tictactoe.
refuse-not-finished = Розібрати гру можна, коли вона закінчиться.
refuse-unreadable = Я не розумію. Спробуй ввести команду ще раз.
refuse-storage = Зараз я не можу ні зберігати, ні відкривати ігри, тож нічого не змінилося. Спробуй трохи згодом.
refuse-unconfirmed = Зараз усе зберігається повільно, і я не знаю, чи вийшло. Щойно дізнаюся, це буде видно на полі.
refuse-too-many-games = У тебе забагато ігор і запрошень водночас. Дограй одну гру або спробуй знову { $when }.
refuse-too-many-challenges = Ти надто часто надсилаєш запрошення. Спробуй знову { $when }.
refuse-too-many-jobs = Ти просиш забагато всього одразу. Спробуй знову { $when }.
refuse-internal = У мене щось пішло не так. Спробуй трохи згодом.
refuse-overloaded = У мене зараз забагато справ. Спробуй трохи згодом.
refuse-server-only = Це працює лише на сервері.
refuse-not-manager = Для цього потрібен дозвіл «Керувати сервером».
refuse-not-moderator = Для цього потрібен дозвіл «Керувати сервером» або «Керувати подіями».
refuse-bad-emoji = Я не можу використати це емодзі, тож нічого не змінилося. Обери звичайне емодзі або емодзі цього сервера, для кожного знака своє.
refuse-own-records-only = Тут можна дивитися лише власні результати.
refuse-no-files = Тут мені не можна надсилати файли. Щоб отримати свої дані, напиши /privacy мені в особисті повідомлення.
refuse-moved = Ця гра триває нижче.
refuse-paused-too-long = Ця гра на паузі вже понад 30 днів. Почни нову через /tictactoe.
refuse-not-in-server = Цієї людини немає на сервері, тож запрошення вона не побачить. Спершу поклич її на сервер.
refuse-private-duel = Приватно можна грати лише з комп’ютером. Прибери параметр `приватна`, щоб зіграти з людиною.
refuse-cannot-host = Для довгих ігор, матчів і турнірів мені потрібні тут дозволи «Переглядати канал» і «Надсилати повідомлення». Попроси модератора або спробуй в іншому каналі.
refuse-cannot-host-privately = Довгі ігри та матчі не бувають приватними. Прибери параметр `приватна` або зіграй одну швидку гру.
refuse-cannot-host-as-guest = Тут я можу вести лише швидкі ігри, по одній. Якщо хочеш довгу гру чи матч, напиши мені в особисті повідомлення або знайди сервер, де я є.
refuse-not-in-thread = Мене немає в цій приватній гілці, тож я не можу вести тут довгі ігри, матчі й турніри. Згадай мене, щоб додати, і спробуй знову.
refuse-cannot-connect = У чаті голосового каналу мені потрібен дозвіл «Підключатися», щоб вести довгі ігри, матчі й турніри.
refuse-cannot-post-there = Нічого не змінилося: і тобі, і мені потрібні в тому каналі дозволи «Переглядати канал» і «Надсилати повідомлення».
refuse-no-puzzles = Для цієї гри в мене немає задач. Обери іншу.
refuse-unknown-puzzle = Цю задачу вже закрито. Відкрий нову через /puzzle.
refuse-already-shared = Цей результат уже опубліковано.
refuse-unknown-tournament = Цього турніру в мене більше немає.
refuse-tournament-busy = У цьому каналі вже є турнір. Заверши чи скасуй його або обери інший канал.
refuse-not-organiser = Це може лише організатор або той, хто керує сервером.
refuse-own-game = Ти береш участь у цій грі або саме граєш із цією людиною. Спершу дограй або попроси іншого модератора.
refuse-own-exclusion = Із собою так зробити не можна. Попроси іншого модератора.
refuse-own-tournament = Ти в списку учасників, а турнір уже почався, тож попроси іншого модератора.
refuse-own-late-entry = Ти модеруєш цей турнір, тому не можеш приєднатися після його початку.
refuse-no-player-chosen = Обери когось у параметрі `гравець`.
refuse-tournament-kicked = Модератор усунув тебе від цього турніру.
refuse-no-tournament-here = У цьому каналі немає турніру.
refuse-not-playing-here = Ця людина не грає в цьому каналі. Введи команду там, де її поле.
refuse-tournament-not-entered = Цей гравець не бере участі в турнірі.
refuse-tournament-no-start-time = Для параметра `повтор` задай і `час_старту`, наприклад `день:П’ятниця час_старту:20:00`, або `старт_через`.
refuse-tournament-no-zone = Для цього мені треба знати твій часовий пояс. Додай `часовий_пояс`, наприклад `часовий_пояс:Europe/Berlin`, або попроси того, хто керує сервером, задати його через `/settings часовий_пояс`.
refuse-tournament-day-without-time = Для параметра `день` потрібен і `час_старту`, наприклад `день:П’ятниця час_старту:20:00`.
refuse-tournament-two-starts = Задай щось одне: `час_старту`, наприклад `час_старту:20:00`, або `старт_через`.
refuse-bad-time = Не можу розібрати `час_старту`. Напиши його так: `20:00` або `8:30pm`.
refuse-bad-zone = Мені невідомий такий `часовий_пояс`. Напиши англійською велике місто поблизу й обери зі списку, наприклад `Europe/Berlin`.
refuse-ping-not-yours = Тобі не можна згадувати тут цю роль. Обери іншу або попроси адміністратора дозволити її згадувати чи дати тобі дозвіл на згадування `@everyone`. Щоб згадати всіх, цей дозвіл потрібен завжди.
refuse-ping-not-mine = Мені не можна згадувати тут цю роль. Обери іншу або попроси адміністратора дозволити її згадувати чи дати мені дозвіл на згадування `@everyone`. Щоб згадати всіх, цей дозвіл потрібен мені завжди.
refuse-not-shareable = Ділитися можна лише своїми іграми, і лише якщо вони не приватні.
refuse-tournament-over = Цей турнір уже завершився.
refuse-tournament-full = У цьому турнірі більше немає місць.
refuse-tournament-already-in = Ти вже береш участь.
refuse-tournament-not-in = Ти не береш участі в цьому турнірі.
refuse-tournament-too-few = Потрібно щонайменше двоє гравців. Зачекай, поки хтось приєднається.
refuse-tournament-started = Уже запізно: турнір почався.
refuse-tournament-stale = У турнірі вже дещо змінилося. Поглянь на нього ще раз.

hint-wins = Обери { $move } — і переможеш!
hint-scores = Обери { $move }. Заробиш очки й походиш іще раз.
hint-blocks = Обери { $move }. Так ти перекриєш ряд суперника.
hint-two-threats = Обери { $move }. Тоді матимеш одразу два способи перемогти.
hint-forces-win = Обери { $move }. Далі ти зможеш перемогти, хоч як ходитиме суперник.
hint-holds-draw = Обери { $move }. Так гра залишиться рівною.
hint-resists = Спробуй обрати { $move }. Справи кепські, але суперник іще може помилитися.
hint-promising = Спробуй обрати { $move }. Здається, це найкращий хід, але точно не знаю.

review-title = Розбір: { $game }
review-missed-win = Хід { $number }: { $player } обирає { $move }, а можна було обрати { $better } й одразу перемогти.
review-missed-block = Хід { $number }: { $player } обирає { $move } і не перекриває ряд. Треба було обрати { $better }.
review-quick-loss = Хід { $number }: { $player } обирає { $move }, а можна було обрати { $better } і протриматися довше.
review-win-to-draw = Хід { $number }: { $player } обирає { $move }, і замість перемоги виходить нічия. Для перемоги треба було обрати { $better }.
review-win-to-loss = Хід { $number }: { $player } обирає { $move } і тепер не виграє, а програє. Для перемоги треба було обрати { $better }.
review-draw-to-loss = Хід { $number }: { $player } обирає { $move }, а це веде до поразки. Для нічиєї треба було обрати { $better }.
review-estimated = Хід { $number }: { $player } обирає { $move }. Здається, тут усе й вирішилося, і краще було обрати { $better }, але точно не знаю.
review-earlier = Помилок до цього: { $count }
review-flawless = Чудова гра! Ніхто не помилився.
review-no-slip-since = Починаючи з ходу { $number } ніхто не помилився.
review-unproven = До ходу { $number } включно варіантів забагато, тож напевно сказати не можу.
review-no-moves = Ніхто не зробив жодного ходу.
review-step = Хід { $number }: { $player } обирає { $move }.
review-mistakes = Ще варто поглянути на ходи: { $numbers }
review-not-lost = Гра закінчується, хоча { $player } ще має шанс.
review-moves = Ходи: { $moves }
replay-title = Повтор: { $game }
replay-alt = Анімований повтор гри «{ $game }». Ходи: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Рейтинги не змінилися: з ігор із тим самим суперником рахуються лише { $count } на день.
rating-provisional = Знак ? означає, що рейтинг іще неточний. Зіграй хоча б із трьома різними людьми, і він уточниться.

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
leaderboard-own = { $player }, твоє місце — { $place } з { $total } (рейтинг { $rating })
leaderboard-own-points = { $player }, твоє місце — { $place } з { $total }. Твої очки: { $points }
leaderboard-unranked = { $player }, тебе поки немає в таблиці. Дограй гру на рейтинг, щоб до неї потрапити.
leaderboard-empty = У цій грі ще ніхто не має рейтингу. Скористайся /tictactoe з параметром `суперник` і випередь усіх.
leaderboard-no-games = За цей час ніхто не грав у цю гру на рейтинг.
leaderboard-streaks = Серії розв’язаних задач
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** день
        [few] { $player } **{ $count }** дні
        [many] { $player } **{ $count }** днів
       *[other] { $player } **{ $count }** дня
    }
leaderboard-streaks-empty = Зараз тут ніхто не має серії. Почни свою з /puzzle.
leaderboard-titles = Переможці турнірів
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** перемога
        [few] { $player } **{ $count }** перемоги
        [many] { $player } **{ $count }** перемог
       *[other] { $player } **{ $count }** перемоги
    }
leaderboard-titles-empty = Тут ще ніхто не вигравав турніру.
leaderboard-own-place = { $player }, твоє місце — { $place } з { $total }.
page = Сторінка { $page } з { $pages }
and-more = …і ще { $count }

stats-title = Статистика: { $player }
stats-people = Проти людей
stats-assisted = { $opponent }, з допомогою
stats-tally = перемог { $wins }, нічиїх { $draws }, поразок { $losses }
stats-streak = перемог поспіль: { $streak }, рекорд: { $best }
stats-head-to-head = Особисті зустрічі: { $viewer } і { $player }
stats-rating = рейтинг { $rating }
stats-tournaments = Виграно турнірів: { $count }
stats-puzzles = Серія задач: { $streak } (рекорд { $best })
stats-chart-alt = Графік зміни рейтингу у грі «{ $game }», від { $first } до { $last }.
no-games = { $player } ще не має тут завершених ігор. Почни гру через /tictactoe.

history-title = Зіграні ігри: { $player }
history-won = **Перемога** · { $game } · { $opponent }
history-drawn = **Нічия** · { $game } · { $opponent }
history-agreed = **Нічия** (за згодою) · { $game } · { $opponent }
history-lost = **Поразка** · { $game } · { $opponent }
history-assisted = з допомогою
history-how = Натисни на номер, щоб розібрати гру.

ping-turn = { $player }, твій хід у грі «{ $game }». Час спливе { $when }.
ping-last-call = { $player }, поквапся! Твій час у грі «{ $game }» спливе { $when }.
ping-waiting = { $player }, гра «{ $game }» чекає на твій хід.
ping-accepted = { $player }, твоя гра «{ $game }» почалася!
ping-ended = { $player }, твоя гра «{ $game }» закінчилася.
ping-pairing = { $host } і { $guest }, ваша гра в турнірі вже чекає.
ping-rematch = { $player }, { $opponent } хоче реваншу у грі «{ $game }».
ping-role = { $role }, { $host } хоче зіграти у гру «{ $game }»!
games-title = Твої ігри
games-none = Зараз ти ні в що не граєш. Почни гру через /tictactoe.
games-your-move = **Твій хід**
games-their-move = Хід суперника
games-invited = **Тебе запросили**
games-inviting = Запрошення надіслано
games-paused = На паузі

puzzle-title = Задача № { $number }: { $game }
puzzle-practice-title = Тренувальна задача: { $game }
puzzle-own-title = Твоя гра «{ $game }», хід { $number }
puzzle-own-task = Тут твій вибір упав на { $move }. Знайдеш кращий хід ({ $mark })?
puzzle-mistake = ❌ Ні, обрати { $move } — це помилка.
puzzle-punished = ❌ Не так: якщо обрати { $move }, суперник у відповідь обере { $moves }.
puzzle-better = Треба було обрати { $move }.
puzzle-own-done = Це була твоя остання помилка в цій грі.
puzzle-own-none = Не бачу у твоїх недавніх іграх помилок, які можна виправити. Ті, що виправити не вдалося, повернуться через день.
puzzle-task =
    Ти граєш за { $mark }. { $turns ->
        [one] Переможи за { $turns } хід.
        [few] Переможи за { $turns } ходи, хоч як ходитиме суперник.
        [many] Переможи за { $turns } ходів, хоч як ходитиме суперник.
       *[other] Переможи за { $turns } ходу, хоч як ходитиме суперник.
    }
puzzle-points = Ти { $own }, суперник { $other }
puzzle-go-on =
    ✅ Правильно! Суперник обирає { $moves }. Ти граєш за { $mark }. { $turns ->
        [one] Переможи за { $turns } хід.
        [few] Переможи за { $turns } ходи.
        [many] Переможи за { $turns } ходів.
       *[other] Переможи за { $turns } ходу.
    }
puzzle-go-again = ✅ Правильно! Ходи ще ({ $mark }).
puzzle-slower = Можна було швидше. Залишилося ходів: { $turns }
puzzle-miss = ❌ Ні, якщо обрати { $move }, не вийде.
puzzle-tried = Уже пробували { $moves }
puzzle-misses = Помилки: { $misses } з { $most }
puzzle-solved = 🎉 Розв’язано!
puzzle-solution = Спроби закінчилися. Ось розв’язок, хід { $number } з { $count }: треба обрати { $move }
puzzle-next = Наступна задача з’явиться { $when }
puzzle-solvers = Учора розв’язали: { $players }
puzzle-solved-so-far = ✅ Тут уже розв’язали: { $count }

tournament-title = Турнір: { $game }
tournament-format = З кожним суперником ти граєш двічі, і ніхто не вилітає.
tournament-rounds = Турів: { $rounds }
tournament-rated = На рейтинг
tournament-starts = Почнеться { $when }.
tournament-daily = Повторюється щодня.
tournament-weekly = Повторюється щотижня.
tournament-last-winner = Минулий переможець: { $players }
tournament-died-out = Більше не повториться, бо тричі поспіль ніхто не грав.
tournament-players = Гравців: { $count } (щонайбільше { $most })
tournament-round = Тур { $round } з { $rounds } · ще грає пар: { $playing }
tournament-bye = { $player } у цьому турі відпочиває
tournament-legend = (Дужки) вирішують, коли очок порівну · 🚪 вийшли · ⛔ вилучені
tournament-finished = Підсумкова таблиця
tournament-finished-early = Турнір закінчився раніше, бо нових суперників не залишилося.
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
tournament-joined-late = Ти в турнірі! Почнеш із наступного туру.
tournament-left = Ти більше не береш участі в турнірі.
tournament-left-late = Нових суперників у тебе не буде. Якщо ти зараз граєш, ці партії все одно зарахуються.
tournament-begun = Турнір почався.
tournament-changed = Турнір оновлено. Усі, хто записався, залишаються в ньому.
tournament-cancel-confirm = Скасувати турнір? Його ігри зупиняться, і ніхто не переможе.
tournament-cancel-which = Цей турнір повторюється. Скасувати лише цей чи всі? Розпочаті ігри зупиняться.
tournament-stop-confirm = Ти в списку учасників, тож скасувати цей турнір може лише інший модератор. Більше не повторювати його після цього разу?
tournament-stopped = Цей турнір триває, але більше не повториться.
tournament-reminder = Турнір із гри «{ $game }» почнеться { $when }.
tournament-bye-told = { $player } не має суперника в турі { $round } і отримує 2 очки просто так.
tournament-withdrawn = { $player }, твого ходу не було, тож я прибираю тебе з турніру. Натисни «Приєднатися», щоб повернутися в наступному турі.
tournament-withdrawn-late = { $player }, твого ходу не було, тож я прибираю тебе з турніру. Повернутися не вийде: турів більше немає.
tournament-next-round = Коли цей тур закінчиться, я згадаю гравців наступного. Таблиця: { $channel }
tournament-next-begun = Наступний тур почався. Поглянь, хто з ким грає: { $channel }
tournament-next-podium = Це останній тур. Коли всі дограють, я назву переможців у каналі { $channel }
tournament-next-none = Турів більше не буде. Таблиця: { $channel }

moderate-ended = Скасовую гру, у якій бере участь { $player }. Рейтинги не змінюються.
moderate-kicked = { $player } вибуває з цього турніру й не зможе повернутися.
moderate-confirm = { $player }: виключити цю людину тут, на сервері? Вона зникне з таблиці лідерів, не зможе брати участі в турнірах і гратиме лише без рейтингу. Усім, крім тебе, повернеться рейтинг, програний їй за останній тиждень, і ось цього скасувати вже не можна.
moderate-excluded = { $player } тепер у списку виключених. Гравців, яким повернувся рейтинг: { $count }.
moderate-allowed = { $player } більше не в списку виключених.
moderate-not-excluded = { $player } і так не в списку виключених.
exclusions-title = Виключені на цьому сервері
exclusions-none = На цьому сервері нікого не виключено.
exclusions-row = { $player } · модератор: { $moderator } · { $when }

settings-title = Налаштування цього сервера
settings-saved = Збережено. Нові ігри матимуть ці налаштування.
settings-checking = Перевіряю емодзі…
settings-language = Мова
settings-language-auto = Як на сервері
settings-difficulty = Рівень комп’ютера
settings-games-per-channel = Ігор у каналі одночасно
settings-turn-seconds = Секунд на хід
settings-emoji = Знаки
settings-board = Ігрові поля
settings-puzzle-channel = Задача дня
settings-puzzle-hour = Година задачі дня (UTC)
settings-puzzle-hour-local = Година задачі дня ({ $zone })
settings-timezone = Часовий пояс
settings-players-role = Яку роль кликати до відкритих ігор
settings-off = вимкнено
settings-default = типово
settings-how = Змінюй їх параметрами цієї команди. Щоб обмежити канали чи ролі, відкрий Налаштування сервера → Інтеграції.
ladder-confirm = Скинути всі рейтинги на цьому сервері? Минулі ігри та загальні підсумки залишаться. Скасувати це неможливо.
ladder-reset = Усі рейтинги скинуто.

privacy =
    { "**" }Що я про тебе зберігаю**
    Твій ID користувача Discord, ігри за твоєї участі й ті, куди тебе запрошували (сервер, канал, повідомлення, суперник, ходи, час і результат), твої загальні підсумки та рейтинги, спроби й серію в задачах, турніри за твоєї участі, а також кого ти блокуєш. Я не зберігаю імен і не читаю повідомлень.
    Власник бота може налаштувати надсилання результатів разом з ID гравців до іншої програми.
    Дані сервера видаляються через 30 днів після того, як мене з нього приберуть.
privacy-policy = Політика конфіденційності: { $link }
privacy-attached = Твої дані — у прикріпленому файлі JSON.
privacy-attached-part = Частина { $number } твоїх даних — у прикріпленому файлі JSON.
privacy-cut-short = Не вдалося надіслати всі частини. Щоб отримати їх усі, скористайся /privacy в особистих повідомленнях зі мною.
privacy-confirm = Видалити всюди твої ігри, статистику, рейтинги та серію задач? У розпочатих іграх на рейтинг ти здасися, а решту буде скасовано. Твої блокування теж зникнуть, а з людьми ти добу гратимеш без рейтингу. Загальні підсумки суперників збережуться. Скасувати це не можна.
privacy-erasing = Видаляю твої дані… Я продовжу, навіть якщо ти закриєш це повідомлення.
privacy-erased = Твої дані видалено.
privacy-erased-traces = Твої дані видалено. Останні сліди невдовзі зникнуть.

help =
    { "**" }Як грати**
    `/tictactoe` починає гру з комп’ютером або з людиною з параметра `суперник`. Натисни на кнопку, щоб зробити хід, і на 🔄, щоб зіграти ще раз.
    У `/puzzle` щодня нова задача. `/games` покаже твої ігри, а `/board` перенесе поле вниз.
    -# `(X)` — останній хід, а `[X]` — частина ряду. Спробуй також /hint, /undo, /draw, /resign, /invitations, /stats, /history і /privacy.
help-server = На цьому сервері є ще /leaderboard і /tournament.
help-games = Ігри: { $games }.

command-tictactoe = Зіграти в хрестики-нулики, «Чотири в ряд», SOS та інші ігри
command-resign = Здатися у своїй грі в цьому каналі
command-hint = Отримати особисту підказку у грі з комп’ютером
command-undo = Повернути свій останній хід або попросити про це суперника
command-draw = Запропонувати або прийняти нічию у своїй грі в цьому каналі
command-invitations = Обрати, хто може тебе запрошувати, і заблокувати гравців
command-challenge = Кинути виклик
command-help = Як грати та правила всіх ігор
command-stats = Перемоги, нічиї, поразки, серії та рейтинг
command-history = Переглянути минулі ігри й розібрати їх
command-leaderboard = Найвищі рейтинги, серії розв’язаних задач і переможці турнірів на цьому сервері
command-settings = Показати або змінити налаштування цього сервера
command-privacy = Переглянути, експортувати або видалити дані про себе
command-board = Показати свою гру знову, в кінці каналу
command-games = Показати ігри, які в тебе зараз тривають
command-puzzle = Розв’язати задачу дня або потренуватися
command-tournament = Почати турнір у цьому каналі або змінити його
command-moderate = Для модераторів: завершити гру, вилучити з турніру або виключити гравця

option-opponent = Кому кинути виклик; не вказуй, щоб зіграти з комп’ютером
option-open = Дозволити приєднатися будь-кому
option-game = У що грати
option-difficulty = Наскільки добре грає комп’ютер
option-mark = Твій знак
option-first = Хто починає
option-player = Чиї результати показати; не вказуй, щоб побачити свої
option-language = Мова ігрових полів та інших загальних повідомлень
option-games-per-channel = Скільки ігор може тривати в каналі одночасно
option-turn-seconds = Скільки секунд дається на хід
option-emoji-x = Емодзі для X
option-emoji-o = Емодзі для O
option-clear = Скинути одне налаштування
option-reset = Скинути всі налаштування
option-private = Грати з комп’ютером так, щоб видно було лише тобі
option-clock = Час на кожен хід
option-best-of = Зіграти матч: скільки в ньому може бути ігор
option-rated = Чи грати на рейтинг; так, якщо не відмовишся
option-accept = Хто може тебе запрошувати
option-block = Заборонити цій людині запрошувати тебе будь-де
option-unblock = Знову дозволити цій людині запрошувати тебе
option-practice = Задача, що не впливає на твою серію
option-mine = Виправити помилки зі своїх недавніх ігор
option-rounds = Скільки турів; не вказуй, і їх буде стільки, щоб визначити переможця
option-starts-in = За скільки хвилин почати автоматично
option-repeat = Повторювати в той самий час щодня або щотижня
option-time = О котрій почати, наприклад 20:00 або 8pm
option-day = У який день тижня почати
option-timezone = Часовий пояс; напиши англійською велике місто поблизу
option-name = Як його назвати, наприклад «П’ятничний кубок»
option-ping = Яку роль згадати за годину до початку
option-players-role = Яку роль згадувати, коли хтось відкриває гру для всіх охочих
option-show = За чим розподіляти місця
option-action = Що зробити
option-moderated = Про кого йдеться; для списку не потрібно
option-period = Місця за рейтингом або за очками за місяць чи тиждень
option-board = Показувати поля текстом чи зображеннями
option-puzzle-channel = Де публікувати задачу дня
option-puzzle-hour = О котрій годині публікувати задачу дня: за часовим поясом сервера, а без нього за UTC
option-reset-ladder = Скинути рейтинг усім на цьому сервері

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
day-monday = Понеділок
day-tuesday = Вівторок
day-wednesday = Середа
day-thursday = Четвер
day-friday = П’ятниця
day-saturday = Субота
day-sunday = Неділя
show-ratings = Рейтинги
show-streaks = Серії розв’язаних задач
show-titles = Перемоги в турнірах
action-end = Скасувати гру цієї людини в цьому каналі
action-kick = Вилучити з турніру в цьому каналі
action-exclude = Виключити з таблиці лідерів і турнірів
action-allow = Прибрати зі списку виключених
action-list = Показати список виключених
display-auto = Зображення в іграх SOS, «Ультимейт» і «Чотири в ряд»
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
name-time = час_старту
name-day = день
name-timezone = часовий_пояс
name-name = назва
name-ping = згадати
name-players-role = роль_гравців
name-show = показати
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
terminal-ask-keypad = Твій хід (1-9 як на цифровій клавіатурі, 7 8 9 угорі):
terminal-ask-square = Твій хід (наприклад, { $move }):
terminal-commands = Також можна ввести { $hint }, { $undo } або { $resign }.
terminal-ask-again = Зіграємо ще? (так, ні або { $review })
terminal-retry = Введи { $retry }, щоб знайти кращі ходи замість помилкових.
terminal-retry-again = Спробуй ще раз або введи { $solution }.
terminal-ask-letter = Твій хід (літера, { $letters }, потім клітинка, наприклад { $move }):
terminal-ask-column = Твій хід (стовпець, 1-{ $last }):
terminal-anytime = Будь-коли можна ввести { $help } або { $quit }.
terminal-floating = Фішка там не втримається: під нею порожньо.
terminal-column-full = Цей стовпець заповнений.
terminal-word-help = довідка
terminal-word-quit = вихід
terminal-word-hint = підказка
terminal-word-undo = скасувати
terminal-word-resign = здатися
terminal-word-review = розбір
terminal-word-retry = виправити
terminal-word-solution = рішення
terminal-word-no = ні
terminal-yes = т
terminal-not-a-move = Такого ходу тут немає.
terminal-taken = Ця клітинка зайнята.
terminal-wrong-board = Ходи на клітинку, позначену *.
terminal-won = Перемога за тобою!
terminal-lost = Переміг комп’ютер.
terminal-puzzle-title = Задача { $number }, { $date }: { $game }
terminal-puzzle-task =
    Ти граєш за { $mark }. { $turns ->
        [one] Переможи за { $turns } хід
        [few] Переможи за { $turns } ходи
        [many] Переможи за { $turns } ходів
       *[other] Переможи за { $turns } ходу
    }, хоч як ходитиме суперник. Після { $misses } помилок задача закінчиться.
terminal-puzzle-right =
    Правильно! Суперник відповідає: { $reply }. { $turns ->
        [one] Переможи за { $turns } хід.
        [few] Переможи за { $turns } ходи.
        [many] Переможи за { $turns } ходів.
       *[other] Переможи за { $turns } ходу.
    }
terminal-puzzle-miss = Ні, так не вийде. Помилки: { $misses } з { $most }.
terminal-puzzle-busy = Мені забракло часу перевірити цей хід. Помилкою він не вважається, тож спробуй ще раз.
terminal-puzzle-solved = Розв’язано! Помилок: { $misses }.
terminal-puzzle-failed = Ось розв’язок разом із ходами суперника: { $moves }
