assignment-place = { $number } из { $all }
assignment-summary =
    { $count ->
        [one] { $titles } ({ $count } пункт)
        [few] { $titles } ({ $count } пункта)
        [many] { $titles } ({ $count } пунктов)
       *[other] { $titles } ({ $count } пунктов)
    }
practice-restart = Начать задание заново
    .warning = Ваши ответы в этом задании будут стёрты.
whose = Чьи это ответы?
    .about = Кто-то уже начал это задание на этом устройстве. Если это были не вы, прежние ответы будут стёрты, и вы начнёте с первого вопроса.
    .mine = Это мои ответы
    .new = Это не мои, начать заново
result = Результат
    .score = Верно с первого раза: { $right } из { $all }.
result-mark =
    .right = Вопрос { $number }: верно
    .wrong = Вопрос { $number }: неверно
result-given = Ответ: { $given }.
result-key = Верный ответ: { $key }
result-hinted = с подсказкой
result-skipped = пропущен
result-name = Ваше имя
    .missing = Сначала введите имя, чтобы учитель знал, чья это работа.
result-name-too-long =
    { $most ->
        [one] Имя слишком длинное: предел — { $most } символ.
        [few] Имя слишком длинное: предел — { $most } символа.
        [many] Имя слишком длинное: предел — { $most } символов.
       *[other] Имя слишком длинное: предел — { $most } символов.
    }
hand-in = Сдать
    .words = Результат в Nimsum: { $name }
    .note = Вы получите ссылку для учителя. Пока вы её не отправите, всё остаётся на этом устройстве.
result-no-proof = Карточка не доказывает, что всё решено честно.
result-try-the-set = Решить это задание
result-mark-a-class = Проверить весь класс
platform-has-the-result = Работа сдана. Страницу можно закрыть.
platform-is-silent = Учебная платформа не сохраняет ваши ответы. Не закрывайте страницу, а в конце сдайте работу ссылкой.
slipped-added =
    { $count ->
        [one] { $count } ученик сложил числа
        [few] { $count } ученика сложили числа
        [many] { $count } учеников сложили числа
       *[other] { $count } учеников сложили числа
    }
slipped-used-or =
    { $count ->
        [one] { $count } ученик применил ИЛИ
        [few] { $count } ученика применили ИЛИ
        [many] { $count } учеников применили ИЛИ
       *[other] { $count } учеников применили ИЛИ
    }
slipped-back-to-front =
    { $count ->
        [one] { $count } ученик перепутал порядок битов
        [few] { $count } ученика перепутали порядок битов
        [many] { $count } учеников перепутали порядок битов
       *[other] { $count } учеников перепутали порядок битов
    }
slipped-copied-the-bits =
    { $count ->
        [one] { $count } ученик переписал биты
        [few] { $count } ученика переписали биты
        [many] { $count } учеников переписали биты
       *[other] { $count } учеников переписали биты
    }
slipped-counted-the-ones =
    { $count ->
        [one] { $count } ученик сосчитал единицы
        [few] { $count } ученика сосчитали единицы
        [many] { $count } учеников сосчитали единицы
       *[other] { $count } учеников сосчитали единицы
    }
slipped-took-the-sum =
    { $count ->
        [one] { $count } ученик взял число камней, равное ним-сумме
        [few] { $count } ученика взяли число камней, равное ним-сумме
        [many] { $count } учеников взяли число камней, равное ним-сумме
       *[other] { $count } учеников взяли число камней, равное ним-сумме
    }
slipped-wrong-heap =
    { $count ->
        [one] { $count } ученик выбрал не ту кучку
        [few] { $count } ученика выбрали не ту кучку
        [many] { $count } учеников выбрали не ту кучку
       *[other] { $count } учеников выбрали не ту кучку
    }
slipped-wrong-amount =
    { $count ->
        [one] { $count } ученик верно выбрал кучку, но не число камней
        [few] { $count } ученика верно выбрали кучку, но не число камней
        [many] { $count } учеников верно выбрали кучку, но не число камней
       *[other] { $count } учеников верно выбрали кучку, но не число камней
    }
slipped-zero-in-misere =
    { $count ->
        [one] { $count } ученик играл так, будто последний камень выигрывает
        [few] { $count } ученика играли так, будто последний камень выигрывает
        [many] { $count } учеников играли так, будто последний камень выигрывает
       *[other] { $count } учеников играли так, будто последний камень выигрывает
    }
slipped-left-a-big-heap =
    { $count ->
        [one] { $count } ученик оставил кучку больше 1
        [few] { $count } ученика оставили кучку больше 1
        [many] { $count } учеников оставили кучку больше 1
       *[other] { $count } учеников оставили кучку больше 1
    }
slipped-even-total =
    { $count ->
        [one] { $count } ученик счёл чётную сумму безопасной
        [few] { $count } ученика сочли чётную сумму безопасной
        [many] { $count } учеников сочли чётную сумму безопасной
       *[other] { $count } учеников сочли чётную сумму безопасной
    }
slipped-counted-columns =
    { $count ->
        [one] { $count } ученик сосчитал нечётные столбцы
        [few] { $count } ученика сосчитали нечётные столбцы
        [many] { $count } учеников сосчитали нечётные столбцы
       *[other] { $count } учеников сосчитали нечётные столбцы
    }
slipped-gave-the-sum =
    { $count ->
        [one] { $count } ученик назвал ним-сумму
        [few] { $count } ученика назвали ним-сумму
        [many] { $count } учеников назвали ним-сумму
       *[other] { $count } учеников назвали ним-сумму
    }
slipped-skipped =
    { $count ->
        [one] { $count } ученик пропустил вопрос
        [few] { $count } ученика пропустили вопрос
        [many] { $count } учеников пропустили вопрос
       *[other] { $count } учеников пропустили вопрос
    }
slipped-hinted =
    { $count ->
        [one] { $count } ученик взял подсказку
        [few] { $count } ученика взяли подсказку
        [many] { $count } учеников взяли подсказку
       *[other] { $count } учеников взяли подсказку
    }
slipped-answered =
    { $count ->
        [one] { $count } ученик ответил: { $answer }
        [few] { $count } ученика ответили: { $answer }
        [many] { $count } учеников ответили: { $answer }
       *[other] { $count } учеников ответили: { $answer }
    }
in-item = Пункт { $number }: { $problem }
not-an-item = «{ $text }» — не урок, не шаг и не вопрос.
assignment-is-empty = В этой ссылке нет ни уроков, ни вопросов. Возможно, она обрезана.
assignment-is-too-long = Шагов и вопросов в задании может быть не больше { $most }.
result-not-an-answer = «{ $text }» — не ответ.
result-miscounted = Ответы не сходятся с заданием. Ответов: { $count }. Пунктов: { $items }.
