# $player, $host, $guest, $winner and $loser are names that cannot be inflected: a mention of a
# person, or the computer. $when is a relative time that Discord words itself, such as
# "in 2 minutes". $move names a button, such as b2, "b2 (S)" or "Column 4".

## Players

computer = Computer ({ $level })
# Stands in for the name of someone who erased their data.
former-player = (former player)
# The opponent of an open invitation, in a list.
anyone = anyone
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert

## Games: a name, one line for the board, and the rules for /help

game-classic = Classic
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Misère
game-vanishing = Vanishing
game-wild = Wild
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate
game-connect4 = Four in a row

about-classic = Three in a row wins.
about-4x4 = Four in a row wins.
about-5x5 = Four in a row wins.
about-misere = Whoever makes three in a row loses.
about-vanishing = Three marks each: a fourth removes your oldest. Three in a row wins.
about-wild = Write X or O. Whoever completes three of one letter in a row wins.
about-sos3 = Write S or O. Each S-O-S scores a point and another go.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Win three small boards in a row. The square you play picks the next board.
about-connect4 = Drop a disc into a column. Four in a row wins.

rules-classic = Make three in a row, across, down or diagonally. Best play is a draw.
rules-4x4 = Make four in a row, across, down or diagonally. Best play is a draw.
rules-5x5 = { rules-4x4 }
rules-misere = Whoever makes three in a row loses. Best play is a draw, if the first player opens in the centre.
rules-vanishing = You keep three marks at most: a fourth removes your oldest. Three in a row wins. The same position three times, or 100 moves, is a draw. The first player can force a win by opening on a side.
rules-wild = Either player writes X or O. Whoever completes three of one letter in a row wins. The first player can force a win by opening in the centre.
rules-sos3 = Write S or O. Each new S-O-S scores a point and gives you another move. Most points on the full board wins. Best play is a draw.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nine small boards make a big one. The square you play names the board your opponent must play on; if that one is won or full, they choose. Three won boards in a row win. Nobody knows who wins with best play.
rules-connect4 = Seven columns, six rows. Your disc falls to the lowest free place in the column you choose. Four in a row, across, down or diagonally, wins. The first player can force a win by opening in the middle.

## The board

versus = { $host }  vs  { $guest }
your-move = { $player }, your move ({ $mark }). Time runs out { $when }.
# $moves is one move or a list of them.
played = { $player } played { $moves }.
pick-letter = Choose the letter for { $square }.
pick-board = Choose a small board.
# $board is a number from 1 to 9.
play-on-board = Play on small board { $board }, marked `*`.
# For a picture, where that board is lit up.
play-on-lit-board = Play on small board { $board }, which is lit.
# A move in Four in a row. Stands wherever $move does.
column = Column { $number }
# A move on a 3×3 board, by the number on its button. Stands wherever $move does.
square = Square { $number }
# A move in Ultimate that takes two presses. Stands wherever $move does.
board-then-square = small board { $board }, then { $square }
# Read aloud in place of the picture. $marks is a list such as "X: a1 b2; O: c3".
board-alt = The board of { $game }. { $marks }
board-alt-empty = The empty board of { $game }.
board-alt-latest = Latest: { $moves }.
fading = The mark on { $square } vanishes next.
points = Points: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } made SOS and goes again!
series = Score: { $host } { $hostWins }, { $guest } { $guestWins }, drawn { $draws }
# $score is such as 2–1.
games-won = Games won: { $score }
# These two and the next group must each fit one line of a phone.
offers-draw = { $player } offers a draw
asks-takeback = { $player } asks for a takeback
# Whether a duel moves ratings, and if not why.
rated = Rated
casual-chosen = Casual
casual-no-server = Casual: not in a server
casual-private-thread = Casual: in a private thread, a player could be shut out
casual-first-move = Casual: the first move wins, and was not tossed for
casual-new-account = Casual: an account is under a week old
casual-erased = Casual: a player deleted their data today
casual-excluded = Casual: a player is off this server's ladder
casual-capped = Casual: you two have had { $count } rated games in 24 hours
assisted = Assisted
# The text of a link to a board or a card. It follows a sentence.
link = Go there

won-line = { $winner } wins with a line!
won-misere = { $loser } made three in a row, so { $winner } wins!
won-points = { $winner } wins on points!
won-resigned = { $loser } resigned, so { $winner } wins.
won-time = { $loser } ran out of time, so { $winner } wins.
won-forfeit = { $loser } never moved, so { $winner } wins by forfeit.
drawn = It's a draw.
drawn-endless = It's a draw: the position kept repeating, or 100 moves were played.
drawn-agreed = Drawn by agreement.
missed = { $player } didn't come in time.
called-off = The game was called off, with no result.
called-off-by = { $moderator } called the game off, with no result.
called-off-deleted = The game between { $host } and { $guest } was called off, because its board kept being deleted.
toss-stands = { $player } moves second, after losing the toss in an unplayed game
paused = This game is paused.
paused-lapses = Continue it whenever you like. It expires { $when }.
rematch-asked = 🔄 { $player } wants a rematch.
rematch-started = 🔄 The rematch has begun.
series-game = Game { $number } of { $games }
series-next = The next game follows below.
series-won = { $winner } wins the series!
series-level = The series ends level.

## Invitations

invite = { $guest }, { $host } challenges you to a game!
invite-open = { $host } is looking for an opponent. Anyone can join!
invite-marks = { $host } plays { $hostMark }, against { $guestMark }.
invite-first-host = { $host } starts.
invite-first-guest = Whoever accepts starts.
invite-first-random = A coin toss decides who starts.
invite-clock =
    { $seconds ->
        [one] Each move has { $seconds } second.
       *[other] Each move has { $seconds } seconds.
    }
# $time is one of the clock- messages.
invite-long-clock = Each move has { $time }.
invite-series = Best of { $games } games.
invite-lapses = This invitation lapses { $when }.
invitations-anyone = Anyone can invite you, unless you block them.
invitations-nobody = Nobody can invite you, join your open games or ask you for a rematch. Change that with /invitations.
invitations-blocked = Blocked: { $players }
invite-declined = { $guest } declined the invitation from { $host }.
invite-cancelled = The invitation from { $host } was cancelled.
invite-lapsed = The invitation from { $host } lapsed.

## Buttons: short, and at most 80 characters

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-join = Join
button-hint = Hint
button-undo = Undo
button-resign = Resign
button-offer-draw = Offer draw
button-accept-draw = Accept draw
button-take-back = Take back
button-allow-takeback = Allow takeback
button-block = Block
button-back = Back
button-again = Play again
button-review = Review
# Goes back to a position, to find a better move.
button-retry = Retry
# Shows a finished game as an animation.
button-replay = Replay
button-solution = Solution
button-practice = Practice
button-today = Today's puzzle
button-play = Play { $game }
button-previous = Previous
button-next = Next
button-erase = Delete my data
button-confirm = Confirm
button-continue = Continue
button-private = Play privately
button-easier = Easier
button-harder = Harder
button-solve = Solve
button-share = Share
button-leave = Leave
button-start = Start
# Which editions of a repeating tournament to cancel.
button-this-edition = This edition
button-all-editions = All editions
# Shown in a menu of games until one is chosen.
menu-other-game = Play another game
menu-rules = Choose a game
menu-leaderboard = Another game's leaderboard

## Private answers

done-resign = You resigned.
done-undo = Your last move was taken back.
done-offer-draw = You offered a draw. The offer stands until your opponent accepts it or moves.
done-ask-takeback = You asked for a takeback. Your opponent can allow it until the next move.
done-allow-takeback = Your opponent's last turn was taken back.
done-block = Blocked, in every server. They are not told. To undo it, use /invitations.
done-nothing = Nothing was changed.
resign-confirm = Resign this game? It counts as a loss.
resign-confirm-early = Leave this game? Until both players have moved, it is called off with no result.
resign-which = You have several games here. Which one do you resign?
busy-for-managers = To let a channel hold more games, use `/settings games_per_channel`.

refuse-stale = That game has moved on. Look at its board again.
refuse-not-player = This is someone else's game. Start your own with /tictactoe.
refuse-not-your-turn = It isn't your turn yet. Wait for your opponent's move.
refuse-not-invited = This invitation is for someone else. Start your own game with /tictactoe.
refuse-not-challenger = Only the person who sent this invitation can cancel it.
refuse-seat-taken = Someone else has taken that place. Start your own game with /tictactoe.
refuse-yourself = You can't play against yourself. Invite someone else, or play the computer with /tictactoe.
refuse-other-bot = Other bots can't play. Invite a person, or leave out `opponent` to play me.
refuse-opponent-and-open = Name an `opponent` or make the game `open`, but not both.
refuse-no-duels-here = Nobody else could see the board here. Play the computer, or invite them in a channel you share.
refuse-channel-busy = { $host } and { $guest } are playing in this channel. It is free when they finish, or { $when } if nobody moves. You can play in another channel or a thread meanwhile.
refuse-invitation-pending = There is already an invitation waiting. Have it answered or cancelled first.
refuse-invited-too-soon = Your last invitation to them was not accepted. You can invite them again { $when }.
refuse-too-many-invitations = This channel has too many invitations waiting. Join one, or try again shortly.
refuse-unknown-game = I don't have that game any more. Start a new one with /tictactoe.
refuse-no-game-here = You have no game in this channel. Start one with /tictactoe.
refuse-computer-only = Hints are only for games against the computer.
refuse-nothing-to-undo = You haven't moved yet, so there is nothing to undo.
refuse-duels-only = That is only for games between two people.
refuse-casual-only = A rated game has no takebacks. For a casual one, use /tictactoe with `rated` set to false.
refuse-no-offers-in-tournament = Tournament games have no agreed draws and no takebacks.
refuse-already-offered = You have asked already, and your opponent hasn't answered yet.
refuse-draw-too-early = You can offer a draw once both players have moved.
refuse-draw-too-soon = Your last draw offer was not accepted. You can offer again three moves after it.
refuse-takeback-too-soon = Your last takeback was not allowed. You can ask again { $when }.
# To someone who has been blocked. It must not say so.
refuse-unavailable = They are not taking this game. Try someone else, or play the computer with /tictactoe.
refuse-engine-waits = You are playing a rated or tournament game of this kind. Until it ends, hints, reviews and the hard and expert computer wait. Your other games lose nothing.
refuse-engine-waits-for-move = This game comes too close to the position in your slow rated or tournament game, so it waits until that one moves on. It loses nothing.
refuse-too-many-boards = You are moving boards too quickly. Try again { $when }.
refuse-too-many-blocks = You have blocked 1,000 people, which is the limit. Unblock someone, or accept invitations from nobody.
refuse-block-yourself = You can't block yourself.
refuse-already-asked = You have asked already. The rematch starts when your opponent asks too.
refuse-rematch-started = The next game has already been started. Look for its board below, or use /tictactoe.
refuse-opponent-gone = Your opponent is no longer available. Start a new game with /tictactoe.
refuse-not-finished = A game can be reviewed once it is over.
refuse-unreadable = I couldn't understand that. Run the command again.
refuse-storage = I can't reach my records just now, so nothing was changed. Try again in a moment.
refuse-unconfirmed = My records are slow to answer, so I don't yet know whether that was saved. The board will show it as soon as I do.
refuse-too-many-games = You have too many games and invitations open. Finish one, or try again { $when }.
refuse-too-many-challenges = You are inviting people too quickly. Try again { $when }.
refuse-too-many-jobs = You are asking for reviews, charts and exports too quickly. Try again { $when }.
refuse-internal = Something went wrong on my side. Try again in a moment.
refuse-overloaded = I'm very busy just now. Try again in a moment.
refuse-server-only = That works only in a server.
refuse-not-manager = You need the Manage Server permission for that.
refuse-not-moderator = You need the Manage Server or Manage Events permission for that.
refuse-bad-emoji = I can't use that emoji, so nothing was changed. Give one standard emoji, or one from this server, and a different one for each mark.
refuse-own-records-only = Outside a server you can see only your own records.
refuse-no-files = I may not attach files here. Use /privacy in a direct message with me to get your data.
# Replaces a board that was posted again. A link may follow.
refuse-moved = This game goes on below.
refuse-paused-too-long = That game was paused over 30 days ago. Start a new one with /tictactoe.
refuse-not-in-server = They aren't in this server, so they couldn't see the invitation. Invite them to the server first.
refuse-private-duel = A private game is against the computer. Leave out `private` to play a person.
refuse-cannot-host = Slow games, series and tournaments need boards that I post myself. They cannot be private, and I must be in this server, with View Channel and Send Messages here.
refuse-not-in-thread = I am not in this private thread, so I cannot host slow games, series or tournaments here. Mention me to add me, and try again.
refuse-cannot-connect = In a voice channel's chat I need the Connect permission to host slow games, series and tournaments.
refuse-cannot-post-there = Nothing was changed: you and I both need View Channel and Send Messages in that channel.
refuse-no-puzzles = I have no puzzles for that game. Choose another.
refuse-unknown-puzzle = I don't have that attempt any more. Open a puzzle with /puzzle.
refuse-already-shared = You have shared this puzzle already.
refuse-unknown-tournament = I don't have that tournament any more.
refuse-tournament-busy = This channel already has a tournament. Finish or cancel it, or use another channel.
refuse-not-organiser = Only the organiser or a manager can do that.
refuse-own-game = You are playing in that game, or against that player. Finish it first, or ask another moderator.
refuse-own-exclusion = You can't exclude or allow yourself. Ask another moderator.
refuse-own-tournament = You entered that tournament, and it has started. Ask another moderator.
refuse-own-late-entry = You have acted as a moderator in this tournament, so you can't join now that it has started.
refuse-no-player-chosen = Choose a `player` for that action.
refuse-tournament-kicked = A moderator has barred you from this tournament.
refuse-no-tournament-here = This channel has no tournament.
refuse-not-playing-here = They have no game in this channel. Use the command where their board is.
refuse-tournament-not-entered = They aren't in this tournament.
refuse-tournament-no-start-time = To `repeat`, also give `starts_in`: it comes back at that time of day.
refuse-tournament-over = This tournament is over.
refuse-tournament-full = This tournament is full.
refuse-tournament-already-in = You are in already.
refuse-tournament-not-in = You aren't in this tournament.
refuse-tournament-too-few = It takes at least two players. Wait for more to join.
refuse-tournament-started = It is too late for that: the tournament is under way.
refuse-tournament-stale = The tournament has moved on. Look at its card again.

## The coach

hint-wins = Play { $move }: it wins.
hint-scores = Play { $move }: it scores, and you go again.
hint-blocks = Play { $move }: it blocks your opponent's line.
hint-two-threats = Play { $move }: it makes two threats at once.
hint-forces-win = Play { $move }: you can force a win from there.
hint-holds-draw = Play { $move }: it holds the draw.
hint-resists = Try { $move }. Perfect play beats you from here, but this gives your opponent room to slip.
hint-promising = Try { $move }: it looks the most promising, though I can't prove it.

review-title = Review: { $game }
review-missed-win = Move { $number }, { $player }: { $move } missed a win. { $better } would have won at once.
review-missed-block = Move { $number }, { $player }: { $move } missed a block. { $better } would have stopped the line.
review-quick-loss = Move { $number }, { $player }: { $move } loses quickly. { $better } would have held out longer.
review-win-to-draw = Move { $number }, { $player }: { $move } turned a win into a draw. { $better } would have kept the win.
review-win-to-loss = Move { $number }, { $player }: { $move } turned a win into a loss. { $better } would have kept the win.
review-draw-to-loss = Move { $number }, { $player }: { $move } turned a draw into a loss. { $better } would have held the draw.
review-estimated = Move { $number }, { $player }: { $move } was probably the turning point, and { $better } looks stronger. This is only an estimate.
review-earlier = Earlier mistakes: { $count }
review-flawless = Flawless play: nobody made a mistake.
review-no-slip-since = From move { $number } on, nobody made a mistake.
review-unproven = Up to move { $number } the game is too deep for me to be sure.
review-no-moves = No moves were played.
review-step = Move { $number }: { $player } played { $move }.
# $numbers is one move number or a list of them.
review-mistakes = Mistakes to look at, by move: { $numbers }.
review-not-lost = The position was not lost for { $player } when the game ended.
review-moves = Moves: { $moves }
# Read aloud in place of the animation.
replay-alt = An animated replay of a game of { $game }. The moves: { $moves }

## Ratings and records

# $before and $after are ratings; $change has its sign.
rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Ratings are unchanged: two players' games count at most { $count } times in 24 hours.
rating-provisional = ? marks a provisional rating. It settles with recent games against three or more people.

leaderboard-title = Leaderboard: { $game }
leaderboard-month = Points won this month (UTC)
leaderboard-week = Points won this week (UTC)
leaderboard-last-month = Points won last month (UTC)
leaderboard-last-week = Points won last week (UTC)
# Three names follow, a line each.
leaderboard-podium = Last week's best at { $game }:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } game)
       *[other] { $player } { $rating } ({ $games } games)
    }
leaderboard-own = Your place, { $player }: { $place } of { $total }, rated { $rating }.
leaderboard-own-points = Your place, { $player }: { $place } of { $total }. Points: { $points }.
leaderboard-unranked = You have no place yet, { $player }. Finish a duel to get one.
leaderboard-empty = Nobody is rated at this game yet. Challenge someone with /tictactoe and its `opponent` option.
leaderboard-no-games = No rated duels of this game were played in that time.
page = Page { $page } of { $pages }
# Ends a list that is cut short.
and-more = …and { $count } more

stats-title = Statistics for { $player }
stats-people = Against people
stats-assisted = { $opponent }, assisted
stats-tally = won { $wins }, drawn { $draws }, lost { $losses }
stats-streak = winning streak { $streak }, best { $best }
stats-head-to-head = { $viewer } against { $player }
# Ends the line of one game's totals.
stats-rating = rating { $rating }
stats-tournaments = Tournaments won: { $count }
# A streak is days in a row with the puzzle solved.
stats-puzzles = Puzzle streak: { $streak } (best { $best })
stats-chart-alt = A chart of the rating at { $game } over time, from { $first } to { $last }.
no-games = { $player } has no finished games here yet. Start one with /tictactoe.

history-title = Recent games of { $player }
history-won = **Won** · { $game } · { $opponent }
history-drawn = **Drew** · { $game } · { $opponent }
history-agreed = **Drew** (agreed) · { $game } · { $opponent }
history-lost = **Lost** · { $game } · { $opponent }
history-assisted = assisted
history-how = Press a number to review that game.

## Pings, and /games

# A link to the board follows each ping.
ping-turn = { $player }, it is your move in { $game }. Time runs out { $when }.
ping-last-call = { $player }, your time in { $game } is nearly up. It runs out { $when }.
ping-accepted = { $player }, your invitation to { $game } was accepted. The game is on!
ping-ended = { $player }, your game of { $game } is over.
ping-pairing = { $host } and { $guest }, your tournament game is ready.
games-title = Your open games
games-none = You have no open games. Start one with /tictactoe.
# Each begins the line of one game.
games-your-move = **Your move**
games-their-move = Their move
games-invited = **Invited**
games-inviting = Invitation sent
games-paused = Paused

## Puzzles

puzzle-title = Puzzle #{ $number }: { $game }
puzzle-practice-title = Practice puzzle: { $game }
puzzle-own-title = Your game of { $game }, move { $number }
puzzle-own-task = Here you played { $move }. Find a better move ({ $mark }).
puzzle-mistake = ❌ { $move } is a mistake.
puzzle-punished = ❌ { $move } is a mistake. It allows { $moves }.
puzzle-better = The move to find was { $move }.
puzzle-own-done = That was your last mistake in this game.
puzzle-own-none = Your recent games have no mistake to retry just now. One that you missed comes back a day later.
# $mark is an emoji. $turns is from 2 to 6, and counts only the solver's turns.
puzzle-task = You play { $mark }. Win in { $turns } turns, against the best defence.
# Each is a colour and a number of points.
puzzle-points = You { $own }, your opponent { $other }
puzzle-go-on = ✅ Right! The reply: { $moves }. Your move ({ $mark }). Turns left: { $turns }.
puzzle-miss = ❌ That doesn't force a win: { $move }.
puzzle-misses = Misses: { $misses } of { $most }
puzzle-solved = 🎉 Solved!
puzzle-solution = No misses left. The solution, move { $number } of { $count }: { $move }
puzzle-next = The next puzzle comes { $when }.
puzzle-solvers = Solved yesterday by: { $players }
puzzle-share-solved = 🧩 { $player } solved puzzle #{ $number } · misses: { $misses } · streak: { $streak }
puzzle-share-failed = 🧩 { $player } tried puzzle #{ $number } · misses: { $misses } · streak: { $streak }

## Tournaments

tournament-title = Tournament: { $game }
tournament-format = Swiss system, with two games against each opponent.
tournament-rounds = Rounds: { $rounds }.
tournament-rated = Games are rated.
tournament-starts = It starts { $when }.
tournament-daily = It repeats every day.
tournament-weekly = It repeats every week.
tournament-last-winner = Last winner: { $players }
tournament-died-out = It no longer repeats: three editions in a row found no players.
tournament-players = Players: { $count } of at most { $most }
tournament-round = Round { $round } of { $rounds } · pairings in play: { $playing }
# A bye is a round without an opponent.
tournament-bye = { $player } has a bye
tournament-legend = (Brackets) break ties · 🚪 withdrawn · ⛔ kicked
tournament-finished = Final standings
tournament-finished-early = It ended early: no new pairings were left.
tournament-cancelled = The tournament was cancelled.
tournament-cancelled-by = { $moderator } cancelled the tournament.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } kicked { $count } player.
       *[other] { $moderator } kicked { $count } players.
    }
tournament-podium = The { $game } tournament is over!
# The name of a thread.
tournament-thread = Round { $round }: { $host } – { $guest }
tournament-joined = You're in! I'll ping you at the start of each round.
tournament-joined-late = You're in, from the next round.
tournament-left = You have left the tournament.
tournament-left-late = You won't be paired again. If you are playing now, those games still count.
tournament-begun = The tournament has begun.
tournament-changed = The terms are changed, and everyone who joined is still in.
tournament-cancel-confirm = Cancel this tournament? Its games are called off, and nobody wins.
tournament-cancel-which = This tournament repeats. Cancel only this edition, or all of them? Its games are called off.
tournament-stop-confirm = You entered this tournament, so only another moderator can cancel it. Stop it from repeating after this one?
tournament-stopped = This tournament goes on, and won't repeat.
tournament-reminder = The { $game } tournament starts { $when }.
tournament-bye-told = { $player } has a bye in round { $round }: no game, and 2 points.
# Join is the button below this text.
tournament-withdrawn = { $player }, you didn't move, so you are withdrawn. Press Join to play from the next round.
tournament-withdrawn-late = { $player }, you didn't move, so you are withdrawn. No round is left to join.
# Each ends the message about a finished pairing. $channel is a link to the tournament's channel.
tournament-next-round = I'll ping the next round's players when this one ends. Standings: { $channel }
tournament-next-begun = The next round has begun. Pairings: { $channel }
tournament-next-podium = That was the last round. When all have finished, the winners are named in { $channel }
tournament-next-none = No more rounds follow. Standings: { $channel }

## Private answers to /moderate

moderate-ended = The game of { $player } was called off, unrated.
moderate-kicked = { $player } is out of this tournament, and cannot join it again.
moderate-confirm = Exclude { $player } in this server? They leave the leaderboard, cannot enter tournaments, and play only casual duels. Everyone but you gets back the rating that they lost to them in the last week, which cannot be undone.
moderate-excluded = { $player } is excluded. Ratings refunded: { $count }.
moderate-allowed = { $player } is no longer excluded.
moderate-not-excluded = { $player } was not excluded.
exclusions-title = Excluded in this server
exclusions-none = Nobody is excluded in this server.
exclusions-row = { $player } · by { $moderator } · { $when }

## Server settings

settings-title = Settings for this server
settings-saved = Saved. New games use these settings.
settings-checking = Checking the emoji…
settings-language = Language
settings-language-auto = The server's own
settings-difficulty = The computer's level
settings-games-per-channel = Games at once in a channel
settings-turn-seconds = Seconds for a move
settings-emoji = Marks
settings-board = Boards
settings-puzzle-channel = Daily puzzle
settings-puzzle-hour = Hour of the daily puzzle (UTC)
settings-off = off
# Follows a value that the server has not changed.
settings-default = default
settings-how = Change them with this command's options. To limit channels or roles, use Server Settings → Integrations.
ladder-confirm = Start every rating in this server afresh? Past games and totals stay. This cannot be undone.
ladder-reset = The ratings start afresh.

## Privacy

privacy =
    { "**" }What I store about you**
    Your Discord user id, with the games you played or were invited to (server, channel, message, opponent, moves, times and result), your totals and ratings, your puzzle attempts and streak, the tournaments you entered, and whom you have blocked. I store no names and read no messages.
    The bot's owner can have results, with their players' ids, sent to another program.
    A server's data is deleted 30 days after I am removed from it.
privacy-policy = Privacy policy: { $link }
privacy-attached = Your data is attached, as JSON.
privacy-attached-part = Part { $number } of your data is attached, as JSON.
privacy-cut-short = I couldn't send all the parts. Use /privacy in a direct message with me to get them all.
privacy-confirm = Delete your games, statistics, ratings and puzzle streak in every server? You resign any rated game in progress, and other games are called off. Your blocks are lifted, and your duels are casual for a day. Your opponents keep their totals. This cannot be undone.
privacy-erasing = Deleting your data… This goes on even if you close this message.
privacy-erased = Your data has been deleted.
privacy-erased-traces = Your data has been deleted. Its last traces will be gone shortly.

## /help: it must fit one phone screen

help =
    { "**" }How to play**
    `/tictactoe` starts a game against the computer, or an `opponent`. Press a button to move, and 🔄 to play again.
    `/puzzle` has a new puzzle every day. `/games` lists your games, and `/board` brings one back down.
    -# `(X)` is the latest move, and `[X]` is part of a line. See also /hint, /undo, /draw, /resign, /invitations, /stats, /history, /leaderboard, /tournament and /privacy.
help-games = The games: { $games }.

## Descriptions of commands, options and choices: at most 100 characters

command-tictactoe = Play tic-tac-toe, SOS and their relatives
command-resign = Give up your game in this channel
command-hint = Get a private hint in your game against the computer
command-undo = Take back your last move, or ask for or allow a takeback in a casual duel
command-draw = Offer or accept a draw in your duel here
command-invitations = Choose who can invite you, and block people
# The name of an entry in a person's right-click menu: a verb, of at most 32 characters.
command-challenge = Challenge
command-help = How to play, and the rules of every game
command-stats = Wins, draws, losses, streaks and rating
command-history = Recent games, each with its review
command-leaderboard = This server's best-rated players
command-settings = Show or change this server's settings
command-privacy = See, export or delete what is stored about you
command-board = Post your game again, at the bottom of the channel
command-games = List your open games
command-puzzle = Solve today's puzzle, or practise
command-tournament = Open a Swiss tournament in this channel, or change its terms
command-moderate = For moderators: end a game, kick from a tournament, or exclude a player

option-opponent = Who to challenge; leave it out to play the computer
option-open = Let anyone join
option-game = Which game
option-difficulty = How well the computer plays
option-mark = Your mark
option-first = Who starts
option-player = Whose records; leave it out for your own
option-language = The language of boards and other public messages
option-games-per-channel = How many games a channel can hold at once
option-turn-seconds = How many seconds a move may take
option-emoji-x = The emoji for X
option-emoji-o = The emoji for O
option-clear = Return one setting to its default
option-reset = Go back to the default settings
option-private = Play the computer where only you can see it
option-clock = The time for each move
option-best-of = Play a series of up to this many games
option-rated = Whether the duel counts for ratings; it does unless you say no
option-accept = Who can invite you
option-block = Stop this person from inviting you, in every server
option-unblock = Let this person invite you again
option-practice = A puzzle that doesn't count towards your streak
option-mine = Retry mistakes from your own recent games
option-rounds = How many rounds; leave it out for enough to find a winner
option-starts-in = Start by itself after this many minutes
option-repeat = Hold it again at the same time; needs starts_in
option-action = What to do
option-moderated = Whom it is about; not needed for the list
option-period = Rank by rating, or by the points won in a month or a week
option-board = Show boards as text or as pictures
option-puzzle-channel = Where to post the daily puzzle
option-puzzle-hour = The hour at which the daily puzzle is posted, in UTC
option-reset-ladder = Start this server's ratings afresh

accept-anyone = Anyone
accept-nobody = Nobody
first-me = Me
first-opponent = My opponent
first-random = Toss a coin
clock-30s = 30 seconds
clock-2m = 2 minutes
clock-10m = 10 minutes
clock-1d = 1 day
clock-3d = 3 days
period-all = All time
period-month = This month
period-week = This week
period-last-month = Last month
period-last-week = Last week
repeat-daily = Every day
repeat-weekly = Every week
action-end = End their game in this channel, unrated
action-kick = Kick them from this channel's tournament
action-exclude = Exclude them from the leaderboard and tournaments
action-allow = Lift their exclusion
action-list = List who is excluded
display-auto = Pictures for SOS, Ultimate and Four in a row
display-text = Always text
display-picture = Always pictures

## Names of options: 1 to 32 lower-case letters, digits or _. Other messages use them in `code`.

name-opponent = opponent
name-open = open
name-game = game
name-difficulty = difficulty
name-mark = mark
name-first = first
name-private = private
name-clock = clock
name-best-of = best_of
name-rated = rated
name-accept = accept
name-block = block
name-unblock = unblock
name-player = player
name-practice = practice
name-mine = mine
name-rounds = rounds
name-starts-in = starts_in
name-repeat = repeat
name-action = action
name-period = period
name-language = language
name-games-per-channel = games_per_channel
name-turn-seconds = turn_seconds
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = board
name-puzzle-channel = puzzle_channel
name-puzzle-hour = puzzle_hour
name-clear = clear
name-reset = reset
name-reset-ladder = reset_ladder

## The terminal

terminal-player = Player
terminal-ask-mark = Do you want to be X or O?
terminal-you-first = You go first.
terminal-computer-first = The computer goes first.
terminal-ask-keypad = Your move (1-9 as on a keypad, 7 8 9 on top; or b2):
terminal-ask-square = Your move (such as { $move }):
# $hint, $undo, $resign and $review are the four words below.
terminal-commands = You can also type { $hint }, { $undo } or { $resign }.
terminal-ask-again = Play again? (yes, no or { $review })
# $retry and $solution are the words below.
terminal-retry = Type { $retry } to find better moves than your mistakes.
terminal-retry-again = Try again, or type { $solution }.
terminal-ask-letter = Your move (a letter, { $letters }, then a square, such as { $move }):
terminal-ask-column = Your move (a column, 1-{ $last }):
# $help and $quit are the words below.
terminal-anytime = Type { $help } or { $quit } at any time.
terminal-floating = A disc cannot stay there: the place under it is empty.
terminal-column-full = That column is full.
terminal-word-help = help
terminal-word-quit = quit
terminal-word-hint = hint
terminal-word-undo = undo
terminal-word-resign = resign
terminal-word-review = review
terminal-word-retry = retry
terminal-word-solution = solution
# The first letter of "yes". A y is understood in every language.
terminal-yes = y
terminal-not-a-move = That is not a move here.
terminal-taken = That square is taken.
terminal-wrong-board = Play on a square marked *.
terminal-won = You win!
terminal-lost = The computer wins.
terminal-puzzle-title = Puzzle { $number }, { $date }: { $game }
terminal-puzzle-task = You are { $mark }. Force a win in { $turns } turns. { $misses } misses end the puzzle.
terminal-puzzle-right = Right. The reply is { $reply }. Turns you may still take: { $turns }.
terminal-puzzle-miss = That does not force a win in time. Miss { $misses } of { $most }.
terminal-puzzle-busy = That move could not be judged in time, and is no miss. Try it again.
terminal-puzzle-solved = Solved! Misses: { $misses }.
terminal-puzzle-failed = The solution, with the replies: { $moves }
