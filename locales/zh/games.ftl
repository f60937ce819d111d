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

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = 从一堆里取 { $takes } 颗。
set-goal = 谁无步可走谁输。
    .misere = 谁无步可走谁赢。
set-sum = 值的尼姆和
set-each = 每一堆都相当于一个小的尼姆堆。
set-misere-won = 留下这个颗数，对手怎么走都会输。
set-misere-lost = 面对这个颗数，怎么走都会让对手赢。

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
wythoff-won = 这样皇后就落在圆点上，而谁从圆点出发谁就输。
wythoff-lost = 皇后在圆点上，而从一个圆点没法一步走到另一个圆点。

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

## Greedy Nim

greedy = 贪心尼姆
    .summary = 只能从最大堆取，颗数不限。
    .sum = 未配对的最大堆
greedy-won = 留下偶数个最大堆，让它们两两配对。
greedy-lost = 最大堆正好两两配对，怎么走都会有一堆失去搭档。
greedy-ending = 策略变了：赢家要留下奇数个单颗堆。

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

## Games that fall into parts

parts-outcome = 走这一步后
parts-won = 把它们的尼姆和变成 0。
parts-lost = 它们的尼姆和是 0，怎么走都会破坏它。
parts-search = 在反常规则下，这个游戏不能靠尼姆和判断输赢，只能靠搜索。选一种走法，看看对手怎么应对。
parts-reply = 必胜的应对：{ $reply }。
parts-no-reply = 对这一步，没有能赢的应对。
parts-last-move = 这是最后一步，所以会输。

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
candy-final-haul = 双方都走最好时，结果是 { $first } 比 { $second }。
candy-won = 最后一颗糖定输赢，所以要把尼姆和变成 0。
candy-lost = 最后一颗糖定输赢，而尼姆和现在是 0。
candy-plain = 最后一颗糖定输赢。
candy-best-haul = 最多能吃到 { $haul } 颗，走法是：{ $advice }。
