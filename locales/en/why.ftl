### Show me why, with its films and diagrams. The notes at the top of games.ftl hold here too.

why-look-ahead = *Look ahead.*
why-switch-binary-on = Switch Binary on to see the working.
why-watch = *Watch first.* Stones go into bundles, bundles become bits, and pairs cancel.
why-play-it =
    { $count ->
        [one] *Read off the move.* It is the only one that wins: { $advice }.
       *[other] *Read off the move.* It is one of { $count } that win: { $advice }.
    }
    .countless = *Read off the move.* It is one of very many that win: { $advice }.
why-answered = *There is an answer.* Try this: { $tried }. The other player wins with this: { $reply }.
why-last-move-loses = *There is no way out.* Try this: { $tried }. That is the last move, so it loses.

nim-why-bundles =
    { $count ->
        [one] *Split into bundles.* Bundles hold 1, 2, 4, 8… stones. Always make the biggest that fits: { $size } is just one bundle.
       *[other] *Split into bundles.* Bundles hold 1, 2, 4, 8… stones. Make the biggest that fits, then go on with the rest: { $size } is { $bundles }.
    }
nim-why-bits = *Write the digits.* Write 1 under each bundle that a heap has, and 0 under the others. That is binary, and each digit is a bit: { $size } is { $bits }.
nim-why-pairs =
    { $count ->
        [0] *Cancel pairs.* Two bundles of one size cancel out, so tie the 1s in each column two by two. Nothing is left over.
        [one] *Cancel pairs.* Two bundles of one size cancel out, so tie the 1s in each column two by two. One { $bundles } is left over.
       *[other] *Cancel pairs.* Two bundles of one size cancel out, so tie the 1s in each column two by two. Left over: { $bundles }.
    }
nim-why-leftmost = *Find the leftmost odd column.* What is left over is the nim-sum, { $sum }. To win, make it 0. Start with its biggest bundle, in the { $column } column.
nim-why-pick =
    { $count ->
        [one] *Pick a heap with a 1 there.* A heap can only shrink, so it must have a bundle of { $bundle } to give up. Only { $heap } has one.
       *[other] *Pick a heap with a 1 there.* A heap can only shrink, so it must have a bundle of { $bundle } to give up. { $count } heaps have one, and any will do. Say { $heap }.
    }
nim-why-flip =
    { $count ->
        [one] *Flip the odd column.* In { $heap }, flip the bit in the { $columns } column. Now every 1 has a partner, and { $heap } goes from { $size } to { $left }.
       *[other] *Flip the odd columns.* In { $heap }, flip the bits in the { $columns } columns. Now every 1 has a partner, and { $heap } goes from { $size } to { $left }.
    }
nim-why-no-odd-column = *No column is odd.* The nim-sum is 0. These heaps are safe for the player who left them.
nim-why-try = *Try any move.* A move changes one row, so each bit that flips makes its column odd. This one makes the nim-sum { $sum }: { $tried }.
nim-why-answer = *There is always an answer.* Here is the other player’s: { $reply }. They can pair everything up each turn, down to the last stone.
    .misere = *There is always an answer.* Here is the other player’s: { $reply }. They keep pairing up until one big heap is left, then leave you an odd number of single stones.
nim-why-rule-changed = *The rule has changed.* The last stone loses, and only { $heap } has more than one. Taking the nim-sum from { $sum } to 0 would now hand you the last stone.
nim-why-odd-singles = *Leave an odd number of singles.* They go one a turn, so whoever faces an odd number takes the last.
nim-why-empty-it = The other heaps hold { $count }. That is odd already, so empty { $heap }.
nim-why-leave-one = The other heaps hold { $count }. To make that odd, leave one stone in { $heap }.
nim-why-only-singles = *The rule has changed.* The last stone loses, and no heap has more than one. Each turn takes exactly one stone, so a nim-sum of 0 is no longer the goal.
nim-why-count = *Count the singles.*

subtraction-why-groups = *Set whole groups aside.* Whatever one player takes, the other can make it up to { $group }. So only what is left after groups of { $group } matters: { $remainders }.
subtraction-why-nim = *Play Nim on the remainders.* Their nim-sum is { $sum }, and as in Nim you win by leaving 0.
subtraction-why-ending = *Play Nim on the remainders.* The last stone loses and at most one remainder is above 1, so the rule has changed: leave an odd number of 1s.
subtraction-why-change = *Change one remainder.* In { $heap } it must go from { $from } to { $to }.
subtraction-why-grows = Breaking into a group makes a remainder grow.

set-strip = Heap sizes and their values. { $pairs }
set-why-start = *Give each size a value.* The small numbers are sizes. A heap that allows no move is lost, so its value is 0.
    .misere = *Give each size a value.* The small numbers are sizes, and 0 will mean lost. A heap that allows no move is won, so it gets 1.
set-why-mex = *Size { $size }.* A move leaves { $sizes }, worth { $values }. The smallest value that is missing, the mex, is { $value }.
set-why-period = *It repeats.* From size { $start } on, the values repeat every { $length }. Once a run as long as the largest take comes back, all the rest must follow.
set-why-no-period = *Go on like that.* These values will repeat in the end, but not soon.
set-why-values = *Play Nim on the values.* The strip gives these heaps { $values }. The digits beside them are those values in binary.
set-why-value = *Read off the value.* The strip gives this heap { $value }. You win by leaving a size whose value is 0.

wythoff-grid = A queen on a grid, { $a } up and { $b } across.
wythoff-why-queen = *See it as a queen.* She is { $a } up and { $b } across. Taking from A moves her down, from B left, and from both diagonally.
wythoff-why-corner = *Mark the lost squares.* The corner is lost for whoever must move.
    .misere = *Mark the lost squares.* The two beside the corner are lost, and so is (2, 2).
wythoff-why-next = So is each square that can reach no dot, such as { $pairs }.
wythoff-why-lines = *The dots follow two lines.* Far out, one heap is about 1.618 times the other: the golden ratio. Each row, column and diagonal has exactly one dot.
wythoff-why-look = *Look along her three lines.* With A at { $a }, the dot has B at { $for_a }. With B at { $b }, it has A at { $for_b }. On her diagonal it is the pair { $pair }.

moore-why-groups = *Tie the 1s in groups of { $group }.* A move changes at most { $most } rows, so it can’t turn whole groups into whole groups. It can always mend broken ones.
moore-why-left-over =
    { $count ->
        [0] *See what is left over.* Nothing is, so these heaps are safe for the player who left them.
        [one] *See what is left over.* The { $columns } column has 1s outside a group. To win, leave none.
       *[other] *See what is left over.* The { $columns } columns have 1s outside a group. To win, leave none.
    }
moore-why-ending = *The rule has changed.* The last stone loses, and one move can leave only single stones. Leave one more than whole groups of { $group }.

greedy-why-largest =
    { $count ->
        [one] *Find the largest.* Only the heap of { $size } can be touched.
       *[other] *Find the largest.* Only the { $count } heaps of { $size } can be touched.
    }
greedy-why-odd = *Pair them off.* One has no partner.
greedy-why-even = *Pair them off.* Each has a partner.
greedy-why-aim = *What to leave.* From an even number of largest heaps, every move leaves an odd number. From an odd number, some move leaves an even one.
greedy-why-ending = *What to leave.* The last stone loses and at most one heap is above 1, so the rule has changed: leave an odd number of single stones.

fibonacci-why-split = *Split into Fibonacci bundles.* Bundles hold 1, 2, 3, 5, 8… stones, each the sum of the two before. Make the biggest that fits, then go on: { $bundles }.
fibonacci-why-digits = *Write the digits.* Write 1 under each bundle that you made. Two 1s are never neighbours: this is Zeckendorf’s way of writing a number.
fibonacci-why-compare = *Compare the smallest with the cap.* It is { $smallest }, and the cap is { $cap }.
fibonacci-why-whole = You can take it, and it is all that is left.
fibonacci-why-won = You can take it. The next bundle is more than twice as big, so the other player can’t finish that one.
fibonacci-why-lost = You can’t finish it, and whatever you take, the other player can reach the smallest bundle of the rest.

parts-why-search = *Only search knows.* When the last move loses, the parts no longer behave like Nim heaps, and a nim-sum would mislead. So the solver tries every line of play.
parts-why-swap = *Swap each for a heap.* Each equals the smallest Nim heap that none of its moves can turn it into. Here that gives { $values }.
parts-why-cancel =
    { $count ->
        [0] *Cancel pairs.* Nothing is left over, so the nim-sum is 0. As in Nim, every move spoils it.
        [one] *Cancel pairs.* The { $columns } column can’t be paired off, so the nim-sum is { $sum }. As in Nim, some move makes it 0.
       *[other] *Cancel pairs.* The { $columns } columns can’t be paired off, so the nim-sum is { $sum }. As in Nim, some move makes it 0.
    }

building-why-turns =
    { $count ->
        [one] *Count the turns.* One token is still to be placed.
       *[other] *Count the turns.* { $count } tokens are still to be placed.
    }
building-why-search =
    { $count ->
        [0] *Look ahead.* The nim-sum so far decides nothing, since every token changes it. So the solver tries every way of placing the rest, and finds no stack that wins.
       *[other] *Look ahead.* The nim-sum so far decides nothing, since every token changes it. So the solver tries every way of placing the rest, and ticks the stacks that win.
    }

candy-why-won = *Then count the candy.* Of the winning moves, search shows that this one eats most: { $advice }. You end with { $mine } to their { $theirs }.
candy-why-lost = *Then count the candy.* You can’t force a win, so eat the most that you can: { $advice }. You end with { $mine } to their { $theirs }.

film-back = Step back
film-forward = Step forward
film-replay = Replay
film-stones = Heaps of { $heaps }.
film-bundles = The stones go into bundles: { $heaps }.
film-bits = Each bundle becomes a 1: { $heaps }.
film-pairs = The 1s in each column cancel in pairs.
film-sum = What is left makes { $sum }.
