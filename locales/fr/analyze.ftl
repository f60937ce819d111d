## The Analyze page

analyze = Analyser
    .about = Tape ou colle des tas, ou change une taille ou un bit dans la figure.
    .variant = Tape ou colle une position, ou tout un fichier de positions.
analyze-game = Jeu
analyze-working = Le calcul, si le dernier coup fait gagner
analyze-too-many-to-draw = Il y a trop de tas pour dessiner leurs colonnes.
analyze-too-many-cases = Trop de cas pour ce jeu ({ $game }) : la limite est de { $most }.
analyze-in-case = Cas { $number } : { $problem }
analyze-after-moves = La position est analysée après ces coups : { $moves }.
analyze-read-positions =
    { $count ->
        [one] { $count } position lue. Écris une position par ligne.
       *[other] { $count } positions lues.
    }
analyze-ask = Interroger la classe
analyze-view = Afficher la nim-somme
    .columns = En colonnes
    .pairs = En paires annulées
analyze-folded = Ce texte est trop long pour être affiché. Tape ou colle pour le remplacer.
    .unfold = Modifier morceau par morceau
analyze-part = Morceau { $number } sur { $count }
    .previous = Morceau précédent
    .next = Morceau suivant
analyze-read-example = Voici un exemple à { $count } tas.
analyze-read =
    { $count ->
        [one] { $count } tas lu.
       *[other] { $count } tas lus.
    }
analyze-read-counted = Lecture : un effectif, puis { $count } tas.
analyze-read-cases = Lecture : { $cases } cas, avec { $count } tas en tout.

## Verdicts

analyze-verdicts-hidden = Le gagnant reste caché tant que toute la nim-somme n’est pas révélée.
analyze-play = Jouer
analyze-more = En voir plus (encore { $count })
    .countless = En voir plus
analyze-normal = Si la dernière pierre fait gagner
    .move = Si le dernier coup fait gagner
analyze-misere = Si la dernière pierre fait perdre (misère)
    .move = Si le dernier coup fait perdre (misère)
analyze-first-wins = Le premier joueur gagne.
analyze-second-wins = Le second joueur gagne.
analyze-winning-moves = Premiers coups gagnants : { $count }.
    .countless = Premiers coups gagnants : trop pour les compter.
analyze-no-move = Il n’y a aucun coup à jouer.
analyze-all-paired = La nim-somme vaut 0, et tout coup la change.
analyze-ending = Un tas au plus dépasse 1 : le gagnant laisse donc un nombre impair de pierres isolées.
analyze-exercise-none = Dans un exercice de programmation, la réponse est -1, qui signifie « aucun ».
analyze-take = Prendre { $count } dans { $heap }.
analyze-move = { $name }.
analyze-leaves = Il reste { $heaps }.
analyze-stays-by-xor = Ce qui reste : tas ⊕ nim-somme = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = Ce qui reste : { $size } − { $count } = { $left }

## The table for a file of cases

cases = Cas
    .note = Entre parenthèses : le nombre de premiers coups gagnants.
cases-copy = Copier les réponses
cases-show = Afficher le cas { $number }
cases-case = Cas
cases-heap-count = Tas
cases-normal = Normal
    .winner = Gagnant
    .moves = Coups gagnants
cases-misere = Misère
    .winner = Gagnant en misère
    .moves = Coups gagnants en misère
cases-first = Premier
    .with-moves = Premier ({ $count })
    .countless = Premier (beaucoup)
cases-countless = beaucoup
cases-unsolved = Non résolu
cases-position = Position
cases-second = Second
cases-drawn = Cas { $number } sur { $count }
