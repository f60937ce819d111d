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
    .instruction = Um número se perdeu, mas sabemos a soma Nim de todos. Descubra os bits dele.
skill-parity = O bit de paridade
    .instruction = Que bit extra deixa esta linha com um número par de 1s?

## Questions. $count is how many bundles make up the number.

question-binary = Escreva *{ $number }* em binário.
    .then =
        { $count ->
            [0] { $number } também é { $bits } em binário.
            [1] { $number } é um pacote só, então é { $bits } em binário.
           *[other] { $number } é { $bundles }, então é { $bits } em binário.
        }
question-sum-found = { $equation }.
question-missing-found = É o XOR de tudo o que restou: { $equation }.
question-columns-are-even = Todas as colunas são pares.
question-too-soon-to-switch = Havia mais de uma pilha maior que 1, então ainda era cedo para mudar de plano.
question-singles-are-odd = Resta um número ímpar de pedras isoladas, então a última é do Nimatron.

## The score

practice-place = Questão { $number } de { $all }
practice-streak = { $done } de { $all } seguidas
level-rose = *Subiu para o nível { $level }:* { $skill }.
level-fell = *Voltou ao nível { $level }:* { $skill }.
level-is-top = *Você está no nível máximo:* { $skill }.

## The result of a class set

result = Resultado
    .score = Acertos de primeira: { $right } de { $all }.
result-mark =
    .right = Questão { $number }: certa
    .wrong = Questão { $number }: errada
result-given = Resposta dada: { $given }.
result-key = Solução: { $key }
result-hinted = usou uma dica
result-skipped = sem resposta
result-name = Seu nome, se quiser
    .note = Ele fica neste aparelho, a menos que você envie o link.
result-name-too-long = Esse nome é longo demais: o limite é { $most } caracteres.
result-send = Link para entregar
result-no-proof = Este cartão não é à prova de fraude.
result-not-an-answer = “{ $text }” não é uma resposta.
result-miscounted = As respostas não correspondem às questões. Respostas: { $count }. Questões: { $questions }.
result-try-the-set = Tentar estas questões

## The Practice page

practice = Treinar
    .about = { $skill } · nível { $level } de { $top }
    .finished = Essa foi a última questão.
practice-skip = Pular
practice-more = Treinar mais
practice-restart = Recomeçar esta lista
    .warning = As respostas que você já deu nesta lista serão apagadas.
    .cancel = Não recomeçar

whose = De quem são estas respostas?
    .about = Alguém já começou esta lista neste aparelho. Se você é outra pessoa, essas respostas são apagadas e você começa da primeira pergunta.
    .mine = São minhas
    .new = Sou outra pessoa

levels = Tópico e nível
    .about = Seu nível em cada tópico está marcado. Escolha um tópico para o nível subir com você, ou um número para ficar nesse nível.
    .mixed = Todos, alternados
level-link = { $skill }, nível { $level }
    .yours = { $skill }, nível { $level }, seu nível
level-of = { $skill }: nível { $level } de { $top }

teachers = Para professores
    .set = Quem abrir este link recebe estas mesmas questões, sem as soluções.
    .endless = Este link abre questões sem fim, deste tópico e deste nível.
teachers-make-set = Criar lista para a turma
teachers-make-another = Criar outra lista
teachers-worksheet = Folha de exercícios e soluções

## The worksheet

worksheet = Nimsum: { $skill }
    .name = Nome:
    .answer = Resposta:
    .example = Exemplo resolvido
    .key = Soluções
worksheet-how-binary = Comece pela esquerda. Escreva 1 se o número da coluna couber no que ainda resta, e 0 se não couber.
worksheet-how-decimal = Some os números que estão acima dos 1s.
worksheet-how-parity = Conte os 1s. Se der ímpar, o bit extra é 1. Se der par, é 0.
worksheet-how-missing = Escreva em binário os números que você conhece e a soma Nim. Depois preencha a linha perdida para que cada coluna tenha um número par de 1s.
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

in-question = Questão { $number }: { $problem }
question-not-one-number = “{ $heaps }” tem mais de um número.
question-only-one-number = “{ $heaps }” precisa de um segundo número, para ser o perdido.
question-has-no-move = “{ $heaps }” não tem jogada vencedora para encontrar.
questions-need-a-skill = “questions” precisa de “skill”.
too-many-questions = Questões demais: o limite é { $most }.
worksheet-needs-a-set = Uma folha de exercícios precisa de “questions”.
