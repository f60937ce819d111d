## The skills

skill-binary = Écrire en binaire
    .instruction = Écris le nombre en binaire.
skill-decimal = Lire le binaire
    .instruction = Que vaut ce nombre binaire ? Écris-le de la façon habituelle.
skill-nim-sum = Trouver la nim-somme
    .instruction = Calcule la nim-somme des tas.
skill-safe = Position sûre ou non
    .instruction = La dernière pierre fait gagner. Est-ce une position sûre à laisser ?
skill-move = Trouver un coup
    .instruction = La dernière pierre fait gagner. Trouve un coup gagnant.
skill-count = Compter les coups
    .instruction = La dernière pierre fait gagner. Combien y a-t-il de coups gagnants ?
skill-misere = Finales en misère
    .instruction = La dernière pierre fait perdre. Trouve un coup gagnant.
skill-missing = Le nombre manquant
    .instruction = Un nombre est perdu, mais on connaît la nim-somme de tous. Retrouve ses bits.
skill-parity = Le bit de parité
    .instruction = Quel bit ajouter pour que cette ligne ait un nombre pair de 1 ?

## Questions. $count is how many bundles make up the number.

question-binary = Écris *{ $number }* en binaire.
    .then =
        { $count ->
            [0] { $number } s’écrit aussi { $bits } en binaire.
            [1] { $number } tient en un seul paquet, donc s’écrit { $bits } en binaire.
           *[other] { $number }, c’est { $bundles }, donc { $bits } en binaire.
        }
question-sum-found = { $equation }.
question-missing-found = C’est le XOR de tout ce qui reste : { $equation }.
question-columns-are-even = Toutes les colonnes sont paires.
question-too-soon-to-switch = Plusieurs tas dépassaient 1 : il était trop tôt pour changer de tactique.
question-singles-are-odd = Il reste un nombre impair de pierres isolées : la dernière sera pour Nimatron.

## The score

practice-place = Question { $number } sur { $all }
practice-streak = { $done } sur { $all } d’affilée
level-rose = *Tu passes au niveau { $level } :* { $skill }.
level-fell = *Retour au niveau { $level } :* { $skill }.
level-is-top = *Tu es au plus haut niveau :* { $skill }.

## The result of a class set

result = Bilan
    .score = { $right } sur { $all } du premier coup.
result-mark =
    .right = Question { $number } : juste
    .wrong = Question { $number } : faux
result-given = Réponse : { $given }.
result-key = Corrigé : { $key }
result-hinted = indice utilisé
result-skipped = question passée
result-name = Ton nom, si tu veux
    .note = Il reste sur cet appareil, sauf si tu envoies le lien.
result-name-too-long = Ce nom est trop long : la limite est de { $most } caractères.
result-send = Lien pour ton ou ta prof
result-no-proof = Un bilan ne garantit pas l’absence de triche.
result-not-an-answer = « { $text } » n’est pas une réponse.
result-miscounted = Les réponses ne correspondent pas aux questions. Réponses : { $count }. Questions : { $questions }.
result-try-the-set = Essayer ces questions

## The Practice page

practice = Exercices
    .about = { $skill } · niveau { $level } sur { $top }
    .finished = C’était la dernière question.
practice-skip = Passer
practice-more = S’entraîner encore
practice-restart = Refaire ce questionnaire
    .warning = Tes réponses à ce questionnaire seront effacées.
    .cancel = Continuer

whose = À qui sont ces réponses ?
    .about = Quelqu’un a déjà commencé ce questionnaire sur cet appareil. Si ce n’est pas toi, ses réponses sont effacées et tu commences à la première question.
    .mine = Ce sont les miennes
    .new = Je suis quelqu’un d’autre

levels = Compétence et niveau
    .about = Ton niveau dans chaque compétence est colorié. Choisis une compétence pour que le niveau suive tes progrès, ou un numéro pour rester à ce niveau.
    .mixed = À tour de rôle
level-link = { $skill }, niveau { $level }
    .yours = { $skill }, niveau { $level }, ton niveau
level-of = { $skill } : niveau { $level } sur { $top }

teachers = Pour enseigner
    .set = Tous ceux qui ouvrent ce lien reçoivent ces mêmes questions, sans le corrigé.
    .endless = Ce lien ouvre des questions à volonté, pour cette compétence et ce niveau.
teachers-make-set = Créer un questionnaire
teachers-make-another = En créer un autre
teachers-worksheet = Fiche et corrigé

## The worksheet

worksheet = Nimsum : { $skill }
    .name = Nom :
    .answer = Réponse :
    .example = Exemple résolu
    .key = Corrigé
worksheet-how-binary = Commence à gauche. Écris 1 si le nombre de la colonne tient dans ce qui reste, et 0 sinon.
worksheet-how-decimal = Additionne les nombres écrits au-dessus des 1.
worksheet-how-parity = Compte les 1. Si leur nombre est impair, le bit à ajouter est 1. S’il est pair, c’est 0.
worksheet-how-missing = Écris en binaire les nombres connus, nim-somme comprise. Puis remplis la ligne perdue pour que chaque colonne ait un nombre pair de 1.
worksheet-how-sum = Écris chaque nombre en binaire. Sous le trait, écris 1 si la colonne a un nombre impair de 1, et 0 sinon.
    .safe = La position est sûre si cela fait 0.
    .move = Choisis un tas qui a un 1 dans la colonne impaire la plus à gauche, et inverse son bit dans chaque colonne impaire.
    .count = Chaque 1 de la colonne impaire la plus à gauche donne un coup gagnant.
    .misere = Ramène le résultat à 0, sauf s’il ne reste alors que des pierres isolées. Dans ce cas, laisses-en un nombre impair.
worksheet-shrinks = Le tas { $heap } passe de { $size } ({ $from }) à { $left } ({ $to }) : prends donc { $size } − { $left } = { $count }.
worksheet-back = Retour aux questions

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [1] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [1] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = Le nombre perdu est { $number }
key-parity = { $bit } (nombre de 1 dans la ligne : { $count })
key-nim-sum = = { $sum }
key-safe = Sûre : la nim-somme vaut { $sum }
key-not-safe = Non sûre : la nim-somme vaut { $sum }
key-count = { $count } (la nim-somme vaut { $sum })
key-moves =
    { $count ->
        [1] Un seul coup gagne : { $moves }
       *[other] Chacun de ces coups gagne : { $moves }
    }

## Links that cannot be read

in-question = Question { $number } : { $problem }
question-not-one-number = « { $heaps } » contient plus d’un nombre.
question-only-one-number = Il manque à « { $heaps } » un second nombre, celui qui sera perdu.
question-has-no-move = « { $heaps } » n’a aucun coup gagnant à trouver.
questions-need-a-skill = « questions » doit être accompagné de « skill ».
too-many-questions = Trop de questions : la limite est de { $most }.
worksheet-needs-a-set = Une fiche a besoin de « questions ».
