### Simplified Chinese. This translation is model-made, and not checked by native speakers.
### The reader is 你. Punctuation is full-width, with a space between Chinese and digits or Latin letters.
### Nimsum and Nimatron stay in Latin letters. Plain lists are joined by 、 alone, as in 1、2、3.
###
### Nim = 尼姆游戏 (尼姆 in compounds); nim-sum = 尼姆和; Nim Champ = 尼姆冠军
### XOR = 异或; AND = 与; OR = 或; gate = 门; half adder = 半加器; carry = 进位
### stone = 石子 (颗); heap = 堆 (A 堆); single stone, a heap of one = 单颗堆
### bundle = 包 (4 颗的包); group = 组; remainder = 余数
### binary = 二进制; bit = 位; flip = 翻转; parity bit = 奇偶校验位; check bit = 校验位
### column = 列; the 4s column = 标着 4 的列; row = 行
### odd column = 奇列; even column = 偶列 (奇数列 would mean an odd-numbered column)
### position = 局面; safe position = 安全局面; start = 开局; trap = 陷阱
### pair = 配对; cancel = 抵消; partner = 搭档; twin = 双胞胎 (in code, 成对的数); mirroring = 对称法
### take = 取; move = 步, 走法; winning move = 必胜走法; reply = 应对; first, second player = 先手, 后手
### normal = 常规; misère = 反常
### Grundy value = 值; mex = mex; Sprague–Grundy theorem = 斯普莱格–格隆第定理 (SG 定理)
### Wythoff’s game = 威佐夫博弈; queen = 皇后
### token = 棋子 (颗); stack = 摞; ring = 圆环; arc = 弧 (段); vertex = 顶点; edge = 边 (条); piece = 块
### key = 密钥; one-time pad = 一次一密; Hamming code = 汉明码; place = 位置; spare = 备用盘
### ladder = 闯关; its level = 关; a Practice level = 级; daily five = 每日五题
### class set = 班级题组; worksheet = 练习单; case = 用例; widget = 小组件
### goggles = 护目镜; a bundle’s twin = 双胞胎; glow = 发光; go dim = 变暗
### the Fair = 博览会; bonus = 加赛; tip = 锦囊; retry = 重试. Nimatron alone, being formal, says 您.
### assignment = 作业; item = 项; markbook = 记分册; hand in = 交作业; hand out = 布置作业; NOT = 非
