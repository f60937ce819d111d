## Play first

lesson-rules-last-stone =
    .say = À ton tour, prends autant de pierres que tu veux dans une ligne, appelée *tas*. Qui prend la dernière pierre gagne. Gagne cette partie en un coup.
    .hint = En choisissant une pierre, tu la prends avec toutes les suivantes.
    .then = Il n’y a pas d’autre règle. C’est le jeu de *Nim*.
lesson-rules-first-game =
    .say = Voici trois tas, et tu ne peux prendre que dans un seul à chaque tour. Ton adversaire est une machine, Nimatron. Essaie de le battre.
    .then = Nimatron ne joue jamais au hasard : il connaît un secret sur les tas. Bientôt, tu le connaîtras aussi.

## Two heaps

lesson-mirror-watch =
    .say = Voici deux tas égaux, et tu commences. Joue jusqu’au bout, et regarde comment Nimatron te répond.
    .then = À chaque fois, Nimatron a pris autant que toi dans l’autre tas. Il lui restait donc toujours un coup.
lesson-mirror-copy =
    .say = Cette fois, Nimatron commence. Retourne son astuce contre lui.
    .hint = Après chacun de ses coups, remets les tas à égalité.
    .then = Cela s’appelle *jouer en miroir*. Laisse deux tas égaux, et tu pourras copier chaque coup.
lesson-mirror-level =
    .say = Ces tas ne sont pas égaux, et c’est à toi. Trouve le seul coup gagnant.
    .then = Les voilà égaux : tu peux jouer en miroir. Avec deux tas, plus rien ne t’arrête.

## Safe positions

lesson-safe-positions-one-extra =
    .say = Trois tas, maintenant. Peux-tu laisser une position où tu sais déjà gagner ?
    .hint = Deux de ces tas sont égaux.
    .then = Sans le tas en trop, il reste des tas de { $safe } : tu peux jouer en miroir.
lesson-safe-positions-answer-everything =
    .say = Tu viens de laisser des tas de { $safe }, et Nimatron va essayer tous ses coups. Réponds à chacun.
    .hint = Laisse deux tas égaux, et rien d’autre.
    .then = Chaque coup avait sa réponse. Une telle position est *sûre* : si tu la laisses, tu peux gagner quoi qu’il arrive.
lesson-safe-positions-reach-it =
    .say = Ici, impossible de ne laisser que deux tas égaux. Laisse une autre position sûre.
    .hint = Avec { $safe }, tu as répondu à tous les coups.
    .then = Encore une position sûre. Mais personne ne peut toutes les retenir : il nous faut un moyen de les *voir*.

## Bundles

lesson-binary-pack =
    .say = Nimatron range chaque tas en *paquets* de 4, 2 et 1, en faisant toujours le plus grand possible. Comment va-t-il ranger ces 7 pierres ?
    .twos = 2 + 2 + 2 + 1
    .twos-reply = Toutes les pierres y sont, mais on peut faire un paquet de 4. Commence toujours par le plus grand.
    .biggest-first = { $bundles }
    .biggest-first-reply = Un paquet de chaque taille.
    .ones = 4 + 1 + 1 + 1
    .ones-reply = Bon début. Après le 4, on peut encore faire un paquet de 2.
    .then = Rangé ainsi, un tas n’a jamais deux paquets de même taille.
lesson-binary-five =
    .say = Chaque carte est un paquet. Retourne des cartes pour montrer exactement 5 points.
    .hint = Commence par la plus grande carte possible.
    .then = 5, c’est { $bundles }, et aucun autre choix de cartes ne convient.
lesson-binary-six =
    .say = Il y a maintenant un chiffre sous chaque carte : 1 si elle est visible, 0 si elle est cachée. Forme le nombre 6.
    .then = On lit { $bits }. Tu viens d’écrire 6 en *binaire*, et chaque chiffre s’appelle un *bit*.
lesson-binary-thirteen =
    .say = Les grands nombres demandent plus de cartes, chacune valant le double de la précédente. Forme le nombre 13.
    .then = 13, c’est { $bundles }, ou { $bits } en binaire. On peut former ainsi n’importe quel nombre.

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = Deux paquets égaux s’annulent, comme deux tas égaux. Choisis deux paquets de même taille pour les barrer, jusqu’à ce qu’il n’y ait plus de paire.
    .hint = Les tas B et C ont chacun un 4.
    .then = Il ne reste qu’un { $sum }. Ce qui reste s’appelle la *nim-somme*, et son signe est *⊕* : { $equation }.
lesson-cancel-pairs-three-of-a-kind =
    .say = Ici, une taille revient trois fois. Barre toutes les paires possibles.
    .then = Les paquets ne s’annulent que par deux : l’un des trois reste. Additionne ce qui reste : { $equation }.
lesson-cancel-pairs-nothing-left =
    .say = Des tas de { $safe } forment une position sûre : le joueur dont c’est le tour perd. Barre les paires, et regarde leur nim-somme.
    .then = { $equation }. Est-ce seulement parce que les tas sont égaux ?
lesson-cancel-pairs-the-secret =
    .say = Les tas de { $safe } formaient aussi une position sûre, et ils sont tous différents. Barre les paires.
    .then = { $equation }, là aussi. Voilà le secret de Nimatron : *une position est sûre quand sa nim-somme vaut 0*.
lesson-cancel-pairs-big-heaps =
    .say = Cela marche aussi avec de grands tas. Barre les paires.
    .then = { $equation }. Ce n’est pas 0 : des tas de { $unsafe } ne forment pas une position sûre.

## Adding without carrying

lesson-xor-truth-table =
    .say = Regarde une seule taille de paquet dans deux tas : 1 si le tas a ce paquet, 0 sinon. En reste-t-il un, une fois les paires annulées ?
    .hint = Un paquet seul reste. Deux s’annulent.
    .then = La réponse est 1 quand l’un *ou* l’autre a le paquet, mais pas les deux. C’est le « ou exclusif », ou *XOR*, et son signe est ⊕.
lesson-xor-columns =
    .say = Écris les tas en binaire l’un sous l’autre : les paquets égaux s’alignent en *colonnes*. Sous le trait, mets 1 s’il reste un 1 dans la colonne, et 0 sinon.
    .hint = Compte les 1 d’une colonne. Si leur nombre est impair, il en reste un.
    .then = { $equation }. Une *colonne impaire* contient un nombre impair de 1. Elle donne 1, et une colonne paire donne 0.
lesson-xor-no-carry =
    .say = Dans l’addition binaire, deux 1 forment le paquet suivant : on écrit 0, avec une *retenue* de 1 à gauche. Complète le XOR, et compare.
    .then = 5 + 3 = { $total }, mais { $equation }. Le XOR est une addition où l’on oublie les retenues.

## Find the move

lesson-find-the-move-flip =
    .say = Pour laisser une position sûre, ramène la nim-somme à 0. Appuie sur un bit pour l’*inverser* : 0 devient 1, et 1 devient 0. Un coup ne change qu’un tas : rends toutes les colonnes paires en modifiant une seule ligne.
    .hint = Seule la colonne des 2 est impaire. Quel tas a un 1 à cet endroit ?
    .then = Inverser ce bit, c’est jouer un coup : { $move }.
lesson-find-the-move-cannot-grow =
    .say = Un autre tas ferait-il l’affaire ? Ramène la nim-somme à 0 en inversant des bits du tas B.
    .then = La nim-somme vaut 0, mais B est passé de 4 à { $sum }, et on ne peut pas ajouter de pierres. B n’avait pas de 2 à céder : *choisis un tas qui a un 1 dans la colonne impaire*.
lesson-find-the-move-two-flips =
    .say = Ici, deux colonnes sont impaires. Choisis un tas qui a un 1 dans celle *la plus à gauche*, et inverse son bit dans les deux.
    .hint = La colonne impaire la plus à gauche est celle des 2.
    .then = Un bit s’est allumé, mais un plus grand s’est éteint : le tas a diminué. Voilà le coup : { $move }.
lesson-find-the-move-on-the-board =
    .say = Retour aux vraies pierres, sans lumières pour t’aider. Trouve toi-même les colonnes impaires, puis joue.
    .hint = Cherche la colonne impaire la plus à gauche, choisis un tas qui a un 1 à cet endroit, et inverse son bit dans chaque colonne impaire.
    .then = Toutes les colonnes sont paires, et regarde ce que tu as laissé : { $safe }.
lesson-find-the-move-say-why =
    .say = Tu as laissé une nim-somme de 0, et Nimatron doit jouer. Pourquoi peux-tu gagner à coup sûr ?
    .even-total = Le nombre de pierres est pair
    .even-total-reply = Cela ne suffit pas : des tas de { $unsafe } font un nombre pair, et la position n’est pas sûre. Ce sont les paquets qui doivent aller par paires.
    .slip = Nimatron peut se tromper
    .slip-reply = Il ne se trompe jamais, et tu gagnes quand même. Pense à ce que son coup fait aux paires.
    .mend = Il doit casser une paire, et je peux la réparer
    .mend-reply = C’est bien pour ça.
    .then = Tu reviens à 0 à chaque tour. Un plateau vide, c’est aussi 0 : la dernière pierre est donc pour toi.
lesson-find-the-move-whole-game =
    .say = Joue toute une partie en ne voyant que les paquets. À chaque tour, laisse un partenaire à chaque paquet.
    .then = Tu as battu un joueur parfait. Passons aux choses sérieuses.
lesson-find-the-move-unaided =
    .say = Ni paquets, ni indices, ni retour en arrière. Prends ton temps, et du papier si tu veux.
    .then = *Tu as battu Nimatron sans aucune aide*, et tu sais pourquoi. C’est le cœur de ce cours.

## Count the winning moves

lesson-count-the-moves-none =
    .say = C’est à toi. Combien de tes coups sont gagnants ?
    .then = La nim-somme vaut déjà 0, donc tout coup la change.
lesson-count-the-moves-one =
    .say = Combien y a-t-il de coups gagnants ici ?
    .hint = Quels tas ont un 1 dans la colonne impaire la plus à gauche ?
    .then = Chaque tas qui a un 1 dans la colonne impaire la plus à gauche en donne exactement un.
lesson-count-the-moves-four-heaps =
    .say = Quatre tas, et la plus grande colonne est paire. Combien, cette fois ?
    .then = Les colonnes paires ne comptent pas, même tout à gauche.
lesson-count-the-moves-three =
    .say = Et ici ?
    .then = Les { $count } tas ont tous un 1 dans la colonne impaire.
lesson-count-the-moves-never-two =
    .say = Tu as compté { $first }, { $second } et { $third } coups gagnants. Quand la dernière pierre fait gagner, peut-il y en avoir exactement 2 ?
    .more-heaps = Oui, avec plus de tas
    .more-heaps-reply = D’autres tas apportent d’autres 1. Mais une colonne avec exactement deux 1 est paire : ce n’est donc pas celle où l’on compte.
    .one-heap = Oui, dans un même tas
    .one-heap-reply = Les colonnes impaires disent exactement quels bits inverser : un tas offre au plus un coup gagnant.
    .never = Non, jamais
    .never-reply = C’est impossible.
    .then = On compte les 1 d’une colonne *impaire*. Le résultat est donc impair, ou nul si aucune colonne n’est impaire.

## Why it always works

lesson-why-it-works-every-move =
    .say = La nim-somme vaut 0. Essaie tous les coups, pour voir si l’un d’eux la laisse à 0.
    .then = Aucun coup ne laisse la nim-somme à 0. Un coup inverse au moins un bit, dans une seule ligne : à partir de 0, *tout* coup rend une colonne impaire.
lesson-why-it-works-some-move =
    .say = Passons à l’autre moitié. La nim-somme ne vaut pas 0 : ramène-la à 0 par un coup permis.
    .then = La colonne impaire la plus à gauche a un 1 dans un tas, sinon elle serait paire. Inverser les colonnes impaires de ce tas est un coup : *il existe* toujours un coup qui mène à 0.
lesson-why-it-works-always-smaller =
    .say = Pour gagner ici, le tas A doit perdre son 8, et recevoir un 4, un 2 et un 1. Les bits de droite pourraient-ils faire grandir un tas ?
    .enough = Oui, s’il y en a assez
    .enough-reply = À eux tous, ils font { $bundles } = 7, un de moins que 8. C’est pareil pour chaque colonne.
    .less = Non, leur total est plus petit
    .less-reply = { $bundles } ne fait que 7.
    .then = Un paquet pèse plus que tous les plus petits réunis : le coup enlève donc toujours des pierres.
lesson-why-it-works-to-the-end =
    .say = Réunis les deux moitiés. Nimatron part de 0 : laisse-lui une nim-somme de 0 à chaque tour.
    .then = Les tas diminuent à chaque tour, et il n’y a que toi qui ramènes la nim-somme à 0. Le plateau vide vaut 0, c’est donc toi qui le laisses : *voilà toute la démonstration*.

## One game, two endings

lesson-misere-worked-game =
    .say = Joue jusqu’au bout cette partie célèbre, à partir de { $unsafe }. Ramène la nim-somme à 0 à chaque tour.
    .then = Tu as laissé { $first } ; puis { $second } ; puis { $third }. Face à { $unsafe }, tu avais un seul coup gagnant : { $move }.
lesson-misere-other-ending =
    .say = Reprends cette fin de partie, avec une règle inversée : qui prend la dernière pierre *perd*. Que joues-tu maintenant ?
    .hint = Ne laisse à Nimatron que la dernière pierre.
    .then = Ce jeu s’appelle le Nim *misère*. Ici, le coup gagnant ne mène pas à 0 : { $move }.
lesson-misere-when-to-switch =
    .say = Voici une partie en misère, depuis le début. Quand faut-il cesser de revenir à 0 ?
    .at-once = Tout de suite
    .at-once-reply = Pas encore : des tas de { $safe } forment une position sûre en misère aussi. Tant que deux tas dépassent 1, rien ne change.
    .last-stone = Seulement à la dernière pierre
    .last-stone-reply = Trop tard. Si tu reviens à 0 en laissant { $unsafe }, Nimatron prend une pierre et tu dois prendre la dernière.
    .one-big-heap = Quand un seul tas dépasse 1
    .one-big-heap-reply = C’est le bon moment.
    .then = À ce coup-là, *laisse un nombre impair de pierres isolées*. Avant, joue comme d’habitude.
lesson-misere-switch =
    .say = La dernière pierre fait perdre, et un seul tas dépasse 1. Change de tactique.
    .then = Des tas de { $safe } font un nombre impair de pierres isolées : la dernière sera pour Nimatron.
lesson-misere-whole-game =
    .say = Voici la plus connue des parties en misère, et Nimatron commence. Reviens à 0 jusqu’au moment de changer de tactique.
    .then = Tu sais maintenant gagner aux deux versions du Nim.

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1, un nombre pair, le suivant
    .doubled = la première, doublée
    .doubled-again = encore doublée
    .say = Les bons joueurs connaissent des positions sûres par cœur. Choisis-en une dans le tableau, et gagne la partie.
    .then = Dans chacune, deux tas n’ont aucun paquet en commun, et le troisième est leur total.
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first } et { $second }
    .same-sums-again = { $first } et { $second }
    .say = Ici, n et m sont des tailles quelconques. Choisis une position, et gagne la partie.
    .then = Deux tas égaux s’annulent : tu peux les ignorer et regarder le reste.
lesson-patterns-exceptions =
    .equal = deux tas égaux
    .two-singles = deux pierres isolées
    .four-singles = quatre pierres isolées
    .three-singles = trois pierres isolées
    .say = Presque tous ces modèles valent aussi en misère. Cherche les lignes où les deux jeux diffèrent. Puis gagne à partir d’une ligne au choix.
    .then = Les seules exceptions sont faites de pierres isolées. Là, positions sûres et non sûres s’échangent.

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = On a enregistré trois nombres, avec leur nim-somme. Puis le dernier a été perdu. Règle ses bits pour que chaque colonne redonne la nim-somme.
    .hint = Dans chaque colonne, les deux premières lignes donnent-elles déjà le bit sous le trait ?
    .then = Le nombre perdu est le XOR de tout ce qui reste : { $equation }. Les ordinateurs reconstruisent ainsi un disque en panne.
lesson-beyond-nim-predict =
    .say = Prends un nombre secret, 6, et fais son XOR avec un autre, la *clé*, 5. Qu’obtiens-tu en refaisant un XOR avec la même clé ?
    .nothing = { $sum }
    .nothing-reply = Les deux clés s’annulent, mais rien n’annule le secret.
    .one-key = { $sum }
    .one-key-reply = Ça, c’est le secret après une clé. La seconde inverse à nouveau les mêmes bits.
    .secret = { $sum }
    .secret-reply = Le secret est de retour.
    .then = Les deux clés s’annulent : le XOR défait ce qu’il a fait.
lesson-beyond-nim-picture =
    .say = Une image, ce ne sont que des bits, et tu peux redessiner celle-ci. Cache-la avec la clé, puis retrouve-la.
    .then = La clé a inversé des cases, puis a remis les mêmes comme avant. Avec une clé tirée au hasard et utilisée une seule fois, personne ne peut casser ce code.

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = Le Nim ressemble au jeu chinois 捡石子 (ramasser des pierres) et au tiouk-tiouk africain, et des Européens l’ont décrit au début des années 1500. En 1901, Charles Bouton, de Harvard, lui a donné son nom et a publié le secret. Dirait-il que cette position est sûre ?
    .then = Tu viens d’utiliser le théorème de Bouton.
lesson-nim-champ-worlds-fair =
    .say = En 1940, à l’Exposition universelle de New York, Westinghouse a présenté une machine à jouer au Nim, le Nimatron. Ses rares vainqueurs recevaient une médaille marquée « Nim Champ » (as du Nim). Pour t’échauffer, trouve un coup gagnant.
    .then = En 1951, Ferranti a aussi construit un ordinateur pour le Nim. Le nôtre t’attend.
lesson-nim-champ-challenge =
    .say = Gagne trois nouvelles parties d’affilée, sans indices, sans binaire et sans retour en arrière. Chacune peut être gagnée.
    .then = *Te voilà Nim Champ, as du Nim.* La médaille est à toi.

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = Pars d’un simple tas de Nim de 3. Pense à toutes les tailles qu’un coup peut laisser. Quelle est la plus petite taille impossible à laisser ?
    .then = Ce plus petit nombre manquant s’appelle le *mex*. La taille d’un tas de Nim est le mex de ce qu’il peut atteindre.
lesson-sprague-grundy-arc-of-four =
    .say = Un *arc* est une suite de pierres sans trou, et un coup prend jusqu’à trois voisines. Un arc de trois vaut donc un tas de { $value }, et deux arcs valent leur nim-somme. Trouve toutes les valeurs que cet arc de 4 peut atteindre.
    .then = Pour cet arc, seules ces valeurs comptent.
lesson-sprague-grundy-its-value =
    .say = L’arc de 4 atteint { $values }. Quel tas de Nim atteint exactement les mêmes valeurs ?
    .then = Un arc de 4 vaut donc { $value }.
lesson-sprague-grundy-arc-of-five =
    .say = Fais de même pour un arc de cinq. Guette un trou parmi les nombres.
    .then = Parmi les petits nombres, il en manque un.
lesson-sprague-grundy-a-surprise =
    .say = L’arc de cinq atteint { $values }. Quel est son mex ?
    .then = Un arc de cinq ne vaut qu’un tas de { $value }.
lesson-sprague-grundy-bigger-values =
    .say = Mais cet arc peut aussi *monter* à la valeur { $value }, alors qu’un vrai tas ne peut pas grandir. Pourquoi cela ne gâche-t-il rien ?
    .nobody = Personne ne jouerait ça
    .nobody-reply = Si, peut-être, faute de mieux. Il te faut une réponse toute prête.
    .illegal = C’est interdit
    .illegal-reply = C’est permis : il suffit de prendre une pierre à un bout.
    .back-down = On peut le faire redescendre
    .back-down-reply = La valeur { $first } atteint toutes les valeurs plus petites, donc aussi { $second }.
    .then = Les pierres finissent par manquer : monter ne fait que retarder la fin.
lesson-sprague-grundy-a-graph =
    .say = Dans un *graphe*, chaque lettre est un *sommet* et chaque trait une *arête*. Un coup retire des arêtes d’un même sommet : ici, il laisse un tas de 1 ou de 2. Que vaut ce triangle ?
    .then = D’après le *théorème de Sprague-Grundy*, cela marche pour tout jeu qui finit forcément, sans hasard ni rien de caché, où les deux joueurs ont les mêmes coups et où le dernier coup fait gagner.
lesson-sprague-grundy-play-it =
    .say = Pour chaque morceau, tu vois maintenant le tas équivalent. Bats Nimatron en jouant au Nim.
    .then = Tu as gagné à un jeu que tu n’avais jamais vu, rien qu’avec le XOR.
