widget-start-again = Recommencer
attribute-too-long = « { $name } » est trop long : la limite est de 8 Ko.
replay-previous = Précédent
replay-place = { $at } sur { $count }
replay-trying = Ces coups sont les tiens. Continue, ou reviens à la partie.
replay-come-back = Retour à la partie
replay-too-many-captions = Il y a plus de légendes ({ $captions }) que de coups ({ $moves }). Donnez-en au plus une par coup.
table-caption = { $game }. { $rule } Une position est sûre si le joueur dont c’est le tour perd.
table-verdict = Verdict
    .safe = Sûre
    .unsafe = Non sûre
table-moves = Coups gagnants
    .count = { $count }
    .countless = Trop pour les compter
trace-heading =
    .heap = Tas
    .xor = ⊕ nim-somme
    .smaller = Plus petit ?
trace-smaller =
    .yes = Oui
    .no = Non
trace-take = Prendre { $count }
trace-count =
    { $count ->
        [0] Aucun tas ne diminue, donc aucun premier coup ne gagne. Le compte est 0, ou −1 si l’exercice le demande.
        [one] { $count } premier coup gagne.
       *[other] { $count } premiers coups gagnent.
    }
trace-rest = Tas comptés mais non affichés : { $count }.
players-not-two = « players » demande deux noms séparés par une virgule, de { $limit } caractères au plus chacun.
players-need-people = « players » nomme deux personnes, il faut donc opponent="human".
table-heap = { $heap }
table-in-position = Position { $number } : { $problem }
table-no-positions = « positions » est vide. Donnez-en une liste, comme 1-2-3,1-4-5.
table-pattern-subtracts = Un motif ne peut pas soustraire. Au lieu de n n-1, écrivez n+1 n.
table-too-many-positions = Il y a trop de positions : la limite est de { $limit }.
truth-table = La table de vérité du XOR
labelled-bit = Bit des { $bundle } de la ligne { $label }
labels-too-long = L’étiquette « { $label } » est trop longue : la limite est de { $limit } caractères.
labels-too-many = Il y a { $count } étiquettes, mais seulement { $limit } lignes, somme comprise.
highlight-not-a-column = « highlight » ne peut pas valoir « { $text } ». Désignez une colonne par sa valeur : une puissance de deux, jusqu’à { $largest }.
embed-widget = Widget
    .game = Un jeu
    .replay = Une partie à revoir
    .table = Un tableau
    .sum = Une figure XOR
    .question = Une question
    .lesson = Une leçon
embed-trial = Ces coups ne sont pas encore dans la partie à revoir.
    .keep = Garder ces coups
    .first = Garde les coups de l’aperçu, ou retourne à la partie.
