takes-may-be-a-range = «{ $text }» может значить от { $from } до { $to } или только { $from } и { $to }. Перечислите все числа через пробел.
chosen-rule = { $label }: { $value }.
## Settings that cannot be read

in-move = Ход { $number }: { $problem }
in-at = Параметр «at» задаёт, сколько ходов показать. { $problem }
move-after-the-end = Ход { $notation } невозможен: партия окончена.
move-out-of-turn = Ход { $notation } невозможен: сейчас ходит компьютер.

## The game and how it stands

title-misere = { $game } (мизер)
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Кто берёт последнюю фишку, тот выигрывает.
        [candy] Кто берёт последнюю конфету, тот выигрывает.
        [edge] Кто убирает последнее ребро, тот выигрывает.
       *[stone] Кто берёт последний камень, тот выигрывает.
    }
rule-last-loses =
    { $piece ->
        [token] Кто берёт последнюю фишку, тот проигрывает.
        [edge] Кто убирает последнее ребро, тот проигрывает.
       *[stone] Кто берёт последний камень, тот проигрывает.
    }
status-turn =
    { $who ->
        [you] Ваш ход
       *[other] Ходит { $name }
    }
status-won =
    { $who ->
        [you] Вы победили
       *[other] Победил { $name }
    }
status-no-game = Брать нечего

## Advice

advice-paused = Пауза.
    .detail = Нажмите «Вернуть» и увидите, как дальше ходит { $name }.
advice-watch = Смотрите внимательно.
    .detail = Здесь { $name } может сделать выигрышный ход.
advice-good-start = Хорошее начало.
advice-well-played = Хороший ход.
advice-no-reply = { $name } остаётся без выигрышных ходов.
advice-lost-start = В этом раскладе не выиграть.
    .weak = В этом раскладе не выиграть, если соперник не ошибётся.
    .detail = Кто ходит здесь первым, тот может выиграть наверняка.
advice-no-game = Играть здесь не во что.
    .detail = В этом раскладе ни у кого нет ходов.
advice-won = Отлично!
advice-lost = Не в этот раз.
ending-normal =
    { $who ->
        [you] Вы сделали последний ход, а это победа.
       *[other] { $name } делает последний ход, а это победа.
    }
ending-misere =
    { $who ->
        [you] Вы сделали последний ход, а это поражение.
       *[other] { $name } делает последний ход, а это поражение.
    }

## The board

target-winning = { $target }, выигрышный ход
board = Поле
    .keys = Стрелки перемещают по полю, а Enter делает ход.
parts = Части
column-largest = макс.
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [one] Кучка { $heap }, { $size } фишка
                [few] Кучка { $heap }, { $size } фишки
                [many] Кучка { $heap }, { $size } фишек
               *[other] Кучка { $heap }, { $size } фишек
            }
        [candy]
            { $size ->
                [one] Кучка { $heap }, { $size } конфета
                [few] Кучка { $heap }, { $size } конфеты
                [many] Кучка { $heap }, { $size } конфет
               *[other] Кучка { $heap }, { $size } конфет
            }
       *[stone]
            { $size ->
                [one] Кучка { $heap }, { $size } камень
                [few] Кучка { $heap }, { $size } камня
                [many] Кучка { $heap }, { $size } камней
               *[other] Кучка { $heap }, { $size } камней
            }
    }
column-downwards = Столбец { $column }, сверху вниз: { $digits }
heap-odd-bundles =
    { $count ->
        [0] У каждого блока есть близнец.
       *[other] Без близнеца: { $bundles }.
    }
after-your-move = После хода
    .short = После
picked-with-sum = { $name }, под чертой будет { $sum }
instruction-stones =
    { $piece ->
        [token] Выберите фишку, чтобы взять её и все следующие.
        [candy] Выберите конфету, чтобы съесть её и все следующие.
       *[stone] Выберите камень, чтобы взять его и все следующие.
    }
instruction-bar = Выберите кучку, а потом — сколько взять.
choose-how-many = Выберите, сколько взять из кучки { $heap }
stones-to-take = Сколько взять
one-more = Взять больше
one-fewer = Взять меньше

## Round the board

undo = Отменить
redo = Вернуть
new-game = Новая игра
binary = Биты
goggles = Очки
sight = Вид
    .stones = Только камни
hints = Подсказки
show-me-why = Почему так?
swap-who-starts = Сменить очерёдность
let-it-choose = Пусть решит сам
play-again = Сыграть ещё
retry-from-there = Переиграть оттуда
slip-found = *Победа упущена на { $number }-м ходу.* Ваш ход: { $played }. Выигрышный ход: { $better }.
remedy-lesson = Поможет урок: { $lesson }
remedy-hints = Разобрать с подсказками
send-move = Отправить ход

## The Play page

games = Игры
share = Поделиться
    .embed = Вставить эту игру в статью
setup = Опции
setup-opponent = Соперник
    .beginner = Новичок
    .casual = Любитель
    .perfect = Ниматрон (без ошибок)
    .human = Друг
setup-mode = Последний ход
    .normal = Выигрывает
    .misere = Проигрывает (мизер)
setup-starter = Кто начинает
setup-presets = Расклад
    .random = Случайный
    .note = Если не выбирать, кто начинает, вам достанется выигрышная сторона.
setup-start = Начать
setup-read =
    { $count ->
        [one] Это { $count } кучка.
        [few] Это { $count } кучки.
        [many] Это { $count } кучек.
       *[other] Это { $count } кучек.
    }
setup-too-long = Текст слишком длинный для поля: предел — 8 КБ. Для длинных списков есть страница «Анализ».
moves = Ходы
    .number = №
    .sum = Ним-сумма
    .move = Ход
    .played = { $name }: { $advice }
    .slip = *Победа упущена.* Выигрышный ход: { $advice }.
    .play-on = Играть отсюда
    .no-slip = Никто не упускал победу.
    .review = Разбор с подсказками
    .earlier = Показать прежние ходы
