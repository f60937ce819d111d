## Any step

step-check = Vérifier
step-apply-key = XOR avec la clé
step-try-again = Réessayer
step-next-move = Coup suivant
step-next-game = Partie suivante
step-start-again = Recommencer
step-pick-another = Autre choix
step-ask-for-hint = Indice
step-show-the-move = Voir le coup
step-my-turn = À moi
step-watch-again = Revoir
step-watch-first = Regarde d’abord.
step-hint = *Indice.*
step-wrong = *Pas tout à fait.*
step-moves-are-marked = Les coups gagnants sont marqués sur le plateau.
step-done-before = Tu as déjà fait cette étape.
step-coin-won-before = Tu as déjà gagné la médaille.

## A lesson

trail = Étapes
trail-step = Étape { $number }
    .done = Étape { $number }, terminée
coin = La médaille Nim Champ
    .top = Nim
    .bottom = Champ
only-try-right = *Juste :* { $winning }.
only-try-answered = Nimatron répond : { $reply }.
only-try-missed = *Le coup gagnant :* { $winning }.
only-try-leaves =
    .nothing = Ce coup prend la dernière pierre.
    .twins = Chaque paquet a maintenant un jumeau. Le prochain à jouer doit briser une paire, et l’autre peut la réparer.
    .but-misere = Quand il ne reste qu’un grand tas, laisse plutôt un nombre impair de pierres isolées.
    .singles =
        { $count ->
            [one] Il reste { $count } pierre, et le prochain à jouer doit la prendre.
           *[other] Il reste { $count } pierres isolées. Leur nombre est impair : le prochain à jouer aura donc la dernière.
        }
drill-game-won = *Tu as battu Nimatron à son propre jeu.*

## Steps on the board

drill-last-stone-loses = Dans cette partie, la dernière pierre fait perdre.
drill-after-reply = Après sa réponse
examples-heaps = Tas
examples-normal = Normal
    .play = { $verdict } : jouer { $heaps }, en version normale
examples-misere = Misère
    .play = { $verdict } : jouer { $heaps }, en misère
drill-games-won = Parties gagnées : { $done } sur { $all }
drill-values-found = Valeurs trouvées : { $done } sur { $all }
drill-moves-done = Coups joués : { $done } sur { $all }
drill-took-the-last = Tu as pris la dernière pierre, et elle fait perdre.
drill-reply-wins = Nimatron gagne avec ce coup : { $reply }.
drill-reply-leaves = Nimatron gagne avec ce coup : { $reply }. En laissant { $heaps }, il a réponse à tout.
drill-leaves-sum = Cela laisse une nim-somme de { $sum }.
drill-leaves-value = Ce qui reste vaut { $value }.
drill-try-next = Essaie maintenant : { $advice }.
drill-round-answered = Tu as laissé des tas de { $heaps } : tu peux gagner.
drill-lucky-win = Gagné ! Était-ce de la chance ?
drill-lost = Cette fois, Nimatron a gagné.
drill-lost-from-the-start = Nimatron a gagné : avec ce départ, personne ne peut le battre.
drill-keep-going = Gagné. Continue !
drill-streak-lost = Nimatron a gagné.
drill-missed-win = Avec des tas de { $heaps }, tu avais un coup gagnant : { $advice }.

## Steps on a figure

puzzle-card = Carte { $bundle }
puzzle-showing = Total visible : { $total }
puzzle-bundle = Paquet de { $bundle } du tas { $heap }
    .cancelled = Paquet de { $bundle } du tas { $heap }, annulé
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Réponse
    .bit = Bit des { $bundle } de la réponse
puzzle-value = Le nombre
puzzle-lost = Perdu
    .bit = Bit des { $bundle } du nombre perdu
puzzle-adding = Addition
    .carry = Rete­nue
    .total = Total
puzzle-xor = XOR
puzzle-picture = Image
    .scrambled = Image ⊕ clé
    .square = Ligne { $row }, case { $square }
puzzle-message = Message
puzzle-key = Clé
    .squares = Bits éparpillés
figure-another-pair = Deux paquets de { $bundle } s’annulent. Il y a une autre paire.
figure-fill-every-bit = Choisis d’abord 0 ou 1 pour chaque réponse.
figure-picture-hidden = L’image est cachée : ses cases se sont inversées partout où la clé a une case pleine. Comment la retrouver ?
figure-type-a-number = Tape un nombre entier, comme 6. Tu peux aussi l’écrire en binaire : 110.
figure-type-in-decimal = Tape un nombre entier ordinaire, comme 6.
figure-read-as-binary = En binaire, { $bits } vaut { $answer }.

## Quizzes

quiz-answers = Réponses
quiz-sum-is = La nim-somme vaut { $sum }.
quiz-number = { $number }
quiz-safe = Sûre
quiz-not-safe = Non sûre
quiz-all-paired = Chaque 1 a un partenaire, donc la nim-somme vaut 0.
quiz-unpaired =
    { $count ->
        [1] Un 1 reste seul dans la colonne { $columns }, donc la nim-somme vaut { $sum }.
       *[other] Un 1 reste seul dans chacune des colonnes { $columns }, donc la nim-somme vaut { $sum }.
    }
quiz-even-is-not-enough = Un nombre pair de pierres ne suffit pas.
quiz-look-for-unpaired = Cherche un 1 sans partenaire.
quiz-look-again = Regarde encore les paquets de chaque taille.
quiz-nothing-to-mend = Aucune colonne n’est impaire : un coup n’aurait rien à réparer.
quiz-some-move-wins = La nim-somme vaut { $sum }, donc il existe un coup gagnant.
quiz-counted-columns = Ça, c’est le nombre de colonnes impaires.
quiz-gave-the-sum = Ça, c’est la nim-somme.
quiz-too-many = C’est trop : certains tas devraient grandir.
    .for-the-heaps = C’est trop : un tas donne au plus un coup gagnant.
quiz-too-few = Il y en a plus : d’autres tas conviennent aussi.
quiz-count-the-ones = Compte les 1 de la colonne { $column }, la colonne impaire la plus à gauche.
quiz-parity-even = Avec un { $bit }, le nombre de 1 est { $count } : c’est pair.
quiz-parity-odd = Avec un { $bit }, le nombre de 1 serait { $count } : c’est impair.
quiz-gate-misfit = Cela ne marche pas dans la colonne { $column }.
quiz-reaches = Un coup permet d’atteindre { $value } : { $advice }.
quiz-smallest-missing = Aucun coup ne laisse { $value }, et c’est le plus petit nombre dans ce cas.
quiz-not-the-smallest = On ne peut pas atteindre { $value }, mais il manque aussi un nombre plus petit.

## The usual mistakes

slip-took-the-sum = Tu as pris { $sum } parce que la nim-somme valait { $sum }. Mais elle indique les colonnes à inverser, pas les pierres à prendre.
slip-wrong-heap = Le tas { $heap } n’avait pas de 1 dans la colonne { $column }, la colonne impaire la plus à gauche.
slip-wrong-amount =
    { $count ->
        [1] Bon tas, mauvaise quantité : cela laisse la colonne { $columns } impaire.
       *[other] Bon tas, mauvaise quantité : cela laisse les colonnes { $columns } impaires.
    }
slip-zero-in-misere = Tu as ramené la nim-somme à 0, mais il reste un nombre pair de pierres isolées : la dernière sera pour toi.
slip-left-a-big-heap = Tu laisses le grand tas à Nimatron. C’est à toi de laisser un nombre impair de pierres isolées.
slip-added =
    { $count ->
        [1] Tu as additionné les nombres. Dans la colonne { $columns }, deux 1 s’annulent, et rien ne passe à gauche.
       *[other] Tu as additionné les nombres. Dans les colonnes { $columns }, deux 1 s’annulent, et rien ne passe à gauche.
    }
slip-used-or =
    { $count ->
        [1] Tu as écrit 1 dès qu’une ligne a un 1 : cela s’appelle le *OU*. Dans la colonne { $columns }, les 1 vont par paires et laissent 0.
       *[other] Tu as écrit 1 dès qu’une ligne a un 1 : cela s’appelle le *OU*. Dans les colonnes { $columns }, les 1 vont par paires et laissent 0.
    }
slip-no-such-bundle = Aucune ligne n’a de 1 qui vaut { $bundle } : il ne peut donc pas en rester.
slip-column-is-even = Dans la colonne { $column }, { $count } lignes ont un 1 : il n’en reste donc aucun.
slip-column-is-odd =
    { $count ->
        [1] Dans la colonne { $column }, une seule ligne a un 1, donc ce 1 reste.
       *[other] Dans la colonne { $column }, { $count } lignes ont un 1 : il en reste donc un.
    }
slip-back-to-front = Cela fait { $answer }. Ta réponse est à l’envers : la plus grande carte se trouve à gauche.
slip-too-few = Cela fait { $answer } : il manque { $gap }.
slip-too-many = Cela fait { $answer } : c’est { $gap } de trop.
slip-copied-the-bits = Tu as recopié les bits. Additionne les valeurs des colonnes qui ont un 1.
slip-read-backwards = Tu as lu à l’envers. La colonne de droite vaut 1, et la plus grande est à gauche.
slip-counted-the-ones = Ça, c’est le nombre de 1. Chacun vaut le nombre écrit au-dessus de lui.
slip-add-the-worths = Additionne les nombres écrits au-dessus des 1, sans compter ceux au-dessus des 0.
slip-unequal = { $first } et { $second } sont deux tailles différentes. Seuls les paquets égaux s’annulent.
slip-truth-same = Regarde { $first } ⊕ { $second }. Ces bits sont égaux, donc ils donnent 0.
slip-truth-differ = Regarde { $first } ⊕ { $second }. Ces bits diffèrent, donc ils donnent 1.
slip-missing =
    { $count ->
        [1] Les bits ne donnent pas le XOR dans la colonne { $columns }.
       *[other] Les bits ne donnent pas le XOR dans les colonnes { $columns }.
    }
slip-heap-grew = Le tas { $heap } passerait de { $from } à { $to }, or tu ne peux que prendre des pierres. Parmi les bits que tu inverses, le plus à gauche doit être un 1.
slip-still-odd =
    { $count ->
        [1] Cela laisse la colonne { $columns } impaire.
       *[other] Cela laisse les colonnes { $columns } impaires.
    }

## The Learn page

learn = Apprends à gagner
    .about = Sept courtes leçons, des règles du jeu à la victoire sur Nimatron. Pas besoin de connaître le binaire.
    .core = L’essentiel
    .further = Pour aller plus loin
    .xor-at-work = Le XOR en action
    .xor-needs = Circuits, tours de cartes, secrets et programmes. Tu peux commencer ici, sans connaître le Nim ni le binaire.
    .for-teachers = Pour enseigner : plans de séance, devoirs et carnet de notes
learn-start = Commencer la première leçon
learn-continue = Continuer : { $lesson }
learn-keep-sharp = Garder la main avec les exercices
learn-finish = Terminer
learn-outcome = Ce que tu sais maintenant
learn-all-lessons = Les leçons
learn-lesson-place = Leçon { $number } sur { $all }
learn-next-lesson = Leçon suivante
learn-see-all = Toutes les leçons

## Progress

progress-save = Enregistrer un fichier
progress-restore = Charger un fichier
progress-start-fresh = Repartir de zéro
    .question = Effacer toute la progression ici ?
    .warning = Les leçons, les niveaux, les questionnaires avec leurs noms, les étoiles et la série disparaîtront, dans tous les onglets ouverts. Seul un fichier enregistré peut ramener la progression.
    .erase = Tout effacer
    .done = Tout est effacé. La personne suivante peut commencer.
progress-switch = Passer à l’autre essai
progress-restored = La progression du fichier s’ajoute à celle qui était ici.
progress-refused = { $problem } Rien n’a changé.

## A file of progress that is refused

file-is-unreadable = Impossible d’ouvrir ce fichier.
file-is-too-large = Ce fichier est trop gros pour être une progression enregistrée.
file-is-not-progress = Ce fichier n’est pas une progression enregistrée par Nimsum.
file-is-newer = Ce fichier vient d’une version plus récente de Nimsum.
file-is-damaged = Ce fichier est abîmé : la ligne { $line } est illisible.
file-is-empty = Ce fichier ne contient aucune progression.
