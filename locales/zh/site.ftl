window-title = { $page } · Nimsum
pages = 页面
page-play = 对局
page-ladder = 闯关
page-daily = 每日五题
page-learn = 学习
page-practice = 练习
page-teach = 教学
page-analyze = 分析
page-embed = 嵌入
page-figure = 图示
menu = 菜单
full-screen = 全屏
leave-full-screen = 退出全屏
theme = 主题
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
language = 语言
    .model-made = 译文由模型生成，未经母语者校对。如需更正，请修改源代码中的相应文件，方法见 docs/languages.md。
    .failed = 无法加载这种语言。请检查网络连接，然后刷新页面。
way-to-ladder = 去闯关
way-to-course = 学会取胜
part-loading = 正在加载…
part-failed = 加载失败。请检查网络后重试，或刷新页面。

bad-link = 这个链接有问题
    .correct = 请更正或清空“{ $field }”
    .retry = 重试
    .leave = 玩标准游戏

back = 上一步
next = 下一步
done = 完成
close = 关闭
step-of = { $step }/{ $count }
copy = 复制
copy-link = 复制链接
copied = 已复制。
clipboard-blocked = 无法使用剪贴板。请选中文字，手动复制。

progress = 进度
    .steps = 已完成 { $done } 步，共 { $all } 步
    .stars = 闯关星数：{ $stars }
    .about = 进度只保存在这个浏览器里（如果是从主屏幕打开 Nimsum，则只在这个应用里），可能会被浏览器清除。存成文件，就能长期保留，或带到别处。
progress-not-kept = 浏览器的存储空间已满或被禁用，关闭本页后进度就会丢失。要存成文件，请在菜单里选“进度”。

worksheet-print = 打印

qr = 二维码
qr-this-page = 本页的二维码
qr-too-long = 链接太长，无法生成二维码。请直接复制链接。
reach-this-computer = 这个地址只在这台电脑上有效，别人打不开。请先把 Nimsum 放到网站上。
reach-this-network = 这个地址只在当前网络内有效。请确认其他设备也连着这个网络。
