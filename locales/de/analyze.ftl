## The Analyze page

analyze = Analyse
    .about = Gib beliebige Haufen ein, oder ändere in der Grafik eine Größe oder ein Bit.
    .variant = Gib eine Stellung ein, oder füge eine ganze Liste ein.
analyze-game = Spiel
analyze-working = Der Rechenweg, wenn der letzte Zug gewinnt
analyze-too-many-to-draw = Es sind zu viele Haufen, um ihre Spalten zu zeichnen.
analyze-too-many-cases = Zu viele Fälle für { $game }: Die Grenze liegt bei { $most }.
analyze-in-case = Fall { $number }: { $problem }
analyze-after-moves = Analysiert wird nach diesen Zügen: { $moves }.
analyze-read-positions =
    { $count ->
        [one] { $count } Stellung gelesen. Schreib jede in eine eigene Zeile.
       *[other] { $count } Stellungen gelesen.
    }
analyze-ask = Klasse fragen
analyze-view = Nim-Summe zeigen
    .columns = In Spalten
    .pairs = Als gestrichene Paare
analyze-folded = Der Text ist zu lang zum Anzeigen. Eine neue Eingabe ersetzt ihn.
    .unfold = Stück für Stück bearbeiten
analyze-part = Teil { $number } von { $count }
    .previous = Voriger Teil
    .next = Nächster Teil
analyze-read-example = Ein Beispiel mit { $count } Haufen.
analyze-read = { $count } Haufen gelesen.
analyze-read-counted = Eine Anzahl gelesen, dann { $count } Haufen.
analyze-read-cases =
    { $cases ->
        [one] { $cases } Fall gelesen, mit insgesamt { $count } Haufen.
       *[other] { $cases } Fälle gelesen, mit insgesamt { $count } Haufen.
    }

## Verdicts

analyze-verdicts-hidden = Wer gewinnt, bleibt verdeckt, bis die ganze Nim-Summe zu sehen ist.
analyze-play = Spielen
analyze-more = Mehr zeigen (noch { $count })
    .countless = Mehr zeigen
analyze-normal = Wenn der letzte Stein gewinnt
    .move = Wenn der letzte Zug gewinnt
analyze-misere = Wenn der letzte Stein verliert (Misère)
    .move = Wenn der letzte Zug verliert (Misère)
analyze-first-wins = Wer anfängt, gewinnt.
analyze-second-wins = Wer als Zweites zieht, gewinnt.
analyze-winning-moves = Erste Züge, die gewinnen: { $count }.
    .countless = Erste Züge, die gewinnen: zu viele zum Zählen.
analyze-no-move = Es ist kein Zug möglich.
analyze-all-paired = Die Nim-Summe ist 0, und jeder Zug ändert das.
analyze-ending = Höchstens ein Haufen ist größer als 1. Es gewinnt also, wer eine ungerade Anzahl von Einzelsteinen hinterlässt.
analyze-exercise-none = In einer Programmieraufgabe lautet die Antwort -1. Das steht für „keiner“.
analyze-take = Nimm { $count } von { $heap }.
analyze-move = { $name }.
analyze-leaves = Übrig bleibt: { $heaps }.
analyze-stays-by-xor = Was bleibt: Haufen ⊕ Nim-Summe = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = Was bleibt: { $size } − { $count } = { $left }

## The table for a file of cases

cases = Fälle
    .note = In Klammern: wie viele erste Züge gewinnen.
cases-copy = Antworten kopieren
cases-show = Fall { $number } zeigen
cases-case = Fall
cases-heap-count = Haufen
cases-normal = Normal
    .winner = Sieger
    .moves = Gewinnzüge
cases-misere = Misère
    .winner = Sieger (Misère)
    .moves = Gewinnzüge (Misère)
cases-first = Erster
    .with-moves = Erster ({ $count })
    .countless = Erster (sehr viele)
cases-countless = sehr viele
cases-unsolved = Ungelöst
cases-position = Stellung
cases-second = Zweiter
cases-drawn = Fall { $number } von { $count }
