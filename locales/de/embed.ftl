## Widgets

widget-title =
    .game = Nim spielen
    .replay = Nim, Zug für Zug
    .table = Eine Tabelle mit Nim-Stellungen
    .sum = Eine Nim-Summe zum Erkunden
    .lesson = Eine Nim-Lektion: { $lesson }
widget-start-again = Von vorn
attribute-too-long = „{ $name }“ ist zu lang: Die Grenze liegt bei 8 KB.

## A replay

replay-previous = Zurück
replay-place = { $at } von { $count }
replay-trying = Das sind deine eigenen Züge. Spiel weiter, oder geh zurück zur Partie.
replay-come-back = Zurück zur Partie
replay-too-many-captions = Es gibt mehr Kommentare ({ $captions }) als Züge ({ $moves }). Gib höchstens einen pro Zug an.

## A table of positions

table-caption = { $game }. In einer sicheren Stellung verliert, wer am Zug ist.
table-verdict = Urteil
    .safe = Sicher
    .unsafe = Unsicher
table-heap = { $heap }
table-in-position = Stellung { $number }: { $problem }
table-no-positions = „positions“ ist leer. Gib Stellungen an, etwa 1-2-3,1-4-5.
table-too-many-positions = Zu viele Stellungen: Die Grenze liegt bei { $limit }.

## A sum’s labels, highlight and truth table

truth-table = Die Wahrheitstabelle von XOR
labelled-bit = { $bundle }er-Bit von { $label }
labels-too-long = Der Name „{ $label }“ ist zu lang: Die Grenze liegt bei { $limit } Zeichen.
labels-too-many = Es gibt { $count } Namen, aber samt Summe nur { $limit } Zeilen.
highlight-not-a-column = „highlight“ kann nicht „{ $text }“ sein. Nenn den Wert einer Spalte: eine Zweierpotenz bis { $largest }.

## The Embed page

embed-about = Richte ein Widget ein. Dein Publikum bekommt genau das, was du siehst.
embed-example = Beispielbeitrag lesen
embed-settings = Widget einstellen
embed-preview = Vorschau
embed-widget = Widget
    .game = Spiel
    .replay = Zugfolge
    .table = Tabelle
    .sum = XOR-Grafik
    .lesson = Lektion
embed-theme = Design
    .auto = Wie das Gerät
    .page = Wie die Seite
    .light = Immer hell
    .dark = Immer dunkel
embed-computer-waits = { $name } zieht, sobald jemand das Spiel sieht.
    .move = Ziehen lassen
embed-moves =
    { $count ->
        [one] Beim Start ist dieser Zug schon gespielt.
       *[other] Beim Start sind diese { $count } Züge schon gespielt.
    }
    .drop = Züge löschen
embed-controls = Schaltflächen
embed-captions = Kommentare, eine Zeile pro Zug
embed-trial = Diese Züge gehören noch nicht zur Zugfolge.
    .keep = Züge übernehmen
    .first = Übernimm die Züge aus der Vorschau oder geh zurück zur Partie.
embed-set-aside = Diese Kommentare sind beiseitegelegt, weil sich ihre Züge geändert haben.
    .line = Zug { $number }, { $mv }: { $caption }
    .put-back = Wieder einsetzen
embed-choose-reading = Wähle, wie die Haufen zu lesen sind.
embed-replay-at = Der Start liegt nach Zug { $at }.
    .rewind = Am Anfang starten
embed-game = Spiel
embed-misere = Misère
embed-positions = Stellungen, eine pro Zeile oder mit Kommas getrennt
embed-labels = Zeilennamen
embed-highlight = Markieren
embed-heaps = Haufen
embed-view = Ansicht
    .columns = Spalten
    .pairs = Gestrichene Paare
    .inline = Im Satz
    .truth-table = Wahrheitstabelle
embed-hide-sum = Summe verdecken
embed-lesson = Lektion

embed-snippet = Code
embed-format = Deine Website erlaubt
    .script = Skripte
    .iframe = Nur iframes
    .link = Nur Links
embed-folder = Ort der Dateien
embed-copy = Code kopieren
embed-too-long = Das ist zu viel: In den Code passen 8 KB. Nimm weniger Haufen, Züge oder Wörter.
embed-local = Diese Adresse ist lokal, dein Publikum erreicht sie also nicht. Lade die unten genannten Dateien hoch und gib hier ihre Adresse ein.
embed-needs-cors = Steht dein Beitrag auf einer anderen Website, muss der Server der Dateien den Header „Access-Control-Allow-Origin: *“ senden. Ein iframe braucht keinen Header.
folder-missing = Gib die Adresse des Ordners für die Dateien ein, etwa /nim.
folder-not-an-address = „{ $text }“ ist keine Adresse. Beginne mit https://, oder mit / für einen Ordner derselben Website.
folder-has-no-site = In „{ $text }“ fehlt nach // der Name der Website.
folder-has-query = „{ $text }“ enthält ein ? oder ein #. Gib nur die Adresse des Ordners an.

embed-files = Dateien zum Hochladen
    .all = Leg sie alle in einen Ordner. Ein iframe oder Link braucht nur die erste.
    .one = Für ein iframe oder einen Link lädst du die Datei, die du gerade liest, als nimsum.html hoch. Ein Skript braucht die übrigen Dateien eines vollständigen Builds.
