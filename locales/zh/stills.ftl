## A still picture's alt text

still-game = { $title }。{ $position }
still-total = { $label }：{ $total }。
still-columns = 用二进制竖式求尼姆和：{ $equation }。
still-pairs = 把一样大的包成对抵消，求出尼姆和：{ $equation }。
still-trace = 逐堆寻找必胜走法：{ $equation }。
still-truth-table = 异或的真值表：{ $equations }。
still-positions = { $caption }{ $lines }。
still-position = { $position }：{ $verdict }
still-replay = 表中列出了这一局的 { $count } 步。

## In a still, and in its table

still-left-over = 剩下：{ $total }
    .labelled = { $label }：{ $total }
still-column =
    .name = 名称
    .number = 数
    .heap = 堆
    .in-bundles = 包
    .no-twin = 没有双胞胎
    .size = 数量
    .part = 部分
    .value = 值
    .position = 局面
    .caption = 解说
    .bundles = 分包
    .left-over = 剩下
still-menu = 存为图片或表格

## Saving and copying

still-save =
    .svg = 保存为 SVG
    .png = 保存为 PNG
still-copy = 复制为 Markdown
still-saved = 已保存。图片的替代文本如下：
still-copy-by-hand = 无法使用剪贴板。请从这里复制表格：
still-no-png = 浏览器无法生成 PNG：图片太大，或本网站不允许。请保存为 SVG。
still-none = 课程没有静态图片。
