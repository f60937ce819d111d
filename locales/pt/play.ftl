takes-may-be-a-range = “{ $text }” pode ser de { $from } a { $to }, ou só { $from } e { $to }. Escreva todas as quantidades, separadas por espaços.
chosen-rule = { $label }: { $value }.
## Settings that cannot be read

in-move = Jogada { $number }: { $problem }
in-at = “at” indica quantas jogadas mostrar. { $problem }
move-after-the-end = { $notation } não é uma jogada válida: a partida acabou.
move-out-of-turn = { $notation } não é uma jogada válida: é a vez do computador.

## The game and how it stands

title-misere = { $game } misère
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Quem tirar a última ficha ganha.
        [candy] Quem tirar o último doce ganha.
        [edge] Quem tirar a última aresta ganha.
       *[stone] Quem tirar a última pedra ganha.
    }
rule-last-loses =
    { $piece ->
        [token] Quem tirar a última ficha perde.
        [edge] Quem tirar a última aresta perde.
       *[stone] Quem tirar a última pedra perde.
    }
status-turn =
    { $who ->
        [you] Sua vez
       *[other] Vez do { $name }
    }
status-won =
    { $who ->
        [you] Você ganhou
       *[other] { $name } ganhou
    }
status-no-game = Nada para tirar

## Advice

advice-paused = Em pausa.
    .detail = Refazer mostra o que o { $name } jogou depois.
advice-watch = Preste atenção.
    .detail = O { $name } tem uma jogada vencedora.
advice-good-start = Bom começo.
advice-well-played = Boa jogada.
advice-no-reply = O { $name } não tem jogada vencedora.
advice-lost-start = Com este começo, não há como ganhar.
    .weak = Com este começo, você só ganha se o adversário errar.
    .detail = Aqui, quem joga primeiro pode garantir a vitória.
advice-no-game = Aqui não há jogo.
    .detail = Nesta posição, ninguém tem o que jogar.
advice-won = Muito bem!
advice-lost = Não foi desta vez.
ending-normal =
    { $who ->
        [you] Você fez a última jogada, por isso ganhou.
       *[other] O { $name } fez a última jogada, por isso ganhou.
    }
ending-misere =
    { $who ->
        [you] Você fez a última jogada, por isso perdeu.
       *[other] O { $name } fez a última jogada, por isso perdeu.
    }

## The board

target-winning = { $target }, jogada vencedora
board = Tabuleiro
    .keys = As setas percorrem o tabuleiro, e Enter faz a jogada.
parts = Partes
column-largest = maior
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [1] Pilha { $heap }, { $size } ficha
               *[other] Pilha { $heap }, { $size } fichas
            }
        [candy]
            { $size ->
                [1] Pilha { $heap }, { $size } doce
               *[other] Pilha { $heap }, { $size } doces
            }
       *[stone]
            { $size ->
                [1] Pilha { $heap }, { $size } pedra
               *[other] Pilha { $heap }, { $size } pedras
            }
    }
column-downwards = A coluna { $column }, de cima para baixo: { $digits }
heap-odd-bundles =
    { $count ->
        [0] Cada pacote tem um gêmeo.
       *[other] Sem gêmeo: { $bundles }.
    }
after-your-move = Após a jogada
    .short = Depois
picked-with-sum = { $name }, deixando { $sum } abaixo do traço
instruction-stones =
    { $piece ->
        [token] Escolha uma ficha: você tira essa e as seguintes.
        [candy] Escolha um doce: você come esse e os seguintes.
       *[stone] Escolha uma pedra: você tira essa e as seguintes.
    }
instruction-bar = Escolha uma pilha e depois quanto tirar.
choose-how-many = Escolha quanto tirar da pilha { $heap }
stones-to-take = Pedras a tirar
one-more = Tirar mais
one-fewer = Tirar menos

## Round the board

undo = Desfazer
redo = Refazer
new-game = Novo jogo
binary = Binário
goggles = Óculos
sight = Mostrar
    .stones = Só as pedras
hints = Dicas
show-me-why = Ver por quê
swap-who-starts = Trocar quem começa
let-it-choose = Ele escolhe
play-again = Jogar de novo
retry-from-there = Retomar dali
slip-found = *A vitória escapou na jogada { $number }.* Sua jogada: { $played }. O certo seria: { $better }.
remedy-lesson = Aprenda como: { $lesson }
remedy-hints = Ver por quê, com dicas
send-move = Enviar sua jogada

## The Play page

games = Jogos
share = Enviar
    .embed = Incorporar este jogo em um post
setup = Opções
setup-opponent = Adversário
    .beginner = Iniciante
    .casual = Amador
    .perfect = Nimatron (perfeito)
    .human = Outra pessoa
setup-mode = A última jogada
    .normal = Ganha
    .misere = Perde (misère)
setup-starter = Quem começa
setup-presets = Posição inicial
    .random = Aleatória
    .note = Nestas posições, você fica do lado que pode ganhar, a menos que escolha quem começa.
setup-start = Começar
setup-read =
    { $count ->
        [1] É { $count } pilha.
       *[other] São { $count } pilhas.
    }
setup-too-long = Esse texto é longo demais para o tabuleiro: o limite é 8 KB. A página Analisar aceita listas longas.
moves = Jogadas
    .number = N.º
    .sum = Soma Nim
    .move = Jogada
    .played = { $name }: { $advice }
    .slip = *Deixou a vitória escapar.* O certo seria: { $advice }.
    .play-on = Continuar daqui
    .no-slip = Ninguém deixou a vitória escapar.
    .review = Rever com dicas
    .earlier = Ver jogadas anteriores
