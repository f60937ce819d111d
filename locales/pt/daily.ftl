daily = Cinco do dia
daily-question = Quem tirar a última pedra ganha. *Encontre a única jogada vencedora.* Você tem uma tentativa.
    .misere = Desta vez, *quem tirar a última pedra perde.* Encontre a única jogada vencedora.
daily-see-result = Ver o resultado
daily-mark = Desafio { $number }
    .right = Desafio { $number }: certo
    .wrong = Desafio { $number }: errado
daily-verdict =
    .perfect = Os cinco. Vou mandar revisar meus fios.
    .good = { $score } de 5. Vou trocar o óleo e já volto.
    .fair = { $score } de 5. Você ainda tem salvação.
    .poor = { $score } de 5. Até amanhã, então. Daqui não saio.
daily-standing =
    .streak = Sequência
    .best = Recorde
    .wait = Novos em
daily-calendar = Dias anteriores
    .earlier = Mês anterior
    .later = Mês seguinte
    .played = { $date }: acertou { $score } de { $all }
    .begun = { $date }: iniciado
daily-bonus = Bônus: { $game }
    .one-game = Você tem uma só partida.
    .won = Bônus ganho: { $game }
    .lost = Bônus perdido: { $game }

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
