## The Analyze page

analyze = 分析
    .about = 输入或粘贴各堆的数量，也可以直接改图中的数量或某一位。
    .variant = 输入或粘贴一个局面，也可以是含多个局面的文件内容。
analyze-game = 游戏
analyze-working = 计算过程（走最后一步者胜）
analyze-too-many-to-draw = 堆数太多，画不出竖式。
analyze-too-many-cases = { $game }的用例太多：最多 { $most } 个。
analyze-in-case = 用例 { $number }：{ $problem }
analyze-after-moves = 分析的是走完这几步后的局面：{ $moves }。
analyze-read-positions =
    { $count ->
        [1] 已读取 { $count } 个局面。请每行写一个。
       *[other] 已读取 { $count } 个局面。
    }
analyze-ask = 考考全班
analyze-view = 尼姆和的显示方式
    .columns = 竖式
    .pairs = 成对抵消
analyze-folded = 文本太长，无法显示。输入或粘贴即可替换。
    .unfold = 分段编辑
analyze-part = 第 { $number } 段，共 { $count } 段
    .previous = 上一段
    .next = 下一段
analyze-read-example = 这是一个 { $count } 堆的例子。
analyze-read = 已读取 { $count } 堆。
analyze-read-counted = 已读取堆数和随后的 { $count } 堆。
analyze-read-cases = 已读取 { $cases } 个用例，共 { $count } 堆。

## Verdicts

analyze-verdicts-hidden = 尼姆和全部揭开后，才会显示谁赢。
analyze-play = 玩这一局
analyze-more = 显示更多（还有 { $count } 种）
    .countless = 显示更多
analyze-normal = 取最后一颗者胜
    .move = 走最后一步者胜
analyze-misere = 取最后一颗者负（反常）
    .move = 走最后一步者负（反常）
analyze-first-wins = 先手必胜。
analyze-second-wins = 后手必胜。
analyze-winning-moves = 第一步有 { $count } 种必胜走法。
    .countless = 第一步的必胜走法多得数不清。
analyze-no-move = 已经无步可走。
analyze-all-paired = 尼姆和是 0，怎么走都会破坏它。
analyze-ending = 多于 1 颗的堆最多只有一个，所以赢家要留下奇数个单颗堆。
analyze-exercise-none = 如果是编程题，答案是 -1，表示“无解”。
analyze-take = 从 { $heap } 堆取 { $count } 颗。
analyze-move = { $name }。
analyze-leaves = 剩下 { $heaps }。
analyze-stays-by-xor = 留下：本堆 ⊕ 尼姆和 = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = 留下：{ $size } − { $count } = { $left }

## The table for a file of cases

cases = 用例
    .note = 括号里是第一步必胜走法的种数。
cases-copy = 复制答案
cases-show = 查看用例 { $number }
cases-case = 用例
cases-heap-count = 堆数
cases-normal = 常规
    .winner = 胜方
    .moves = 必胜走法
cases-misere = 反常
    .winner = 反常规则的胜方
    .moves = 反常规则的必胜走法
cases-first = 先手
    .with-moves = 先手（{ $count }）
    .countless = 先手（极多）
cases-countless = 极多
cases-unsolved = 未解出
cases-position = 局面
cases-second = 后手
cases-drawn = 第 { $number } 个用例，共 { $count } 个
