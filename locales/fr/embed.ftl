## Widgets

widget-title =
    .game = Jouer au Nim
    .replay = Une partie de Nim, coup par coup
    .table = Un tableau de positions de Nim
    .sum = Une nim-somme à explorer
    .lesson = Une leçon de Nim : { $lesson }

## The Embed page

embed-about = Réglez un widget. Vos lecteurs verront exactement ce que vous voyez.
embed-example = Lire un exemple d’article
embed-settings = Réglages du widget
embed-preview = Aperçu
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
