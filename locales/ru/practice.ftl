## The skills

skill-binary = Двоичная запись
    .instruction = Запишите число в двоичном виде.
skill-decimal = Чтение битов
    .instruction = Какое число записано в двоичном виде? Запишите его как обычно.
skill-nim-sum = Ним-сумма
    .instruction = Найдите ним-сумму кучек.
skill-safe = Безопасно или нет
    .instruction = Последний камень выигрывает. Безопасно ли оставить эти кучки?
skill-move = Поиск хода
    .instruction = Последний камень выигрывает. Найдите выигрышный ход.
skill-count = Подсчёт ходов
    .instruction = Последний камень выигрывает. Сколько здесь выигрышных ходов?
skill-misere = Финал в мизере
    .instruction = Последний камень проигрывает. Найдите выигрышный ход.
skill-missing = Пропавшее число
    .instruction = Одно число пропало, но XOR всех чисел известен. Найдите биты пропавшего.
skill-parity = Бит чётности
    .instruction = Какой бит добавить, чтобы в строке было чётное число единиц?
skill-xor = XOR чисел
    .instruction = Найдите XOR чисел. Столбец даёт 1, если в нём нечётное число единиц.
skill-gates = Какой элемент?
    .instruction = Логический элемент столбец за столбцом получил C из битов A и B. Что это за элемент?
skill-key = Ключи и секреты
    .instruction = Ключ прячет сообщение с помощью XOR. Сообщение, ключ и шифровка связаны: XOR любых двух даёт третье.

## Questions

question-binary = Запишите *{ $number }* в двоичном виде.
    .then =
        { $count ->
            [0] { $number } и в двоичной записи выглядит как { $bits }.
            [1] { $number } — это один блок, а в двоичной записи { $bits }.
           *[other] { $number } — это { $bundles }, а в двоичной записи { $bits }.
        }
question-bits-differ = Найдите XOR двух чисел. Столбец даёт 1, если биты разные.
question-key = Это сообщение спрятали, сделав XOR с ключом. Верните его.
    .spy = Шпион увидел и сообщение, и его шифровку. Найдите ключ.
question-sum-found = { $equation }.
question-missing-found = Это XOR всего, что уцелело: { $equation }.
question-columns-are-even = Все столбцы чётные.
question-too-soon-to-switch = Сразу несколько кучек были больше 1, так что менять тактику было рано.
question-singles-are-odd = Осталось нечётное число одиночных камней, и последний возьмёт Ниматрон.

## The score

practice-streak = { $done } из { $all } подряд
level-rose = *Переходим на уровень { $level }:* { $skill }.
level-fell = *Вернёмся на уровень { $level }:* { $skill }.
level-is-top = *Вы на высшем уровне:* { $skill }.

## The Practice page

practice = Практика
    .about = { $skill } · уровень { $level } из { $top }
practice-skip = Пропустить
embed-lesson = Урок
editor-skill = Навык
editor-level = Уровень

levels = Навык и уровень
    .about = Ваш уровень в каждом навыке закрашен. Выберите навык, чтобы уровень рос вместе с вами, или число, чтобы остаться на этом уровне.
    .mixed = Все по очереди
level-link = { $skill }, уровень { $level }
    .yours = { $skill }, уровень { $level }, ваш уровень
level-of = { $skill }: уровень { $level } из { $top }

teachers = Учителю
    .endless = По этой ссылке вопросы на этот навык и уровень идут без конца.
teachers-make-set = Задание для класса
teachers-worksheet = Рабочий лист и ответы

## The worksheet

worksheet = Рабочий лист Nimsum
    .name = Имя:
    .answer = Ответ:
    .example = Пример решения
    .key = Ответы
worksheet-how-binary = Начните слева. Пишите 1, если число над столбцом помещается в то, что ещё осталось, и 0, если нет.
worksheet-how-decimal = Сложите числа, которые стоят над единицами.
worksheet-how-parity = Сосчитайте единицы. Если их число нечётное, добавочный бит равен 1, а если чётное — 0.
worksheet-how-missing = Запишите в двоичном виде известные числа и общий XOR. Потом заполните пропавшую строку так, чтобы в каждом столбце было чётное число единиц.
worksheet-how-gates = Проверьте каждый элемент на всех столбцах. И даёт 1, если оба бита равны 1, ИЛИ — если хотя бы один, а XOR — если они разные. НЕ даёт бит, обратный A.
worksheet-how-sum = Запишите каждое число в двоичном виде. Под чертой пишите 1, если в столбце нечётное число единиц, и 0, если чётное.
    .safe = Кучки безопасны, если получился 0.
    .move = Выберите кучку с единицей в самом левом нечётном столбце и переключите её биты во всех нечётных столбцах.
    .count = Каждая единица в самом левом нечётном столбце даёт один выигрышный ход.
    .misere = Сведите ним-сумму к 0. Но если при этом останутся только одиночные камни, оставьте нечётное их число.
worksheet-shrinks = Кучка { $heap } уменьшается с { $size } ({ $from }) до { $left } ({ $to }), значит, берём { $size } − { $left } = { $count }.
worksheet-back = Назад к вопросам

## The answer key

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
key-missing = Пропавшее число — { $number }
key-parity = { $bit } (единиц в строке: { $count })
key-nim-sum = = { $sum }
key-safe = Безопасно: ним-сумма равна { $sum }
key-not-safe = Опасно: ним-сумма равна { $sum }
key-count = { $count } (ним-сумма равна { $sum })
key-moves =
    { $count ->
        [1] Выигрывает один ход: { $moves }
       *[other] Выигрывает любой из ходов: { $moves }
    }

## Links that cannot be read

question-not-one-number = В «{ $heaps }» больше одного числа.
question-only-one-number = В «{ $heaps }» нужно второе число — то, которое пропадёт.
question-needs-more-numbers = В «{ $heaps }» нужно второе число.
question-needs-two-numbers = В «{ $heaps }» должно быть два числа.
question-needs-one-gate = По «{ $heaps }» нельзя однозначно узнать элемент. Дайте три числа так, чтобы третье давал только один из элементов И, ИЛИ, XOR и НЕ, например 12 10 8.
question-has-no-move = В позиции «{ $heaps }» нет выигрышного хода.
questions-need-a-skill = Для параметра «questions» нужен параметр «skill».
