daily-question = Qui prend la dernière pierre gagne. *Trouve le seul coup gagnant.* Tu n’as qu’un essai.
    .misere = Cette fois, *qui prend la dernière pierre perd.* Trouve le seul coup gagnant.
daily-leaves-twins = Il reste deux tas de { $size } : tu peux copier chaque coup adverse.
    .all = Chaque tas a alors un jumeau : tu peux copier chaque coup adverse.
daily-leaves-singles =
    { $count ->
        [one] Il reste { $count } pierre, que l’adversaire doit prendre.
       *[other] Il reste { $count } pierres isolées. Ce nombre est impair, donc la dernière ira à l’adversaire.
    }
daily-leaves-pairs = Dans les colonnes, chaque 1 a alors un partenaire : { $equation }.
daily-see-result = Voir le résultat
daily-mark = Énigme { $number }
    .right = Énigme { $number } : juste
    .wrong = Énigme { $number } : faux

daily-score = Score : { $score } sur { $all }
daily-streak =
    { $streak ->
        [one] Série en cours : { $streak } jour
       *[other] Série en cours : { $streak } jours
    }
daily-tomorrow = Cinq nouvelles énigmes arrivent à minuit. Réponds à toutes, même en te trompant, pour garder ta série.
daily-late = Jouées après leur date, ces énigmes ne comptent pas dans une série.
daily-early = Jouées avant leur date, ces énigmes ne comptent pas dans une série.
    .replay = Les rejouer pour la série
daily-go-to-today = Voir les énigmes du jour
daily-finish-yesterday = Finir les énigmes d’hier
daily-share = Nimsum, les énigmes du jour, { $date }
    .score = { $marks } ({ $score } sur { $all })
    .button = Partager le résultat
