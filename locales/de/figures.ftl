figure-columns = Binärspalten
figure-nim-sum = Nim-Summe
figure-heap = Haufen { $heap }
figure-bit = { $bundle }er-Bit von Haufen { $heap }
figure-rest = Der Rest
    .note = „Der Rest“ ist die Nim-Summe der anderen { $count } Haufen.
figure-cancelled = gestrichen
figure-left-over = Übrig:
    .nothing = nichts, also 0
figure-reveal = Spalte zeigen
figure-hide-again = Verdecken
figure-too-many-bundles = Diese Haufen ergeben { $count } Bündel. Es sind zu viele Haufen zum Zeichnen.
figure-pairs-cancel =
    { $pairs ->
        [one] { $pairs } Paar hebt sich auf.
       *[other] { $pairs } Paare heben sich auf.
    }
figure-revealed-column = Die { $column }-Spalte ergibt { $digit }.
figure-revealed-sum = Die Nim-Summe ist { $sum }.
analyze-nothing-to-take = Es gibt nichts zu nehmen.
analyze-odd-column = Die erste ungerade Spalte von links ist die { $column }-Spalte. Jeder Haufen mit einer 1 darin liefert einen Gewinnzug.
