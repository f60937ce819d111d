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
why-watch = *Schau erst zu.* Aus Steinen werden Bündel, aus Bündeln Bits, und Paare heben sich auf.
why-play-it =
    { $count ->
        [one] *Lies den Zug ab.* Nur dieser gewinnt: { $advice }.
       *[other] *Lies den Zug ab.* Er ist einer von { $count } Gewinnzügen: { $advice }.
    }
    .countless = *Lies den Zug ab.* Er ist einer von sehr vielen Gewinnzügen: { $advice }.
why-answered = *Es gibt eine Antwort.* Probier: { $tried }. Dein Gegenüber gewinnt dann so: { $reply }.
why-last-move-loses = *Es gibt keinen Ausweg.* Probier: { $tried }. Das ist der letzte Zug, und der verliert.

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
nim-why-bundles =
    { $count ->
        [one] *Zerlege in Bündel.* Ein Bündel hat 1, 2, 4, 8 … Steine. Bilde immer das größte, das passt: { $size } ist ein einziges Bündel.
       *[other] *Zerlege in Bündel.* Ein Bündel hat 1, 2, 4, 8 … Steine. Bilde das größte, das passt, und mach mit dem Rest weiter: { $size } ist { $bundles }.
    }
nim-why-bits = *Schreib die Ziffern.* Schreib 1 unter jedes Bündel, das ein Haufen hat, und 0 unter die anderen. Das ist eine Binärzahl, und jede Ziffer ist ein Bit: { $size } ist { $bits }.
nim-why-pairs =
    { $count ->
        [0] *Streich die Paare.* Zwei gleich große Bündel heben sich auf. Verbinde also in jeder Spalte je zwei Einsen. Nichts bleibt übrig.
        [one] *Streich die Paare.* Zwei gleich große Bündel heben sich auf. Verbinde also in jeder Spalte je zwei Einsen. Eine { $bundles } bleibt übrig.
       *[other] *Streich die Paare.* Zwei gleich große Bündel heben sich auf. Verbinde also in jeder Spalte je zwei Einsen. Übrig bleiben { $bundles }.
    }
nim-why-leftmost = *Such die erste ungerade Spalte von links.* Was übrig bleibt, ist die Nim-Summe: { $sum }. Bring sie auf 0, um zu gewinnen. Beginne mit ihrem größten Bündel, in der { $column }-Spalte.
nim-why-pick =
    { $count ->
        [one] *Wähle einen Haufen, der dort eine 1 hat.* Ein Haufen kann nur schrumpfen, er muss also ein { $bundle }er-Bündel abgeben können. Nur { $heap } hat eins.
       *[other] *Wähle einen Haufen, der dort eine 1 hat.* Ein Haufen kann nur schrumpfen, er muss also ein { $bundle }er-Bündel abgeben können. { $count } Haufen haben eins, und jeder davon geht. Nehmen wir { $heap }.
    }
nim-why-flip =
    { $count ->
        [one] *Mach die ungerade Spalte gerade.* Kipp bei { $heap } das Bit in der { $columns }-Spalte. Jetzt hat jede 1 einen Partner, und { $heap } schrumpft von { $size } auf { $left }.
       *[other] *Mach die ungeraden Spalten gerade.* Kipp bei { $heap } die Bits in den Spalten der { $columns }. Jetzt hat jede 1 einen Partner, und { $heap } schrumpft von { $size } auf { $left }.
    }
nim-why-no-odd-column = *Keine Spalte ist ungerade.* Die Nim-Summe ist 0. Wer diese Haufen hinterlassen hat, ist in Sicherheit.
nim-why-try = *Probier irgendeinen Zug.* Ein Zug ändert nur eine Zeile, also macht jedes gekippte Bit seine Spalte ungerade. Dieser Zug bringt die Nim-Summe auf { $sum }: { $tried }.
nim-why-answer = *Es gibt immer eine Antwort.* Hier ist sie: { $reply }. Dein Gegenüber kann jedes Mal wieder alles zu Paaren machen, bis zum letzten Stein.
    .misere = *Es gibt immer eine Antwort.* Hier ist sie: { $reply }. Dein Gegenüber bildet Paare, bis nur ein großer Haufen übrig ist, und hinterlässt dir dann eine ungerade Anzahl von Einzelsteinen.
nim-why-rule-changed = *Jetzt gilt eine andere Regel.* Der letzte Stein verliert, und nur { $heap } hat mehr als einen. Bringst du die Nim-Summe jetzt von { $sum } auf 0, bekommst du den letzten Stein.
nim-why-odd-singles = *Hinterlass eine ungerade Anzahl von Einzelsteinen.* Pro Zug geht einer weg. Wer eine ungerade Anzahl vor sich hat, nimmt also den letzten.
nim-why-empty-it = Die anderen Haufen haben zusammen { $count }. Das ist schon ungerade, also räum { $heap } leer.
nim-why-leave-one = Die anderen Haufen haben zusammen { $count }. Damit es ungerade wird, lass in { $heap } einen Stein liegen.
nim-why-only-singles = *Jetzt gilt eine andere Regel.* Der letzte Stein verliert, und kein Haufen hat mehr als einen. Jeder Zug nimmt genau einen Stein, also ist die Nim-Summe 0 nicht mehr das Ziel.
nim-why-count = *Zähl die Einzelsteine.*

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
subtraction-why-groups = *Leg volle Gruppen beiseite.* Was eine Seite auch nimmt, die andere kann auf { $group } ergänzen. Es zählt also nur, was neben den { $group }er-Gruppen bleibt: { $remainders }.
subtraction-why-nim = *Spiel Nim mit den Resten.* Ihre Nim-Summe ist { $sum }. Wie bei Nim gewinnst du, wenn du 0 hinterlässt.
subtraction-why-ending = *Spiel Nim mit den Resten.* Der letzte Stein verliert, und höchstens ein Rest ist größer als 1. Jetzt gilt also eine andere Regel: Hinterlass eine ungerade Anzahl von Einsen.
subtraction-why-change = *Ändere einen Rest.* Bring ihn in { $heap } von { $from } auf { $to }.
subtraction-why-grows = Brichst du eine Gruppe an, wächst der Rest.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Nimm { $takes } von einem Haufen.
set-goal = Wer nicht ziehen kann, verliert.
    .misere = Wer nicht ziehen kann, gewinnt.
set-sum = Nim-Summe der Werte
set-each = Jeder Haufen entspricht einem kleinen Nim-Haufen.
set-misere-won = Danach bleibt eine Größe, bei der jeder Zug verliert.
set-misere-lost = Bei dieser Größe lässt jeder Zug dein Gegenüber gewinnen.
set-strip = Haufengrößen und ihre Werte. { $pairs }
set-why-start = *Gib jeder Größe einen Wert.* Die kleinen Zahlen sind die Größen. Ein Haufen, der keinen Zug erlaubt, ist verloren und hat den Wert 0.
    .misere = *Gib jeder Größe einen Wert.* Die kleinen Zahlen sind die Größen, und 0 heißt verloren. Ein Haufen, der keinen Zug erlaubt, ist gewonnen und bekommt 1.
set-why-mex = *Größe { $size }.* Ein Zug führt zu { $sizes } (Wert: { $values }). Der kleinste Wert, der fehlt, heißt Mex. Er ist { $value }.
set-why-period = *Es wiederholt sich.* Ab Größe { $start } wiederholen sich die Werte im Abstand { $length }. Kehrt ein Stück wieder, das so lang ist wie der größte Zug, muss alles Weitere folgen.
set-why-no-period = *Mach so weiter.* Irgendwann wiederholen sich diese Werte, aber nicht so bald.
set-why-values = *Spiel Nim mit den Werten.* Der Streifen zeigt für diese Haufen { $values }. Die Ziffern daneben sind diese Werte, binär geschrieben.
set-why-value = *Lies den Wert ab.* Der Streifen zeigt für diesen Haufen { $value }. Du gewinnst, wenn du eine Größe mit dem Wert 0 hinterlässt.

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
wythoff-grid = Eine Dame auf einem Gitter, { $a } nach oben und { $b } nach rechts.
wythoff-won = Damit steht die Dame auf einem Punkt, und wer von einem Punkt ziehen muss, verliert.
wythoff-lost = Die Dame steht auf einem Punkt, und kein Zug führt von Punkt zu Punkt.
wythoff-why-queen = *Stell dir eine Dame vor.* Ihr Feld: { $a } nach oben, { $b } nach rechts. Nimmst du von A, zieht sie nach unten, von B nach links, von beiden diagonal.
wythoff-why-corner = *Markiere die Verlustfelder.* Wer aus der Ecke ziehen muss, hat verloren.
    .misere = *Markiere die Verlustfelder.* Es sind die zwei neben der Ecke und auch (2, 2).
wythoff-why-next = Dazu kommt jedes Feld, das keinen Punkt erreicht, etwa { $pairs }.
wythoff-why-lines = *Die Punkte liegen entlang zweier Geraden.* Weit draußen ist ein Haufen etwa 1,618-mal so groß wie der andere: der Goldene Schnitt. Jede Zeile, Spalte und Diagonale hat genau einen Punkt.
wythoff-why-look = *Such in ihren drei Richtungen.* Für A = { $a } liegt der Punkt bei B = { $for_a }. Für B = { $b } liegt er bei A = { $for_b }. Auf ihrer Diagonale ist es das Paar { $pair }.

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
moore-why-groups = *Verbinde die Einsen zu { $group }er-Gruppen.* Ein Zug ändert höchstens { $most } Zeilen, macht also aus vollen Gruppen nie wieder volle. Angebrochene kann er immer reparieren.
moore-why-left-over =
    { $count ->
        [0] *Schau, was übrig ist.* Nichts. Wer diese Haufen hinterlassen hat, ist also in Sicherheit.
        [one] *Schau, was übrig ist.* Die { $columns }-Spalte hat Einsen ohne Gruppe. Lass keine übrig, dann gewinnst du.
       *[other] *Schau, was übrig ist.* Die Spalten der { $columns } haben Einsen ohne Gruppe. Lass keine übrig, dann gewinnst du.
    }
moore-why-ending = *Jetzt gilt eine andere Regel.* Der letzte Stein verliert, und ein Zug reicht, um nur Einzelsteine zu hinterlassen. Hinterlass volle { $group }er-Gruppen und einen dazu.

## Greedy Nim

greedy = Gieriges Nim
    .summary = Nimm beliebig viele Steine, aber nur von einem der größten Haufen.
    .sum = Größte ohne Partner
greedy-won = Hinterlass eine gerade Anzahl größter Haufen, damit sie Paare bilden.
greedy-lost = Die größten Haufen bilden Paare, und jeder Zug lässt einen ohne Partner.
greedy-ending = Jetzt gilt eine andere Regel: Es gewinnt, wer eine ungerade Anzahl von Einzelsteinen hinterlässt.
greedy-why-largest =
    { $count ->
        [one] *Such die größten.* Nehmen darfst du nur vom Haufen der Größe { $size }.
       *[other] *Such die größten.* Nehmen darfst du nur von den { $count } Haufen der Größe { $size }.
    }
greedy-why-odd = *Bilde Paare.* Einer hat keinen Partner.
greedy-why-even = *Bilde Paare.* Jeder hat einen Partner.
greedy-why-aim = *Was bleiben soll.* Ist die Anzahl der größten Haufen gerade, macht jeder Zug sie ungerade. Ist sie ungerade, gibt es einen Zug, der sie gerade macht.
greedy-why-ending = *Was bleiben soll.* Der letzte Stein verliert, und höchstens ein Haufen ist größer als 1. Jetzt gilt also eine andere Regel: Hinterlass eine ungerade Anzahl von Einzelsteinen.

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
fibonacci-why-split = *Zerlege in Fibonacci-Bündel.* Sie haben 1, 2, 3, 5, 8 … Steine, jedes so viele wie die zwei davor zusammen. Bilde das größte, das passt, und mach so weiter: { $bundles }.
fibonacci-why-digits = *Schreib die Ziffern.* Schreib 1 unter jedes Bündel, das du gebildet hast. Zwei Einsen stehen nie nebeneinander: Das ist die Zeckendorf-Darstellung einer Zahl.
fibonacci-why-compare = *Vergleich das kleinste mit dem Limit.* Es ist { $smallest }, und das Limit ist { $cap }.
fibonacci-why-whole = Du darfst es nehmen, und mehr ist nicht übrig.
fibonacci-why-won = Du darfst es nehmen. Das nächste Bündel ist mehr als doppelt so groß, dein Gegenüber kann es also nicht ganz nehmen.
fibonacci-why-lost = Du kannst es nicht ganz nehmen. Und was du auch nimmst: Dein Gegenüber kann danach das kleinste Bündel ganz nehmen.

## Games that fall into parts

parts-outcome = Nach diesem Zug
parts-won = Bring ihre Nim-Summe auf 0.
parts-lost = Ihre Nim-Summe ist 0, und jeder Zug ändert das.
parts-search = Bei Misère entscheidet in diesem Spiel keine Nim-Summe, da hilft nur Durchprobieren. Wähle einen Zug, um die Antwort zu sehen.
parts-reply = Diese Antwort gewinnt: { $reply }.
parts-no-reply = Darauf gibt es keine Antwort, die gewinnt.
parts-last-move = Das ist der letzte Zug, und der verliert.
parts-why-search = *Da hilft nur Durchprobieren.* Wenn der letzte Zug verliert, verhalten sich die Teile nicht mehr wie Nim-Haufen, und eine Nim-Summe würde täuschen. Also probiert das Programm jeden Spielverlauf durch.
parts-why-swap = *Ersetze jedes Teil durch einen Haufen.* Es entspricht dem kleinsten Nim-Haufen, den keiner seiner Züge erreicht. Hier ergibt das { $values }.
parts-why-cancel =
    { $count ->
        [0] *Streich die Paare.* Nichts bleibt übrig, also ist die Nim-Summe 0. Wie bei Nim ändert das jeder Zug.
        [one] *Streich die Paare.* Die { $columns }-Spalte geht nicht in Paaren auf, also ist die Nim-Summe { $sum }. Wie bei Nim gibt es einen Zug, der sie auf 0 bringt.
       *[other] *Streich die Paare.* Die Spalten der { $columns } gehen nicht in Paaren auf, also ist die Nim-Summe { $sum }. Wie bei Nim gibt es einen Zug, der sie auf 0 bringt.
    }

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
building-why-turns =
    { $count ->
        [one] *Zähl die Züge.* Ein Chip ist noch zu legen.
       *[other] *Zähl die Züge.* { $count } Chips sind noch zu legen.
    }
building-why-search =
    { $count ->
        [0] *Denk voraus.* Die bisherige Nim-Summe entscheidet nichts, denn jeder Chip ändert sie. Also probiert das Programm alle Arten durch, den Rest zu legen, und findet keinen Stapel, der gewinnt.
       *[other] *Denk voraus.* Die bisherige Nim-Summe entscheidet nichts, denn jeder Chip ändert sie. Also probiert das Programm alle Arten durch, den Rest zu legen, und setzt Haken an die Stapel, die gewinnen.
    }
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
candy-final-haul = Beute am Ende: { $first } zu { $second }.
candy-won = Das letzte Bonbon entscheidet, also bring die Nim-Summe auf 0.
candy-lost = Das letzte Bonbon entscheidet, und die Nim-Summe ist 0.
candy-plain = Das letzte Bonbon entscheidet.
candy-best-haul = Für die größte Beute ({ $haul }): { $advice }.
candy-why-won = *Zähl dann die Bonbons.* Durchprobieren zeigt, welcher Gewinnzug die meisten bringt: { $advice }. Am Ende hast du { $mine }, dein Gegenüber { $theirs }.
candy-why-lost = *Zähl dann die Bonbons.* Den Sieg kannst du nicht erzwingen, also iss, so viel du kannst: { $advice }. Am Ende hast du { $mine }, dein Gegenüber { $theirs }.
