# Model-written translation of en.ftl.

computer = Computador ({ $level })
former-player = Um ex-jogador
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

about-classic = Vence quem fizer três em linha.
about-4x4 = Vence quem fizer quatro em linha.
about-5x5 = Vence quem fizer quatro em linha.
about-misere = Perde quem fizer três em linha.
about-vanishing = Três símbolos para cada: o quarto apaga o seu mais antigo. Vence quem fizer três em linha.
about-wild = Escreva X ou O. Vence quem completar três letras iguais em linha.
about-sos3 = Escreva S ou O. Cada S-O-S vale um ponto e mais uma jogada.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Ganhe três tabuleiros pequenos em linha. A casa em que você joga manda seu oponente para o tabuleiro correspondente.

rules-classic = Faça três em linha, na horizontal, vertical ou diagonal. Com jogo perfeito, dá velha.
rules-4x4 = Faça quatro em linha, na horizontal, vertical ou diagonal. Com jogo perfeito, dá empate.
rules-5x5 = { rules-4x4 }
rules-misere = Perde quem fizer três em linha. Com jogo perfeito dá empate, se quem começa abrir no centro.
rules-vanishing = Você fica com no máximo três símbolos: o quarto apaga o seu mais antigo. Vence quem fizer três em linha. A mesma posição três vezes, ou 100 jogadas, dá empate. Quem começa pode forçar a vitória abrindo no meio de um dos lados.
rules-wild = Os dois podem escrever X ou O. Vence quem completar três letras iguais em linha. Quem começa pode forçar a vitória abrindo no centro.
rules-sos3 = Escreva S ou O. Cada novo S-O-S vale um ponto e mais uma jogada. Vence quem tiver mais pontos quando o tabuleiro encher. Com jogo perfeito, dá empate.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Nove tabuleiros pequenos formam um grande. A casa em que você joga indica o tabuleiro em que seu oponente deve jogar; se ele já estiver ganho ou cheio, a escolha é livre. Vence quem ganhar três tabuleiros em linha. Ninguém sabe quem vence com jogo perfeito.

versus = { $host }  vs  { $guest }
your-move = { $player }, sua vez ({ $mark }). O tempo acaba { $when }.
played = { $player } jogou { $moves }.
pick-letter = Escolha a letra para { $square }.
pick-board = Escolha um tabuleiro pequeno.
play-on-board = Jogue no tabuleiro pequeno { $board }, marcado com `*`.
fading = O símbolo em { $square } é o próximo a sumir.
points = Pontos: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } fez SOS e joga de novo!
series = Placar: { $host } { $hostWins }, { $guest } { $guestWins }, empates { $draws }
assisted = Com ajuda de uma dica ou de uma jogada desfeita.

won-line = { $winner } fechou uma linha e venceu!
won-misere = { $loser } fez três em linha, então { $winner } venceu!
won-points = { $winner } venceu por pontos!
won-resigned = { $loser } desistiu, então { $winner } venceu.
won-time = { $loser } ficou sem tempo, então { $winner } venceu.
drawn = Deu empate.
drawn-endless = Deu empate: a posição ficou se repetindo, ou a partida chegou a 100 jogadas.
called-off = A partida foi cancelada, sem resultado.
rematch-asked = 🔄 { $player } quer revanche.
rematch-started = 🔄 A revanche começou.

invite = { $guest }, { $host } te desafiou para uma partida!
invite-open = { $host } está procurando um oponente. Qualquer pessoa pode entrar!
invite-marks = { $host } joga com { $hostMark }, contra { $guestMark }.
invite-first-host = { $host } começa.
invite-first-guest = Quem aceitar começa.
invite-first-random = O cara ou coroa decide quem começa.
invite-clock =
    { $seconds ->
        [one] Cada jogada tem { $seconds } segundo.
        [many] Cada jogada tem { $seconds } de segundos.
       *[other] Cada jogada tem { $seconds } segundos.
    }
invite-lapses = Este convite expira { $when }.
invite-declined = { $guest } recusou o convite de { $host }.
invite-cancelled = O convite de { $host } foi cancelado.
invite-lapsed = O convite de { $host } expirou.

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-hint = Dica
button-undo = Desfazer
button-resign = Desistir
button-back = Voltar
button-again = Jogar de novo
button-review = Análise
button-previous = Anterior
button-next = Próxima
button-erase = Apagar meus dados
button-confirm = Confirmar

done-resign = Você desistiu.
done-undo = Sua última jogada foi desfeita.

refuse-stale = Essa partida já avançou. Olhe o tabuleiro de novo.
refuse-not-player = Esta partida é de outra pessoa. Comece a sua com /tictactoe.
refuse-not-your-turn = Ainda não é a sua vez. Espere seu oponente jogar.
refuse-not-invited = Este convite é para outra pessoa. Comece sua própria partida com /tictactoe.
refuse-not-challenger = Só quem enviou este convite pode cancelá-lo.
refuse-seat-taken = Outra pessoa já pegou essa vaga. Comece sua própria partida com /tictactoe.
refuse-yourself = Não dá para ser seu próprio oponente. Convide outra pessoa ou jogue contra o computador com /tictactoe.
refuse-other-bot = Outros bots não podem jogar. Convide uma pessoa ou deixe `opponent` em branco para jogar comigo.
refuse-opponent-and-open = Escolha alguém em `opponent` ou abra a partida com `open`, mas não os dois.
refuse-no-duels-here = Ninguém mais veria o tabuleiro aqui. Jogue contra o computador ou convide a pessoa em um canal que vocês tenham em comum.
refuse-channel-busy = { $host } e { $guest } estão jogando neste canal. Ele fica livre quando terminarem, ou { $when } se ninguém jogar. Enquanto isso, você pode jogar em outro canal ou em um tópico.
refuse-invitation-pending = Já tem um convite pendente. Ele precisa ser respondido ou cancelado primeiro.
refuse-invited-too-soon = Seu último convite para essa pessoa não foi aceito. Você pode convidá-la de novo { $when }.
refuse-too-many-invitations = Este canal tem convites pendentes demais. Aceite um deles ou tente de novo daqui a pouco.
refuse-unknown-game = Não tenho mais essa partida. Comece outra com /tictactoe.
refuse-no-game-here = Você não tem nenhuma partida neste canal. Comece uma com /tictactoe.
refuse-computer-only = Só dá para pedir dicas e desfazer jogadas contra o computador.
refuse-nothing-to-undo = Você ainda não jogou, então não há nada para desfazer.
refuse-already-asked = Você já pediu. A revanche começa quando seu oponente pedir também.
refuse-rematch-started = A próxima partida já começou. Procure o tabuleiro mais abaixo ou use /tictactoe.
refuse-opponent-gone = Seu oponente não está mais disponível. Comece outra partida com /tictactoe.
refuse-not-finished = Uma partida só pode ser analisada depois que termina.
refuse-unreadable = Não entendi. Tente de novo ou comece outra partida com /tictactoe.
refuse-storage = Não consigo acessar meus registros agora, então nada foi alterado. Tente de novo em instantes.
refuse-overloaded = Estou com muita coisa agora. Tente de novo em instantes.
refuse-server-only = Isso só funciona em um servidor.
refuse-not-manager = Para isso, você precisa da permissão Gerenciar servidor.
refuse-bad-emoji = Não consigo usar esse emoji, então nada foi alterado. Use um emoji padrão ou um deste servidor, diferente para cada símbolo.
refuse-own-records-only = Fora de um servidor, você só pode ver os seus próprios resultados.
refuse-no-files = Não tenho permissão para anexar arquivos aqui. Use /privacy em uma mensagem direta comigo para receber seus dados.

hint-wins = Jogue { $move }: assim você vence.
hint-scores = Jogue { $move }: você pontua e joga de novo.
hint-blocks = Jogue { $move }: bloqueia a linha do seu oponente.
hint-two-threats = Jogue { $move }: cria duas ameaças de uma vez.
hint-forces-win = Jogue { $move }: a partir daí, dá para forçar a vitória.
hint-holds-draw = Jogue { $move }: segura o empate.
hint-resists = Tente { $move }. Contra um jogo perfeito você já perde, mas assim seu oponente ainda pode vacilar.
hint-promising = Tente { $move }: parece a jogada mais promissora, mas não consigo provar.

review-title = Análise: { $game }
review-win-to-draw = Jogada { $number }, { $player }: { $move } transformou uma vitória em empate. { $better } teria mantido a vitória.
review-win-to-loss = Jogada { $number }, { $player }: { $move } transformou uma vitória em derrota. { $better } teria mantido a vitória.
review-draw-to-loss = Jogada { $number }, { $player }: { $move } transformou um empate em derrota. { $better } teria segurado o empate.
review-estimated = Jogada { $number }, { $player }: { $move } provavelmente foi o ponto de virada, e { $better } parece mais forte. É só uma estimativa.
review-earlier =
    { $count ->
        [one] Antes disso, o resultado mudou mais { $count } vez.
        [many] Antes disso, o resultado mudou mais { $count } de vezes.
       *[other] Antes disso, o resultado mudou mais { $count } vezes.
    }
review-flawless = Jogo impecável: nenhuma jogada mudou o resultado.
review-no-slip-since = Da jogada { $number } em diante, nenhuma mudou o resultado.
review-unproven = Até a jogada { $number }, a partida é complexa demais para eu ter certeza.
review-no-moves = Nenhuma jogada foi feita.
review-moves = Jogadas: { $moves }
replay-alt = Replay animado de uma partida no modo { $game }. As jogadas: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Os ratings não mudaram: partidas entre as mesmas duas pessoas contam no máximo { $count } vezes em 24 horas.
rating-provisional = O sinal ? indica um rating provisório, que se estabiliza com mais partidas.

leaderboard-title = Ranking: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partida)
        [many] { $player } { $rating } ({ $games } de partidas)
       *[other] { $player } { $rating } ({ $games } partidas)
    }
leaderboard-own = Sua posição, { $player }: { $place } de { $total }, com rating { $rating }.
leaderboard-unranked = Você ainda não está no ranking, { $player }. Termine um duelo para entrar.
leaderboard-empty = Ninguém tem rating neste jogo ainda. Desafie alguém com /tictactoe e a opção `opponent`.
page = Página { $page } de { $pages }

stats-title = Estatísticas de { $player }
stats-people = Contra pessoas
stats-assisted = { $opponent }, com ajuda
stats-tally = vitórias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats-streak = vitórias seguidas: { $streak }, recorde: { $best }
stats-head-to-head = { $viewer } contra { $player }
stats-rating = Rating no modo { $game }: { $rating }
stats-chart-alt = Gráfico do rating no modo { $game } ao longo do tempo, de { $first } a { $last }.
no-games = { $player } ainda não terminou nenhuma partida aqui. Comece uma com /tictactoe.

history-title = Partidas recentes de { $player }
history-won = Vitória no modo { $game } contra { $opponent }
history-drawn = Empate no modo { $game } com { $opponent }
history-lost = Derrota no modo { $game } para { $opponent }
history-assisted = com ajuda

settings-title = Configurações deste servidor
settings-saved = Salvo. As novas partidas vão usar estas configurações.
settings-checking = Verificando os emojis…
settings-language = Idioma
settings-language-auto = O do servidor
settings-difficulty = Nível do computador
settings-games-per-channel = Partidas simultâneas por canal
settings-turn-seconds = Segundos por jogada
settings-emoji = Símbolos
settings-default = padrão
settings-how = Altere-as com as opções deste comando. Para limitar canais ou cargos, vá em Configurações do servidor → Integrações.

privacy =
    { "**" }O que eu guardo sobre você**
    Seu ID de usuário do Discord, com as partidas que você jogou ou para as quais recebeu convite (servidor, canal, mensagem, oponente, jogadas, horários e resultado), seus totais e seus ratings. Não guardo nomes nem leio mensagens.
    Os dados de um servidor são apagados 30 dias depois que me removem dele.
privacy-attached = Seus dados estão em anexo, em JSON.
privacy-confirm = Apagar suas partidas, estatísticas e ratings em todos os servidores? As partidas em andamento serão canceladas. Seus oponentes mantêm os totais deles. Não dá para desfazer.
privacy-erasing = Apagando seus dados… Isso continua mesmo se você fechar esta mensagem.
privacy-erased = Seus dados foram apagados.
privacy-kept = Nada foi apagado.

help =
    { "**" }Como jogar**
    `/tictactoe` começa uma partida contra o computador. Use `opponent` para desafiar alguém, ou `open` para deixar qualquer pessoa entrar. Aperte uma casa para jogar e 🔄 para jogar de novo.
    `/hint`, `/undo` e `/resign` valem para a sua partida neste canal. Veja também `/stats`, `/history`, `/leaderboard`, `/settings` e `/privacy`.
    No tabuleiro, `(X)` é a última jogada e `[X]` faz parte de uma linha.

command-tictactoe = Jogue jogo da velha, SOS e outros parecidos
command-resign = Desista da sua partida neste canal
command-hint = Receba uma dica privada na sua partida contra o computador
command-undo = Desfaça sua última jogada contra o computador
command-help = Como jogar e as regras de cada jogo
command-stats = Vitórias, empates, derrotas, sequências e rating
command-history = Partidas recentes, cada uma com sua análise
command-leaderboard = Quem tem os melhores ratings deste servidor
command-settings = Veja ou altere as configurações deste servidor
command-privacy = Veja, exporte ou apague o que está guardado sobre você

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
option-reset = Voltar às configurações padrão

first-me = Eu
first-opponent = Meu oponente
first-random = Cara ou coroa

terminal-player = Jogador
terminal-ask-mark = Você quer ser X ou O?
terminal-you-first = Você começa.
terminal-computer-first = O computador começa.
terminal-ask-keypad = Sua jogada (1-9 como no teclado numérico, com 7 8 9 em cima; ou b2):
terminal-ask-square = Sua jogada (por exemplo, { $move }):
terminal-commands = Você também pode digitar { $hint }, { $undo } ou { $resign }.
terminal-ask-again = Jogar de novo? (sim, não ou { $review })
terminal-word-hint = dica
terminal-word-undo = desfazer
terminal-word-resign = desistir
terminal-word-review = analisar
terminal-yes = s
terminal-not-a-move = Essa jogada não vale aqui.
terminal-taken = Essa casa já está ocupada.
terminal-wrong-board = Jogue em uma casa marcada com *.
terminal-won = Você venceu!
terminal-lost = O computador venceu.
