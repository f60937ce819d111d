## Play first

lesson-rules-last-stone =
    .say = 一行石子叫一*堆*。轮到你时，从一堆里取石子，取几颗都行。谁取最后一颗谁赢。请你一步赢下这一局。
    .hint = 选中一颗石子，就会连同它后面的一起取走。
    .then = 规则就这么多。这个游戏叫*尼姆游戏*。
lesson-rules-first-game =
    .say = 现在有三堆，每次只能从其中一堆里取。你的对手是一台叫 Nimatron 的机器。试试看能不能赢它。
    .then = Nimatron 从不靠猜：它知道这些堆里藏着的秘密。很快你也会知道。

## Two heaps

lesson-mirror-watch =
    .say = 这两堆一样多，你先走。玩到最后，留意 Nimatron 是怎么应对的。
    .then = 你取几颗，Nimatron 就从另一堆也取几颗。所以它总有石子可取。
lesson-mirror-copy =
    .say = 这次 Nimatron 先走。用它的窍门来对付它。
    .hint = 它每走一步，你就让两堆重新变得一样多。
    .then = 这个窍门叫*对称法*。留下一样多的两堆，对手怎么取，你就怎么取。
lesson-mirror-level =
    .say = 这两堆不一样多，轮到你走。找出唯一的必胜走法。
    .then = 你让两堆一样多了，接下来就能用对称法。只有两堆时，谁也拦不住你。

## Safe positions

lesson-safe-positions-one-extra =
    .say = 现在有三堆。你能留下一个自己已经会赢的局面吗？
    .hint = 其中有两堆一样多。
    .then = 去掉多出的那一堆，剩下 { $safe }，就能用对称法了。
lesson-safe-positions-answer-everything =
    .say = 你刚留下了 { $safe } 这三堆，Nimatron 会把每种走法都试一遍。请你一一应对。
    .hint = 只留下一样多的两堆，别的都不留。
    .then = 每种走法你都能应对。这样的局面是*安全*的：把它留给对手，不管对手怎么走，你都能赢。
lesson-safe-positions-reach-it =
    .say = 这次没法只留下一样多的两堆。换一种安全局面留给对手吧。
    .hint = 刚才留下 { $safe } 时，每种走法你都能应对。
    .then = 又安全了。可谁也记不住所有的安全局面，所以我们得想办法把它们*看出来*。

## Bundles

lesson-binary-pack =
    .say = Nimatron 把每堆石子分成 4 颗、2 颗和 1 颗的*包*，总是先装尽可能大的包。这 7 颗石子它会怎么分？
    .twos = 2 + 2 + 2 + 1
    .twos-reply = 石子都用上了，可本来能装满一个 4 颗的包。要先装最大的包。
    .biggest-first = { $bundles }
    .biggest-first-reply = 每种大小各一包。
    .ones = 4 + 1 + 1 + 1
    .ones-reply = 开头不错。装完 4 颗的包，还能装满一个 2 颗的。
    .then = 这样分，一堆里绝不会有一样大的两包。
lesson-binary-five =
    .say = 每张卡片代表一包。翻开几张，让露出的点正好是 5 个。
    .hint = 先翻能用上的最大的那张。
    .then = 5 就是 { $bundles }，换别的卡片都凑不出来。
lesson-binary-six =
    .say = 现在每张卡片下面有一个数字：翻开是 1，扣着是 0。请凑出 6。
    .then = 这些数字连起来是 { $bits }。你刚刚用*二进制*写出了 6，其中每个数字叫一*位*，也叫一比特。
lesson-binary-thirteen =
    .say = 数越大，要用的卡片越多，每张都是前一张的两倍。请凑出 13。
    .then = 13 就是 { $bundles }，二进制写作 { $bits }。任何数都能这样凑出来。

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = 一样多的两堆能互相抵消，一样大的两包也能。每次选一样大的两包划掉，直到配不成对为止。
    .hint = B 堆和 C 堆各有一个 4。
    .then = 只剩下一个 { $sum }。剩下的数叫*尼姆和*，运算符号是 *⊕*：{ $equation }。
lesson-cancel-pairs-three-of-a-kind =
    .say = 这次有一种包出现了三次。把能配对的都划掉。
    .then = 包只能两个两个地抵消，所以三个里会剩一个。把剩下的加起来：{ $equation }。
lesson-cancel-pairs-nothing-left =
    .say = 留下 { $safe } 这两堆是安全的：轮到谁走谁就输。把成对的划掉，看看尼姆和是多少。
    .then = { $equation }。这只是因为两堆一样多吗？
lesson-cancel-pairs-the-secret =
    .say = 留下 { $safe } 这三堆也是安全的，可它们的数量各不相同。把成对的划掉。
    .then = 又是这样：{ $equation }。这就是 Nimatron 的秘密：*留下尼姆和为 0 的局面，就是安全的*。
lesson-cancel-pairs-big-heaps =
    .say = 石子再多，这个方法也管用。把成对的划掉。
    .then = { $equation }。结果不是 0，所以留下 { $unsafe } 这两堆不安全。

## Adding without carrying

lesson-xor-truth-table =
    .say = 只看两堆里某一种大小的包：1 表示有，0 表示没有。抵消之后还剩一包吗？
    .hint = 只有一包，就会剩下；有两包，就抵消。
    .then = 这堆有*或*那堆有，但不是两堆都有时，答案才是 1。这种“不同才算”的运算叫*异或*（XOR），符号就是 ⊕。
lesson-xor-columns =
    .say = 把各堆的颗数写成二进制，上下对齐，一样大的包就排成了*列*。一列里如果剩下一个 1，就在横线下填 1，否则填 0。
    .hint = 数一数这列有几个 1。有奇数个，就会剩下一个。
    .then = { $equation }。有奇数个 1 的列叫*奇列*，得 1；有偶数个的叫偶列，得 0。
lesson-xor-no-carry =
    .say = 做二进制加法时，两个 1 会合成大一号的包：写 0，向左*进位* 1。请填出异或的结果，再比一比。
    .then = 5 + 3 = { $total }，而 { $equation }。异或就是丢掉所有进位的加法。

## Find the move

lesson-find-the-move-flip =
    .say = 要留下安全局面，就得把尼姆和变成 0。点某一位，它就在 0 和 1 之间*翻转*。一步只能动一堆，所以请只改一行，消去所有奇列。
    .hint = 只有标着 2 的列是奇列。哪一堆在这列有 1？
    .then = 翻转这一位，就等于走了一步：{ $move }。
lesson-find-the-move-cannot-grow =
    .say = 换一堆也行吗？试着翻转 B 堆的位，把尼姆和变成 0。
    .then = 尼姆和是 0 了，可 B 堆从 4 颗变成了 { $sum } 颗，而石子是不能添的。B 堆拿不出 2 颗的包，所以*要选在奇列有 1 的堆*。
lesson-find-the-move-two-flips =
    .say = 现在有两个奇列。先看*最左边*的奇列，选一个在这列有 1 的堆，再把它在这两列的位都翻转。
    .hint = 最左边的奇列是标着 2 的那一列。
    .then = 有一位变大了，但更高的一位变小了，所以这一堆还是变小了。这就是要走的一步：{ $move }。
lesson-find-the-move-on-the-board =
    .say = 回到真正的石子，这次没有亮灯帮忙。自己找出奇列，再走出这一步。
    .hint = 找到最左边的奇列，选一个在这列有 1 的堆，把它在每个奇列的位都翻转。
    .then = 每列都是偶列了。看看你留下了什么：{ $safe }。
lesson-find-the-move-say-why =
    .say = 你留下的尼姆和是 0，轮到 Nimatron 走。为什么你一定能赢？
    .even-total = 石子总数是偶数
    .even-total-reply = 这还不够：{ $unsafe } 这两堆加起来也是偶数，却不安全。要配成对的是包。
    .slip = Nimatron 可能会失误
    .slip-reply = 它从不失误，你也不用等它失误。想一想，它走一步之后，那些成对的包会怎样。
    .mend = 它总得拆散一对，而我能重新配好
    .mend-reply = 正是这个道理。
    .then = 你每一轮都能回到 0。石子取光时也是 0，所以最后一颗一定是你取的。
lesson-find-the-move-whole-game =
    .say = 只看着包，玩完整的一局。每走一步，都要让每一包有搭档。
    .then = 你战胜了一个从不失误的对手。接下来要动真格的了。
lesson-find-the-move-unaided =
    .say = 不显示包，没有提示，也不能悔棋。慢慢来，可以用纸笔算。
    .then = *你全靠自己战胜了 Nimatron*，还明白了其中的道理。这就是整个课程的核心。

## Count the winning moves

lesson-count-the-moves-none =
    .say = 轮到你走。你有几种必胜走法？
    .then = 尼姆和已经是 0，所以怎么走都会破坏它。
lesson-count-the-moves-one =
    .say = 这里有几种必胜走法？
    .hint = 哪些堆在最左边的奇列有 1？
    .then = 看最左边的奇列：在这列有 1 的堆，恰好各对应一种必胜走法。
lesson-count-the-moves-four-heaps =
    .say = 这次有四堆，最高的一列是偶列。现在有几种？
    .then = 偶列再靠左，也不用管它。
lesson-count-the-moves-three =
    .say = 这里呢？
    .then = 这 { $count } 堆在奇列都有 1。
lesson-count-the-moves-never-two =
    .say = 你数出的必胜走法分别有 { $first } 种、{ $second } 种和 { $third } 种。如果谁取最后一颗谁赢，有可能恰好是 2 种吗？
    .more-heaps = 可能，堆再多些就行
    .more-heaps-reply = 堆多了，1 也会多。可恰好有两个 1 的列是偶列，不是我们要数的那一列。
    .one-heap = 可能，两种都在同一堆
    .one-heap-reply = 该翻转哪几位，完全由奇列决定，所以一堆最多只有一种必胜走法。
    .never = 不可能
    .never-reply = 确实不可能。
    .then = 我们数的是*奇*列里的 1。所以结果是奇数；没有奇列时就是零。

## Why it always works

lesson-why-it-works-every-move =
    .say = 尼姆和是 0。把每种走法都试一遍，看看有没有哪种能让它保持不变。
    .then = 没有哪种走法能让尼姆和保持为 0。一步只改一行，又至少翻转一位，所以从 0 出发，*每一种*走法都会产生奇列。
lesson-why-it-works-some-move =
    .say = 再看另一半。尼姆和不是 0：按规则走一步，把它变回去。
    .then = 最左边的奇列里一定有 1，否则它就不是奇列。把那一堆在各奇列的位都翻转，就是一步合规则的走法，所以*总有一种*走法能得到 0。
lesson-why-it-works-always-smaller =
    .say = 这里要赢，A 堆得把 8 那一位翻成 0，把 4、2、1 那几位全翻成 1。右边的这些位，有可能让一堆变大吗？
    .enough = 可能，只要位数够多
    .enough-reply = 它们全加起来是 { $bundles } = 7，比 8 还少一。每一列都是这样。
    .less = 不可能，加起来也不够大
    .less-reply = { $bundles } 只有 7。
    .then = 任何一包，都比更小的各种包加起来还大，所以这样走，石子总会变少。
lesson-why-it-works-to-the-end =
    .say = 把两半合起来。Nimatron 从 0 开始走，你就每次都把 0 还给它。
    .then = 石子每一步都在减少，而能走出 0 的只有你。石子取光也是 0，所以那一步也是你走的：*这就是完整的证明*。

## One game, two endings

lesson-misere-worked-game =
    .say = 从 { $unsafe } 开始，玩完这个著名的对局。每一步都把尼姆和变成 0。
    .then = 你先留下 { $first }，再留下 { $second }，然后是 { $third }。面对 { $unsafe } 时，你只有一种必胜走法：{ $move }。
lesson-misere-other-ending =
    .say = 回到刚才的残局，把一条规则反过来：谁取最后一颗谁*输*。现在你怎么走？
    .hint = 只给 Nimatron 留下最后一颗石子。
    .then = 这种玩法叫*反常*尼姆游戏。这里的必胜走法并不回到 0：{ $move }。
lesson-misere-when-to-switch =
    .say = 现在从头玩一局反常尼姆游戏。从什么时候起，就不该再回到 0 了？
    .at-once = 从一开始
    .at-once-reply = 还早：在反常规则下，{ $safe } 也是安全的。只要还有两堆多于 1 颗，走法就不变。
    .last-stone = 到最后一颗时
    .last-stone-reply = 太晚了。如果你为了回到 0 而留下 { $unsafe }，Nimatron 取走一颗，你就只能取最后一颗了。
    .one-big-heap = 只有一堆多于 1 颗时
    .one-big-heap-reply = 就是这个时候。
    .then = 这一步要*留下奇数个单颗堆*，也就是只有一颗的堆。在这之前，照常走就行。
lesson-misere-switch =
    .say = 谁取最后一颗谁输，而现在只有一堆多于 1 颗。该换策略了。
    .then = 剩下 { $safe }，单颗堆有奇数个，所以最后一颗归 Nimatron。
lesson-misere-whole-game =
    .say = 这是反常尼姆游戏最有名的开局，Nimatron 先走。每次都回到 0，直到该换策略为止。
    .then = 现在，两种尼姆游戏你都会赢了。

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1、偶数、下一个数
    .doubled = 第一行翻倍
    .doubled-again = 再翻倍
    .say = 高手会把一些安全局面记在心里。从表中任选一个，赢下这一局。
    .then = 这些局面都是这样：其中两堆没有一样大的包，第三堆正好是它们的和。
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first }，且 { $second }
    .same-sums-again = { $first }，且 { $second }
    .say = 这里的 n 和 m 表示任意颗数。选一个局面，赢下这一局。
    .then = 一样多的两堆互相抵消，所以不用管它们，只看其余的就行。
lesson-patterns-exceptions =
    .equal = 两堆一样多
    .two-singles = 两个单颗堆
    .four-singles = 四个单颗堆
    .three-singles = 三个单颗堆
    .say = 这些规律在反常规则下也几乎都成立。找找哪几行在两种规则下结论不同，再任选一行赢下来。
    .then = 只有全是单颗堆的局面例外。这时，安全和不安全正好对调。

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = 我们存了三个数和它们的尼姆和，后来最后一个数丢了。填出它的每一位，让每列的结果都跟尼姆和对上。
    .hint = 逐列看：只算前两行，是不是已经得到横线下的那一位了？
    .then = 把还在的数全部异或，就是丢失的数：{ $equation }。计算机就是这样恢复坏硬盘的数据的。
lesson-beyond-nim-predict =
    .say = 有一个要保密的数 6，把它与另一个数 5 异或，这个 5 叫*密钥*。如果再与同一个密钥异或一次，会得到什么？
    .nothing = { $sum }
    .nothing-reply = 两个密钥互相抵消了，可要保密的数并没有被抵消。
    .one-key = { $sum }
    .one-key-reply = 那是只用一次密钥的结果。第二次会把同样的位翻转回来。
    .secret = { $sum }
    .secret-reply = 原来的数回来了。
    .then = 两个密钥互相抵消，所以异或两次就能还原。
lesson-beyond-nim-picture =
    .say = 图片也不过是许多二进制位，这一张你还可以自己改画。用密钥把它藏起来，再把它变回来。
    .then = 密钥先翻转了一些格子，又把同样的格子翻了回来。如果密钥是随机的，而且只用一次，这种密码就谁也破解不了。

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = 尼姆游戏很像中国的“捡石子”和非洲的 tiouk tiouk，十六世纪初的欧洲就有关于它的记载。1901 年，哈佛大学的查尔斯·布顿给它起了名字，并公布了其中的秘密。他会说这个局面安全吗？
    .then = 你刚才用的就是布顿定理。
lesson-nim-champ-worlds-fair =
    .say = 1940 年，西屋公司在纽约世界博览会上展出了会玩尼姆游戏的机器 Nimatron。赢了它的人很少，每人都得到一枚刻着“Nim Champ”（尼姆冠军）的纪念币。先找一种必胜走法热热身吧。
    .then = 1951 年，费兰蒂公司也造了一台玩尼姆游戏的计算机。我们的这一台正等着你呢。
lesson-nim-champ-challenge =
    .say = 请连赢三局，每局都是新开局：没有提示，不显示二进制，也不能悔棋。每一局都是能赢的。
    .then = *你是尼姆冠军了！*纪念币归你。

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = 先看一个普通的尼姆堆，有 3 颗。想想走一步可能剩下几颗。不可能剩下的颗数中，最小的是几？
    .then = 没出现的最小自然数叫 *mex*。一个尼姆堆的颗数，正是它一步能得到的各数的 mex。
lesson-sprague-grundy-arc-of-four =
    .say = 连在一起的一串石子叫一段*弧*，一步最多取相邻的三颗。所以三颗的弧相当于 { $value } 颗的一堆，这就是它的值；有两段弧时，就求两个值的尼姆和。找出这段 4 颗的弧一步能得到的所有值。
    .then = 对这段弧来说，只有这些值才重要。
lesson-sprague-grundy-its-value =
    .say = 4 颗的弧一步能得到 { $values }。几颗的尼姆堆也恰好能得到这些？
    .then = 所以 4 颗的弧，值是 { $value }。
lesson-sprague-grundy-arc-of-five =
    .say = 用同样的方法试试五颗的弧。留意中间缺了哪个数。
    .then = 有一个较小的数一直没出现。
lesson-sprague-grundy-a-surprise =
    .say = 五颗的弧一步能得到 { $values }。它的 mex 是多少？
    .then = 五颗的弧，只相当于 { $value } 颗的一堆。
lesson-sprague-grundy-bigger-values =
    .say = 可这段弧的值还能*变大*，变成 { $value }，而真正的一堆石子是不会变多的。为什么这并不碍事？
    .nobody = 没人会这么走
    .nobody-reply = 别无办法时，对手也许就会这么走。你得准备好应对。
    .illegal = 这不合规则
    .illegal-reply = 这是合规则的：从一端取走一颗就行。
    .back-down = 你可以再把它变回来
    .back-down-reply = 值为 { $first } 时，一步能得到任何更小的值，当然也能得到 { $second }。
    .then = 石子总会取完，所以把值变大只是在拖延时间。
lesson-sprague-grundy-a-graph =
    .say = 在一张*图*里，每个字母是一个*顶点*，每条线是一条*边*。一步可以去掉同一顶点上的任意几条边，所以这里剩下的相当于 1 颗或 2 颗的一堆。这个三角形的值是多少？
    .then = *斯普莱格–格隆第定理*（SG 定理）说：只要游戏一定会结束，不靠运气，没有隐藏信息，双方可选的走法相同，并且谁走最后一步谁赢，这个方法就管用。
lesson-sprague-grundy-play-it =
    .say = 现在每一块都写成了跟它相当的一堆。按尼姆游戏的走法，战胜 Nimatron 吧。
    .then = 只靠异或，你就赢了一个从没见过的游戏。
