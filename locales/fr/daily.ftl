daily = Les énigmes du jour
daily-question = Qui prend la dernière pierre gagne. *Trouve le seul coup gagnant.* Tu n’as qu’un essai.
    .misere = Cette fois, *qui prend la dernière pierre perd.* Trouve le seul coup gagnant.
daily-see-result = Voir le résultat
daily-mark = Énigme { $number }
    .right = Énigme { $number } : juste
    .wrong = Énigme { $number } : faux
daily-verdict =
    .perfect = Les cinq. Je vais faire réviser mon câblage.
    .good = { $score } sur 5. Une goutte d’huile, et je reviens.
    .fair = { $score } sur 5. Ton cas n’est pas désespéré.
    .poor = { $score } sur 5. À demain, donc. Je ne bouge pas.
daily-standing =
    .streak = Série
    .best = Record
    .wait = Suite dans
daily-calendar = Jours passés
    .earlier = Mois précédent
    .later = Mois suivant
    .played = { $date } : score de { $score } sur { $all }
    .begun = { $date } : en cours
daily-bonus = Bonus : { $game }
    .one-game = Tu n’as qu’une partie.
    .won = Bonus gagné : { $game }
    .lost = Bonus perdu : { $game }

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
