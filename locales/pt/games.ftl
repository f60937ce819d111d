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
why-watch = *Primeiro, observe.* As pedras formam pacotes, os pacotes passam a bits, e os pares se cancelam.
why-play-it =
    { $count ->
        [1] *Aí está a jogada.* É a única que ganha: { $advice }.
       *[other] *Aí está a jogada.* É uma das { $count } que ganham: { $advice }.
    }
    .countless = *Aí está a jogada.* É uma das muitíssimas que ganham: { $advice }.
why-answered = *Há uma resposta.* Experimente: { $tried }. O adversário ganha com esta jogada: { $reply }.
why-last-move-loses = *Não há saída.* Experimente: { $tried }. Essa é a última jogada, por isso perde.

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
nim-why-bundles =
    { $count ->
        [1] *Divida em pacotes.* Os pacotes têm 1, 2, 4, 8… pedras. Faça sempre o maior possível: { $size } é um pacote só.
       *[other] *Divida em pacotes.* Os pacotes têm 1, 2, 4, 8… pedras. Faça o maior possível e continue com o resto: { $size } é { $bundles }.
    }
nim-why-bits = *Escreva os dígitos.* Ponha 1 sob cada pacote que a pilha tem e 0 sob os outros. Isso é binário, e cada dígito é um bit: { $size } é { $bits }.
nim-why-pairs =
    { $count ->
        [0] *Cancele os pares.* Dois pacotes iguais se cancelam, então junte os 1s de cada coluna dois a dois. Não sobra nada.
        [1] *Cancele os pares.* Dois pacotes iguais se cancelam, então junte os 1s de cada coluna dois a dois. Sobra um { $bundles }.
       *[other] *Cancele os pares.* Dois pacotes iguais se cancelam, então junte os 1s de cada coluna dois a dois. Sobram { $bundles }.
    }
nim-why-leftmost = *Encontre a coluna ímpar mais à esquerda.* O que sobra é a soma Nim, { $sum }. Para ganhar, leve-a a 0. Comece pelo maior pacote dela, na coluna { $column }.
nim-why-pick =
    { $count ->
        [1] *Escolha uma pilha com 1 ali.* Uma pilha só pode diminuir, então precisa ter um pacote de { $bundle } para dar. Só a pilha { $heap } tem.
       *[other] *Escolha uma pilha com 1 ali.* Uma pilha só pode diminuir, então precisa ter um pacote de { $bundle } para dar. Há { $count } pilhas assim, e qualquer uma serve. Por exemplo, { $heap }.
    }
nim-why-flip =
    { $count ->
        [1] *Inverta a coluna ímpar.* Em { $heap }, inverta o bit da coluna { $columns }. Agora cada 1 tem um par, e { $heap } passa de { $size } para { $left }.
       *[other] *Inverta as colunas ímpares.* Em { $heap }, inverta os bits das colunas { $columns }. Agora cada 1 tem um par, e { $heap } passa de { $size } para { $left }.
    }
nim-why-no-odd-column = *Nenhuma coluna é ímpar.* A soma Nim é 0. Estas pilhas são seguras para quem as deixou.
nim-why-try = *Teste qualquer jogada.* Uma jogada muda uma só linha, então cada bit invertido deixa sua coluna ímpar. Esta leva a soma Nim a { $sum }: { $tried }.
nim-why-answer = *Sempre há resposta.* Esta é a do adversário: { $reply }. Ele pode refazer os pares a cada jogada, até a última pedra.
    .misere = *Sempre há resposta.* Esta é a do adversário: { $reply }. Ele refaz os pares até restar uma só pilha grande, e então deixa para você um número ímpar de pedras isoladas.
nim-why-rule-changed = *A regra mudou.* A última pedra perde, e só { $heap } tem mais de uma. Agora, levar a soma Nim de { $sum } a 0 deixaria a última pedra para você.
nim-why-odd-singles = *Deixe um número ímpar de pedras isoladas.* Sai uma por jogada, então quem recebe um número ímpar tira a última.
nim-why-empty-it = As outras pilhas somam { $count }. Já é ímpar, então esvazie a pilha { $heap }.
nim-why-leave-one = As outras pilhas somam { $count }. Para ficar ímpar, deixe uma pedra em { $heap }.
nim-why-only-singles = *A regra mudou.* A última pedra perde, e nenhuma pilha tem mais de uma. Cada jogada tira exatamente uma pedra, então o objetivo já não é a soma Nim 0.
nim-why-count = *Conte as pedras isoladas.*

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
subtraction-why-groups = *Separe os grupos completos.* Seja qual for a retirada de um jogador, o outro pode completar { $group }. Então só importa o que resta fora dos grupos de { $group }: { $remainders }.
subtraction-why-nim = *Jogue Nim com os restos.* A soma Nim deles é { $sum } e, como no Nim, ganha quem deixa 0.
subtraction-why-ending = *Jogue Nim com os restos.* A última pedra perde, e no máximo um resto é maior que 1, então a regra mudou: deixe um número ímpar de 1s.
subtraction-why-change = *Mude um resto.* Em { $heap }, ele tem de passar de { $from } para { $to }.
subtraction-why-grows = Abrir um grupo faz o resto crescer.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Tire { $takes } de uma pilha.
set-goal = Quem não puder jogar perde.
    .misere = Quem não puder jogar ganha.
set-sum = Soma Nim dos valores
set-each = Cada pilha vale uma pequena pilha de Nim.
set-misere-won = Isso deixa um tamanho em que qualquer jogada perde.
set-misere-lost = Com este tamanho, qualquer jogada deixa o adversário ganhar.
set-strip = Tamanhos das pilhas e seus valores. { $pairs }
set-why-start = *Dê um valor a cada tamanho.* Os números pequenos são os tamanhos. Uma pilha sem jogadas é derrota, então vale 0.
    .misere = *Dê um valor a cada tamanho.* Os números pequenos são os tamanhos, e 0 indica derrota. Uma pilha sem jogadas é vitória, então vale 1.
set-why-mex = *Tamanho { $size }.* Uma jogada deixa { $sizes }, valendo { $values }. O menor valor que falta, o mex, é { $value }.
set-why-period = *Tudo se repete.* A partir do tamanho { $start }, os valores se repetem de { $length } em { $length }. Quando reaparece um trecho tão longo quanto a maior retirada, o que vem depois também se repete.
set-why-no-period = *Continue assim.* Estes valores vão acabar se repetindo, mas não tão cedo.
set-why-values = *Jogue Nim com os valores.* Pela faixa, estas pilhas valem { $values }. Os dígitos ao lado são esses valores em binário.
set-why-value = *Leia o valor.* Pela faixa, esta pilha vale { $value }. Ganha quem deixa um tamanho de valor 0.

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
wythoff-grid = Uma rainha no tabuleiro, { $a } para cima e { $b } para a direita.
wythoff-won = Isso põe a rainha em um ponto, e quem joga a partir de um ponto perde.
wythoff-lost = A rainha está em um ponto, e nenhuma jogada leva de um ponto a outro.
wythoff-why-queen = *Imagine uma rainha de xadrez.* Ela está { $a } para cima e { $b } para a direita. Se você tira de A, ela desce; de B, vai para a esquerda; das duas, anda na diagonal.
wythoff-why-corner = *Marque as casas perdedoras.* Quem tem de jogar a partir do canto perdeu.
    .misere = *Marque as casas perdedoras.* As duas ao lado do canto são perdedoras, assim como (2, 2).
wythoff-why-next = O mesmo vale para as casas que não alcançam nenhum ponto, como { $pairs }.
wythoff-why-lines = *Os pontos seguem duas retas.* Lá longe, uma pilha é cerca de 1,618 vez a outra: a razão áurea. Cada linha, coluna e diagonal tem exatamente um ponto.
wythoff-why-look = *Olhe nas três direções da rainha.* Com A em { $a }, o ponto tem B em { $for_a }. Com B em { $b }, tem A em { $for_b }. Na diagonal dela, é o par { $pair }.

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
moore-why-groups =
    { $most ->
        [1] *Junte os 1s em grupos de { $group }.* Uma jogada muda só { $most } linha, então não leva de grupos completos a grupos completos. Mas sempre pode consertar os incompletos.
       *[other] *Junte os 1s em grupos de { $group }.* Uma jogada muda no máximo { $most } linhas, então não leva de grupos completos a grupos completos. Mas sempre pode consertar os incompletos.
    }
moore-why-left-over =
    { $count ->
        [0] *Veja o que sobra.* Não sobra nada, então estas pilhas são seguras para quem as deixou.
        [1] *Veja o que sobra.* A coluna { $columns } tem 1s fora dos grupos. Para ganhar, não deixe nenhum.
       *[other] *Veja o que sobra.* As colunas { $columns } têm 1s fora dos grupos. Para ganhar, não deixe nenhum.
    }
moore-why-ending = *A regra mudou.* A última pedra perde, e já é possível deixar só pedras isoladas. Deixe grupos completos de { $group } e mais uma pedra.

## Greedy Nim

greedy = Nim guloso
    .summary = Tire quantas pedras quiser, mas só da maior pilha (ou de uma das maiores).
    .sum = Maiores pilhas sem par
greedy-won = Deixe um número par de pilhas do maior tamanho, para que formem pares.
greedy-lost = As maiores pilhas formam pares, e qualquer jogada deixa uma sem par.
greedy-ending = A regra mudou: ganha quem deixa um número ímpar de pedras isoladas.
greedy-why-largest =
    { $count ->
        [1] *Encontre a maior.* Só se pode tirar da pilha de { $size }.
       *[other] *Encontre as maiores.* Só se pode tirar das { $count } pilhas de { $size }.
    }
greedy-why-odd = *Forme pares.* Uma fica sem par.
greedy-why-even = *Forme pares.* Todas têm par.
greedy-why-aim = *O que deixar.* Se o número de pilhas do maior tamanho é par, qualquer jogada o deixa ímpar. Se é ímpar, alguma jogada o deixa par.
greedy-why-ending = *O que deixar.* A última pedra perde, e no máximo uma pilha tem mais de 1, então a regra mudou: deixe um número ímpar de pedras isoladas.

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
fibonacci-why-split = *Divida em pacotes de Fibonacci.* Os pacotes têm 1, 2, 3, 5, 8… pedras, cada um a soma dos dois anteriores. Faça o maior possível e continue: { $bundles }.
fibonacci-why-digits = *Escreva os dígitos.* Ponha 1 sob cada pacote que você fez. Dois 1s nunca ficam lado a lado: esta é a representação de Zeckendorf.
fibonacci-why-compare = *Compare o menor com o limite.* Ele é { $smallest }, e o limite é { $cap }.
fibonacci-why-whole = Você pode tirá-lo, e ele é tudo o que resta.
fibonacci-why-won = Você pode tirá-lo. O pacote seguinte tem mais que o dobro, então o adversário não pode tirá-lo inteiro.
fibonacci-why-lost = Você não pode tirá-lo inteiro e, tire o que tirar, o adversário alcança o menor pacote do que restar.

## Games that fall into parts

parts-outcome = Após a jogada
parts-won = Leve a soma Nim das partes a 0.
parts-lost = A soma Nim das partes é 0, e qualquer jogada a estraga.
parts-search = No misère, nenhuma soma Nim decide este jogo: só testando tudo. Escolha uma jogada para ver a resposta.
parts-reply = A resposta vencedora: { $reply }.
parts-no-reply = Esta jogada não tem resposta vencedora.
parts-last-move = Essa é a última jogada, por isso perde.
parts-why-search = *Só testando tudo.* Quando a última jogada perde, as partes já não funcionam como pilhas de Nim, e a soma Nim enganaria. Por isso, o programa testa todas as sequências de jogadas.
parts-why-swap = *Troque cada parte por uma pilha.* Cada uma vale a menor pilha de Nim a que não pode chegar em uma jogada. Aqui, isso dá { $values }.
parts-why-cancel =
    { $count ->
        [0] *Cancele os pares.* Não sobra nada, então a soma Nim é 0. Como no Nim, qualquer jogada a estraga.
        [1] *Cancele os pares.* Na coluna { $columns } sobra um 1 sem par, então a soma Nim é { $sum }. Como no Nim, alguma jogada a leva a 0.
       *[other] *Cancele os pares.* Nas colunas { $columns } sobram 1s sem par, então a soma Nim é { $sum }. Como no Nim, alguma jogada a leva a 0.
    }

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
building-why-turns =
    { $count ->
        [1] *Conte as jogadas.* Falta pôr uma ficha.
       *[other] *Conte as jogadas.* Falta pôr { $count } fichas.
    }
building-why-search =
    { $count ->
        [0] *Antecipe as jogadas.* A soma Nim atual não decide nada, pois muda a cada ficha. Por isso, o programa testa todas as formas de pôr as outras, e não encontra nenhuma pilha que ganhe.
       *[other] *Antecipe as jogadas.* A soma Nim atual não decide nada, pois muda a cada ficha. Por isso, o programa testa todas as formas de pôr as outras e marca as pilhas que ganham.
    }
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
candy-final-haul = Doces no final: { $first } a { $second }.
candy-won = O último doce decide a partida, então leve a soma Nim a 0.
candy-lost = O último doce decide a partida, e a soma Nim é 0.
candy-plain = O último doce decide a partida.
candy-best-haul = Para comer o máximo ({ $haul }): { $advice }.
candy-why-won = *Depois, conte os doces.* Testando todas as jogadas vencedoras, esta é a que rende mais: { $advice }. Você termina com { $mine }, e o adversário, com { $theirs }.
candy-why-lost = *Depois, conte os doces.* Você não pode garantir a vitória, então coma o máximo que puder: { $advice }. Você termina com { $mine }, e o adversário, com { $theirs }.
