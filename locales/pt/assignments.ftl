assignment-place = { $number } de { $all }
assignment-summary =
    { $count ->
        [1] { $titles } ({ $count } item)
       *[other] { $titles } ({ $count } itens)
    }
practice-restart = Recomeçar esta lista
    .warning = As respostas que você já deu nesta lista serão apagadas.
whose = De quem são estas respostas?
    .about = Alguém já começou esta lista neste aparelho. Se você é outra pessoa, essas respostas são apagadas e você começa da primeira pergunta.
    .mine = São minhas
    .new = Sou outra pessoa
result = Resultado
    .score = Acertos de primeira: { $right } de { $all }.
result-mark =
    .right = Questão { $number }: certa
    .wrong = Questão { $number }: errada
result-given = Resposta dada: { $given }.
result-key = Solução: { $key }
result-hinted = usou uma dica
result-skipped = sem resposta
result-name = Seu nome
    .missing = Digite seu nome primeiro, para o professor saber de quem é.
result-name-too-long = Esse nome é longo demais: o limite é { $most } caracteres.
hand-in = Entregar
    .words = Resultado de { $name } no Nimsum
    .note = Você recebe um link para enviar ao professor. Nada sai deste aparelho até você enviá-lo.
result-no-proof = Este cartão não é à prova de fraude.
result-try-the-set = Tentar estas questões
result-mark-a-class = Corrigir a turma toda
platform-has-the-result = Seu resultado foi entregue. Pode fechar esta página.
platform-is-silent = A plataforma de ensino não está salvando suas respostas. Deixe esta página aberta e entregue um link no final.
slipped-added =
    { $count ->
        [1] { $count } somou os números
       *[other] { $count } somaram os números
    }
slipped-used-or =
    { $count ->
        [1] { $count } usou OR
       *[other] { $count } usaram OR
    }
slipped-back-to-front =
    { $count ->
        [1] { $count } pôs os bits de trás para a frente
       *[other] { $count } puseram os bits de trás para a frente
    }
slipped-copied-the-bits =
    { $count ->
        [1] { $count } copiou os bits
       *[other] { $count } copiaram os bits
    }
slipped-counted-the-ones =
    { $count ->
        [1] { $count } contou os 1s
       *[other] { $count } contaram os 1s
    }
slipped-took-the-sum =
    { $count ->
        [1] { $count } tirou tantas pedras quanto o valor da soma Nim
       *[other] { $count } tiraram tantas pedras quanto o valor da soma Nim
    }
slipped-wrong-heap =
    { $count ->
        [1] { $count } escolheu a pilha errada
       *[other] { $count } escolheram a pilha errada
    }
slipped-wrong-amount =
    { $count ->
        [1] { $count } acertou a pilha, mas não a quantidade
       *[other] { $count } acertaram a pilha, mas não a quantidade
    }
slipped-zero-in-misere =
    { $count ->
        [1] { $count } jogou como se a última pedra ganhasse
       *[other] { $count } jogaram como se a última pedra ganhasse
    }
slipped-left-a-big-heap =
    { $count ->
        [1] { $count } deixou uma pilha maior que 1
       *[other] { $count } deixaram uma pilha maior que 1
    }
slipped-even-total =
    { $count ->
        [1] { $count } achou que um total par é seguro
       *[other] { $count } acharam que um total par é seguro
    }
slipped-counted-columns =
    { $count ->
        [1] { $count } contou as colunas ímpares
       *[other] { $count } contaram as colunas ímpares
    }
slipped-gave-the-sum =
    { $count ->
        [1] { $count } respondeu com a soma Nim
       *[other] { $count } responderam com a soma Nim
    }
slipped-skipped =
    { $count ->
        [1] { $count } pulou a questão
       *[other] { $count } pularam a questão
    }
slipped-hinted =
    { $count ->
        [1] { $count } usou uma dica
       *[other] { $count } usaram uma dica
    }
slipped-answered =
    { $count ->
        [1] { $count } respondeu: { $answer }
       *[other] { $count } responderam: { $answer }
    }
in-item = Item { $number }: { $problem }
not-an-item = “{ $text }” não é uma lição, um passo nem uma questão.
assignment-is-empty = Este link não tem lições nem questões. Talvez esteja cortado.
assignment-is-too-long = Uma tarefa tem no máximo { $most } passos e questões.
result-not-an-answer = “{ $text }” não é uma resposta.
result-miscounted = As respostas não correspondem à tarefa. Respostas: { $count }. Itens: { $items }.
