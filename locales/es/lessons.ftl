## Play first

lesson-rules-last-stone =
    .say = En tu turno, quita las piedras que quieras de una sola fila, o *montón*. Gana quien quita la última piedra. Gana esta partida en una jugada.
    .hint = Al elegir una piedra, quitas esa y todas las siguientes.
    .then = No hay más reglas. Este juego se llama *Nim*.
lesson-rules-first-game =
    .say = Ahora hay tres montones, y en cada turno solo puedes quitar de uno. Tu rival es una máquina llamada Nimatron. Intenta ganarle.
    .then = Nimatron no confía en la suerte: conoce un secreto de los montones. Pronto lo conocerás tú también.

## Two heaps

lesson-mirror-watch =
    .say = Aquí hay dos montones iguales, y empiezas tú. Juega hasta el final y fíjate en cómo responde Nimatron.
    .then = Cada vez, Nimatron quitó lo mismo que tú, pero del otro montón. Por eso siempre le quedaba una jugada.
lesson-mirror-copy =
    .say = Esta vez empieza Nimatron. Gánale con su propio truco.
    .hint = Vuelve a igualar los montones tras cada jugada suya.
    .then = Ese truco se llama *hacer de espejo*. Deja dos montones iguales y podrás copiar cada jugada.
lesson-mirror-level =
    .say = Estos montones no son iguales, y te toca. Encuentra la única jugada ganadora.
    .then = Los igualaste, y ya puedes hacer de espejo. Con dos montones, no hay quien te pare.

## Safe positions

lesson-safe-positions-one-extra =
    .say = Ahora, tres montones. ¿Puedes dejar algo con lo que ya sepas ganar?
    .hint = Dos de estos montones son iguales.
    .then = Sin el montón de más, quedan montones de { $safe }, y puedes hacer de espejo.
lesson-safe-positions-answer-everything =
    .say = Acabas de dejar montones de { $safe }, y Nimatron va a probar todas sus jugadas. Responde a cada una.
    .hint = Deja dos montones iguales y nada más.
    .then = Cada jugada tenía respuesta. Una posición así es *segura*: si la dejas, puedes ganar pase lo que pase.
lesson-safe-positions-reach-it =
    .say = Aquí no puedes dejar montones iguales. Deja otra posición segura.
    .hint = Con { $safe } tuviste respuesta para todo.
    .then = Otra posición segura. Pero nadie puede recordarlas todas, así que necesitamos una forma de *verlas*.

## Bundles

lesson-binary-pack =
    .say = Nimatron reparte cada montón en *paquetes* de 4, 2 y 1, y siempre forma el mayor que puede. ¿Cómo repartirá estas 7 piedras?
    .twos = 2 + 2 + 2 + 1
    .twos-reply = Así usas todas las piedras, pero cabe un paquete de 4. Forma siempre primero el mayor.
    .biggest-first = { $bundles }
    .biggest-first-reply = Un paquete de cada tamaño.
    .ones = 4 + 1 + 1 + 1
    .ones-reply = Buen comienzo. Después del 4, aún cabe un paquete de 2.
    .then = Repartido así, un montón nunca tiene dos paquetes del mismo tamaño.
lesson-binary-five =
    .say = Cada carta es un paquete. Pon cartas boca arriba hasta que se vean justo 5 puntos.
    .hint = Empieza por la mayor carta que quepa.
    .then = 5 es { $bundles }, y no se forma con otras cartas.
lesson-binary-six =
    .say = Ahora cada carta tiene una cifra debajo: 1 si está boca arriba y 0 si está boca abajo. Forma el 6.
    .then = Las cifras dicen { $bits }. Acabas de escribir 6 en *binario*, y cada cifra se llama *bit*.
lesson-binary-thirteen =
    .say = Para números mayores hacen falta más cartas, cada una el doble de la anterior. Forma el 13.
    .then = 13 es { $bundles }, o { $bits } en binario. Así se puede formar cualquier número.

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = Dos paquetes iguales se anulan, como dos montones iguales. Elige dos paquetes del mismo tamaño para tacharlos, hasta que no queden parejas.
    .hint = Los montones B y C tienen un 4 cada uno.
    .then = Solo sobra un { $sum }. Lo que sobra se llama *suma nim*, y su signo es *⊕*: { $equation }.
lesson-cancel-pairs-three-of-a-kind =
    .say = Aquí un tamaño aparece tres veces. Tacha todas las parejas que puedas.
    .then = Los paquetes solo se anulan de dos en dos, así que uno de los tres se queda. Suma lo que sobra: { $equation }.
lesson-cancel-pairs-nothing-left =
    .say = Es seguro dejar montones de { $safe }: pierde quien tenga que jugar ahí. Tacha las parejas y mira cuál es su suma nim.
    .then = { $equation }. ¿Será solo porque los montones son iguales?
lesson-cancel-pairs-the-secret =
    .say = También era seguro dejar montones de { $safe }, y ahí no hay dos iguales. Tacha las parejas.
    .then = Otra vez { $equation }. Ese es el secreto de Nimatron: *es seguro dejar una posición cuando su suma nim es 0*.
lesson-cancel-pairs-big-heaps =
    .say = También funciona con montones grandes. Tacha las parejas.
    .then = { $equation }. No es 0, así que no es seguro dejar montones de { $unsafe }.

## Adding without carrying

lesson-xor-truth-table =
    .say = Piensa en dos montones y un tamaño de paquete: 1 significa que el montón lo tiene, y 0, que no. ¿Sobra un paquete al anular?
    .hint = Si hay un solo paquete, se queda. Si hay dos, se anulan.
    .then = La respuesta es 1 cuando lo tiene uno *o* el otro, pero no los dos. Eso es el «o exclusivo», o *XOR*, y su signo es ⊕.
lesson-xor-columns =
    .say = Al escribir los montones en binario, uno bajo otro, los paquetes iguales forman *columnas*. Bajo la raya, pon 1 si en la columna sobra un 1, y 0 si no.
    .hint = Cuenta los unos de una columna. Si la cantidad es impar, sobra uno.
    .then = { $equation }. Una *columna impar* es la que tiene un número impar de unos. Da 1, y una columna par da 0.
lesson-xor-no-carry =
    .say = Al sumar en binario, dos unos forman el paquete siguiente: escribes 0 y te llevas 1 a la izquierda (el *acarreo*). Completa el XOR y compara.
    .then = 5 + 3 = { $total }, pero { $equation }. El XOR es una suma sin acarreos.

## Find the move

lesson-find-the-move-flip =
    .say = Para dejar una posición segura, lleva la suma nim a 0. Toca un bit para *invertirlo*: de 0 a 1, o al revés. Una jugada afecta a un solo montón: cambia una fila hasta que no haya columnas impares.
    .hint = Solo la columna del 2 es impar. ¿Qué montón tiene un 1 ahí?
    .then = Invertir ese bit es una jugada: { $move }.
lesson-find-the-move-cannot-grow =
    .say = ¿Serviría igual otro montón? Lleva la suma nim a 0 invirtiendo bits del montón B.
    .then = La suma nim es 0, pero B creció de 4 a { $sum }, y no puedes añadir piedras. B no tenía un 2 que perder, así que *elige un montón con un 1 en la columna impar*.
lesson-find-the-move-two-flips =
    .say = Ahora hay dos columnas impares. Elige un montón con un 1 en la de *más a la izquierda* e invierte su bit en las dos.
    .hint = La columna impar más a la izquierda es la del 2.
    .then = Un bit subió, pero otro mayor bajó, así que el montón se redujo. Esa es la jugada: { $move }.
lesson-find-the-move-on-the-board =
    .say = Volvemos a las piedras, sin luces que te ayuden. Busca tú las columnas impares y haz la jugada.
    .hint = Busca la columna impar más a la izquierda, elige un montón con un 1 ahí e invierte su bit en cada columna impar.
    .then = Todas las columnas son pares, y mira lo que dejaste: { $safe }.
lesson-find-the-move-say-why =
    .say = Dejaste la suma nim en 0, y le toca a Nimatron. ¿Por qué tienes la victoria asegurada?
    .even-total = El número de piedras es par
    .even-total-reply = Con eso no basta: los montones de { $unsafe } suman un número par, y no es seguro dejarlos. Son los paquetes los que deben emparejarse.
    .slip = Nimatron podría fallar
    .slip-reply = Nunca falla, ni hace falta que falle. Piensa qué les hará su jugada a las parejas.
    .mend = Romperá una pareja, y yo podré arreglarla
    .mend-reply = Por eso mismo.
    .then = En cada turno vuelves a 0. El tablero vacío también es un 0, así que la última piedra es tuya.
lesson-find-the-move-whole-game =
    .say = Juega una partida entera mirando solo los paquetes. En cada turno, déjalos todos con pareja.
    .then = Le ganaste a un rival infalible. Ahora va en serio.
lesson-find-the-move-unaided =
    .say = Sin paquetes, sin pistas y sin deshacer. Tómate tu tiempo, y usa papel si quieres.
    .then = *Le ganaste a Nimatron sin ninguna ayuda*, y sabes por qué. Eso es lo esencial del curso.

## Count the winning moves

lesson-count-the-moves-none =
    .say = Te toca. ¿Cuántas de tus jugadas ganan?
    .then = La suma nim ya es 0, así que cualquier jugada la estropea.
lesson-count-the-moves-one =
    .say = ¿Cuántas jugadas ganadoras hay aquí?
    .hint = ¿Qué montones tienen un 1 en la columna impar más a la izquierda?
    .then = Hay justo una por cada montón con un 1 en la columna impar más a la izquierda.
lesson-count-the-moves-four-heaps =
    .say = Cuatro montones, y la columna mayor es par. ¿Cuántas hay ahora?
    .then = Las columnas pares no importan, por muy a la izquierda que estén.
lesson-count-the-moves-three =
    .say = ¿Y aquí?
    .then = Los { $count } montones tienen un 1 en la columna impar.
lesson-count-the-moves-never-two =
    .say = Contaste { $first }, { $second } y { $third } jugadas ganadoras. Si la última piedra gana, ¿podría haber alguna vez exactamente 2?
    .more-heaps = Sí, con más montones
    .more-heaps-reply = Más montones traen más unos. Pero una columna con justo dos unos es par, así que no es la que contamos.
    .one-heap = Sí, las dos en un montón
    .one-heap-reply = Las columnas impares dicen exactamente qué bits invertir, así que cada montón da una jugada ganadora como mucho.
    .never = No, nunca
    .never-reply = Es imposible.
    .then = Contamos los unos de una columna *impar*. Por eso sale un número impar, o cero si no hay columnas impares.

## Why it always works

lesson-why-it-works-every-move =
    .say = La suma nim es 0. Prueba todas las jugadas, a ver si alguna la deja igual.
    .then = Ninguna mantiene la suma nim en 0. Una jugada invierte al menos un bit de una sola fila, así que, desde 0, *toda* jugada deja alguna columna impar.
lesson-why-it-works-some-move =
    .say = Ahora, la otra mitad. La suma nim no es 0: llévala a 0 con una jugada válida.
    .then = La columna impar más a la izquierda tiene algún 1, o no sería impar. Invertir las columnas impares en ese montón es una jugada, así que siempre hay *alguna* que llega a 0.
lesson-why-it-works-always-smaller =
    .say = Para ganar aquí, el montón A debe apagar su 8 y encender su 4, su 2 y su 1. ¿Podrían los bits de la derecha hacer crecer un montón?
    .enough = Sí, si hay suficientes
    .enough-reply = Todos juntos dan { $bundles } = 7, uno menos que 8. Pasa lo mismo con cada columna.
    .less = No, suman menos
    .less-reply = { $bundles } es solo 7.
    .then = Un paquete vale más que todos los menores juntos, así que la jugada siempre quita piedras.
lesson-why-it-works-to-the-end =
    .say = Junta las dos mitades. Nimatron empieza desde 0: devuélvele un 0 en cada turno.
    .then = Los montones se reducen en cada turno, y solo tú dejas 0. El tablero vacío es un 0, así que también lo dejas tú: *esa es toda la demostración*.

## One game, two endings

lesson-misere-worked-game =
    .say = Juega esta famosa partida desde { $unsafe } hasta el final. Lleva la suma nim a 0 en cada turno.
    .then = Dejaste { $first }; luego, { $second }; y luego, { $third }. Con { $unsafe }, tenías una sola jugada ganadora: { $move }.
lesson-misere-other-ending =
    .say = Vuelve a ese final, con una regla al revés: quien quita la última piedra *pierde*. ¿Qué juegas ahora?
    .hint = Déjale a Nimatron solo la última piedra.
    .then = Este juego se llama Nim *misère*. Aquí, la jugada ganadora no lleva a 0: { $move }.
lesson-misere-when-to-switch =
    .say = Esta es una partida misère desde el principio. ¿Cuándo debes dejar de volver a 0?
    .at-once = Desde ya
    .at-once-reply = Todavía no: en misère también es seguro dejar { $safe }. Mientras dos montones pasen de 1, nada cambia.
    .last-stone = Solo en la última piedra
    .last-stone-reply = Demasiado tarde. Si vuelves a 0 dejando { $unsafe }, Nimatron quita una piedra y a ti te toca la última.
    .one-big-heap = Cuando solo un montón pase de 1
    .one-big-heap-reply = Ese es el momento.
    .then = En esa jugada, *deja un número impar de piedras sueltas*. Hasta entonces, juega como siempre.
lesson-misere-switch =
    .say = La última piedra pierde, y solo un montón pasa de 1. Cambia de táctica.
    .then = Con { $safe } hay un número impar de piedras sueltas, así que la última le toca a Nimatron.
lesson-misere-whole-game =
    .say = Esta es la partida misère más conocida, y empieza Nimatron. Vuelve a 0 hasta que toque cambiar de táctica.
    .then = Ya sabes ganar en los dos tipos de Nim.

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1, un número par y el siguiente
    .doubled = el doble de la primera
    .doubled-again = otra vez el doble
    .say = Quien juega bien se sabe de memoria algunas posiciones seguras. Elige una de la tabla y gana con ella.
    .then = En todas ellas, dos montones no comparten ningún paquete y el tercero es su total.
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first } y { $second }
    .same-sums-again = { $first } y { $second }
    .say = Aquí n y m son tamaños cualesquiera. Elige una posición y gana con ella.
    .then = Los montones iguales se anulan, así que puedes ignorar cada pareja y mirar los demás.
lesson-patterns-exceptions =
    .equal = dos montones iguales
    .two-singles = dos sueltas
    .four-singles = cuatro sueltas
    .three-singles = tres sueltas
    .say = Casi todos los patrones valen también en misère. Busca las filas en las que los dos juegos no coinciden. Luego gana con cualquier fila.
    .then = Las únicas excepciones tienen solo piedras sueltas. Ahí, las posiciones seguras y las no seguras se intercambian.

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = Se guardaron tres números junto con su suma nim, pero el último se perdió. Ajusta sus bits para que cada columna vuelva a dar la suma nim.
    .hint = En cada columna, ¿las dos primeras filas ya dan el bit que hay bajo la raya?
    .then = El número perdido es el XOR de todo lo que se salvó: { $equation }. Así reconstruyen las computadoras un disco roto.
lesson-beyond-nim-predict =
    .say = Toma un número secreto, el 6, y haz XOR con otro, la *clave*, que es 5. ¿Qué sale si vuelves a hacer XOR con la misma clave?
    .nothing = { $sum }
    .nothing-reply = Las dos claves se anulan entre sí, pero nada anula el secreto.
    .one-key = { $sum }
    .one-key-reply = Ese es el secreto tras usar la clave una vez. La segunda vuelve a invertir los mismos bits.
    .secret = { $sum }
    .secret-reply = Ahí está otra vez el secreto.
    .then = Las dos claves se anulan, así que el XOR se deshace a sí mismo.
lesson-beyond-nim-picture =
    .say = Un dibujo no es más que bits, y este puedes cambiarlo. Ocúltalo con la clave y luego recupéralo.
    .then = La clave invirtió unas casillas y luego volvió a invertir las mismas. Con una clave al azar usada una sola vez, nadie puede descifrar este código.

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = El Nim se parece al juego chino 捡石子 (juntar piedras) y al africano tiouk tiouk, y en Europa ya se escribía sobre él poco después de 1500. En 1901, Charles Bouton, de Harvard, le dio nombre y publicó el secreto. ¿Diría él que esta posición es segura?
    .then = Acabas de usar el teorema de Bouton.
lesson-nim-champ-worlds-fair =
    .say = En 1940, Westinghouse presentó Nimatron, una máquina de Nim, en la Feria Mundial de Nueva York. Los pocos que le ganaron recibieron una moneda que decía «Nim Champ» (campeón de Nim). Para calentar, encuentra una jugada ganadora.
    .then = En 1951, Ferranti también construyó una computadora de Nim. La nuestra te espera.
lesson-nim-champ-challenge =
    .say = Gana tres partidas nuevas seguidas, sin pistas, sin binario y sin deshacer. Todas se pueden ganar.
    .then = *Ya eres Nim Champ.* La moneda es tuya.

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = Empieza con un simple montón de Nim de 3. Piensa en todos los tamaños que puede dejar una jugada. ¿Cuál es el menor que no puede dejar?
    .then = El menor número que falta se llama *mex*. El tamaño de un montón de Nim es el mex de los tamaños a los que llega.
lesson-sprague-grundy-arc-of-four =
    .say = Un *arco* es un tramo de piedras sin huecos, y una jugada quita hasta tres vecinas. Así, un arco de tres vale como un montón de { $value }, y dos arcos valen su suma nim. Encuentra todos los valores a los que llega este arco de 4.
    .then = Esos valores son lo único que importa de este arco.
lesson-sprague-grundy-its-value =
    .say = El arco de 4 llega a { $values }. ¿Qué montón de Nim llega justo a lo mismo?
    .then = Por tanto, un arco de 4 vale { $value }.
lesson-sprague-grundy-arc-of-five =
    .say = Haz lo mismo con un arco de cinco. Fíjate si queda un hueco entre los números.
    .then = Hay un número pequeño que nunca salió.
lesson-sprague-grundy-a-surprise =
    .say = El arco de cinco llega a { $values }. ¿Cuál es su mex?
    .then = Un arco de cinco vale como un montón de solo { $value }.
lesson-sprague-grundy-bigger-values =
    .say = Pero este arco también puede *subir* al valor { $value }, y un montón de verdad no puede crecer. ¿Por qué eso no estropea nada?
    .nobody = Nadie jugaría eso
    .nobody-reply = Podrían hacerlo, si no les queda otra. Necesitas tener una respuesta.
    .illegal = Va contra las reglas
    .illegal-reply = Es una jugada válida: basta con quitar una piedra de un extremo.
    .back-down = Puedes volver a bajarlo
    .back-down-reply = Desde el valor { $first } se llega a todos los menores, así que se llega a { $second }.
    .then = Al final las piedras se acaban, así que subir solo retrasa las cosas.
lesson-sprague-grundy-a-graph =
    .say = En un *grafo*, cada letra es un *vértice* y cada línea, una *arista*. Una jugada quita las aristas que quieras de un vértice, así que aquí deja un montón de 1 o de 2. ¿Cuánto vale este triángulo?
    .then = El *teorema de Sprague-Grundy* dice que esto funciona con todo juego que siempre termina, sin azar ni nada oculto, en el que ambos jugadores tienen las mismas jugadas y gana quien hace la última.
lesson-sprague-grundy-play-it =
    .say = Ahora cada pieza aparece como el montón al que equivale. Gánale a Nimatron jugando al Nim.
    .then = Ganaste en un juego que nunca habías visto, solo con el XOR.
