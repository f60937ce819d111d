## Where. $problem is one of the sentences below.

error-in-heap = Montón { $heap }: { $problem }
error-in-long-list = Línea { $line }, montón número { $number }: { $problem }
error-on-line = Línea { $line }: { $problem }

## Numbers

error-no-number = Escribe un número.
error-not-a-number = «{ $text }» no es un número. Escríbelo como 5, 0b101 o 0x1f.
error-negative = «{ $text }» es negativo. Usa 0 o más.
error-not-whole = «{ $text }» no es un número entero.
error-stray-bracket = «{ $text }» tiene un paréntesis o corchete suelto. Solo puede haber dos, alrededor de toda la lista.
error-leading-zeros = «{ $text }» tiene ceros a la izquierda. Escríbelo sin ellos.
error-unmarked-binary = «{ $text }» tiene ceros a la izquierda. Si es binario, escribe 0b{ $text }.
error-thousands-group = «{ $text }» tiene ceros a la izquierda. Las comas y los espacios separan montones, así que mil se escribe 1000.
error-ambiguous-separator = «{ $text }» es ambiguo: el punto o la coma pueden marcar decimales o miles. Escríbelo sin ese signo.
error-scientific = «{ $text }» está en notación científica y puede estar redondeado. Escribe todas sus cifras.
error-ambiguous-caret = «{ $text }» es ambiguo: ^ puede ser una potencia o un XOR. Escribe el valor de la potencia, como 32, o el XOR con espacios, como 2 ^ 5.
error-too-large = «{ $text }» es demasiado grande: el límite es { $limit }.

## Lists

error-text-too-long = Ese texto es demasiado largo: el límite es de { $megabytes } MB.
error-no-heaps = Aquí no hay montones. Escribe sus tamaños, como 3 4 5.
error-missing-size = El montón { $heap } no tiene tamaño. Si está vacío, escribe 0.
error-too-many-heaps = Sobran montones a partir de «{ $text }»: el límite es { $limit }.
error-heaps-in-label = «{ $text }» parece una lista de montones, no una etiqueta. Escribe una sola lista, con una etiqueta delante como mucho.
error-table = «{ $text }» encabeza una tabla. Escribe solo la fila o la columna de los montones.
error-wrong-heap-count = El recuento dice { $said }, pero el número de montones es { $found }.
error-wrong-case-count = El recuento dice { $said }, pero el número de casos es { $found }.
error-missing-count = «{ $text }» no tiene un recuento en la línea anterior.
error-ambiguous = Este texto es ambiguo. Indica su formato (layout), de entre estos: { $names }.
error-miscount = Si lleva recuentos, uno está mal. { $problem }
error-not-a-layout = «{ $text }» no es un formato. Usa counted, lines o list.
error-several-cases = Este archivo tiene varios casos ({ $cases }). Da los montones de uno solo.

## Notation

error-not-a-move = «{ $text }» no es una jugada. Escribe A2 para un montón, toB para una pila, 5x3 para un anillo o ab.ac para un grafo.
error-not-an-edge = «{ $text }» no es una arista. Escribe las letras de sus dos extremos: ab.
error-loop = «{ $text }» une un vértice consigo mismo.
error-edge-twice-in-move = «{ $text }» repite una arista.
error-no-shared-vertex = «{ $text }» no es una jugada válida: sus aristas no comparten ningún vértice.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = { $mv } no es una jugada válida: en un montón, las jugadas se escriben como A2.
error-no-such-heap = { $mv } no es una jugada válida: no existe el montón { $heap }.
error-empty-heap = { $mv } no es una jugada válida: el montón { $heap } está vacío.
error-take-at-least-one = { $mv } no es una jugada válida: quita al menos una piedra.
error-heap-too-small = { $mv } no es una jugada válida: el montón { $heap } solo tiene { $size }.
error-take-at-most = { $mv } no es una jugada válida: quita { $most } como mucho.
error-not-largest = { $mv } no es una jugada válida: el montón { $heap } no es de tamaño máximo.
error-same-from-both = { $mv } no es una jugada válida: quita la misma cantidad de ambos montones.
error-touches-too-many =
    { $most ->
        [1] { $mv } no es una jugada válida: quita de un solo montón.
       *[other] { $mv } no es una jugada válida: quita de { $most } montones como mucho.
    }
error-not-among-the-takes = { $mv } no es una jugada válida: { $count } no es una de las cantidades permitidas.
error-must-place = { $mv } no es una jugada válida: hay que poner una ficha, como en toA.
error-all-placed = { $mv } no es una jugada válida: ya están puestas todas las fichas.
error-no-such-stack = { $mv } no es una jugada válida: no existe la pila { $stack }.
error-must-take-arc = { $mv } no es una jugada válida: en un anillo, las jugadas se escriben como 5x3.
error-beyond-ring =
    { $ring ->
        [one] { $mv } no es una jugada válida: el anillo solo tiene { $ring } piedra.
       *[other] { $mv } no es una jugada válida: el anillo solo tiene { $ring } piedras.
    }
error-arc-length = { $mv } no es una jugada válida: quita de 1 a { $most } piedras.
error-stone-gone = { $mv } no es una jugada válida: la piedra { $stone } ya no está.
error-must-cut = { $mv } no es una jugada válida: en un grafo, las jugadas se escriben como ab.ac.
error-no-such-edge = { $mv } no es una jugada válida: no existe la arista { $edge }.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] El número de fichas ({ $value }) es demasiado bajo: usa de { $least } a { $most }.
        [stacks] El número de pilas ({ $value }) es demasiado bajo: usa de { $least } a { $most }.
        [takes] El número de cantidades permitidas ({ $value }) es demasiado bajo: usa de { $least } a { $most }.
        [take] Quitar { $value } es demasiado poco: usa de { $least } a { $most }.
        [touched] El número de montones por jugada ({ $value }) es demasiado bajo: usa de { $least } a { $most }.
       *[ring] Un anillo de { $value } es demasiado pequeño: usa de { $least } a { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] El número de fichas ({ $value }) es demasiado alto: usa de { $least } a { $most }.
        [stacks] El número de pilas ({ $value }) es demasiado alto: usa de { $least } a { $most }.
        [takes] El número de cantidades permitidas ({ $value }) es demasiado alto: usa de { $least } a { $most }.
        [take] Quitar { $value } es demasiado: usa de { $least } a { $most }.
        [touched] El número de montones por jugada ({ $value }) es demasiado alto: usa de { $least } a { $most }.
       *[ring] Un anillo de { $value } es demasiado grande: usa de { $least } a { $most }.
    }
error-no-take-allowed = Con un máximo de 0 por jugada no se puede jugar. Usa 1 o más.
error-too-much-candy = Es demasiado para el Nim de caramelos (montones: { $heaps }; el mayor: { $largest }). El límite es de 3 montones de 63, 5 de 20, 6 de 15, u 8 con 64 caramelos en total.
error-too-many-edges = { $count } aristas son demasiadas: el límite es { $limit }.
error-edge-twice-in-graph = La arista { $edge } aparece dos veces.
error-no-period = Con estas cantidades, los primeros { $bound } valores no muestran ningún periodo, así que cada montón debe ser menor que ese número.
error-misere-needs-one-heap = La versión misère con una lista de cantidades solo está resuelta para un montón, no para { $heaps }.

## Positions and moves as text

error-wrong-length = El número de valores de «{ $key }» debe ser { $wanted }, no { $found }.
error-missing-key = A la posición le falta «{ $key }».
error-not-a-position = No se puede leer «{ $text }». Escribe una posición como nim heaps=3,4,5.
error-bad-parts = «{ $text }» no es una jugada. Sus partes deben ser dos o tres montones distintos, como en A3.B3.

reading-question = ¿Cómo hay que leer esto?
reading-list =
    { $count ->
        [one] Una lista de { $count } montón
       *[other] Una lista de { $count } montones
    }
reading-counted =
    { $count ->
        [one] Un recuento y { $count } montón
       *[other] Un recuento y { $count } montones
    }
reading-counted-cases = { $count } casos, cada uno tras su recuento
reading-lines =
    { $count ->
        [one] { $count } caso
       *[other] { $count } casos
    }
reading-headed = { $reading }, bajo el número de casos
reading-thousands = { $reading }, con los miles agrupados
reading-total = { $reading }, sin el total

date-malformed = «{ $text }» no tiene forma de fecha. Escribe el año, el mes y el día, como en 2027-01-31.
date-not-in-calendar = La fecha { $text } no existe en el calendario.
