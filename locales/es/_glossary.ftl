### Spanish for both Spain and Latin America. The translation is model-made, and not checked by native speakers.
### The reader is “tú”: never “vosotros”, and never “coger”. Quotation marks are « ».
### Nothing gives the reader or Nimatron a gender. A move's name is an infinitive: “quitar 2 de A”.
###
### Nim = Nim (el Nim); misère = misère; Nim Champ = Nim Champ, as on the coin
### nim-sum = suma nim; XOR = XOR (el XOR), «o exclusivo»; AND, OR = AND, OR
### heap = montón; stone = piedra; single stone = piedra suelta; twin = gemelo
### bundle = paquete; group = grupo; remainder = resto; cap = tope
### column = columna; the 4s column = la columna del 4; odd column = columna impar
### safe position = posición segura; trap = trampa; mirroring = hacer de espejo
### pair, partner = pareja (“par” only means even); cancel = anular; be left over = sobrar
### take = quitar; move = jugada; a game played = partida; start = posición inicial
### bit = bit; the 1s = los unos; flip = invertir (a bit), voltear (a card)
### card = carta; result card = tarjeta; parity bit = bit de paridad; check bit = bit de control
### gate = puerta lógica; half adder = semisumador; carry = acarreo; computer = computadora
### key = clave; encryption = cifrado; one-time pad = libreta de un solo uso
### spare disk = repuesto; place in a message = lugar
### Grundy value = valor (de Grundy); mex = mex; Wythoff’s game = juego de Wythoff
### graph = grafo; vertex = vértice; edge = arista; piece = pieza; ring = anillo; arc = arco
### token = ficha; stack = pila; candy = caramelo
### ladder = escalera; daily five = los cinco del día; streak = racha; hint = pista
### Learn page = Curso; Practice = Práctica; skill = habilidad; class set = serie; answer key = soluciones
### goggles = gafas; glow = brillar; go dim = apagarse; lamp = luz; mend a pair = rehacer
### the Fair = la Feria; bonus = extra; a level's tip = consejo; retry = repetir
### assignment = tarea; item = ejercicio; hand out = repartir; hand in = entregar; markbook = cuaderno de notas
