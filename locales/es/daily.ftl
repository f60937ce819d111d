daily-question = Gana quien quita la última piedra. *Encuentra la única jugada ganadora.* Tienes un intento.
    .misere = Esta vez, *pierde quien quita la última piedra.* Encuentra la única jugada ganadora.
daily-leaves-twins = Quedan dos montones de { $size }, así que puedes copiar cada respuesta.
    .all = Cada montón queda con un gemelo, así que puedes copiar cada respuesta.
daily-leaves-singles =
    { $count ->
        [one] Queda { $count } piedra, y tu rival tiene que quitarla.
       *[other] Quedan { $count } piedras sueltas. Es un número impar, así que la última le toca a tu rival.
    }
daily-leaves-pairs = Así, cada 1 de las columnas tiene pareja: { $equation }.
daily-see-result = Ver el resultado
daily-mark = Reto { $number }
    .right = Reto { $number }: acierto
    .wrong = Reto { $number }: error

daily-score = Aciertos: { $score } de { $all }
daily-streak =
    { $streak ->
        [one] Racha: { $streak } día
       *[other] Racha: { $streak } días
    }
daily-tomorrow = A medianoche habrá cinco retos nuevos. Respóndelos todos, aciertes o no, para mantener tu racha.
daily-late = Si se juegan después de su día, no cuentan para la racha.
daily-early = Si se juegan antes de su día, no cuentan para la racha.
    .replay = Repetirlos para la racha
daily-go-to-today = Ir a los retos de hoy
daily-finish-yesterday = Terminar los retos de ayer
daily-share = Los cinco del día de Nimsum, { $date }
    .score = { $marks } ({ $score } de { $all })
    .button = Compartir el resultado
