teach = Enseigner
    .about = Deux séances de 45 minutes, à partir de 12 ans. Les durées sont indicatives et n’ont pas été testées en classe.
    .plans = Plans de séance
    .needs = Il vous faut un écran pour la classe et un appareil par binôme. Sur des appareils partagés, choisissez d’abord « Progression » dans le menu, puis « Repartir de zéro ».
teach-minutes = { $from }–{ $to } min
teach-together = Classe entière
teach-in-pairs =
    { $count ->
        [one] En binômes : { $count } étape
       *[other] En binômes : { $count } étapes
    }
teach-say = À dire :
teach-expect = À prévoir :
teach-open = Ouvrir
    .named = Ouvrir : { $title }
teach-more = À imprimer, et pour la suite
teach-cards = Cartes à points et cartes de parité
teach-worksheet = Fiche : { $skill }
teach-own-set = Créer votre questionnaire
teach-back = Retour aux plans

cut-dots = Cartes à points
    .how = Découpez selon les pointillés, puis alignez les cartes, la plus grande à gauche. Retournez-en certaines face cachée pour former n’importe quel nombre jusqu’à { $most }.
cut-parity = Cartes de parité
    .how = Découpez selon les pointillés. Pliez chaque carte sur son trait central et collez-la, pour avoir un 1 d’un côté et un 0 de l’autre. Posez 4 lignes de 4, puis ajoutez une colonne et une ligne pour que le nombre de 1 soit pair partout.

## The plan on Nim. .say is for the teacher to say aloud.

plan-nim = Le jeu de Nim
    .aim = À la fin, les élèves savent écrire de petits nombres en binaire, calculer une nim-somme et s’en servir pour battre un joueur parfait.
plan-nim-lose = Perdre contre Nimatron
    .say = On prend autant de pierres qu’on veut dans un seul tas. La dernière pierre fait gagner. Dictez-moi nos coups. A-t-il de la chance, ou sait-il quelque chose ?
    .expect = La classe perd, car Nimatron part avec un coup gagnant. Certains diront que c’est parce qu’on joue en second : notez-le pour plus tard.
plan-nim-mirror = Deux tas
    .say = Regardez comment il vous répond. Puis retournez son astuce contre lui.
    .expect = Quelqu’un remarque qu’il copie. Demandez pourquoi celui qui copie n’est jamais à court de coups.
plan-nim-safe = Positions sûres
    .say = Quels tas aimeriez-vous laisser à l’adversaire ? Dites-moi chaque position que vous trouvez.
    .expect = Deux tas égaux, puis 1 2 3. Notez-les au tableau. Certains croiront qu’un total pair donne une position sûre : essayez 1 3.
plan-nim-binary = Paquets et binaire
    .say = Faites toujours le plus grand paquet possible. Un nombre peut-il demander deux fois la même carte ?
    .expect = Certains lisent les cartes à l’envers. La plus grande est à gauche, comme pour les dizaines et les unités.
plan-nim-pairs = Annuler les paires
    .say = Découpez nos positions sûres en paquets. Qu’ont-elles en commun ?
    .expect = Tout va par paires. Face à trois paquets égaux, certains barrent les trois : deux seulement s’annulent.
plan-nim-columns = Le XOR en colonnes
    .say = On annule comme avant, mais par écrit. Chaque colonne est-elle paire ou impaire ?
    .expect = Certains additionnent avec retenue, et trouvent 8 pour 5 ⊕ 3. Demandez où sont passés les deux 1.
plan-nim-move = Trouver le coup
    .say = Cherchez la colonne impaire la plus à gauche. Quel tas a un 1 à cet endroit ? Arrêtez-vous après la quatrième étape.
    .expect = Certains prennent autant de pierres que la nim-somme. Demandez quels bits inverser, et ce qu’il reste alors. Les plus rapides continuent.
plan-nim-check = Trois questions
    .say = Trouvez un coup gagnant pour chacune. Puis tapez vos noms et montrez-moi votre bilan.
    .expect = Un premier aperçu de qui a compris. La dernière question a trois bonnes réponses.
plan-nim-revenge = La revanche
    .say = Mêmes tas, mais c’est nous qui commençons. Qui veut jouer, en nous expliquant chaque coup ?
    .expect = Prendre 2 dans A, puis tout remettre par paires à chaque tour. Jouer en second avait donc bien son importance.

## The plan on binary and XOR

plan-xor = Binaire et XOR
    .aim = À la fin, les élèves savent lire et écrire en binaire, calculer le XOR de deux nombres, et expliquer comment le XOR additionne, repère les erreurs et garde les secrets.
plan-xor-trick = Un tour de magie
    .say = Choisissez une carte : je la retourne pendant que Nimatron ne regarde pas. Comment pourrait-il savoir laquelle ?
    .expect = Il trouve la carte et parle de lignes impaires. Demandez ce qu’elles peuvent avoir d’impair, et promettez aux élèves qu’ils feront le tour eux-mêmes.
plan-xor-binary = Paquets et binaire
    .say = Chaque carte est visible ou cachée, et vaut le double de la précédente. Pouvez-vous former tous les nombres ?
    .expect = Certains lisent les cartes à l’envers. Les cartes à points imprimées aident ceux qui ont besoin de manipuler.
plan-xor-read = Lire le binaire
    .say = Maintenant, dans l’autre sens : additionnez ce que valent les 1.
    .expect = Certains comptent les 1, d’autres recopient les bits. Chaque erreur reçoit sa propre réponse.
plan-xor-pairs = Annuler les paires
    .say = Un tas, c’est juste un nombre de pierres. Barrez les paquets égaux, deux par deux. Arrêtez-vous après la deuxième étape.
    .expect = Face à trois paquets égaux, certains barrent les trois. « Nim-somme » n’est qu’un autre nom du XOR.
plan-xor-columns = Le XOR en colonnes
    .say = L’un ou l’autre, mais pas les deux. Chaque colonne est-elle paire ou impaire ?
    .expect = Certains additionnent avec retenue, d’autres écrivent 1 pour 1 ⊕ 1, ce qui est le OU. Demandez quels 1 ont un partenaire.
plan-xor-gates = Interrupteurs et lampes
    .say = Qui a un va-et-vient à la maison, une lampe à deux interrupteurs ? Prévoyez le résultat avant d’appuyer.
    .expect = Beaucoup pensent que deux interrupteurs activés allument la lampe. C’est toute la différence entre le OU et le XOR.
plan-xor-parity = Le tour de cartes
    .say = Voici comment marche le tour. Quand vous saurez le faire, essayez-le sur votre camarade.
    .expect = Certains trouvent la ligne impaire, puis devinent. Renvoyez-les aux colonnes. Demandez ce que donneraient deux cartes retournées.
plan-xor-secret = Un message secret
    .say = Cachez un mot. Pourquoi la même clé le fait-elle revenir ? Ensuite, à vous d’espionner.
    .expect = De la surprise : du bruit et du bruit peuvent donner une image. La clé est là deux fois, donc elle s’annule.
plan-xor-check = Deux questions
    .say = Calculez le XOR de chaque liste de nombres. Puis tapez vos noms et montrez-moi votre bilan.
    .expect = Un premier aperçu de qui a compris. Les plus rapides peuvent passer à la leçon « Le disque perdu ».
