# Model-written translation of en.ftl.

computer = Ordinateur ({ $level })
former-player = (ancien joueur)
anyone = n'importe qui
level-easy = facile
level-medium = moyen
level-hard = difficile
level-expert = expert

game-classic = Classique
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Qui perd gagne
game-vanishing = Éphémère
game-wild = Libre
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultime
game-connect4 = Puissance 4

about-classic = Aligne trois symboles pour gagner.
about-4x4 = Aligne quatre symboles pour gagner.
about-5x5 = Aligne quatre symboles pour gagner.
about-misere = Trois alignés, et tu perds.
about-vanishing = Seuls tes 3 derniers symboles restent.
about-wild = Écris X ou O. Aligne trois fois le même.
about-sos3 = Écris S ou O. Chaque S-O-S vaut un point, et tu rejoues.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Gagne trois petites grilles alignées. Ta case décide de la grille suivante.
about-connect4 = Fais tomber tes jetons. Alignes-en quatre pour gagner.

rules-classic = Aligne trois symboles : en ligne, en colonne ou en diagonale. Si personne ne se trompe, c'est match nul.
rules-4x4 = Aligne quatre symboles : en ligne, en colonne ou en diagonale. Si personne ne se trompe, c'est match nul.
rules-5x5 = { rules-4x4 }
rules-misere = Si tu alignes trois symboles, tu perds. Si tu commences, seul le centre est sans danger. Si personne ne se trompe, c'est match nul.
rules-vanishing = Tu ne peux avoir que trois symboles : quand tu en poses un quatrième, le plus ancien disparaît. Alignes-en trois pour gagner. C'est match nul après 100 coups, ou quand la même position apparaît trois fois. La personne qui commence peut toujours gagner, en jouant d'abord au milieu d'un côté.
rules-wild = Ton adversaire et toi pouvez écrire X ou O. Pour gagner, termine une ligne de trois lettres identiques. La personne qui commence peut toujours gagner, en jouant d'abord au centre.
rules-sos3 = Écris S ou O. Chaque nouveau S-O-S te rapporte un point, et tu rejoues. Quand la grille est pleine, la personne qui a le plus de points gagne. Si personne ne se trompe, c'est match nul.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Neuf petites grilles en forment une grande. La case que tu choisis envoie ton adversaire dans la petite grille placée au même endroit. Si elle est déjà gagnée ou pleine, ton adversaire joue n'importe où. Gagne trois petites grilles alignées pour remporter la partie.
rules-connect4 = Choisis une des sept colonnes, et ton jeton tombe à la place libre la plus basse. Alignes-en quatre : en ligne, en colonne ou en diagonale. La personne qui commence peut toujours gagner, en jouant d'abord au milieu, mais ce n'est pas facile.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, à toi ⏳ { $when }
your-move-untimed = { $mark } { $player }, à toi de jouer
played = { $player } a joué { $moves }.
pick-letter = Choisis une lettre pour { $square }.
pick-board = Choisis une petite grille
play-on-board = Joue dans la petite grille { $board }, marquée d'un `*`
play-on-lit-board = Joue dans la petite grille { $board }, celle qui est éclairée.
column = la colonne { $number }
square = la case { $number }
board-then-square = la petite grille { $board }, puis { $square }
board-alt = La grille en mode { $game }. { $marks }
board-alt-empty = La grille vide en mode { $game }.
board-alt-latest = Dernier coup : { $moves }.
fading = Le symbole sur { $square } va disparaître
points = Points : { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } a fait SOS et rejoue !
series = Parties gagnées : { $host } { $hostWins }, { $guest } { $guestWins }. Matchs nuls : { $draws }.
games-won = Parties gagnées : { $score }
games-drawn = Matchs nuls : { $count }
offers-draw = { $player } propose un match nul
asks-takeback = { $player } demande à reprendre un coup
rated = Classée
casual-chosen = Amicale
casual-no-server = Amicale, car on n'est pas sur un serveur
casual-private-thread = Amicale, car ce fil est privé
casual-first-move = Amicale, car commencer est un gros avantage
casual-new-account = Amicale : un compte a moins de 7 jours
casual-erased = Amicale : quelqu'un vient d'effacer ses données
casual-excluded = Amicale : quelqu'un est exclu du classement ici
casual-capped = Amicale : vous avez atteint vos { $count } par jour
assisted = Avec aide
link = Voir la grille
link-tournament = Voir le tournoi

won-line = { $winner } gagne !
won-computer = L'ordinateur gagne, cette fois.
won-misere = { $loser } a aligné trois symboles, donc { $winner } gagne !
won-points = { $winner } gagne aux points !
won-resigned = { $loser } a abandonné, donc { $winner } gagne.
won-time = { $loser } n'a pas joué à temps, donc { $winner } gagne.
won-forfeit = { $loser } n'a joué aucun coup, donc { $winner } gagne.
drawn = Match nul.
drawn-best = Match nul ! Personne ne peut faire mieux.
drawn-endless = Match nul : la partie tournait en rond.
drawn-agreed = Les joueurs se sont mis d'accord sur un match nul.
missed = { $player } n'a pas répondu à temps.
called-off = La partie a été annulée.
called-off-by = { $moderator } a annulé la partie.
called-off-deleted = La partie entre { $host } et { $guest } a été annulée, car sa grille était sans cesse supprimée.
toss-stands = { $player } joue après : on garde le dernier tirage
paused = Cette partie est en pause.
paused-lapses = Reviens quand tu veux. Elle prend fin { $when }.
rematch-asked = 🔄 { $player } veut une revanche.
series-game = Partie { $number } sur { $games }
series-won = { $winner } remporte la série !
series-level = La série se termine à égalité.

invite = { $guest }, { $host } te lance un défi !
invite-open = { $host } veut jouer. Ça te dit ?
invite-first-host = { $host } commence
invite-first-guest = Tu commences
invite-first-random = Début au hasard
invite-clock =
    { $seconds ->
        [one] { $seconds } seconde par coup
        [many] { $seconds } de secondes par coup
       *[other] { $seconds } secondes par coup
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minute par coup
        [many] { $minutes } de minutes par coup
       *[other] { $minutes } minutes par coup
    }
invite-long-clock = { $time } par coup
invite-series = En { $games } manches
invite-lapses = Fin { $when }
invitations-anyone = Tout le monde peut t'inviter, sauf les personnes que tu bloques.
invitations-nobody = Personne ne peut t'inviter, rejoindre tes parties ouvertes ni te demander une revanche. Tu peux changer ça avec /invitations.
invitations-blocked = Personnes bloquées : { $players }
invite-declined = { $guest } a dit non à une partie avec { $host }.
invite-cancelled = { $host } a retiré son invitation.
invite-lapsed = { $host } voulait jouer, mais personne n'a répondu à temps.

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-join = Rejoindre
button-hint = Indice
button-undo = Défaire
button-resign = Abandonner
button-offer-draw = Proposer le nul
button-accept-draw = Accepter le nul
button-take-back = Reprendre
button-allow-takeback = Laisser reprendre
button-block = Bloquer
button-back = Retour
button-again = Rejouer
button-review = Analyse
button-retry = Réessayer
button-replay = Revoir
button-next-mistake = Erreur suivante
button-solution = Solution
button-practice = S'entraîner
button-today = Énigme du jour
button-play = Jouer : { $game }
button-previous = Précédent
button-next = Suivant
button-erase = Supprimer mes données
button-confirm = Confirmer
button-continue = Continuer
button-private = Jouer en privé
button-easier = Plus facile
button-harder = Plus dur
button-solve = Résoudre
button-share = Partager
button-leave = Quitter
button-start = Lancer
button-this-edition = Juste celui-ci
button-all-editions = Tous
menu-other-game = Essaie un autre jeu
menu-rules = Lis les règles d'un jeu
menu-leaderboard = Regarde le classement d'un autre jeu

done-resign = Tu as abandonné.
done-undo = Ton dernier coup a été annulé.
done-offer-draw = Tu as proposé un match nul. Ton adversaire peut l'accepter jusqu'à son prochain coup.
done-ask-takeback = Tu as demandé à reprendre ton coup. Ton adversaire peut accepter tant que personne n'a rejoué.
done-allow-takeback = Tu as laissé ton adversaire reprendre son coup.
done-block = Tu as bloqué cette personne, partout. Je ne lui dirai rien. Tu peux la débloquer avec /invitations.
done-nothing = Rien n'a changé.
resign-confirm = Abandonner cette partie ? Ça compte comme une défaite.
resign-confirm-early = Quitter cette partie ? Vous n'avez pas encore joué tous les deux, donc personne ne gagne ni ne perd.
resign-which = Tu as plusieurs parties ici. Laquelle veux-tu abandonner ?
busy-for-managers = Pour autoriser plus de parties en même temps, utilise `/settings parties_par_salon`.

refuse-stale = Cette partie a avancé entre-temps. Regarde à nouveau la grille.
refuse-taken = Cette case est déjà prise. Choisis-en une libre.
refuse-game-over = Cette partie est terminée. Lances-en une nouvelle avec /tictactoe.
refuse-not-player = C'est la partie de quelqu'un d'autre. Lance la tienne avec /tictactoe.
refuse-not-your-turn = Ce n'est pas encore ton tour. Attends le coup de ton adversaire.
refuse-not-invited = Cette invitation est pour quelqu'un d'autre. Lance ta propre partie avec /tictactoe.
refuse-not-challenger = Seule la personne qui a envoyé cette invitation peut l'annuler.
refuse-seat-taken = Quelqu'un a été plus rapide. Lance ta propre partie avec /tictactoe.
refuse-yourself = Tu ne peux pas jouer contre toi-même. Invite quelqu'un d'autre, ou affronte l'ordinateur avec /tictactoe.
refuse-other-bot = Les autres bots ne peuvent pas jouer. Invite une personne, ou laisse `adversaire` vide pour jouer contre moi.
refuse-opponent-and-open = Choisis un `adversaire` ou rends la partie `ouverte`, mais pas les deux.
refuse-no-duels-here = Personne d'autre ne verrait la grille ici. Joue contre l'ordinateur, ou invite cette personne là où vous la verrez tous les deux.
refuse-channel-busy = { $host } et { $guest } jouent ici. Attends la fin de leur partie, ou joue ailleurs. Si personne ne joue, la place sera libre { $when }.
refuse-invitation-pending = Il y a déjà une invitation en attente. Attends la réponse, ou annule-la d'abord.
refuse-invited-too-soon = Cette personne n'a pas accepté ta dernière invitation. Tu pourras la réinviter { $when }.
refuse-too-many-invitations = Il y a trop d'invitations en attente ici. Acceptes-en une, ou réessaie bientôt.
refuse-unknown-game = Je n'ai plus cette partie. Lances-en une nouvelle avec /tictactoe.
refuse-no-game-here = Tu n'as pas de partie en cours ici. Lances-en une avec /tictactoe.
refuse-computer-only = Les indices sont réservés aux parties contre l'ordinateur.
refuse-nothing-to-undo = Tu n'as pas encore joué, il n'y a donc rien à annuler.
refuse-duels-only = Ça ne marche que dans les parties entre deux personnes.
refuse-casual-only = Tu ne peux pas reprendre un coup dans une partie classée. Pour une partie amicale, utilise /tictactoe avec `classée` sur False (faux).
refuse-no-offers-in-tournament = En tournoi, tu ne peux ni proposer un match nul ni reprendre un coup.
refuse-already-offered = Tu as déjà demandé. Ton adversaire n'a pas encore répondu.
refuse-draw-too-early = Tu pourras proposer un match nul quand vous aurez joué tous les deux.
refuse-draw-too-soon = Ton adversaire a refusé ta dernière proposition. Tu pourras en refaire une quand tu auras joué trois coups depuis.
refuse-takeback-too-soon = Ton adversaire n'a pas voulu la dernière fois. Tu pourras redemander { $when }.
refuse-unavailable = Cette personne n'est pas partante pour cette partie. Essaie avec quelqu'un d'autre, ou joue contre l'ordinateur avec /tictactoe.
refuse-engine-waits = Tu joues à ce jeu contre quelqu'un, en partie classée ou en tournoi, donc je ne peux pas t'aider pour l'instant. Les indices, les analyses et les niveaux difficile et expert reviendront quand tu auras fini.
refuse-engine-waits-for-move = Cette position ressemble trop à celle d'une partie lente que tu joues, classée ou en tournoi. Pour que ça reste juste, réessaie quand cette partie-là aura avancé.
refuse-too-many-boards = Tu utilises /board trop souvent. Réessaie { $when }.
refuse-too-many-blocks = Tu as bloqué 1000 personnes, et c'est la limite. Débloque quelqu'un, ou désactive toutes les invitations.
refuse-block-yourself = Tu ne peux pas te bloquer toi-même.
refuse-already-asked = Tu l'as déjà demandée. La revanche commencera quand ton adversaire la demandera aussi.
refuse-rematch-started = La partie suivante a déjà commencé. Cherche sa grille plus bas, ou utilise /tictactoe.
refuse-opponent-gone = Ton adversaire n'est plus là. Lance une nouvelle partie avec /tictactoe.
refuse-not-finished = Tu pourras analyser la partie quand elle sera finie.
refuse-unreadable = Je n'ai pas compris. Relance la commande.
refuse-storage = Je n'arrive pas à enregistrer ni à retrouver les parties pour le moment, donc rien n'a changé. Réessaie dans un instant.
refuse-unconfirmed = J'enregistre lentement en ce moment, donc je ne sais pas si ça a marché. Tu le verras sur la grille dès que je le saurai.
refuse-too-many-games = Tu as trop de parties et d'invitations en cours. Termine une partie, ou réessaie { $when }.
refuse-too-many-challenges = Tu envoies des invitations trop vite. Réessaie { $when }.
refuse-too-many-jobs = Tu demandes beaucoup de choses à la fois. Réessaie { $when }.
refuse-internal = Il y a eu un problème de mon côté. Réessaie dans un instant.
refuse-overloaded = J'ai trop à faire pour le moment. Réessaie dans un instant.
refuse-server-only = Ça ne marche que sur un serveur.
refuse-not-manager = Il te faut la permission Gérer le serveur pour ça.
refuse-not-moderator = Il te faut la permission Gérer le serveur ou Gérer les événements pour ça.
refuse-bad-emoji = Je ne peux pas utiliser cet émoji, donc rien n'a changé. Choisis un émoji standard ou de ce serveur, différent pour chaque symbole.
refuse-own-records-only = Ici, tu ne peux voir que tes propres résultats.
refuse-no-files = Je n'ai pas le droit d'envoyer des fichiers ici. Pour recevoir tes données, utilise /privacy en message privé avec moi.
refuse-moved = Cette partie continue plus bas.
refuse-paused-too-long = Cette partie a été mise en pause il y a plus de 30 jours. Lances-en une nouvelle avec /tictactoe.
refuse-not-in-server = Cette personne n'est pas sur ce serveur, elle ne verrait donc pas l'invitation. Invite-la d'abord sur le serveur.
refuse-private-duel = Une partie privée se joue contre l'ordinateur. Retire `privée` pour affronter quelqu'un.
refuse-cannot-host = Pour les parties lentes, les séries et les tournois, il me faut ici les permissions Voir le salon et Envoyer des messages. Demande à un modérateur, ou essaie un autre salon.
refuse-cannot-host-privately = Les parties lentes et les séries ne peuvent pas être privées. Retire `privée`, ou joue une seule partie rapide.
refuse-cannot-host-as-guest = Ici, je ne peux lancer que des parties rapides, sans série. Pour une partie lente ou une série, envoie-moi un message privé, ou trouve un serveur que j'ai rejoint.
refuse-not-in-thread = Je ne suis pas dans ce fil privé, donc je ne peux pas y organiser de parties lentes, de séries ni de tournois. Mentionne-moi pour m'ajouter, puis réessaie.
refuse-cannot-connect = Pour les parties lentes, les séries et les tournois dans le chat d'un salon vocal, il me faut la permission Se connecter.
refuse-cannot-post-there = Rien n'a changé, car toi et moi avons besoin des permissions Voir le salon et Envoyer des messages dans ce salon-là.
refuse-no-puzzles = Je n'ai pas d'énigmes pour ce jeu. Choisis-en un autre.
refuse-unknown-puzzle = Cette énigme est fermée. Ouvres-en une nouvelle avec /puzzle.
refuse-already-shared = Tu as déjà partagé ça.
refuse-unknown-tournament = Je n'ai plus ce tournoi.
refuse-tournament-busy = Il y a déjà un tournoi dans ce salon. Termine-le, annule-le ou utilise un autre salon.
refuse-not-organiser = Il faut organiser le tournoi ou gérer le serveur pour faire ça.
refuse-own-game = Tu es dans cette partie, ou tu joues en ce moment contre cette personne. Termine d'abord ta partie, ou demande à un autre modérateur.
refuse-own-exclusion = Tu ne peux pas faire ça pour toi-même. Demande à un autre modérateur.
refuse-own-tournament = Tu as rejoint ce tournoi et il a commencé, alors demande à un autre modérateur.
refuse-own-late-entry = Tu as modéré ce tournoi, tu ne peux donc plus le rejoindre maintenant qu'il a commencé.
refuse-no-player-chosen = Choisis un `joueur` pour faire ça.
refuse-tournament-kicked = Un modérateur t'a interdit ce tournoi.
refuse-no-tournament-here = Il n'y a pas de tournoi dans ce salon.
refuse-not-playing-here = Cette personne ne joue pas dans ce salon. Utilise la commande là où est sa grille.
refuse-tournament-not-entered = Cette personne ne participe pas à ce tournoi.
refuse-tournament-no-start-time = Pour `répéter`, indique aussi une `heure`, comme `jour:Vendredi heure:20:00`, ou bien `début_dans`.
refuse-tournament-no-zone = Il me faut ton fuseau horaire pour ça. Ajoute `fuseau_horaire`, comme `fuseau_horaire:Europe/Berlin`, ou demande à quelqu'un qui gère le serveur d'en choisir un avec `/settings fuseau_horaire`.
refuse-tournament-day-without-time = Avec un `jour`, il faut aussi une `heure`, comme `jour:Vendredi heure:20:00`.
refuse-tournament-two-starts = Indique une `heure`, comme `heure:20:00`, ou bien `début_dans`, mais pas les deux.
refuse-bad-time = Je ne comprends pas cette `heure`. Écris-la comme ça : `20:00` ou `8:30pm`.
refuse-bad-zone = Je ne connais pas ce `fuseau_horaire`. Tape une grande ville près de chez toi et choisis dans la liste, par exemple `Europe/Berlin`.
refuse-ping-not-yours = Tu n'as pas le droit de mentionner ce rôle ici. Choisis-en un autre, ou demande à un admin de le rendre mentionnable ou de te donner la permission Mentionner tout le monde. Pour mentionner tout le monde, il te faut toujours cette permission.
refuse-ping-not-mine = Je n'ai pas le droit de mentionner ce rôle ici. Choisis-en un autre, ou demande à un admin de le rendre mentionnable ou de me donner la permission Mentionner tout le monde. Pour mentionner tout le monde, il me faut toujours cette permission.
refuse-not-shareable = Tu ne peux partager que tes propres parties, et pas celles qui sont privées.
refuse-tournament-over = Ce tournoi est terminé.
refuse-tournament-full = Ce tournoi est complet.
refuse-tournament-already-in = Tu participes déjà.
refuse-tournament-not-in = Tu ne participes pas à ce tournoi.
refuse-tournament-too-few = Il faut au moins deux joueurs. Attends que d'autres arrivent.
refuse-tournament-started = C'est trop tard : le tournoi a déjà commencé.
refuse-tournament-stale = Le tournoi a avancé entre-temps. Jettes-y un nouveau coup d'œil.

hint-wins = Joue { $move }, et tu gagnes !
hint-scores = Joue { $move }. Tu marques, et tu rejoues.
hint-blocks = Joue { $move }. Ça bloque la ligne de ton adversaire.
hint-two-threats = Joue { $move }. Tu auras alors deux façons de gagner à la fois.
hint-forces-win = Joue { $move }. Ensuite, tu peux gagner, quoi que fasse ton adversaire.
hint-holds-draw = Joue { $move }. Comme ça, vous restez à égalité.
hint-resists = Essaie { $move }. C'est mal parti, mais ton adversaire peut encore se tromper.
hint-promising = Essaie { $move }. Ça a l'air d'être le mieux, mais je peux me tromper.

review-title = Analyse : { $game }
review-missed-win = Coup { $number } : { $player } a joué { $move }, mais { $better } gagnait tout de suite.
review-missed-block = Coup { $number } : { $player } a joué { $move }, alors qu'il fallait bloquer avec { $better }.
review-quick-loss = Coup { $number } : { $player } a joué { $move }, mais { $better } permettait de tenir plus longtemps.
review-win-to-draw = Coup { $number } : { $player } a joué { $move }, et a laissé filer la victoire pour un match nul. Pour gagner, il fallait jouer { $better }.
review-win-to-loss = Coup { $number } : { $player } a joué { $move }, et sa partie gagnée est devenue perdue. Pour gagner, il fallait jouer { $better }.
review-draw-to-loss = Coup { $number } : { $player } a joué { $move }, et ça fait perdre. Pour faire match nul, il fallait jouer { $better }.
review-estimated = Coup { $number } : { $player } a joué { $move }. Je crois que la partie a basculé ici, et qu'il valait mieux jouer { $better }, mais je peux me tromper.
review-earlier = Erreurs précédentes : { $count }
review-flawless = Bien joué ! Personne n'a fait d'erreur.
review-no-slip-since = À partir du coup { $number }, personne n'a fait d'erreur.
review-unproven = Jusqu'au coup { $number }, il y a trop de choses à calculer, donc je peux me tromper.
review-no-moves = Personne n'a joué.
review-step = Coup { $number } : { $player } a joué { $move }.
review-mistakes = D'autres coups à regarder : { $numbers }
review-not-lost = { $player } avait encore une chance quand la partie s'est arrêtée.
review-moves = Coups : { $moves }
replay-title = Replay : { $game }
replay-alt = Le replay animé d'une partie en mode { $game }. Les coups : { $moves }

rating-change = { $player } : { $before } → { $after } ({ $change })
rating-capped = Les cotes ne changent pas : entre les deux mêmes joueurs, seules { $count } parties par jour comptent.
rating-provisional = Un ? veut dire que la cote n'est pas encore stable. Joue contre au moins trois personnes différentes pour qu'elle le devienne.

leaderboard-title = Classement : { $game }
leaderboard-month = Points gagnés ce mois-ci (UTC)
leaderboard-week = Points gagnés cette semaine (UTC)
leaderboard-last-month = Points gagnés le mois dernier (UTC)
leaderboard-last-week = Points gagnés la semaine dernière (UTC)
leaderboard-podium = Le podium de la semaine dernière en mode { $game } :
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } partie)
        [many] { $player } { $rating } ({ $games } de parties)
       *[other] { $player } { $rating } ({ $games } parties)
    }
leaderboard-own = { $player }, tu es numéro { $place } sur { $total } (cote : { $rating })
leaderboard-own-points = { $player }, tu es numéro { $place } sur { $total }. Tes points : { $points }
leaderboard-unranked = Tu n'es pas encore dans la liste, { $player }. Termine une partie classée pour y entrer.
leaderboard-empty = Personne n'a encore de cote à ce jeu. Utilise /tictactoe et choisis un `adversaire` pour lancer le classement.
leaderboard-no-games = Personne n'a fait de partie classée à ce jeu pendant cette période.
leaderboard-streaks = Séries d'énigmes
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** jour
        [many] { $player } **{ $count }** de jours
       *[other] { $player } **{ $count }** jours
    }
leaderboard-streaks-empty = Personne ici n'a de série en cours. Commence la tienne avec /puzzle.
leaderboard-titles = Vainqueurs des tournois
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** victoire
        [many] { $player } **{ $count }** de victoires
       *[other] { $player } **{ $count }** victoires
    }
leaderboard-titles-empty = Personne ici n'a encore gagné de tournoi.
leaderboard-own-place = { $player }, tu es numéro { $place } sur { $total }.
page = Page { $page } sur { $pages }
and-more = …et { $count } de plus

stats-title = Stats : { $player }
stats-people = Contre des humains
stats-assisted = { $opponent }, avec aide
stats-tally = victoires : { $wins }, nuls : { $draws }, défaites : { $losses }
stats-streak = victoires d'affilée : { $streak }, record : { $best }
stats-head-to-head = { $viewer } contre { $player }
stats-rating = cote : { $rating }
stats-tournaments = Tournois gagnés : { $count }
stats-puzzles = Série d'énigmes : { $streak } (record : { $best })
stats-chart-alt = Un graphique de la cote en mode { $game } au fil du temps, de { $first } à { $last }.
no-games = { $player } n'a encore terminé aucune partie ici. Lances-en une avec /tictactoe.

history-title = Parties jouées par { $player }
history-won = **Victoire** · { $game } · { $opponent }
history-drawn = **Nul** · { $game } · { $opponent }
history-agreed = **Nul** (d'un commun accord) · { $game } · { $opponent }
history-lost = **Défaite** · { $game } · { $opponent }
history-assisted = avec aide
history-how = Appuie sur un numéro pour analyser cette partie.

ping-turn = { $player }, à toi de jouer en mode { $game }. Ton temps se termine { $when }.
ping-last-call = { $player }, vite ! Ton temps en mode { $game } se termine { $when }.
ping-waiting = { $player }, ta partie en mode { $game } attend ton coup.
ping-accepted = { $player }, ta partie en mode { $game } commence !
ping-ended = { $player }, ta partie en mode { $game } est terminée.
ping-pairing = { $host } et { $guest }, votre partie de tournoi est prête.
ping-rematch = { $player }, { $opponent } veut une revanche en mode { $game }.
ping-role = { $role }, { $host } veut jouer en mode { $game } !
games-title = Tes parties
games-none = Tu n'as aucune partie en cours. Lances-en une avec /tictactoe.
games-your-move = **À toi de jouer**
games-their-move = À ton adversaire
games-invited = **Invitation reçue**
games-inviting = Invitation envoyée
games-paused = En pause

puzzle-title = Énigme n° { $number } : { $game }
puzzle-practice-title = Énigme d'entraînement : { $game }
puzzle-own-title = Ta partie en mode { $game }, coup { $number }
puzzle-own-task = Ici, tu as joué { $move }. Peux-tu trouver un meilleur coup ({ $mark }) ?
puzzle-mistake = ❌ Non, jouer { $move } est une erreur.
puzzle-punished = ❌ Pas { $move } : ton adversaire répondrait avec { $moves }.
puzzle-better = Il fallait jouer { $move }.
puzzle-own-done = C'était ta dernière erreur dans cette partie.
puzzle-own-none = Je ne trouve pas d'erreur à corriger dans tes parties récentes. Celles que tu n'as pas su corriger reviennent un jour plus tard.
puzzle-task =
    Tu joues avec { $mark }. { $turns ->
        [one] Gagne en { $turns } tour.
        [many] Gagne en { $turns } de tours, quoi que fasse ton adversaire.
       *[other] Gagne en { $turns } tours, quoi que fasse ton adversaire.
    }
puzzle-points = Toi { $own }, ton adversaire { $other }
puzzle-go-on =
    ✅ Bien vu ! Ton adversaire a joué { $moves }. Tu joues avec { $mark }. { $turns ->
        [one] Gagne en { $turns } tour.
        [many] Gagne en { $turns } de tours.
       *[other] Gagne en { $turns } tours.
    }
puzzle-go-again = ✅ Bien vu ! Rejoue ({ $mark }).
puzzle-slower = Il y avait plus rapide. Tours restants : { $turns }
puzzle-miss = ❌ Non, { $move } ne marche pas.
puzzle-tried = Tu as essayé : { $moves }
puzzle-misses = Erreurs : { $misses } sur { $most }
puzzle-solved = 🎉 Énigme résolue !
puzzle-solution = Tu n'as plus d'essais. Voilà comment faire, coup { $number } sur { $count } : { $move }
puzzle-next = La prochaine énigme arrive { $when }
puzzle-solvers = Résolue hier par : { $players }
puzzle-solved-so-far = ✅ Déjà résolue ici { $count } fois

tournament-title = Tournoi : { $game }
tournament-format = Tu joues deux parties contre chaque adversaire, et personne n'est éliminé.
tournament-rounds = Rondes : { $rounds }
tournament-rated = Classé
tournament-starts = Il commence { $when }.
tournament-daily = Il revient chaque jour.
tournament-weekly = Il revient chaque semaine.
tournament-last-winner = Dernier vainqueur : { $players }
tournament-died-out = Il ne reviendra plus, car il est resté sans joueurs trois fois de suite.
tournament-players = Joueurs : { $count } (jusqu'à { $most })
tournament-round = Ronde { $round } sur { $rounds } · matchs en cours : { $playing }
tournament-bye = { $player } se repose pendant cette ronde
tournament-legend = Les (parenthèses) départagent · 🚪 a quitté · ⛔ expulsion
tournament-finished = Classement final
tournament-finished-early = Il s'est terminé plus tôt, car il n'y avait plus de nouveaux adversaires.
tournament-cancelled = Le tournoi a été annulé.
tournament-cancelled-by = { $moderator } a annulé le tournoi.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } a expulsé { $count } joueur.
        [many] { $moderator } a expulsé { $count } de joueurs.
       *[other] { $moderator } a expulsé { $count } joueurs.
    }
tournament-podium = Le tournoi en mode { $game } est terminé !
tournament-thread = Ronde { $round } : { $host } – { $guest }
tournament-joined = Tu participes ! Je te mentionnerai au début de chaque ronde.
tournament-joined-late = Tu participes à partir de la prochaine ronde.
tournament-left = Tu as quitté le tournoi.
tournament-left-late = Tu n'auras plus de nouvel adversaire. Si tu es en train de jouer, ces parties comptent quand même.
tournament-begun = Le tournoi a commencé.
tournament-changed = J'ai mis le tournoi à jour. Tous ceux qui l'ont rejoint y sont toujours.
tournament-cancel-confirm = Annuler ce tournoi ? Ses parties s'arrêtent, et personne ne gagne.
tournament-cancel-which = Ce tournoi se répète. Annuler juste celui-ci, ou tous ? Les parties en cours s'arrêtent.
tournament-stop-confirm = Tu as rejoint ce tournoi, donc seul un autre modérateur peut l'annuler. Veux-tu que celui-ci soit le dernier ?
tournament-stopped = Ce tournoi continue, mais il ne se répétera pas.
tournament-reminder = Le tournoi en mode { $game } commence { $when }.
tournament-bye-told = { $player } n'a pas d'adversaire à la ronde { $round }, et reçoit 2 points en cadeau.
tournament-withdrawn = { $player }, tu n'as pas joué, donc j'ai retiré ton nom du tournoi. Appuie sur Rejoindre pour revenir à la prochaine ronde.
tournament-withdrawn-late = { $player }, tu n'as pas joué, donc j'ai retiré ton nom du tournoi. Il ne reste plus de ronde à rejoindre.
tournament-next-round = À la fin de cette ronde, je mentionnerai les joueurs de la suivante. Classement : { $channel }
tournament-next-begun = La ronde suivante a commencé. Regarde qui joue contre qui dans { $channel }
tournament-next-podium = C'est la dernière ronde. Quand tout le monde aura fini, j'annoncerai les gagnants dans { $channel }
tournament-next-none = Il n'y a plus de rondes. Classement : { $channel }

moderate-ended = J'ai annulé la partie jouée par { $player }. Aucune cote n'a changé.
moderate-kicked = { $player } ne fait plus partie de ce tournoi, et ne peut plus le rejoindre.
moderate-confirm = Exclure { $player } sur ce serveur ? Cette personne quitte le classement, ne peut plus rejoindre de tournoi et ne joue que des parties amicales. Tout le monde sauf toi récupère les points de cote perdus contre elle depuis une semaine, et ça, tu ne pourras pas l'annuler.
moderate-excluded = J'ai exclu { $player }. Joueurs qui ont récupéré des points de cote : { $count }.
moderate-allowed = { $player } ne fait plus partie des personnes exclues.
moderate-not-excluded = { $player } ne faisait pas partie des personnes exclues.
exclusions-title = Personnes exclues sur ce serveur
exclusions-none = Personne n'est exclu sur ce serveur.
exclusions-row = { $player } · par { $moderator } · { $when }

settings-title = Paramètres de ce serveur
settings-saved = C'est enregistré. Les nouvelles parties utiliseront ces paramètres.
settings-checking = Vérification des émojis…
settings-language = Langue
settings-language-auto = La même que le serveur
settings-difficulty = Niveau de l'ordinateur
settings-games-per-channel = Parties en même temps dans un salon
settings-turn-seconds = Secondes par coup
settings-emoji = Symboles
settings-board = Grilles
settings-puzzle-channel = Énigme du jour
settings-puzzle-hour = Heure de l'énigme du jour (UTC)
settings-puzzle-hour-local = Heure de l'énigme du jour ({ $zone })
settings-timezone = Fuseau horaire
settings-players-role = Rôle à mentionner pour les parties ouvertes
settings-off = non
settings-default = par défaut
settings-how = Modifie-les avec les options de cette commande. Pour limiter les salons ou les rôles, va dans Paramètres du serveur → Intégrations.
ladder-confirm = Réinitialiser toutes les cotes de ce serveur ? Les parties passées et les totaux restent. Tu ne pourras pas revenir en arrière.
ladder-reset = Toutes les cotes ont été réinitialisées.

privacy =
    { "**" }Ce que je conserve sur toi**
    Ton identifiant Discord, avec les parties que tu as jouées ou pour lesquelles tu as reçu une invitation (serveur, salon, message, adversaire, coups, horaires et résultat), tes totaux et tes cotes, tes tentatives et ta série d'énigmes, tes inscriptions aux tournois et les personnes que tu as bloquées. Je ne conserve aucun nom et ne lis aucun message.
    Le propriétaire du bot peut faire envoyer les résultats, avec les identifiants des joueurs, à un autre programme.
    Les données d'un serveur sont supprimées 30 jours après mon retrait de ce serveur.
privacy-policy = Politique de confidentialité : { $link }
privacy-attached = Tes données sont dans le fichier JSON joint.
privacy-attached-part = La partie { $number } de tes données est dans le fichier JSON joint.
privacy-cut-short = Je n'ai pas pu envoyer toutes les parties du fichier. Utilise /privacy en message privé avec moi pour tout recevoir.
privacy-confirm = Supprimer partout tes parties, tes stats, tes cotes et ta série d'énigmes ? Tu abandonnes les parties classées que tu es en train de jouer, et les autres sont annulées. Tes blocages disparaissent aussi, et tes parties contre des personnes seront amicales pendant un jour. Tes adversaires gardent leurs totaux. Tu ne pourras pas revenir en arrière.
privacy-erasing = Je supprime tes données… Ça continue même si tu fermes ce message.
privacy-erased = Tes données ont été supprimées.
privacy-erased-traces = Tes données ont été supprimées. Leurs dernières traces vont bientôt disparaître.

help =
    { "**" }Comment jouer**
    `/tictactoe` lance une partie contre l'ordinateur ou un `adversaire`. Appuie sur un bouton pour jouer, et sur 🔄 pour rejouer.
    `/puzzle` propose une énigme par jour. `/games` liste tes parties, et `/board` en ramène une en bas.
    -# `(X)` est le dernier coup et `[X]` fait partie d'une ligne. Essaie aussi /hint, /undo, /draw, /resign, /invitations, /stats, /history et /privacy.
help-server = Sur ce serveur, il y a aussi /leaderboard et /tournament.
help-games = Les jeux : { $games }.

command-tictactoe = Joue au morpion, au Puissance 4, au SOS et à d'autres jeux
command-resign = Abandonne ta partie dans ce salon
command-hint = Reçois un indice privé dans ta partie contre l'ordinateur
command-undo = Reprends ton dernier coup, ou demande à ton adversaire de te laisser faire
command-draw = Propose ou accepte un match nul dans ta partie ici
command-invitations = Choisis qui peut t'inviter, et bloque des personnes
command-challenge = Défier
command-help = Comment jouer, et les règles de chaque jeu
command-stats = Victoires, nuls, défaites, séries et cote
command-history = Retrouve les parties passées, et analyse-les
command-leaderboard = Les meilleures cotes, les séries d'énigmes et les vainqueurs des tournois de ce serveur
command-settings = Affiche ou modifie les paramètres de ce serveur
command-privacy = Consulte, exporte ou supprime les données conservées sur toi
command-board = Republie ta partie en bas du salon
command-games = Affiche tes parties en cours
command-puzzle = Résous l'énigme du jour, ou entraîne-toi
command-tournament = Lance un tournoi dans ce salon, ou modifie-le
command-moderate = Pour les modérateurs : arrête une partie, expulse d'un tournoi ou exclus quelqu'un

option-opponent = Qui défier ; laisse vide pour affronter l'ordinateur
option-open = Ouvrir la partie à tout le monde
option-game = Quel jeu
option-difficulty = Le niveau de l'ordinateur
option-mark = Ton symbole
option-first = Qui commence
option-player = De qui voir les résultats ; laisse vide pour les tiens
option-language = La langue des grilles et des autres messages publics
option-games-per-channel = Combien de parties un salon peut accueillir à la fois
option-turn-seconds = Combien de secondes un coup peut prendre
option-emoji-x = L'émoji pour X
option-emoji-o = L'émoji pour O
option-clear = Remettre un paramètre à sa valeur par défaut
option-reset = Remettre tous les paramètres à leur valeur par défaut
option-private = Jouer contre l'ordinateur sans que personne d'autre le voie
option-clock = Le temps pour chaque coup
option-best-of = Jouer une série, avec ce nombre de parties au maximum
option-rated = Si la partie compte pour les cotes ; elle compte, sauf si tu dis non
option-accept = Qui peut t'inviter
option-block = Empêcher cette personne de t'inviter, partout
option-unblock = Laisser cette personne t'inviter à nouveau
option-practice = Une énigme qui ne compte pas pour ta série
option-mine = Corriger les erreurs de tes parties récentes
option-rounds = Combien de rondes ; laisse vide pour en jouer assez pour désigner un vainqueur
option-starts-in = Démarrer automatiquement après ce nombre de minutes
option-repeat = Le relancer à la même heure, chaque jour ou chaque semaine
option-time = À quelle heure il commence, comme 20:00 ou 8pm
option-day = Quel jour de la semaine il commence
option-timezone = Le fuseau horaire ; tape une grande ville près de chez toi
option-name = Son nom, comme Coupe du vendredi
option-ping = Un rôle à mentionner une heure avant le début
option-players-role = Un rôle à mentionner quand quelqu'un ouvre une partie à tout le monde
option-show = Quel classement afficher
option-action = Que faire
option-moderated = De qui il s'agit ; pas besoin pour la liste
option-period = Classer par cote, ou par points gagnés sur un mois ou une semaine
option-board = Afficher les grilles en texte ou en images
option-puzzle-channel = Où publier l'énigme du jour
option-puzzle-hour = L'heure de publication de l'énigme du jour, dans le fuseau horaire du serveur, sinon en UTC
option-reset-ladder = Réinitialiser la cote de tout le monde sur ce serveur

accept-anyone = Tout le monde
accept-nobody = Personne
first-me = Moi
first-opponent = Mon adversaire
first-random = Pile ou face
clock-30s = 30 secondes
clock-2m = 2 minutes
clock-10m = 10 minutes
clock-1d = 1 jour
clock-3d = 3 jours
period-all = Depuis le début
period-month = Ce mois-ci
period-week = Cette semaine
period-last-month = Le mois dernier
period-last-week = La semaine dernière
repeat-daily = Chaque jour
repeat-weekly = Chaque semaine
day-monday = Lundi
day-tuesday = Mardi
day-wednesday = Mercredi
day-thursday = Jeudi
day-friday = Vendredi
day-saturday = Samedi
day-sunday = Dimanche
show-ratings = Cotes
show-streaks = Séries d'énigmes
show-titles = Tournois gagnés
action-end = Annuler sa partie dans ce salon
action-kick = L'expulser du tournoi de ce salon
action-exclude = L'exclure du classement et des tournois
action-allow = Ne plus l'exclure
action-list = Lister les personnes exclues
display-auto = Images pour SOS, Ultime et Puissance 4
display-text = Toujours en texte
display-picture = Toujours en images

name-opponent = adversaire
name-open = ouverte
name-game = jeu
name-difficulty = difficulté
name-mark = symbole
name-first = qui_commence
name-private = privée
name-clock = cadence
name-best-of = au_meilleur_de
name-rated = classée
name-accept = accepter
name-block = bloquer
name-unblock = débloquer
name-player = joueur
name-practice = entraînement
name-mine = mes_erreurs
name-rounds = rondes
name-starts-in = début_dans
name-repeat = répéter
name-time = heure
name-day = jour
name-timezone = fuseau_horaire
name-name = nom
name-ping = mentionner
name-players-role = rôle_joueurs
name-show = afficher
name-action = action
name-period = période
name-language = langue
name-games-per-channel = parties_par_salon
name-turn-seconds = secondes_par_coup
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = grille
name-puzzle-channel = salon_énigme
name-puzzle-hour = heure_énigme
name-clear = effacer
name-reset = réinitialiser
name-reset-ladder = réinitialiser_cotes

terminal-player = Joueur
terminal-ask-mark = Tu veux les X ou les O ?
terminal-you-first = Tu commences.
terminal-computer-first = L'ordinateur commence.
terminal-ask-keypad = Ton coup (1-9 comme sur un pavé numérique, avec 7 8 9 en haut) :
terminal-ask-square = Ton coup (par exemple { $move }) :
terminal-commands = Tu peux aussi taper { $hint }, { $undo } ou { $resign }.
terminal-ask-again = On rejoue ? (oui, non ou { $review })
terminal-retry = Tape { $retry } pour trouver mieux que tes erreurs.
terminal-retry-again = Réessaie, ou tape { $solution }.
terminal-ask-letter = Ton coup (une lettre, { $letters }, puis une case, par exemple { $move }) :
terminal-ask-column = Ton coup (une colonne, 1-{ $last }) :
terminal-anytime = Tape { $help } ou { $quit } à tout moment.
terminal-floating = Un jeton ne peut pas tenir là, sans rien en dessous.
terminal-column-full = Cette colonne est pleine.
terminal-word-help = aide
terminal-word-quit = quitter
terminal-word-hint = indice
terminal-word-undo = annuler
terminal-word-resign = abandonner
terminal-word-review = analyse
terminal-word-retry = corriger
terminal-word-solution = solution
terminal-word-no = non
terminal-yes = o
terminal-not-a-move = Ce coup n'est pas possible ici.
terminal-taken = Cette case est déjà prise.
terminal-wrong-board = Joue sur une case marquée d'un *.
terminal-won = Tu as gagné !
terminal-lost = L'ordinateur gagne.
terminal-puzzle-title = Énigme { $number }, { $date } : { $game }
terminal-puzzle-task = Tu as les { $mark }. Gagne en { $turns } tours, quoi que fasse ton adversaire. L'énigme s'arrête après { $misses } erreurs.
terminal-puzzle-right =
    Bien vu ! Ton adversaire a joué { $reply }. { $turns ->
        [one] Gagne en { $turns } tour.
        [many] Gagne en { $turns } de tours.
       *[other] Gagne en { $turns } tours.
    }
terminal-puzzle-miss = Non, ça ne marche pas. Erreurs : { $misses } sur { $most }.
terminal-puzzle-busy = Je n'ai pas pu vérifier ce coup à temps. Il ne compte pas comme une erreur, alors réessaie-le.
terminal-puzzle-solved = Énigme résolue ! Erreurs : { $misses }.
terminal-puzzle-failed = Voilà comment faire, avec les coups de ton adversaire : { $moves }
