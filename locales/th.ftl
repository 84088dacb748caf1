# Model-written translation of en.ftl.

computer = คอมพิวเตอร์ ({ $level })
former-player = อดีตผู้เล่น
level-easy = ง่าย
level-medium = ปานกลาง
level-hard = ยาก
level-expert = เซียน

game-classic = คลาสสิก
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = ใครเรียงแพ้
game-vanishing = หมากล่องหน
game-wild = ไวลด์
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = อัลติเมต

about-classic = เรียงได้สามตัวชนะ
about-4x4 = เรียงได้สี่ตัวชนะ
about-5x5 = เรียงได้สี่ตัวชนะ
about-misere = ใครเรียงครบสามตัวแพ้
about-vanishing = มีหมากคนละสามตัว ลงตัวที่สี่แล้วตัวเก่าสุดของคุณจะหายไป เรียงได้สามตัวชนะ
about-wild = ลง X หรือ O ก็ได้ ใครทำให้ตัวอักษรเดียวกันเรียงครบสามตัวชนะ
about-sos3 = ลง S หรือ O ทุก S-O-S ได้หนึ่งแต้มและได้เดินต่อ
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = ชนะกระดานเล็กให้เรียงกันสามกระดาน ช่องที่คุณลงจะส่งคู่แข่งไปกระดานตำแหน่งเดียวกัน

rules-classic = เรียงให้ได้สามตัวในแนวนอน แนวตั้ง หรือแนวทแยง ถ้าเล่นดีที่สุดทั้งคู่จะเสมอ
rules-4x4 = เรียงให้ได้สี่ตัวในแนวนอน แนวตั้ง หรือแนวทแยง ถ้าเล่นดีที่สุดทั้งคู่จะเสมอ
rules-5x5 = { rules-4x4 }
rules-misere = ใครเรียงครบสามตัวแพ้ ถ้าคนแรกเปิดตรงกลางและเล่นดีที่สุดทั้งคู่จะเสมอ
rules-vanishing = มีหมากได้ไม่เกินสามตัว ลงตัวที่สี่แล้วตัวเก่าสุดของคุณจะหายไป เรียงได้สามตัวชนะ ถ้ารูปกระดานซ้ำสามครั้งหรือเดินครบ 100 ตาถือว่าเสมอ คนแรกบังคับชนะได้ถ้าเปิดที่ช่องกลางขอบ
rules-wild = ทั้งสองฝ่ายลง X หรือ O ก็ได้ ใครทำให้ตัวอักษรเดียวกันเรียงครบสามตัวชนะ คนแรกบังคับชนะได้ถ้าเปิดตรงกลาง
rules-sos3 = ลง S หรือ O ทุก S-O-S ใหม่ได้หนึ่งแต้มและได้เดินอีกตา เมื่อกระดานเต็มใครแต้มมากกว่าชนะ ถ้าเล่นดีที่สุดทั้งคู่จะเสมอ
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = กระดานเล็กเก้ากระดานรวมเป็นกระดานใหญ่ ช่องที่คุณลงกำหนดกระดานที่คู่แข่งต้องเล่น ถ้ากระดานนั้นมีผู้ชนะหรือเต็มแล้ว คู่แข่งเลือกเองได้ ชนะสามกระดานเรียงกันคือชนะเกม ยังไม่มีใครรู้ว่าถ้าเล่นดีที่สุดทั้งคู่ฝ่ายไหนจะชนะ

versus = { $host }  vs  { $guest }
your-move = { $player } ตาคุณแล้ว ({ $mark }) จะหมดเวลา { $when }
played = { $player } ลง { $moves }
pick-letter = เลือกตัวอักษรสำหรับช่อง { $square }
pick-board = เลือกกระดานเล็ก
play-on-board = ลงในกระดานเล็กที่ { $board } ซึ่งมีเครื่องหมาย `*`
fading = หมากที่ช่อง { $square } จะหายเป็นตัวถัดไป
points = แต้ม: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } ทำ SOS ได้ เดินต่ออีกตา!
series = สกอร์: { $host } { $hostWins }, { $guest } { $guestWins }, เสมอ { $draws }
assisted = มีการใช้คำใบ้หรือย้อนตาเดิน

won-line = { $winner } เรียงครบแถว ชนะแล้ว!
won-misere = { $loser } เรียงครบสามตัว { $winner } จึงชนะ!
won-points = { $winner } ชนะด้วยแต้ม!
won-resigned = { $loser } ยอมแพ้ { $winner } จึงชนะ
won-time = { $loser } หมดเวลา { $winner } จึงชนะ
drawn = เสมอกัน
drawn-endless = เสมอกัน เพราะรูปกระดานซ้ำไปมาหรือเดินครบ 100 ตาแล้ว
called-off = เกมถูกยกเลิกโดยไม่มีผลแพ้ชนะ
rematch-asked = 🔄 { $player } ขอเล่นอีกรอบ
rematch-started = 🔄 รอบใหม่เริ่มแล้ว

invite = { $guest } มีคำท้าจาก { $host } มาดวลกันสักเกม!
invite-open = { $host } กำลังหาคู่แข่ง ใครก็เข้าร่วมได้!
invite-marks = { $host } เล่นเป็น { $hostMark } เจอกับ { $guestMark }
invite-first-host = { $host } เริ่มก่อน
invite-first-guest = คนที่รับคำท้าเริ่มก่อน
invite-first-random = โยนเหรียญตัดสินว่าใครเริ่มก่อน
invite-clock = มีเวลาตาละ { $seconds } วินาที
invite-lapses = คำเชิญนี้จะหมดอายุ { $when }
invite-declined = { $guest } ปฏิเสธคำเชิญของ { $host }
invite-cancelled = คำเชิญของ { $host } ถูกยกเลิกแล้ว
invite-lapsed = คำเชิญของ { $host } หมดอายุแล้ว

button-accept = รับคำท้า
button-decline = ปฏิเสธ
button-cancel = ยกเลิก
button-join = เข้าร่วม
button-hint = คำใบ้
button-undo = ย้อนตา
button-resign = ยอมแพ้
button-back = กลับ
button-again = เล่นอีก
button-review = วิเคราะห์
button-previous = ก่อนหน้า
button-next = ถัดไป
button-erase = ลบข้อมูลของฉัน
button-confirm = ยืนยัน

done-resign = คุณยอมแพ้แล้ว
done-undo = ย้อนตาเดินล่าสุดของคุณแล้ว

refuse-stale = เกมนั้นเดินต่อไปแล้ว ลองดูกระดานอีกที
refuse-not-player = นี่เป็นเกมของคนอื่น เริ่มเกมของคุณเองได้ด้วย /tictactoe
refuse-not-your-turn = ยังไม่ถึงตาคุณ รอคู่แข่งเดินก่อนนะ
refuse-not-invited = คำเชิญนี้ส่งถึงคนอื่น เริ่มเกมของคุณเองได้ด้วย /tictactoe
refuse-not-challenger = เฉพาะคนที่ส่งคำเชิญนี้เท่านั้นที่ยกเลิกได้
refuse-seat-taken = มีคนอื่นเข้าร่วมไปก่อนแล้ว เริ่มเกมของคุณเองได้ด้วย /tictactoe
refuse-yourself = เล่นกับตัวเองไม่ได้นะ ชวนคนอื่น หรือเล่นกับคอมพิวเตอร์ด้วย /tictactoe
refuse-other-bot = บอทตัวอื่นเล่นไม่ได้ ชวนคนมาเล่น หรือเว้น `opponent` ไว้เพื่อเล่นกับฉัน
refuse-opponent-and-open = ระบุ `opponent` หรือตั้งเป็น `open` ได้อย่างใดอย่างหนึ่งเท่านั้น
refuse-no-duels-here = ที่นี่คนอื่นจะมองไม่เห็นกระดาน เล่นกับคอมพิวเตอร์ หรือไปชวนในแชนแนลที่อยู่ด้วยกันนะ
refuse-channel-busy = { $host } กับ { $guest } กำลังเล่นอยู่ในแชนแนลนี้ จะว่างเมื่อเล่นจบ หรือ { $when } ถ้าไม่มีใครเดิน ระหว่างนี้ไปเล่นในแชนแนลอื่นหรือในเธรดได้
refuse-invitation-pending = มีคำเชิญรออยู่แล้ว ต้องให้ตอบหรือยกเลิกก่อน
refuse-invited-too-soon = คำเชิญครั้งก่อนที่คุณส่งให้คนนี้ไม่ได้รับการตอบรับ จะเชิญใหม่ได้ { $when }
refuse-too-many-invitations = แชนแนลนี้มีคำเชิญรออยู่มากเกินไป เข้าร่วมสักเกม หรือลองใหม่อีกสักครู่
refuse-unknown-game = ฉันไม่มีเกมนั้นแล้ว เริ่มเกมใหม่ได้ด้วย /tictactoe
refuse-no-game-here = คุณไม่มีเกมในแชนแนลนี้ เริ่มได้ด้วย /tictactoe
refuse-computer-only = คำใบ้และการย้อนตาใช้ได้เฉพาะตอนเล่นกับคอมพิวเตอร์
refuse-nothing-to-undo = คุณยังไม่ได้เดิน เลยไม่มีอะไรให้ย้อน
refuse-already-asked = คุณขอไปแล้ว รอบใหม่จะเริ่มเมื่อคู่แข่งขอด้วย
refuse-rematch-started = เกมถัดไปเริ่มแล้ว ดูกระดานด้านล่าง หรือใช้ /tictactoe
refuse-opponent-gone = คู่แข่งของคุณไม่อยู่แล้ว เริ่มเกมใหม่ได้ด้วย /tictactoe
refuse-not-finished = วิเคราะห์เกมได้เมื่อเล่นจบแล้ว
refuse-unreadable = ฉันไม่เข้าใจ ลองอีกครั้ง หรือเริ่มเกมใหม่ด้วย /tictactoe
refuse-storage = ตอนนี้ฉันเข้าถึงข้อมูลไม่ได้ จึงยังไม่มีอะไรเปลี่ยน ลองใหม่อีกสักครู่นะ
refuse-overloaded = ตอนนี้ฉันยุ่งมาก ลองใหม่อีกสักครู่นะ
refuse-server-only = ใช้ได้เฉพาะในเซิร์ฟเวอร์เท่านั้น
refuse-not-manager = คุณต้องมีสิทธิ์จัดการเซิร์ฟเวอร์ก่อน
refuse-bad-emoji = ฉันใช้อีโมจินั้นไม่ได้ จึงยังไม่มีอะไรเปลี่ยน ใส่อีโมจิมาตรฐานหรืออีโมจิของเซิร์ฟเวอร์นี้ฝ่ายละหนึ่งตัว และต้องไม่ซ้ำกัน
refuse-own-records-only = นอกเซิร์ฟเวอร์ คุณดูได้เฉพาะสถิติของตัวเอง
refuse-no-files = ฉันไม่มีสิทธิ์แนบไฟล์ที่นี่ ใช้ /privacy ในข้อความส่วนตัวกับฉันเพื่อรับข้อมูลของคุณ

hint-wins = ลง { $move } แล้วชนะเลย
hint-scores = ลง { $move } จะได้แต้มและได้เดินต่อ
hint-blocks = ลง { $move } เพื่อกันแถวของคู่แข่ง
hint-two-threats = ลง { $move } จะได้ลุ้นชนะสองทางพร้อมกัน
hint-forces-win = ลง { $move } แล้วจากนั้นบังคับชนะได้
hint-holds-draw = ลง { $move } เพื่อรักษาผลเสมอไว้
hint-resists = ลอง { $move } ดู ถ้าคู่แข่งเล่นไม่พลาดเลยคุณจะแพ้ แต่ตานี้เปิดโอกาสให้เขาพลาดได้
hint-promising = ลอง { $move } ดู น่าจะมีลุ้นที่สุด แม้ฉันจะพิสูจน์ไม่ได้

review-title = วิเคราะห์เกม: { $game }
review-win-to-draw = ตาที่ { $number }, { $player }: { $move } ทำให้จากชนะกลายเป็นเสมอ ถ้าลง { $better } จะยังชนะอยู่
review-win-to-loss = ตาที่ { $number }, { $player }: { $move } ทำให้จากชนะกลายเป็นแพ้ ถ้าลง { $better } จะยังชนะอยู่
review-draw-to-loss = ตาที่ { $number }, { $player }: { $move } ทำให้จากเสมอกลายเป็นแพ้ ถ้าลง { $better } จะยังเสมออยู่
review-estimated = ตาที่ { $number }, { $player }: { $move } น่าจะเป็นจุดเปลี่ยน และ { $better } ดูดีกว่า นี่เป็นแค่การประเมินเท่านั้น
review-earlier = ก่อนหน้านี้ผลเกมพลิกอีก { $count } ครั้ง
review-flawless = เล่นได้ไร้ที่ติ ไม่มีตาไหนทำให้ผลเปลี่ยน
review-no-slip-since = ตั้งแต่ตาที่ { $number } ไม่มีตาไหนทำให้ผลเปลี่ยน
review-unproven = ช่วงต้นจนถึงตาที่ { $number } เกมซับซ้อนเกินกว่าที่ฉันจะฟันธงได้
review-no-moves = ไม่มีการเดินเลย
review-moves = ตาเดิน: { $moves }
replay-alt = ภาพเคลื่อนไหวรีเพลย์เกม { $game } ตาเดิน: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = เรตติ้งไม่เปลี่ยน เพราะเกมของผู้เล่นคู่เดิมนับได้ไม่เกิน { $count } ครั้งใน 24 ชั่วโมง
rating-provisional = ? คือเรตติ้งชั่วคราว ซึ่งจะนิ่งขึ้นเมื่อเล่นมากขึ้น

leaderboard-title = ตารางอันดับ: { $game }
leaderboard-row = { $player } { $rating } ({ $games } เกม)
leaderboard-own = { $player } คุณอยู่อันดับ { $place } จาก { $total } เรตติ้ง { $rating }
leaderboard-unranked = { $player } คุณยังไม่มีอันดับ ดวลกับคนอื่นให้จบสักเกมก็จะติดอันดับ
leaderboard-empty = เกมนี้ยังไม่มีใครมีเรตติ้ง ท้าใครสักคนด้วย /tictactoe และตัวเลือก `opponent` สิ
page = หน้า { $page } จาก { $pages }

stats-title = สถิติของ { $player }
stats-people = เล่นกับคน
stats-assisted = { $opponent } แบบใช้ตัวช่วย
stats-tally = ชนะ { $wins } เสมอ { $draws } แพ้ { $losses }
stats-streak = ชนะติดกัน { $streak } สูงสุด { $best }
stats-head-to-head = { $viewer } พบ { $player }
stats-rating = เรตติ้งเกม { $game }: { $rating }
stats-chart-alt = กราฟเรตติ้งเกม { $game } ตามช่วงเวลา จาก { $first } ถึง { $last }
no-games = { $player } ยังไม่มีเกมที่เล่นจบที่นี่ เริ่มได้ด้วย /tictactoe

history-title = เกมล่าสุดของ { $player }
history-won = ชนะ { $opponent } ในเกม { $game }
history-drawn = เสมอกับ { $opponent } ในเกม { $game }
history-lost = แพ้ { $opponent } ในเกม { $game }
history-assisted = ใช้ตัวช่วย

settings-title = การตั้งค่าของเซิร์ฟเวอร์นี้
settings-saved = บันทึกแล้ว เกมใหม่จะใช้การตั้งค่านี้
settings-checking = กำลังตรวจสอบอีโมจิ…
settings-language = ภาษา
settings-language-auto = ตามภาษาของเซิร์ฟเวอร์
settings-difficulty = ระดับของคอมพิวเตอร์
settings-games-per-channel = จำนวนเกมพร้อมกันต่อแชนแนล
settings-turn-seconds = วินาทีต่อตา
settings-emoji = ตัวหมาก
settings-default = ค่าเริ่มต้น
settings-how = เปลี่ยนได้ด้วยตัวเลือกของคำสั่งนี้ ถ้าจะจำกัดแชนแนลหรือบทบาท ไปที่ การตั้งค่าเซิร์ฟเวอร์ → การผสานการทำงาน

privacy =
    { "**" }ข้อมูลที่ฉันเก็บเกี่ยวกับคุณ**
    ID ผู้ใช้ Discord ของคุณ พร้อมเกมที่คุณเล่นหรือได้รับเชิญ (เซิร์ฟเวอร์ แชนแนล ข้อความ คู่แข่ง ตาเดิน เวลา และผล) สถิติรวม และเรตติ้งของคุณ ฉันไม่เก็บชื่อและไม่อ่านข้อความ
    ข้อมูลของเซิร์ฟเวอร์จะถูกลบหลังจากฉันถูกนำออกจากเซิร์ฟเวอร์นั้น 30 วัน
privacy-attached = แนบข้อมูลของคุณมาเป็นไฟล์ JSON แล้ว
privacy-confirm = ลบเกม สถิติ และเรตติ้งของคุณในทุกเซิร์ฟเวอร์ไหม? เกมที่เล่นค้างอยู่จะถูกยกเลิก สถิติรวมของคู่แข่งจะยังอยู่ ลบแล้วกู้คืนไม่ได้
privacy-erasing = กำลังลบข้อมูลของคุณ… การลบจะดำเนินต่อแม้คุณปิดข้อความนี้
privacy-erased = ลบข้อมูลของคุณแล้ว
privacy-kept = ไม่ได้ลบอะไรเลย

help =
    { "**" }วิธีเล่น**
    `/tictactoe` เริ่มเกมกับคอมพิวเตอร์ ระบุ `opponent` เพื่อท้าคนอื่น หรือตั้ง `open` ให้ใครก็เข้าร่วมได้ กดช่องเพื่อเดิน และกด 🔄 เพื่อเล่นอีกรอบ
    `/hint`, `/undo` และ `/resign` ใช้กับเกมของคุณในแชนแนลนี้ และยังมี `/stats`, `/history`, `/leaderboard`, `/settings` และ `/privacy`
    บนกระดาน `(X)` คือตาเดินล่าสุด และ `[X]` คือส่วนหนึ่งของแถวที่เรียงครบ

command-tictactoe = เล่น XO, SOS และเกมอื่นในตระกูลเดียวกัน
command-resign = ยอมแพ้เกมของคุณในแชนแนลนี้
command-hint = ขอคำใบ้ที่เห็นคนเดียวในเกมที่เล่นกับคอมพิวเตอร์
command-undo = ย้อนตาเดินล่าสุดในเกมที่เล่นกับคอมพิวเตอร์
command-help = วิธีเล่นและกติกาของทุกเกม
command-stats = ชนะ เสมอ แพ้ สถิติชนะติดกัน และเรตติ้ง
command-history = เกมล่าสุด พร้อมบทวิเคราะห์ของแต่ละเกม
command-leaderboard = ผู้เล่นเรตติ้งสูงสุดของเซิร์ฟเวอร์นี้
command-settings = ดูหรือเปลี่ยนการตั้งค่าของเซิร์ฟเวอร์นี้
command-privacy = ดู ส่งออก หรือลบข้อมูลที่เก็บไว้เกี่ยวกับคุณ

option-opponent = จะท้าใคร เว้นไว้เพื่อเล่นกับคอมพิวเตอร์
option-open = ให้ใครก็เข้าร่วมได้
option-game = จะเล่นเกมไหน
option-difficulty = ความเก่งของคอมพิวเตอร์
option-mark = ตัวหมากของคุณ
option-first = ใครเริ่มก่อน
option-player = ดูสถิติของใคร เว้นไว้เพื่อดูของตัวเอง
option-language = ภาษาของกระดานและข้อความสาธารณะอื่น ๆ
option-games-per-channel = หนึ่งแชนแนลเล่นพร้อมกันได้กี่เกม
option-turn-seconds = แต่ละตาใช้เวลาได้กี่วินาที
option-emoji-x = อีโมจิสำหรับ X
option-emoji-o = อีโมจิสำหรับ O
option-reset = กลับไปใช้ค่าเริ่มต้น

first-me = ฉัน
first-opponent = คู่แข่ง
first-random = โยนเหรียญ

terminal-player = ผู้เล่น
terminal-ask-mark = อยากเป็น X หรือ O?
terminal-you-first = คุณเริ่มก่อน
terminal-computer-first = คอมพิวเตอร์เริ่มก่อน
terminal-ask-keypad = ตาคุณ (1-9 ตามแป้นตัวเลข โดย 7 8 9 อยู่แถวบน หรือ b2):
terminal-ask-square = ตาคุณ (เช่น { $move }):
terminal-commands = จะพิมพ์ { $hint }, { $undo } หรือ { $resign } ก็ได้
terminal-ask-again = เล่นอีกไหม? (ใช่, ไม่ หรือ { $review })
terminal-word-hint = คำใบ้
terminal-word-undo = ย้อน
terminal-word-resign = ยอมแพ้
terminal-word-review = วิเคราะห์
terminal-yes = ใ
terminal-not-a-move = เดินแบบนั้นไม่ได้
terminal-taken = ช่องนั้นไม่ว่างแล้ว
terminal-wrong-board = ลงในช่องที่มีเครื่องหมาย *
terminal-won = คุณชนะ!
terminal-lost = คอมพิวเตอร์ชนะ
