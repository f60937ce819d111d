## Widgets

widget-title =
    .game = Jogar Nim
    .replay = Uma partida de Nim, jogada a jogada
    .table = Uma tabela de posições do Nim
    .sum = Uma soma Nim para explorar
    .lesson = Uma lição de Nim: { $lesson }
widget-start-again = Recomeçar
attribute-too-long = “{ $name }” é longo demais: o limite é 8 KB.

## A replay

replay-previous = Voltar
replay-place = { $at } de { $count }
replay-trying = Estas jogadas são suas. Continue ou volte à partida.
replay-come-back = Voltar à partida
replay-too-many-captions = Há mais legendas ({ $captions }) que jogadas ({ $moves }). Escreva no máximo uma por jogada.

## A table of positions

table-caption = { $game }. Uma posição é segura se quem tem de jogar nela perde.
table-verdict = Avaliação
    .safe = Segura
    .unsafe = Não segura
table-heap = { $heap }
table-in-position = Posição { $number }: { $problem }
table-no-positions = “positions” está vazio. Indique algumas posições, como 1-2-3,1-4-5.
table-too-many-positions = Há posições demais: o limite é { $limit }.

## A sum’s labels, highlight and truth table

truth-table = A tabela-verdade do XOR
labelled-bit = Bit do { $bundle } em { $label }
labels-too-long = O rótulo “{ $label }” é longo demais: o limite é { $limit } caracteres.
labels-too-many = Há { $count } rótulos, mas só { $limit } linhas, contando a da soma.
highlight-not-a-column = “highlight” não pode ser “{ $text }”. Indique a coluna pelo valor: uma potência de dois, até { $largest }.

## The Embed page

embed-about = Configure um widget. Seus leitores verão exatamente o que você vê.
embed-example = Ler um post de exemplo
embed-settings = Opções do widget
embed-preview = Pré-visualização
embed-widget = Widget
    .game = Um jogo
    .replay = Um replay
    .table = Uma tabela
    .sum = Uma figura de XOR
    .lesson = Uma lição
embed-theme = Tema do widget
    .auto = O do leitor
    .page = O da página
    .light = Sempre claro
    .dark = Sempre escuro
embed-computer-waits = O { $name } vai jogar quando um leitor vir o jogo.
    .move = Deixar jogar
embed-moves =
    { $count ->
        [1] Os leitores começam com esta jogada já feita.
       *[other] Os leitores começam com estas { $count } jogadas já feitas.
    }
    .drop = Apagar as jogadas
embed-controls = Botões
embed-captions = Legendas, uma linha por jogada
embed-trial = Estas jogadas ainda não estão no replay.
    .keep = Manter estas jogadas
    .first = Mantenha as jogadas da prévia ou volte à partida.
embed-set-aside = Estas legendas foram postas de lado porque suas jogadas mudaram.
    .line = Jogada { $number }, { $mv }: { $caption }
    .put-back = Colocar de volta
embed-choose-reading = Escolha como as pilhas devem ser lidas.
embed-replay-at = Os leitores começam após a jogada { $at }.
    .rewind = Começar do início
embed-game = Jogo
embed-misere = Misère
embed-positions = Posições, uma por linha ou separadas por vírgulas
embed-labels = Rótulos das linhas
embed-highlight = Destaque
embed-heaps = Pilhas
embed-view = Formato
    .columns = Colunas
    .pairs = Pares cancelados
    .inline = Em uma frase
    .truth-table = Tabela-verdade
embed-hide-sum = Esconder a soma
embed-lesson = Lição

embed-snippet = Código
embed-format = Seu site permite
    .script = Scripts
    .iframe = Só iframes
    .link = Só links
embed-folder = Onde os arquivos vão ficar
embed-copy = Copiar o código
embed-too-long = Isso não cabe no código, que tem até 8 KB. Use menos pilhas, jogadas ou palavras.
embed-local = Este endereço é local, então seus leitores não conseguem abri-lo. Envie os arquivos abaixo para o seu site e digite aqui o endereço deles.
embed-needs-cors = Se o seu post estiver em outro site, o servidor dos arquivos tem de enviar o cabeçalho “Access-Control-Allow-Origin: *”. Um iframe não precisa de cabeçalho.
folder-missing = Digite o endereço da pasta onde os arquivos vão ficar, como /nim.
folder-not-an-address = “{ $text }” não é um endereço. Comece com https://, ou com / para uma pasta do mesmo site.
folder-has-no-site = “{ $text }” não tem o nome do site depois de //.
folder-has-query = “{ $text }” contém ? ou #. Indique só o endereço da pasta.

embed-files = Arquivos a enviar
    .all = Ponha todos na mesma pasta. Um iframe ou um link só precisa do primeiro.
    .one = Para um iframe ou um link, envie o arquivo que você está lendo, com o nome nimsum.html. Um script precisa dos outros arquivos de uma compilação completa.
