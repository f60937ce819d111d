daily-question = Qui prend la dernière pierre gagne. *Trouve le seul coup gagnant.* Tu n’as qu’un essai.
    .misere = Cette fois, *qui prend la dernière pierre perd.* Trouve le seul coup gagnant.
daily-see-result = Voir le résultat
daily-mark = Énigme { $number }
    .right = Énigme { $number } : juste
    .wrong = Énigme { $number } : faux

daily-streak =
    { $streak ->
        [one] Série en cours : { $streak } jour
       *[other] Série en cours : { $streak } jours
    }
daily-late = Jouées après leur date, ces énigmes ne comptent pas dans une série.
daily-early = Jouées avant leur date, ces énigmes ne comptent pas dans une série.
    .replay = Les rejouer pour la série
daily-go-to-today = Voir les énigmes du jour
daily-finish-yesterday = Finir les énigmes d’hier
daily-share = Nimsum, les énigmes du jour, { $date }
    .score = { $marks } ({ $score } sur { $all })
    .button = Partager le résultat
