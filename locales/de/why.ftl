why-look-ahead = *Denk voraus.*
why-switch-binary-on = Schalte „Binär“ ein, um den Rechenweg zu sehen.
why-watch = *Schau erst zu.* Aus Steinen werden Bündel, aus Bündeln Bits, und Paare heben sich auf.
why-play-it =
    { $count ->
        [one] *Lies den Zug ab.* Nur dieser gewinnt: { $advice }.
       *[other] *Lies den Zug ab.* Er ist einer von { $count } Gewinnzügen: { $advice }.
    }
    .countless = *Lies den Zug ab.* Er ist einer von sehr vielen Gewinnzügen: { $advice }.
why-answered = *Es gibt eine Antwort.* Probier: { $tried }. Dein Gegenüber gewinnt dann so: { $reply }.
why-last-move-loses = *Es gibt keinen Ausweg.* Probier: { $tried }. Das ist der letzte Zug, und der verliert.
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
subtraction-why-groups = *Leg volle Gruppen beiseite.* Was eine Seite auch nimmt, die andere kann auf { $group } ergänzen. Es zählt also nur, was neben den { $group }er-Gruppen bleibt: { $remainders }.
subtraction-why-nim = *Spiel Nim mit den Resten.* Ihre Nim-Summe ist { $sum }. Wie bei Nim gewinnst du, wenn du 0 hinterlässt.
subtraction-why-ending = *Spiel Nim mit den Resten.* Der letzte Stein verliert, und höchstens ein Rest ist größer als 1. Jetzt gilt also eine andere Regel: Hinterlass eine ungerade Anzahl von Einsen.
subtraction-why-change = *Ändere einen Rest.* Bring ihn in { $heap } von { $from } auf { $to }.
subtraction-why-grows = Brichst du eine Gruppe an, wächst der Rest.
set-strip = Haufengrößen und ihre Werte. { $pairs }
set-why-start = *Gib jeder Größe einen Wert.* Die kleinen Zahlen sind die Größen. Ein Haufen, der keinen Zug erlaubt, ist verloren und hat den Wert 0.
    .misere = *Gib jeder Größe einen Wert.* Die kleinen Zahlen sind die Größen, und 0 heißt verloren. Ein Haufen, der keinen Zug erlaubt, ist gewonnen und bekommt 1.
set-why-mex = *Größe { $size }.* Ein Zug führt zu { $sizes } (Wert: { $values }). Der kleinste Wert, der fehlt, heißt Mex. Er ist { $value }.
set-why-period = *Es wiederholt sich.* Ab Größe { $start } wiederholen sich die Werte im Abstand { $length }. Kehrt ein Stück wieder, das so lang ist wie der größte Zug, muss alles Weitere folgen.
set-why-no-period = *Mach so weiter.* Irgendwann wiederholen sich diese Werte, aber nicht so bald.
set-why-values = *Spiel Nim mit den Werten.* Der Streifen zeigt für diese Haufen { $values }. Die Ziffern daneben sind diese Werte, binär geschrieben.
set-why-value = *Lies den Wert ab.* Der Streifen zeigt für diesen Haufen { $value }. Du gewinnst, wenn du eine Größe mit dem Wert 0 hinterlässt.
wythoff-grid = Eine Dame auf einem Gitter, { $a } nach oben und { $b } nach rechts.
wythoff-why-queen = *Stell dir eine Dame vor.* Ihr Feld: { $a } nach oben, { $b } nach rechts. Nimmst du von A, zieht sie nach unten, von B nach links, von beiden diagonal.
wythoff-why-corner = *Markiere die Verlustfelder.* Wer aus der Ecke ziehen muss, hat verloren.
    .misere = *Markiere die Verlustfelder.* Es sind die zwei neben der Ecke und auch (2, 2).
wythoff-why-next = Dazu kommt jedes Feld, das keinen Punkt erreicht, etwa { $pairs }.
wythoff-why-lines = *Die Punkte liegen entlang zweier Geraden.* Weit draußen ist ein Haufen etwa 1,618-mal so groß wie der andere: der Goldene Schnitt. Jede Zeile, Spalte und Diagonale hat genau einen Punkt.
wythoff-why-look = *Such in ihren drei Richtungen.* Für A = { $a } liegt der Punkt bei B = { $for_a }. Für B = { $b } liegt er bei A = { $for_b }. Auf ihrer Diagonale ist es das Paar { $pair }.
moore-why-groups = *Verbinde die Einsen zu { $group }er-Gruppen.* Ein Zug ändert höchstens { $most } Zeilen, macht also aus vollen Gruppen nie wieder volle. Angebrochene kann er immer reparieren.
moore-why-left-over =
    { $count ->
        [0] *Schau, was übrig ist.* Nichts. Wer diese Haufen hinterlassen hat, ist also in Sicherheit.
        [one] *Schau, was übrig ist.* Die { $columns }-Spalte hat Einsen ohne Gruppe. Lass keine übrig, dann gewinnst du.
       *[other] *Schau, was übrig ist.* Die Spalten der { $columns } haben Einsen ohne Gruppe. Lass keine übrig, dann gewinnst du.
    }
moore-why-ending = *Jetzt gilt eine andere Regel.* Der letzte Stein verliert, und ein Zug reicht, um nur Einzelsteine zu hinterlassen. Hinterlass volle { $group }er-Gruppen und einen dazu.
greedy-why-largest =
    { $count ->
        [one] *Such die größten.* Nehmen darfst du nur vom Haufen der Größe { $size }.
       *[other] *Such die größten.* Nehmen darfst du nur von den { $count } Haufen der Größe { $size }.
    }
greedy-why-odd = *Bilde Paare.* Einer hat keinen Partner.
greedy-why-even = *Bilde Paare.* Jeder hat einen Partner.
greedy-why-aim = *Was bleiben soll.* Ist die Anzahl der größten Haufen gerade, macht jeder Zug sie ungerade. Ist sie ungerade, gibt es einen Zug, der sie gerade macht.
greedy-why-ending = *Was bleiben soll.* Der letzte Stein verliert, und höchstens ein Haufen ist größer als 1. Jetzt gilt also eine andere Regel: Hinterlass eine ungerade Anzahl von Einzelsteinen.
fibonacci-why-split = *Zerlege in Fibonacci-Bündel.* Sie haben 1, 2, 3, 5, 8 … Steine, jedes so viele wie die zwei davor zusammen. Bilde das größte, das passt, und mach so weiter: { $bundles }.
fibonacci-why-digits = *Schreib die Ziffern.* Schreib 1 unter jedes Bündel, das du gebildet hast. Zwei Einsen stehen nie nebeneinander: Das ist die Zeckendorf-Darstellung einer Zahl.
fibonacci-why-compare = *Vergleich das kleinste mit dem Limit.* Es ist { $smallest }, und das Limit ist { $cap }.
fibonacci-why-whole = Du darfst es nehmen, und mehr ist nicht übrig.
fibonacci-why-won = Du darfst es nehmen. Das nächste Bündel ist mehr als doppelt so groß, dein Gegenüber kann es also nicht ganz nehmen.
fibonacci-why-lost = Du kannst es nicht ganz nehmen. Und was du auch nimmst: Dein Gegenüber kann danach das kleinste Bündel ganz nehmen.
parts-why-search = *Da hilft nur Durchprobieren.* Wenn der letzte Zug verliert, verhalten sich die Teile nicht mehr wie Nim-Haufen, und eine Nim-Summe würde täuschen. Also probiert das Programm jeden Spielverlauf durch.
parts-why-swap = *Ersetze jedes Teil durch einen Haufen.* Es entspricht dem kleinsten Nim-Haufen, den keiner seiner Züge erreicht. Hier ergibt das { $values }.
parts-why-cancel =
    { $count ->
        [0] *Streich die Paare.* Nichts bleibt übrig, also ist die Nim-Summe 0. Wie bei Nim ändert das jeder Zug.
        [one] *Streich die Paare.* Die { $columns }-Spalte geht nicht in Paaren auf, also ist die Nim-Summe { $sum }. Wie bei Nim gibt es einen Zug, der sie auf 0 bringt.
       *[other] *Streich die Paare.* Die Spalten der { $columns } gehen nicht in Paaren auf, also ist die Nim-Summe { $sum }. Wie bei Nim gibt es einen Zug, der sie auf 0 bringt.
    }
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
candy-why-won = *Zähl dann die Bonbons.* Durchprobieren zeigt, welcher Gewinnzug die meisten bringt: { $advice }. Am Ende hast du { $mine }, dein Gegenüber { $theirs }.
candy-why-lost = *Zähl dann die Bonbons.* Den Sieg kannst du nicht erzwingen, also iss, so viel du kannst: { $advice }. Am Ende hast du { $mine }, dein Gegenüber { $theirs }.
film-back = Schritt zurück
film-forward = Schritt vor
film-replay = Noch mal
film-stones = Steine in den Haufen: { $heaps }.
film-bundles = Die Steine werden gebündelt: { $heaps }.
film-bits = Jedes Bündel wird zu einer 1: { $heaps }.
film-pairs = In jeder Spalte heben sich die Einsen paarweise auf.
film-sum = Was übrig bleibt, ergibt { $sum }.
