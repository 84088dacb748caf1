# Model-written translation of en.ftl.

computer = 电脑（{ $level }）
former-player = 曾经的玩家
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家

game-classic = 经典
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = 反井字棋
game-vanishing = 消失井字棋
game-wild = 百搭井字棋
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = 终极井字棋

about-classic = 三子连线获胜。
about-4x4 = 四子连线获胜。
about-5x5 = 四子连线获胜。
about-misere = 谁连成三子谁输。
about-vanishing = 每人三枚棋子：下第四枚时，自己最早的那枚会消失。三子连线获胜。
about-wild = 写 X 或 O 都行。谁把三个相同字母连成一线谁赢。
about-sos3 = 写 S 或 O。每拼出一个 S-O-S 得一分，还能再走一步。
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = 赢下连成一线的三个小棋盘。你下在哪一格，对手就得去对应的小棋盘。

rules-classic = 横、竖或斜着连成三子。双方都走最优则为平局。
rules-4x4 = 横、竖或斜着连成四子。双方都走最优则为平局。
rules-5x5 = { rules-4x4 }
rules-misere = 谁连成三子谁输。如果先手第一步下在中心，双方都走最优则为平局。
rules-vanishing = 每人最多保留三枚棋子：下第四枚时，自己最早的那枚会消失。三子连线获胜。同一局面出现三次或走满 100 步即为平局。先手第一步下在边格就有必胜走法。
rules-wild = 双方都可以写 X 或 O。谁把三个相同字母连成一线谁赢。先手第一步下在中心就有必胜走法。
rules-sos3 = 写 S 或 O。每拼出一个新的 S-O-S 得一分，还能再走一步。棋盘填满时分高者胜。双方都走最优则为平局。
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = 九个小棋盘组成一个大棋盘。你下在哪一格，对手就必须去对应的小棋盘下；如果那个棋盘已分胜负或已下满，对手可以任选。赢下的三个小棋盘连成一线即获胜。双方都走最优时谁会赢，还没人知道。

versus = { $host }  vs  { $guest }
your-move = { $player }，轮到你了（{ $mark }）。将于{ $when }超时。
played = { $player } 下了 { $moves }。
pick-letter = 选择要写在 { $square } 的字母。
pick-board = 选一个小棋盘。
play-on-board = 请下在标有 `*` 的 { $board } 号小棋盘。
fading = 下一枚消失的是 { $square } 上的棋子。
points = 得分：{ $host } { $hostPoints }，{ $guest } { $guestPoints }
extra-turn = { $player } 拼出了 SOS，再走一步！
series = 比分：{ $host } { $hostWins }，{ $guest } { $guestWins }，平局 { $draws }
assisted = 使用过提示或悔棋。

won-line = { $winner } 连成一线，赢了！
won-misere = { $loser } 连成了三子，{ $winner } 获胜！
won-points = { $winner } 以得分取胜！
won-resigned = { $loser } 认输，{ $winner } 获胜。
won-time = { $loser } 超时，{ $winner } 获胜。
drawn = 平局。
drawn-endless = 平局：局面反复出现，或已走满 100 步。
called-off = 对局已取消，不计胜负。
rematch-asked = 🔄 { $player } 想再来一局。
rematch-started = 🔄 新的一局开始了。

invite = { $guest }，{ $host } 向你发起了挑战！
invite-open = { $host } 正在找对手，谁都可以加入！
invite-marks = { $host } 执 { $hostMark }，对手执 { $guestMark }。
invite-first-host = { $host } 先手。
invite-first-guest = 应战的人先手。
invite-first-random = 抛硬币决定谁先手。
invite-clock = 每步限时 { $seconds } 秒。
invite-lapses = 邀请将于{ $when }过期。
invite-declined = { $guest } 拒绝了 { $host } 的邀请。
invite-cancelled = { $host } 的邀请已取消。
invite-lapsed = { $host } 的邀请已过期。

button-accept = 接受
button-decline = 拒绝
button-cancel = 取消
button-join = 加入
button-hint = 提示
button-undo = 悔棋
button-resign = 认输
button-back = 返回
button-again = 再来一局
button-review = 复盘
button-previous = 上一页
button-next = 下一页
button-erase = 删除我的数据
button-confirm = 确认

done-resign = 你认输了。
done-undo = 已撤回你的上一步。

refuse-stale = 这局棋已经有新进展了，再看看棋盘吧。
refuse-not-player = 这是别人的对局。用 /tictactoe 自己开一局吧。
refuse-not-your-turn = 还没轮到你，等对手走完吧。
refuse-not-invited = 这个邀请是给别人的。用 /tictactoe 自己开一局吧。
refuse-not-challenger = 只有发出邀请的人才能取消。
refuse-seat-taken = 位置被别人抢先了。用 /tictactoe 自己开一局吧。
refuse-yourself = 不能和自己下。邀请别人，或者用 /tictactoe 和电脑下吧。
refuse-other-bot = 其他机器人不能参加。邀请一位真人，或者不填 `opponent` 来和我下。
refuse-opponent-and-open = 指定 `opponent` 和开启 `open` 只能二选一。
refuse-no-duels-here = 别人看不到这里的棋盘。和电脑下，或者到你们都在的频道里邀请对方吧。
refuse-channel-busy = { $host } 和 { $guest } 正在本频道对局。下完后就会空出来；如果没人落子，将于{ $when }空出。你可以先去别的频道或子区玩。
refuse-invitation-pending = 已经有一个邀请在等待回应了。请先等回应或取消它。
refuse-invited-too-soon = 对方没有接受你上次的邀请。你可以在{ $when }再次邀请。
refuse-too-many-invitations = 本频道等待回应的邀请太多了。加入其中一个，或者稍后再试。
refuse-unknown-game = 我这里已经没有那局棋了。用 /tictactoe 新开一局吧。
refuse-no-game-here = 你在本频道没有对局。用 /tictactoe 开一局吧。
refuse-computer-only = 提示和悔棋只能在和电脑对局时使用。
refuse-nothing-to-undo = 你还没落子，没有棋可悔。
refuse-already-asked = 你已经申请过了。对手也申请后就会开始新的一局。
refuse-rematch-started = 下一局已经开始了。往下找找棋盘，或者使用 /tictactoe。
refuse-opponent-gone = 你的对手已经不在了。用 /tictactoe 新开一局吧。
refuse-not-finished = 对局结束后才能复盘。
refuse-unreadable = 我没看懂。再试一次，或者用 /tictactoe 新开一局。
refuse-storage = 我暂时访问不了记录，所以没有做任何更改。请稍后再试。
refuse-overloaded = 我现在有点忙不过来，请稍后再试。
refuse-server-only = 这个功能只能在服务器里使用。
refuse-not-manager = 这需要“管理服务器”权限。
refuse-bad-emoji = 我用不了这个表情，所以没有做任何更改。请为每种棋子各选一个标准表情或本服务器的表情，两者不能相同。
refuse-own-records-only = 在服务器之外只能查看自己的战绩。
refuse-no-files = 我没有在这里发送文件的权限。私信我并使用 /privacy 即可获取你的数据。

hint-wins = 下 { $move }：直接获胜。
hint-scores = 下 { $move }：能得分，还能再走一步。
hint-blocks = 下 { $move }：堵住对手的连线。
hint-two-threats = 下 { $move }：同时形成两处威胁。
hint-forces-win = 下 { $move }：之后你有必胜走法。
hint-holds-draw = 下 { $move }：能守住平局。
hint-resists = 试试 { $move }。对手不失误的话你会输，但这步给对手留了犯错的机会。
hint-promising = 试试 { $move }：看起来最有希望，不过我没法证明。

review-title = 复盘：{ $game }
review-win-to-draw = 第 { $number } 步，{ $player }：{ $move } 把胜局走成了平局。下 { $better } 本可以保住胜局。
review-win-to-loss = 第 { $number } 步，{ $player }：{ $move } 把胜局走成了败局。下 { $better } 本可以保住胜局。
review-draw-to-loss = 第 { $number } 步，{ $player }：{ $move } 把平局走成了败局。下 { $better } 本可以守住平局。
review-estimated = 第 { $number } 步，{ $player }：{ $move } 很可能是转折点，{ $better } 看起来更好。这只是估计。
review-earlier = 在此之前，结果还变过 { $count } 次。
review-flawless = 完美对局：没有哪一步改变了结果。
review-no-slip-since = 从第 { $number } 步起，没有哪一步改变了结果。
review-unproven = 到第 { $number } 步为止的变化太复杂，我算不准。
review-no-moves = 一步都没有下。
review-moves = 棋谱：{ $moves }
replay-alt = 一局“{ $game }”的动画回放。棋谱：{ $moves }

rating-change = { $player }：{ $before } → { $after }（{ $change }）
rating-capped = 等级分不变：同两位玩家的对局 24 小时内最多计分 { $count } 次。
rating-provisional = ? 表示暂定等级分，多下几局就会稳定。

leaderboard-title = 排行榜：{ $game }
leaderboard-row = { $player } { $rating }（{ $games } 局）
leaderboard-own = { $player }，你在 { $total } 人中排第 { $place }，等级分 { $rating }。
leaderboard-unranked = { $player }，你还没有排名。和别人下完一局就能上榜。
leaderboard-empty = 这个游戏还没人有等级分。用 /tictactoe 的 `opponent` 选项挑战别人吧。
page = 第 { $page } 页，共 { $pages } 页

stats-title = { $player } 的战绩
stats-people = 对战真人
stats-assisted = { $opponent }，有辅助
stats-tally = { $wins } 胜 { $draws } 平 { $losses } 负
stats-streak = 当前连胜 { $streak }，最高 { $best }
stats-head-to-head = { $viewer } 对 { $player }
stats-rating = “{ $game }”等级分：{ $rating }
stats-chart-alt = “{ $game }”等级分走势图，从 { $first } 到 { $last }。
no-games = { $player } 在这里还没有下完的对局。用 /tictactoe 开一局吧。

history-title = { $player } 的最近对局
history-won = 在“{ $game }”中战胜 { $opponent }
history-drawn = 在“{ $game }”中战平 { $opponent }
history-lost = 在“{ $game }”中输给 { $opponent }
history-assisted = 有辅助

settings-title = 本服务器的设置
settings-saved = 已保存。新对局将使用这些设置。
settings-checking = 正在检查表情…
settings-language = 语言
settings-language-auto = 跟随服务器
settings-difficulty = 电脑难度
settings-games-per-channel = 每个频道的同时对局数
settings-turn-seconds = 每步秒数
settings-emoji = 棋子
settings-default = 默认
settings-how = 用本命令的选项即可修改。要限制频道或身份组，请前往“服务器设置 → 整合”。

privacy =
    { "**" }我会保存你的哪些信息**
    你的 Discord 用户 ID、你参加过或受邀的对局（服务器、频道、消息、对手、走法、时间和结果），以及你的总战绩和等级分。我不保存名字，也不读取消息。
    我被移出某个服务器 30 天后，该服务器的数据会被删除。
privacy-attached = 你的数据见附件，格式为 JSON。
privacy-confirm = 要删除你在所有服务器的对局、战绩和等级分吗？进行中的对局会被取消。对手的总战绩会保留。此操作无法撤销。
privacy-erasing = 正在删除你的数据……即使关闭这条消息，删除也会继续。
privacy-erased = 你的数据已删除。
privacy-kept = 没有删除任何内容。

help =
    { "**" }怎么玩**
    用 `/tictactoe` 和电脑开一局。指定 `opponent` 可以挑战别人，开启 `open` 则谁都能加入。点格子落子，点 🔄 再来一局。
    `/hint`、`/undo` 和 `/resign` 作用于你在本频道的对局。另外还有 `/stats`、`/history`、`/leaderboard`、`/settings` 和 `/privacy`。
    棋盘上，`(X)` 是最新一步，`[X]` 是连线的一部分。

command-tictactoe = 玩井字棋、SOS 和各种变体
command-resign = 在本频道的对局中认输
command-hint = 和电脑对局时获取仅自己可见的提示
command-undo = 和电脑对局时撤回上一步
command-help = 玩法说明和所有游戏的规则
command-stats = 胜、平、负、连胜和等级分
command-history = 最近的对局及每局的复盘
command-leaderboard = 本服务器等级分最高的玩家
command-settings = 查看或修改本服务器的设置
command-privacy = 查看、导出或删除已保存的个人数据

option-opponent = 要挑战谁；不填则和电脑下
option-open = 允许任何人加入
option-game = 玩哪个游戏
option-difficulty = 电脑的水平
option-mark = 你的棋子
option-first = 谁先手
option-player = 查看谁的战绩；不填则看自己的
option-language = 棋盘和其他公开消息的语言
option-games-per-channel = 一个频道最多同时进行几局
option-turn-seconds = 每步最多可用几秒
option-emoji-x = 代表 X 的表情
option-emoji-o = 代表 O 的表情
option-reset = 恢复默认设置

first-me = 我
first-opponent = 对手
first-random = 抛硬币

terminal-player = 玩家
terminal-ask-mark = 你想用 X 还是 O？
terminal-you-first = 你先手。
terminal-computer-first = 电脑先手。
terminal-ask-keypad = 轮到你了（按小键盘布局输入 1-9，7 8 9 在最上排；或输入 b2）：
terminal-ask-square = 轮到你了（例如 { $move }）：
terminal-commands = 也可以输入“{ $hint }”“{ $undo }”或“{ $resign }”。
terminal-ask-again = 再来一局？（是、否或{ $review }）
terminal-word-hint = 提示
terminal-word-undo = 悔棋
terminal-word-resign = 认输
terminal-word-review = 复盘
terminal-yes = 是
terminal-not-a-move = 这里不能这么下。
terminal-taken = 这一格已经有棋子了。
terminal-wrong-board = 请下在标有 * 的格子里。
terminal-won = 你赢了！
terminal-lost = 电脑赢了。
