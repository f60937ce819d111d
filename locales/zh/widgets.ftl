widget-start-again = 重新开始
attribute-too-long = “{ $name }”太长：上限是 8 KB。
replay-previous = 上一步
replay-place = { $at }/{ $count }
replay-trying = 这几步是你自己走的。可以接着玩，也可以回到原来的对局。
replay-come-back = 回到原对局
replay-too-many-captions = 解说（{ $captions } 条）比步数（{ $moves } 步）多。每步最多配一条。
table-caption = { $game }。{ $rule }如果轮到谁走谁就输，这个局面就是安全的。
table-verdict = 结论
    .safe = 安全
    .unsafe = 不安全
table-moves = 必胜走法
    .count = { $count }
    .countless = 多得数不清
trace-heading =
    .heap = 堆
    .xor = ⊕ 尼姆和
    .smaller = 变小？
trace-smaller =
    .yes = 是
    .no = 否
trace-take = 取 { $count } 颗
trace-count =
    { $count ->
        [0] 没有一堆变小，所以第一步怎么走都赢不了。答案是 0；如果题目要求，则写 −1。
       *[other] 第一步有 { $count } 种必胜走法。
    }
trace-rest = 另有 { $count } 堆已计入但未显示。
players-not-two = “players”需要两个名字，中间用逗号隔开，每个最多 { $limit } 个字符。
players-need-people = “players”是两个人的名字，所以需要 opponent="human"。
table-heap = { $heap }
table-in-position = 局面 { $number }：{ $problem }
table-no-positions = “positions”是空的。请列出几个局面，如 1-2-3,1-4-5。
table-pattern-subtracts = 式子里不能做减法。请把 n n-1 写成 n+1 n。
table-too-many-positions = 局面太多：最多 { $limit } 个。
truth-table = 异或的真值表
labelled-bit = “{ $label }”中标着 { $bundle } 的位
labels-too-long = 标签“{ $label }”太长：最多 { $limit } 个字符。
labels-too-many = 标签有 { $count } 个，但连尼姆和在内只有 { $limit } 行。
highlight-not-a-column = “highlight”不能是“{ $text }”。请填某一列代表的数：二的幂，最大为 { $largest }。
embed-widget = 小组件
    .game = 游戏
    .replay = 回放
    .table = 表格
    .sum = 异或图示
    .question = 问题
    .lesson = 课程
embed-trial = 这几步还没有加入回放。
    .keep = 保留这几步
    .first = 请保留预览中的这几步，或回到原对局。
