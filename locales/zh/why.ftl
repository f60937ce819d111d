why-look-ahead = *往后推演。*
why-switch-binary-on = 打开“二进制”，就能看到计算过程。
why-watch = *先看一遍。*石子分成包，包变成二进制位，再成对抵消。
why-play-it =
    { $count ->
        [1] *得出走法。*这是唯一的必胜走法：{ $advice }。
       *[other] *得出走法。*这是 { $count } 种必胜走法之一：{ $advice }。
    }
    .countless = *得出走法。*这是众多必胜走法之一：{ $advice }。
why-answered = *对手有办法应对。*试试：{ $tried }。对手这样走就能赢：{ $reply }。
why-last-move-loses = *无路可逃。*试试：{ $tried }。这是最后一步，所以会输。
nim-why-bundles =
    { $count ->
        [1] *分包。*每包装 1、2、4、8……颗石子。总是先装尽可能大的包：{ $size } 正好是一包。
       *[other] *分包。*每包装 1、2、4、8……颗石子。先装尽可能大的包，剩下的接着装：{ $size } 就是 { $bundles }。
    }
nim-why-bits = *写成数字。*一堆里有哪种包，就在下面写 1，没有就写 0。这就是二进制，每个数字叫一位：{ $size } 写作 { $bits }。
nim-why-pairs =
    { $count ->
        [0] *成对抵消。*一样大的两包互相抵消，所以把每列的 1 两两连起来。什么也不剩。
        [1] *成对抵消。*一样大的两包互相抵消，所以把每列的 1 两两连起来。剩下一个 { $bundles }。
       *[other] *成对抵消。*一样大的两包互相抵消，所以把每列的 1 两两连起来。剩下 { $bundles }。
    }
nim-why-leftmost = *找最左边的奇列。*剩下的就是尼姆和，等于 { $sum }。想赢就要把它变成 0。先看其中最大的包，它在标着 { $column } 的列。
nim-why-pick =
    { $count ->
        [1] *选一个在这列有 1 的堆。*堆只能变小，所以它得拿得出 { $bundle } 颗的包。只有 { $heap } 堆有。
       *[other] *选一个在这列有 1 的堆。*堆只能变小，所以它得拿得出 { $bundle } 颗的包。这样的堆有 { $count } 个，选哪个都行，比如 { $heap } 堆。
    }
nim-why-flip = *翻转奇列。*在标着 { $columns } 的列里，翻转 { $heap } 堆的位。现在每个 1 都有了搭档，{ $heap } 堆从 { $size } 颗变成 { $left } 颗。
nim-why-no-odd-column = *没有奇列。*尼姆和是 0。谁留下这个局面，谁就是安全的。
nim-why-try = *随便走一步试试。*一步只改变一行，所以哪一位翻转，哪一列就成了奇列。这一步会让尼姆和变成 { $sum }：{ $tried }。
nim-why-answer = *总有办法应对。*对手会这样走：{ $reply }。对手每一轮都能全部配成对，直到取走最后一颗。
    .misere = *总有办法应对。*对手会这样走：{ $reply }。对手会一直配对，等只剩一个大堆时，再给你留下奇数个单颗堆。
nim-why-rule-changed = *策略变了。*谁取最后一颗谁输，而只有 { $heap } 堆多于一颗。这时再把尼姆和从 { $sum } 变成 0，最后一颗就归你了。
nim-why-odd-singles = *留下奇数个单颗堆。*每次只能取一颗，所以谁面对奇数个，谁就得取最后一颗。
nim-why-empty-it = 其他各堆共 { $count } 颗，已经是奇数，所以把 { $heap } 堆取光。
nim-why-leave-one = 其他各堆共 { $count } 颗。要凑成奇数，就在 { $heap } 堆留一颗。
nim-why-only-singles = *策略变了。*谁取最后一颗谁输，而每堆都不超过一颗。每次正好取一颗，所以目标不再是让尼姆和为 0。
nim-why-count = *数一数单颗堆。*
subtraction-why-groups = *整组的先放一边。*一方不管取几颗，另一方都能凑满 { $group } 颗。所以按 { $group } 颗一组分完，只有余数才重要：{ $remainders }。
subtraction-why-nim = *用余数玩尼姆游戏。*它们的尼姆和是 { $sum }。跟尼姆游戏一样，留下 0 就能赢。
subtraction-why-ending = *用余数玩尼姆游戏。*谁取最后一颗谁输，而大于 1 的余数最多只有一个，所以策略变了：要留下奇数个 1。
subtraction-why-change = *改变一个余数。*要让 { $heap } 堆的余数从 { $from } 变成 { $to }。
subtraction-why-grows = 拆开一个整组，余数就能变大。
set-strip = 各种颗数及对应的值。{ $pairs }
set-why-start = *给每种颗数定一个值。*小字是颗数。面对无步可走的堆就输了，所以它的值是 0。
    .misere = *给每种颗数定一个值。*小字是颗数，值为 0 表示必败。面对无步可走的堆就赢了，所以它的值是 1。
set-why-mex = *有 { $size } 颗时。*走一步会剩下 { $sizes } 颗，对应的值是 { $values }。没出现的最小自然数叫 mex，这里是 { $value }。
set-why-period = *出现循环。*从 { $start } 颗起，每 { $length } 个值重复一次。一次最多能取几颗，就看连续几个值：只要这样一段再次出现，后面的就都会跟着重复。
set-why-no-period = *照这样算下去。*这些值终究会循环，只是没那么快。
set-why-values = *用这些值玩尼姆游戏。*查表可知，各堆的值是 { $values }。旁边的数字是这些值的二进制写法。
set-why-value = *查出它的值。*查表可知，这一堆的值是 { $value }。留下值为 0 的颗数就能赢。
wythoff-grid = 方格中有一个皇后，位于向上 { $a } 格、向右 { $b } 格处。
wythoff-why-queen = *把它看成国际象棋的皇后。*她在向上 { $a } 格、向右 { $b } 格处。从 A 堆取就向下走，从 B 堆取就向左走，两堆都取就斜着走。
wythoff-why-corner = *标出必败格。*谁得从角上出发，谁就输了。
    .misere = *标出必败格。*紧挨着角的两格是必败格，(2, 2) 也是。
wythoff-why-next = 走不到任何圆点的格子也都是必败格，比如 { $pairs }。
wythoff-why-lines = *圆点排成两条线。*越往远处，一堆越接近另一堆的 1.618 倍，即黄金比。每一行、每一列、每条斜线上都恰好有一个圆点。
wythoff-why-look = *沿着她的三条路线找。*A 为 { $a } 时，圆点在 B 为 { $for_a } 处。B 为 { $b } 时，圆点在 A 为 { $for_b } 处。在她的斜线上，圆点对应数对 { $pair }。
moore-why-groups = *每 { $group } 个 1 连成一组。*一步最多改变 { $most } 行，所以原本全是整组，走完就不可能还全是整组。而不完整的组，总能一步补好。
moore-why-left-over =
    { $count ->
        [0] *看看剩下什么。*什么也不剩，所以谁留下这个局面，谁就是安全的。
       *[other] *看看剩下什么。*标着 { $columns } 的列里，还有没成组的 1。想赢就要一个也不剩。
    }
moore-why-ending = *策略变了。*谁取最后一颗谁输，而现在走一步就能只留下单颗堆。要让堆数比 { $group } 的倍数多一。
greedy-why-largest =
    { $count ->
        [1] *找出最大堆。*只能动有 { $size } 颗的那一堆。
       *[other] *找出最大堆。*只能动各有 { $size } 颗的那 { $count } 堆。
    }
greedy-why-odd = *两两配对。*有一堆没有搭档。
greedy-why-even = *两两配对。*每堆都有搭档。
greedy-why-aim = *该留下什么。*最大堆有偶数个时，怎么走都会变成奇数个；有奇数个时，总有一步能变成偶数个。
greedy-why-ending = *该留下什么。*谁取最后一颗谁输，而多于 1 颗的堆最多只有一个，所以策略变了：要留下奇数个单颗堆。
fibonacci-why-split = *按斐波那契数分包。*每包装 1、2、3、5、8……颗石子，每个数是前两个数之和。先装尽可能大的包，再接着装：{ $bundles }。
fibonacci-why-digits = *写成数字。*装出了哪种包，就在下面写 1。两个 1 绝不会相邻：这叫齐肯多夫表示法。
fibonacci-why-compare = *拿最小的包跟上限比。*它有 { $smallest } 颗，上限是 { $cap } 颗。
fibonacci-why-whole = 你可以取走它，这样就全取完了。
fibonacci-why-won = 你可以取走它。下一包比它的两倍还多，所以对手取不完。
fibonacci-why-lost = 你取不完它。不管你取几颗，对手都能取走剩余石子中最小的那一包。
parts-why-search = *只能靠搜索。*如果谁走最后一步谁输，各部分就不再像尼姆堆，尼姆和反而会误导人。所以程序会试遍所有走法。
parts-why-swap = *把每部分换成一堆。*每部分都相当于一个尼姆堆：它走一步变不成的堆里，最小的那个。这里得到 { $values }。
parts-why-cancel =
    { $count ->
        [0] *成对抵消。*什么也不剩，所以尼姆和是 0。跟尼姆游戏一样，怎么走都会破坏它。
       *[other] *成对抵消。*标着 { $columns } 的列不能全部配对，所以尼姆和是 { $sum }。跟尼姆游戏一样，总有一步能把它变成 0。
    }
building-why-turns = *数一数还有几步。*还有 { $count } 颗棋子要放。
building-why-search =
    { $count ->
        [0] *往后推演。*每放一颗，尼姆和都会变，现在的尼姆和说明不了什么。所以程序试遍了余下的所有放法，发现放哪一摞都赢不了。
       *[other] *往后推演。*每放一颗，尼姆和都会变，现在的尼姆和说明不了什么。所以程序试遍了余下的所有放法，给能赢的摞打了勾。
    }
candy-why-won = *再数一数糖。*搜索表明，必胜走法中这一种吃得最多：{ $advice }。最后你吃 { $mine } 颗，对手吃 { $theirs } 颗。
candy-why-lost = *再数一数糖。*你没有必胜的办法，那就尽量多吃：{ $advice }。最后你吃 { $mine } 颗，对手吃 { $theirs } 颗。
film-back = 后退一步
film-forward = 前进一步
film-replay = 重播
film-stones = 各堆有 { $heaps } 颗。
film-bundles = 把石子分成包：{ $heaps }。
film-bits = 每一包变成一个 1：{ $heaps }。
film-pairs = 每列中的 1 成对抵消。
film-sum = 剩下的合起来是 { $sum }。
