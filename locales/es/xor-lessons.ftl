## Switches and lamps

lesson-gates-stairs =
    .say = La luz de una escalera tiene un interruptor en cada extremo, y cualquiera de ellos la cambia. A está activado y la luz, encendida. ¿Qué pasa si activas también B?
    .stays = Sigue encendida
    .stays-reply = Entonces B no habría cambiado nada, y nunca podrías apagar la luz desde arriba.
    .goes-out = Se apaga
    .goes-out-reply = Los dos unos se anulan.
    .brighter = Brilla más
    .brighter-reply = Una luz es como un bit: está encendida o apagada, y nada más. B tiene que cambiarla.
    .then = La luz es A ⊕ B. Una pieza que convierte así varios bits en uno nuevo es una *puerta lógica*.
lesson-gates-side-by-side =
    .say = Aquí hay tres puertas con los mismos dos interruptores. Tócalos hasta completar todas las filas de la tabla.
    .then = *AND* («y») necesita los dos interruptores. *OR* («o»), al menos uno. XOR, exactamente uno.
lesson-gates-or-is-not-xor =
    .say = OR y XOR casi siempre coinciden. Pon los interruptores de modo que una de sus luces quede encendida y la otra, apagada.
    .hint = XOR significa uno o el otro, pero no los dos.
    .then = Con los dos activados, la luz de OR sigue encendida y la de XOR se apaga. Eso significa «exclusivo».
lesson-gates-which-gates =
    .say = Estas dos luces suman los interruptores en binario. La izquierda es el acarreo, que vale 2, y la derecha vale 1. ¿Qué puertas hay bajo las tapas?
    .and-or = AND y luego OR
    .and-or-reply = Con los dos activados, OR también se encendería. Las luces dirían que uno más uno son tres.
    .xor-and = XOR y luego AND
    .xor-and-reply = Con los dos activados, XOR se apaga. Pero la luz izquierda está encendida.
    .and-xor = AND y luego XOR
    .and-xor-reply = Solo hay acarreo si los dos están activados.
    .then = Y la luz derecha es la suma sin el acarreo, es decir, el XOR.
lesson-gates-half-adder =
    .say = ¿Suma siempre bien? Prueba todas las combinaciones.
    .then = Acabas de probar un *semisumador*. El circuito con el que suma una computadora se construye con muchos de ellos.

## The card trick

lesson-parity-even-rows =
    .say = Cada carta tiene un 1 en una cara y un 0 en la otra. Toca la carta extra al final de una fila para *voltearla*. Deja cada fila con un número par de unos.
    .hint = Cuenta los unos de una fila. Si la cantidad es impar, su carta extra debe ser un 1.
    .then = Cada carta extra es el XOR de su fila.
lesson-parity-even-columns =
    .say = Ahora hay también una fila extra. Voltea sus cartas hasta que cada columna tenga un número par de unos.
    .hint = Cuenta los unos de cada columna, también la de la derecha.
    .then = Ahora todas las filas y columnas son pares, incluso la fila de abajo. El truco está listo.
lesson-parity-predict =
    .say = Cada fila y cada columna tienen un número par de unos. Si se voltea una carta, ¿qué se vuelve impar?
    .row = Solo su fila
    .row-reply = La carta está además en una columna, y esa cuenta también cambia.
    .both = Su fila y su columna
    .both-reply = Cada cuenta sube o baja en uno.
    .depends = Depende de la carta
    .depends-reply = Con un 1 más o con un 1 menos, una cuenta par se vuelve impar.
    .then = La fila impar y la columna impar se cruzan en la carta volteada.
lesson-parity-you-flip =
    .say = Nimatron cerró los ojos, y no se sabe las cartas de memoria. Voltea la que quieras y deja que mire.
    .then = Solo tuvo que contar. Ahora, al revés.
lesson-parity-you-find =
    .say = Esta vez no mirabas tú, y Nimatron volteó una carta. Tócala.
    .hint = Cuenta los unos de cada fila hasta dar con la impar. Luego haz lo mismo con las columnas.
    .then = Cada carta extra es un *bit de paridad*. Las computadoras los añaden a los datos para detectar errores.

## A secret message

lesson-secret-message-predict =
    .say = A es 1, B es 2 y C es 3: toda letra se puede escribir con bits. Para ocultar CAT («gato» en inglés), hacemos XOR con bits al azar, la *clave*. ¿Qué da el XOR de la palabra oculta con la misma clave?
    .zeros = Solo ceros
    .zeros-reply = Las dos claves se anulan entre sí, pero nada anula la palabra.
    .nonsense = Otro sinsentido
    .nonsense-reply = Fíjate en un bit. Donde la clave tiene un 1, ese bit cambia y luego vuelve a cambiar.
    .word = CAT
    .word-reply = Ahí está otra vez la palabra.
    .then = Las dos claves se anulan, así que la clave que oculta un mensaje también lo abre.
lesson-secret-message-your-word =
    .say = Escribe una palabra corta con letras de la A a la Z, sin ñ ni tildes. Ocúltala con la clave y recupérala.
    .then = Ocultar un mensaje con una clave se llama *cifrado*. Solo esa clave devuelve tu palabra, así que un espía solo puede adivinar.
lesson-secret-message-one-key-twice =
    .say = Por pereza, alguien oculta dos dibujos con la misma clave. Una espía ve solo los dibujos ocultos y hace XOR entre ellos. ¿Qué obtiene?
    .noise = Más ruido
    .noise-reply = El ruido viene de la clave, y los dos llevan la misma. ¿Qué les pasa a dos cosas iguales en un XOR?
    .key = La clave
    .key-reply = La clave está dos veces, así que es justo lo que no puede quedar.
    .pictures = Los dos dibujos
    .pictures-reply = Ahí están: la palabra, recortada en el corazón.
    .then = Las claves se anulan, y la espía ni siquiera necesitó conocerlas.
lesson-secret-message-one-time-pad =
    .say = Ahora te toca espiar. Prueba con una clave nueva para cada dibujo, y con una misma clave usada dos veces.
    .then = Una clave usada dos veces delata los dos dibujos. Una clave al azar, tan larga como el mensaje y usada una sola vez, no delata nada. Se llama *libreta de un solo uso*.

## The lost disk

lesson-lost-disk-spare =
    .say = Tres discos guardan tus archivos, y tienes otro de repuesto. Llénalo con el XOR de los tres, columna a columna.
    .hint = Pon 1 bajo cada columna con un número impar de unos, y 0 bajo las demás.
    .then = Con el repuesto, cada columna tiene un número par de unos.
lesson-lost-disk-predict =
    .say = El repuesto no es copia de ningún disco. Si se rompen discos, ¿qué puedes recuperar?
    .spare = Solo el repuesto
    .spare-reply = Tapa una fila con el dedo. Si cada columna debe ser par, ¿qué había debajo?
    .one = Un disco cualquiera
    .one-reply = Cada 1 tiene pareja.
    .two = Dos discos cualesquiera
    .two-reply = Si faltan dos bits de una columna, no puedes distinguir dos ceros de dos unos.
    .then = Si se pierde un disco, los unos que quedan sin pareja revelan lo que guardaba.
lesson-lost-disk-rebuild =
    .say = Toca un disco para romperlo. Luego calcula los bits que guardaba.
    .hint = Haz el XOR de los tres discos que quedan, para que cada columna vuelva a ser par.
    .then = No se perdió nada. Los servidores protegen así sus discos, y el método se llama *RAID*.

## Find the error

lesson-find-the-error-places =
    .say = Este mensaje tiene siete bits, cada uno en un lugar numerado. Enciende los bits de los lugares 3 y 5, y mira las columnas.
    .then = Cada lugar que tiene un 1 pone su propio número en las columnas: { $equation }.
lesson-find-the-error-encode =
    .say = Emisor y receptor acuerdan que un mensaje correcto tiene suma nim 0. Para eso se reservan los lugares 1, 2 y 4: son los *bits de control*. Inviértelos hasta que la suma nim sea 0.
    .hint = Cada bit de control cambia una sola columna: la de su propio número.
    .then = El mensaje ya se puede enviar. Cualquier otra suma nim indicará que se dañó.
lesson-find-the-error-predict =
    .say = Por el camino, una interferencia va a invertir el bit del lugar 6. ¿Cuál será entonces la suma nim?
    .zero = 0
    .zero-reply = El número 6 entrará en las columnas o saldrá de ellas, y en ambos casos se rompen parejas.
    .one = 1
    .one-reply = Se invierte un bit, pero lo que va a las columnas es el número de su lugar.
    .place = { $sum }
    .place-reply = Entre o salga, el 6 cambia las mismas columnas.
    .then = La suma nim es el número del lugar dañado.
lesson-find-the-error-damage =
    .say = ¿Funciona en todos los lugares? Invierte un bit y mira la suma nim. Prueba en tres lugares distintos.
    .then = Siempre señala el error, incluso si está en un bit de control.
lesson-find-the-error-repair =
    .say = Este mensaje llegó con un bit equivocado. Calcula tú la suma nim y toca el bit de ese lugar para repararlo.
    .hint = Busca las columnas impares y suma lo que valen.
    .then = Esto es un *código de Hamming*. La memoria de las computadoras lo usa para repararse sola.

## XOR in code

lesson-xor-in-code-caret =
    .say = En Python, JavaScript, C y Rust, el signo del XOR es *^*. ¿Qué imprime esta línea de Python?
    .power = { $value }
    .power-reply = Eso es 6 elevado a 3. Las calculadoras usan ^ para las potencias, pero estos lenguajes no.
    .total = { $value }
    .total-reply = Sumaste. En el XOR, dos unos se anulan y no hay acarreo.
    .either = { $value }
    .either-reply = Eso es OR. Los dos números tienen un 2, y en el XOR esos doses se anulan.
    .xor = { $value }
    .xor-reply = Los doses se anulan.
    .then = La computadora opera con los bits e imprime la respuesta como un número normal: { $equation }.
lesson-xor-in-code-twice =
    .say = Ahora el 3 aparece dos veces. ¿Qué se imprime?
    .nothing = { $value }
    .nothing-reply = Los dos treses se anulan, pero nada anula el 6.
    .once = { $value }
    .once-reply = Ese es el resultado parcial, antes del segundo 3.
    .other = { $value }
    .other-reply = Solo queda el 6.
    .then = Los números iguales se anulan, estén donde estén.
lesson-xor-in-code-lone-number =
    .say = En esta lista, todos los números tienen un gemelo, menos uno. El programa mezcla cada número con x, e imprime x cada vez. Elige el signo que deja al final el número solitario, y ejecuta el programa.
    .then = Los gemelos se anulan y queda el { $lone }. El programa leyó la lista una sola vez y solo recordó x.
lesson-xor-in-code-winning-move =
    .say = En el Nim, ganas reduciendo un montón para que la suma nim sea 0. Elige el signo que calcula cuánto dejar, y ejecuta el programa.
    .hint = El bit del montón debe invertirse en cada columna impar, y en ninguna otra.
    .then = Dice que reduzcas a { $left } el montón de 3: ese es todo el secreto de Nimatron. En programación, ^ se llama *XOR bit a bit*.
