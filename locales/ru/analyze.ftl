reading-question = Как это прочитать?
reading-list = Один список (кучек: { $count })
reading-counted = Количество, затем кучки ({ $count })
reading-counted-cases = Тесты ({ $count }), каждый после своего количества
reading-lines = Отдельные тесты ({ $count })
reading-headed = { $reading }, под числом тестов
reading-thousands = { $reading }, с разделителями тысяч
reading-total = { $reading }, без итога
## How typed heaps were read

## The XOR figure

figure-columns = Двоичные столбцы
figure-nim-sum = Ним-сумма
figure-heap = Кучка { $heap }
figure-bit = Бит кучки { $heap } в столбце «{ $bundle }»
figure-rest = Прочие
    .note =
        { $count ->
            [one] «Прочие» — это ним-сумма ещё { $count } кучки.
            [few] «Прочие» — это ним-сумма ещё { $count } кучек.
            [many] «Прочие» — это ним-сумма ещё { $count } кучек.
           *[other] «Прочие» — это ним-сумма ещё { $count } кучек.
        }
figure-cancelled = сокращено
figure-left-over = Осталось:
    .nothing = ничего, то есть 0
figure-reveal = Открыть столбец
figure-hide-again = Снова скрыть
figure-too-many-bundles =
    { $count ->
        [one] В этих кучках { $count } блок. Кучек слишком много для рисунка.
        [few] В этих кучках { $count } блока. Кучек слишком много для рисунка.
        [many] В этих кучках { $count } блоков. Кучек слишком много для рисунка.
       *[other] В этих кучках { $count } блоков. Кучек слишком много для рисунка.
    }
figure-pairs-cancel =
    { $pairs ->
        [one] Сокращается { $pairs } пара.
        [few] Сокращаются { $pairs } пары.
        [many] Сокращается { $pairs } пар.
       *[other] Сокращается { $pairs } пар.
    }
figure-revealed-column = Столбец { $column } даёт { $digit }.
figure-revealed-sum = Ним-сумма равна { $sum }.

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
analyze-heaps = Кучки
analyze-view = Показать ним-сумму
    .columns = В столбцах
    .pairs = Сокращением пар
analyze-folded = Текст слишком длинный для показа. Чтобы заменить его, введите или вставьте новый.
    .unfold = Править по частям
analyze-part = Часть { $number } из { $count }
    .previous = Предыдущая часть
    .next = Следующая часть
analyze-only-nim = Эта схема — только для классического Нима.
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
analyze-nothing-to-take = Брать нечего.
analyze-odd-column = По одному ходу даёт каждая кучка с единицей в столбце { $column } — самом левом из нечётных.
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
