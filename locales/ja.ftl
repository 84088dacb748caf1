# Model-written translation of en.ftl.

computer = コンピューター（{ $level }）
former-player = 元プレイヤー
level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
level-expert = 達人

game-classic = クラシック
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = ミゼール
game-vanishing = 消える三目並べ
game-wild = ワイルド
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = アルティメット

about-classic = 3つ並べたら勝ち。
about-4x4 = 4つ並べたら勝ち。
about-5x5 = 4つ並べたら勝ち。
about-misere = 3つ並べたほうが負け。
about-vanishing = マークは1人3つまで。4つ目を置くと自分の一番古いマークが消えます。3つ並べたら勝ち。
about-wild = XかOを書きます。同じ文字の3つ並びを完成させたほうが勝ち。
about-sos3 = SかOを書きます。S-O-Sを作るたびに1点入り、もう一度打てます。
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = 小盤を3つ並べて取れば勝ち。打ったマスの位置で、相手が次に打つ小盤が決まります。

rules-classic = 縦・横・斜めのどれかに3つ並べよう。お互い最善なら引き分けです。
rules-4x4 = 縦・横・斜めのどれかに4つ並べよう。お互い最善なら引き分けです。
rules-5x5 = { rules-4x4 }
rules-misere = 3つ並べたほうが負け。先手が初手を中央に打てば、お互い最善で引き分けです。
rules-vanishing = マークは1人3つまでで、4つ目を置くと自分の一番古いマークが消えます。3つ並べたら勝ち。同じ局面が3回現れるか、100手に達すると引き分けです。先手は初手を辺のマスに打てば必勝です。
rules-wild = どちらのプレイヤーもXかOを書けます。同じ文字の3つ並びを完成させたほうが勝ち。先手は初手を中央に打てば必勝です。
rules-sos3 = SかOを書きます。新しくS-O-Sを作るたびに1点入り、もう一度打てます。盤が埋まったとき得点の多いほうが勝ち。お互い最善なら引き分けです。
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = 9つの小盤で1つの大盤になります。打ったマスの位置で、相手が次に打つ小盤が決まります。その小盤が決着済みか埋まっていれば、相手が自由に選べます。取った小盤が3つ並べば勝ち。お互い最善のときの結果は誰にもわかりません。

versus = { $host }  vs  { $guest }
your-move = { $player }の番です（{ $mark }）。{ $when }に時間切れになります。
played = { $player }が { $moves } に打ちました。
pick-letter = { $square } に書く文字を選んでください。
pick-board = 小盤を選んでください。
play-on-board = `*` 印の小盤 { $board } に打ってください。
fading = 次に消えるのは { $square } のマークです。
points = 得点：{ $host } { $hostPoints }、{ $guest } { $guestPoints }
extra-turn = { $player }がSOSを完成！もう一度打てます！
series = 対戦成績：{ $host } { $hostWins }勝、{ $guest } { $guestWins }勝、{ $draws }分け
assisted = ヒントまたは待ったを使用。

won-line = 一列そろえて{ $winner }の勝ち！
won-misere = { $loser }が3つ並べてしまったので、{ $winner }の勝ち！
won-points = 得点で{ $winner }の勝ち！
won-resigned = { $loser }が投了したので、{ $winner }の勝ちです。
won-time = { $loser }が時間切れのため、{ $winner }の勝ちです。
drawn = 引き分けです。
drawn-endless = 同じ局面の繰り返し、または100手到達で引き分けです。
called-off = 対戦は中止になりました。勝敗はつきません。
rematch-asked = 🔄 { $player }が再戦を希望しています。
rematch-started = 🔄 再戦が始まりました。

invite = { $guest }、{ $host }から挑戦状です！
invite-open = { $host }が対戦相手を募集中。誰でも参加できます！
invite-marks = { $host }は { $hostMark }、相手は { $guestMark } です。
invite-first-host = { $host }が先手です。
invite-first-guest = 挑戦を受けた人が先手です。
invite-first-random = 先手はコイントスで決めます。
invite-clock = 持ち時間は1手{ $seconds }秒です。
invite-lapses = この招待は{ $when }に期限切れになります。
invite-declined = { $guest }が{ $host }の招待を断りました。
invite-cancelled = { $host }の招待はキャンセルされました。
invite-lapsed = { $host }の招待は期限切れになりました。

button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-join = 参加
button-hint = ヒント
button-undo = 待った
button-resign = 投了
button-back = 戻る
button-again = もう一度
button-review = 振り返り
button-previous = 前へ
button-next = 次へ
button-erase = 自分のデータを削除
button-confirm = 確定

done-resign = 投了しました。
done-undo = 直前の手を取り消しました。

refuse-stale = その対戦は先に進んでいます。盤面をもう一度見てください。
refuse-not-player = これはほかの人の対戦です。/tictactoe で自分の対戦を始めよう。
refuse-not-your-turn = まだあなたの番ではありません。相手の手を待ってください。
refuse-not-invited = これはほかの人への招待です。/tictactoe で自分の対戦を始めよう。
refuse-not-challenger = この招待をキャンセルできるのは送った本人だけです。
refuse-seat-taken = ほかの人が先に参加しました。/tictactoe で自分の対戦を始めよう。
refuse-yourself = 自分とは対戦できません。ほかの人を招待するか、/tictactoe でコンピューターと対戦しよう。
refuse-other-bot = ほかのボットとは対戦できません。人を招待するか、`opponent` を省いて私と対戦しよう。
refuse-opponent-and-open = `opponent` と `open` は、どちらか一方だけ指定してください。
refuse-no-duels-here = ここではほかの人に盤面が見えません。コンピューターと対戦するか、共通のチャンネルで招待してください。
refuse-channel-busy = このチャンネルでは{ $host }と{ $guest }が対戦中です。対戦が終わるか、誰も打たなければ{ $when }に空きます。それまでは別のチャンネルやスレッドで遊べます。
refuse-invitation-pending = 返事待ちの招待がすでにあります。先に返事をもらうか、キャンセルしてください。
refuse-invited-too-soon = その人への前回の招待は承諾されませんでした。{ $when }にまた招待できます。
refuse-too-many-invitations = このチャンネルには返事待ちの招待が多すぎます。どれかに参加するか、少し待ってから試してください。
refuse-unknown-game = その対戦はもう残っていません。/tictactoe で新しく始めよう。
refuse-no-game-here = このチャンネルにあなたの対戦はありません。/tictactoe で始めよう。
refuse-computer-only = ヒントと待ったはコンピューター戦でのみ使えます。
refuse-nothing-to-undo = まだ打っていないので、取り消せる手がありません。
refuse-already-asked = すでに申し込み済みです。相手も希望すれば再戦が始まります。
refuse-rematch-started = 次の対戦はもう始まっています。下にある盤面を探すか、/tictactoe を使ってください。
refuse-opponent-gone = その相手とはもう対戦できません。/tictactoe で新しく始めよう。
refuse-not-finished = 振り返りは対戦が終わってからできます。
refuse-unreadable = うまく読み取れませんでした。もう一度試すか、/tictactoe で新しく始めてください。
refuse-storage = 今は記録にアクセスできないため、何も変更していません。少し待ってから試してください。
refuse-overloaded = 今とても混み合っています。少し待ってから試してください。
refuse-server-only = これはサーバー内でのみ使えます。
refuse-not-manager = これには「サーバー管理」の権限が必要です。
refuse-bad-emoji = その絵文字は使えないため、何も変更していません。標準の絵文字かこのサーバーの絵文字を1つずつ、マークごとに別のものを指定してください。
refuse-own-records-only = サーバーの外では自分の記録しか見られません。
refuse-no-files = ここではファイルを添付できません。データを受け取るには、私とのDMで /privacy を使ってください。

hint-wins = { $move } に打とう。それで勝ちです。
hint-scores = { $move } に打とう。得点して、もう一度打てます。
hint-blocks = { $move } に打とう。相手の列を止められます。
hint-two-threats = { $move } に打とう。ダブルリーチになります。
hint-forces-win = { $move } に打とう。そこから必勝の手順があります。
hint-holds-draw = { $move } に打とう。引き分けを保てます。
hint-resists = { $move } を試してみよう。最善を尽くされると負けですが、相手のミスを誘えるかも。
hint-promising = { $move } を試してみよう。断言はできませんが、一番有望そうです。

review-title = 振り返り：{ $game }
review-win-to-draw = { $number }手目、{ $player }：{ $move } で勝ちが引き分けに。{ $better } なら勝ちを保てました。
review-win-to-loss = { $number }手目、{ $player }：{ $move } で勝ちが負けに。{ $better } なら勝ちを保てました。
review-draw-to-loss = { $number }手目、{ $player }：{ $move } で引き分けが負けに。{ $better } なら引き分けを保てました。
review-estimated = { $number }手目、{ $player }：おそらく { $move } が分かれ目で、{ $better } のほうが良さそうです。あくまで推定です。
review-earlier = これより前にも、結果があと{ $count }回変わりました。
review-flawless = ノーミス！結果を変えた手はありません。
review-no-slip-since = { $number }手目以降、結果を変えた手はありません。
review-unproven = { $number }手目までは複雑すぎて読み切れません。
review-no-moves = 1手も打たれていません。
review-moves = 棋譜：{ $moves }
replay-alt = 「{ $game }」の対戦のリプレイアニメーション。棋譜：{ $moves }

rating-change = { $player }：{ $before } → { $after }（{ $change }）
rating-capped = レートは変わりません。同じ2人の対戦が反映されるのは24時間に{ $count }回までです。
rating-provisional = ? は暫定レートです。対戦を重ねると安定します。

leaderboard-title = ランキング：{ $game }
leaderboard-row = { $player } { $rating }（{ $games }戦）
leaderboard-own = { $player }の順位：{ $total }人中{ $place }位、レート { $rating }。
leaderboard-unranked = { $player }の順位はまだありません。対人戦を1回終えるとランクインします。
leaderboard-empty = このゲームにはまだレートのある人がいません。/tictactoe の `opponent` オプションで誰かに挑戦しよう。
page = { $page } / { $pages } ページ

stats-title = { $player }の戦績
stats-people = 対人戦
stats-assisted = { $opponent }、アシストあり
stats-tally = { $wins }勝 { $draws }分け { $losses }敗
stats-streak = { $streak }連勝中、最高{ $best }連勝
stats-head-to-head = { $viewer } 対 { $player }
stats-rating = 「{ $game }」のレート：{ $rating }
stats-chart-alt = 「{ $game }」のレート推移のグラフ。{ $first }から{ $last }まで。
no-games = { $player }がここで終えた対戦はまだありません。/tictactoe で始めよう。

history-title = { $player }の最近の対戦
history-won = 「{ $game }」で{ $opponent }に勝ち
history-drawn = 「{ $game }」で{ $opponent }と引き分け
history-lost = 「{ $game }」で{ $opponent }に負け
history-assisted = アシストあり

settings-title = このサーバーの設定
settings-saved = 保存しました。新しい対戦からこの設定になります。
settings-checking = 絵文字を確認中…
settings-language = 言語
settings-language-auto = サーバーの言語
settings-difficulty = コンピューターの強さ
settings-games-per-channel = チャンネル内の同時対戦数
settings-turn-seconds = 1手の秒数
settings-emoji = マーク
settings-default = デフォルト
settings-how = このコマンドのオプションで変更できます。チャンネルやロールの制限は「サーバー設定 → 連携サービス」からどうぞ。

privacy =
    { "**" }あなたについて保存している情報**
    DiscordのユーザーIDと、参加した、または招待された対戦（サーバー、チャンネル、メッセージ、相手、手順、日時、結果）、通算成績、レートです。名前は保存せず、メッセージも読みません。
    サーバーのデータは、私がそのサーバーから外された30日後に削除されます。
privacy-attached = あなたのデータをJSON形式で添付しました。
privacy-confirm = すべてのサーバーでのあなたの対戦、戦績、レートを削除しますか？進行中の対戦は中止になります。相手の通算成績は残ります。この操作は元に戻せません。
privacy-erasing = あなたのデータを削除しています… このメッセージを閉じても削除は続きます。
privacy-erased = あなたのデータを削除しました。
privacy-kept = 何も削除していません。

help =
    { "**" }遊び方**
    `/tictactoe` でコンピューターとの対戦が始まります。`opponent` を指定すればその人に挑戦でき、`open` をオンにすれば誰でも参加できます。マスを押して打ち、🔄 でもう一度遊べます。
    `/hint`、`/undo`、`/resign` はこのチャンネルでの自分の対戦に使えます。`/stats`、`/history`、`/leaderboard`、`/settings`、`/privacy` もどうぞ。
    盤面の `(X)` は直前の手、`[X]` はそろった列の一部です。

command-tictactoe = 三目並べやSOS、その仲間のゲームで遊ぶ
command-resign = このチャンネルでの対戦を投了する
command-hint = コンピューター戦で自分だけに見えるヒントをもらう
command-undo = コンピューター戦で直前の手を取り消す
command-help = 遊び方と各ゲームのルール
command-stats = 勝ち、引き分け、負け、連勝、レート
command-history = 最近の対戦とその振り返り
command-leaderboard = このサーバーのレート上位プレイヤー
command-settings = このサーバーの設定を表示・変更する
command-privacy = 保存されている自分の情報を確認・エクスポート・削除する

option-opponent = 挑戦する相手（省略するとコンピューター戦）
option-open = 誰でも参加できるようにする
option-game = ゲームの種類
option-difficulty = コンピューターの強さ
option-mark = 自分のマーク
option-first = どちらが先手か
option-player = 誰の記録を見るか（省略すると自分）
option-language = 盤面など、全員に見えるメッセージの言語
option-games-per-channel = 1つのチャンネルで同時にできる対戦の数
option-turn-seconds = 1手に使える秒数
option-emoji-x = Xに使う絵文字
option-emoji-o = Oに使う絵文字
option-reset = デフォルトの設定に戻す

first-me = 自分
first-opponent = 相手
first-random = コイントス

terminal-player = プレイヤー
terminal-ask-mark = XとO、どちらにしますか？
terminal-you-first = あなたが先手です。
terminal-computer-first = コンピューターが先手です。
terminal-ask-keypad = あなたの番です（テンキー配置の1-9で上段が7 8 9、または b2）：
terminal-ask-square = あなたの番です（例：{ $move }）：
terminal-commands = 「{ $hint }」「{ $undo }」「{ $resign }」も入力できます。
terminal-ask-again = もう一度遊びますか？（はい、いいえ、{ $review }）
terminal-word-hint = ヒント
terminal-word-undo = 待った
terminal-word-resign = 投了
terminal-word-review = 振り返り
terminal-yes = は
terminal-not-a-move = その手は打てません。
terminal-taken = そのマスは埋まっています。
terminal-wrong-board = * 印のマスに打ってください。
terminal-won = あなたの勝ち！
terminal-lost = コンピューターの勝ちです。
