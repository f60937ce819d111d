## Switches and lamps

lesson-gates-stairs =
    .say = Eine Treppenlampe hat unten und oben einen Schalter, und jeder schaltet sie um. A ist an, die Lampe leuchtet. Was passiert, wenn auch B angeht?
    .stays = Sie bleibt an
    .stays-reply = Dann hätte B nichts geändert, und du könntest die Lampe von oben nie ausschalten.
    .goes-out = Sie geht aus
    .goes-out-reply = Die beiden Einsen heben sich auf.
    .brighter = Sie wird heller
    .brighter-reply = Eine Lampe ist wie ein Bit: an oder aus, mehr nicht. B muss sie umschalten.
    .then = Die Lampe ist A ⊕ B. Ein Bauteil, das so aus Bits ein neues Bit macht, heißt *Gatter*.
lesson-gates-side-by-side =
    .say = Hier hängen drei Gatter an denselben zwei Schaltern. Tippe auf die Schalter, bis jede Zeile der Tabelle ausgefüllt ist.
    .then = *UND* braucht beide Schalter. *ODER* braucht mindestens einen. XOR braucht genau einen.
lesson-gates-or-is-not-xor =
    .say = ODER und XOR sind sich fast immer einig. Stell die Schalter so, dass eine ihrer Lampen leuchtet und die andere nicht.
    .hint = XOR heißt: das eine oder das andere, aber nicht beides.
    .then = Sind beide Schalter an, bleibt ODER an, und XOR geht aus. Genau das bedeutet „exklusiv“.
lesson-gates-which-gates =
    .say = Diese zwei Lampen addieren die Schalter binär. Die linke ist der Übertrag mit dem Wert 2, die rechte hat den Wert 1. Welche Gatter stecken unter den Deckeln?
    .and-or = UND, dann ODER
    .and-or-reply = Sind beide Schalter an, würde auch ODER leuchten. Die Lampen würden sagen: Eins plus eins ist drei.
    .xor-and = XOR, dann UND
    .xor-and-reply = Sind beide Schalter an, ist XOR aus. Die linke Lampe leuchtet aber.
    .and-xor = UND, dann XOR
    .and-xor-reply = Einen Übertrag gibt es nur, wenn beide an sind.
    .then = Und die rechte Lampe ist die Summe ohne Übertrag, also XOR.
lesson-gates-half-adder =
    .say = Stimmt die Summe immer? Probier alle Möglichkeiten.
    .then = Du hast einen *Halbaddierer* getestet. Das Addierwerk eines Computers ist aus vielen davon gebaut.

## The card trick

lesson-parity-even-rows =
    .say = Jede Karte zeigt auf einer Seite 1, auf der anderen 0. Tippe auf die Extrakarte am Ende einer Reihe, um sie *umzudrehen*. Gib jeder Reihe eine gerade Anzahl von Einsen.
    .hint = Zähl die Einsen einer Reihe. Ist die Anzahl ungerade, muss die Extrakarte eine 1 sein.
    .then = Jede Extrakarte ist das XOR ihrer Reihe.
lesson-parity-even-columns =
    .say = Jetzt kommt eine Extrareihe dazu. Dreh ihre Karten um, bis jede Spalte eine gerade Anzahl von Einsen hat.
    .hint = Zähl jede Spalte von oben nach unten durch, auch die rechte.
    .then = Jetzt sind alle Reihen und Spalten gerade, sogar die unterste Reihe. Der Trick ist bereit.
lesson-parity-predict =
    .say = Jede Reihe und jede Spalte hat eine gerade Anzahl von Einsen. Eine Karte wird umgedreht. Was wird ungerade?
    .row = Nur ihre Reihe
    .row-reply = Die Karte liegt auch in einer Spalte, und auch dort ändert sich die Anzahl.
    .both = Ihre Reihe und ihre Spalte
    .both-reply = Jede der beiden Anzahlen steigt oder sinkt um eins.
    .depends = Das hängt von der Karte ab
    .depends-reply = Ob eine 1 mehr oder weniger: Aus gerade wird so oder so ungerade.
    .then = Die ungerade Reihe und die ungerade Spalte kreuzen sich bei der umgedrehten Karte.
lesson-parity-you-flip =
    .say = Nimatron hat die Augen zu und hat sich die Karten nicht gemerkt. Dreh eine beliebige Karte um und lass ihn dann schauen.
    .then = Er musste nur zählen. Tauscht jetzt die Rollen.
lesson-parity-you-find =
    .say = Diesmal hast du weggeschaut, und Nimatron hat eine Karte umgedreht. Tippe auf diese Karte.
    .hint = Zähl die Einsen in jeder Reihe, bis du die ungerade findest. Mach dann dasselbe mit den Spalten.
    .then = Jede Extrakarte ist ein *Paritätsbit*. Computer hängen solche Bits an Daten an, um Fehler zu entdecken.

## A secret message

lesson-secret-message-predict =
    .say = A ist 1, B ist 2, C ist 3: So lässt sich jeder Buchstabe in Bits schreiben. Wir verstecken CAT (Katze) per XOR mit zufälligen Bits, dem *Schlüssel*. Was ergibt das XOR des versteckten Worts mit demselben Schlüssel?
    .zeros = Lauter Nullen
    .zeros-reply = Die beiden Schlüssel heben sich auf, aber nichts hebt das Wort auf.
    .nonsense = Noch mehr Unsinn
    .nonsense-reply = Sieh dir ein Bit an. Wo der Schlüssel eine 1 hat, kippt es, und dann kippt es noch einmal.
    .word = CAT
    .word-reply = Das Wort ist wieder da.
    .then = Die beiden Schlüssel heben sich auf. Der Schlüssel, der eine Nachricht versteckt, öffnet sie also auch.
lesson-secret-message-your-word =
    .say = Gib selbst ein kurzes Wort ein (nur A bis Z). Versteck es mit dem Schlüssel und hol es zurück.
    .then = Eine Nachricht mit einem Schlüssel zu verstecken, heißt *Verschlüsseln*. Nur dieser Schlüssel holt dein Wort zurück, ein Spion kann also nur raten.
lesson-secret-message-one-key-twice =
    .say = Ein fauler Absender versteckt zwei Bilder mit demselben Schlüssel. Ein Spion sieht nur die versteckten Bilder und bildet ihr XOR. Was bekommt er?
    .noise = Noch mehr Rauschen
    .noise-reply = Das Rauschen kommt vom Schlüssel, und der steckt in beiden. Was passiert bei XOR mit zwei gleichen Dingen?
    .key = Den Schlüssel
    .key-reply = Der Schlüssel kommt zweimal vor. Gerade er kann also nicht übrig bleiben.
    .pictures = Beide Bilder
    .pictures-reply = Da sind sie: Das Wort ist aus dem Herzen ausgeschnitten.
    .then = Die Schlüssel heben sich auf, und der Spion musste sie gar nicht kennen.
lesson-secret-message-one-time-pad =
    .say = Jetzt spionierst du. Probier es mit einem neuen Schlüssel für jedes Bild und mit einem Schlüssel für beide.
    .then = Ein zweimal benutzter Schlüssel verrät beide Bilder. Ein zufälliger Schlüssel, so lang wie die Nachricht und nur einmal benutzt, verrät nichts. Das ist ein *One-Time-Pad*.

## The lost disk

lesson-lost-disk-spare =
    .say = Deine Dateien liegen auf drei Festplatten, und du hast eine Reserve. Füll sie mit dem XOR der drei, Spalte für Spalte.
    .hint = Schreib 1 unter jede Spalte mit einer ungeraden Anzahl von Einsen und 0 unter die anderen.
    .then = Mit der Reserve hat jede Spalte eine gerade Anzahl von Einsen.
lesson-lost-disk-predict =
    .say = Die Reserve ist keine Kopie einer Platte. Was kannst du retten, wenn Platten kaputtgehen?
    .spare = Nur die Reserve
    .spare-reply = Deck eine Zeile mit dem Finger ab. Jede Spalte muss gerade sein. Was steht also unter dem Finger?
    .one = Eine beliebige Platte
    .one-reply = Jede 1 hat einen Partner.
    .two = Zwei beliebige Platten
    .two-reply = Fehlen zwei Bits einer Spalte, weißt du nicht, ob es zwei Nullen oder zwei Einsen waren.
    .then = Fällt eine Platte aus, zeigen die Einsen ohne Partner, was auf ihr stand.
lesson-lost-disk-rebuild =
    .say = Tippe auf eine Platte, um sie zu zerstören. Berechne dann ihre Bits.
    .hint = Bilde das XOR der drei übrigen Platten, damit jede Spalte wieder gerade ist.
    .then = Nichts ging verloren. Server schützen so ihre Platten. Das nennt man *RAID*.

## Find the error

lesson-find-the-error-places =
    .say = Diese Nachricht hat sieben Bits, jedes auf einem Platz mit Nummer. Schalte die Bits auf Platz 3 und 5 ein und achte auf die Spalten.
    .then = Jeder Platz mit einer 1 schreibt seine Nummer in die Spalten: { $equation }.
lesson-find-the-error-encode =
    .say = Absender und Empfänger vereinbaren: Eine heile Nachricht hat die Nim-Summe 0. Dazu sind die Plätze 1, 2 und 4 für *Prüfbits* reserviert. Kipp sie, bis die Nim-Summe 0 ist.
    .hint = Jedes Prüfbit ändert nur eine Spalte: die mit seiner eigenen Nummer.
    .then = Die Nachricht kann los. Jede andere Nim-Summe bedeutet jetzt einen Fehler.
lesson-find-the-error-predict =
    .say = Unterwegs wird eine Störung das Bit auf Platz 6 kippen. Wie lautet dann die Nim-Summe?
    .zero = 0
    .zero-reply = Die Zahl 6 kommt in die Spalten oder fällt heraus. So oder so gehen Paare kaputt.
    .one = 1
    .one-reply = Ein Bit kippt, aber in die Spalten kommt die Nummer seines Platzes.
    .place = { $sum }
    .place-reply = Ob sie kommt oder geht: Die 6 ändert dieselben Spalten.
    .then = Die Nim-Summe ist die Nummer des Platzes mit dem Fehler.
lesson-find-the-error-damage =
    .say = Klappt das bei jedem Platz? Kipp ein Bit und achte auf die Nim-Summe. Probier drei verschiedene Plätze.
    .then = Sie zeigt jedes Mal auf den Fehler, sogar wenn er in einem Prüfbit steckt.
lesson-find-the-error-repair =
    .say = Diese Nachricht kam mit einem falschen Bit an. Berechne die Nim-Summe selbst und tippe auf das Bit an diesem Platz, um es zu reparieren.
    .hint = Such die ungeraden Spalten und addiere ihre Werte.
    .then = Das ist ein *Hamming-Code*. Damit reparieren sich Computerspeicher selbst.

## XOR in code

lesson-xor-in-code-caret =
    .say = In Python, JavaScript, C und Rust ist *^* das Zeichen für XOR. Was gibt diese Python-Zeile aus?
    .power = { $value }
    .power-reply = Das ist 6 hoch 3. Auf dem Taschenrechner steht ^ für Potenzen, in diesen Sprachen nicht.
    .total = { $value }
    .total-reply = Du hast addiert. Bei XOR heben sich zwei Einsen auf, ohne Übertrag.
    .either = { $value }
    .either-reply = Das ist ODER. Beide Zahlen haben eine 2, und bei XOR heben sich die auf.
    .xor = { $value }
    .xor-reply = Die 2er heben sich auf.
    .then = Der Computer rechnet mit den Bits und gibt das Ergebnis als gewöhnliche Zahl aus: { $equation }.
lesson-xor-in-code-twice =
    .say = Jetzt kommt die 3 zweimal vor. Was wird ausgegeben?
    .nothing = { $value }
    .nothing-reply = 3 und 3 heben sich auf, aber nichts hebt die 6 auf.
    .once = { $value }
    .once-reply = Das ist das Ergebnis vor der zweiten 3.
    .other = { $value }
    .other-reply = Nur die 6 bleibt übrig.
    .then = Gleiche Zahlen heben sich auf, egal wo sie stehen.
lesson-xor-in-code-lone-number =
    .say = In dieser Liste hat jede Zahl einen Zwilling, bis auf eine. Das Programm verrechnet jede Zahl mit x und gibt x jedes Mal aus. Wähle das Zeichen, bei dem am Ende die einzelne Zahl bleibt, und starte.
    .then = Die Zwillinge heben sich auf, übrig bleibt { $lone }. Das Programm hat die Liste nur einmal gelesen und sich nur x gemerkt.
lesson-xor-in-code-winning-move =
    .say = Bei Nim gewinnst du, wenn du einen Haufen so verkleinerst, dass die Nim-Summe 0 wird. Wähle das Zeichen, das berechnet, was bleiben soll, und starte das Programm.
    .hint = Das Bit des Haufens muss in jeder ungeraden Spalte kippen, und in keiner anderen.
    .then = Es sagt: Verkleinere den 3er-Haufen auf { $left }. Das ist Nimatrons ganzes Geheimnis. Beim Programmieren nennt man ^ *bitweises XOR*.
