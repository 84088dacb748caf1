# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = (Ex-Spieler)
anyone = offen für alle
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = Profi

game-classic = Klassisch
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Misère
game-vanishing = Flüchtig
game-wild = Wild
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate
game-connect4 = Vier gewinnt

about-classic = Drei in einer Reihe gewinnen.
about-4x4 = Vier in einer Reihe gewinnen.
about-5x5 = Vier in einer Reihe gewinnen.
about-misere = Wer drei in einer Reihe hat, verliert.
about-vanishing = Nur deine letzten 3 Zeichen bleiben.
about-wild = Setz X oder O. Drei gleiche gewinnen.
about-sos3 = Setz S oder O. Jedes S-O-S gibt einen Punkt, und du bist noch mal dran.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Gewinne drei kleine Bretter in einer Reihe. Dein Feld bestimmt das nächste Brett.
about-connect4 = Wirf Steine ein. Vier in einer Reihe gewinnen.

rules-classic = Bring drei in eine Reihe: waagerecht, senkrecht oder diagonal. Macht niemand einen Fehler, endet es unentschieden.
rules-4x4 = Bring vier in eine Reihe: waagerecht, senkrecht oder diagonal. Macht niemand einen Fehler, endet es unentschieden.
rules-5x5 = { rules-4x4 }
rules-misere = Wer drei in eine Reihe setzt, verliert. Wenn du anfängst, ist nur die Mitte sicher. Macht niemand einen Fehler, endet es unentschieden.
rules-vanishing = Du hast höchstens drei Zeichen: Setzt du ein viertes, verschwindet dein ältestes. Drei in einer Reihe gewinnen. Nach 100 Zügen oder wenn das Brett zum dritten Mal gleich aussieht, endet es unentschieden. Wer anfängt, kann immer gewinnen: mit dem ersten Zug in die Mitte einer Seite.
rules-wild = Ihr dürft beide X oder O setzen. Wer eine Reihe aus drei gleichen Buchstaben voll macht, gewinnt. Wer anfängt, kann immer gewinnen: mit dem ersten Zug in die Mitte.
rules-sos3 = Setz S oder O. Jedes neue S-O-S gibt einen Punkt, und du bist noch mal dran. Ist das Brett voll, gewinnt, wer mehr Punkte hat. Macht niemand einen Fehler, endet es unentschieden.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Neun kleine Bretter bilden ein großes. Das Feld, das du wählst, schickt deinen Gegner auf das kleine Brett an derselben Stelle. Ist das schon gewonnen oder voll, darf dein Gegner überall setzen. Hol dir drei kleine Bretter in einer Reihe, dann gewinnst du.
rules-connect4 = Wähle eine von sieben Spalten, und dein Stein fällt auf den untersten freien Platz. Bring vier in eine Reihe: waagerecht, senkrecht oder diagonal. Wer anfängt, kann immer gewinnen: mit dem ersten Stein in die Mitte. Leicht ist das aber nicht.

versus = { $host } gegen { $guest }
your-move = { $mark } { $player }, dein Zug ⏳ { $when }
your-move-untimed = { $mark } { $player }, du bist dran
played = { $player } hat { $moves } gespielt.
pick-letter = Wähle einen Buchstaben für { $square }.
pick-board = Wähle ein kleines Brett
play-on-board = Spiel auf dem kleinen Brett { $board }, markiert mit `*`
play-on-lit-board = Spiel auf dem kleinen Brett { $board }, das gerade leuchtet.
column = Spalte { $number }
square = Feld { $number }
board-then-square = das kleine Brett { $board }, dann { $square }
board-alt = Das Brett ({ $game }). { $marks }
board-alt-empty = Das leere Brett ({ $game }).
board-alt-latest = Letzter Zug: { $moves }.
fading = Das Zeichen auf { $square } verschwindet gleich
points = Punkte: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } hat ein SOS und ist noch mal dran!
series = Siege: { $host } { $hostWins }, { $guest } { $guestWins }. Unentschieden: { $draws }.
games-won = Siege: { $score }
games-drawn = Unentschieden: { $count }
offers-draw = { $player } bietet ein Unentschieden an
asks-takeback = { $player } möchte einen Zug zurücknehmen
rated = Gewertet
casual-chosen = Ungewertet
casual-no-server = Ungewertet, weil das hier kein Server ist
casual-private-thread = Ungewertet, weil dieser Thread privat ist
casual-first-move = Ungewertet, weil Anfangen ein großer Vorteil ist
casual-new-account = Ungewertet: Ein Konto ist noch keine Woche alt
casual-erased = Ungewertet: Jemand hat gerade Daten gelöscht
casual-excluded = Ungewertet: Jemand hat hier eine Wertungssperre
casual-capped = Ungewertet: Euer Tageslimit von { $count } ist erreicht
assisted = Mit Hilfe
link = Zum Brett
link-tournament = Zum Turnier

won-line = { $winner } gewinnt!
won-computer = Diesmal gewinnt der Computer.
won-misere = { $loser } hat drei in einer Reihe, also gewinnt { $winner }!
won-points = { $winner } gewinnt nach Punkten!
won-resigned = { $loser } hat aufgegeben, also gewinnt { $winner }.
won-time = { $loser } hat zu lange gebraucht, also gewinnt { $winner }.
won-forfeit = { $loser } hat keinen Zug gemacht, also gewinnt { $winner }.
drawn = Unentschieden.
drawn-best = Unentschieden! Besser kann es niemand.
drawn-endless = Unentschieden: Das Spiel hat sich nur noch im Kreis gedreht.
drawn-agreed = Beide haben sich auf ein Unentschieden geeinigt.
missed = { $player } war nicht rechtzeitig da.
called-off = Das Spiel wurde abgebrochen.
called-off-by = { $moderator } hat das Spiel abgebrochen.
called-off-deleted = Das Spiel zwischen { $host } und { $guest } wurde abgebrochen, weil das Brett immer wieder gelöscht wurde.
toss-stands = { $player } beginnt nicht: Der letzte Münzwurf gilt
paused = Dieses Spiel macht gerade Pause.
paused-lapses = Komm wieder, wann du magst. Es läuft { $when } ab.
rematch-asked = 🔄 { $player } will eine Revanche.
series-game = Spiel { $number } von { $games }
series-won = { $winner } gewinnt die Serie!
series-level = Die Serie endet unentschieden.

invite = { $guest }, { $host } fordert dich heraus!
invite-open = { $host } will spielen. Mach mit!
invite-first-host = { $host } fängt an
invite-first-guest = Du fängst an
invite-first-random = Start per Zufall
invite-clock =
    { $seconds ->
        [one] { $seconds } Sekunde pro Zug
       *[other] { $seconds } Sekunden pro Zug
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } Minute pro Zug
       *[other] { $minutes } Minuten pro Zug
    }
invite-long-clock = { $time } pro Zug
invite-series = Best of { $games }
invite-lapses = Endet { $when }
invitations-anyone = Alle, die du nicht blockierst, können dich einladen.
invitations-nobody = Niemand kann dich einladen, bei deinen offenen Spielen mitmachen oder dich um eine Revanche bitten. Das kannst du mit /invitations ändern.
invitations-blocked = Blockiert: { $players }
invite-declined = { $guest } möchte gerade nicht gegen { $host } spielen.
invite-cancelled = { $host } hat die Einladung zurückgezogen.
invite-lapsed = { $host } wollte spielen, aber niemand hat rechtzeitig geantwortet.

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-join = Mitspielen
button-hint = Tipp
button-undo = Rückgängig
button-resign = Aufgeben
button-offer-draw = Unentschieden?
button-accept-draw = Angebot annehmen
button-take-back = Zurücknehmen
button-allow-takeback = Zurücknehmen lassen
button-block = Blockieren
button-back = Zurück
button-again = Noch mal
button-review = Analyse
button-retry = Neuer Versuch
button-replay = Abspielen
button-next-mistake = Nächster Fehler
button-solution = Lösung
button-practice = Üben
button-today = Heutiges Rätsel
button-play = { $game } spielen
button-previous = Vorherige
button-next = Nächste
button-erase = Meine Daten löschen
button-confirm = Bestätigen
button-continue = Weiterspielen
button-private = Privat spielen
button-easier = Leichter
button-harder = Schwerer
button-solve = Lösen
button-share = Teilen
button-leave = Aussteigen
button-start = Starten
button-this-edition = Nur dieses
button-all-editions = Alle
menu-other-game = Probier ein anderes Spiel
menu-rules = Lies die Regeln eines Spiels
menu-leaderboard = Sieh dir eine andere Rangliste an

done-resign = Du hast aufgegeben.
done-undo = Dein letzter Zug wurde zurückgenommen.
done-offer-draw = Du hast ein Unentschieden angeboten. Das Angebot gilt, bis dein Gegner zieht.
done-ask-takeback = Du hast gefragt, ob du deinen Zug zurücknehmen darfst. Dein Gegner kann es erlauben, bis jemand von euch zieht.
done-allow-takeback = Du hast deinem Gegner erlaubt, den Zug zurückzunehmen.
done-block = Du hast die Person überall blockiert. Ich sage ihr nichts davon. Mit /invitations kannst du das rückgängig machen.
done-nothing = Es wurde nichts geändert.
resign-confirm = Willst du aufgeben? Das zählt als Niederlage.
resign-confirm-early = Willst du das Spiel verlassen? Ihr habt noch nicht beide gezogen, also gewinnt oder verliert niemand.
resign-which = Du hast hier mehrere Spiele. Welches willst du aufgeben?
busy-for-managers = Mehr Spiele gleichzeitig erlaubst du mit `/settings spiele_pro_kanal`.

refuse-stale = Das Spiel ist schon weiter. Schau noch mal aufs Brett.
refuse-taken = Das Feld ist schon besetzt. Nimm ein freies.
refuse-game-over = Dieses Spiel ist vorbei. Starte ein neues mit /tictactoe.
refuse-not-player = Das ist nicht dein Spiel. Starte dein eigenes mit /tictactoe.
refuse-not-your-turn = Du bist noch nicht dran. Warte auf den Zug deines Gegners.
refuse-not-invited = Diese Einladung ist für jemand anderen. Starte dein eigenes Spiel mit /tictactoe.
refuse-not-challenger = Nur wer die Einladung geschickt hat, kann sie zurückziehen.
refuse-seat-taken = Da war jemand schneller. Starte dein eigenes Spiel mit /tictactoe.
refuse-yourself = Du kannst nicht gegen dich selbst spielen. Lade jemand anderen ein oder spiel mit /tictactoe gegen den Computer.
refuse-other-bot = Andere Bots können nicht mitspielen. Lade einen Menschen ein oder lass `gegner` weg, um gegen mich zu spielen.
refuse-opponent-and-open = Wähle einen `gegner` oder mach das Spiel `offen` für alle. Beides zusammen geht nicht.
refuse-no-duels-here = Hier könnte außer dir niemand das Brett sehen. Spiel gegen den Computer oder lade die Person dort ein, wo ihr es beide seht.
refuse-channel-busy = Hier spielen gerade { $host } und { $guest }. Warte, bis sie fertig sind, oder spiel woanders. Wenn niemand zieht, ist der Platz { $when } frei.
refuse-invitation-pending = Es ist schon eine Einladung offen. Warte auf die Antwort oder zieh die Einladung erst zurück.
refuse-invited-too-soon = Die Person hat deine letzte Einladung nicht angenommen. Du kannst sie { $when } wieder einladen.
refuse-too-many-invitations = Hier sind zu viele Einladungen offen. Nimm eine an oder versuch es gleich noch mal.
refuse-unknown-game = Dieses Spiel habe ich nicht mehr. Starte ein neues mit /tictactoe.
refuse-no-game-here = Du hast hier gerade kein Spiel. Starte eins mit /tictactoe.
refuse-computer-only = Tipps gibt es nur in Spielen gegen den Computer.
refuse-nothing-to-undo = Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen.
refuse-duels-only = Das geht nur in Spielen zwischen zwei Menschen.
refuse-casual-only = In gewerteten Spielen kannst du keine Züge zurücknehmen. Für ein ungewertetes nimm /tictactoe und stell `gewertet` auf False.
refuse-no-offers-in-tournament = Im Turnier kannst du kein Unentschieden anbieten und keinen Zug zurücknehmen.
refuse-already-offered = Du hast schon gefragt. Dein Gegner hat noch nicht geantwortet.
refuse-draw-too-early = Du kannst ein Unentschieden anbieten, sobald ihr beide gezogen habt.
refuse-draw-too-soon = Dein Gegner hat dein letztes Angebot abgelehnt. Du kannst wieder fragen, wenn du seitdem drei Züge gemacht hast.
refuse-takeback-too-soon = Dein Gegner hat es letztes Mal nicht erlaubt. Du kannst { $when } wieder fragen.
refuse-unavailable = Die Person ist bei diesem Spiel nicht dabei. Frag jemand anderen oder spiel mit /tictactoe gegen den Computer.
refuse-engine-waits = Du spielst dieses Spiel gerade gewertet oder im Turnier gegen jemanden, deshalb kann ich dir dabei jetzt nicht helfen. Tipps, Analysen und die Stufen „schwer“ und „Profi“ gibt es wieder, wenn du fertig bist.
refuse-engine-waits-for-move = Dieses Brett sieht fast so aus wie in einem langsamen Spiel, das du gerade gewertet oder im Turnier spielst. Damit es fair bleibt, versuch es noch mal, wenn es dort weitergegangen ist.
refuse-too-many-boards = Du benutzt /board zu oft hintereinander. Versuch es { $when } noch mal.
refuse-too-many-blocks = Du hast 1.000 Leute blockiert, mehr geht nicht. Gib jemanden frei oder schalte alle Einladungen ab.
refuse-block-yourself = Du kannst dich nicht selbst blockieren.
refuse-already-asked = Du hast schon gefragt. Die Revanche beginnt, sobald dein Gegner auch will.
refuse-rematch-started = Das nächste Spiel läuft schon. Such das Brett weiter unten oder nutze /tictactoe.
refuse-opponent-gone = Dein Gegner ist nicht mehr da. Starte ein neues Spiel mit /tictactoe.
refuse-not-finished = Die Analyse gibt es, sobald das Spiel vorbei ist.
refuse-unreadable = Das habe ich nicht verstanden. Probier den Befehl noch mal.
refuse-storage = Ich kann gerade keine Spiele speichern oder laden, deshalb hat sich nichts geändert. Versuch es gleich noch mal.
refuse-unconfirmed = Das Speichern dauert gerade, deshalb weiß ich nicht, ob es geklappt hat. Sobald ich es weiß, siehst du es auf dem Brett.
refuse-too-many-games = Du hast zu viele offene Spiele und Einladungen. Beende ein Spiel oder versuch es { $when } noch mal.
refuse-too-many-challenges = Du lädst zu schnell Leute ein. Versuch es { $when } noch mal.
refuse-too-many-jobs = Das ist gerade ein bisschen viel auf einmal. Versuch es { $when } noch mal.
refuse-internal = Bei mir ist etwas schiefgelaufen. Versuch es gleich noch mal.
refuse-overloaded = Ich habe gerade sehr viel zu tun. Versuch es gleich noch mal.
refuse-server-only = Das geht nur auf einem Server.
refuse-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
refuse-not-moderator = Dafür brauchst du die Berechtigung „Server verwalten“ oder „Events verwalten“.
refuse-bad-emoji = Dieses Emoji kann ich nicht benutzen, deshalb hat sich nichts geändert. Nimm ein Standard-Emoji oder eins von diesem Server, und für jedes Zeichen ein anderes.
refuse-own-records-only = Hier siehst du nur deine eigenen Ergebnisse.
refuse-no-files = Ich darf hier keine Dateien schicken. Nutze /privacy in einer Direktnachricht an mich, dann bekommst du deine Daten.
refuse-moved = Dieses Spiel geht unten weiter.
refuse-paused-too-long = Dieses Spiel wurde vor über 30 Tagen pausiert. Starte ein neues mit /tictactoe.
refuse-not-in-server = Die Person ist nicht auf diesem Server und könnte die Einladung nicht sehen. Lade sie zuerst auf den Server ein.
refuse-private-duel = Privat spielst du nur gegen den Computer. Lass `privat` weg, um gegen einen Menschen zu spielen.
refuse-cannot-host = Für langsame Spiele, Serien und Turniere brauche ich hier die Berechtigungen „Kanal anzeigen“ und „Nachrichten senden“. Frag jemanden aus dem Mod-Team oder probier einen anderen Kanal.
refuse-cannot-host-privately = Langsame Spiele und Serien können nicht privat sein. Lass `privat` weg oder spiel ein einzelnes schnelles Spiel.
refuse-cannot-host-as-guest = Hier gehen nur einzelne schnelle Spiele. Für ein langsames Spiel oder eine Serie schreib mir eine Direktnachricht oder such dir einen Server, auf dem ich bin.
refuse-not-in-thread = Ich bin nicht in diesem privaten Thread und kann hier keine langsamen Spiele, Serien oder Turniere leiten. Erwähne mich, um mich hinzuzufügen, und versuch es noch mal.
refuse-cannot-connect = Im Chat eines Sprachkanals brauche ich für langsame Spiele, Serien und Turniere die Berechtigung „Verbinden“.
refuse-cannot-post-there = Es hat sich nichts geändert, denn wir brauchen in dem Kanal beide die Berechtigungen „Kanal anzeigen“ und „Nachrichten senden“.
refuse-no-puzzles = Für dieses Spiel habe ich keine Rätsel. Wähle ein anderes.
refuse-unknown-puzzle = Dieses Rätsel ist schon geschlossen. Öffne ein neues mit /puzzle.
refuse-already-shared = Das hast du schon geteilt.
refuse-unknown-tournament = Dieses Turnier habe ich nicht mehr.
refuse-tournament-busy = In diesem Kanal gibt es schon ein Turnier. Spiel es zu Ende, brich es ab oder nimm einen anderen Kanal.
refuse-not-organiser = Das darf nur, wer das Turnier angelegt hat oder den Server verwaltet.
refuse-own-game = Du spielst dort selbst mit oder gerade gegen diese Person. Spiel erst zu Ende oder frag jemand anderen aus dem Mod-Team.
refuse-own-exclusion = Bei dir selbst geht das nicht. Frag jemand anderen aus dem Mod-Team.
refuse-own-tournament = Du machst bei dem Turnier mit, und es läuft schon. Frag also jemand anderen aus dem Mod-Team.
refuse-own-late-entry = Du hast in diesem Turnier moderiert und kannst deshalb nach dem Start nicht mehr einsteigen.
refuse-no-player-chosen = Wähle dafür einen `spieler`.
refuse-tournament-kicked = Jemand aus dem Mod-Team hat dich für dieses Turnier gesperrt.
refuse-no-tournament-here = In diesem Kanal gibt es kein Turnier.
refuse-not-playing-here = Die Person spielt nicht in diesem Kanal. Nutze den Befehl dort, wo ihr Brett ist.
refuse-tournament-not-entered = Die Person ist bei diesem Turnier nicht dabei.
refuse-tournament-no-start-time = Gib für `wiederholen` auch eine `uhrzeit` an, etwa `tag:Freitag uhrzeit:20:00`, oder `start_in`.
refuse-tournament-no-zone = Dafür brauche ich deine Zeitzone. Gib `zeitzone` an, etwa `zeitzone:Europe/Berlin`. Oder bitte jemanden, der den Server verwaltet, mit `/settings zeitzone` eine für den Server festzulegen.
refuse-tournament-day-without-time = Zu einem `tag` gehört auch eine `uhrzeit`, etwa `tag:Freitag uhrzeit:20:00`.
refuse-tournament-two-starts = Gib eine `uhrzeit` an, etwa `uhrzeit:20:00`, oder `start_in`. Beides zusammen geht nicht.
refuse-bad-time = Diese `uhrzeit` verstehe ich nicht. Schreib sie so: `20:00` oder `8:30pm`.
refuse-bad-zone = Diese `zeitzone` kenne ich nicht. Tipp eine große Stadt in deiner Nähe ein und wähle aus der Liste, etwa `Europe/Berlin`.
refuse-ping-not-yours = Du darfst diese Rolle hier nicht pingen. Wähle eine andere oder bitte einen Admin, sie erwähnbar zu machen oder dir die Berechtigung „Alle erwähnen“ zu geben. Um alle zu pingen, brauchst du diese Berechtigung immer.
refuse-ping-not-mine = Ich darf diese Rolle hier nicht pingen. Wähle eine andere oder bitte einen Admin, sie erwähnbar zu machen oder mir die Berechtigung „Alle erwähnen“ zu geben. Um alle zu pingen, brauche ich diese Berechtigung immer.
refuse-not-shareable = Du kannst nur deine eigenen Spiele teilen, und keine privaten.
refuse-tournament-over = Dieses Turnier ist vorbei.
refuse-tournament-full = Dieses Turnier ist voll.
refuse-tournament-already-in = Du bist schon dabei.
refuse-tournament-not-in = Du bist bei diesem Turnier nicht dabei.
refuse-tournament-too-few = Es müssen mindestens zwei mitspielen. Warte, bis mehr dazukommen.
refuse-tournament-started = Dafür ist es zu spät: Das Turnier läuft schon.
refuse-tournament-stale = Das Turnier ist schon weiter. Schau es dir noch mal an.

hint-wins = Nimm { $move }, und du gewinnst!
hint-scores = Nimm { $move }. Das punktet, und du bist noch mal dran.
hint-blocks = Nimm { $move }. Das blockiert die Reihe deines Gegners.
hint-two-threats = Nimm { $move }. Dann hast du gleich zwei Wege zum Sieg.
hint-forces-win = Nimm { $move }. Danach kannst du gewinnen, egal was dein Gegner macht.
hint-holds-draw = Nimm { $move }. So bleibt das Spiel ausgeglichen.
hint-resists = Probier { $move }. Es sieht schlecht für dich aus, aber so macht dein Gegner vielleicht noch einen Fehler.
hint-promising = Probier { $move }. Das sieht am besten aus, aber sicher bin ich nicht.

review-title = Analyse: { $game }
review-missed-win = Zug { $number }: { $player } hat { $move } gespielt, aber { $better } hätte sofort gewonnen.
review-missed-block = Zug { $number }: { $player } hat { $move } gespielt, statt mit { $better } zu blockieren.
review-quick-loss = Zug { $number }: { $player } hat { $move } gespielt, hätte aber mit { $better } länger durchgehalten.
review-win-to-draw = Zug { $number }: { $player } hat { $move } gespielt und so aus einem Sieg ein Unentschieden gemacht. Zum Sieg hätte { $better } geführt.
review-win-to-loss = Zug { $number }: { $player } hat { $move } gespielt und so aus einem Sieg eine Niederlage gemacht. Zum Sieg hätte { $better } geführt.
review-draw-to-loss = Zug { $number }: { $player } hat { $move } gespielt, und damit verliert man. Zum Unentschieden hätte { $better } geführt.
review-estimated = Zug { $number }: { $player } hat { $move } gespielt. Ich glaube, hier ist das Spiel gekippt, und { $better } sieht stärker aus. Sicher bin ich aber nicht.
review-earlier = Frühere Fehler: { $count }
review-flawless = Gut gespielt! Niemand hat einen Fehler gemacht.
review-no-slip-since = Ab Zug { $number } hat niemand einen Fehler gemacht.
review-unproven = Bis Zug { $number } gibt es zu viel zu rechnen, deshalb bin ich mir da nicht sicher.
review-no-moves = Niemand hat einen Zug gemacht.
review-step = Zug { $number }: { $player } hat { $move } gespielt.
review-mistakes = Diese Züge sind auch einen Blick wert: { $numbers }
review-not-lost = { $player } hatte noch eine Chance, als das Spiel endete.
review-moves = Züge: { $moves }
replay-title = Wiederholung: { $game }
replay-alt = Animierte Wiederholung einer Partie ({ $game }). Die Züge: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Die Wertungen bleiben gleich: Zwischen denselben zwei Leuten zählen nur { $count } Spiele am Tag.
rating-provisional = Ein ? heißt, dass sich die Wertung noch einpendelt. Spiel dafür gegen mindestens drei verschiedene Leute.

leaderboard-title = Rangliste: { $game }
leaderboard-month = Punkte in diesem Monat (UTC)
leaderboard-week = Punkte in dieser Woche (UTC)
leaderboard-last-month = Punkte im letzten Monat (UTC)
leaderboard-last-week = Punkte in der letzten Woche (UTC)
leaderboard-podium = Die Besten der letzten Woche ({ $game }):
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } Spiel)
       *[other] { $player } { $rating } ({ $games } Spiele)
    }
leaderboard-own = { $player }, du bist auf Platz { $place } von { $total } (Wertung { $rating })
leaderboard-own-points = { $player }, du bist auf Platz { $place } von { $total }. Deine Punkte: { $points }
leaderboard-unranked = Du stehst noch nicht auf der Liste, { $player }. Spiel ein gewertetes Spiel zu Ende, dann bist du dabei.
leaderboard-empty = In diesem Spiel hat noch niemand eine Wertung. Mach den Anfang: Nimm /tictactoe und wähle einen `gegner`.
leaderboard-no-games = In dieser Zeit hat niemand dieses Spiel gewertet gespielt.
leaderboard-streaks = Rätselserien
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** Tag
       *[other] { $player } **{ $count }** Tage
    }
leaderboard-streaks-empty = Hier hat gerade niemand eine Serie. Starte deine mit /puzzle.
leaderboard-titles = Turniersieger
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** Sieg
       *[other] { $player } **{ $count }** Siege
    }
leaderboard-titles-empty = Hier hat noch niemand ein Turnier gewonnen.
leaderboard-own-place = { $player }, du bist auf Platz { $place } von { $total }.
page = Seite { $page } von { $pages }
and-more = … und { $count } mehr

stats-title = Statistik für { $player }
stats-people = Gegen Menschen
stats-assisted = { $opponent }, mit Hilfe
stats-tally = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
stats-streak = Siege in Folge: { $streak }, Rekord: { $best }
stats-head-to-head = { $viewer } gegen { $player }
stats-rating = Wertung { $rating }
stats-tournaments = Turniersiege: { $count }
stats-puzzles = Rätselserie: { $streak } (Rekord { $best })
stats-chart-alt = Ein Diagramm der Wertung ({ $game }) im Zeitverlauf, von { $first } bis { $last }.
no-games = { $player } hat hier noch kein Spiel beendet. Starte eins mit /tictactoe.

history-title = Spiele von { $player }
history-won = **Sieg** · { $game } · { $opponent }
history-drawn = **Unentschieden** · { $game } · { $opponent }
history-agreed = **Unentschieden** (vereinbart) · { $game } · { $opponent }
history-lost = **Niederlage** · { $game } · { $opponent }
history-assisted = mit Hilfe
history-how = Drück eine Zahl, um das Spiel zu analysieren.

ping-turn = { $player }, du bist dran ({ $game }). Die Zeit läuft { $when } ab.
ping-last-call = { $player }, beeil dich! Deine Zeit ({ $game }) läuft { $when } ab.
ping-waiting = { $player }, dein Spiel ({ $game }) wartet auf deinen Zug.
ping-accepted = { $player }, dein Spiel ({ $game }) geht los!
ping-ended = { $player }, dein Spiel ({ $game }) ist vorbei.
ping-pairing = { $host } und { $guest }, euer Turnierspiel kann losgehen.
ping-rematch = { $player }, { $opponent } will eine Revanche ({ $game }).
ping-role = { $role }, { $host } will spielen ({ $game })!
games-title = Deine Spiele
games-none = Du hast gerade kein Spiel laufen. Starte eins mit /tictactoe.
games-your-move = **Du bist dran**
games-their-move = Gegner ist dran
games-invited = **Eingeladen**
games-inviting = Einladung verschickt
games-paused = Pausiert

puzzle-title = Rätsel Nr. { $number }: { $game }
puzzle-practice-title = Übungsrätsel: { $game }
puzzle-own-title = Dein Spiel ({ $game }), Zug { $number }
puzzle-own-task = Hier hast du { $move } gespielt. Findest du einen besseren Zug ({ $mark })?
puzzle-mistake = ❌ Nein, { $move } ist ein Fehler.
puzzle-punished = ❌ Nicht { $move }: Dein Gegner würde mit { $moves } antworten.
puzzle-better = Gesucht war { $move }.
puzzle-own-done = Das war dein letzter Fehler in diesem Spiel.
puzzle-own-none = In deinen letzten Spielen finde ich keinen Fehler zum Üben. Was du nicht gelöst hast, kommt nach einem Tag wieder.
puzzle-task =
    Du bist { $mark }. { $turns ->
        [one] Gewinne in { $turns } Zug.
       *[other] Gewinne in { $turns } Zügen, egal was dein Gegner macht.
    }
puzzle-points = Du { $own }, dein Gegner { $other }
puzzle-go-on =
    ✅ Richtig! Dein Gegner hat { $moves } gespielt. Du bist { $mark }. { $turns ->
        [one] Gewinne in { $turns } Zug.
       *[other] Gewinne in { $turns } Zügen.
    }
puzzle-go-again = ✅ Richtig! Du bist noch mal dran ({ $mark }).
puzzle-slower = Es wäre auch schneller gegangen. Züge übrig: { $turns }
puzzle-miss = ❌ Nein, mit { $move } klappt es nicht.
puzzle-tried = Schon probiert: { $moves }
puzzle-misses = Fehlversuche: { $misses } von { $most }
puzzle-solved = 🎉 Gelöst!
puzzle-solution = Du hast keine Versuche mehr. So geht es, Zug { $number } von { $count }: { $move }
puzzle-next = Das nächste Rätsel kommt { $when }
puzzle-solvers = Gestern gelöst von: { $players }
puzzle-solved-so-far = ✅ Hier bisher gelöst: { $count }-mal

tournament-title = Turnier: { $game }
tournament-format = Du spielst gegen jeden Gegner zwei Spiele, und niemand scheidet aus.
tournament-rounds = Runden: { $rounds }
tournament-rated = Gewertet
tournament-starts = Es beginnt { $when }.
tournament-daily = Es findet jeden Tag statt.
tournament-weekly = Es findet jede Woche statt.
tournament-last-winner = Letzter Sieg: { $players }
tournament-died-out = Es wiederholt sich nicht mehr, weil dreimal hintereinander niemand mitgespielt hat.
tournament-players = Spieler: { $count } (höchstens { $most })
tournament-round = Runde { $round } von { $rounds } · Paare, die noch spielen: { $playing }
tournament-bye = { $player } setzt diese Runde aus
tournament-legend = (Klammern) zählen bei Gleichstand · 🚪 ausgestiegen · ⛔ rausgeworfen
tournament-finished = Endstand
tournament-finished-early = Es war früher zu Ende, weil es keine neuen Gegner mehr gab.
tournament-cancelled = Das Turnier wurde abgebrochen.
tournament-cancelled-by = { $moderator } hat das Turnier abgebrochen.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } hat { $count } Person aus dem Turnier geworfen.
       *[other] { $moderator } hat { $count } Personen aus dem Turnier geworfen.
    }
tournament-podium = Das Turnier ({ $game }) ist vorbei!
tournament-thread = Runde { $round }: { $host } – { $guest }
tournament-joined = Du bist dabei! Ich pinge dich zu Beginn jeder Runde.
tournament-joined-late = Du bist ab der nächsten Runde dabei.
tournament-left = Du hast das Turnier verlassen.
tournament-left-late = Du bekommst keine neuen Gegner mehr. Falls du gerade spielst, zählen diese Spiele noch.
tournament-begun = Das Turnier hat begonnen.
tournament-changed = Ich habe das Turnier geändert. Wer sich angemeldet hat, bleibt dabei.
tournament-cancel-confirm = Dieses Turnier abbrechen? Die Spiele hören dann auf, und niemand gewinnt.
tournament-cancel-which = Dieses Turnier wiederholt sich. Nur dieses absagen oder alle? Laufende Spiele hören dann auf.
tournament-stop-confirm = Du machst bei diesem Turnier mit, also kann es nur jemand anderes aus dem Mod-Team abbrechen. Soll es sich danach nicht mehr wiederholen?
tournament-stopped = Dieses Turnier läuft weiter, wiederholt sich aber nicht mehr.
tournament-reminder = Das Turnier ({ $game }) beginnt { $when }.
tournament-bye-told = { $player } hat in Runde { $round } keinen Gegner und bekommt 2 Punkte geschenkt.
tournament-withdrawn = { $player }, du hast nicht gezogen, deshalb habe ich dich rausgenommen. Drück „Mitspielen“, dann bist du in der nächsten Runde wieder dabei.
tournament-withdrawn-late = { $player }, du hast nicht gezogen, deshalb habe ich dich rausgenommen. Es gibt keine Runde mehr zum Einsteigen.
tournament-next-round = Nach dieser Runde pinge ich die Spieler der nächsten. Tabelle: { $channel }
tournament-next-begun = Die nächste Runde hat begonnen. Wer gegen wen spielt, siehst du in { $channel }
tournament-next-podium = Das ist die letzte Runde. Wenn alle fertig sind, verrate ich die Sieger in { $channel }
tournament-next-none = Es gibt keine Runden mehr. Tabelle: { $channel }

moderate-ended = Ich habe das Spiel von { $player } abgebrochen. Die Wertungen bleiben gleich.
moderate-kicked = { $player } ist aus diesem Turnier raus und kann nicht wieder einsteigen.
moderate-confirm = { $player } auf diesem Server ausschließen? Die Person verschwindet aus der Rangliste, darf bei keinem Turnier mitmachen und spielt nur noch ungewertet. Alle außer dir bekommen die Wertungspunkte zurück, die sie in den letzten sieben Tagen an die Person verloren haben. Diesen Teil kannst du nicht rückgängig machen.
moderate-excluded = { $player } ist ausgeschlossen. Spieler, die Wertungspunkte zurückbekommen haben: { $count }.
moderate-allowed = { $player } ist nicht mehr ausgeschlossen.
moderate-not-excluded = { $player } war nicht ausgeschlossen.
exclusions-title = Auf diesem Server ausgeschlossen
exclusions-none = Auf diesem Server ist niemand ausgeschlossen.
exclusions-row = { $player } · von { $moderator } · { $when }

settings-title = Einstellungen für diesen Server
settings-saved = Gespeichert. Neue Spiele nutzen diese Einstellungen.
settings-checking = Emojis werden geprüft …
settings-language = Sprache
settings-language-auto = Wie der Server
settings-difficulty = Stufe des Computers
settings-games-per-channel = Gleichzeitige Spiele pro Kanal
settings-turn-seconds = Sekunden pro Zug
settings-emoji = Zeichen
settings-board = Bretter
settings-puzzle-channel = Tagesrätsel
settings-puzzle-hour = Uhrzeit des Tagesrätsels (UTC)
settings-puzzle-hour-local = Uhrzeit des Tagesrätsels ({ $zone })
settings-timezone = Zeitzone
settings-players-role = Rolle, die bei offenen Spielen gepingt wird
settings-off = aus
settings-default = Standard
settings-how = Ändere sie mit den Optionen dieses Befehls. Kanäle oder Rollen schränkst du unter Servereinstellungen → Integrationen ein.
ladder-confirm = Alle Wertungen auf diesem Server zurücksetzen? Bisherige Spiele und Gesamtergebnisse bleiben. Das kannst du nicht rückgängig machen.
ladder-reset = Alle Wertungen sind zurückgesetzt.

privacy =
    { "**" }Was ich über dich speichere**
    Deine Discord-Nutzer-ID, dazu die Spiele, die du gespielt hast oder zu denen du eingeladen wurdest (Server, Kanal, Nachricht, Gegner, Züge, Zeiten und Ergebnis), deine Bilanz und deine Wertungen, deine Rätselversuche und deine Rätselserie, die Turniere, zu denen du dich angemeldet hast, und wen du blockiert hast. Ich speichere keine Namen und lese keine Nachrichten.
    Wer den Bot betreibt, kann Ergebnisse samt den IDs der Spieler an ein anderes Programm senden lassen.
    Die Daten eines Servers werden 30 Tage, nachdem ich von ihm entfernt wurde, gelöscht.
privacy-policy = Datenschutzerklärung: { $link }
privacy-attached = Deine Daten stehen in der angehängten JSON-Datei.
privacy-attached-part = Teil { $number } deiner Daten steht in der angehängten JSON-Datei.
privacy-cut-short = Ich konnte nicht alle Teile senden. Nutze /privacy in einer Direktnachricht an mich, um alle zu bekommen.
privacy-confirm = Deine Spiele, Statistiken, Wertungen und deine Rätselserie überall löschen? Laufende gewertete Spiele gibst du damit auf, andere werden abgebrochen. Wen du blockiert hast, ist danach nicht mehr blockiert, und deine Spiele gegen Menschen sind einen Tag lang ungewertet. Deine Gegner behalten ihre Gesamtergebnisse. Das kannst du nicht rückgängig machen.
privacy-erasing = Deine Daten werden gelöscht … Das läuft auch weiter, wenn du diese Nachricht schließt.
privacy-erased = Deine Daten wurden gelöscht.
privacy-erased-traces = Deine Daten wurden gelöscht. Die letzten Spuren verschwinden in Kürze.

help =
    { "**" }So wird gespielt**
    `/tictactoe` startet ein Spiel gegen den Computer oder einen `gegner`. Drück einen Button, um zu ziehen, und 🔄 für ein neues Spiel.
    `/puzzle` hat jeden Tag ein neues Rätsel. `/games` zeigt deine Spiele, `/board` holt eins nach unten.
    -# `(X)` ist der letzte Zug, `[X]` Teil einer Reihe. Probier auch /hint, /undo, /draw, /resign, /invitations, /stats, /history und /privacy.
help-server = Auf diesem Server gibt es außerdem /leaderboard und /tournament.
help-games = Die Spiele: { $games }.

command-tictactoe = Spiel Tic-Tac-Toe, Vier gewinnt, SOS und mehr
command-resign = Gib dein Spiel in diesem Kanal auf
command-hint = Hol dir einen privaten Tipp für dein Spiel gegen den Computer
command-undo = Nimm deinen letzten Zug zurück oder frag deinen Gegner, ob du darfst
command-draw = Biete in deinem Spiel hier ein Unentschieden an oder nimm eins an
command-invitations = Wähle, wer dich einladen darf, und blockiere Personen
command-challenge = Herausfordern
command-help = Die Anleitung und die Regeln aller Spiele
command-stats = Siege, Unentschieden, Niederlagen, Serien und Wertung
command-history = Schau dir frühere Spiele und ihre Analyse an
command-leaderboard = Die besten Wertungen, längsten Rätselserien und Turniersieger auf diesem Server
command-settings = Einstellungen dieses Servers anzeigen oder ändern
command-privacy = Deine gespeicherten Daten ansehen, exportieren oder löschen
command-board = Poste dein Spiel noch mal, ganz unten im Kanal
command-games = Sieh nach, welche Spiele du gerade laufen hast
command-puzzle = Löse das Tagesrätsel oder übe
command-tournament = Starte ein Turnier in diesem Kanal oder ändere es
command-moderate = Fürs Mod-Team: ein Spiel beenden, jemanden aus dem Turnier werfen oder ausschließen

option-opponent = Wen du herausforderst; weglassen, um gegen den Computer zu spielen
option-open = Alle dürfen mitmachen
option-game = Welches Spiel
option-difficulty = Wie gut der Computer spielt
option-mark = Dein Zeichen
option-first = Wer anfängt
option-player = Wessen Ergebnisse du sehen willst; weglassen für deine eigenen
option-language = Die Sprache der Bretter und anderer öffentlicher Nachrichten
option-games-per-channel = Wie viele Spiele in einem Kanal gleichzeitig laufen dürfen
option-turn-seconds = Wie viele Sekunden ein Zug dauern darf
option-emoji-x = Das Emoji für X
option-emoji-o = Das Emoji für O
option-clear = Eine Einstellung auf den Standard zurücksetzen
option-reset = Alle Einstellungen auf den Standard zurücksetzen
option-private = Gegen den Computer spielen, nur für dich sichtbar
option-clock = Die Zeit pro Zug
option-best-of = Eine Serie mit höchstens so vielen Spielen
option-rated = Ob das Spiel für die Wertung zählt; es zählt, wenn du nicht Nein sagst
option-accept = Wer dich einladen darf
option-block = Diese Person darf dich nirgends mehr einladen
option-unblock = Diese Person darf dich wieder einladen
option-practice = Ein Rätsel, das nicht für deine Serie zählt
option-mine = Fehler aus deinen letzten Spielen üben
option-rounds = Wie viele Runden; lässt du es weg, sind es genug, um einen Sieger zu finden
option-starts-in = Nach so vielen Minuten automatisch starten
option-repeat = Zur selben Uhrzeit wiederholen, jeden Tag oder jede Woche
option-time = Wann es losgeht, etwa 20:00 oder 8pm
option-day = An welchem Wochentag es losgeht
option-timezone = Die Zeitzone; tipp eine große Stadt in deiner Nähe ein
option-name = Wie es heißen soll, etwa Freitagscup
option-ping = Eine Rolle, die eine Stunde vor dem Start gepingt wird
option-players-role = Eine Rolle, die gepingt wird, wenn jemand ein offenes Spiel für alle startet
option-show = Wonach die Rangliste sortiert wird
option-action = Was passieren soll
option-moderated = Um wen es geht; für die Liste nicht nötig
option-period = Nach Wertung sortieren oder nach den Punkten eines Monats oder einer Woche
option-board = Bretter als Text oder als Bilder anzeigen
option-puzzle-channel = Wo das Tagesrätsel gepostet wird
option-puzzle-hour = Zu welcher Stunde das Tagesrätsel gepostet wird, in der Zeitzone des Servers, sonst in UTC
option-reset-ladder = Alle Wertungen auf diesem Server zurücksetzen

accept-anyone = Alle
accept-nobody = Niemand
first-me = Ich
first-opponent = Mein Gegner
first-random = Münzwurf
clock-30s = 30 Sekunden
clock-2m = 2 Minuten
clock-10m = 10 Minuten
clock-1d = 1 Tag
clock-3d = 3 Tage
period-all = Gesamt
period-month = Dieser Monat
period-week = Diese Woche
period-last-month = Letzter Monat
period-last-week = Letzte Woche
repeat-daily = Jeden Tag
repeat-weekly = Jede Woche
day-monday = Montag
day-tuesday = Dienstag
day-wednesday = Mittwoch
day-thursday = Donnerstag
day-friday = Freitag
day-saturday = Samstag
day-sunday = Sonntag
show-ratings = Wertungen
show-streaks = Rätselserien
show-titles = Turniersiege
action-end = Das Spiel der Person in diesem Kanal abbrechen
action-kick = Aus dem Turnier dieses Kanals werfen
action-exclude = Von Rangliste und Turnieren ausschließen
action-allow = Nicht mehr ausschließen
action-list = Auflisten, wer ausgeschlossen ist
display-auto = Bilder für SOS, Ultimate und Vier gewinnt
display-text = Immer Text
display-picture = Immer Bilder

name-opponent = gegner
name-open = offen
name-game = spiel
name-difficulty = schwierigkeit
name-mark = zeichen
name-first = erster_zug
name-private = privat
name-clock = bedenkzeit
name-best-of = best_of
name-rated = gewertet
name-accept = erlauben
name-block = blockieren
name-unblock = freigeben
name-player = spieler
name-practice = übung
name-mine = meine_fehler
name-rounds = runden
name-starts-in = start_in
name-repeat = wiederholen
name-time = uhrzeit
name-day = tag
name-timezone = zeitzone
name-name = name
name-ping = ping
name-players-role = spielerrolle
name-show = anzeigen
name-action = aktion
name-period = zeitraum
name-language = sprache
name-games-per-channel = spiele_pro_kanal
name-turn-seconds = sekunden_pro_zug
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = brett
name-puzzle-channel = rätselkanal
name-puzzle-hour = rätselstunde
name-clear = auf_standard
name-reset = zurücksetzen
name-reset-ladder = wertungen_zurücksetzen

terminal-player = Spieler
terminal-ask-mark = Willst du X oder O sein?
terminal-you-first = Du fängst an.
terminal-computer-first = Der Computer fängt an.
terminal-ask-keypad = Dein Zug (1-9 wie auf dem Ziffernblock, mit 7 8 9 oben):
terminal-ask-square = Dein Zug (zum Beispiel { $move }):
terminal-commands = Du kannst auch { $hint }, { $undo } oder { $resign } eingeben.
terminal-ask-again = Noch mal? (ja, nein oder { $review })
terminal-retry = Gib { $retry } ein, um für deine Fehler bessere Züge zu finden.
terminal-retry-again = Versuch es noch mal oder gib { $solution } ein.
terminal-ask-letter = Dein Zug (ein Buchstabe, { $letters }, dann ein Feld, zum Beispiel { $move }):
terminal-ask-column = Dein Zug (eine Spalte, 1-{ $last }):
terminal-anytime = Du kannst jederzeit { $help } oder { $quit } eingeben.
terminal-floating = Dort hält kein Stein, weil darunter nichts liegt.
terminal-column-full = Die Spalte ist voll.
terminal-word-help = hilfe
terminal-word-quit = beenden
terminal-word-hint = tipp
terminal-word-undo = zurück
terminal-word-resign = aufgeben
terminal-word-review = analyse
terminal-word-retry = üben
terminal-word-solution = lösung
terminal-word-no = nein
terminal-yes = j
terminal-not-a-move = Diesen Zug gibt es hier nicht.
terminal-taken = Das Feld ist besetzt.
terminal-wrong-board = Spiel auf einem mit * markierten Feld.
terminal-won = Du gewinnst!
terminal-lost = Der Computer gewinnt.
terminal-puzzle-title = Rätsel { $number }, { $date }: { $game }
terminal-puzzle-task = Du bist { $mark }. Gewinne in { $turns } Zügen, egal was dein Gegner macht. Nach { $misses } Fehlversuchen ist Schluss.
terminal-puzzle-right =
    Richtig! Dein Gegner hat { $reply } gespielt. { $turns ->
        [one] Gewinne in { $turns } Zug.
       *[other] Gewinne in { $turns } Zügen.
    }
terminal-puzzle-miss = Nein, so klappt es nicht. Fehlversuche: { $misses } von { $most }.
terminal-puzzle-busy = Ich konnte den Zug nicht rechtzeitig prüfen. Er zählt nicht als Fehlversuch, also probier ihn noch mal.
terminal-puzzle-solved = Gelöst! Fehlversuche: { $misses }.
terminal-puzzle-failed = So geht es, mit den Zügen deines Gegners: { $moves }
