## Switches and lamps

lesson-gates-stairs =
    .say = Un escalier a un interrupteur à chaque bout, et chacun allume ou éteint la lampe. A est activé, et la lampe est allumée. Que se passe-t-il si on active aussi B ?
    .stays = Elle reste allumée
    .stays-reply = Alors B n’aurait rien changé, et tu ne pourrais jamais éteindre depuis l’étage.
    .goes-out = Elle s’éteint
    .goes-out-reply = Les deux 1 s’annulent.
    .brighter = Elle brille plus fort
    .brighter-reply = Une lampe est comme un bit : allumée ou éteinte, rien d’autre. B doit changer son état.
    .then = La lampe vaut A ⊕ B. Un composant qui transforme ainsi des bits en un nouveau bit est une *porte*.
lesson-gates-side-by-side =
    .say = Voici trois portes reliées aux deux mêmes interrupteurs. Actionne-les pour remplir toutes les lignes du tableau.
    .then = Pour *ET*, il faut les deux interrupteurs. Pour *OU*, au moins un. Pour XOR, exactement un.
lesson-gates-or-is-not-xor =
    .say = OU et XOR sont presque toujours d’accord. Règle les interrupteurs pour que l’une de leurs lampes soit allumée et l’autre éteinte.
    .hint = XOR veut dire l’un ou l’autre, mais pas les deux.
    .then = Avec les deux interrupteurs, OU reste allumé et XOR s’éteint. C’est ce que veut dire « exclusif ».
lesson-gates-which-gates =
    .say = Ces deux lampes additionnent les interrupteurs en binaire. Celle de gauche est la retenue et vaut 2, celle de droite vaut 1. Quelles portes sont sous les caches ?
    .and-or = ET, puis OU
    .and-or-reply = Avec les deux interrupteurs, OU serait allumé aussi. Les lampes diraient qu’un et un font trois.
    .xor-and = XOR, puis ET
    .xor-and-reply = Avec les deux interrupteurs, XOR est éteint. Or la lampe de gauche est allumée.
    .and-xor = ET, puis XOR
    .and-xor-reply = Il n’y a de retenue que si les deux sont activés.
    .then = Et la lampe de droite est la somme sans sa retenue, c’est-à-dire le XOR.
lesson-gates-half-adder =
    .say = L’addition est-elle toujours juste ? Essaie toutes les combinaisons.
    .then = Tu as testé un *demi-additionneur*. Dans un ordinateur, le circuit d’addition en contient beaucoup.

## The card trick

lesson-parity-even-rows =
    .say = Chaque carte a un 1 d’un côté et un 0 de l’autre. Appuie sur la carte ajoutée au bout d’une ligne pour la *retourner*. Donne à chaque ligne un nombre pair de 1.
    .hint = Compte les 1 d’une ligne. Si leur nombre est impair, la carte ajoutée doit être un 1.
    .then = Chaque carte ajoutée est le XOR de sa ligne.
lesson-parity-even-columns =
    .say = On ajoute aussi une ligne de cartes. Retourne celles qu’il faut pour que chaque colonne ait un nombre pair de 1.
    .hint = Compte les 1 de chaque colonne, sans oublier celle de droite.
    .then = Toutes les lignes et toutes les colonnes sont paires, même la ligne du bas. Le tour est prêt.
lesson-parity-predict =
    .say = Chaque ligne et chaque colonne a un nombre pair de 1. Si on retourne une carte, qu’est-ce qui devient impair ?
    .row = Sa ligne seulement
    .row-reply = La carte est aussi dans une colonne, dont le compte change également.
    .both = Sa ligne et sa colonne
    .both-reply = Chaque compte augmente ou diminue de un.
    .depends = Cela dépend de la carte
    .depends-reply = Un 1 de plus ou de moins : dans les deux cas, un compte pair devient impair.
    .then = La ligne impaire et la colonne impaire se croisent sur la carte retournée.
lesson-parity-you-flip =
    .say = Nimatron a fermé les yeux, et n’a pas appris les cartes par cœur. Retourne une carte au choix, puis laisse-le voir.
    .then = Il lui a suffi de compter. Maintenant, échangez les rôles.
lesson-parity-you-find =
    .say = Cette fois, tu regardais ailleurs, et Nimatron a retourné une carte. Appuie dessus.
    .hint = Compte les 1 de chaque ligne pour trouver celle qui est impaire. Fais ensuite de même pour les colonnes.
    .then = Chaque carte ajoutée est un *bit de parité*. Les ordinateurs en ajoutent aux données pour repérer les erreurs.

## A secret message

lesson-secret-message-predict =
    .say = A vaut 1, B vaut 2, C vaut 3 : toute lettre peut s’écrire en bits. Pour cacher CAT (chat, en anglais), on fait son XOR avec des bits au hasard, la *clé*. Que donne le XOR du mot caché avec la même clé ?
    .zeros = Rien que des 0
    .zeros-reply = Les deux clés s’annulent, mais rien n’annule le mot.
    .nonsense = Encore du charabia
    .nonsense-reply = Regarde un seul bit. Là où la clé a un 1, ce bit change, puis change de nouveau.
    .word = CAT
    .word-reply = Le mot est de retour.
    .then = Les deux clés s’annulent : la clé qui cache un message sert aussi à l’ouvrir.
lesson-secret-message-your-word =
    .say = Tape un mot court, en lettres de A à Z, sans accents. Cache-le avec la clé, puis retrouve-le.
    .then = Cacher un message avec une clé, c’est le *chiffrement*. Seule cette clé redonne ton mot : un espion ne peut que deviner.
lesson-secret-message-one-key-twice =
    .say = Un expéditeur paresseux cache deux images avec la même clé. Un espion ne voit que les images cachées, et fait leur XOR. Qu’obtient-il ?
    .noise = Encore du bruit
    .noise-reply = Le bruit vient de la clé, et la même clé est dans les deux. Que font deux choses égales dans un XOR ?
    .key = La clé
    .key-reply = La clé est là deux fois : c’est justement ce qui ne peut pas rester.
    .pictures = Les deux images
    .pictures-reply = Les voilà : le mot découpé dans le cœur.
    .then = Les clés s’annulent, et l’espion n’a même pas eu besoin de les connaître.
lesson-secret-message-one-time-pad =
    .say = À toi d’espionner. Essaie avec une nouvelle clé pour chaque image, puis avec deux fois la même clé.
    .then = Une clé utilisée deux fois trahit les deux images. Une clé tirée au hasard, aussi longue que le message et utilisée une seule fois, ne trahit rien. C’est un *masque jetable*.

## The lost disk

lesson-lost-disk-spare =
    .say = Tes fichiers sont sur trois disques, et tu as un disque de secours. Remplis-le avec leur XOR, colonne par colonne.
    .hint = Écris 1 sous une colonne qui a un nombre impair de 1, et 0 sous les autres.
    .then = Avec le disque de secours, chaque colonne a un nombre pair de 1.
lesson-lost-disk-predict =
    .say = Le disque de secours n’est la copie d’aucun autre. En cas de panne, que peux-tu récupérer ?
    .spare = Seulement celui de secours
    .spare-reply = Cache une ligne avec ton doigt. Chaque colonne doit être paire : qu’y avait-il dessous ?
    .one = Un disque, peu importe lequel
    .one-reply = Chaque 1 a un partenaire.
    .two = Deux disques, peu importe lesquels
    .two-reply = S’il manque deux bits dans une colonne, impossible de distinguer deux 0 de deux 1.
    .then = Si un disque lâche, les 1 qui ont perdu leur partenaire montrent ce qu’il contenait.
lesson-lost-disk-rebuild =
    .say = Appuie sur un disque pour le casser. Puis retrouve les bits qu’il contenait.
    .hint = Fais le XOR des trois disques restants, pour que chaque colonne redevienne paire.
    .then = Rien n’est perdu. Les serveurs protègent ainsi leurs disques : cela s’appelle le *RAID*.

## Find the error

lesson-find-the-error-places =
    .say = Ce message fait sept bits, chacun à une place numérotée. Allume les bits des places 3 et 5, et regarde les colonnes.
    .then = Chaque place qui contient un 1 inscrit son numéro dans les colonnes : { $equation }.
lesson-find-the-error-encode =
    .say = L’expéditeur et le destinataire conviennent qu’un bon message a une nim-somme de 0. Les places 1, 2 et 4 sont réservées pour cela : ce sont les *bits de contrôle*. Inverse ceux qu’il faut pour que la nim-somme vaille 0.
    .hint = Chaque bit de contrôle ne change qu’une colonne : celle qui porte son numéro.
    .then = Le message est prêt à partir. Toute autre nim-somme voudra dire qu’il est abîmé.
lesson-find-the-error-predict =
    .say = En route, un parasite va inverser le bit de la place 6. Que vaudra alors la nim-somme ?
    .zero = 0
    .zero-reply = Le nombre 6 va entrer dans les colonnes ou en sortir : dans les deux cas, des paires se cassent.
    .one = 1
    .one-reply = Un seul bit s’inverse, mais c’est le numéro de sa place qui va dans les colonnes.
    .place = { $sum }
    .place-reply = Qu’il entre ou qu’il sorte, 6 change les mêmes colonnes.
    .then = La nim-somme est le numéro de la place abîmée.
lesson-find-the-error-damage =
    .say = Cela marche-t-il pour chaque place ? Inverse un bit au choix, et regarde la nim-somme. Essaie trois places différentes.
    .then = Elle désigne l’erreur à chaque fois, même sur un bit de contrôle.
lesson-find-the-error-repair =
    .say = Ce message est arrivé avec un bit faux. Calcule toi-même la nim-somme, et appuie sur le bit de cette place pour le réparer.
    .hint = Trouve les colonnes impaires, et additionne leurs valeurs.
    .then = C’est un *code de Hamming*. La mémoire des ordinateurs s’en sert pour se réparer.

## XOR in code

lesson-xor-in-code-caret =
    .say = En Python, JavaScript, C et Rust, le signe du XOR est *^*. Qu’affiche cette ligne de Python ?
    .power = { $value }
    .power-reply = Ça, c’est 6 puissance 3. Les calculatrices utilisent ^ pour les puissances, mais pas ces langages.
    .total = { $value }
    .total-reply = Tu as additionné. Avec le XOR, deux 1 s’annulent, sans retenue.
    .either = { $value }
    .either-reply = Ça, c’est le OU. Les deux nombres ont un 2, et avec le XOR, ces 2 s’annulent.
    .xor = { $value }
    .xor-reply = Les 2 s’annulent.
    .then = L’ordinateur calcule sur les bits, et affiche le résultat comme un nombre ordinaire : { $equation }.
lesson-xor-in-code-twice =
    .say = Ici, 3 apparaît deux fois. Qu’affiche cette ligne ?
    .nothing = { $value }
    .nothing-reply = Les deux 3 s’annulent, mais rien n’annule le 6.
    .once = { $value }
    .once-reply = Ça, c’est le résultat avant le second 3.
    .other = { $value }
    .other-reply = Il ne reste que le 6.
    .then = Des nombres égaux s’annulent, où qu’ils soient placés.
lesson-xor-in-code-lone-number =
    .say = Dans cette liste, tous les nombres ont un jumeau, sauf un. Le programme combine chaque nombre avec x, et affiche x à chaque fois. Choisis le signe qui aboutit au nombre seul, et lance le programme.
    .then = Les jumeaux s’annulent, et il reste { $lone }. Le programme n’a lu la liste qu’une fois, en ne retenant que x.
lesson-xor-in-code-winning-move =
    .say = Au Nim, tu gagnes en réduisant un tas pour ramener la nim-somme à 0. Choisis le signe qui calcule ce qu’il faut laisser, et lance le programme.
    .hint = Le bit du tas doit s’inverser dans chaque colonne impaire, et nulle part ailleurs.
    .then = Il dit de réduire le tas de 3 pour n’y laisser que { $left } : c’est tout le secret de Nimatron. En programmation, ^ s’appelle le *XOR bit à bit*.
