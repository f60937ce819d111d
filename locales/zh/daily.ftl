daily-question = 谁取最后一颗谁赢。*找出唯一的必胜走法。*只有一次机会。
    .misere = 这一次，*谁取最后一颗谁输。*找出唯一的必胜走法。
daily-leaves-twins = 这样剩下两堆，各 { $size } 颗，对手怎么取，你就怎么取。
    .all = 这样每堆都有一样多的另一堆，对手怎么取，你就怎么取。
daily-leaves-singles =
    { $count ->
        [1] 这样只剩 { $count } 颗石子，对手不得不取。
       *[other] 这样剩下 { $count } 个单颗堆，是奇数个，所以最后一颗归对手。
    }
daily-leaves-pairs = 这样各列的每个 1 都有搭档：{ $equation }。
daily-see-result = 查看成绩
daily-mark = 第 { $number } 题
    .right = 第 { $number } 题：答对
    .wrong = 第 { $number } 题：答错

daily-score = { $all } 题答对 { $score } 题
daily-streak = 已连续打卡 { $streak } 天
daily-tomorrow = 午夜会更新五道题。不论对错，全部答完就算连续打卡。
daily-late = 过了当天才做的题，不计入连续天数。
daily-early = 提前做的题，不计入连续天数。
    .replay = 重做一遍，计入连续天数
daily-go-to-today = 去做今天的五题
daily-finish-yesterday = 做完昨天的五题
daily-share = Nimsum 每日五题，{ $date }
    .score = { $marks }（{ $score }/{ $all }）
    .button = 分享成绩
