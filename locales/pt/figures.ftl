figure-columns = Colunas binárias
figure-nim-sum = Soma Nim
figure-heap = Pilha { $heap }
figure-bit = Bit do { $bundle } na pilha { $heap }
figure-rest = As outras
    .note = A linha “As outras” é a soma Nim das outras { $count } pilhas.
figure-cancelled = cancelado
figure-left-over = Sobra:
    .nothing = nada, ou seja, 0
figure-reveal = Revelar uma coluna
figure-hide-again = Esconder
figure-too-many-bundles =
    { $count ->
        [1] Estas pilhas formam { $count } pacote.
       *[other] Estas pilhas formam { $count } pacotes.
    } São pilhas demais para desenhar.
figure-pairs-cancel =
    { $pairs ->
        [1] { $pairs } par se cancela.
       *[other] { $pairs } pares se cancelam.
    }
figure-revealed-column = A coluna { $column } dá { $digit }.
figure-revealed-sum = A soma Nim é { $sum }.
analyze-nothing-to-take = Não há nada para tirar.
analyze-odd-column = Há uma para cada pilha com 1 na coluna ímpar mais à esquerda, a { $column }.
