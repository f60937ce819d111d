## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label }: { $total }.
still-columns = Ним-сумма в двоичных столбцах: { $equation }.
still-pairs = Ним-сумма, в которой равные блоки сокращены парами: { $equation }.
still-trace = Поиск выигрышных ходов, кучка за кучкой: { $equation }.
still-truth-table = Таблица истинности XOR: { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [1] В таблице записан единственный ход партии.
        [one] В таблице записан { $count } ход партии.
        [few] В таблице записаны { $count } хода партии.
        [many] В таблице записано { $count } ходов партии.
       *[other] В таблице записано { $count } ходов партии.
    }

## In a still, and in its table

still-left-over = Осталось: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = Название
    .number = Число
    .heap = Кучка
    .in-bundles = Блоки
    .no-twin = Без близнеца
    .size = Размер
    .part = Часть
    .value = Значение
    .position = Позиция
    .caption = Подпись
    .bundles = Блоки
    .left-over = Осталось
still-menu = Картинкой или таблицей

## Saving and copying

still-save =
    .svg = Скачать SVG
    .png = Скачать PNG
still-copy = Копировать Markdown
still-saved = Сохранено. Вот описание картинки для атрибута alt:
still-copy-by-hand = Буфер обмена недоступен. Скопируйте таблицу отсюда:
still-no-png = Браузер не смог создать PNG: картинка слишком большая или сайт это запрещает. Сохраните её в SVG.
still-none = Урок нельзя сохранить как картинку.
