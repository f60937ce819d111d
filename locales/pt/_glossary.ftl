### Brazilian Portuguese, mostly in words that a reader in Portugal also knows.
### The translation is model-made, and not checked by native speakers.
### Address: “você”; a teacher says “vocês” to the class. Buttons and moves are infinitives.
### Plurals select on [1], because [one] also covers 0 and would print “0 pedra”.
###
### Nim = o Nim; Nimatron = o Nimatron; misère = misère; Nim Champ = Nim Champ (the coin’s words)
### heap, stack = pilha; stone = pedra; single stone = pedra isolada
### token = ficha; candy = doce; vertex = vértice; edge = aresta; arc = arco
### take = tirar; a take = retirada; move = jogada; winning move = jogada vencedora
### a game (its rules) = jogo; a game (played once) = partida
### bundle = pacote; group = grupo; remainder = resto; left over = sobra
### row = linha; column = coluna; the 4s column = a coluna do 4; odd column = coluna ímpar
### pair, partner = par; cancel = cancelar; cross out = riscar; mirror = espelhar
### safe position = posição segura; trap = armadilha
### nim-sum = soma Nim; XOR = XOR (ou exclusivo); AND, OR = AND, OR
### bit = bit; flip a bit = inverter; flip a card = virar; carry = vai um
### gate = porta (lógica); half adder = meio somador; truth table = tabela-verdade
### parity bit = bit de paridade; check bit = bit de verificação; spare disk = disco extra
### key = chave; encryption = criptografia; one-time pad = cifra de uso único
### Grundy value = valor; mex = mex; Wythoff’s game = jogo de Wythoff; cap = limite
### ladder = escada; level = nível; daily five = cinco do dia; streak = sequência
### lesson = lição (in a classroom, aula); step = passo; proof = demonstração; hint = dica; Practice = Treinar
### class set = lista de exercícios; worksheet = folha de exercícios; answer key = soluções
### goggles = óculos; twin = gêmeo (a heap's, gêmea); glow = brilhar; go dim = apagar-se; mend a pair = refazer
### the Fair = a Feira; lamp = lâmpada; bonus = bônus; a level's tip = pista; retry = retomar, voltar atrás
### assignment = tarefa; hand out = distribuir; hand in = entregar; markbook = caderno de notas
