## Where. $problem is one of the sentences below.

error-in-heap = Pilha { $heap }: { $problem }
error-in-long-list = Linha { $line }, pilha número { $number }: { $problem }
error-on-line = Linha { $line }: { $problem }

## Numbers

error-no-number = Digite um número.
error-not-a-number = “{ $text }” não é um número. Escreva algo como 5, 0b101 ou 0x1f.
error-negative = “{ $text }” é negativo. Use 0 ou mais.
error-not-whole = “{ $text }” não é um número inteiro.
error-stray-bracket = “{ $text }” tem um parêntese ou sinal parecido fora do lugar. Só pode haver um par, em volta da lista toda.
error-leading-zeros = “{ $text }” tem zeros à esquerda. Escreva sem eles.
error-unmarked-binary = “{ $text }” tem zeros à esquerda. Se for binário, escreva 0b{ $text }.
error-thousands-group = “{ $text }” tem zeros à esquerda. Vírgulas e espaços separam as pilhas, então escreva mil como 1000.
error-ambiguous-separator = “{ $text }” é ambíguo: o ponto ou a vírgula pode indicar decimais ou milhares. Escreva sem esse sinal.
error-scientific = “{ $text }” está em notação científica e pode ter sido arredondado. Escreva todos os dígitos.
error-ambiguous-caret = “{ $text }” é ambíguo: ^ pode ser potência ou XOR. Escreva o valor da potência, como 32, ou o XOR com espaços, como 2 ^ 5.
error-too-large = “{ $text }” é grande demais: o limite é { $limit }.

## Lists

error-text-too-long = Esse texto é longo demais: o limite é { $megabytes } MB.
error-no-heaps = Não há pilhas aqui. Indique os tamanhos, como 3 4 5.
error-missing-size = A pilha { $heap } não tem tamanho. Escreva 0 para uma pilha vazia.
error-too-many-heaps = Há pilhas demais a partir de “{ $text }”: o limite é { $limit }.
error-heaps-in-label = “{ $text }” parece uma lista de pilhas, não um rótulo. Indique uma só lista, com no máximo um rótulo antes.
error-table = “{ $text }” é o cabeçalho de uma tabela. Indique só a linha ou a coluna com as pilhas.
error-wrong-heap-count = A contagem diz { $said }, mas o número de pilhas é { $found }.
error-wrong-case-count = A contagem diz { $said }, mas o número de casos é { $found }.
error-missing-count = “{ $text }” não tem contagem na linha de cima.
error-ambiguous = Este texto é ambíguo. Indique o formato (layout), entre estes: { $names }.
error-miscount = Se ele tem contagens, uma está errada. { $problem }
error-not-a-layout = “{ $text }” não é um formato. Use counted, lines ou list.
error-several-cases = Este arquivo tem vários casos ({ $cases }). Dê as pilhas de um só.

## Notation

error-not-a-move = “{ $text }” não é uma jogada. Escreva A2 para tirar de uma pilha, toB para pôr uma ficha, 5x3 para um anel ou ab.ac para um grafo.
error-not-an-edge = “{ $text }” não é uma aresta. Escreva as letras das duas pontas: ab.
error-loop = “{ $text }” liga um vértice a ele mesmo.
error-edge-twice-in-move = “{ $text }” repete uma aresta.
error-no-shared-vertex = “{ $text }” não é uma jogada válida: as arestas não têm um vértice em comum.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = { $mv } não é uma jogada válida: para tirar de uma pilha, escreva algo como A2.
error-no-such-heap = { $mv } não é uma jogada válida: a pilha { $heap } não existe.
error-empty-heap = { $mv } não é uma jogada válida: a pilha { $heap } está vazia.
error-take-at-least-one = { $mv } não é uma jogada válida: tire pelo menos uma pedra.
error-heap-too-small = { $mv } não é uma jogada válida: a pilha { $heap } só tem { $size }.
error-take-at-most = { $mv } não é uma jogada válida: tire no máximo { $most }.
error-not-largest = { $mv } não é uma jogada válida: há uma pilha maior que { $heap }.
error-same-from-both = { $mv } não é uma jogada válida: tire a mesma quantidade das duas pilhas.
error-touches-too-many =
    { $most ->
        [1] { $mv } não é uma jogada válida: tire de uma só pilha.
       *[other] { $mv } não é uma jogada válida: tire de no máximo { $most } pilhas.
    }
error-not-among-the-takes = { $mv } não é uma jogada válida: { $count } não está entre as retiradas permitidas.
error-must-place = { $mv } não é uma jogada válida: é preciso pôr uma ficha, como em toA.
error-all-placed = { $mv } não é uma jogada válida: todas as fichas já foram postas.
error-no-such-stack = { $mv } não é uma jogada válida: a pilha { $stack } não existe.
error-must-take-arc = { $mv } não é uma jogada válida: em um anel, escreva algo como 5x3.
error-beyond-ring =
    { $ring ->
        [1] { $mv } não é uma jogada válida: o anel só tem { $ring } pedra.
       *[other] { $mv } não é uma jogada válida: o anel só tem { $ring } pedras.
    }
error-arc-length = { $mv } não é uma jogada válida: tire de 1 a { $most } pedras.
error-stone-gone = { $mv } não é uma jogada válida: a pedra { $stone } já foi tirada.
error-must-cut = { $mv } não é uma jogada válida: em um grafo, escreva algo como ab.ac.
error-no-such-edge = { $mv } não é uma jogada válida: a aresta { $edge } não existe.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] O número de fichas ({ $value }) é pequeno demais: use de { $least } a { $most }.
        [stacks] O número de pilhas ({ $value }) é pequeno demais: use de { $least } a { $most }.
        [takes] O número de retiradas ({ $value }) é pequeno demais: use de { $least } a { $most }.
        [take] Uma retirada de { $value } é pequena demais: use de { $least } a { $most }.
        [touched] O número de pilhas por jogada ({ $value }) é pequeno demais: use de { $least } a { $most }.
       *[ring] Um anel de { $value } é pequeno demais: use de { $least } a { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] O número de fichas ({ $value }) é grande demais: use de { $least } a { $most }.
        [stacks] O número de pilhas ({ $value }) é grande demais: use de { $least } a { $most }.
        [takes] O número de retiradas ({ $value }) é grande demais: use de { $least } a { $most }.
        [take] Uma retirada de { $value } é grande demais: use de { $least } a { $most }.
        [touched] O número de pilhas por jogada ({ $value }) é grande demais: use de { $least } a { $most }.
       *[ring] Um anel de { $value } é grande demais: use de { $least } a { $most }.
    }
error-no-take-allowed = Tirar no máximo 0 não permite nenhuma jogada. Use 1 ou mais.
error-too-much-candy = Isso é grande demais para o Nim dos doces (pilhas: { $heaps }, maior: { $largest }). O limite é 3 pilhas de 63, 5 de 20, 6 de 15, ou 8 com 64 doces ao todo.
error-too-many-edges = { $count } arestas são demais: o limite é { $limit }.
error-edge-twice-in-graph = A aresta { $edge } aparece duas vezes.
error-no-period = Com estas retiradas, os primeiros { $bound } valores não mostram um período, então cada pilha tem de ser menor que isso.
error-misere-needs-one-heap = O misère com uma lista de retiradas só está resolvido para uma pilha, não para { $heaps }.

## Positions and moves as text

error-wrong-length = O número de itens em “{ $key }” tem de ser { $wanted }, não { $found }.
error-missing-key = A posição precisa de “{ $key }”.
error-not-a-position = Não é possível ler “{ $text }”. Escreva uma posição como nim heaps=3,4,5.
error-bad-parts = “{ $text }” não é uma jogada. As partes têm de ser duas ou três pilhas diferentes, como em A3.B3.

reading-question = Como isto deve ser lido?
reading-list =
    { $count ->
        [1] Uma lista de { $count } pilha
       *[other] Uma lista de { $count } pilhas
    }
reading-counted =
    { $count ->
        [1] Uma contagem e { $count } pilha
       *[other] Uma contagem e { $count } pilhas
    }
reading-counted-cases = { $count } casos, cada um após sua contagem
reading-lines =
    { $count ->
        [1] { $count } caso
       *[other] { $count } casos
    }
reading-headed = { $reading }, sob o número de casos
reading-thousands = { $reading }, com os milhares agrupados
reading-total = { $reading }, sem o total

date-malformed = “{ $text }” não está escrito como data. Escreva ano, mês e dia, como em 2027-01-31.
date-not-in-calendar = A data { $text } não existe no calendário.
