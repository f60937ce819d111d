## The skills

skill-binary = Escrever em binário
    .instruction = Escreva o número em binário.
skill-decimal = Ler binário
    .instruction = Este número está em binário. Escreva-o da forma comum.
skill-nim-sum = Calcular a soma Nim
    .instruction = Calcule a soma Nim das pilhas.
skill-safe = Segura ou não
    .instruction = A última pedra ganha. Esta posição é segura para quem a deixa?
skill-move = Encontrar a jogada
    .instruction = A última pedra ganha. Encontre uma jogada vencedora.
skill-count = Contar as jogadas
    .instruction = A última pedra ganha. Quantas jogadas vencedoras há?
skill-misere = Finais misère
    .instruction = A última pedra perde. Encontre uma jogada vencedora.
skill-missing = O número perdido
    .instruction = Um número se perdeu, mas sabemos o XOR de todos. Descubra os bits dele.
skill-parity = O bit de paridade
    .instruction = Que bit extra deixa esta linha com um número par de 1s?
skill-xor = XOR de números
    .instruction = Faça o XOR dos números. Uma coluna dá 1 se tiver um número ímpar de 1s.
skill-gates = Descobrir a porta
    .instruction = Uma porta lógica recebeu os bits de A e B, coluna por coluna, e produziu C. Que porta era?
skill-key = Chaves e segredos
    .instruction = Uma chave esconde uma mensagem com XOR. Mensagem, chave e mensagem escondida: o XOR de duas delas dá a terceira.

## Questions. $count is how many bundles make up the number.

question-binary = Escreva *{ $number }* em binário.
    .then =
        { $count ->
            [0] { $number } também é { $bits } em binário.
            [1] { $number } é um pacote só, então é { $bits } em binário.
           *[other] { $number } é { $bundles }, então é { $bits } em binário.
        }
question-bits-differ = Faça o XOR dos dois números. Uma coluna dá 1 se os bits forem diferentes.
question-key = Esta mensagem foi escondida por XOR com a chave. Recupere-a.
    .spy = Um espião viu uma mensagem e sua forma escondida. Descubra a chave usada.
question-sum-found = { $equation }.
question-missing-found = É o XOR de tudo o que restou: { $equation }.
question-columns-are-even = Todas as colunas são pares.
question-too-soon-to-switch = Havia mais de uma pilha maior que 1, então ainda era cedo para mudar de plano.
question-singles-are-odd = Resta um número ímpar de pedras isoladas, então a última é do Nimatron.

## The score

practice-streak = { $done } de { $all } seguidas
level-rose = *Subiu para o nível { $level }:* { $skill }.
level-fell = *Voltou ao nível { $level }:* { $skill }.
level-is-top = *Você está no nível máximo:* { $skill }.

## The Practice page

practice = Treinar
    .about = { $skill } · nível { $level } de { $top }
practice-skip = Pular
embed-lesson = Lição
editor-skill = Tópico
editor-level = Nível

levels = Tópico e nível
    .about = Seu nível em cada tópico está marcado. Escolha um tópico para o nível subir com você, ou um número para ficar nesse nível.
    .mixed = Todos, alternados
level-link = { $skill }, nível { $level }
    .yours = { $skill }, nível { $level }, seu nível
level-of = { $skill }: nível { $level } de { $top }

teachers = Para professores
    .endless = Este link abre questões sem fim, deste tópico e deste nível.
teachers-make-set = Criar lista para a turma
teachers-worksheet = Folha de exercícios e soluções

## The worksheet

worksheet = Folha de exercícios do Nimsum
    .name = Nome:
    .answer = Resposta:
    .example = Exemplo resolvido
    .key = Soluções
worksheet-how-binary = Comece pela esquerda. Escreva 1 se o número da coluna couber no que ainda resta, e 0 se não couber.
worksheet-how-decimal = Some os números que estão acima dos 1s.
worksheet-how-parity = Conte os 1s. Se der ímpar, o bit extra é 1. Se der par, é 0.
worksheet-how-missing = Escreva em binário os números que você conhece e também o XOR. Depois preencha a linha perdida para que cada coluna tenha um número par de 1s.
worksheet-how-gates = Teste cada porta em todas as colunas. AND dá 1 se os dois bits forem 1; OR, se pelo menos um for; e XOR, se forem diferentes. NOT dá o contrário de A.
worksheet-how-sum = Escreva cada número em binário. Abaixo do traço, ponha 1 se a coluna tiver um número ímpar de 1s, e 0 se não tiver.
    .safe = A posição é segura se o resultado for 0.
    .move = Escolha uma pilha com 1 na coluna ímpar mais à esquerda e inverta o bit dessa pilha em cada coluna ímpar.
    .count = Cada 1 na coluna ímpar mais à esquerda dá uma jogada vencedora.
    .misere = Leve o resultado a 0, a menos que fiquem só pedras isoladas. Nesse caso, deixe um número ímpar delas.
worksheet-shrinks = A pilha { $heap } passa de { $size } ({ $from }) para { $left } ({ $to }), então tire { $size } − { $left } = { $count }.
worksheet-back = Voltar às questões

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [1] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [1] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = O número perdido é { $number }
key-parity = { $bit } (1s na linha: { $count })
key-nim-sum = = { $sum }
key-safe = Segura: a soma Nim é { $sum }
key-not-safe = Não segura: a soma Nim é { $sum }
key-count = { $count } (soma Nim: { $sum })
key-moves =
    { $count ->
        [1] Só uma jogada ganha: { $moves }
       *[other] Qualquer uma destas ganha: { $moves }
    }

## Links that cannot be read

question-not-one-number = “{ $heaps }” tem mais de um número.
question-only-one-number = “{ $heaps }” precisa de um segundo número, para ser o perdido.
question-needs-more-numbers = “{ $heaps }” precisa de um segundo número.
question-needs-two-numbers = “{ $heaps }” não são dois números.
question-needs-one-gate = “{ $heaps }” não indica uma única porta. Dê três números de modo que só uma entre AND, OR, XOR e NOT produza o terceiro, como em 12 10 8.
question-has-no-move = “{ $heaps }” não tem jogada vencedora para encontrar.
questions-need-a-skill = “questions” precisa de “skill”.
