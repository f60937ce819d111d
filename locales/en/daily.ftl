### The daily five. *Stars* stress the words between them, and a move's name follows a colon.

daily-question = Whoever takes the last stone wins. *Find the one move that wins.* You have one try.
    .misere = This time, *whoever takes the last stone loses.* Find the one move that wins.
daily-leaves-twins = That leaves two heaps of { $size }, so you can copy every reply.
    .all = That leaves every heap with a twin, so you can copy every reply.
daily-leaves-singles =
    { $count ->
        [one] That leaves { $count } stone, which the other player must take.
       *[other] That leaves { $count } single stones. The number is odd, so the other player gets the last.
    }
daily-leaves-pairs = That leaves every 1 in the columns with a partner: { $equation }.
daily-see-result = See the result
daily-mark = Puzzle { $number }
    .right = Puzzle { $number }: right
    .wrong = Puzzle { $number }: wrong

daily-score = { $score } of { $all } right
daily-streak =
    { $streak ->
        [one] Daily streak: { $streak } day
       *[other] Daily streak: { $streak } days
    }
daily-tomorrow = There are five new ones at midnight. Answer them all, right or wrong, to keep your streak.
daily-late = Played after their day, so not part of a streak.
daily-early = Played before their day, so not part of a streak.
    .replay = Play them again for the streak
daily-go-to-today = Go to today’s five
daily-finish-yesterday = Finish yesterday’s five
daily-share = Nimsum daily five, { $date }
    .score = { $marks } ({ $score } of { $all })
    .button = Share the result
