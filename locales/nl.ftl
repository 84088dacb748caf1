# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = Een oud-speler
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

about-classic = Drie op een rij wint.
about-4x4 = Vier op een rij wint.
about-5x5 = Vier op een rij wint.
about-misere = Wie drie op een rij maakt, verliest.
about-vanishing = Ieder drie tekens: een vierde wist je oudste. Drie op een rij wint.
about-wild = Zet een X of O. Wie een rij van drie dezelfde letters afmaakt, wint.
about-sos3 = Zet een S of O. Elke S-O-S levert een punt en een extra beurt op.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Win drie kleine borden op een rij. Het vakje dat je speelt, stuurt je tegenstander naar het bijbehorende bord.

rules-classic = Maak drie op een rij: horizontaal, verticaal of diagonaal. Perfect spel eindigt in gelijkspel.
rules-4x4 = Maak vier op een rij: horizontaal, verticaal of diagonaal. Perfect spel eindigt in gelijkspel.
rules-5x5 = { rules-4x4 }
rules-misere = Wie drie op een rij maakt, verliest. Perfect spel eindigt in gelijkspel, als de eerste speler in het midden opent.
rules-vanishing = Je houdt hooguit drie tekens: een vierde wist je oudste. Drie op een rij wint. Bij drie keer dezelfde stelling of na 100 zetten is het gelijkspel. De eerste speler kan winst afdwingen door midden op een zijkant te openen.
rules-wild = Beide spelers mogen X of O zetten. Wie een rij van drie dezelfde letters afmaakt, wint. De eerste speler kan winst afdwingen door in het midden te openen.
rules-sos3 = Zet een S of O. Elke nieuwe S-O-S levert je een punt en een extra zet op. Wie bij een vol bord de meeste punten heeft, wint. Perfect spel eindigt in gelijkspel.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Negen kleine borden vormen één groot bord. Het vakje dat je speelt, bepaalt op welk bord je tegenstander moet spelen; is dat gewonnen of vol, dan is de keuze vrij. Met drie gewonnen borden op een rij win je. Niemand weet wie er bij perfect spel wint.

versus = { $host }  vs  { $guest }
your-move = { $player }, jij bent aan zet ({ $mark }). Je tijd is { $when } om.
played = { $player } speelde { $moves }.
pick-letter = Kies de letter voor { $square }.
pick-board = Kies een klein bord.
play-on-board = Speel op klein bord { $board }, gemarkeerd met `*`.
fading = Het teken op { $square } verdwijnt als eerste.
points = Punten: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } maakte SOS en mag nog een keer!
series = Stand: { $host } { $hostWins }, { $guest } { $guestWins }, gelijk { $draws }
assisted = Met hulp van een hint of een teruggenomen zet.

won-line = { $winner } wint met een rij!
won-misere = { $loser } maakte drie op een rij, dus { $winner } wint!
won-points = { $winner } wint op punten!
won-resigned = { $loser } gaf op, dus { $winner } wint.
won-time = { $loser } had geen tijd meer, dus { $winner } wint.
drawn = Gelijkspel.
drawn-endless = Gelijkspel: de stelling bleef zich herhalen, of er zijn 100 zetten gespeeld.
called-off = Het potje is afgebroken, zonder uitslag.
rematch-asked = 🔄 { $player } wil revanche.
rematch-started = 🔄 De revanche is begonnen.

invite = { $guest }, { $host } daagt je uit voor een potje!
invite-open = { $host } zoekt een tegenstander. Iedereen mag meedoen!
invite-marks = { $host } speelt met { $hostMark }, tegen { $guestMark }.
invite-first-host = { $host } begint.
invite-first-guest = Wie accepteert, begint.
invite-first-random = Kop of munt bepaalt wie begint.
invite-clock =
    { $seconds ->
        [one] Je hebt { $seconds } seconde per zet.
       *[other] Je hebt { $seconds } seconden per zet.
    }
invite-lapses = Deze uitnodiging verloopt { $when }.
invite-declined = { $guest } heeft de uitnodiging van { $host } afgeslagen.
invite-cancelled = De uitnodiging van { $host } is ingetrokken.
invite-lapsed = De uitnodiging van { $host } is verlopen.

button-accept = Accepteren
button-decline = Weigeren
button-cancel = Annuleren
button-join = Meedoen
button-hint = Hint
button-undo = Zet terug
button-resign = Opgeven
button-back = Terug
button-again = Nog een keer
button-review = Analyse
button-previous = Vorige
button-next = Volgende
button-erase = Mijn gegevens wissen
button-confirm = Bevestigen

done-resign = Je hebt opgegeven.
done-undo = Je laatste zet is teruggenomen.

refuse-stale = Dat potje is al verder. Kijk nog eens naar het bord.
refuse-not-player = Dit potje is van iemand anders. Start er zelf een met /tictactoe.
refuse-not-your-turn = Je bent nog niet aan de beurt. Wacht op de zet van je tegenstander.
refuse-not-invited = Deze uitnodiging is voor iemand anders. Start zelf een potje met /tictactoe.
refuse-not-challenger = Alleen wie deze uitnodiging stuurde, kan die intrekken.
refuse-seat-taken = Iemand anders heeft die plek al. Start zelf een potje met /tictactoe.
refuse-yourself = Je kunt niet tegen jezelf spelen. Nodig iemand anders uit, of speel tegen de computer met /tictactoe.
refuse-other-bot = Andere bots kunnen niet meespelen. Nodig een mens uit, of laat `opponent` weg om tegen mij te spelen.
refuse-opponent-and-open = Kies een `opponent` of maak het potje `open`, maar niet allebei.
refuse-no-duels-here = Niemand anders zou het bord hier kunnen zien. Speel tegen de computer, of nodig de ander uit in een kanaal dat jullie delen.
refuse-channel-busy = { $host } en { $guest } spelen in dit kanaal. Het komt vrij als ze klaar zijn, of { $when } als niemand een zet doet. Intussen kun je in een ander kanaal of een thread spelen.
refuse-invitation-pending = Er staat al een uitnodiging open. Die moet eerst beantwoord of ingetrokken worden.
refuse-invited-too-soon = Je laatste uitnodiging aan deze persoon is niet geaccepteerd. Je kunt { $when } een nieuwe sturen.
refuse-too-many-invitations = Er staan te veel uitnodigingen open in dit kanaal. Neem er een aan, of probeer het zo nog eens.
refuse-unknown-game = Dat potje heb ik niet meer. Start een nieuw potje met /tictactoe.
refuse-no-game-here = Je hebt geen potje in dit kanaal. Start er een met /tictactoe.
refuse-computer-only = Hints vragen en zetten terugnemen kan alleen tegen de computer.
refuse-nothing-to-undo = Je hebt nog geen zet gedaan, dus er valt niets terug te nemen.
refuse-already-asked = Je hebt het al gevraagd. De revanche begint zodra je tegenstander er ook om vraagt.
refuse-rematch-started = Het volgende potje is al gestart. Zoek het bord hieronder, of gebruik /tictactoe.
refuse-opponent-gone = Je tegenstander is niet meer beschikbaar. Start een nieuw potje met /tictactoe.
refuse-not-finished = Je kunt een potje pas analyseren als het afgelopen is.
refuse-unreadable = Dat begreep ik niet. Probeer het nog eens, of start een nieuw potje met /tictactoe.
refuse-storage = Ik kan even niet bij mijn gegevens, dus er is niets veranderd. Probeer het zo nog eens.
refuse-overloaded = Ik heb het nu erg druk. Probeer het zo nog eens.
refuse-server-only = Dat werkt alleen in een server.
refuse-not-manager = Daarvoor heb je de machtiging Server beheren nodig.
refuse-bad-emoji = Die emoji kan ik niet gebruiken, dus er is niets veranderd. Geef één standaardemoji of een van deze server, en voor elk teken een andere.
refuse-own-records-only = Buiten een server kun je alleen je eigen resultaten zien.
refuse-no-files = Ik mag hier geen bestanden bijvoegen. Gebruik /privacy in een privébericht aan mij om je gegevens te krijgen.

hint-wins = Speel { $move }: daarmee win je.
hint-scores = Speel { $move }: je scoort en mag nog een keer.
hint-blocks = Speel { $move }: dat blokkeert de rij van je tegenstander.
hint-two-threats = Speel { $move }: dat geeft twee dreigingen tegelijk.
hint-forces-win = Speel { $move }: van daaruit kun je winst afdwingen.
hint-holds-draw = Speel { $move }: zo houd je het op gelijkspel.
hint-resists = Probeer { $move }. Tegen perfect spel verlies je hier, maar zo kan je tegenstander nog de fout in gaan.
hint-promising = Probeer { $move }: dat lijkt het kansrijkst, al kan ik het niet bewijzen.

review-title = Analyse: { $game }
review-win-to-draw = Zet { $number }, { $player }: { $move } veranderde winst in gelijkspel. { $better } had de winst vastgehouden.
review-win-to-loss = Zet { $number }, { $player }: { $move } veranderde winst in verlies. { $better } had de winst vastgehouden.
review-draw-to-loss = Zet { $number }, { $player }: { $move } veranderde gelijkspel in verlies. { $better } had het gelijkspel vastgehouden.
review-estimated = Zet { $number }, { $player }: { $move } was waarschijnlijk het keerpunt, en { $better } lijkt sterker. Dit is maar een schatting.
review-earlier =
    { $count ->
        [one] Daarvoor veranderde de uitkomst nog { $count } keer.
       *[other] Daarvoor veranderde de uitkomst nog { $count } keer.
    }
review-flawless = Foutloos gespeeld: geen enkele zet veranderde de uitkomst.
review-no-slip-since = Vanaf zet { $number } veranderde geen enkele zet de uitkomst.
review-unproven = Tot en met zet { $number } is het potje te ingewikkeld om het zeker te weten.
review-no-moves = Er zijn geen zetten gespeeld.
review-moves = Zetten: { $moves }
replay-alt = Een geanimeerde herhaling van een potje { $game }. De zetten: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = De ratings blijven gelijk: potjes tussen dezelfde twee spelers tellen hooguit { $count } keer per 24 uur mee.
rating-provisional = ? staat voor een voorlopige rating, die na meer potjes stabiel wordt.

leaderboard-title = Ranglijst: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } potje)
       *[other] { $player } { $rating } ({ $games } potjes)
    }
leaderboard-own = Jouw plek, { $player }: { $place } van { $total }, met rating { $rating }.
leaderboard-unranked = Je hebt nog geen plek, { $player }. Speel een duel uit om er een te krijgen.
leaderboard-empty = Nog niemand heeft een rating in dit spel. Daag iemand uit met /tictactoe en de optie `opponent`.
page = Pagina { $page } van { $pages }

stats-title = Statistieken van { $player }
stats-people = Tegen mensen
stats-assisted = { $opponent }, met hulp
stats-tally = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
stats-streak = winstreeks { $streak }, record { $best }
stats-head-to-head = { $viewer } tegen { $player }
stats-rating = Rating bij { $game }: { $rating }
stats-chart-alt = Een grafiek van de rating bij { $game } door de tijd heen, van { $first } tot { $last }.
no-games = { $player } heeft hier nog geen potjes uitgespeeld. Start er een met /tictactoe.

history-title = Recente potjes van { $player }
history-won = Gewonnen van { $opponent } ({ $game })
history-drawn = Gelijkgespeeld tegen { $opponent } ({ $game })
history-lost = Verloren van { $opponent } ({ $game })
history-assisted = met hulp

settings-title = Instellingen voor deze server
settings-saved = Opgeslagen. Nieuwe potjes gebruiken deze instellingen.
settings-checking = Emoji's controleren…
settings-language = Taal
settings-language-auto = Die van de server
settings-difficulty = Niveau van de computer
settings-games-per-channel = Potjes tegelijk in een kanaal
settings-turn-seconds = Seconden per zet
settings-emoji = Tekens
settings-default = standaard
settings-how = Wijzig ze met de opties van deze opdracht. Kanalen of rollen beperk je via Serverinstellingen → Integraties.

privacy =
    { "**" }Wat ik over je bewaar**
    Je Discord-gebruikers-ID, met de potjes die je speelde of waarvoor je bent uitgenodigd (server, kanaal, bericht, tegenstander, zetten, tijden en uitslag), je totalen en je ratings. Ik bewaar geen namen en lees geen berichten.
    De gegevens van een server worden 30 dagen nadat ik eruit ben verwijderd gewist.
privacy-attached = Je gegevens zitten in de bijlage, als JSON.
privacy-confirm = Je potjes, statistieken en ratings in alle servers wissen? Lopende potjes worden afgebroken. Je tegenstanders houden hun totalen. Dit kan niet ongedaan worden gemaakt.
privacy-erasing = Je gegevens worden gewist… Dat gaat door, ook als je dit bericht sluit.
privacy-erased = Je gegevens zijn gewist.
privacy-kept = Er is niets gewist.

help =
    { "**" }Zo speel je**
    `/tictactoe` start een potje tegen de computer. Kies een `opponent` om iemand uit te dagen, of zet `open` aan zodat iedereen kan meedoen. Druk op een vakje om een zet te doen, en op 🔄 om nog eens te spelen.
    `/hint`, `/undo` en `/resign` gelden voor je potje in dit kanaal. Zie ook `/stats`, `/history`, `/leaderboard`, `/settings` en `/privacy`.
    Op het bord is `(X)` de laatste zet en hoort `[X]` bij een rij.

command-tictactoe = Speel boter-kaas-en-eieren, SOS en verwante spellen
command-resign = Geef je potje in dit kanaal op
command-hint = Krijg een privéhint in je potje tegen de computer
command-undo = Neem je laatste zet tegen de computer terug
command-help = Hoe je speelt, en de regels van elk spel
command-stats = Winst, gelijkspel, verlies, reeksen en rating
command-history = Recente potjes, elk met een analyse
command-leaderboard = De spelers met de hoogste rating in deze server
command-settings = Bekijk of wijzig de instellingen van deze server
command-privacy = Bekijk, exporteer of wis wat er over je is opgeslagen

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
option-reset = Terug naar de standaardinstellingen

first-me = Ik
first-opponent = Mijn tegenstander
first-random = Kop of munt

terminal-player = Speler
terminal-ask-mark = Wil je X of O zijn?
terminal-you-first = Jij begint.
terminal-computer-first = De computer begint.
terminal-ask-keypad = Jouw zet (1-9 zoals op een numeriek toetsenblok, 7 8 9 bovenaan; of b2):
terminal-ask-square = Jouw zet (bijvoorbeeld { $move }):
terminal-commands = Je kunt ook { $hint }, { $undo } of { $resign } typen.
terminal-ask-again = Nog een keer? (ja, nee of { $review })
terminal-word-hint = hint
terminal-word-undo = terug
terminal-word-resign = opgeven
terminal-word-review = analyse
terminal-yes = j
terminal-not-a-move = Dat is hier geen geldige zet.
terminal-taken = Dat vakje is bezet.
terminal-wrong-board = Speel op een vakje met een *.
terminal-won = Jij wint!
terminal-lost = De computer wint.
