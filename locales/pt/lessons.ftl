## Play first

lesson-rules-last-stone =
    .say = Na sua vez, tire quantas pedras quiser de uma só linha, ou *pilha*. Quem tirar a última pedra ganha. Ganhe esta partida em uma jogada.
    .hint = Ao escolher uma pedra, você tira essa e todas as seguintes.
    .then = As regras são só essas. O jogo se chama *Nim*.
lesson-rules-first-game =
    .say = Agora são três pilhas, e em cada jogada você só pode tirar de uma. Seu adversário é uma máquina chamada Nimatron. Tente vencê-lo.
    .then = O Nimatron nunca joga ao acaso: ele sabe um segredo das pilhas. Em breve você também vai saber.

## Two heaps

lesson-mirror-watch =
    .say = Aqui estão duas pilhas iguais, e você começa. Jogue até o fim e veja como o Nimatron responde.
    .then = O que você tirava de uma pilha, o Nimatron tirava da outra. Assim, ele sempre tinha uma jogada.
lesson-mirror-copy =
    .say = Desta vez, o Nimatron começa. Use o mesmo truque contra ele.
    .hint = Depois de cada jogada dele, iguale as pilhas de novo.
    .then = Esse truque se chama *espelhar*. Deixe duas pilhas iguais, e você pode copiar todas as jogadas.
lesson-mirror-level =
    .say = Estas pilhas são diferentes, e é a sua vez. Encontre a única jogada que ganha.
    .then = Você igualou as pilhas e agora pode espelhar. Com duas pilhas, você é imbatível.

## Safe positions

lesson-safe-positions-one-extra =
    .say = Agora são três pilhas. Consegue deixar uma posição em que você já sabe ganhar?
    .hint = Duas destas pilhas são iguais.
    .then = Sem a pilha a mais, ficam pilhas de { $safe }, e você pode espelhar.
lesson-safe-positions-answer-everything =
    .say = Você acabou de deixar pilhas de { $safe }, e o Nimatron vai tentar todas as jogadas. Responda a cada uma.
    .hint = Deixe duas pilhas iguais e mais nada.
    .then = Todas as jogadas tinham resposta. Pilhas assim são *seguras*: quem as deixa pode ganhar, aconteça o que acontecer.
lesson-safe-positions-reach-it =
    .say = Aqui não é possível deixar só pilhas iguais. Deixe outra posição segura.
    .hint = Com { $safe }, você respondeu a todas as jogadas.
    .then = Outra posição segura. Mas ninguém consegue decorar todas, então precisamos aprender a *vê-las*.

## Bundles

lesson-binary-pack =
    .say = O Nimatron divide cada pilha em *pacotes* de 4, 2 e 1, fazendo sempre o maior possível. Como ele vai dividir estas 7 pedras?
    .twos = 2 + 2 + 2 + 1
    .twos-reply = Isso usa todas as pedras, mas cabe um pacote de 4. Faça sempre o maior pacote primeiro.
    .biggest-first = { $bundles }
    .biggest-first-reply = Um pacote de cada tamanho.
    .ones = 4 + 1 + 1 + 1
    .ones-reply = Bom começo. Depois do 4, ainda cabe um pacote de 2.
    .then = Dividida assim, uma pilha nunca tem dois pacotes do mesmo tamanho.
lesson-binary-five =
    .say = Cada carta é um pacote. Vire cartas para cima até aparecerem exatamente 5 pontos.
    .hint = Comece pela maior carta que couber.
    .then = 5 é { $bundles }, e não há outra combinação.
lesson-binary-six =
    .say = Agora há um dígito sob cada carta: 1 se ela está virada para cima, 0 se está para baixo. Forme o número 6.
    .then = Os dígitos são { $bits }. Você acabou de escrever 6 em *binário*, e cada dígito se chama *bit*.
lesson-binary-thirteen =
    .say = Números maiores pedem mais cartas, cada uma o dobro da anterior. Forme o número 13.
    .then = 13 é { $bundles }, ou { $bits } em binário. Qualquer número pode ser formado assim.

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = Dois pacotes iguais se cancelam, assim como duas pilhas iguais. Escolha dois pacotes do mesmo tamanho para riscá-los, até não restar nenhum par.
    .hint = As pilhas B e C têm um 4 cada.
    .then = Só sobra um { $sum }. O que sobra se chama *soma Nim*, e seu sinal é *⊕*: { $equation }.
lesson-cancel-pairs-three-of-a-kind =
    .say = Aqui, um tamanho aparece três vezes. Risque todos os pares que puder.
    .then = Os pacotes só se cancelam dois a dois, então um dos três fica. Some o que sobra: { $equation }.
lesson-cancel-pairs-nothing-left =
    .say = É seguro deixar pilhas de { $safe }: quem tiver de jogar nelas perde. Risque os pares e veja qual é a soma Nim.
    .then = { $equation }. Será só porque as pilhas são iguais?
lesson-cancel-pairs-the-secret =
    .say = Também era seguro deixar pilhas de { $safe }, e elas são todas diferentes. Risque os pares.
    .then = De novo: { $equation }. Este é o segredo do Nimatron: *é seguro deixar pilhas com soma Nim 0*.
lesson-cancel-pairs-big-heaps =
    .say = Também funciona com pilhas grandes. Risque os pares.
    .then = { $equation }. Como não dá 0, não é seguro deixar pilhas de { $unsafe }.

## Adding without carrying

lesson-xor-truth-table =
    .say = Pense em duas pilhas e um só tamanho de pacote: 1 quer dizer que a pilha o tem, e 0, que não tem. Depois de cancelar, sobra um pacote?
    .hint = Um pacote sozinho fica. Dois se cancelam.
    .then = A resposta é 1 quando uma *ou* outra tem o pacote, mas não as duas. Isso é o “ou exclusivo”, ou *XOR*, e seu sinal é ⊕.
lesson-xor-columns =
    .say = Com as pilhas em binário, uma sob a outra, os pacotes iguais se alinham em *colunas*. Abaixo do traço, ponha 1 se sobrar um 1 na coluna e 0 se não sobrar.
    .hint = Conte os 1s da coluna. Se o número for ímpar, sobra um.
    .then = { $equation }. Uma *coluna ímpar* tem um número ímpar de 1s. Ela dá 1, e uma coluna par dá 0.
lesson-xor-no-carry =
    .say = Na adição binária, dois 1s formam o pacote seguinte: fica 0 e *vai um* para a esquerda. Preencha o XOR e compare.
    .then = 5 + 3 = { $total }, mas { $equation }. O XOR é a adição sem nenhum “vai um”.

## Find the move

lesson-find-the-move-flip =
    .say = Para deixar pilhas seguras, leve a soma Nim a 0. Toque em um bit para *invertê-lo* entre 0 e 1. Uma jogada só muda uma pilha, então mude uma só linha até não haver coluna ímpar.
    .hint = Só a coluna do 2 é ímpar. Que pilha tem 1 nela?
    .then = Inverter esse bit é uma jogada: { $move }.
lesson-find-the-move-cannot-grow =
    .say = Será que outra pilha também serve? Leve a soma Nim a 0 invertendo bits da pilha B.
    .then = A soma Nim é 0, mas B cresceu de 4 para { $sum }, e você não pode pôr pedras. B não tinha um 2 para dar, então *escolha uma pilha com 1 na coluna ímpar*.
lesson-find-the-move-two-flips =
    .say = Agora há duas colunas ímpares. Escolha uma pilha com 1 na que fica *mais à esquerda* e inverta o bit dessa pilha nas duas.
    .hint = A coluna ímpar mais à esquerda é a do 2.
    .then = Um bit subiu, mas outro maior desceu, então a pilha diminuiu. A jogada é esta: { $move }.
lesson-find-the-move-on-the-board =
    .say = De volta às pedras, sem luzes para ajudar. Encontre as colunas ímpares por conta própria e faça a jogada.
    .hint = Encontre a coluna ímpar mais à esquerda, escolha uma pilha com 1 nela e inverta o bit dessa pilha em cada coluna ímpar.
    .then = Todas as colunas são pares, e veja o que você deixou: { $safe }.
lesson-find-the-move-say-why =
    .say = Você deixou soma Nim 0, e o Nimatron tem de jogar. Por que a sua vitória é certa?
    .even-total = O número de pedras é par
    .even-total-reply = Isso não basta: pilhas de { $unsafe } dão um total par e não são seguras. São os pacotes que têm de formar pares.
    .slip = O Nimatron pode errar
    .slip-reply = Ele nunca erra, e nem é preciso. Pense no que a jogada dele faz com os pares.
    .mend = Ele tem de desfazer um par, e eu posso refazê-lo
    .mend-reply = É por isso mesmo.
    .then = Você volta ao 0 em cada jogada. Sem pedras, a soma também é 0, então a última pedra é sua.
lesson-find-the-move-whole-game =
    .say = Jogue uma partida inteira vendo só os pacotes. Em cada jogada, deixe todos os pacotes com par.
    .then = Você venceu um jogador perfeito. Agora é para valer.
lesson-find-the-move-unaided =
    .say = Sem pacotes, sem dicas e sem voltar atrás. Vá com calma e use papel, se quiser.
    .then = *Você venceu o Nimatron sem ajuda* e sabe por quê. Essa é a essência do curso.

## Count the winning moves

lesson-count-the-moves-none =
    .say = É a sua vez. Quantas das suas jogadas ganham?
    .then = A soma Nim já é 0, então qualquer jogada a estraga.
lesson-count-the-moves-one =
    .say = Quantas jogadas vencedoras há aqui?
    .hint = Que pilhas têm 1 na coluna ímpar mais à esquerda?
    .then = Cada pilha com 1 na coluna ímpar mais à esquerda dá exatamente uma.
lesson-count-the-moves-four-heaps =
    .say = Quatro pilhas, e a coluna de maior valor é par. E agora, quantas?
    .then = As colunas pares não importam, por mais à esquerda que estejam.
lesson-count-the-moves-three =
    .say = E aqui?
    .then = As { $count } pilhas têm 1 na coluna ímpar.
lesson-count-the-moves-never-two =
    .say = Você contou { $first }, { $second } e { $third } jogadas vencedoras. Quando a última pedra ganha, pode haver exatamente 2?
    .more-heaps = Sim, com mais pilhas
    .more-heaps-reply = Mais pilhas trazem mais 1s. Mas uma coluna com exatamente dois 1s é par, então não é a que contamos.
    .one-heap = Sim, as duas na mesma pilha
    .one-heap-reply = As colunas ímpares dizem exatamente que bits inverter, então cada pilha tem no máximo uma jogada vencedora.
    .never = Não, nunca
    .never-reply = É impossível.
    .then = Contamos os 1s de uma coluna *ímpar*. Então o total é ímpar, ou zero se não houver coluna ímpar.

## Why it always works

lesson-why-it-works-every-move =
    .say = A soma Nim é 0. Teste todas as jogadas e veja se alguma a mantém assim.
    .then = Nenhuma jogada mantém a soma Nim em 0. Cada uma inverte pelo menos um bit em uma só linha, então *qualquer* jogada a partir do 0 cria uma coluna ímpar.
lesson-why-it-works-some-move =
    .say = Agora, a outra parte. A soma Nim não é 0: leve-a de volta a 0 com uma jogada válida.
    .then = A coluna ímpar mais à esquerda tem 1 em alguma pilha, senão não seria ímpar. Inverter as colunas ímpares dessa pilha é uma jogada, então *alguma* jogada sempre chega ao 0.
lesson-why-it-works-always-smaller =
    .say = Para ganhar aqui, a pilha A tem de desligar o 8 e ligar o 4, o 2 e o 1. Será que os bits da direita podem fazer uma pilha crescer?
    .enough = Sim, se forem muitos
    .enough-reply = Todos juntos dão { $bundles } = 7: falta um para 8. O mesmo vale para qualquer coluna.
    .less = Não, juntos valem menos
    .less-reply = { $bundles } é só 7.
    .then = Um pacote vale mais que todos os menores juntos, então a jogada sempre tira pedras.
lesson-why-it-works-to-the-end =
    .say = Junte as duas partes. O Nimatron começa no 0, então devolva sempre um 0 para ele.
    .then = As pilhas diminuem a cada jogada, e só você chega ao 0. O tabuleiro vazio é um 0, então é você quem chega a ele: *a demonstração está completa*.

## One game, two endings

lesson-misere-worked-game =
    .say = Jogue até o fim esta partida famosa, com { $unsafe }. Leve a soma Nim a 0 em cada jogada.
    .then = Você deixou { $first }; depois { $second }; depois { $third }. Com { $unsafe }, tinha uma só jogada vencedora: { $move }.
lesson-misere-other-ending =
    .say = Volte àquele final, com uma regra ao contrário: quem tirar a última pedra *perde*. O que você joga agora?
    .hint = Deixe para o Nimatron só a última pedra.
    .then = Este jogo se chama Nim *misère*. Aqui, a jogada vencedora não leva ao 0: { $move }.
lesson-misere-when-to-switch =
    .say = Esta é uma partida misère desde o início. Quando você deve parar de voltar ao 0?
    .at-once = Agora mesmo
    .at-once-reply = É cedo: pilhas de { $safe } também são seguras no misère. Enquanto duas pilhas tiverem mais de 1, nada muda.
    .last-stone = Só na última pedra
    .last-stone-reply = Tarde demais. Se você for ao 0 deixando { $unsafe }, o Nimatron tira uma pedra e você tem de tirar a última.
    .one-big-heap = Quando só uma pilha tiver mais de 1
    .one-big-heap-reply = Esse é o momento.
    .then = Nessa jogada, *deixe um número ímpar de pedras isoladas*. Até lá, jogue como sempre.
lesson-misere-switch =
    .say = A última pedra perde, e só uma pilha tem mais de 1. Mude de plano.
    .then = Pilhas de { $safe } dão um número ímpar de pedras isoladas, então a última é do Nimatron.
lesson-misere-whole-game =
    .say = Esta é a partida misère mais conhecida, e o Nimatron começa. Volte ao 0 até a hora de mudar de plano.
    .then = Agora você sabe ganhar nos dois tipos de Nim.

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1, um número par e o seguinte
    .doubled = o dobro da primeira
    .doubled-again = o dobro de novo
    .say = Quem joga bem sabe de cor algumas posições seguras. Escolha uma da tabela e ganhe com ela.
    .then = Em todas elas, duas pilhas não têm pacotes em comum, e a terceira é o total das duas.
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first }, e { $second }
    .same-sums-again = { $first }, e { $second }
    .say = Aqui, n e m são tamanhos quaisquer. Escolha uma posição e ganhe com ela.
    .then = Pilhas iguais se cancelam, então você pode ignorar cada par delas e olhar só as outras.
lesson-patterns-exceptions =
    .equal = duas pilhas iguais
    .two-singles = duas isoladas
    .four-singles = quatro isoladas
    .three-singles = três isoladas
    .say = Quase todos os padrões valem também no misère. Procure as linhas em que os dois jogos diferem. Depois, ganhe com qualquer uma da tabela.
    .then = As únicas exceções têm só pedras isoladas. Nelas, “segura” e “não segura” trocam de lugar.

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = Três números foram guardados com sua soma Nim. Depois, o último se perdeu. Ajuste os bits dele para que cada coluna volte a dar a soma Nim.
    .hint = Em cada coluna, as duas primeiras linhas já dão o bit abaixo do traço?
    .then = O número perdido é o XOR de tudo o que restou: { $equation }. É assim que os computadores recuperam um disco estragado.
lesson-beyond-nim-predict =
    .say = Faça o XOR de um número secreto, 6, com outro número, a *chave*, 5. Qual é o resultado se você fizer de novo o XOR com a mesma chave?
    .nothing = { $sum }
    .nothing-reply = As duas chaves se cancelam, mas nada cancela o segredo.
    .one-key = { $sum }
    .one-key-reply = Esse é o segredo depois de uma chave. A segunda inverte de volta os mesmos bits.
    .secret = { $sum }
    .secret-reply = O segredo voltou.
    .then = As duas chaves se cancelam: um XOR desfaz o outro.
lesson-beyond-nim-picture =
    .say = Uma imagem é feita de bits, e você pode redesenhar esta. Esconda-a com a chave e depois recupere-a.
    .then = A chave inverteu alguns quadrados e depois inverteu os mesmos de volta. Com uma chave aleatória usada uma só vez, ninguém consegue decifrar este código.

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = O Nim lembra o jogo chinês 捡石子 (pegar pedras) e o africano tiouk tiouk, e na Europa já se escrevia sobre ele no início do século XVI. Em 1901, Charles Bouton, de Harvard, deu-lhe o nome e publicou o segredo. Para ele, esta posição seria segura?
    .then = Você acabou de usar o teorema de Bouton.
lesson-nim-champ-worlds-fair =
    .say = Em 1940, a Westinghouse levou à Feira Mundial de Nova York uma máquina de Nim, o Nimatron. Os poucos que a venciam ganhavam uma moeda que dizia “Nim Champ” (campeão de Nim). Para aquecer, encontre uma jogada vencedora.
    .then = Em 1951, a Ferranti também construiu um computador de Nim. O nosso espera por você.
lesson-nim-champ-challenge =
    .say = Ganhe três novas partidas seguidas, sem dicas, sem binário e sem desfazer. É possível ganhar todas.
    .then = *Você é Nim Champ.* A moeda é sua.

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = Comece com uma pilha de Nim de 3. Pense em todos os tamanhos que uma jogada pode deixar. Qual é o menor que ela não pode deixar?
    .then = O menor número que falta se chama *mex*. O tamanho de uma pilha de Nim é o mex dos tamanhos a que ela pode chegar.
lesson-sprague-grundy-arc-of-four =
    .say = Um *arco* é uma fila de pedras sem espaços, e cada jogada tira até três vizinhas. Assim, um arco de três vale uma pilha de { $value }, e dois arcos valem a soma Nim dos seus valores. Encontre todos os valores a que este arco de 4 pode chegar.
    .then = Neste arco, só esses valores importam.
lesson-sprague-grundy-its-value =
    .say = O arco de 4 chega a { $values }. Que pilha de Nim chega exatamente aos mesmos valores?
    .then = Então, um arco de 4 vale { $value }.
lesson-sprague-grundy-arc-of-five =
    .say = Faça o mesmo com um arco de cinco. Repare se falta algum número.
    .then = Um número pequeno nunca apareceu.
lesson-sprague-grundy-a-surprise =
    .say = O arco de cinco chega a { $values }. Qual é o mex?
    .then = Um arco de cinco vale uma pilha de apenas { $value }.
lesson-sprague-grundy-bigger-values =
    .say = Mas este arco também pode *subir* para o valor { $value }, e uma pilha de verdade não cresce. Por que isso não estraga tudo?
    .nobody = Ninguém jogaria assim
    .nobody-reply = Sem outra saída, alguém pode tentar. Você precisa ter uma resposta.
    .illegal = É contra as regras
    .illegal-reply = A jogada é válida: basta tirar uma pedra da ponta.
    .back-down = Posso baixar o valor de novo
    .back-down-reply = O valor { $first } chega a todos os valores menores, então chega a { $second }.
    .then = Cedo ou tarde as pedras acabam, então subir só adia o fim.
lesson-sprague-grundy-a-graph =
    .say = Em um *grafo*, cada letra é um *vértice* e cada linha é uma *aresta*. Uma jogada tira quaisquer arestas de um só vértice, então aqui deixa uma pilha de 1 ou de 2. Quanto vale este triângulo?
    .then = O *teorema de Sprague–Grundy* diz que isso vale para qualquer jogo que sempre termina, sem sorte nem nada escondido, em que os dois jogadores têm as mesmas jogadas e ganha quem joga por último.
lesson-sprague-grundy-play-it =
    .say = Agora cada parte aparece como a pilha que ela vale. Vença o Nimatron jogando Nim.
    .then = Você ganhou um jogo que nunca tinha visto, só com o XOR.
