## Where. $problem is one of the sentences below.

error-in-heap = { $heap } 堆：{ $problem }
error-in-long-list = 第 { $line } 行，第 { $number } 堆：{ $problem }
error-on-line = 第 { $line } 行：{ $problem }

## Numbers

error-no-number = 请输入一个数。
error-not-a-number = “{ $text }”不是数。请写成 5、0b101 或 0x1f 这样的形式。
error-negative = “{ $text }”是负数。请用不小于 0 的数。
error-not-whole = “{ $text }”不是整数。
error-stray-bracket = “{ $text }”有多余的括号。只能用一对括号括住整个列表。
error-leading-zeros = “{ $text }”开头有多余的零，请去掉。
error-unmarked-binary = “{ $text }”以零开头。如果是二进制，请写成 0b{ $text }。
error-thousands-group = “{ $text }”以零开头。逗号和空格用来分隔各堆，所以一千请写成 1000。
error-ambiguous-separator = “{ $text }”有歧义：其中的点或逗号可能是小数点，也可能是千位分隔符。请不要用它。
error-scientific = “{ $text }”用了科学记数法，可能是近似值。请写出每一位数字。
error-ambiguous-caret = “{ $text }”有歧义：^ 可以表示乘方，也可以表示异或。乘方请直接写结果，如 32；异或请加空格，如 2 ^ 5。
error-too-large = “{ $text }”太大：上限是 { $limit }。

## Lists

error-text-too-long = 文本太长：上限是 { $megabytes } MB。
error-no-heaps = 这里一堆也没有。请写出各堆的数量，如 3 4 5。
error-missing-size = { $heap } 堆没有写数量。空堆请写 0。
error-too-many-heaps = 从“{ $text }”起，堆数超出了上限：最多 { $limit } 堆。
error-heaps-in-label = “{ $text }”看起来是各堆的数量，不是标签。请只给一个列表，前面最多加一个标签。
error-table = “{ $text }”是表头。请只给出写有各堆数量的那一行或那一列。
error-wrong-heap-count = 写明的堆数是 { $said }，实际却有 { $found } 堆。
error-wrong-case-count = 写明的用例数是 { $said }，实际却有 { $found } 个。
error-missing-count = “{ $text }”的上一行没有写堆数。
error-ambiguous = 这段文本有歧义。请从这些格式中指定一种（layout）：{ $names }。
error-miscount = 如果其中写了数量，那么有一个不对。{ $problem }
error-not-a-layout = “{ $text }”不是一种格式。请用 counted、lines 或 list。
error-several-cases = 这个文件有多个用例（{ $cases } 个）。请只给出其中一个的各堆。

## Notation

error-not-a-move = “{ $text }”不是走法。从堆里取写作 A2，往摞上放写作 toB，圆环写作 5x3，图写作 ab.ac。
error-not-an-edge = “{ $text }”不是边。请写出两端的字母，如 ab。
error-loop = “{ $text }”把一个顶点连到了它自己。
error-edge-twice-in-move = “{ $text }”把同一条边写了两次。
error-no-shared-vertex = “{ $text }”不合规则：这些边没有公共顶点。

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = { $mv } 不合规则：从堆里取，要写成 A2 这样。
error-no-such-heap = { $mv } 不合规则：没有 { $heap } 堆。
error-empty-heap = { $mv } 不合规则：{ $heap } 堆是空的。
error-take-at-least-one = { $mv } 不合规则：至少要取一颗。
error-heap-too-small = { $mv } 不合规则：{ $heap } 堆只有 { $size } 颗。
error-take-at-most = { $mv } 不合规则：最多取 { $most } 颗。
error-not-largest = { $mv } 不合规则：{ $heap } 堆不是最大的堆。
error-same-from-both = { $mv } 不合规则：两堆要取得一样多。
error-touches-too-many =
    { $most ->
        [1] { $mv } 不合规则：只能从一堆里取。
       *[other] { $mv } 不合规则：最多从 { $most } 堆里取。
    }
error-not-among-the-takes = { $mv } 不合规则：不允许一次取 { $count } 颗。
error-must-place = { $mv } 不合规则：现在必须放一颗棋子，如 toA。
error-all-placed = { $mv } 不合规则：棋子已经放完了。
error-no-such-stack = { $mv } 不合规则：没有 { $stack } 摞。
error-must-take-arc = { $mv } 不合规则：圆环上的走法要写成 5x3 这样。
error-beyond-ring = { $mv } 不合规则：圆环只有 { $ring } 颗石子。
error-arc-length = { $mv } 不合规则：只能取 1 到 { $most } 颗。
error-stone-gone = { $mv } 不合规则：{ $stone } 号石子已被取走。
error-must-cut = { $mv } 不合规则：图上的走法要写成 ab.ac 这样。
error-no-such-edge = { $mv } 不合规则：没有 { $edge } 这条边。

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] 棋子数 { $value } 太小：应在 { $least } 到 { $most } 之间。
        [stacks] 摞数 { $value } 太小：应在 { $least } 到 { $most } 之间。
        [takes] { $value } 种取法太少：应在 { $least } 到 { $most } 种之间。
        [take] 一次取 { $value } 颗太少：应在 { $least } 到 { $most } 颗之间。
        [touched] 一步动 { $value } 堆太少：应在 { $least } 到 { $most } 堆之间。
       *[ring] { $value } 颗的圆环太小：应在 { $least } 到 { $most } 颗之间。
    }
error-too-many =
    { $quantity ->
        [tokens] 棋子数 { $value } 太大：应在 { $least } 到 { $most } 之间。
        [stacks] 摞数 { $value } 太大：应在 { $least } 到 { $most } 之间。
        [takes] { $value } 种取法太多：应在 { $least } 到 { $most } 种之间。
        [take] 一次取 { $value } 颗太多：应在 { $least } 到 { $most } 颗之间。
        [touched] 一步动 { $value } 堆太多：应在 { $least } 到 { $most } 堆之间。
       *[ring] { $value } 颗的圆环太大：应在 { $least } 到 { $most } 颗之间。
    }
error-no-take-allowed = 最多取 0 颗就无步可走了。请用不小于 1 的数。
error-too-much-candy = 对糖果尼姆来说太大了（共 { $heaps } 堆，最大的有 { $largest } 颗）。上限是：3 堆各 63 颗，5 堆各 20 颗，6 堆各 15 颗，或 8 堆共 64 颗。
error-too-many-edges = { $count } 条边太多：最多 { $limit } 条。
error-edge-twice-in-graph = 边 { $edge } 写了两次。
error-no-period = 按这些取法，前 { $bound } 个值里看不出周期，所以每堆都必须小于这个数。
error-misere-needs-one-heap = 指定取法的反常游戏只能求解一堆，不能求解 { $heaps } 堆。

## Positions and moves as text

error-wrong-length = “{ $key }”应列出 { $wanted } 项，而不是 { $found } 项。
error-missing-key = 局面缺少“{ $key }”。
error-not-a-position = 无法读取“{ $text }”。局面要写成 nim heaps=3,4,5 这样。
error-bad-parts = “{ $text }”不是走法。它的各部分必须是两个或三个不同的堆，如 A3.B3。

reading-question = 这段文本该怎么读？
reading-list = 一个列表，共 { $count } 堆
reading-counted = 堆数和随后的 { $count } 堆
reading-counted-cases = { $count } 个用例，各以堆数开头
reading-lines = { $count } 个用例
reading-headed = { $reading }，首行是用例数
reading-thousands = { $reading }，带千位分隔符
reading-total = { $reading }，不含合计

date-malformed = “{ $text }”不是日期的写法。请按年、月、日来写，如 2027-01-31。
date-not-in-calendar = 日历上没有 { $text } 这一天。
