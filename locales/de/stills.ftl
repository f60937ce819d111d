## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label }: { $total }.
still-columns = Eine Nim-Summe in Binärspalten: { $equation }.
still-pairs = Eine Nim-Summe, gleiche Bündel sind paarweise gestrichen: { $equation }.
still-trace = Die Suche nach Gewinnzügen, Haufen für Haufen: { $equation }.
still-truth-table = Die Wahrheitstabelle von XOR: { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [one] Eine Tabelle zeigt den einzigen Zug der Partie.
       *[other] Eine Tabelle zeigt die { $count } Züge der Partie.
    }

## In a still, and in its table

still-left-over = Übrig: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = Name
    .number = Zahl
    .heap = Haufen
    .in-bundles = Bündel
    .no-twin = Ohne Zwilling
    .size = Größe
    .part = Teil
    .value = Wert
    .position = Stellung
    .caption = Kommentar
    .bundles = Bündel
    .left-over = Übrig
still-menu = Als Bild oder Tabelle

## Saving and copying

still-save =
    .svg = SVG speichern
    .png = PNG speichern
still-copy = Markdown kopieren
still-saved = Gespeichert. Hier ist der Alt-Text:
still-copy-by-hand = Die Zwischenablage ist gesperrt. Kopier die Tabelle von hier:
still-no-png = Der Browser konnte kein PNG erzeugen: Das Bild ist zu groß, oder diese Website verbietet es. Speichere es als SVG.
still-none = Von einer Lektion gibt es kein Standbild.
