### A model-made translation, unchecked by native speakers.

## The site

language-name = Français
site-name = Quadrille
site-title = Quadrille : jeux papier-crayon
site-description = Morpion, bataille navale, quatre en ligne, petits carrés, gomoku et super morpion, contre un ami ou un ordinateur qui montre comment il réfléchit. Gratuit, et jouable hors ligne.
site-loading = On taille les crayons…
site-load-failed = Impossible de charger Quadrille. Vérifiez votre connexion, puis rechargez la page.
site-needs-javascript = Quadrille a besoin de JavaScript. Activez-le pour ce site, puis rechargez la page.
site-needs-webassembly = Quadrille a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.

## Each game's name

game-tic-tac-toe = Morpion
game-battleship = Bataille navale
game-ultimate = Super morpion
game-gomoku = Gomoku
game-four-in-a-row = Quatre en ligne
game-dots-and-boxes = Petits carrés

## Each game's blurb and rules

blurb-tic-tac-toe = Trois symboles à aligner, en 3×3 ou en plus grand.
rules-tic-tac-toe =
    À tour de rôle, placez votre symbole dans une case vide.
    Alignez-en trois pour gagner : en ligne, en colonne ou en diagonale.
    Si la grille est pleine sans alignement, c’est match nul.
blurb-battleship = Cachez vos navires, traquez ceux d’en face.
rules-battleship =
    Cachez vos navires, à l’horizontale ou à la verticale.
    Tirez à tour de rôle. Une vague, c’est raté ; une explosion, c’est touché.
    Touchez toutes les cases d’un navire pour le couler. Coulez-les tous pour gagner.
blurb-ultimate = Neuf grilles en une. Votre coup désigne la suivante.
rules-ultimate =
    La case jouée dans une petite grille désigne la grille où jouera l’adversaire.
    Trois symboles alignés gagnent une petite grille et la ferment.
    Trois petites grilles alignées gagnent la partie.
    Si l’on vous envoie dans une grille gagnée ou pleine, jouez dans une autre, au choix.
blurb-gomoku = Cinq à aligner : vite appris, long à maîtriser.
rules-gomoku =
    À tour de rôle, placez votre symbole dans une case vide.
    Alignez-en cinq ou plus pour gagner : en ligne, en colonne ou en diagonale.
    Bloquez tout de suite un trois ouvert, sinon il devient imparable.
blurb-four-in-a-row = Lâchez vos jetons pour en aligner quatre.
rules-four-in-a-row =
    À tour de rôle, lâchez un jeton dans une colonne. Les touches 1 à 7 marchent aussi.
    Alignez-en quatre pour gagner : en ligne, en colonne ou en diagonale.
    Ne jouez jamais juste sous une case qui ferait gagner l’adversaire.
blurb-dots-and-boxes = Fermez le plus de carrés, et sachez en laisser.
rules-dots-and-boxes =
    À tour de rôle, tracez un trait entre deux points.
    Tracez le quatrième côté d’un carré pour le gagner, puis rejouez.
    Quand tous les traits sont tracés, le joueur qui a le plus de carrés gagne.
page-title-home = Jeux papier-crayon gratuits en ligne
page-description-home = Jouez au morpion, à la bataille navale, au quatre en ligne, aux petits carrés et au gomoku, entre amis ou contre l’ordinateur. Gratuit, sans inscription, même hors ligne.
page-title-puzzles = Problèmes de gomoku, de quatre en ligne et d’autres jeux
page-description-puzzles = Trouvez le coup gagnant dans plus de 2 000 problèmes de gomoku, de quatre en ligne, de petits carrés et de super morpion. Ils suivent votre niveau, et il y en a trois par jour.
page-title-learn = Apprendre à gagner : la stratégie de six jeux
page-description-learn = De courtes leçons avec des positions à jouer : morpion, bataille navale, gomoku et plus encore. Puis voyez comment l’ordinateur réfléchit, avec le minimax pas à pas.
page-title-tic-tac-toe = Morpion en ligne, à deux ou contre l’ordinateur
page-description-tic-tac-toe = Jouez au morpion à deux, sur un même appareil ou par lien, ou contre un ordinateur, de débutant à imbattable. Gratuit, sans inscription, et aussi sur de plus grandes grilles.
page-title-battleship = Bataille navale en ligne, à deux ou contre l’ordinateur
page-description-battleship = Cachez votre flotte et coulez celle d’en face. Jouez à la bataille navale contre l’ordinateur, sur six niveaux, ou envoyez un lien à un ami. Gratuit et sans inscription.
page-title-ultimate = Super morpion en ligne, à deux ou contre l’ordinateur
page-description-ultimate = Neuf grilles en une : votre coup désigne la suivante. Jouez au super morpion contre l’ordinateur, sur huit niveaux, ou envoyez un lien à un ami. Gratuit et sans inscription.
page-title-gomoku = Gomoku en ligne, à deux ou contre l’ordinateur
page-description-gomoku = Alignez-en cinq sur une grille de 15×15 à 20×20, contre l’ordinateur, sur huit niveaux, ou en envoyant un lien à un ami. Avec indices, Renju et Swap2. Gratuit et sans inscription.
page-title-four-in-a-row = Quatre en ligne gratuit, à deux ou contre l’ordinateur
page-description-four-in-a-row = Lâchez vos jetons pour en aligner quatre. Affrontez un ordinateur, de débutant à parfait, ou envoyez un lien à un ami, puis revoyez vos coups. Gratuit et sans inscription.
page-title-dots-and-boxes = Petits carrés en ligne, à deux ou contre l’ordinateur
page-description-dots-and-boxes = Reliez les points et fermez le plus de carrés, sur des grilles de 2×2 à 6×6. Affrontez l’ordinateur, sur huit niveaux, ou envoyez un lien à un ami. Gratuit et sans inscription.
guide = À propos de ce jeu
guide-winning = Comment gagner
guide-pages = Jouer à autre chose
guide-home = Tous les jeux
guide-languages = Dans d’autres langues
winning-tic-tac-toe =
    Terminez un alignement si vous le pouvez, sinon bloquez celui de l’adversaire. Cherchez ensuite une fourchette : un coup qui crée deux menaces, dont une seule peut être parée.
    Si vous commencez, essayez un coin : toute autre réponse que le centre est perdante. Si l’adversaire prend le centre, prenez le coin opposé, en espérant qu’il choisisse un coin lui aussi.
    En second, prenez le centre s’il est libre, sinon un coin. Quand vous tenez le centre entre deux coins adverses opposés, jouez sur un côté.
    Si personne ne se trompe, c’est toujours match nul. Au niveau maximal, l’ordinateur ne se trompe jamais : choisissez un niveau plus bas ou une grille plus grande.
winning-battleship =
    Cherchez comme sur les cases noires d’un damier : même le plus petit navire en couvre une. Commencez près du centre, où les navires ont le plus de positions possibles, et ignorez les espaces trop petits pour ceux qui restent à flot.
    Quand c’est touché, essayez les cases voisines, puis suivez la ligne. Les navires peuvent se toucher : une case touchée qui reste après un « coulé » appartient donc à un autre.
    En tirant au hasard, il faut environ 95 tirs pour couler une flotte. Au niveau maximal, l’ordinateur, qui pèse les chances de chaque case, y arrive en 44 environ.
    Les navires placés au bord sont souvent trouvés tard, mais n’en faites pas une habitude : au niveau maximal, l’ordinateur apprend où vous les cachez.
winning-ultimate =
    Avant chaque coup, regardez la grille où il envoie l’adversaire. Gagner une petite grille vaut rarement la peine si la réponse en gagne une meilleure.
    Deux symboles alignés dans une petite grille servent avant même d’être complétés, car l’adversaire ne peut plus vous y envoyer sans risque. Évitez de l’envoyer dans une grille gagnée ou pleine : il jouerait où il veut.
    La grille centrale est sur quatre alignements, un coin sur trois, un côté sur deux. Une grille nulle ne compte pour personne, et bloque donc tous ceux qui la traversent.
winning-gomoku =
    Un quatre doit être bloqué tout de suite. Un trois ouvert, avec de la place aux deux bouts, est presque aussi urgent : un coup de plus en fait un quatre impossible à fermer des deux côtés.
    On gagne en créant deux menaces d’un coup, par exemple un quatre et un trois ouvert. Gardez vos symboles groupés pour que leurs lignes se croisent, et réservez vos quatre pour le moment où ils mènent quelque part.
    Avant d’attaquer, vérifiez les diagonales et les lignes à trou, les plus faciles à manquer.
    Avec un jeu parfait, le premier joueur gagne. Le Renju et l’ouverture Swap2 rééquilibrent la partie, et vous pouvez les choisir dans les règles.
winning-four-in-a-row =
    Commencez dans la colonne centrale : 51 des 69 alignements possibles y passent. De là, et de là seulement, le premier joueur peut forcer la victoire, au 41e coup au plus tard.
    Créez deux menaces à la fois : trois jetons alignés à compléter d’un côté comme de l’autre, ou deux cases gagnantes l’une juste au-dessus de l’autre.
    Les longues parties se décident quand il n’y a plus de coups sûrs. En comptant les rangées depuis le bas, le premier joueur cherche en général une menace sur une rangée impaire, et le second sur une rangée paire.
winning-dots-and-boxes =
    Évitez aussi longtemps que possible de tracer le troisième côté d’un carré. Quand il le faut, cédez la chaîne de carrés la plus courte.
    Si l’on vous ouvre une longue chaîne, de trois carrés ou plus, prenez tout sauf les deux derniers et tracez le trait du bout. L’adversaire prend ces deux-là, mais doit ensuite vous ouvrir la chaîne suivante. Dans une boucle, laissez-en quatre. Prenez la dernière chaîne en entier.
    Tout dépend donc de qui doit ouvrir la première longue chaîne. Le premier joueur veut que le nombre de points plus celui des longues chaînes soit pair, et le second qu’il soit impair. Les boucles ne comptent pas.
other-names-tic-tac-toe = On l’appelle aussi tic-tac-toe ou oxo.
other-names-battleship = On l’appelle aussi combat naval.
other-names-ultimate = On l’appelle aussi morpion ultime ou ultimate tic-tac-toe.
other-names-gomoku = On l’appelle aussi cinq en ligne ou morpion à cinq.
other-names-four-in-a-row = On l’appelle aussi quatre à la suite.
other-names-dots-and-boxes = On l’appelle aussi la pipopipette ou le jeu des carrés.
title-about = À propos
about-what = Quadrille est un recueil de jeux papier-crayon, à jouer contre un ami ou un ordinateur qui montre comment il réfléchit. Il est gratuit, sans compte, sans publicité et sans pistage. Il tourne dans votre navigateur, même hors ligne après une première visite.
about-manual = Manuel
about-source = Code source
about-stored-title = Ce qui est enregistré
about-stored = Vos parties, résultats et réglages, ainsi que les noms que vous saisissez, sont gardés dans ce navigateur, avec une copie du site pour jouer hors ligne. Il n’y a pas de cookies. Effacer les données du site dans le navigateur supprime tout : exportez ce que vous voulez garder.
about-sent-title = Ce qui est envoyé
about-sent =
    Rien de vos parties ne quitte cet appareil, sauf si vous les partagez ou jouez à distance. L’hébergeur du site ne voit que les requêtes pour ses pages et ses fichiers.
    Une partie à distance, avec votre nom et vos salutations, circule chiffrée par des relais : des serveurs choisis par l’hébergeur, que des tiers peuvent gérer. Ils ne sont contactés qu’une fois que vous avez créé ou ouvert une invitation, ou testé la connexion. Ils voient votre adresse réseau, le moment et le volume de vos envois, mais pas la partie, et il leur est demandé d’effacer chaque message après six semaines. Quiconque a le lien de l’invitation peut lire la partie.
    Une salle fonctionne de la même façon. Quiconque a son lien peut en lire les noms, les parties et les résultats.
    Vous ne recevez de notifications que si vous les demandez. Votre navigateur les crée lui-même tant que le site est ouvert, sans service push.
about-licence-title = Licence
about-licence = Quadrille est un logiciel libre, sous licence MIT. Ses titres sont composés en Literata, des auteurs du projet Literata, sous licence SIL Open Font License.
embed-title = Mettre un jeu sur votre site
embed-about = Choisissez un jeu, puis collez la ligne dans votre page. Le cadre demande environ 360 pixels sur 560, ou plus, et n’enregistre rien.
embed-game = Jeu
embed-strength = Niveau
embed-language = Langue du jeu
embed-line = Ligne à copier
embed-copy = Copier
embed-copied = Copié.
embed-try = Essayer
embed-open-site = Ouvrir Quadrille dans un nouvel onglet
embed-bad-game = Cette adresse ne désigne aucun jeu. Elle peut désigner l’un de ceux-ci : { $names }.
embed-bad-strength = Cette adresse ne désigne aucun niveau. Elle peut désigner l’un de ceux-ci : { $names }.

## Small pieces

sentences = { $first } { $next }
full-stop = { "." }
decimal = { $whole },{ $tenths }
# No space before the sign: this must fit in a cell.
percent = { $percent }%
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
shot-count =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
game-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
hit-count =
    { $hits ->
        [one] { $hits } touché
       *[other] { $hits } touchés
    }
piece-count =
    { $pieces ->
        [one] { $pieces } élément
       *[other] { $pieces } éléments
    }
cancel = Annuler
try-again = Réessayer
share = Partager
review = Revoir
undo = Annuler
redo = Rétablir

## The frame round every page

page-title = { $title } · Quadrille
title-play = Jouer
title-progress = Progrès
title-daily = Quotidien
title-challenge = Défi de bataille navale
title-learn = Apprendre à gagner
title-course = Cours : { $game }
title-puzzles = Problèmes
title-review = Revoir : { $game }
title-invite = Inviter un ami : { $game }
title-your-turn = À vous · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Lien invalide
title-not-found = Page introuvable
site-navigation = Site
learn = Apprendre
language = Langue / Language
language-not-loaded = Impossible de charger cette langue. Vérifiez votre connexion, puis réessayez.
mute = Couper le son
dark-theme = Thème sombre
footer = © { $owner }
footer-default-owner = Les auteurs de Quadrille
go-home = Aller à l’accueil
no-such-page = Il n’y a pas de page à cette adresse.
page-not-loaded = Impossible de charger cette page. Vérifiez votre connexion, puis rechargez la page.
page-outdated = Une nouvelle version de Quadrille est sortie. Rechargez pour continuer : vos parties sont conservées.
reload = Recharger
crashed-title = Quadrille s’est arrêté
crashed = Un problème est survenu dans la page. Rechargez-la pour continuer : vos parties enregistrées sont toujours là.

## Links

link-copied = Lien copié.
copy-this = Copiez ceci :
link-cut-off = Ce lien est tronqué : il en manque la fin. Redemandez-le, et copiez-le en entier.
link-damaged = Ce lien est endommagé : certains caractères ont changé. Redemandez-le.
link-newer = Ce lien est endommagé, ou vient d’une version plus récente de Quadrille. Mettez à jour, puis réessayez.
link-illegal = Ce lien contient une partie qui enfreint les règles.
link-unfinished = Ce lien contient une bataille navale inachevée : elle ne peut pas être montrée.
link-not-a-lesson = Ce lien contient une partie que la leçon de morpion ne peut pas montrer.
link-not-a-puzzle = Ce lien ne contient pas de problème : sa position n’offre pas le gain annoncé.
link-has-secrets = Ce lien contient une bataille navale, que la grille d’analyse ne peut pas montrer.
link-not-a-challenge = Ce lien contient une partie, pas un défi.

## The bars along the bottom

part-title =
    { $id ->
        [settings] Réglages
        [profile] Noms et niveaux
        [results] Statistiques
        [memory] Ce que l’ordinateur a appris
        [daily] Flotte du jour
        [challenges] Défis
        [bots] Bots
        [distant] Parties à distance
        [rooms] Salles
        [courses] Leçons
        [analysis] Grilles d’analyse
        [puzzles] Problèmes
        [daily-puzzles] Problèmes du jour
        [missed-ideas] Thèmes manqués en partie
       *[paper-game] Partie sur papier
    }
storage-blocked = Ce navigateur bloque le stockage. Vous pouvez jouer, mais vos parties seront perdues quand vous quitterez le site.
storage-full = Le stockage de ce navigateur est plein. Vous pouvez jouer : vos coups seront enregistrés dès qu’il y aura de la place.
storage-overtaken = Une version plus récente est ouverte dans un autre onglet. Rechargez celui-ci pour continuer à enregistrer.
storage-damaged = { $parts } : des données enregistrées étaient endommagées.
storage-newer = { $parts } : les données enregistrées viennent d’une version plus récente.
storage-set-aside = Elles ont été mises de côté, et « Exporter » les inclura.
your-data = Vos données
dismiss = Fermer
update-ready = Une nouvelle version est prête. Vos parties seront conservées.
update = Mettre à jour
later = Plus tard
site-moved = Quadrille a déménagé, et cette copie n’est plus mise à jour. Pour emporter vos parties, exportez-les ici et importez-les là-bas.
go-to-new-address = Y aller

## The home page

home-tagline = Des jeux papier-crayon, contre l’ordinateur ou un ami.
continue = Continuer
play-a-friend = Jouer avec un ami
friend-question = Ici, ou par lien ?
friend-here = Sur cet appareil
friend-here-about = Chacun son tour, côte à côte.
friend-link-about = Par lien, en direct ou sur plusieurs jours.
friend-challenge = Lancer un défi
friend-challenge-about = Cachez une flotte que votre ami devra couler.
friend-which-game = Jeu
home-beat = À battre : { $strength }
home-beaten = Niveau { $strength } battu
home-tie = Objectif : nul contre { $strength }
home-tied = Nul obtenu contre { $strength }
home-inbox = On vous attend
home-awaited = En attente de vos amis
paste-link = Collez un lien
paste-open = Ouvrir
paste-empty = Collez le lien que vous avez reçu, puis appuyez sur Ouvrir.
paste-no-link = Ce texte ne contient aucun lien vers une partie. Copiez le lien en entier, puis recollez-le.
today-puzzle-about = Trouvez le coup gagnant
today-fleet-about = Trouvez cinq navires cachés
how-to-play = Comment jouer
today = Aujourd’hui
today-begun = Déjà { shot-count }
today-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
ladder-beaten = Niveau battu : { $strength }

## Seats and settings

seat-name = Joueur { $number }
name-with-token = { $name } ({ $token })
you = Vous
seat-own-name = { $seat } : nom
player-name =
    { $id ->
        [human] Humain
        [remote] Votre ami
        [hopeless] Nigaud
       *[clever] { strength-name }
    }
computer-name = « { strength-name } »
player-twin = { $name } { $number }
player-kind =
    { $id ->
        [human] Humain
        [hopeless] Ordinateur - Nigaud
       *[clever] Ordinateur - Futé
    }
strength-name =
    { $id ->
        [beginner] Débutant
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
        [master] Maître
        [grandmaster] Grand maître
       *[clever] Max
    }
settings = Réglages
moves = Coups
seat-token = { $seat } : symbole
seat-strength = { $seat } : niveau
seat-moves = { $seat } : coups
seat-score = { $seat } : score
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
rules = Règles
more = Plus
menu = Menu
close = Fermer
names = Noms
computer = Ordinateur
rules-usual = Les règles habituelles
rules-locked = Vous pourrez les changer à la fin de cette partie.
rules-start-anew = Tout changement lance une nouvelle partie.
one-tap = Un seul appui par coup
alternate-opener = Commencer à tour de rôle
play-as = Jouer avec
play-as-token = Jouer avec { $token }

## Playing any game

new-game = Nouvelle partie
reset-game = Réinitialiser
take-back = Récupérer
assisted-game = Partie avec aide
abandon-question = Votre partie en cours sera abandonnée.
abandon-consent = L’abandonner
hint = Indice
show-view = Afficher la vue de l’ordinateur
start-now = Commencer
pause = Pause
resume = Reprendre
play-again = Rejouer
try-strength = Essayer { $strength }
paused = En pause
thinking = Réflexion…
countdown = { $name } commence dans { $seconds }
countdown-held = En attente de votre choix.
countdown-told = { $name } commence dans trois secondes, sauf si vous mettez en pause.
your-turn = À vous
your-turn-as = À vous ({ $token })
your-turn-told = À vous de jouer.
seats-turn = { $name } doit jouer
to-move = { $mover } doit jouer
is-thinking = { $name } réfléchit…
move-told =
    { $who ->
        [you] Vous avez joué { $cell }
       *[other] { $name } a joué { $cell }
    }
no-move-yet = Aucun coup joué.
aiming-at = Vous visez { $cell }. Appuyez de nouveau pour confirmer.
confirm-aim = Jouer en { $cell }
news-new-game = Nouvelle partie.
news-reset = La partie, les joueurs et les scores sont réinitialisés.
news-taken-back = La dernière partie est récupérée.
news-undone = Annulé. { move-count } sur la grille.
computer-stopped = L’ordinateur s’est arrêté
computer-cannot-start = L’ordinateur ne démarre pas. Votre partie est conservée : vérifiez la connexion et réessayez.
computer-broke-rules = L’ordinateur a choisi un coup interdit. { $reason }
objection-own-secret = Placez toute votre flotte avant de tirer. { $reason }
objection-not-ready = Appuyez d’abord sur « Terminé » : les deux flottes doivent être cachées avant de tirer.
objection-other-secret = L’autre flotte n’est pas encore placée.
objection-wrong-count = Ce tour compte exactement { shot-count }.
result = Résultat
result-won =
    { $who ->
        [you] Vous avez gagné
       *[other] { $name } a gagné
    }
result-lost = Défaite contre { $name }
result-draw = Match nul
result-draw-detail = Il ne reste aucun coup, et personne n’a gagné.
result-resigned =
    { $who ->
        [you] Vous avez abandonné.
       *[other] { $name } a abandonné.
    }
win-by-line = Un alignement de { $length } { $place }, en { move-count }.
win-by-lines = { $lines } alignements à la fois, en { move-count }.
line-across = sur la rangée { $row }
line-down = dans la colonne { $column }
line-diagonal = en diagonale
win-by-losing-line = { $token } a fait un alignement : ici, qui aligne perd.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Pendule
clock-none = Aucune
clock-name = { $minutes } min + { $seconds } s
clock-about = Chaque coup ajoute ces secondes. Qui n’a plus de temps a perdu.
clock-about-apart = Si un appareil reste muet { $seconds } s au-delà de son temps, l’autre peut réclamer la victoire.
clock-terms = Pendule : { $clock }
seat-clock = { $seat } : pendule
clock-for-placing = pour placer
second-count =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
clock-low =
    { $who ->
        [you] Il vous reste { second-count }.
       *[other] { $name } n’a plus que { second-count }.
    }
clock-awaits-both = La pendule démarre quand vous êtes là tous les deux.
clock-awaits-move = La pendule démarre après le premier coup.
clock-by-links = La pendule ne démarre pas tant que vous jouez par liens.
clock-started = La pendule tourne.
result-out-of-time =
    { $who ->
        [you] Votre temps est écoulé.
       *[other] { $name } a dépassé son temps.
    }
result-both-out-of-time = Les deux joueurs ont dépassé leur temps.
recent-on-time = décidée au temps
claim = Réclamer la victoire
claim-title = { $name } ne répond pas
claim-soon = Vous pourrez réclamer la victoire dans { $time }.
claim-due = Le temps est écoulé.
claim-checking = Recherche d’un coup tardif…
claim-unreached = Il faut une connexion pour réclamer la victoire.
claim-made = { $name } a réclamé la victoire : votre coup n’est pas arrivé à temps.
claims-crossed = Sans nouvelles l’un de l’autre, vous avez tous deux réclamé la victoire.

## A cell's accessible name, and notes

board = Grille
cell-empty = vide
cell-last-move = dernier coup
cell-aimed-at = case visée
cell-suggested = coup suggéré
cell-in-winning-line = alignement gagnant
cell-in-losing-line = alignement perdant
cell-estimate = score estimé { $percent } %
value-name =
    { $value ->
        [win] gain
        [loss] perte
       *[draw] nul
    }
value-letter =
    { $value ->
        [win] G
        [loss] P
       *[draw] N
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } en { move-count }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            en { $moves }
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = meilleur coup
key-best-play = en jeu parfait
key-estimate = score estimé
key-estimate-bare = score estimé, en %
key-threat = en alignerait quatre
key-chain = chaîne et sa longueur
key-foreseen = suite du moteur
key-better = meilleur coup
key-blunder = grosse erreur

## Tic-tac-toe

board-and-rules = Grille et règles
variant = Variante
variant-classic = Classique 3×3
variant-four-in-a-row = { $side }×{ $side }, quatre à aligner
variant-misere = Misère 3×3 : qui aligne perd
variant-custom = Sur mesure
width = Largeur
height = Hauteur
line = À aligner
rule-misere = misère
rule-board = { $width }×{ $height }, { $line } à aligner

## Ultimate

rule-majority = départage aux grilles gagnées
ultimate-majority = Départager au nombre de petites grilles gagnées
ultimate-play-in = Jouez dans la grille { ninth-name }
ultimate-play-anywhere = Jouez dans une grille ouverte au choix
ultimate-board-won-told = Ce coup gagne la grille { ninth-name }.
ultimate-board-drawn-told = La grille { ninth-name } est nulle.
ultimate-win-by-boards = Au nombre de grilles, { $won } à { $lost }.
ultimate-win-by-line = Trois grilles alignées, en { move-count }.
ultimate-guide-start = La case choisie désigne la petite grille où jouera l’adversaire.
ultimate-guide-sent = Le dernier coup a pris la case { ninth-name } : on joue donc dans la grille { ninth-name }.
ultimate-guide-arrows = Chaque flèche montre la grille où sa case envoie l’adversaire.
ultimate-guide-won = Trois symboles alignés gagnent une petite grille. Trois grilles alignées gagnent la partie.
ultimate-guide-free = Ce coup désigne une grille fermée : toutes les grilles ouvertes sont jouables.
ultimate-cell-board-won = grille gagnée par { $token }
ultimate-cell-board-drawn = grille nulle
ultimate-cell-sends = envoie dans la grille { ninth-name }
ultimate-cell-sends-anywhere = envoie dans une grille au choix
ultimate-cell-barred = injouable pour l’instant

## Gomoku

gomoku-winning-line = Alignement gagnant
gomoku-freestyle = Cinq ou plus
gomoku-exact = Exactement cinq
gomoku-renju = Renju
gomoku-swap2 = Ouverture Swap2
gomoku-about-renju = Noir ne peut faire ni double trois, ni double quatre, ni alignement de plus de cinq pierres, sauf si le même coup en aligne aussi exactement cinq. Blanc gagne avec cinq ou plus.
gomoku-about-swap2 = Le premier joueur pose deux pierres noires et une blanche. L’autre prend une couleur, ou pose deux pierres de plus et laisse le choix au premier.
gomoku-size = Taille de la grille
gomoku-board = { $side }×{ $side }
gomoku-usual-style = tokens
gomoku-show-stones = Afficher les pierres
gomoku-show-tokens = Afficher X et O
gomoku-stones = Pierres noires et blanches
gomoku-move-numbers = Numéros des coups
gomoku-rows-up = Rangée 1 en bas
board-style = Style de la grille
rule-exact = exactement cinq
side-black = Noir
side-white = Blanc
cell-black-stone = pierre noire
cell-white-stone = pierre blanche
cell-move-number = coup { $number }
cell-forbidden = interdit : { ban-name }
ban-name =
    { $ban ->
        [double-three] un double trois
        [double-four] un double quatre
       *[overline] un alignement de plus de cinq
    }
win-by-bans = Il ne reste à Noir que des coups interdits.
swap2-task-black = Posez une pierre noire
swap2-task-white = Posez une pierre blanche
swap2-task-choose = Choisissez votre camp
swap2-first-three = Pierre { $stone } sur 3 ({ $side }). Visez l’équilibre : l’autre choisira sa couleur.
swap2-two-more = Pierre { $stone } sur 5 ({ $side }). Visez l’équilibre : l’autre choisira sa couleur.
swap2-first-choice = Prenez une couleur ou ajoutez deux pierres. Blanc joue ensuite.
swap2-last-choice = Prenez une couleur. Blanc joue ensuite.
choice-name =
    { $name ->
        [take-black] Prendre Noir
        [take-white] Prendre Blanc
       *[place-two] En poser deux
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] Vous avez choisi Noir
                [take-white] Vous avez choisi Blanc
               *[place-two] Vous avez choisi de poser deux pierres de plus
            }
       *[other]
            { $choice ->
                [take-black] { $name } a choisi Noir
                [take-white] { $name } a choisi Blanc
               *[place-two] { $name } a choisi de poser deux pierres de plus
            }
    }

## Four in a row

four-guide = Touchez une colonne pour lâcher un jeton, ou tapez de 1 à 7.
four-cell-lands = un jeton tombe ici
four-cell-drops = tombe en { $cell }
four-cell-threat = en alignerait quatre pour { $tokens }

## Dots and Boxes

dots-width = Carrés en largeur
dots-height = Carrés en hauteur
dots-size = { $width }×{ $height }
dots-boxes = carrés
dots-boxes-of = Carrés gagnés par { $token }
dots-guide-start = Appuyez entre deux points pour tracer un trait.
dots-guide-sides = Qui trace le quatrième côté d’un carré le gagne : évitez de tracer le troisième.
dots-move-again = Qui ferme un carré rejoue
dots-completed-told =
    Ce trait ferme { $boxes ->
        [one] un carré
       *[other] deux carrés
    }. { $token } en a { $own }, et { $other_token } en a { $other }.
dots-win = Au nombre de carrés, { $won } à { $lost }.
dots-cell-dot = point
dots-cell-across = trait horizontal
dots-cell-down = trait vertical
dots-cell-undrawn = non tracé
dots-cell-drawn = tracé par { $token }
dots-cell-completes =
    ferme { $boxes ->
        [one] un carré
       *[other] deux carrés
    }
dots-cell-third-side = donne son troisième côté à un carré
dots-cell-box =
    carré, { $sides ->
        [0] aucun côté tracé
        [one] { $sides } côté tracé
       *[other] { $sides } côtés tracés
    }
dots-cell-box-won = carré gagné par { $token }
dots-cell-in-chain = dans une chaîne de { $boxes }
dots-cell-in-loop = dans une boucle de { $boxes }

## Battleship: grids and fleets

own-waters = Vos eaux
enemy-waters = Eaux ennemies
seats-waters = { $name } : ses eaux
own-fleet = Votre flotte
enemy-fleet = Flotte ennemie
ship-status =
    , { fleet-size }, { $status ->
        [placed] placé
        [unplaced] à placer
        [sunk] coulé
       *[afloat] à flot
    }
ship-sunk = coulé
cell-water = eau
cell-not-fired-at = aucun tir
cell-clear-water = eau libre
cell-too-near = eau, trop près d’un navire
cell-hit = touché
cell-miss = raté
cell-sank = { ship-name } coulé
cell-latest-shot = dernier tir
cell-in-salvo = case visée, tir { $number }
cell-fits = le { ship-noun } tient ici
cell-does-not-fit = le { ship-noun } ne tient pas ici
cell-chance = { $percent } % de chances
all-numbers = Tous les nombres
legend-battle = Chances d’un navire, en %

## Battleship: placing

rotate = Pivoter
random-fleet = Au hasard
clear-fleet = Tout retirer
last-fleet = Précédente
done = Terminé
to-battle = Au combat
move-ships = Déplacer
place-your-fleet = Placez votre flotte
seat-place-ships = { $name } : placez vos navires
press-done = Appuyez sur « Terminé » pour les cacher.
placing-begin = Choisissez un navire, puis une case.
placing-left =
    Encore { $ships ->
        [one] { $ships } navire
       *[other] { $ships } navires
    }.
placing-move-apart = Déplacez le { ship-noun } : il touche le { ship-other-name }.
placing-choose-ship = Choisissez d’abord un navire dans la liste, puis une case.
placing-nothing-to-rotate = Choisissez d’abord un navire à faire pivoter.
placing-pick-it-up = Pour le déplacer, reprenez-le sur la grille.
ship-in-hand =
    { $heading ->
        [down] { ship-name } en main, à la verticale. Choisissez sa case du haut.
       *[across] { ship-name } en main, à l’horizontale. Choisissez sa case de gauche.
    }
ship-picked-up = { ship-name } repris. Placez-le ailleurs, ou faites-le pivoter.
ship-put-back = { ship-name } reposé.
ship-placed-at =
    { ship-name } placé en { $cell }, { $heading ->
        [down] à la verticale
       *[across] à l’horizontale
    }.
fleet-randomised = Flotte placée au hasard.
fleet-cleared = Flotte retirée.
fleet-restored = Votre flotte précédente est placée.

## Battleship: two people at one device

pass-to = Passez à { $name }
pass-device = Passez l’appareil à { $name }
pass-device-first = Passez d’abord l’appareil à { $name }.
fleets-hidden = Les deux flottes sont cachées.
i-am = Je suis { $name }

## Battleship: firing

fire-at-enemy = Tirez sur la grille ennemie.
is-aiming = { $name } vise…
computers-turn = C’est au tour de l’ordinateur.
shot-miss = { $cell } raté
shot-hit = { $cell } touché
shot-sunk = { $cell } { ship-name } coulé
shots-told =
    { $who ->
        [you] Vous avez tiré : { $shots }.
       *[other] { $name } a tiré : { $shots }.
    }
latest-shots = { $who } : { $shots }
shot-at-clear-water = Aucun navire ne peut être en { $cell }. Choisissez de nouveau cette case pour tirer quand même.
battle-won =
    Tous les navires coulés en { shot-count }, { $lost ->
        [0] sans perte
        [one] contre { $lost } perdu
       *[other] contre { $lost } perdus
    }.
type-a-shot = Saisir un tir
fire = Tirer
aim = Viser
typed-not-a-cell = Ce n’est pas une case. Tapez une lettre de A à J et un nombre de 1 à 10, comme B7.
typed-off-grid = { $cell } n’est pas dans la grille, qui va de A1 à J10.
typed-too-many = Trop de cases : ce tour compte { shot-count }.
fire-salvo = Tirer la salve
salvo-progress = Cases visées : { $aimed } sur { $shots }.
salvo-aimed = Cases visées : { $aimed } sur { $shots }. { $cells }
salvo-full = La salve est complète. Tirez, ou choisissez une case visée pour libérer un tir.
salvo-incomplete =
    Visez encore { $shots ->
        [one] { $shots } case
       *[other] { $shots } cases
    }.
salvo-press-enter = Appuyez de nouveau sur Entrée pour tirer la salve.

## Battleship: rules and options

fleet = Flotte
fleet-set =
    { $set ->
        [russian] Dix navires, à la russe
        [german] Dix navires, à l’allemande
       *[standard] Cinq navires
    }
fleet-own = Flotte sur mesure
fleet-ships = Les navires de chaque camp
fleet-size =
    { $size ->
        [one] { $size } case
       *[other] { $size } cases
    }
rule-fleet =
    { $set ->
        [russian] dix navires de 4 à 1
        [german] dix navires de 5 à 2
       *[standard] cinq navires
    }
rule-own-fleet = navires { $sizes }
ships-left = { $status } : { $left } sur { $all }
boat-in-hand = { ship-name } en main. Choisissez sa case.
boat-placed-at = { ship-name } placé en { $cell }.
cell-chance-about = environ { $percent } % de chances
legend-estimated = Chances estimées, en %
adviser-estimate =
    { $bound ->
        [over] Plus de
       *[about] Environ
    } { $grouped } dispositions possibles (estimation).
keep-apart = Les navires ne se touchent pas, même par un coin
turns = Tours
turns-one-shot = Un tir chacun
turns-hit-again = Qui touche rejoue
turns-salvo = Salve
rule-apart = sans contact
rule-hit-again = qui touche rejoue
rule-salvo = salve
house-rules = Règles maison : { $rules }
confirm-shots = Un appui pour viser, un autre pour tirer
type-shots = Afficher un champ pour saisir les tirs
learning = Apprentissage
learning-off = L’apprentissage est désactivé : l’ordinateur vous découvre à chaque partie.
learning-nothing-yet = L’ordinateur n’a encore rien remarqué. Il apprend des parties que vous terminez contre lui.
learning-sources = L’ordinateur se fonde sur vos flottes dévoilées et vos tirs dans les parties terminées, et sur rien d’autre.
learning-allow = Laisser l’ordinateur apprendre mes habitudes
learning-forget = Oublier mes habitudes
learning-forget-question = L’ordinateur oubliera toutes vos parties.
learning-forget-consent = Oublier
learning-forgotten = L’ordinateur a oublié vos parties.

## A distant friend: the invitation

invite-a-friend = Inviter un ami
invite-about = Envoyez un lien, et jouez en direct ou sur plusieurs jours. Pas besoin de compte.
invite-name = Votre nom
invite-name-optional = Facultatif
invite-one-shot = Sur plusieurs jours, c’est un tir par visite. En Salve, un par navire.
invite-salvo = Jouer en Salve
opener = Qui commence
opener-you = Vous
opener-friend = Votre ami
create-link = Créer le lien
invitation = Invitation
invitation-send = Envoyez ce lien à votre ami
invitation-link = Lien d’invitation
qr-code = QR code du lien d’invitation
distant-privacy = Les coups circulent chiffrés. Les relais voient votre adresse réseau, mais pas votre partie.
distant-no-room = Vous avez { game-count } en cours avec des amis : c’est le maximum. Terminez-en ou fermez-en une d’abord.
distant-other-seat-here = Ce navigateur occupe l’autre place de cette partie. Ouvrez le lien privé dans un autre navigateur.
distant-seat-held = Ce navigateur occupe déjà cette place, plus récemment que le lien privé. Rien n’a changé.
distant-stranger = Ce coup vient de quelqu’un qui n’a pas de place dans la partie. La seconde place était déjà prise.
distant-not-kept = Cette partie n’est plus enregistrée dans ce navigateur.
distant-game-with = { $game } avec { $name }
distant-invited = Invitation en attente
share-invitation = On joue ? { $game } :
share-move = { $game } : j’ai joué. Le lien pour continuer :
share-reminder = { $game } : la partie attend une réponse.
join = Rejoindre
join-invited-by = { $name } vous invite à jouer
join-invited = On vous invite à jouer
join-you-start = Vous commencez.
join-other-starts = { $name } commence.
join-freed = Votre place a été libérée. Vous pouvez la reprendre.
seat-was-freed = Votre place a été libérée, et quelqu’un d’autre l’a prise.
seat-is-mine = L’une est à vous ? Dans le navigateur où vous jouiez, appuyez sur Plus, puis Lien privé. Ouvrez ce lien ici, ou collez-le sur l’accueil.
seat-ask-to-free = Ou demandez à la personne qui invite d’appuyer sur Plus, puis Libérer la place.
free-seat = Libérer la place
free-seat-question = La personne arrivée perd sa place, et votre invitation est de nouveau ouverte.
distant-connection = Les coups n’arrivent pas ?
notify = M’avertir de mon tour
notify-on = Vous recevrez une notification tant que ce site reste ouvert en arrière-plan.
notify-blocked = Le navigateur n’autorise pas les notifications de ce site. Vous pouvez changer cela dans ses réglages.
remind = Relancer
send-link = Envoyer le lien
send-link-again = Renvoyer
errand-play =
    { $parcel ->
        [fleet] Placez votre flotte. Il y aura ensuite un lien à envoyer.
        [reply] Répondez à votre ami, puis envoyez-lui le lien.
       *[move] Jouez votre coup, puis envoyez le lien à votre ami.
    }
errand-send =
    { $parcel ->
        [joining] Envoyez le lien : votre ami saura que vous êtes là.
        [fleet] Envoyez le lien : votre ami saura que votre flotte est prête.
        [report] Envoyez le lien : il donne à votre ami le résultat de son tir.
        [request] Envoyez à votre ami le lien avec votre demande.
        [reply] Envoyez à votre ami le lien avec votre réponse.
        [ending] Envoyez le lien : votre ami verra la fin de la partie.
       *[move] Envoyez à votre ami le lien avec votre coup.
    }
errand-await =
    { $parcel ->
        [joining] Votre ami rejoint la partie, puis vous renvoie un lien.
        [fleet] Votre ami place sa flotte, puis vous envoie un lien.
        [report] Votre ami doit renvoyer un lien avec le résultat de votre tir.
        [reply] Votre ami doit renvoyer un lien avec sa réponse.
        [ending] Votre ami doit renvoyer un lien pour montrer sa flotte.
       *[move] Votre ami joue, puis vous envoie un lien.
    }
errand-done = Votre lien contient tout ce qu’il faut à votre ami.
errand-withdrawn = Envoyez le lien : votre ami saura que l’offre est retirée.
distant-offline = Hors connexion. Votre coup partira à votre retour.

## A distant friend: playing

distant-joined = { $name } a rejoint la partie.
distant-watching = Les deux places sont prises : vous regardez la partie.
distant-not-your-turn = Ce n’est pas votre tour.
distant-series-full = Ce lien a atteint son maximum de parties. Envoyez une nouvelle invitation.
distant-unreached = Aucun relais n’est joignable : jouez par liens.
distant-unsaved = Ce navigateur ne peut pas enregistrer la partie, donc rien n’est envoyé. Libérez ou autorisez son stockage.
connection-test = Tester la connexion
connection-testing = Test en cours…
connection-works = Les coups peuvent passer. Relais qui fonctionnent : { $working } sur { $listed }.
connection-fails = Aucun relais ne fonctionne d’ici. Les coups peuvent toujours passer par lien.
connection-none-listed = Ce site n’indique aucun relais : les coups passent par lien.
connection-no-list = La liste des relais du site n’a pas pu être lue. Êtes-vous en ligne ?
relay-works = Fonctionne, en { $seconds } s.
relay-unreachable = Injoignable.
relay-no-answer = Se connecte, mais ne répond pas.
relay-will-not-take = Refuse les coups.
relay-withholds = Accepte les coups, mais ne les transmet pas.
relay-wants-sign-in = Exige de s’identifier.
relay-wants-work = Exige une preuve de travail.
relay-unwelcoming = N’admet pas cet appareil.
relay-too-often = A reçu trop de demandes. Réessayez plus tard.
delivery =
    { $state ->
        [connecting] Connexion…
        [sending] Envoi…
        [seen] Vu
       *[sent] Envoyé, pas encore vu
    }
move-link = Lien du coup
move-link-send = Envoyer le coup
move-link-about = Si vos coups n’arrivent pas, un lien peut les transmettre.
private-link = Lien privé
private-link-about = Pour continuer dans un autre navigateur, ouvrez-y votre lien privé. Il contient votre place et votre flotte : gardez-le pour vous.
private-link-copied = Lien privé copié. Ne l’envoyez pas à votre ami.
distant-asks-undo = { $name } veut annuler un coup
distant-asks-undo-told = { $name } aimerait annuler un coup.
distant-undo-asked = Vous avez demandé à annuler votre coup.
distant-undo-declined = { $name } a refusé l’annulation.
distant-allow = Accepter
distant-decline = Refuser
resign = Abandonner
resign-question = Abandonner cette partie ?
rematch = Revanche
distant-wants-rematch = { $name } propose une revanche.
distant-rematch-offered = Vous avez proposé une revanche.
distant-offers-game = { $name } propose un autre jeu : { $game }.
distant-game-offered = Vous avez proposé un autre jeu : { $game }.
distant-rematch-declined = { $name } a refusé la revanche.
rematch-accept = Accepter
rematch-withdraw = Retirer
another-game = Autre jeu
another-game-choice = Jeu
another-game-offer = Proposer ce jeu
inbox-status =
    { $status ->
        [rematch-offered] On vous propose une revanche
        [rematch-awaited] Vous avez proposé une revanche
        [rematch-declined] Revanche refusée
        [to-send] Pas encore envoyé
        [won] Vous avez gagné
        [lost] Vous avez perdu
       *[seat-freed] Vous n’avez plus de place
    }
inbox-game-offered = On vous propose : { $game }
close-game = Fermer la partie
close-game-question = Personne ne pourra plus y jouer, et une partie inachevée n’a pas de vainqueur.
distant-closed = Partie fermée
distant-closed-by = { $name } a fermé la partie.
distant-no-winner = Elle n’a pas de vainqueur.
greetings = Dire un mot
greeting-hello = Bonjour !
greeting-good-luck = Bonne chance !
greeting-nice-move = Joli coup !
greeting-oops = Oups !
greeting-good-game = Belle partie !
greeting-must-go = À plus tard
greeting-quoted = « { $greeting } »
greeting-told = { $name } : { greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name } place ses navires
distant-fired-at = Tir en { $cells }
distant-awaits-report = { $name } n’a pas encore répondu.
distant-fleet-elsewhere = Votre flotte est dans un autre navigateur
distant-fleet-elsewhere-detail = Ouvrez un nouveau lien privé copié là-bas.
distant-unverified = Non vérifié : une flotte n’a pas été dévoilée.
distant-false-fleet =
    { $who ->
        [you] Vous avez dévoilé une fausse flotte.
       *[other] { $name } a dévoilé une fausse flotte.
    }
distant-false-report =
    { $who ->
        [you] Vous avez fait une fausse annonce : « { $told } » au lieu de « { $truth } ».
       *[other] { $name } a fait une fausse annonce : « { $told } » au lieu de « { $truth } ».
    }

## Rooms

title-room = Salle
friend-room = Ouvrir une salle
friend-room-about = Un seul lien pour une classe ou un club, avec des tournois.
room-about = Un seul lien pour { $most } personnes au plus, en parties libres ou en tournoi.
room-create = Créer la salle
room-yours = Vos salles
room-of = Salle de { $name }
room-nameless = Donnez un nom, pour que les autres sachent qui vous êtes.
room-not-now = Ce n’est plus possible.
room-someone-else = Ce navigateur est déjà dans cette salle sous un autre nom. Ouvrez le lien privé dans un autre navigateur.
room-not-kept = Cette salle n’est plus enregistrée dans ce navigateur.
room-full = La salle est pleine. Elle accueille { $most } personnes.
room-door-closed = La porte est fermée
room-waiting = Vous entrerez dès que l’appareil de l’organisateur aura reçu votre demande.
room-left = Vous avez quitté cette salle.
room-removed = L’organisateur vous a fait sortir de cette salle.
room-come-back = Revenir
room-you-are-in = Vous y êtes, { $name }
room-link = Lien de la salle
room-scan = Scannez pour entrer
room-people = Participants
room-organiser = Organise
room-playing = Joue
room-play = Jouer
room-play-with = Jouer contre { $name }
room-offer = { $name } aimerait jouer contre vous.
room-offer-sent = { $name } n’a pas encore répondu.
room-offer-declined = { $name } a refusé.
room-friendly = Partie amicale
room-friendlies = Parties amicales
room-watch = Regarder
room-no-such-game = Aucune nouvelle de cette partie. Elle est peut-être finie.
room-back = Retour à la salle
room-projector = Vue projecteur
room-tournament = Tournoi
room-system = Formule
room-round-robin = Toutes rondes
room-swiss = Système suisse
room-i-play = Je joue aussi
room-size = Joueurs : { $players } · Rondes : { $rounds }
room-start = Lancer le tournoi
room-start-question = Le classement repart de zéro. Exportez d’abord celui-ci si vous voulez le garder.
room-too-few = Il faut deux joueurs pour un tournoi.
room-awaits-start = En attendant un tournoi, vous pouvez jouer contre toute personne libre.
room-round = Ronde { $round }
room-round-of = Ronde { $round } sur { $rounds }
room-earlier-round = Ronde précédente
room-later-round = Ronde suivante
room-you-play = Vous jouez contre { $name }.
room-to-board = Aller à votre plateau
room-resting = Vous ne jouez pas cette ronde.
room-bye = Vous ne jouez pas cette ronde, et marquez un point.
room-games-left = Parties encore en cours : { $games }.
room-awaits-organiser = Le tournoi reprendra quand l’organisateur rouvrira la salle.
room-first-place = Première place : { $names }
room-over = Le tournoi est terminé
room-standings = Classement
room-column =
    { $column ->
        [rank] Rang
        [name] Nom
        [record] V–N–D
        [won] Victoires
        [drawn] Nuls
        [lost] Défaites
        [tie-break] Départage
        [opponent] Adversaire
       *[points] Points
    }
room-gone = hors salle
room-export = Exporter en CSV
room-settle = Trancher
room-wins = { $name } gagne
room-void = Aucun point pour personne
room-settled = Tranché par l’organisateur
room-forfeit = Par forfait
room-called-off = La partie amicale est annulée, car le tournoi passe avant.
room-remove = Faire sortir { $name }
room-remove-about = Sa partie en cours est perdue, et ses résultats restent acquis. C’est définitif.
room-close-door = Fermer la porte
room-end = Arrêter le tournoi
room-end-question = Le classement devient définitif, et les parties inachevées ne rapportent rien.
room-leave = Quitter la salle
room-leave-question = Vous perdez la partie en cours, et repartez de zéro si vous revenez.
room-private-about = Pour continuer sur un autre appareil, ouvrez-y votre lien privé. Quiconque le détient peut agir à votre place dans cette salle.
room-private-copied = Lien privé copié. Gardez-le pour vous.
room-throttled = Un relais limite ce réseau : les coups peuvent tarder.
room-unreached = Aucun relais n’est joignable. La salle reprendra dès que l’un répondra.
summary-room = { $game } sous le nom de { $name }
summary-no-room = aucune rejointe

## A lone hunt

hunt-goal = Coulez tous les navires en un minimum de tirs.
hunt-progress = { shot-count }. { $last }.
hunt-won = Coulée en { shot-count }
hunt-won-detail = Tous les navires sont par le fond.
hunt-beat-par = Vous battez l’ordinateur et sa moyenne de { $par } tirs.
hunt-missed-par = Il faut en moyenne { $par } tirs à l’ordinateur.
hunt-closed = Impossible de tirer sur cette flotte : vous l’avez coulée, ou son jour est passé.
daily-fleet = La flotte du jour
daily-today = Flotte du jour
daily-yesterday = Flotte d’hier
daily-of-day = La flotte du { $date }
daily-sunk = Flottes coulées
daily-rules = La même flotte pour tous aujourd’hui. Un seul essai, sans indice, mais vous pouvez faire une pause.
daily-tomorrow = Une nouvelle flotte arrive demain.
daily-share =
    Quadrille, flotte du { $date }
    Coulée en { shot-count }{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] , { $streak } jours d’affilée
    }
daily-copied = Résultat copié. Il ne dévoile rien.
daily-share-par = Référence : { $par }
spoiler-warning = Ce lien montre une flotte du jour que vous n’avez pas encore coulée.
spoiler-challenge = Ce lien montre une flotte que vous chassez encore.
spoiler-table = Deux personnes ont une partie inachevée sur cet appareil, et cette page pourrait montrer l’une de leurs flottes.
spoiler-play-first = Jouer la flotte du jour
spoiler-show = Montrer quand même
friends-fleet = La flotte d’un ami
own-challenge-fleet = Votre propre flotte
challenge-hide = Cachez une flotte
challenge-send = Envoyez maintenant le lien.
challenge-copied = Lien copié. Envoyez-le à votre ami.
challenge-unfinished-fleet = Placez d’abord toute votre flotte. { $reason }
challenge-explained = Votre ami ouvre le lien et coule cette flotte en un minimum de tirs.
challenge-unfinished = Défis en cours
challenge-unfinished-hunt = Reprendre une chasse : { shot-count }, { hit-count }
challenge-from-friend = Un ami a caché cette flotte pour vous.
challenge-own = Vous avez caché cette flotte vous-même : cette chasse ne compte pas dans vos statistiques.
challenge-touching = Les navires peuvent se toucher.
challenge-apart = Les navires ne se touchent pas, même par un coin.
challenge-hunt-copied = Lien de votre chasse copié.
challenge-send-back = Envoyer une flotte à votre tour
challenge-sunk-by-friend = Votre ami a coulé votre flotte en { shot-count }
challenge-hide-another = Cacher une autre flotte

## Reviews

review-start = Le début
first-move = Premier coup
previous-move = Coup précédent
next-move = Coup suivant
last-move = Dernier coup
step-of = { $step } / { $steps }
go-to-own-game = Aller à votre partie
back-to-game = Retour à la partie
back-to-daily = Retour à la flotte du jour
back-to-hunt = Retour à la chasse
play-on = Reprendre d’ici
play-on-together = Reprendre à deux
play-on-seats-computer = « Reprendre d’ici » confie ce camp à l’ordinateur : { $mover }.
play-on-too-late = La partie pourrait finir avant votre tour.
play-on-before-mistake = Vous reprendrez avant cette erreur.
analysed = Analyse : { $done } sur { move-count }
verdict-mistake = erreur
verdict-good = bon coup
verdict-turning-point = tournant
verdict-searching = recherche du tournant de la partie…
verdict-no-clear-mistake = Pas d’erreur nette, mais c’est ici que la partie a le plus basculé.
verdict-better = { $cell } semblait meilleur.
findings-salvos = Salves tirées : { $salvos }. Celles de « Max » comptent autant de tirs.
findings-lost-to-luck = Chaque tir avait les meilleures chances : partie perdue par malchance.
next-mistake = Erreur suivante
verdict-gave-away-win = laisse filer le gain
verdict-gave-away-draw = laisse filer le nul
verdict-wasted = aucun navire possible
insight-missed = Plutôt { $cell } : { $reason }
insight-allowed = L’erreur permet { $cell } : { $reason }
insight-lesson = Leçon : { $idea }
key-completes-line = finit un alignement
cell-highlighted = surlignée
insight-reason =
    { $idea ->
        [block] il fallait bloquer l’alignement.
        [under-threat] le jeton est tombé juste sous une menace.
        [fork] une fourchette crée deux menaces, et une seule peut être parée.
        [block-and-fork] la parade forcée crée aussi deux menaces.
        [stack] deux menaces se superposent, et parer celle du bas permet celle du haut.
        [chain-of-threats] chaque menace force la réponse, jusqu’à la dernière, imparable.
        [quiet-move] un coup tranquille, mais le gain qu’il prépare est imparable.
        [zugzwang] les coups sûrs s’épuisent, et le perdant doit jouer sous une menace.
        [odd-and-even] une menace sur la bonne rangée, paire ou impaire, gagne quand les colonnes se remplissent.
        [open-three] le trois ouvert devient un quatre ouvert.
        [open-four] un quatre ouvert ne peut être bloqué que d’un côté.
        [four-three] il faut bloquer le quatre, puis le trois gagne.
        [double-three] de deux trois ouverts, un seul peut être arrêté.
        [chain-of-fours] les quatre s’enchaînent, jusqu’au dernier, imparable.
        [small-board] ce coup gagne une petite grille.
        [steering] le gagnant est envoyé dans la grille même qui décide la partie.
        [free-choice] le gagnant obtient le libre choix, et prend la grille décisive.
        [sacrifice] un sacrifice cède un peu maintenant pour gagner plus ensuite.
        [take-all] ce trait prend un carré qui reste maintenant à l’adversaire.
        [safe-line] il ne cède rien, alors que le trait joué offre les carrés surlignés.
        [equally-safe] les deux traits sont sûrs, mais mènent à des finales différentes.
        [equal-gift] les deux traits cèdent autant de carrés, mais mènent à des finales différentes.
        [small-gift] il fallait céder des carrés, et c’est le plus petit cadeau.
        [double-deal] laisser les derniers carrés oblige l’adversaire à jouer ensuite.
        [long-chain-rule] au meilleur jeu, le nombre de longues chaînes ({ $count }) oblige ce joueur à ouvrir le premier.
        [finish-ship] ce tir a plus de chances d’achever un navire touché.
        [no-room] aucun navire à flot n’avait de place là où ce tir est tombé.
        [open-water] les navires y tiennent de plus de façons, sur toute la zone surlignée.
        [parity] la moitié surlignée des cases trouve tous les navires, et ce tir a quitté ce damier.
       *[line] ce coup finit aussitôt un alignement.
    }
learn-from-mistakes = Apprendre de vos erreurs
second-try-title = Trouvez un meilleur coup
second-try-count = Erreur { $number } sur { $count }
second-try-task = Le coup joué était { $cell }. Que fallait-il jouer ?
second-try-no-better = { $cell } est une erreur. Essayez un autre coup.
second-try-good = Oui : { $cell } est un bon coup.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] Aucune erreur trouvée dans votre jeu.
                [one] Vous avez fait { $count } erreur.
               *[other] Vous avez fait { $count } erreurs.
            }
       *[other]
            { $name } : { $count ->
                [0] aucune erreur trouvée
                [one] { $count } erreur
               *[other] { $count } erreurs
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] Vous avez cédé du terrain peu à peu, sans erreur nette.
       *[other] { $name } : terrain cédé peu à peu, sans erreur nette.
    }
findings-lost-from-start = Contre un jeu parfait, cette partie était perdue d’avance.
turning-point = Tournant : { $step }. { $cell }
turning-point-choice = Tournant : { $choice }
graph = Courbe de l’évolution de la partie
graph-standing = Du début au coup { $moves }. Les points marquent les erreurs.
graph-ahead =
    { $who ->
        [you] Vous êtes en tête
       *[other] { $name } en tête
    }
graph-hits = Touchés sur { shot-count }. En pointillés : ce que prévoyaient les probabilités.
shots-by = Tireur
review-other-grid = Les eaux du tireur
legend-review = Chances avant ce tir, en %
legend-this-shot = Ce tir
legend-afloat = Navire à flot
skill = Adresse
skill-note = des meilleures chances
luck = Chance
luck-note = touchés par rapport aux prévisions
findings-hidden-on-purpose = « Max » a caché cette flotte avec soin : votre malchance vient peut-être d’une bonne cachette.
par-pending = sur { game-count } pour l’instant
par = Référence
par-shots = tirs, moyenne de « Max »
par-salvos = salves, moyenne de « Max »

## Puzzles

puzzles-tagline = Trouvez le gain. Chaque réponse est prouvée.
puzzles-about =
    { $game ->
        [tic-tac-toe] Une courte première série, pour les enfants.
        [four-in-a-row] Fourchettes, menaces superposées et coups d’attente.
        [gomoku] Doubles menaces et quatre en cascade.
        [ultimate] Envoyez l’adversaire à sa perte.
       *[dots-and-boxes] Donnez un peu pour prendre le reste.
    }
puzzles-standing = Classement { $rating } · { summary-puzzles }
puzzles-solved = Résolus
puzzles-today = Problèmes du jour
puzzles-today-about = Un seul suffit pour votre série
puzzle-level =
    { $level ->
        [easy] Facile
        [hard] Difficile
       *[middling] Moyen
    }
puzzle-level-solved = { $level }, résolu
puzzles-by-idea = Par thème
puzzles-due =
    { $count ->
        [one] Refaire { $count } problème manqué
       *[other] Refaire { $count } problèmes manqués
    }
puzzles-none-due = Plus de problème à refaire aujourd’hui.
puzzle-topic = Thème : { $idea }
puzzle-repeat = Vous l’aviez manqué. Il ne change plus votre classement.
puzzle-lesson = Voir la leçon
puzzle-more = D’autres du même thème
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } gagne aussi, mais manque l’objectif : vous pouvez gagner tout de suite.
       *[other] { $cell } gagne aussi, mais manque l’objectif : vous pouvez gagner en { move-count }.
    }
puzzle-wins-otherwise = { $cell } gagne aussi, mais l’objectif est de gagner par des quatre en { move-count }.
puzzle-today = Problème du jour
puzzle-yesterday = Problème d’hier
puzzle-of-day = Le problème du { $date }
puzzle-rating = Classement
puzzle-difficulty = Difficulté
puzzle-unrated = Ce problème ne fait pas partie de la collection : il ne change pas votre classement.
goal-win = Gagnez en { move-count }
goal-fours = Gagnez par des quatre en { move-count }
goal-hold =
    { $moves ->
        [1] Empêchez l’adversaire de gagner
       *[other] Tenez { move-count }
    }
goal-boxes =
    Gagnez : prenez { $boxes ->
        [one] { $boxes } carré
       *[other] { $boxes } carrés
    }
puzzle-you-are = Vous jouez { $side }.
puzzle-go-on = Exact ! Continuez.
puzzle-hint = Essayez { $cell }.
puzzle-no-four = { $cell } ne fait pas de quatre. Chaque coup doit menacer d’en aligner cinq.
puzzle-loses = { $cell } perd après { $reply }. Réessayez.
puzzle-only-ties = { $cell } ne fait que match nul. Réessayez.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } ne gagne pas tout de suite. Réessayez.
       *[other] Après { $cell }, { $reply } empêche le gain en { $moves }. Réessayez.
    }
puzzle-too-few-boxes = Après { $cell }, l’adversaire prend au moins la moitié des carrés. Réessayez.
puzzle-solved = Résolu !
puzzle-shown = La solution
puzzle-next = Suivant
solution = Solution
solution-ends-daily = Cela met fin à votre seul essai, et le problème ne comptera pas pour votre série.
solution-show = Voir la solution
puzzle-share = Quadrille, problème du { $date } : { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Résolu
        [1] Résolu
       *[other] Résolu, { $streak } jours d’affilée
    }
puzzle-share-unsolved = Non résolu
idea-title-line = Finir l’alignement
idea-title-fork = Une fourchette
idea-title-block-and-fork = Parade et fourchette
idea-title-chain-of-threats = Une série de menaces
idea-title-quiet-move = Un coup tranquille
idea-title-stack = Menaces superposées
idea-title-zugzwang = Zugzwang
idea-title-open-four = Un quatre ouvert
idea-title-four-three = Quatre-trois
idea-title-double-three = Un double trois
idea-title-chain-of-fours = Quatre en cascade
idea-title-sacrifice = Un sacrifice
idea-title-free-choice = Le libre choix
idea-title-steering = Aucune case sûre
idea-title-take-all = Tout prendre
idea-title-double-deal = Le cadeau empoisonné
idea-title-safe-line = Le bon trait sûr
idea-title-small-gift = Le plus petit cadeau
idea-title-block = Bloquer l’alignement
idea-title-under-threat = Sous une menace
idea-title-odd-and-even = Rangées paires et impaires
idea-title-open-three = Un trois ouvert
idea-title-small-board = Gagner une petite grille
idea-title-long-chain-rule = La règle des longues chaînes
idea-title-finish-ship = Achever le navire
idea-title-no-room = Pas de place pour un navire
idea-title-open-water = Le large
idea-title-parity = La parité
idea-about =
    { $idea ->
        [fork] Un coup crée deux menaces, et une seule peut être parée.
        [block-and-fork] La parade que vous deviez jouer crée aussi deux menaces.
        [chain-of-threats] Chaque menace force la réponse, jusqu’à celle qui est imparable.
        [quiet-move] Le premier coup ne menace encore rien, mais ce qu’il prépare est imparable.
        [stack] Deux menaces sont l’une sur l’autre : parer la première permet la seconde.
        [zugzwang] L’adversaire s’en sortirait s’il pouvait passer, mais tous ses coups vous font gagner.
        [open-four] Un quatre ouvert aux deux bouts ne peut être bloqué que d’un côté.
        [four-three] Il faut bloquer le quatre, puis le trois devient un quatre ouvert.
        [double-three] Les deux trois sont ouverts, et un seul peut être bloqué.
        [chain-of-fours] Chaque quatre ne laisse qu’une réponse, et prépare le suivant.
        [sacrifice] Vous cédez quelque chose, et gagnez la partie en échange.
        [free-choice] L’adversaire doit vous envoyer dans une grille fermée : vous jouez alors où vous voulez.
        [steering] Vous envoyez l’adversaire dans une grille dont chaque case vous mène au gain.
        [take-all] Les carrés offerts suffisent : inutile de garder le contrôle.
        [double-deal] Vous laissez les derniers carrés, et l’adversaire doit ouvrir la chaîne suivante.
        [safe-line] Ce trait décide qui manquera de coups sûrs et devra ouvrir la première longue chaîne.
        [small-gift] Il faut céder quelque chose, et le choix des premiers carrés compte.
       *[line] Avant tout, cherchez un coup qui gagne tout de suite.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Écrire un bot
bots-about = Programmez un joueur en JavaScript, et regardez-le jouer.
bots-in-browser = Ou commencez ici, dans le navigateur, avec cinq exercices et sans rien installer.
bots-editor = Éditeur
bots-exercises = Exercices
bots-tournament = Tournoi
bots-unnamed = Bot
bots-name = Nom
bots-mine = Mes bots
bots-code = Code du bot
bots-keys = Tab indente. Pour sortir, appuyez sur Échap puis Tab. Ctrl+Entrée lance.
bots-received = Ce bot vient d’un lien ou d’un fichier. Il ne s’exécute qu’à votre demande, isolé de vos données et du réseau.
bots-not-saved = Votre code n’est pas enregistré dans ce navigateur. Téléchargez-le avant de partir.
bots-too-long = Un bot peut compter au plus { $most } caractères.
bots-download = Télécharger
bots-downloaded = { $file } est dans vos téléchargements.
bots-open-file = Ouvrir un fichier
bots-file-not-text = Ce fichier n’est pas du texte, ce n’est donc pas un bot.
bots-new = Nouveau bot
bots-delete = Supprimer
bots-delete-question = Son code sera perdu pour de bon.
bots-delete-consent = Oui, supprimer
bots-opponent = Adversaire
bots-games = Parties
bots-run = Lancer
bots-stop = Arrêter
bots-by-hand = Jouer contre lui
bots-progress = Parties jouées : { $played } sur { $games }
bots-score = Score
bots-lost-games = Revoir une partie perdue :
bots-game-number = Partie { $number }
bots-console = Console
bots-console-empty = Ce qu’écrit `console.log` s’affiche ici.
bots-go-to-line = Aller à la ligne { $line }
bots-reference-title = Ce que reçoit un bot
bots-reference =
    `move(question)` est appelée à chacun de vos tours, et renvoie une case comme `"B2"`.
    `question.legal` liste les cases permises, et `question.moves` celles déjà jouées.
    `question.board` contient une chaîne par rangée, avec `X`, `O` et `.` pour une case vide. `question.you` est votre lettre.
    `question.play(cell)` essaie un coup et donne la position suivante, qui a ses propres `board`, `legal`, `you` et `play`.
    Dans une position, `turn` est la lettre qui a le trait, et `winner` une lettre ou `null`. Une fois la partie finie, `legal` est vide.
    La bataille navale n’a pas de `play`. `board` marque vos tirs réussis `H` et manqués `M`, et `question.shots` donne `cell` et `result` pour chaque tir. Votre flotte est cachée au hasard.
bots-limits = Limites : { $characters } caractères de code et { $seconds } secondes par coup. Chaque coup peut écrire { $lines } lignes de { $length } caractères.
bots-forfeit = Le bot perd la partie { $number } par forfait.
bots-forfeits = Le bot perd par forfait.
bots-error = Erreur : { $error }
bots-error-at-line = Erreur à la ligne { $line } : { $error }
bots-stray-mark = JavaScript ne connaît pas le caractère { $mark }. Il faut le supprimer ou le remplacer par un caractère simple.
bots-no-function = Il n’a pas de fonction nommée move.
bots-not-a-cell = Il a renvoyé « { $answer } », qui n’est pas une case comme B2.
bots-illegal = Son coup { $cell } est interdit. { $reason }
bots-not-a-fleet = Sa fonction fleet n’a pas renvoyé de flotte valable.
bots-late = Son temps est écoulé : aucune réponse en { $seconds } secondes. Une boucle tourne-t-elle sans fin ?
bots-garbled = Il a envoyé trop de données, ou autre chose qu’une réponse.
bots-not-started = Ce navigateur n’a pas pu le lancer.
bots-exercise-title =
    { $id ->
        [win] Gagner
        [block] Bloquer
        [minimax] Minimax
        [alpha-beta] Alpha-bêta
       *[hunt] Chasser
    }
bots-exercise-task =
    { $id ->
        [win] Ne manquez jamais un coup qui gagne aussitôt. `question.play(cell)` donne la position après un coup. Si son `winner` est `you`, renvoyez cette case. Écrivez votre code à la place de `// …`.
        [block] Saisissez toujours la victoire, et bloquez aussi. Un coup est sûr si l’adversaire n’a ensuite aucun `winningMove`.
        [minimax] Ne perdez jamais. Terminez `value` : calculez la valeur de chaque coup depuis `position`. Renvoyez la plus haute si `position.turn` est `position.you`, sinon la plus basse.
        [alpha-beta] Gagnez six parties où la victoire est à quatre coups, avec au plus { $tries } appels à `play` par coup. Ce minimax en demande bien plus. À vos tours, montez `alpha` jusqu’à `best`, à ceux de l’adversaire, abaissez-y `beta`, et quittez la boucle dès que `alpha >= beta`.
       *[hunt] Coulez la flotte en { $shots } tirs au plus, en moyenne. Le hasard en demande 95. Les navires sont droits : tirez d’abord à côté de vos `hits`.
    }
bots-passed = Réussi !
bots-next-exercise = Exercice suivant
bots-not-yet = Pas encore.
bots-missed-win = Il a joué { $played }, mais { $cell } gagnait.
bots-allowed-win = Il a joué { $played }, et l’adversaire gagne maintenant en { $cell }.
bots-too-many-tries = Appels à play pour un coup : { $tries }. La limite est de { $most }.
bots-lost = Il a perdu cette partie.
bots-not-won = Il a laissé échapper cette victoire.
bots-too-slow = Il lui a fallu { $shots } tirs en moyenne. La limite est de { $most }.
bots-tournament-about = Réunissez jusqu’à { $most } bots, par leurs liens ou leurs fichiers. Chacun affronte ensuite tous les autres.
bots-links = Collez des liens vers des bots
bots-add-links = Ajouter les liens
bots-open-files = Ouvrir des fichiers
bots-add-own = Ajouter mes bots
bots-no-links = Ce texte ne contient aucun lien vers un bot.
bots-link-number = Lien { $number }
bots-left-out = { $source } n’a pas été ajouté. { $reason }
bots-too-many = Un tournoi accueille au plus { $most } bots.
bots-too-few = Ajoutez d’abord au moins deux bots.
bots-remove = Retirer { $name }
bots-games-each = Parties par paire
bots-start-tournament = Lancer le tournoi
bots-crosstable = Grille des résultats
bots-crosstable-about = Le classement est en points Elo. Une colonne numérotée donne les points marqués contre le joueur de ce rang. Appuyez sur un nom pour voir ses parties.
bots-columns =
    #
    Joueur
    Elo
    ±
    Points
    Gagnées
    Nulles
    Perdues
    Forfaits
bots-first-forfeit = Premier forfait de { $name } : { $reason }
summary-bots =
    { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }

## The analysis board

title-analysis = Analyse
analysis-about = Essayez des coups, ouvrez des parties, consultez le moteur.
analyse = Analyser
analysis-game = Jeu
analysis-guide = Jouez les deux camps. Revenez en arrière et essayez un autre coup : il est gardé en variante.
analysis-full = Une analyse contient au plus { $moves } coups.
analysis-deleted = Suppression de { move-count }. « Annuler » rétablit l’arbre.
analysis-undone = Annulé.
analysis-redone = Rétabli.
analysis-rules-differ = Ces règles ne permettent pas de tout garder.
analysis-kept = La grille d’avant est dans « Analyses précédentes ».
new-board = Nouvelle grille
earlier-analyses = Analyses précédentes
earlier-analysis =
    { $moves ->
        [0] { $game } : une position composée
        [one] { $game } : { $first }
       *[other] { $game }, { $moves } coups : { $first }
    }
earlier-full = La liste des analyses précédentes est pleine. Supprimez-en pour faire place à une nouvelle grille.
earlier-delete = Supprimer
earlier-delete-question = Supprimer cette analyse ? C’est irréversible.
earlier-delete-consent = Supprimer pour de bon
variations = Variantes
variation = Variante :
make-main-line = Rendre principale
delete-move = Supprimer dès ce coup
cell-foreseen = coup { $number } de la suite du moteur
engine = Moteur
engine-depth = Profondeur { $depth }
engine-proved = Prouvé
engine-share = { $side } { $percent } %
line-draws = Nul
line-proved =
    { $value ->
        [win] Gain
       *[loss] Perte
    }{ $moves ->
        [0] {""}
       *[other] {" "}en { $moves }
    }
line-within =
    { $value ->
        [win] Gain
       *[loss] Perte
    } en { $moves } max.
set-up = Composer
set-up-title = Composer une position
set-up-place = Placer { $side }
set-up-clear = Effacer
set-up-turn = Au trait
set-up-done = Terminé

## Records

record-field = Coups ou notation
record-example = h8 i9 j10, ou tout un .psq ou SGF
record-load = Charger
record-open = Ouvrir une partie
record-export =
    { $format ->
        [psq] Enregistrer .psq
        [sgf] Enregistrer SGF
       *[txt] Copier les coups
    }
record-copied = Les coups sont copiés.
record-saved = Enregistré sous { $name }.
record-loaded =
    { $moves ->
        [0] { $game } : position chargée.
        [one] { $game } : un coup chargé.
       *[other] { $game } : { $moves } coups chargés.
    }
record-unchanged = La grille n’a pas changé.
record-no-moves = Aucun coup trouvé. Écrivez chacun avec une lettre et un nombre, comme h8.
record-too-large = La notation dépasse { $kilobytes } Ko.
record-too-deep = La notation dépasse { $depth } nœuds de profondeur.
record-other-size = La grille de cette partie fait { $size }, or le gomoku se joue ici en 15×15, 19×19 ou 20×20.
record-renju-size = La grille de cette partie fait { $size }, or le Renju ne se joue qu’en 15×15.
record-not-a-move = Le coup { $number }, « { $text } », n’est pas un coup.
record-illegal = Le coup { $number } est illégal. { $reason }
record-out-of-turn = Le coup { $number }, { $cell }, est joué hors tour.
record-bad-set-up = Les pierres de départ ne forment pas une position valable. { $reason }
record-late-set-up = La notation ajoute ou retire des pierres après le premier coup, ce qu’aucun jeu ne permet ici.
record-cut-off = La notation est tronquée avant sa dernière parenthèse.
record-not-sgf = Cela commence comme une notation SGF, mais la suite est illisible.
record-bad-line = La ligne { $line }, « { $text } », n’est pas un coup.
record-wrong-encoding = Le texte n’est pas dans l’encodage qu’indique son CA : des coups seraient perdus. Corrigez son CA ou retirez ses commentaires.
record-pass = Au coup { $number }, un joueur passe, ce qu’aucun jeu ne permet ici.
record-cut-short = Ce coup et les suivants sont omis.
record-variations-cut = Une ou plusieurs variantes s’arrêtent plus tôt, avant une passe ou un coup interdit.
record-variation-leads = Une variante prend la suite là où s’arrête la ligne principale.
record-further-games = Seule la première de ses parties est ouverte.
record-unknown-rule = Sa règle, « { $rule } », est inconnue ici.
record-unread = Ces propriétés n’ont pas pu être lues : { $names }.
record-no-sides = Les choix du Swap2 sont omis.
record-no-comments = Les commentaires et les marques sont omis.
record-no-details = Les noms et autres détails sont omis.
record-from-bottom = Compter les lignes depuis le bas
record-turned = Sa ligne 1 est maintenant en bas.

## Courses

course-computer = Comment l’ordinateur réfléchit
course-about =
    { $course ->
        [tic-tac-toe] Alignements, fourchettes, et ne jamais perdre
        [battleship] Où tirer, et où se cacher
        [ultimate] Où envoyer, et quelles grilles comptent
        [gomoku] Trois, quatre et doubles menaces
        [four-in-a-row] Fourchettes, menaces superposées et parité
        [dots-and-boxes] Chaînes, boucles et cadeau empoisonné
       *[computer] Minimax, élagage et calcul des chances
    }
course-lessons = { $lessons } leçons
course-lessons-done = Terminées : { $done } sur { $lessons }
course-start = Commencer
course-play = Jouer une partie
course-done = Cours terminé !
all-courses = Tous les cours
all-lessons = Toutes les leçons
no-such-lesson = Ce cours n’a pas cette leçon.
adviser-title = Conseiller naval
adviser-about = Les chances pour votre partie sur papier.
lesson-number = Leçon { $number } sur { $lessons }
lesson-idea = L’idée
lesson-task = Position { $number }
lesson-task-done = Position { $number }, résolue
lesson-show-next = Suite
lesson-try = À vous
lesson-next-task = Position suivante
lesson-next = Leçon suivante
lesson-done = Leçon terminée !
lesson-is-done = Terminée
lesson-only-shown = Regardez d’abord. Ce sera ensuite à vous.
learn-watch-it = Regardez-le réfléchir sur le plateau d’analyse
cell-shaded = ombrée
cell-wrong-move = mauvais coup
cell-threat-of = menace de { $side }
sea-goal-aim = Choisissez un bon tir
sea-goal-find = Trouvez le dernier navire
sea-goal-sink = Coulez un navire
sea-goal-safest = Quel navire est le mieux caché ?
sea-goal-riskiest = Quel navire intact risque le plus ?
sea-good-shot = Bon tir : { $percent } % de chances.
sea-poor-shot = { $cell } n’a que { $percent } % de chances.
sea-no-room = Aucun navire ne peut être en { $cell }.
sea-best-shot = La meilleure case en a { $percent } %.
sea-choose-a-ship = Choisissez un navire qui n’est pas touché.
sea-exposure = L’ennemi donne à ses cases jusqu’à { $percent } %.
sea-safer = Un autre est plus sûr.
sea-riskier = Un autre risque davantage.
exercise-restart = Recommencer

## Lessons

lesson-title-tic-tac-toe-three = Trois à la suite
lesson-text-tic-tac-toe-three = Trois de vos signes alignés gagnent : en travers, en hauteur ou d’un coin à l’autre. Si vous pouvez finir une ligne, faites-le. Sinon, regardez si l’adversaire le peut, et bloquez cette case.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Deux signes alignés, avec la troisième case vide, font une menace. Une fourchette est un coup qui en crée deux. L’adversaire n’en bloque qu’une, et vous gagnez avec l’autre.
lesson-title-tic-tac-toe-looking-ahead = Préparer une fourchette
lesson-text-tic-tac-toe-looking-ahead = Une menace force la réponse : vous pouvez donc prévoir une fourchette, que prépare parfois un coup tranquille. En défense, empêchez-la avant qu’elle arrive. Répondez à un coin par le centre, et à deux coins opposés par un côté.
lesson-title-four-in-a-row-four = Aligner quatre jetons
lesson-text-four-in-a-row-four = Choisissez une colonne : votre jeton tombe tout en bas. Quatre jetons alignés gagnent : en travers, en hauteur ou en biais. Trouvez la colonne qui en aligne quatre.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = Une menace est une case vide qui compléterait un alignement de quatre. Avant chaque coup, cherchez celles de l’adversaire, surtout en biais, et bloquez celle qu’il peut atteindre. Sur la rangée du bas, même deux jetons libres des deux côtés exigent une réponse.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Certaines menaces sont en l’air : aucun jeton ne peut encore y tomber. Si vous jouez juste sous une menace adverse, l’adversaire joue dessus et gagne. Repérez d’abord ces cases, et évitez leurs colonnes.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = Une seule menace se bloque aisément : créez-en deux à la fois. Il suffit de trois jetons libres aux deux bouts, ou de deux lignes passant par votre nouveau jeton. Les deux cases gagnantes doivent être accessibles.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Deux menaces dans une colonne, l’une juste au-dessus de l’autre, gagnent toutes seules. L’adversaire doit bloquer celle du bas, ce qui vous ouvre celle du haut. Cherchez deux de vos lignes qui finissent dans la même colonne.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = Tant que vous menacez, vous choisissez aussi les coups adverses. Servez-vous de ses jetons forcés comme de marches, jusqu’à une fourchette ou des menaces superposées. Si aucune menace n’y mène encore, cherchez un coup tranquille qui prépare plus qu’il ne peut parer.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Nul ne peut passer : en fin de partie, les coups sûrs s’épuisent. Qui doit alors jouer sous une menace perd. Comptez les cases encore sûres, et arrangez-vous pour avoir la dernière.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = En comptant depuis le bas, les rangées ombrées sont les impaires. Quand les autres colonnes sont pleines, les rangées impaires de la dernière reviennent à qui a commencé, et les paires à l’autre camp. X veut donc une menace sur une rangée ombrée, et O sur une des autres.
lesson-title-gomoku-five = Cinq à la suite
lesson-text-gomoku-five = Cinq pions alignés gagnent : en travers, en hauteur ou en biais. Si vous en avez quatre, ajoutez le cinquième, même dans un trou. Si l’adversaire en a quatre, bloquez tout de suite.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Quatre pions à la suite, libres aux deux bouts, sont imparables. Ils naissent d’un trois ouvert : trois pions alignés, peut-être avec un trou, et de la place des deux côtés. Vérifiez qu’aucun bout n’est bloqué.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = Si vous attendez le quatre adverse, il sera ouvert, et il sera trop tard. Répondez donc aussitôt à un trois ouvert. Jouez juste à l’un de ses bouts, ou dans son trou s’il en a un.
lesson-title-gomoku-two-fours = Un double quatre
lesson-text-gomoku-two-fours = Un trois bloqué à un bout ne donne qu’un quatre simple, facile à parer. Mais là où deux de ces lignes se croisent, un coup fait deux quatre. Cherchez le croisement, même quand vous devez bloquer.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Bien des parties se gagnent par un coup qui fait un quatre et un trois ouvert. Il faut bloquer le quatre, et le temps manque pour le trois. Il devient alors un quatre ouvert.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = Là où deux de vos paires ouvertes se croisent, un coup fait deux trois ouverts. L’adversaire n’en arrête qu’un, et l’autre devient un quatre ouvert. C’est plus lent qu’un quatre : vérifiez qu’il ne peut pas répondre par des quatre.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = Un quatre ne laisse qu’une réponse : vous pouvez donc voir loin. Chaque quatre ajoute aussi un pion qui peut lancer le suivant. Suivez la série de tête jusqu’à une double menace, et ne commencez qu’ensuite.
lesson-title-gomoku-initiative = Garder l’initiative
lesson-text-gomoku-initiative = Un trois ouvert force aussi, mais laisse un choix : votre plan doit marcher contre chaque réponse. Mêlez trois et quatre jusqu’à réunir deux menaces. Parfois le meilleur coup ne menace encore rien, mais prépare deux gains.
lesson-title-ultimate-three-boards = Trois grilles alignées
lesson-text-ultimate-three-boards = Trois signes alignés gagnent une petite grille, et trois petites grilles alignées gagnent la partie. Vous devez jouer dans la grille éclairée. Trouvez-y le coup qui gagne votre troisième grille.
lesson-title-ultimate-sending = Où envoyer
lesson-text-ultimate-sending = Votre case désigne sa grille : jouez en haut à gauche, et il doit jouer dans la grille en haut à gauche. Repérez donc d’abord les grilles où il pourrait gagner. Ne l’y envoyez pas, ni dans une grille gagnée ou pleine, qui le laisse jouer partout.
lesson-title-ultimate-which-boards = Les grilles qui comptent
lesson-text-ultimate-which-boards = Une petite grille ne vaut que par les lignes qui la traversent. Le centre est sur quatre, un coin sur trois et un côté sur deux, tant que l’adversaire ne les bloque pas. Si vous avez le choix, prenez celle qui s’aligne avec les vôtres.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = À un coup de la victoire, il faut encore être envoyé dans la bonne grille. Envoyez donc l’adversaire dans une grille qui a peu de cases vides. Si chacune vous permet votre coup gagnant, il est perdu.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = Une case qui désigne une grille gagnée ou pleine laisse le suivant jouer partout. Plus il y a de grilles fermées, plus il y a de cases ainsi empoisonnées. Envoyez l’adversaire là où il ne peut pas les éviter.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Seule compte la grande ligne, pas le nombre de vos grilles. Vous pouvez donc laisser l’adversaire gagner une petite grille, si elle ne lui fait pas de ligne. L’important est où son coup vous envoie.
lesson-title-dots-and-boxes-boxes = Prendre des carrés
lesson-text-dots-and-boxes-boxes = Tracez le quatrième côté d’un carré : il est à vous. Vous rejouez alors, et un carré peut en amener un autre. Prenez-en plus de la moitié pour gagner.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = Le troisième côté d’un carré l’offre à l’adversaire. Un trait est sûr s’il n’est le troisième côté d’aucun carré. Tracez le dernier trait sûr, et l’adversaire devra commencer à céder.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = Quand il n’y a plus de trait sûr, les carrés forment des chaînes, et un trait en cède une entière. Cédez donc la plus courte. L’adversaire la prend, doit rejouer, et vous ouvre la suivante.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = Si vous prenez toute une chaîne, vous devez ouvrir la suivante. Laissez plutôt ses deux derniers carrés, en traçant le trait du bout. L’adversaire les prend d’un seul trait, et doit vous ouvrir la chaîne suivante.
lesson-title-dots-and-boxes-chain-of-two = La chaîne de deux
lesson-text-dots-and-boxes-chain-of-two = Ouvrez une chaîne de deux par un bout, et l’adversaire peut vous rendre les deux carrés. Tracez donc le trait qui les sépare. Il ne peut plus vous les rendre, et vous ouvre la chaîne suivante.
lesson-title-dots-and-boxes-loops = Les boucles
lesson-text-dots-and-boxes-loops = Une boucle est une chaîne refermée sur elle-même. Pour y garder le contrôle, il faut laisser quatre carrés, en traçant le trait qui les sépare en deux paires. C’est cher, alors comptez d’abord : mieux vaut parfois tout prendre.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Qui doit ouvrir la première longue chaîne, de trois carrés ou plus, perd en général. Pour l’éviter, le camp qui a commencé veut que points et longues chaînes fassent un total pair, et l’autre un total impair. Les boucles ne comptent pas, et ici X a commencé.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = Un trait sûr n’est pas toujours bon. Si, après les traits sûrs, c’est à vous d’ouvrir la longue chaîne, cédez un ou deux carrés dès maintenant. Cela change qui sera à court de coups.
lesson-title-battleship-first-shots = Les premiers tirs
lesson-text-battleship-first-shots = Cinq navires sont cachés ; on en coule un en touchant toutes ses cases. Commencez près du centre : il y tient plus de navires qu’au bord. Quand vous touchez, tirez juste à côté.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = Un navire touché est la meilleure cible. Essayez les cases voisines où il y a de la place, jusqu’à ce qu’un second coup au but montre la ligne. Suivez-la et, après un tir manqué, reprenez à l’autre bout.
lesson-title-battleship-touching = Navires côte à côte
lesson-text-battleship-touching = Des coups au but alignés ne sont pas forcément un seul navire. Si les deux bouts sont manqués et que rien n’a coulé, ce sont des navires côte à côte : tirez en travers. Et une touche qui reste après un naufrage est un autre navire.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Regardez quels navires sont encore à flot, et leur longueur. Un espace trop court pour eux, en largeur comme en hauteur, est forcément vide. Ne tirez que là où l’un d’eux tient encore.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Comptez de combien de façons un navire peut couvrir une case : plus il y en a, meilleur est le tir. Le milieu d’un long espace vaut mieux que ses bouts. Le mieux est une case où deux espaces se croisent.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Même le plus court navire couvre deux cases voisines : tirer une case sur deux, en damier, les trouve tous. Gardez une seule couleur, et vous ne fouillez que la moitié de la mer. Si le plus court restant fait trois cases, une sur trois suffit.
lesson-title-battleship-hiding = Se cacher
lesson-text-battleship-hiding = Un bon chasseur essaie d’abord le centre, puis les cases autour de chaque touche. Un navire au bord est donc souvent trouvé tard, et un navire collé à un autre, tôt. Ne les mettez pas tous au bord : qui le remarque y cherchera d’abord.
lesson-title-computer-minimax = Prévoir les coups
lesson-text-computer-minimax = Au morpion, rien n’est caché : l’ordinateur peut essayer chaque coup, chaque réponse, et ainsi de suite jusqu’au bout. Une position vaut le meilleur de ses coups, en supposant que l’adversaire raisonne de même. C’est le minimax.
lesson-title-computer-alpha-beta = Sauter ce qui ne change rien
lesson-text-computer-alpha-beta = Dès qu’une réponse montre qu’un coup ne vaut pas mieux qu’un autre déjà trouvé, les autres réponses ne changent plus rien. L’alpha-bêta les saute, et trouve pourtant la même valeur. Parcourez le même arbre, et regardez-le élaguer.
lesson-title-computer-own-position = Essayez votre propre position
lesson-text-computer-own-position = Jouez les coups de votre choix : les deux arbres suivent la grille. Ouvrez une branche de la liste pour voir combien de positions l’alpha-bêta épargne.
lesson-title-computer-counting = Compter ce qui est caché
lesson-text-computer-counting = À la bataille navale, les navires sont cachés : l’ordinateur compte donc toutes les dispositions possibles des navires, d’après les annonces reçues. La proportion de celles qui couvrent une case donne la probabilité d’y faire mouche.
lesson-title-computer-too-big = Quand l’arbre est trop grand
lesson-text-computer-too-big = Le gomoku, le super morpion et les grandes grilles des petits carrés ont trop de positions pour être explorés jusqu’au bout. L’ordinateur y regarde aussi loin qu’il le peut en une seconde, et estime le reste. Choisissez « Afficher la vue de l’ordinateur » dans n’importe quel jeu pour le voir faire.
lesson-title-computer-arena = Programmez votre propre joueur
lesson-text-computer-arena = Quadrille est fourni avec une arène : une commande qui fait jouer votre bot, écrit dans n’importe quel langage, contre ces joueurs ou contre toute une classe. Un premier bot tient en dix lignes ; il y en a un dans docs/arena.md, dans les sources de Quadrille.

## Lessons’ steps

lesson-text-step-your-threat = Un coup de plus finit votre alignement.
lesson-text-step-their-threat = L’adversaire menace de gagner sur la marque.
lesson-text-step-blocked = Bloqué juste à temps.
lesson-text-step-won = Vous gagnez.
lesson-text-step-find = Observez le coup marqué.
lesson-text-step-must-block = Une menace, qu’il faut bloquer.
lesson-text-step-two-threats = Deux menaces à la fois !
lesson-text-step-only-one = On ne peut en bloquer qu’une.
lesson-text-step-under = Un jeton sur le sens interdit lui permettrait de l’atteindre.
lesson-text-step-keep-off = Jouez ailleurs : elle reste hors de portée.
lesson-text-step-stacked = Deux menaces, l’une sur l’autre.
lesson-text-step-lifts = Bloquer celle du bas ouvre celle du haut.
lesson-text-step-waiting = Votre menace est hors de portée : attendez.
lesson-text-step-no-safe-move = L’adversaire n’a plus de coup sûr.
lesson-text-step-odd-threat = Vous avez commencé et menacez en rangée impaire.
lesson-text-step-their-three = Chaque bout lui donnerait un quatre ouvert.
lesson-text-step-three = Un trois ouvert : il faut répondre.
lesson-text-step-open-four = Un quatre ouvert : cinq menace aux deux bouts.
lesson-text-step-four-three = Un quatre et un trois ouvert à la fois !
lesson-text-step-two-threes = Deux trois ouverts à la fois !
lesson-text-step-sent = La case du dernier coup désigne la grille suivante.
lesson-text-step-small-board = Trois alignés gagnent une petite grille.
lesson-text-step-bad-cells = Chaque case interdite le laisserait y jouer.
lesson-text-step-choose-board = Plusieurs grilles sont à prendre, mais une seule fait une ligne.
lesson-text-step-let-them = Il peut gagner une petite grille. Laissez faire !
lesson-text-step-take = Un carré a trois côtés. Tracez le quatrième.
lesson-text-step-again = Il est à vous, et vous rejouez.
lesson-text-step-enough = Plus de la moitié des carrés sont à vous.
lesson-text-step-safe = Seul le trait marqué ne cède rien.
lesson-text-step-chains = Plus de trait sûr : chaque carré est dans une chaîne.
lesson-text-step-smallest = Cédez la plus courte : un seul carré.
lesson-text-step-must-open = L’adversaire a dû vous ouvrir une chaîne.
lesson-text-step-decline = Ne les prenez pas. Tracez le trait marqué.
lesson-text-step-split = Tracez entre les deux carrés, pas au bout.
lesson-text-step-count = 16 points et 2 longues chaînes : pair, bon pour qui a commencé.
lesson-text-step-safe-loses = Ici, tous les traits sûrs perdent.
lesson-text-step-fleet = Cinq navires sont cachés. Ici, vous pouvez regarder.
lesson-text-step-where = Où peut être le dernier navire ?
lesson-text-step-own-fleet = Votre flotte. Où l’ennemi cherchera-t-il d’abord ?
lesson-text-step-pattern = Tirez une case sur deux.

## How the computer thinks

learn-levels = Une victoire de X vaut +1, un nul 0, et une victoire de O −1. X (MAX) choisit donc la plus haute valeur, et O (MIN) la plus basse.
search-max = MAX
search-min = MIN
search-diagram = L’arbre de jeu. Chaque étape du parcours est décrite ci-dessous.
search-step = Avancer
search-step-back = Reculer
search-play = Lecture
search-pause = Pause
search-alpha-beta = Alpha-bêta
search-count = Positions visitées : { $visited } sur { $nodes }.
search-start = Voici toutes les suites possibles de la partie. Appuyez sur « Avancer » pour les explorer.
search-root =
    { $side ->
        [max] X doit jouer, et veut la plus haute valeur.
       *[min] O doit jouer, et veut la plus basse valeur.
    }
search-try =
    { $side ->
        [max] Essayons { $token } en { $cell }. X veut alors la plus haute valeur.
       *[min] Essayons { $token } en { $cell }. O veut alors la plus basse valeur.
    }
search-leaf = { $token } en { $cell } termine la partie, qui vaut { $value }.
search-best = { $value } remonte depuis { $cell } : le meilleur résultat ici pour { $token } jusqu’à présent.
search-no-better = { $value } remonte depuis { $cell } : pas mieux pour { $token }, qui garde le coup déjà retenu.
search-cut =
    { $side ->
        [max] Coupure ! X obtient ici au moins { $value }, et O peut déjà le limiter à { $limit } ailleurs. Les autres coups n’y changeront rien.
       *[min] Coupure ! O limite ici X à { $value } au plus, et X peut déjà obtenir { $limit } ailleurs. Les autres coups n’y changeront rien.
    }
search-done = La position vaut { $value }, et { $token } joue { $cell }.
search-game-over = La partie est finie : il n’y a rien à explorer. Annulez un coup ci-dessous.
search-too-big = Cet arbre est trop grand pour être dessiné. Jouez ci-dessous jusqu’à ce qu’il reste au plus { $most } cases vides.
learn-adviser = Marquez quelques tirs et regardez le total baisser. Cette grille est enregistrée, et peut donc aussi vous conseiller dans une partie sur papier : saisissez chacun de vos tirs, dans l’ordre, avec la réponse reçue.
tree-back = Annuler un coup
tree-empty = Vider la grille
tree-wins = { $token } gagne
tree-draw = match nul
tree-positions =
    { $count ->
        [one] { $grouped } position
        [many] { $grouped } de positions
       *[other] { $grouped } positions
    }
tree-summary = En jeu parfait : { $outcome }. Le minimax visite { $positions } pour en être sûr. Pour la même réponse, l’alpha-bêta en visite { $visited }, soit { $saved } de moins.
tree-branch = { $token } en { $cell } : { $outcome }
tree-leaf = la partie s’arrête ici
tree-pruned = élagué : { $positions } en moins
tree-visits = l’alpha-bêta en visite { $visited } sur { $nodes }
adviser-mark-as = Marque de la prochaine case
adviser-miss = Raté
adviser-hit = Touché
adviser-sank = { ship-name } coulé
adviser-unmarked = Aucun tir
adviser-clear = Vider la grille
adviser-counting = Calcul…
adviser-layouts =
    { $count ->
        [0] Aucune disposition possible.
        [one] Une seule disposition possible.
        [many] { $grouped } de dispositions possibles.
       *[other] { $grouped } dispositions possibles.
    }
adviser-correct-it = Corrigez une marque, ou appuyez sur « Annuler ».
adviser-already-marked = { $cell } porte déjà cette marque. Pour la corriger, choisissez-en d’abord une autre.
adviser-not-marked = { $cell } n’a pas de marque à effacer.
adviser-erased = Marque effacée en { $cell }.
legend-adviser = Pourcentage des dispositions avec un navire ici. Encadré : le tir de l’ordinateur.

## Progress, and the statistics below it

choose-a-game = Choisir un jeu
progress-welcome = Vos progrès commencent ici
progress-welcome-about = Gagnez une partie, résolvez un problème ou terminez une leçon. Vous verrez ici le chemin parcouru, et la prochaine étape.
progress-or-lesson = Ou commencez par une leçon
progress-other-games = Essayez un autre jeu
progress-lessons = Leçons : { $done } sur { $lessons }
progress-rating = Classement en problèmes
progress-rating-since = Classement depuis le { $date }
progress-missed = Thèmes le plus souvent manqués
progress-times = { $times }×
progress-practise = S’exercer
progress-practise-idea = S’exercer : { $idea }
next-step = Prochaine étape
next-step-lesson = Leçon : { $title }
next-step-game = Affrontez le niveau { $strength }
next-step-puzzle = Résoudre un problème
statistics-of = Statistiques : { $game }
bar-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
bar-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }
bar-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
bar-abandoned =
    { $count ->
        [one] { $count } abandonnée
       *[other] { $count } abandonnées
    }
bar-won-by = { $count } pour { $seat }
best-quickest = Victoire la plus rapide
best-in-shots = tirs
best-in-moves =
    { $moves ->
        [one] coup
       *[other] coups
    }
best-wins-in-a-row = Meilleure série
best-days-in-a-row = Record de jours d’affilée
daily-streak = Jours d’affilée
best-streak-now = en cours : { $now }
best-accuracy = Précision
best-of-shots = de tirs réussis
trend-score =
    Victoires moins défaites, sur { $games ->
        [one] votre dernière partie
       *[other] vos { $games } dernières parties
    }
trend-shots = Tirs de vos { $wins } dernières victoires : plus c’est bas, mieux c’est
trend-described = Une courbe qui va de { $first } à { $last }
opponent-friend = Un ami
opponent-pair = { $first } et { $second }
opponent-distant = Un ami à distance
opponent-challenge = Défi
opponent-computers = Deux ordinateurs
assisted = avec aide
histogram = Tirs pour gagner
histogram-bin = { $from }–{ $to } tirs
# "Victoires" does not fit beside the bar.
histogram-wins = { $wins } fois
recent-games = Parties récentes
recent-show-all = Tout afficher
recent-game = { $game } : { $result }
recent-won = Victoire
recent-lost = Défaite
recent-drawn = Match nul
recent-won-by = { $seat } a gagné
statistics-erase = Effacer les statistiques
statistics-erase-question = Tous les résultats et les parties archivées seront effacés, avec les thèmes qui y ont été manqués. Les parties en cours et les scores restent.
statistics-erase-consent = Oui, effacer
statistics-erased = Statistiques effacées.

## Export and import

backup-explained = Parties, scores, statistiques et réglages ne sont conservés que dans ce navigateur. Un seul fichier suffit à tout emporter dans un autre.
backup-may-be-erased = Safari les efface après sept jours sans visite. Exportez de temps en temps.
export = Exporter
exported = Export terminé. Le fichier est dans vos téléchargements.
export-failed = Ce navigateur a refusé d’enregistrer le fichier.
import = Importer
import-preview = Ce que l’import va changer
import-warning = Importer ce fichier apportera ces changements. Exportez d’abord pour pouvoir revenir en arrière.
import-confirm = Confirmer l’import
import-adds = { $part } : ajoute les données du fichier ({ $after }).
import-merges = { $part } : fusion avec les données du fichier (résultat : { $after }).
import-conflict = { $part } : que faut-il garder ?
import-keep = Les données de ce navigateur : { $summary }
import-take = Celles du fichier : { $summary }
import-changes-language = La langue va changer : { $language }.
import-sets-aside = Les données endommagées ou plus récentes du fichier ({ piece-count }) sont mises de côté, et gardées dans les prochains exports.
import-nothing-new = Importer ce fichier ne changerait rien : tout est déjà là.
import-unchanged = Rien n’a été modifié.
imported = Import terminé.
import-full = Le stockage de ce navigateur est trop plein pour ce fichier : rien n’a été importé. Faites de la place, puis réessayez.
import-blocked = Ce navigateur bloque le stockage : l’import sera perdu quand vous quitterez le site. Gardez le fichier.
file-unreadable = Impossible de lire ce fichier.
file-too-large = Ce fichier dépasse 5 Mo : c’est trop pour une sauvegarde de Quadrille.
file-too-deep = Ce fichier a trop de niveaux imbriqués pour être une sauvegarde de Quadrille.
file-empty = Ce fichier est vide.
file-cut-off = Ce fichier est tronqué : il en manque la fin.
file-not-text = Ce fichier n’est pas du texte : ce n’est donc pas une sauvegarde de Quadrille.
file-not-json = Ce fichier n’est pas du JSON : erreur à la ligne { $line }, colonne { $column }.
file-not-a-backup = Ce fichier est du JSON, mais pas une sauvegarde de Quadrille.
file-newer = Cette sauvegarde vient d’une version plus récente de Quadrille. Mettez à jour, puis importez-la de nouveau.
summary-settings =
    thème { $theme ->
        [light] clair
        [dark] sombre
       *[system] du système
    }, son { $sound ->
        [off] coupé
       *[on] activé
    }
summary-daily =
    { $fleets ->
        [one] { $fleets } flotte coulée
       *[other] { $fleets } flottes coulées
    }
summary-hunts =
    { $hunts ->
        [one] { $hunts } chasse
       *[other] { $hunts } chasses
    }
summary-puzzles =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }
summary-rung = { $game } au niveau { $strength }
summary-lessons = terminées : { $done }
summary-finished-game = une partie terminée
summary-open-game =
    { $moves ->
        [0] aucune partie commencée
       *[other] une partie en cours après { move-count }
    }
summary-analyses =
    { $boards ->
        [one] { $boards } grille
       *[other] { $boards } grilles
    }
summary-table = { $game }, score { $first }–{ $second }
summary-players = { $first } contre { $second }
summary-move = coup { $number } en { $cell }
summary-speed = vitesse : { $speed }
summary-not-learning = apprentissage désactivé
summary-placing = flotte placée, aucun tir
summary-seats = { game-count } en tant que { $seat }
summary-seat-used = dernière utilisation : { $date }, { $time }
set-aside-count = Données mises de côté, car endommagées ou plus récentes : { piece-count }. « Exporter » les inclut telles quelles.
set-aside-download = Télécharger ces données
set-aside-delete = Supprimer ces données
set-aside-delete-question = Les données mises de côté seront perdues pour de bon, sauf si vous les avez téléchargées.
set-aside-delete-consent = Oui, supprimer
set-aside-deleted = Les données mises de côté sont supprimées.

## Names that the engine's sentences share with the page

ship-name =
    { $ship ->
        [carrier] Porte-avions
        [battleship] Cuirassé
        [cruiser] Croiseur
        [submarine] Sous-marin
        [patrol-boat] Patrouilleur
       *[destroyer] Torpilleur
    }
# This and the next follow "le": each must be masculine and start with a consonant.
ship-noun =
    { $ship ->
        [carrier] porte-avions
        [battleship] cuirassé
        [cruiser] croiseur
        [submarine] sous-marin
        [patrol-boat] patrouilleur
       *[destroyer] torpilleur
    }
ship-other-name =
    { $other ->
        [carrier] porte-avions
        [battleship] cuirassé
        [cruiser] croiseur
        [submarine] sous-marin
        [patrol-boat] patrouilleur
       *[destroyer] torpilleur
    }
# Follows "la grille" or "la case".
ninth-name =
    { $board ->
        [0] en haut à gauche
        [1] du haut
        [2] en haut à droite
        [3] de gauche
        [4] du centre
        [5] de droite
        [6] en bas à gauche
        [7] du bas
       *[8] en bas à droite
    }

## The engine's lists

list-more = { $list }, { $item }
list-last = { $list } et { $item }

## What the rules refuse

why-game-over = La partie est finie.
why-cell-off-grid = { $cell } n’est pas dans la grille.
why-cell-taken = La case { $cell } est déjà prise.
why-cell-already-fired-at = La case { $cell } a déjà reçu un tir.
why-cell-in-closed-board = { $cell } est dans une grille déjà fermée.
why-cell-in-wrong-board = { $cell } est dans la mauvaise grille : le dernier coup vous envoie dans celle { ninth-name }.
why-ship-off-grid = Le { ship-noun } sortirait de la grille.
why-ship-overlaps = Le { ship-noun } chevaucherait le { ship-other-name }.
why-ship-touches = Le { ship-noun } toucherait le { ship-other-name }, ce qui est interdit, même par un coin.
why-ship-already-placed = Le { ship-noun } est déjà placé.
why-ship-surplus = Ce serait un { ship-noun } de trop pour cette flotte.
why-fleet-count = Une flotte compte de 1 à { $most } navires.
why-fleet-size = Un navire occupe de 1 à { $most } cases.
why-fleet-no-room = Autant de navires ne tiennent pas sur la grille sans se toucher.
why-chance-about = environ { $percent } %
why-ship-missing = Le { ship-noun } n’est pas encore placé.
why-ship-misshapen =
    Le { ship-noun } doit couvrir { $size ->
        [one] { $size } case
       *[other] { $size } cases
    } en ligne droite.
why-rules-side = Une grille fait de 3 à 15 cases de large et de 3 à 15 de haut.
why-rules-line = Un alignement fait de 3 à 6 cases.
why-rules-line-too-long = Un alignement de { $line } ne tient pas dans cette grille.

## Questions that the engine cannot answer

why-bad-question = L’ordinateur n’a pas compris la question.
why-unreadable-answer = La réponse de l’ordinateur est illisible.
why-no-move-left = la partie est finie
why-goal-too-hard = Cet objectif est trop long à prouver.
why-goal-not-of-game = Cet objectif n’existe pas dans ce jeu.
why-refused-move = coup { $number } : { $fault }
why-refused-shot = tir { $number } : { $fault }
why-ship-already-sunk = Le { ship-noun } est déjà coulé.
why-all-sunk = Tous les navires sont coulés : la partie est finie.
why-contradiction = Les annonces se contredisent : aucune flotte ne permet au tir { $number }, en { $cell }, { $claim }.
why-contradiction-apart = Les annonces se contredisent : aucune flotte dont les navires ne se touchent pas ne permet au tir { $number }, en { $cell }, { $claim }.
why-claim-miss = de tomber à l’eau
why-claim-hit = de toucher sans couler
why-claim-sunk = de couler le { ship-noun }
why-claim-sunk-as-outlined = de couler le { ship-noun } à l’endroit indiqué

## Battleship's hints

why-chance = { $percent } %
why-chance-tiny = moins de 1 %
why-chance-huge = plus de 99 %
why-aim-certain = { $cell } : toutes les flottes encore possibles couvrent cette case.
why-aim-chance = { $cell } : { $chance } des flottes encore possibles couvrent cette case.
why-aim-ahead = { $fact } { $likeliest } est plus probable ({ $best_chance }), mais l’ordinateur pense que { $cell } laissera moins à chercher ensuite.
why-aim-salvo = Meilleures chances de toucher : { $shots }.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review

why-shot-rival = { $cell } offrait { $chance }
why-shot-spare = { $cell } ne pouvait cacher aucun navire, mais la salve avait des tirs en trop.
why-shot-wasted = { $cell } ne pouvait cacher aucun navire ; { $rival }.
why-shot-certain = { $cell } touchait à coup sûr.
why-shot-likeliest = { $cell } offrait les meilleures chances : { $chance }.
why-shot-among-likeliest =
    { $count ->
        [one] { $cell } était la case la plus probable, avec { $chance } de chances.
       *[other] { $cell } était parmi les { $count } cases les plus probables, avec { $chance } de chances.
    }
why-shot-fair = { $cell } était un tir correct, avec { $chance } de chances ; { $rival }.
why-shot-as-clever = { $cell } était aussi le choix de « Max », avec { $chance } de chances ; { $rival }.
why-shot-poor = { $cell } avait peu de chances ({ $chance }) ; { $rival }.

## What Clever has learned in Battleship

why-habits-no-games = L’ordinateur n’a encore aucune de vos parties terminées à étudier.
why-habits-none = L’ordinateur ne vous a encore trouvé aucune habitude.
why-habits = L’ordinateur a remarqué que vous { $habits }.
why-habit-in-fleets =
    { $habit } ({ $count } { $total ->
        [one] fois, sur une seule flotte
       *[other] de vos { $total } dernières flottes
    })
why-habit-in-ships =
    { $habit } ({ $count } { $total ->
        [one] fois, sur un seul navire
       *[other] de vos { $total } derniers navires
    })
why-habit-in-openings =
    { $habit } ({ $count } { $total ->
        [one] fois, sur un seul tir d’ouverture
       *[other] de vos { $total } derniers tirs d’ouverture
    })
why-habit-repeats = cachez plusieurs fois la même flotte
why-habit-apart = espacez vos navires
why-habit-rim = placez vos navires sur les bords
why-habit-inland = éloignez vos navires des bords
why-habit-across = placez vos navires à l’horizontale
why-habit-down = placez vos navires à la verticale
why-habit-left = préférez la moitié gauche
why-habit-right = préférez la moitié droite
why-habit-top = préférez la moitié du haut
why-habit-bottom = préférez la moitié du bas
why-habit-same-cells = placez des navires là où vous en aviez à la partie précédente
why-habit-opens-inland = cherchez d’abord loin des bords
why-habit-opens-on-rim = cherchez d’abord sur les bords

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } est un point : choisissez un trait entre deux points.
why-dots-box-not-line = { $cell } est un carré : choisissez un de ses côtés.
why-dots-already-drawn = { $cell } est déjà tracé.
why-dots-rules-side = Une grille fait de 2 à 6 carrés de large et de 2 à 6 de haut.
why-dots-takes-box = prend un carré
why-dots-takes-two = prend deux carrés à la fois
why-dots-safe = est un trait sûr (il ne donne de troisième côté à aucun carré)
why-dots-declines-two = laisse les deux derniers carrés pour garder le contrôle (l’adversaire doit rejouer après les avoir pris)
why-dots-declines-four = laisse les quatre derniers carrés pour garder le contrôle (l’adversaire doit rejouer après les avoir pris)
why-dots-gives-least = cède le moins possible ({ $boxes })
why-dots-sacrifices = sacrifie { $boxes } dans la lutte pour le contrôle (le camp à court d’autres coups doit ouvrir une longue chaîne)
why-dots-opens-early = sacrifie { $boxes } sans attendre (l’adversaire doit en rendre deux ou céder le contrôle)
why-dots-opens-loop = sacrifie une boucle de { $boxes } (y garder le contrôle en coûte quatre à l’adversaire, et non deux)
why-dots-one-box = un carré
why-dots-boxes = { $count } carrés

## Hints in tic-tac-toe, Gomoku and Ultimate

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } et { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, mais tous les coups perdent contre un jeu parfait.
why-motive-none = vaut autant qu’un autre coup
why-motive-blocks = bloque l’alignement adverse
why-motive-blocks-and-forks = bloque l’alignement adverse, crée deux menaces à la fois
why-motive-forks = crée deux menaces à la fois
why-motive-threatens = menace de finir un alignement
why-motive-stops-fork = empêche l’adversaire de créer deux menaces à la fois
why-motive-prepares-fork = prépare une double menace
why-motive-wins-board = gagne la grille { ninth-name }
why-motive-blocks-in-board = bloque un alignement dans la grille { ninth-name }
why-motive-sends-to-board = envoie l’adversaire dans la grille { ninth-name }
why-outlook-wins = force le gain
why-outlook-wins-now = gagne tout de suite
why-outlook-wins-next = oblige l’adversaire à perdre au coup suivant
why-outlook-wins-in = force le gain en { move-count }
why-outlook-wins-within = force le gain en { move-count } au plus
why-outlook-draws-now = termine la partie sur un nul
why-outlook-keeps-draw = préserve le nul
why-outlook-looks-best = semble le meilleur coup, estimé à { $percent } %

## Reviews of those games

why-move-win-to-draw = { $cell } laisse filer le gain et mène au nul. { $reason }
why-move-win-to-loss = { $cell } transforme une victoire en défaite. { $reason }
why-move-draw-to-loss = { $cell } transforme un nul en défaite. { $reason }
why-move-allows-win = { $cell } laisse l’adversaire forcer le gain. { $reason }
why-move-ignores-threat = { $cell } ignore { $threat }, et perd. { $reason }
why-move-loses-sooner = { $cell } ignore { $threat }, et perd plus vite que { $better }.
why-threat-line = la menace d’alignement
why-threat-fork = la double menace que l’adversaire peut créer
why-move-only-draws = { $cell } ne fait que match nul. { $reason }
why-move-looks-poor = { $cell } fait chuter l’estimation à { $percent } %. { $reason }
why-move-keeps-win = { $cell } préserve le gain. { $reason }
why-move-loses-like-all = { $cell } perd, comme tous les autres coups.
why-move-looks-reasonable = { $cell } semble un coup solide, estimé à { $percent } %.

## Four in a row's own refusals and clauses

why-cell-in-full-column = { $cell } est dans une colonne pleine.
why-cell-floating = Il n’y a rien sous { $cell } : dans cette colonne, un jeton tombe en { $landing }.
why-motive-lays-threat = crée une menace en { $threat } pour plus tard
why-motive-avoids-under = évite de jouer sous la menace adverse en { $threat }
why-threat-above = la menace adverse juste au-dessus, en { $threat }

## Gomoku's own refusals and clauses, and positions that are set up

why-cell-forbidden = { $cell } est interdit à Noir : ce coup ferait { ban-name }.
why-cell-before-choice = { $cell } doit attendre le choix d’un camp.
why-choice-not-offered = { $cell } n’est pas possible pour l’instant.
why-choice =
    { $name ->
        [take-black] Prendre Noir
        [take-white] Prendre Blanc
       *[place-two] Poser deux pierres de plus
    }
why-motive-evens-opening = garde l’ouverture équilibrée
why-motive-forces-ban = fait un quatre que Noir n’a pas le droit de bloquer
why-setup-not-possible = Ce jeu ne peut pas partir d’une position composée.
why-setup-holds-line = { $cell } est dans un alignement qui aurait mis fin à la partie.
