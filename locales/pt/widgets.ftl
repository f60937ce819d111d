widget-start-again = Recomeçar
attribute-too-long = “{ $name }” é longo demais: o limite é 8 KB.
replay-previous = Voltar
replay-place = { $at } de { $count }
replay-trying = Estas jogadas são suas. Continue ou volte à partida.
replay-come-back = Voltar à partida
replay-too-many-captions = Há mais legendas ({ $captions }) que jogadas ({ $moves }). Escreva no máximo uma por jogada.
table-caption = { $game }. { $rule } Uma posição é segura se quem tem de jogar nela perde.
table-verdict = Avaliação
    .safe = Segura
    .unsafe = Não segura
table-moves = Jogadas vencedoras
    .count = { $count }
    .countless = Demais para contar
trace-heading =
    .heap = Pilha
    .xor = ⊕ soma Nim
    .smaller = Menor?
trace-smaller =
    .yes = Sim
    .no = Não
trace-take = Tirar { $count }
trace-count =
    { $count ->
        [0] Nenhuma pilha fica menor, então nenhuma primeira jogada ganha. A contagem é 0, ou −1 se o exercício pedir.
        [one] { $count } primeira jogada ganha.
       *[other] { $count } primeiras jogadas ganham.
    }
trace-rest = Pilhas contadas, mas não mostradas: { $count }.
players-not-two = “players” precisa de dois nomes separados por vírgula, com até { $limit } caracteres cada.
players-need-people = “players” dá nome a duas pessoas, então precisa de opponent="human".
table-heap = { $heap }
table-in-position = Posição { $number }: { $problem }
table-no-positions = “positions” está vazio. Indique algumas posições, como 1-2-3,1-4-5.
table-pattern-subtracts = Um padrão não pode subtrair. Em vez de n n-1, escreva n+1 n.
table-too-many-positions = Há posições demais: o limite é { $limit }.
truth-table = A tabela-verdade do XOR
labelled-bit = Bit do { $bundle } em { $label }
labels-too-long = O rótulo “{ $label }” é longo demais: o limite é { $limit } caracteres.
labels-too-many = Há { $count } rótulos, mas só { $limit } linhas, contando a da soma.
highlight-not-a-column = “highlight” não pode ser “{ $text }”. Indique a coluna pelo valor: uma potência de dois, até { $largest }.
embed-widget = Widget
    .game = Um jogo
    .replay = Um replay
    .table = Uma tabela
    .sum = Uma figura de XOR
    .question = Uma pergunta
    .lesson = Uma lição
embed-trial = Estas jogadas ainda não estão no replay.
    .keep = Manter estas jogadas
    .first = Mantenha as jogadas da prévia ou volte à partida.
