## Any game

player-you = Você
player-nimatron = Nimatron
player-casual = Nimatron amador
player-beginner = Nimatron iniciante
player-numbered = Jogador { $number }

setup-heaps = Suas pilhas
preset-heaps = { $sizes }
in-field = “{ $field }”: { $problem }
not-for-this-game = “{ $field }” não se aplica a este jogo: { $game }.

sum-now = Soma Nim
digits-binary = { $bits } em binário, ou seja, { $bundles }
digits-fibonacci =
    { $count ->
        [0] nenhum pacote
       *[other] { $bundles }
    }
digits-left-over = 1s que sobram em cada coluna: { $digits }
digits-largest = maior: { $digit }

position-heap = { $heap } tem { $size }
position-heaps = A pilha { $heaps }.
position-empty = Não resta nada.
moves-heaps = Pilhas

target-stones = Tirar { $count } da pilha { $heap }
target-stack = Pôr uma ficha na pilha { $stack }
target-ring-stone = Pedra { $number }
target-vertex = Vértice { $letter }
target-edge = Aresta { $edge }
target-tick = Jogada { $notation }

move-take = tirar { $count } de { $heap }
    .button = Tirar { $count } de { $heap }
    .outcome = Tirando { $count } de { $heap }
    .played =
        { $who ->
            [you] Você tirou { $count } da pilha { $heap }.
           *[other] O { $name } tirou { $count } da pilha { $heap }.
        }

move-part = { $count } de { $heap }
move-several = tirar { $parts }
    .button = Tirar { $parts }
    .played =
        { $who ->
            [you] Você tirou { $parts }.
           *[other] O { $name } tirou { $parts }.
        }

verdict-none = Nenhuma jogada vencedora.
verdict-all =
    { $count ->
        [1] Só uma jogada ganha: { $moves }.
       *[other] { $count } jogadas vencedoras: { $moves }.
    }
verdict-countless = Há jogadas vencedoras demais para contar. Uma delas: { $moves }.
verdict-some = { $count } jogadas vencedoras. Uma delas: { $moves }.
reason-plain =
    { $count ->
        [0] O adversário tem resposta para todas as jogadas. Continue e espere por um erro.
        [1] Depois dela, você tem resposta para tudo.
       *[other] Depois de qualquer uma, você tem resposta para tudo.
    }

## Nim

nim = Nim
    .summary = Tire quantas pedras quiser de uma só pilha.
nim-all-paired = Cada 1 tem um par, então a soma Nim é 0. Qualquer jogada desfaz um par, e o adversário pode refazê-lo.
nim-all-twins = Cada pacote tem um gêmeo. Qualquer jogada quebra um par, e quem joga depois pode refazê-lo.
nim-odd-bundles =
    { $count ->
        [1] Um pacote não tem gêmeo. Deixe um tabuleiro em que nada brilhe.
       *[other] { $count } pacotes não têm gêmeo. Tire da pilha que tem o maior, de modo que nada brilhe.
    }
nim-odd-columns =
    { $count ->
        [1] A coluna { $columns } tem um 1 sem par.
       *[other] As colunas { $columns } têm, cada uma, um 1 sem par.
    }
nim-moves-pair-up =
    { $count ->
        [1] Essa jogada deixa todas as colunas pares.
       *[other] Cada uma dessas jogadas deixa todas as colunas pares.
    }
nim-last-big-heap = A regra mudou: com uma só pilha grande, não volte ao zero. Deixe um número ímpar de pedras isoladas, para o adversário tirar a última.
    .plain = A regra mudou: com uma só pilha grande, deixe um número ímpar de pedras isoladas, para o adversário tirar a última.
nim-only-singles = A regra mudou: o objetivo já não é a soma Nim zero.
    .plain = A regra mudou: basta contar.
nim-singles-odd =
    { $count ->
        [1] Resta uma pedra, e ela fica para você.
       *[other] São { $count } pedras isoladas, um número ímpar, então a última fica para você.
    }
nim-singles-even = São { $count } pedras isoladas, um número par, então a última fica para o adversário.

## Subtraction

subtraction = Subtração
    .summary = Tire poucas pedras de cada vez, como no jogo do 21.
    .rule = Tire até { $most } de uma pilha.
    .max-take = Máximo por jogada
    .takes = Ou só estas retiradas
    .sum = Soma Nim dos restos
    .preset = { $sizes }, tirando { $takes }
    .bad-takes = “{ $text }” não é uma lista de retiradas. Escreva números inteiros, como 1 3 4.
    .both-rules = Indique “takes” ou “max-take”, mas não os dois.
subtraction-groups = Os grupos de { $group } não contam.
subtraction-won = Leve a soma Nim dos restos a 0.
subtraction-lost = A soma Nim dos restos é 0, e qualquer jogada a estraga.
subtraction-ending = A regra mudou: ganha quem deixa um número ímpar de restos iguais a 1.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Tire { $takes } de uma pilha.
set-goal = Quem não puder jogar perde.
    .misere = Quem não puder jogar ganha.
set-sum = Soma Nim dos valores
set-each = Cada pilha vale uma pequena pilha de Nim.
set-misere-won = Isso deixa um tamanho em que qualquer jogada perde.
set-misere-lost = Com este tamanho, qualquer jogada deixa o adversário ganhar.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = Jogo de Wythoff
    .summary = Tire quanto quiser de uma pilha, ou a mesma quantidade das duas.
    .heaps = Suas duas pilhas
    .two-heaps = O jogo de Wythoff tem duas pilhas, não { $count }.
    .instruction = Escolha pedras ou uma casa para a rainha.
move-both = tirar { $count } das duas
    .button = Tirar { $count } das duas
    .played =
        { $who ->
            [you] Você tirou { $count } das duas pilhas.
           *[other] O { $name } tirou { $count } das duas pilhas.
        }
wythoff-won = Isso põe a rainha em um ponto, e quem joga a partir de um ponto perde.
wythoff-lost = A rainha está em um ponto, e nenhuma jogada leva de um ponto a outro.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = Nim de Moore
    .summary = Tire de duas pilhas de uma vez, ou até de três.
    .rule =
        { $most ->
            [1] Tire quanto quiser de { $most } pilha.
           *[other] Tire quanto quiser de até { $most } pilhas.
        }
    .max-heaps = Pilhas por jogada
    .sum = Sobra
    .preset = { $sizes }, até { $most } por vez
    .instruction =
        { $most ->
            [1] Escolha pedras em { $most } pilha.
           *[other] Escolha pedras em até { $most } pilhas.
        }
    .too-large = Isso é grande demais para o Nim de Moore: o limite é { $most } pilhas de { $largest }.
moore-won = Aqui, os 1s se juntam em grupos de { $group }. Com essa jogada, não sobra nenhum.
moore-lost = Cada 1 está em um grupo de { $group }, e qualquer jogada desfaz um grupo.
moore-ending = A regra mudou: ganha quem deixa só pedras isoladas, em grupos completos de { $group } e mais uma.

## Greedy Nim

greedy = Nim guloso
    .summary = Tire quantas pedras quiser, mas só da maior pilha (ou de uma das maiores).
    .sum = Maiores pilhas sem par
greedy-won = Deixe um número par de pilhas do maior tamanho, para que formem pares.
greedy-lost = As maiores pilhas formam pares, e qualquer jogada deixa uma sem par.
greedy-ending = A regra mudou: ganha quem deixa um número ímpar de pedras isoladas.

## Fibonacci Nim

fibonacci = Nim de Fibonacci
    .summary = Tire até o dobro da última retirada; na primeira jogada, não vale tirar tudo.
    .heap = Sua pilha
    .one-heap = O Nim de Fibonacci tem uma pilha, não { $count }.
    .no-misere = O Nim de Fibonacci não tem versão misère: seria fácil demais, pois bastaria ao primeiro jogador deixar uma pedra.
    .row = Pacotes
    .sum = Menor
fibonacci-cap = Limite nesta jogada: { $cap }.
fibonacci-next-cap = Próximo limite: { $cap }.
fibonacci-whole = A pilha inteira é um só pacote e cabe no limite.
fibonacci-won = O menor pacote, { $smallest }, cabe no limite. Tire-o, e o seguinte fica fora de alcance.
fibonacci-lost = O menor pacote, { $smallest }, passa do limite. Se você o abrir, sobra um pequeno para o adversário.

## Games that fall into parts

parts-outcome = Após a jogada
parts-won = Leve a soma Nim das partes a 0.
parts-lost = A soma Nim das partes é 0, e qualquer jogada a estraga.
parts-search = No misère, nenhuma soma Nim decide este jogo: só testando tudo. Escolha uma jogada para ver a resposta.
parts-reply = A resposta vencedora: { $reply }.
parts-no-reply = Esta jogada não tem resposta vencedora.
parts-last-move = Essa é a última jogada, por isso perde.

## Circular Nim

circular = Nim circular
    .summary = Tire 1, 2 ou 3 pedras vizinhas do anel; os espaços não se fecham.
    .ring = Pedras no anel
    .preset = Anel de { $ring }
    .instruction = Escolha uma pedra e, se quiser, também suas vizinhas.
    .heading = Arcos
    .whole = Anel inteiro
    .arc = Arco de { $length }
    .each = Cada arco, uma fila de pedras sem espaços, vale uma pilha de Nim.
    .why-parts = *Veja as partes.* Uma fila de pedras sem espaços é um arco. Uma jogada muda um só arco, assim como no Nim muda uma só pilha.
    .position =
        { $count ->
            [0] Não resta nada.
           *[other] Pedras que restam: { $stones }.
        }
move-arc =
    { $count ->
        [1] tirar a pedra { $stones }
       *[other] tirar as pedras { $stones }
    }
    .button =
        { $count ->
            [1] Tirar pedra { $stones }
           *[other] Tirar pedras { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [1] Você tirou a pedra { $stones }.
                   *[other] Você tirou as pedras { $stones }.
                }
           *[other]
                { $count ->
                    [1] O { $name } tirou a pedra { $stones }.
                   *[other] O { $name } tirou as pedras { $stones }.
                }
        }

## Graph Nim

graph = Nim em grafos
    .summary = Escolha um vértice (uma letra) e tire uma ou mais das suas arestas (linhas).
    .edges = Suas arestas
    .no-edges = Não há arestas aqui. Escreva-as assim: ab, bc, ca.
    .flag-and-fork = Bandeira e garfo
    .house = Casa
    .stars = Estrelas
    .complete = Completo
    .instruction = Escolha arestas que se tocam, ou um vértice para ver suas arestas.
    .instruction-edges = Agora escolha as arestas a tirar do vértice { $letter }.
    .heading = Arestas
    .piece = { $letters }
    .each = Cada parte conexa vale uma pilha de Nim.
    .why-parts = *Veja as partes.* Uma jogada muda uma só parte conexa (toda ligada), assim como no Nim muda uma só pilha.
    .position =
        { $count ->
            [0] Não resta nada.
           *[other] Arestas que restam: { $edges }.
        }
move-cut = tirar { $edges }
    .button = Tirar { $edges }
    .played =
        { $who ->
            [you] Você tirou { $edges }.
           *[other] O { $name } tirou { $edges }.
        }

## Building Nim

building = Nim de construção
    .summary = Montem as pilhas, uma ficha de cada vez, e depois joguem Nim com elas.
    .tokens = Fichas
    .stacks = Pilhas
    .preset = { $tokens } em { $stacks }
    .instruction = Escolha uma pilha para pôr uma ficha.
building-phase =
    { $count ->
        [0] Hora de tirar: todas as fichas foram postas.
        [1] Hora de pôr: falta { $count } ficha.
       *[other] Hora de pôr: faltam { $count } fichas.
    }
building-places-last = Você põe a última ficha, então quer que a soma Nim termine em 0.
    .misere = Você põe a última ficha, então quer pilhas em que o primeiro a tirar perde.
building-takes-first = Você tira primeiro, então quer que a soma Nim termine acima de 0.
    .misere = Você tira primeiro, então quer pilhas em que o primeiro a tirar ganha.
building-won = Testando tudo, vemos que você pode garantir isso.
building-lost = Testando tudo, vemos que o adversário pode impedir isso.
move-place = pôr uma ficha em { $stack }
    .button = Pôr uma ficha em { $stack }
    .outcome = Pondo uma em { $stack }
    .played =
        { $who ->
            [you] Você pôs uma ficha na pilha { $stack }.
           *[other] O { $name } pôs uma ficha na pilha { $stack }.
        }

## Candy Nim

candy = Nim dos doces
    .summary = Jogue Nim e coma o que tirar: primeiro ganhe, depois coma o que puder.
    .no-misere = O Nim dos doces não tem versão misère: se o último doce perde, não há acordo sobre qual seria o objetivo.
candy-eaten = Doces comidos: { $first } ({ $first_ate }), { $second } ({ $second_ate }).
candy-final-haul = Com o melhor jogo, termina { $first } a { $second }.
candy-won = O último doce decide a partida, então leve a soma Nim a 0.
candy-lost = O último doce decide a partida, e a soma Nim é 0.
candy-plain = O último doce decide a partida.
candy-best-haul = Para comer o máximo ({ $haul }): { $advice }.
