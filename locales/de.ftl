# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = Ex-Spieler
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

about-classic = Drei in einer Reihe gewinnen.
about-4x4 = Vier in einer Reihe gewinnen.
about-5x5 = Vier in einer Reihe gewinnen.
about-misere = Wer drei in eine Reihe setzt, verliert.
about-vanishing = Je drei Zeichen: Das vierte entfernt dein ältestes. Drei in einer Reihe gewinnen.
about-wild = Setz X oder O. Wer eine Reihe aus drei gleichen Buchstaben vollendet, gewinnt.
about-sos3 = Setz S oder O. Jedes S-O-S bringt einen Punkt und einen Extrazug.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt deinen Gegner auf das entsprechende Brett.

rules-classic = Bring drei in eine Reihe: waagerecht, senkrecht oder diagonal. Perfektes Spiel endet unentschieden.
rules-4x4 = Bring vier in eine Reihe: waagerecht, senkrecht oder diagonal. Perfektes Spiel endet unentschieden.
rules-5x5 = { rules-4x4 }
rules-misere = Wer drei in eine Reihe setzt, verliert. Perfektes Spiel endet unentschieden, wenn der erste Zug in die Mitte geht.
rules-vanishing = Du hast höchstens drei Zeichen: Das vierte entfernt dein ältestes. Drei in einer Reihe gewinnen. Bei dreimal derselben Stellung oder nach 100 Zügen ist es unentschieden. Wer anfängt, kann mit einem ersten Zug in die Mitte einer Seite den Sieg erzwingen.
rules-wild = Beide dürfen X oder O setzen. Wer eine Reihe aus drei gleichen Buchstaben vollendet, gewinnt. Wer anfängt, kann mit einem ersten Zug in die Mitte den Sieg erzwingen.
rules-sos3 = Setz S oder O. Jedes neue S-O-S bringt dir einen Punkt und einen weiteren Zug. Ist das Brett voll, gewinnt, wer mehr Punkte hat. Perfektes Spiel endet unentschieden.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Neun kleine Bretter bilden ein großes. Dein Feld bestimmt, auf welchem Brett dein Gegner spielen muss; ist es gewonnen oder voll, gilt freie Wahl. Drei gewonnene Bretter in einer Reihe bringen den Sieg. Niemand weiß, wer bei perfektem Spiel gewinnt.

versus = { $host }  vs.  { $guest }
your-move = { $player }, du bist dran ({ $mark }). Die Zeit läuft { $when } ab.
played = { $player } hat { $moves } gespielt.
pick-letter = Wähle den Buchstaben für { $square }.
pick-board = Wähle ein kleines Brett.
play-on-board = Spiel auf dem kleinen Brett { $board }, markiert mit `*`.
fading = Das Zeichen auf { $square } verschwindet als Nächstes.
points = Punkte: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } hat ein SOS und ist noch mal dran!
series = Stand: { $host } { $hostWins }, { $guest } { $guestWins }, unentschieden { $draws }
assisted = Mit Tipp oder Zugrücknahme gespielt.

won-line = { $winner } gewinnt mit einer Reihe!
won-misere = { $loser } hat drei in einer Reihe, also gewinnt { $winner }!
won-points = { $winner } gewinnt nach Punkten!
won-resigned = { $loser } hat aufgegeben, also gewinnt { $winner }.
won-time = { $loser } hat die Zeit überschritten, also gewinnt { $winner }.
drawn = Unentschieden.
drawn-endless = Unentschieden: Die Stellung hat sich ständig wiederholt, oder es wurden 100 Züge gespielt.
called-off = Das Spiel wurde ohne Ergebnis abgebrochen.
rematch-asked = 🔄 { $player } will eine Revanche.
rematch-started = 🔄 Die Revanche hat begonnen.

invite = { $guest }, { $host } fordert dich zu einem Spiel heraus!
invite-open = { $host } sucht einen Gegner. Alle können mitmachen!
invite-marks = { $host } spielt { $hostMark } gegen { $guestMark }.
invite-first-host = { $host } fängt an.
invite-first-guest = Wer annimmt, fängt an.
invite-first-random = Ein Münzwurf entscheidet, wer anfängt.
invite-clock =
    { $seconds ->
        [one] Pro Zug gibt es { $seconds } Sekunde.
       *[other] Pro Zug gibt es { $seconds } Sekunden.
    }
invite-lapses = Diese Einladung läuft { $when } ab.
invite-declined = { $guest } hat die Einladung von { $host } abgelehnt.
invite-cancelled = Die Einladung von { $host } wurde zurückgezogen.
invite-lapsed = Die Einladung von { $host } ist abgelaufen.

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-join = Mitspielen
button-hint = Tipp
button-undo = Rückgängig
button-resign = Aufgeben
button-back = Zurück
button-again = Noch mal
button-review = Analyse
button-previous = Vorherige
button-next = Nächste
button-erase = Meine Daten löschen
button-confirm = Bestätigen

done-resign = Du hast aufgegeben.
done-undo = Dein letzter Zug wurde zurückgenommen.

refuse-stale = Das Spiel ist schon weiter. Schau noch mal aufs Brett.
refuse-not-player = Das ist nicht dein Spiel. Starte dein eigenes mit /tictactoe.
refuse-not-your-turn = Du bist noch nicht dran. Warte auf den Zug deines Gegners.
refuse-not-invited = Diese Einladung ist für jemand anderen. Starte dein eigenes Spiel mit /tictactoe.
refuse-not-challenger = Nur wer die Einladung geschickt hat, kann sie zurückziehen.
refuse-seat-taken = Der Platz ist schon vergeben. Starte dein eigenes Spiel mit /tictactoe.
refuse-yourself = Du kannst nicht gegen dich selbst spielen. Lade jemand anderen ein oder spiel mit /tictactoe gegen den Computer.
refuse-other-bot = Andere Bots können nicht mitspielen. Lade einen Menschen ein oder lass `opponent` weg, um gegen mich zu spielen.
refuse-opponent-and-open = Gib entweder `opponent` an oder öffne das Spiel mit `open`, aber nicht beides.
refuse-no-duels-here = Hier könnte sonst niemand das Brett sehen. Spiel gegen den Computer oder lade die Person in einem gemeinsamen Kanal ein.
refuse-channel-busy = In diesem Kanal spielen gerade { $host } und { $guest }. Er wird frei, wenn sie fertig sind, oder { $when }, falls niemand zieht. Solange kannst du in einem anderen Kanal oder einem Thread spielen.
refuse-invitation-pending = Es ist schon eine Einladung offen. Sie muss erst beantwortet oder zurückgezogen werden.
refuse-invited-too-soon = Deine letzte Einladung an diese Person wurde nicht angenommen. Du kannst sie { $when } wieder einladen.
refuse-too-many-invitations = In diesem Kanal sind zu viele Einladungen offen. Nimm eine an oder versuch es gleich noch mal.
refuse-unknown-game = Dieses Spiel habe ich nicht mehr. Starte ein neues mit /tictactoe.
refuse-no-game-here = Du hast in diesem Kanal kein Spiel. Starte eins mit /tictactoe.
refuse-computer-only = Tipps und Zugrücknahmen gibt es nur in Spielen gegen den Computer.
refuse-nothing-to-undo = Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen.
refuse-already-asked = Du hast schon gefragt. Die Revanche beginnt, sobald dein Gegner auch will.
refuse-rematch-started = Das nächste Spiel wurde schon gestartet. Such das Brett weiter unten oder nutze /tictactoe.
refuse-opponent-gone = Dein Gegner ist nicht mehr verfügbar. Starte ein neues Spiel mit /tictactoe.
refuse-not-finished = Ein Spiel lässt sich erst analysieren, wenn es vorbei ist.
refuse-unreadable = Das habe ich nicht verstanden. Versuch es noch mal oder starte ein neues Spiel mit /tictactoe.
refuse-storage = Ich komme gerade nicht an meine Daten, deshalb wurde nichts geändert. Versuch es gleich noch mal.
refuse-overloaded = Ich habe gerade sehr viel zu tun. Versuch es gleich noch mal.
refuse-server-only = Das geht nur auf einem Server.
refuse-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
refuse-bad-emoji = Dieses Emoji kann ich nicht verwenden, deshalb wurde nichts geändert. Nimm ein Standard-Emoji oder eins von diesem Server, und für jedes Zeichen ein anderes.
refuse-own-records-only = Außerhalb eines Servers siehst du nur deine eigenen Ergebnisse.
refuse-no-files = Ich darf hier keine Dateien anhängen. Nutze /privacy in einer Direktnachricht an mich, um deine Daten zu bekommen.

hint-wins = Spiel { $move }: Damit gewinnst du.
hint-scores = Spiel { $move }: Das punktet, und du bist noch mal dran.
hint-blocks = Spiel { $move }: Das blockiert die Reihe deines Gegners.
hint-two-threats = Spiel { $move }: Das stellt zwei Drohungen auf einmal auf.
hint-forces-win = Spiel { $move }: Von da aus kannst du den Sieg erzwingen.
hint-holds-draw = Spiel { $move }: Das hält das Unentschieden.
hint-resists = Versuch { $move }. Gegen perfektes Spiel verlierst du hier, aber so kann dein Gegner noch patzen.
hint-promising = Versuch { $move }: Das sieht am besten aus, auch wenn ich es nicht beweisen kann.

review-title = Analyse: { $game }
review-win-to-draw = Zug { $number }, { $player }: { $move } machte aus einem Sieg ein Unentschieden. { $better } hätte den Sieg gesichert.
review-win-to-loss = Zug { $number }, { $player }: { $move } machte aus einem Sieg eine Niederlage. { $better } hätte den Sieg gesichert.
review-draw-to-loss = Zug { $number }, { $player }: { $move } machte aus einem Unentschieden eine Niederlage. { $better } hätte das Unentschieden gehalten.
review-estimated = Zug { $number }, { $player }: { $move } war wohl der Wendepunkt, { $better } sieht stärker aus. Das ist nur eine Schätzung.
review-earlier =
    { $count ->
        [one] Davor ist das Ergebnis { $count } weiteres Mal gekippt.
       *[other] Davor ist das Ergebnis { $count } weitere Male gekippt.
    }
review-flawless = Fehlerfrei gespielt: Kein Zug hat das Ergebnis verändert.
review-no-slip-since = Ab Zug { $number } hat kein Zug mehr das Ergebnis verändert.
review-unproven = Bis Zug { $number } ist das Spiel zu komplex, als dass ich sicher sein könnte.
review-no-moves = Es wurde kein Zug gespielt.
review-moves = Züge: { $moves }
replay-alt = Animierte Wiederholung einer Partie ({ $game }). Die Züge: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Die Wertungen bleiben gleich: Spiele zwischen denselben zwei Personen zählen höchstens { $count }-mal in 24 Stunden.
rating-provisional = ? steht für eine vorläufige Wertung, die sich mit mehr Spielen einpendelt.

leaderboard-title = Rangliste: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } Spiel)
       *[other] { $player } { $rating } ({ $games } Spiele)
    }
leaderboard-own = Dein Platz, { $player }: { $place } von { $total }, Wertung { $rating }.
leaderboard-unranked = Du hast noch keinen Platz, { $player }. Spiel ein Duell zu Ende, um einen zu bekommen.
leaderboard-empty = In diesem Spiel hat noch niemand eine Wertung. Fordere jemanden mit /tictactoe und der Option `opponent` heraus.
page = Seite { $page } von { $pages }

stats-title = Statistik für { $player }
stats-people = Gegen Menschen
stats-assisted = { $opponent }, mit Hilfe
stats-tally = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
stats-streak = Siegesserie { $streak }, Rekord { $best }
stats-head-to-head = { $viewer } gegen { $player }
stats-rating = Wertung ({ $game }): { $rating }
stats-chart-alt = Ein Diagramm der Wertung ({ $game }) im Zeitverlauf, von { $first } bis { $last }.
no-games = { $player } hat hier noch kein Spiel beendet. Starte eins mit /tictactoe.

history-title = Letzte Spiele von { $player }
history-won = Sieg gegen { $opponent } ({ $game })
history-drawn = Unentschieden gegen { $opponent } ({ $game })
history-lost = Niederlage gegen { $opponent } ({ $game })
history-assisted = mit Hilfe

settings-title = Einstellungen für diesen Server
settings-saved = Gespeichert. Neue Spiele nutzen diese Einstellungen.
settings-checking = Emojis werden geprüft …
settings-language = Sprache
settings-language-auto = Sprache des Servers
settings-difficulty = Spielstärke des Computers
settings-games-per-channel = Gleichzeitige Spiele pro Kanal
settings-turn-seconds = Sekunden pro Zug
settings-emoji = Zeichen
settings-default = Standard
settings-how = Ändere sie mit den Optionen dieses Befehls. Kanäle oder Rollen schränkst du unter Servereinstellungen → Integrationen ein.

privacy =
    { "**" }Was ich über dich speichere**
    Deine Discord-Nutzer-ID, dazu die Spiele, die du gespielt hast oder zu denen du eingeladen wurdest (Server, Kanal, Nachricht, Gegner, Züge, Zeiten und Ergebnis), deine Bilanz und deine Wertungen. Ich speichere keine Namen und lese keine Nachrichten.
    Die Daten eines Servers werden 30 Tage, nachdem ich von ihm entfernt wurde, gelöscht.
privacy-attached = Deine Daten sind als JSON angehängt.
privacy-confirm = Deine Spiele, Statistiken und Wertungen auf allen Servern löschen? Laufende Spiele werden abgebrochen. Deine Gegner behalten ihre Bilanz. Das lässt sich nicht rückgängig machen.
privacy-erasing = Deine Daten werden gelöscht … Das läuft auch weiter, wenn du diese Nachricht schließt.
privacy-erased = Deine Daten wurden gelöscht.
privacy-kept = Es wurde nichts gelöscht.

help =
    { "**" }So wird gespielt**
    `/tictactoe` startet ein Spiel gegen den Computer. Mit `opponent` forderst du jemanden heraus, mit `open` können alle mitmachen. Drück auf ein Feld, um zu ziehen, und auf 🔄, um noch mal zu spielen.
    `/hint`, `/undo` und `/resign` gelten für dein Spiel in diesem Kanal. Außerdem gibt es `/stats`, `/history`, `/leaderboard`, `/settings` und `/privacy`.
    Auf dem Brett ist `(X)` der letzte Zug und `[X]` Teil einer Reihe.

command-tictactoe = Spiel Tic-Tac-Toe, SOS und verwandte Spiele
command-resign = Gib dein Spiel in diesem Kanal auf
command-hint = Hol dir einen privaten Tipp für dein Spiel gegen den Computer
command-undo = Nimm deinen letzten Zug gegen den Computer zurück
command-help = Die Anleitung und die Regeln aller Spiele
command-stats = Siege, Unentschieden, Niederlagen, Serien und Wertung
command-history = Die letzten Spiele, jeweils mit Analyse
command-leaderboard = Wer auf diesem Server die beste Wertung hat
command-settings = Einstellungen dieses Servers anzeigen oder ändern
command-privacy = Deine gespeicherten Daten ansehen, exportieren oder löschen

option-opponent = Wen du herausforderst; weglassen, um gegen den Computer zu spielen
option-open = Alle dürfen mitmachen
option-game = Welches Spiel
option-difficulty = Wie gut der Computer spielt
option-mark = Dein Zeichen
option-first = Wer anfängt
option-player = Wessen Ergebnisse; weglassen für deine eigenen
option-language = Die Sprache der Bretter und anderer öffentlicher Nachrichten
option-games-per-channel = Wie viele Spiele in einem Kanal gleichzeitig laufen dürfen
option-turn-seconds = Wie viele Sekunden ein Zug dauern darf
option-emoji-x = Das Emoji für X
option-emoji-o = Das Emoji für O
option-reset = Auf die Standardeinstellungen zurücksetzen

first-me = Ich
first-opponent = Mein Gegner
first-random = Münzwurf

terminal-player = Spieler
terminal-ask-mark = Willst du X oder O sein?
terminal-you-first = Du fängst an.
terminal-computer-first = Der Computer fängt an.
terminal-ask-keypad = Dein Zug (1-9 wie auf dem Ziffernblock, 7 8 9 oben; oder b2):
terminal-ask-square = Dein Zug (zum Beispiel { $move }):
terminal-commands = Du kannst auch { $hint }, { $undo } oder { $resign } eingeben.
terminal-ask-again = Noch mal? (ja, nein oder { $review })
terminal-word-hint = tipp
terminal-word-undo = zurück
terminal-word-resign = aufgeben
terminal-word-review = analyse
terminal-yes = j
terminal-not-a-move = Das ist hier kein gültiger Zug.
terminal-taken = Das Feld ist besetzt.
terminal-wrong-board = Spiel auf einem mit * markierten Feld.
terminal-won = Du gewinnst!
terminal-lost = Der Computer gewinnt.
