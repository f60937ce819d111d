## Any game

player-you = Du
player-nimatron = Nimatron
player-casual = Nimatron (Amateur)
player-beginner = Nimatron (Neuling)
player-numbered = Spieler { $number }

setup-heaps = Eigene Haufen
preset-heaps = { $sizes }
in-field = „{ $field }“: { $problem }
not-for-this-game = „{ $field }“ gilt nicht für { $game }.

sum-now = Nim-Summe
digits-binary = binär { $bits }, also { $bundles }
digits-fibonacci =
    { $count ->
        [0] keine Bündel
       *[other] { $bundles }
    }
digits-left-over = übrige Einsen je Spalte: { $digits }
digits-largest = größte: { $digit }

position-heap = { $heap } hat { $size }
position-heaps = Haufen { $heaps }.
position-empty = Nichts ist übrig.
moves-heaps = Haufen

target-stones = Nimm { $count } von Haufen { $heap }
target-stack = Leg einen Chip auf Stapel { $stack }
target-ring-stone = Stein { $number }
target-vertex = Knoten { $letter }
target-edge = Kante { $edge }
target-tick = Zug { $notation }

move-take = { $count } von { $heap } nehmen
    .button = Nimm { $count } von { $heap }
    .outcome = Nach „{ $count } von { $heap }“
    .played =
        { $who ->
            [you] Du hast { $count } von Haufen { $heap } genommen.
           *[other] { $name } hat { $count } von Haufen { $heap } genommen.
        }

move-part = { $count } von { $heap }
move-several = { $parts } nehmen
    .button = Nimm { $parts }
    .played =
        { $who ->
            [you] Du hast { $parts } genommen.
           *[other] { $name } hat { $parts } genommen.
        }

verdict-none = Kein Gewinnzug.
verdict-all =
    { $count ->
        [one] Ein Gewinnzug: { $moves }.
       *[other] { $count } Gewinnzüge: { $moves }.
    }
verdict-countless = Zu viele Gewinnzüge zum Zählen. Einer davon: { $moves }.
verdict-some = { $count } Gewinnzüge. Einer davon: { $moves }.
reason-plain =
    { $count ->
        [0] Dein Gegenüber hat auf jeden Zug eine Antwort. Spiel weiter und hoffe auf einen Fehler.
        [one] Danach hast du auf jeden Gegenzug eine Antwort.
       *[other] Nach jedem davon hast du auf alle Gegenzüge eine Antwort.
    }

## Nim

nim = Nim
    .summary = Nimm beliebig viele Steine von einem Haufen.
nim-all-paired = Jede 1 hat einen Partner, also ist die Nim-Summe 0. Jeder Zug zerstört ein Paar, und dein Gegenüber kann das reparieren.
nim-all-twins = Jedes Bündel hat einen Zwilling. Jeder Zug trennt ein Paar, und das Gegenüber kann es flicken.
nim-odd-bundles =
    { $count ->
        [one] Ein Bündel hat keinen Zwilling. Hinterlass ein Brett, auf dem nichts leuchtet.
       *[other] { $count } Bündel haben keinen Zwilling. Nimm so vom Haufen mit dem größten, dass nichts mehr leuchtet.
    }
nim-odd-columns =
    { $count ->
        [one] Die { $columns }-Spalte hat eine 1 ohne Partner.
       *[other] Die Spalten der { $columns } haben je eine 1 ohne Partner.
    }
nim-moves-pair-up =
    { $count ->
        [one] Nach diesem Zug geht jede Spalte in Paaren auf.
       *[other] Nach jedem dieser Züge gehen alle Spalten in Paaren auf.
    }
nim-last-big-heap = Jetzt gilt eine andere Regel: Ist nur ein großer Haufen übrig, geh nicht zurück auf null. Hinterlass eine ungerade Anzahl von Einzelsteinen, dann nimmt dein Gegenüber den letzten.
    .plain = Jetzt gilt eine andere Regel: Ist nur ein großer Haufen übrig, hinterlass eine ungerade Anzahl von Einzelsteinen, dann nimmt dein Gegenüber den letzten.
nim-only-singles = Jetzt gilt eine andere Regel: Die Nim-Summe null ist nicht mehr das Ziel.
    .plain = Jetzt gilt eine andere Regel: einfach zählen.
nim-singles-odd =
    { $count ->
        [one] Ein Stein ist übrig, und der fällt an dich.
       *[other] Es sind { $count } Einzelsteine, eine ungerade Anzahl. Der letzte fällt also an dich.
    }
nim-singles-even = Es sind { $count } Einzelsteine, eine gerade Anzahl. Der letzte fällt also an dein Gegenüber.

## Subtraction

subtraction = Subtraktion
    .summary = Nimm pro Zug nur wenige Steine, wie im 21er-Spiel.
    .rule = Nimm bis zu { $most } von einem Haufen.
    .max-take = Höchstens pro Zug
    .takes = Oder nur diese Anzahlen
    .sum = Nim-Summe der Reste
    .preset = { $sizes }, nimm { $takes }
    .bad-takes = „{ $text }“ ist keine Liste von Anzahlen. Schreib ganze Zahlen, etwa 1 3 4.
    .both-rules = Gib „takes“ oder „max-take“ an, nicht beides.
subtraction-groups = { $group }er-Gruppen zählen nicht.
subtraction-won = Bring die Nim-Summe der Reste auf 0.
subtraction-lost = Die Nim-Summe der Reste ist 0, und jeder Zug ändert das.
subtraction-ending = Jetzt gilt eine andere Regel: Es gewinnt, wer den Rest 1 bei einer ungeraden Anzahl von Haufen hinterlässt.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Nimm { $takes } von einem Haufen.
set-goal = Wer nicht ziehen kann, verliert.
    .misere = Wer nicht ziehen kann, gewinnt.
set-sum = Nim-Summe der Werte
set-each = Jeder Haufen entspricht einem kleinen Nim-Haufen.
set-misere-won = Danach bleibt eine Größe, bei der jeder Zug verliert.
set-misere-lost = Bei dieser Größe lässt jeder Zug dein Gegenüber gewinnen.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = Wythoffs Spiel
    .summary = Nimm beliebig viele Steine von einem Haufen oder gleich viele von beiden.
    .heaps = Deine zwei Haufen
    .two-heaps = Wythoffs Spiel hat zwei Haufen, nicht { $count }.
    .instruction = Wähle Steine oder ein Feld für die Dame.
move-both = { $count } von beiden nehmen
    .button = Nimm { $count } von beiden
    .played =
        { $who ->
            [you] Du hast von beiden Haufen je { $count } genommen.
           *[other] { $name } hat von beiden Haufen je { $count } genommen.
        }
wythoff-won = Damit steht die Dame auf einem Punkt, und wer von einem Punkt ziehen muss, verliert.
wythoff-lost = Die Dame steht auf einem Punkt, und kein Zug führt von Punkt zu Punkt.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = Moores Nim
    .summary = Nimm von zwei Haufen zugleich, oder sogar von drei.
    .rule = Nimm beliebig viele Steine von bis zu { $most } Haufen.
    .max-heaps = Haufen pro Zug
    .sum = Übrig
    .preset = { $sizes }, bis zu { $most } zugleich
    .instruction = Wähle Steine in bis zu { $most } Haufen.
    .too-large = Das ist zu groß für Moores Nim: Die Grenze liegt bei { $most } Haufen zu je { $largest }.
moore-won = Hier bilden die Einsen { $group }er-Gruppen. Nach diesem Zug bleibt keine 1 übrig.
moore-lost = Jede 1 gehört zu einer { $group }er-Gruppe, und jeder Zug zerstört eine Gruppe.
moore-ending = Jetzt gilt eine andere Regel: Es gewinnt, wer nur Einzelsteine hinterlässt, und zwar volle { $group }er-Gruppen und einen dazu.

## Greedy Nim

greedy = Gieriges Nim
    .summary = Nimm beliebig viele Steine, aber nur von einem der größten Haufen.
    .sum = Größte ohne Partner
greedy-won = Hinterlass eine gerade Anzahl größter Haufen, damit sie Paare bilden.
greedy-lost = Die größten Haufen bilden Paare, und jeder Zug lässt einen ohne Partner.
greedy-ending = Jetzt gilt eine andere Regel: Es gewinnt, wer eine ungerade Anzahl von Einzelsteinen hinterlässt.

## Fibonacci Nim

fibonacci = Fibonacci-Nim
    .summary = Nimm höchstens doppelt so viele wie im Zug davor, im ersten Zug nicht alle.
    .heap = Eigener Haufen
    .one-heap = Fibonacci-Nim hat einen Haufen, nicht { $count }.
    .no-misere = Fibonacci-Nim gibt es nicht als Misère. Es wäre zu leicht: Wer anfängt, lässt einfach einen Stein liegen.
    .row = Bündel
    .sum = Kleinstes
fibonacci-cap = Limit in diesem Zug: { $cap }.
fibonacci-next-cap = Neues Limit: { $cap }.
fibonacci-whole = Der ganze Haufen ist ein Bündel, und es liegt im Limit.
fibonacci-won = Das kleinste Bündel, { $smallest }, liegt im Limit. Nimm es, dann ist das nächste außer Reichweite.
fibonacci-lost = Das kleinste Bündel, { $smallest }, liegt über dem Limit. Brichst du es an, bleibt ein kleines zum Nehmen.

## Games that fall into parts

parts-outcome = Nach diesem Zug
parts-won = Bring ihre Nim-Summe auf 0.
parts-lost = Ihre Nim-Summe ist 0, und jeder Zug ändert das.
parts-search = Bei Misère entscheidet in diesem Spiel keine Nim-Summe, da hilft nur Durchprobieren. Wähle einen Zug, um die Antwort zu sehen.
parts-reply = Diese Antwort gewinnt: { $reply }.
parts-no-reply = Darauf gibt es keine Antwort, die gewinnt.
parts-last-move = Das ist der letzte Zug, und der verliert.

## Circular Nim

circular = Ring-Nim
    .summary = Nimm 1, 2 oder 3 Nachbarn aus dem Ring. Lücken bleiben offen.
    .ring = Steine im Ring
    .preset = { $ring }er-Ring
    .instruction = Wähle einen Stein und, wenn du willst, Nachbarn dazu.
    .heading = Bögen
    .whole = Ganzer Ring
    .arc = { $length }er-Bogen
    .each = Jeder Bogen, eine lückenlose Kette von Steinen, entspricht einem Nim-Haufen.
    .why-parts = *Erkenne die Teile.* Eine lückenlose Kette von Steinen ist ein Bogen. Ein Zug ändert nur einen Bogen, so wie bei Nim nur einen Haufen.
    .position =
        { $count ->
            [0] Nichts ist übrig.
           *[other] Übrige Steine: { $stones }.
        }
move-arc =
    { $count ->
        [one] Stein { $stones } nehmen
       *[other] die Steine { $stones } nehmen
    }
    .button =
        { $count ->
            [one] Nimm Stein { $stones }
           *[other] Nimm Steine { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [one] Du hast Stein { $stones } genommen.
                   *[other] Du hast die Steine { $stones } genommen.
                }
           *[other]
                { $count ->
                    [one] { $name } hat Stein { $stones } genommen.
                   *[other] { $name } hat die Steine { $stones } genommen.
                }
        }

## Graph Nim

graph = Graphen-Nim
    .summary = Wähle einen Knoten (Buchstaben) und entferne eine oder mehrere seiner Kanten (Linien).
    .edges = Eigene Kanten
    .no-edges = Hier stehen keine Kanten. Schreib sie so: ab, bc, ca.
    .flag-and-fork = Fahne und Gabel
    .house = Haus
    .stars = Sterne
    .complete = Vollständig
    .instruction = Wähle Kanten, die sich treffen, oder einen Knoten, um seine Kanten zu sehen.
    .instruction-edges = Wähle jetzt, welche Kanten an { $letter } du entfernst.
    .heading = Kanten
    .piece = { $letters }
    .each = Jedes zusammenhängende Teil entspricht einem Nim-Haufen.
    .why-parts = *Erkenne die Teile.* Ein Zug ändert nur ein zusammenhängendes Teil, so wie bei Nim nur einen Haufen.
    .position =
        { $count ->
            [0] Nichts ist übrig.
           *[other] Übrige Kanten: { $edges }.
        }
move-cut = { $edges } entfernen
    .button = Entferne { $edges }
    .played =
        { $who ->
            [you] Du hast { $edges } entfernt.
           *[other] { $name } hat { $edges } entfernt.
        }

## Building Nim

building = Stapel-Nim
    .summary = Legt abwechselnd Chips auf Stapel und spielt dann Nim damit.
    .tokens = Chips
    .stacks = Stapel
    .preset = { $tokens } auf { $stacks }
    .instruction = Wähle einen Stapel, um einen Chip daraufzulegen.
building-phase =
    { $count ->
        [0] Nehmen: Alle Chips liegen.
        [one] Legen: noch { $count } Chip.
       *[other] Legen: noch { $count } Chips.
    }
building-places-last = Du legst den letzten Chip, also soll die Nim-Summe am Ende 0 sein.
    .misere = Du legst den letzten Chip, also brauchst du Stapel, bei denen verliert, wer zuerst nimmt.
building-takes-first = Du nimmst zuerst, also soll die Nim-Summe am Ende größer als 0 sein.
    .misere = Du nimmst zuerst, also brauchst du Stapel, bei denen gewinnt, wer zuerst nimmt.
building-won = Durchprobieren zeigt: Du kannst das erzwingen.
building-lost = Durchprobieren zeigt: Dein Gegenüber kann das verhindern.
move-place = einen Chip auf { $stack } legen
    .button = Leg einen Chip auf { $stack }
    .outcome = Mit Chip auf { $stack }
    .played =
        { $who ->
            [you] Du hast einen Chip auf Stapel { $stack } gelegt.
           *[other] { $name } hat einen Chip auf Stapel { $stack } gelegt.
        }

## Candy Nim

candy = Bonbon-Nim
    .summary = Spiel Nim und iss, was du nimmst: Der Sieg geht vor, aber nasch möglichst viel.
    .no-misere = Bonbon-Nim gibt es nicht als Misère: Wenn das letzte Bonbon verliert, ist nicht festgelegt, was das Ziel wäre.
candy-eaten = Gegessen: { $first } ({ $first_ate }), { $second } ({ $second_ate }).
candy-final-haul = Bei bestem Spiel: { $first } zu { $second }.
candy-won = Das letzte Bonbon entscheidet, also bring die Nim-Summe auf 0.
candy-lost = Das letzte Bonbon entscheidet, und die Nim-Summe ist 0.
candy-plain = Das letzte Bonbon entscheidet.
candy-best-haul = Für die größte Beute ({ $haul }): { $advice }.
