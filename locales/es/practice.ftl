## The skills

skill-binary = Escribir en binario
    .instruction = Escribe el número en binario.
skill-decimal = Leer en binario
    .instruction = ¿Qué número es este binario? Escríbelo de la forma habitual.
skill-nim-sum = Hallar la suma nim
    .instruction = Calcula la suma nim de los montones.
skill-safe = Segura o no
    .instruction = La última piedra gana. ¿Es una posición segura para quien la deja?
skill-move = Hallar una jugada
    .instruction = La última piedra gana. Encuentra una jugada ganadora.
skill-count = Contar las jugadas
    .instruction = La última piedra gana. ¿Cuántas jugadas ganadoras hay?
skill-misere = Finales misère
    .instruction = La última piedra pierde. Encuentra una jugada ganadora.
skill-missing = El número perdido
    .instruction = Se perdió un número, pero se conoce el XOR de todos. Encuentra sus bits.
skill-parity = El bit de paridad
    .instruction = ¿Qué bit extra deja esta fila con un número par de unos?
skill-xor = XOR de números
    .instruction = Haz el XOR de los números. Una columna da 1 si tiene un número impar de unos.
skill-gates = Identificar la puerta
    .instruction = Una puerta lógica tomó los bits de A y B, columna a columna, y dio C. ¿Qué puerta era?
skill-key = Claves y secretos
    .instruction = Una clave oculta un mensaje con XOR. Mensaje, clave y mensaje oculto: el XOR de dos de ellos da el tercero.

## Questions. $count is how many bundles make up the number.

question-binary = Escribe *{ $number }* en binario.
    .then =
        { $count ->
            [0] { $number } también es { $bits } en binario.
            [one] { $number } es un solo paquete, así que en binario es { $bits }.
           *[other] { $number } es { $bundles }, así que en binario es { $bits }.
        }
question-bits-differ = Haz el XOR de los dos números. Una columna da 1 si sus bits son distintos.
question-key = Este mensaje se ocultó haciendo XOR con la clave. Recupéralo.
    .spy = Una espía vio un mensaje y su forma oculta. Encuentra la clave que se usó.
question-sum-found = { $equation }.
question-missing-found = Es el XOR de todo lo que se salvó: { $equation }.
question-columns-are-even = Todas las columnas son pares.
question-too-soon-to-switch = Más de un montón pasaba de 1, así que aún no tocaba cambiar de táctica.
question-singles-are-odd = Queda un número impar de piedras sueltas, así que la última le toca a Nimatron.

## The score

practice-streak = { $done } de { $all } seguidas
level-rose = *Subes al nivel { $level }:* { $skill }.
level-fell = *Vuelves al nivel { $level }:* { $skill }.
level-is-top = *Estás en el nivel más alto:* { $skill }.

## The Practice page

practice = Práctica
    .about = { $skill } · nivel { $level } de { $top }
practice-skip = Saltar
embed-lesson = Lección
editor-skill = Habilidad
editor-level = Nivel

levels = Habilidad y nivel
    .about = Tu nivel en cada habilidad aparece marcado. Elige una habilidad para que el nivel suba contigo, o un número para quedarte en ese nivel.
    .mixed = Todas por turnos
level-link = { $skill }, nivel { $level }
    .yours = { $skill }, nivel { $level }, tu nivel
level-of = { $skill }: nivel { $level } de { $top }

teachers = Para docentes
    .endless = Este enlace abre preguntas sin fin de esta habilidad y este nivel.
teachers-make-set = Crear serie para la clase
teachers-worksheet = Hoja de ejercicios y soluciones

## The worksheet

worksheet = Hoja de ejercicios de Nimsum
    .name = Nombre:
    .answer = Respuesta:
    .example = Ejemplo resuelto
    .key = Soluciones
worksheet-how-binary = Empieza por la izquierda. Escribe 1 si el número de esa columna cabe en lo que aún queda, y 0 si no.
worksheet-how-decimal = Suma los números que están sobre los unos.
worksheet-how-parity = Cuenta los unos. Si la cantidad es impar, el bit extra es 1. Si es par, es 0.
worksheet-how-missing = Escribe en binario los números que conoces, y también el XOR. Luego completa la fila perdida para que cada columna tenga un número par de unos.
worksheet-how-gates = Prueba cada puerta en todas las columnas. AND da 1 si los dos bits son 1; OR, si lo es al menos uno, y XOR, si son distintos. NOT da lo contrario de A.
worksheet-how-sum = Escribe cada número en binario. Bajo la raya, pon 1 si la columna tiene un número impar de unos, y 0 si no.
    .safe = Si da 0, la posición es segura.
    .move = Elige un montón con un 1 en la columna impar más a la izquierda e invierte su bit en cada columna impar.
    .count = Cada 1 de la columna impar más a la izquierda da una jugada ganadora.
    .misere = Lleva el resultado a 0, salvo que así queden solo piedras sueltas. En ese caso, deja un número impar de ellas.
worksheet-shrinks = El montón { $heap } pasa de { $size } ({ $from }) a { $left } ({ $to }), así que quita { $size } − { $left } = { $count }.
worksheet-back = Volver a las preguntas

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [one] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [one] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = El número perdido es { $number }
key-parity = { $bit } (unos en la fila: { $count })
key-nim-sum = = { $sum }
key-safe = Segura: la suma nim es { $sum }
key-not-safe = No segura: la suma nim es { $sum }
key-count = { $count } (suma nim: { $sum })
key-moves =
    { $count ->
        [one] Solo gana una jugada: { $moves }
       *[other] Gana cualquiera de estas: { $moves }
    }

## Links that cannot be read

question-not-one-number = «{ $heaps }» es más de un número.
question-only-one-number = «{ $heaps }» necesita un segundo número, que será el perdido.
question-needs-more-numbers = «{ $heaps }» necesita un segundo número.
question-needs-two-numbers = «{ $heaps }» no son dos números.
question-needs-one-gate = «{ $heaps }» no señala una única puerta. Da tres números de modo que solo una entre AND, OR, XOR y NOT dé el tercero, como en 12 10 8.
question-has-no-move = «{ $heaps }» no tiene ninguna jugada ganadora que buscar.
questions-need-a-skill = «questions» necesita «skill».
