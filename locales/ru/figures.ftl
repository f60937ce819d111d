figure-columns = Двоичные столбцы
figure-nim-sum = Ним-сумма
figure-heap = Кучка { $heap }
figure-bit = Бит кучки { $heap } в столбце «{ $bundle }»
figure-rest = Прочие
    .note =
        { $count ->
            [one] «Прочие» — это ним-сумма ещё { $count } кучки.
            [few] «Прочие» — это ним-сумма ещё { $count } кучек.
            [many] «Прочие» — это ним-сумма ещё { $count } кучек.
           *[other] «Прочие» — это ним-сумма ещё { $count } кучек.
        }
figure-cancelled = сокращено
figure-left-over = Осталось:
    .nothing = ничего, то есть 0
figure-reveal = Открыть столбец
figure-hide-again = Снова скрыть
figure-too-many-bundles =
    { $count ->
        [one] В этих кучках { $count } блок. Кучек слишком много для рисунка.
        [few] В этих кучках { $count } блока. Кучек слишком много для рисунка.
        [many] В этих кучках { $count } блоков. Кучек слишком много для рисунка.
       *[other] В этих кучках { $count } блоков. Кучек слишком много для рисунка.
    }
figure-pairs-cancel =
    { $pairs ->
        [one] Сокращается { $pairs } пара.
        [few] Сокращаются { $pairs } пары.
        [many] Сокращается { $pairs } пар.
       *[other] Сокращается { $pairs } пар.
    }
figure-revealed-column = Столбец { $column } даёт { $digit }.
figure-revealed-sum = Ним-сумма равна { $sum }.
analyze-nothing-to-take = Брать нечего.
analyze-odd-column = По одному ходу даёт каждая кучка с единицей в столбце { $column } — самом левом из нечётных.
