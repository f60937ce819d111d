daily-question = Wer den letzten Stein nimmt, gewinnt. *Finde den einzigen Gewinnzug.* Du hast einen Versuch.
    .misere = Diesmal gilt: *Wer den letzten Stein nimmt, verliert.* Finde den einzigen Gewinnzug.
daily-leaves-twins = Es bleiben zwei Haufen der Größe { $size }, also kannst du jeden Zug nachmachen.
    .all = Danach hat jeder Haufen einen Zwilling, also kannst du jeden Zug nachmachen.
daily-leaves-singles =
    { $count ->
        [one] Es bleibt { $count } Stein, und den muss dein Gegenüber nehmen.
       *[other] Es bleiben { $count } Einzelsteine. Die Anzahl ist ungerade, also bekommt dein Gegenüber den letzten.
    }
daily-leaves-pairs = Danach hat jede 1 in den Spalten einen Partner: { $equation }.
daily-see-result = Zum Ergebnis
daily-mark = Rätsel { $number }
    .right = Rätsel { $number }: richtig
    .wrong = Rätsel { $number }: falsch

daily-score = { $score } von { $all } richtig
daily-streak =
    { $streak ->
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }
daily-tomorrow = Um Mitternacht gibt es fünf neue. Beantworte alle, ob richtig oder falsch, dann hält deine Serie.
daily-late = Nach ihrem Tag gespielt, zählen diese Rätsel nicht zur Serie.
daily-early = Vor ihrem Tag gespielt, zählen diese Rätsel nicht zur Serie.
    .replay = Für die Serie noch mal spielen
daily-go-to-today = Zu den Rätseln von heute
daily-finish-yesterday = Rätsel von gestern beenden
daily-share = Nimsum: Fünf am Tag, { $date }
    .score = { $marks } ({ $score } von { $all })
    .button = Ergebnis teilen
