daily = Fünf am Tag
daily-question = Wer den letzten Stein nimmt, gewinnt. *Finde den einzigen Gewinnzug.* Du hast einen Versuch.
    .misere = Diesmal gilt: *Wer den letzten Stein nimmt, verliert.* Finde den einzigen Gewinnzug.
daily-see-result = Zum Ergebnis
daily-mark = Rätsel { $number }
    .right = Rätsel { $number }: richtig
    .wrong = Rätsel { $number }: falsch
daily-verdict =
    .perfect = Alle fünf. Ich lasse meine Drähte prüfen.
    .good = { $score } von 5. Ich gehe mich ölen. Bis gleich.
    .fair = { $score } von 5. Für dich besteht noch Hoffnung.
    .poor = { $score } von 5. Dann morgen. Ich bin immer hier.
daily-standing =
    .streak = Serie
    .best = Rekord
    .wait = Neue in
daily-calendar = Frühere Tage
    .earlier = Voriger Monat
    .later = Nächster Monat
    .played = { $date }: { $score } von { $all } richtig
    .begun = { $date }: begonnen
daily-bonus = Bonus: { $game }
    .one-game = Du hast nur eine Partie.
    .won = Bonus gewonnen: { $game }
    .lost = Bonus verloren: { $game }

daily-streak =
    { $streak ->
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }
daily-late = Nach ihrem Tag gespielt, zählen diese Rätsel nicht zur Serie.
daily-early = Vor ihrem Tag gespielt, zählen diese Rätsel nicht zur Serie.
    .replay = Für die Serie noch mal spielen
daily-go-to-today = Zu den Rätseln von heute
daily-finish-yesterday = Rätsel von gestern beenden
daily-share = Nimsum: Fünf am Tag, { $date }
    .score = { $marks } ({ $score } von { $all })
    .button = Ergebnis teilen
