# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = Un ex giocatore
level-easy = facile
level-medium = medio
level-hard = difficile
level-expert = esperto

game-classic = Classico
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Vinciperdi
game-vanishing = Evanescente
game-wild = Libero
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate

about-classic = Vince chi ne mette tre in fila.
about-4x4 = Vince chi ne mette quattro in fila.
about-5x5 = Vince chi ne mette quattro in fila.
about-misere = Chi fa tris perde.
about-vanishing = Tre simboli a testa: il quarto cancella il tuo più vecchio. Vince chi fa tris.
about-wild = Scrivi X oppure O. Vince chi completa una fila di tre lettere uguali.
about-sos3 = Scrivi S oppure O. Ogni S-O-S vale un punto e un'altra mossa.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Vinci tre griglie piccole in fila. La casella che giochi manda l'avversario nella griglia corrispondente.

rules-classic = Metti tre simboli in fila, in orizzontale, verticale o diagonale. Con un gioco perfetto finisce in pareggio.
rules-4x4 = Metti quattro simboli in fila, in orizzontale, verticale o diagonale. Con un gioco perfetto finisce in pareggio.
rules-5x5 = { rules-4x4 }
rules-misere = Chi fa tris perde. Con un gioco perfetto finisce in pareggio, se chi inizia apre al centro.
rules-vanishing = Tieni al massimo tre simboli: il quarto cancella il tuo più vecchio. Vince chi fa tris. Con la stessa posizione per tre volte, o dopo 100 mosse, è pareggio. Chi inizia può forzare la vittoria aprendo a metà di un lato.
rules-wild = Entrambi possono scrivere X oppure O. Vince chi completa una fila di tre lettere uguali. Chi inizia può forzare la vittoria aprendo al centro.
rules-sos3 = Scrivi S oppure O. Ogni nuovo S-O-S ti dà un punto e un'altra mossa. A griglia piena vince chi ha più punti. Con un gioco perfetto finisce in pareggio.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nove griglie piccole ne formano una grande. La casella che giochi indica la griglia in cui deve giocare l'avversario; se è già vinta o piena, la scelta è libera. Vince chi conquista tre griglie in fila. Nessuno sa chi vince con un gioco perfetto.

versus = { $host }  vs  { $guest }
your-move = { $player }, tocca a te ({ $mark }). Il tempo scade { $when }.
played = { $player } ha giocato { $moves }.
pick-letter = Scegli la lettera per { $square }.
pick-board = Scegli una griglia piccola.
play-on-board = Gioca nella griglia piccola { $board }, segnata con `*`.
fading = Il simbolo in { $square } è il prossimo a sparire.
points = Punti: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } ha fatto SOS e gioca ancora!
series = Risultato: { $host } { $hostWins }, { $guest } { $guestWins }, pareggi { $draws }
assisted = Con l'aiuto di un suggerimento o di una mossa annullata.

won-line = { $winner } completa una fila e vince!
won-misere = { $loser } ha fatto tris, quindi vince { $winner }!
won-points = { $winner } vince ai punti!
won-resigned = { $loser } ha abbandonato, quindi vince { $winner }.
won-time = { $loser } ha finito il tempo, quindi vince { $winner }.
drawn = Pareggio.
drawn-endless = Pareggio: la posizione continuava a ripetersi, oppure sono state giocate 100 mosse.
called-off = La partita è stata annullata, senza risultato.
rematch-asked = 🔄 { $player } vuole la rivincita.
rematch-started = 🔄 La rivincita è iniziata.

invite = { $guest }, { $host } ti sfida a una partita!
invite-open = { $host } cerca un avversario. Chiunque può partecipare!
invite-marks = { $host } gioca con { $hostMark }, contro { $guestMark }.
invite-first-host = Inizia { $host }.
invite-first-guest = Inizia chi accetta.
invite-first-random = Chi inizia si decide a testa o croce.
invite-clock =
    { $seconds ->
        [one] Per ogni mossa c'è { $seconds } secondo.
        [many] Per ogni mossa ci sono { $seconds } di secondi.
       *[other] Per ogni mossa ci sono { $seconds } secondi.
    }
invite-lapses = Questo invito scade { $when }.
invite-declined = { $guest } ha rifiutato l'invito di { $host }.
invite-cancelled = L'invito di { $host } è stato annullato.
invite-lapsed = L'invito di { $host } è scaduto.

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Partecipa
button-hint = Suggerimento
button-undo = Annulla mossa
button-resign = Abbandona
button-back = Indietro
button-again = Rigioca
button-review = Analisi
button-previous = Precedente
button-next = Successiva
button-erase = Elimina i miei dati
button-confirm = Conferma

done-resign = Hai abbandonato.
done-undo = La tua ultima mossa è stata annullata.

refuse-stale = Quella partita è andata avanti. Guarda di nuovo la griglia.
refuse-not-player = Questa partita è di qualcun altro. Inizia la tua con /tictactoe.
refuse-not-your-turn = Non è ancora il tuo turno. Aspetta la mossa dell'avversario.
refuse-not-invited = Questo invito è per qualcun altro. Inizia una partita tua con /tictactoe.
refuse-not-challenger = Solo chi ha mandato questo invito può annullarlo.
refuse-seat-taken = Qualcun altro ha già preso quel posto. Inizia una partita tua con /tictactoe.
refuse-yourself = Non puoi giocare contro di te. Invita qualcun altro o sfida il computer con /tictactoe.
refuse-other-bot = Gli altri bot non possono giocare. Invita una persona, oppure ometti `opponent` per giocare contro di me.
refuse-opponent-and-open = Scegli un avversario con `opponent` o apri la partita con `open`, ma non entrambe le cose.
refuse-no-duels-here = Qui nessun altro vedrebbe la griglia. Sfida il computer, oppure invita quella persona in un canale che avete in comune.
refuse-channel-busy = { $host } e { $guest } stanno giocando in questo canale. Si libera quando finiscono, oppure { $when } se nessuno muove. Intanto puoi giocare in un altro canale o in un thread.
refuse-invitation-pending = C'è già un invito in attesa. Prima deve ricevere risposta o essere annullato.
refuse-invited-too-soon = Il tuo ultimo invito a questa persona non è stato accettato. Potrai invitarla di nuovo { $when }.
refuse-too-many-invitations = In questo canale ci sono troppi inviti in attesa. Accettane uno o riprova tra poco.
refuse-unknown-game = Non ho più quella partita. Iniziane una nuova con /tictactoe.
refuse-no-game-here = Non hai partite in questo canale. Iniziane una con /tictactoe.
refuse-computer-only = Puoi chiedere suggerimenti e annullare mosse solo contro il computer.
refuse-nothing-to-undo = Non hai ancora mosso, quindi non c'è niente da annullare.
refuse-already-asked = L'hai già chiesta. La rivincita inizia quando la chiede anche l'avversario.
refuse-rematch-started = La nuova partita è già iniziata. Cerca la griglia qui sotto, oppure usa /tictactoe.
refuse-opponent-gone = Il tuo avversario non è più disponibile. Inizia una nuova partita con /tictactoe.
refuse-not-finished = Una partita si può analizzare solo quando è finita.
refuse-unreadable = Non ho capito. Riprova, oppure inizia una nuova partita con /tictactoe.
refuse-storage = Al momento non riesco ad accedere ai miei dati, quindi non è cambiato nulla. Riprova tra un attimo.
refuse-overloaded = Al momento ho troppo da fare. Riprova tra un attimo.
refuse-server-only = Funziona solo in un server.
refuse-not-manager = Per farlo ti serve il permesso Gestire il server.
refuse-bad-emoji = Non posso usare quell'emoji, quindi non è cambiato nulla. Indica un'emoji standard o di questo server, diversa per ogni simbolo.
refuse-own-records-only = Fuori da un server puoi vedere solo i tuoi risultati.
refuse-no-files = Qui non ho il permesso di allegare file. Usa /privacy in un messaggio diretto con me per avere i tuoi dati.

hint-wins = Gioca { $move }: così vinci.
hint-scores = Gioca { $move }: fai punto e tocca ancora a te.
hint-blocks = Gioca { $move }: blocca la fila dell'avversario.
hint-two-threats = Gioca { $move }: crea due minacce in un colpo solo.
hint-forces-win = Gioca { $move }: da lì puoi forzare la vittoria.
hint-holds-draw = Gioca { $move }: mantiene il pareggio.
hint-resists = Prova { $move }. Contro un gioco perfetto ormai perdi, ma così l'avversario può ancora sbagliare.
hint-promising = Prova { $move }: sembra la mossa più promettente, anche se non posso dimostrarlo.

review-title = Analisi: { $game }
review-win-to-draw = Mossa { $number }, { $player }: { $move } ha trasformato una vittoria in un pareggio. { $better } avrebbe mantenuto la vittoria.
review-win-to-loss = Mossa { $number }, { $player }: { $move } ha trasformato una vittoria in una sconfitta. { $better } avrebbe mantenuto la vittoria.
review-draw-to-loss = Mossa { $number }, { $player }: { $move } ha trasformato un pareggio in una sconfitta. { $better } avrebbe mantenuto il pareggio.
review-estimated = Mossa { $number }, { $player }: { $move } è stata probabilmente la svolta, e { $better } sembra più forte. È solo una stima.
review-earlier =
    { $count ->
        [one] In precedenza il risultato era già cambiato { $count } volta.
        [many] In precedenza il risultato era già cambiato { $count } di volte.
       *[other] In precedenza il risultato era già cambiato { $count } volte.
    }
review-flawless = Gioco impeccabile: nessuna mossa ha cambiato il risultato.
review-no-slip-since = Dalla mossa { $number } in poi, nessuna mossa ha cambiato il risultato.
review-unproven = Fino alla mossa { $number } la partita è troppo complessa per avere certezze.
review-no-moves = Non è stata giocata nessuna mossa.
review-moves = Mosse: { $moves }
replay-alt = Il replay animato di una partita in modalità { $game }. Le mosse: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = I punteggi non cambiano: le partite tra le stesse due persone contano al massimo { $count } volte in 24 ore.
rating-provisional = Il segno ? indica un punteggio provvisorio, che si stabilizza con altre partite.

leaderboard-title = Classifica: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partita)
        [many] { $player } { $rating } ({ $games } di partite)
       *[other] { $player } { $rating } ({ $games } partite)
    }
leaderboard-own = La tua posizione, { $player }: { $place } su { $total }, con punteggio { $rating }.
leaderboard-unranked = Non sei ancora in classifica, { $player }. Finisci un duello per entrarci.
leaderboard-empty = Nessuno ha ancora un punteggio in questo gioco. Sfida qualcuno con /tictactoe e l'opzione `opponent`.
page = Pagina { $page } di { $pages }

stats-title = Statistiche di { $player }
stats-people = Contro altre persone
stats-assisted = { $opponent }, con aiuto
stats-tally = vittorie: { $wins }, pareggi: { $draws }, sconfitte: { $losses }
stats-streak = vittorie di fila: { $streak }, record: { $best }
stats-head-to-head = { $viewer } contro { $player }
stats-rating = Punteggio ({ $game }): { $rating }
stats-chart-alt = Un grafico del punteggio in modalità { $game } nel tempo, da { $first } a { $last }.
no-games = { $player } non ha ancora finito nessuna partita qui. Iniziane una con /tictactoe.

history-title = Partite recenti di { $player }
history-won = Vittoria contro { $opponent } ({ $game })
history-drawn = Pareggio con { $opponent } ({ $game })
history-lost = Sconfitta contro { $opponent } ({ $game })
history-assisted = con aiuto

settings-title = Impostazioni di questo server
settings-saved = Salvato. Le nuove partite useranno queste impostazioni.
settings-checking = Controllo le emoji…
settings-language = Lingua
settings-language-auto = Quella del server
settings-difficulty = Livello del computer
settings-games-per-channel = Partite contemporanee per canale
settings-turn-seconds = Secondi per mossa
settings-emoji = Simboli
settings-default = valore predefinito
settings-how = Cambiale con le opzioni di questo comando. Per limitare canali o ruoli, vai in Impostazioni del server → Integrazioni.

privacy =
    { "**" }Cosa conservo su di te**
    Il tuo ID utente Discord, con le partite che hai giocato o per cui hai ricevuto un invito (server, canale, messaggio, avversario, mosse, orari e risultato), i tuoi totali e i tuoi punteggi. Non conservo nomi e non leggo messaggi.
    I dati di un server vengono eliminati 30 giorni dopo la mia rimozione da quel server.
privacy-attached = I tuoi dati sono in allegato, in formato JSON.
privacy-confirm = Eliminare le tue partite, le tue statistiche e i tuoi punteggi in tutti i server? Le partite in corso vengono annullate. I tuoi avversari mantengono i loro totali. Non si può tornare indietro.
privacy-erasing = Sto eliminando i tuoi dati… L'eliminazione continua anche se chiudi questo messaggio.
privacy-erased = I tuoi dati sono stati eliminati.
privacy-kept = Non è stato eliminato nulla.

help =
    { "**" }Come si gioca**
    `/tictactoe` inizia una partita contro il computer. Usa `opponent` per sfidare qualcuno, oppure `open` per far partecipare chiunque. Premi una casella per muovere e 🔄 per rigiocare.
    `/hint`, `/undo` e `/resign` valgono per la tua partita in questo canale. Vedi anche `/stats`, `/history`, `/leaderboard`, `/settings` e `/privacy`.
    Sulla griglia, `(X)` è l'ultima mossa e `[X]` fa parte di una fila.

command-tictactoe = Gioca a tris, SOS e altri giochi simili
command-resign = Abbandona la tua partita in questo canale
command-hint = Ricevi un suggerimento privato nella tua partita contro il computer
command-undo = Annulla la tua ultima mossa contro il computer
command-help = Come si gioca e le regole di ogni gioco
command-stats = Vittorie, pareggi, sconfitte, serie e punteggio
command-history = Le partite recenti, ognuna con la sua analisi
command-leaderboard = Chi ha i punteggi più alti in questo server
command-settings = Mostra o cambia le impostazioni di questo server
command-privacy = Guarda, esporta o elimina i dati conservati su di te

option-opponent = Chi sfidare; lascia vuoto per giocare contro il computer
option-open = Fai partecipare chiunque
option-game = Quale gioco
option-difficulty = Quanto gioca bene il computer
option-mark = Il tuo simbolo
option-first = Chi inizia
option-player = Di chi vedere i risultati; lascia vuoto per i tuoi
option-language = La lingua delle griglie e degli altri messaggi pubblici
option-games-per-channel = Quante partite può ospitare un canale contemporaneamente
option-turn-seconds = Quanti secondi può durare una mossa
option-emoji-x = L'emoji per la X
option-emoji-o = L'emoji per la O
option-reset = Torna alle impostazioni predefinite

first-me = Io
first-opponent = Il mio avversario
first-random = Testa o croce

terminal-player = Giocatore
terminal-ask-mark = Vuoi la X o la O?
terminal-you-first = Inizi tu.
terminal-computer-first = Inizia il computer.
terminal-ask-keypad = La tua mossa (1-9 come sul tastierino, 7 8 9 in alto; oppure b2):
terminal-ask-square = La tua mossa (per esempio { $move }):
terminal-commands = Puoi anche scrivere { $hint }, { $undo } o { $resign }.
terminal-ask-again = Un'altra partita? (sì, no o { $review })
terminal-word-hint = aiuto
terminal-word-undo = annulla
terminal-word-resign = abbandona
terminal-word-review = analisi
terminal-yes = s
terminal-not-a-move = Qui non è una mossa valida.
terminal-taken = Quella casella è occupata.
terminal-wrong-board = Gioca su una casella segnata con *.
terminal-won = Hai vinto!
terminal-lost = Vince il computer.
