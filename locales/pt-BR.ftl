# Model-written translation of en.ftl.

computer = Computador ({ $level })
former-player = (ex-jogador)
anyone = qualquer pessoa
level-easy = fácil
level-medium = médio
level-hard = difícil
level-expert = especialista

game-classic = Clássico
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Invertido
game-vanishing = Sumiço
game-wild = Livre
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Supremo
game-connect4 = Lig 4

about-classic = Vence quem fizer três em linha.
about-4x4 = Vence quem fizer quatro em linha.
about-5x5 = Vence quem fizer quatro em linha.
about-misere = Perde quem fizer três em linha.
about-vanishing = Só ficam os seus três últimos símbolos.
about-wild = Use X ou O. Três iguais em linha vencem.
about-sos3 = Escreva S ou O. Cada S-O-S vale um ponto, e você joga de novo.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Ganhe três tabuleiros pequenos em linha. Sua casa decide o próximo tabuleiro.
about-connect4 = Solte as fichas. Alinhe quatro para vencer.

rules-classic = Faça três em linha: na horizontal, vertical ou diagonal. Se ninguém errar, dá velha.
rules-4x4 = Faça quatro em linha: na horizontal, vertical ou diagonal. Se ninguém errar, dá empate.
rules-5x5 = { rules-4x4 }
rules-misere = Perde quem fizer três em linha. Se você começar, só o centro é seguro. Se ninguém errar, dá empate.
rules-vanishing = Você só pode ter três símbolos: quando coloca o quarto, o mais antigo some. Vence quem fizer três em linha. Dá empate depois de 100 jogadas, ou quando a mesma posição aparece três vezes. Quem começa sempre pode vencer, se jogar primeiro no meio de um dos lados.
rules-wild = Vocês dois podem escrever X ou O. Vence quem completar três letras iguais em linha. Quem começa sempre pode vencer, se jogar primeiro no centro.
rules-sos3 = Escreva S ou O. Cada novo S-O-S vale um ponto, e você joga de novo. Quando o tabuleiro encher, vence quem tiver mais pontos. Se ninguém errar, dá empate.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nove tabuleiros pequenos formam um grande. A casa que você escolhe manda seu oponente para o tabuleiro pequeno que fica na mesma posição. Se esse já estiver ganho ou cheio, dá para jogar em qualquer outro. Ganhe três tabuleiros pequenos em linha para vencer a partida.
rules-connect4 = Escolha uma das sete colunas, e sua ficha cai até a casa livre mais baixa. Faça quatro em linha: na horizontal, vertical ou diagonal. Quem começa sempre pode vencer, se jogar primeiro no meio, mas não é fácil.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, sua vez ⏳ { $when }
your-move-untimed = { $mark } { $player }, sua vez
played = { $player } jogou { $moves }.
pick-letter = Escolha uma letra para jogar { $square }.
pick-board = Escolha um tabuleiro pequeno
play-on-board = Jogue no tabuleiro pequeno { $board }, marcado com `*`
play-on-lit-board = Jogue no tabuleiro pequeno { $board }, que está aceso.
column = na coluna { $number }
square = na casa { $number }
board-then-square = no tabuleiro pequeno { $board }, depois { $square }
board-alt = Tabuleiro do modo { $game }. { $marks }
board-alt-empty = Tabuleiro vazio do modo { $game }.
board-alt-latest = Última jogada: { $moves }.
fading = O símbolo { $square } é o próximo a sumir
points = Pontos: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } fez SOS e joga de novo!
series = Partidas vencidas: { $host } { $hostWins }, { $guest } { $guestWins }. Empates: { $draws }.
games-won = Partidas vencidas: { $score }
games-drawn = Empates: { $count }
offers-draw = { $player } propõe empate
asks-takeback = { $player } pede para desfazer uma jogada
rated = Ranqueada
casual-chosen = Casual
casual-no-server = Casual, porque aqui não é um servidor
casual-private-thread = Casual, porque este tópico é privado
casual-first-move = Casual, porque começar dá muita vantagem
casual-new-account = Casual: uma conta tem menos de 7 dias
casual-erased = Casual: alguém acabou de apagar os dados
casual-excluded = Casual: alguém não pode jogar ranqueadas aqui
casual-capped = Casual: vocês chegaram ao limite de { $count } por dia
assisted = Com ajuda
link = Ir para o tabuleiro
link-tournament = Ir para o torneio

won-line = { $winner } venceu!
won-computer = Desta vez o computador venceu.
won-misere = { $loser } fez três em linha, então { $winner } venceu!
won-points = { $winner } venceu por pontos!
won-resigned = { $loser } desistiu, então { $winner } venceu.
won-time = { $loser } ficou sem tempo, então { $winner } venceu.
won-forfeit = { $loser } não fez nenhuma jogada, então { $winner } venceu.
drawn = Deu empate.
drawn-best = Empate! Ninguém consegue fazer melhor.
drawn-endless = Deu empate: a partida não saía do lugar.
drawn-agreed = Os jogadores combinaram um empate.
missed = { $player } não apareceu a tempo.
called-off = A partida foi cancelada.
called-off-by = { $moderator } cancelou a partida.
called-off-deleted = A partida entre { $host } e { $guest } foi cancelada porque o tabuleiro foi apagado várias vezes.
toss-stands = { $player } joga depois: vale o último sorteio
paused = Esta partida está pausada.
paused-lapses = Volte quando quiser. O prazo acaba { $when }.
rematch-asked = 🔄 { $player } quer revanche.
series-game = Partida { $number } de { $games }
series-won = { $winner } venceu a série!
series-level = A série terminou empatada.

invite = { $guest }, { $host } te desafiou!
invite-open = { $host } quer jogar. Topa?
invite-first-host = { $host } começa
invite-first-guest = Você começa
invite-first-random = Cara ou coroa
invite-clock =
    { $seconds ->
        [one] { $seconds } segundo por jogada
        [many] { $seconds } de segundos por jogada
       *[other] { $seconds } segundos por jogada
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minuto por jogada
        [many] { $minutes } de minutos por jogada
       *[other] { $minutes } minutos por jogada
    }
invite-long-clock = { $time } por jogada
invite-series = Melhor de { $games }
invite-lapses = Acaba { $when }
invitations-anyone = Qualquer pessoa pode te convidar, menos quem você bloquear.
invitations-nobody = Ninguém pode te convidar, entrar nas suas partidas abertas nem pedir revanche. Você pode mudar isso com /invitations.
invitations-blocked = Pessoas bloqueadas: { $players }
invite-declined = { $guest } não quis jogar com { $host }.
invite-cancelled = { $host } cancelou o convite.
invite-lapsed = { $host } queria jogar, mas ninguém respondeu a tempo.

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-hint = Dica
button-undo = Desfazer
button-resign = Desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-take-back = Pedir para desfazer
button-allow-takeback = Deixar desfazer
button-block = Bloquear
button-back = Voltar
button-again = De novo
button-review = Análise
button-retry = Tentar de novo
button-replay = Replay
button-next-mistake = Próximo erro
button-solution = Solução
button-practice = Treinar
button-today = Puzzle de hoje
button-play = Jogar: { $game }
button-previous = Anterior
button-next = Próxima
button-erase = Apagar meus dados
button-confirm = Confirmar
button-continue = Continuar
button-private = Jogar em privado
button-easier = Mais fácil
button-harder = Mais forte
button-solve = Resolver
button-share = Compartilhar
button-leave = Sair
button-start = Começar
button-this-edition = Só este
button-all-editions = Todos
menu-other-game = Experimente outro jogo
menu-rules = Leia as regras de um jogo
menu-leaderboard = Veja o ranking de outro jogo

done-resign = Você desistiu.
done-undo = Sua última jogada foi desfeita.
done-offer-draw = Você propôs empate. Seu oponente pode aceitar enquanto não jogar.
done-ask-takeback = Você pediu para desfazer sua jogada. Seu oponente pode deixar enquanto nenhum de vocês jogar.
done-allow-takeback = Você deixou seu oponente desfazer a jogada.
done-block = Você bloqueou essa pessoa em todo lugar. Não vou contar para ela. Dá para desfazer com /invitations.
done-nothing = Nada mudou.
resign-confirm = Desistir desta partida? Conta como derrota.
resign-confirm-early = Sair desta partida? Ainda falta um de vocês jogar, então ninguém ganha nem perde.
resign-which = Você tem mais de uma partida aqui. De qual quer desistir?
busy-for-managers = Para permitir mais partidas ao mesmo tempo, use `/settings partidas_por_canal`.

refuse-stale = Essa partida já avançou. Olhe o tabuleiro de novo.
refuse-taken = Essa casa já está ocupada. Escolha uma livre.
refuse-game-over = Esta partida já acabou. Comece outra com /tictactoe.
refuse-not-player = Esta partida é de outra pessoa. Comece a sua com /tictactoe.
refuse-not-your-turn = Ainda não é a sua vez. Espere seu oponente jogar.
refuse-not-invited = Este convite é para outra pessoa. Comece sua própria partida com /tictactoe.
refuse-not-challenger = Só quem enviou este convite pode cancelá-lo.
refuse-seat-taken = Outra pessoa chegou primeiro. Comece sua própria partida com /tictactoe.
refuse-yourself = Não dá para ser seu próprio oponente. Convide outra pessoa ou jogue contra o computador com /tictactoe.
refuse-other-bot = Outros bots não podem jogar. Convide uma pessoa ou deixe `oponente` em branco para jogar comigo.
refuse-opponent-and-open = Escolha alguém em `oponente` ou abra a partida com `aberta`, mas não os dois.
refuse-no-duels-here = Ninguém mais veria o tabuleiro aqui. Jogue contra o computador, ou convide a pessoa em um lugar onde vocês dois consigam ver.
refuse-channel-busy = { $host } e { $guest } estão jogando aqui. Espere a partida acabar ou jogue em outro lugar. Se ninguém jogar, aqui fica livre { $when }.
refuse-invitation-pending = Já tem um convite esperando. Aguarde a resposta ou cancele o convite primeiro.
refuse-invited-too-soon = Essa pessoa não aceitou seu último convite. Você pode convidar de novo { $when }.
refuse-too-many-invitations = Tem convites demais esperando aqui. Aceite um deles ou tente de novo daqui a pouco.
refuse-unknown-game = Não tenho mais essa partida. Comece outra com /tictactoe.
refuse-no-game-here = Você não está jogando nenhuma partida aqui. Comece uma com /tictactoe.
refuse-computer-only = Só dá para pedir dicas contra o computador.
refuse-nothing-to-undo = Você ainda não jogou, então não tem nada para desfazer.
refuse-duels-only = Isso só vale em partidas entre duas pessoas.
refuse-casual-only = Não dá para desfazer jogadas em uma partida ranqueada. Para jogar uma casual, use /tictactoe com `ranqueada` em False (falso).
refuse-no-offers-in-tournament = Em um torneio, não dá para propor empate nem desfazer jogadas.
refuse-already-offered = Você já pediu. Seu oponente ainda não respondeu.
refuse-draw-too-early = Você pode propor empate depois que vocês dois jogarem.
refuse-draw-too-soon = Seu oponente recusou sua última proposta. Você pode propor de novo quando tiver feito três jogadas depois dela.
refuse-takeback-too-soon = Seu oponente não deixou da última vez. Você pode pedir de novo { $when }.
refuse-unavailable = Essa pessoa não está a fim desta partida. Tente outra pessoa ou jogue contra o computador com /tictactoe.
refuse-engine-waits = Você está jogando este jogo contra alguém, valendo rating ou em um torneio, então não posso ajudar agora. As dicas, as análises e os níveis difícil e especialista voltam quando você terminar.
refuse-engine-waits-for-move = Esta posição é parecida demais com a de uma partida lenta que você está jogando, valendo rating ou em um torneio. Para ser justo, tente de novo quando aquela partida tiver avançado.
refuse-too-many-boards = Você está usando /board rápido demais. Tente de novo { $when }.
refuse-too-many-blocks = Você já bloqueou 1.000 pessoas, e esse é o limite. Desbloqueie alguém ou desative todos os convites.
refuse-block-yourself = Você não pode se bloquear.
refuse-already-asked = Você já pediu. A revanche começa quando seu oponente pedir também.
refuse-rematch-started = A próxima partida já começou. Procure o tabuleiro mais abaixo ou use /tictactoe.
refuse-opponent-gone = Seu oponente não está mais por aqui. Comece outra partida com /tictactoe.
refuse-not-finished = Você pode analisar a partida quando ela acabar.
refuse-unreadable = Não entendi. Tente o comando de novo.
refuse-storage = Não estou conseguindo salvar nem buscar partidas agora, então nada mudou. Tente de novo daqui a pouco.
refuse-unconfirmed = Estou demorando para salvar agora, então não sei se deu certo. Assim que eu souber, o tabuleiro vai mostrar.
refuse-too-many-games = Você tem partidas e convites demais em andamento. Termine uma partida ou tente de novo { $when }.
refuse-too-many-challenges = Você está enviando convites rápido demais. Tente de novo { $when }.
refuse-too-many-jobs = Você está pedindo muita coisa de uma vez. Tente de novo { $when }.
refuse-internal = Algo deu errado aqui comigo. Tente de novo daqui a pouco.
refuse-overloaded = Estou com muita coisa para fazer agora. Tente de novo daqui a pouco.
refuse-server-only = Isso só funciona em um servidor.
refuse-not-manager = Para isso, você precisa da permissão Gerenciar servidor.
refuse-not-moderator = Para isso, você precisa da permissão Gerenciar servidor ou Gerenciar eventos.
refuse-bad-emoji = Não consigo usar esse emoji, então nada mudou. Escolha um emoji padrão ou um deste servidor, diferente para cada símbolo.
refuse-own-records-only = Aqui você só pode ver os seus próprios resultados.
refuse-no-files = Não tenho permissão para enviar arquivos aqui. Para receber seus dados, use /privacy em uma mensagem direta comigo.
refuse-moved = Esta partida continua mais abaixo.
refuse-paused-too-long = Essa partida foi pausada há mais de 30 dias. Comece outra com /tictactoe.
refuse-not-in-server = Essa pessoa não está neste servidor, então não veria o convite. Convide-a para o servidor primeiro.
refuse-private-duel = Partidas privadas são contra o computador. Deixe `privada` em branco para jogar com uma pessoa.
refuse-cannot-host = Para partidas lentas, séries e torneios, preciso das permissões Ver canal e Enviar mensagens aqui. Peça a um moderador ou tente outro canal.
refuse-cannot-host-privately = Partidas lentas e séries não podem ser privadas. Deixe `privada` em branco ou jogue uma só partida rápida.
refuse-cannot-host-as-guest = Aqui só consigo fazer partidas rápidas, sem série. Para uma partida lenta ou uma série, me mande uma mensagem direta ou procure um servidor em que eu esteja.
refuse-not-in-thread = Não estou neste tópico privado, então não posso organizar partidas lentas, séries ou torneios aqui. Me mencione para me adicionar e tente de novo.
refuse-cannot-connect = Para partidas lentas, séries e torneios no chat de um canal de voz, preciso da permissão Conectar.
refuse-cannot-post-there = Nada mudou, porque você e eu precisamos das permissões Ver canal e Enviar mensagens nesse canal.
refuse-no-puzzles = Não tenho puzzles desse jogo. Escolha outro.
refuse-unknown-puzzle = Esse puzzle já fechou. Abra outro com /puzzle.
refuse-already-shared = Você já compartilhou isso.
refuse-unknown-tournament = Não tenho mais esse torneio.
refuse-tournament-busy = Este canal já tem um torneio. Termine ou cancele esse torneio, ou use outro canal.
refuse-not-organiser = Só quem organiza o torneio ou gerencia o servidor pode fazer isso.
refuse-own-game = Você está nessa partida, ou jogando contra essa pessoa agora. Termine sua partida primeiro ou peça a outro moderador.
refuse-own-exclusion = Não dá para fazer isso com você. Peça a outro moderador.
refuse-own-tournament = Você entrou nesse torneio e ele já começou, então peça a outro moderador.
refuse-own-late-entry = Você moderou este torneio, então não pode entrar agora que ele já começou.
refuse-no-player-chosen = Escolha um `jogador` para isso.
refuse-tournament-kicked = Um moderador expulsou você deste torneio.
refuse-no-tournament-here = Este canal não tem torneio.
refuse-not-playing-here = Essa pessoa não está jogando neste canal. Use o comando onde está o tabuleiro dela.
refuse-tournament-not-entered = Essa pessoa não está neste torneio.
refuse-tournament-no-start-time = Para `repetir`, informe também um `horário`, como `dia:Sexta horário:20:00`, ou `começa_em`.
refuse-tournament-no-zone = Para isso, preciso do seu fuso horário. Informe `fuso_horário`, como `fuso_horário:Europe/Berlin`, ou peça a quem gerencia o servidor para definir um com `/settings fuso_horário`.
refuse-tournament-day-without-time = Um `dia` precisa de um `horário`, como `dia:Sexta horário:20:00`.
refuse-tournament-two-starts = Informe um `horário`, como `horário:20:00`, ou `começa_em`, mas não os dois.
refuse-bad-time = Não entendi esse `horário`. Escreva assim: `20:00` ou `8:30pm`.
refuse-bad-zone = Não conheço esse `fuso_horário`. Digite uma cidade grande perto de você e escolha na lista, como `Europe/Berlin`.
refuse-ping-not-yours = Você não pode marcar esse cargo aqui. Escolha outro, ou peça a um admin para liberar as menções ao cargo ou te dar a permissão Mencionar todos. Para marcar todo mundo, você sempre precisa dessa permissão.
refuse-ping-not-mine = Não posso marcar esse cargo aqui. Escolha outro, ou peça a um admin para liberar as menções ao cargo ou me dar a permissão Mencionar todos. Para marcar todo mundo, sempre preciso dessa permissão.
refuse-not-shareable = Você só pode compartilhar suas próprias partidas, e só as que não são privadas.
refuse-tournament-over = Este torneio já acabou.
refuse-tournament-full = Este torneio está lotado.
refuse-tournament-already-in = Você já está participando.
refuse-tournament-not-in = Você não está neste torneio.
refuse-tournament-too-few = Precisa de pelo menos duas pessoas. Espere mais gente entrar.
refuse-tournament-started = Tarde demais para isso: o torneio já começou.
refuse-tournament-stale = O torneio já avançou. Dê outra olhada nele.

hint-wins = Jogue { $move }, e você vence!
hint-scores = Jogue { $move }. Você marca ponto e joga de novo.
hint-blocks = Jogue { $move }. Isso bloqueia a linha do seu oponente.
hint-two-threats = Jogue { $move }. Aí você fica com dois jeitos de vencer ao mesmo tempo.
hint-forces-win = Jogue { $move }. A partir daí você pode vencer, não importa o que seu oponente faça.
hint-holds-draw = Jogue { $move }. Assim a partida continua empatada.
hint-resists = Tente jogar { $move }. A coisa está feia, mas assim seu oponente ainda pode vacilar.
hint-promising = Tente jogar { $move }. Parece o melhor, mas não tenho certeza.

review-title = Análise: { $game }
review-missed-win = Jogada { $number }: { $player } jogou { $move }, mas teria vencido na hora jogando { $better }.
review-missed-block = Jogada { $number }: { $player } jogou { $move } e não viu que precisava bloquear { $better }.
review-quick-loss = Jogada { $number }: { $player } jogou { $move }, mas teria aguentado mais jogando { $better }.
review-win-to-draw = Jogada { $number }: { $player } jogou { $move } e deixou a vitória virar empate. Para vencer, era preciso jogar { $better }.
review-win-to-loss = Jogada { $number }: { $player } jogou { $move } e deixou a vitória virar derrota. Para vencer, era preciso jogar { $better }.
review-draw-to-loss = Jogada { $number }: { $player } jogou { $move }, e isso leva à derrota. Para empatar, era preciso jogar { $better }.
review-estimated = Jogada { $number }: { $player } jogou { $move }. Acho que a partida virou aqui, e que era melhor jogar { $better }, mas não tenho certeza.
review-earlier = Erros anteriores: { $count }
review-flawless = Mandaram bem! Ninguém errou.
review-no-slip-since = Da jogada { $number } em diante, ninguém errou.
review-unproven = Até a jogada { $number } tem coisa demais para calcular, então não tenho certeza.
review-no-moves = Ninguém jogou.
review-step = Jogada { $number }: { $player } jogou { $move }.
review-mistakes = Outras jogadas que valem uma olhada: { $numbers }
review-not-lost = { $player } ainda tinha chance quando a partida acabou.
review-moves = Jogadas: { $moves }
replay-title = Replay: { $game }
replay-alt = Replay animado de uma partida no modo { $game }. As jogadas: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Os ratings não mudam: entre as mesmas duas pessoas, só { $count } partidas por dia contam.
rating-provisional = Um ? quer dizer que o rating ainda está se ajustando. Jogue contra pelo menos três pessoas diferentes para ele se firmar.

leaderboard-title = Ranking: { $game }
leaderboard-month = Pontos ganhos neste mês (UTC)
leaderboard-week = Pontos ganhos nesta semana (UTC)
leaderboard-last-month = Pontos ganhos no mês passado (UTC)
leaderboard-last-week = Pontos ganhos na semana passada (UTC)
leaderboard-podium = O pódio da semana passada no modo { $game }:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partida)
        [many] { $player } { $rating } ({ $games } de partidas)
       *[other] { $player } { $rating } ({ $games } partidas)
    }
leaderboard-own = { $player }, você está na posição { $place } de { $total } (rating { $rating })
leaderboard-own-points = { $player }, você está na posição { $place } de { $total }. Seus pontos: { $points }
leaderboard-unranked = Você ainda não está na lista, { $player }. Termine uma partida ranqueada para entrar.
leaderboard-empty = Ninguém tem rating neste jogo ainda. Use /tictactoe e escolha um `oponente` para estrear o ranking.
leaderboard-no-games = Ninguém jogou este jogo valendo rating nesse período.
leaderboard-streaks = Sequências de puzzles
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** dia
        [many] { $player } **{ $count }** de dias
       *[other] { $player } **{ $count }** dias
    }
leaderboard-streaks-empty = Ninguém aqui tem uma sequência em andamento. Comece a sua com /puzzle.
leaderboard-titles = Campeões dos torneios
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** título
        [many] { $player } **{ $count }** de títulos
       *[other] { $player } **{ $count }** títulos
    }
leaderboard-titles-empty = Ninguém aqui venceu um torneio ainda.
leaderboard-own-place = { $player }, você está na posição { $place } de { $total }.
page = Página { $page } de { $pages }
and-more = …e mais { $count }

stats-title = Estatísticas de { $player }
stats-people = Contra pessoas
stats-assisted = { $opponent }, com ajuda
stats-tally = vitórias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats-streak = vitórias seguidas: { $streak }, recorde: { $best }
stats-head-to-head = { $viewer } contra { $player }
stats-rating = rating: { $rating }
stats-tournaments = Torneios vencidos: { $count }
stats-puzzles = Sequência de puzzles: { $streak } (recorde: { $best })
stats-chart-alt = Gráfico do rating no modo { $game } ao longo do tempo, de { $first } a { $last }.
no-games = { $player } ainda não terminou nenhuma partida aqui. Comece uma com /tictactoe.

history-title = Partidas de { $player }
history-won = **Vitória** · { $game } · { $opponent }
history-drawn = **Empate** · { $game } · { $opponent }
history-agreed = **Empate** (combinado) · { $game } · { $opponent }
history-lost = **Derrota** · { $game } · { $opponent }
history-assisted = com ajuda
history-how = Aperte um número para analisar essa partida.

ping-turn = { $player }, é a sua vez no modo { $game }. O tempo acaba { $when }.
ping-last-call = { $player }, corra! Seu tempo no modo { $game } acaba { $when }.
ping-waiting = { $player }, sua partida no modo { $game } está esperando você jogar.
ping-accepted = { $player }, sua partida no modo { $game } começou!
ping-ended = { $player }, sua partida no modo { $game } acabou.
ping-pairing = { $host } e { $guest }, a partida de vocês no torneio está pronta.
ping-rematch = { $player }, { $opponent } quer revanche no modo { $game }.
ping-role = { $role }, { $host } quer jogar no modo { $game }!
games-title = Suas partidas
games-none = Você não tem nenhuma partida em andamento. Comece uma com /tictactoe.
games-your-move = **Sua vez**
games-their-move = Vez do oponente
games-invited = **Convite recebido**
games-inviting = Convite enviado
games-paused = Pausada

puzzle-title = Puzzle nº { $number }: { $game }
puzzle-practice-title = Puzzle de treino: { $game }
puzzle-own-title = Sua partida no modo { $game }, jogada { $number }
puzzle-own-task = Aqui você jogou { $move }. Consegue achar uma jogada melhor ({ $mark })?
puzzle-mistake = ❌ Não, jogar { $move } é um erro.
puzzle-punished = ❌ Não jogue { $move }: seu oponente responderia jogando { $moves }.
puzzle-better = O certo era jogar { $move }.
puzzle-own-done = Esse foi seu último erro nesta partida.
puzzle-own-none = Não achei nenhum erro para corrigir nas suas partidas recentes. Os que você não acertou voltam depois de um dia.
puzzle-task =
    Você joga com { $mark }. { $turns ->
        [one] Vença em { $turns } turno.
        [many] Vença em { $turns } de turnos, não importa o que seu oponente faça.
       *[other] Vença em { $turns } turnos, não importa o que seu oponente faça.
    }
puzzle-points = Você { $own }, seu oponente { $other }
puzzle-go-on =
    ✅ Isso! Seu oponente jogou { $moves }. Você joga com { $mark }. { $turns ->
        [one] Vença em { $turns } turno.
        [many] Vença em { $turns } de turnos.
       *[other] Vença em { $turns } turnos.
    }
puzzle-go-again = ✅ Isso! Jogue de novo ({ $mark }).
puzzle-slower = Tinha um jeito mais rápido. Turnos que faltam: { $turns }
puzzle-miss = ❌ Não, jogar { $move } não resolve.
puzzle-tried = Você já tentou: { $moves }
puzzle-misses = Erros: { $misses } de { $most }
puzzle-solved = 🎉 Resolvido!
puzzle-solution = Suas chances acabaram. Veja como se faz, jogada { $number } de { $count }: { $move }
puzzle-next = O próximo puzzle sai { $when }
puzzle-solvers = Quem resolveu ontem: { $players }
puzzle-solved-so-far = ✅ Pessoas que já resolveram aqui: { $count }

tournament-title = Torneio: { $game }
tournament-format = Você joga duas partidas contra cada oponente, e ninguém é eliminado.
tournament-rounds = Rodadas: { $rounds }
tournament-rated = Ranqueado
tournament-starts = Começa { $when }.
tournament-daily = Repete todo dia.
tournament-weekly = Repete toda semana.
tournament-last-winner = Quem venceu o último: { $players }
tournament-died-out = Não vai mais se repetir, porque ficou sem jogadores três vezes seguidas.
tournament-players = Participantes: { $count } (até { $most })
tournament-round = Rodada { $round } de { $rounds } · duplas ainda jogando: { $playing }
tournament-bye = { $player } descansa nesta rodada
tournament-legend = Os (parênteses) desempatam · 🚪 saiu · ⛔ expulsão
tournament-finished = Classificação final
tournament-finished-early = Terminou mais cedo, porque não sobrou nenhum oponente novo.
tournament-cancelled = O torneio foi cancelado.
tournament-cancelled-by = { $moderator } cancelou o torneio.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } expulsou { $count } jogador.
        [many] { $moderator } expulsou { $count } de jogadores.
       *[other] { $moderator } expulsou { $count } jogadores.
    }
tournament-podium = O torneio do modo { $game } acabou!
tournament-thread = Rodada { $round }: { $host } – { $guest }
tournament-joined = Você está dentro! Vou te marcar no começo de cada rodada.
tournament-joined-late = Você está dentro, a partir da próxima rodada.
tournament-left = Você saiu do torneio.
tournament-left-late = Você não vai ter outro oponente. Se estiver jogando agora, essas partidas ainda valem.
tournament-begun = O torneio começou.
tournament-changed = Atualizei o torneio. Quem entrou continua dentro.
tournament-cancel-confirm = Cancelar este torneio? As partidas dele param, e ninguém vence.
tournament-cancel-which = Este torneio se repete. Cancelar só este ou todos? As partidas em andamento param.
tournament-stop-confirm = Você entrou neste torneio, então só outro moderador pode cancelar. Quer que este seja o último?
tournament-stopped = Este torneio continua, mas não vai se repetir.
tournament-reminder = O torneio do modo { $game } começa { $when }.
tournament-bye-told = { $player } não tem oponente na rodada { $round } e ganha 2 pontos de graça.
tournament-withdrawn = { $player }, você não jogou, então tirei você do torneio. Aperte Entrar para voltar na próxima rodada.
tournament-withdrawn-late = { $player }, você não jogou, então tirei você do torneio. Não tem mais rodadas para entrar.
tournament-next-round = Quando esta rodada acabar, marco quem joga a próxima. Classificação: { $channel }
tournament-next-begun = A próxima rodada começou. Veja quem joga contra quem em { $channel }
tournament-next-podium = Esta é a última rodada. Quando todo mundo terminar, vou anunciar quem venceu em { $channel }
tournament-next-none = Não tem mais rodadas. Classificação: { $channel }

moderate-ended = Cancelei a partida que { $player } estava jogando. Nenhum rating mudou.
moderate-kicked = { $player } está fora deste torneio e não pode entrar de novo.
moderate-confirm = Excluir { $player } neste servidor? A pessoa sai do ranking, não pode entrar em torneios e só joga partidas casuais. Todo mundo, menos você, recebe de volta o rating que perdeu para ela na última semana, e essa parte não dá para desfazer.
moderate-excluded = Excluí { $player }. Pessoas que receberam rating de volta: { $count }.
moderate-allowed = { $player } não está mais na lista de pessoas excluídas.
moderate-not-excluded = { $player } não estava na lista de pessoas excluídas.
exclusions-title = Pessoas excluídas neste servidor
exclusions-none = Ninguém está excluído neste servidor.
exclusions-row = { $player } · por { $moderator } · { $when }

settings-title = Configurações deste servidor
settings-saved = Salvo. As novas partidas vão usar estas configurações.
settings-checking = Verificando os emojis…
settings-language = Idioma
settings-language-auto = O mesmo do servidor
settings-difficulty = Nível do computador
settings-games-per-channel = Partidas ao mesmo tempo em um canal
settings-turn-seconds = Segundos por jogada
settings-emoji = Símbolos
settings-board = Tabuleiros
settings-puzzle-channel = Puzzle do dia
settings-puzzle-hour = Hora do puzzle do dia (UTC)
settings-puzzle-hour-local = Hora do puzzle do dia ({ $zone })
settings-timezone = Fuso horário
settings-players-role = Cargo para marcar em partidas abertas
settings-off = desativado
settings-default = padrão
settings-how = Mude o que quiser com as opções deste comando. Para limitar canais ou cargos, vá em Configurações do servidor → Integrações.
ladder-confirm = Reiniciar todos os ratings deste servidor? As partidas anteriores e os totais ficam. Não dá para desfazer.
ladder-reset = Todos os ratings foram reiniciados.

privacy =
    { "**" }O que eu guardo sobre você**
    Seu ID de usuário do Discord, com as partidas que você jogou ou para as quais recebeu convite (servidor, canal, mensagem, oponente, jogadas, horários e resultado), seus totais e ratings, suas tentativas e sua sequência nos puzzles, os torneios em que você entrou e quem você bloqueou. Não guardo nomes nem leio mensagens.
    Quem é responsável pelo bot pode fazer com que os resultados, com os IDs de quem jogou, sejam enviados a outro programa.
    Os dados de um servidor são apagados 30 dias depois que me removem dele.
privacy-policy = Política de privacidade: { $link }
privacy-attached = Seus dados estão no arquivo JSON anexado.
privacy-attached-part = A parte { $number } dos seus dados está no arquivo JSON anexado.
privacy-cut-short = Não consegui enviar todas as partes. Use /privacy em uma mensagem direta comigo para receber todas.
privacy-confirm = Apagar suas partidas, estatísticas, ratings e sequência de puzzles em todo lugar? Você desiste das partidas ranqueadas que estiver jogando, e as outras são canceladas. Seus bloqueios também somem, e suas partidas contra pessoas ficam casuais por um dia. Seus oponentes ficam com os totais deles. Não dá para desfazer.
privacy-erasing = Apagando seus dados… Isso continua mesmo se você fechar esta mensagem.
privacy-erased = Seus dados foram apagados.
privacy-erased-traces = Seus dados foram apagados. Os últimos vestígios vão sumir em breve.

help =
    { "**" }Como jogar**
    `/tictactoe` começa uma partida contra o computador ou um `oponente`. Aperte um botão para jogar e 🔄 para jogar de novo.
    `/puzzle` traz um puzzle novo todo dia. `/games` lista suas partidas e `/board` traz uma para baixo.
    -# `(X)` é a última jogada e `[X]` faz parte de uma linha. Experimente também /hint, /undo, /draw, /resign, /invitations, /stats, /history e /privacy.
help-server = Neste servidor também tem /leaderboard e /tournament.
help-games = Os jogos: { $games }.

command-tictactoe = Jogue jogo da velha, Lig 4, SOS e muito mais
command-resign = Desista da sua partida neste canal
command-hint = Receba uma dica privada na sua partida contra o computador
command-undo = Desfaça sua última jogada, ou peça para seu oponente deixar
command-draw = Proponha ou aceite um empate na sua partida aqui
command-invitations = Escolha quem pode te convidar e bloqueie pessoas
command-challenge = Desafiar
command-help = Como jogar e as regras de cada jogo
command-stats = Vitórias, empates, derrotas, sequências e rating
command-history = Reveja partidas anteriores e analise cada uma
command-leaderboard = Os melhores ratings, as sequências de puzzles e os campeões dos torneios deste servidor
command-settings = Veja ou altere as configurações deste servidor
command-privacy = Veja, exporte ou apague o que está guardado sobre você
command-board = Poste sua partida de novo, no fim do canal
command-games = Veja as partidas que você está jogando
command-puzzle = Resolva o puzzle de hoje, ou treine
command-tournament = Comece um torneio neste canal, ou mude algo nele
command-moderate = Para moderadores: encerre uma partida, expulse de um torneio ou exclua alguém

option-opponent = Quem desafiar; deixe em branco para jogar contra o computador
option-open = Deixar qualquer pessoa entrar
option-game = Qual jogo
option-difficulty = O nível de jogo do computador
option-mark = Seu símbolo
option-first = Quem começa
option-player = De quem ver os resultados; deixe em branco para ver os seus
option-language = O idioma dos tabuleiros e das outras mensagens públicas
option-games-per-channel = Quantas partidas um canal pode ter ao mesmo tempo
option-turn-seconds = Quantos segundos uma jogada pode levar
option-emoji-x = O emoji do X
option-emoji-o = O emoji do O
option-clear = Voltar uma configuração ao padrão
option-reset = Voltar todas as configurações ao padrão
option-private = Jogar contra o computador sem que mais ninguém veja
option-clock = O tempo para cada jogada
option-best-of = Jogar uma série com até este número de partidas
option-rated = Se a partida vale rating; vale, a menos que você diga que não
option-accept = Quem pode te convidar
option-block = Impedir que esta pessoa te convide, em todo lugar
option-unblock = Deixar esta pessoa te convidar de novo
option-practice = Um puzzle que não conta para a sua sequência
option-mine = Corrigir erros das suas partidas recentes
option-rounds = Quantas rodadas; deixe em branco para ter o bastante para definir quem vence
option-starts-in = Começar automaticamente depois de quantos minutos
option-repeat = Repetir no mesmo horário, todo dia ou toda semana
option-time = A que horas começa, como 20:00 ou 8pm
option-day = Em que dia da semana começa
option-timezone = O fuso horário; digite uma cidade grande perto de você
option-name = O nome do torneio, como Copa de Sexta
option-ping = Um cargo para marcar uma hora antes de começar
option-players-role = Um cargo para marcar quando alguém abrir uma partida para qualquer pessoa entrar
option-show = Qual ranking mostrar
option-action = O que fazer
option-moderated = Quem é a pessoa; não precisa para a lista
option-period = Classificar por rating, ou pelos pontos ganhos em um mês ou uma semana
option-board = Mostrar os tabuleiros como texto ou como imagens
option-puzzle-channel = Onde postar o puzzle do dia
option-puzzle-hour = A hora de postar o puzzle do dia, no fuso horário do servidor ou, se não tiver um, em UTC
option-reset-ladder = Reiniciar o rating de todo mundo neste servidor

accept-anyone = Qualquer pessoa
accept-nobody = Ninguém
first-me = Eu
first-opponent = Meu oponente
first-random = Cara ou coroa
clock-30s = 30 segundos
clock-2m = 2 minutos
clock-10m = 10 minutos
clock-1d = 1 dia
clock-3d = 3 dias
period-all = Desde sempre
period-month = Este mês
period-week = Esta semana
period-last-month = Mês passado
period-last-week = Semana passada
repeat-daily = Todo dia
repeat-weekly = Toda semana
day-monday = Segunda
day-tuesday = Terça
day-wednesday = Quarta
day-thursday = Quinta
day-friday = Sexta
day-saturday = Sábado
day-sunday = Domingo
show-ratings = Ratings
show-streaks = Sequências de puzzles
show-titles = Torneios vencidos
action-end = Cancelar a partida da pessoa neste canal
action-kick = Expulsar do torneio deste canal
action-exclude = Excluir do ranking e dos torneios
action-allow = Parar de excluir a pessoa
action-list = Listar as pessoas excluídas
display-auto = Imagens para SOS, Supremo e Lig 4
display-text = Sempre texto
display-picture = Sempre imagens

name-opponent = oponente
name-open = aberta
name-game = jogo
name-difficulty = dificuldade
name-mark = símbolo
name-first = quem_começa
name-private = privada
name-clock = tempo
name-best-of = melhor_de
name-rated = ranqueada
name-accept = aceitar
name-block = bloquear
name-unblock = desbloquear
name-player = jogador
name-practice = treino
name-mine = meus_erros
name-rounds = rodadas
name-starts-in = começa_em
name-repeat = repetir
name-time = horário
name-day = dia
name-timezone = fuso_horário
name-name = nome
name-ping = marcar
name-players-role = cargo_de_jogadores
name-show = mostrar
name-action = ação
name-period = período
name-language = idioma
name-games-per-channel = partidas_por_canal
name-turn-seconds = segundos_por_jogada
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = tabuleiro
name-puzzle-channel = canal_do_puzzle
name-puzzle-hour = hora_do_puzzle
name-clear = limpar
name-reset = redefinir
name-reset-ladder = reiniciar_ratings

terminal-player = Jogador
terminal-ask-mark = Você quer ser X ou O?
terminal-you-first = Você começa.
terminal-computer-first = O computador começa.
terminal-ask-keypad = Sua jogada (1-9 como no teclado numérico, com 7 8 9 em cima):
terminal-ask-square = Sua jogada (por exemplo, { $move }):
terminal-commands = Você também pode digitar { $hint }, { $undo } ou { $resign }.
terminal-ask-again = Jogar de novo? (sim, não ou { $review })
terminal-retry = Digite { $retry } para achar jogadas melhores que seus erros.
terminal-retry-again = Tente de novo ou digite { $solution }.
terminal-ask-letter = Sua jogada (uma letra, { $letters }, e depois uma casa, como { $move }):
terminal-ask-column = Sua jogada (uma coluna, 1-{ $last }):
terminal-anytime = Digite { $help } ou { $quit } a qualquer momento.
terminal-floating = A ficha não para aí, sem nada embaixo.
terminal-column-full = Essa coluna está cheia.
terminal-word-help = ajuda
terminal-word-quit = sair
terminal-word-hint = dica
terminal-word-undo = desfazer
terminal-word-resign = desistir
terminal-word-review = analisar
terminal-word-retry = corrigir
terminal-word-solution = solução
terminal-word-no = não
terminal-yes = s
terminal-not-a-move = Essa jogada não vale aqui.
terminal-taken = Essa casa já está ocupada.
terminal-wrong-board = Jogue em uma casa marcada com *.
terminal-won = Você venceu!
terminal-lost = O computador venceu.
terminal-puzzle-title = Puzzle { $number }, { $date }: { $game }
terminal-puzzle-task = Você é { $mark }. Vença em { $turns } turnos, não importa o que seu oponente faça. Com { $misses } erros, o puzzle acaba.
terminal-puzzle-right =
    Isso! Seu oponente jogou { $reply }. { $turns ->
        [one] Vença em { $turns } turno.
        [many] Vença em { $turns } de turnos.
       *[other] Vença em { $turns } turnos.
    }
terminal-puzzle-miss = Não, isso não resolve. Erros: { $misses } de { $most }.
terminal-puzzle-busy = Não consegui conferir essa jogada a tempo. Ela não conta como erro, então tente de novo.
terminal-puzzle-solved = Resolvido! Erros: { $misses }.
terminal-puzzle-failed = Veja como se faz, com as jogadas do seu oponente: { $moves }
