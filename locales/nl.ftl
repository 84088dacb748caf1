# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = (oud-speler)
anyone = iedereen
level-easy = makkelijk
level-medium = gemiddeld
level-hard = moeilijk
level-expert = expert

game-classic = Klassiek
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Misère
game-vanishing = Vluchtig
game-wild = Wild
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate
game-connect4 = Vier op een rij

about-classic = Drie op een rij wint.
about-4x4 = Vier op een rij wint.
about-5x5 = Vier op een rij wint.
about-misere = Drie op een rij verliest.
about-vanishing = Alleen je laatste drie tekens blijven.
about-wild = Zet X of O. Drie dezelfde op een rij wint.
about-sos3 = Zet een S of O. Elke S-O-S is een punt, en je mag nog een keer.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Win drie kleine borden op een rij. Jouw vakje bepaalt het volgende bord.
about-connect4 = Laat schijven vallen. Vier op een rij wint.

rules-classic = Maak drie op een rij: naast elkaar, onder elkaar of schuin. Als niemand een fout maakt, wordt het gelijkspel.
rules-4x4 = Maak vier op een rij: naast elkaar, onder elkaar of schuin. Als niemand een fout maakt, wordt het gelijkspel.
rules-5x5 = { rules-4x4 }
rules-misere = Wie drie op een rij maakt, verliest. Als jij begint, is alleen het midden veilig. Als niemand een fout maakt, wordt het gelijkspel.
rules-vanishing = Je mag maar drie tekens hebben: zet je een vierde, dan verdwijnt je oudste. Drie op een rij wint. Het is gelijkspel na 100 zetten, of als het bord drie keer hetzelfde staat. Wie begint, kan altijd winnen door midden aan een zijkant te starten.
rules-wild = Jullie mogen allebei X of O zetten. Wie een rij van drie dezelfde letters afmaakt, wint. Wie begint, kan altijd winnen door in het midden te starten.
rules-sos3 = Zet een S of O. Elke nieuwe S-O-S is een punt, en je mag nog een keer. Als het bord vol is, wint wie de meeste punten heeft. Als niemand een fout maakt, wordt het gelijkspel.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Negen kleine borden vormen één groot bord. Het vakje dat je kiest, stuurt je tegenstander naar het kleine bord op dezelfde plek. Is dat al gewonnen of vol, dan mag je tegenstander overal spelen. Win drie kleine borden op een rij om het potje te winnen.
rules-connect4 = Kies een van de zeven kolommen, en je schijf valt naar de laagste vrije plek. Maak vier op een rij: naast elkaar, onder elkaar of schuin. Wie begint, kan altijd winnen door in het midden te starten, maar makkelijk is dat niet.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, jouw zet ⏳ { $when }
your-move-untimed = { $mark } { $player }, jouw zet
played = { $player } speelde { $moves }.
pick-letter = Kies een letter voor { $square }.
pick-board = Kies een klein bord
play-on-board = Speel op klein bord { $board }, waar `*` staat
play-on-lit-board = Speel op klein bord { $board }, dat oplicht.
column = kolom { $number }
square = vakje { $number }
board-then-square = klein bord { $board }, dan { $square }
board-alt = Het bord van een potje { $game }. { $marks }
board-alt-empty = Het lege bord van een potje { $game }.
board-alt-latest = Laatste zet: { $moves }.
fading = Het teken op { $square } verdwijnt hierna
points = Punten: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } maakte SOS en mag nog een keer!
series = Gewonnen potjes: { $host } { $hostWins }, { $guest } { $guestWins }. Gelijk: { $draws }.
games-won = Gewonnen potjes: { $score }
games-drawn = Gelijk: { $count }
offers-draw = { $player } biedt gelijkspel aan
asks-takeback = { $player } wil een zet terugnemen
rated = Om rating
casual-chosen = Voor de lol
casual-no-server = Voor de lol, want dit is geen server
casual-private-thread = Voor de lol, want deze thread is privé
casual-first-move = Voor de lol, want beginnen is een groot voordeel
casual-new-account = Voor de lol: een account is nog geen week oud
casual-erased = Voor de lol: iemands gegevens zijn net gewist
casual-excluded = Voor de lol: iemand is hier uitgesloten
casual-capped = Voor de lol: jullie zitten al aan { $count } per dag
assisted = Met hulp
link = Naar het bord
link-tournament = Naar het toernooi

won-line = { $winner } wint!
won-computer = Deze keer wint de computer.
won-misere = { $loser } maakte drie op een rij, dus { $winner } wint!
won-points = { $winner } wint op punten!
won-resigned = { $loser } gaf op, dus { $winner } wint.
won-time = { $loser } had geen tijd meer, dus { $winner } wint.
won-forfeit = { $loser } deed geen enkele zet, dus { $winner } wint.
drawn = Gelijkspel.
drawn-best = Gelijkspel! Beter kan niemand het.
drawn-endless = Gelijkspel: het potje bleef in rondjes draaien.
drawn-agreed = De spelers hebben gelijkspel afgesproken.
missed = { $player } was er niet op tijd.
called-off = Het potje is afgebroken.
called-off-by = { $moderator } heeft het potje afgebroken.
called-off-deleted = Het potje tussen { $host } en { $guest } is afgebroken, omdat het bord steeds werd verwijderd.
toss-stands = { $player } gaat als tweede: de vorige loting telt
paused = Dit potje is gepauzeerd.
paused-lapses = Kom terug wanneer je wilt. Het potje stopt { $when }.
rematch-asked = 🔄 { $player } wil revanche.
series-game = Potje { $number } van { $games }
series-won = { $winner } wint de serie!
series-level = De serie eindigt in gelijkspel.

invite = { $guest }, { $host } daagt je uit!
invite-open = { $host } wil spelen. Doe mee!
invite-first-host = { $host } begint
invite-first-guest = Jij begint
invite-first-random = Kop of munt
invite-clock =
    { $seconds ->
        [one] { $seconds } seconde per zet
       *[other] { $seconds } seconden per zet
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minuut per zet
       *[other] { $minutes } minuten per zet
    }
invite-long-clock = { $time } per zet
invite-series = Best of { $games }
invite-lapses = Eindigt { $when }
invitations-anyone = Iedereen kan je uitnodigen, behalve wie je blokkeert.
invitations-nobody = Niemand kan je uitnodigen, meedoen aan je open potjes of je om revanche vragen. Dat kun je veranderen met /invitations.
invitations-blocked = Geblokkeerd: { $players }
invite-declined = { $guest } zei nee tegen een potje met { $host }.
invite-cancelled = { $host } heeft de uitnodiging ingetrokken.
invite-lapsed = { $host } wilde spelen, maar niemand antwoordde op tijd.

button-accept = Accepteren
button-decline = Weigeren
button-cancel = Annuleren
button-join = Meedoen
button-hint = Hint
button-undo = Terugnemen
button-resign = Opgeven
button-offer-draw = Gelijkspel aanbieden
button-accept-draw = Gelijkspel aannemen
button-take-back = Terugnemen
button-allow-takeback = Terugnemen toestaan
button-block = Blokkeren
button-back = Terug
button-again = Opnieuw
button-review = Analyse
button-retry = Nieuwe poging
button-replay = Herhaling
button-next-mistake = Volgende fout
button-solution = Oplossing
button-practice = Oefenen
button-today = Puzzel van vandaag
button-play = { $game } spelen
button-previous = Vorige
button-next = Volgende
button-erase = Mijn gegevens wissen
button-confirm = Bevestigen
button-continue = Doorgaan
button-private = Privé spelen
button-easier = Makkelijker
button-harder = Moeilijker
button-solve = Oplossen
button-share = Delen
button-leave = Verlaten
button-start = Starten
button-this-edition = Alleen dit
button-all-editions = Allemaal
menu-other-game = Probeer een ander spel
menu-rules = Lees de regels van een spel
menu-leaderboard = Bekijk de ranglijst van een ander spel

done-resign = Je hebt opgegeven.
done-undo = Je laatste zet is teruggenomen.
done-offer-draw = Je hebt gelijkspel aangeboden. Je tegenstander kan het aannemen, maar niet meer na een eigen zet.
done-ask-takeback = Je hebt gevraagd of je je zet mag terugnemen. Je tegenstander kan ja zeggen tot een van jullie een zet doet.
done-allow-takeback = Je hebt je tegenstander een zet laten terugnemen.
done-block = Je hebt die persoon overal geblokkeerd. Ik zeg er niets over. Met /invitations draai je het terug.
done-nothing = Er is niets veranderd.
resign-confirm = Dit potje opgeven? Het telt als verlies.
resign-confirm-early = Dit potje verlaten? Jullie hebben nog niet allebei een zet gedaan, dus niemand wint of verliest.
resign-which = Je hebt hier meer dan één potje. Welk wil je opgeven?
busy-for-managers = Gebruik `/settings potjes_per_kanaal` om meer potjes tegelijk toe te staan.

refuse-stale = Dat potje is al verder. Kijk nog eens naar het bord.
refuse-taken = Dat vakje is bezet. Kies een leeg vakje.
refuse-game-over = Dit potje is afgelopen. Start een nieuw potje met /tictactoe.
refuse-not-player = Dit potje is van iemand anders. Start er zelf een met /tictactoe.
refuse-not-your-turn = Je bent nog niet aan de beurt. Wacht op de zet van je tegenstander.
refuse-not-invited = Deze uitnodiging is voor iemand anders. Start zelf een potje met /tictactoe.
refuse-not-challenger = Alleen wie deze uitnodiging stuurde, kan die intrekken.
refuse-seat-taken = Iemand anders was je voor. Start zelf een potje met /tictactoe.
refuse-yourself = Je kunt niet tegen jezelf spelen. Nodig iemand anders uit, of speel tegen de computer met /tictactoe.
refuse-other-bot = Andere bots kunnen niet meespelen. Nodig een mens uit, of laat `tegenstander` weg om tegen mij te spelen.
refuse-opponent-and-open = Kies een `tegenstander` of maak het potje `open`, maar niet allebei.
refuse-no-duels-here = Niemand anders zou het bord hier kunnen zien. Speel tegen de computer, of nodig de ander uit op een plek waar jullie het allebei zien.
refuse-channel-busy = { $host } en { $guest } zijn hier aan het spelen. Wacht tot ze klaar zijn, of speel ergens anders. Als niemand een zet doet, is het hier { $when } vrij.
refuse-invitation-pending = Er staat al een uitnodiging open. Wacht op het antwoord, of trek die eerst in.
refuse-invited-too-soon = Die persoon heeft je vorige uitnodiging niet aangenomen. Je kunt { $when } een nieuwe sturen.
refuse-too-many-invitations = Er staan hier te veel uitnodigingen open. Neem er een aan, of probeer het zo nog eens.
refuse-unknown-game = Dat potje heb ik niet meer. Start een nieuw potje met /tictactoe.
refuse-no-game-here = Je bent hier niet met een potje bezig. Start er een met /tictactoe.
refuse-computer-only = Hints vragen kan alleen tegen de computer.
refuse-nothing-to-undo = Je hebt nog geen zet gedaan, dus er valt niets terug te nemen.
refuse-duels-only = Dat kan alleen in potjes tussen twee mensen.
refuse-casual-only = In een potje om rating kun je geen zetten terugnemen. Wil je voor de lol spelen, gebruik dan /tictactoe met `om_rating` op False.
refuse-no-offers-in-tournament = In een toernooi kun je geen gelijkspel aanbieden of een zet terugnemen.
refuse-already-offered = Je hebt het al gevraagd. Je tegenstander heeft nog niet geantwoord.
refuse-draw-too-early = Je kunt gelijkspel aanbieden zodra jullie allebei een zet hebben gedaan.
refuse-draw-too-soon = Je tegenstander zei nee tegen je vorige aanbod. Als je sindsdien drie zetten hebt gedaan, mag je het weer vragen.
refuse-takeback-too-soon = De vorige keer mocht het niet van je tegenstander. Je kunt het { $when } opnieuw vragen.
refuse-unavailable = Die persoon doet nu niet mee. Vraag iemand anders, of speel tegen de computer met /tictactoe.
refuse-engine-waits = Je speelt dit spel nu tegen iemand om rating of in een toernooi, dus ik kan je er even niet mee helpen. Hints, analyses en de niveaus moeilijk en expert komen terug als je klaar bent.
refuse-engine-waits-for-move = Dit bord lijkt te veel op dat van een langzaam potje dat je om rating of in een toernooi speelt. Dat moet eerlijk blijven, dus probeer het nog eens als dat potje verder is.
refuse-too-many-boards = Je gebruikt /board te snel achter elkaar. Probeer het { $when } nog eens.
refuse-too-many-blocks = Je hebt 1.000 mensen geblokkeerd, en meer kan niet. Deblokkeer iemand, of zet alle uitnodigingen uit.
refuse-block-yourself = Je kunt jezelf niet blokkeren.
refuse-already-asked = Je hebt het al gevraagd. De revanche begint zodra je tegenstander er ook om vraagt.
refuse-rematch-started = Het volgende potje is al gestart. Zoek het bord hieronder, of gebruik /tictactoe.
refuse-opponent-gone = Je tegenstander is weg. Start een nieuw potje met /tictactoe.
refuse-not-finished = Je kunt een potje pas analyseren als het afgelopen is.
refuse-unreadable = Dat begreep ik niet. Probeer de opdracht nog eens.
refuse-storage = Ik kan nu geen potjes opslaan of opzoeken, dus er is niets veranderd. Probeer het zo nog eens.
refuse-unconfirmed = Opslaan gaat nu langzaam, dus ik weet niet zeker of het gelukt is. Zodra ik het weet, zie je het op het bord.
refuse-too-many-games = Je hebt te veel potjes en uitnodigingen openstaan. Speel een potje uit, of probeer het { $when } nog eens.
refuse-too-many-challenges = Je nodigt te snel achter elkaar mensen uit. Probeer het { $when } nog eens.
refuse-too-many-jobs = Je vraagt wel veel tegelijk. Probeer het { $when } nog eens.
refuse-internal = Er ging bij mij iets mis. Probeer het zo nog eens.
refuse-overloaded = Ik heb het nu erg druk. Probeer het zo nog eens.
refuse-server-only = Dat werkt alleen in een server.
refuse-not-manager = Daarvoor heb je de machtiging Server beheren nodig.
refuse-not-moderator = Daarvoor heb je de machtiging Server beheren of Evenementen beheren nodig.
refuse-bad-emoji = Die emoji kan ik niet gebruiken, dus er is niets veranderd. Kies een gewone emoji of een van deze server, en voor elk teken een andere.
refuse-own-records-only = Hier kun je alleen je eigen resultaten zien.
refuse-no-files = Ik mag hier geen bestanden sturen. Gebruik /privacy in een privébericht aan mij om je gegevens te krijgen.
refuse-moved = Dit potje gaat hieronder verder.
refuse-paused-too-long = Dat potje is meer dan 30 dagen geleden gepauzeerd. Start een nieuw potje met /tictactoe.
refuse-not-in-server = Die persoon zit niet in deze server en zou de uitnodiging dus niet zien. Stuur eerst een uitnodiging voor de server.
refuse-private-duel = Een privépotje speel je tegen de computer. Laat `privé` weg om tegen een mens te spelen.
refuse-cannot-host = Voor langzame potjes, series en toernooien heb ik hier de machtigingen Kanaal bekijken en Berichten verzenden nodig. Vraag het een moderator, of probeer een ander kanaal.
refuse-cannot-host-privately = Langzame potjes en series kunnen niet privé. Laat `privé` weg, of speel één snel potje.
refuse-cannot-host-as-guest = Hier kan ik alleen losse, snelle potjes doen. Stuur me een privébericht voor een langzaam potje of een serie, of zoek een server waar ik in zit.
refuse-not-in-thread = Ik zit niet in deze privéthread, dus langzame potjes, series en toernooien kunnen hier niet. Vermeld me om me toe te voegen, en probeer het nog eens.
refuse-cannot-connect = In de chat van een spraakkanaal heb ik de machtiging Verbinden nodig voor langzame potjes, series en toernooien.
refuse-cannot-post-there = Er is niets veranderd, want jij en ik hebben in dat kanaal allebei Kanaal bekijken en Berichten verzenden nodig.
refuse-no-puzzles = Voor dat spel heb ik geen puzzels. Kies een ander spel.
refuse-unknown-puzzle = Die puzzel is al gesloten. Open een nieuwe met /puzzle.
refuse-already-shared = Dit heb je al gedeeld.
refuse-unknown-tournament = Dat toernooi heb ik niet meer.
refuse-tournament-busy = Er is al een toernooi in dit kanaal. Speel het uit, annuleer het of gebruik een ander kanaal.
refuse-not-organiser = Dat kan alleen de organisator of een serverbeheerder.
refuse-own-game = Je doet zelf mee aan dat potje, of je speelt nu tegen die persoon. Speel eerst je potje uit, of vraag een andere moderator.
refuse-own-exclusion = Dat kun je niet bij jezelf doen. Vraag een andere moderator.
refuse-own-tournament = Je hebt je ingeschreven en het toernooi is al begonnen, dus vraag een andere moderator.
refuse-own-late-entry = Je hebt in dit toernooi gemodereerd, dus je kunt na de start niet meer meedoen.
refuse-no-player-chosen = Kies daarvoor een `speler`.
refuse-tournament-kicked = Een moderator heeft je uit dit toernooi gezet.
refuse-no-tournament-here = Er is geen toernooi in dit kanaal.
refuse-not-playing-here = Die persoon speelt niet in dit kanaal. Gebruik de opdracht waar het bord staat.
refuse-tournament-not-entered = Die persoon doet niet mee aan dit toernooi.
refuse-tournament-no-start-time = Geef bij `herhalen` ook een `tijd` op, zoals `dag:Vrijdag tijd:20:00`, of `begint_over`.
refuse-tournament-no-zone = Daarvoor heb ik je tijdzone nodig. Vul `tijdzone` in, zoals `tijdzone:Europe/Berlin`, of vraag een serverbeheerder om er een voor de server in te stellen met `/settings tijdzone`.
refuse-tournament-day-without-time = Bij een `dag` hoort ook een `tijd`, zoals `dag:Vrijdag tijd:20:00`.
refuse-tournament-two-starts = Geef een `tijd` op, zoals `tijd:20:00`, of `begint_over`, maar niet allebei.
refuse-bad-time = Die `tijd` snap ik niet. Schrijf het zo: `20:00` of `8:30pm`.
refuse-bad-zone = Die `tijdzone` ken ik niet. Typ een grote stad bij jou in de buurt en kies uit de lijst, zoals `Europe/Berlin`.
refuse-ping-not-yours = Je mag die rol hier niet pingen. Kies een andere, of vraag een beheerder om de rol vermeldbaar te maken of jou de machtiging Iedereen vermelden te geven. Om iedereen te pingen heb je die machtiging altijd nodig.
refuse-ping-not-mine = Ik mag die rol hier niet pingen. Kies een andere, of vraag een beheerder om de rol vermeldbaar te maken of mij de machtiging Iedereen vermelden te geven. Om iedereen te pingen heb ik die machtiging altijd nodig.
refuse-not-shareable = Je kunt alleen je eigen potjes delen, en geen privépotjes.
refuse-tournament-over = Dit toernooi is afgelopen.
refuse-tournament-full = Dit toernooi zit vol.
refuse-tournament-already-in = Je doet al mee.
refuse-tournament-not-in = Je doet niet mee aan dit toernooi.
refuse-tournament-too-few = Je hebt minstens twee spelers nodig. Wacht tot er meer meedoen.
refuse-tournament-started = Daarvoor is het te laat: het toernooi is al begonnen.
refuse-tournament-stale = Het toernooi is al verder. Kijk er nog eens naar.

hint-wins = Speel { $move }, en je wint!
hint-scores = Speel { $move }. Dan scoor je en mag je nog een keer.
hint-blocks = Speel { $move }. Zo blokkeer je de rij van je tegenstander.
hint-two-threats = Speel { $move }. Dan kun je op twee manieren tegelijk winnen.
hint-forces-win = Speel { $move }. Daarna kun je winnen, wat je tegenstander ook doet.
hint-holds-draw = Speel { $move }. Zo blijft het gelijk opgaan.
hint-resists = Probeer { $move }. Je zit in de knel, maar zo kan je tegenstander nog een fout maken.
hint-promising = Probeer { $move }. Dat lijkt het beste, maar ik weet het niet zeker.

review-title = Analyse: { $game }
review-missed-win = Zet { $number }: { $player } speelde { $move }, maar had met { $better } meteen gewonnen.
review-missed-block = Zet { $number }: { $player } speelde { $move }, en vergat te blokkeren met { $better }.
review-quick-loss = Zet { $number }: { $player } speelde { $move }, maar had het met { $better } langer volgehouden.
review-win-to-draw = Zet { $number }: { $player } speelde { $move }, en zo werd winst gelijkspel. Winnen kon met { $better }.
review-win-to-loss = Zet { $number }: { $player } speelde { $move }, en ging van winnen naar verliezen. Winnen kon met { $better }.
review-draw-to-loss = Zet { $number }: { $player } speelde { $move }, en die zet verliest. Gelijkspelen kon met { $better }.
review-estimated = Zet { $number }: { $player } speelde { $move }. Volgens mij sloeg het potje hier om en was { $better } sterker, maar ik weet het niet zeker.
review-earlier = Eerdere fouten: { $count }
review-flawless = Goed gespeeld! Niemand maakte een fout.
review-no-slip-since = Vanaf zet { $number } maakte niemand een fout.
review-unproven = Tot en met zet { $number } is er te veel om uit te rekenen, dus ik weet het niet zeker.
review-no-moves = Niemand heeft een zet gedaan.
review-step = Zet { $number }: { $player } speelde { $move }.
review-mistakes = Kijk ook eens naar deze zetten: { $numbers }
review-not-lost = { $player } had nog een kans toen het potje eindigde.
review-moves = Zetten: { $moves }
replay-title = Herhaling: { $game }
replay-alt = Een geanimeerde herhaling van een potje { $game }. De zetten: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = De ratings blijven gelijk: tussen dezelfde twee spelers tellen maar { $count } potjes per dag mee.
rating-provisional = Een ? betekent dat de rating nog niet zeker is. Speel daarvoor tegen minstens drie verschillende mensen.

leaderboard-title = Ranglijst: { $game }
leaderboard-month = Punten deze maand (UTC)
leaderboard-week = Punten deze week (UTC)
leaderboard-last-month = Punten vorige maand (UTC)
leaderboard-last-week = Punten vorige week (UTC)
leaderboard-podium = De besten van vorige week bij { $game }:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } potje)
       *[other] { $player } { $rating } ({ $games } potjes)
    }
leaderboard-own = { $player }, je bent nummer { $place } van de { $total } (rating { $rating })
leaderboard-own-points = { $player }, je bent nummer { $place } van de { $total }. Je punten: { $points }
leaderboard-unranked = Je staat nog niet op de lijst, { $player }. Speel een potje om rating uit om erop te komen.
leaderboard-empty = Nog niemand heeft een rating in dit spel. Gebruik /tictactoe en kies een `tegenstander` om de eerste te zijn.
leaderboard-no-games = In die tijd heeft niemand dit spel om rating gespeeld.
leaderboard-streaks = Puzzelreeksen
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** dag
       *[other] { $player } **{ $count }** dagen
    }
leaderboard-streaks-empty = Niemand hier is met een reeks bezig. Begin die van jou met /puzzle.
leaderboard-titles = Toernooiwinnaars
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** overwinning
       *[other] { $player } **{ $count }** overwinningen
    }
leaderboard-titles-empty = Nog niemand hier heeft een toernooi gewonnen.
leaderboard-own-place = { $player }, je bent nummer { $place } van de { $total }.
page = Pagina { $page } van { $pages }
and-more = …en nog { $count }

stats-title = Statistieken van { $player }
stats-people = Tegen mensen
stats-assisted = { $opponent }, met hulp
stats-tally = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
stats-streak = op rij gewonnen: { $streak }, record: { $best }
stats-head-to-head = { $viewer } tegen { $player }
stats-rating = rating { $rating }
stats-tournaments = Gewonnen toernooien: { $count }
stats-puzzles = Puzzelreeks: { $streak } (record { $best })
stats-chart-alt = Een grafiek van de rating bij { $game } door de tijd heen, van { $first } tot { $last }.
no-games = { $player } heeft hier nog geen potjes uitgespeeld. Start er een met /tictactoe.

history-title = Potjes van { $player }
history-won = **Gewonnen** · { $game } · { $opponent }
history-drawn = **Gelijk** · { $game } · { $opponent }
history-agreed = **Gelijk** (afgesproken) · { $game } · { $opponent }
history-lost = **Verloren** · { $game } · { $opponent }
history-assisted = met hulp
history-how = Druk op een nummer om dat potje te analyseren.

ping-turn = { $player }, jij bent aan zet in je potje { $game }. Je tijd is { $when } om.
ping-last-call = { $player }, schiet op! Je tijd in je potje { $game } is { $when } om.
ping-waiting = { $player }, je potje { $game } wacht op jouw zet.
ping-accepted = { $player }, je potje { $game } is begonnen!
ping-ended = { $player }, je potje { $game } is afgelopen.
ping-pairing = { $host } en { $guest }, jullie toernooipotje staat klaar.
ping-rematch = { $player }, { $opponent } wil revanche voor jullie potje { $game }.
ping-role = { $role }, { $host } wil een potje { $game } spelen!
games-title = Je potjes
games-none = Je bent nu niet met een potje bezig. Start er een met /tictactoe.
games-your-move = **Jij bent aan zet**
games-their-move = Tegenstander aan zet
games-invited = **Uitgenodigd**
games-inviting = Uitnodiging verstuurd
games-paused = Gepauzeerd

puzzle-title = Puzzel #{ $number }: { $game }
puzzle-practice-title = Oefenpuzzel: { $game }
puzzle-own-title = Je potje { $game }, zet { $number }
puzzle-own-task = Hier speelde je { $move }. Kun je een betere zet vinden ({ $mark })?
puzzle-mistake = ❌ Nee, { $move } is een fout.
puzzle-punished = ❌ Niet { $move }: dan antwoordt je tegenstander met { $moves }.
puzzle-better = De goede zet was { $move }.
puzzle-own-done = Dat was je laatste fout in dit potje.
puzzle-own-none = Ik vind in je laatste potjes geen fout om opnieuw te proberen. Wat je niet goed had, komt na een dag terug.
puzzle-task =
    Jij bent { $mark }. { $turns ->
        [one] Win in { $turns } beurt.
       *[other] Win in { $turns } beurten, wat je tegenstander ook doet.
    }
puzzle-points = Jij { $own }, je tegenstander { $other }
puzzle-go-on =
    ✅ Goed! Je tegenstander speelde { $moves }. Jij bent { $mark }. { $turns ->
        [one] Win in { $turns } beurt.
       *[other] Win in { $turns } beurten.
    }
puzzle-go-again = ✅ Goed! Je mag nog een keer ({ $mark }).
puzzle-slower = Het kon sneller. Beurten over: { $turns }
puzzle-miss = ❌ Nee, met { $move } lukt het niet.
puzzle-tried = Geprobeerd: { $moves }
puzzle-misses = Missers: { $misses } van { $most }
puzzle-solved = 🎉 Opgelost!
puzzle-solution = Je pogingen zijn op. Zo gaat het, zet { $number } van { $count }: { $move }
puzzle-next = De volgende puzzel komt { $when }
puzzle-solvers = Gisteren opgelost door: { $players }
puzzle-solved-so-far = ✅ Hier al { $count } keer opgelost

tournament-title = Toernooi: { $game }
tournament-format = Je speelt twee potjes tegen elke tegenstander, en niemand valt af.
tournament-rounds = Rondes: { $rounds }
tournament-rated = Om rating
tournament-starts = Het begint { $when }.
tournament-daily = Het komt elke dag terug.
tournament-weekly = Het komt elke week terug.
tournament-last-winner = Vorige winnaar: { $players }
tournament-died-out = Het komt niet meer terug, want drie keer achter elkaar speelde er niemand.
tournament-players = Spelers: { $count } (hooguit { $most })
tournament-round = Ronde { $round } van { $rounds } · tweetallen nog bezig: { $playing }
tournament-bye = { $player } is deze ronde vrij
tournament-legend = (Haakjes) beslissen bij gelijke stand · 🚪 gestopt · ⛔ eruit gezet
tournament-finished = Eindstand
tournament-finished-early = Het is eerder afgelopen, want er waren geen nieuwe tegenstanders meer.
tournament-cancelled = Het toernooi is geannuleerd.
tournament-cancelled-by = { $moderator } heeft het toernooi geannuleerd.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } heeft { $count } speler eruit gezet.
       *[other] { $moderator } heeft { $count } spelers eruit gezet.
    }
tournament-podium = Het toernooi { $game } is afgelopen!
tournament-thread = Ronde { $round }: { $host } – { $guest }
tournament-joined = Je doet mee! Ik ping je aan het begin van elke ronde.
tournament-joined-late = Je doet mee vanaf de volgende ronde.
tournament-left = Je hebt het toernooi verlaten.
tournament-left-late = Je krijgt geen nieuwe tegenstander meer. Als je nu speelt, tellen die potjes nog mee.
tournament-begun = Het toernooi is begonnen.
tournament-changed = Ik heb het toernooi aangepast. Iedereen die meedeed, doet nog steeds mee.
tournament-cancel-confirm = Dit toernooi annuleren? De potjes stoppen en niemand wint.
tournament-cancel-which = Dit toernooi komt steeds terug. Alleen dit toernooi annuleren, of allemaal? Potjes die bezig zijn, stoppen.
tournament-stop-confirm = Je hebt je voor dit toernooi ingeschreven, dus alleen een andere moderator kan het annuleren. Wil je dat het hierna niet meer terugkomt?
tournament-stopped = Dit toernooi gaat door, maar komt daarna niet meer terug.
tournament-reminder = Het toernooi { $game } begint { $when }.
tournament-bye-told = { $player } heeft in ronde { $round } geen tegenstander en krijgt 2 punten cadeau.
tournament-withdrawn = { $player }, je deed geen zet, dus ik heb je eruit gehaald. Druk op Meedoen om de volgende ronde weer te spelen.
tournament-withdrawn-late = { $player }, je deed geen zet, dus ik heb je eruit gehaald. Er zijn geen rondes meer om aan mee te doen.
tournament-next-round = Na deze ronde ping ik de spelers van de volgende. Stand: { $channel }
tournament-next-begun = De volgende ronde is begonnen. Kijk wie tegen wie speelt in { $channel }
tournament-next-podium = Dit is de laatste ronde. Als iedereen klaar is, noem ik de winnaars in { $channel }
tournament-next-none = Er zijn geen rondes meer. Stand: { $channel }

moderate-ended = Ik heb het potje van { $player } afgebroken. Er zijn geen ratings veranderd.
moderate-kicked = { $player } is uit dit toernooi gezet en kan niet opnieuw meedoen.
moderate-confirm = { $player } uitsluiten in deze server? Die verdwijnt van de ranglijst, mag niet meedoen aan toernooien en speelt alleen nog voor de lol. Iedereen behalve jij krijgt de rating terug die de afgelopen week aan deze speler is verloren, en dat deel kun je niet terugdraaien.
moderate-excluded = { $player } is uitgesloten. Spelers die rating terugkregen: { $count }.
moderate-allowed = { $player } is niet meer uitgesloten.
moderate-not-excluded = { $player } was niet uitgesloten.
exclusions-title = Uitgesloten in deze server
exclusions-none = Niemand is uitgesloten in deze server.
exclusions-row = { $player } · door { $moderator } · { $when }

settings-title = Instellingen voor deze server
settings-saved = Opgeslagen. Nieuwe potjes gebruiken deze instellingen.
settings-checking = Emoji's controleren…
settings-language = Taal
settings-language-auto = Dezelfde als de server
settings-difficulty = Niveau van de computer
settings-games-per-channel = Potjes tegelijk in een kanaal
settings-turn-seconds = Seconden per zet
settings-emoji = Tekens
settings-board = Borden
settings-puzzle-channel = Dagpuzzel
settings-puzzle-hour = Uur van de dagpuzzel (UTC)
settings-puzzle-hour-local = Uur van de dagpuzzel ({ $zone })
settings-timezone = Tijdzone
settings-players-role = Rol om te pingen bij open potjes
settings-off = uit
settings-default = standaard
settings-how = Wijzig ze met de opties van deze opdracht. Kanalen of rollen beperk je via Serverinstellingen → Integraties.
ladder-confirm = Alle ratings in deze server resetten? Gespeelde potjes en totalen blijven bewaard. Dit kun je niet terugdraaien.
ladder-reset = Alle ratings zijn gereset.

privacy =
    { "**" }Wat ik over je bewaar**
    Je Discord-gebruikers-ID, met de potjes die je speelde of waarvoor je bent uitgenodigd (server, kanaal, bericht, tegenstander, zetten, tijden en uitslag), je totalen en ratings, je puzzelpogingen en puzzelreeks, de toernooien waarvoor je je inschreef, en wie je hebt geblokkeerd. Ik bewaar geen namen en lees geen berichten.
    De eigenaar van de bot kan uitslagen, met de ID's van de spelers, naar een ander programma laten sturen.
    De gegevens van een server worden 30 dagen nadat ik eruit ben verwijderd gewist.
privacy-policy = Privacybeleid: { $link }
privacy-attached = Je gegevens staan in het JSON-bestand bij dit bericht.
privacy-attached-part = Deel { $number } van je gegevens staat in het JSON-bestand bij dit bericht.
privacy-cut-short = Ik kon niet alle delen sturen. Gebruik /privacy in een privébericht met mij om ze allemaal te krijgen.
privacy-confirm = Je potjes, statistieken, ratings en puzzelreeks overal wissen? Potjes om rating waar je mee bezig bent, geef je op, en andere worden afgebroken. Je blokkeringen verdwijnen ook, en tegen mensen speel je een dag lang voor de lol. Je tegenstanders houden hun totalen. Dit kun je niet terugdraaien.
privacy-erasing = Ik wis je gegevens… Dat gaat door, ook als je dit bericht sluit.
privacy-erased = Je gegevens zijn gewist.
privacy-erased-traces = Je gegevens zijn gewist. De laatste sporen verdwijnen binnenkort.

help =
    { "**" }Zo speel je**
    `/tictactoe` start een potje tegen de computer of een `tegenstander`. Druk op een knop voor een zet, en op 🔄 voor nog een potje.
    `/puzzle` heeft elke dag een nieuwe puzzel. `/games` toont je potjes, en `/board` haalt er een naar beneden.
    -# `(X)` is de laatste zet, en `[X]` hoort bij een rij. Probeer ook /hint, /undo, /draw, /resign, /invitations, /stats, /history en /privacy.
help-server = In deze server heb je ook /leaderboard en /tournament.
help-games = De spellen: { $games }.

command-tictactoe = Speel boter-kaas-en-eieren, Vier op een rij, SOS en meer
command-resign = Geef je potje in dit kanaal op
command-hint = Krijg een privéhint in je potje tegen de computer
command-undo = Neem je laatste zet terug, of vraag je tegenstander of dat mag
command-draw = Bied gelijkspel aan in je potje hier, of neem het aan
command-invitations = Kies wie je mag uitnodigen, en blokkeer mensen
command-challenge = Uitdagen
command-help = Hoe je speelt, en de regels van elk spel
command-stats = Winst, gelijkspel, verlies, reeksen en rating
command-history = Kijk je oude potjes terug, met een analyse
command-leaderboard = De hoogste ratings, langste puzzelreeksen en toernooiwinnaars van deze server
command-settings = Bekijk of wijzig de instellingen van deze server
command-privacy = Bekijk, exporteer of wis wat er over je is opgeslagen
command-board = Plaats je potje opnieuw, onderaan het kanaal
command-games = Bekijk de potjes waar je mee bezig bent
command-puzzle = Los de puzzel van vandaag op, of oefen
command-tournament = Start een toernooi in dit kanaal, of pas het aan
command-moderate = Voor moderators: beëindig een potje, zet iemand uit een toernooi of sluit een speler uit

option-opponent = Wie je uitdaagt; laat weg om tegen de computer te spelen
option-open = Laat iedereen meedoen
option-game = Welk spel
option-difficulty = Hoe goed de computer speelt
option-mark = Jouw teken
option-first = Wie begint
option-player = Van wie je de resultaten wilt zien; laat weg voor die van jezelf
option-language = De taal van borden en andere openbare berichten
option-games-per-channel = Hoeveel potjes er tegelijk in een kanaal mogen lopen
option-turn-seconds = Hoeveel seconden een zet mag duren
option-emoji-x = De emoji voor X
option-emoji-o = De emoji voor O
option-clear = Zet één instelling terug op standaard
option-reset = Zet alle instellingen terug op standaard
option-private = Speel tegen de computer, alleen zichtbaar voor jou
option-clock = De tijd per zet
option-best-of = Speel een serie van hooguit zoveel potjes
option-rated = Of het potje meetelt voor de rating; dat doet het, tenzij je nee zegt
option-accept = Wie jou mag uitnodigen
option-block = Deze persoon mag je nergens meer uitnodigen
option-unblock = Deze persoon mag je weer uitnodigen
option-practice = Een puzzel die niet meetelt voor je reeks
option-mine = Oefen met fouten uit je eigen recente potjes
option-rounds = Hoeveel rondes; laat weg voor genoeg rondes om een winnaar te bepalen
option-starts-in = Start vanzelf na zoveel minuten
option-repeat = Herhaal het op hetzelfde tijdstip, elke dag of elke week
option-time = Hoe laat het begint, zoals 20:00 of 8pm
option-day = Op welke dag van de week het begint
option-timezone = De tijdzone; typ een grote stad bij jou in de buurt
option-name = Hoe het heet, zoals Vrijdagcup
option-ping = Een rol om een uur voor het begin te pingen
option-players-role = Een rol om te pingen als iemand een potje opent waaraan iedereen mag meedoen
option-show = Waarop je spelers wilt rangschikken
option-action = Wat er moet gebeuren
option-moderated = Om wie het gaat; niet nodig voor de lijst
option-period = Rangschik op rating, of op de punten van een maand of week
option-board = Toon borden als tekst of als afbeelding
option-puzzle-channel = Waar de dagpuzzel wordt geplaatst
option-puzzle-hour = Het uur waarop de dagpuzzel wordt geplaatst, in de tijdzone van de server of anders in UTC
option-reset-ladder = Reset de rating van iedereen in deze server

accept-anyone = Iedereen
accept-nobody = Niemand
first-me = Ik
first-opponent = Mijn tegenstander
first-random = Kop of munt
clock-30s = 30 seconden
clock-2m = 2 minuten
clock-10m = 10 minuten
clock-1d = 1 dag
clock-3d = 3 dagen
period-all = Aller tijden
period-month = Deze maand
period-week = Deze week
period-last-month = Vorige maand
period-last-week = Vorige week
repeat-daily = Elke dag
repeat-weekly = Elke week
day-monday = Maandag
day-tuesday = Dinsdag
day-wednesday = Woensdag
day-thursday = Donderdag
day-friday = Vrijdag
day-saturday = Zaterdag
day-sunday = Zondag
show-ratings = Ratings
show-streaks = Puzzelreeksen
show-titles = Gewonnen toernooien
action-end = Potje van die speler in dit kanaal afbreken
action-kick = Uit het toernooi van dit kanaal zetten
action-exclude = Uitsluiten van de ranglijst en toernooien
action-allow = Niet meer uitsluiten
action-list = Tonen wie is uitgesloten
display-auto = Afbeeldingen voor SOS, Ultimate en Vier op een rij
display-text = Altijd tekst
display-picture = Altijd afbeeldingen

name-opponent = tegenstander
name-open = open
name-game = spel
name-difficulty = niveau
name-mark = teken
name-first = wie_begint
name-private = privé
name-clock = bedenktijd
name-best-of = best_of
name-rated = om_rating
name-accept = toestaan
name-block = blokkeren
name-unblock = deblokkeren
name-player = speler
name-practice = oefenen
name-mine = mijn_fouten
name-rounds = rondes
name-starts-in = begint_over
name-repeat = herhalen
name-time = tijd
name-day = dag
name-timezone = tijdzone
name-name = naam
name-ping = ping
name-players-role = spelersrol
name-show = tonen
name-action = actie
name-period = periode
name-language = taal
name-games-per-channel = potjes_per_kanaal
name-turn-seconds = seconden_per_zet
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = bord
name-puzzle-channel = puzzelkanaal
name-puzzle-hour = puzzeluur
name-clear = naar_standaard
name-reset = resetten
name-reset-ladder = ratings_resetten

terminal-player = Speler
terminal-ask-mark = Wil je X of O zijn?
terminal-you-first = Jij begint.
terminal-computer-first = De computer begint.
terminal-ask-keypad = Jouw zet (1-9 zoals op een cijferblok, met 7 8 9 bovenaan):
terminal-ask-square = Jouw zet (bijvoorbeeld { $move }):
terminal-commands = Je kunt ook { $hint }, { $undo } of { $resign } typen.
terminal-ask-again = Nog een keer? (ja, nee of { $review })
terminal-retry = Typ { $retry } om betere zetten te vinden voor je fouten.
terminal-retry-again = Probeer het nog eens, of typ { $solution }.
terminal-ask-letter = Jouw zet (een letter, { $letters }, dan een vakje, bijvoorbeeld { $move }):
terminal-ask-column = Jouw zet (een kolom, 1-{ $last }):
terminal-anytime = Je kunt altijd { $help } of { $quit } typen.
terminal-floating = Daar blijft een schijf niet liggen, want er zit niets onder.
terminal-column-full = Die kolom is vol.
terminal-word-help = help
terminal-word-quit = stoppen
terminal-word-hint = hint
terminal-word-undo = terug
terminal-word-resign = opgeven
terminal-word-review = analyse
terminal-word-retry = oefenen
terminal-word-solution = oplossing
terminal-word-no = nee
terminal-yes = j
terminal-not-a-move = Die zet kan hier niet.
terminal-taken = Dat vakje is bezet.
terminal-wrong-board = Speel op een vakje met een *.
terminal-won = Jij wint!
terminal-lost = De computer wint.
terminal-puzzle-title = Puzzel { $number }, { $date }: { $game }
terminal-puzzle-task = Jij bent { $mark }. Win in { $turns } beurten, wat je tegenstander ook doet. Na { $misses } missers is de puzzel voorbij.
terminal-puzzle-right =
    Goed! Je tegenstander speelde { $reply }. { $turns ->
        [one] Win in { $turns } beurt.
       *[other] Win in { $turns } beurten.
    }
terminal-puzzle-miss = Nee, zo lukt het niet. Missers: { $misses } van { $most }.
terminal-puzzle-busy = Ik kon die zet niet op tijd nakijken. Hij telt niet als misser, dus probeer hem nog eens.
terminal-puzzle-solved = Opgelost! Missers: { $misses }.
terminal-puzzle-failed = Zo gaat het, met de zetten van je tegenstander erbij: { $moves }
