daily-question = Quem tirar a última pedra ganha. *Encontre a única jogada vencedora.* Você tem uma tentativa.
    .misere = Desta vez, *quem tirar a última pedra perde.* Encontre a única jogada vencedora.
daily-leaves-twins = Ficam duas pilhas de { $size }, e você pode copiar cada resposta.
    .all = Cada pilha fica com outra igual, e você pode copiar cada resposta.
daily-leaves-singles =
    { $count ->
        [1] Fica { $count } pedra, que o adversário tem de tirar.
       *[other] Ficam { $count } pedras isoladas. O número é ímpar, então a última é do adversário.
    }
daily-leaves-pairs = Assim, cada 1 das colunas fica com um par: { $equation }.
daily-see-result = Ver o resultado
daily-mark = Desafio { $number }
    .right = Desafio { $number }: certo
    .wrong = Desafio { $number }: errado

daily-score = Acertos: { $score } de { $all }
daily-streak =
    { $streak ->
        [1] Sequência: { $streak } dia
       *[other] Sequência: { $streak } dias
    }
daily-tomorrow = À meia-noite chegam mais cinco. Responda a todos, mesmo errando, para manter a sequência.
daily-late = Jogados depois do seu dia, estes não contam para a sequência.
daily-early = Jogados antes do seu dia, estes não contam para a sequência.
    .replay = Jogar de novo pela sequência
daily-go-to-today = Ir para os cinco de hoje
daily-finish-yesterday = Terminar os cinco de ontem
daily-share = Cinco do dia do Nimsum, { $date }
    .score = { $marks } ({ $score } de { $all })
    .button = Enviar o resultado
