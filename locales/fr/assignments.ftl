assignment-place = { $number } sur { $all }
assignment-summary =
    { $count ->
        [one] { $titles } ({ $count } élément)
       *[other] { $titles } ({ $count } éléments)
    }
practice-restart = Refaire ce questionnaire
    .warning = Tes réponses à ce questionnaire seront effacées.
whose = À qui sont ces réponses ?
    .about = Quelqu’un a déjà commencé ce questionnaire sur cet appareil. Si ce n’est pas toi, ses réponses sont effacées et tu commences à la première question.
    .mine = Ce sont les miennes
    .new = Je suis quelqu’un d’autre
result = Bilan
    .score = { $right } sur { $all } du premier coup.
result-mark =
    .right = Question { $number } : juste
    .wrong = Question { $number } : faux
result-given = Réponse : { $given }.
result-key = Corrigé : { $key }
result-hinted = indice utilisé
result-skipped = question passée
result-name = Ton nom
    .missing = Tape d’abord ton nom, pour que ton ou ta prof sache qui a répondu.
result-name-too-long = Ce nom est trop long : la limite est de { $most } caractères.
hand-in = Rendre
    .words = Bilan Nimsum : { $name }
    .note = Tu obtiens un lien à envoyer à ton ou ta prof. Rien ne quitte cet appareil avant ton envoi.
result-no-proof = Un bilan ne garantit pas l’absence de triche.
result-try-the-set = Essayer ces questions
result-mark-a-class = Corriger toute une classe
platform-has-the-result = Ton devoir est rendu. Tu peux fermer cette page.
platform-is-silent = La plateforme de cours n’enregistre pas tes réponses. Garde cette page ouverte, et rends un lien à la fin.
slipped-added =
    { $count ->
        [one] { $count } a additionné les nombres
       *[other] { $count } ont additionné les nombres
    }
slipped-used-or =
    { $count ->
        [one] { $count } a utilisé le OU
       *[other] { $count } ont utilisé le OU
    }
slipped-back-to-front =
    { $count ->
        [one] { $count } a pris les bits à l’envers
       *[other] { $count } ont pris les bits à l’envers
    }
slipped-copied-the-bits =
    { $count ->
        [one] { $count } a recopié les bits
       *[other] { $count } ont recopié les bits
    }
slipped-counted-the-ones =
    { $count ->
        [one] { $count } a compté les 1
       *[other] { $count } ont compté les 1
    }
slipped-took-the-sum =
    { $count ->
        [one] { $count } a pris autant de pierres que la nim-somme
       *[other] { $count } ont pris autant de pierres que la nim-somme
    }
slipped-wrong-heap =
    { $count ->
        [one] { $count } a choisi le mauvais tas
       *[other] { $count } ont choisi le mauvais tas
    }
slipped-wrong-amount =
    { $count ->
        [one] { $count } a choisi le bon tas, mais pas le bon nombre
       *[other] { $count } ont choisi le bon tas, mais pas le bon nombre
    }
slipped-zero-in-misere =
    { $count ->
        [one] { $count } a joué comme si la dernière pierre faisait gagner
       *[other] { $count } ont joué comme si la dernière pierre faisait gagner
    }
slipped-left-a-big-heap =
    { $count ->
        [one] { $count } a laissé un tas de plus de 1
       *[other] { $count } ont laissé un tas de plus de 1
    }
slipped-even-total =
    { $count ->
        [one] { $count } a pris un total pair pour une position sûre
       *[other] { $count } ont pris un total pair pour une position sûre
    }
slipped-counted-columns =
    { $count ->
        [one] { $count } a compté les colonnes impaires
       *[other] { $count } ont compté les colonnes impaires
    }
slipped-gave-the-sum =
    { $count ->
        [one] { $count } a donné la nim-somme
       *[other] { $count } ont donné la nim-somme
    }
slipped-skipped =
    { $count ->
        [one] { $count } a passé la question
       *[other] { $count } ont passé la question
    }
slipped-hinted =
    { $count ->
        [one] { $count } a pris un indice
       *[other] { $count } ont pris un indice
    }
slipped-answered =
    { $count ->
        [one] { $count } a répondu : { $answer }
       *[other] { $count } ont répondu : { $answer }
    }
in-item = Élément { $number } : { $problem }
not-an-item = « { $text } » n’est ni une leçon, ni une étape, ni une question.
assignment-is-empty = Ce lien ne contient ni leçon ni question. Il a peut-être été tronqué.
assignment-is-too-long = Un devoir contient au plus { $most } étapes et questions.
result-not-an-answer = « { $text } » n’est pas une réponse.
result-miscounted = Les réponses ne correspondent pas au devoir. Réponses : { $count }. Éléments : { $items }.
