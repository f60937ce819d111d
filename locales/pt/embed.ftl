## Widgets

widget-title =
    .game = Jogar Nim
    .replay = Uma partida de Nim, jogada a jogada
    .table = Uma tabela de posições do Nim
    .sum = Uma soma Nim para explorar
    .question = Responda a esta pergunta
    .lesson = Uma lição de Nim: { $lesson }

## The Embed page

embed-about = Configure um widget. Seus leitores verão exatamente o que você vê.
embed-example = Ler um post de exemplo
embed-kit = Baixar o kit
embed-settings = Opções do widget
embed-preview = Pré-visualização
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
embed-set-aside = Estas legendas foram postas de lado porque suas jogadas mudaram.
    .line = Jogada { $number }, { $mv }: { $caption }
    .put-back = Colocar de volta
embed-players = Jogadores, como Vermelho, Azul
embed-wording = Seu próprio enunciado, se quiser
embed-choose-reading = Escolha como as pilhas devem ser lidas.
embed-replay-at = Os leitores começam após a jogada { $at }.
    .rewind = Começar do início
embed-game = Jogo
embed-misere = Misère
embed-positions = Posições, como 1-2-3, n-n-m-m
embed-labels = Rótulos das linhas
embed-highlight = Destaque
embed-heaps = Pilhas
embed-view = Formato
    .columns = Colunas
    .pairs = Pares cancelados
    .moves = Jogadas vencedoras
    .heaps = Pedras
    .inline = Em uma frase
    .truth-table = Tabela-verdade
embed-hide-sum = Esconder a soma

embed-snippet = Código
embed-format = Seu site permite
    .script = Scripts
    .iframe = Só iframes
    .jsx = Iframes em JSX
    .link = Só links
embed-script-line = Linha do script, uma por post
embed-fallback = Tabela de reserva
embed-folder = Onde os arquivos vão ficar
embed-copy = Copiar o código
embed-too-long = Isso não cabe no código, que tem até 8 KB. Use menos pilhas, jogadas ou palavras.
embed-local = Este endereço é local, então seus leitores não conseguem abri-lo. Descompacte o kit no seu site e digite aqui o endereço dele.
embed-needs-cors = Se o seu post estiver em outro site, o servidor dos arquivos tem de enviar o cabeçalho “Access-Control-Allow-Origin: *”. Um iframe não precisa de cabeçalho.
folder-missing = Digite o endereço da pasta onde os arquivos vão ficar, como /nim.
folder-not-an-address = “{ $text }” não é um endereço. Comece com https://, ou com / para uma pasta do mesmo site.
folder-has-no-site = “{ $text }” não tem o nome do site depois de //.
folder-has-query = “{ $text }” contém ? ou #. Indique só o endereço da pasta.
