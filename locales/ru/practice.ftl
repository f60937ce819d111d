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
    .instruction = Одно число пропало, но ним-сумма всех чисел известна. Найдите его биты.
skill-parity = Бит чётности
    .instruction = Какой бит добавить, чтобы в строке было чётное число единиц?

## Questions

question-binary = Запишите *{ $number }* в двоичном виде.
    .then =
        { $count ->
            [0] { $number } и в двоичной записи выглядит как { $bits }.
            [1] { $number } — это один блок, а в двоичной записи { $bits }.
           *[other] { $number } — это { $bundles }, а в двоичной записи { $bits }.
        }
question-sum-found = { $equation }.
question-missing-found = Это XOR всего, что уцелело: { $equation }.
question-columns-are-even = Все столбцы чётные.
question-too-soon-to-switch = Сразу несколько кучек были больше 1, так что менять тактику было рано.
question-singles-are-odd = Осталось нечётное число одиночных камней, и последний возьмёт Ниматрон.

## The score

practice-place = Вопрос { $number } из { $all }
practice-streak = { $done } из { $all } подряд
level-rose = *Переходим на уровень { $level }:* { $skill }.
level-fell = *Вернёмся на уровень { $level }:* { $skill }.
level-is-top = *Вы на высшем уровне:* { $skill }.

## The result of a class set

result = Результат
    .score = Верно с первого раза: { $right } из { $all }.
result-mark =
    .right = Вопрос { $number }: верно
    .wrong = Вопрос { $number }: неверно
result-given = Ответ: { $given }.
result-key = Верный ответ: { $key }
result-hinted = с подсказкой
result-skipped = пропущен
result-name = Ваше имя (по желанию)
    .note = Оно останется на этом устройстве, если вы не отправите ссылку.
result-name-too-long =
    { $most ->
        [one] Имя слишком длинное: предел — { $most } символ.
        [few] Имя слишком длинное: предел — { $most } символа.
        [many] Имя слишком длинное: предел — { $most } символов.
       *[other] Имя слишком длинное: предел — { $most } символов.
    }
result-send = Ссылка для учителя
result-no-proof = Карточка не доказывает, что всё решено честно.
result-not-an-answer = «{ $text }» — не ответ.
result-miscounted = Ответы не сходятся с вопросами. Ответов: { $count }. Вопросов: { $questions }.
result-try-the-set = Решить это задание

## The Practice page

practice = Практика
    .about = { $skill } · уровень { $level } из { $top }
    .finished = Это был последний вопрос.
practice-skip = Пропустить
practice-more = Решать дальше
practice-restart = Начать задание заново
    .warning = Ваши ответы в этом задании будут стёрты.
    .cancel = Продолжить

whose = Чьи это ответы?
    .about = Кто-то уже начал это задание на этом устройстве. Если это были не вы, прежние ответы будут стёрты, и вы начнёте с первого вопроса.
    .mine = Это мои ответы
    .new = Это не мои, начать заново

levels = Навык и уровень
    .about = Ваш уровень в каждом навыке закрашен. Выберите навык, чтобы уровень рос вместе с вами, или число, чтобы остаться на этом уровне.
    .mixed = Все по очереди
level-link = { $skill }, уровень { $level }
    .yours = { $skill }, уровень { $level }, ваш уровень
level-of = { $skill }: уровень { $level } из { $top }

teachers = Учителю
    .set = Все, кто откроет эту ссылку, получат эти же вопросы, но без ответов.
    .endless = По этой ссылке вопросы на этот навык и уровень идут без конца.
teachers-make-set = Задание для класса
teachers-make-another = Другое задание
teachers-worksheet = Рабочий лист и ответы

## The worksheet

worksheet = Nimsum: { $skill }
    .name = Имя:
    .answer = Ответ:
    .example = Пример решения
    .key = Ответы
worksheet-how-binary = Начните слева. Пишите 1, если число над столбцом помещается в то, что ещё осталось, и 0, если нет.
worksheet-how-decimal = Сложите числа, которые стоят над единицами.
worksheet-how-parity = Сосчитайте единицы. Если их число нечётное, добавочный бит равен 1, а если чётное — 0.
worksheet-how-missing = Запишите в двоичном виде известные числа и ним-сумму. Потом заполните пропавшую строку так, чтобы в каждом столбце было чётное число единиц.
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

in-question = Вопрос { $number }: { $problem }
question-not-one-number = В «{ $heaps }» больше одного числа.
question-only-one-number = В «{ $heaps }» нужно второе число — то, которое пропадёт.
question-has-no-move = В позиции «{ $heaps }» нет выигрышного хода.
questions-need-a-skill = Для параметра «questions» нужен параметр «skill».
too-many-questions = Слишком много вопросов: предел — { $most }.
worksheet-needs-a-set = Для рабочего листа нужен параметр «questions».
