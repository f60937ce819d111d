## Any step

step-check = Проверить
step-apply-key = XOR с ключом
step-try-again = Ещё раз
step-next-move = Следующий ход
step-next-game = Ещё партия
step-start-again = Заново
step-pick-another = Выбрать другую
step-ask-for-hint = Подсказка
step-show-the-move = Показать ход
step-my-turn = Теперь я
step-watch-again = Смотреть снова
step-watch-first = Сначала посмотрите.
step-hint = *Подсказка.*
step-wrong = *Не совсем.*
step-moves-are-marked = Выигрышные ходы отмечены на поле.
step-done-before = Этот шаг вы уже прошли.
step-coin-won-before = Монету вы уже выиграли.

## A lesson

trail = Шаги
trail-step = Шаг { $number }
    .done = Шаг { $number }, пройден
coin = Монета «Чемпион Нима»
    .top = Чемпион
    .bottom = Нима
only-try-right = *Верно:* { $winning }.
only-try-answered = Ответ Ниматрона: { $reply }.
only-try-missed = *Выигрышный ход:* { $winning }.
only-try-leaves =
    .nothing = Этот ход забирает последний камень.
    .twins = Теперь у каждого блока есть близнец. Кому ходить, тот разрушит пару, а соперник сможет это исправить.
    .but-misere = Когда большая кучка останется одна, вместо этого оставьте нечётное число одиночных камней.
    .singles =
        { $count ->
            [1] Остаётся один камень, и взять его придётся тому, кому ходить.
           *[other] Одиночных камней остаётся { $count }. Число нечётное, так что последний достанется тому, кому ходить.
        }
drill-game-won = *Вы обыграли Ниматрона в его же игре.*

## Steps on the board

drill-last-stone-loses = В этой игре последний камень проигрывает.
drill-after-reply = После ответа
examples-heaps = Кучки
examples-normal = Обычная
    .play = { $verdict }: сыграть { $heaps }, обычная игра
examples-misere = Мизер
    .play = { $verdict }: сыграть { $heaps }, мизер
drill-games-won = Побед: { $done } из { $all }
drill-values-found = Найдено значений: { $done } из { $all }
drill-moves-done = Разобрано ходов: { $done } из { $all }
drill-took-the-last = Вы взяли последний камень, а это поражение.
drill-reply-wins = Ниматрон выигрывает таким ходом: { $reply }.
drill-reply-leaves = Ниматрон выигрывает таким ходом: { $reply }. В позиции { $heaps } он ответит на любой ход.
drill-leaves-sum = После этого ним-сумма равна { $sum }.
drill-leaves-value = Значение того, что осталось, — { $value }.
drill-try-next = Теперь попробуйте так: { $advice }.
drill-round-answered = Вы оставили кучки { $heaps } и теперь можете выиграть.
drill-lucky-win = Вы победили! Может, повезло?
drill-lost = На этот раз победил Ниматрон.
drill-lost-from-the-start = Ниматрон победил: в этом раскладе его никому не обыграть.
drill-keep-going = Победа. Так держать!
drill-streak-lost = Победил Ниматрон.
drill-missed-win = В позиции { $heaps } у вас был выигрышный ход: { $advice }.

## Steps on a figure

puzzle-card = Карточка { $bundle }
puzzle-showing = Открыто: { $total }
puzzle-bundle = { $bundle } в кучке { $heap }
    .cancelled = { $bundle } в кучке { $heap }, сокращено
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Ответ
    .bit = Бит ответа в столбце «{ $bundle }»
puzzle-value = Число
puzzle-lost = Пропало
    .bit = Бит пропавшего числа в столбце «{ $bundle }»
puzzle-adding = Сложение
    .carry = В уме
    .total = Сумма
puzzle-xor = XOR
puzzle-picture = Картинка
    .scrambled = Картинка ⊕ ключ
    .square = Строка { $row }, клетка { $square }
puzzle-message = Сообщение
puzzle-key = Ключ
    .squares = Биты вразброс
figure-another-pair = Два блока по { $bundle } сократились. Есть ещё пара.
figure-fill-every-bit = Сначала выберите 0 или 1 для каждого ответа.
figure-picture-hidden = Картинка спрятана: переключилась каждая клетка, закрашенная в ключе. Как вернуть картинку?
figure-type-a-number = Введите одно целое число, например 6. Можно и в двоичной записи: 110.
figure-type-in-decimal = Введите одно обычное целое число, например 6.
figure-read-as-binary = Двоичное число { $bits } — это { $answer }.

## Quizzes

quiz-answers = Ответы
quiz-sum-is = Ним-сумма равна { $sum }.
quiz-number = { $number }
quiz-safe = Безопасно
quiz-not-safe = Опасно
quiz-all-paired = У каждой единицы есть пара, поэтому ним-сумма равна 0.
quiz-unpaired =
    { $count ->
        [1] Столбец { $columns } не разбивается на пары, поэтому ним-сумма равна { $sum }.
       *[other] Столбцы { $columns } не разбиваются на пары, поэтому ним-сумма равна { $sum }.
    }
quiz-even-is-not-enough = Чётного числа камней недостаточно.
quiz-look-for-unpaired = Ищите единицу без пары.
quiz-look-again = Посмотрите ещё раз на блоки каждого размера.
quiz-nothing-to-mend = Нечётных столбцов нет, так что исправлять ходом нечего.
quiz-some-move-wins = Ним-сумма равна { $sum }, значит, выигрышный ход есть.
quiz-counted-columns = Это число нечётных столбцов.
quiz-gave-the-sum = Это ним-сумма.
quiz-too-many = Слишком много: некоторым кучкам пришлось бы вырасти.
    .for-the-heaps = Слишком много: каждая кучка даёт не больше одного выигрышного хода.
quiz-too-few = Их больше: подходят и другие кучки.
quiz-count-the-ones = Сосчитайте единицы в самом левом нечётном столбце — это столбец { $column }.
quiz-parity-even = С битом { $bit } число единиц равно { $count }, а это чётное число.
quiz-parity-odd = С битом { $bit } число единиц было бы равно { $count }, а это нечётное число.
quiz-gate-misfit = Для столбца { $column } это не подходит.
quiz-reaches = Получить { $value } можно за один ход: { $advice }.
quiz-smallest-missing = Ни один ход не даёт { $value }, и это наименьшее такое число.
quiz-not-the-smallest = Получить { $value } нельзя, но пропущено и число поменьше.

## The usual mistakes

slip-took-the-sum = Вы взяли { $sum }, потому что ним-сумма была { $sum }. Но она говорит, в каких столбцах переключить биты, а не сколько камней взять.
slip-wrong-heap = У кучки { $heap } не было единицы в столбце { $column } — самом левом из нечётных.
slip-wrong-amount =
    { $count ->
        [1] Кучка та, а количество не то: столбец { $columns } теперь нечётный.
       *[other] Кучка та, а количество не то: столбцы { $columns } теперь нечётные.
    }
slip-zero-in-misere = Вы вернулись к 0, но одиночных камней осталось чётное число, и последний достанется вам.
slip-left-a-big-heap = Так большая кучка достанется Ниматрону. Сами оставьте нечётное число одиночных камней.
slip-added =
    { $count ->
        [1] Вы сложили числа. В столбце { $columns } две единицы просто сокращаются, и влево ничего не переходит.
       *[other] Вы сложили числа. В столбцах { $columns } две единицы просто сокращаются, и влево ничего не переходит.
    }
slip-used-or =
    { $count ->
        [1] Вы написали 1 везде, где единица есть хоть в одной строке. Это называется *ИЛИ*. В столбце { $columns } единицы разбиваются на пары, и остаётся 0.
       *[other] Вы написали 1 везде, где единица есть хоть в одной строке. Это называется *ИЛИ*. В столбцах { $columns } единицы разбиваются на пары, и остаётся 0.
    }
slip-no-such-bundle = Ни в одной строке нет единицы, которая означает { $bundle }, так что остаться нечему.
slip-column-is-even =
    { $count ->
        [one] В столбце { $column } единица есть в { $count } строке, поэтому ничего не остаётся.
        [few] В столбце { $column } единица есть в { $count } строках, поэтому ничего не остаётся.
        [many] В столбце { $column } единица есть в { $count } строках, поэтому ничего не остаётся.
       *[other] В столбце { $column } единица есть в { $count } строках, поэтому ничего не остаётся.
    }
slip-column-is-odd =
    { $count ->
        [1] В столбце { $column } всего одна единица, поэтому она остаётся.
        [one] В столбце { $column } единица есть в { $count } строке, поэтому одна остаётся.
        [few] В столбце { $column } единица есть в { $count } строках, поэтому одна остаётся.
        [many] В столбце { $column } единица есть в { $count } строках, поэтому одна остаётся.
       *[other] В столбце { $column } единица есть в { $count } строках, поэтому одна остаётся.
    }
slip-back-to-front = Получилось { $answer }. У вас всё задом наперёд: самая большая карточка лежит слева.
slip-too-few = Получилось { $answer } — на { $gap } меньше, чем нужно.
slip-too-many = Получилось { $answer } — на { $gap } больше, чем нужно.
slip-copied-the-bits = Это те же самые биты. Сложите числа над столбцами, где стоит 1.
slip-read-backwards = Вы прочли задом наперёд. Правый столбец даёт 1, а самый большой стоит слева.
slip-counted-the-ones = Это количество единиц. А каждая из них даёт то число, что стоит над ней.
slip-add-the-worths = Сложите числа над единицами, а числа над нулями пропустите.
slip-unequal = { $first } и { $second } — разные размеры. Сокращаются только равные блоки.
slip-truth-same = Посмотрите на { $first } ⊕ { $second }. Биты одинаковые, значит, выходит 0.
slip-truth-differ = Посмотрите на { $first } ⊕ { $second }. Биты разные, значит, выходит 1.
slip-missing =
    { $count ->
        [1] В столбце { $columns } биты не дают нужный XOR.
       *[other] В столбцах { $columns } биты не дают нужный XOR.
    }
slip-heap-grew = Кучка { $heap } выросла бы с { $from } до { $to }, а камни можно только брать. Самый левый бит, который вы переключаете, должен быть единицей.
slip-still-odd =
    { $count ->
        [1] Тогда столбец { $columns } будет нечётным.
       *[other] Тогда столбцы { $columns } будут нечётными.
    }

## The Learn page

learn = Учимся побеждать
    .about = Семь коротких уроков — от правил до победы над Ниматроном. Знать двоичную запись заранее не нужно.
    .core = Главное
    .further = Идём дальше
    .xor-at-work = XOR в деле
    .xor-needs = Схемы, фокусы, секреты и программы. Можно начать отсюда, не зная ни Нима, ни двоичной записи.
    .for-teachers = Учителю: планы уроков, задания и журнал
learn-start = Начать первый урок
learn-continue = Продолжить: { $lesson }
learn-keep-sharp = Закрепить на практике
learn-finish = Завершить
learn-outcome = Что вы теперь знаете
learn-all-lessons = Все уроки
learn-lesson-place = Урок { $number } из { $all }
learn-next-lesson = Следующий урок
learn-see-all = Ко всем урокам

## Progress

progress-save = Сохранить в файл
progress-restore = Загрузить из файла
progress-start-fresh = Начать с нуля
    .question = Стереть здесь весь прогресс?
    .warning = Уроки, уровни, задания для класса вместе с именами, звёзды и серия исчезнут во всех открытых вкладках. Вернуть прогресс можно только из сохранённого файла.
    .erase = Стереть всё
    .done = Всё стёрто. Может начинать следующий.
progress-switch = Перейти к другой попытке
progress-restored = Прогресс из файла добавлен к тому, что уже было.
progress-refused = { $problem } Ничего не изменилось.

## A file of progress that is refused

file-is-unreadable = Не удалось открыть этот файл.
file-is-too-large = Этот файл слишком велик для файла с прогрессом.
file-is-not-progress = Это не файл с прогрессом Nimsum.
file-is-newer = Этот файл сохранён в более новой версии Nimsum.
file-is-damaged = Файл повреждён: строка { $line } не читается.
file-is-empty = В этом файле нет прогресса.
