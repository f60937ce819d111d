### The translation is model-made, and not checked by native speakers.
### Address: «вы», in lower case, whose past tense has no gender. A named player’s move is in the present; a win is in the past.
### Nim = Ним; Nimatron = Ниматрон; Nim Champ = Чемпион Нима; misère = мизер
### nim-sum = ним-сумма; XOR = XOR (исключающее ИЛИ); AND = И; OR = ИЛИ
### stone = камень; heap = кучка; single = одиночный камень; token = фишка; stack = стопка
### bundle = блок; group (subtraction, Moore’s Nim) = группа; remainder = остаток
### bit = бит; a 1 = единица; binary = двоичная запись; the Binary switch = «Биты»
### column = столбец; the 4s column = столбец «4»; row = строка (of stones: ряд)
### odd column = нечётный столбец; leftmost = самый левый; carry = перенос (its narrow row label: «В уме»)
### safe position = безопасная позиция; not safe = опасная; trap = ловушка
### pair, partner = пара; cancel = сокращаться; cross out = вычеркнуть; twin = близнец
### take = взять; move = ход; winning move = выигрышный ход; one game = партия; a start = расклад
### flip = переключить (a bit), перевернуть (a card); mirroring = зеркальная стратегия
### Grundy value = значение; is worth a heap = равноценна кучке; mex = mex
### Sprague–Grundy theorem = теорема Шпрага — Гранди; Wythoff’s game = игра Витхоффа
### arc = дуга; vertex = вершина; edge = ребро; piece = часть
### one key used twice = общий ключ; 1s left over (Moore’s Nim) = лишние; a no-break space precedes each dash
### gate = логический элемент; half adder = полусумматор; one-time pad = одноразовый блокнот
### parity bit = бит чётности; check bit = контрольный бит; place (Hamming code) = место
### ladder = лестница; daily five = пятёрка дня; streak = серия; hint = подсказка
### class set = задание для класса; worksheet = рабочий лист; case (in a file) = тест
### goggles = очки (the chapter: Чудо-очки); a bundle’s twin = близнец; glow = светиться; go dim = тускнеть
### the Fair = Выставка; bonus = бонус; tip = совет; retry = переиграть, переигровка
### assignment = задание; item = пункт; markbook = журнал; hand in = сдать; hand out = раздать; NOT = НЕ
