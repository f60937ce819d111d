## Widgets

widget-title =
    .game = Сыграть в Ним
    .replay = Партия в Ним, ход за ходом
    .table = Таблица позиций Нима
    .sum = Интерактивная ним-сумма
    .lesson = Урок игры в Ним: { $lesson }
widget-start-again = Заново
attribute-too-long = Атрибут «{ $name }» слишком длинный: предел — 8 КБ.

## A replay

replay-previous = Назад
replay-place = { $at } из { $count }
replay-trying = Это уже ваши ходы. Играйте дальше или вернитесь к партии.
replay-come-back = Назад к партии
replay-too-many-captions = Подписей ({ $captions }) больше, чем ходов ({ $moves }). Дайте не больше одной на ход.

## A table of positions

table-caption = { $game }. Позиция безопасна, если тот, кому в ней ходить, проигрывает.
table-verdict = Оценка
    .safe = Безопасно
    .unsafe = Опасно
table-heap = { $heap }
table-in-position = Позиция { $number }: { $problem }
table-no-positions = Параметр «positions» пуст. Перечислите позиции, например 1-2-3,1-4-5.
table-too-many-positions = Слишком много позиций: предел — { $limit }.

## A sum’s labels, highlight and truth table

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

## The Embed page

embed-about = Настройте виджет. Читатели увидят то же, что и вы.
embed-example = Пример статьи
embed-settings = Настройки виджета
embed-preview = Просмотр
embed-widget = Виджет
    .game = Игра
    .replay = Запись партии
    .table = Таблица
    .sum = Схема XOR
    .lesson = Урок
embed-theme = Тема виджета
    .auto = Как у читателя
    .page = Как у страницы
    .light = Всегда светлая
    .dark = Всегда тёмная
embed-computer-waits = { $name } сделает ход, когда читатель увидит игру.
    .move = Пусть ходит
embed-moves =
    { $count ->
        [1] Читатели начнут игру после этого хода.
        [one] Читатели начнут игру после { $count } хода.
        [few] Читатели начнут игру после { $count } ходов.
        [many] Читатели начнут игру после { $count } ходов.
       *[other] Читатели начнут игру после { $count } ходов.
    }
    .drop = Убрать ходы
embed-controls = Кнопки
embed-captions = Подписи, по строке на ход
embed-trial = Этих ходов ещё нет в записи.
    .keep = Оставить эти ходы
    .first = Оставьте ходы из предпросмотра или вернитесь к партии.
embed-set-aside = Эти подписи отложены, потому что их ходы изменились.
    .line = Ход { $number }, { $mv }: { $caption }
    .put-back = Вернуть их
embed-choose-reading = Выберите, как прочитать кучки.
embed-replay-at = Читатели начнут после хода { $at }.
    .rewind = Начинать сначала
embed-game = Игра
embed-misere = Мизер
embed-positions = Позиции, по одной в строке или через запятую
embed-labels = Метки строк
embed-highlight = Выделить
embed-heaps = Кучки
embed-view = Вид
    .columns = Столбцы
    .pairs = Сокращение пар
    .inline = В строке текста
    .truth-table = Таблица истинности
embed-hide-sum = Скрыть сумму
embed-lesson = Урок

embed-snippet = Код для вставки
embed-format = Ваш сайт разрешает
    .script = Скрипты
    .iframe = Только iframe
    .link = Только ссылки
embed-folder = Где будут лежать файлы
embed-copy = Копировать код
embed-too-long = Столько в код для вставки не поместится: предел — 8 КБ. Уменьшите число кучек, ходов или слов.
embed-local = Это локальный адрес, и читатели его не откроют. Загрузите на сайт файлы из списка ниже и введите здесь их адрес.
embed-needs-cors = Если статья будет на другом сайте, сервер с файлами должен отправлять заголовок «Access-Control-Allow-Origin: *». Для iframe заголовок не нужен.
folder-missing = Введите адрес папки, где будут лежать файлы, например /nim.
folder-not-an-address = «{ $text }» — не адрес. Начните его с https:// или, если папка на том же сайте, с /.
folder-has-no-site = В «{ $text }» после // нет имени сайта.
folder-has-query = В «{ $text }» есть знак ? или #. Укажите только адрес папки.

embed-files = Файлы для загрузки
    .all = Положите их в одну папку. Для iframe или ссылки нужен только первый.
    .one = Для iframe или ссылки загрузите на сайт файл, который сейчас открыт, под именем nimsum.html. Для скрипта нужны и остальные файлы полной сборки.
