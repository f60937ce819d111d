why-look-ahead = *Anticipe.*
why-switch-binary-on = Active « Binaire » pour voir le calcul.
why-watch = *Regarde d’abord.* Les pierres forment des paquets, les paquets deviennent des bits, et les paires s’annulent.
why-play-it =
    { $count ->
        [1] *Déduis-en le coup.* C’est le seul qui gagne : { $advice }.
       *[other] *Déduis-en le coup.* C’est l’un des { $count } coups gagnants : { $advice }.
    }
    .countless = *Déduis-en le coup.* C’est l’un des très nombreux coups gagnants : { $advice }.
why-answered = *Il y a une réponse.* Essaie ceci : { $tried }. L’adversaire gagne avec ce coup : { $reply }.
why-last-move-loses = *Il n’y a pas d’issue.* Essaie ceci : { $tried }. C’est le dernier coup, donc il fait perdre.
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
subtraction-why-groups = *Mets de côté les groupes complets.* Quoi que prenne un joueur, l’autre peut compléter à { $group }. Seul compte donc ce qui reste après les groupes de { $group } : { $remainders }.
subtraction-why-nim = *Joue au Nim avec les restes.* Leur nim-somme vaut { $sum } et, comme au Nim, tu gagnes en laissant 0.
subtraction-why-ending = *Joue au Nim avec les restes.* La dernière pierre fait perdre et un reste au plus dépasse 1, donc la règle change : laisse un nombre impair de 1.
subtraction-why-change = *Change un seul reste.* Dans { $heap }, il doit passer de { $from } à { $to }.
subtraction-why-grows = Entamer un groupe fait grandir le reste.
set-strip = Les tailles des tas et leurs valeurs. { $pairs }
set-why-start = *Donne une valeur à chaque taille.* Les nombres en petit sont les tailles. Un tas qui ne permet aucun coup est perdant, donc sa valeur est 0.
    .misere = *Donne une valeur à chaque taille.* Les nombres en petit sont les tailles, et 0 voudra dire perdant. Un tas qui ne permet aucun coup est gagnant, donc il reçoit 1.
set-why-mex = *Taille { $size }.* Un coup laisse { $sizes }, de valeur { $values }. La plus petite valeur qui manque, le mex, est { $value }.
set-why-period = *Cela se répète.* À partir de la taille { $start }, les valeurs reviennent de { $length } en { $length }. Dès qu’une suite aussi longue que la plus grande prise revient, tout le reste suit forcément.
set-why-no-period = *Continue ainsi.* Ces valeurs finiront par se répéter, mais pas de sitôt.
set-why-values = *Joue au Nim avec les valeurs.* Pour ces tas, la bande donne { $values }. Les chiffres à côté d’eux sont ces valeurs en binaire.
set-why-value = *Lis la valeur.* Pour ce tas, la bande donne { $value }. Tu gagnes en laissant une taille de valeur 0.
wythoff-grid = Une reine sur une grille, à { $a } vers le haut et { $b } vers la droite.
wythoff-why-queen = *Imagine une reine.* Elle est à { $a } vers le haut et { $b } vers la droite. Prendre dans A la fait descendre, dans B aller à gauche, et dans les deux aller en diagonale.
wythoff-why-corner = *Marque les cases perdantes.* Si la reine est dans le coin, le joueur dont c’est le tour a perdu.
    .misere = *Marque les cases perdantes.* Les deux voisines du coin sont perdantes, tout comme (2, 2).
wythoff-why-next = Toute case d’où l’on n’atteint aucun point est perdante aussi, par exemple { $pairs }.
wythoff-why-lines = *Les points suivent deux droites.* Au loin, un tas vaut environ 1,618 fois l’autre : c’est le nombre d’or. Chaque ligne, colonne et diagonale a exactement un point.
wythoff-why-look = *Regarde dans ses trois directions.* Si A vaut { $a }, le point est là où B vaut { $for_a }. Si B vaut { $b }, il est là où A vaut { $for_b }. Sur sa diagonale, c’est le couple { $pair }.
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
greedy-why-largest =
    { $count ->
        [1] *Cherche les plus grands.* On ne peut toucher qu’au tas de { $size }.
       *[other] *Cherche les plus grands.* On ne peut toucher qu’aux { $count } tas de { $size }.
    }
greedy-why-odd = *Mets-les par paires.* Il y en a un sans partenaire.
greedy-why-even = *Mets-les par paires.* Chacun a un partenaire.
greedy-why-aim = *Ce qu’il faut laisser.* Si les plus grands tas sont en nombre pair, tout coup en laisse un nombre impair. S’ils sont en nombre impair, il existe un coup qui en laisse un nombre pair.
greedy-why-ending = *Ce qu’il faut laisser.* La dernière pierre fait perdre et un tas au plus dépasse 1, donc la règle change : laisse un nombre impair de pierres isolées.
fibonacci-why-split = *Fais des paquets de Fibonacci.* Les paquets contiennent 1, 2, 3, 5, 8… pierres : chacun est la somme des deux précédents. Fais le plus grand possible, puis continue : { $bundles }.
fibonacci-why-digits = *Écris les chiffres.* Écris 1 sous chaque paquet que tu as fait. Deux 1 ne sont jamais voisins : c’est l’écriture de Zeckendorf d’un nombre.
fibonacci-why-compare = *Compare le plus petit au plafond.* Il vaut { $smallest }, et le plafond est de { $cap }.
fibonacci-why-whole = Tu peux le prendre, et c’est tout ce qui reste.
fibonacci-why-won = Tu peux le prendre. Le paquet suivant vaut plus du double : l’adversaire ne pourra donc pas le finir.
fibonacci-why-lost = Tu ne peux pas le finir et, quoi que tu prennes, l’adversaire pourra prendre le plus petit paquet de ce qui reste.
parts-why-search = *Il faut tout explorer.* Quand le dernier coup fait perdre, les morceaux ne se comportent plus comme des tas de Nim, et une nim-somme serait trompeuse. L’ordinateur essaie donc toutes les suites de coups.
parts-why-swap = *Remplace chacun par un tas.* Chacun vaut le plus petit tas de Nim qu’aucun de ses coups ne permet d’obtenir. Ici, cela donne { $values }.
parts-why-cancel =
    { $count ->
        [0] *Annule les paires.* Il ne reste rien, donc la nim-somme vaut 0. Comme au Nim, tout coup la change.
        [1] *Annule les paires.* Un 1 reste seul dans la colonne { $columns }, donc la nim-somme vaut { $sum }. Comme au Nim, il existe un coup qui la ramène à 0.
       *[other] *Annule les paires.* Un 1 reste seul dans chacune des colonnes { $columns }, donc la nim-somme vaut { $sum }. Comme au Nim, il existe un coup qui la ramène à 0.
    }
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
candy-why-won = *Compte ensuite les bonbons.* Parmi les coups gagnants, l’exploration montre que celui-ci rapporte le plus : { $advice }. Tu finis à { $mine } contre { $theirs }.
candy-why-lost = *Compte ensuite les bonbons.* Tu ne peux pas gagner à coup sûr, alors mange le plus possible : { $advice }. Tu finis à { $mine } contre { $theirs }.
film-back = Reculer
film-forward = Avancer
film-replay = Revoir
film-stones = Des tas de { $heaps }.
film-bundles = Les pierres se rangent en paquets : { $heaps }.
film-bits = Chaque paquet devient un 1 : { $heaps }.
film-pairs = Dans chaque colonne, les 1 s’annulent par paires.
film-sum = Ce qui reste fait { $sum }.
