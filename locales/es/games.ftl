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

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Quita { $takes } de un montón.
set-goal = Pierde quien no puede jugar.
    .misere = Gana quien no puede jugar.
set-sum = Suma nim de los valores
set-each = Cada montón vale como un pequeño montón de Nim.
set-misere-won = Así queda un tamaño desde el que toda jugada pierde.
set-misere-lost = Desde este tamaño, toda jugada deja ganar a tu rival.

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
wythoff-won = Así la reina queda en un punto, y pierde quien juega desde un punto.
wythoff-lost = La reina está en un punto, y ninguna jugada lleva de un punto a otro.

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

## Greedy Nim

greedy = Nim voraz
    .summary = Quita las piedras que quieras, pero solo de un montón de tamaño máximo.
    .sum = Mayores sin pareja
greedy-won = Deja un número par de montones de tamaño máximo, para que se emparejen.
greedy-lost = Los montones mayores están emparejados, y cualquier jugada deja uno sin pareja.
greedy-ending = La regla cambia: gana quien deja un número impar de piedras sueltas.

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

## Games that fall into parts

parts-outcome = Tras esta jugada
parts-won = Lleva su suma nim a 0.
parts-lost = Su suma nim es 0, y cualquier jugada la estropea.
parts-search = En misère, ninguna suma nim decide este juego: hay que explorar las jugadas. Elige una para ver su respuesta.
parts-reply = La respuesta ganadora: { $reply }.
parts-no-reply = Contra esto no hay respuesta ganadora.
parts-last-move = Es la última jugada, así que pierde.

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
candy-final-haul = Con el mejor juego, acaba { $first } a { $second }.
candy-won = El último caramelo decide la partida, así que lleva la suma nim a 0.
candy-lost = El último caramelo decide la partida, y la suma nim es 0.
candy-plain = El último caramelo decide la partida.
candy-best-haul = Para el mejor botín ({ $haul }): { $advice }.
