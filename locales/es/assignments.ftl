assignment-place = { $number } de { $all }
assignment-summary =
    { $count ->
        [one] { $titles } ({ $count } ejercicio)
       *[other] { $titles } ({ $count } ejercicios)
    }
practice-restart = Reiniciar esta serie
    .warning = Se borrarán las respuestas que llevas en esta serie.
whose = ¿De quién son estas respuestas?
    .about = Alguien ya empezó esta serie en este dispositivo. Si eres otra persona, se borran sus respuestas y empiezas por la primera pregunta.
    .mine = Son mías
    .new = Soy otra persona
result = Resultado
    .score = Aciertos al primer intento: { $right } de { $all }.
result-mark =
    .right = Pregunta { $number }: acierto
    .wrong = Pregunta { $number }: error
result-given = Respuesta: { $given }.
result-key = Solución: { $key }
result-hinted = usó una pista
result-skipped = sin responder
result-name = Tu nombre
    .missing = Escribe antes tu nombre, para que tu docente sepa de quién es.
result-name-too-long = Ese nombre es demasiado largo: el límite es de { $most } caracteres.
hand-in = Entregar
    .words = Resultado de { $name } en Nimsum
    .note = Obtendrás un enlace para tu docente. Nada sale de este dispositivo hasta que lo envíes.
result-no-proof = La tarjeta no garantiza que no haya habido trampas.
result-try-the-set = Probar estas preguntas
result-mark-a-class = Corregir a toda la clase
platform-has-the-result = Tu resultado está entregado. Puedes cerrar esta página.
platform-is-silent = La plataforma educativa no está guardando tus respuestas. Deja esta página abierta y entrega un enlace al final.
slipped-added =
    { $count ->
        [one] { $count } sumó los números
       *[other] { $count } sumaron los números
    }
slipped-used-or =
    { $count ->
        [one] { $count } usó OR
       *[other] { $count } usaron OR
    }
slipped-back-to-front =
    { $count ->
        [one] { $count } tomó los bits al revés
       *[other] { $count } tomaron los bits al revés
    }
slipped-copied-the-bits =
    { $count ->
        [one] { $count } copió los bits
       *[other] { $count } copiaron los bits
    }
slipped-counted-the-ones =
    { $count ->
        [one] { $count } contó los unos
       *[other] { $count } contaron los unos
    }
slipped-took-the-sum =
    { $count ->
        [one] { $count } quitó tantas piedras como indica la suma nim
       *[other] { $count } quitaron tantas piedras como indica la suma nim
    }
slipped-wrong-heap =
    { $count ->
        [one] { $count } se equivocó de montón
       *[other] { $count } se equivocaron de montón
    }
slipped-wrong-amount =
    { $count ->
        [one] { $count } acertó el montón, pero no la cantidad
       *[other] { $count } acertaron el montón, pero no la cantidad
    }
slipped-zero-in-misere =
    { $count ->
        [one] { $count } jugó como si la última piedra ganara
       *[other] { $count } jugaron como si la última piedra ganara
    }
slipped-left-a-big-heap =
    { $count ->
        [one] { $count } dejó un montón de más de 1
       *[other] { $count } dejaron un montón de más de 1
    }
slipped-even-total =
    { $count ->
        [one] { $count } creyó que un total par es seguro
       *[other] { $count } creyeron que un total par es seguro
    }
slipped-counted-columns =
    { $count ->
        [one] { $count } contó las columnas impares
       *[other] { $count } contaron las columnas impares
    }
slipped-gave-the-sum =
    { $count ->
        [one] { $count } respondió con la suma nim
       *[other] { $count } respondieron con la suma nim
    }
slipped-skipped =
    { $count ->
        [one] { $count } la saltó
       *[other] { $count } la saltaron
    }
slipped-hinted =
    { $count ->
        [one] { $count } usó una pista
       *[other] { $count } usaron una pista
    }
slipped-answered =
    { $count ->
        [one] { $count } respondió: { $answer }
       *[other] { $count } respondieron: { $answer }
    }
in-item = Ejercicio { $number }: { $problem }
not-an-item = «{ $text }» no es una lección, un paso ni una pregunta.
assignment-is-empty = Este enlace no tiene lecciones ni preguntas. Puede que esté cortado.
assignment-is-too-long = Una tarea admite hasta { $most } pasos y preguntas.
result-not-an-answer = «{ $text }» no es una respuesta.
result-miscounted = Las respuestas no cuadran con la tarea. Respuestas: { $count }. Ejercicios: { $items }.
