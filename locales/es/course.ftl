## Any step

step-check = Comprobar
step-apply-key = XOR con la clave
step-try-again = Reintentar
step-next-move = Otra jugada
step-next-game = Otra partida
step-start-again = Reiniciar
step-pick-another = Elegir otra
step-ask-for-hint = Pista
step-show-the-move = Ver la jugada
step-my-turn = Me toca
step-watch-again = Ver otra vez
step-watch-first = Primero, mira.
step-hint = *Pista.*
step-wrong = *No exactamente.*
step-moves-are-marked = Las jugadas ganadoras están marcadas en el tablero.
step-done-before = Ya hiciste este paso.
step-coin-won-before = Ya ganaste la moneda.

## A lesson

trail = Pasos
trail-step = Paso { $number }
    .done = Paso { $number }, hecho
coin = La moneda Nim Champ
    .top = Nim
    .bottom = Champ
only-try-right = *Correcto:* { $winning }.
only-try-answered = Nimatron responde: { $reply }.
only-try-missed = *La jugada ganadora:* { $winning }.
only-try-leaves =
    .nothing = Así se quita la última piedra.
    .twins = Ahora cada paquete tiene su gemelo. Quien juegue tendrá que romper una pareja, y su rival podrá rehacerla.
    .but-misere = Cuando quede un solo montón grande, deja en cambio un número impar de piedras sueltas.
    .singles =
        { $count ->
            [one] Así queda { $count } piedra, y quien juegue tendrá que quitarla.
           *[other] Así quedan { $count } piedras sueltas. El número es impar, así que quien juegue ahora se llevará la última.
        }
drill-game-won = *Le ganaste a Nimatron en su propio juego.*

## Steps on the board

drill-last-stone-loses = En esta partida, la última piedra pierde.
drill-after-reply = Tras su respuesta
examples-heaps = Montones
examples-normal = Normal
    .play = { $verdict }: jugar { $heaps }, normal
examples-misere = Misère
    .play = { $verdict }: jugar { $heaps }, misère
drill-games-won = Partidas ganadas: { $done } de { $all }
drill-values-found = Valores hallados: { $done } de { $all }
drill-moves-done = Jugadas hechas: { $done } de { $all }
drill-took-the-last = Quitaste la última piedra, así que pierdes.
drill-reply-wins = Nimatron gana con esta jugada: { $reply }.
drill-reply-leaves = Nimatron gana con esta jugada: { $reply }. Desde { $heaps }, tiene respuesta para todo.
drill-leaves-sum = Eso deja la suma nim en { $sum }.
drill-leaves-value = Lo que queda vale { $value }.
drill-try-next = Ahora prueba esto: { $advice }.
drill-round-answered = Dejaste montones de { $heaps }, y así puedes ganar.
drill-lucky-win = ¡Ganaste! ¿Fue suerte?
drill-lost = Esta vez ganó Nimatron.
drill-lost-from-the-start = Ganó Nimatron: desde esta posición, nadie puede ganarle.
drill-keep-going = Ganaste. ¡Sigue así!
drill-streak-lost = Ganó Nimatron.
drill-missed-win = Con montones de { $heaps }, tenías una jugada ganadora: { $advice }.

## Steps on a figure

puzzle-card = Carta del { $bundle }
puzzle-showing = A la vista: { $total }
puzzle-bundle = Paquete de { $bundle } del montón { $heap }
    .cancelled = Paquete de { $bundle } del montón { $heap }, anulado
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Respuesta
    .bit = Bit del { $bundle } de la respuesta
puzzle-value = El número
puzzle-lost = Perdido
    .bit = Bit del { $bundle } del número perdido
puzzle-adding = Suma
    .carry = Aca­rreo
    .total = Total
puzzle-xor = XOR
puzzle-picture = Dibujo
    .scrambled = Dibujo ⊕ clave
    .square = Fila { $row }, casilla { $square }
puzzle-message = Mensaje
puzzle-key = Clave
    .squares = Bits dispersos
figure-another-pair = Dos paquetes de { $bundle } se anulan. Hay otra pareja.
figure-fill-every-bit = Antes, elige 0 o 1 en cada respuesta.
figure-picture-hidden = El dibujo está oculto: se invirtió cada casilla pintada en la clave. ¿Cómo puedes recuperarlo?
figure-type-a-number = Escribe un número entero, como 6. También puedes escribirlo en binario: 110.
figure-type-in-decimal = Escribe un número entero de la forma habitual, como 6.
figure-read-as-binary = En binario, { $bits } es { $answer }.

## Quizzes

quiz-answers = Respuestas
quiz-sum-is = La suma nim es { $sum }.
quiz-number = { $number }
quiz-safe = Segura
quiz-not-safe = No segura
quiz-all-paired = Cada 1 tiene pareja, así que la suma nim es 0.
quiz-unpaired =
    { $count ->
        [one] En la columna { $columns } sobra un 1, así que la suma nim es { $sum }.
       *[other] En las columnas { $columns } sobra un 1 en cada una, así que la suma nim es { $sum }.
    }
quiz-even-is-not-enough = No basta con un número par de piedras.
quiz-look-for-unpaired = Busca un 1 sin pareja.
quiz-look-again = Vuelve a mirar los paquetes de cada tamaño.
quiz-nothing-to-mend = Ninguna columna es impar, así que no hay nada que arreglar con una jugada.
quiz-some-move-wins = La suma nim es { $sum }, así que alguna jugada gana.
quiz-counted-columns = Ese es el número de columnas impares.
quiz-gave-the-sum = Esa es la suma nim.
quiz-too-many = Son demasiadas: algunos montones tendrían que crecer.
    .for-the-heaps = Son demasiadas: cada montón da como mucho una jugada ganadora.
quiz-too-few = Hay más: otros montones también sirven.
quiz-count-the-ones = Cuenta los unos de la columna impar más a la izquierda, la { $column }.
quiz-parity-even = Con un { $bit }, el número de unos es { $count }, que es par.
quiz-parity-odd = Con un { $bit }, el número de unos sería { $count }, que es impar.
quiz-gate-misfit = Eso no encaja en la columna { $column }.
quiz-reaches = Una jugada llega a { $value }: { $advice }.
quiz-smallest-missing = Ninguna jugada deja { $value }, y es el menor número que falta.
quiz-not-the-smallest = No puede llegar a { $value }, pero también falta un número menor.

## The usual mistakes

slip-took-the-sum = Quitaste { $sum } porque la suma nim era { $sum }, pero esta indica qué columnas invertir, no cuántas piedras quitar.
slip-wrong-heap = El montón { $heap } no tenía un 1 en la columna { $column }, la impar más a la izquierda.
slip-wrong-amount =
    { $count ->
        [one] El montón está bien, pero la cantidad no: queda impar la columna { $columns }.
       *[other] El montón está bien, pero la cantidad no: quedan impares las columnas { $columns }.
    }
slip-zero-in-misere = Volviste a 0, pero así queda un número par de piedras sueltas, y la última te toca a ti.
slip-left-a-big-heap = Así le dejas el montón grande a Nimatron. Deja tú un número impar de piedras sueltas.
slip-added =
    { $count ->
        [one] Sumaste los números. En la columna { $columns }, dos unos se anulan sin más, y nada pasa a la izquierda.
       *[other] Sumaste los números. En las columnas { $columns }, dos unos se anulan sin más, y nada pasa a la izquierda.
    }
slip-used-or =
    { $count ->
        [one] Escribiste 1 donde alguna fila tiene un 1: eso se llama *OR*. En la columna { $columns }, los unos se emparejan y dejan 0.
       *[other] Escribiste 1 donde alguna fila tiene un 1: eso se llama *OR*. En las columnas { $columns }, los unos se emparejan y dejan 0.
    }
slip-no-such-bundle = Ninguna fila tiene un 1 que valga { $bundle }, así que no puede sobrar ninguno.
slip-column-is-even = La columna { $column } tiene un 1 en { $count } filas, así que no sobra ninguno.
slip-column-is-odd =
    { $count ->
        [one] La columna { $column } tiene un 1 en una sola fila, así que ese 1 sobra.
       *[other] La columna { $column } tiene un 1 en { $count } filas, así que sobra uno.
    }
slip-back-to-front = Eso da { $answer }. Lo pusiste al revés: la carta mayor va a la izquierda.
slip-too-few = Eso da { $answer }, es decir, { $gap } de menos.
slip-too-many = Eso da { $answer }, es decir, { $gap } de más.
slip-copied-the-bits = Esos son otra vez los bits. Suma lo que valen las columnas que tienen un 1.
slip-read-backwards = Lo leíste al revés. La columna de la derecha vale 1, y la mayor está a la izquierda.
slip-counted-the-ones = Esa es la cantidad de unos. Cada 1 vale el número que tiene encima.
slip-add-the-worths = Suma los números que están sobre los unos, y no los que están sobre los ceros.
slip-unequal = { $first } y { $second } son tamaños distintos. Solo se anulan los paquetes iguales.
slip-truth-same = Mira { $first } ⊕ { $second }. Esos bits son iguales, así que dan 0.
slip-truth-differ = Mira { $first } ⊕ { $second }. Esos bits son distintos, así que dan 1.
slip-missing =
    { $count ->
        [one] Los bits no dan el XOR en la columna { $columns }.
       *[other] Los bits no dan el XOR en las columnas { $columns }.
    }
slip-heap-grew = El montón { $heap } crecería de { $from } a { $to }, y solo puedes quitar piedras. De los bits que inviertas, el de más a la izquierda debe ser un 1.
slip-still-odd =
    { $count ->
        [one] Así queda impar la columna { $columns }.
       *[other] Así quedan impares las columnas { $columns }.
    }

## The Learn page

learn = Aprende a ganar
    .about = Siete lecciones cortas te llevan desde las reglas hasta ganarle a Nimatron. No hace falta saber binario.
    .core = Lo esencial
    .further = Para saber más
    .xor-at-work = XOR en acción
    .xor-needs = Circuitos, trucos de cartas, secretos y programas. Puedes empezar aquí, sin saber Nim ni binario.
    .for-teachers = Para docentes: planes de clase, tareas y cuaderno de notas
learn-start = Empezar la primera lección
learn-continue = Continuar: { $lesson }
learn-keep-sharp = Sigue entrenando en Práctica
learn-finish = Terminar
learn-outcome = Lo que ya sabes
learn-all-lessons = Lecciones
learn-lesson-place = Lección { $number } de { $all }
learn-next-lesson = Siguiente lección
learn-see-all = Ver las lecciones

## Progress

progress-save = Guardar en un archivo
progress-restore = Cargar desde un archivo
progress-start-fresh = Empezar de cero
    .question = ¿Borrar todo el progreso de aquí?
    .warning = Las lecciones, los niveles, las series de clase con sus nombres, las estrellas y la racha desaparecerán en todas las pestañas abiertas. Solo un archivo guardado permite recuperar el progreso.
    .erase = Borrarlo todo
    .done = Se borró todo. Ya puede empezar la siguiente persona.
progress-switch = Cambiar al otro intento
progress-restored = El progreso del archivo se añadió al que ya tenías.
progress-refused = { $problem } No se cambió nada.

## A file of progress that is refused

file-is-unreadable = No se pudo abrir ese archivo.
file-is-too-large = Ese archivo es demasiado grande para ser un progreso guardado.
file-is-not-progress = Ese archivo no es un progreso guardado desde Nimsum.
file-is-newer = Ese archivo se guardó con una versión más nueva de Nimsum.
file-is-damaged = Ese archivo está dañado: no se puede leer la línea { $line }.
file-is-empty = Ese archivo no contiene ningún progreso.
