why-look-ahead = *Anticípate.*
why-switch-binary-on = Activa Binario para ver el cálculo.
why-watch = *Primero, mira.* Las piedras forman paquetes, los paquetes se convierten en bits y las parejas se anulan.
why-play-it =
    { $count ->
        [one] *Ya tienes la jugada.* Es la única que gana: { $advice }.
       *[other] *Ya tienes la jugada.* Es una de las { $count } que ganan: { $advice }.
    }
    .countless = *Ya tienes la jugada.* Es una de las muchísimas que ganan: { $advice }.
why-answered = *Hay respuesta.* Prueba esto: { $tried }. Tu rival gana con esta jugada: { $reply }.
why-last-move-loses = *No hay salida.* Prueba esto: { $tried }. Es la última jugada, así que pierde.
nim-why-bundles =
    { $count ->
        [one] *Reparte en paquetes.* Los hay de 1, 2, 4, 8… piedras. Forma siempre el mayor que puedas: { $size } es un solo paquete.
       *[other] *Reparte en paquetes.* Los hay de 1, 2, 4, 8… piedras. Forma el mayor que puedas y sigue con lo que quede: { $size } es { $bundles }.
    }
nim-why-bits = *Escribe las cifras.* Pon 1 bajo cada paquete que tenga el montón, y 0 bajo los demás. Eso es el binario, y cada cifra es un bit: { $size } es { $bits }.
nim-why-pairs =
    { $count ->
        [0] *Anula parejas.* Dos paquetes iguales se anulan, así que empareja los unos de cada columna. No sobra nada.
        [one] *Anula parejas.* Dos paquetes iguales se anulan, así que empareja los unos de cada columna. Sobra un { $bundles }.
       *[other] *Anula parejas.* Dos paquetes iguales se anulan, así que empareja los unos de cada columna. Sobran { $bundles }.
    }
nim-why-leftmost = *Busca la columna impar más a la izquierda.* Lo que sobra es la suma nim, { $sum }. Para ganar, llévala a 0. Empieza por su mayor paquete, en la columna { $column }.
nim-why-pick =
    { $count ->
        [one] *Elige un montón con un 1 ahí.* Un montón solo puede reducirse, así que debe tener un paquete de { $bundle } que perder. Solo { $heap } lo tiene.
       *[other] *Elige un montón con un 1 ahí.* Un montón solo puede reducirse, así que debe tener un paquete de { $bundle } que perder. Lo tienen { $count } montones, y sirve cualquiera. Por ejemplo, { $heap }.
    }
nim-why-flip =
    { $count ->
        [one] *Invierte la columna impar.* En { $heap }, invierte el bit de la columna { $columns }. Ahora cada 1 tiene pareja, y { $heap } pasa de { $size } a { $left }.
       *[other] *Invierte las columnas impares.* En { $heap }, invierte los bits de las columnas { $columns }. Ahora cada 1 tiene pareja, y { $heap } pasa de { $size } a { $left }.
    }
nim-why-no-odd-column = *Ninguna columna es impar.* La suma nim es 0. Esta posición es segura para quien la dejó.
nim-why-try = *Prueba cualquier jugada.* Una jugada cambia una sola fila, así que cada bit invertido vuelve impar su columna. Esta deja la suma nim en { $sum }: { $tried }.
nim-why-answer = *Siempre hay respuesta.* Esta es la de tu rival: { $reply }. Puede emparejarlo todo en cada turno, hasta la última piedra.
    .misere = *Siempre hay respuesta.* Esta es la de tu rival: { $reply }. Sigue emparejando hasta que queda un solo montón grande, y entonces te deja un número impar de piedras sueltas.
nim-why-rule-changed = *La regla cambia.* La última piedra pierde, y solo { $heap } tiene más de una. Si ahora llevas la suma nim de { $sum } a 0, la última piedra te tocará a ti.
nim-why-odd-singles = *Deja un número impar de piedras sueltas.* Se va una por turno, así que quien se encuentra con un número impar quita la última.
nim-why-empty-it = Los demás montones suman { $count }. Ya es impar, así que vacía { $heap }.
nim-why-leave-one = Los demás montones suman { $count }. Para que el total sea impar, deja una piedra en { $heap }.
nim-why-only-singles = *La regla cambia.* La última piedra pierde, y ningún montón tiene más de una. En cada turno se quita justo una, así que el objetivo ya no es dejar la suma nim en 0.
nim-why-count = *Cuenta las piedras sueltas.*
subtraction-why-groups = *Aparta los grupos completos.* Quite lo que quite un jugador, el otro puede completar hasta { $group }. Por eso solo importa el resto tras formar grupos de { $group }: { $remainders }.
subtraction-why-nim = *Juega al Nim con los restos.* Su suma nim es { $sum } y, como en el Nim, ganas si dejas 0.
subtraction-why-ending = *Juega al Nim con los restos.* La última piedra pierde y como mucho un resto pasa de 1, así que la regla cambia: deja un número impar de unos.
subtraction-why-change = *Cambia un resto.* En { $heap } debe pasar de { $from } a { $to }.
subtraction-why-grows = Al romper un grupo, el resto crece.
set-strip = Tamaños de montón y sus valores. { $pairs }
set-why-start = *Da un valor a cada tamaño.* Los números pequeños son los tamaños. Un montón que no permite jugar es perdedor, así que vale 0.
    .misere = *Da un valor a cada tamaño.* Los números pequeños son los tamaños, y 0 significará perdedor. Un montón que no permite jugar es ganador, así que vale 1.
set-why-mex = *Tamaño { $size }.* Una jugada deja { $sizes }, con valor { $values }. El menor valor que falta, el mex, es { $value }.
set-why-period = *Se repite.* A partir del tamaño { $start }, los valores se repiten cada { $length }. Cuando reaparece un tramo tan largo como la mayor cantidad que se puede quitar, se repite también todo lo demás.
set-why-no-period = *Sigue así.* Estos valores acabarán por repetirse, pero tardarán.
set-why-values = *Juega al Nim con los valores.* Según la tira, estos montones valen { $values }. Las cifras de al lado son esos valores en binario.
set-why-value = *Lee el valor.* Según la tira, este montón vale { $value }. Ganas si dejas un tamaño que valga 0.
wythoff-grid = Una reina en una cuadrícula, { $a } hacia arriba y { $b } hacia la derecha.
wythoff-why-queen = *Imagina una reina.* Está { $a } hacia arriba y { $b } hacia la derecha. Si quitas de A, baja; si quitas de B, va a la izquierda; y si quitas de ambos, va en diagonal.
wythoff-why-corner = *Marca las casillas perdedoras.* Pierde quien tiene que jugar desde la esquina.
    .misere = *Marca las casillas perdedoras.* Son perdedoras las dos vecinas de la esquina, y la (2, 2).
wythoff-why-next = También es perdedora cada casilla que no llega a ningún punto, como { $pairs }.
wythoff-why-lines = *Los puntos siguen dos rectas.* A lo lejos, un montón es unas 1.618 veces el otro: el número áureo. Cada fila, columna y diagonal tiene exactamente un punto.
wythoff-why-look = *Mira sus tres líneas.* Con A en { $a }, el punto tiene B en { $for_a }. Con B en { $b }, tiene A en { $for_b }. En su diagonal, es la casilla { $pair }.
moore-why-groups =
    { $most ->
        [one] *Junta los unos en grupos de { $group }.* Una jugada cambia como mucho { $most } fila, así que no puede pasar de grupos completos a grupos completos. En cambio, siempre puede arreglar los rotos.
       *[other] *Junta los unos en grupos de { $group }.* Una jugada cambia como mucho { $most } filas, así que no puede pasar de grupos completos a grupos completos. En cambio, siempre puede arreglar los rotos.
    }
moore-why-left-over =
    { $count ->
        [0] *Mira qué sobra.* Nada, así que esta posición es segura para quien la dejó.
        [one] *Mira qué sobra.* En la columna { $columns } hay unos sin grupo. Para ganar, no dejes ninguno.
       *[other] *Mira qué sobra.* En las columnas { $columns } hay unos sin grupo. Para ganar, no dejes ninguno.
    }
moore-why-ending = *La regla cambia.* La última piedra pierde, y con una jugada puedes dejar solo piedras sueltas. Deja grupos completos de { $group } y una piedra más.
greedy-why-largest =
    { $count ->
        [one] *Busca el mayor.* Solo se puede tocar el montón de { $size }.
       *[other] *Busca los mayores.* Solo se pueden tocar los { $count } montones de { $size }.
    }
greedy-why-odd = *Emparéjalos.* Uno queda sin pareja.
greedy-why-even = *Emparéjalos.* Todos tienen pareja.
greedy-why-aim = *Qué dejar.* Si el número de montones de tamaño máximo es par, toda jugada lo deja impar. Si es impar, alguna jugada lo deja par.
greedy-why-ending = *Qué dejar.* La última piedra pierde y como mucho un montón pasa de 1, así que la regla cambia: deja un número impar de piedras sueltas.
fibonacci-why-split = *Reparte en paquetes de Fibonacci.* Los hay de 1, 2, 3, 5, 8… piedras: cada uno es la suma de los dos anteriores. Forma el mayor que puedas y sigue: { $bundles }.
fibonacci-why-digits = *Escribe las cifras.* Pon 1 bajo cada paquete que formaste. Nunca hay dos unos seguidos: es la forma de Zeckendorf de escribir un número.
fibonacci-why-compare = *Compara el menor con el tope.* Es { $smallest }, y el tope es { $cap }.
fibonacci-why-whole = Puedes quitarlo, y es todo lo que queda.
fibonacci-why-won = Puedes quitarlo. El siguiente paquete es más del doble, así que tu rival no podrá quitarlo entero.
fibonacci-why-lost = No puedes quitarlo entero y, quites lo que quites, tu rival podrá quitar el menor paquete de lo que quede.
parts-why-search = *Solo queda explorar.* Cuando la última jugada pierde, las partes ya no se comportan como montones de Nim, y la suma nim engañaría. Por eso el programa prueba todas las partidas posibles.
parts-why-swap = *Cambia cada parte por un montón.* Cada una equivale al menor montón de Nim al que no puede llegar con una jugada. Aquí se obtiene { $values }.
parts-why-cancel =
    { $count ->
        [0] *Anula parejas.* No sobra nada, así que la suma nim es 0. Como en el Nim, cualquier jugada la estropea.
        [one] *Anula parejas.* En la columna { $columns } sobra un 1, así que la suma nim es { $sum }. Como en el Nim, alguna jugada la lleva a 0.
       *[other] *Anula parejas.* En las columnas { $columns } sobra un 1 en cada una, así que la suma nim es { $sum }. Como en el Nim, alguna jugada la lleva a 0.
    }
building-why-turns =
    { $count ->
        [one] *Cuenta los turnos.* Falta una ficha por poner.
       *[other] *Cuenta los turnos.* Faltan { $count } fichas por poner.
    }
building-why-search =
    { $count ->
        [0] *Anticípate.* La suma nim de ahora no decide nada, porque cada ficha la cambia. Por eso el programa prueba todas las formas de poner las demás, y no encuentra ninguna pila ganadora.
       *[other] *Anticípate.* La suma nim de ahora no decide nada, porque cada ficha la cambia. Por eso el programa prueba todas las formas de poner las demás, y marca las pilas ganadoras.
    }
candy-why-won = *Luego cuenta los caramelos.* Al explorar las jugadas ganadoras, se ve que con esta comes más: { $advice }. Terminas con { $mine }, y tu rival, con { $theirs }.
candy-why-lost = *Luego cuenta los caramelos.* No puedes asegurarte la victoria, así que come todo lo posible: { $advice }. Terminas con { $mine }, y tu rival, con { $theirs }.
film-back = Retroceder
film-forward = Avanzar
film-replay = Repetir
film-stones = Montones de { $heaps }.
film-bundles = Las piedras forman paquetes: { $heaps }.
film-bits = Cada paquete se convierte en un 1: { $heaps }.
film-pairs = Los unos de cada columna se anulan por parejas.
film-sum = Lo que sobra suma { $sum }.
