daily-question = 谁取最后一颗谁赢。*找出唯一的必胜走法。*只有一次机会。
    .misere = 这一次，*谁取最后一颗谁输。*找出唯一的必胜走法。
daily-see-result = 查看成绩
daily-mark = 第 { $number } 题
    .right = 第 { $number } 题：答对
    .wrong = 第 { $number } 题：答错

daily-streak = 已连续打卡 { $streak } 天
daily-late = 过了当天才做的题，不计入连续天数。
daily-early = 提前做的题，不计入连续天数。
    .replay = 重做一遍，计入连续天数
daily-go-to-today = 去做今天的五题
daily-finish-yesterday = 做完昨天的五题
daily-share = Nimsum 每日五题，{ $date }
    .score = { $marks }（{ $score }/{ $all }）
    .button = 分享成绩
