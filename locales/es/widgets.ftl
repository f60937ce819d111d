widget-start-again = Reiniciar
attribute-too-long = «{ $name }» es demasiado largo: el límite es de 8 KB.
replay-previous = Anterior
replay-place = { $at } de { $count }
replay-trying = Estas jugadas son tuyas. Sigue jugando o vuelve a la partida.
replay-come-back = Volver a la partida
replay-too-many-captions = Hay más comentarios ({ $captions }) que jugadas ({ $moves }). Escribe como mucho uno por jugada.
table-caption = { $game }. { $rule } Una posición es segura si pierde quien juega desde ella.
table-verdict = Veredicto
    .safe = Segura
    .unsafe = No segura
table-moves = Jugadas ganadoras
    .count = { $count }
    .countless = Demasiadas para contarlas
trace-heading =
    .heap = Montón
    .xor = ⊕ suma nim
    .smaller = ¿Menor?
trace-smaller =
    .yes = Sí
    .no = No
trace-take = Quitar { $count }
trace-count =
    { $count ->
        [0] Ningún montón se hace menor, así que ninguna primera jugada gana. La cuenta es 0, o −1 si el ejercicio lo pide.
        [one] Gana { $count } primera jugada.
       *[other] Ganan { $count } primeras jugadas.
    }
trace-rest = Montones que se cuentan pero no se muestran: { $count }.
players-not-two = «players» necesita dos nombres separados por una coma, de hasta { $limit } caracteres cada uno.
players-need-people = «players» nombra a dos personas, así que necesita opponent="human".
table-heap = { $heap }
table-in-position = Posición { $number }: { $problem }
table-no-positions = «positions» está vacío. Escribe algunas posiciones, como 1-2-3,1-4-5.
table-pattern-subtracts = Un patrón no puede restar. En vez de n n-1, escribe n+1 n.
table-too-many-positions = Hay demasiadas posiciones: el límite es { $limit }.
truth-table = La tabla de verdad del XOR
labelled-bit = { $label }: bit del { $bundle }
labels-too-long = La etiqueta «{ $label }» es demasiado larga: el límite es de { $limit } caracteres.
labels-too-many = Hay { $count } etiquetas, pero solo { $limit } filas, contando la suma.
highlight-not-a-column = «highlight» no puede ser «{ $text }». Indica una columna por su valor: una potencia de dos, hasta { $largest }.
embed-widget = Widget
    .game = Partida
    .replay = Repetición
    .table = Tabla
    .sum = Figura XOR
    .question = Pregunta
    .lesson = Lección
embed-trial = Estas jugadas aún no están en la repetición.
    .keep = Conservar estas jugadas
    .first = Conserva las jugadas de la vista previa o vuelve a la partida.
