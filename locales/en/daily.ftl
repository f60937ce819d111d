### The daily five. *Stars* stress the words between them, and a move's name follows a colon.

daily = Daily five
daily-question = Whoever takes the last stone wins. *Find the one move that wins.* You have one try.
    .misere = This time, *whoever takes the last stone loses.* Find the one move that wins.
daily-see-result = See the result
daily-mark = Puzzle { $number }
    .right = Puzzle { $number }: right
    .wrong = Puzzle { $number }: wrong

# What Nimatron says of the day. $score of five were right.
daily-verdict =
    .perfect = All five. I shall have my wiring looked at.
    .good = { $score } of 5. I shall oil something and return.
    .fair = { $score } of 5. There is hope for you yet.
    .poor = { $score } of 5. Tomorrow, then. I am always here.
# Each stands under its number.
daily-standing =
    .streak = Streak
    .best = Best streak
    .wait = Until the next
daily-calendar = Past days
    .earlier = Earlier month
    .later = Later month
    .played = { $date }: { $score } of { $all } right
    .begun = { $date }: begun
daily-bonus = Bonus: { $game }
    .one-game = You have one game.
    .won = Bonus won: { $game }
    .lost = Bonus lost: { $game }
daily-streak =
    { $streak ->
        [one] Daily streak: { $streak } day
       *[other] Daily streak: { $streak } days
    }
daily-late = Played after their day, so not part of a streak.
daily-early = Played before their day, so not part of a streak.
    .replay = Play them again for the streak
daily-go-to-today = Go to today’s five
daily-finish-yesterday = Finish yesterday’s five
daily-share = Nimsum daily five, { $date }
    .score = { $marks } ({ $score } of { $all })
    .button = Share the result
