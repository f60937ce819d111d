daily = Los cinco del día
daily-question = Gana quien quita la última piedra. *Encuentra la única jugada ganadora.* Tienes un intento.
    .misere = Esta vez, *pierde quien quita la última piedra.* Encuentra la única jugada ganadora.
daily-see-result = Ver el resultado
daily-mark = Reto { $number }
    .right = Reto { $number }: acierto
    .wrong = Reto { $number }: error
daily-verdict =
    .perfect = Los cinco. Haré que me revisen los cables.
    .good = { $score } de 5. Voy a engrasarme y vuelvo.
    .fair = { $score } de 5. Aún hay esperanza para ti.
    .poor = { $score } de 5. Mañana, pues. De aquí no me muevo.
daily-standing =
    .streak = Racha
    .best = Récord
    .wait = Nuevos en
daily-calendar = Días anteriores
    .earlier = Mes anterior
    .later = Mes siguiente
    .played = { $date }: acertaste { $score } de { $all }
    .begun = { $date }: empezado
daily-bonus = Extra: { $game }
    .one-game = Tienes una sola partida.
    .won = Extra ganado: { $game }
    .lost = Extra perdido: { $game }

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
