## The Analyze page

analyze = Анализ
    .about = Введите или вставьте любые кучки либо измените размер или бит на схеме.
    .variant = Введите или вставьте позицию либо целый файл позиций.
analyze-game = Игра
analyze-working = Расчёт, если последний ход выигрывает
analyze-too-many-to-draw = Кучек слишком много, чтобы нарисовать столбцы.
analyze-too-many-cases = Слишком много тестов для игры «{ $game }»: предел — { $most }.
analyze-in-case = Тест { $number }: { $problem }
analyze-after-moves = Разбирается позиция после ходов: { $moves }.
analyze-read-positions =
    { $count ->
        [1] Прочитана { $count } позиция. Пишите каждую с новой строки.
        [one] Прочитана { $count } позиция.
        [few] Прочитаны { $count } позиции.
        [many] Прочитано { $count } позиций.
       *[other] Прочитано { $count } позиций.
    }
analyze-ask = Спросить класс
analyze-view = Показать ним-сумму
    .columns = В столбцах
    .pairs = Сокращением пар
analyze-folded = Текст слишком длинный для показа. Чтобы заменить его, введите или вставьте новый.
    .unfold = Править по частям
analyze-part = Часть { $number } из { $count }
    .previous = Предыдущая часть
    .next = Следующая часть
analyze-read-example =
    { $count ->
        [one] Показан пример: { $count } кучка.
        [few] Показан пример: { $count } кучки.
        [many] Показан пример: { $count } кучек.
       *[other] Показан пример: { $count } кучек.
    }
analyze-read =
    { $count ->
        [one] Прочитана { $count } кучка.
        [few] Прочитаны { $count } кучки.
        [many] Прочитано { $count } кучек.
       *[other] Прочитано { $count } кучек.
    }
analyze-read-counted =
    { $count ->
        [one] Прочитано количество, а за ним { $count } кучка.
        [few] Прочитано количество, а за ним { $count } кучки.
        [many] Прочитано количество, а за ним { $count } кучек.
       *[other] Прочитано количество, а за ним { $count } кучек.
    }
analyze-read-cases = Прочитано тестов: { $cases }. Всего кучек: { $count }.

## Verdicts

analyze-verdicts-hidden = Победитель скрыт, пока не открыта вся ним-сумма.
analyze-play = Сыграть
analyze-more = Показать ещё (осталось { $count })
    .countless = Показать ещё
analyze-normal = Если последний камень выигрывает
    .move = Если последний ход выигрывает
analyze-misere = Если последний камень проигрывает (мизер)
    .move = Если последний ход проигрывает (мизер)
analyze-first-wins = Выигрывает первый игрок.
analyze-second-wins = Выигрывает второй игрок.
analyze-winning-moves = Выигрышных первых ходов: { $count }.
    .countless = Выигрышных первых ходов не сосчитать.
analyze-no-move = Ходов нет.
analyze-all-paired = Ним-сумма равна 0, и любой ход её портит.
analyze-ending = Больше одного камня — максимум в одной кучке, поэтому победитель оставляет нечётное число одиночных камней.
analyze-exercise-none = В задаче по программированию ответом будет -1, то есть «таких ходов нет».
analyze-take = Взять { $count } из { $heap }.
analyze-move = { $name }.
analyze-leaves = Останется: { $heaps }.
analyze-stays-by-xor = Останется: кучка ⊕ ним-сумма = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = Останется: { $size } − { $count } = { $left }

## The table for a file of cases

cases = Тесты
    .note = В скобках — число выигрышных первых ходов.
cases-copy = Копировать ответы
cases-show = Показать тест { $number }
cases-case = Тест
cases-heap-count = Кучек
cases-normal = Обычная
    .winner = Победитель
    .moves = Выигрышных ходов
cases-misere = Мизер
    .winner = Победитель в мизере
    .moves = Выигрышных ходов в мизере
cases-first = Первый
    .with-moves = Первый ({ $count })
    .countless = Первый (очень много)
cases-countless = очень много
cases-unsolved = Не решено
cases-position = Позиция
cases-second = Второй
cases-drawn = Тест { $number } из { $count }
