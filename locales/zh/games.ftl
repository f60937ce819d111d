## Any game

player-you = 你
player-nimatron = Nimatron
player-casual = 休闲版 Nimatron
player-beginner = 新手版 Nimatron
player-numbered = 玩家 { $number }

setup-heaps = 自定各堆数量
preset-heaps = { $sizes }
in-field = “{ $field }”：{ $problem }
not-for-this-game = “{ $field }”不适用于{ $game }。

sum-now = 尼姆和
digits-binary = 二进制 { $bits }，即 { $bundles }
digits-fibonacci =
    { $count ->
        [0] 一包也没有
       *[other] { $bundles }
    }
digits-left-over = 各列剩下几个 1：{ $digits }
digits-largest = 最大：{ $digit }

position-heap = { $heap } 堆 { $size } 颗
position-heaps = { $heaps }。
position-empty = 已经取完了。
moves-heaps = 各堆

target-stones = 从 { $heap } 堆取 { $count } 颗
target-stack = 往 { $stack } 摞放一颗棋子
target-ring-stone = { $number } 号石子
target-vertex = 顶点 { $letter }
target-edge = 边 { $edge }
target-tick = 走法 { $notation }

move-take = 从 { $heap } 堆取 { $count } 颗
    .button = 从 { $heap } 堆取 { $count } 颗
    .outcome = { $heap } 堆取 { $count } 后
    .played =
        { $who ->
            [you] 你从 { $heap } 堆取了 { $count } 颗。
           *[other] { $name } 从 { $heap } 堆取了 { $count } 颗。
        }

move-part = 从 { $heap } 堆取 { $count } 颗
move-several = 同时{ $parts }
    .button = { $parts }
    .played =
        { $who ->
            [you] 你同时{ $parts }。
           *[other] { $name } 同时{ $parts }。
        }

verdict-none = 没有必胜走法。
verdict-all =
    { $count ->
        [1] 唯一的必胜走法：{ $moves }。
       *[other] 有 { $count } 种必胜走法：{ $moves }。
    }
verdict-countless = 必胜走法多得数不清。比如：{ $moves }。
verdict-some = 有 { $count } 种必胜走法。比如：{ $moves }。
reason-plain =
    { $count ->
        [0] 你怎么走，对手都能应对。接着玩，等对手失误吧。
        [1] 走了这一步，对手怎么走你都能应对。
       *[other] 任选一种，之后对手怎么走你都能应对。
    }
why-watch = *先看一遍。*石子分成包，包变成二进制位，再成对抵消。
why-play-it =
    { $count ->
        [1] *得出走法。*这是唯一的必胜走法：{ $advice }。
       *[other] *得出走法。*这是 { $count } 种必胜走法之一：{ $advice }。
    }
    .countless = *得出走法。*这是众多必胜走法之一：{ $advice }。
why-answered = *对手有办法应对。*试试：{ $tried }。对手这样走就能赢：{ $reply }。
why-last-move-loses = *无路可逃。*试试：{ $tried }。这是最后一步，所以会输。

## Nim

nim = 尼姆游戏
    .summary = 任选一堆，取几颗都行。
nim-all-paired = 每个 1 都有搭档，所以尼姆和是 0。怎么走都会拆散一对，而对手总能重新配好。
nim-all-twins = 每一包都有双胞胎。怎么走都会拆散一对，而对手总能重新配好。
nim-odd-bundles =
    { $count ->
        [1] 有一包没有双胞胎。走一步，让所有的包都不发光。
       *[other] 有 { $count } 包没有双胞胎。从其中最大的包所在的堆里取，让所有的包都不发光。
    }
nim-odd-columns =
    { $count ->
        [1] 标着 { $columns } 的列里，有一个 1 没有搭档。
       *[other] 标着 { $columns } 的列里，各有一个 1 没有搭档。
    }
nim-moves-pair-up =
    { $count ->
        [1] 这一步能让每列都配成对。
       *[other] 每种走法都能让各列配成对。
    }
nim-last-big-heap = 策略变了：只剩一个大堆时，别再回到零。要留下奇数个单颗堆，让对手取最后一颗。
    .plain = 策略变了：只剩一个大堆时，要留下奇数个单颗堆，让对手取最后一颗。
nim-only-singles = 策略变了：目标不再是让尼姆和为零。
    .plain = 策略变了：数一数就行。
nim-singles-odd =
    { $count ->
        [1] 只剩一颗石子，轮到你取。
       *[other] 单颗堆有 { $count } 个，是奇数，所以最后一颗归你。
    }
nim-singles-even = 单颗堆有 { $count } 个，是偶数，所以最后一颗归对手。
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

## Subtraction

subtraction = 减法游戏
    .summary = 每次限取几颗，类似“抢 21”。
    .rule = 任选一堆，最多取 { $most } 颗。
    .max-take = 每步最多取
    .takes = 或只许取这些颗数
    .sum = 余数的尼姆和
    .preset = { $sizes }，每次取 { $takes }
    .bad-takes = “{ $text }”不是取法列表。请写整数，如 1 3 4。
    .both-rules = “takes”和“max-take”只能给一个。
subtraction-groups = 每 { $group } 颗为一组，整组的不算。
subtraction-won = 把余数的尼姆和变成 0。
subtraction-lost = 余数的尼姆和是 0，怎么走都会破坏它。
subtraction-ending = 策略变了：赢家要让余数为 1 的堆有奇数个。
subtraction-why-groups = *整组的先放一边。*一方不管取几颗，另一方都能凑满 { $group } 颗。所以按 { $group } 颗一组分完，只有余数才重要：{ $remainders }。
subtraction-why-nim = *用余数玩尼姆游戏。*它们的尼姆和是 { $sum }。跟尼姆游戏一样，留下 0 就能赢。
subtraction-why-ending = *用余数玩尼姆游戏。*谁取最后一颗谁输，而大于 1 的余数最多只有一个，所以策略变了：要留下奇数个 1。
subtraction-why-change = *改变一个余数。*要让 { $heap } 堆的余数从 { $from } 变成 { $to }。
subtraction-why-grows = 拆开一个整组，余数就能变大。

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = 从一堆里取 { $takes } 颗。
set-goal = 谁无步可走谁输。
    .misere = 谁无步可走谁赢。
set-sum = 值的尼姆和
set-each = 每一堆都相当于一个小的尼姆堆。
set-misere-won = 留下这个颗数，对手怎么走都会输。
set-misere-lost = 面对这个颗数，怎么走都会让对手赢。
set-strip = 各种颗数及对应的值。{ $pairs }
set-why-start = *给每种颗数定一个值。*小字是颗数。面对无步可走的堆就输了，所以它的值是 0。
    .misere = *给每种颗数定一个值。*小字是颗数，值为 0 表示必败。面对无步可走的堆就赢了，所以它的值是 1。
set-why-mex = *有 { $size } 颗时。*走一步会剩下 { $sizes } 颗，对应的值是 { $values }。没出现的最小自然数叫 mex，这里是 { $value }。
set-why-period = *出现循环。*从 { $start } 颗起，每 { $length } 个值重复一次。一次最多能取几颗，就看连续几个值：只要这样一段再次出现，后面的就都会跟着重复。
set-why-no-period = *照这样算下去。*这些值终究会循环，只是没那么快。
set-why-values = *用这些值玩尼姆游戏。*查表可知，各堆的值是 { $values }。旁边的数字是这些值的二进制写法。
set-why-value = *查出它的值。*查表可知，这一堆的值是 { $value }。留下值为 0 的颗数就能赢。

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = 威佐夫博弈
    .summary = 从一堆里取任意多颗，或从两堆里取一样多。
    .heaps = 自定两堆数量
    .two-heaps = 威佐夫博弈要有两堆，不能是 { $count } 堆。
    .instruction = 选石子，或给皇后选一个格子。
move-both = 两堆各取 { $count } 颗
    .button = 两堆各取 { $count } 颗
    .played =
        { $who ->
            [you] 你从两堆各取了 { $count } 颗。
           *[other] { $name } 从两堆各取了 { $count } 颗。
        }
wythoff-grid = 方格中有一个皇后，位于向上 { $a } 格、向右 { $b } 格处。
wythoff-won = 这样皇后就落在圆点上，而谁从圆点出发谁就输。
wythoff-lost = 皇后在圆点上，而从一个圆点没法一步走到另一个圆点。
wythoff-why-queen = *把它看成国际象棋的皇后。*她在向上 { $a } 格、向右 { $b } 格处。从 A 堆取就向下走，从 B 堆取就向左走，两堆都取就斜着走。
wythoff-why-corner = *标出必败格。*谁得从角上出发，谁就输了。
    .misere = *标出必败格。*紧挨着角的两格是必败格，(2, 2) 也是。
wythoff-why-next = 走不到任何圆点的格子也都是必败格，比如 { $pairs }。
wythoff-why-lines = *圆点排成两条线。*越往远处，一堆越接近另一堆的 1.618 倍，即黄金比。每一行、每一列、每条斜线上都恰好有一个圆点。
wythoff-why-look = *沿着她的三条路线找。*A 为 { $a } 时，圆点在 B 为 { $for_a } 处。B 为 { $b } 时，圆点在 A 为 { $for_b } 处。在她的斜线上，圆点对应数对 { $pair }。

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = 摩尔尼姆
    .summary = 一次可以从两堆甚至三堆里取。
    .rule = 每步最多选 { $most } 堆，每堆取几颗都行。
    .max-heaps = 每步可动几堆
    .sum = 剩下
    .preset = { $sizes }，一次最多 { $most } 堆
    .instruction = 选石子，最多可从 { $most } 堆里选。
    .too-large = 对摩尔尼姆来说太大了：最多 { $most } 堆，每堆最多 { $largest } 颗。
moore-won = 这里每 { $group } 个 1 连成一组。走完这一步，所有的 1 正好都成组。
moore-lost = 所有的 1 正好每 { $group } 个一组，怎么走都会拆散一组。
moore-ending = 策略变了：赢家要只留下单颗堆，堆数比 { $group } 的倍数多一。
moore-why-groups = *每 { $group } 个 1 连成一组。*一步最多改变 { $most } 行，所以原本全是整组，走完就不可能还全是整组。而不完整的组，总能一步补好。
moore-why-left-over =
    { $count ->
        [0] *看看剩下什么。*什么也不剩，所以谁留下这个局面，谁就是安全的。
       *[other] *看看剩下什么。*标着 { $columns } 的列里，还有没成组的 1。想赢就要一个也不剩。
    }
moore-why-ending = *策略变了。*谁取最后一颗谁输，而现在走一步就能只留下单颗堆。要让堆数比 { $group } 的倍数多一。

## Greedy Nim

greedy = 贪心尼姆
    .summary = 只能从最大堆取，颗数不限。
    .sum = 未配对的最大堆
greedy-won = 留下偶数个最大堆，让它们两两配对。
greedy-lost = 最大堆正好两两配对，怎么走都会有一堆失去搭档。
greedy-ending = 策略变了：赢家要留下奇数个单颗堆。
greedy-why-largest =
    { $count ->
        [1] *找出最大堆。*只能动有 { $size } 颗的那一堆。
       *[other] *找出最大堆。*只能动各有 { $size } 颗的那 { $count } 堆。
    }
greedy-why-odd = *两两配对。*有一堆没有搭档。
greedy-why-even = *两两配对。*每堆都有搭档。
greedy-why-aim = *该留下什么。*最大堆有偶数个时，怎么走都会变成奇数个；有奇数个时，总有一步能变成偶数个。
greedy-why-ending = *该留下什么。*谁取最后一颗谁输，而多于 1 颗的堆最多只有一个，所以策略变了：要留下奇数个单颗堆。

## Fibonacci Nim

fibonacci = 斐波那契尼姆
    .summary = 最多取上一步颗数的两倍；第一步不能取光。
    .heap = 自定石子数量
    .one-heap = 斐波那契尼姆只有一堆，不能是 { $count } 堆。
    .no-misere = 斐波那契尼姆没有反常玩法：那就太简单了，先手只要留下一颗就行。
    .row = 分包
    .sum = 最小的包
fibonacci-cap = 这一步上限：{ $cap } 颗。
fibonacci-next-cap = 下一步上限：{ $cap } 颗。
fibonacci-whole = 整堆正好是一包，而且没有超过上限。
fibonacci-won = 最小的包有 { $smallest } 颗，没有超过上限。取走它，对手就取不完下一包。
fibonacci-lost = 最小的包有 { $smallest } 颗，超过了上限。一拆开它，就会留下一个小包让对手取。
fibonacci-why-split = *按斐波那契数分包。*每包装 1、2、3、5、8……颗石子，每个数是前两个数之和。先装尽可能大的包，再接着装：{ $bundles }。
fibonacci-why-digits = *写成数字。*装出了哪种包，就在下面写 1。两个 1 绝不会相邻：这叫齐肯多夫表示法。
fibonacci-why-compare = *拿最小的包跟上限比。*它有 { $smallest } 颗，上限是 { $cap } 颗。
fibonacci-why-whole = 你可以取走它，这样就全取完了。
fibonacci-why-won = 你可以取走它。下一包比它的两倍还多，所以对手取不完。
fibonacci-why-lost = 你取不完它。不管你取几颗，对手都能取走剩余石子中最小的那一包。

## Games that fall into parts

parts-outcome = 走这一步后
parts-won = 把它们的尼姆和变成 0。
parts-lost = 它们的尼姆和是 0，怎么走都会破坏它。
parts-search = 在反常规则下，这个游戏不能靠尼姆和判断输赢，只能靠搜索。选一种走法，看看对手怎么应对。
parts-reply = 必胜的应对：{ $reply }。
parts-no-reply = 对这一步，没有能赢的应对。
parts-last-move = 这是最后一步，所以会输。
parts-why-search = *只能靠搜索。*如果谁走最后一步谁输，各部分就不再像尼姆堆，尼姆和反而会误导人。所以程序会试遍所有走法。
parts-why-swap = *把每部分换成一堆。*每部分都相当于一个尼姆堆：它走一步变不成的堆里，最小的那个。这里得到 { $values }。
parts-why-cancel =
    { $count ->
        [0] *成对抵消。*什么也不剩，所以尼姆和是 0。跟尼姆游戏一样，怎么走都会破坏它。
       *[other] *成对抵消。*标着 { $columns } 的列不能全部配对，所以尼姆和是 { $sum }。跟尼姆游戏一样，总有一步能把它变成 0。
    }

## Circular Nim

circular = 环形尼姆
    .summary = 从圆环上取 1 颗，或相邻的 2 颗、3 颗；空位不会合拢。
    .ring = 圆环上的石子数
    .preset = { $ring } 颗的圆环
    .instruction = 先选一颗石子，还可以再选相邻的一起取。
    .heading = 弧
    .whole = 整个圆环
    .arc = { $length } 颗的弧
    .each = 连在一起的一串石子叫一段弧，每段弧相当于一个尼姆堆。
    .why-parts = *分开来看。*连在一起的一串石子叫一段弧。一步只改变一段弧，就像尼姆游戏一步只改变一堆。
    .position =
        { $count ->
            [0] 已经取完了。
           *[other] 剩下的石子编号：{ $stones }。
        }
move-arc = 取 { $stones } 号石子
    .button = 取 { $stones } 号石子
    .played =
        { $who ->
            [you] 你取了 { $stones } 号石子。
           *[other] { $name } 取了 { $stones } 号石子。
        }

## Graph Nim

graph = 图上尼姆
    .summary = 选一个顶点（字母），去掉一条或多条与它相连的边（线段）。
    .edges = 自定各边
    .no-edges = 这里一条边也没有。请写成 ab, bc, ca 这样。
    .flag-and-fork = 旗子和叉子
    .house = 房子
    .stars = 星形
    .complete = 完全图
    .instruction = 选交于同一顶点的边，或选一个顶点来列出它的边。
    .instruction-edges = 再从连着 { $letter } 的边中，选出要去掉的。
    .heading = 边
    .piece = { $letters }
    .each = 连在一起的每一块，都相当于一个尼姆堆。
    .why-parts = *分开来看。*一步只改变连在一起的一块，就像尼姆游戏一步只改变一堆。
    .position =
        { $count ->
            [0] 已经取完了。
           *[other] 剩下的边：{ $edges }。
        }
move-cut = 去掉 { $edges }
    .button = 去掉 { $edges }
    .played =
        { $who ->
            [you] 你去掉了 { $edges }。
           *[other] { $name } 去掉了 { $edges }。
        }

## Building Nim

building = 搭建尼姆
    .summary = 先轮流把棋子摞起来，再用这几摞玩尼姆游戏。
    .tokens = 棋子数
    .stacks = 摞数
    .preset = { $tokens } 颗，{ $stacks } 摞
    .instruction = 选一摞，往上放一颗棋子。
building-phase =
    { $count ->
        [0] 取子阶段：棋子已经放完。
       *[other] 放子阶段：还要放 { $count } 颗。
    }
building-places-last = 最后一颗棋子由你放，所以你要让放完后的尼姆和是 0。
    .misere = 最后一颗棋子由你放，所以你要摆成先取的人会输的局面。
building-takes-first = 由你先取，所以你要让放完后的尼姆和大于 0。
    .misere = 由你先取，所以你要摆成先取的人会赢的局面。
building-won = 搜索表明，你一定能做到。
building-lost = 搜索表明，对手能阻止你。
building-why-turns = *数一数还有几步。*还有 { $count } 颗棋子要放。
building-why-search =
    { $count ->
        [0] *往后推演。*每放一颗，尼姆和都会变，现在的尼姆和说明不了什么。所以程序试遍了余下的所有放法，发现放哪一摞都赢不了。
       *[other] *往后推演。*每放一颗，尼姆和都会变，现在的尼姆和说明不了什么。所以程序试遍了余下的所有放法，给能赢的摞打了勾。
    }
move-place = 往 { $stack } 摞放一颗
    .button = 往 { $stack } 摞放一颗
    .outcome = 放到 { $stack } 摞后
    .played =
        { $who ->
            [you] 你往 { $stack } 摞放了一颗棋子。
           *[other] { $name } 往 { $stack } 摞放了一颗棋子。
        }

## Candy Nim

candy = 糖果尼姆
    .summary = 玩尼姆游戏，取到的糖都归你吃：先争取赢，再尽量多吃。
    .no-misere = 糖果尼姆没有反常玩法：如果取最后一颗糖算输，目标该是什么，还没有公认的说法。
candy-eaten = 已吃：{ $first }（{ $first_ate } 颗），{ $second }（{ $second_ate } 颗）。
candy-final-haul = 最终收获：{ $first } 比 { $second }。
candy-won = 最后一颗糖定输赢，所以要把尼姆和变成 0。
candy-lost = 最后一颗糖定输赢，而尼姆和现在是 0。
candy-plain = 最后一颗糖定输赢。
candy-best-haul = 最多能吃到 { $haul } 颗，走法是：{ $advice }。
candy-why-won = *再数一数糖。*搜索表明，必胜走法中这一种吃得最多：{ $advice }。最后你吃 { $mine } 颗，对手吃 { $theirs } 颗。
candy-why-lost = *再数一数糖。*你没有必胜的办法，那就尽量多吃：{ $advice }。最后你吃 { $mine } 颗，对手吃 { $theirs } 颗。
