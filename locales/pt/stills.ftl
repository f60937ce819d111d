## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label }: { $total }.
still-columns = Uma soma Nim em colunas binárias: { $equation }.
still-pairs = Uma soma Nim, com pacotes iguais cancelados aos pares: { $equation }.
still-trace = A busca por jogadas vencedoras, pilha por pilha: { $equation }.
still-truth-table = A tabela-verdade do XOR: { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [1] Uma tabela mostra a única jogada da partida.
       *[other] Uma tabela mostra as { $count } jogadas da partida.
    }

## In a still, and in its table

still-left-over = Sobra: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = Nome
    .number = Número
    .heap = Pilha
    .in-bundles = Pacotes
    .no-twin = Sem gêmeo
    .size = Tamanho
    .part = Parte
    .value = Valor
    .position = Posição
    .caption = Comentário
    .bundles = Pacotes
    .left-over = Sobra
still-menu = Como imagem ou tabela

## Saving and copying

still-save =
    .svg = Salvar como SVG
    .png = Salvar como PNG
still-copy = Copiar em Markdown
still-saved = Imagem salva. Este é o texto alternativo:
still-copy-by-hand = A área de transferência está bloqueada. Copie a tabela daqui:
still-no-png = O navegador não conseguiu criar o PNG: a imagem é grande demais ou este site não permite. Salve como SVG.
still-none = Uma lição não tem imagem fixa.
