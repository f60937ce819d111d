## Any game

player-you = Toi
player-nimatron = Nimatron
player-casual = Nimatron amateur
player-beginner = Nimatron débutant
player-numbered = Joueur { $number }

setup-heaps = Tas au choix
preset-heaps = { $sizes }
in-field = « { $field } » : { $problem }
not-for-this-game = « { $field } » ne s’applique pas à ce jeu ({ $game }).

sum-now = Nim-somme
digits-binary = { $bits } en binaire, soit { $bundles }
digits-fibonacci =
    { $count ->
        [0] aucun paquet
       *[other] { $bundles }
    }
digits-left-over = les 1 qui restent dans chaque colonne : { $digits }
digits-largest = plus grand : { $digit }

position-heap = { $heap } : { $size }
position-heaps = Tas { $heaps }.
position-empty = Il ne reste rien.
moves-heaps = Tas

target-stones = Prendre { $count } dans le tas { $heap }
target-stack = Poser un jeton sur la pile { $stack }
target-ring-stone = Pierre { $number }
target-vertex = Sommet { $letter }
target-edge = Arête { $edge }
target-tick = Coup { $notation }

move-take = prendre { $count } dans { $heap }
    .button = Prendre { $count } dans { $heap }
    .outcome = { $count } de moins dans { $heap }
    .played =
        { $who ->
            [you] Tu as pris { $count } dans le tas { $heap }.
           *[other] { $name } a pris { $count } dans le tas { $heap }.
        }

move-part = { $count } dans { $heap }
move-several = prendre { $parts }
    .button = Prendre { $parts }
    .played =
        { $who ->
            [you] Tu as pris { $parts }.
           *[other] { $name } a pris { $parts }.
        }

verdict-none = Aucun coup gagnant.
verdict-all =
    { $count ->
        [1] Un seul coup gagnant : { $moves }.
       *[other] { $count } coups gagnants : { $moves }.
    }
verdict-countless = Trop de coups gagnants pour les compter. En voici un : { $moves }.
verdict-some = { $count } coups gagnants. En voici un : { $moves }.
reason-plain =
    { $count ->
        [0] L’adversaire a une réponse à chaque coup. Continue, en espérant une erreur.
        [1] Après ce coup, tu as réponse à tout.
       *[other] Après n’importe lequel de ces coups, tu as réponse à tout.
    }
why-watch = *Regarde d’abord.* Les pierres forment des paquets, les paquets deviennent des bits, et les paires s’annulent.
why-play-it =
    { $count ->
        [1] *Déduis-en le coup.* C’est le seul qui gagne : { $advice }.
       *[other] *Déduis-en le coup.* C’est l’un des { $count } coups gagnants : { $advice }.
    }
    .countless = *Déduis-en le coup.* C’est l’un des très nombreux coups gagnants : { $advice }.
why-answered = *Il y a une réponse.* Essaie ceci : { $tried }. L’adversaire gagne avec ce coup : { $reply }.
why-last-move-loses = *Il n’y a pas d’issue.* Essaie ceci : { $tried }. C’est le dernier coup, donc il fait perdre.

## Nim

nim = Nim
    .summary = Prends autant de pierres que tu veux dans un seul tas.
nim-all-paired = Chaque 1 a un partenaire, donc la nim-somme vaut 0. Tout coup casse une paire, et l’adversaire peut la réparer.
nim-all-twins = Chaque paquet a un jumeau. Tout coup brise une paire, et l’autre joueur peut la réparer.
nim-odd-bundles =
    { $count ->
        [1] Un paquet n’a pas de jumeau. Laisse un plateau où rien ne brille.
       *[other] { $count } paquets n’ont pas de jumeau. Prends dans le tas qui a le plus grand, pour que rien ne brille.
    }
nim-odd-columns =
    { $count ->
        [1] La colonne { $columns } a un 1 sans partenaire.
       *[other] Les colonnes { $columns } ont chacune un 1 sans partenaire.
    }
nim-moves-pair-up =
    { $count ->
        [1] Ce coup rend toutes les colonnes paires.
       *[other] Chacun de ces coups rend toutes les colonnes paires.
    }
nim-last-big-heap = La règle change : avec un seul grand tas, ne reviens pas à zéro. Laisse un nombre impair de pierres isolées, pour que l’adversaire prenne la dernière.
    .plain = La règle change : avec un seul grand tas, laisse un nombre impair de pierres isolées, pour que l’adversaire prenne la dernière.
nim-only-singles = La règle change : le but n’est plus une nim-somme nulle.
    .plain = La règle change : il suffit de compter.
nim-singles-odd =
    { $count ->
        [1] Il reste une pierre, et elle est pour toi.
       *[other] { $count } pierres isolées, c’est un nombre impair : la dernière sera pour toi.
    }
nim-singles-even =
    { $count ->
        [one] { $count } pierre isolée, c’est un nombre pair : la dernière sera pour l’adversaire.
       *[other] { $count } pierres isolées, c’est un nombre pair : la dernière sera pour l’adversaire.
    }
nim-why-bundles =
    { $count ->
        [1] *Fais des paquets.* Un paquet contient 1, 2, 4, 8… pierres. Fais toujours le plus grand possible : { $size } tient en un seul paquet.
       *[other] *Fais des paquets.* Un paquet contient 1, 2, 4, 8… pierres. Fais le plus grand possible, puis continue avec le reste : { $size }, c’est { $bundles }.
    }
nim-why-bits = *Écris les chiffres.* Écris 1 sous chaque paquet présent dans le tas, et 0 sous les autres. C’est du binaire, et chaque chiffre est un bit : { $size } s’écrit { $bits }.
nim-why-pairs =
    { $count ->
        [0] *Annule les paires.* Deux paquets de même taille s’annulent : relie les 1 de chaque colonne deux par deux. Il ne reste rien.
        [1] *Annule les paires.* Deux paquets de même taille s’annulent : relie les 1 de chaque colonne deux par deux. Il reste un paquet de { $bundles }.
       *[other] *Annule les paires.* Deux paquets de même taille s’annulent : relie les 1 de chaque colonne deux par deux. Il reste { $bundles }.
    }
nim-why-leftmost = *Cherche la colonne impaire la plus à gauche.* Ce qui reste est la nim-somme, { $sum }. Pour gagner, ramène-la à 0. Commence par son plus grand paquet, dans la colonne { $column }.
nim-why-pick =
    { $count ->
        [1] *Choisis un tas qui a un 1 à cet endroit.* Un tas ne peut que diminuer : il lui faut un paquet de { $bundle } à céder. Seul { $heap } en a un.
       *[other] *Choisis un tas qui a un 1 à cet endroit.* Un tas ne peut que diminuer : il lui faut un paquet de { $bundle } à céder. { $count } tas en ont un, et tous conviennent. Prenons { $heap }.
    }
nim-why-flip =
    { $count ->
        [1] *Inverse la colonne impaire.* Dans { $heap }, inverse le bit de la colonne { $columns }. Chaque 1 a maintenant un partenaire, et { $heap } passe de { $size } à { $left }.
       *[other] *Inverse les colonnes impaires.* Dans { $heap }, inverse les bits des colonnes { $columns }. Chaque 1 a maintenant un partenaire, et { $heap } passe de { $size } à { $left }.
    }
nim-why-no-odd-column = *Aucune colonne n’est impaire.* La nim-somme vaut 0. Cette position est sûre pour qui l’a laissée.
nim-why-try = *Essaie n’importe quel coup.* Un coup change une seule ligne, donc chaque bit inversé rend sa colonne impaire. Celui-ci donne une nim-somme de { $sum } : { $tried }.
nim-why-answer = *Il y a toujours une réponse.* Voici celle de l’adversaire : { $reply }. À chaque tour, il lui suffit de tout remettre par paires, jusqu’à la dernière pierre.
    .misere = *Il y a toujours une réponse.* Voici celle de l’adversaire : { $reply }. L’adversaire refait les paires jusqu’à ce qu’il reste un seul grand tas, puis te laisse un nombre impair de pierres isolées.
nim-why-rule-changed = *La règle change.* La dernière pierre fait perdre, et seul { $heap } en a plus d’une. Ramener la nim-somme de { $sum } à 0 te donnerait maintenant la dernière pierre.
nim-why-odd-singles = *Laisse un nombre impair de pierres isolées.* Il en part une par tour : qui joue face à un nombre impair prend la dernière.
nim-why-empty-it = Les autres tas en contiennent { $count } en tout. C’est déjà impair, alors vide { $heap }.
nim-why-leave-one = Les autres tas en contiennent { $count } en tout. Pour avoir un nombre impair, laisse une pierre dans { $heap }.
nim-why-only-singles = *La règle change.* La dernière pierre fait perdre, et aucun tas n’en a plus d’une. Chaque tour enlève exactement une pierre : le but n’est donc plus une nim-somme de 0.
nim-why-count = *Compte les pierres isolées.*

## Subtraction

subtraction = Soustraction
    .summary = Prends juste quelques pierres par tour, comme au jeu du 21.
    .rule = Prends jusqu’à { $most } dans un seul tas.
    .max-take = Maximum par coup
    .takes = Ou seulement ces prises
    .sum = Nim-somme des restes
    .preset = { $sizes }, prises de { $takes }
    .bad-takes = « { $text } » n’est pas une liste de prises. Il faut des nombres entiers, comme 1 3 4.
    .both-rules = Il faut « takes » ou « max-take », pas les deux.
subtraction-groups = Les groupes de { $group } ne comptent pas.
subtraction-won = Ramène la nim-somme des restes à 0.
subtraction-lost = La nim-somme des restes vaut 0, et tout coup la change.
subtraction-ending = La règle change : pour gagner, il faut laisser un nombre impair de restes égaux à 1.
subtraction-why-groups = *Mets de côté les groupes complets.* Quoi que prenne un joueur, l’autre peut compléter à { $group }. Seul compte donc ce qui reste après les groupes de { $group } : { $remainders }.
subtraction-why-nim = *Joue au Nim avec les restes.* Leur nim-somme vaut { $sum } et, comme au Nim, tu gagnes en laissant 0.
subtraction-why-ending = *Joue au Nim avec les restes.* La dernière pierre fait perdre et un reste au plus dépasse 1, donc la règle change : laisse un nombre impair de 1.
subtraction-why-change = *Change un seul reste.* Dans { $heap }, il doit passer de { $from } à { $to }.
subtraction-why-grows = Entamer un groupe fait grandir le reste.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Prends { $takes } dans un seul tas.
set-goal = Qui ne peut plus jouer perd.
    .misere = Qui ne peut plus jouer gagne.
set-sum = Nim-somme des valeurs
set-each = Chaque tas vaut un petit tas de Nim.
set-misere-won = Cela laisse une taille où tous les coups perdent.
set-misere-lost = Avec cette taille, tous les coups laissent l’adversaire gagner.
set-strip = Les tailles des tas et leurs valeurs. { $pairs }
set-why-start = *Donne une valeur à chaque taille.* Les nombres en petit sont les tailles. Un tas qui ne permet aucun coup est perdant, donc sa valeur est 0.
    .misere = *Donne une valeur à chaque taille.* Les nombres en petit sont les tailles, et 0 voudra dire perdant. Un tas qui ne permet aucun coup est gagnant, donc il reçoit 1.
set-why-mex = *Taille { $size }.* Un coup laisse { $sizes }, de valeur { $values }. La plus petite valeur qui manque, le mex, est { $value }.
set-why-period = *Cela se répète.* À partir de la taille { $start }, les valeurs reviennent de { $length } en { $length }. Dès qu’une suite aussi longue que la plus grande prise revient, tout le reste suit forcément.
set-why-no-period = *Continue ainsi.* Ces valeurs finiront par se répéter, mais pas de sitôt.
set-why-values = *Joue au Nim avec les valeurs.* Pour ces tas, la bande donne { $values }. Les chiffres à côté d’eux sont ces valeurs en binaire.
set-why-value = *Lis la valeur.* Pour ce tas, la bande donne { $value }. Tu gagnes en laissant une taille de valeur 0.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = Jeu de Wythoff
    .summary = Prends ce que tu veux dans un tas, ou le même nombre dans les deux.
    .heaps = Deux tas au choix
    .two-heaps = Le jeu de Wythoff a deux tas, pas { $count }.
    .instruction = Choisis des pierres, ou une case pour la reine.
move-both = prendre { $count } dans chaque tas
    .button = Prendre { $count } dans chacun
    .played =
        { $who ->
            [you] Tu as pris { $count } dans chaque tas.
           *[other] { $name } a pris { $count } dans chaque tas.
        }
wythoff-grid = Une reine sur une grille, à { $a } vers le haut et { $b } vers la droite.
wythoff-won = La reine arrive sur un point, et le joueur qui part d’un point perd.
wythoff-lost = La reine est sur un point, et aucun coup ne mène d’un point à un autre.
wythoff-why-queen = *Imagine une reine.* Elle est à { $a } vers le haut et { $b } vers la droite. Prendre dans A la fait descendre, dans B aller à gauche, et dans les deux aller en diagonale.
wythoff-why-corner = *Marque les cases perdantes.* Si la reine est dans le coin, le joueur dont c’est le tour a perdu.
    .misere = *Marque les cases perdantes.* Les deux voisines du coin sont perdantes, tout comme (2, 2).
wythoff-why-next = Toute case d’où l’on n’atteint aucun point est perdante aussi, par exemple { $pairs }.
wythoff-why-lines = *Les points suivent deux droites.* Au loin, un tas vaut environ 1,618 fois l’autre : c’est le nombre d’or. Chaque ligne, colonne et diagonale a exactement un point.
wythoff-why-look = *Regarde dans ses trois directions.* Si A vaut { $a }, le point est là où B vaut { $for_a }. Si B vaut { $b }, il est là où A vaut { $for_b }. Sur sa diagonale, c’est le couple { $pair }.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = Nim de Moore
    .summary = Prends dans deux tas à la fois, ou même trois.
    .rule = Prends ce que tu veux dans { $most } tas au plus.
    .max-heaps = Tas par coup
    .sum = Reste
    .preset = { $sizes }, jusqu’à { $most } à la fois
    .instruction = Choisis des pierres dans { $most } tas au plus.
    .too-large = C’est trop grand pour le Nim de Moore : la limite est de { $most } tas de { $largest }.
moore-won = Ici, les 1 se relient par groupes de { $group }. Après ce coup, il n’en reste aucun.
moore-lost = Chaque 1 est dans un groupe de { $group }, et tout coup casse un groupe.
moore-ending = La règle change : pour gagner, il faut laisser des pierres isolées, par groupes complets de { $group }, plus une.
moore-why-groups =
    { $most ->
        [one] *Relie les 1 par groupes de { $group }.* Un coup change au plus { $most } ligne : si les groupes sont complets, ils ne peuvent pas le rester. Mais un coup peut toujours réparer des groupes cassés.
       *[other] *Relie les 1 par groupes de { $group }.* Un coup change au plus { $most } lignes : si les groupes sont complets, ils ne peuvent pas tous le rester. Mais un coup peut toujours réparer des groupes cassés.
    }
moore-why-left-over =
    { $count ->
        [0] *Regarde ce qui reste.* Rien : cette position est donc sûre pour qui l’a laissée.
        [1] *Regarde ce qui reste.* La colonne { $columns } a des 1 hors d’un groupe. Pour gagner, n’en laisse aucun.
       *[other] *Regarde ce qui reste.* Les colonnes { $columns } ont des 1 hors d’un groupe. Pour gagner, n’en laisse aucun.
    }
moore-why-ending = *La règle change.* La dernière pierre fait perdre, et un coup suffit pour ne laisser que des pierres isolées. Laisse des groupes complets de { $group }, plus une pierre.

## Greedy Nim

greedy = Nim glouton
    .summary = Prends autant de pierres que tu veux, mais dans l’un des plus grands tas.
    .sum = Plus grands tas sans partenaire
greedy-won = Laisse un nombre pair de plus grands tas, pour qu’ils aillent par paires.
greedy-lost = Les plus grands tas vont par paires, et tout coup en laisse un sans partenaire.
greedy-ending = La règle change : pour gagner, il faut laisser un nombre impair de pierres isolées.
greedy-why-largest =
    { $count ->
        [1] *Cherche les plus grands.* On ne peut toucher qu’au tas de { $size }.
       *[other] *Cherche les plus grands.* On ne peut toucher qu’aux { $count } tas de { $size }.
    }
greedy-why-odd = *Mets-les par paires.* Il y en a un sans partenaire.
greedy-why-even = *Mets-les par paires.* Chacun a un partenaire.
greedy-why-aim = *Ce qu’il faut laisser.* Si les plus grands tas sont en nombre pair, tout coup en laisse un nombre impair. S’ils sont en nombre impair, il existe un coup qui en laisse un nombre pair.
greedy-why-ending = *Ce qu’il faut laisser.* La dernière pierre fait perdre et un tas au plus dépasse 1, donc la règle change : laisse un nombre impair de pierres isolées.

## Fibonacci Nim

fibonacci = Nim de Fibonacci
    .summary = Prends au plus le double de la dernière prise, mais jamais tout d’entrée.
    .heap = Tas au choix
    .one-heap = Le Nim de Fibonacci a un seul tas, pas { $count }.
    .no-misere = Le Nim de Fibonacci n’a pas de version misère : ce serait trop facile, car le premier joueur n’aurait qu’à laisser une pierre.
    .row = Paquets
    .sum = Plus petit
fibonacci-cap = Plafond : { $cap } pour ce tour.
fibonacci-next-cap = Il passerait à { $cap }.
fibonacci-whole = Tout le tas forme un seul paquet, qui ne dépasse pas le plafond.
fibonacci-won = Le plus petit paquet, { $smallest }, ne dépasse pas le plafond. Prends-le, et le suivant sera hors de portée.
fibonacci-lost = Le plus petit paquet, { $smallest }, dépasse le plafond. Si tu l’entames, il restera un petit paquet à prendre.
fibonacci-why-split = *Fais des paquets de Fibonacci.* Les paquets contiennent 1, 2, 3, 5, 8… pierres : chacun est la somme des deux précédents. Fais le plus grand possible, puis continue : { $bundles }.
fibonacci-why-digits = *Écris les chiffres.* Écris 1 sous chaque paquet que tu as fait. Deux 1 ne sont jamais voisins : c’est l’écriture de Zeckendorf d’un nombre.
fibonacci-why-compare = *Compare le plus petit au plafond.* Il vaut { $smallest }, et le plafond est de { $cap }.
fibonacci-why-whole = Tu peux le prendre, et c’est tout ce qui reste.
fibonacci-why-won = Tu peux le prendre. Le paquet suivant vaut plus du double : l’adversaire ne pourra donc pas le finir.
fibonacci-why-lost = Tu ne peux pas le finir et, quoi que tu prennes, l’adversaire pourra prendre le plus petit paquet de ce qui reste.

## Games that fall into parts

parts-outcome = Après ce coup
parts-won = Ramène leur nim-somme à 0.
parts-lost = Leur nim-somme vaut 0, et tout coup la change.
parts-search = En misère, aucune nim-somme ne décide de ce jeu : il faut explorer les coups. Choisis-en un pour voir la réponse.
parts-reply = La réponse gagnante : { $reply }.
parts-no-reply = Il n’y a pas de réponse gagnante à ce coup.
parts-last-move = C’est le dernier coup, donc il fait perdre.
parts-why-search = *Il faut tout explorer.* Quand le dernier coup fait perdre, les morceaux ne se comportent plus comme des tas de Nim, et une nim-somme serait trompeuse. L’ordinateur essaie donc toutes les suites de coups.
parts-why-swap = *Remplace chacun par un tas.* Chacun vaut le plus petit tas de Nim qu’aucun de ses coups ne permet d’obtenir. Ici, cela donne { $values }.
parts-why-cancel =
    { $count ->
        [0] *Annule les paires.* Il ne reste rien, donc la nim-somme vaut 0. Comme au Nim, tout coup la change.
        [1] *Annule les paires.* Un 1 reste seul dans la colonne { $columns }, donc la nim-somme vaut { $sum }. Comme au Nim, il existe un coup qui la ramène à 0.
       *[other] *Annule les paires.* Un 1 reste seul dans chacune des colonnes { $columns }, donc la nim-somme vaut { $sum }. Comme au Nim, il existe un coup qui la ramène à 0.
    }

## Circular Nim

circular = Nim circulaire
    .summary = Prends 1, 2 ou 3 pierres voisines dans l’anneau ; les trous restent.
    .ring = Pierres de l’anneau
    .preset = Anneau de { $ring }
    .instruction = Choisis une pierre, puis ses voisines si tu veux.
    .heading = Arcs
    .whole = Anneau entier
    .arc = Arc de { $length }
    .each = Chaque arc, une suite de pierres sans trou, vaut un tas de Nim.
    .why-parts = *Repère les morceaux.* Une suite de pierres sans trou est un arc. Un coup ne change qu’un arc, comme un coup de Nim ne change qu’un tas.
    .position =
        { $count ->
            [0] Il ne reste rien.
            [1] Pierre restante : { $stones }.
           *[other] Pierres restantes : { $stones }.
        }
move-arc =
    { $count ->
        [1] prendre la pierre { $stones }
       *[other] prendre les pierres { $stones }
    }
    .button =
        { $count ->
            [1] Prendre la pierre { $stones }
           *[other] Prendre les pierres { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [1] Tu as pris la pierre { $stones }.
                   *[other] Tu as pris les pierres { $stones }.
                }
           *[other]
                { $count ->
                    [1] { $name } a pris la pierre { $stones }.
                   *[other] { $name } a pris les pierres { $stones }.
                }
        }

## Graph Nim

graph = Nim sur graphe
    .summary = Choisis un sommet (une lettre) et retire au moins une de ses arêtes (les traits).
    .edges = Arêtes au choix
    .no-edges = Il n’y a aucune arête ici. Elles s’écrivent comme ab, bc, ca.
    .flag-and-fork = Drapeau et fourche
    .house = Maison
    .stars = Étoiles
    .complete = Complet
    .instruction = Choisis des arêtes qui se touchent, ou un sommet pour voir ses arêtes.
    .instruction-edges = Choisis maintenant les arêtes à retirer en { $letter }.
    .heading = Arêtes
    .piece = { $letters }
    .each = Chaque morceau d’un seul tenant vaut un tas de Nim.
    .why-parts = *Repère les morceaux.* Un coup ne change qu’un morceau d’un seul tenant, comme un coup de Nim ne change qu’un tas.
    .position =
        { $count ->
            [0] Il ne reste rien.
            [1] Arête restante : { $edges }.
           *[other] Arêtes restantes : { $edges }.
        }
move-cut = retirer { $edges }
    .button = Retirer { $edges }
    .played =
        { $who ->
            [you] Tu as retiré { $edges }.
           *[other] { $name } a retiré { $edges }.
        }

## Building Nim

building = Nim à construire
    .summary = On pose des jetons sur des piles à tour de rôle, puis on joue au Nim avec.
    .tokens = Jetons
    .stacks = Piles
    .preset = { $tokens } sur { $stacks }
    .instruction = Choisis une pile pour y poser un jeton.
building-phase =
    { $count ->
        [0] On prend : tous les jetons sont posés.
        [one] On pose : encore { $count } jeton.
       *[other] On pose : encore { $count } jetons.
    }
building-places-last = Tu poses le dernier jeton : il te faut donc une nim-somme finale de 0.
    .misere = Tu poses le dernier jeton : il te faut donc des piles où le premier à prendre perd.
building-takes-first = Tu prends en premier : il te faut donc une nim-somme finale différente de 0.
    .misere = Tu prends en premier : il te faut donc des piles où le premier à prendre gagne.
building-won = L’exploration montre que tu peux y arriver à coup sûr.
building-lost = L’exploration montre que l’adversaire peut t’en empêcher.
building-why-turns =
    { $count ->
        [one] *Compte les tours.* Il reste { $count } jeton à poser.
       *[other] *Compte les tours.* Il reste { $count } jetons à poser.
    }
building-why-search =
    { $count ->
        [0] *Anticipe.* La nim-somme actuelle ne décide de rien, car chaque jeton la change. L’ordinateur essaie donc toutes les façons de poser les autres, et ne trouve aucune pile gagnante.
       *[other] *Anticipe.* La nim-somme actuelle ne décide de rien, car chaque jeton la change. L’ordinateur essaie donc toutes les façons de poser les autres, et coche les piles gagnantes.
    }
move-place = poser un jeton sur { $stack }
    .button = Poser un jeton sur { $stack }
    .outcome = Après un jeton sur { $stack }
    .played =
        { $who ->
            [you] Tu as posé un jeton sur la pile { $stack }.
           *[other] { $name } a posé un jeton sur la pile { $stack }.
        }

## Candy Nim

candy = Nim des bonbons
    .summary = Joue au Nim et mange ce que tu prends : gagne d’abord, puis mange un maximum.
    .no-misere = Le Nim des bonbons n’a pas de version misère : si le dernier bonbon fait perdre, personne ne s’accorde sur le but du jeu.
candy-eaten = Mangés : { $first } ({ $first_ate }), { $second } ({ $second_ate }).
candy-final-haul = Butin final : { $first } contre { $second }.
candy-won = Le dernier bonbon décide de la partie : ramène la nim-somme à 0.
candy-lost = Le dernier bonbon décide de la partie, et la nim-somme vaut 0.
candy-plain = Le dernier bonbon décide de la partie.
candy-best-haul = Pour le meilleur butin ({ $haul }) : { $advice }.
candy-why-won = *Compte ensuite les bonbons.* Parmi les coups gagnants, l’exploration montre que celui-ci rapporte le plus : { $advice }. Tu finis à { $mine } contre { $theirs }.
candy-why-lost = *Compte ensuite les bonbons.* Tu ne peux pas gagner à coup sûr, alors mange le plus possible : { $advice }. Tu finis à { $mine } contre { $theirs }.
