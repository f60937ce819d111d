teach = Enseñar
    .about = Dos clases de 45 minutos, a partir de los 12 años. Los tiempos son orientativos y no se han probado en un aula.
    .plans = Planes de clase
    .needs = Necesitas una pantalla para la clase y un dispositivo por pareja. Si los dispositivos son compartidos, elige antes «Progreso» en el menú y luego «Empezar de cero».
teach-minutes = { $from }–{ $to } min
teach-together = Toda la clase
teach-in-pairs =
    { $count ->
        [one] En parejas: { $count } paso
       *[other] En parejas: { $count } pasos
    }
teach-say = Qué decir:
teach-expect = Qué esperar:
teach-open = Abrir
    .named = Abrir: { $title }
teach-more = Para imprimir y para más adelante
teach-cards = Cartas de puntos y de paridad
teach-worksheet = Hoja de ejercicios: { $skill }
teach-own-set = Crea tu propia serie para la clase
teach-back = Volver a los planes

cut-dots = Cartas de puntos
    .how = Recorta por las líneas discontinuas y coloca las cartas con la mayor a la izquierda. Pon algunas boca abajo para formar cualquier número hasta el { $most }.
cut-parity = Cartas de paridad
    .how = Recorta por las líneas discontinuas. Dobla cada carta por la línea central y pégala, para que tenga un 1 en una cara y un 0 en la otra. Coloca 4 filas de 4 y añade una columna y una fila de modo que todas tengan un número par de unos.

## The plan on Nim. .say is for the teacher to say aloud.

plan-nim = Nim
    .aim = Al terminar, la clase sabrá escribir números pequeños en binario, calcular una suma nim y usarla para ganarle a un rival infalible.
plan-nim-lose = Perder contra Nimatron
    .say = Puedes quitar las piedras que quieras de un solo montón. La última piedra gana. ¿Qué jugada hacemos? ¿Nimatron tiene suerte o sabe algo?
    .expect = La clase pierde, porque Nimatron empieza con la partida ganada. Habrá quien lo atribuya a no haber empezado: anótalo para después.
plan-nim-mirror = Dos montones
    .say = Fíjate en cómo te responde. Luego gánale con su propio truco.
    .expect = Alguien nota que copia. Pregunta por qué quien copia nunca se queda sin jugadas.
plan-nim-safe = Posiciones seguras
    .say = ¿Qué montones te gustaría dejar? Dime cada posición que encuentres.
    .expect = Dos montones iguales y, después, 1 2 3. Anota esas posiciones a la vista de la clase. Habrá quien crea que un total par es seguro: prueba con 1 3.
plan-nim-binary = Paquetes y binario
    .say = Forma siempre el mayor paquete que puedas. ¿Algún número necesita dos veces la misma carta?
    .expect = Hay quien lee las cartas al revés. La mayor va a la izquierda, como con las decenas y las unidades.
plan-nim-pairs = Anula parejas
    .say = Reparte en paquetes nuestras posiciones seguras. ¿Qué tienen en común?
    .expect = Todo se empareja. Con tres paquetes iguales, hay quien tacha los tres: solo se van dos.
plan-nim-columns = XOR en columnas
    .say = Es anular igual que antes, pero por escrito. ¿Cada columna es par o impar?
    .expect = Hay quien suma con acarreo, y 5 ⊕ 3 le da 8. Pregunta qué fue de los dos unos.
plan-nim-move = Encuentra la jugada
    .say = Busca la columna impar más a la izquierda. ¿Qué montón tiene un 1 ahí? Detente al terminar el cuarto paso.
    .expect = Hay quien quita tantas piedras como indica la suma nim. Pregunta qué bits deben invertirse y qué queda entonces. Quien termine antes puede seguir.
plan-nim-check = Tres preguntas
    .say = Encuentra una jugada ganadora en cada una. Luego, cada pareja escribe sus nombres y muestra su tarjeta.
    .expect = Una primera idea de quién lo entendió. La última pregunta tiene tres respuestas correctas.
plan-nim-revenge = La revancha
    .say = Los mismos montones, pero ahora empezamos. ¿Quién quiere jugar y explicarnos por qué funciona cada jugada?
    .expect = Quitar 2 de A y, después, emparejarlo todo en cada turno. Así que sí importaba quién empezaba.

## The plan on binary and XOR

plan-xor = Binario y XOR
    .aim = Al terminar, la clase sabrá leer y escribir en binario, hacer el XOR de dos números y explicar cómo sirve para sumar, encontrar errores y guardar secretos.
plan-xor-trick = Un truco de magia
    .say = ¿Qué carta volteo mientras Nimatron no mira? ¿Cómo podría saber cuál fue?
    .expect = Encuentra la carta y habla de filas impares. Pregunta qué pueden tener de impar, y promete a la clase que aprenderá a hacer el truco.
plan-xor-binary = Paquetes y binario
    .say = Cada carta está boca arriba o boca abajo, y vale el doble que la anterior. ¿Puedes formar todos los números?
    .expect = Hay quien lee las cartas al revés. Las cartas de puntos impresas ayudan a quien prefiere tenerlas en la mano.
plan-xor-read = Leer en binario
    .say = Ahora, al revés: suma lo que valen los unos.
    .expect = Hay quien cuenta los unos y quien vuelve a escribir los bits. Cada error recibe su propia respuesta.
plan-xor-pairs = Anula parejas
    .say = Un montón no es más que un número de piedras. Tacha los paquetes iguales de dos en dos. Detente al terminar el segundo paso.
    .expect = Con tres paquetes iguales, hay quien tacha los tres. «Suma nim» es solo otro nombre del XOR.
plan-xor-columns = XOR en columnas
    .say = Uno o el otro, pero no los dos. ¿Cada columna es par o impar?
    .expect = Hay quien suma con acarreo y quien escribe 1 para 1 ⊕ 1, que es hacer OR. Pregunta cuáles de los unos tienen pareja.
plan-xor-gates = Interruptores y luces
    .say = ¿Quién tiene en casa una luz con dos interruptores? Antes de tocar, di qué va a pasar.
    .expect = Buena parte de la clase espera que la luz se encienda con los dos activados. Esa es la diferencia entre OR y XOR.
plan-xor-parity = Truco de cartas
    .say = Así funciona el truco. Cuando te salga, pruébalo con quien tengas al lado.
    .expect = Hay quien encuentra la fila impar y luego elige al azar. Pídele que mire las columnas. Pregunta qué pasaría al voltear dos cartas.
plan-xor-secret = Un mensaje secreto
    .say = Oculta una palabra. ¿Por qué la misma clave la recupera? Luego te toca espiar.
    .expect = Sorprende que ruido con ruido pueda dar un dibujo. La clave está dos veces, así que se anula.
plan-xor-check = Dos preguntas
    .say = Haz el XOR de cada lista de números. Luego, cada pareja escribe sus nombres y muestra su tarjeta.
    .expect = Una primera idea de quién lo entendió. Quien termine antes puede seguir con «El disco perdido».
