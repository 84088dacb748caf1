# Model-written translation of en.ftl.

computer = Máquina ({ $level })
former-player = Alguien que ya no juega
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

about-classic = Gana quien haga tres en raya.
about-4x4 = Gana quien haga cuatro en raya.
about-5x5 = Gana quien haga cuatro en raya.
about-misere = Pierde quien haga tres en raya.
about-vanishing = Tres fichas por cabeza: la cuarta borra la más antigua. Gana quien haga tres en raya.
about-wild = Escribe X u O. Gana quien complete tres letras iguales en raya.
about-sos3 = Escribe S u O. Cada S-O-S da un punto y otro turno.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Gana tres tableros pequeños en raya. La casilla que juegas manda a tu rival al tablero correspondiente.

rules-classic = Haz tres en raya en horizontal, vertical o diagonal. Con juego perfecto, es empate.
rules-4x4 = Haz cuatro en raya en horizontal, vertical o diagonal. Con juego perfecto, es empate.
rules-5x5 = { rules-4x4 }
rules-misere = Pierde quien haga tres en raya. Con juego perfecto es empate, si quien empieza abre en el centro.
rules-vanishing = Tienes como mucho tres fichas: la cuarta borra la más antigua. Gana quien haga tres en raya. Si se da tres veces la misma posición o se llega a 100 jugadas, es empate. Quien empieza puede forzar la victoria abriendo en el medio de un lado.
rules-wild = Cualquiera puede escribir X u O. Gana quien complete tres letras iguales en raya. Quien empieza puede forzar la victoria abriendo en el centro.
rules-sos3 = Escribe S u O. Cada nuevo S-O-S te da un punto y otra jugada. Gana quien tenga más puntos al llenarse el tablero. Con juego perfecto, es empate.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nueve tableros pequeños forman uno grande. La casilla que juegas indica en qué tablero debe jugar tu rival; si ya está ganado o lleno, elige otro. Gana quien consiga tres tableros en raya. Nadie sabe quién gana con juego perfecto.

versus = { $host }  vs  { $guest }
your-move = { $player }, te toca ({ $mark }). El tiempo se acaba { $when }.
played = { $player } jugó { $moves }.
pick-letter = Elige la letra para { $square }.
pick-board = Elige un tablero pequeño.
play-on-board = Juega en el tablero pequeño { $board }, marcado con `*`.
fading = La ficha de { $square } es la próxima en desaparecer.
points = Puntos: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = ¡{ $player } hizo SOS y repite turno!
series = Marcador: { $host } { $hostWins }, { $guest } { $guestWins }, empates { $draws }
assisted = Con ayuda: se usó una pista o se deshizo una jugada.

won-line = ¡{ $winner } gana con una línea!
won-misere = ¡{ $loser } hizo tres en raya, así que gana { $winner }!
won-points = ¡{ $winner } gana por puntos!
won-resigned = { $loser } se rindió, así que gana { $winner }.
won-time = { $loser } se quedó sin tiempo, así que gana { $winner }.
drawn = Empate.
drawn-endless = Empate: la posición no dejaba de repetirse o se llegó a 100 jugadas.
called-off = La partida se anuló, sin resultado.
rematch-asked = 🔄 { $player } quiere la revancha.
rematch-started = 🔄 La revancha ya empezó.

invite = { $guest }, ¡{ $host } te reta a una partida!
invite-open = { $host } busca rival. ¡Cualquiera puede unirse!
invite-marks = { $host } juega con { $hostMark }, contra { $guestMark }.
invite-first-host = Empieza { $host }.
invite-first-guest = Empieza quien acepte.
invite-first-random = Una moneda decide quién empieza.
invite-clock =
    { $seconds ->
        [one] Hay { $seconds } segundo por jugada.
        [many] Hay { $seconds } de segundos por jugada.
       *[other] Hay { $seconds } segundos por jugada.
    }
invite-lapses = Esta invitación caduca { $when }.
invite-declined = { $guest } rechazó la invitación de { $host }.
invite-cancelled = La invitación de { $host } se canceló.
invite-lapsed = La invitación de { $host } caducó.

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirse
button-hint = Pista
button-undo = Deshacer
button-resign = Rendirse
button-back = Volver
button-again = Otra partida
button-review = Analizar
button-previous = Anterior
button-next = Siguiente
button-erase = Borrar mis datos
button-confirm = Confirmar

done-resign = Te rendiste.
done-undo = Se deshizo tu última jugada.

refuse-stale = Esa partida ya avanzó. Vuelve a mirar el tablero.
refuse-not-player = Esta partida es de otra persona. Empieza la tuya con /tictactoe.
refuse-not-your-turn = Todavía no te toca. Espera a que juegue tu rival.
refuse-not-invited = Esta invitación es para otra persona. Empieza tu propia partida con /tictactoe.
refuse-not-challenger = Solo quien envió esta invitación puede cancelarla.
refuse-seat-taken = Otra persona ya ocupó ese lugar. Empieza tu propia partida con /tictactoe.
refuse-yourself = No puedes ser tu propio rival. Invita a otra persona o juega contra la máquina con /tictactoe.
refuse-other-bot = Los demás bots no pueden jugar. Invita a una persona u omite `opponent` para jugar contra mí.
refuse-opponent-and-open = Elige rival con `opponent` o abre la partida con `open`, pero no las dos cosas.
refuse-no-duels-here = Aquí nadie más podría ver el tablero. Juega contra la máquina o invita a esa persona en un canal que tengas en común con ella.
refuse-channel-busy = { $host } está jugando contra { $guest } en este canal. Quedará libre cuando terminen, o { $when } si nadie mueve. Mientras tanto, puedes jugar en otro canal o en un hilo.
refuse-invitation-pending = Ya hay una invitación pendiente. Primero hay que responderla o cancelarla.
refuse-invited-too-soon = Tu última invitación a esa persona no fue aceptada. Podrás volver a invitarla { $when }.
refuse-too-many-invitations = Hay demasiadas invitaciones pendientes en este canal. Únete a una o prueba de nuevo en un rato.
refuse-unknown-game = Ya no tengo esa partida. Empieza otra con /tictactoe.
refuse-no-game-here = No tienes ninguna partida en este canal. Empieza una con /tictactoe.
refuse-computer-only = Solo puedes pedir pistas y deshacer jugadas contra la máquina.
refuse-nothing-to-undo = Todavía no has jugado, así que no hay nada que deshacer.
refuse-already-asked = Ya la pediste. La revancha empezará cuando tu rival también la pida.
refuse-rematch-started = La siguiente partida ya empezó. Busca su tablero más abajo o usa /tictactoe.
refuse-opponent-gone = Tu rival ya no está disponible. Empieza otra partida con /tictactoe.
refuse-not-finished = Una partida solo se puede analizar cuando termina.
refuse-unreadable = No entendí eso. Prueba de nuevo o empieza otra partida con /tictactoe.
refuse-storage = Ahora no puedo acceder a mis registros, así que no se cambió nada. Prueba de nuevo en un momento.
refuse-overloaded = Ahora mismo no doy abasto. Prueba de nuevo en un momento.
refuse-server-only = Eso solo funciona en un servidor.
refuse-not-manager = Para eso necesitas el permiso Gestionar servidor.
refuse-bad-emoji = No puedo usar ese emoji, así que no se cambió nada. Pon un emoji estándar o uno de este servidor, y que sea distinto para cada ficha.
refuse-own-records-only = Fuera de un servidor solo puedes ver tus propios resultados.
refuse-no-files = Aquí no tengo permiso para adjuntar archivos. Usa /privacy en un mensaje directo conmigo para obtener tus datos.

hint-wins = Juega { $move }: así ganas.
hint-scores = Juega { $move }: puntúas y repites turno.
hint-blocks = Juega { $move }: bloquea la línea de tu rival.
hint-two-threats = Juega { $move }: crea dos amenazas a la vez.
hint-forces-win = Juega { $move }: desde ahí puedes forzar la victoria.
hint-holds-draw = Juega { $move }: mantiene el empate.
hint-resists = Prueba { $move }. Contra un juego perfecto ya pierdes, pero así tu rival aún puede equivocarse.
hint-promising = Prueba { $move }: parece lo más prometedor, aunque no puedo demostrarlo.

review-title = Análisis: { $game }
review-win-to-draw = Jugada { $number }, { $player }: { $move } convirtió una victoria en empate. { $better } habría mantenido la victoria.
review-win-to-loss = Jugada { $number }, { $player }: { $move } convirtió una victoria en derrota. { $better } habría mantenido la victoria.
review-draw-to-loss = Jugada { $number }, { $player }: { $move } convirtió un empate en derrota. { $better } habría mantenido el empate.
review-estimated = Jugada { $number }, { $player }: { $move } fue probablemente el momento clave, y { $better } parece mejor. Es solo una estimación.
review-earlier =
    { $count ->
        [one] Antes de eso, el resultado cambió { $count } vez más.
        [many] Antes de eso, el resultado cambió { $count } de veces más.
       *[other] Antes de eso, el resultado cambió { $count } veces más.
    }
review-flawless = Juego impecable: ninguna jugada cambió el resultado.
review-no-slip-since = A partir de la jugada { $number }, ninguna cambió el resultado.
review-unproven = Hasta la jugada { $number }, la partida es demasiado compleja para saberlo con certeza.
review-no-moves = No hubo ninguna jugada.
review-moves = Jugadas: { $moves }
replay-alt = Repetición animada de una partida en modo { $game }. Las jugadas: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Las puntuaciones no cambian: las partidas entre las mismas dos personas cuentan como mucho { $count } veces en 24 horas.
rating-provisional = El signo ? indica una puntuación provisional, que se estabiliza con más partidas.

leaderboard-title = Clasificación: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partida)
        [many] { $player } { $rating } ({ $games } de partidas)
       *[other] { $player } { $rating } ({ $games } partidas)
    }
leaderboard-own = Tu puesto, { $player }: { $place } de { $total }, con una puntuación de { $rating }.
leaderboard-unranked = Aún no tienes puesto, { $player }. Termina un duelo para conseguirlo.
leaderboard-empty = Nadie tiene puntuación en este juego todavía. Reta a alguien con /tictactoe y su opción `opponent`.
page = Página { $page } de { $pages }

stats-title = Estadísticas de { $player }
stats-people = Contra personas
stats-assisted = { $opponent }, con ayuda
stats-tally = victorias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats-streak = racha de victorias: { $streak }, récord: { $best }
stats-head-to-head = { $viewer } contra { $player }
stats-rating = Puntuación en { $game }: { $rating }
stats-chart-alt = Gráfico de la puntuación en { $game } a lo largo del tiempo, de { $first } a { $last }.
no-games = { $player } aún no tiene partidas terminadas aquí. Empieza una con /tictactoe.

history-title = Últimas partidas de { $player }
history-won = Victoria en { $game } contra { $opponent }
history-drawn = Empate en { $game } con { $opponent }
history-lost = Derrota en { $game } ante { $opponent }
history-assisted = con ayuda

settings-title = Ajustes de este servidor
settings-saved = Guardado. Las partidas nuevas usarán estos ajustes.
settings-checking = Comprobando los emojis…
settings-language = Idioma
settings-language-auto = El del servidor
settings-difficulty = Nivel de la máquina
settings-games-per-channel = Partidas a la vez en un canal
settings-turn-seconds = Segundos por jugada
settings-emoji = Fichas
settings-default = por defecto
settings-how = Cámbialos con las opciones de este comando. Para limitar canales o roles, ve a Ajustes del servidor → Integraciones.

privacy =
    { "**" }Qué guardo sobre ti**
    Tu ID de usuario de Discord, con las partidas que jugaste o a las que te invitaron (servidor, canal, mensaje, rival, jugadas, fechas y horas, y resultado), tus totales y tus puntuaciones. No guardo nombres ni leo mensajes.
    Los datos de un servidor se borran 30 días después de que me quiten de él.
privacy-attached = Tus datos van adjuntos, en JSON.
privacy-confirm = ¿Borrar tus partidas, estadísticas y puntuaciones en todos los servidores? Las partidas en curso se anulan. Tus rivales conservan sus totales. Esto no se puede deshacer.
privacy-erasing = Borrando tus datos… El borrado continúa aunque cierres este mensaje.
privacy-erased = Tus datos se han borrado.
privacy-kept = No se borró nada.

help =
    { "**" }Cómo jugar**
    `/tictactoe` empieza una partida contra la máquina. Usa `opponent` para retar a alguien, u `open` para que cualquiera pueda unirse. Pulsa una casilla para jugar y 🔄 para otra partida.
    `/hint`, `/undo` y `/resign` se aplican a tu partida en este canal. Mira también `/stats`, `/history`, `/leaderboard`, `/settings` y `/privacy`.
    En el tablero, `(X)` es la última jugada y `[X]` forma parte de una línea.

command-tictactoe = Juega al tres en raya, al SOS y a otros juegos parecidos
command-resign = Ríndete en tu partida de este canal
command-hint = Pide una pista privada en tu partida contra la máquina
command-undo = Deshaz tu última jugada contra la máquina
command-help = Cómo jugar y las reglas de cada juego
command-stats = Victorias, empates, derrotas, rachas y puntuación
command-history = Últimas partidas, cada una con su análisis
command-leaderboard = Quiénes tienen la mejor puntuación en este servidor
command-settings = Mira o cambia los ajustes de este servidor
command-privacy = Mira, exporta o borra lo que se guarda sobre ti

option-opponent = A quién retar; omítelo para jugar contra la máquina
option-open = Deja que cualquiera se una
option-game = Qué juego
option-difficulty = El nivel de juego de la máquina
option-mark = Tu ficha
option-first = Quién empieza
option-player = De quién ver los resultados; omítelo para ver los tuyos
option-language = El idioma de los tableros y demás mensajes públicos
option-games-per-channel = Cuántas partidas puede haber a la vez en un canal
option-turn-seconds = Cuántos segundos puede durar una jugada
option-emoji-x = El emoji para la X
option-emoji-o = El emoji para la O
option-reset = Vuelve a los ajustes por defecto

first-me = Yo
first-opponent = Mi rival
first-random = Lanzar una moneda

terminal-player = Jugador
terminal-ask-mark = ¿Quieres ser X u O?
terminal-you-first = Empiezas tú.
terminal-computer-first = Empieza la máquina.
terminal-ask-keypad = Tu jugada (1-9 como en el teclado numérico, con 7 8 9 arriba; o b2):
terminal-ask-square = Tu jugada (por ejemplo, { $move }):
terminal-commands = También puedes escribir { $hint }, { $undo } o { $resign }.
terminal-ask-again = ¿Otra partida? (sí, no o { $review })
terminal-word-hint = pista
terminal-word-undo = deshacer
terminal-word-resign = rendirse
terminal-word-review = analizar
terminal-yes = s
terminal-not-a-move = Esa jugada no vale aquí.
terminal-taken = Esa casilla está ocupada.
terminal-wrong-board = Juega en una casilla marcada con *.
terminal-won = ¡Ganaste!
terminal-lost = Gana la máquina.
