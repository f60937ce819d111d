## Where. $problem is one of the sentences below.

error-in-heap = Tas { $heap } : { $problem }
error-in-long-list = Ligne { $line }, tas numéro { $number } : { $problem }
error-on-line = Ligne { $line } : { $problem }

## Numbers

error-no-number = Il faut un nombre.
error-not-a-number = « { $text } » n’est pas un nombre. Un nombre s’écrit comme 5, 0b101 ou 0x1f.
error-negative = « { $text } » est négatif. Il faut 0 ou plus.
error-not-whole = « { $text } » n’est pas un nombre entier.
error-stray-bracket = « { $text } » contient une parenthèse ou un crochet en trop. Une seule paire peut entourer toute la liste.
error-leading-zeros = « { $text } » a des zéros au début. Il faut les enlever.
error-unmarked-binary = « { $text } » a des zéros au début. En binaire, on écrit 0b{ $text }.
error-thousands-group = « { $text } » a des zéros au début. Les virgules et les espaces séparent les tas : mille s’écrit donc 1000.
error-ambiguous-separator = « { $text } » est ambigu : son point ou sa virgule peut marquer les décimales ou les milliers. Il faut l’écrire sans ce signe.
error-scientific = « { $text } » est en notation scientifique, donc peut-être arrondi. Il faut écrire tous ses chiffres.
error-ambiguous-caret = « { $text } » est ambigu : ^ peut désigner une puissance ou le XOR. Il faut écrire le résultat d’une puissance, comme 32, ou le XOR avec des espaces, comme 2 ^ 5.
error-too-large = « { $text } » est trop grand : la limite est de { $limit }.

## Lists

error-text-too-long = Ce texte est trop long : la limite est de { $megabytes } Mo.
error-no-heaps = Il n’y a aucun tas ici. Il faut donner leurs tailles, comme 3 4 5.
error-missing-size = Le tas { $heap } n’a pas de taille. Un tas vide s’écrit 0.
error-too-many-heaps = Trop de tas à partir de « { $text } » : la limite est de { $limit }.
error-heaps-in-label = « { $text } » ressemble à des tas, pas à une étiquette. Il faut une seule liste, précédée d’une étiquette au plus.
error-table = « { $text } » est l’en-tête d’un tableau. Il ne faut que la ligne ou la colonne qui contient les tas.
error-wrong-heap-count = L’effectif annoncé est { $said }, mais il y a { $found } tas.
error-wrong-case-count = L’effectif annoncé est { $said }, mais il y a { $found } cas.
error-missing-count = Il manque un effectif sur la ligne au-dessus de « { $text } ».
error-ambiguous = Ce texte est ambigu. Indique sa disposition (layout), parmi celles-ci : { $names }.
error-miscount = S’il contient des effectifs, l’un d’eux est faux. { $problem }
error-not-a-layout = « { $text } » n’est pas une disposition. Utilise counted, lines ou list.
error-several-cases = Ce fichier contient plusieurs cas ({ $cases }). Donne les tas d’un seul.

## Notation

error-not-a-move = « { $text } » n’est pas un coup. On écrit A2 pour un tas, toB pour une pile, 5x3 pour un anneau ou ab.ac pour un graphe.
error-not-an-edge = « { $text } » n’est pas une arête. On écrit les lettres de ses deux extrémités : ab.
error-loop = « { $text } » relie un sommet à lui-même.
error-edge-twice-in-move = « { $text } » cite deux fois la même arête.
error-no-shared-vertex = « { $text } » n’est pas un coup permis : ses arêtes n’ont pas de sommet commun.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = { $mv } n’est pas un coup permis : un coup dans un tas s’écrit comme A2.
error-no-such-heap = { $mv } n’est pas un coup permis : il n’y a pas de tas { $heap }.
error-empty-heap = { $mv } n’est pas un coup permis : le tas { $heap } est vide.
error-take-at-least-one = { $mv } n’est pas un coup permis : il faut prendre au moins une pierre.
error-heap-too-small = { $mv } n’est pas un coup permis : il ne reste que { $size } dans le tas { $heap }.
error-take-at-most = { $mv } n’est pas un coup permis : on peut prendre { $most } au plus.
error-not-largest = { $mv } n’est pas un coup permis : le tas { $heap } n’est pas l’un des plus grands.
error-same-from-both = { $mv } n’est pas un coup permis : il faut prendre le même nombre dans les deux tas.
error-touches-too-many =
    { $most ->
        [1] { $mv } n’est pas un coup permis : il faut prendre dans un seul tas.
       *[other] { $mv } n’est pas un coup permis : il faut prendre dans { $most } tas au plus.
    }
error-not-among-the-takes = { $mv } n’est pas un coup permis : { $count } ne fait pas partie des prises.
error-must-place = { $mv } n’est pas un coup permis : il faut poser un jeton, comme dans toA.
error-all-placed = { $mv } n’est pas un coup permis : tous les jetons sont posés.
error-no-such-stack = { $mv } n’est pas un coup permis : il n’y a pas de pile { $stack }.
error-must-take-arc = { $mv } n’est pas un coup permis : un coup dans un anneau s’écrit comme 5x3.
error-beyond-ring =
    { $ring ->
        [one] { $mv } n’est pas un coup permis : l’anneau ne compte que { $ring } pierre.
       *[other] { $mv } n’est pas un coup permis : l’anneau ne compte que { $ring } pierres.
    }
error-arc-length = { $mv } n’est pas un coup permis : il faut prendre de 1 à { $most } pierres.
error-stone-gone = { $mv } n’est pas un coup permis : la pierre { $stone } est déjà prise.
error-must-cut = { $mv } n’est pas un coup permis : un coup dans un graphe s’écrit comme ab.ac.
error-no-such-edge = { $mv } n’est pas un coup permis : il n’y a pas d’arête { $edge }.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] Le nombre de jetons ({ $value }) est trop petit : il en faut de { $least } à { $most }.
        [stacks] Le nombre de piles ({ $value }) est trop petit : il en faut de { $least } à { $most }.
        [takes] Le nombre de prises ({ $value }) est trop petit : il en faut de { $least } à { $most }.
        [take] Une prise de { $value } est trop petite : elle doit valoir de { $least } à { $most }.
        [touched] Le nombre de tas par coup ({ $value }) est trop petit : il en faut de { $least } à { $most }.
       *[ring] Un anneau de { $value } est trop petit : il faut de { $least } à { $most } pierres.
    }
error-too-many =
    { $quantity ->
        [tokens] Le nombre de jetons ({ $value }) est trop grand : il en faut de { $least } à { $most }.
        [stacks] Le nombre de piles ({ $value }) est trop grand : il en faut de { $least } à { $most }.
        [takes] Le nombre de prises ({ $value }) est trop grand : il en faut de { $least } à { $most }.
        [take] Une prise de { $value } est trop grande : elle doit valoir de { $least } à { $most }.
        [touched] Le nombre de tas par coup ({ $value }) est trop grand : il en faut de { $least } à { $most }.
       *[ring] Un anneau de { $value } est trop grand : il faut de { $least } à { $most } pierres.
    }
error-no-take-allowed = Une prise maximale de 0 ne permet aucun coup. Il faut 1 ou plus.
error-too-much-candy = C’est trop grand pour le Nim des bonbons (nombre de tas : { $heaps }, plus grand tas : { $largest }). La limite est de 3 tas de 63, 5 de 20, 6 de 15, ou 8 avec 64 bonbons en tout.
error-too-many-edges = { $count } arêtes, c’est trop : la limite est de { $limit }.
error-edge-twice-in-graph = L’arête { $edge } est donnée deux fois.
error-no-period = Avec ces prises, aucune période n’apparaît dans les { $bound } premières valeurs : chaque tas doit donc être plus petit que ce nombre.
error-misere-needs-one-heap = Avec une liste de prises, la version misère n’est résolue que pour un seul tas, pas pour { $heaps }.

## Positions and moves as text

error-wrong-length =
    { $wanted ->
        [one] « { $key } » doit contenir { $wanted } élément, et non { $found }.
       *[other] « { $key } » doit contenir { $wanted } éléments, et non { $found }.
    }
error-missing-key = Il manque « { $key } » à la position.
error-not-a-position = « { $text } » est illisible. Une position s’écrit comme nim heaps=3,4,5.
error-bad-parts = « { $text } » n’est pas un coup. Il doit porter sur deux ou trois tas différents, comme dans A3.B3.

reading-question = Comment faut-il lire ce texte ?
reading-list = Une liste de { $count } tas
reading-counted = Un effectif, puis { $count } tas
reading-counted-cases = { $count } cas, chacun après son effectif
reading-lines = { $count } cas
reading-headed = { $reading }, sous le nombre de cas
reading-thousands = { $reading }, avec les milliers groupés
reading-total = { $reading }, sans le total

date-malformed = « { $text } » n’est pas écrit comme une date. Écris l’année, le mois et le jour, comme dans 2027-01-31.
date-not-in-calendar = La date { $text } n’existe pas dans le calendrier.
