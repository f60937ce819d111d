## Widgets

widget-title =
    .game = 玩尼姆游戏
    .replay = 一局尼姆游戏的逐步回放
    .table = 尼姆游戏局面表
    .sum = 动手探索尼姆和
    .question = 回答这个问题
    .lesson = 尼姆游戏课程：{ $lesson }

## The Embed page

embed-about = 设置一个小组件。你看到什么，读者就看到什么。
embed-example = 阅读示例文章
embed-kit = 下载站点包
embed-settings = 小组件设置
embed-preview = 预览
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
embed-set-aside = 这些解说对应的那一步已改变，所以先放在一边。
    .line = 第 { $number } 步，{ $mv }：{ $caption }
    .put-back = 放回去
embed-players = 玩家，如：红方, 蓝方
embed-wording = 你自己的题目措辞（可不填）
embed-choose-reading = 请选择各堆的读法。
embed-replay-at = 读者从第 { $at } 步之后开始看。
    .rewind = 从头开始
embed-game = 游戏
embed-misere = 反常规则
embed-positions = 局面，如 1-2-3, n-n-m-m
embed-labels = 行标签
embed-highlight = 高亮
embed-heaps = 各堆数量
embed-view = 视图
    .columns = 竖式
    .pairs = 成对抵消
    .moves = 必胜走法
    .heaps = 石子
    .inline = 嵌在句中
    .truth-table = 真值表
embed-hide-sum = 隐藏尼姆和

embed-snippet = 嵌入代码
embed-format = 你的网站允许
    .script = 脚本
    .iframe = 仅 iframe
    .jsx = JSX 中的 iframe
    .link = 仅链接
embed-script-line = 脚本行（每篇一次）
embed-fallback = 备用表格
embed-folder = 文件的存放地址
embed-copy = 复制代码
embed-too-long = 内容太多，嵌入代码最多容纳 8 KB。请减少堆数、步数或文字。
embed-local = 这是本地地址，读者无法访问。请把站点包解压到你的网站上，再在这里填写它的地址。
embed-needs-cors = 如果文章和这些文件不在同一个网站，文件所在的服务器必须发送响应头“Access-Control-Allow-Origin: *”。用 iframe 则不需要。
folder-missing = 请输入存放这些文件的文件夹地址，如 /nim。
folder-not-an-address = “{ $text }”不是地址。请以 https:// 开头；同一网站内的文件夹则以 / 开头。
folder-has-no-site = “{ $text }”的 // 后面缺少网站名。
folder-has-query = “{ $text }”含有 ? 或 #。请只填文件夹的地址。
