## Any step

step-check = Verificar
step-apply-key = XOR com a chave
step-try-again = Tentar de novo
step-next-move = Próxima jogada
step-next-game = Próxima partida
step-start-again = Recomeçar
step-pick-another = Escolher outra
step-ask-for-hint = Dica
step-show-the-move = Ver a jogada
step-my-turn = Minha vez
step-watch-again = Ver de novo
step-watch-first = Primeiro, observe.
step-hint = *Dica.*
step-wrong = *Ainda não.*
step-moves-are-marked = As jogadas vencedoras estão marcadas no tabuleiro.
step-done-before = Você já fez este passo.
step-coin-won-before = Você já ganhou a moeda.

## A lesson

trail = Passos
trail-step = Passo { $number }
    .done = Passo { $number }, concluído
coin = A moeda Nim Champ
    .top = Nim
    .bottom = Champ
only-try-right = *Certo:* { $winning }.
only-try-answered = O Nimatron responde: { $reply }.
only-try-missed = *A jogada vencedora:* { $winning }.
only-try-leaves =
    .nothing = Isso tira a última pedra.
    .twins = Agora cada pacote tem um gêmeo. Quem jogar a seguir tem de quebrar um par, e o outro pode refazê-lo.
    .but-misere = Quando restar uma só pilha grande, deixe em vez disso um número ímpar de pedras isoladas.
    .singles =
        { $count ->
            [1] Sobra { $count } pedra, e quem jogar a seguir tem de tirá-la.
           *[other] Sobram { $count } pedras isoladas. O número é ímpar, então quem jogar a seguir fica com a última.
        }
drill-game-won = *Você venceu o Nimatron no jogo dele.*

## Steps on the board

drill-last-stone-loses = Neste jogo, quem tira a última pedra perde.
drill-after-reply = Após a resposta
examples-heaps = Pilhas
examples-normal = Normal
    .play = { $verdict }: jogar { $heaps }, normal
examples-misere = Misère
    .play = { $verdict }: jogar { $heaps }, misère
drill-games-won = Partidas ganhas: { $done } de { $all }
drill-values-found = Valores encontrados: { $done } de { $all }
drill-moves-done = Jogadas feitas: { $done } de { $all }
drill-took-the-last = Você tirou a última pedra, por isso perdeu.
drill-reply-wins = O Nimatron ganha com esta jogada: { $reply }.
drill-reply-leaves = O Nimatron ganha com esta jogada: { $reply }. Deixando { $heaps }, ele tem resposta para tudo.
drill-leaves-sum = Assim, a soma Nim fica em { $sum }.
drill-leaves-value = O que fica vale { $value }.
drill-try-next = Agora experimente: { $advice }.
drill-round-answered = Você deixou pilhas de { $heaps }, e assim consegue ganhar.
drill-lucky-win = Você ganhou! Foi sorte?
drill-lost = Desta vez, o Nimatron ganhou.
drill-lost-from-the-start = O Nimatron ganhou: com este começo, ninguém o vence.
drill-keep-going = Você ganhou. Continue!
drill-streak-lost = O Nimatron ganhou.
drill-missed-win = Com pilhas de { $heaps }, você tinha uma jogada vencedora: { $advice }.

## Steps on a figure

puzzle-card = Carta do { $bundle }
puzzle-showing = À vista: { $total }
puzzle-bundle = { $bundle } na pilha { $heap }
    .cancelled = { $bundle } na pilha { $heap }, cancelado
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Resposta
    .bit = Bit do { $bundle } na resposta
puzzle-value = O número
puzzle-lost = Perdido
    .bit = Bit do { $bundle } no número perdido
puzzle-adding = Adição
    .carry = Vai um
    .total = Total
puzzle-xor = XOR
puzzle-picture = Imagem
    .scrambled = Imagem ⊕ chave
    .square = Linha { $row }, quadrado { $square }
puzzle-message = Mensagem
puzzle-key = Chave
    .squares = Bits espalhados
figure-another-pair = Dois pacotes de { $bundle } se cancelam. Há mais um par.
figure-fill-every-bit = Primeiro, escolha 0 ou 1 em cada resposta.
figure-picture-hidden = A imagem está escondida: cada quadrado pintado na chave foi invertido. Como recuperá-la?
figure-type-a-number = Digite um número inteiro, como 6. Também pode escrevê-lo em binário: 110.
figure-type-in-decimal = Digite um número inteiro comum, como 6.
figure-read-as-binary = Em binário, { $bits } é { $answer }.

## Quizzes

quiz-answers = Respostas
quiz-sum-is = A soma Nim é { $sum }.
quiz-number = { $number }
quiz-safe = Segura
quiz-not-safe = Não segura
quiz-all-paired = Cada 1 tem um par, então a soma Nim é 0.
quiz-unpaired =
    { $count ->
        [1] Na coluna { $columns } sobra um 1 sem par, então a soma Nim é { $sum }.
       *[other] Nas colunas { $columns } sobram 1s sem par, então a soma Nim é { $sum }.
    }
quiz-even-is-not-enough = Não basta um número par de pedras.
quiz-look-for-unpaired = Procure um 1 sem par.
quiz-look-again = Olhe de novo os pacotes de cada tamanho.
quiz-nothing-to-mend = Nenhuma coluna é ímpar, então não há o que consertar com uma jogada.
quiz-some-move-wins = A soma Nim é { $sum }, então alguma jogada ganha.
quiz-counted-columns = Esse é o número de colunas ímpares.
quiz-gave-the-sum = Essa é a soma Nim.
quiz-too-many = São menos: algumas pilhas teriam de crescer.
    .for-the-heaps = São menos: cada pilha dá no máximo uma jogada vencedora.
quiz-too-few = São mais: outras pilhas também servem.
quiz-count-the-ones = Conte os 1s na coluna ímpar mais à esquerda, a { $column }.
quiz-parity-even = Com um { $bit }, o número de 1s é { $count }, que é par.
quiz-parity-odd = Com um { $bit }, o número de 1s seria { $count }, que é ímpar.
quiz-gate-misfit = Isso não funciona na coluna { $column }.
quiz-reaches = Há uma jogada que chega a { $value }: { $advice }.
quiz-smallest-missing = Nenhuma jogada deixa { $value }, e esse é o menor número que falta.
quiz-not-the-smallest = Nenhuma jogada chega a { $value }, mas também falta um número menor.

## The usual mistakes

slip-took-the-sum = Você tirou { $sum } porque a soma Nim era { $sum }, mas ela indica as colunas a inverter, não as pedras a tirar.
slip-wrong-heap = A pilha { $heap } não tinha 1 na coluna { $column }, a coluna ímpar mais à esquerda.
slip-wrong-amount =
    { $count ->
        [1] Pilha certa, quantidade errada: a coluna { $columns } fica ímpar.
       *[other] Pilha certa, quantidade errada: as colunas { $columns } ficam ímpares.
    }
slip-zero-in-misere = Você voltou ao 0, mas deixou um número par de pedras isoladas, então a última é sua.
slip-left-a-big-heap = Assim, a pilha grande fica para o Nimatron. É você quem deve deixar um número ímpar de pedras isoladas.
slip-added =
    { $count ->
        [1] Você somou os números. Na coluna { $columns }, dois 1s apenas se cancelam, e nada vai para a esquerda.
       *[other] Você somou os números. Nas colunas { $columns }, dois 1s apenas se cancelam, e nada vai para a esquerda.
    }
slip-used-or =
    { $count ->
        [1] Você escreveu 1 onde alguma linha tem 1, e isso se chama *OR* (“ou”). Na coluna { $columns }, os 1s formam pares e deixam 0.
       *[other] Você escreveu 1 onde alguma linha tem 1, e isso se chama *OR* (“ou”). Nas colunas { $columns }, os 1s formam pares e deixam 0.
    }
slip-no-such-bundle = Nenhuma linha tem um 1 que valha { $bundle }, então não pode sobrar nenhum.
slip-column-is-even = A coluna { $column } tem 1 em { $count } linhas, então não sobra nenhum.
slip-column-is-odd =
    { $count ->
        [1] A coluna { $column } tem 1 em uma só linha, então ele sobra.
       *[other] A coluna { $column } tem 1 em { $count } linhas, então sobra um.
    }
slip-back-to-front = Isso dá { $answer }. Você fez ao contrário: a maior carta fica à esquerda.
slip-too-few = Isso dá { $answer }, ou seja, { $gap } a menos.
slip-too-many = Isso dá { $answer }, ou seja, { $gap } a mais.
slip-copied-the-bits = Você repetiu os bits. Some os valores das colunas que têm 1.
slip-read-backwards = Você leu ao contrário. A coluna da direita vale 1, e a maior fica à esquerda.
slip-counted-the-ones = Essa é a quantidade de 1s. Cada um vale o número que está acima dele.
slip-add-the-worths = Some os números que estão acima dos 1s e ignore os que estão acima dos 0s.
slip-unequal = { $first } e { $second } são tamanhos diferentes. Só pacotes iguais se cancelam.
slip-truth-same = Veja { $first } ⊕ { $second }. Esses bits são iguais, então dão 0.
slip-truth-differ = Veja { $first } ⊕ { $second }. Esses bits são diferentes, então dão 1.
slip-missing =
    { $count ->
        [1] Os bits não dão o XOR na coluna { $columns }.
       *[other] Os bits não dão o XOR nas colunas { $columns }.
    }
slip-heap-grew = A pilha { $heap } cresceria de { $from } para { $to }, e você só pode tirar pedras. Dos bits que inverter, o mais à esquerda tem de ser um 1.
slip-still-odd =
    { $count ->
        [1] Assim, a coluna { $columns } fica ímpar.
       *[other] Assim, as colunas { $columns } ficam ímpares.
    }

## The Learn page

learn = Aprenda a ganhar
    .about = Sete lições curtas levam você das regras à vitória contra o Nimatron. Não é preciso saber binário.
    .core = O essencial
    .further = Para ir além
    .xor-at-work = XOR em ação
    .xor-needs = Circuitos, truques de cartas, segredos e programação. Você pode começar aqui, sem saber Nim nem binário.
    .for-teachers = Para professores: planos de aula, tarefas e caderno de notas
learn-start = Começar a primeira lição
learn-continue = Continuar: { $lesson }
learn-keep-sharp = Treinar para não esquecer
learn-finish = Concluir
learn-outcome = O que você já sabe
learn-all-lessons = Ver lições
learn-lesson-place = Lição { $number } de { $all }
learn-next-lesson = Próxima lição
learn-see-all = Ver todas as lições

## Progress

progress-save = Salvar em arquivo
progress-restore = Restaurar de arquivo
progress-start-fresh = Começar do zero
    .question = Apagar todo o progresso daqui?
    .warning = Lições, níveis, listas da turma com seus nomes, estrelas e a sequência vão sumir, em todas as abas abertas. Só um arquivo salvo traz o progresso de volta.
    .erase = Apagar tudo
    .done = Tudo foi apagado. A próxima pessoa já pode começar.
progress-switch = Mudar para a outra tentativa
progress-restored = O progresso do arquivo foi somado ao que já estava aqui.
progress-refused = { $problem } Nada mudou.

## A file of progress that is refused

file-is-unreadable = Não foi possível abrir esse arquivo.
file-is-too-large = Esse arquivo é grande demais para ser de progresso.
file-is-not-progress = Esse não é um arquivo de progresso do Nimsum.
file-is-newer = Esse arquivo veio de um Nimsum mais recente que este.
file-is-damaged = Esse arquivo está danificado: não é possível ler a linha { $line }.
file-is-empty = Esse arquivo não tem nenhum progresso.
