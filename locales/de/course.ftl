## Any step

step-check = Prüfen
step-apply-key = XOR mit Schlüssel
step-try-again = Noch mal
step-next-move = Nächster Zug
step-next-game = Nächste Partie
step-start-again = Von vorn
step-pick-another = Andere wählen
step-ask-for-hint = Tipp
step-show-the-move = Zug zeigen
step-my-turn = Jetzt ich
step-watch-again = Noch mal sehen
step-watch-first = Schau erst zu.
step-hint = *Tipp.*
step-wrong = *Nicht ganz.*
step-moves-are-marked = Die Gewinnzüge sind auf dem Brett markiert.
step-done-before = Diesen Schritt hast du schon geschafft.
step-coin-won-before = Die Münze hast du schon gewonnen.

## A lesson

trail = Schritte
trail-step = Schritt { $number }
    .done = Schritt { $number }, geschafft
coin = Die Nim-Champ-Münze
    .top = Nim
    .bottom = Champ
only-try-right = *Richtig:* { $winning }.
only-try-answered = Nimatron antwortet: { $reply }.
only-try-missed = *Der Gewinnzug:* { $winning }.
only-try-leaves =
    .nothing = Damit ist der letzte Stein genommen.
    .twins = Jetzt hat jedes Bündel einen Zwilling. Wer am Zug ist, muss ein Paar trennen, und das Gegenüber kann es flicken.
    .but-misere = Ist nur noch ein großer Haufen übrig, hinterlass stattdessen eine ungerade Anzahl von Einzelsteinen.
    .singles =
        { $count ->
            [one] Es bleibt { $count } Stein, und wer am Zug ist, muss ihn nehmen.
           *[other] Es bleiben { $count } Einzelsteine. Die Anzahl ist ungerade: Wer am Zug ist, bekommt also den letzten.
        }
drill-game-won = *Du hast Nimatron in seinem eigenen Spiel geschlagen.*

## Steps on the board

drill-last-stone-loses = In dieser Partie verliert der letzte Stein.
drill-after-reply = Nach seinem Zug
examples-heaps = Haufen
examples-normal = Normal
    .play = { $verdict }: { $heaps } spielen, normal
examples-misere = Misère
    .play = { $verdict }: { $heaps } spielen, Misère
drill-games-won = Siege: { $done } von { $all }
drill-values-found = Werte gefunden: { $done } von { $all }
drill-moves-done = Züge geschafft: { $done } von { $all }
drill-took-the-last = Du hast den letzten Stein genommen und damit verloren.
drill-reply-wins = Nimatron gewinnt so: { $reply }.
drill-reply-leaves = Nimatron gewinnt so: { $reply }. Bei { $heaps } hat er auf jeden Zug eine Antwort.
drill-leaves-sum = Danach ist die Nim-Summe { $sum }.
drill-leaves-value = Was danach bleibt, hat den Wert { $value }.
drill-try-next = Probier als Nächstes: { $advice }.
drill-round-answered = Du hast { $heaps } hinterlassen. Damit kannst du gewinnen.
drill-lucky-win = Gewonnen! War das Glück?
drill-lost = Diesmal hat Nimatron gewonnen.
drill-lost-from-the-start = Nimatron hat gewonnen: Bei diesem Start schlägt ihn niemand.
drill-keep-going = Gewonnen. Weiter so!
drill-streak-lost = Nimatron hat gewonnen.
drill-missed-win = Bei { $heaps } hattest du einen Gewinnzug: { $advice }.

## Steps on a figure

puzzle-card = { $bundle }er-Karte
puzzle-showing = Sichtbare Punkte: { $total }
puzzle-bundle = { $bundle } in Haufen { $heap }
    .cancelled = { $bundle } in Haufen { $heap }, gestrichen
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Antwort
    .bit = { $bundle }er-Bit der Antwort
puzzle-value = Die Zahl
puzzle-lost = Fehlt
    .bit = { $bundle }er-Bit der verlorenen Zahl
puzzle-adding = Addition
    .carry = Über­trag
    .total = Summe
puzzle-xor = XOR
puzzle-picture = Bild
    .scrambled = Bild ⊕ Schlüssel
    .square = Zeile { $row }, Feld { $square }
puzzle-message = Nachricht
puzzle-key = Schlüssel
    .squares = Verstreute Bits
figure-another-pair = Zwei { $bundle }er heben sich auf. Es gibt noch ein Paar.
figure-fill-every-bit = Wähl erst für jede Antwort 0 oder 1.
figure-picture-hidden = Das Bild ist versteckt: Jedes Feld, das im Schlüssel gefüllt ist, wurde gekippt. Wie bekommst du das Bild zurück?
figure-type-a-number = Gib eine ganze Zahl ein, etwa 6. Binär geht es auch: 110.
figure-type-in-decimal = Gib eine gewöhnliche ganze Zahl ein, etwa 6.
figure-read-as-binary = Binär gelesen ist { $bits } die Zahl { $answer }.

## Quizzes

quiz-answers = Antworten
quiz-sum-is = Die Nim-Summe ist { $sum }.
quiz-number = { $number }
quiz-safe = Sicher
quiz-not-safe = Unsicher
quiz-all-paired = Jede 1 hat einen Partner, also ist die Nim-Summe 0.
quiz-unpaired =
    { $count ->
        [one] Die { $columns }-Spalte geht nicht in Paaren auf, also ist die Nim-Summe { $sum }.
       *[other] Die Spalten der { $columns } gehen nicht in Paaren auf, also ist die Nim-Summe { $sum }.
    }
quiz-even-is-not-enough = Eine gerade Anzahl von Steinen reicht nicht.
quiz-look-for-unpaired = Such eine 1 ohne Partner.
quiz-look-again = Sieh dir die Bündel jeder Größe noch einmal an.
quiz-nothing-to-mend = Keine Spalte ist ungerade, also kann ein Zug nichts reparieren.
quiz-some-move-wins = Die Nim-Summe ist { $sum }, also gibt es einen Gewinnzug.
quiz-counted-columns = Das ist die Anzahl der ungeraden Spalten.
quiz-gave-the-sum = Das ist die Nim-Summe.
quiz-too-many = Das sind zu viele: Manche Haufen müssten wachsen.
    .for-the-heaps = Das sind zu viele: Jeder Haufen gibt höchstens einen Gewinnzug her.
quiz-too-few = Es sind mehr: Mit anderen Haufen geht es auch.
quiz-count-the-ones = Zähl die Einsen in der ersten ungeraden Spalte von links, der { $column }-Spalte.
quiz-parity-even = Mit einer { $bit } ist die Anzahl der Einsen { $count }, also gerade.
quiz-parity-odd = Mit einer { $bit } wäre die Anzahl der Einsen { $count }, also ungerade.
quiz-gate-misfit = Das passt nicht zur { $column }-Spalte.
quiz-reaches = Ein Zug erreicht { $value }: { $advice }.
quiz-smallest-missing = Kein Zug erreicht { $value }, und das ist die kleinste Zahl, die fehlt.
quiz-not-the-smallest = { $value } ist nicht zu erreichen, aber es fehlt auch eine kleinere Zahl.

## The usual mistakes

slip-took-the-sum = Du hast { $sum } genommen, weil die Nim-Summe { $sum } war. Sie sagt aber, in welchen Spalten du Bits kippst, nicht, wie viele Steine du nimmst.
slip-wrong-heap = Haufen { $heap } hatte keine 1 in der { $column }-Spalte, der ersten ungeraden von links.
slip-wrong-amount =
    { $count ->
        [one] Richtiger Haufen, falsche Anzahl: Danach ist die { $columns }-Spalte ungerade.
       *[other] Richtiger Haufen, falsche Anzahl: Danach sind die Spalten der { $columns } ungerade.
    }
slip-zero-in-misere = Du bist zurück auf 0. Aber so bleibt eine gerade Anzahl von Einzelsteinen, und der letzte fällt an dich.
slip-left-a-big-heap = So überlässt du Nimatron den großen Haufen. Hinterlass selbst eine ungerade Anzahl von Einzelsteinen.
slip-added =
    { $count ->
        [one] Du hast addiert. In der { $columns }-Spalte heben sich zwei Einsen einfach auf, und nichts wandert nach links.
       *[other] Du hast addiert. In den Spalten der { $columns } heben sich zwei Einsen einfach auf, und nichts wandert nach links.
    }
slip-used-or =
    { $count ->
        [one] Du hast überall 1 geschrieben, wo irgendeine Zeile eine 1 hat. Das heißt *ODER*. In der { $columns }-Spalte bilden die Einsen Paare, und es bleibt 0.
       *[other] Du hast überall 1 geschrieben, wo irgendeine Zeile eine 1 hat. Das heißt *ODER*. In den Spalten der { $columns } bilden die Einsen Paare, und es bleibt 0.
    }
slip-no-such-bundle = Keine Zeile hat eine 1 mit dem Wert { $bundle }, also kann auch keine übrig bleiben.
slip-column-is-even = In der { $column }-Spalte haben { $count } Zeilen eine 1, also bleibt keine übrig.
slip-column-is-odd =
    { $count ->
        [one] In der { $column }-Spalte hat nur eine Zeile eine 1, also bleibt diese 1 übrig.
       *[other] In der { $column }-Spalte haben { $count } Zeilen eine 1, also bleibt eine übrig.
    }
slip-back-to-front = Das ergibt { $answer }. Dein Muster ist spiegelverkehrt: Die größte Karte liegt links.
slip-too-few = Das ergibt { $answer }, also { $gap } zu wenig.
slip-too-many = Das ergibt { $answer }, also { $gap } zu viel.
slip-copied-the-bits = Das sind wieder die Bits. Addiere die Werte der Spalten mit einer 1.
slip-read-backwards = Du hast rückwärts gelesen. Die rechte Spalte hat den Wert 1, die größte steht links.
slip-counted-the-ones = Das ist die Anzahl der Einsen. Jede ist so viel wert wie die Zahl über ihr.
slip-add-the-worths = Addiere die Zahlen über den Einsen. Die über den Nullen lässt du weg.
slip-unequal = { $first } und { $second } sind verschieden groß. Nur gleiche Bündel heben sich auf.
slip-truth-same = Sieh dir { $first } ⊕ { $second } an. Die Bits sind gleich, also ergeben sie 0.
slip-truth-differ = Sieh dir { $first } ⊕ { $second } an. Die Bits sind verschieden, also ergeben sie 1.
slip-missing =
    { $count ->
        [one] In der { $columns }-Spalte ergeben die Bits nicht das XOR.
       *[other] In den Spalten der { $columns } ergeben die Bits nicht das XOR.
    }
slip-heap-grew = Haufen { $heap } würde von { $from } auf { $to } wachsen, aber du darfst nur Steine nehmen. Von links gesehen muss das erste Bit, das du kippst, eine 1 sein.
slip-still-odd =
    { $count ->
        [one] Danach ist die { $columns }-Spalte ungerade.
       *[other] Danach sind die Spalten der { $columns } ungerade.
    }

## The Learn page

learn = Gewinnen lernen
    .about = Sieben kurze Lektionen führen dich von den Regeln zum Sieg über Nimatron. Binärzahlen musst du noch nicht kennen.
    .core = Grundkurs
    .further = Vertiefung
    .xor-at-work = XOR im Einsatz
    .xor-needs = Schaltungen, Kartentricks, Geheimnisse und Code. Du kannst hier anfangen, ohne Nim oder Binärzahlen zu kennen.
    .for-teachers = Für Lehrkräfte: Stundenentwürfe, Aufträge und Notenbuch
learn-start = Zur ersten Lektion
learn-continue = Weiter: { $lesson }
learn-keep-sharp = Fit bleiben mit „Üben“
learn-finish = Abschließen
learn-outcome = Das weißt du jetzt
learn-all-lessons = Alle Lektionen
learn-lesson-place = Lektion { $number } von { $all }
learn-next-lesson = Nächste Lektion
learn-see-all = Zu allen Lektionen

## Progress

progress-save = Als Datei speichern
progress-restore = Aus Datei laden
progress-start-fresh = Neu beginnen
    .question = Den ganzen Fortschritt hier löschen?
    .warning = Lektionen, Stufen, Aufgabensets samt Namen, Sterne und die Serie sind dann weg, in allen offenen Tabs. Nur eine gespeicherte Datei bringt den Fortschritt zurück.
    .erase = Alles löschen
    .done = Alles ist gelöscht und bereit für die nächste Person.
progress-switch = Zum anderen Versuch wechseln
progress-restored = Der Fortschritt aus der Datei ist zum bisherigen hinzugekommen.
progress-refused = { $problem } Es wurde nichts geändert.

## A file of progress that is refused

file-is-unreadable = Die Datei ließ sich nicht öffnen.
file-is-too-large = Die Datei ist zu groß für einen gespeicherten Fortschritt.
file-is-not-progress = Die Datei ist kein Fortschritt aus Nimsum.
file-is-newer = Die Datei stammt aus einer neueren Version von Nimsum.
file-is-damaged = Die Datei ist beschädigt: Zeile { $line } ist nicht lesbar.
file-is-empty = Die Datei enthält keinen Fortschritt.
