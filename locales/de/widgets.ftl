widget-start-again = Von vorn
attribute-too-long = „{ $name }“ ist zu lang: Die Grenze liegt bei 8 KB.
replay-previous = Zurück
replay-place = { $at } von { $count }
replay-trying = Das sind deine eigenen Züge. Spiel weiter, oder geh zurück zur Partie.
replay-come-back = Zurück zur Partie
replay-too-many-captions = Es gibt mehr Kommentare ({ $captions }) als Züge ({ $moves }). Gib höchstens einen pro Zug an.
table-caption = { $game }. { $rule } In einer sicheren Stellung verliert, wer am Zug ist.
table-verdict = Urteil
    .safe = Sicher
    .unsafe = Unsicher
table-moves = Gewinnzüge
    .count = { $count }
    .countless = Zu viele zum Zählen
trace-heading =
    .heap = Haufen
    .xor = ⊕ Nim-Summe
    .smaller = Kleiner?
trace-smaller =
    .yes = Ja
    .no = Nein
trace-take = Nimm { $count }
trace-count =
    { $count ->
        [0] Kein Haufen wird kleiner, also gewinnt kein erster Zug. Die Anzahl ist 0, oder −1, wenn die Aufgabe das verlangt.
        [one] { $count } erster Zug gewinnt.
       *[other] { $count } erste Züge gewinnen.
    }
trace-rest = Mitgezählte, aber nicht gezeigte Haufen: { $count }.
players-not-two = „players“ braucht zwei Namen mit einem Komma dazwischen, jeder mit höchstens { $limit } Zeichen.
players-need-people = „players“ nennt zwei Menschen und braucht daher opponent="human".
table-heap = { $heap }
table-in-position = Stellung { $number }: { $problem }
table-no-positions = „positions“ ist leer. Gib Stellungen an, etwa 1-2-3,1-4-5.
table-pattern-subtracts = Ein Muster kann nicht subtrahieren. Schreib n+1 n statt n n-1.
table-too-many-positions = Zu viele Stellungen: Die Grenze liegt bei { $limit }.
truth-table = Die Wahrheitstabelle von XOR
labelled-bit = { $bundle }er-Bit von { $label }
labels-too-long = Der Name „{ $label }“ ist zu lang: Die Grenze liegt bei { $limit } Zeichen.
labels-too-many = Es gibt { $count } Namen, aber samt Summe nur { $limit } Zeilen.
highlight-not-a-column = „highlight“ kann nicht „{ $text }“ sein. Nenn den Wert einer Spalte: eine Zweierpotenz bis { $largest }.
embed-widget = Widget
    .game = Spiel
    .replay = Zugfolge
    .table = Tabelle
    .sum = XOR-Grafik
    .question = Frage
    .lesson = Lektion
embed-trial = Diese Züge gehören noch nicht zur Zugfolge.
    .keep = Züge übernehmen
    .first = Übernimm die Züge aus der Vorschau oder geh zurück zur Partie.
