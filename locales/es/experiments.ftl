## Gates

gate-and = AND
    .rule = AND da 1 solo si los dos bits son 1.
gate-or = OR
    .rule = OR da 1 si al menos un bit es 1.
gate-xor = XOR
    .rule = XOR da 1 si los bits son distintos.
gate-not = NOT
    .rule = NOT da lo contrario de A, valga lo que valga B.
gates-entry = { $gate } de { $inputs }
gates-look-at-the-lamp = Los interruptores muestran ahora una fila que está mal. Mira la luz.
gates-switch = Interruptor { $name }
gates-lamp = Luz
    .lit = { $name }: luz encendida
    .dark = { $name }: luz apagada
gates-carry = Acarreo
gates-sum = Suma
gates-seen-before = Ya probaste esa combinación. Busca una fila que aún tenga un «?».
gates-both-dark = Sin ningún interruptor activado, las luces de OR y XOR están apagadas.
gates-both-lit = Con un solo interruptor activado, las luces de OR y XOR están encendidas.

## The card trick. $count is a number of cards.

cards = Cartas
cards-card = Fila { $row }, columna { $column }
cards-count = Unos en la fila { $row }: { $count }
    .column = Unos en la columna { $column }: { $count }
cards-parity-bit = Bit de paridad
cards-let-it-look = Dejar que mire
cards-pointed-out = Nimatron abre los ojos y señala: fila { $row }, columna { $column }.
cards-found = La fila { $row } y la columna { $column } son impares, así que es esta carta.
cards-row-is-odd = Cuenta los unos de la fila { $row }: hay { $count }, que es impar.
cards-column-is-odd = Cuenta los unos de la columna { $column }: hay { $count }, que es impar.
cards-none-flipped = Todavía no hay cambios. Toca una carta para voltearla.
cards-several-flipped = Volteaste { $count } cartas, y el truco solo encuentra una. Deja las demás como estaban: tienen una marca.
cards-right-row = Esa es la fila impar. Pero cuenta los unos de la columna de esta carta: hay { $count }, que es par.
cards-right-column = Esa es la columna impar. Pero cuenta los unos de la fila de esta carta: hay { $count }, que es par.
cards-both-even = La fila y la columna de esa carta son pares. Busca una fila con un número impar de unos.

## The secret message

cipher-word = Tu palabra
cipher-plain = Palabra
cipher-key = Clave
cipher-scrambled = Oculta
cipher-again = Otro XOR
cipher-only-letters = Usa solo letras de la A a la Z, sin ñ, tildes, diéresis ni espacios.
cipher-length = Escribe una palabra de hasta { $most } letras.
cipher-hidden = Ahora tu palabra es *{ $hidden }*. Cada 1 de la clave invirtió un bit: ¿cómo puedes dejarlos como estaban?
leak-pictures = Dibujos
    .first = Un corazón
    .second = La palabra HI («hola» en inglés)
leak-hidden = clave { $key }
    .noise = Ruido
leak-result = XOR de espía
    .both = El corazón, con las letras HI recortadas
leak-reuse = Repetir la clave
leak-spy = XOR de los dos
leak-only-noise = Con dos claves, quien espía solo obtiene ruido. Ahora repite la clave.
leak-both-show = Con una sola clave, se ven los dos dibujos. Ahora usa una para cada uno.

## The lost disk

disks-disk = Disco { $number }
disks-spare = Repuesto
disks-break = Romper: { $disk }
disks-bit = Bit { $column }
disks-broken = Se perdió. Completa sus bits a partir de los otros tres.
disks-one-at-a-time = Completa antes el disco vacío. Un repuesto no alcanza para dos.
disks-used-or = Escribiste 1 donde algún disco tiene un 1: eso es *OR*. En el XOR, dos unos se anulan.
disks-copied-the-spare = Copiaste el repuesto. Contiene los tres discos mezclados: haz XOR con los otros dos para sacarlos de la mezcla.
disks-forgot-the-spare = Te faltó el repuesto, y es el único que recuerda el disco perdido.
disks-count-again = Cuenta los unos de los otros discos en la columna { $column }: hay { $count }. Tu bit debe dejar par toda la columna.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = Lugar { $place }
hamming-tap = Toca el bit que está junto al lugar { $place }.
hamming-points-at = El bit del lugar { $place } está invertido, y el XOR es { $sum }.
hamming-try-another = Prueba con otro.
hamming-repaired = El XOR era { $place }, y ahora vuelve a ser 0.
hamming-column-is-odd = La columna { $column } es impar. El bit de control del lugar { $place } cambia solo esa columna.
hamming-counted-columns = Ese es el número de columnas impares. En vez de contarlas, suma lo que valen.
hamming-still-odd =
    { $count ->
        [one] Invertir el bit del lugar { $place } dejaría impar la columna { $columns }.
       *[other] Invertir el bit del lugar { $place } dejaría impares las columnas { $columns }.
    }

## The programs

program-signs = Signos
program-add = sumar
program-subtract = restar
program-run = Ejecutar
program-output = Imprime:
    .nothing = nada
program-choose-first = Elige antes un signo para el hueco.
program-counts-twice = Cada gemelo se cuenta dos veces, y x se aleja cada vez más. Necesitas un signo que anule los gemelos.
program-or-keeps = OR conserva cada 1 que encuentra, así que un gemelo nunca puede quitarlo.
program-bad-move = Pasar de { $size } a { $left } no lleva el XOR a 0. El XOR indica qué columnas invertir, no cuántas piedras quitar.
program-no-move = No imprimió nada, porque ese signo nunca puede reducir un montón.
