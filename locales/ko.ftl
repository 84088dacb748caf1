# Model-written translation of en.ftl.

computer = 컴퓨터 ({ $level })
former-player = 이전 플레이어
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-expert = 고수

game-classic = 클래식
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = 미제르
game-vanishing = 사라지는 틱택토
game-wild = 와일드
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = 얼티밋

about-classic = 3개를 한 줄로 이으면 이겨요.
about-4x4 = 4개를 한 줄로 이으면 이겨요.
about-5x5 = 4개를 한 줄로 이으면 이겨요.
about-misere = 3개를 한 줄로 잇는 쪽이 져요.
about-vanishing = 말은 각자 3개까지! 네 번째를 놓으면 가장 오래된 내 말이 사라져요. 3개를 한 줄로 이으면 이겨요.
about-wild = X나 O를 쓰세요. 같은 글자 3개를 한 줄로 완성하는 쪽이 이겨요.
about-sos3 = S나 O를 쓰세요. S-O-S를 만들 때마다 1점을 얻고 한 번 더 둬요.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = 작은 판 3개를 한 줄로 따내세요. 내가 둔 칸의 위치가 상대가 둘 판을 정해요.

rules-classic = 가로, 세로, 대각선으로 3개를 이으세요. 서로 최선으로 두면 무승부예요.
rules-4x4 = 가로, 세로, 대각선으로 4개를 이으세요. 서로 최선으로 두면 무승부예요.
rules-5x5 = { rules-4x4 }
rules-misere = 3개를 한 줄로 잇는 쪽이 져요. 선공이 첫 수를 가운데에 두고 서로 최선으로 두면 무승부예요.
rules-vanishing = 말은 각자 3개까지이고, 네 번째를 놓으면 가장 오래된 내 말이 사라져요. 3개를 한 줄로 이으면 이겨요. 같은 배치가 세 번 나오거나 100수가 되면 무승부예요. 선공은 첫 수를 변의 가운데 칸에 두면 반드시 이길 수 있어요.
rules-wild = 누구든 X나 O를 쓸 수 있어요. 같은 글자 3개를 한 줄로 완성하는 쪽이 이겨요. 선공은 첫 수를 가운데에 두면 반드시 이길 수 있어요.
rules-sos3 = S나 O를 쓰세요. 새 S-O-S를 만들 때마다 1점을 얻고 한 번 더 둬요. 판이 다 찼을 때 점수가 높은 쪽이 이겨요. 서로 최선으로 두면 무승부예요.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = 작은 판 9개가 큰 판 하나를 이뤄요. 내가 둔 칸의 위치가 상대가 둘 판을 정하고, 그 판이 이미 승부가 났거나 가득 찼으면 상대가 골라요. 따낸 판 3개가 한 줄이 되면 이겨요. 서로 최선으로 둘 때 누가 이기는지는 아무도 몰라요.

versus = { $host }  vs  { $guest }
your-move = { $player } 차례예요 ({ $mark }). { $when }에 시간이 끝나요.
played = { $player }의 수: { $moves }.
pick-letter = { $square } 칸에 쓸 글자를 고르세요.
pick-board = 작은 판을 고르세요.
play-on-board = `*` 표시가 있는 { $board }번 작은 판에 두세요.
fading = 다음에는 { $square } 칸의 말이 사라져요.
points = 점수: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }, SOS 완성! 한 번 더 둬요!
series = 전적: { $host } { $hostWins }승, { $guest } { $guestWins }승, { $draws }무
assisted = 힌트나 무르기를 사용했어요.

won-line = 한 줄 완성, { $winner } 승리!
won-misere = { $loser } 쪽에서 3개를 이어 버려서 { $winner } 승리!
won-points = 점수로 { $winner } 승리!
won-resigned = { $loser }의 기권으로 { $winner } 승리.
won-time = { $loser }의 시간 초과로 { $winner } 승리.
drawn = 무승부예요.
drawn-endless = 같은 배치가 반복됐거나 100수가 되어 무승부예요.
called-off = 게임이 승패 없이 취소됐어요.
rematch-asked = 🔄 { $player }의 재대결 신청!
rematch-started = 🔄 재대결이 시작됐어요.

invite = { $guest }, { $host }의 도전장이 도착했어요!
invite-open = { $host }의 대결 상대를 찾고 있어요. 누구나 참가할 수 있어요!
invite-marks = { $host }의 말은 { $hostMark }, 상대의 말은 { $guestMark }.
invite-first-host = { $host }부터 시작해요.
invite-first-guest = 수락한 사람부터 시작해요.
invite-first-random = 선공은 동전 던지기로 정해요.
invite-clock = 제한 시간은 한 수에 { $seconds }초예요.
invite-lapses = 이 초대는 { $when }에 만료돼요.
invite-declined = { $guest } 쪽에서 { $host }의 초대를 거절했어요.
invite-cancelled = { $host }의 초대가 취소됐어요.
invite-lapsed = { $host }의 초대가 만료됐어요.

button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-join = 참가
button-hint = 힌트
button-undo = 무르기
button-resign = 기권
button-back = 뒤로
button-again = 한 판 더
button-review = 복기
button-previous = 이전
button-next = 다음
button-erase = 내 데이터 삭제
button-confirm = 확인

done-resign = 기권했어요.
done-undo = 마지막 수를 물렀어요.

refuse-stale = 그사이 게임이 진행됐어요. 판을 다시 확인해 주세요.
refuse-not-player = 다른 사람의 게임이에요. /tictactoe 명령어로 직접 시작해 보세요.
refuse-not-your-turn = 아직 차례가 아니에요. 상대가 둘 때까지 기다려 주세요.
refuse-not-invited = 다른 사람에게 보낸 초대예요. /tictactoe 명령어로 직접 시작해 보세요.
refuse-not-challenger = 이 초대는 보낸 사람만 취소할 수 있어요.
refuse-seat-taken = 다른 사람이 먼저 참가했어요. /tictactoe 명령어로 직접 시작해 보세요.
refuse-yourself = 자신과는 대결할 수 없어요. 다른 사람을 초대하거나 /tictactoe 명령어로 컴퓨터와 대결하세요.
refuse-other-bot = 다른 봇은 참가할 수 없어요. 사람을 초대하거나 `opponent` 옵션을 비우고 저와 대결하세요.
refuse-opponent-and-open = `opponent` 옵션과 `open` 옵션 중 하나만 써 주세요.
refuse-no-duels-here = 여기서는 다른 사람이 판을 볼 수 없어요. 컴퓨터와 대결하거나 함께 있는 채널에서 초대하세요.
refuse-channel-busy = 이 채널에서는 { $host } 대 { $guest } 게임이 진행 중이에요. 게임이 끝나거나, 아무도 두지 않으면 { $when }에 자리가 나요. 그동안 다른 채널이나 스레드에서 할 수 있어요.
refuse-invitation-pending = 이미 대기 중인 초대가 있어요. 먼저 답을 받거나 취소해 주세요.
refuse-invited-too-soon = 그 사람에게 보낸 지난 초대가 수락되지 않았어요. { $when }에 다시 초대할 수 있어요.
refuse-too-many-invitations = 이 채널에 대기 중인 초대가 너무 많아요. 그중 하나에 참가하거나 잠시 후 다시 시도하세요.
refuse-unknown-game = 그 게임은 이제 남아 있지 않아요. /tictactoe 명령어로 새로 시작하세요.
refuse-no-game-here = 이 채널에서 하고 있는 게임이 없어요. /tictactoe 명령어로 시작하세요.
refuse-computer-only = 힌트와 무르기는 컴퓨터와 대결할 때만 쓸 수 있어요.
refuse-nothing-to-undo = 아직 두지 않아서 무를 수가 없어요.
refuse-already-asked = 이미 신청했어요. 상대도 신청하면 재대결이 시작돼요.
refuse-rematch-started = 다음 게임이 이미 시작됐어요. 아래에서 판을 찾거나 /tictactoe 명령어를 쓰세요.
refuse-opponent-gone = 그 상대와는 이제 대결할 수 없어요. /tictactoe 명령어로 새로 시작하세요.
refuse-not-finished = 복기는 게임이 끝난 뒤에 할 수 있어요.
refuse-unreadable = 이해하지 못했어요. 다시 시도하거나 /tictactoe 명령어로 새로 시작하세요.
refuse-storage = 지금은 기록에 접근할 수 없어서 아무것도 바뀌지 않았어요. 잠시 후 다시 시도하세요.
refuse-overloaded = 지금 너무 바빠요. 잠시 후 다시 시도하세요.
refuse-server-only = 서버에서만 쓸 수 있어요.
refuse-not-manager = '서버 관리하기' 권한이 필요해요.
refuse-bad-emoji = 쓸 수 없는 이모지라서 아무것도 바뀌지 않았어요. 기본 이모지나 이 서버의 이모지를 말마다 서로 다르게 하나씩 넣어 주세요.
refuse-own-records-only = 서버 밖에서는 자신의 기록만 볼 수 있어요.
refuse-no-files = 여기서는 파일을 첨부할 수 없어요. 데이터를 받으려면 저와의 DM에서 /privacy 명령어를 쓰세요.

hint-wins = { $move }에 두세요. 바로 이겨요.
hint-scores = { $move }에 두세요. 점수를 얻고 한 번 더 둘 수 있어요.
hint-blocks = { $move }에 두세요. 상대의 줄을 막아요.
hint-two-threats = { $move }에 두세요. 두 곳을 동시에 노릴 수 있어요.
hint-forces-win = { $move }에 두세요. 거기서부터 반드시 이기는 길이 있어요.
hint-holds-draw = { $move }에 두세요. 무승부를 지킬 수 있어요.
hint-resists = { $move }에 둬 보세요. 상대가 완벽하게 두면 지지만, 실수를 노려 볼 수 있어요.
hint-promising = { $move }에 둬 보세요. 장담은 못 해도 가장 좋아 보여요.

review-title = 복기: { $game }
review-win-to-draw = { $number }수째, { $player }: { $move } 때문에 승리가 무승부로 바뀌었어요. { $better }에 뒀다면 승리를 지켰을 거예요.
review-win-to-loss = { $number }수째, { $player }: { $move } 때문에 승리가 패배로 바뀌었어요. { $better }에 뒀다면 승리를 지켰을 거예요.
review-draw-to-loss = { $number }수째, { $player }: { $move } 때문에 무승부가 패배로 바뀌었어요. { $better }에 뒀다면 무승부를 지켰을 거예요.
review-estimated = { $number }수째, { $player }: 아마 { $move }에서 승부가 갈린 것 같고, { $better } 쪽이 더 좋아 보여요. 어디까지나 추정이에요.
review-earlier = 그전에도 결과가 { $count }번 더 바뀌었어요.
review-flawless = 완벽한 플레이! 결과를 바꾼 수가 없어요.
review-no-slip-since = { $number }수째부터는 결과를 바꾼 수가 없어요.
review-unproven = { $number }수째까지는 너무 복잡해서 확신할 수 없어요.
review-no-moves = 둔 수가 없어요.
review-moves = 기보: { $moves }
replay-alt = { $game } 게임의 다시 보기 애니메이션. 기보: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = 레이팅은 그대로예요. 같은 두 사람의 게임은 24시간에 { $count }판까지만 반영돼요.
rating-provisional = ? 표시는 임시 레이팅이에요. 게임을 더 하면 안정돼요.

leaderboard-title = 순위표: { $game }
leaderboard-row = { $player } { $rating } ({ $games }판)
leaderboard-own = { $player }의 순위: { $total }명 중 { $place }위, 레이팅 { $rating }.
leaderboard-unranked = { $player }의 순위는 아직 없어요. 다른 사람과 한 판을 끝내면 생겨요.
leaderboard-empty = 이 게임에는 아직 레이팅을 받은 사람이 없어요. /tictactoe 명령어의 `opponent` 옵션으로 도전해 보세요.
page = { $page } / { $pages } 페이지

stats-title = { $player }의 통계
stats-people = 사람과의 대결
stats-assisted = { $opponent }, 도움 사용
stats-tally = { $wins }승 { $draws }무 { $losses }패
stats-streak = 현재 { $streak }연승, 최고 { $best }연승
stats-head-to-head = { $viewer } 대 { $player }
stats-rating = { $game } 레이팅: { $rating }
stats-chart-alt = { $first }부터 { $last }까지의 { $game } 레이팅 변화 그래프.
no-games = 여기에는 아직 { $player }의 끝난 게임이 없어요. /tictactoe 명령어로 시작하세요.

history-title = { $player }의 최근 게임
history-won = { $game }에서 { $opponent } 상대로 승리
history-drawn = { $game }에서 { $opponent } 상대로 무승부
history-lost = { $game }에서 { $opponent } 상대로 패배
history-assisted = 도움 사용

settings-title = 이 서버의 설정
settings-saved = 저장했어요. 새 게임부터 적용돼요.
settings-checking = 이모지 확인 중…
settings-language = 언어
settings-language-auto = 서버 언어
settings-difficulty = 컴퓨터 난이도
settings-games-per-channel = 채널당 동시 게임 수
settings-turn-seconds = 한 수 제한 시간(초)
settings-emoji = 말
settings-default = 기본값
settings-how = 이 명령어의 옵션으로 바꿀 수 있어요. 채널이나 역할을 제한하려면 서버 설정 → 연동을 이용하세요.

privacy =
    { "**" }제가 저장하는 정보**
    Discord 사용자 ID와 함께, 참가했거나 초대받은 게임(서버, 채널, 메시지, 상대, 둔 수, 시각, 결과), 누적 전적, 레이팅을 저장해요. 이름은 저장하지 않고 메시지도 읽지 않아요.
    서버의 데이터는 제가 그 서버에서 제거되고 30일 뒤에 삭제돼요.
privacy-attached = 데이터를 JSON 파일로 첨부했어요.
privacy-confirm = 모든 서버에서 내 게임, 통계, 레이팅을 삭제할까요? 진행 중인 게임은 취소돼요. 상대의 누적 전적은 유지돼요. 삭제하면 되돌릴 수 없어요.
privacy-erasing = 데이터를 삭제하고 있어요… 이 메시지를 닫아도 삭제는 계속돼요.
privacy-erased = 데이터를 삭제했어요.
privacy-kept = 아무것도 삭제하지 않았어요.

help =
    { "**" }게임 방법**
    `/tictactoe` 명령어로 컴퓨터와 대결을 시작해요. `opponent` 옵션으로 다른 사람에게 도전하거나, `open` 옵션으로 누구나 참가하게 할 수 있어요. 칸을 눌러 수를 두고, 🔄 버튼으로 한 판 더 하세요.
    `/hint`, `/undo`, `/resign` 명령어는 이 채널의 내 게임에 적용돼요. `/stats`, `/history`, `/leaderboard`, `/settings`, `/privacy` 명령어도 있어요.
    판에서 `(X)` 표시는 마지막 수, `[X]` 표시는 완성된 줄의 일부예요.

command-tictactoe = 틱택토, SOS와 여러 변형 게임 하기
command-resign = 이 채널의 내 게임에서 기권하기
command-hint = 컴퓨터와의 대결에서 나만 보이는 힌트 받기
command-undo = 컴퓨터와의 대결에서 마지막 수 무르기
command-help = 게임 방법과 모든 게임의 규칙
command-stats = 승, 무, 패, 연승과 레이팅
command-history = 최근 게임과 각 게임의 복기
command-leaderboard = 이 서버의 레이팅 상위 플레이어
command-settings = 이 서버의 설정 보기 또는 바꾸기
command-privacy = 저장된 내 정보 보기, 내보내기 또는 삭제하기

option-opponent = 도전할 상대 (비워 두면 컴퓨터와 대결)
option-open = 누구나 참가할 수 있게 하기
option-game = 게임 종류
option-difficulty = 컴퓨터의 실력
option-mark = 내 말
option-first = 먼저 둘 사람
option-player = 기록을 볼 사람 (비워 두면 내 기록)
option-language = 게임판과 그 밖의 공개 메시지에 쓸 언어
option-games-per-channel = 한 채널에서 동시에 할 수 있는 게임 수
option-turn-seconds = 한 수에 쓸 수 있는 시간(초)
option-emoji-x = X에 쓸 이모지
option-emoji-o = O에 쓸 이모지
option-reset = 기본 설정으로 되돌리기

first-me = 나
first-opponent = 상대
first-random = 동전 던지기

terminal-player = 플레이어
terminal-ask-mark = X와 O 중 무엇으로 할까요?
terminal-you-first = 먼저 두세요.
terminal-computer-first = 컴퓨터가 먼저 둬요.
terminal-ask-keypad = 둘 곳 (숫자 키패드 배열의 1-9, 윗줄이 7 8 9. 또는 b2):
terminal-ask-square = 둘 곳 (예: { $move }):
terminal-commands = { $hint }, { $undo }, { $resign }도 입력할 수 있어요.
terminal-ask-again = 한 판 더 할까요? (예, 아니요 또는 { $review })
terminal-word-hint = 힌트
terminal-word-undo = 무르기
terminal-word-resign = 기권
terminal-word-review = 복기
terminal-yes = 예
terminal-not-a-move = 여기서는 둘 수 없는 수예요.
terminal-taken = 이미 채워진 칸이에요.
terminal-wrong-board = * 표시가 있는 칸에 두세요.
terminal-won = 이겼어요!
terminal-lost = 컴퓨터가 이겼어요.
