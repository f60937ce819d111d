figure-columns = Colonnes binaires
figure-nim-sum = Nim-somme
figure-heap = Tas { $heap }
figure-bit = Bit des { $bundle } du tas { $heap }
figure-rest = Les autres
    .note = « Les autres » désigne la nim-somme des { $count } autres tas.
figure-cancelled = annulé
figure-left-over = Il reste :
    .nothing = rien, donc 0
figure-reveal = Révéler une colonne
figure-hide-again = Masquer
figure-too-many-bundles =
    { $count ->
        [one] Ces tas forment { $count } paquet.
       *[other] Ces tas forment { $count } paquets.
    } Il y a trop de tas pour les dessiner.
figure-pairs-cancel =
    { $pairs ->
        [one] { $pairs } paire s’annule.
       *[other] { $pairs } paires s’annulent.
    }
figure-revealed-column = La colonne { $column } donne { $digit }.
figure-revealed-sum = La nim-somme vaut { $sum }.
analyze-nothing-to-take = Il n’y a rien à prendre.
analyze-odd-column = Chaque tas qui a un 1 dans la colonne { $column }, la colonne impaire la plus à gauche, en donne un.
