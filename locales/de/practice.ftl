## The skills

skill-binary = Binär schreiben
    .instruction = Schreib die Zahl binär.
skill-decimal = Binär lesen
    .instruction = Welche Zahl steht hier binär? Schreib sie wie gewohnt.
skill-nim-sum = Nim-Summe finden
    .instruction = Berechne die Nim-Summe der Haufen.
skill-safe = Sicher oder nicht
    .instruction = Der letzte Stein gewinnt. Ist es sicher, diese Haufen zu hinterlassen?
skill-move = Zug finden
    .instruction = Der letzte Stein gewinnt. Finde einen Gewinnzug.
skill-count = Züge zählen
    .instruction = Der letzte Stein gewinnt. Wie viele Gewinnzüge gibt es?
skill-misere = Misère-Endspiele
    .instruction = Der letzte Stein verliert. Finde einen Gewinnzug.
skill-missing = Die verlorene Zahl
    .instruction = Eine Zahl ist verloren, aber das XOR aller Zahlen ist bekannt. Finde die fehlenden Bits.
skill-parity = Das Paritätsbit
    .instruction = Mit welchem Extrabit hat diese Zeile eine gerade Anzahl von Einsen?
skill-xor = XOR berechnen
    .instruction = Bilde das XOR der Zahlen. Eine Spalte ergibt 1, wenn die Anzahl ihrer Einsen ungerade ist.
skill-gates = Gatter erkennen
    .instruction = Ein Gatter hat aus den Bits von A und B Spalte für Spalte C gemacht. Welches war es?
skill-key = Geheime Schlüssel
    .instruction = Ein Schlüssel versteckt eine Nachricht per XOR. Nachricht, Schlüssel, versteckte Nachricht: Das XOR von zweien ergibt das Dritte.

## Questions. $count is how many bundles make up the number.

question-binary = Schreib *{ $number }* binär.
    .then =
        { $count ->
            [0] { $number } ist auch binär { $bits }.
            [one] { $number } ist ein einziges Bündel, binär also { $bits }.
           *[other] { $number } ist { $bundles }, binär also { $bits }.
        }
question-bits-differ = Bilde das XOR der zwei Zahlen. Eine Spalte ergibt 1, wenn ihre Bits verschieden sind.
question-key = Diese Nachricht wurde per XOR mit dem Schlüssel versteckt. Hol sie zurück.
    .spy = Ein Spion hat eine Nachricht offen und versteckt gesehen. Finde den Schlüssel.
question-sum-found = { $equation }.
question-missing-found = Sie ist das XOR von allem, was noch da ist: { $equation }.
question-columns-are-even = Jede Spalte ist gerade.
question-too-soon-to-switch = Mehrere Haufen waren größer als 1. Zum Umschalten war es noch zu früh.
question-singles-are-odd = Es bleibt eine ungerade Anzahl von Einzelsteinen, also bekommt Nimatron den letzten.

## The score

practice-streak = { $done } von { $all } in Folge
level-rose = *Hoch auf Stufe { $level }:* { $skill }.
level-fell = *Zurück auf Stufe { $level }:* { $skill }.
level-is-top = *Du bist auf der höchsten Stufe:* { $skill }.

## The result of a class set

## The Practice page

practice = Üben
    .about = { $skill } · Stufe { $level } von { $top }
practice-skip = Auslassen
embed-lesson = Lektion
editor-skill = Thema
editor-level = Stufe

levels = Thema und Stufe
    .about = Deine Stufe ist bei jedem Thema markiert. Wähle ein Thema, dann wächst die Stufe mit dir. Wähle eine Zahl, dann bleibst du auf dieser Stufe.
    .mixed = Alle im Wechsel
level-link = { $skill }, Stufe { $level }
    .yours = { $skill }, Stufe { $level }, deine Stufe
level-of = { $skill }: Stufe { $level } von { $top }

teachers = Für Lehrkräfte
    .endless = Dieser Link öffnet beliebig viele Aufgaben zu diesem Thema auf dieser Stufe.
teachers-make-set = Aufgabenset erstellen
teachers-worksheet = Arbeitsblatt mit Lösungen

## The worksheet

worksheet = Nimsum-Arbeitsblatt
    .name = Name:
    .answer = Antwort:
    .example = Beispiel
    .key = Lösungen
worksheet-how-binary = Beginne links. Schreib 1, wenn die Zahl der Spalte in das passt, was noch übrig ist, sonst 0.
worksheet-how-decimal = Addiere die Zahlen über den Einsen.
worksheet-how-parity = Zähl die Einsen. Ist ihre Anzahl ungerade, ist das Extrabit 1. Ist sie gerade, ist es 0.
worksheet-how-missing = Schreib die bekannten Zahlen binär, auch das XOR. Füll dann die verlorene Zeile so aus, dass jede Spalte eine gerade Anzahl von Einsen hat.
worksheet-how-gates = Probier jedes Gatter an jeder Spalte. UND ergibt 1, wenn beide Bits 1 sind, ODER, wenn mindestens eins 1 ist, und XOR, wenn sie verschieden sind. NICHT ergibt das Gegenteil von A.
worksheet-how-sum = Schreib jede Zahl binär. Unter den Strich kommt 1, wenn die Spalte eine ungerade Anzahl von Einsen hat, sonst 0.
    .safe = Die Haufen sind sicher, wenn das 0 ergibt.
    .move = Wähle einen Haufen mit einer 1 in der ersten ungeraden Spalte von links. Kipp sein Bit in jeder ungeraden Spalte.
    .count = Jede 1 in der ersten ungeraden Spalte von links liefert einen Gewinnzug.
    .misere = Bring das Ergebnis auf 0, außer es blieben nur Einzelsteine. Dann hinterlass eine ungerade Anzahl davon.
worksheet-shrinks = Haufen { $heap } schrumpft von { $size } ({ $from }) auf { $left } ({ $to }). Nimm also { $size } − { $left } = { $count }.
worksheet-back = Zurück zu den Aufgaben

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [one] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [one] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = Die verlorene Zahl ist { $number }
key-parity = { $bit } (Einsen in der Zeile: { $count })
key-nim-sum = = { $sum }
key-safe = Sicher: Die Nim-Summe ist { $sum }
key-not-safe = Unsicher: Die Nim-Summe ist { $sum }
key-count = { $count } (die Nim-Summe ist { $sum })
key-moves =
    { $count ->
        [one] Ein Zug gewinnt: { $moves }
       *[other] Jeder dieser Züge gewinnt: { $moves }
    }

## Links that cannot be read

question-not-one-number = „{ $heaps }“ ist mehr als eine Zahl.
question-only-one-number = „{ $heaps }“ braucht eine zweite Zahl, die verloren gehen kann.
question-needs-more-numbers = „{ $heaps }“ braucht eine zweite Zahl.
question-needs-two-numbers = „{ $heaps }“ sind nicht zwei Zahlen.
question-needs-one-gate = „{ $heaps }“ passt nicht zu genau einem Gatter. Nötig sind drei Zahlen, bei denen nur eines von UND, ODER, XOR und NICHT die dritte ergibt, etwa 12 10 8.
question-has-no-move = Bei „{ $heaps }“ gibt es keinen Gewinnzug.
questions-need-a-skill = Zu „questions“ fehlt „skill“.
