## Widgets

widget-title =
    .game = Jouer au Nim
    .replay = Une partie de Nim, coup par coup
    .table = Un tableau de positions de Nim
    .sum = Une nim-somme à explorer
    .question = Réponds à cette question
    .lesson = Une leçon de Nim : { $lesson }

## The Embed page

embed-about = Réglez un widget. Vos lecteurs verront exactement ce que vous voyez.
embed-example = Lire un exemple d’article
embed-kit = Télécharger le kit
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
embed-players = Joueurs, par exemple Rouge, Bleu
embed-wording = Votre énoncé, si vous voulez
embed-choose-reading = Choisis comment lire les tas.
embed-replay-at = Les lecteurs commencent après le coup { $at }.
    .rewind = Commencer au début
embed-game = Jeu
embed-misere = Misère
embed-positions = Positions, par exemple 1-2-3, n-n-m-m
embed-labels = Étiquettes des lignes
embed-highlight = Surligner
embed-heaps = Tas
embed-view = Vue
    .columns = Colonnes
    .pairs = Paires annulées
    .moves = Coups gagnants
    .heaps = Pierres
    .inline = Dans une phrase
    .truth-table = Table de vérité
embed-hide-sum = Cacher la somme

embed-snippet = Code
embed-format = Votre site accepte
    .script = Les scripts
    .iframe = Iframes seuls
    .jsx = Iframes en JSX
    .link = Liens seuls
embed-script-line = Ligne du script, une par billet
embed-fallback = Tableau de secours
embed-folder = Emplacement des fichiers
embed-copy = Copier le code
embed-too-long = C’est trop pour le code à intégrer, limité à 8 Ko. Mettez moins de tas, de coups ou de mots.
embed-local = Cette adresse est locale : vos lecteurs n’y ont pas accès. Décompressez le kit sur votre site, puis saisissez son adresse ici.
embed-needs-cors = Si votre article est sur un autre site que celui-ci, l’hébergeur des fichiers doit envoyer l’en-tête « Access-Control-Allow-Origin: * ». Un iframe n’a besoin d’aucun en-tête.
folder-missing = Saisissez l’adresse du dossier qui contiendra les fichiers, par exemple /nim.
folder-not-an-address = « { $text } » n’est pas une adresse. Commencez par https://, ou par / pour un dossier du même site.
folder-has-no-site = « { $text } » n’a pas de nom de site après le //.
folder-has-query = « { $text } » contient un « ? » ou un « # ». Donnez seulement l’adresse du dossier.
