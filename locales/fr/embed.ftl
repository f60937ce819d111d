## Widgets

widget-title =
    .game = Jouer au Nim
    .replay = Une partie de Nim, coup par coup
    .table = Un tableau de positions de Nim
    .sum = Une nim-somme à explorer
    .lesson = Une leçon de Nim : { $lesson }
widget-start-again = Recommencer
attribute-too-long = « { $name } » est trop long : la limite est de 8 Ko.

## A replay

replay-previous = Précédent
replay-place = { $at } sur { $count }
replay-trying = Ces coups sont les tiens. Continue, ou reviens à la partie.
replay-come-back = Retour à la partie
replay-too-many-captions = Il y a plus de légendes ({ $captions }) que de coups ({ $moves }). Donnez-en au plus une par coup.

## A table of positions

table-caption = { $game }. Une position est sûre si le joueur dont c’est le tour perd.
table-verdict = Verdict
    .safe = Sûre
    .unsafe = Non sûre
table-heap = { $heap }
table-in-position = Position { $number } : { $problem }
table-no-positions = « positions » est vide. Donnez-en une liste, comme 1-2-3,1-4-5.
table-too-many-positions = Il y a trop de positions : la limite est de { $limit }.

## A sum’s labels, highlight and truth table

truth-table = La table de vérité du XOR
labelled-bit = Bit des { $bundle } de la ligne { $label }
labels-too-long = L’étiquette « { $label } » est trop longue : la limite est de { $limit } caractères.
labels-too-many = Il y a { $count } étiquettes, mais seulement { $limit } lignes, somme comprise.
highlight-not-a-column = « highlight » ne peut pas valoir « { $text } ». Désignez une colonne par sa valeur : une puissance de deux, jusqu’à { $largest }.

## The Embed page

embed-about = Réglez un widget. Vos lecteurs verront exactement ce que vous voyez.
embed-example = Lire un exemple d’article
embed-settings = Réglages du widget
embed-preview = Aperçu
embed-widget = Widget
    .game = Un jeu
    .replay = Une partie à revoir
    .table = Un tableau
    .sum = Une figure XOR
    .lesson = Une leçon
embed-theme = Thème du widget
    .auto = Celui du lecteur
    .page = Celui de la page
    .light = Toujours clair
    .dark = Toujours sombre
embed-computer-waits = { $name } jouera quand un lecteur verra la partie.
    .move = Le laisser jouer
embed-moves =
    { $count ->
        [1] Les lecteurs commencent après ce coup.
       *[other] Les lecteurs commencent après ces { $count } coups.
    }
    .drop = Effacer les coups
embed-controls = Commandes
embed-captions = Légendes, une ligne par coup
embed-trial = Ces coups ne sont pas encore dans la partie à revoir.
    .keep = Garder ces coups
    .first = Garde les coups de l’aperçu, ou retourne à la partie.
embed-set-aside = Ces légendes sont mises de côté, car leurs coups ont changé.
    .line = Coup { $number }, { $mv } : { $caption }
    .put-back = Les remettre
embed-choose-reading = Choisis comment lire les tas.
embed-replay-at = Les lecteurs commencent après le coup { $at }.
    .rewind = Commencer au début
embed-game = Jeu
embed-misere = Misère
embed-positions = Positions, une par ligne ou séparées par des virgules
embed-labels = Étiquettes des lignes
embed-highlight = Surligner
embed-heaps = Tas
embed-view = Vue
    .columns = Colonnes
    .pairs = Paires annulées
    .inline = Dans une phrase
    .truth-table = Table de vérité
embed-hide-sum = Cacher la somme
embed-lesson = Leçon

embed-snippet = Code
embed-format = Votre site accepte
    .script = Les scripts
    .iframe = Iframes seuls
    .link = Liens seuls
embed-folder = Emplacement des fichiers
embed-copy = Copier le code
embed-too-long = C’est trop pour le code à intégrer, limité à 8 Ko. Mettez moins de tas, de coups ou de mots.
embed-local = Cette adresse est locale : vos lecteurs n’y ont pas accès. Mettez en ligne les fichiers ci-dessous, puis saisissez leur adresse ici.
embed-needs-cors = Si votre article est sur un autre site que celui-ci, l’hébergeur des fichiers doit envoyer l’en-tête « Access-Control-Allow-Origin: * ». Un iframe n’a besoin d’aucun en-tête.
folder-missing = Saisissez l’adresse du dossier qui contiendra les fichiers, par exemple /nim.
folder-not-an-address = « { $text } » n’est pas une adresse. Commencez par https://, ou par / pour un dossier du même site.
folder-has-no-site = « { $text } » n’a pas de nom de site après le //.
folder-has-query = « { $text } » contient un « ? » ou un « # ». Donnez seulement l’adresse du dossier.

embed-files = Les fichiers à mettre en ligne
    .all = Placez-les dans un même dossier. Pour un iframe ou un lien, le premier suffit.
    .one = Pour un iframe ou un lien, mettez en ligne le fichier que vous lisez, sous le nom nimsum.html. Un script demande les autres fichiers d’une version complète.
