daily-question = Quem tirar a última pedra ganha. *Encontre a única jogada vencedora.* Você tem uma tentativa.
    .misere = Desta vez, *quem tirar a última pedra perde.* Encontre a única jogada vencedora.
daily-see-result = Ver o resultado
daily-mark = Desafio { $number }
    .right = Desafio { $number }: certo
    .wrong = Desafio { $number }: errado

daily-streak =
    { $streak ->
        [1] Sequência: { $streak } dia
       *[other] Sequência: { $streak } dias
    }
daily-late = Jogados depois do seu dia, estes não contam para a sequência.
daily-early = Jogados antes do seu dia, estes não contam para a sequência.
    .replay = Jogar de novo pela sequência
daily-go-to-today = Ir para os cinco de hoje
daily-finish-yesterday = Terminar os cinco de ontem
daily-share = Cinco do dia do Nimsum, { $date }
    .score = { $marks } ({ $score } de { $all })
    .button = Enviar o resultado
