takes-may-be-a-range = « { $text } » peut vouloir dire de { $from } à { $to }, ou seulement { $from } et { $to }. Écris toutes les prises, séparées par des espaces.
chosen-rule = { $label } : { $value }.
## Settings that cannot be read

in-move = Coup { $number } : { $problem }
in-at = « at » est le nombre de coups à montrer. { $problem }
move-after-the-end = { $notation } n’est pas un coup permis : la partie est finie.
move-out-of-turn = { $notation } n’est pas un coup permis : c’est au tour de l’ordinateur.

## The game and how it stands

title-misere = { $game } (misère)
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Qui prend le dernier jeton gagne.
        [candy] Qui prend le dernier bonbon gagne.
        [edge] Qui prend la dernière arête gagne.
       *[stone] Qui prend la dernière pierre gagne.
    }
rule-last-loses =
    { $piece ->
        [token] Qui prend le dernier jeton perd.
        [edge] Qui prend la dernière arête perd.
       *[stone] Qui prend la dernière pierre perd.
    }
status-turn =
    { $who ->
        [you] À toi de jouer
       *[other] { $name } joue
    }
status-won =
    { $who ->
        [you] Tu as gagné
       *[other] { $name } gagne
    }
status-no-game = Rien à prendre

## Advice

advice-paused = En pause.
    .detail = « Rétablir » montre ce que { $name } a joué ensuite.
advice-watch = Regarde bien.
    .detail = { $name } a un coup gagnant ici.
advice-good-start = Bon départ.
advice-well-played = Bien joué.
advice-no-reply = { $name } n’a aucun coup gagnant.
advice-lost-start = Ce départ est perdant.
    .weak = Ce départ est perdant face à un jeu parfait.
    .detail = Ici, le premier joueur peut gagner à coup sûr.
advice-no-game = Il n’y a pas de partie ici.
    .detail = Avec ce départ, personne n’a de coup à jouer.
advice-won = Bravo !
advice-lost = Pas cette fois.
ending-normal =
    { $who ->
        [you] Tu as joué le dernier coup, qui fait gagner.
       *[other] { $name } a joué le dernier coup, qui fait gagner.
    }
ending-misere =
    { $who ->
        [you] Tu as joué le dernier coup, qui fait perdre.
       *[other] { $name } a joué le dernier coup, qui fait perdre.
    }

## The board

target-winning = { $target }, coup gagnant
board = Plateau
    .keys = Les flèches parcourent le plateau, et Entrée joue le coup.
parts = Morceaux
column-largest = max
bit-button = { $name } : { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [one] Tas { $heap }, { $size } jeton
               *[other] Tas { $heap }, { $size } jetons
            }
        [candy]
            { $size ->
                [one] Tas { $heap }, { $size } bonbon
               *[other] Tas { $heap }, { $size } bonbons
            }
       *[stone]
            { $size ->
                [one] Tas { $heap }, { $size } pierre
               *[other] Tas { $heap }, { $size } pierres
            }
    }
column-downwards = La colonne { $column }, de haut en bas : { $digits }
heap-odd-bundles =
    { $count ->
        [0] Chaque paquet a un jumeau.
       *[other] Sans jumeau : { $bundles }.
    }
after-your-move = Après le coup
    .short = Après
picked-with-sum = { $name }, ce qui laisse { $sum } sous le trait
instruction-stones =
    { $piece ->
        [token] Choisis un jeton : tu le prends avec les suivants.
        [candy] Choisis un bonbon : tu le manges avec les suivants.
       *[stone] Choisis une pierre : tu la prends avec les suivantes.
    }
instruction-bar = Choisis un tas, puis le nombre à prendre.
choose-how-many = Choisir combien prendre dans le tas { $heap }
stones-to-take = Pierres à prendre
one-more = Prendre plus
one-fewer = Prendre moins

## Round the board

undo = Annuler
redo = Rétablir
new-game = Autre partie
binary = Binaire
goggles = Lunettes
sight = Afficher
    .stones = Pierres seules
hints = Indices
show-me-why = Pourquoi ?
swap-who-starts = Changer l’ordre de jeu
let-it-choose = Le laisser choisir
play-again = Rejouer
retry-from-there = Reprendre ce coup
slip-found = *La victoire t’a échappé au coup { $number }.* Ton coup : { $played }. Pour gagner : { $better }.
remedy-lesson = Leçon : { $lesson }
remedy-hints = Comprendre avec les indices
send-move = Envoyer ton coup

## The Play page

games = Jeux
share = Partager
    .embed = Intégrer ce jeu à un article
setup = Réglages
setup-opponent = Adversaire
    .beginner = Débutant
    .casual = Amateur
    .perfect = Nimatron (parfait)
    .human = Un ami
setup-mode = Le dernier coup
    .normal = Gagne
    .misere = Perd (misère)
setup-starter = Qui commence
setup-presets = Départ
    .random = Au hasard
    .note = L’ordre de jeu te permet de gagner, sauf si tu choisis toi-même qui commence.
setup-start = Jouer
setup-read = Cela fait { $count } tas.
setup-too-long = Ce texte est trop long pour le plateau : la limite est de 8 Ko. La page Analyser accepte les longues listes.
moves = Coups
    .number = N°
    .sum = Nim-somme
    .move = Coup
    .played = { $name } : { $advice }
    .slip = *Victoire manquée.* Pour gagner : { $advice }.
    .play-on = Continuer d’ici
    .no-slip = Personne n’a laissé échapper la victoire.
    .review = Revoir avec les indices
    .earlier = Voir les coups précédents
