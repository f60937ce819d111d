## The Analyze page

analyze = Analizar
    .about = Escribe o pega los montones que quieras, o cambia un tamaño o un bit en la figura.
    .variant = Escribe o pega una posición, o un archivo con varias.
analyze-game = Juego
analyze-working = El cálculo, si la última jugada gana
analyze-too-many-to-draw = Hay demasiados montones para dibujar sus columnas.
analyze-too-many-cases = { $game }: hay demasiados casos. El límite es { $most }.
analyze-in-case = Caso { $number }: { $problem }
analyze-after-moves = Se analiza tras estas jugadas: { $moves }.
analyze-read-positions =
    { $count ->
        [one] Se leyó { $count } posición. Pon cada una en su propia línea.
       *[other] Se leyeron { $count } posiciones.
    }
analyze-ask = Preguntar a la clase
analyze-view = Mostrar la suma nim
    .columns = En columnas
    .pairs = Con parejas anuladas
analyze-folded = Este texto es demasiado largo para mostrarlo. Escribe o pega otro para sustituirlo.
    .unfold = Editarlo por partes
analyze-part = Parte { $number } de { $count }
    .previous = Parte anterior
    .next = Parte siguiente
analyze-read-example =
    { $count ->
        [one] Se muestra un ejemplo con { $count } montón.
       *[other] Se muestra un ejemplo con { $count } montones.
    }
analyze-read =
    { $count ->
        [one] Se leyó { $count } montón.
       *[other] Se leyeron { $count } montones.
    }
analyze-read-counted =
    { $count ->
        [one] Se leyó un recuento seguido de { $count } montón.
       *[other] Se leyó un recuento seguido de { $count } montones.
    }
analyze-read-cases =
    { $count ->
        [one] Se leyeron { $cases } casos, con { $count } montón en total.
       *[other] Se leyeron { $cases } casos, con { $count } montones en total.
    }

## Verdicts

analyze-verdicts-hidden = No se dirá quién gana hasta que se muestre toda la suma nim.
analyze-play = Jugar
analyze-more =
    { $count ->
        [one] Mostrar más (queda { $count })
       *[other] Mostrar más (quedan { $count })
    }
    .countless = Mostrar más
analyze-normal = Si la última piedra gana
    .move = Si la última jugada gana
analyze-misere = Si la última piedra pierde (misère)
    .move = Si la última jugada pierde (misère)
analyze-first-wins = Gana el primer jugador.
analyze-second-wins = Gana el segundo jugador.
analyze-winning-moves = Primeras jugadas ganadoras: { $count }.
    .countless = Primeras jugadas ganadoras: demasiadas para contarlas.
analyze-no-move = No hay ninguna jugada posible.
analyze-all-paired = La suma nim es 0, y cualquier jugada la estropea.
analyze-ending = Como mucho un montón pasa de 1, así que gana quien deja un número impar de piedras sueltas.
analyze-exercise-none = En un ejercicio de programación, la respuesta es -1, que significa «ninguna».
analyze-take = Quitar { $count } de { $heap }.
analyze-move = { $name }.
analyze-leaves = Eso deja { $heaps }.
analyze-stays-by-xor = Lo que queda: montón ⊕ suma nim = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = Lo que queda: { $size } − { $count } = { $left }

## The table for a file of cases

cases = Casos
    .note = Entre paréntesis: cuántas primeras jugadas ganan.
cases-copy = Copiar las respuestas
cases-show = Mostrar el caso { $number }
cases-case = Caso
cases-heap-count = Montones
cases-normal = Normal
    .winner = Ganador
    .moves = Jugadas ganadoras
cases-misere = Misère
    .winner = Ganador en misère
    .moves = Jugadas ganadoras en misère
cases-first = Primero
    .with-moves = Primero ({ $count })
    .countless = Primero (muchísimas)
cases-countless = muchísimas
cases-unsolved = Sin resolver
cases-position = Posición
cases-second = Segundo
cases-drawn = Caso { $number } de { $count }
