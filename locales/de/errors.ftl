## Where. $problem is one of the sentences below.

error-in-heap = Haufen { $heap }: { $problem }
error-in-long-list = Zeile { $line }, Haufen Nr. { $number }: { $problem }
error-on-line = Zeile { $line }: { $problem }

## Numbers

error-no-number = Gib eine Zahl ein.
error-not-a-number = „{ $text }“ ist keine Zahl. Schreib sie so: 5, 0b101 oder 0x1f.
error-negative = „{ $text }“ ist negativ. Nimm 0 oder mehr.
error-not-whole = „{ $text }“ ist keine ganze Zahl.
error-stray-bracket = In „{ $text }“ steht eine Klammer zu viel. Erlaubt ist ein Paar um die ganze Liste.
error-leading-zeros = „{ $text }“ hat führende Nullen. Lass sie weg.
error-unmarked-binary = „{ $text }“ hat führende Nullen. Binär schreibst du 0b{ $text }.
error-thousands-group = „{ $text }“ hat führende Nullen. Kommas und Leerzeichen trennen Haufen. Schreib tausend also als 1000.
error-ambiguous-separator = „{ $text }“ ist mehrdeutig: Punkt oder Komma können Dezimalstellen oder Tausender abtrennen. Schreib die Zahl ohne Trennzeichen.
error-scientific = „{ $text }“ steht in wissenschaftlicher Schreibweise und ist vielleicht gerundet. Schreib alle Ziffern aus.
error-ambiguous-caret = „{ $text }“ ist mehrdeutig: ^ kann Potenz oder XOR bedeuten. Schreib eine Potenz aus, etwa 32, und XOR mit Leerzeichen, etwa 2 ^ 5.
error-too-large = „{ $text }“ ist zu groß: Die Grenze liegt bei { $limit }.

## Lists

error-text-too-long = Der Text ist zu lang: Die Grenze liegt bei { $megabytes } MB.
error-no-heaps = Hier stehen keine Haufen. Gib ihre Größen an, etwa 3 4 5.
error-missing-size = Haufen { $heap } hat keine Größe. Schreib 0 für einen leeren Haufen.
error-too-many-heaps = Ab „{ $text }“ sind es zu viele Haufen: Die Grenze liegt bei { $limit }.
error-heaps-in-label = „{ $text }“ sieht nach Haufen aus, nicht nach einem Namen. Gib eine Liste an, mit höchstens einem Namen davor.
error-table = „{ $text }“ ist der Kopf einer Tabelle. Gib nur die Zeile oder Spalte mit den Haufen an.
error-wrong-heap-count = Angegeben ist { $said }, aber die Anzahl der Haufen ist { $found }.
error-wrong-case-count = Angegeben ist { $said }, aber die Anzahl der Fälle ist { $found }.
error-missing-count = In der Zeile über „{ $text }“ fehlt die Anzahl.
error-ambiguous = Der Text ist mehrdeutig. Nenne seinen Aufbau (layout), zur Wahl stehen: { $names }.
error-miscount = Falls er Anzahlen enthält, stimmt eine nicht. { $problem }
error-not-a-layout = „{ $text }“ ist kein Aufbau. Nimm counted, lines oder list.
error-several-cases = Diese Datei hat mehrere Fälle ({ $cases }). Gib die Haufen eines Falls an.

## Notation

error-not-a-move = „{ $text }“ ist kein Zug. Schreib A2 für einen Haufen, toB für einen Stapel, 5x3 für einen Ring oder ab.ac für einen Graphen.
error-not-an-edge = „{ $text }“ ist keine Kante. Schreib die Buchstaben ihrer beiden Enden: ab.
error-loop = „{ $text }“ verbindet einen Knoten mit sich selbst.
error-edge-twice-in-move = „{ $text }“ nennt eine Kante doppelt.
error-no-shared-vertex = Der Zug „{ $text }“ ist nicht erlaubt: Seine Kanten haben keinen gemeinsamen Knoten.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = Der Zug { $mv } ist nicht erlaubt: Einen Zug an einem Haufen schreibt man so: A2.
error-no-such-heap = Der Zug { $mv } ist nicht erlaubt: Es gibt keinen Haufen { $heap }.
error-empty-heap = Der Zug { $mv } ist nicht erlaubt: Haufen { $heap } ist leer.
error-take-at-least-one = Der Zug { $mv } ist nicht erlaubt: Nimm mindestens einen Stein.
error-heap-too-small = Der Zug { $mv } ist nicht erlaubt: Haufen { $heap } hat nur { $size }.
error-take-at-most = Der Zug { $mv } ist nicht erlaubt: Nimm höchstens { $most }.
error-not-largest = Der Zug { $mv } ist nicht erlaubt: Haufen { $heap } ist keiner der größten.
error-same-from-both = Der Zug { $mv } ist nicht erlaubt: Nimm von beiden Haufen gleich viele.
error-touches-too-many =
    { $most ->
        [1] Der Zug { $mv } ist nicht erlaubt: Nimm nur von einem Haufen.
       *[other] Der Zug { $mv } ist nicht erlaubt: Nimm von höchstens { $most } Haufen.
    }
error-not-among-the-takes = Der Zug { $mv } ist nicht erlaubt: { $count } steht nicht in der Liste der Anzahlen.
error-must-place = Der Zug { $mv } ist nicht erlaubt: Du musst einen Chip legen, etwa mit toA.
error-all-placed = Der Zug { $mv } ist nicht erlaubt: Alle Chips liegen schon.
error-no-such-stack = Der Zug { $mv } ist nicht erlaubt: Es gibt keinen Stapel { $stack }.
error-must-take-arc = Der Zug { $mv } ist nicht erlaubt: Einen Zug im Ring schreibt man so: 5x3.
error-beyond-ring =
    { $ring ->
        [one] Der Zug { $mv } ist nicht erlaubt: Der Ring hat nur { $ring } Stein.
       *[other] Der Zug { $mv } ist nicht erlaubt: Der Ring hat nur { $ring } Steine.
    }
error-arc-length = Der Zug { $mv } ist nicht erlaubt: Nimm 1 bis { $most } Steine.
error-stone-gone = Der Zug { $mv } ist nicht erlaubt: Stein { $stone } ist schon weg.
error-must-cut = Der Zug { $mv } ist nicht erlaubt: Einen Zug im Graphen schreibt man so: ab.ac.
error-no-such-edge = Der Zug { $mv } ist nicht erlaubt: Es gibt keine Kante { $edge }.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] { $value } ist als Anzahl der Chips zu klein: Wähle { $least } bis { $most }.
        [stacks] { $value } ist als Anzahl der Stapel zu klein: Wähle { $least } bis { $most }.
        [takes] Die Liste der Anzahlen ist zu kurz ({ $value }): Gib { $least } bis { $most } Einträge an.
        [take] { $value } ist als Anzahl pro Zug zu klein: Wähle { $least } bis { $most }.
        [touched] { $value } ist als Anzahl der Haufen pro Zug zu klein: Wähle { $least } bis { $most }.
       *[ring] Ein Ring der Größe { $value } ist zu klein: Wähle { $least } bis { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] { $value } ist als Anzahl der Chips zu groß: Wähle { $least } bis { $most }.
        [stacks] { $value } ist als Anzahl der Stapel zu groß: Wähle { $least } bis { $most }.
        [takes] Die Liste der Anzahlen ist zu lang ({ $value }): Gib { $least } bis { $most } Einträge an.
        [take] { $value } ist als Anzahl pro Zug zu groß: Wähle { $least } bis { $most }.
        [touched] { $value } ist als Anzahl der Haufen pro Zug zu groß: Wähle { $least } bis { $most }.
       *[ring] Ein Ring der Größe { $value } ist zu groß: Wähle { $least } bis { $most }.
    }
error-no-take-allowed = Mit höchstens 0 pro Zug ist kein Zug möglich. Wähle 1 oder mehr.
error-too-much-candy = Das ist zu groß für Bonbon-Nim (Haufen: { $heaps }, größter: { $largest }). Die Grenze liegt bei 3 Haufen zu 63, 5 zu 20, 6 zu 15 oder 8 mit insgesamt 64 Bonbons.
error-too-many-edges = { $count } Kanten sind zu viele: Die Grenze liegt bei { $limit }.
error-edge-twice-in-graph = Die Kante { $edge } ist doppelt angegeben.
error-no-period = Mit diesen Anzahlen zeigen die ersten { $bound } Werte keine Periode. Jeder Haufen muss daher kleiner sein als diese Zahl.
error-misere-needs-one-heap = Misère mit einer Liste von Anzahlen ist nur für einen Haufen gelöst, nicht für { $heaps }.

## Positions and moves as text

error-wrong-length = Die Anzahl der Einträge in „{ $key }“ muss { $wanted } sein, nicht { $found }.
error-missing-key = Der Stellung fehlt „{ $key }“.
error-not-a-position = „{ $text }“ ist nicht lesbar. Schreib eine Stellung so: nim heaps=3,4,5.
error-bad-parts = „{ $text }“ ist kein Zug. Seine Teile müssen zwei oder drei verschiedene Haufen nennen, wie in A3.B3.

reading-question = Wie ist das zu lesen?
reading-list = Eine Liste mit { $count } Haufen
reading-counted = Eine Anzahl, dann { $count } Haufen
reading-counted-cases = { $count } Fälle, jeder nach seiner Anzahl
reading-lines =
    { $count ->
        [one] { $count } Fall
       *[other] { $count } Fälle
    }
reading-headed = { $reading }, unter der Zahl der Fälle
reading-thousands = { $reading }, mit Tausendergruppen
reading-total = { $reading }, ohne die Summe

date-malformed = „{ $text }“ ist nicht als Datum lesbar. Schreib Jahr, Monat und Tag so: 2027-01-31.
date-not-in-calendar = Das Datum { $text } gibt es nicht.
