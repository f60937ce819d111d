### The ladder's map, and a game on one of its levels. *Stars* stress the words between them.

ladder = The Fair
    .about = It is 1940, and a machine is beating all comers. No level is locked.
    .stars = Stars: { $stars } of { $all }
ladder-play = Play { $number }: { $title }
    .scene = Next: { $title }
ladder-numbered = { $number } · { $title }
ladder-place = Level { $number } of { $all }
ladder-all-levels = All levels
ladder-next-level = Next level
ladder-new-start = New start
ladder-tip = Tip
ladder-map = Map
ladder-skip-scene = Skip
ladder-how-to-see = How does it work?
ladder-back-to-level = Back to level { $number }
ladder-send = Send this game
    .words = I beat Nimatron at level { $number }. Can you, from the same start?
ladder-take-up = Leave this game for the one in the link
ladder-not-a-deal = This level never deals that start.
ladder-choose = Who should start?
    .you = I start
    .computer = Nimatron starts
ladder-chose-wrong = *The win slipped when you chose to start.* No first move wins from there, so let Nimatron make it.
    .computer = *The win slipped when you let Nimatron start.* The first player had a winning move.
ladder-won = Level { $number } is won!
    .perfectly = You have all three stars.
    .with-help = For another star, win a new start without a retry.
    .after-tries = The star for a first try is on offer again tomorrow.

star-win = Win
star-no-help = No retry
star-first-try = First try
star-earned = earned
star-not-earned = not yet earned
stars-earned = { $count } of 3 stars
