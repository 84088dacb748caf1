# Model-written translation of en.ftl.

computer = Computer ({ $level })
former-player = (ex giocatore)
anyone = chiunque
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
game-connect4 = Forza 4

about-classic = Vince chi ne mette tre in fila.
about-4x4 = Vince chi ne mette quattro in fila.
about-5x5 = Vince chi ne mette quattro in fila.
about-misere = Chi fa tris perde.
about-vanishing = Restano solo le tue ultime 3 mosse.
about-wild = Scrivi X oppure O. Ogni tris vince.
about-sos3 = Scrivi S oppure O. Ogni S-O-S vale un punto, e tocca ancora a te.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Vinci tre griglie piccole in fila. La tua casella decide la prossima griglia.
about-connect4 = Fai cadere le pedine. Mettine quattro in fila per vincere.

rules-classic = Metti tre simboli in fila: in orizzontale, verticale o diagonale. Se nessuno sbaglia, finisce in pareggio.
rules-4x4 = Metti quattro simboli in fila: in orizzontale, verticale o diagonale. Se nessuno sbaglia, finisce in pareggio.
rules-5x5 = { rules-4x4 }
rules-misere = Chi fa tris perde. Se inizi tu, solo il centro è sicuro. Se nessuno sbaglia, finisce in pareggio.
rules-vanishing = Puoi avere solo tre simboli: quando metti il quarto, il più vecchio sparisce. Vince chi fa tris. È pareggio dopo 100 mosse, o quando la stessa posizione capita tre volte. Chi inizia può sempre vincere, se parte dalla metà di un lato.
rules-wild = Potete scrivere entrambi X oppure O. Vince chi completa una fila di tre lettere uguali. Chi inizia può sempre vincere, se parte dal centro.
rules-sos3 = Scrivi S oppure O. Ogni nuovo S-O-S vale un punto, e tocca ancora a te. Quando la griglia è piena, vince chi ha più punti. Se nessuno sbaglia, finisce in pareggio.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nove griglie piccole ne formano una grande. La casella che scegli manda l'avversario nella griglia piccola che sta nello stesso punto. Se quella è già vinta o piena, può giocare dove vuole. Conquista tre griglie piccole in fila per vincere la partita.
rules-connect4 = Scegli una delle sette colonne, e la tua pedina cade nel posto libero più basso. Mettine quattro in fila: in orizzontale, verticale o diagonale. Chi inizia può sempre vincere, se parte dal centro, ma non è facile.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, muovi tu ⏳ { $when }
your-move-untimed = { $mark } { $player }, tocca a te
played = { $player } ha giocato { $moves }.
pick-letter = Scegli una lettera per { $square }.
pick-board = Scegli una griglia piccola
play-on-board = Gioca nella griglia piccola { $board }, segnata con `*`
play-on-lit-board = Gioca nella griglia piccola { $board }, quella illuminata.
column = la colonna { $number }
square = la casella { $number }
board-then-square = la griglia piccola { $board }, poi { $square }
board-alt = La griglia in modalità { $game }. { $marks }
board-alt-empty = La griglia vuota in modalità { $game }.
board-alt-latest = Ultima mossa: { $moves }.
fading = La prossima a svuotarsi è { $square }
points = Punti: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } ha fatto SOS e gioca ancora!
series = Partite vinte: { $host } { $hostWins }, { $guest } { $guestWins }. Pareggi: { $draws }.
games-won = Partite vinte: { $score }
games-drawn = Pareggi: { $count }
offers-draw = { $player } offre il pareggio
asks-takeback = { $player } chiede di ritirare una mossa
rated = Classificata
casual-chosen = Amichevole
casual-no-server = Amichevole, perché questo non è un server
casual-private-thread = Amichevole, perché questo thread è privato
casual-first-move = Amichevole, perché iniziare è un bel vantaggio
casual-new-account = Amichevole: un account ha meno di 7 giorni
casual-erased = Amichevole: qualcuno ha appena eliminato i dati
casual-excluded = Amichevole: qualcuno qui è escluso dai punteggi
casual-capped = Amichevole: siete al limite di { $count } al giorno
assisted = Con aiuto
link = Vai alla griglia
link-tournament = Vai al torneo

won-line = Vince { $winner }!
won-computer = Stavolta vince il computer.
won-misere = { $loser } ha fatto tris, quindi vince { $winner }!
won-points = { $winner } vince ai punti!
won-resigned = { $loser } ha abbandonato, quindi vince { $winner }.
won-time = { $loser } ha finito il tempo, quindi vince { $winner }.
won-forfeit = { $loser } non ha mai mosso, quindi vince { $winner }.
drawn = Pareggio.
drawn-best = Pareggio! Nessuno può fare di meglio.
drawn-endless = Pareggio: la partita girava in tondo.
drawn-agreed = I giocatori si sono accordati per il pareggio.
missed = { $player } non ha risposto in tempo.
called-off = La partita è stata annullata.
called-off-by = { $moderator } ha annullato la partita.
called-off-deleted = La partita tra { $host } e { $guest } è stata annullata perché la griglia veniva eliminata di continuo.
toss-stands = { $player } muove dopo: vale l'ultimo sorteggio
paused = Questa partita è in pausa.
paused-lapses = Torna quando vuoi. Scade { $when }.
rematch-asked = 🔄 { $player } vuole la rivincita.
series-game = Partita { $number } di { $games }
series-won = { $winner } vince la serie!
series-level = La serie finisce in parità.

invite = { $guest }, { $host } ti sfida!
invite-open = { $host } vuole giocare. Ci stai?
invite-first-host = Inizia { $host }
invite-first-guest = Inizi tu
invite-first-random = Inizio a sorte
invite-clock =
    { $seconds ->
        [one] { $seconds } secondo a mossa
        [many] { $seconds } di secondi a mossa
       *[other] { $seconds } secondi a mossa
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minuto a mossa
        [many] { $minutes } di minuti a mossa
       *[other] { $minutes } minuti a mossa
    }
invite-long-clock = { $time } a mossa
invite-series = Serie di { $games }
invite-lapses = Scade { $when }
invitations-anyone = Chiunque può invitarti, tranne chi blocchi.
invitations-nobody = Nessuno può invitarti, partecipare alle tue partite aperte o chiederti la rivincita. Puoi cambiarlo con /invitations.
invitations-blocked = Persone bloccate: { $players }
invite-declined = { $guest } ha detto di no a una partita con { $host }.
invite-cancelled = { $host } ha ritirato l'invito.
invite-lapsed = { $host } voleva giocare, ma nessuno ha risposto in tempo.

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Partecipa
button-hint = Aiuto
button-undo = Annulla
button-resign = Abbandona
button-offer-draw = Offri pareggio
button-accept-draw = Accetta pareggio
button-take-back = Ritira mossa
button-allow-takeback = Lascia ritirare
button-block = Blocca
button-back = Indietro
button-again = Rigioca
button-review = Analisi
button-retry = Riprova
button-replay = Replay
button-next-mistake = Prossimo errore
button-solution = Soluzione
button-practice = Allenati
button-today = Rompicapo di oggi
button-play = Gioca: { $game }
button-previous = Precedente
button-next = Successiva
button-erase = Elimina i miei dati
button-confirm = Conferma
button-continue = Continua
button-private = Gioca in privato
button-easier = Più facile
button-harder = Più forte
button-solve = Risolvi
button-share = Condividi
button-leave = Esci
button-start = Inizia
button-this-edition = Solo questo
button-all-editions = Tutti
menu-other-game = Prova un altro gioco
menu-rules = Leggi le regole di un gioco
menu-leaderboard = Guarda la classifica di un altro gioco

done-resign = Hai abbandonato.
done-undo = La tua ultima mossa è stata annullata.
done-offer-draw = Hai offerto il pareggio. L'avversario può accettarlo finché non muove.
done-ask-takeback = Hai chiesto di ritirare la tua mossa. L'avversario può dire di sì finché uno di voi non muove.
done-allow-takeback = Hai lasciato che l'avversario ritirasse la sua mossa.
done-block = Hai bloccato questa persona, ovunque. Non glielo dirò. Puoi sbloccarla con /invitations.
done-nothing = Non è cambiato nulla.
resign-confirm = Vuoi abbandonare questa partita? Conta come una sconfitta.
resign-confirm-early = Vuoi uscire da questa partita? Non avete ancora mosso entrambi, quindi nessuno vince e nessuno perde.
resign-which = Hai più di una partita qui. Quale vuoi abbandonare?
busy-for-managers = Per permettere più partite alla volta, usa `/settings partite_per_canale`.

refuse-stale = Quella partita è andata avanti. Guarda di nuovo la griglia.
refuse-taken = Quella casella è occupata. Scegline una libera.
refuse-game-over = Questa partita è finita. Iniziane una nuova con /tictactoe.
refuse-not-player = Questa partita è di qualcun altro. Inizia la tua con /tictactoe.
refuse-not-your-turn = Non è ancora il tuo turno. Aspetta la mossa dell'avversario.
refuse-not-invited = Questo invito è per qualcun altro. Inizia una partita tua con /tictactoe.
refuse-not-challenger = Solo chi ha mandato questo invito può annullarlo.
refuse-seat-taken = Qualcun altro è arrivato prima. Inizia una partita tua con /tictactoe.
refuse-yourself = Non puoi giocare contro di te. Invita qualcun altro o sfida il computer con /tictactoe.
refuse-other-bot = Gli altri bot non possono giocare. Invita una persona, oppure lascia vuoto `avversario` per giocare contro di me.
refuse-opponent-and-open = Scegli un `avversario` o rendi la partita `aperta`, ma non entrambe le cose.
refuse-no-duels-here = Qui nessun altro vedrebbe la griglia. Sfida il computer, oppure invita quella persona dove potete vederla entrambi.
refuse-channel-busy = { $host } e { $guest } stanno giocando qui. Aspetta che finiscano, oppure gioca da un'altra parte. Se nessuno muove, il posto si libera { $when }.
refuse-invitation-pending = C'è già un invito in attesa. Aspetta la risposta, oppure prima annullalo.
refuse-invited-too-soon = Questa persona non ha accettato il tuo ultimo invito. Potrai invitarla di nuovo { $when }.
refuse-too-many-invitations = Qui ci sono troppi inviti in attesa. Accettane uno o riprova tra poco.
refuse-unknown-game = Non ho più quella partita. Iniziane una nuova con /tictactoe.
refuse-no-game-here = Qui non hai partite in corso. Iniziane una con /tictactoe.
refuse-computer-only = Puoi chiedere aiuti solo nelle partite contro il computer.
refuse-nothing-to-undo = Non hai ancora mosso, quindi non c'è niente da annullare.
refuse-duels-only = Vale solo per le partite tra due persone.
refuse-casual-only = In una partita classificata non puoi ritirare le mosse. Per un'amichevole, usa /tictactoe con `classificata` su False (falso).
refuse-no-offers-in-tournament = In un torneo non puoi offrire il pareggio né ritirare una mossa.
refuse-already-offered = L'hai già chiesto. L'avversario non ha ancora risposto.
refuse-draw-too-early = Puoi offrire il pareggio dopo che avete mosso entrambi.
refuse-draw-too-soon = L'avversario ha rifiutato la tua ultima offerta. Potrai rifarla quando avrai fatto tre mosse da allora.
refuse-takeback-too-soon = L'ultima volta l'avversario non ha voluto. Potrai chiederlo di nuovo { $when }.
refuse-unavailable = A questa persona non va di fare questa partita. Prova con qualcun altro o sfida il computer con /tictactoe.
refuse-engine-waits = Stai giocando a questo gioco contro qualcuno, in una partita classificata o in un torneo, quindi ora non posso darti una mano. Gli aiuti, le analisi e i livelli difficile ed esperto tornano quando hai finito.
refuse-engine-waits-for-move = Questa posizione somiglia troppo a quella di una partita lenta che stai giocando, classificata o di torneo. Per giocare ad armi pari, riprova quando quella partita sarà andata avanti.
refuse-too-many-boards = Stai usando /board troppo spesso. Riprova { $when }.
refuse-too-many-blocks = Hai bloccato 1000 persone, ed è il limite. Sblocca qualcuno, oppure disattiva tutti gli inviti.
refuse-block-yourself = Non puoi bloccarti.
refuse-already-asked = L'hai già chiesta. La rivincita inizia quando la chiede anche l'avversario.
refuse-rematch-started = La nuova partita è già iniziata. Cerca la griglia qui sotto, oppure usa /tictactoe.
refuse-opponent-gone = Il tuo avversario non c'è più. Inizia una nuova partita con /tictactoe.
refuse-not-finished = Potrai analizzare la partita quando sarà finita.
refuse-unreadable = Non ho capito. Usa di nuovo il comando.
refuse-storage = Adesso non riesco a salvare né a cercare le partite, quindi non è cambiato nulla. Riprova tra un attimo.
refuse-unconfirmed = Adesso ci metto un po' a salvare, quindi non so se ha funzionato. Lo vedrai sulla griglia appena lo saprò.
refuse-too-many-games = Hai troppe partite e troppi inviti in corso. Finisci una partita o riprova { $when }.
refuse-too-many-challenges = Stai mandando inviti troppo in fretta. Riprova { $when }.
refuse-too-many-jobs = Stai chiedendo tante cose tutte insieme. Riprova { $when }.
refuse-internal = Qualcosa è andato storto da parte mia. Riprova tra un attimo.
refuse-overloaded = Al momento ho troppo da fare. Riprova tra un attimo.
refuse-server-only = Funziona solo in un server.
refuse-not-manager = Per farlo ti serve il permesso Gestire il server.
refuse-not-moderator = Per farlo ti serve il permesso Gestire il server o Gestire gli eventi.
refuse-bad-emoji = Non posso usare quell'emoji, quindi non è cambiato nulla. Scegli un'emoji standard o di questo server, diversa per ogni simbolo.
refuse-own-records-only = Qui puoi vedere solo i tuoi risultati.
refuse-no-files = Qui non ho il permesso di mandare file. Per avere i tuoi dati, usa /privacy in un messaggio diretto con me.
refuse-moved = Questa partita continua qui sotto.
refuse-paused-too-long = Quella partita è stata messa in pausa più di 30 giorni fa. Iniziane una nuova con /tictactoe.
refuse-not-in-server = Quella persona non è in questo server, quindi non vedrebbe l'invito. Prima invitala nel server.
refuse-private-duel = Le partite private sono contro il computer. Togli `privata` per sfidare una persona.
refuse-cannot-host = Per partite lente, serie e tornei qui mi servono i permessi Visualizzare il canale e Inviare messaggi. Chiedi a un moderatore, oppure prova in un altro canale.
refuse-cannot-host-privately = Le partite lente e le serie non possono essere private. Togli `privata`, oppure gioca una sola partita veloce.
refuse-cannot-host-as-guest = Qui posso fare solo partite singole e veloci. Per una partita lenta o una serie, mandami un messaggio diretto, oppure cerca un server in cui ci sono anch'io.
refuse-not-in-thread = Non sono in questo thread privato, quindi qui non posso organizzare partite lente, serie o tornei. Menzionami per aggiungermi e riprova.
refuse-cannot-connect = Per partite lente, serie e tornei nella chat di un canale vocale mi serve il permesso Connettersi.
refuse-cannot-post-there = Non è cambiato nulla, perché in quel canale servono sia a te sia a me i permessi Visualizzare il canale e Inviare messaggi.
refuse-no-puzzles = Non ho rompicapi per quel gioco. Scegline un altro.
refuse-unknown-puzzle = Quel rompicapo ormai è chiuso. Aprine uno nuovo con /puzzle.
refuse-already-shared = L'hai già condiviso.
refuse-unknown-tournament = Non ho più quel torneo.
refuse-tournament-busy = In questo canale c'è già un torneo. Finiscilo, annullalo o usa un altro canale.
refuse-not-organiser = Può farlo solo chi organizza il torneo o gestisce il server.
refuse-own-game = Sei in quella partita, o stai giocando proprio ora contro quella persona. Prima finisci la tua partita, o chiedi a un altro moderatore.
refuse-own-exclusion = Non puoi farlo su di te. Chiedi a un altro moderatore.
refuse-own-tournament = Partecipi a quel torneo ed è già iniziato, quindi chiedi a un altro moderatore.
refuse-own-late-entry = Hai moderato questo torneo, quindi non puoi entrare ora che è iniziato.
refuse-no-player-chosen = Per farlo, scegli un `giocatore`.
refuse-tournament-kicked = Un moderatore ti ha vietato questo torneo.
refuse-no-tournament-here = In questo canale non c'è un torneo.
refuse-not-playing-here = Quella persona non sta giocando in questo canale. Usa il comando dove c'è la sua griglia.
refuse-tournament-not-entered = Quella persona non partecipa a questo torneo.
refuse-tournament-no-start-time = Con `ripeti` indica anche un `orario`, come `giorno:Venerdì orario:20:00`, oppure `inizia_tra`.
refuse-tournament-no-zone = Per farlo mi serve il tuo fuso orario. Aggiungi `fuso_orario`, come `fuso_orario:Europe/Berlin`, oppure chiedi a chi gestisce il server di impostarne uno con `/settings fuso_orario`.
refuse-tournament-day-without-time = Con un `giorno` serve anche un `orario`, come `giorno:Venerdì orario:20:00`.
refuse-tournament-two-starts = Indica un `orario`, come `orario:20:00`, oppure `inizia_tra`, ma non entrambi.
refuse-bad-time = Non capisco questo `orario`. Scrivilo così: `20:00` oppure `8:30pm`.
refuse-bad-zone = Non conosco questo `fuso_orario`. Scrivi una grande città vicino a te e scegli dalla lista, per esempio `Europe/Berlin`.
refuse-ping-not-yours = Qui non puoi menzionare quel ruolo. Scegline un altro, oppure chiedi a un amministratore di renderlo menzionabile o di darti il permesso Menzionare tutti. Per menzionare tutti, quel permesso ti serve sempre.
refuse-ping-not-mine = Qui non posso menzionare quel ruolo. Scegline un altro, oppure chiedi a un amministratore di renderlo menzionabile o di darmi il permesso Menzionare tutti. Per menzionare tutti, quel permesso mi serve sempre.
refuse-not-shareable = Puoi condividere solo le tue partite, e non quelle private.
refuse-tournament-over = Questo torneo è finito.
refuse-tournament-full = Questo torneo è al completo.
refuse-tournament-already-in = Partecipi già.
refuse-tournament-not-in = Non partecipi a questo torneo.
refuse-tournament-too-few = Servono almeno due giocatori. Aspetta che arrivi qualcun altro.
refuse-tournament-started = Troppo tardi: il torneo è già iniziato.
refuse-tournament-stale = Il torneo è andato avanti. Dagli un'altra occhiata.

hint-wins = Gioca { $move } e vinci!
hint-scores = Gioca { $move }. Fai punto, e tocca ancora a te.
hint-blocks = Gioca { $move }. Così blocchi la fila dell'avversario.
hint-two-threats = Gioca { $move }. Così avrai due modi per vincere in un colpo solo.
hint-forces-win = Gioca { $move }. Da lì puoi vincere, qualunque cosa faccia l'avversario.
hint-holds-draw = Gioca { $move }. Così la partita resta in parità.
hint-resists = Prova { $move }. Sei nei guai, ma così l'avversario può ancora sbagliare.
hint-promising = Prova { $move }. Sembra la mossa migliore, ma potrei sbagliarmi.

review-title = Analisi: { $game }
review-missed-win = Mossa { $number }: { $player } ha giocato { $move }, ma con { $better } avrebbe vinto subito.
review-missed-block = Mossa { $number }: { $player } ha giocato { $move }, ma doveva bloccare con { $better }.
review-quick-loss = Mossa { $number }: { $player } ha giocato { $move }, ma con { $better } avrebbe resistito di più.
review-win-to-draw = Mossa { $number }: { $player } ha giocato { $move }, e la vittoria è diventata un pareggio. Per vincere bisognava giocare { $better }.
review-win-to-loss = Mossa { $number }: { $player } ha giocato { $move }, e la vittoria è diventata una sconfitta. Per vincere bisognava giocare { $better }.
review-draw-to-loss = Mossa { $number }: { $player } ha giocato { $move }, e così si perde. Per pareggiare bisognava giocare { $better }.
review-estimated = Mossa { $number }: { $player } ha giocato { $move }. Credo che la partita sia cambiata qui, e che fosse meglio giocare { $better }, ma potrei sbagliarmi.
review-earlier = Errori precedenti: { $count }
review-flawless = Bella partita! Nessuno ha sbagliato.
review-no-slip-since = Dalla mossa { $number } in poi, nessuno ha sbagliato.
review-unproven = Fino alla mossa { $number } c'è troppo da calcolare, quindi potrei sbagliarmi.
review-no-moves = Nessuno ha mosso.
review-step = Mossa { $number }: { $player } ha giocato { $move }.
review-mistakes = Altre mosse da guardare: { $numbers }
review-not-lost = { $player } aveva ancora una possibilità quando la partita è finita.
review-moves = Mosse: { $moves }
replay-title = Replay: { $game }
replay-alt = Il replay animato di una partita in modalità { $game }. Le mosse: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = I punteggi non cambiano: tra le stesse due persone contano solo { $count } partite al giorno.
rating-provisional = Un ? vuol dire che il punteggio non è ancora stabile. Gioca contro almeno tre persone diverse perché lo diventi.

leaderboard-title = Classifica: { $game }
leaderboard-month = Punti fatti questo mese (UTC)
leaderboard-week = Punti fatti questa settimana (UTC)
leaderboard-last-month = Punti fatti il mese scorso (UTC)
leaderboard-last-week = Punti fatti la settimana scorsa (UTC)
leaderboard-podium = Il podio della settimana scorsa ({ $game }):
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partita)
        [many] { $player } { $rating } ({ $games } di partite)
       *[other] { $player } { $rating } ({ $games } partite)
    }
leaderboard-own = { $player }, sei al posto { $place } su { $total } (punteggio: { $rating })
leaderboard-own-points = { $player }, sei al posto { $place } su { $total }. I tuoi punti: { $points }
leaderboard-unranked = Non sei ancora in classifica, { $player }. Finisci una partita classificata per entrarci.
leaderboard-empty = Nessuno ha ancora un punteggio in questo gioco. Usa /tictactoe e scegli un `avversario` per aprire tu la classifica.
leaderboard-no-games = In quel periodo nessuno ha fatto partite classificate a questo gioco.
leaderboard-streaks = Serie di rompicapi
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** giorno
        [many] { $player } **{ $count }** di giorni
       *[other] { $player } **{ $count }** giorni
    }
leaderboard-streaks-empty = Qui nessuno ha una serie in corso. Inizia la tua con /puzzle.
leaderboard-titles = Vincitori dei tornei
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** vittoria
        [many] { $player } **{ $count }** di vittorie
       *[other] { $player } **{ $count }** vittorie
    }
leaderboard-titles-empty = Qui nessuno ha ancora vinto un torneo.
leaderboard-own-place = { $player }, sei al posto { $place } su { $total }.
page = Pagina { $page } di { $pages }
and-more = …e ancora { $count }

stats-title = Statistiche di { $player }
stats-people = Contro altre persone
stats-assisted = { $opponent }, con aiuto
stats-tally = vittorie: { $wins }, pareggi: { $draws }, sconfitte: { $losses }
stats-streak = vittorie di fila: { $streak }, record: { $best }
stats-head-to-head = { $viewer } contro { $player }
stats-rating = punteggio: { $rating }
stats-tournaments = Tornei vinti: { $count }
stats-puzzles = Serie di rompicapi: { $streak } (record: { $best })
stats-chart-alt = Un grafico del punteggio in modalità { $game } nel tempo, da { $first } a { $last }.
no-games = { $player } non ha ancora finito nessuna partita qui. Iniziane una con /tictactoe.

history-title = Partite giocate da { $player }
history-won = **Vittoria** · { $game } · { $opponent }
history-drawn = **Pareggio** · { $game } · { $opponent }
history-agreed = **Pareggio** (concordato) · { $game } · { $opponent }
history-lost = **Sconfitta** · { $game } · { $opponent }
history-assisted = con aiuto
history-how = Premi un numero per analizzare quella partita.

ping-turn = { $player }, tocca a te ({ $game }). Il tempo scade { $when }.
ping-last-call = { $player }, sbrigati! Il tuo tempo ({ $game }) scade { $when }.
ping-waiting = { $player }, la tua partita ({ $game }) aspetta la tua mossa.
ping-accepted = { $player }, la tua partita ({ $game }) è iniziata!
ping-ended = { $player }, la tua partita ({ $game }) è finita.
ping-pairing = { $host } e { $guest }, la vostra partita del torneo è pronta.
ping-rematch = { $player }, { $opponent } vuole la rivincita ({ $game }).
ping-role = { $role }, { $host } vuole giocare in modalità { $game }!
games-title = Le tue partite
games-none = Non hai partite in corso. Iniziane una con /tictactoe.
games-your-move = **Tocca a te**
games-their-move = Tocca all'avversario
games-invited = **Invito ricevuto**
games-inviting = Invito mandato
games-paused = In pausa

puzzle-title = Rompicapo n. { $number }: { $game }
puzzle-practice-title = Rompicapo di allenamento: { $game }
puzzle-own-title = La tua partita ({ $game }), mossa { $number }
puzzle-own-task = Qui hai giocato { $move }. Riesci a trovare una mossa migliore ({ $mark })?
puzzle-mistake = ❌ No, giocare { $move } è un errore.
puzzle-punished = ❌ Non { $move }: l'avversario risponderebbe con { $moves }.
puzzle-better = La mossa da trovare era { $move }.
puzzle-own-done = Era il tuo ultimo errore in questa partita.
puzzle-own-none = Non trovo errori da correggere nelle tue partite recenti. Quelli che hai sbagliato di nuovo tornano dopo un giorno.
puzzle-task =
    Giochi con { $mark }. { $turns ->
        [one] Vinci in { $turns } turno.
        [many] Vinci in { $turns } di turni, qualunque cosa faccia l'avversario.
       *[other] Vinci in { $turns } turni, qualunque cosa faccia l'avversario.
    }
puzzle-points = Tu { $own }, l'avversario { $other }
puzzle-go-on =
    ✅ Giusto! L'avversario ha giocato { $moves }. Giochi con { $mark }. { $turns ->
        [one] Vinci in { $turns } turno.
        [many] Vinci in { $turns } di turni.
       *[other] Vinci in { $turns } turni.
    }
puzzle-go-again = ✅ Giusto! Tocca ancora a te ({ $mark }).
puzzle-slower = C'era un modo più veloce. Turni rimasti: { $turns }
puzzle-miss = ❌ No, { $move } non funziona.
puzzle-tried = Hai provato: { $moves }
puzzle-misses = Errori: { $misses } su { $most }
puzzle-solved = 🎉 Risolto!
puzzle-solution = Hai finito i tentativi. Ecco come si fa, mossa { $number } di { $count }: { $move }
puzzle-next = Il prossimo rompicapo arriva { $when }
puzzle-solvers = Risolto ieri da: { $players }
puzzle-solved-so-far = ✅ Persone che l'hanno già risolto qui: { $count }

tournament-title = Torneo: { $game }
tournament-format = Giochi due partite contro ogni avversario, e nessuno viene eliminato.
tournament-rounds = Turni: { $rounds }
tournament-rated = Partite classificate
tournament-starts = Inizia { $when }.
tournament-daily = Si ripete ogni giorno.
tournament-weekly = Si ripete ogni settimana.
tournament-last-winner = Ultima vittoria: { $players }
tournament-died-out = Non si ripeterà più, perché è rimasto senza giocatori per tre volte di fila.
tournament-players = Giocatori: { $count } (fino a { $most })
tournament-round = Turno { $round } di { $rounds } · sfide ancora in corso: { $playing }
tournament-bye = { $player } riposa in questo turno
tournament-legend = A pari punti contano le (parentesi) · 🚪 ha lasciato · ⛔ espulsione
tournament-finished = Classifica finale
tournament-finished-early = È finito prima, perché non c'erano più avversari nuovi.
tournament-cancelled = Il torneo è stato annullato.
tournament-cancelled-by = { $moderator } ha annullato il torneo.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } ha espulso { $count } giocatore.
        [many] { $moderator } ha espulso { $count } di giocatori.
       *[other] { $moderator } ha espulso { $count } giocatori.
    }
tournament-podium = Il torneo in modalità { $game } è finito!
tournament-thread = Turno { $round }: { $host } – { $guest }
tournament-joined = Sei in gara! Ti menzionerò all'inizio di ogni turno.
tournament-joined-late = Sei in gara dal prossimo turno.
tournament-left = Hai lasciato il torneo.
tournament-left-late = Non avrai altri avversari. Se stai giocando adesso, quelle partite contano comunque.
tournament-begun = Il torneo è iniziato.
tournament-changed = Ho aggiornato il torneo. Chi partecipava è ancora in gara.
tournament-cancel-confirm = Vuoi annullare questo torneo? Le sue partite si fermano e non vince nessuno.
tournament-cancel-which = Questo torneo si ripete. Vuoi annullare solo questo o tutti? Le partite in corso si fermano.
tournament-stop-confirm = Partecipi a questo torneo, quindi può annullarlo solo un altro moderatore. Vuoi che questo sia l'ultimo?
tournament-stopped = Questo torneo continua, ma non si ripeterà.
tournament-reminder = Il torneo in modalità { $game } inizia { $when }.
tournament-bye-told = { $player } non ha un avversario nel turno { $round } e riceve 2 punti in regalo.
tournament-withdrawn = { $player }, non hai mosso, quindi ho tolto il tuo nome dal torneo. Premi Partecipa per tornare al prossimo turno.
tournament-withdrawn-late = { $player }, non hai mosso, quindi ho tolto il tuo nome dal torneo. Non restano turni a cui partecipare.
tournament-next-round = Alla fine di questo turno menzionerò i giocatori del prossimo. Classifica: { $channel }
tournament-next-begun = Il nuovo turno è iniziato. Guarda chi gioca contro chi in { $channel }
tournament-next-podium = Questo è l'ultimo turno. Quando tutti avranno finito, annuncerò i vincitori in { $channel }
tournament-next-none = Non ci sono altri turni. Classifica: { $channel }

moderate-ended = Ho annullato la partita che stava giocando { $player }. Nessun punteggio è cambiato.
moderate-kicked = { $player } è fuori da questo torneo e non può rientrare.
moderate-confirm = Vuoi escludere { $player } in questo server? Esce dalla classifica, non può partecipare ai tornei e gioca solo amichevoli. Tutti tranne te recuperano il punteggio perso contro questa persona nell'ultima settimana, e questa parte non si può annullare.
moderate-excluded = Ho escluso { $player }. Giocatori che hanno recuperato punteggio: { $count }.
moderate-allowed = { $player } non è più tra le persone escluse.
moderate-not-excluded = { $player } non era tra le persone escluse.
exclusions-title = Persone escluse in questo server
exclusions-none = Nessuno è escluso in questo server.
exclusions-row = { $player } · da { $moderator } · { $when }

settings-title = Impostazioni di questo server
settings-saved = Salvato. Le nuove partite useranno queste impostazioni.
settings-checking = Controllo le emoji…
settings-language = Lingua
settings-language-auto = La stessa del server
settings-difficulty = Livello del computer
settings-games-per-channel = Partite alla volta in un canale
settings-turn-seconds = Secondi per mossa
settings-emoji = Simboli
settings-board = Griglie
settings-puzzle-channel = Rompicapo del giorno
settings-puzzle-hour = Ora del rompicapo del giorno (UTC)
settings-puzzle-hour-local = Ora del rompicapo del giorno ({ $zone })
settings-timezone = Fuso orario
settings-players-role = Ruolo da menzionare per le partite aperte
settings-off = disattivato
settings-default = valore predefinito
settings-how = Cambiale con le opzioni di questo comando. Per limitare canali o ruoli, vai in Impostazioni del server → Integrazioni.
ladder-confirm = Vuoi far ripartire da capo tutti i punteggi di questo server? Le partite passate e i totali restano. Non potrai tornare indietro.
ladder-reset = Tutti i punteggi ripartono da capo.

privacy =
    { "**" }Cosa conservo su di te**
    Il tuo ID utente Discord, con le partite che hai giocato o per cui hai ricevuto un invito (server, canale, messaggio, avversario, mosse, orari e risultato), i tuoi totali e punteggi, i tuoi tentativi e la tua serie nei rompicapi, le tue iscrizioni ai tornei e chi hai bloccato. Non conservo nomi e non leggo messaggi.
    Il proprietario del bot può far inviare i risultati, con gli ID dei giocatori, a un altro programma.
    I dati di un server vengono eliminati 30 giorni dopo la mia rimozione da quel server.
privacy-policy = Informativa sulla privacy: { $link }
privacy-attached = I tuoi dati sono nel file JSON allegato.
privacy-attached-part = La parte { $number } dei tuoi dati è nel file JSON allegato.
privacy-cut-short = Non ho potuto inviare tutte le parti. Usa /privacy in un messaggio diretto con me per riceverle tutte.
privacy-confirm = Vuoi eliminare ovunque le tue partite, le statistiche, i punteggi e la serie di rompicapi? Abbandoni le partite classificate che stai giocando, e le altre vengono annullate. Spariscono anche i tuoi blocchi, e per un giorno le tue partite contro altre persone saranno amichevoli. I tuoi avversari tengono i loro totali. Non potrai tornare indietro.
privacy-erasing = Sto eliminando i tuoi dati… Vado avanti anche se chiudi questo messaggio.
privacy-erased = I tuoi dati sono stati eliminati.
privacy-erased-traces = I tuoi dati sono stati eliminati. Le ultime tracce spariranno a breve.

help =
    { "**" }Come si gioca**
    `/tictactoe` inizia una partita contro il computer o un `avversario`. Premi un pulsante per muovere e 🔄 per rigiocare.
    `/puzzle` ha un rompicapo nuovo ogni giorno. `/games` elenca le tue partite e `/board` ne riporta una in fondo.
    -# `(X)` è l'ultima mossa e `[X]` fa parte di una fila. Prova anche /hint, /undo, /draw, /resign, /invitations, /stats, /history e /privacy.
help-server = In questo server ci sono anche /leaderboard e /tournament.
help-games = I giochi: { $games }.

command-tictactoe = Gioca a tris, Forza 4, SOS e altro ancora
command-resign = Abbandona la tua partita in questo canale
command-hint = Ricevi un aiuto privato nella tua partita contro il computer
command-undo = Ritira la tua ultima mossa, o chiedi all'avversario di lasciartelo fare
command-draw = Offri o accetta il pareggio nella tua partita qui
command-invitations = Scegli chi può invitarti e blocca qualcuno
command-challenge = Sfida
command-help = Come si gioca e le regole di ogni gioco
command-stats = Vittorie, pareggi, sconfitte, serie e punteggio
command-history = Riguarda le partite passate e analizzale
command-leaderboard = I punteggi più alti, le serie di rompicapi e i vincitori dei tornei di questo server
command-settings = Mostra o cambia le impostazioni di questo server
command-privacy = Guarda, esporta o elimina i dati conservati su di te
command-board = Ripubblica la tua partita in fondo al canale
command-games = Elenca le tue partite in corso
command-puzzle = Risolvi il rompicapo di oggi, oppure allenati
command-tournament = Inizia un torneo in questo canale, o modificalo
command-moderate = Per i moderatori: termina una partita, espelli da un torneo o escludi qualcuno

option-opponent = Chi sfidare; lascia vuoto per giocare contro il computer
option-open = Fai partecipare chiunque
option-game = Quale gioco
option-difficulty = Quanto gioca bene il computer
option-mark = Il tuo simbolo
option-first = Chi inizia
option-player = Di chi vedere i risultati; lascia vuoto per i tuoi
option-language = La lingua delle griglie e degli altri messaggi pubblici
option-games-per-channel = Quante partite alla volta ci possono essere in un canale
option-turn-seconds = Quanti secondi può durare una mossa
option-emoji-x = L'emoji per la X
option-emoji-o = L'emoji per la O
option-clear = Riporta un'impostazione al valore predefinito
option-reset = Riporta tutte le impostazioni al valore predefinito
option-private = Sfida il computer in una partita che vedi solo tu
option-clock = Il tempo per ogni mossa
option-best-of = Gioca una serie con al massimo questo numero di partite
option-rated = Se la partita conta per i punteggi; conta, a meno che tu dica di no
option-accept = Chi può invitarti
option-block = Impedisci a questa persona di invitarti, ovunque
option-unblock = Permetti di nuovo a questa persona di invitarti
option-practice = Un rompicapo che non conta per la tua serie
option-mine = Correggi gli errori delle tue partite recenti
option-rounds = Quanti turni; lascia vuoto per farne quanti bastano ad avere un vincitore
option-starts-in = Inizia in automatico dopo questo numero di minuti
option-repeat = Ripetilo alla stessa ora, ogni giorno o ogni settimana
option-time = A che ora inizia, per esempio 20:00 o 8pm
option-day = In che giorno della settimana inizia
option-timezone = Il fuso orario; scrivi una grande città vicino a te
option-name = Come chiamarlo, per esempio Coppa del venerdì
option-ping = Un ruolo da menzionare un'ora prima dell'inizio
option-players-role = Un ruolo da menzionare quando qualcuno apre una partita a chiunque voglia giocare
option-show = Quale classifica mostrare
option-action = Cosa fare
option-moderated = Di chi si tratta; non serve per l'elenco
option-period = Ordina per punteggio, o per i punti fatti in un mese o in una settimana
option-board = Mostra le griglie come testo o come immagini
option-puzzle-channel = Dove pubblicare il rompicapo del giorno
option-puzzle-hour = A che ora pubblicare il rompicapo del giorno, nel fuso orario del server o, se manca, in UTC
option-reset-ladder = Fai ripartire da capo il punteggio di tutti in questo server

accept-anyone = Chiunque
accept-nobody = Nessuno
first-me = Io
first-opponent = Il mio avversario
first-random = Testa o croce
clock-30s = 30 secondi
clock-2m = 2 minuti
clock-10m = 10 minuti
clock-1d = 1 giorno
clock-3d = 3 giorni
period-all = Da sempre
period-month = Questo mese
period-week = Questa settimana
period-last-month = Il mese scorso
period-last-week = La settimana scorsa
repeat-daily = Ogni giorno
repeat-weekly = Ogni settimana
day-monday = Lunedì
day-tuesday = Martedì
day-wednesday = Mercoledì
day-thursday = Giovedì
day-friday = Venerdì
day-saturday = Sabato
day-sunday = Domenica
show-ratings = Punteggi
show-streaks = Serie di rompicapi
show-titles = Tornei vinti
action-end = Annulla la sua partita in questo canale
action-kick = Espelli dal torneo di questo canale
action-exclude = Escludi dalla classifica e dai tornei
action-allow = Non escludere più questa persona
action-list = Elenca le persone escluse
display-auto = Immagini per SOS, Ultimate e Forza 4
display-text = Sempre testo
display-picture = Sempre immagini

name-opponent = avversario
name-open = aperta
name-game = gioco
name-difficulty = difficoltà
name-mark = simbolo
name-first = chi_inizia
name-private = privata
name-clock = tempo
name-best-of = al_meglio_di
name-rated = classificata
name-accept = accetta
name-block = blocca
name-unblock = sblocca
name-player = giocatore
name-practice = allenamento
name-mine = miei_errori
name-rounds = turni
name-starts-in = inizia_tra
name-repeat = ripeti
name-time = orario
name-day = giorno
name-timezone = fuso_orario
name-name = nome
name-ping = menziona
name-players-role = ruolo_giocatori
name-show = mostra
name-action = azione
name-period = periodo
name-language = lingua
name-games-per-channel = partite_per_canale
name-turn-seconds = secondi_per_mossa
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = griglia
name-puzzle-channel = canale_rompicapo
name-puzzle-hour = ora_rompicapo
name-clear = cancella
name-reset = ripristina
name-reset-ladder = reimposta_punteggi

terminal-player = Giocatore
terminal-ask-mark = Vuoi la X o la O?
terminal-you-first = Inizi tu.
terminal-computer-first = Inizia il computer.
terminal-ask-keypad = La tua mossa (1-9 come sul tastierino, con 7 8 9 in alto):
terminal-ask-square = La tua mossa (per esempio { $move }):
terminal-commands = Puoi anche scrivere { $hint }, { $undo } o { $resign }.
terminal-ask-again = Un'altra partita? (sì, no o { $review })
terminal-retry = Scrivi { $retry } per trovare mosse migliori dei tuoi errori.
terminal-retry-again = Riprova, oppure scrivi { $solution }.
terminal-ask-letter = La tua mossa (una lettera, { $letters }, poi una casella, per esempio { $move }):
terminal-ask-column = La tua mossa (una colonna, 1-{ $last }):
terminal-anytime = Scrivi { $help } o { $quit } in qualsiasi momento.
terminal-floating = Una pedina non può restare lì, senza niente sotto.
terminal-column-full = Quella colonna è piena.
terminal-word-help = guida
terminal-word-quit = esci
terminal-word-hint = aiuto
terminal-word-undo = annulla
terminal-word-resign = abbandona
terminal-word-review = analisi
terminal-word-retry = riprova
terminal-word-solution = soluzione
terminal-word-no = no
terminal-yes = s
terminal-not-a-move = Questa mossa qui non si può fare.
terminal-taken = Quella casella è occupata.
terminal-wrong-board = Gioca su una casella segnata con *.
terminal-won = Hai vinto!
terminal-lost = Vince il computer.
terminal-puzzle-title = Rompicapo { $number }, { $date }: { $game }
terminal-puzzle-task = Hai la { $mark }. Vinci in { $turns } turni, qualunque cosa faccia l'avversario. Dopo { $misses } errori il rompicapo finisce.
terminal-puzzle-right =
    Giusto! L'avversario ha giocato { $reply }. { $turns ->
        [one] Vinci in { $turns } turno.
        [many] Vinci in { $turns } di turni.
       *[other] Vinci in { $turns } turni.
    }
terminal-puzzle-miss = No, così non funziona. Errori: { $misses } su { $most }.
terminal-puzzle-busy = Non ho fatto in tempo a controllare quella mossa. Non conta come errore, quindi riprovala.
terminal-puzzle-solved = Risolto! Errori: { $misses }.
terminal-puzzle-failed = Ecco come si fa, con le mosse dell'avversario: { $moves }
