## The skills

skill-binary = 写二进制
    .instruction = 把这个数写成二进制。
skill-decimal = 读二进制
    .instruction = 这个二进制数是多少？请写成十进制。
skill-nim-sum = 求尼姆和
    .instruction = 算出这几堆的尼姆和。
skill-safe = 是否安全
    .instruction = 谁取最后一颗谁赢。把这个局面留给对手，安全吗？
skill-move = 找走法
    .instruction = 谁取最后一颗谁赢。找出一种必胜走法。
skill-count = 数走法
    .instruction = 谁取最后一颗谁赢。有几种必胜走法？
skill-misere = 反常残局
    .instruction = 谁取最后一颗谁输。找出一种必胜走法。
skill-missing = 丢失的数
    .instruction = 有一个数丢了，但所有数的尼姆和是已知的。求出它的每一位。
skill-parity = 奇偶校验位
    .instruction = 再添一位，让这一行有偶数个 1。该添几？

## Questions. $count is how many bundles make up the number.

question-binary = 把 *{ $number }* 写成二进制。
    .then =
        { $count ->
            [0] { $number } 写成二进制还是 { $bits }。
            [1] { $number } 正好是一包，所以二进制写作 { $bits }。
           *[other] { $number } 就是 { $bundles }，所以二进制写作 { $bits }。
        }
question-sum-found = { $equation }。
question-missing-found = 把还在的数全部异或，就能得到它：{ $equation }。
question-columns-are-even = 每列都是偶列。
question-too-soon-to-switch = 多于 1 颗的不止一堆，所以还不到换策略的时候。
question-singles-are-odd = 剩下奇数个单颗堆，所以最后一颗归 Nimatron。

## The score

practice-place = 第 { $number } 题，共 { $all } 题
practice-streak = 连对 { $done }/{ $all } 题
level-rose = *升到 { $level } 级：*{ $skill }。
level-fell = *回到 { $level } 级：*{ $skill }。
level-is-top = *你已达到最高级：*{ $skill }。

## The result of a class set

result = 成绩
    .score = 共 { $all } 题，一次答对 { $right } 题。
result-mark =
    .right = 第 { $number } 题：答对
    .wrong = 第 { $number } 题：答错
result-given = 作答：{ $given }。
result-key = 答案：{ $key }
result-hinted = 用了提示
result-skipped = 跳过了
result-name = 你的名字（可不填）
    .note = 只要你不发送链接，名字就只留在这台设备上。
result-name-too-long = 名字太长：最多 { $most } 个字符。
result-send = 发给老师的链接
result-no-proof = 成绩卡不能证明没有作弊。
result-not-an-answer = “{ $text }”不是有效的答案。
result-miscounted = 答案和题目对不上：答案有 { $count } 个，题目有 { $questions } 道。
result-try-the-set = 做做这些题

## The Practice page

practice = 练习
    .about = { $skill } · 第 { $level }/{ $top } 级
    .finished = 题目都做完了。
practice-skip = 跳过
practice-more = 继续练习
practice-restart = 重做这组题
    .warning = 这组题已有的作答会被清除。
    .cancel = 接着做

whose = 这些作答是谁的？
    .about = 已经有人在这台设备上做过这组题。如果不是你，原有的作答会被清除，你从第一题做起。
    .mine = 是我的
    .new = 我是另一个人

levels = 技能和级别
    .about = 涂色的是你在各项技能中的级别。选技能，级别会随你的进步提高；选数字，就固定在那一级。
    .mixed = 轮流练习
level-link = { $skill }，{ $level } 级
    .yours = { $skill }，{ $level } 级，你当前的级别
level-of = { $skill }：{ $level } 级，共 { $top } 级

teachers = 教师专区
    .set = 打开这个链接的人都会看到同样的这组题，不附答案。
    .endless = 打开这个链接，可以不限题数地练习这项技能的这一级。
teachers-make-set = 生成班级题组
teachers-make-another = 再生成一组
teachers-worksheet = 练习单和答案

## The worksheet

worksheet = Nimsum：{ $skill }
    .name = 姓名：
    .answer = 答：
    .example = 例题
    .key = 参考答案
worksheet-how-binary = 从左边开始。剩下的数够减这一列的数，就写 1；不够就写 0。
worksheet-how-decimal = 把每个 1 上方的数加起来。
worksheet-how-parity = 数一数有几个 1。有奇数个就添 1，有偶数个就添 0。
worksheet-how-missing = 把已知的数连同尼姆和都写成二进制。再填出丢失的那一行，让每列都有偶数个 1。
worksheet-how-sum = 把每个数写成二进制。一列里如果有奇数个 1，就在横线下写 1，否则写 0。
    .safe = 如果结果是 0，这个局面就是安全的。
    .move = 找到最左边的奇列，选一个在这列有 1 的堆，把它在每个奇列的位都翻转。
    .count = 最左边的奇列里，每个 1 对应一种必胜走法。
    .misere = 把它变成 0；但如果这样只会剩下单颗堆，就改为留下奇数个单颗堆。
worksheet-shrinks = { $heap } 堆从 { $size }（{ $from }）变成 { $left }（{ $to }），所以取 { $size } − { $left } = { $count } 颗。
worksheet-back = 返回题目

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [1] { $bits }
       *[other] { $bits }（{ $bundles }）
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [1] { $number }
       *[other] { $number }（{ $bundles }）
    }
key-missing = 丢失的数是 { $number }
key-parity = { $bit }（这一行有 { $count } 个 1）
key-nim-sum = = { $sum }
key-safe = 安全：尼姆和是 { $sum }
key-not-safe = 不安全：尼姆和是 { $sum }
key-count = { $count } 种（尼姆和是 { $sum }）
key-moves =
    { $count ->
        [1] 只有一种必胜走法：{ $moves }
       *[other] 任选一种都能赢：{ $moves }
    }

## Links that cannot be read

in-question = 第 { $number } 题：{ $problem }
question-not-one-number = “{ $heaps }”不止一个数。
question-only-one-number = “{ $heaps }”还需要一个数，作为丢失的数。
question-has-no-move = “{ $heaps }”没有必胜走法可找。
questions-need-a-skill = 有“questions”时必须给出“skill”。
too-many-questions = 题目太多：最多 { $most } 道。
worksheet-needs-a-set = 练习单需要给出“questions”。
