teach = Unterricht
    .about = Zwei Schulstunden zu je 45 Minuten, ab 12 Jahren. Die Zeiten sind geschätzt und nicht im Unterricht erprobt.
    .plans = Stundenentwürfe
    .needs = Benötigt werden ein Bildschirm für die Klasse und ein Gerät pro Zweierteam. Wählen Sie auf gemeinsam genutzten Geräten zuerst „Fortschritt“ im Menü und dann „Neu beginnen“.
teach-minutes = { $from }–{ $to } min
teach-together = Plenum
teach-in-pairs =
    { $count ->
        [one] Zu zweit: { $count } Schritt
       *[other] Zu zweit: { $count } Schritte
    }
teach-say = Impuls:
teach-expect = Erwartung:
teach-open = Öffnen
    .named = Öffnen: { $title }
teach-more = Zum Drucken und für später
teach-cards = Punkte- und Paritätskarten
teach-worksheet = Arbeitsblatt: { $skill }
teach-own-set = Eigenes Aufgabenset erstellen
teach-back = Zu den Entwürfen

cut-dots = Punktekarten
    .how = Schneiden Sie an den gestrichelten Linien und legen Sie die Karten aus, die größte links. Drehen Sie einige um, so entsteht jede Zahl bis { $most }.
cut-parity = Paritätskarten
    .how = Schneiden Sie an den gestrichelten Linien. Falten Sie jede Karte an der Mittellinie und kleben Sie sie zusammen, sodass auf einer Seite 1 und auf der anderen 0 steht. Legen Sie 4 Reihen zu je 4 Karten. Ergänzen Sie dann eine Spalte und eine Reihe so, dass die Anzahl der Einsen überall gerade ist.

## The plan on Nim. .say is for the teacher to say aloud.

plan-nim = Nim
    .aim = Am Ende können die Lernenden kleine Zahlen binär schreiben, eine Nim-Summe berechnen und damit einen perfekten Gegner schlagen.
plan-nim-lose = Gegen Nimatron verlieren
    .say = Nehmt beliebig viele Steine von einem Haufen. Der letzte Stein gewinnt. Ruft mir unsere Züge zu. Hat Nimatron Glück, oder weiß er etwas?
    .expect = Die Klasse verliert, denn Nimatron beginnt mit einem Gewinnzug. Manche schieben es darauf, dass er anfangen durfte: Notieren Sie das für später.
plan-nim-mirror = Zwei Haufen
    .say = Achtet darauf, wie er antwortet. Schlagt ihn dann mit seinem eigenen Trick.
    .expect = Jemand entdeckt das Nachmachen. Fragen Sie, warum einem dabei nie die Züge ausgehen.
plan-nim-safe = Sichere Stellungen
    .say = Welche Haufen würdet ihr gern hinterlassen? Nennt mir alle, die ihr findet.
    .expect = Zwei gleiche Haufen, dann 1 2 3. Sammeln Sie an der Tafel. Manche vermuten, eine gerade Gesamtzahl sei sicher: Probieren Sie 1 3.
plan-nim-binary = Bündel und Binärzahlen
    .say = Bildet immer das größte Bündel, das passt. Gibt es eine Zahl, die dieselbe Karte zweimal braucht?
    .expect = Manche lesen die Karten rückwärts. Die größte liegt links, wie bei Zehnern und Einern.
plan-nim-pairs = Paare streichen
    .say = Zerlegt unsere sicheren Stellungen in Bündel. Was haben sie gemeinsam?
    .expect = Alles geht in Paaren auf. Bei drei gleichen Bündeln streichen manche alle drei: Es fallen aber nur zwei weg.
plan-nim-columns = XOR in Spalten
    .say = Das ist dasselbe Streichen, nur aufgeschrieben. Welche Spalten sind gerade, welche ungerade?
    .expect = Manche addieren mit Übertrag und erhalten für 5 ⊕ 3 dann 8. Fragen Sie, wo die beiden Einsen geblieben sind.
plan-nim-move = Finde den Zug
    .say = Sucht die erste ungerade Spalte von links. Welcher Haufen hat dort eine 1? Hört nach dem vierten Schritt auf.
    .expect = Manche nehmen so viele Steine, wie die Nim-Summe angibt. Fragen Sie, welche Bits kippen sollen und was dann bleibt. Wer früh fertig ist, macht weiter.
plan-nim-check = Drei Aufgaben
    .say = Findet jeweils einen Gewinnzug. Gebt dann eure Namen ein und haltet eure Ergebniskarte hoch.
    .expect = Ein erster Überblick, wer es verstanden hat. Die letzte Aufgabe hat drei richtige Antworten.
plan-nim-revenge = Revanche
    .say = Dieselben Haufen, aber wir fangen an. Wer spielt und erklärt uns jeden Zug?
    .expect = 2 von A nehmen, dann in jedem Zug wieder alles zu Paaren machen. Es kam also doch darauf an, wer anfängt.

## The plan on binary and XOR

plan-xor = Binärzahlen und XOR
    .aim = Am Ende können die Lernenden Binärzahlen lesen und schreiben, das XOR zweier Zahlen bilden und erklären, wie XOR addiert, Fehler findet und Geheimnisse schützt.
plan-xor-trick = Ein Zaubertrick
    .say = Wählt eine Karte. Ich drehe sie um, während Nimatron wegschaut. Woher könnte er wissen, welche es war?
    .expect = Er findet die Karte und spricht von ungeraden Reihen. Fragen Sie, was daran ungerade sein könnte, und versprechen Sie, dass alle den Trick selbst lernen.
plan-xor-binary = Bündel und Binärzahlen
    .say = Jede Karte ist an oder aus und doppelt so viel wert wie die vorige. Könnt ihr jede Zahl legen?
    .expect = Manche lesen die Karten rückwärts. Die gedruckten Punktekarten helfen allen, die gern etwas in der Hand haben.
plan-xor-read = Binär lesen
    .say = Jetzt umgekehrt: Addiert, was die Einsen wert sind.
    .expect = Manche zählen die Einsen, andere tippen die Bits ab. Zu jedem Fehler gibt es eine eigene Rückmeldung.
plan-xor-pairs = Paare streichen
    .say = Ein Haufen ist einfach eine Anzahl von Steinen. Streicht gleiche Bündel, immer zwei auf einmal. Hört nach dem zweiten Schritt auf.
    .expect = Bei drei gleichen Bündeln streichen manche alle drei. „Nim-Summe“ ist nur ein anderer Name für XOR.
plan-xor-columns = XOR in Spalten
    .say = Das eine oder das andere, aber nicht beides. Welche Spalten sind gerade, welche ungerade?
    .expect = Manche addieren mit Übertrag, andere schreiben 1 für 1 ⊕ 1, also ODER. Fragen Sie, welche Einsen einen Partner haben.
plan-xor-gates = Schalter und Lampen
    .say = Wer hat zu Hause eine Lampe mit zwei Schaltern? Erst vermuten, dann drücken.
    .expect = Viele erwarten, dass die Lampe leuchtet, wenn beide Schalter an sind. Genau darin unterscheiden sich ODER und XOR.
plan-xor-parity = Der Kartentrick
    .say = So funktioniert der Trick. Wenn ihr ihn könnt, führt ihn euch gegenseitig vor.
    .expect = Manche finden die ungerade Reihe und raten dann. Verweisen Sie auf die Spalten. Fragen Sie, was bei zwei umgedrehten Karten passiert.
plan-xor-secret = Geheime Nachricht
    .say = Versteckt ein Wort. Warum holt derselbe Schlüssel es zurück? Danach dürft ihr spionieren.
    .expect = Viele staunen, dass aus zweimal Rauschen ein Bild entstehen kann. Der Schlüssel kommt zweimal vor und hebt sich auf.
plan-xor-check = Zwei Aufgaben
    .say = Bildet jeweils das XOR der Zahlen. Gebt dann eure Namen ein und haltet eure Ergebniskarte hoch.
    .expect = Ein erster Überblick, wer es verstanden hat. Wer früh fertig ist, macht mit „Die kaputte Festplatte“ weiter.
