## The Analyze page

analyze = Analisar
    .about = Digite ou cole as pilhas que quiser, ou mude um tamanho ou um bit na figura.
    .variant = Digite ou cole uma posição, ou um arquivo com várias.
analyze-game = Jogo
analyze-working = As contas, se a última jogada ganha
analyze-too-many-to-draw = São pilhas demais para desenhar as colunas.
analyze-too-many-cases = Casos demais para este jogo ({ $game }): o limite é { $most }.
analyze-in-case = Caso { $number }: { $problem }
analyze-after-moves = A análise é feita após estas jogadas: { $moves }.
analyze-read-positions =
    { $count ->
        [1] Foi lida { $count } posição. Ponha uma em cada linha.
       *[other] Foram lidas { $count } posições.
    }
analyze-ask = Modo aula
analyze-view = Mostrar a soma Nim
    .columns = Em colunas
    .pairs = Em pares cancelados
analyze-folded = Este texto é longo demais para mostrar. Digite ou cole outro para substituí-lo.
    .unfold = Editar por partes
analyze-part = Parte { $number } de { $count }
    .previous = Parte anterior
    .next = Próxima parte
analyze-read-example =
    { $count ->
        [1] Este é um exemplo com { $count } pilha.
       *[other] Este é um exemplo com { $count } pilhas.
    }
analyze-read =
    { $count ->
        [1] Foi lida { $count } pilha.
       *[other] Foram lidas { $count } pilhas.
    }
analyze-read-counted =
    { $count ->
        [1] Foi lida uma contagem, seguida de { $count } pilha.
       *[other] Foi lida uma contagem, seguida de { $count } pilhas.
    }
analyze-read-cases =
    { $cases ->
        [1] Foi lido { $cases } caso,
       *[other] Foram lidos { $cases } casos,
    } { $count ->
        [1] com { $count } pilha ao todo.
       *[other] com { $count } pilhas ao todo.
    }

## Verdicts

analyze-verdicts-hidden = O vencedor só aparece quando toda a soma Nim for revelada.
analyze-play = Jogar
analyze-more = Mostrar mais (restantes: { $count })
    .countless = Mostrar mais
analyze-normal = Se a última pedra ganha
    .move = Se a última jogada ganha
analyze-misere = Se a última pedra perde (misère)
    .move = Se a última jogada perde (misère)
analyze-first-wins = O primeiro jogador ganha.
analyze-second-wins = O segundo jogador ganha.
analyze-winning-moves = Primeiras jogadas vencedoras: { $count }.
    .countless = Primeiras jogadas vencedoras: demais para contar.
analyze-no-move = Não há jogada possível.
analyze-all-paired = A soma Nim é 0, e qualquer jogada a estraga.
analyze-ending = No máximo uma pilha tem mais de 1, então ganha quem deixa um número ímpar de pedras isoladas.
analyze-exercise-none = Em um exercício de programação, a resposta é -1, que quer dizer “nenhuma”.
analyze-take = Tirar { $count } de { $heap }.
analyze-move = { $name }.
analyze-leaves = Isso deixa { $heaps }.
analyze-stays-by-xor = O que fica: pilha ⊕ soma Nim = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = O que fica: { $size } − { $count } = { $left }

## The table for a file of cases

cases = Casos
    .note = Entre parênteses: quantas primeiras jogadas ganham.
cases-copy = Copiar as respostas
cases-show = Mostrar o caso { $number }
cases-case = Caso
cases-heap-count = Pilhas
cases-normal = Normal
    .winner = Vencedor
    .moves = Jogadas vencedoras
cases-misere = Misère
    .winner = Vencedor no misère
    .moves = Jogadas vencedoras no misère
cases-first = Primeiro
    .with-moves = Primeiro ({ $count })
    .countless = Primeiro (muitíssimas)
cases-countless = muitíssimas
cases-unsolved = Não resolvido
cases-position = Posição
cases-second = Segundo
cases-drawn = Caso { $number } de { $count }
