daily-question = Wer den letzten Stein nimmt, gewinnt. *Finde den einzigen Gewinnzug.* Du hast einen Versuch.
    .misere = Diesmal gilt: *Wer den letzten Stein nimmt, verliert.* Finde den einzigen Gewinnzug.
daily-see-result = Zum Ergebnis
daily-mark = Rätsel { $number }
    .right = Rätsel { $number }: richtig
    .wrong = Rätsel { $number }: falsch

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
