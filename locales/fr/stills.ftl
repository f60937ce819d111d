## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label } : { $total }.
still-columns = Une nim-somme en colonnes binaires : { $equation }.
still-pairs = Une nim-somme, où les paquets égaux s’annulent par paires : { $equation }.
still-trace = La recherche des coups gagnants, tas par tas : { $equation }.
still-truth-table = La table de vérité du XOR : { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position } : { $verdict }
still-replay =
    { $count ->
        [0] Un tableau montre la partie, sans aucun coup.
        [1] Un tableau donne l’unique coup de la partie.
       *[other] Un tableau donne les { $count } coups de la partie.
    }

## In a still, and in its table

still-left-over = Il reste : { $total }
    .labelled = { $label } : { $total }
still-column =
    .name = Nom
    .number = Nombre
    .heap = Tas
    .in-bundles = Paquets
    .no-twin = Sans jumeau
    .size = Taille
    .part = Morceau
    .value = Valeur
    .position = Position
    .caption = Commentaire
    .bundles = Paquets
    .left-over = Reste
still-menu = En image ou en tableau

## Saving and copying

still-save =
    .svg = Enregistrer en SVG
    .png = Enregistrer en PNG
still-copy = Copier en Markdown
still-saved = Image enregistrée. Voici son texte alternatif :
still-copy-by-hand = Le presse-papiers est bloqué. Copiez le tableau ici :
still-no-png = Le navigateur n’a pas pu créer de PNG : l’image est trop grande, ou ce site l’interdit. Enregistrez-la en SVG.
still-none = Une leçon n’a pas d’image fixe.
