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

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Prends { $takes } dans un seul tas.
set-goal = Qui ne peut plus jouer perd.
    .misere = Qui ne peut plus jouer gagne.
set-sum = Nim-somme des valeurs
set-each = Chaque tas vaut un petit tas de Nim.
set-misere-won = Cela laisse une taille où tous les coups perdent.
set-misere-lost = Avec cette taille, tous les coups laissent l’adversaire gagner.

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
wythoff-won = La reine arrive sur un point, et le joueur qui part d’un point perd.
wythoff-lost = La reine est sur un point, et aucun coup ne mène d’un point à un autre.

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

## Greedy Nim

greedy = Nim glouton
    .summary = Prends autant de pierres que tu veux, mais dans l’un des plus grands tas.
    .sum = Plus grands tas sans partenaire
greedy-won = Laisse un nombre pair de plus grands tas, pour qu’ils aillent par paires.
greedy-lost = Les plus grands tas vont par paires, et tout coup en laisse un sans partenaire.
greedy-ending = La règle change : pour gagner, il faut laisser un nombre impair de pierres isolées.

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

## Games that fall into parts

parts-outcome = Après ce coup
parts-won = Ramène leur nim-somme à 0.
parts-lost = Leur nim-somme vaut 0, et tout coup la change.
parts-search = En misère, aucune nim-somme ne décide de ce jeu : il faut explorer les coups. Choisis-en un pour voir la réponse.
parts-reply = La réponse gagnante : { $reply }.
parts-no-reply = Il n’y a pas de réponse gagnante à ce coup.
parts-last-move = C’est le dernier coup, donc il fait perdre.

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
candy-final-haul = En jouant au mieux : { $first } contre { $second }.
candy-won = Le dernier bonbon décide de la partie : ramène la nim-somme à 0.
candy-lost = Le dernier bonbon décide de la partie, et la nim-somme vaut 0.
candy-plain = Le dernier bonbon décide de la partie.
candy-best-haul = Pour le meilleur butin ({ $haul }) : { $advice }.
