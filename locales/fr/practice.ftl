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
    .instruction = Un nombre est perdu, mais on connaît le XOR de tous. Retrouve ses bits.
skill-parity = Le bit de parité
    .instruction = Quel bit ajouter pour que cette ligne ait un nombre pair de 1 ?
skill-xor = Calculer un XOR
    .instruction = Fais le XOR des nombres. Une colonne donne 1 si elle a un nombre impair de 1.
skill-gates = Trouver la porte
    .instruction = Une porte a pris les bits de A et B, colonne par colonne, et a donné C. Quelle est cette porte ?
skill-key = Clés et secrets
    .instruction = Une clé cache un message par XOR. Message, clé, message caché : le XOR de deux d’entre eux donne le troisième.

## Questions. $count is how many bundles make up the number.

question-binary = Écris *{ $number }* en binaire.
    .then =
        { $count ->
            [0] { $number } s’écrit aussi { $bits } en binaire.
            [1] { $number } tient en un seul paquet, donc s’écrit { $bits } en binaire.
           *[other] { $number }, c’est { $bundles }, donc { $bits } en binaire.
        }
question-bits-differ = Fais le XOR des deux nombres. Une colonne donne 1 si ses bits diffèrent.
question-key = Ce message a été caché par un XOR avec la clé. Retrouve-le.
    .spy = Un espion a vu un message et sa version cachée. Trouve la clé utilisée.
question-sum-found = { $equation }.
question-missing-found = C’est le XOR de tout ce qui reste : { $equation }.
question-columns-are-even = Toutes les colonnes sont paires.
question-too-soon-to-switch = Plusieurs tas dépassaient 1 : il était trop tôt pour changer de tactique.
question-singles-are-odd = Il reste un nombre impair de pierres isolées : la dernière sera pour Nimatron.

## The score

practice-streak = { $done } sur { $all } d’affilée
level-rose = *Tu passes au niveau { $level } :* { $skill }.
level-fell = *Retour au niveau { $level } :* { $skill }.
level-is-top = *Tu es au plus haut niveau :* { $skill }.

## The result of a class set

## The Practice page

practice = Exercices
    .about = { $skill } · niveau { $level } sur { $top }
practice-skip = Passer
embed-lesson = Leçon
editor-skill = Compétence
editor-level = Niveau

levels = Compétence et niveau
    .about = Ton niveau dans chaque compétence est colorié. Choisis une compétence pour que le niveau suive tes progrès, ou un numéro pour rester à ce niveau.
    .mixed = À tour de rôle
level-link = { $skill }, niveau { $level }
    .yours = { $skill }, niveau { $level }, ton niveau
level-of = { $skill } : niveau { $level } sur { $top }

teachers = Pour enseigner
    .endless = Ce lien ouvre des questions à volonté, pour cette compétence et ce niveau.
teachers-make-set = Créer un questionnaire
teachers-worksheet = Fiche et corrigé

## The worksheet

worksheet = Fiche Nimsum
    .name = Nom :
    .answer = Réponse :
    .example = Exemple résolu
    .key = Corrigé
worksheet-how-binary = Commence à gauche. Écris 1 si le nombre de la colonne tient dans ce qui reste, et 0 sinon.
worksheet-how-decimal = Additionne les nombres écrits au-dessus des 1.
worksheet-how-parity = Compte les 1. Si leur nombre est impair, le bit à ajouter est 1. S’il est pair, c’est 0.
worksheet-how-missing = Écris en binaire les nombres connus, ainsi que le XOR. Puis remplis la ligne perdue pour que chaque colonne ait un nombre pair de 1.
worksheet-how-gates = Essaie chaque porte sur toutes les colonnes. ET donne 1 si les deux bits valent 1, OU si au moins un vaut 1, et XOR s’ils diffèrent. NON donne le contraire de A.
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

question-not-one-number = « { $heaps } » contient plus d’un nombre.
question-only-one-number = Il manque à « { $heaps } » un second nombre, celui qui sera perdu.
question-needs-more-numbers = Il manque à « { $heaps } » un second nombre.
question-needs-two-numbers = « { $heaps } » doit contenir deux nombres.
question-needs-one-gate = « { $heaps } » ne désigne pas une seule porte. Il faut trois nombres, tels qu’une seule porte parmi ET, OU, XOR et NON donne le troisième, comme 12 10 8.
question-has-no-move = « { $heaps } » n’a aucun coup gagnant à trouver.
questions-need-a-skill = « questions » doit être accompagné de « skill ».
