## Any step

step-check = 检查
step-apply-key = 与密钥异或
step-try-again = 再试一次
step-next-move = 下一种走法
step-next-game = 下一局
step-start-again = 重新开始
step-pick-another = 另选一个
step-ask-for-hint = 提示
step-show-the-move = 显示走法
step-my-turn = 我来试试
step-watch-again = 再看一遍
step-watch-first = 先看一遍。
step-hint = *提示：*
step-wrong = *还不太对。*
step-moves-are-marked = 必胜走法已标在棋盘上。
step-done-before = 这一步你已经完成了。
step-coin-won-before = 你已经赢得纪念币了。

## A lesson

trail = 步骤
trail-step = 第 { $number } 步
    .done = 第 { $number } 步，已完成
coin = 尼姆冠军纪念币
    .top = 尼姆
    .bottom = 冠军
only-try-right = *答对了：*{ $winning }。
only-try-answered = Nimatron 的应对：{ $reply }。
only-try-missed = *必胜走法：*{ $winning }。
only-try-leaves =
    .nothing = 这一步取走了最后一颗。
    .twins = 现在每一包都有双胞胎。接下来谁走，谁就得拆散一对，而对手总能重新配好。
    .but-misere = 等到只剩一个大堆时，就改为留下奇数个只有一颗的堆。
    .singles =
        { $count ->
            [1] 这样只剩一颗石子，接下来谁走，谁就得取它。
           *[other] 这样剩下 { $count } 个单颗堆，是奇数，所以接下来谁走，最后一颗就归谁。
        }
drill-game-won = *你在 Nimatron 的拿手游戏里赢了它。*

## Steps on the board

drill-last-stone-loses = 这一局，谁取最后一颗谁输。
drill-after-reply = 它应对之后
examples-heaps = 各堆
examples-normal = 常规
    .play = { $verdict }：按常规规则玩 { $heaps }
examples-misere = 反常
    .play = { $verdict }：按反常规则玩 { $heaps }
drill-games-won = 已赢 { $done }/{ $all } 局
drill-values-found = 已找到 { $done } 个值，共 { $all } 个
drill-moves-done = 已完成 { $done } 种走法，共 { $all } 种
drill-took-the-last = 你取了最后一颗，所以输了。
drill-reply-wins = Nimatron 这样走就能赢：{ $reply }。
drill-reply-leaves = Nimatron 这样走就能赢：{ $reply }。剩下 { $heaps }，你怎么走它都能应对。
drill-leaves-sum = 这样走，尼姆和是 { $sum }。
drill-leaves-value = 这样走，剩下部分的值是 { $value }。
drill-try-next = 接下来试试：{ $advice }。
drill-round-answered = 你留下了 { $heaps }，这样就能赢。
drill-lucky-win = 你赢了！是靠运气吗？
drill-lost = 这次 Nimatron 赢了。
drill-lost-from-the-start = Nimatron 赢了：这样的开局，谁也赢不了它。
drill-keep-going = 你赢了，继续加油！
drill-streak-lost = Nimatron 赢了。
drill-missed-win = 各堆是 { $heaps } 时，你本来有一步能赢：{ $advice }。

## Steps on a figure

puzzle-card = { $bundle } 点的卡片
puzzle-showing = 现有点数：{ $total }
puzzle-bundle = { $heap } 堆中 { $bundle } 颗的包
    .cancelled = { $heap } 堆中 { $bundle } 颗的包，已抵消
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = 答案
    .bit = 答案中标着 { $bundle } 的位
puzzle-value = 这个数
puzzle-lost = 丢失
    .bit = 丢失的数中标着 { $bundle } 的位
puzzle-adding = 加法
    .carry = 进位
    .total = 和
puzzle-xor = 异或
puzzle-picture = 图片
    .scrambled = 图片 ⊕ 密钥
    .square = 第 { $row } 行第 { $square } 格
puzzle-message = 消息
puzzle-key = 密钥
    .squares = 杂乱的二进制位
figure-another-pair = 两个 { $bundle } 抵消了。还有能配对的。
figure-fill-every-bit = 先给每个答案选好 0 或 1。
figure-picture-hidden = 图片藏起来了：密钥里涂了色的格子，在图片里都翻转了。怎样才能变回来？
figure-type-a-number = 请输入一个整数，比如 6。也可以写成二进制的 110。
figure-type-in-decimal = 请输入一个十进制整数，比如 6。
figure-read-as-binary = 二进制的 { $bits } 就是 { $answer }。

## Quizzes

quiz-answers = 选项
quiz-sum-is = 尼姆和是 { $sum }。
quiz-number = { $number }
quiz-safe = 安全
quiz-not-safe = 不安全
quiz-all-paired = 每个 1 都有搭档，所以尼姆和是 0。
quiz-unpaired = 标着 { $columns } 的列不能全部配对，所以尼姆和是 { $sum }。
quiz-even-is-not-enough = 石子总数是偶数还不够。
quiz-look-for-unpaired = 找一找没有搭档的 1。
quiz-look-again = 再看看每种大小各有几包。
quiz-nothing-to-mend = 没有奇列，也就没有需要重新配对的地方。
quiz-some-move-wins = 尼姆和是 { $sum }，所以一定有必胜走法。
quiz-counted-columns = 那是奇列的个数。
quiz-gave-the-sum = 那是尼姆和。
quiz-too-many = 数多了：有的堆得变大才行。
    .for-the-heaps = 数多了：每一堆最多只有一种必胜走法。
quiz-too-few = 不止这些：从别的堆取也行。
quiz-count-the-ones = 最左边的奇列标着 { $column }，数一数里面有几个 1。
quiz-parity-even = 添上 { $bit }，就有 { $count } 个 1，是偶数个。
quiz-parity-odd = 如果添上 { $bit }，会有 { $count } 个 1，是奇数个。
quiz-gate-misfit = 这跟标着 { $column } 的列对不上。
quiz-reaches = 走一步就能得到 { $value }：{ $advice }。
quiz-smallest-missing = 怎么走都得不到 { $value }，而且它是得不到的数中最小的。
quiz-not-the-smallest = 确实得不到 { $value }，但还有更小的数也得不到。

## The usual mistakes

slip-took-the-sum = 尼姆和是 { $sum }，你就取了 { $sum } 颗。可它指的是该翻转哪几列，不是该取几颗。
slip-wrong-heap = 最左边的奇列标着 { $column }，{ $heap } 堆在那一列没有 1。
slip-wrong-amount = 堆选对了，数量不对：取完后，标着 { $columns } 的列是奇列。
slip-zero-in-misere = 你回到了 0，可这样留下的是偶数个单颗堆，最后一颗就归你了。
slip-left-a-big-heap = 这样就把大堆留给了 Nimatron。你要抢先留下奇数个单颗堆。
slip-added = 你做成加法了。在标着 { $columns } 的列里，两个 1 直接抵消，不向左进位。
slip-used-or = 只要哪一行有 1，你就写了 1，这叫*或*运算。在标着 { $columns } 的列里，1 成对抵消，应该得 0。
slip-no-such-bundle = 哪一行都没有代表 { $bundle } 的 1，自然不会剩下。
slip-column-is-even = 标着 { $column } 的列里，1 出现了 { $count } 次，所以一个也不剩。
slip-column-is-odd =
    { $count ->
        [1] 标着 { $column } 的列里，只有一行有 1，所以它会剩下。
       *[other] 标着 { $column } 的列里，1 出现了 { $count } 次，所以会剩下一个。
    }
slip-back-to-front = 这样是 { $answer }。你把左右弄反了：最大的卡片在左边。
slip-too-few = 这样是 { $answer }，少了 { $gap }。
slip-too-many = 这样是 { $answer }，多了 { $gap }。
slip-copied-the-bits = 你把各位照抄了一遍。要把有 1 的列所代表的数加起来。
slip-read-backwards = 你读反了。最右边的列代表 1，最大的在左边。
slip-counted-the-ones = 那是 1 的个数。每个 1 代表的是它上方的数。
slip-add-the-worths = 把每个 1 上方的数加起来，0 上方的不算。
slip-unequal = { $first } 和 { $second } 不一样大。一样大的包才能抵消。
slip-truth-same = 看看 { $first } ⊕ { $second }。两位相同，所以得 0。
slip-truth-differ = 看看 { $first } ⊕ { $second }。两位不同，所以得 1。
slip-missing = 在标着 { $columns } 的列里，算出的结果跟已知的异或对不上。
slip-heap-grew = { $heap } 堆会从 { $from } 颗变成 { $to } 颗，可石子只能取，不能添。你翻转的最左边一位，原来必须是 1。
slip-still-odd = 这样一来，标着 { $columns } 的列是奇列。

## The Learn page

learn = 学会取胜
    .about = 七节小课，带你从认识规则到战胜 Nimatron。不懂二进制也能学。
    .core = 核心课程
    .further = 更进一步
    .xor-at-work = 异或的用处
    .xor-needs = 电路、卡片魔术、密码和编程。不懂尼姆游戏和二进制，也能从这里开始。
    .for-teachers = 教师资源：教案、作业和记分册
learn-start = 开始第一课
learn-continue = 继续：{ $lesson }
learn-keep-sharp = 去“练习”巩固一下
learn-finish = 完成
learn-outcome = 你学会了什么
learn-all-lessons = 全部课程
learn-lesson-place = 第 { $number } 课，共 { $all } 课
learn-next-lesson = 下一课
learn-see-all = 查看全部课程

## Progress

progress-save = 保存到文件
progress-restore = 从文件恢复
progress-start-fresh = 从头开始
    .question = 要清除这里的全部进度吗？
    .warning = 课程、级别、班级题组及其中的姓名、星星和连续天数都会消失，所有打开的标签页都一样。只有保存过的文件才能找回进度。
    .erase = 全部清除
    .done = 已全部清除，可以交给下一个人了。
progress-switch = 切换到另一次尝试
progress-restored = 文件里的进度已与现有进度合并。
progress-refused = { $problem }现有进度没有改动。

## A file of progress that is refused

file-is-unreadable = 无法打开这个文件。
file-is-too-large = 这个文件太大，不可能是进度文件。
file-is-not-progress = 这不是 Nimsum 保存的进度文件。
file-is-newer = 这个文件是由较新版本的 Nimsum 保存的。
file-is-damaged = 文件已损坏：第 { $line } 行无法读取。
file-is-empty = 这个文件里没有进度。
