## Switches and lamps

lesson-gates-stairs =
    .say = 楼梯两头各有一个开关，按哪个都能改变灯的亮灭。现在 A 开着，灯是亮的。如果把 B 也打开，灯会怎样？
    .stays = 还是亮着
    .stays-reply = 那 B 就没起作用，你在楼上就永远关不了灯了。
    .goes-out = 会熄灭
    .goes-out-reply = 两个 1 抵消了。
    .brighter = 会更亮
    .brighter-reply = 灯就像二进制的一位：不是亮就是灭，没有别的状态。B 一定会改变它。
    .then = 这盏灯就是 A ⊕ B。像这样根据几个位得出一个新位的元件，叫作*门*。
lesson-gates-side-by-side =
    .say = 这三个门连着同样的两个开关。点一点开关，把表格的每一行都填满。
    .then = *与门*要两个开关都开。*或门*要至少开一个。异或门要恰好开一个。
lesson-gates-or-is-not-xor =
    .say = 或门和异或门的结果几乎总是一样。调一调开关，让它们的灯一亮一灭。
    .hint = 异或的意思是：要么这个，要么那个，但不能两个都是。
    .then = 两个开关都开时，或门的灯还亮着，异或门的灯却灭了。“异”就是说两个必须不同。
lesson-gates-which-gates =
    .say = 这两盏灯用二进制显示两个开关之和。左边的是进位，代表 2；右边的代表 1。盖子下面各是什么门？
    .and-or = 左与门，右或门
    .and-or-reply = 两个开关都开时，或门的灯也会亮。那就成了一加一等于三。
    .xor-and = 左异或门，右与门
    .xor-and-reply = 两个开关都开时，异或门的灯不亮。可左边的灯是亮的。
    .and-xor = 左与门，右异或门
    .and-xor-reply = 两个都开时才有进位。
    .then = 右边的灯是丢掉进位后的和，也就是异或。
lesson-gates-half-adder =
    .say = 它总能加对吗？把每种组合都试一遍。
    .then = 你刚才测试的是一个*半加器*。计算机的加法电路就是由许多半加器搭成的。

## The card trick

lesson-parity-even-rows =
    .say = 每张卡片一面是 1，一面是 0。点一下每行末尾添上的那张，就能把它*翻转*。请让每一行都有偶数个 1。
    .hint = 数一数这行有几个 1。如果是奇数个，添上的那张就得是 1。
    .then = 添上的每张卡片，都是它那一行的异或。
lesson-parity-even-columns =
    .say = 现在又添了一行卡片。翻转它们，让每一列都有偶数个 1。
    .hint = 每一列都从上往下数，别漏了最右边那列。
    .then = 现在每行每列都有偶数个 1，连最下面一行也是。魔术准备好了。
lesson-parity-predict =
    .say = 每行每列都有偶数个 1。翻转一张卡片后，哪里的 1 会变成奇数个？
    .row = 只有它那一行
    .row-reply = 这张卡片也在某一列里，那一列的个数也会变。
    .both = 它那一行和那一列
    .both-reply = 两处都会多一个或少一个。
    .depends = 要看是哪张卡片
    .depends-reply = 不管是多一个 1 还是少一个，偶数都会变成奇数。
    .then = 有奇数个 1 的行和列相交的地方，就是被翻转的卡片。
lesson-parity-you-flip =
    .say = Nimatron 闭上了眼睛，它也没有把卡片背下来。随便翻转一张，再让它看。
    .then = 它只要数一数就行。现在交换角色。
lesson-parity-you-find =
    .say = 这次趁你没看，Nimatron 翻转了一张卡片。请点出那一张。
    .hint = 一行一行地数 1，找到有奇数个的那一行。再用同样的方法找列。
    .then = 添上的每张卡片都是一个*奇偶校验位*。计算机把它们加在数据里，用来发现错误。

## A secret message

lesson-secret-message-predict =
    .say = A 是 1，B 是 2，C 是 3，这样每个英文字母都能写成二进制。为了藏起单词 CAT，我们把它与一串随机的位异或，这串位叫*密钥*。如果把结果再与同一个密钥异或，会得到什么？
    .zeros = 全是 0
    .zeros-reply = 两个密钥互相抵消了，可单词并没有被抵消。
    .nonsense = 还是乱码
    .nonsense-reply = 只看其中一位。密钥是 1 的地方，这一位变了一次，又变了一次。
    .word = CAT
    .word-reply = 单词回来了。
    .then = 两个密钥互相抵消，所以用哪个密钥藏起消息，就能用哪个把它解开。
lesson-secret-message-your-word =
    .say = 输入一个短单词或拼音，只能用英文字母 A 到 Z。用密钥把它藏起来，再把它变回来。
    .then = 用密钥藏起消息，叫作*加密*。只有这个密钥能还原你的单词，间谍只能靠猜。
lesson-secret-message-one-key-twice =
    .say = 有人偷懒，用同一个密钥加密了两张图片。间谍只看得到加密后的两张，就把它们异或起来。间谍会得到什么？
    .noise = 还是杂点
    .noise-reply = 杂点来自密钥，而两张图里是同一个密钥。两个相同的东西异或，会怎么样？
    .key = 密钥
    .key-reply = 密钥出现了两次，所以恰恰是它不可能剩下。
    .pictures = 两张图片
    .pictures-reply = 都露出来了：爱心上镂空了一个单词。
    .then = 密钥抵消了，间谍根本不用知道它是什么。
lesson-secret-message-one-time-pad =
    .say = 现在你来当间谍。两种情况都试试：每张图各用一个新密钥；一个密钥用两次。
    .then = 一个密钥用两次，两张图都会泄露。如果密钥是随机的，跟消息一样长，又只用一次，就什么也不会泄露。这叫*一次一密*。

## The lost disk

lesson-lost-disk-spare =
    .say = 你的文件存在三块硬盘上，另外还有一块备用盘。把三块盘的异或一列一列填进备用盘。
    .hint = 一列里有奇数个 1，就在下面写 1，否则写 0。
    .then = 算上备用盘，每列都有偶数个 1。
lesson-lost-disk-predict =
    .say = 备用盘不是任何一块盘的副本。如果有硬盘坏了，你能恢复什么？
    .spare = 只能恢复备用盘
    .spare-reply = 用手指盖住任意一行。每列都必须是偶列，那么盖住的是什么？
    .one = 任意一块盘
    .one-reply = 每个 1 都有搭档。
    .two = 任意两块盘
    .two-reply = 一列里丢了两位，就分不清是两个 0 还是两个 1 了。
    .then = 坏了一块盘，看看哪些 1 失去了搭档，就知道它原来存着什么。
lesson-lost-disk-rebuild =
    .say = 随便点一块硬盘，把它弄坏。再算出它原来存的每一位。
    .hint = 把剩下的三块盘异或，让每列重新变成偶列。
    .then = 数据一点也没丢。服务器就是这样保护硬盘的，这种技术叫 *RAID*（磁盘阵列）。

## Find the error

lesson-find-the-error-places =
    .say = 这条消息有七位，各有一个位置编号。把位置 3 和位置 5 点成 1，看看各列有什么变化。
    .then = 哪个位置上是 1，它的编号就会写进竖式：{ $equation }。
lesson-find-the-error-encode =
    .say = 收发双方约定：正确的消息，尼姆和是 0。位置 1、2、4 就是为此留出来的，叫作*校验位*。翻转它们，直到尼姆和是 0。
    .hint = 每个校验位只改变一列，就是标着它的编号的那一列。
    .then = 消息可以发送了。收到时如果尼姆和变了，就说明出了错。
lesson-find-the-error-predict =
    .say = 传送途中，一阵干扰即将翻转位置 6 上的那一位。到时尼姆和会是多少？
    .zero = 0
    .zero-reply = 6 这个数要么写进竖式，要么从中消失，不管哪样都会打乱配对。
    .one = 1
    .one-reply = 翻转的是一位，但写进竖式的是这一位的位置编号。
    .place = { $sum }
    .place-reply = 不管写进还是消失，6 改变的都是同样的几列。
    .then = 尼姆和就是出错位置的编号。
lesson-find-the-error-damage =
    .say = 每个位置都是这样吗？随便翻转一位，看看尼姆和。试三个不同的位置。
    .then = 它每次都能指出错误，哪怕错的是校验位。
lesson-find-the-error-repair =
    .say = 收到的这条消息错了一位。自己算出尼姆和，再点对应位置的那一位，把它改对。
    .hint = 找出奇列，把它们代表的数加起来。
    .then = 这就是*汉明码*。计算机内存用它来自动纠错。

## XOR in code

lesson-xor-in-code-caret =
    .say = 在 Python、JavaScript、C 和 Rust 中，异或的运算符是 *^*。这行 Python 代码会输出什么？
    .power = { $value }
    .power-reply = 那是 6 的 3 次方。计算器用 ^ 表示乘方，这些语言可不是。
    .total = { $value }
    .total-reply = 你做成加法了。异或时，两个 1 抵消，不进位。
    .either = { $value }
    .either-reply = 那是或运算。两个数里都有一个 2，异或时它们会抵消。
    .xor = { $value }
    .xor-reply = 两个 2 抵消了。
    .then = 计算机按位计算，再用十进制输出答案：{ $equation }。
lesson-xor-in-code-twice =
    .say = 这次 3 出现了两次。会输出什么？
    .nothing = { $value }
    .nothing-reply = 两个 3 抵消了，可 6 并没有被抵消。
    .once = { $value }
    .once-reply = 那是算到第二个 3 之前的结果。
    .other = { $value }
    .other-reply = 只剩下 6。
    .then = 相同的数不管排在哪里，都会抵消。
lesson-xor-in-code-lone-number =
    .say = 这个列表里，只有一个数落单，其余的都成对出现。程序把每个数依次算进 x，每次都输出 x。选一个运算符，让最后的结果是落单的数，再运行程序。
    .then = 成对的数都抵消了，剩下 { $lone }。程序只把列表读了一遍，而且只记住了 x。
lesson-xor-in-code-winning-move =
    .say = 在尼姆游戏里，把一堆变小，让尼姆和变成 0，就能赢。哪个运算符能算出该留几颗？选好后运行程序。
    .hint = 这一堆在每个奇列的位都要翻转，其他的位不能变。
    .then = 程序说，要把 3 颗的那堆变成 { $left } 颗，这就是 Nimatron 的全部秘密。程序员把 ^ 叫作*按位异或*。
