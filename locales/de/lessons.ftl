## Play first

lesson-rules-last-stone =
    .say = Wenn du dran bist, nimmst du beliebig viele Steine aus einer Reihe, einem *Haufen*. Wer den letzten Stein nimmt, gewinnt. Gewinne hier mit einem Zug.
    .hint = Wählst du einen Stein, nimmst du ihn und alle dahinter.
    .then = Mehr Regeln gibt es nicht. Das Spiel heißt *Nim*.
lesson-rules-first-game =
    .say = Jetzt sind es drei Haufen, und pro Zug darfst du nur von einem nehmen. Dein Gegner ist ein Automat namens Nimatron. Versuch, ihn zu schlagen.
    .then = Nimatron rät nie: Er kennt ein Geheimnis der Haufen. Bald kennst du es auch.

## Two heaps

lesson-mirror-watch =
    .say = Hier sind zwei gleiche Haufen, und du fängst an. Spiel bis zum Ende und achte darauf, wie Nimatron antwortet.
    .then = Egal, was du genommen hast: Nimatron nahm gleich viel vom anderen Haufen. So blieb ihm immer ein Zug.
lesson-mirror-copy =
    .say = Diesmal fängt Nimatron an. Schlag ihn mit seinem eigenen Trick.
    .hint = Mach die Haufen nach jedem seiner Züge wieder gleich.
    .then = Der Trick heißt *Spiegeln*. Hinterlass zwei gleiche Haufen, dann kannst du jeden Zug nachmachen.
lesson-mirror-level =
    .say = Diese Haufen sind nicht gleich, und du bist dran. Finde den einzigen Zug, der gewinnt.
    .then = Du hast sie gleich gemacht, jetzt kannst du spiegeln. Bei zwei Haufen hält dich niemand mehr auf.

## Safe positions

lesson-safe-positions-one-extra =
    .say = Jetzt drei Haufen. Kannst du etwas hinterlassen, bei dem du schon weißt, wie du gewinnst?
    .hint = Zwei dieser Haufen sind gleich.
    .then = Der störende Haufen ist weg. Es bleiben { $safe }, also kannst du spiegeln.
lesson-safe-positions-answer-everything =
    .say = Du hast gerade die Haufen { $safe } hinterlassen. Nimatron probiert jetzt alle seine Züge. Finde auf jeden eine Antwort.
    .hint = Hinterlass zwei gleiche Haufen und sonst nichts.
    .then = Auf jeden Zug gab es eine Antwort. Solche Haufen sind *sicher*: Hinterlässt du sie, kannst du gewinnen, egal was kommt.
lesson-safe-positions-reach-it =
    .say = Zum Spiegeln kommst du hier nicht. Hinterlass eine andere sichere Stellung.
    .hint = Bei { $safe } hattest du auf jeden Zug eine Antwort.
    .then = Wieder sicher. Aber niemand kann sich alle sicheren Stellungen merken. Wir müssen sie *sehen* lernen.

## Bundles

lesson-binary-pack =
    .say = Nimatron packt jeden Haufen in *Bündel* zu 4, 2 und 1 und bildet immer das größte, das passt. Wie packt er diese 7 Steine?
    .twos = 2 + 2 + 2 + 1
    .twos-reply = Das sind alle Steine, aber ein 4er-Bündel passt auch. Bilde immer zuerst das größte.
    .biggest-first = { $bundles }
    .biggest-first-reply = Von jeder Größe ein Bündel.
    .ones = 4 + 1 + 1 + 1
    .ones-reply = Ein guter Anfang. Nach der 4 passt noch ein 2er-Bündel.
    .then = So gepackt, hat ein Haufen nie zwei gleich große Bündel.
lesson-binary-five =
    .say = Jede Karte ist ein Bündel. Deck Karten auf, bis genau 5 Punkte zu sehen sind.
    .hint = Beginne mit der größten Karte, die passt.
    .then = 5 ist { $bundles }, und mit anderen Karten geht es nicht.
lesson-binary-six =
    .say = Jetzt steht unter jeder Karte eine Ziffer: 1 für offen, 0 für verdeckt. Leg die Zahl 6.
    .then = Die Ziffern lauten { $bits }. Du hast die 6 gerade *binär* geschrieben. Jede Ziffer heißt *Bit*.
lesson-binary-thirteen =
    .say = Größere Zahlen brauchen mehr Karten, jede doppelt so groß wie die vorige. Leg die 13.
    .then = 13 ist { $bundles }, binär also { $bits }. So lässt sich jede Zahl legen.

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = Zwei gleiche Bündel heben sich auf, genau wie zwei gleiche Haufen. Wähle je zwei gleich große Bündel, um sie zu streichen. Mach weiter, bis kein Paar mehr da ist.
    .hint = Die Haufen B und C haben je eine 4.
    .then = Nur eine { $sum } bleibt übrig. Was übrig bleibt, heißt *Nim-Summe*. Ihr Zeichen ist *⊕*: { $equation }.
lesson-cancel-pairs-three-of-a-kind =
    .say = Hier kommt eine Größe dreimal vor. Streich alle Paare, die du findest.
    .then = Bündel heben sich nur zu zweit auf, also bleibt eins der drei. Addiere, was übrig ist: { $equation }.
lesson-cancel-pairs-nothing-left =
    .say = Die Haufen { $safe } kannst du sicher hinterlassen: Wer hier ziehen muss, verliert. Streich die Paare und schau, welche Nim-Summe herauskommt.
    .then = { $equation }. Liegt das nur daran, dass die Haufen gleich sind?
lesson-cancel-pairs-the-secret =
    .say = Auch die Haufen { $safe } waren sicher, und die sind alle verschieden. Streich die Paare.
    .then = Schon wieder: { $equation }. Das ist Nimatrons Geheimnis: *Haufen mit der Nim-Summe 0 kannst du sicher hinterlassen*.
lesson-cancel-pairs-big-heaps =
    .say = Das klappt auch mit großen Haufen. Streich die Paare.
    .then = { $equation }. Das ist nicht 0, also ist es nicht sicher, { $unsafe } zu hinterlassen.

## Adding without carrying

lesson-xor-truth-table =
    .say = Zwei Haufen, eine Bündelgröße: 1 heißt, der Haufen hat das Bündel, 0 heißt, er hat es nicht. Bleibt nach dem Streichen eins übrig?
    .hint = Ein Bündel allein bleibt. Zwei heben sich auf.
    .then = Die Antwort ist 1, wenn der eine *oder* der andere es hat, aber nicht beide. Das ist das „exklusive Oder“, kurz *XOR*, mit dem Zeichen ⊕.
lesson-xor-columns =
    .say = Schreibst du Haufen binär untereinander, stehen gleiche Bündel in *Spalten*. Unter den Strich kommt 1, wenn in der Spalte eine 1 übrig bleibt, sonst 0.
    .hint = Zähl die Einsen einer Spalte. Bei einer ungeraden Anzahl bleibt eine übrig.
    .then = { $equation }. Eine *ungerade Spalte* hat eine ungerade Anzahl von Einsen. Sie ergibt 1, eine gerade Spalte ergibt 0.
lesson-xor-no-carry =
    .say = Beim binären Addieren ergeben zwei Einsen das nächstgrößere Bündel: Du schreibst 0, und eine 1 geht als *Übertrag* nach links. Trag das XOR ein und vergleiche.
    .then = 5 + 3 = { $total }, aber { $equation }. XOR ist Addieren ganz ohne Übertrag.

## Find the move

lesson-find-the-move-flip =
    .say = Hinterlass sichere Haufen: Bring die Nim-Summe auf 0. Tippst du auf ein Bit, *kippt* es von 0 auf 1 oder zurück. Ein Zug ändert nur einen Haufen. Ändere also eine Zeile, bis keine Spalte ungerade ist.
    .hint = Nur die 2er-Spalte ist ungerade. Welcher Haufen hat dort eine 1?
    .then = Dieses Bit zu kippen, ist ein Zug: { $move }.
lesson-find-the-move-cannot-grow =
    .say = Ginge es auch mit einem anderen Haufen? Kipp Bits in Haufen B, bis die Nim-Summe 0 ist.
    .then = Die Nim-Summe ist 0, aber B ist von 4 auf { $sum } gewachsen, und dazulegen darfst du nichts. B hatte keine 2 abzugeben. *Wähle also einen Haufen mit einer 1 in der ungeraden Spalte*.
lesson-find-the-move-two-flips =
    .say = Jetzt sind zwei Spalten ungerade. Wähle einen Haufen mit einer 1 in der *ersten von links* und kipp sein Bit in beiden Spalten.
    .hint = Die erste ungerade Spalte von links ist die 2er-Spalte.
    .then = Ein Bit ging an, aber ein größeres ging aus, also ist der Haufen geschrumpft. Das ist der Zug: { $move }.
lesson-find-the-move-on-the-board =
    .say = Zurück zu echten Steinen, ohne Lichter als Hilfe. Finde die ungeraden Spalten selbst und zieh dann.
    .hint = Such die erste ungerade Spalte von links, wähle einen Haufen, der dort eine 1 hat, und kipp sein Bit in jeder ungeraden Spalte.
    .then = Jede Spalte ist gerade. Und schau, was du hinterlassen hast: { $safe }.
lesson-find-the-move-say-why =
    .say = Du hast die Nim-Summe 0 hinterlassen, und Nimatron ist dran. Warum ist dir der Sieg sicher?
    .even-total = Die Anzahl der Steine ist gerade
    .even-total-reply = Das reicht nicht: Die Haufen { $unsafe } ergeben eine gerade Zahl und sind nicht sicher. Die Bündel müssen Paare bilden.
    .slip = Nimatron könnte sich irren
    .slip-reply = Das tut er nie, und es ist auch nicht nötig. Überleg, was sein Zug mit den Paaren macht.
    .mend = Er muss ein Paar zerstören, und ich kann das reparieren
    .mend-reply = Genau darum.
    .then = Du kommst mit jedem Zug zurück auf 0. Auch das leere Brett hat die Nim-Summe 0, also gehört der letzte Stein dir.
lesson-find-the-move-whole-game =
    .say = Spiel eine ganze Partie, nur mit den Bündeln als Hilfe. Nach jedem deiner Züge soll jedes Bündel einen Partner haben.
    .then = Du hast einen perfekten Gegner geschlagen. Jetzt wird es ernst.
lesson-find-the-move-unaided =
    .say = Keine Bündel, keine Tipps, kein Zurück. Lass dir Zeit und nimm Stift und Papier, wenn du magst.
    .then = *Du hast Nimatron ganz allein geschlagen*, und du weißt, warum. Das ist der Kern des Kurses.

## Count the winning moves

lesson-count-the-moves-none =
    .say = Du bist dran. Wie viele deiner Züge gewinnen?
    .then = Die Nim-Summe ist schon 0, und jeder Zug ändert das.
lesson-count-the-moves-one =
    .say = Wie viele Gewinnzüge gibt es hier?
    .hint = Welche Haufen haben eine 1 in der ersten ungeraden Spalte von links?
    .then = Jeder Haufen mit einer 1 in der ersten ungeraden Spalte von links liefert genau einen.
lesson-count-the-moves-four-heaps =
    .say = Vier Haufen, und die größte Spalte ist gerade. Wie viele jetzt?
    .then = Gerade Spalten zählen nicht, egal wie weit links sie stehen.
lesson-count-the-moves-three =
    .say = Und hier?
    .then = Alle { $count } Haufen haben eine 1 in der ungeraden Spalte.
lesson-count-the-moves-never-two =
    .say = Du hast { $first }, { $second } und { $third } Gewinnzüge gezählt. Können es auch genau 2 sein, wenn der letzte Stein gewinnt?
    .more-heaps = Ja, mit mehr Haufen
    .more-heaps-reply = Mehr Haufen bringen mehr Einsen. Aber eine Spalte mit genau zwei Einsen ist gerade, dort zählen wir also nicht.
    .one-heap = Ja, beide in einem Haufen
    .one-heap-reply = Die ungeraden Spalten legen genau fest, welche Bits kippen. Ein Haufen hat also höchstens einen Gewinnzug.
    .never = Nein, nie
    .never-reply = Das kann nicht vorkommen.
    .then = Wir zählen die Einsen einer *ungeraden* Spalte. Die Anzahl ist also ungerade, oder null, wenn keine Spalte ungerade ist.

## Why it always works

lesson-why-it-works-every-move =
    .say = Die Nim-Summe ist 0. Probier jeden Zug: Bleibt sie bei einem davon 0?
    .then = Kein Zug hält die Nim-Summe bei 0. Ein Zug kippt mindestens ein Bit, und zwar in nur einer Zeile. Von 0 aus macht also *jeder* Zug eine Spalte ungerade.
lesson-why-it-works-some-move =
    .say = Nun die andere Hälfte. Die Nim-Summe ist nicht 0: Bring sie mit einem erlaubten Zug dorthin zurück.
    .then = In der ersten ungeraden Spalte von links hat mindestens ein Haufen eine 1, sonst wäre sie nicht ungerade. Seine Bits in den ungeraden Spalten zu kippen, ist ein Zug. *Mindestens ein* Zug führt also immer zu 0.
lesson-why-it-works-always-smaller =
    .say = Für den Sieg muss hier in Haufen A die 8 ausgehen, und 4, 2 und 1 müssen angehen. Können die Bits weiter rechts einen Haufen jemals wachsen lassen?
    .enough = Ja, wenn es genug sind
    .enough-reply = Alle zusammen ergeben { $bundles } = 7, eins weniger als 8. So ist es bei jeder Spalte.
    .less = Nein, zusammen sind sie kleiner
    .less-reply = { $bundles } ist nur 7.
    .then = Ein Bündel ist größer als alle kleineren zusammen. Der Zug nimmt also immer Steine weg.
lesson-why-it-works-to-the-end =
    .say = Setz die Hälften zusammen. Nimatron beginnt bei 0, also gib ihm die 0 immer wieder zurück.
    .then = Die Haufen schrumpfen mit jedem Zug, und auf 0 kommst immer nur du. Auch das leere Brett ergibt 0, also machst du den letzten Zug: *Das ist der ganze Beweis*.

## One game, two endings

lesson-misere-worked-game =
    .say = Spiel diese berühmte Partie mit { $unsafe } zu Ende. Bring die Nim-Summe mit jedem Zug auf 0.
    .then = Du hast { $first } hinterlassen; dann { $second }; dann { $third }. Bei { $unsafe } hattest du genau einen Gewinnzug: { $move }.
lesson-misere-other-ending =
    .say = Zurück zu diesem Endspiel, aber eine Regel ist umgedreht: Wer den letzten Stein nimmt, *verliert*. Was spielst du jetzt?
    .hint = Lass Nimatron nur den letzten Stein.
    .then = Diese Art Nim heißt *Misère*. Der Gewinnzug führt hier nicht zu 0: { $move }.
lesson-misere-when-to-switch =
    .say = Hier ist eine Misère-Partie von Anfang an. Ab wann solltest du nicht mehr zurück auf 0?
    .at-once = Sofort
    .at-once-reply = Noch nicht: Die Haufen { $safe } sind auch bei Misère sicher. Solange zwei Haufen größer als 1 sind, ändert sich nichts.
    .last-stone = Erst beim letzten Stein
    .last-stone-reply = Zu spät. Gehst du auf 0 und hinterlässt { $unsafe }, nimmt Nimatron einen Stein, und du musst den letzten nehmen.
    .one-big-heap = Wenn nur ein Haufen größer als 1 ist
    .one-big-heap-reply = Das ist der Moment.
    .then = In diesem Zug *hinterlässt du eine ungerade Anzahl von Einzelsteinen*. Bis dahin spielst du wie immer.
lesson-misere-switch =
    .say = Der letzte Stein verliert, und nur ein Haufen ist größer als 1. Schalte jetzt um.
    .then = Mit { $safe } bleibt eine ungerade Anzahl von Einzelsteinen, also bekommt Nimatron den letzten.
lesson-misere-whole-game =
    .say = Das ist die bekannteste Misère-Partie, und Nimatron fängt an. Geh zurück auf 0, bis es Zeit zum Umschalten ist.
    .then = Jetzt kannst du beide Arten von Nim gewinnen.

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1, eine gerade Zahl, die nächste
    .doubled = die erste, verdoppelt
    .doubled-again = noch mal verdoppelt
    .say = Wer gut spielt, kennt einige sichere Stellungen auswendig. Wähle eine aus der Tabelle und gewinne damit.
    .then = Hier haben immer zwei Haufen kein Bündel gemeinsam, und der dritte ist ihre Summe.
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first } und { $second }
    .same-sums-again = { $first } und { $second }
    .say = Hier stehen n und m für beliebige Größen. Wähle eine Stellung und gewinne damit.
    .then = Gleiche Haufen heben sich auf. Denk dir jedes solche Paar weg und schau auf den Rest.
lesson-patterns-exceptions =
    .equal = zwei gleiche Haufen
    .two-singles = zwei einzelne
    .four-singles = vier einzelne
    .three-singles = drei einzelne
    .say = Fast jedes Muster gilt auch bei Misère. Such die Zeilen, in denen sich die beiden Spiele unterscheiden. Gewinne dann mit einer beliebigen Zeile.
    .then = Die einzigen Ausnahmen bestehen aus Einzelsteinen. Dort sind sicher und unsicher vertauscht.

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = Drei Zahlen wurden samt ihrer Nim-Summe gespeichert. Dann ging die letzte verloren. Setz ihre Bits so, dass jede Spalte wieder die Nim-Summe ergibt.
    .hint = Prüf jede Spalte: Ergeben die ersten zwei Zeilen schon das Bit unter dem Strich?
    .then = Die verlorene Zahl ist das XOR von allem, was noch da ist: { $equation }. So stellen Computer eine kaputte Festplatte wieder her.
lesson-beyond-nim-predict =
    .say = Nimm eine Geheimzahl, 6, und bilde das XOR mit einer zweiten Zahl, dem *Schlüssel* 5. Was ergibt ein weiteres XOR mit demselben Schlüssel?
    .nothing = { $sum }
    .nothing-reply = Die beiden Schlüssel heben sich auf, aber nichts hebt die Geheimzahl auf.
    .one-key = { $sum }
    .one-key-reply = Das ist die Geheimzahl nach einem Schlüssel. Der zweite kippt dieselben Bits zurück.
    .secret = { $sum }
    .secret-reply = Die Geheimzahl ist wieder da.
    .then = Die beiden Schlüssel heben sich auf: XOR macht sich selbst rückgängig.
lesson-beyond-nim-picture =
    .say = Ein Bild besteht nur aus Bits, und dieses kannst du ummalen. Versteck es mit dem Schlüssel und hol es dann zurück.
    .then = Der Schlüssel hat einige Felder gekippt und dann dieselben zurückgekippt. Ist er zufällig und wird nur einmal benutzt, kann niemand diesen Code knacken.

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = Nim ähnelt dem chinesischen Spiel 捡石子 (Steine sammeln) und dem afrikanischen Tiouk Tiouk. In Europa wurde es kurz nach 1500 beschrieben. 1901 gab ihm der Harvard-Mathematiker Charles Bouton den Namen und veröffentlichte das Geheimnis. Fände er diese Haufen sicher?
    .then = Du hast gerade den Satz von Bouton angewendet.
lesson-nim-champ-worlds-fair =
    .say = Westinghouse zeigte 1940 auf der Weltausstellung in New York einen Nim-Automaten: Nimatron. Die wenigen, die ihn schlugen, bekamen eine Münze mit der Aufschrift „Nim Champ“. Finde zum Aufwärmen einen Gewinnzug.
    .then = 1951 baute auch Ferranti einen Nim-Computer. Unserer wartet schon auf dich.
lesson-nim-champ-challenge =
    .say = Gewinne drei neue Partien in Folge, ohne Tipps, ohne Binärzahlen und ohne Zurück. Jede ist zu gewinnen.
    .then = *Du bist Nim Champ.* Die Münze gehört dir.

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = Beginne mit einem einfachen Nim-Haufen aus 3 Steinen. Denk an alle Größen, die ein Zug hinterlassen kann. Welche ist die kleinste, die nicht geht?
    .then = Diese kleinste fehlende Zahl heißt *Mex*. Die Größe eines Nim-Haufens ist der Mex von allem, was er erreichen kann.
lesson-sprague-grundy-arc-of-four =
    .say = Ein *Bogen* ist eine lückenlose Kette von Steinen, und ein Zug nimmt bis zu drei Nachbarn. Ein Dreierbogen hat also den Wert eines { $value }er-Haufens, und zwei Bögen haben als Wert ihre Nim-Summe. Finde alle Werte, die dieser 4er-Bogen erreicht.
    .then = Nur auf diese Werte kommt es bei dem Bogen an.
lesson-sprague-grundy-its-value =
    .say = Der 4er-Bogen erreicht { $values }. Welcher Nim-Haufen erreicht genau dasselbe?
    .then = Ein 4er-Bogen hat also den Wert { $value }.
lesson-sprague-grundy-arc-of-five =
    .say = Mach dasselbe mit einem Fünferbogen. Achte auf eine Lücke in den Zahlen.
    .then = Eine kleine Zahl kam nie vor.
lesson-sprague-grundy-a-surprise =
    .say = Der Fünferbogen erreicht { $values }. Was ist sein Mex?
    .then = Ein Fünferbogen entspricht nur einem { $value }er-Haufen.
lesson-sprague-grundy-bigger-values =
    .say = Aber dieser Bogen kann auch *aufwärts*, zum Wert { $value }, und ein echter Haufen kann nicht wachsen. Warum stört das nicht?
    .nobody = So würde niemand ziehen
    .nobody-reply = Vielleicht doch, wenn sonst nichts hilft. Dann brauchst du eine Antwort.
    .illegal = Das ist gegen die Regeln
    .illegal-reply = Es ist erlaubt: Nimm einfach einen Stein von einem Ende.
    .back-down = Man kann wieder abwärts ziehen
    .back-down-reply = Der Wert { $first } erreicht jeden kleineren Wert, also auch { $second }.
    .then = Irgendwann gehen die Steine aus. Ein Zug aufwärts zögert das Ende nur hinaus.
lesson-sprague-grundy-a-graph =
    .say = In einem *Graphen* ist jeder Buchstabe ein *Knoten* und jede Linie eine *Kante*. Ein Zug entfernt beliebige Kanten an einem Knoten, hier bleibt also ein 1er- oder ein 2er-Haufen. Welchen Wert hat dieses Dreieck?
    .then = Der *Satz von Sprague-Grundy* sagt: Das klappt bei jedem Spiel, das enden muss, in dem nichts zufällig oder verdeckt ist, beide Seiten dieselben Züge haben und der letzte Zug gewinnt.
lesson-sprague-grundy-play-it =
    .say = Jedes Teil steht jetzt als der Haufen da, dem es entspricht. Spiel Nim und schlag Nimatron.
    .then = Du hast ein Spiel gewonnen, das du nie gesehen hattest, und das nur mit XOR.
