## Gates

gate-and = ET
    .rule = ET ne donne 1 que si les deux bits valent 1.
gate-or = OU
    .rule = OU donne 1 si au moins un bit vaut 1.
gate-xor = XOR
    .rule = XOR donne 1 si les bits diffèrent.
gate-not = NON
    .rule = NON donne le contraire de A, quel que soit B.
gates-entry = { $gate } de { $inputs }
gates-look-at-the-lamp = Les interrupteurs montrent maintenant une ligne fausse. Regarde la lampe.
gates-switch = Interrupteur { $name }
gates-lamp = Lampe
    .lit = { $name } : allumée
    .dark = { $name } : éteinte
gates-carry = Retenue
gates-sum = Somme
gates-seen-before = Tu as déjà essayé cette combinaison. Cherche une ligne où il reste un « ? ».
gates-both-dark = Sans aucun interrupteur activé, les lampes OU et XOR sont éteintes.
gates-both-lit = Avec un seul interrupteur activé, les lampes OU et XOR sont allumées.

## The card trick. $count is a number of cards.

cards = Cartes
cards-card = Ligne { $row }, colonne { $column }
cards-count = Nombre de 1 dans la ligne { $row } : { $count }
    .column = Nombre de 1 dans la colonne { $column } : { $count }
cards-parity-bit = Bit de parité
cards-let-it-look = Le laisser voir
cards-pointed-out = Nimatron ouvre les yeux et montre : ligne { $row }, colonne { $column }.
cards-found = La ligne { $row } et la colonne { $column } sont impaires : c’est donc cette carte.
cards-row-is-odd = Compte les 1 de la ligne { $row } : { $count }, c’est impair.
cards-column-is-odd = Compte les 1 de la colonne { $column } : { $count }, c’est impair.
cards-none-flipped = Rien n’a encore changé. Appuie sur une carte pour la retourner.
cards-several-flipped = Tu as retourné { $count } cartes, et le tour ne peut en trouver qu’une. Remets les autres comme avant : elles portent une marque.
cards-right-row = C’est bien la ligne impaire. Mais compte les 1 dans la colonne de cette carte : { $count }, c’est pair.
cards-right-column = C’est bien la colonne impaire. Mais compte les 1 dans la ligne de cette carte : { $count }, c’est pair.
cards-both-even = La ligne et la colonne de cette carte sont paires. Cherche une ligne avec un nombre impair de 1.

## The secret message

cipher-word = Ton mot
cipher-plain = Mot
cipher-key = Clé
cipher-scrambled = Caché
cipher-again = Second XOR
cipher-only-letters = Utilise seulement les lettres de A à Z, sans espace, accent ni cédille.
cipher-length = Tape un mot de { $most } lettres au plus.
cipher-hidden = Ton mot est devenu *{ $hidden }*. Chaque 1 de la clé a inversé un bit. Comment remettre ces bits comme avant ?
leak-pictures = Images
    .first = Un cœur
    .second = Les lettres HI
leak-hidden = clé { $key }
    .noise = Du bruit
leak-result = XOR de l’espion
    .both = Le cœur, où sont découpées les lettres HI
leak-reuse = Deux fois la même clé
leak-spy = XOR des deux
leak-only-noise = Avec deux clés, l’espion n’obtient que du bruit. Utilise maintenant deux fois la même clé.
leak-both-show = Avec une seule clé, les deux images apparaissent. Utilise maintenant une clé pour chacune.

## The lost disk

disks-disk = Disque { $number }
disks-spare = Secours
disks-break = Casser : { $disk }
disks-bit = Bit { $column }
disks-broken = Il est perdu. Retrouve ses bits grâce aux trois autres.
disks-one-at-a-time = Remplis d’abord le disque vide. Un seul disque de secours ne peut pas en remplacer deux.
disks-used-or = Tu as écrit 1 dès qu’un disque a un 1 : c’est le *OU*. Avec le XOR, deux 1 s’annulent.
disks-copied-the-spare = Tu as recopié le disque de secours. Il mélange les trois disques : retires-en les deux autres avec le XOR.
disks-forgot-the-spare = Tu as oublié le disque de secours, et lui seul se souvient du disque perdu.
disks-count-again = Compte les 1 des autres disques dans la colonne { $column } : { $count }. Ton bit doit rendre toute la colonne paire.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = Place { $place }
hamming-tap = Appuie sur le bit à côté de la place { $place }.
hamming-points-at = Le bit de la place { $place } est inversé, et le XOR vaut { $sum }.
hamming-try-another = Essaie une autre place.
hamming-repaired = Le XOR valait { $place }, et le voilà revenu à 0.
hamming-column-is-odd = La colonne { $column } est impaire. Le bit de contrôle de la place { $place } ne change que cette colonne.
hamming-counted-columns = Ça, c’est le nombre de colonnes impaires. Additionne plutôt leurs valeurs.
hamming-still-odd =
    { $count ->
        [1] Inverser le bit de la place { $place } laisserait la colonne { $columns } impaire.
       *[other] Inverser le bit de la place { $place } laisserait les colonnes { $columns } impaires.
    }

## The programs

program-signs = Signes
program-add = plus
program-subtract = moins
program-run = Lancer
program-output = Il affiche :
    .nothing = rien
program-choose-first = Choisis d’abord un signe pour la case vide.
program-counts-twice = Chaque jumeau est compté deux fois, et x ne fait que s’emballer. Il te faut un signe qui annule les jumeaux.
program-or-keeps = Le OU garde tous les 1 qu’il rencontre : un jumeau ne peut jamais en enlever.
program-bad-move = Passer de { $size } à { $left } ne ramène pas le XOR à 0. Il indique les colonnes à inverser, pas les pierres à prendre.
program-no-move = Il n’a rien affiché, car ce signe ne peut jamais réduire un tas.
