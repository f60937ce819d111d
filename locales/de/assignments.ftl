assignment-place = { $number } von { $all }
assignment-summary =
    { $count ->
        [one] { $titles } ({ $count } Teil)
       *[other] { $titles } ({ $count } Teile)
    }
practice-restart = Set neu beginnen
    .warning = Deine bisherigen Antworten in diesem Set gehen verloren.
whose = Wessen Antworten sind das?
    .about = Jemand hat dieses Set auf diesem Gerät schon begonnen. Bist du jemand anderes, werden diese Antworten gelöscht und du beginnst mit der ersten Frage.
    .mine = Das sind meine
    .new = Ich bin jemand anderes
result = Ergebnis
    .score = { $right } von { $all } auf Anhieb richtig.
result-mark =
    .right = Aufgabe { $number }: richtig
    .wrong = Aufgabe { $number }: falsch
result-given = Antwort: { $given }.
result-key = Lösung: { $key }
result-hinted = mit Tipp
result-skipped = ausgelassen
result-name = Dein Name
    .missing = Gib zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem das ist.
result-name-too-long = Der Name ist zu lang: Die Grenze liegt bei { $most } Zeichen.
hand-in = Abgeben
    .words = Nimsum-Ergebnis von { $name }
    .note = Du bekommst einen Link für deine Lehrkraft. Bis du ihn verschickst, bleibt alles auf diesem Gerät.
result-no-proof = Eine Ergebniskarte schützt nicht vor Schummeln.
result-try-the-set = Diese Aufgaben lösen
result-mark-a-class = Ganze Klasse auswerten
platform-has-the-result = Dein Ergebnis ist abgegeben. Du kannst die Seite schließen.
platform-is-silent = Die Lernplattform speichert deine Antworten nicht. Lass die Seite offen und gib am Ende einen Link ab.
slipped-added =
    { $count ->
        [one] { $count } hat die Zahlen addiert
       *[other] { $count } haben die Zahlen addiert
    }
slipped-used-or =
    { $count ->
        [one] { $count } hat ODER verwendet
       *[other] { $count } haben ODER verwendet
    }
slipped-back-to-front =
    { $count ->
        [one] { $count } hat die Reihenfolge der Bits umgedreht
       *[other] { $count } haben die Reihenfolge der Bits umgedreht
    }
slipped-copied-the-bits =
    { $count ->
        [one] { $count } hat die Bits abgeschrieben
       *[other] { $count } haben die Bits abgeschrieben
    }
slipped-counted-the-ones =
    { $count ->
        [one] { $count } hat die Einsen gezählt
       *[other] { $count } haben die Einsen gezählt
    }
slipped-took-the-sum =
    { $count ->
        [one] { $count } hat so viele Steine genommen, wie die Nim-Summe angibt
       *[other] { $count } haben so viele Steine genommen, wie die Nim-Summe angibt
    }
slipped-wrong-heap =
    { $count ->
        [one] { $count } hat den falschen Haufen gewählt
       *[other] { $count } haben den falschen Haufen gewählt
    }
slipped-wrong-amount =
    { $count ->
        [one] { $count } hat den richtigen Haufen, aber die falsche Anzahl gewählt
       *[other] { $count } haben den richtigen Haufen, aber die falsche Anzahl gewählt
    }
slipped-zero-in-misere =
    { $count ->
        [one] { $count } hat gespielt, als würde der letzte Stein gewinnen
       *[other] { $count } haben gespielt, als würde der letzte Stein gewinnen
    }
slipped-left-a-big-heap =
    { $count ->
        [one] { $count } hat einen Haufen größer als 1 hinterlassen
       *[other] { $count } haben einen Haufen größer als 1 hinterlassen
    }
slipped-even-total =
    { $count ->
        [one] { $count } hat eine gerade Gesamtzahl für sicher gehalten
       *[other] { $count } haben eine gerade Gesamtzahl für sicher gehalten
    }
slipped-counted-columns =
    { $count ->
        [one] { $count } hat die ungeraden Spalten gezählt
       *[other] { $count } haben die ungeraden Spalten gezählt
    }
slipped-gave-the-sum =
    { $count ->
        [one] { $count } hat die Nim-Summe angegeben
       *[other] { $count } haben die Nim-Summe angegeben
    }
slipped-skipped =
    { $count ->
        [one] { $count } hat die Aufgabe ausgelassen
       *[other] { $count } haben die Aufgabe ausgelassen
    }
slipped-hinted =
    { $count ->
        [one] { $count } hat einen Tipp genutzt
       *[other] { $count } haben einen Tipp genutzt
    }
slipped-answered =
    { $count ->
        [one] { $count } hat geantwortet: { $answer }
       *[other] { $count } haben geantwortet: { $answer }
    }
in-item = Teil { $number }: { $problem }
not-an-item = „{ $text }“ ist keine Lektion, kein Schritt und keine Aufgabe.
assignment-is-empty = Dieser Link enthält weder Lektionen noch Aufgaben. Vielleicht wurde er abgeschnitten.
assignment-is-too-long = Ein Auftrag fasst höchstens { $most } Schritte und Aufgaben.
result-not-an-answer = „{ $text }“ ist keine Antwort.
result-miscounted = Die Antworten passen nicht zum Auftrag. Antworten: { $count }. Teile: { $items }.
