widget-start-again = Заново
attribute-too-long = Атрибут «{ $name }» слишком длинный: предел — 8 КБ.
replay-previous = Назад
replay-place = { $at } из { $count }
replay-trying = Это уже ваши ходы. Играйте дальше или вернитесь к партии.
replay-come-back = Назад к партии
replay-too-many-captions = Подписей ({ $captions }) больше, чем ходов ({ $moves }). Дайте не больше одной на ход.
table-caption = { $game }. { $rule } Позиция безопасна, если тот, кому в ней ходить, проигрывает.
table-verdict = Оценка
    .safe = Безопасно
    .unsafe = Опасно
table-moves = Ходов к победе
    .count = { $count }
    .countless = Не сосчитать
trace-heading =
    .heap = Кучка
    .xor = ⊕ ним-сумма
    .smaller = Меньше?
trace-smaller =
    .yes = Да
    .no = Нет
trace-take = Взять { $count }
trace-count =
    { $count ->
        [0] Ни одна кучка не уменьшается, поэтому выигрышного первого хода нет. Ответ — 0 или −1, если так требует задача.
        [one] Выигрывает { $count } первый ход.
        [few] Выигрывают { $count } первых хода.
        [many] Выигрывают { $count } первых ходов.
       *[other] Выигрывают { $count } первых ходов.
    }
trace-rest = Учтено, но не показано кучек: { $count }.
players-not-two = В параметре «players» нужны два имени через запятую. Наибольшая длина имени: { $limit }.
players-need-people = Параметр «players» называет двух людей, поэтому нужен opponent="human".
table-heap = { $heap }
table-in-position = Позиция { $number }: { $problem }
table-no-positions = Параметр «positions» пуст. Перечислите позиции, например 1-2-3,1-4-5.
table-pattern-subtracts = В шаблоне нельзя вычитать. Вместо n n-1 напишите n+1 n.
table-too-many-positions = Слишком много позиций: предел — { $limit }.
truth-table = Таблица истинности XOR
labelled-bit = Бит строки «{ $label }» в столбце «{ $bundle }»
labels-too-long =
    { $limit ->
        [one] Метка «{ $label }» слишком длинная: предел — { $limit } символ.
        [few] Метка «{ $label }» слишком длинная: предел — { $limit } символа.
        [many] Метка «{ $label }» слишком длинная: предел — { $limit } символов.
       *[other] Метка «{ $label }» слишком длинная: предел — { $limit } символов.
    }
labels-too-many = Меток { $count }, а строк вместе с суммой только { $limit }.
highlight-not-a-column = Параметр «highlight» не может быть равен «{ $text }». Укажите число над столбцом: степень двойки не больше { $largest }.
embed-widget = Виджет
    .game = Игра
    .replay = Запись партии
    .table = Таблица
    .sum = Схема XOR
    .question = Вопрос
    .lesson = Урок
embed-trial = Этих ходов ещё нет в записи.
    .keep = Оставить эти ходы
    .first = Оставьте ходы из предпросмотра или вернитесь к партии.
