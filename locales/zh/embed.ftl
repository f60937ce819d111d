## Widgets

widget-title =
    .game = 玩尼姆游戏
    .replay = 一局尼姆游戏的逐步回放
    .table = 尼姆游戏局面表
    .sum = 动手探索尼姆和
    .lesson = 尼姆游戏课程：{ $lesson }
widget-start-again = 重新开始
attribute-too-long = “{ $name }”太长：上限是 8 KB。

## A replay

replay-previous = 上一步
replay-place = { $at }/{ $count }
replay-trying = 这几步是你自己走的。可以接着玩，也可以回到原来的对局。
replay-come-back = 回到原对局
replay-too-many-captions = 解说（{ $captions } 条）比步数（{ $moves } 步）多。每步最多配一条。

## A table of positions

table-caption = { $game }。如果轮到谁走谁就输，这个局面就是安全的。
table-verdict = 结论
    .safe = 安全
    .unsafe = 不安全
table-heap = { $heap }
table-in-position = 局面 { $number }：{ $problem }
table-no-positions = “positions”是空的。请列出几个局面，如 1-2-3,1-4-5。
table-too-many-positions = 局面太多：最多 { $limit } 个。

## A sum’s labels, highlight and truth table

truth-table = 异或的真值表
labelled-bit = “{ $label }”中标着 { $bundle } 的位
labels-too-long = 标签“{ $label }”太长：最多 { $limit } 个字符。
labels-too-many = 标签有 { $count } 个，但连尼姆和在内只有 { $limit } 行。
highlight-not-a-column = “highlight”不能是“{ $text }”。请填某一列代表的数：二的幂，最大为 { $largest }。

## The Embed page

embed-about = 设置一个小组件。你看到什么，读者就看到什么。
embed-example = 阅读示例文章
embed-settings = 小组件设置
embed-preview = 预览
embed-widget = 小组件
    .game = 游戏
    .replay = 回放
    .table = 表格
    .sum = 异或图示
    .lesson = 课程
embed-theme = 小组件主题
    .auto = 跟随系统
    .page = 跟随页面
    .light = 始终浅色
    .dark = 始终深色
embed-computer-waits = { $name } 会等读者看到游戏时再走。
    .move = 让它走
embed-moves =
    { $count ->
        [1] 读者从走完这一步的局面开始。
       *[other] 读者从走完这 { $count } 步的局面开始。
    }
    .drop = 清除这些走法
embed-controls = 操作按钮
embed-captions = 解说，每步一行
embed-trial = 这几步还没有加入回放。
    .keep = 保留这几步
    .first = 请保留预览中的这几步，或回到原对局。
embed-set-aside = 这些解说对应的那一步已改变，所以先放在一边。
    .line = 第 { $number } 步，{ $mv }：{ $caption }
    .put-back = 放回去
embed-choose-reading = 请选择各堆的读法。
embed-replay-at = 读者从第 { $at } 步之后开始看。
    .rewind = 从头开始
embed-game = 游戏
embed-misere = 反常规则
embed-positions = 局面，每行一个或用逗号分隔
embed-labels = 行标签
embed-highlight = 高亮
embed-heaps = 各堆数量
embed-view = 视图
    .columns = 竖式
    .pairs = 成对抵消
    .inline = 嵌在句中
    .truth-table = 真值表
embed-hide-sum = 隐藏尼姆和
embed-lesson = 课程

embed-snippet = 嵌入代码
embed-format = 你的网站允许
    .script = 脚本
    .iframe = 仅 iframe
    .link = 仅链接
embed-folder = 文件的存放地址
embed-copy = 复制代码
embed-too-long = 内容太多，嵌入代码最多容纳 8 KB。请减少堆数、步数或文字。
embed-local = 这是本地地址，读者无法访问。请先上传下面的文件，再在这里填写它们的地址。
embed-needs-cors = 如果文章和这些文件不在同一个网站，文件所在的服务器必须发送响应头“Access-Control-Allow-Origin: *”。用 iframe 则不需要。
folder-missing = 请输入存放这些文件的文件夹地址，如 /nim。
folder-not-an-address = “{ $text }”不是地址。请以 https:// 开头；同一网站内的文件夹则以 / 开头。
folder-has-no-site = “{ $text }”的 // 后面缺少网站名。
folder-has-query = “{ $text }”含有 ? 或 #。请只填文件夹的地址。

embed-files = 要上传的文件
    .all = 把它们放进同一个文件夹。用 iframe 或链接时，只需要第一个。
    .one = 用 iframe 或链接时，把你正在看的这个文件命名为 nimsum.html 并上传。用脚本时，还需要完整构建中的其他文件。
