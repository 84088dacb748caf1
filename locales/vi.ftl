# Model-written translation of en.ftl.

computer = Máy ({ $level })
former-player = Người chơi cũ
level-easy = dễ
level-medium = vừa
level-hard = khó
level-expert = cao thủ

game-classic = Cổ điển
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Cờ ngược
game-vanishing = Biến mất
game-wild = Tự do
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Tối thượng

about-classic = Ba quân thẳng hàng là thắng.
about-4x4 = Bốn quân thẳng hàng là thắng.
about-5x5 = Bốn quân thẳng hàng là thắng.
about-misere = Ai xếp ba quân thẳng hàng là thua.
about-vanishing = Mỗi bên ba quân: đặt quân thứ tư thì quân cũ nhất của bạn biến mất. Ba quân thẳng hàng là thắng.
about-wild = Viết X hoặc O. Ai hoàn thành hàng ba chữ giống nhau là thắng.
about-sos3 = Viết S hoặc O. Mỗi S-O-S được một điểm và thêm một lượt.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Thắng ba bàn nhỏ thẳng hàng. Ô bạn đánh sẽ đưa đối thủ tới bàn tương ứng.

rules-classic = Xếp ba quân thẳng hàng ngang, dọc hoặc chéo. Hai bên chơi tối ưu thì hòa.
rules-4x4 = Xếp bốn quân thẳng hàng ngang, dọc hoặc chéo. Hai bên chơi tối ưu thì hòa.
rules-5x5 = { rules-4x4 }
rules-misere = Ai xếp ba quân thẳng hàng là thua. Hai bên chơi tối ưu thì hòa, nếu người đi trước mở màn ở ô trung tâm.
rules-vanishing = Bạn có tối đa ba quân: đặt quân thứ tư thì quân cũ nhất biến mất. Ba quân thẳng hàng là thắng. Một thế cờ xuất hiện ba lần hoặc đủ 100 nước thì hòa. Người đi trước có cách chắc thắng nếu mở màn ở ô giữa cạnh.
rules-wild = Ai cũng được viết X hoặc O. Ai hoàn thành hàng ba chữ giống nhau là thắng. Người đi trước có cách chắc thắng nếu mở màn ở ô trung tâm.
rules-sos3 = Viết S hoặc O. Mỗi S-O-S mới được một điểm và thêm một lượt. Khi kín bàn, ai nhiều điểm hơn sẽ thắng. Hai bên chơi tối ưu thì hòa.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Chín bàn nhỏ ghép thành một bàn lớn. Ô bạn đánh quyết định bàn mà đối thủ phải đánh; nếu bàn đó đã có người thắng hoặc đã kín, họ được tự chọn. Thắng ba bàn thẳng hàng là thắng ván. Chưa ai biết bên nào thắng nếu cả hai chơi tối ưu.

versus = { $host }  vs  { $guest }
your-move = { $player }, tới lượt bạn ({ $mark }). Hết giờ { $when }.
played = { $player } đã đánh { $moves }.
pick-letter = Chọn chữ cho ô { $square }.
pick-board = Chọn một bàn nhỏ.
play-on-board = Đánh ở bàn nhỏ số { $board }, có dấu `*`.
fading = Quân ở ô { $square } sẽ biến mất tiếp theo.
points = Điểm: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } ghép được SOS và được đi tiếp!
series = Tỉ số: { $host } { $hostWins }, { $guest } { $guestWins }, hòa { $draws }
assisted = Có dùng gợi ý hoặc đi lại.

won-line = { $winner } xếp đủ hàng và chiến thắng!
won-misere = { $loser } xếp ba quân thẳng hàng nên { $winner } thắng!
won-points = { $winner } thắng nhờ hơn điểm!
won-resigned = { $loser } xin thua nên { $winner } thắng.
won-time = { $loser } hết giờ nên { $winner } thắng.
drawn = Hòa rồi.
drawn-endless = Hòa: thế cờ cứ lặp lại, hoặc đã đi đủ 100 nước.
called-off = Ván đấu đã bị hủy, không tính kết quả.
rematch-asked = 🔄 { $player } muốn đấu lại.
rematch-started = 🔄 Ván đấu lại đã bắt đầu.

invite = { $guest } ơi, { $host } thách bạn một ván!
invite-open = { $host } đang tìm đối thủ. Ai cũng có thể tham gia!
invite-marks = { $host } cầm { $hostMark }, đấu với { $guestMark }.
invite-first-host = { $host } đi trước.
invite-first-guest = Người nhận lời đi trước.
invite-first-random = Tung đồng xu để chọn người đi trước.
invite-clock = Mỗi nước có { $seconds } giây.
invite-lapses = Lời mời này hết hạn { $when }.
invite-declined = { $guest } đã từ chối lời mời của { $host }.
invite-cancelled = Lời mời của { $host } đã bị hủy.
invite-lapsed = Lời mời của { $host } đã hết hạn.

button-accept = Nhận lời
button-decline = Từ chối
button-cancel = Hủy
button-join = Tham gia
button-hint = Gợi ý
button-undo = Đi lại
button-resign = Xin thua
button-back = Quay lại
button-again = Chơi lại
button-review = Phân tích
button-previous = Trước
button-next = Sau
button-erase = Xóa dữ liệu của tôi
button-confirm = Xác nhận

done-resign = Bạn đã xin thua.
done-undo = Đã rút lại nước đi vừa rồi của bạn.

refuse-stale = Ván đó đã đi tiếp rồi. Bạn xem lại bàn cờ nhé.
refuse-not-player = Đây là ván của người khác. Mở ván của bạn bằng /tictactoe nhé.
refuse-not-your-turn = Chưa tới lượt bạn. Chờ đối thủ đi đã nhé.
refuse-not-invited = Lời mời này dành cho người khác. Mở ván của bạn bằng /tictactoe nhé.
refuse-not-challenger = Chỉ người gửi lời mời này mới hủy được.
refuse-seat-taken = Có người khác vào chỗ đó rồi. Mở ván của bạn bằng /tictactoe nhé.
refuse-yourself = Bạn không thể tự đấu với chính mình. Hãy mời người khác, hoặc chơi với máy bằng /tictactoe.
refuse-other-bot = Bot khác không chơi được. Hãy mời một người, hoặc bỏ trống `opponent` để chơi với mình.
refuse-opponent-and-open = Chọn `opponent` hoặc bật `open`, đừng dùng cả hai.
refuse-no-duels-here = Ở đây không ai khác thấy được bàn cờ. Hãy chơi với máy, hoặc mời họ trong một kênh chung.
refuse-channel-busy = { $host } và { $guest } đang chơi trong kênh này. Kênh sẽ trống khi họ chơi xong, hoặc { $when } nếu không ai đi. Trong lúc chờ, bạn có thể chơi ở kênh khác hoặc trong một chủ đề.
refuse-invitation-pending = Đã có một lời mời đang chờ. Lời mời đó cần được trả lời hoặc hủy trước.
refuse-invited-too-soon = Lời mời trước bạn gửi người này không được nhận. Bạn có thể mời lại { $when }.
refuse-too-many-invitations = Kênh này có quá nhiều lời mời đang chờ. Hãy tham gia một ván, hoặc lát nữa thử lại.
refuse-unknown-game = Mình không còn giữ ván đó nữa. Mở ván mới bằng /tictactoe nhé.
refuse-no-game-here = Bạn không có ván nào trong kênh này. Mở một ván bằng /tictactoe nhé.
refuse-computer-only = Gợi ý và đi lại chỉ dùng được khi chơi với máy.
refuse-nothing-to-undo = Bạn chưa đi nước nào nên không có gì để rút lại.
refuse-already-asked = Bạn đã đề nghị rồi. Ván đấu lại sẽ bắt đầu khi đối thủ cũng đề nghị.
refuse-rematch-started = Ván tiếp theo đã bắt đầu rồi. Tìm bàn cờ ở bên dưới, hoặc dùng /tictactoe.
refuse-opponent-gone = Đối thủ của bạn không còn ở đây nữa. Mở ván mới bằng /tictactoe nhé.
refuse-not-finished = Ván đấu kết thúc rồi mới phân tích được.
refuse-unreadable = Mình không hiểu. Hãy thử lại, hoặc mở ván mới bằng /tictactoe.
refuse-storage = Hiện mình không truy cập được dữ liệu nên chưa có gì thay đổi. Lát nữa thử lại nhé.
refuse-overloaded = Hiện mình đang bận quá. Lát nữa thử lại nhé.
refuse-server-only = Cái này chỉ dùng được trong máy chủ.
refuse-not-manager = Bạn cần quyền Quản lý máy chủ để làm việc này.
refuse-bad-emoji = Mình không dùng được emoji đó nên chưa có gì thay đổi. Hãy chọn một emoji tiêu chuẩn hoặc của máy chủ này, mỗi quân một emoji khác nhau.
refuse-own-records-only = Ngoài máy chủ, bạn chỉ xem được thành tích của chính mình.
refuse-no-files = Mình không được đính kèm tệp ở đây. Dùng /privacy trong tin nhắn riêng với mình để nhận dữ liệu nhé.

hint-wins = Đánh { $move }: thắng luôn.
hint-scores = Đánh { $move }: ghi điểm và được đi tiếp.
hint-blocks = Đánh { $move }: chặn hàng của đối thủ.
hint-two-threats = Đánh { $move }: dọa thắng hai đường cùng lúc.
hint-forces-win = Đánh { $move }: từ đó bạn có cách chắc thắng.
hint-holds-draw = Đánh { $move }: giữ được thế hòa.
hint-resists = Thử { $move } xem. Đối thủ chơi hoàn hảo thì bạn sẽ thua, nhưng nước này có thể khiến họ sơ sẩy.
hint-promising = Thử { $move } xem: nước này có vẻ hứa hẹn nhất, dù mình không chứng minh được.

review-title = Phân tích: { $game }
review-win-to-draw = Nước { $number }, { $player }: { $move } biến thắng thành hòa. Đánh { $better } thì đã giữ được thế thắng.
review-win-to-loss = Nước { $number }, { $player }: { $move } biến thắng thành thua. Đánh { $better } thì đã giữ được thế thắng.
review-draw-to-loss = Nước { $number }, { $player }: { $move } biến hòa thành thua. Đánh { $better } thì đã giữ được thế hòa.
review-estimated = Nước { $number }, { $player }: { $move } có lẽ là bước ngoặt, và { $better } có vẻ mạnh hơn. Đây chỉ là ước đoán.
review-earlier = Trước đó, kết quả còn thay đổi { $count } lần nữa.
review-flawless = Chơi hoàn hảo: không nước nào làm thay đổi kết quả.
review-no-slip-since = Từ nước { $number } trở đi, không nước nào làm thay đổi kết quả.
review-unproven = Cho tới nước { $number }, ván cờ quá phức tạp nên mình không dám chắc.
review-no-moves = Không có nước đi nào.
review-moves = Các nước đi: { $moves }
replay-alt = Ảnh động phát lại một ván { $game }. Các nước đi: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Điểm xếp hạng không đổi: các ván giữa cùng hai người chỉ được tính tối đa { $count } lần trong 24 giờ.
rating-provisional = Dấu ? là điểm xếp hạng tạm thời, chơi thêm sẽ ổn định dần.

leaderboard-title = Bảng xếp hạng: { $game }
leaderboard-row = { $player } { $rating } ({ $games } ván)
leaderboard-own = { $player }, bạn đứng hạng { $place } trên { $total }, với { $rating } điểm.
leaderboard-unranked = { $player }, bạn chưa có hạng. Đấu xong một ván với người khác để được xếp hạng nhé.
leaderboard-empty = Chưa ai được xếp hạng ở trò này. Thách đấu ai đó bằng /tictactoe với tùy chọn `opponent` nhé.
page = Trang { $page }/{ $pages }

stats-title = Thống kê của { $player }
stats-people = Đấu với người
stats-assisted = { $opponent }, có trợ giúp
stats-tally = thắng { $wins }, hòa { $draws }, thua { $losses }
stats-streak = chuỗi thắng { $streak }, kỷ lục { $best }
stats-head-to-head = { $viewer } đấu với { $player }
stats-rating = Điểm xếp hạng trò { $game }: { $rating }
stats-chart-alt = Biểu đồ điểm xếp hạng trò { $game } theo thời gian, từ { $first } đến { $last }.
no-games = { $player } chưa chơi xong ván nào ở đây. Mở một ván bằng /tictactoe nhé.

history-title = Các ván gần đây của { $player }
history-won = Thắng { $opponent } ở trò { $game }
history-drawn = Hòa với { $opponent } ở trò { $game }
history-lost = Thua { $opponent } ở trò { $game }
history-assisted = có trợ giúp

settings-title = Cài đặt của máy chủ này
settings-saved = Đã lưu. Các ván mới sẽ dùng cài đặt này.
settings-checking = Đang kiểm tra emoji…
settings-language = Ngôn ngữ
settings-language-auto = Theo máy chủ
settings-difficulty = Cấp độ của máy
settings-games-per-channel = Số ván cùng lúc trong một kênh
settings-turn-seconds = Số giây mỗi nước
settings-emoji = Quân cờ
settings-default = mặc định
settings-how = Thay đổi bằng các tùy chọn của lệnh này. Để giới hạn kênh hoặc vai trò, vào Cài đặt máy chủ → Tích hợp.

privacy =
    { "**" }Mình lưu gì về bạn**
    ID người dùng Discord của bạn, cùng các ván bạn đã chơi hoặc được mời (máy chủ, kênh, tin nhắn, đối thủ, nước đi, thời gian và kết quả), thành tích tổng và điểm xếp hạng của bạn. Mình không lưu tên và không đọc tin nhắn.
    Dữ liệu của một máy chủ sẽ bị xóa 30 ngày sau khi mình bị gỡ khỏi đó.
privacy-attached = Dữ liệu của bạn nằm trong tệp JSON đính kèm.
privacy-confirm = Xóa các ván đấu, thống kê và điểm xếp hạng của bạn ở mọi máy chủ? Các ván đang chơi sẽ bị hủy. Đối thủ vẫn giữ thành tích tổng của họ. Việc này không thể hoàn tác.
privacy-erasing = Đang xóa dữ liệu của bạn… Việc xóa vẫn tiếp tục dù bạn đóng tin nhắn này.
privacy-erased = Dữ liệu của bạn đã được xóa.
privacy-kept = Không có gì bị xóa.

help =
    { "**" }Cách chơi**
    `/tictactoe` mở một ván với máy. Chọn `opponent` để thách đấu ai đó, hoặc bật `open` để ai cũng tham gia được. Bấm một ô để đi, và bấm 🔄 để chơi lại.
    `/hint`, `/undo` và `/resign` áp dụng cho ván của bạn trong kênh này. Xem thêm `/stats`, `/history`, `/leaderboard`, `/settings` và `/privacy`.
    Trên bàn cờ, `(X)` là nước mới nhất còn `[X]` thuộc một hàng đã xếp đủ.

command-tictactoe = Chơi cờ ca-rô (tic-tac-toe), SOS và các biến thể
command-resign = Xin thua ván của bạn trong kênh này
command-hint = Nhận gợi ý riêng trong ván chơi với máy
command-undo = Rút lại nước vừa đi trong ván chơi với máy
command-help = Cách chơi và luật của từng trò
command-stats = Thắng, hòa, thua, chuỗi thắng và điểm xếp hạng
command-history = Các ván gần đây, kèm phân tích từng ván
command-leaderboard = Những người có điểm xếp hạng cao nhất máy chủ này
command-settings = Xem hoặc đổi cài đặt của máy chủ này
command-privacy = Xem, xuất hoặc xóa dữ liệu được lưu về bạn

option-opponent = Thách đấu ai; bỏ trống để chơi với máy
option-open = Cho phép bất kỳ ai tham gia
option-game = Chơi trò nào
option-difficulty = Máy chơi giỏi đến đâu
option-mark = Quân của bạn
option-first = Ai đi trước
option-player = Xem thành tích của ai; bỏ trống để xem của bạn
option-language = Ngôn ngữ của bàn cờ và các tin nhắn công khai khác
option-games-per-channel = Số ván có thể chơi cùng lúc trong một kênh
option-turn-seconds = Số giây tối đa cho mỗi nước đi
option-emoji-x = Emoji cho X
option-emoji-o = Emoji cho O
option-reset = Trở về cài đặt mặc định

first-me = Tôi
first-opponent = Đối thủ
first-random = Tung đồng xu

terminal-player = Người chơi
terminal-ask-mark = Bạn muốn cầm X hay O?
terminal-you-first = Bạn đi trước.
terminal-computer-first = Máy đi trước.
terminal-ask-keypad = Nước của bạn (1-9 như bàn phím số, 7 8 9 ở hàng trên; hoặc b2):
terminal-ask-square = Nước của bạn (ví dụ { $move }):
terminal-commands = Bạn cũng có thể gõ { $hint }, { $undo } hoặc { $resign }.
terminal-ask-again = Chơi lại không? (có, không hoặc { $review })
terminal-word-hint = mách
terminal-word-undo = lùi
terminal-word-resign = thua
terminal-word-review = xem
terminal-yes = c
terminal-not-a-move = Nước đó không hợp lệ.
terminal-taken = Ô đó có quân rồi.
terminal-wrong-board = Hãy đánh vào ô có dấu *.
terminal-won = Bạn thắng rồi!
terminal-lost = Máy thắng.
