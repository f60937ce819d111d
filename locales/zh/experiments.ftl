## Gates

gate-and = 与
    .rule = 两位都是 1，“与”才得 1。
gate-or = 或
    .rule = 至少有一位是 1，“或”就得 1。
gate-xor = 异或
    .rule = 两位不同，“异或”就得 1。
gate-not = 非
    .rule = 不管 B 是什么，“非”的结果都跟 A 相反。
gates-entry = 输入 { $inputs } 时的“{ $gate }”
gates-look-at-the-lamp = 开关现在对应的是填错的一行。看看灯。
gates-switch = 开关 { $name }
gates-lamp = 灯
    .lit = { $name }：亮
    .dark = { $name }：灭
gates-carry = 进位
gates-sum = 和
gates-seen-before = 这种组合你试过了。找找还有“?”的那一行。
gates-both-dark = 开关都不开时，“或”和“异或”的灯都不亮。
gates-both-lit = 只开一个开关时，“或”和“异或”的灯都亮。

## The card trick. $count is a number of cards.

cards = 卡片
cards-card = 第 { $row } 行第 { $column } 列
cards-count = 第 { $row } 行有 { $count } 个 1
    .column = 第 { $column } 列有 { $count } 个 1
cards-parity-bit = 奇偶校验位
cards-let-it-look = 让它看
cards-pointed-out = Nimatron 睁开眼睛一指：第 { $row } 行第 { $column } 列。
cards-found = 第 { $row } 行和第 { $column } 列都有奇数个 1，所以就是这张。
cards-row-is-odd = 数一数，第 { $row } 行有 { $count } 个 1，是奇数个。
cards-column-is-odd = 数一数，第 { $column } 列有 { $count } 个 1，是奇数个。
cards-none-flipped = 还没有任何变化。点一张卡片，把它翻过来。
cards-several-flipped = 你翻了 { $count } 张，可这个魔术只能找出一张。把多翻的翻回去吧，它们都有记号。
cards-right-row = 行找对了。可这张卡片所在的列有 { $count } 个 1，是偶数个。
cards-right-column = 列找对了。可这张卡片所在的行有 { $count } 个 1，是偶数个。
cards-both-even = 这张卡片所在的行和列都有偶数个 1。找找哪一行有奇数个 1。

## The secret message

cipher-word = 你的单词
cipher-plain = 单词
cipher-key = 密钥
cipher-scrambled = 密文
cipher-again = 再异或一次
cipher-only-letters = 只能用英文字母 A 到 Z，不能有汉字、空格或声调符号。
cipher-length = 请输入英文单词或拼音，最多 { $most } 个字母。
cipher-hidden = 你的单词变成了 *{ $hidden }*。密钥里的每个 1 都翻转了一位，怎样才能翻回来呢？
leak-pictures = 图片
    .first = 一颗爱心
    .second = 英文单词 HI
leak-hidden = 密钥 { $key }
    .noise = 杂点
leak-result = 间谍的异或结果
    .both = 镂空了 HI 字样的爱心
leak-reuse = 一个密钥用两次
leak-spy = 异或两张图
leak-only-noise = 用两个密钥，间谍只能得到杂点。现在试试一个密钥用两次。
leak-both-show = 只用一个密钥，两张图都露出来了。现在改成每张各用一个密钥。

## The lost disk

disks-disk = 硬盘 { $number }
disks-spare = 备用盘
disks-break = 弄坏：{ $disk }
disks-bit = 第 { $column } 位
disks-broken = 数据没了。用另外三块盘推出它的每一位。
disks-one-at-a-time = 先把空的那块盘填好。一块备用盘救不了两块。
disks-used-or = 只要哪块盘有 1，你就写了 1，这是*或*运算。异或时，两个 1 要抵消。
disks-copied-the-spare = 你照抄了备用盘。它混着三块盘的数据，要用异或把另外两块消掉。
disks-forgot-the-spare = 你漏掉了备用盘，只有它还记得坏掉的那块盘。
disks-count-again = 数一数，其他盘在第 { $column } 列有 { $count } 个 1。加上你填的这一位，整列要有偶数个才行。

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = 位置 { $place }
hamming-tap = 点一下位置 { $place } 旁边的那一位。
hamming-points-at = 位置 { $place } 翻转了，异或结果是 { $sum }。
hamming-try-another = 换一个试试。
hamming-repaired = 异或结果刚才是 { $place }，现在又是 0 了。
hamming-column-is-odd = 标着 { $column } 的列是奇列。位置 { $place } 的校验位正好只改变这一列。
hamming-counted-columns = 那是奇列的个数。应该把这些列代表的数加起来。
hamming-still-odd = 如果翻转位置 { $place }，标着 { $columns } 的列会是奇列。

## The programs

program-signs = 运算符
program-add = 加
program-subtract = 减
program-run = 运行
program-output = 输出：
    .nothing = 无
program-choose-first = 先给空白处选一个运算符。
program-counts-twice = 成对的数被算了两次，x 只会越跑越远。你需要一个能让它们抵消的运算符。
program-or-keeps = 或运算会留住遇到的每个 1，所以成对的数没法互相抵消。
program-bad-move = 从 { $size } 变成 { $left }，异或结果不会变成 0。它指的是该翻转哪几列，不是该取几颗。
program-no-move = 什么也没输出，因为这个运算符不可能让一堆变小。
