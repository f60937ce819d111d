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
    .instruction = 有一个数丢了，但所有数的异或结果是已知的。求出丢失的数的每一位。
skill-parity = 奇偶校验位
    .instruction = 再添一位，让这一行有偶数个 1。该添几？
skill-xor = 求异或
    .instruction = 求这些数的异或。一列里有奇数个 1，就得 1。
skill-gates = 认逻辑门
    .instruction = 一个门逐列读入 A 和 B 的各位，得出了 C。它是什么门？
skill-key = 密钥与秘密
    .instruction = 密钥用异或把消息藏起来。消息、密钥和密文，任意两个异或，就得到第三个。

## Questions. $count is how many bundles make up the number.

question-binary = 把 *{ $number }* 写成二进制。
    .then =
        { $count ->
            [0] { $number } 写成二进制还是 { $bits }。
            [1] { $number } 正好是一包，所以二进制写作 { $bits }。
           *[other] { $number } 就是 { $bundles }，所以二进制写作 { $bits }。
        }
question-bits-differ = 求这两个数的异或。一列里两位不同，就得 1。
question-key = 这条消息跟密钥异或后藏了起来。把它还原。
    .spy = 间谍同时看到了消息和它的密文。找出所用的密钥。
question-sum-found = { $equation }。
question-missing-found = 把还在的数全部异或，就能得到它：{ $equation }。
question-columns-are-even = 每列都是偶列。
question-too-soon-to-switch = 多于 1 颗的不止一堆，所以还不到换策略的时候。
question-singles-are-odd = 剩下奇数个单颗堆，所以最后一颗归 Nimatron。

## The score

practice-streak = 连对 { $done }/{ $all } 题
level-rose = *升到 { $level } 级：*{ $skill }。
level-fell = *回到 { $level } 级：*{ $skill }。
level-is-top = *你已达到最高级：*{ $skill }。

## The Practice page

practice = 练习
    .about = { $skill } · 第 { $level }/{ $top } 级
practice-skip = 跳过
embed-lesson = 课程
editor-skill = 技能
editor-level = 级别

levels = 技能和级别
    .about = 涂色的是你在各项技能中的级别。选技能，级别会随你的进步提高；选数字，就固定在那一级。
    .mixed = 轮流练习
level-link = { $skill }，{ $level } 级
    .yours = { $skill }，{ $level } 级，你当前的级别
level-of = { $skill }：{ $level } 级，共 { $top } 级

teachers = 教师专区
    .endless = 打开这个链接，可以不限题数地练习这项技能的这一级。
teachers-make-set = 生成班级题组
teachers-worksheet = 练习单和答案

## The worksheet

worksheet = Nimsum 练习单
    .name = 姓名：
    .answer = 答：
    .example = 例题
    .key = 参考答案
worksheet-how-binary = 从左边开始。剩下的数够减这一列的数，就写 1；不够就写 0。
worksheet-how-decimal = 把每个 1 上方的数加起来。
worksheet-how-parity = 数一数有几个 1。有奇数个就添 1，有偶数个就添 0。
worksheet-how-missing = 把已知的数连同异或结果都写成二进制。再填出丢失的那一行，让每列都有偶数个 1。
worksheet-how-gates = 把每种门在各列都试一试。两位都是 1，“与”得 1；至少一位是 1，“或”得 1；两位不同，“异或”得 1。“非”的结果跟 A 相反。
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

question-not-one-number = “{ $heaps }”不止一个数。
question-only-one-number = “{ $heaps }”还需要一个数，作为丢失的数。
question-needs-more-numbers = “{ $heaps }”还需要一个数。
question-needs-two-numbers = “{ $heaps }”不是两个数。
question-needs-one-gate = 由“{ $heaps }”不能确定唯一的门。请给出三个数，使与、或、异或、非中只有一种能得出第三个数，例如 12 10 8。
question-has-no-move = “{ $heaps }”没有必胜走法可找。
questions-need-a-skill = 有“questions”时必须给出“skill”。
