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
    .instruction = Eine Zahl ist verloren, aber die Nim-Summe aller Zahlen ist bekannt. Finde die fehlenden Bits.
skill-parity = Das Paritätsbit
    .instruction = Mit welchem Extrabit hat diese Zeile eine gerade Anzahl von Einsen?

## Questions. $count is how many bundles make up the number.

question-binary = Schreib *{ $number }* binär.
    .then =
        { $count ->
            [0] { $number } ist auch binär { $bits }.
            [one] { $number } ist ein einziges Bündel, binär also { $bits }.
           *[other] { $number } ist { $bundles }, binär also { $bits }.
        }
question-sum-found = { $equation }.
question-missing-found = Sie ist das XOR von allem, was noch da ist: { $equation }.
question-columns-are-even = Jede Spalte ist gerade.
question-too-soon-to-switch = Mehrere Haufen waren größer als 1. Zum Umschalten war es noch zu früh.
question-singles-are-odd = Es bleibt eine ungerade Anzahl von Einzelsteinen, also bekommt Nimatron den letzten.

## The score

practice-place = Aufgabe { $number } von { $all }
practice-streak = { $done } von { $all } in Folge
level-rose = *Hoch auf Stufe { $level }:* { $skill }.
level-fell = *Zurück auf Stufe { $level }:* { $skill }.
level-is-top = *Du bist auf der höchsten Stufe:* { $skill }.

## The result of a class set

result = Ergebnis
    .score = { $right } von { $all } auf Anhieb richtig.
result-mark =
    .right = Aufgabe { $number }: richtig
    .wrong = Aufgabe { $number }: falsch
result-given = Antwort: { $given }.
result-key = Lösung: { $key }
result-hinted = mit Tipp
result-skipped = ausgelassen
result-name = Dein Name, wenn du magst
    .note = Er bleibt auf diesem Gerät, solange du den Link nicht verschickst.
result-name-too-long = Der Name ist zu lang: Die Grenze liegt bei { $most } Zeichen.
result-send = Link für deine Lehrkraft
result-no-proof = Eine Ergebniskarte schützt nicht vor Schummeln.
result-not-an-answer = „{ $text }“ ist keine Antwort.
result-miscounted = Die Antworten passen nicht zu den Aufgaben. Antworten: { $count }. Aufgaben: { $questions }.
result-try-the-set = Diese Aufgaben lösen

## The Practice page

practice = Üben
    .about = { $skill } · Stufe { $level } von { $top }
    .finished = Das war die letzte Aufgabe.
practice-skip = Auslassen
practice-more = Weiter üben
practice-restart = Set neu beginnen
    .warning = Deine bisherigen Antworten in diesem Set gehen verloren.
    .cancel = Weitermachen

whose = Wessen Antworten sind das?
    .about = Jemand hat dieses Set auf diesem Gerät schon begonnen. Bist du jemand anderes, werden diese Antworten gelöscht und du beginnst mit der ersten Frage.
    .mine = Das sind meine
    .new = Ich bin jemand anderes

levels = Thema und Stufe
    .about = Deine Stufe ist bei jedem Thema markiert. Wähle ein Thema, dann wächst die Stufe mit dir. Wähle eine Zahl, dann bleibst du auf dieser Stufe.
    .mixed = Alle im Wechsel
level-link = { $skill }, Stufe { $level }
    .yours = { $skill }, Stufe { $level }, deine Stufe
level-of = { $skill }: Stufe { $level } von { $top }

teachers = Für Lehrkräfte
    .set = Alle, die diesen Link öffnen, bekommen dieselben Aufgaben, ohne Lösungen.
    .endless = Dieser Link öffnet beliebig viele Aufgaben zu diesem Thema auf dieser Stufe.
teachers-make-set = Aufgabenset erstellen
teachers-make-another = Neues Set erstellen
teachers-worksheet = Arbeitsblatt mit Lösungen

## The worksheet

worksheet = Nimsum: { $skill }
    .name = Name:
    .answer = Antwort:
    .example = Beispiel
    .key = Lösungen
worksheet-how-binary = Beginne links. Schreib 1, wenn die Zahl der Spalte in das passt, was noch übrig ist, sonst 0.
worksheet-how-decimal = Addiere die Zahlen über den Einsen.
worksheet-how-parity = Zähl die Einsen. Ist ihre Anzahl ungerade, ist das Extrabit 1. Ist sie gerade, ist es 0.
worksheet-how-missing = Schreib die bekannten Zahlen binär, auch die Nim-Summe. Füll dann die verlorene Zeile so aus, dass jede Spalte eine gerade Anzahl von Einsen hat.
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

in-question = Aufgabe { $number }: { $problem }
question-not-one-number = „{ $heaps }“ ist mehr als eine Zahl.
question-only-one-number = „{ $heaps }“ braucht eine zweite Zahl, die verloren gehen kann.
question-has-no-move = Bei „{ $heaps }“ gibt es keinen Gewinnzug.
questions-need-a-skill = Zu „questions“ fehlt „skill“.
too-many-questions = Zu viele Aufgaben: Die Grenze liegt bei { $most }.
worksheet-needs-a-set = Ein Arbeitsblatt braucht „questions“.
