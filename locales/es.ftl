# Model-written translation of en.ftl.

computer = Máquina ({ $level })
former-player = (exjugador)
anyone = cualquiera
level-easy = fácil
level-medium = medio
level-hard = difícil
level-expert = experto

game-classic = Clásico
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Inverso
game-vanishing = Fugaz
game-wild = Libre
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate
game-connect4 = Conecta 4

about-classic = Gana quien haga tres en raya.
about-4x4 = Gana quien haga cuatro en raya.
about-5x5 = Gana quien haga cuatro en raya.
about-misere = Pierde quien haga tres en raya.
about-vanishing = Solo quedan tus tres últimas fichas.
about-wild = Pon X u O. Tres iguales en raya ganan.
about-sos3 = Escribe S u O. Cada S-O-S da un punto, y vuelves a jugar.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Gana tres tableros pequeños en raya. Tu casilla decide el siguiente tablero.
about-connect4 = Deja caer fichas. Alinea cuatro para ganar.

rules-classic = Haz tres en raya: en horizontal, vertical o diagonal. Si nadie se equivoca, hay empate.
rules-4x4 = Haz cuatro en raya: en horizontal, vertical o diagonal. Si nadie se equivoca, hay empate.
rules-5x5 = { rules-4x4 }
rules-misere = Pierde quien haga tres en raya. Si empiezas tú, solo el centro es seguro. Si nadie se equivoca, hay empate.
rules-vanishing = Solo puedes tener tres fichas: cuando pones la cuarta, desaparece la más antigua. Gana quien haga tres en raya. Hay empate a las 100 jugadas, o si sale tres veces la misma posición. Quien empieza siempre puede ganar, si juega primero en el medio de un lado.
rules-wild = Puedes escribir X u O, y tu rival también. Gana quien complete tres letras iguales en raya. Quien empieza siempre puede ganar, si juega primero en el centro.
rules-sos3 = Escribe S u O. Cada nuevo S-O-S te da un punto, y vuelves a jugar. Cuando se llena el tablero, gana quien tenga más puntos. Si nadie se equivoca, hay empate.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nueve tableros pequeños forman uno grande. La casilla que eliges manda a tu rival al tablero pequeño que está en esa misma posición. Si ese ya está ganado o lleno, puede jugar donde quiera. Gana tres tableros pequeños en raya y la partida es tuya.
rules-connect4 = Elige una de las siete columnas y tu ficha cae al hueco libre más bajo. Haz cuatro en raya: en horizontal, vertical o diagonal. Quien empieza siempre puede ganar, si juega primero en el centro, pero no es fácil.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, te toca ⏳ { $when }
your-move-untimed = { $mark } { $player }, te toca
played = { $player } jugó en { $moves }.
pick-letter = Elige una letra para { $square }.
pick-board = Elige un tablero pequeño
play-on-board = Juega en el tablero pequeño { $board }, marcado con `*`
play-on-lit-board = Juega en el tablero pequeño { $board }, el que está iluminado.
column = la columna { $number }
square = la casilla { $number }
board-then-square = el tablero pequeño { $board } y luego { $square }
board-alt = El tablero en modo { $game }. { $marks }
board-alt-empty = El tablero vacío en modo { $game }.
board-alt-latest = Última jugada: { $moves }.
fading = La ficha de { $square } será la próxima en irse
points = Puntos: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = ¡{ $player } hizo SOS y vuelve a jugar!
series = Partidas ganadas: { $host } { $hostWins }, { $guest } { $guestWins }. Empates: { $draws }.
games-won = Partidas ganadas: { $score }
games-drawn = Empates: { $count }
offers-draw = { $player } ofrece empate
asks-takeback = { $player } pide deshacer una jugada
rated = Puntuable
casual-chosen = Amistosa
casual-no-server = Amistosa, porque esto no es un servidor
casual-private-thread = Amistosa, porque este hilo es privado
casual-first-move = Amistosa, porque empezar da mucha ventaja
casual-new-account = Amistosa: una cuenta tiene menos de 7 días
casual-erased = Amistosa: alguien acaba de borrar sus datos
casual-excluded = Amistosa: alguien no puede puntuar aquí
casual-capped = Amistosa: el límite entre los dos es { $count } al día
assisted = Con ayuda
link = Ir al tablero
link-tournament = Ir al torneo

won-line = ¡Gana { $winner }!
won-computer = Esta vez gana la máquina.
won-misere = ¡{ $loser } hizo tres en raya, así que gana { $winner }!
won-points = ¡{ $winner } gana por puntos!
won-resigned = { $loser } se rindió, así que gana { $winner }.
won-time = { $loser } se quedó sin tiempo, así que gana { $winner }.
won-forfeit = { $loser } no llegó a jugar, así que gana { $winner }.
drawn = Hay empate.
drawn-best = ¡Empate! Nadie puede hacerlo mejor.
drawn-endless = Hay empate: la partida no hacía más que dar vueltas.
drawn-agreed = Los jugadores acordaron un empate.
missed = { $player } no llegó a tiempo.
called-off = La partida se canceló.
called-off-by = { $moderator } canceló la partida.
called-off-deleted = La partida de { $host } contra { $guest } se canceló porque borraban su tablero una y otra vez.
toss-stands = { $player } juega después: vale el sorteo anterior
paused = Esta partida está en pausa.
paused-lapses = Vuelve cuando quieras. Se cierra { $when }.
rematch-asked = 🔄 { $player } quiere la revancha.
series-game = Partida { $number } de { $games }
series-won = ¡{ $winner } gana la serie!
series-level = La serie termina en empate.

invite = { $guest }, ¡{ $host } te reta!
invite-open = { $host } quiere jugar. ¡Únete!
invite-first-host = Empieza { $host }
invite-first-guest = Empiezas tú
invite-first-random = Inicio al azar
invite-clock =
    { $seconds ->
        [one] { $seconds } segundo por jugada
        [many] { $seconds } de segundos por jugada
       *[other] { $seconds } segundos por jugada
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minuto por jugada
        [many] { $minutes } de minutos por jugada
       *[other] { $minutes } minutos por jugada
    }
invite-long-clock = { $time } por jugada
invite-series = Mejor de { $games }
invite-lapses = Acaba { $when }
invitations-anyone = Cualquiera puede invitarte, menos las personas que bloquees.
invitations-nobody = Nadie puede invitarte, unirse a tus partidas abiertas ni pedirte la revancha. Puedes cambiarlo con /invitations.
invitations-blocked = Personas bloqueadas: { $players }
invite-declined = { $guest } dijo que no a una partida con { $host }.
invite-cancelled = { $host } retiró la invitación.
invite-lapsed = { $host } quería jugar, pero nadie respondió a tiempo.

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirse
button-hint = Pista
button-undo = Deshacer
button-resign = Rendirse
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-take-back = Pedir deshacer
button-allow-takeback = Dejar deshacer
button-block = Bloquear
button-back = Volver
button-again = Otra vez
button-review = Repaso
button-retry = Reintentar
button-replay = Repetición
button-next-mistake = Siguiente error
button-solution = Solución
button-practice = Practicar
button-today = Acertijo de hoy
button-play = Jugar: { $game }
button-previous = Anterior
button-next = Siguiente
button-erase = Borrar mis datos
button-confirm = Confirmar
button-continue = Continuar
button-private = Jugar en privado
button-easier = Más fácil
button-harder = Más difícil
button-solve = Resolver
button-share = Compartir
button-leave = Salir
button-start = Empezar
button-this-edition = Solo este
button-all-editions = Todos
menu-other-game = Prueba otro juego
menu-rules = Lee las reglas de un juego
menu-leaderboard = Mira la clasificación de otro juego

done-resign = Te rendiste.
done-undo = Se deshizo tu última jugada.
done-offer-draw = Ofreciste empate. Tu rival puede aceptarlo hasta que haga su jugada.
done-ask-takeback = Pediste deshacer tu jugada. Tu rival puede aceptar mientras nadie haga otra.
done-allow-takeback = Dejaste que tu rival deshiciera su jugada.
done-block = Bloqueaste a esa persona en todas partes. No se lo voy a decir. Puedes desbloquearla con /invitations.
done-nothing = No cambió nada.
resign-confirm = ¿Quieres rendirte? Cuenta como derrota.
resign-confirm-early = ¿Quieres salir de esta partida? Aún falta alguien por jugar, así que nadie gana ni pierde.
resign-which = Tienes más de una partida aquí. ¿En cuál quieres rendirte?
busy-for-managers = Para permitir más partidas a la vez, usa `/settings partidas_por_canal`.

refuse-stale = Esa partida ya avanzó. Vuelve a mirar el tablero.
refuse-taken = Esa casilla está ocupada. Elige una libre.
refuse-game-over = Esta partida ya terminó. Empieza otra con /tictactoe.
refuse-not-player = Esta partida es de otra persona. Empieza la tuya con /tictactoe.
refuse-not-your-turn = Todavía no te toca. Espera a que juegue tu rival.
refuse-not-invited = Esta invitación es para otra persona. Empieza tu propia partida con /tictactoe.
refuse-not-challenger = Solo quien envió esta invitación puede cancelarla.
refuse-seat-taken = Otra persona llegó antes. Empieza tu propia partida con /tictactoe.
refuse-yourself = No puedes ser tu propio rival. Invita a otra persona o juega contra la máquina con /tictactoe.
refuse-other-bot = Los demás bots no pueden jugar. Invita a una persona, o no pongas `rival` para jugar contra mí.
refuse-opponent-and-open = Elige un `rival` o deja la partida `abierta`, pero no las dos cosas.
refuse-no-duels-here = Aquí nadie más podría ver el tablero. Juega contra la máquina, o invita a esa persona en un lugar donde también pueda verlo.
refuse-channel-busy = { $host } está jugando aquí contra { $guest }. Espera a que terminen o juega en otro lugar. Si nadie mueve, quedará libre { $when }.
refuse-invitation-pending = Ya hay una invitación esperando. Espera la respuesta o cancélala primero.
refuse-invited-too-soon = Esa persona no aceptó tu última invitación. Podrás volver a invitarla { $when }.
refuse-too-many-invitations = Aquí hay demasiadas invitaciones esperando. Únete a una o prueba de nuevo en un rato.
refuse-unknown-game = Ya no tengo esa partida. Empieza otra con /tictactoe.
refuse-no-game-here = No tienes ninguna partida en marcha aquí. Empieza una con /tictactoe.
refuse-computer-only = Solo puedes pedir pistas contra la máquina.
refuse-nothing-to-undo = Todavía no has jugado, así que no hay nada que deshacer.
refuse-duels-only = Eso es solo para partidas entre dos personas.
refuse-casual-only = En una partida puntuable no puedes deshacer jugadas. Para jugar una amistosa, usa /tictactoe con `puntuable` en False (falso).
refuse-no-offers-in-tournament = En un torneo no puedes ofrecer empate ni deshacer jugadas.
refuse-already-offered = Ya lo pediste. Tu rival aún no ha respondido.
refuse-draw-too-early = Podrás ofrecer empate cuando hayas jugado tú y también tu rival.
refuse-draw-too-soon = Tu rival rechazó tu última oferta. Podrás ofrecer empate otra vez cuando lleves tres jugadas desde entonces.
refuse-takeback-too-soon = La última vez tu rival no te dejó. Podrás pedirlo de nuevo { $when }.
refuse-unavailable = Esa persona no se anima a esta partida. Prueba con otra o juega contra la máquina con /tictactoe.
refuse-engine-waits = Estás jugando a este juego contra alguien, en una partida puntuable o de torneo, así que ahora no puedo ayudarte. Las pistas, los repasos y los niveles difícil y experto volverán cuando termines.
refuse-engine-waits-for-move = Esta posición se parece demasiado a la de una partida lenta que estás jugando, puntuable o de torneo. Para que sea justo, prueba de nuevo cuando esa partida haya avanzado.
refuse-too-many-boards = Estás usando /board demasiado rápido. Prueba de nuevo { $when }.
refuse-too-many-blocks = Ya bloqueaste a 1000 personas, y ese es el límite. Desbloquea a alguien o desactiva todas las invitaciones.
refuse-block-yourself = No puedes bloquearte.
refuse-already-asked = Ya la pediste. La revancha empezará cuando tu rival también la pida.
refuse-rematch-started = La siguiente partida ya empezó. Busca su tablero más abajo o usa /tictactoe.
refuse-opponent-gone = Tu rival ya no está por aquí. Empieza otra partida con /tictactoe.
refuse-not-finished = Podrás repasar la partida cuando termine.
refuse-unreadable = No entendí eso. Prueba el comando otra vez.
refuse-storage = Ahora no puedo guardar ni buscar partidas, así que no cambió nada. Prueba de nuevo en un momento.
refuse-unconfirmed = Ahora estoy tardando en guardar, así que no sé si eso funcionó. Lo verás en el tablero en cuanto lo sepa.
refuse-too-many-games = Tienes demasiadas partidas e invitaciones en marcha. Termina una o prueba de nuevo { $when }.
refuse-too-many-challenges = Estás enviando invitaciones demasiado rápido. Prueba de nuevo { $when }.
refuse-too-many-jobs = Estás pidiendo muchas cosas a la vez. Prueba de nuevo { $when }.
refuse-internal = Algo me salió mal. Prueba de nuevo en un momento.
refuse-overloaded = Ahora mismo tengo mucho trabajo. Prueba de nuevo en un momento.
refuse-server-only = Eso solo funciona en un servidor.
refuse-not-manager = Para eso necesitas el permiso Gestionar servidor.
refuse-not-moderator = Para eso necesitas el permiso Gestionar servidor o Gestionar eventos.
refuse-bad-emoji = No puedo usar ese emoji, así que no cambió nada. Elige un emoji normal o uno de este servidor, y que sea distinto para cada ficha.
refuse-own-records-only = Aquí solo puedes ver tus propios resultados.
refuse-no-files = Aquí no tengo permiso para enviar archivos. Para recibir tus datos, usa /privacy en un mensaje directo conmigo.
refuse-moved = Esta partida sigue más abajo.
refuse-paused-too-long = Esa partida se pausó hace más de 30 días. Empieza otra con /tictactoe.
refuse-not-in-server = Esa persona no está en este servidor, así que no vería la invitación. Invítala primero al servidor.
refuse-private-duel = Las partidas privadas son contra la máquina. Quita `privada` para jugar contra una persona.
refuse-cannot-host = Para las partidas lentas, las series y los torneos necesito aquí los permisos Ver canal y Enviar mensajes. Pídeselo a un moderador o prueba en otro canal.
refuse-cannot-host-privately = Las partidas lentas y las series no pueden ser privadas. Quita `privada` o juega una sola partida rápida.
refuse-cannot-host-as-guest = Aquí solo puedo con partidas rápidas, de una en una. Para una partida lenta o una serie, mándame un mensaje directo o busca un servidor en el que yo esté.
refuse-not-in-thread = No estoy en este hilo privado, así que aquí no puedo organizar partidas lentas, series ni torneos. Mencióname para añadirme y prueba de nuevo.
refuse-cannot-connect = Para las partidas lentas, las series y los torneos en el chat de un canal de voz, necesito el permiso Conectar.
refuse-cannot-post-there = No cambió nada, porque tú y yo necesitamos los permisos Ver canal y Enviar mensajes en ese canal.
refuse-no-puzzles = No tengo acertijos de ese juego. Elige otro.
refuse-unknown-puzzle = Ese acertijo ya se cerró. Abre otro con /puzzle.
refuse-already-shared = Ya lo compartiste.
refuse-unknown-tournament = Ya no tengo ese torneo.
refuse-tournament-busy = Ya hay un torneo en este canal. Termínalo, cancélalo o usa otro canal.
refuse-not-organiser = Solo puede hacerlo quien organiza el torneo o gestiona el servidor.
refuse-own-game = Estás en esa partida, o jugando ahora contra esa persona. Termina primero tu partida o pídeselo a otro moderador.
refuse-own-exclusion = No puedes hacerte eso a ti. Pídeselo a otro moderador.
refuse-own-tournament = Te uniste a ese torneo y ya empezó, así que pídeselo a otro moderador.
refuse-own-late-entry = Moderaste este torneo, así que no puedes unirte ahora que ya empezó.
refuse-no-player-chosen = Elige un `jugador` para eso.
refuse-tournament-kicked = Un moderador te expulsó de este torneo.
refuse-no-tournament-here = No hay ningún torneo en este canal.
refuse-not-playing-here = Esa persona no está jugando en este canal. Usa el comando donde esté su tablero.
refuse-tournament-not-entered = Esa persona no está en este torneo.
refuse-tournament-no-start-time = Para `repetir`, indica también una `hora`, como `día:Viernes hora:20:00`, o `empieza_en`.
refuse-tournament-no-zone = Para eso necesito tu zona horaria. Añade `zona_horaria`, como `zona_horaria:Europe/Berlin`, o pide a quien gestiona el servidor que ponga una con `/settings zona_horaria`.
refuse-tournament-day-without-time = Si pones un `día`, indica también una `hora`, como `día:Viernes hora:20:00`.
refuse-tournament-two-starts = Indica una `hora`, como `hora:20:00`, o `empieza_en`, pero no las dos cosas.
refuse-bad-time = No entiendo esa `hora`. Escríbela así: `20:00` o `8:30pm`.
refuse-bad-zone = No conozco esa `zona_horaria`. Escribe una ciudad grande que tengas cerca y elige de la lista, como `Europe/Berlin`.
refuse-ping-not-yours = No puedes mencionar ese rol aquí. Elige otro, o pide a un administrador que permita mencionarlo o que te dé el permiso Mencionar a todos. Para mencionar a todo el mundo, siempre necesitas ese permiso.
refuse-ping-not-mine = No puedo mencionar ese rol aquí. Elige otro, o pide a un administrador que permita mencionarlo o que me dé el permiso Mencionar a todos. Para mencionar a todo el mundo, siempre necesito ese permiso.
refuse-not-shareable = Solo puedes compartir tus propias partidas, y solo si no son privadas.
refuse-tournament-over = Este torneo ya terminó.
refuse-tournament-full = Este torneo está completo.
refuse-tournament-already-in = Ya estás dentro.
refuse-tournament-not-in = No estás en este torneo.
refuse-tournament-too-few = Hacen falta al menos dos personas. Espera a que se una alguien más.
refuse-tournament-started = Ya es tarde para eso: el torneo ya empezó.
refuse-tournament-stale = El torneo ya avanzó. Échale otro vistazo.

hint-wins = ¡Juega en { $move } y ganas!
hint-scores = Juega en { $move }. Sumas un punto y vuelves a jugar.
hint-blocks = Juega en { $move }. Así bloqueas la línea de tu rival.
hint-two-threats = Juega en { $move }. Así tendrás dos formas de ganar a la vez.
hint-forces-win = Juega en { $move }. Desde ahí puedes ganar, haga lo que haga tu rival.
hint-holds-draw = Juega en { $move }. Así la partida sigue igualada.
hint-resists = Prueba en { $move }. Estás en apuros, pero así tu rival aún puede equivocarse.
hint-promising = Prueba en { $move }. Parece lo mejor, pero no lo sé seguro.

review-title = Repaso: { $game }
review-missed-win = Jugada { $number }: { $player } jugó en { $move }, pero en { $better } habría ganado al instante.
review-missed-block = Jugada { $number }: { $player } jugó en { $move } y no vio que había que bloquear en { $better }.
review-quick-loss = Jugada { $number }: { $player } jugó en { $move }, pero en { $better } habría aguantado más.
review-win-to-draw = Jugada { $number }: { $player } jugó en { $move } y dejó que la victoria se quedara en empate. Para ganar había que jugar en { $better }.
review-win-to-loss = Jugada { $number }: { $player } jugó en { $move } y pasó de ir ganando a ir perdiendo. Para ganar había que jugar en { $better }.
review-draw-to-loss = Jugada { $number }: { $player } jugó en { $move }, y así se pierde. Para empatar había que jugar en { $better }.
review-estimated = Jugada { $number }: { $player } jugó en { $move }. Creo que aquí cambió la partida y que era mejor jugar en { $better }, pero no lo sé seguro.
review-earlier = Errores anteriores: { $count }
review-flawless = ¡Bien jugado! Nadie se equivocó.
review-no-slip-since = A partir de la jugada { $number }, nadie se equivocó.
review-unproven = Hasta la jugada { $number } hay demasiado que calcular, así que no lo sé seguro.
review-no-moves = Nadie llegó a jugar.
review-step = Jugada { $number }: { $player } jugó en { $move }.
review-mistakes = Otras jugadas que vale la pena mirar: { $numbers }
review-not-lost = { $player } aún tenía posibilidades cuando terminó la partida.
review-moves = Jugadas: { $moves }
replay-title = Repetición: { $game }
replay-alt = Repetición animada de una partida en modo { $game }. Las jugadas: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Las puntuaciones no cambian: entre las mismas dos personas solo cuentan { $count } partidas al día.
rating-provisional = Un ? significa que la puntuación aún se está ajustando. Juega al menos contra tres personas distintas para que se ajuste.

leaderboard-title = Clasificación: { $game }
leaderboard-month = Puntos ganados este mes (UTC)
leaderboard-week = Puntos ganados esta semana (UTC)
leaderboard-last-month = Puntos ganados el mes pasado (UTC)
leaderboard-last-week = Puntos ganados la semana pasada (UTC)
leaderboard-podium = El podio de la semana pasada en { $game }:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partida)
        [many] { $player } { $rating } ({ $games } de partidas)
       *[other] { $player } { $rating } ({ $games } partidas)
    }
leaderboard-own = { $player }, estás en el puesto { $place } de { $total } (puntuación: { $rating })
leaderboard-own-points = { $player }, estás en el puesto { $place } de { $total }. Tus puntos: { $points }
leaderboard-unranked = Aún no estás en la lista, { $player }. Termina una partida puntuable para entrar.
leaderboard-empty = Nadie tiene puntuación en este juego todavía. Usa /tictactoe y elige un `rival` para estrenar la lista.
leaderboard-no-games = Nadie jugó partidas puntuables de este juego en esas fechas.
leaderboard-streaks = Rachas de acertijos
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** día
        [many] { $player } **{ $count }** de días
       *[other] { $player } **{ $count }** días
    }
leaderboard-streaks-empty = Aquí nadie está en racha. Empieza la tuya con /puzzle.
leaderboard-titles = Ganadores de torneos
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** victoria
        [many] { $player } **{ $count }** de victorias
       *[other] { $player } **{ $count }** victorias
    }
leaderboard-titles-empty = Aquí nadie ha ganado un torneo todavía.
leaderboard-own-place = { $player }, estás en el puesto { $place } de { $total }.
page = Página { $page } de { $pages }
and-more = …y { $count } más

stats-title = Estadísticas de { $player }
stats-people = Contra personas
stats-assisted = { $opponent }, con ayuda
stats-tally = victorias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats-streak = victorias seguidas: { $streak }, récord: { $best }
stats-head-to-head = { $viewer } contra { $player }
stats-rating = puntuación: { $rating }
stats-tournaments = Torneos ganados: { $count }
stats-puzzles = Racha de acertijos: { $streak } (récord: { $best })
stats-chart-alt = Gráfico de la puntuación en { $game } a lo largo del tiempo, de { $first } a { $last }.
no-games = { $player } aún no ha terminado ninguna partida aquí. Empieza una con /tictactoe.

history-title = Partidas de { $player }
history-won = **Victoria** · { $game } · { $opponent }
history-drawn = **Empate** · { $game } · { $opponent }
history-agreed = **Empate** (acordado) · { $game } · { $opponent }
history-lost = **Derrota** · { $game } · { $opponent }
history-assisted = con ayuda
history-how = Pulsa un número para repasar esa partida.

ping-turn = { $player }, te toca en { $game }. El tiempo se acaba { $when }.
ping-last-call = { $player }, ¡date prisa! Tu tiempo en { $game } se acaba { $when }.
ping-waiting = { $player }, tu partida de { $game } espera tu jugada.
ping-accepted = { $player }, ¡ya empezó tu partida de { $game }!
ping-ended = { $player }, tu partida de { $game } terminó.
ping-pairing = { $host }, { $guest }: la partida del torneo está lista.
ping-rematch = { $player }, { $opponent } quiere la revancha en { $game }.
ping-role = { $role }, ¡{ $host } quiere jugar una partida de { $game }!
games-title = Tus partidas
games-none = No tienes ninguna partida en marcha. Empieza una con /tictactoe.
games-your-move = **Te toca**
games-their-move = Le toca a tu rival
games-invited = **Invitación recibida**
games-inviting = Invitación enviada
games-paused = En pausa

puzzle-title = Acertijo n.º { $number }: { $game }
puzzle-practice-title = Acertijo de práctica: { $game }
puzzle-own-title = Tu partida de { $game }, jugada { $number }
puzzle-own-task = Aquí jugaste en { $move }. ¿Puedes encontrar una jugada mejor ({ $mark })?
puzzle-mistake = ❌ No, jugar en { $move } es un error.
puzzle-punished = ❌ En { $move } no: tu rival respondería en { $moves }.
puzzle-better = Había que jugar en { $move }.
puzzle-own-done = Ese fue tu último error en esta partida.
puzzle-own-none = No encuentro errores que reintentar en tus últimas partidas. Los que no te salieron vuelven un día después.
puzzle-task =
    Juegas con { $mark }. { $turns ->
        [one] Gana en { $turns } turno.
        [many] Gana en { $turns } de turnos, haga lo que haga tu rival.
       *[other] Gana en { $turns } turnos, haga lo que haga tu rival.
    }
puzzle-points = Tú { $own }, tu rival { $other }
puzzle-go-on =
    ✅ ¡Correcto! Tu rival jugó en { $moves }. Juegas con { $mark }. { $turns ->
        [one] Gana en { $turns } turno.
        [many] Gana en { $turns } de turnos.
       *[other] Gana en { $turns } turnos.
    }
puzzle-go-again = ✅ ¡Correcto! Vuelve a jugar ({ $mark }).
puzzle-slower = Había un camino más rápido. Turnos que te quedan: { $turns }
puzzle-miss = ❌ No, jugar en { $move } no sirve.
puzzle-tried = Ya probaste: { $moves }
puzzle-misses = Fallos: { $misses } de { $most }
puzzle-solved = 🎉 ¡Resuelto!
puzzle-solution = No te quedan intentos. Se hace así, jugada { $number } de { $count }: { $move }
puzzle-next = El próximo acertijo llega { $when }
puzzle-solvers = Resuelto ayer por: { $players }
puzzle-solved-so-far = ✅ Personas que ya lo resolvieron aquí: { $count }

tournament-title = Torneo: { $game }
tournament-format = Juegas dos partidas contra cada rival, y no se elimina a nadie.
tournament-rounds = Rondas: { $rounds }
tournament-rated = Puntuable
tournament-starts = Empieza { $when }.
tournament-daily = Se repite cada día.
tournament-weekly = Se repite cada semana.
tournament-last-winner = Última victoria: { $players }
tournament-died-out = Ya no se repetirá, porque se quedó sin jugadores tres veces seguidas.
tournament-players = Participantes: { $count } (hasta { $most })
tournament-round = Ronda { $round } de { $rounds } · parejas que siguen jugando: { $playing }
tournament-bye = { $player } descansa esta ronda
tournament-legend = Los (paréntesis) desempatan · 🚪 se fue · ⛔ expulsión
tournament-finished = Clasificación final
tournament-finished-early = Terminó antes de tiempo, porque ya no quedaban rivales nuevos.
tournament-cancelled = El torneo se canceló.
tournament-cancelled-by = { $moderator } canceló el torneo.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } expulsó a { $count } jugador.
        [many] { $moderator } expulsó a { $count } de jugadores.
       *[other] { $moderator } expulsó a { $count } jugadores.
    }
tournament-podium = ¡Terminó el torneo de { $game }!
tournament-thread = Ronda { $round }: { $host } – { $guest }
tournament-joined = ¡Estás dentro! Te mencionaré al empezar cada ronda.
tournament-joined-late = Estás dentro a partir de la próxima ronda.
tournament-left = Saliste del torneo.
tournament-left-late = No tendrás más rivales. Si estás jugando ahora, esas partidas siguen contando.
tournament-begun = El torneo ya empezó.
tournament-changed = Ya actualicé el torneo. Quienes se unieron siguen dentro.
tournament-cancel-confirm = ¿Quieres cancelar este torneo? Sus partidas se detienen y no gana nadie.
tournament-cancel-which = Este torneo se repite. ¿Quieres cancelar solo este o todos? Las partidas en marcha se detienen.
tournament-stop-confirm = Te uniste a este torneo, así que solo otro moderador puede cancelarlo. ¿Quieres que deje de repetirse después de este?
tournament-stopped = Este torneo sigue, pero no se repetirá.
tournament-reminder = El torneo de { $game } empieza { $when }.
tournament-bye-told = { $player } no tiene rival en la ronda { $round } y se lleva 2 puntos de regalo.
tournament-withdrawn = { $player }, no jugaste, así que te saqué del torneo. Pulsa Unirse para volver en la próxima ronda.
tournament-withdrawn-late = { $player }, no jugaste, así que te saqué del torneo. Ya no quedan rondas a las que unirse.
tournament-next-round = Al terminar esta ronda mencionaré a quienes jueguen la próxima. Clasificación: { $channel }
tournament-next-begun = La siguiente ronda ya empezó. Mira quién juega contra quién en { $channel }
tournament-next-podium = Esta es la última ronda. Cuando todos terminen, anunciaré a los ganadores en { $channel }
tournament-next-none = No hay más rondas. Clasificación: { $channel }

moderate-ended = Cancelé la partida que estaba jugando { $player }. No cambió ninguna puntuación.
moderate-kicked = { $player } queda fuera de este torneo y no puede volver a unirse.
moderate-confirm = ¿Quieres excluir a { $player } en este servidor? Sale de la clasificación, no puede unirse a torneos y solo juega partidas amistosas. Todos menos tú recuperan la puntuación que perdieron contra esa persona en la última semana, y esa parte no se puede deshacer.
moderate-excluded = Excluí a { $player }. Personas que recuperaron puntuación: { $count }.
moderate-allowed = { $player } ya no está en la lista de personas excluidas.
moderate-not-excluded = { $player } no estaba en la lista de personas excluidas.
exclusions-title = Personas excluidas en este servidor
exclusions-none = No hay nadie excluido en este servidor.
exclusions-row = { $player } · por { $moderator } · { $when }

settings-title = Ajustes de este servidor
settings-saved = Guardado. Las partidas nuevas usarán estos ajustes.
settings-checking = Comprobando los emojis…
settings-language = Idioma
settings-language-auto = El mismo que el del servidor
settings-difficulty = Nivel de la máquina
settings-games-per-channel = Partidas a la vez en un canal
settings-turn-seconds = Segundos por jugada
settings-emoji = Fichas
settings-board = Tableros
settings-puzzle-channel = Acertijo diario
settings-puzzle-hour = Hora del acertijo diario (UTC)
settings-puzzle-hour-local = Hora del acertijo diario ({ $zone })
settings-timezone = Zona horaria
settings-players-role = Rol al que mencionar en partidas abiertas
settings-off = no
settings-default = por defecto
settings-how = Cámbialos con las opciones de este comando. Para limitar canales o roles, ve a Ajustes del servidor → Integraciones.
ladder-confirm = ¿Quieres reiniciar todas las puntuaciones de este servidor? Las partidas anteriores y los totales se quedan. No podrás deshacerlo.
ladder-reset = Se reiniciaron todas las puntuaciones.

privacy =
    { "**" }Qué guardo sobre ti**
    Tu ID de usuario de Discord, con las partidas que jugaste o a las que te invitaron (servidor, canal, mensaje, rival, jugadas, fechas y horas, y resultado), tus totales y puntuaciones, tus intentos y tu racha en los acertijos, los torneos en los que te inscribiste y a quién has bloqueado. No guardo nombres ni leo mensajes.
    El propietario del bot puede hacer que los resultados, con los ID de sus jugadores, se envíen a otro programa.
    Los datos de un servidor se borran 30 días después de que me quiten de él.
privacy-policy = Política de privacidad: { $link }
privacy-attached = Tus datos están en el archivo JSON adjunto.
privacy-attached-part = La parte { $number } de tus datos está en el archivo JSON adjunto.
privacy-cut-short = No pude enviar todas las partes. Usa /privacy en un mensaje directo conmigo para recibirlas todas.
privacy-confirm = ¿Quieres borrar tus partidas, estadísticas, puntuaciones y racha de acertijos en todas partes? Te rindes en las partidas puntuables que estés jugando, y las demás se cancelan. También se borran tus bloqueos, y tus partidas contra personas serán amistosas durante un día. Tus rivales conservan sus totales. No podrás deshacerlo.
privacy-erasing = Borrando tus datos… Seguiré aunque cierres este mensaje.
privacy-erased = Tus datos se han borrado.
privacy-erased-traces = Tus datos se han borrado. Sus últimos rastros desaparecerán en breve.

help =
    { "**" }Cómo jugar**
    `/tictactoe` empieza una partida contra la máquina o un `rival`. Pulsa un botón para jugar y 🔄 para jugar otra vez.
    `/puzzle` trae un acertijo nuevo cada día. `/games` muestra tus partidas y `/board` vuelve a poner una abajo.
    -# `(X)` es la última jugada y `[X]` es parte de una línea. Prueba también /hint, /undo, /draw, /resign, /invitations, /stats, /history y /privacy.
help-server = En este servidor también tienes /leaderboard y /tournament.
help-games = Los juegos: { $games }.

command-tictactoe = Juega al tres en raya, al Conecta 4, al SOS y más
command-resign = Ríndete en tu partida de este canal
command-hint = Pide una pista privada en tu partida contra la máquina
command-undo = Deshaz tu última jugada, o pídele a tu rival que te deje
command-draw = Ofrece o acepta un empate en tu partida de aquí
command-invitations = Elige quién puede invitarte y bloquea a personas
command-challenge = Retar
command-help = Cómo jugar y las reglas de cada juego
command-stats = Victorias, empates, derrotas, rachas y puntuación
command-history = Mira partidas anteriores y repásalas
command-leaderboard = Las mejores puntuaciones, las rachas de acertijos y los ganadores de torneos de este servidor
command-settings = Mira o cambia los ajustes de este servidor
command-privacy = Mira, exporta o borra lo que se guarda sobre ti
command-board = Vuelve a publicar tu partida al final del canal
command-games = Mira las partidas que tienes en marcha
command-puzzle = Resuelve el acertijo de hoy o practica
command-tournament = Empieza un torneo en este canal, o cámbialo
command-moderate = Para moderadores: termina una partida, expulsa de un torneo o excluye a alguien

option-opponent = A quién retar; no lo pongas para jugar contra la máquina
option-open = Deja que cualquiera se una
option-game = Qué juego
option-difficulty = El nivel de juego de la máquina
option-mark = Tu ficha
option-first = Quién empieza
option-player = De quién ver los resultados; no lo pongas para ver los tuyos
option-language = El idioma de los tableros y demás mensajes públicos
option-games-per-channel = Cuántas partidas puede haber a la vez en un canal
option-turn-seconds = Cuántos segundos puede durar una jugada
option-emoji-x = El emoji para la X
option-emoji-o = El emoji para la O
option-clear = Devuelve un ajuste a su valor por defecto
option-reset = Devuelve todos los ajustes a su valor por defecto
option-private = Juega contra la máquina sin que nadie más lo vea
option-clock = El tiempo para cada jugada
option-best-of = Juega una serie con este número de partidas como máximo
option-rated = Si la partida cuenta para la puntuación; cuenta, a menos que digas que no
option-accept = Quién puede invitarte
option-block = Impide que esta persona te invite, en todas partes
option-unblock = Deja que esta persona vuelva a invitarte
option-practice = Un acertijo que no cuenta para tu racha
option-mine = Repasa los errores de tus últimas partidas
option-rounds = Cuántas rondas; si no lo pones, las que hagan falta para saber quién gana
option-starts-in = Empieza automáticamente tras este número de minutos
option-repeat = Repítelo a la misma hora, cada día o cada semana
option-time = A qué hora empieza, como 20:00 o 8pm
option-day = Qué día de la semana empieza
option-timezone = La zona horaria; escribe una ciudad grande que tengas cerca
option-name = Cómo se llama, como Copa de los Viernes
option-ping = Un rol al que mencionar una hora antes de empezar
option-players-role = Un rol al que mencionar cuando alguien abra una partida para que se una cualquiera
option-show = Según qué se ordena la lista
option-action = Qué hacer
option-moderated = De quién se trata; no hace falta para la lista
option-period = Ordena por puntuación o por los puntos ganados en un mes o una semana
option-board = Muestra los tableros como texto o como imágenes
option-puzzle-channel = Dónde publicar el acertijo diario
option-puzzle-hour = A qué hora se publica el acertijo diario, en la zona horaria del servidor o, si no tiene, en UTC
option-reset-ladder = Reinicia la puntuación de todo el mundo en este servidor

accept-anyone = Cualquiera
accept-nobody = Nadie
first-me = Yo
first-opponent = Mi rival
first-random = Lanzar una moneda
clock-30s = 30 segundos
clock-2m = 2 minutos
clock-10m = 10 minutos
clock-1d = 1 día
clock-3d = 3 días
period-all = Desde siempre
period-month = Este mes
period-week = Esta semana
period-last-month = El mes pasado
period-last-week = La semana pasada
repeat-daily = Cada día
repeat-weekly = Cada semana
day-monday = Lunes
day-tuesday = Martes
day-wednesday = Miércoles
day-thursday = Jueves
day-friday = Viernes
day-saturday = Sábado
day-sunday = Domingo
show-ratings = Puntuaciones
show-streaks = Rachas de acertijos
show-titles = Torneos ganados
action-end = Cancelar su partida en este canal
action-kick = Expulsar del torneo de este canal
action-exclude = Excluir de la clasificación y los torneos
action-allow = Dejar de excluir a esa persona
action-list = Ver a las personas excluidas
display-auto = Imágenes para SOS, Ultimate y Conecta 4
display-text = Siempre texto
display-picture = Siempre imágenes

name-opponent = rival
name-open = abierta
name-game = juego
name-difficulty = dificultad
name-mark = ficha
name-first = quién_empieza
name-private = privada
name-clock = tiempo
name-best-of = al_mejor_de
name-rated = puntuable
name-accept = aceptar
name-block = bloquear
name-unblock = desbloquear
name-player = jugador
name-practice = práctica
name-mine = mis_errores
name-rounds = rondas
name-starts-in = empieza_en
name-repeat = repetir
name-time = hora
name-day = día
name-timezone = zona_horaria
name-name = nombre
name-ping = mencionar
name-players-role = rol_jugadores
name-show = mostrar
name-action = acción
name-period = periodo
name-language = idioma
name-games-per-channel = partidas_por_canal
name-turn-seconds = segundos_por_jugada
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = tablero
name-puzzle-channel = canal_acertijo
name-puzzle-hour = hora_acertijo
name-clear = borrar
name-reset = restablecer
name-reset-ladder = reiniciar_puntuaciones

terminal-player = Jugador
terminal-ask-mark = ¿Quieres ser X u O?
terminal-you-first = Empiezas tú.
terminal-computer-first = Empieza la máquina.
terminal-ask-keypad = Tu jugada (1-9 como en el teclado numérico, con 7 8 9 arriba):
terminal-ask-square = Tu jugada (por ejemplo, { $move }):
terminal-commands = También puedes escribir { $hint }, { $undo } o { $resign }.
terminal-ask-again = ¿Otra partida? (sí, no o { $review })
terminal-retry = Escribe { $retry } para buscar jugadas mejores que tus errores.
terminal-retry-again = Prueba de nuevo o escribe { $solution }.
terminal-ask-letter = Tu jugada (una letra, { $letters }, y luego una casilla; por ejemplo, { $move }):
terminal-ask-column = Tu jugada (una columna, 1-{ $last }):
terminal-anytime = Escribe { $help } o { $quit } en cualquier momento.
terminal-floating = Una ficha no puede quedarse ahí, sin nada debajo.
terminal-column-full = Esa columna está llena.
terminal-word-help = ayuda
terminal-word-quit = salir
terminal-word-hint = pista
terminal-word-undo = deshacer
terminal-word-resign = rendirse
terminal-word-review = analizar
terminal-word-retry = reintentar
terminal-word-solution = solución
terminal-word-no = no
terminal-yes = s
terminal-not-a-move = Esa jugada no vale aquí.
terminal-taken = Esa casilla está ocupada.
terminal-wrong-board = Juega en una casilla marcada con *.
terminal-won = ¡Ganaste!
terminal-lost = Gana la máquina.
terminal-puzzle-title = Acertijo { $number }, { $date }: { $game }
terminal-puzzle-task = Juegas con { $mark }. Gana en { $turns } turnos, haga lo que haga tu rival. El acertijo se acaba con { $misses } fallos.
terminal-puzzle-right =
    ¡Correcto! Tu rival jugó en { $reply }. { $turns ->
        [one] Gana en { $turns } turno.
        [many] Gana en { $turns } de turnos.
       *[other] Gana en { $turns } turnos.
    }
terminal-puzzle-miss = No, eso no sirve. Fallos: { $misses } de { $most }.
terminal-puzzle-busy = No pude comprobar esa jugada a tiempo. No cuenta como fallo, así que pruébala de nuevo.
terminal-puzzle-solved = ¡Resuelto! Fallos: { $misses }.
terminal-puzzle-failed = Se hace así, con las jugadas de tu rival: { $moves }
