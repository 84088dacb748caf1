# $player, $host, $guest, $winner and $loser are names that cannot be inflected: a mention of a
# person, or the computer. $when is a relative time that Discord words itself, such as
# "in 2 minutes". $move names a button, such as b2, "b2 (S)" or "column 4", and begins no sentence.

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
about-misere = Three in a row loses.
about-vanishing = Only your last three marks stay.
about-wild = Write X or O. Any three alike win.
about-sos3 = Write S or O. Each S-O-S scores, and you go again.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Win three small boards in a row. Your square picks the next board.
about-connect4 = Drop discs. Line up four to win.

rules-classic = Get three in a row: across, down or diagonally. If nobody slips, it's a draw.
rules-4x4 = Get four in a row: across, down or diagonally. If nobody slips, it's a draw.
rules-5x5 = { rules-4x4 }
rules-misere = Whoever makes three in a row loses. If you start, only the centre is safe. If nobody slips, it's a draw.
rules-vanishing = You can have only three marks: when you place a fourth, your oldest vanishes. Three in a row wins. It's a draw after 100 moves, or when the same position comes up three times. Whoever starts can always win, by opening on a side.
rules-wild = You can both write X or O. Whoever finishes a row of three of the same letter wins. Whoever starts can always win, by opening in the centre.
rules-sos3 = Write S or O. Each new S-O-S scores a point, and you go again. When the board is full, whoever has more points wins. If nobody slips, it's a draw.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nine small boards make a big one. The square you pick sends your opponent to the small board in the same spot. If that one is won or full, they can go anywhere. Win three small boards in a row to win the game.
rules-connect4 = Pick one of seven columns, and your disc drops to the lowest free spot. Get four in a row: across, down or diagonally. Whoever starts can always win, by opening in the middle, but it isn't easy.

## The board

versus = { $host } vs { $guest }
# These two must each fit one line of a phone. $mark is an emoji, or nothing.
your-move = { $mark } { $player }, your move ⏳ { $when }
your-move-untimed = { $mark } { $player }, your move
# $moves is one move or a list of them.
played = { $player } played { $moves }.
pick-letter = Pick a letter for { $square }.
pick-board = Pick a small board
# $board is a number from 1 to 9.
play-on-board = Play on small board { $board }, marked `*`
# For a picture, where that board is lit up.
play-on-lit-board = Play on small board { $board }, which is lit up.
# A move in Four in a row. Stands wherever $move does.
column = column { $number }
# A move on a 3×3 board, by the number on its button. Stands wherever $move does.
square = square { $number }
# A move in Ultimate that takes two presses. Stands wherever $move does.
board-then-square = small board { $board }, then { $square }
# Read aloud in place of the picture. $marks is a list such as "X: a1 b2; O: c3".
board-alt = The board of { $game }. { $marks }
board-alt-empty = The empty board of { $game }.
board-alt-latest = Last move: { $moves }.
fading = The mark on { $square } vanishes next
points = Points: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } made SOS and goes again!
series = Games won: { $host } { $hostWins }, { $guest } { $guestWins }. Draws: { $draws }.
# $score is such as 2–1.
games-won = Games won: { $score }
games-drawn = Draws: { $count }
# These two and the next group must each fit one line of a phone, in small print.
offers-draw = { $player } offers a draw
asks-takeback = { $player } asks to take a move back
# Whether a duel moves ratings, and if not why.
rated = Rated
casual-chosen = Casual
casual-no-server = Casual, because this isn't a server
casual-private-thread = Casual, because this thread is private
casual-first-move = Casual, because starting is a big advantage
casual-new-account = Casual: an account is less than a week old
casual-erased = Casual: a player just deleted their data
casual-excluded = Casual: a player is barred from ratings here
casual-capped = Casual: you two hit the limit of { $count } a day
# A hint or an undo was used.
assisted = With help
# The text of a link to a game's board, and to a tournament's own message. Each follows a sentence.
link = Go to the board
link-tournament = Go to the tournament

won-line = { $winner } wins!
won-computer = The computer wins this time.
won-misere = { $loser } made three in a row, so { $winner } wins!
won-points = { $winner } wins on points!
won-resigned = { $loser } resigned, so { $winner } wins.
won-time = { $loser } ran out of time, so { $winner } wins.
won-forfeit = { $loser } never moved, so { $winner } wins.
drawn = It's a draw.
# Against the computer's strongest level, which cannot be beaten at this game.
drawn-best = A draw! Nobody can do better.
drawn-endless = It's a draw: the game was going round in circles.
drawn-agreed = The players agreed on a draw.
missed = { $player } didn't show up in time.
called-off = The game was called off.
called-off-by = { $moderator } called the game off.
called-off-deleted = The game between { $host } and { $guest } was called off, because its board kept being deleted.
toss-stands = { $player } lost the last toss, so goes second
paused = This game is paused.
paused-lapses = You can carry on later. It runs out { $when }.
rematch-asked = 🔄 { $player } wants a rematch.
series-game = Game { $number } of { $games }
series-won = { $winner } wins the series!
series-level = The series is a tie.

## Invitations

# An invitation is four lines of a phone: one of these two, the game and its clock, then in small print
# who starts, the series and when it ends, and last whether it is rated.
invite = { $guest }, { $host } challenges you!
invite-open = { $host } wants to play. Join in!
# $host is whoever starts. The next is for an open invitation, and speaks to whoever joins.
invite-first-host = { $host } starts
invite-first-guest = You start
invite-first-random = Random start
invite-clock =
    { $seconds ->
        [one] { $seconds } second a move
       *[other] { $seconds } seconds a move
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minute a move
       *[other] { $minutes } minutes a move
    }
# $time is clock-1d or clock-3d.
invite-long-clock = { $time } a move
invite-series = Best of { $games }
invite-lapses = Ends { $when }
invitations-anyone = Anyone can invite you, unless you block them.
invitations-nobody = Nobody can invite you, join your open games or ask you for a rematch. You can change that with /invitations.
invitations-blocked = Blocked: { $players }
invite-declined = { $guest } said no to a game with { $host }.
invite-cancelled = { $host } took the invitation back.
invite-lapsed = { $host } wanted a game, but nobody answered in time.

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
button-next-mistake = Next mistake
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
# Which of a repeating tournament to cancel: only the coming one, or the later ones too.
button-this-edition = This one only
button-all-editions = All of them
# Shown in a menu of games until one is chosen.
menu-other-game = Try another game
menu-rules = Read the rules of a game
menu-leaderboard = See another game's leaderboard

## Private answers

done-resign = You resigned.
done-undo = Your last move was taken back.
done-offer-draw = You offered a draw. Your opponent can accept it until they move.
done-ask-takeback = You asked to take your move back. Your opponent can allow it until one of you moves.
done-allow-takeback = You let your opponent take their move back.
done-block = You blocked them, everywhere. I won't tell them. You can undo it with /invitations.
done-nothing = Nothing was changed.
resign-confirm = Resign this game? It counts as a loss.
resign-confirm-early = Leave this game? You haven't both moved yet, so nobody wins or loses.
resign-which = You have more than one game here. Which one do you want to resign?
busy-for-managers = To allow more games at once, use `/settings games_per_channel`.

refuse-stale = That game has moved on. Have another look at the board.
refuse-taken = That square is taken. Pick a free one.
refuse-game-over = This game is over. Start a new one with /tictactoe.
refuse-not-player = This is someone else's game. Start your own with /tictactoe.
refuse-not-your-turn = It isn't your turn yet. Wait for your opponent's move.
refuse-not-invited = This invitation is for someone else. Start your own game with /tictactoe.
refuse-not-challenger = Only the person who sent this invitation can cancel it.
refuse-seat-taken = Someone else got there first. Start your own game with /tictactoe.
refuse-yourself = You can't play against yourself. Invite someone else, or play the computer with /tictactoe.
refuse-other-bot = Other bots can't play. Invite a person, or leave out `opponent` to play me.
refuse-opponent-and-open = Pick an `opponent` or make the game `open`, but not both.
refuse-no-duels-here = Nobody else could see the board here. Play the computer, or invite them somewhere you can both see it.
refuse-channel-busy = { $host } and { $guest } are playing here. Wait until they finish, or play somewhere else. If nobody moves, it's free { $when }.
refuse-invitation-pending = There's already an invitation waiting. Wait for the answer, or cancel it first.
refuse-invited-too-soon = They didn't accept your last invitation. You can invite them again { $when }.
refuse-too-many-invitations = Too many invitations are waiting here. Join one, or try again soon.
refuse-unknown-game = I don't have that game any more. Start a new one with /tictactoe.
refuse-no-game-here = You don't have a game going here. Start one with /tictactoe.
refuse-computer-only = Hints are only for games against the computer.
refuse-nothing-to-undo = You haven't moved yet, so there's nothing to undo.
refuse-duels-only = That's only for games between two people.
refuse-casual-only = You can't take moves back in a rated game. For a casual one, use /tictactoe with `rated` set to False.
refuse-no-offers-in-tournament = In a tournament you can't offer a draw or take a move back.
refuse-already-offered = You've already asked. Your opponent hasn't answered yet.
refuse-draw-too-early = You can offer a draw once you've both moved.
refuse-draw-too-soon = Your opponent turned down your last offer. Wait three moves between offers.
refuse-takeback-too-soon = Your opponent didn't allow it last time. You can ask again { $when }.
# To someone who has been blocked. It must not say so.
refuse-unavailable = They aren't up for this game. Try someone else, or play the computer with /tictactoe.
refuse-engine-waits = You're playing this game against someone for a rating or in a tournament, so I can't help you with it now. Hints, reviews and the hard and expert levels come back when you've finished.
refuse-engine-waits-for-move = This position is too much like the one in a slow game that you're playing for a rating or in a tournament. To keep that fair, try again when that game has moved on.
refuse-too-many-boards = You're using /board too quickly. Try again { $when }.
refuse-too-many-blocks = You've blocked 1,000 people, and that's the limit. Unblock someone, or turn off all invitations.
refuse-block-yourself = You can't block yourself.
refuse-already-asked = You've already asked. The rematch starts when your opponent asks too.
refuse-rematch-started = The next game has already started. Look for its board below, or use /tictactoe.
refuse-opponent-gone = Your opponent isn't around any more. Start a new game with /tictactoe.
refuse-not-finished = You can review a game once it's over.
refuse-unreadable = I didn't understand that. Try the command again.
refuse-storage = I can't save or look up games right now, so nothing changed. Try again in a moment.
refuse-unconfirmed = Saving is slow right now, so I'm not sure that went through. The board will show it as soon as I know.
refuse-too-many-games = You have too many games and invitations going. Finish one, or try again { $when }.
refuse-too-many-challenges = You're inviting people too quickly. Try again { $when }.
refuse-too-many-jobs = You're asking for a lot at once. Try again { $when }.
refuse-internal = Something went wrong on my side. Try again in a moment.
refuse-overloaded = I'm very busy right now. Try again in a moment.
refuse-server-only = That only works in a server.
refuse-not-manager = You need the Manage Server permission for that.
refuse-not-moderator = You need the Manage Server or Manage Events permission for that.
refuse-bad-emoji = I can't use that emoji, so nothing changed. Pick a standard emoji or one from this server, and a different one for each mark.
refuse-own-records-only = Here you can only see your own results.
refuse-no-files = I'm not allowed to send files here. To get your data, use /privacy in a direct message with me.
# Replaces a board that was posted again. A link may follow.
refuse-moved = This game carries on below.
refuse-paused-too-long = That game was paused over 30 days ago. Start a new one with /tictactoe.
refuse-not-in-server = They aren't in this server, so they couldn't see the invitation. Invite them to the server first.
refuse-private-duel = Private games are against the computer. Leave out `private` to play a person.
refuse-cannot-host = For slow games, series and tournaments I need the View Channel and Send Messages permissions here. Ask a moderator, or try another channel.
refuse-cannot-host-privately = Slow games and series can't be private. Leave out `private`, or play a single quick game.
# Where only a person has added the bot, to their own account.
refuse-cannot-host-as-guest = I can only do single quick games here. For a slow game or a series, send me a direct message, or find a server that I've joined.
refuse-not-in-thread = I'm not in this private thread, so I can't run slow games, series or tournaments here. Mention me to add me, and try again.
refuse-cannot-connect = For slow games, series and tournaments in a voice channel's chat, I need the Connect permission.
refuse-cannot-post-there = Nothing changed, because you and I both need View Channel and Send Messages in that channel.
refuse-no-puzzles = I don't have any puzzles for that game. Pick another.
refuse-unknown-puzzle = That puzzle is closed now. Open a new one with /puzzle.
refuse-already-shared = You've already shared this.
refuse-unknown-tournament = I don't have that tournament any more.
refuse-tournament-busy = This channel already has a tournament. Finish or cancel it, or use another channel.
refuse-not-organiser = Only the organiser or a manager can do that.
refuse-own-game = You're in that game, or playing that person right now. Finish your game first, or ask another moderator.
refuse-own-exclusion = You can't do that to yourself. Ask another moderator.
refuse-own-tournament = You joined that tournament and it has started, so ask another moderator.
refuse-own-late-entry = You've acted as a moderator in this tournament, so you can't join now that it has started.
refuse-no-player-chosen = Pick a `player` for that.
refuse-tournament-kicked = A moderator has barred you from this tournament.
refuse-no-tournament-here = There's no tournament in this channel.
refuse-not-playing-here = They aren't playing in this channel. Use the command where their board is.
refuse-tournament-not-entered = They aren't in this tournament.
refuse-tournament-no-start-time = To `repeat`, also give a `time`, like `day:friday time:20:00`, or `starts_in`.
refuse-tournament-no-zone = I need your time zone for that. Add `timezone`, like `timezone:Europe/Berlin`, or have a manager set one for the server with `/settings timezone`.
refuse-tournament-day-without-time = A `day` needs a `time`, like `day:friday time:20:00`.
refuse-tournament-two-starts = Give a `time`, like `time:20:00`, or `starts_in`, but not both.
refuse-bad-time = I can't read that `time`. Write it like `20:00` or `8:30pm`.
refuse-bad-zone = I don't know that `timezone`. Type a big city near you and pick from the list, like `Europe/Berlin`.
# Mention Everyone is Discord's permission "Mention @everyone, @here, and All Roles".
refuse-ping-not-yours = You aren't allowed to ping that role here. Pick another, or have an admin make it mentionable or give you the Mention Everyone permission. For everyone, you always need that permission.
refuse-ping-not-mine = I'm not allowed to ping that role here. Pick another, or have an admin make it mentionable or give me the Mention Everyone permission. For everyone, I always need that permission.
refuse-not-shareable = You can only share your own games, and not private ones.
refuse-tournament-over = This tournament is over.
refuse-tournament-full = This tournament is full.
refuse-tournament-already-in = You're already in.
refuse-tournament-not-in = You aren't in this tournament.
refuse-tournament-too-few = You need at least two players. Wait for more to join.
refuse-tournament-started = It's too late for that: the tournament has already started.
refuse-tournament-stale = The tournament has moved on. Have another look at it.

## The coach

hint-wins = Play { $move }, and you win!
hint-scores = Play { $move }. It scores, and you go again.
hint-blocks = Play { $move }. It blocks your opponent's line.
hint-two-threats = Play { $move }. Then you can win in two ways at once.
hint-forces-win = Play { $move }. From there you can win, whatever your opponent does.
hint-holds-draw = Play { $move }. It keeps the game even.
hint-resists = Try { $move }. You're in trouble, but it gives your opponent a chance to slip.
hint-promising = Try { $move }. It looks best, but I'm not sure.

review-title = Review: { $game }
review-missed-win = Move { $number }: { $player } played { $move }, but { $better } would have won on the spot.
review-missed-block = Move { $number }: { $player } played { $move }, and missed the block at { $better }.
review-quick-loss = Move { $number }: { $player } played { $move }, but { $better } would have held out longer.
review-win-to-draw = Move { $number }: { $player } played { $move }, and let the win slip to a draw. The way to win was { $better }.
review-win-to-loss = Move { $number }: { $player } played { $move }, and went from winning to losing. The way to win was { $better }.
review-draw-to-loss = Move { $number }: { $player } played { $move }, which loses. The way to a draw was { $better }.
review-estimated = Move { $number }: { $player } played { $move }. I think the game turned here, and { $better } looks stronger, but I'm not sure.
review-earlier = Earlier mistakes: { $count }
review-flawless = Well played! Nobody made a mistake.
review-no-slip-since = From move { $number } on, nobody made a mistake.
review-unproven = Up to move { $number } there's too much to work out, so I can't be sure.
review-no-moves = Nobody made a move.
review-step = Move { $number }: { $player } played { $move }.
# $numbers is one move number or a list of them.
review-mistakes = Other moves worth a look: { $numbers }
review-not-lost = { $player } still had a chance when the game ended.
review-moves = Moves: { $moves }
replay-title = Replay: { $game }
# Read aloud in place of the animation.
replay-alt = An animated replay of a game of { $game }. The moves: { $moves }

## Ratings and records

# $before and $after are ratings; $change has its sign.
rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Ratings stay the same: only { $count } games a day count between the same two players.
rating-provisional = A ? means the rating is still settling. Play at least three different people to settle it.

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
leaderboard-own = { $player }, you're number { $place } of { $total } (rating { $rating })
leaderboard-own-points = { $player }, you're number { $place } of { $total }. Your points: { $points }
leaderboard-unranked = You're not on the list yet, { $player }. Finish a rated game to get on it.
leaderboard-empty = Nobody has a rating at this game yet. Use /tictactoe and pick an `opponent` to be the first.
leaderboard-no-games = Nobody played this game for a rating in that time.
leaderboard-streaks = Puzzle streaks
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** day
       *[other] { $player } **{ $count }** days
    }
leaderboard-streaks-empty = Nobody here has a streak going. Start yours with /puzzle.
leaderboard-titles = Tournament winners
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** win
       *[other] { $player } **{ $count }** wins
    }
leaderboard-titles-empty = Nobody here has won a tournament yet.
leaderboard-own-place = { $player }, you're number { $place } of { $total }.
page = Page { $page } of { $pages }
# Ends a list that is cut short.
and-more = …and { $count } more

stats-title = Stats for { $player }
stats-people = Against people
stats-assisted = { $opponent }, with help
stats-tally = won { $wins }, drew { $draws }, lost { $losses }
stats-streak = wins in a row: { $streak }, best: { $best }
stats-head-to-head = { $viewer } against { $player }
# Ends the line of one game's totals.
stats-rating = rating { $rating }
stats-tournaments = Tournaments won: { $count }
# A streak is days in a row with the puzzle solved.
stats-puzzles = Puzzle streak: { $streak } (best { $best })
stats-chart-alt = A chart of the rating at { $game } over time, from { $first } to { $last }.
no-games = { $player } hasn't finished a game here yet. Start one with /tictactoe.

history-title = Games played by { $player }
history-won = **Won** · { $game } · { $opponent }
history-drawn = **Drew** · { $game } · { $opponent }
history-agreed = **Drew** (agreed) · { $game } · { $opponent }
history-lost = **Lost** · { $game } · { $opponent }
history-assisted = with help
history-how = Press a number to review that game.

## Pings, and /games

# A link to the board follows each ping.
ping-turn = { $player }, it's your move in { $game }. Time runs out { $when }.
ping-last-call = { $player }, hurry! Your time in { $game } runs out { $when }.
# For a slow game against the computer, which only pauses.
ping-waiting = { $player }, your game of { $game } is waiting for your move.
ping-accepted = { $player }, your game of { $game } is on!
ping-ended = { $player }, your game of { $game } is over.
ping-pairing = { $host } and { $guest }, your tournament game is ready.
ping-rematch = { $player }, { $opponent } wants a rematch in { $game }.
# $role is a mention of a role, such as @Gamers.
ping-role = { $role }, { $host } wants to play { $game }!
games-title = Your games
games-none = You don't have any games going. Start one with /tictactoe.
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
puzzle-own-task = You played { $move } here. Can you find a better move ({ $mark })?
puzzle-mistake = ❌ No, { $move } is a mistake.
puzzle-punished = ❌ Not { $move }: your opponent would answer with { $moves }.
puzzle-better = The move to find was { $move }.
puzzle-own-done = That was your last mistake in this game.
puzzle-own-none = I can't find a mistake to retry in your recent games. Any that you got wrong come back after a day.
# $mark is an emoji. $turns counts only the solver's turns.
puzzle-task =
    You're { $mark }. { $turns ->
        [one] Win in { $turns } turn.
       *[other] Win in { $turns } turns, whatever your opponent does.
    }
# Each is a colour and a number of points.
puzzle-points = You { $own }, your opponent { $other }
# After a right move. $turns is from 1 up. In the second, the solver has scored and moves again.
puzzle-go-on =
    ✅ Right! Your opponent played { $moves }. You're { $mark }. { $turns ->
        [one] Win in { $turns } turn.
       *[other] Win in { $turns } turns.
    }
puzzle-go-again = ✅ Right! Go again ({ $mark }).
# $turns is how many the solver may still take.
puzzle-slower = There was a quicker way. Turns left: { $turns }
puzzle-miss = ❌ No, { $move } doesn't do it.
puzzle-tried = Tried: { $moves }
puzzle-misses = Misses: { $misses } of { $most }
puzzle-solved = 🎉 Solved!
puzzle-solution = You're out of tries. Here's how it goes, move { $number } of { $count }: { $move }
puzzle-next = The next puzzle comes { $when }
puzzle-solvers = Solved yesterday by: { $players }
puzzle-solved-so-far = ✅ Solved here so far: { $count }

## Tournaments

tournament-title = Tournament: { $game }
tournament-format = You play two games against each opponent, and nobody gets knocked out.
tournament-rounds = Rounds: { $rounds }
tournament-rated = Rated
tournament-starts = It starts { $when }.
tournament-daily = It repeats every day.
tournament-weekly = It repeats every week.
tournament-last-winner = Last winner: { $players }
tournament-died-out = It won't repeat any more, because nobody played in the last three.
tournament-players = Players: { $count } (up to { $most })
tournament-round = Round { $round } of { $rounds } · pairs still playing: { $playing }
# A bye is a round without an opponent.
tournament-bye = { $player } sits this round out
tournament-legend = Numbers in brackets break ties · 🚪 left · ⛔ kicked
tournament-finished = Final standings
tournament-finished-early = It ended early, because there was nobody new left to play.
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
tournament-joined-late = You're in, starting with the next round.
tournament-left = You've left the tournament.
tournament-left-late = You won't get another opponent. If you're playing now, those games still count.
tournament-begun = The tournament has started.
tournament-changed = I've updated the tournament. Everyone who joined is still in.
tournament-cancel-confirm = Cancel this tournament? Its games stop, and nobody wins.
tournament-cancel-which = This tournament repeats. Cancel only this one, or all of them? Any games being played stop.
tournament-stop-confirm = You joined this tournament, so only another moderator can cancel it. Stop it from repeating after this one?
tournament-stopped = This tournament carries on, but it won't repeat.
tournament-reminder = The { $game } tournament starts { $when }.
tournament-bye-told = { $player } has no opponent in round { $round }, and gets 2 points for free.
# Join is the button below this text.
tournament-withdrawn = { $player }, you didn't move, so I took you out. Press Join to come back for the next round.
tournament-withdrawn-late = { $player }, you didn't move, so I took you out. There are no rounds left to join.
# Each ends the message about two players' finished games, or about a bye. $channel is a link to the tournament's channel.
tournament-next-round = I'll ping the next round's players when this one ends. Standings: { $channel }
tournament-next-begun = The next round has started. See who plays whom in { $channel }
tournament-next-podium = This is the final round. When everyone has finished, I'll name the winners in { $channel }
tournament-next-none = There are no more rounds. Standings: { $channel }

## Private answers to /moderate

moderate-ended = I called off the game that { $player } was playing. No ratings changed.
moderate-kicked = { $player } is out of this tournament, and can't join it again.
moderate-confirm = Exclude { $player } in this server? They leave the leaderboard, can't join tournaments, and only play casual games. Everyone but you gets back the rating that they lost to them in the last week, and that part can't be undone.
moderate-excluded = { $player } is excluded. Players who got rating back: { $count }.
moderate-allowed = { $player } is no longer excluded.
moderate-not-excluded = { $player } wasn't excluded.
exclusions-title = Excluded in this server
exclusions-none = Nobody is excluded in this server.
exclusions-row = { $player } · by { $moderator } · { $when }

## Server settings

settings-title = Settings for this server
settings-saved = Saved. New games use these settings.
settings-checking = Checking the emoji…
settings-language = Language
settings-language-auto = Same as the server
settings-difficulty = The computer's level
settings-games-per-channel = Games at once in a channel
settings-turn-seconds = Seconds for a move
settings-emoji = Marks
settings-board = Boards
settings-puzzle-channel = Daily puzzle
settings-puzzle-hour = Hour of the daily puzzle (UTC)
# $zone is such as Europe/Berlin.
settings-puzzle-hour-local = Hour of the daily puzzle ({ $zone })
settings-timezone = Time zone
settings-players-role = Role to ping for open games
settings-off = off
# Follows a value that the server has not changed.
settings-default = default
settings-how = Change them with this command's options. To limit channels or roles, use Server Settings → Integrations.
ladder-confirm = Reset every rating in this server? Past games and totals stay. You can't undo this.
ladder-reset = All ratings have been reset.

## Privacy

privacy =
    { "**" }What I store about you**
    Your Discord user id, with the games you played or were invited to (server, channel, message, opponent, moves, times and result), your totals and ratings, your puzzle attempts and streak, the tournaments you entered, and whom you have blocked. I store no names and read no messages.
    The bot's owner can have results, with their players' ids, sent to another program.
    A server's data is deleted 30 days after I am removed from it.
privacy-policy = Privacy policy: { $link }
privacy-attached = Your data is in the attached JSON file.
privacy-attached-part = Part { $number } of your data is in the attached JSON file.
privacy-cut-short = I couldn't send all the parts. Use /privacy in a direct message with me to get them all.
privacy-confirm = Delete your games, stats, ratings and puzzle streak everywhere? You resign any rated game that you're playing, and other games are called off. Your blocks go too, and your games against people are casual for a day. Your opponents keep their totals. You can't undo this.
privacy-erasing = Deleting your data… This carries on even if you close this message.
privacy-erased = Your data has been deleted.
privacy-erased-traces = Your data has been deleted. Its last traces will be gone shortly.

## /help: it must fit one phone screen

help =
    { "**" }How to play**
    `/tictactoe` starts a game against the computer, or an `opponent`. Press a button to move, and 🔄 to play again.
    `/puzzle` has a new puzzle every day. `/games` lists your games, and `/board` brings one back down.
    -# `(X)` is the last move, and `[X]` is part of a line. Also try /hint, /undo, /draw, /resign, /invitations, /stats, /history and /privacy.
# Only in a server that has the bot.
help-server = In this server there's also /leaderboard and /tournament.
help-games = The games: { $games }.

## Descriptions of commands, options and choices: at most 100 characters

command-tictactoe = Play tic-tac-toe, Four in a row, SOS and more
command-resign = Give up your game in this channel
command-hint = Get a private hint in your game against the computer
command-undo = Take back your last move, or ask your opponent to allow it
command-draw = Offer or accept a draw in your game here
command-invitations = Choose who can invite you, and block people
# The name of an entry in a person's right-click menu: a verb, of at most 32 characters.
command-challenge = Challenge
command-help = How to play, and the rules of every game
command-stats = Wins, draws, losses, streaks and rating
command-history = Look back at past games, and review them
command-leaderboard = This server's best ratings, puzzle streaks and tournament winners
command-settings = Show or change this server's settings
command-privacy = See, export or delete what is stored about you
command-board = Post your game again, at the bottom of the channel
command-games = List the games you have going
command-puzzle = Solve today's puzzle, or practise
command-tournament = Start a tournament in this channel, or change it
command-moderate = For moderators: end a game, kick from a tournament, or exclude a player

option-opponent = Who to challenge; leave it out to play the computer
option-open = Let anyone join
option-game = Which game
option-difficulty = How well the computer plays
option-mark = Your mark
option-first = Who starts
option-player = Whose results to show; leave it out for your own
option-language = The language of boards and other public messages
option-games-per-channel = How many games a channel can hold at once
option-turn-seconds = How many seconds a move may take
option-emoji-x = The emoji for X
option-emoji-o = The emoji for O
option-clear = Put one setting back to its default
option-reset = Put every setting back to its default
option-private = Play the computer where only you can see it
option-clock = The time for each move
option-best-of = Play a series of up to this many games
option-rated = Whether the game counts for ratings; it does unless you say no
option-accept = Who can invite you
option-block = Stop this person from inviting you, everywhere
option-unblock = Let this person invite you again
option-practice = A puzzle that doesn't count towards your streak
option-mine = Retry mistakes from your own recent games
option-rounds = How many rounds; leave it out for enough to find a winner
option-starts-in = Start by itself after this many minutes
option-repeat = Hold it again at the same time, every day or every week
option-time = When it starts, like 20:00 or 8pm
option-day = The day of the week that it starts on
option-timezone = The time zone; type a big city near you
option-name = What to call it, like Friday Fours
option-ping = A role to ping an hour before it starts
option-players-role = A role to ping when someone opens a game for anyone to join
option-show = What to rank people by
option-action = What to do
option-moderated = Who it's about; not needed for the list
option-period = Rank by rating, or by the points won in a month or a week
option-board = Show boards as text or as pictures
option-puzzle-channel = Where to post the daily puzzle
option-puzzle-hour = The hour to post the daily puzzle, in the server's timezone or else UTC
option-reset-ladder = Reset everyone's rating in this server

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
day-monday = Monday
day-tuesday = Tuesday
day-wednesday = Wednesday
day-thursday = Thursday
day-friday = Friday
day-saturday = Saturday
day-sunday = Sunday
show-ratings = Ratings
show-streaks = Puzzle streaks
show-titles = Tournament wins
action-end = Call off their game in this channel
action-kick = Kick them from this channel's tournament
action-exclude = Exclude them from the leaderboard and tournaments
action-allow = Stop excluding them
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
name-time = time
name-day = day
name-timezone = timezone
name-name = name
name-ping = ping
name-players-role = players_role
name-show = show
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
terminal-ask-keypad = Your move (1-9 as on a keypad, with 7 8 9 on top):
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
terminal-floating = A disc can't stay there, with nothing under it.
terminal-column-full = That column is full.
terminal-word-help = help
terminal-word-quit = quit
terminal-word-hint = hint
terminal-word-undo = undo
terminal-word-resign = resign
terminal-word-review = review
terminal-word-retry = retry
terminal-word-solution = solution
terminal-word-no = no
# The first letter of "yes". A y is understood in every language.
terminal-yes = y
terminal-not-a-move = That's not a move here.
terminal-taken = That square is taken.
terminal-wrong-board = Play on a square marked *.
terminal-won = You win!
terminal-lost = The computer wins.
terminal-puzzle-title = Puzzle { $number }, { $date }: { $game }
terminal-puzzle-task = You're { $mark }. Win in { $turns } turns, whatever your opponent does. The puzzle ends after { $misses } misses.
terminal-puzzle-right =
    Right! Your opponent played { $reply }. { $turns ->
        [one] Win in { $turns } turn.
       *[other] Win in { $turns } turns.
    }
terminal-puzzle-miss = No, that doesn't do it. Misses: { $misses } of { $most }.
terminal-puzzle-busy = I couldn't check that move in time. It doesn't count as a miss, so try it again.
terminal-puzzle-solved = Solved! Misses: { $misses }.
terminal-puzzle-failed = Here's how it goes, with your opponent's moves: { $moves }
