## Any game

player-you = Tú
player-nimatron = Nimatron
player-casual = Nimatron amateur
player-beginner = Nimatron principiante
player-numbered = Jugador { $number }

setup-heaps = Tus propios montones
preset-heaps = { $sizes }
in-field = «{ $field }»: { $problem }
not-for-this-game = «{ $field }» no se usa en este juego: { $game }.

sum-now = Suma nim
digits-binary = { $bits } en binario, es decir, { $bundles }
digits-fibonacci =
    { $count ->
        [0] ningún paquete
       *[other] { $bundles }
    }
digits-left-over = unos que sobran en cada columna: { $digits }
digits-largest = máximo: { $digit }

position-heap = { $heap } tiene { $size }
position-heaps = El montón { $heaps }.
position-empty = No queda nada.
moves-heaps = Montones

target-stones = Quitar { $count } del montón { $heap }
target-stack = Poner una ficha en la pila { $stack }
target-ring-stone = Piedra { $number }
target-vertex = Vértice { $letter }
target-edge = Arista { $edge }
target-tick = Jugada { $notation }

move-take = quitar { $count } de { $heap }
    .button = Quitar { $count } de { $heap }
    .outcome = Al quitar { $count } de { $heap }
    .played =
        { $who ->
            [you] Quitaste { $count } del montón { $heap }.
           *[other] { $name } quitó { $count } del montón { $heap }.
        }

move-part = { $count } de { $heap }
move-several = quitar { $parts }
    .button = Quitar { $parts }
    .played =
        { $who ->
            [you] Quitaste { $parts }.
           *[other] { $name } quitó { $parts }.
        }

verdict-none = No hay jugada ganadora.
verdict-all =
    { $count ->
        [one] Una jugada ganadora: { $moves }.
       *[other] { $count } jugadas ganadoras: { $moves }.
    }
verdict-countless = Demasiadas jugadas ganadoras para contarlas. Esta es una: { $moves }.
verdict-some = { $count } jugadas ganadoras. Esta es una: { $moves }.
reason-plain =
    { $count ->
        [0] Tu rival tiene respuesta para todo. Sigue jugando, a ver si falla.
        [one] Después de ella, tienes respuesta para todo.
       *[other] Después de cualquiera de ellas, tienes respuesta para todo.
    }
why-watch = *Primero, mira.* Las piedras forman paquetes, los paquetes se convierten en bits y las parejas se anulan.
why-play-it =
    { $count ->
        [one] *Ya tienes la jugada.* Es la única que gana: { $advice }.
       *[other] *Ya tienes la jugada.* Es una de las { $count } que ganan: { $advice }.
    }
    .countless = *Ya tienes la jugada.* Es una de las muchísimas que ganan: { $advice }.
why-answered = *Hay respuesta.* Prueba esto: { $tried }. Tu rival gana con esta jugada: { $reply }.
why-last-move-loses = *No hay salida.* Prueba esto: { $tried }. Es la última jugada, así que pierde.

## Nim

nim = Nim
    .summary = Quita las piedras que quieras de un solo montón.
nim-all-paired = Cada 1 tiene pareja, así que la suma nim es 0. Cualquier jugada rompe una pareja, y tu rival puede arreglarla.
nim-all-twins = Cada paquete tiene su gemelo. Cualquier jugada rompe una pareja, y quien juega después puede rehacerla.
nim-odd-bundles =
    { $count ->
        [one] Un paquete no tiene gemelo. Deja un tablero en el que nada brille.
       *[other] { $count } paquetes no tienen gemelo. Quita del montón que tiene el mayor, de modo que nada brille.
    }
nim-odd-columns =
    { $count ->
        [one] La columna { $columns } tiene un 1 sin pareja.
       *[other] Las columnas { $columns } tienen cada una un 1 sin pareja.
    }
nim-moves-pair-up =
    { $count ->
        [one] Esa jugada deja pares todas las columnas.
       *[other] Cada una de ellas deja pares todas las columnas.
    }
nim-last-big-heap = La regla cambia: si queda un solo montón grande, no vuelvas a cero. Deja un número impar de piedras sueltas, para que tu rival quite la última.
    .plain = La regla cambia: si queda un solo montón grande, deja un número impar de piedras sueltas, para que tu rival quite la última.
nim-only-singles = La regla cambia: el objetivo ya no es dejar la suma nim en cero.
    .plain = La regla cambia: basta con contar.
nim-singles-odd =
    { $count ->
        [one] Queda una piedra, y te toca a ti.
       *[other] Hay { $count } piedras sueltas, un número impar, así que la última te toca a ti.
    }
nim-singles-even = Hay { $count } piedras sueltas, un número par, así que la última le toca a tu rival.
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

## Subtraction

subtraction = Sustracción
    .summary = Quita solo unas pocas piedras por turno, como en el juego del 21.
    .rule = Quita hasta { $most } de un montón.
    .max-take = Máximo por jugada
    .takes = O solo estas cantidades
    .sum = Suma nim de los restos
    .preset = { $sizes }, quitando { $takes }
    .bad-takes = «{ $text }» no es una lista de cantidades. Escribe números enteros, como 1 3 4.
    .both-rules = Indica «takes» o «max-take», pero no los dos.
subtraction-groups = Los grupos de { $group } no cuentan.
subtraction-won = Lleva a 0 la suma nim de los restos.
subtraction-lost = La suma nim de los restos es 0, y cualquier jugada la estropea.
subtraction-ending = La regla cambia: gana quien deja un número impar de restos iguales a 1.
subtraction-why-groups = *Aparta los grupos completos.* Quite lo que quite un jugador, el otro puede completar hasta { $group }. Por eso solo importa el resto tras formar grupos de { $group }: { $remainders }.
subtraction-why-nim = *Juega al Nim con los restos.* Su suma nim es { $sum } y, como en el Nim, ganas si dejas 0.
subtraction-why-ending = *Juega al Nim con los restos.* La última piedra pierde y como mucho un resto pasa de 1, así que la regla cambia: deja un número impar de unos.
subtraction-why-change = *Cambia un resto.* En { $heap } debe pasar de { $from } a { $to }.
subtraction-why-grows = Al romper un grupo, el resto crece.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Quita { $takes } de un montón.
set-goal = Pierde quien no puede jugar.
    .misere = Gana quien no puede jugar.
set-sum = Suma nim de los valores
set-each = Cada montón vale como un pequeño montón de Nim.
set-misere-won = Así queda un tamaño desde el que toda jugada pierde.
set-misere-lost = Desde este tamaño, toda jugada deja ganar a tu rival.
set-strip = Tamaños de montón y sus valores. { $pairs }
set-why-start = *Da un valor a cada tamaño.* Los números pequeños son los tamaños. Un montón que no permite jugar es perdedor, así que vale 0.
    .misere = *Da un valor a cada tamaño.* Los números pequeños son los tamaños, y 0 significará perdedor. Un montón que no permite jugar es ganador, así que vale 1.
set-why-mex = *Tamaño { $size }.* Una jugada deja { $sizes }, con valor { $values }. El menor valor que falta, el mex, es { $value }.
set-why-period = *Se repite.* A partir del tamaño { $start }, los valores se repiten cada { $length }. Cuando reaparece un tramo tan largo como la mayor cantidad que se puede quitar, se repite también todo lo demás.
set-why-no-period = *Sigue así.* Estos valores acabarán por repetirse, pero tardarán.
set-why-values = *Juega al Nim con los valores.* Según la tira, estos montones valen { $values }. Las cifras de al lado son esos valores en binario.
set-why-value = *Lee el valor.* Según la tira, este montón vale { $value }. Ganas si dejas un tamaño que valga 0.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = Juego de Wythoff
    .summary = Quita cuanto quieras de un montón, o lo mismo de los dos.
    .heaps = Tus dos montones
    .two-heaps = El juego de Wythoff tiene dos montones, no { $count }.
    .instruction = Elige piedras, o una casilla para la reina.
move-both = quitar { $count } de ambos
    .button = Quitar { $count } de ambos
    .played =
        { $who ->
            [you] Quitaste { $count } de ambos montones.
           *[other] { $name } quitó { $count } de ambos montones.
        }
wythoff-grid = Una reina en una cuadrícula, { $a } hacia arriba y { $b } hacia la derecha.
wythoff-won = Así la reina queda en un punto, y pierde quien juega desde un punto.
wythoff-lost = La reina está en un punto, y ninguna jugada lleva de un punto a otro.
wythoff-why-queen = *Imagina una reina.* Está { $a } hacia arriba y { $b } hacia la derecha. Si quitas de A, baja; si quitas de B, va a la izquierda; y si quitas de ambos, va en diagonal.
wythoff-why-corner = *Marca las casillas perdedoras.* Pierde quien tiene que jugar desde la esquina.
    .misere = *Marca las casillas perdedoras.* Son perdedoras las dos vecinas de la esquina, y la (2, 2).
wythoff-why-next = También es perdedora cada casilla que no llega a ningún punto, como { $pairs }.
wythoff-why-lines = *Los puntos siguen dos rectas.* A lo lejos, un montón es unas 1.618 veces el otro: el número áureo. Cada fila, columna y diagonal tiene exactamente un punto.
wythoff-why-look = *Mira sus tres líneas.* Con A en { $a }, el punto tiene B en { $for_a }. Con B en { $b }, tiene A en { $for_b }. En su diagonal, es la casilla { $pair }.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = Nim de Moore
    .summary = Quita de dos montones a la vez, o incluso de tres.
    .rule =
        { $most ->
            [one] Quita cuanto quieras de { $most } montón.
           *[other] Quita cuanto quieras de hasta { $most } montones.
        }
    .max-heaps = Montones por jugada
    .sum = Sobra
    .preset = { $sizes }, hasta { $most } a la vez
    .instruction =
        { $most ->
            [one] Elige piedras de { $most } montón.
           *[other] Elige piedras de hasta { $most } montones.
        }
    .too-large = Es demasiado para el Nim de Moore: el límite es de { $most } montones de { $largest }.
moore-won = Aquí los unos se juntan en grupos de { $group }. Con esa jugada no sobra ninguno.
moore-lost = Cada 1 está en un grupo de { $group }, y cualquier jugada rompe un grupo.
moore-ending = La regla cambia: gana quien deja solo piedras sueltas, en grupos completos de { $group } y una más.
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

## Greedy Nim

greedy = Nim voraz
    .summary = Quita las piedras que quieras, pero solo de un montón de tamaño máximo.
    .sum = Mayores sin pareja
greedy-won = Deja un número par de montones de tamaño máximo, para que se emparejen.
greedy-lost = Los montones mayores están emparejados, y cualquier jugada deja uno sin pareja.
greedy-ending = La regla cambia: gana quien deja un número impar de piedras sueltas.
greedy-why-largest =
    { $count ->
        [one] *Busca el mayor.* Solo se puede tocar el montón de { $size }.
       *[other] *Busca los mayores.* Solo se pueden tocar los { $count } montones de { $size }.
    }
greedy-why-odd = *Emparéjalos.* Uno queda sin pareja.
greedy-why-even = *Emparéjalos.* Todos tienen pareja.
greedy-why-aim = *Qué dejar.* Si el número de montones de tamaño máximo es par, toda jugada lo deja impar. Si es impar, alguna jugada lo deja par.
greedy-why-ending = *Qué dejar.* La última piedra pierde y como mucho un montón pasa de 1, así que la regla cambia: deja un número impar de piedras sueltas.

## Fibonacci Nim

fibonacci = Nim de Fibonacci
    .summary = Quita como mucho el doble que en la jugada anterior; en la primera no vale quitarlo todo.
    .heap = Tu propio montón
    .one-heap = El Nim de Fibonacci tiene un montón, no { $count }.
    .no-misere = El Nim de Fibonacci no tiene versión misère: sería demasiado fácil, pues a quien empieza le bastaría con dejar una piedra.
    .row = Paquetes
    .sum = Menor
fibonacci-cap = Tope en este turno: { $cap }.
fibonacci-next-cap = Luego sería { $cap }.
fibonacci-whole = Todo el montón es un solo paquete, y no supera el tope.
fibonacci-won = El paquete menor, { $smallest }, no supera el tope. Quítalo, y el siguiente quedará fuera de alcance.
fibonacci-lost = El paquete menor, { $smallest }, supera el tope. Si lo rompes, queda uno pequeño que sí se puede quitar.
fibonacci-why-split = *Reparte en paquetes de Fibonacci.* Los hay de 1, 2, 3, 5, 8… piedras: cada uno es la suma de los dos anteriores. Forma el mayor que puedas y sigue: { $bundles }.
fibonacci-why-digits = *Escribe las cifras.* Pon 1 bajo cada paquete que formaste. Nunca hay dos unos seguidos: es la forma de Zeckendorf de escribir un número.
fibonacci-why-compare = *Compara el menor con el tope.* Es { $smallest }, y el tope es { $cap }.
fibonacci-why-whole = Puedes quitarlo, y es todo lo que queda.
fibonacci-why-won = Puedes quitarlo. El siguiente paquete es más del doble, así que tu rival no podrá quitarlo entero.
fibonacci-why-lost = No puedes quitarlo entero y, quites lo que quites, tu rival podrá quitar el menor paquete de lo que quede.

## Games that fall into parts

parts-outcome = Tras esta jugada
parts-won = Lleva su suma nim a 0.
parts-lost = Su suma nim es 0, y cualquier jugada la estropea.
parts-search = En misère, ninguna suma nim decide este juego: hay que explorar las jugadas. Elige una para ver su respuesta.
parts-reply = La respuesta ganadora: { $reply }.
parts-no-reply = Contra esto no hay respuesta ganadora.
parts-last-move = Es la última jugada, así que pierde.
parts-why-search = *Solo queda explorar.* Cuando la última jugada pierde, las partes ya no se comportan como montones de Nim, y la suma nim engañaría. Por eso el programa prueba todas las partidas posibles.
parts-why-swap = *Cambia cada parte por un montón.* Cada una equivale al menor montón de Nim al que no puede llegar con una jugada. Aquí se obtiene { $values }.
parts-why-cancel =
    { $count ->
        [0] *Anula parejas.* No sobra nada, así que la suma nim es 0. Como en el Nim, cualquier jugada la estropea.
        [one] *Anula parejas.* En la columna { $columns } sobra un 1, así que la suma nim es { $sum }. Como en el Nim, alguna jugada la lleva a 0.
       *[other] *Anula parejas.* En las columnas { $columns } sobra un 1 en cada una, así que la suma nim es { $sum }. Como en el Nim, alguna jugada la lleva a 0.
    }

## Circular Nim

circular = Nim circular
    .summary = Quita 1, 2 o 3 piedras vecinas del anillo; los huecos no se cierran.
    .ring = Piedras en el anillo
    .preset = Anillo de { $ring }
    .instruction = Elige una piedra y, si quieres, también sus vecinas.
    .heading = Arcos
    .whole = Anillo entero
    .arc = Arco de { $length }
    .each = Cada arco, o tramo de piedras sin huecos, vale como un montón de Nim.
    .why-parts = *Mira las partes.* Un tramo de piedras sin huecos es un arco. Una jugada cambia un solo arco, igual que en el Nim cambia un solo montón.
    .position =
        { $count ->
            [0] No queda nada.
           *[other] Piedras que quedan: { $stones }.
        }
move-arc =
    { $count ->
        [one] quitar la piedra { $stones }
       *[other] quitar las piedras { $stones }
    }
    .button =
        { $count ->
            [one] Quitar piedra { $stones }
           *[other] Quitar piedras { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [one] Quitaste la piedra { $stones }.
                   *[other] Quitaste las piedras { $stones }.
                }
           *[other]
                { $count ->
                    [one] { $name } quitó la piedra { $stones }.
                   *[other] { $name } quitó las piedras { $stones }.
                }
        }

## Graph Nim

graph = Nim en grafos
    .summary = Elige un vértice (una letra) y quita una o más de sus aristas (líneas).
    .edges = Tus propias aristas
    .no-edges = Aquí no hay aristas. Escríbelas así: ab, bc, ca.
    .flag-and-fork = Bandera y tenedor
    .house = Casa
    .stars = Estrellas
    .complete = Completo
    .instruction = Elige aristas que se toquen, o un vértice para ver las suyas.
    .instruction-edges = Ahora elige qué aristas de { $letter } quitar.
    .heading = Aristas
    .piece = { $letters }
    .each = Cada pieza conectada vale como un montón de Nim.
    .why-parts = *Mira las partes.* Una jugada cambia una sola pieza conectada, igual que en el Nim cambia un solo montón.
    .position =
        { $count ->
            [0] No queda nada.
           *[other] Aristas que quedan: { $edges }.
        }
move-cut = quitar { $edges }
    .button = Quitar { $edges }
    .played =
        { $who ->
            [you] Quitaste { $edges }.
           *[other] { $name } quitó { $edges }.
        }

## Building Nim

building = Nim de construcción
    .summary = Pon fichas en las pilas por turnos, y luego juega al Nim con ellas.
    .tokens = Fichas
    .stacks = Pilas
    .preset = { $tokens } en { $stacks }
    .instruction = Elige una pila para ponerle una ficha.
building-phase =
    { $count ->
        [0] A quitar: ya están todas las fichas.
        [one] A poner: falta { $count } ficha.
       *[other] A poner: faltan { $count } fichas.
    }
building-places-last = Tú pones la última ficha, así que te conviene que la suma nim acabe en 0.
    .misere = Tú pones la última ficha, así que te convienen pilas en las que pierda quien quita primero.
building-takes-first = Tú quitas primero, así que te conviene que la suma nim acabe por encima de 0.
    .misere = Tú quitas primero, así que te convienen pilas en las que gane quien quita primero.
building-won = Al explorar las jugadas, se ve que puedes forzarlo.
building-lost = Al explorar las jugadas, se ve que tu rival puede impedirlo.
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
move-place = poner una ficha en { $stack }
    .button = Poner una ficha en { $stack }
    .outcome = Con una ficha más en { $stack }
    .played =
        { $who ->
            [you] Pusiste una ficha en la pila { $stack }.
           *[other] { $name } puso una ficha en la pila { $stack }.
        }

## Candy Nim

candy = Nim de caramelos
    .summary = Juega al Nim y cómete lo que quites: primero, ganar; luego, comer todo lo posible.
    .no-misere = El Nim de caramelos no tiene versión misère: si el último caramelo pierde, no hay acuerdo sobre cuál sería el objetivo.
candy-eaten = Comidos: { $first } ({ $first_ate }), { $second } ({ $second_ate }).
candy-final-haul = Botín final: { $first } a { $second }.
candy-won = El último caramelo decide la partida, así que lleva la suma nim a 0.
candy-lost = El último caramelo decide la partida, y la suma nim es 0.
candy-plain = El último caramelo decide la partida.
candy-best-haul = Para el mejor botín ({ $haul }): { $advice }.
candy-why-won = *Luego cuenta los caramelos.* Al explorar las jugadas ganadoras, se ve que con esta comes más: { $advice }. Terminas con { $mine }, y tu rival, con { $theirs }.
candy-why-lost = *Luego cuenta los caramelos.* No puedes asegurarte la victoria, así que come todo lo posible: { $advice }. Terminas con { $mine }, y tu rival, con { $theirs }.
