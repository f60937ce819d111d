teach = Ensinar
    .about = Duas aulas de 45 minutos, para alunos a partir de 12 anos. Os tempos são uma previsão e não foram testados em sala de aula.
    .plans = Planos de aula
    .needs = Você precisa de uma tela para a turma e de um aparelho por dupla. Em aparelhos compartilhados, escolha antes “Progresso” no menu e depois “Começar do zero”.
teach-minutes = { $from }–{ $to } min
teach-together = Toda a turma
teach-in-pairs =
    { $count ->
        [1] Em duplas: { $count } passo
       *[other] Em duplas: { $count } passos
    }
teach-say = Diga:
teach-expect = O que esperar:
teach-open = Abrir
    .named = Abrir: { $title }
teach-more = Para imprimir e para depois
teach-cards = Cartas de pontos e de paridade
teach-worksheet = Folha de exercícios: { $skill }
teach-own-set = Criar sua lista para a turma
teach-back = Voltar aos planos

cut-dots = Cartas de pontos
    .how = Corte nas linhas tracejadas e ponha as cartas em fila, com a maior à esquerda. Vire algumas para baixo para formar qualquer número até { $most }.
cut-parity = Cartas de paridade
    .how = Corte nas linhas tracejadas. Dobre cada carta ao meio e cole, para ficar com 1 de um lado e 0 do outro. Monte 4 linhas de 4 e acrescente uma coluna e uma linha que tornem pares todas as contagens de 1s.

## The plan on Nim. .say is for the teacher to say aloud.

plan-nim = Nim
    .aim = No final, os alunos sabem escrever números pequenos em binário, calcular uma soma Nim e usá-la para vencer um jogador perfeito.
plan-nim-lose = Perder para o Nimatron
    .say = Tirem quantas pedras quiserem de uma só pilha. Quem tirar a última ganha. Vocês ditam as nossas jogadas. O Nimatron tem sorte ou sabe alguma coisa?
    .expect = A turma perde, pois o Nimatron começa com a vitória garantida. Alguns dirão que foi por jogar em segundo: anote isso para depois.
plan-nim-mirror = Duas pilhas
    .say = Vejam como ele responde. Depois usem o mesmo truque contra ele.
    .expect = Alguém percebe que ele copia. Pergunte por que quem copia nunca fica sem jogada.
plan-nim-safe = Posições seguras
    .say = Que pilhas vocês gostariam de deixar? Digam todas as que encontrarem.
    .expect = Pilhas iguais, depois 1 2 3. Anote-as no quadro. Alguns vão supor que um total par é seguro: teste 1 3.
plan-nim-binary = Pacotes e binário
    .say = Façam sempre o maior pacote possível. Algum número precisa da mesma carta duas vezes?
    .expect = Alguns leem as cartas ao contrário. A maior fica à esquerda, como nas dezenas e unidades.
plan-nim-pairs = Cancelar os pares
    .say = Dividam as nossas posições seguras em pacotes. O que elas têm em comum?
    .expect = Tudo forma pares. Com três pacotes iguais, alguns riscam os três: só saem dois.
plan-nim-columns = XOR em colunas
    .say = É o mesmo cancelamento, por escrito. Cada coluna é par ou ímpar?
    .expect = Alguns somam com “vai um”, e 5 ⊕ 3 acaba dando 8. Pergunte para onde foram os dois 1s.
plan-nim-move = Encontrar a jogada
    .say = Encontrem a coluna ímpar mais à esquerda. Que pilha tem 1 nela? Parem depois do quarto passo.
    .expect = Alguns tiram tantas pedras quanto o valor da soma Nim. Pergunte que bits devem ser invertidos e o que fica depois. Quem terminar antes continua.
plan-nim-check = Três questões
    .say = Encontrem uma jogada vencedora em cada uma. Depois digitem seus nomes e mostrem o cartão.
    .expect = Uma primeira ideia de quem entendeu. A última questão tem três respostas certas.
plan-nim-revenge = A revanche
    .say = As mesmas pilhas, mas nós começamos. Quem quer jogar e explicar por que cada jogada funciona?
    .expect = Tirar 2 de A e depois refazer os pares a cada jogada. Afinal, jogar em segundo fazia diferença.

## The plan on binary and XOR

plan-xor = Binário e XOR
    .aim = No final, os alunos sabem ler e escrever em binário, fazer o XOR de dois números e explicar como o XOR soma, encontra erros e guarda segredos.
plan-xor-trick = Um truque de mágica
    .say = Escolham uma carta para eu virar enquanto o Nimatron não olha. Como ele poderia saber qual foi?
    .expect = Ele encontra a carta e fala de linhas ímpares. Pergunte o que pode haver de ímpar nelas e prometa que todos vão aprender o truque.
plan-xor-binary = Pacotes e binário
    .say = Cada carta está ligada ou desligada e vale o dobro da anterior. Conseguem formar qualquer número?
    .expect = Alguns leem as cartas ao contrário. As cartas de pontos impressas ajudam quem prefere tê-las na mão.
plan-xor-read = Ler binário
    .say = Agora, o caminho inverso: somem o que os 1s valem.
    .expect = Alguns contam os 1s, e outros repetem os bits. Cada erro recebe sua própria resposta.
plan-xor-pairs = Cancelar os pares
    .say = Uma pilha é só uma quantidade de pedras. Risquem os pacotes iguais, dois a dois. Parem depois do segundo passo.
    .expect = Com três pacotes iguais, alguns riscam os três. “Soma Nim” é só outro nome para o XOR.
plan-xor-columns = XOR em colunas
    .say = Um ou outro, mas não os dois. Cada coluna é par ou ímpar?
    .expect = Alguns somam com “vai um”, e outros escrevem 1 para 1 ⊕ 1, o que é OR. Pergunte quais 1s têm par.
plan-xor-gates = Interruptores e lâmpadas
    .say = Quem tem em casa uma luz com dois interruptores? Antes de tocar, digam o que vai acontecer.
    .expect = Muitos esperam a lâmpada acesa com os dois ligados. Essa é a diferença entre OR e XOR.
plan-xor-parity = O truque das cartas
    .say = Vejam como o truque funciona. Quando souberem fazê-lo, testem com a outra pessoa da dupla.
    .expect = Alguns encontram a linha ímpar e depois tentam adivinhar. Lembre-os das colunas. Pergunte o que aconteceria com duas cartas viradas.
plan-xor-secret = Uma mensagem secreta
    .say = Escondam uma palavra. Por que a mesma chave a traz de volta? Depois, façam o papel do espião.
    .expect = Surpresa ao ver que ruído com ruído pode dar uma imagem. A chave aparece duas vezes, por isso se cancela.
plan-xor-check = Duas questões
    .say = Façam o XOR de cada conjunto de números. Depois digitem seus nomes e mostrem o cartão.
    .expect = Uma primeira ideia de quem entendeu. Quem terminar antes pode seguir para “O disco perdido”.
