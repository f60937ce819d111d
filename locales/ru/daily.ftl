daily = Пятёрка дня
daily-question = Кто берёт последний камень, тот выигрывает. *Найдите единственный выигрышный ход.* Попытка одна.
    .misere = На этот раз *кто берёт последний камень, тот проигрывает.* Найдите единственный выигрышный ход.
daily-see-result = Узнать результат
daily-mark = Задача { $number }
    .right = Задача { $number }: верно
    .wrong = Задача { $number }: неверно
daily-verdict =
    .perfect = Все пять. Пусть мне проверят проводку.
    .good = { $score } из 5. Схожу смажусь и вернусь.
    .fair = { $score } из 5. Вы ещё не безнадёжны.
    .poor = { $score } из 5. Что ж, до завтра. Я всегда здесь.
daily-standing =
    .streak = Серия
    .best = Рекорд
    .wait = До новой
daily-calendar = Прошлые дни
    .earlier = Предыдущий месяц
    .later = Следующий месяц
    .played = { $date }: верно { $score } из { $all }
    .begun = { $date }: начато
daily-bonus = Бонус: { $game }
    .one-game = У вас одна партия.
    .won = Бонус выигран: { $game }
    .lost = Бонус проигран: { $game }

daily-streak =
    { $streak ->
        [one] Серия: { $streak } день
        [few] Серия: { $streak } дня
        [many] Серия: { $streak } дней
       *[other] Серия: { $streak } дней
    }
daily-late = Задачи, начатые позже своего дня, в серию не входят.
daily-early = Задачи, начатые раньше своего дня, в серию не входят.
    .replay = Решить заново для серии
daily-go-to-today = К сегодняшней пятёрке
daily-finish-yesterday = Дорешать вчерашнюю пятёрку
daily-share = Пятёрка дня в Nimsum, { $date }
    .score = { $marks } ({ $score } из { $all })
    .button = Поделиться итогом
