## Widgets

widget-title =
    .game = Nim spielen
    .replay = Nim, Zug für Zug
    .table = Eine Tabelle mit Nim-Stellungen
    .sum = Eine Nim-Summe zum Erkunden
    .question = Beantworte diese Frage
    .lesson = Eine Nim-Lektion: { $lesson }

## The Embed page

embed-about = Richte ein Widget ein. Dein Publikum bekommt genau das, was du siehst.
embed-example = Beispielbeitrag lesen
embed-kit = Paket herunterladen
embed-settings = Widget einstellen
embed-preview = Vorschau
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
embed-set-aside = Diese Kommentare sind beiseitegelegt, weil sich ihre Züge geändert haben.
    .line = Zug { $number }, { $mv }: { $caption }
    .put-back = Wieder einsetzen
embed-players = Spieler, etwa Rot, Blau
embed-wording = Deine eigene Frage, wenn du magst
embed-choose-reading = Wähle, wie die Haufen zu lesen sind.
embed-replay-at = Der Start liegt nach Zug { $at }.
    .rewind = Am Anfang starten
embed-game = Spiel
embed-misere = Misère
embed-positions = Stellungen, etwa 1-2-3, n-n-m-m
embed-labels = Zeilennamen
embed-highlight = Markieren
embed-heaps = Haufen
embed-view = Ansicht
    .columns = Spalten
    .pairs = Gestrichene Paare
    .moves = Gewinnzüge
    .heaps = Steine
    .inline = Im Satz
    .truth-table = Wahrheitstabelle
embed-hide-sum = Summe verdecken

embed-snippet = Code
embed-format = Deine Website erlaubt
    .script = Skripte
    .iframe = Nur iframes
    .jsx = iframes in JSX
    .link = Nur Links
embed-script-line = Skriptzeile, einmal pro Beitrag
embed-fallback = Ersatztabelle
embed-folder = Ort der Dateien
embed-copy = Code kopieren
embed-too-long = Das ist zu viel: In den Code passen 8 KB. Nimm weniger Haufen, Züge oder Wörter.
embed-local = Diese Adresse ist lokal, dein Publikum erreicht sie also nicht. Entpacke das Paket auf deiner Website und gib hier seine Adresse ein.
embed-needs-cors = Steht dein Beitrag auf einer anderen Website, muss der Server der Dateien den Header „Access-Control-Allow-Origin: *“ senden. Ein iframe braucht keinen Header.
folder-missing = Gib die Adresse des Ordners für die Dateien ein, etwa /nim.
folder-not-an-address = „{ $text }“ ist keine Adresse. Beginne mit https://, oder mit / für einen Ordner derselben Website.
folder-has-no-site = In „{ $text }“ fehlt nach // der Name der Website.
folder-has-query = „{ $text }“ enthält ein ? oder ein #. Gib nur die Adresse des Ordners an.
