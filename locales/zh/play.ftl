takes-may-be-a-range = “{ $text }”可能指 { $from } 到 { $to }，也可能只指 { $from } 和 { $to }。请列出每个可取的数量，用空格分隔。
chosen-rule = { $label }：{ $value }。
## Settings that cannot be read

in-move = 第 { $number } 步：{ $problem }
in-at = “at”是要显示的步数。{ $problem }
move-after-the-end = { $notation } 不合规则：这一局已经结束。
move-out-of-turn = { $notation } 不合规则：现在轮到电脑走。

## The game and how it stands

title-misere = 反常{ $game }
title-before-rule = *{ $game }。*
rule-last-wins =
    { $piece ->
        [token] 谁取最后一颗谁赢。
        [candy] 谁取最后一颗糖谁赢。
        [edge] 谁去掉最后一条边谁赢。
       *[stone] 谁取最后一颗谁赢。
    }
rule-last-loses =
    { $piece ->
        [token] 谁取最后一颗谁输。
        [edge] 谁去掉最后一条边谁输。
       *[stone] 谁取最后一颗谁输。
    }
status-turn =
    { $who ->
        [you] 该你走了
       *[other] 该 { $name } 走了
    }
status-won =
    { $who ->
        [you] 你赢了
       *[other] { $name } 赢了
    }
status-no-game = 没有可取的

## Advice

advice-paused = 已暂停。
    .detail = { $name } 接下来怎么走，点“重做”就能看到。
advice-watch = 仔细看。
    .detail = { $name } 现在有必胜走法。
advice-good-start = 开局不错。
advice-well-played = 走得好。
advice-no-reply = { $name } 没有必胜走法。
advice-lost-start = 这个开局赢不了。
    .weak = 只要对手不失误，这个开局就赢不了。
    .detail = 这个开局，先走的一方必胜。
advice-no-game = 这一局没法玩。
    .detail = 这个开局，双方都无步可走。
advice-won = 真棒！
advice-lost = 这次没赢。
ending-normal =
    { $who ->
        [you] 你走了最后一步，所以赢了。
       *[other] { $name } 走了最后一步，所以赢了。
    }
ending-misere =
    { $who ->
        [you] 你走了最后一步，所以输了。
       *[other] { $name } 走了最后一步，所以输了。
    }

## The board

target-winning = { $target }，必胜走法
board = 棋盘
    .keys = 用方向键在棋盘上移动，按回车键走一步。
parts = 各部分
column-largest = 最大
bit-button = { $name }：{ $digit }
heap-row =
    { $piece ->
        [token] { $heap } 堆，{ $size } 颗棋子
        [candy] { $heap } 堆，{ $size } 颗糖
       *[stone] { $heap } 堆，{ $size } 颗石子
    }
column-downwards = 标着 { $column } 的列，从上到下：{ $digits }
heap-odd-bundles =
    { $count ->
        [0] 每一包都有双胞胎。
       *[other] 没有双胞胎的包：{ $bundles }。
    }
after-your-move = 你走之后
    .short = 走后
picked-with-sum = { $name }，横线下将是 { $sum }
instruction-stones =
    { $piece ->
        [token] 选一颗棋子，连同它后面的一起取走。
        [candy] 选一颗糖，连同它后面的一起吃掉。
       *[stone] 选一颗石子，连同它后面的一起取走。
    }
instruction-bar = 先选一堆，再决定取几颗。
choose-how-many = 选择从 { $heap } 堆取几颗
stones-to-take = 要取的颗数
one-more = 多取
one-fewer = 少取

## Round the board

undo = 悔棋
redo = 重做
new-game = 新对局
binary = 二进制
goggles = 护目镜
sight = 显示
    .stones = 只看石子
hints = 提示
show-me-why = 讲讲为什么
swap-who-starts = 交换先后手
let-it-choose = 让它来选
play-again = 再来一局
retry-from-there = 从那一步重试
slip-found = *第 { $number } 步错失了胜机。*你的走法：{ $played }。本该这样走：{ $better }。
remedy-lesson = 去学一学：{ $lesson }
remedy-hints = 打开提示看原因
send-move = 发送你的走法

## The Play page

games = 游戏
share = 分享
    .embed = 把这局游戏嵌入文章
setup = 设置
setup-opponent = 对手
    .beginner = 新手
    .casual = 休闲
    .perfect = Nimatron（从不失误）
    .human = 朋友
setup-mode = 走最后一步
    .normal = 算赢
    .misere = 算输（反常）
setup-starter = 谁先走
setup-presets = 开局
    .random = 随机
    .note = 只要不指定谁先走，这些开局都会把能赢的一方分给你。
setup-start = 开始
setup-read = 共 { $count } 堆。
setup-too-long = 文本太长，棋盘放不下：上限是 8 KB。长列表请用“分析”页。
moves = 对局记录
    .number = 步
    .sum = 尼姆和
    .move = 走法
    .played = { $name }：{ $advice }
    .slip = *错失胜机。*本该这样走：{ $advice }。
    .play-on = 从这里接着玩
    .no-slip = 双方都没有错失胜机。
    .review = 带提示复盘
    .earlier = 显示更早的记录
