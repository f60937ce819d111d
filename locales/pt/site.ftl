window-title = { $page } · Nimsum
pages = Páginas
page-play = Jogar
page-ladder = Escada
page-daily = Diário
page-learn = Aprender
page-practice = Treinar
page-assignment = Tarefa
page-teach = Ensinar
page-analyze = Analisar
page-embed = Incorporar
page-figure = Figura
menu = Menu
sound = Som
full-screen = Tela cheia
leave-full-screen = Sair da tela cheia
theme = Tema
theme-auto = Auto
theme-light = Claro
theme-dark = Escuro
language = Idioma
    .model-made = As traduções foram feitas por um modelo de IA, sem revisão de falantes nativos.
    .failed = Não foi possível carregar esse idioma. Verifique a conexão e recarregue a página.
way-to-ladder = Vencer o Nimatron sem dicas
way-to-daily = Cinco de hoje
    .fresh = Cinco desafios, uma tentativa em cada.
    .done = Feitos: { $done } de { $all }.
    .streak =
        { $streak ->
            [1] Sequência: { $streak } dia.
           *[other] Sequência: { $streak } dias.
        }
way-to-course = Aprender o segredo
    .about = Sete lições curtas, dos pares ao XOR.
part-loading = Carregando…
part-failed = Não foi possível carregar. Verifique sua conexão e tente de novo, ou recarregue a página.

bad-link = Este link tem um problema
    .correct = Corrija ou apague “{ $field }”
    .retry = Tentar de novo
    .leave = Abrir o jogo padrão

back = Voltar
next = Avançar
done = Pronto
close = Fechar
step-of = { $step } de { $count }
copy = Copiar
copy-link = Copiar link
copied = Copiado.
clipboard-blocked = A área de transferência está bloqueada. Selecione o texto e copie-o.

progress = Progresso
    .steps = Passos concluídos: { $done } de { $all }
    .stars = Estrelas na escada: { $stars }
    .about = Ele fica só neste navegador, ou neste app se você abriu o Nimsum pela tela de início, e o navegador pode apagá-lo. Salve-o em um arquivo para não perder nada ou para levá-lo a outro lugar.
progress-not-kept = O armazenamento deste navegador está cheio ou bloqueado, então seu progresso só dura até fechar esta página. Para salvá-lo em um arquivo, escolha “Progresso” no menu.

worksheet-print = Imprimir

qr = Código QR
    .named = Código QR: { $title }
qr-this-page = Código QR desta página
qr-too-long = Este link é longo demais para um código QR. Copie o link.
reach-this-computer = Este endereço só funciona neste computador, então outras pessoas não conseguem abri-lo. Primeiro, publique o Nimsum em um site.
reach-this-network = Este endereço só funciona nesta rede. Verifique se os outros aparelhos estão nela.
