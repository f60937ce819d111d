why-look-ahead = *Antecipe as jogadas.*
why-switch-binary-on = Ative Binário para ver as contas.
why-watch = *Primeiro, observe.* As pedras formam pacotes, os pacotes passam a bits, e os pares se cancelam.
why-play-it =
    { $count ->
        [1] *Aí está a jogada.* É a única que ganha: { $advice }.
       *[other] *Aí está a jogada.* É uma das { $count } que ganham: { $advice }.
    }
    .countless = *Aí está a jogada.* É uma das muitíssimas que ganham: { $advice }.
why-answered = *Há uma resposta.* Experimente: { $tried }. O adversário ganha com esta jogada: { $reply }.
why-last-move-loses = *Não há saída.* Experimente: { $tried }. Essa é a última jogada, por isso perde.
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
subtraction-why-groups = *Separe os grupos completos.* Seja qual for a retirada de um jogador, o outro pode completar { $group }. Então só importa o que resta fora dos grupos de { $group }: { $remainders }.
subtraction-why-nim = *Jogue Nim com os restos.* A soma Nim deles é { $sum } e, como no Nim, ganha quem deixa 0.
subtraction-why-ending = *Jogue Nim com os restos.* A última pedra perde, e no máximo um resto é maior que 1, então a regra mudou: deixe um número ímpar de 1s.
subtraction-why-change = *Mude um resto.* Em { $heap }, ele tem de passar de { $from } para { $to }.
subtraction-why-grows = Abrir um grupo faz o resto crescer.
set-strip = Tamanhos das pilhas e seus valores. { $pairs }
set-why-start = *Dê um valor a cada tamanho.* Os números pequenos são os tamanhos. Uma pilha sem jogadas é derrota, então vale 0.
    .misere = *Dê um valor a cada tamanho.* Os números pequenos são os tamanhos, e 0 indica derrota. Uma pilha sem jogadas é vitória, então vale 1.
set-why-mex = *Tamanho { $size }.* Uma jogada deixa { $sizes }, valendo { $values }. O menor valor que falta, o mex, é { $value }.
set-why-period = *Tudo se repete.* A partir do tamanho { $start }, os valores se repetem de { $length } em { $length }. Quando reaparece um trecho tão longo quanto a maior retirada, o que vem depois também se repete.
set-why-no-period = *Continue assim.* Estes valores vão acabar se repetindo, mas não tão cedo.
set-why-values = *Jogue Nim com os valores.* Pela faixa, estas pilhas valem { $values }. Os dígitos ao lado são esses valores em binário.
set-why-value = *Leia o valor.* Pela faixa, esta pilha vale { $value }. Ganha quem deixa um tamanho de valor 0.
wythoff-grid = Uma rainha no tabuleiro, { $a } para cima e { $b } para a direita.
wythoff-why-queen = *Imagine uma rainha de xadrez.* Ela está { $a } para cima e { $b } para a direita. Se você tira de A, ela desce; de B, vai para a esquerda; das duas, anda na diagonal.
wythoff-why-corner = *Marque as casas perdedoras.* Quem tem de jogar a partir do canto perdeu.
    .misere = *Marque as casas perdedoras.* As duas ao lado do canto são perdedoras, assim como (2, 2).
wythoff-why-next = O mesmo vale para as casas que não alcançam nenhum ponto, como { $pairs }.
wythoff-why-lines = *Os pontos seguem duas retas.* Lá longe, uma pilha é cerca de 1,618 vez a outra: a razão áurea. Cada linha, coluna e diagonal tem exatamente um ponto.
wythoff-why-look = *Olhe nas três direções da rainha.* Com A em { $a }, o ponto tem B em { $for_a }. Com B em { $b }, tem A em { $for_b }. Na diagonal dela, é o par { $pair }.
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
greedy-why-largest =
    { $count ->
        [1] *Encontre a maior.* Só se pode tirar da pilha de { $size }.
       *[other] *Encontre as maiores.* Só se pode tirar das { $count } pilhas de { $size }.
    }
greedy-why-odd = *Forme pares.* Uma fica sem par.
greedy-why-even = *Forme pares.* Todas têm par.
greedy-why-aim = *O que deixar.* Se o número de pilhas do maior tamanho é par, qualquer jogada o deixa ímpar. Se é ímpar, alguma jogada o deixa par.
greedy-why-ending = *O que deixar.* A última pedra perde, e no máximo uma pilha tem mais de 1, então a regra mudou: deixe um número ímpar de pedras isoladas.
fibonacci-why-split = *Divida em pacotes de Fibonacci.* Os pacotes têm 1, 2, 3, 5, 8… pedras, cada um a soma dos dois anteriores. Faça o maior possível e continue: { $bundles }.
fibonacci-why-digits = *Escreva os dígitos.* Ponha 1 sob cada pacote que você fez. Dois 1s nunca ficam lado a lado: esta é a representação de Zeckendorf.
fibonacci-why-compare = *Compare o menor com o limite.* Ele é { $smallest }, e o limite é { $cap }.
fibonacci-why-whole = Você pode tirá-lo, e ele é tudo o que resta.
fibonacci-why-won = Você pode tirá-lo. O pacote seguinte tem mais que o dobro, então o adversário não pode tirá-lo inteiro.
fibonacci-why-lost = Você não pode tirá-lo inteiro e, tire o que tirar, o adversário alcança o menor pacote do que restar.
parts-why-search = *Só testando tudo.* Quando a última jogada perde, as partes já não funcionam como pilhas de Nim, e a soma Nim enganaria. Por isso, o programa testa todas as sequências de jogadas.
parts-why-swap = *Troque cada parte por uma pilha.* Cada uma vale a menor pilha de Nim a que não pode chegar em uma jogada. Aqui, isso dá { $values }.
parts-why-cancel =
    { $count ->
        [0] *Cancele os pares.* Não sobra nada, então a soma Nim é 0. Como no Nim, qualquer jogada a estraga.
        [1] *Cancele os pares.* Na coluna { $columns } sobra um 1 sem par, então a soma Nim é { $sum }. Como no Nim, alguma jogada a leva a 0.
       *[other] *Cancele os pares.* Nas colunas { $columns } sobram 1s sem par, então a soma Nim é { $sum }. Como no Nim, alguma jogada a leva a 0.
    }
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
candy-why-won = *Depois, conte os doces.* Testando todas as jogadas vencedoras, esta é a que rende mais: { $advice }. Você termina com { $mine }, e o adversário, com { $theirs }.
candy-why-lost = *Depois, conte os doces.* Você não pode garantir a vitória, então coma o máximo que puder: { $advice }. Você termina com { $mine }, e o adversário, com { $theirs }.
film-back = Voltar um passo
film-forward = Avançar um passo
film-replay = Repetir
film-stones = Pilhas de { $heaps }.
film-bundles = As pedras formam pacotes: { $heaps }.
film-bits = Cada pacote passa a ser um 1: { $heaps }.
film-pairs = Em cada coluna, os 1s se cancelam aos pares.
film-sum = O que sobra dá { $sum }.
