## Switches and lamps

lesson-gates-stairs =
    .say = Uma escada tem um interruptor em cada ponta, e qualquer um acende ou apaga a lâmpada. Com A ligado, ela está acesa. O que acontece ao ligar B também?
    .stays = Continua acesa
    .stays-reply = Então B não mudaria nada, e você nunca poderia apagar a lâmpada lá de cima.
    .goes-out = Ela se apaga
    .goes-out-reply = Os dois 1s se cancelam.
    .brighter = Brilha mais
    .brighter-reply = Uma lâmpada é como um bit: está acesa ou apagada, e mais nada. B tem de mudar isso.
    .then = A lâmpada é A ⊕ B. Uma peça que transforma bits em um novo bit, como esta, é uma *porta lógica*.
lesson-gates-side-by-side =
    .say = Aqui há três portas com os mesmos dois interruptores. Toque neles até preencher todas as linhas da tabela.
    .then = *AND* (“e”) precisa dos dois ligados. *OR* (“ou”), de pelo menos um. XOR, de exatamente um.
lesson-gates-or-is-not-xor =
    .say = OR e XOR quase sempre concordam. Ajuste os interruptores para que uma das duas lâmpadas fique acesa e a outra, apagada.
    .hint = XOR quer dizer um ou outro, mas não os dois.
    .then = Com os dois ligados, OR continua aceso e XOR se apaga. É isso que “exclusivo” quer dizer.
lesson-gates-which-gates =
    .say = Estas duas lâmpadas somam os interruptores em binário. A da esquerda é o “vai um” e vale 2; a da direita vale 1. Que portas estão sob as tampas?
    .and-or = AND, depois OR
    .and-or-reply = Com os dois ligados, OR também estaria aceso. As lâmpadas diriam que um mais um dá três.
    .xor-and = XOR, depois AND
    .xor-and-reply = Com os dois ligados, XOR fica apagado. Mas a lâmpada da esquerda está acesa.
    .and-xor = AND, depois XOR
    .and-xor-reply = Só há “vai um” com os dois ligados.
    .then = E a lâmpada da direita é a soma sem o “vai um”, ou seja, o XOR.
lesson-gates-half-adder =
    .say = A soma sai sempre certa? Teste todas as combinações.
    .then = Você testou um *meio somador*. O circuito de somar de um computador é feito de muitos deles.

## The card trick

lesson-parity-even-rows =
    .say = Cada carta tem 1 de um lado e 0 do outro. Toque na carta extra, no fim da linha, para *virá-la*. Deixe cada linha com um número par de 1s.
    .hint = Conte os 1s da linha. Se der ímpar, a carta extra tem de ser 1.
    .then = Cada carta extra é o XOR da sua linha.
lesson-parity-even-columns =
    .say = Agora há também uma linha extra. Vire as cartas dela até cada coluna ter um número par de 1s.
    .hint = Conte os 1s de cada coluna, incluindo a da direita.
    .then = Agora todas as linhas e colunas são pares, até a linha de baixo. O truque está pronto.
lesson-parity-predict =
    .say = Cada linha e cada coluna tem um número par de 1s. Se uma carta for virada, o que fica ímpar?
    .row = Só a linha dela
    .row-reply = A carta também está em uma coluna, e essa contagem também muda.
    .both = A linha e a coluna dela
    .both-reply = Cada contagem sobe ou desce um.
    .depends = Depende da carta
    .depends-reply = Com um 1 a mais ou a menos, uma contagem par sempre fica ímpar.
    .then = A linha ímpar e a coluna ímpar se cruzam na carta virada.
lesson-parity-you-flip =
    .say = O Nimatron fechou os olhos e não decorou as cartas. Vire uma carta qualquer e deixe-o olhar.
    .then = Ele só precisou contar. Agora troquem de papel.
lesson-parity-you-find =
    .say = Desta vez você não olhou, e o Nimatron virou uma carta. Toque nela.
    .hint = Conte os 1s de cada linha até encontrar a ímpar. Depois faça o mesmo com as colunas.
    .then = Cada carta extra é um *bit de paridade*. Os computadores juntam esses bits aos dados para detectar erros.

## A secret message

lesson-secret-message-predict =
    .say = A é 1, B é 2 e C é 3: qualquer letra pode ser escrita em bits. Para esconder CAT (“gato”, em inglês), fazemos o XOR com bits aleatórios, a *chave*. E se fizermos o XOR da palavra escondida com a mesma chave?
    .zeros = Só 0s
    .zeros-reply = As duas chaves se cancelam, mas nada cancela a palavra.
    .nonsense = Mais letras sem sentido
    .nonsense-reply = Observe um só bit. Onde a chave tem 1, esse bit muda e depois muda de novo.
    .word = CAT
    .word-reply = A palavra voltou.
    .then = As duas chaves se cancelam, então a chave que esconde a mensagem também a revela.
lesson-secret-message-your-word =
    .say = Digite uma palavra curta, só com letras de A a Z (sem acentos nem ç). Esconda-a com a chave e depois recupere-a.
    .then = Esconder uma mensagem com uma chave se chama *criptografia*. Só essa chave traz a sua palavra de volta, então um espião só pode adivinhar.
lesson-secret-message-one-key-twice =
    .say = Por preguiça, alguém esconde duas imagens com a mesma chave. Um espião vê só as imagens escondidas e faz o XOR das duas. O que ele obtém?
    .noise = Mais ruído
    .noise-reply = O ruído vem da chave, que é a mesma nas duas. O que acontece com duas coisas iguais no XOR?
    .key = A chave
    .key-reply = A chave aparece duas vezes, então é justamente o que não pode sobrar.
    .pictures = As duas imagens
    .pictures-reply = Aí estão elas: a palavra recortada no coração.
    .then = As chaves se cancelam, e o espião nem precisou conhecê-las.
lesson-secret-message-one-time-pad =
    .say = Agora quem espia é você. Teste com uma chave nova para cada imagem e com a mesma chave duas vezes.
    .then = Uma chave usada duas vezes revela as duas imagens. Uma chave aleatória, do tamanho da mensagem e usada uma só vez, não revela nada. Essa é a *cifra de uso único*.

## The lost disk

lesson-lost-disk-spare =
    .say = Três discos guardam seus arquivos, e há um disco extra. Preencha-o com o XOR dos três, coluna por coluna.
    .hint = Escreva 1 sob as colunas com um número ímpar de 1s e 0 sob as outras.
    .then = Com o disco extra, cada coluna tem um número par de 1s.
lesson-lost-disk-predict =
    .say = O extra não é cópia de nenhum disco. Se houver discos estragados, o que você consegue recuperar?
    .spare = Só o extra
    .spare-reply = Cubra uma linha qualquer com o dedo. Cada coluna tem de ser par, então o que havia ali?
    .one = Um disco qualquer
    .one-reply = Cada 1 tem um par.
    .two = Dois discos quaisquer
    .two-reply = Se faltam dois bits de uma coluna, não há como distinguir dois 0s de dois 1s.
    .then = Se um disco se perde, os 1s que ficaram sem par mostram o que havia nele.
lesson-lost-disk-rebuild =
    .say = Toque em um disco para estragá-lo. Depois descubra os bits que ele guardava.
    .hint = Faça o XOR dos três discos que restam, para cada coluna voltar a ser par.
    .then = Nada se perdeu. Os servidores protegem seus discos assim, e isso se chama *RAID*.

## Find the error

lesson-find-the-error-places =
    .say = Esta mensagem tem sete bits, em posições numeradas. Ligue os bits das posições 3 e 5 e observe as colunas.
    .then = Cada posição que tem 1 põe seu próprio número nas colunas: { $equation }.
lesson-find-the-error-encode =
    .say = Quem envia e quem recebe combinam que uma mensagem correta tem soma Nim 0. Para isso, as posições 1, 2 e 4 ficam reservadas aos *bits de verificação*. Inverta-os até a soma Nim ser 0.
    .hint = Cada bit de verificação muda uma só coluna: a que tem o número dele.
    .then = A mensagem está pronta para enviar. Qualquer outra soma Nim será sinal de erro.
lesson-find-the-error-predict =
    .say = No caminho, uma interferência vai inverter o bit da posição 6. Qual será então a soma Nim?
    .zero = 0
    .zero-reply = O número 6 vai entrar nas colunas ou sair delas. Nos dois casos, alguns pares se desfazem.
    .one = 1
    .one-reply = Só um bit muda, mas o que vai para as colunas é o número da posição dele.
    .place = { $sum }
    .place-reply = Entrando ou saindo, o 6 muda as mesmas colunas.
    .then = A soma Nim é o número da posição com erro.
lesson-find-the-error-damage =
    .say = Isso funciona em qualquer posição? Inverta um bit e observe a soma Nim. Teste três posições diferentes.
    .then = Ela sempre aponta o erro, mesmo que ele esteja em um bit de verificação.
lesson-find-the-error-repair =
    .say = Esta mensagem chegou com um bit errado. Calcule a soma Nim e toque no bit dessa posição para corrigi-lo.
    .hint = Encontre as colunas ímpares e some os valores delas.
    .then = Este é um *código de Hamming*. A memória dos computadores o usa para se corrigir.

## XOR in code

lesson-xor-in-code-caret =
    .say = Em Python, JavaScript, C e Rust, o sinal do XOR é *^*. O que esta linha de Python imprime?
    .power = { $value }
    .power-reply = Isso é 6 elevado a 3. As calculadoras usam ^ para potências, mas estas linguagens não.
    .total = { $value }
    .total-reply = Você somou. No XOR, dois 1s se cancelam e não há “vai um”.
    .either = { $value }
    .either-reply = Isso é OR. Os dois números têm um 2, e no XOR eles se cancelam.
    .xor = { $value }
    .xor-reply = Os 2s se cancelam.
    .then = O computador trabalha com os bits e imprime a resposta como um número comum: { $equation }.
lesson-xor-in-code-twice =
    .say = Agora o 3 aparece duas vezes. O que isto imprime?
    .nothing = { $value }
    .nothing-reply = Os dois 3s se cancelam, mas nada cancela o 6.
    .once = { $value }
    .once-reply = Esse é o resultado antes do segundo 3.
    .other = { $value }
    .other-reply = Só sobra o 6.
    .then = Números iguais se cancelam, estejam onde estiverem.
lesson-xor-in-code-lone-number =
    .say = Nesta lista, todos os números têm um gêmeo, menos um. O programa combina cada número com x e imprime x a cada passo. Escolha o sinal que leva ao número sozinho e execute.
    .then = Os gêmeos se cancelam, e sobra { $lone }. O programa leu a lista uma só vez e guardou apenas x.
lesson-xor-in-code-winning-move =
    .say = No Nim, você ganha diminuindo uma pilha para levar a soma Nim a 0. Escolha o sinal que calcula quanto deixar e execute o programa.
    .hint = O bit da pilha tem de ser invertido em cada coluna ímpar, e só nelas.
    .then = Ele manda diminuir a pilha de 3 para { $left }, e esse é todo o segredo do Nimatron. Em programação, ^ se chama *XOR bit a bit*.
