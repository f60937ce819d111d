## Gates

gate-and = UND
    .rule = UND ergibt nur dort 1, wo beide Bits 1 sind.
gate-or = ODER
    .rule = ODER ergibt 1, wo mindestens ein Bit 1 ist.
gate-xor = XOR
    .rule = XOR ergibt 1, wo die Bits verschieden sind.
gate-not = NICHT
    .rule = NICHT ergibt das Gegenteil von A, egal was B ist.
gates-entry = { $gate } von { $inputs }
gates-look-at-the-lamp = Die Schalter zeigen jetzt eine Zeile, die nicht stimmt. Schau auf die Lampe.
gates-switch = Schalter { $name }
gates-lamp = Lampe
    .lit = { $name }: an
    .dark = { $name }: aus
gates-carry = Übertrag
gates-sum = Summe
gates-seen-before = Das hast du schon probiert. Such eine Zeile, in der noch ein ? steht.
gates-both-dark = Ist kein Schalter an, sind ODER und XOR beide aus.
gates-both-lit = Ist nur ein Schalter an, leuchten ODER und XOR beide.

## The card trick. $count is a number of cards.

cards = Karten
cards-card = Reihe { $row }, Spalte { $column }
cards-count = Einsen in Reihe { $row }: { $count }
    .column = Einsen in Spalte { $column }: { $count }
cards-parity-bit = Paritätsbit
cards-let-it-look = Augen auf!
cards-pointed-out = Nimatron öffnet die Augen und zeigt auf Reihe { $row }, Spalte { $column }.
cards-found = Reihe { $row } und Spalte { $column } sind ungerade, also ist es diese Karte.
cards-row-is-odd = Zähl die Einsen in Reihe { $row }: { $count }, also ungerade.
cards-column-is-odd = Zähl die Einsen in Spalte { $column }: { $count }, also ungerade.
cards-none-flipped = Noch hat sich nichts geändert. Tippe auf eine Karte, um sie umzudrehen.
cards-several-flipped = Du hast { $count } Karten umgedreht, aber der Trick findet nur eine. Dreh die anderen zurück: Sie sind markiert.
cards-right-row = Das ist die ungerade Reihe. Aber zähl die Einsen in der Spalte dieser Karte: { $count }, also gerade.
cards-right-column = Das ist die ungerade Spalte. Aber zähl die Einsen in der Reihe dieser Karte: { $count }, also gerade.
cards-both-even = Reihe und Spalte dieser Karte sind beide gerade. Such eine Reihe mit einer ungeraden Anzahl von Einsen.

## The secret message

cipher-word = Dein Wort
cipher-plain = Wort
cipher-key = Schlüssel
cipher-scrambled = Versteckt
cipher-again = Wieder XOR
cipher-only-letters = Nimm nur die Buchstaben A bis Z, ohne Leerzeichen, Umlaute, ß oder Akzente.
cipher-length = Gib ein Wort mit bis zu { $most } Buchstaben ein.
cipher-hidden = Dein Wort heißt jetzt *{ $hidden }*. Jede 1 im Schlüssel hat ein Bit gekippt. Wie kippst du die Bits zurück?
leak-pictures = Bilder
    .first = Ein Herz
    .second = Das Wort HI
leak-hidden = Schlüs­sel { $key }
    .noise = Rauschen
leak-result = XOR des Spions
    .both = Das Herz, aus dem HI ausgeschnitten ist
leak-reuse = Ein Schlüssel für beide
leak-spy = XOR bilden
leak-only-noise = Bei zwei Schlüsseln bekommt der Spion nur Rauschen. Nimm jetzt einen Schlüssel für beide.
leak-both-show = Mit einem Schlüssel sind beide Bilder zu sehen. Gib jetzt jedem Bild einen eigenen.

## The lost disk

disks-disk = Platte { $number }
disks-spare = Reserve
disks-break = Zerstören: { $disk }
disks-bit = Bit { $column }
disks-broken = Sie ist weg. Berechne ihre Bits aus den anderen drei.
disks-one-at-a-time = Füll erst die leere Platte. Eine Reserve kann nicht zwei ersetzen.
disks-used-or = Du hast überall 1 geschrieben, wo irgendeine Platte eine 1 hat. Das ist *ODER*. Bei XOR heben sich zwei Einsen auf.
disks-copied-the-spare = Du hast die Reserve abgeschrieben. In ihr stecken alle drei Platten. Rechne die anderen beiden mit XOR heraus.
disks-forgot-the-spare = Du hast die Reserve ausgelassen, aber nur sie erinnert sich an die verlorene Platte.
disks-count-again = Zähl in Spalte { $column } die Einsen der anderen Platten: { $count }. Dein Bit muss die ganze Spalte gerade machen.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = Platz { $place }
hamming-tap = Tippe auf das Bit neben Platz { $place }.
hamming-points-at = Das Bit auf Platz { $place } ist gekippt, und das XOR ist { $sum }.
hamming-try-another = Probier ein anderes.
hamming-repaired = Das XOR war { $place }, jetzt ist es wieder 0.
hamming-column-is-odd = Die { $column }-Spalte ist ungerade. Das Prüfbit auf Platz { $place } ändert nur diese Spalte.
hamming-counted-columns = Das ist die Anzahl der ungeraden Spalten. Addiere stattdessen ihre Werte.
hamming-still-odd =
    { $count ->
        [one] Kippst du das Bit auf Platz { $place }, ist danach die { $columns }-Spalte ungerade.
       *[other] Kippst du das Bit auf Platz { $place }, sind danach die Spalten der { $columns } ungerade.
    }

## The programs

program-signs = Zeichen
program-add = plus
program-subtract = minus
program-run = Start
program-output = Ausgabe:
    .nothing = nichts
program-choose-first = Wähle erst ein Zeichen für die Lücke.
program-counts-twice = Zwillinge zählen doppelt, und x schießt am Ziel vorbei. Du brauchst ein Zeichen, bei dem sich Zwillinge aufheben.
program-or-keeps = ODER behält jede 1, die einmal vorkam. Ein Zwilling kann also nie eine wegnehmen.
program-bad-move = Der Zug von { $size } auf { $left } bringt das XOR nicht auf 0. Es sagt, in welchen Spalten du Bits kippst, nicht, wie viele Steine du nimmst.
program-no-move = Es wurde nichts ausgegeben, denn dieses Zeichen macht einen Haufen nie kleiner.
