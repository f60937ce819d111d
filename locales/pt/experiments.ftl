## Gates

gate-and = AND
    .rule = AND só dá 1 se os dois bits forem 1.
gate-or = OR
    .rule = OR dá 1 se pelo menos um bit for 1.
gate-xor = XOR
    .rule = XOR dá 1 se os bits forem diferentes.
gate-not = NOT
    .rule = NOT dá o contrário de A, seja qual for B.
gates-entry = { $gate } de { $inputs }
gates-look-at-the-lamp = Os interruptores agora mostram uma linha que está errada. Olhe a lâmpada.
gates-switch = Interruptor { $name }
gates-lamp = Lâmpada
    .lit = { $name }: acesa
    .dark = { $name }: apagada
gates-carry = Vai um
gates-sum = Soma
gates-seen-before = Você já testou essa combinação. Procure uma linha que ainda tenha “?”.
gates-both-dark = Sem interruptores ligados, as lâmpadas de OR e XOR ficam apagadas.
gates-both-lit = Com um só interruptor ligado, as lâmpadas de OR e XOR ficam acesas.

## The card trick. $count is a number of cards.

cards = Cartas
cards-card = Linha { $row }, coluna { $column }
cards-count = 1s na linha { $row }: { $count }
    .column = 1s na coluna { $column }: { $count }
cards-parity-bit = Bit de paridade
cards-let-it-look = Pode olhar
cards-pointed-out = O Nimatron abre os olhos e aponta: linha { $row }, coluna { $column }.
cards-found = A linha { $row } e a coluna { $column } são ímpares, então a carta é esta.
cards-row-is-odd = Conte os 1s da linha { $row }: dá { $count }, que é ímpar.
cards-column-is-odd = Conte os 1s da coluna { $column }: dá { $count }, que é ímpar.
cards-none-flipped = Nada mudou ainda. Toque em uma carta para virá-la.
cards-several-flipped = Você virou { $count } cartas, e o truque só encontra uma. Vire as outras de volta: elas estão marcadas.
cards-right-row = Essa é a linha ímpar. Mas conte os 1s na coluna desta carta: dá { $count }, que é par.
cards-right-column = Essa é a coluna ímpar. Mas conte os 1s na linha desta carta: dá { $count }, que é par.
cards-both-even = A linha e a coluna dessa carta são pares. Procure uma linha com um número ímpar de 1s.

## The secret message

cipher-word = Sua palavra
cipher-plain = Palavra
cipher-key = Chave
cipher-scrambled = Escondida
cipher-again = XOR de novo
cipher-only-letters = Use só as letras de A a Z, sem espaços, acentos nem ç.
cipher-length = Digite uma palavra de até { $most } letras.
cipher-hidden = Sua palavra agora é *{ $hidden }*. Cada 1 da chave inverteu um bit. Como invertê-los de volta?
leak-pictures = Imagens
    .first = Um coração
    .second = A palavra HI (“olá”, em inglês)
leak-hidden = chave { $key }
    .noise = Ruído
leak-result = O XOR do espião
    .both = O coração, com HI recortado nele
leak-reuse = Repetir a chave
leak-spy = XOR das duas
leak-only-noise = Com duas chaves, o espião só obtém ruído. Agora repita a chave.
leak-both-show = Com uma só chave, as duas imagens aparecem. Agora use uma para cada.

## The lost disk

disks-disk = Disco { $number }
disks-spare = Extra
disks-break = Estragar: { $disk }
disks-bit = Bit { $column }
disks-broken = Lá se foi o disco. Preencha os bits dele usando os outros três.
disks-one-at-a-time = Primeiro, preencha o disco vazio. Um só extra não recupera dois.
disks-used-or = Você escreveu 1 onde algum disco tem 1, e isso é *OR*. No XOR, dois 1s se cancelam.
disks-copied-the-spare = Você copiou o extra. Ele é a mistura dos três discos, então use o XOR para tirar dele os outros dois.
disks-forgot-the-spare = Você deixou de fora o extra, e só ele se lembra do disco perdido.
disks-count-again = Conte os 1s dos outros discos na coluna { $column }: dá { $count }. Seu bit tem de deixar a coluna par.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = Posição { $place }
hamming-tap = Toque no bit ao lado da posição { $place }.
hamming-points-at = A posição { $place } foi invertida, e o XOR é { $sum }.
hamming-try-another = Teste outra.
hamming-repaired = O XOR era { $place } e agora voltou a ser 0.
hamming-column-is-odd = A coluna { $column } é ímpar. O bit de verificação da posição { $place } muda só essa coluna.
hamming-counted-columns = Esse é o número de colunas ímpares. Em vez de contá-las, some os valores delas.
hamming-still-odd =
    { $count ->
        [1] Se você inverter a posição { $place }, a coluna { $columns } fica ímpar.
       *[other] Se você inverter a posição { $place }, as colunas { $columns } ficam ímpares.
    }

## The programs

program-signs = Sinais
program-add = somar
program-subtract = subtrair
program-run = Executar
program-output = Ele imprime:
    .nothing = nada
program-choose-first = Primeiro, escolha um sinal para o espaço vazio.
program-counts-twice = Os gêmeos contam duas vezes, e x só se afasta. Você precisa de um sinal que os cancele.
program-or-keeps = O OR guarda cada 1 que encontra, então um gêmeo nunca consegue apagá-lo.
program-bad-move = Passar de { $size } para { $left } não leva o XOR a 0. Ele indica as colunas a inverter, não as pedras a tirar.
program-no-move = Ele não imprimiu nada, porque esse sinal nunca diminui uma pilha.
