## Where

error-in-heap = Кучка { $heap }: { $problem }
error-in-long-list = Строка { $line }, кучка № { $number }: { $problem }
error-on-line = Строка { $line }: { $problem }

## Numbers

error-no-number = Введите число.
error-not-a-number = «{ $text }» — не число. Пишите так: 5, 0b101 или 0x1f.
error-negative = «{ $text }» — отрицательное число. Нужно 0 или больше.
error-not-whole = «{ $text }» — не целое число.
error-stray-bracket = В «{ $text }» лишняя скобка. Можно взять в одну пару скобок весь список.
error-leading-zeros = В начале «{ $text }» стоят нули. Напишите число без них.
error-unmarked-binary = В начале «{ $text }» стоят нули. Двоичное число пишите так: 0b{ $text }.
error-thousands-group = В начале «{ $text }» стоят нули. Запятые и пробелы разделяют кучки, поэтому тысячу пишите так: 1000.
error-ambiguous-separator = «{ $text }» можно понять по-разному: точка или запятая может отделять дробную часть или тысячи. Напишите число без неё.
error-scientific = «{ $text }» — экспоненциальная запись, и число может быть округлено. Выпишите все его цифры.
error-ambiguous-caret = «{ $text }» можно понять по-разному: ^ означает и степень, и XOR. Степень запишите числом, например 32, а XOR — с пробелами: 2 ^ 5.
error-too-large = Число «{ $text }» слишком большое: предел — { $limit }.

## Lists

error-text-too-long = Текст слишком длинный: предел — { $megabytes } МБ.
error-no-heaps = Здесь нет кучек. Укажите их размеры, например 3 4 5.
error-missing-size = У кучки { $heap } не указан размер. Для пустой кучки пишите 0.
error-too-many-heaps = Начиная с «{ $text }» кучки лишние: предел — { $limit }.
error-heaps-in-label = «{ $text }» похоже на кучки, а не на метку. Дайте один список, а перед ним — не больше одной метки.
error-table = «{ $text }» — заголовок таблицы. Оставьте только строку или столбец с кучками.
error-wrong-heap-count = Указано количество { $said }, а кучек на самом деле { $found }.
error-wrong-case-count = Указано количество { $said }, а тестов на самом деле { $found }.
error-missing-count = В строке над «{ $text }» не указано количество.
error-ambiguous = Текст неоднозначен. Укажите его формат (layout), один из этих: { $names }.
error-miscount = Если в нём есть количества, одно из них неверно. { $problem }
error-not-a-layout = «{ $text }» — не формат. Укажите counted, lines или list.
error-several-cases = В этом файле несколько тестов ({ $cases }). Дайте кучки одного из них.

## Notation

error-not-a-move = «{ $text }» — не ход. Пишите A2 для кучки, toB для стопки, 5x3 для кольца или ab.ac для графа (буквы латинские).
error-not-an-edge = «{ $text }» — не ребро. Напишите латинские буквы двух его концов: ab.
error-loop = «{ $text }» соединяет вершину с ней самой.
error-edge-twice-in-move = В «{ $text }» одно ребро названо дважды.
error-no-shared-vertex = Ход «{ $text }» невозможен: у этих рёбер нет общей вершины.

## Illegal moves

error-must-take = Ход { $mv } невозможен: ход из кучки записывается как A2.
error-no-such-heap = Ход { $mv } невозможен: кучки { $heap } нет.
error-empty-heap = Ход { $mv } невозможен: кучка { $heap } пуста.
error-take-at-least-one = Ход { $mv } невозможен: нужно взять хотя бы один камень.
error-heap-too-small = Ход { $mv } невозможен: в кучке { $heap } всего { $size }.
error-take-at-most = Ход { $mv } невозможен: можно взять не больше { $most }.
error-not-largest = Ход { $mv } невозможен: кучка { $heap } не наибольшая.
error-same-from-both = Ход { $mv } невозможен: из обеих кучек нужно брать поровну.
error-touches-too-many =
    { $most ->
        [1] Ход { $mv } невозможен: брать можно только из одной кучки.
        [one] Ход { $mv } невозможен: брать можно не больше чем из { $most } кучки.
        [few] Ход { $mv } невозможен: брать можно не больше чем из { $most } кучек.
        [many] Ход { $mv } невозможен: брать можно не больше чем из { $most } кучек.
       *[other] Ход { $mv } невозможен: брать можно не больше чем из { $most } кучек.
    }
error-not-among-the-takes = Ход { $mv } невозможен: числа { $count } нет в списке разрешённых ходов.
error-must-place = Ход { $mv } невозможен: нужно положить фишку, например toA.
error-all-placed = Ход { $mv } невозможен: все фишки уже разложены.
error-no-such-stack = Ход { $mv } невозможен: стопки { $stack } нет.
error-must-take-arc = Ход { $mv } невозможен: ход в кольце записывается как 5x3.
error-beyond-ring =
    { $ring ->
        [one] Ход { $mv } невозможен: в кольце всего { $ring } камень.
        [few] Ход { $mv } невозможен: в кольце всего { $ring } камня.
        [many] Ход { $mv } невозможен: в кольце всего { $ring } камней.
       *[other] Ход { $mv } невозможен: в кольце всего { $ring } камней.
    }
error-arc-length =
    { $most ->
        [one] Ход { $mv } невозможен: можно взять от 1 до { $most } камня.
        [few] Ход { $mv } невозможен: можно взять от 1 до { $most } камней.
        [many] Ход { $mv } невозможен: можно взять от 1 до { $most } камней.
       *[other] Ход { $mv } невозможен: можно взять от 1 до { $most } камней.
    }
error-stone-gone = Ход { $mv } невозможен: камень { $stone } уже взят.
error-must-cut = Ход { $mv } невозможен: ход в графе записывается как ab.ac.
error-no-such-edge = Ход { $mv } невозможен: ребра { $edge } нет.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] Слишком мало фишек ({ $value }): нужно от { $least } до { $most }.
        [stacks] Слишком мало стопок ({ $value }): нужно от { $least } до { $most }.
        [takes] Слишком мало разрешённых ходов ({ $value }): нужно от { $least } до { $most }.
        [take] Слишком мало камней за ход ({ $value }): нужно от { $least } до { $most }.
        [touched] Слишком мало кучек за ход ({ $value }): нужно от { $least } до { $most }.
       *[ring] Слишком мало камней в кольце ({ $value }): нужно от { $least } до { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] Слишком много фишек ({ $value }): нужно от { $least } до { $most }.
        [stacks] Слишком много стопок ({ $value }): нужно от { $least } до { $most }.
        [takes] Слишком много разрешённых ходов ({ $value }): нужно от { $least } до { $most }.
        [take] Слишком много камней за ход ({ $value }): нужно от { $least } до { $most }.
        [touched] Слишком много кучек за ход ({ $value }): нужно от { $least } до { $most }.
       *[ring] Слишком много камней в кольце ({ $value }): нужно от { $least } до { $most }.
    }
error-no-take-allowed = Если брать не больше 0, ходов не будет. Укажите 1 или больше.
error-too-much-candy = Это слишком много для Конфетного Нима (кучек: { $heaps }, наибольшая: { $largest }). Предел — 3 кучки по 63, 5 по 20, 6 по 15 или 8 кучек, где всего 64 конфеты.
error-too-many-edges = Слишком много рёбер ({ $count }): предел — { $limit }.
error-edge-twice-in-graph = Ребро { $edge } указано дважды.
error-no-period = При таких ходах у значений не видно периода до размера { $bound }, поэтому все кучки должны быть меньше этого числа.
error-misere-needs-one-heap = Мизер со списком разрешённых ходов решён только для одной кучки, а здесь их { $heaps }.

## Positions and moves as text

error-wrong-length =
    { $wanted ->
        [one] В «{ $key }» должно быть { $wanted } число, а не { $found }.
        [few] В «{ $key }» должно быть { $wanted } числа, а не { $found }.
        [many] В «{ $key }» должно быть { $wanted } чисел, а не { $found }.
       *[other] В «{ $key }» должно быть { $wanted } чисел, а не { $found }.
    }
error-missing-key = В позиции не хватает параметра «{ $key }».
error-not-a-position = Не удалось прочитать «{ $text }». Запишите позицию так: nim heaps=3,4,5.
error-bad-parts = «{ $text }» — не ход. Его части должны относиться к двум или трём разным кучкам, например A3.B3.

reading-question = Как это прочитать?
reading-list = Один список (кучек: { $count })
reading-counted = Количество, затем кучки ({ $count })
reading-counted-cases = Тесты ({ $count }), каждый после своего количества
reading-lines = Отдельные тесты ({ $count })
reading-headed = { $reading }, под числом тестов
reading-thousands = { $reading }, с разделителями тысяч
reading-total = { $reading }, без итога

date-malformed = «{ $text }» не похоже на дату. Напишите год, месяц и день, например 2027-01-31.
date-not-in-calendar = Даты { $text } нет в календаре.
