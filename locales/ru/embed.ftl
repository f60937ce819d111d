## Widgets

widget-title =
    .game = Сыграть в Ним
    .replay = Партия в Ним, ход за ходом
    .table = Таблица позиций Нима
    .sum = Интерактивная ним-сумма
    .question = Ответьте на вопрос
    .lesson = Урок игры в Ним: { $lesson }

## The Embed page

embed-about = Настройте виджет. Читатели увидят то же, что и вы.
embed-example = Пример статьи
embed-kit = Скачать архив сайта
embed-settings = Настройки виджета
embed-preview = Просмотр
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
embed-set-aside = Эти подписи отложены, потому что их ходы изменились.
    .line = Ход { $number }, { $mv }: { $caption }
    .put-back = Вернуть их
embed-players = Игроки, например Красный, Синий
embed-wording = Ваша формулировка, если хотите
embed-choose-reading = Выберите, как прочитать кучки.
embed-replay-at = Читатели начнут после хода { $at }.
    .rewind = Начинать сначала
embed-game = Игра
embed-misere = Мизер
embed-positions = Позиции, например 1-2-3, n-n-m-m
embed-labels = Метки строк
embed-highlight = Выделить
embed-heaps = Кучки
embed-view = Вид
    .columns = Столбцы
    .pairs = Сокращение пар
    .moves = Выигрышные ходы
    .heaps = Камни
    .inline = В строке текста
    .truth-table = Таблица истинности
embed-hide-sum = Скрыть сумму

embed-snippet = Код для вставки
embed-format = Ваш сайт разрешает
    .script = Скрипты
    .iframe = Только iframe
    .jsx = iframe в JSX
    .link = Только ссылки
embed-script-line = Строка скрипта, одна на статью
embed-fallback = Запасная таблица
embed-folder = Где будут лежать файлы
embed-copy = Копировать код
embed-too-long = Столько в код для вставки не поместится: предел — 8 КБ. Уменьшите число кучек, ходов или слов.
embed-local = Это локальный адрес, и читатели его не откроют. Распакуйте архив на своём сайте и введите здесь его адрес.
embed-needs-cors = Если статья будет на другом сайте, сервер с файлами должен отправлять заголовок «Access-Control-Allow-Origin: *». Для iframe заголовок не нужен.
folder-missing = Введите адрес папки, где будут лежать файлы, например /nim.
folder-not-an-address = «{ $text }» — не адрес. Начните его с https:// или, если папка на том же сайте, с /.
folder-has-no-site = В «{ $text }» после // нет имени сайта.
folder-has-query = В «{ $text }» есть знак ? или #. Укажите только адрес папки.
