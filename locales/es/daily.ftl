daily-question = Gana quien quita la última piedra. *Encuentra la única jugada ganadora.* Tienes un intento.
    .misere = Esta vez, *pierde quien quita la última piedra.* Encuentra la única jugada ganadora.
daily-see-result = Ver el resultado
daily-mark = Reto { $number }
    .right = Reto { $number }: acierto
    .wrong = Reto { $number }: error

daily-streak =
    { $streak ->
        [one] Racha: { $streak } día
       *[other] Racha: { $streak } días
    }
daily-late = Si se juegan después de su día, no cuentan para la racha.
daily-early = Si se juegan antes de su día, no cuentan para la racha.
    .replay = Repetirlos para la racha
daily-go-to-today = Ir a los retos de hoy
daily-finish-yesterday = Terminar los retos de ayer
daily-share = Los cinco del día de Nimsum, { $date }
    .score = { $marks } ({ $score } de { $all })
    .button = Compartir el resultado
