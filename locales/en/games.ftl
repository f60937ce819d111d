### The games: their rules, their moves and their explanations.
###
### *Stars* stress the words between them. A move's name, such as $advice or $reply, always
### follows a colon. $who is “you” when the reader is meant, and $name is the player's name.

## Any game

player-you = You
player-nimatron = Nimatron
player-casual = Casual Nimatron
player-beginner = Beginner Nimatron
player-numbered = Player { $number }

setup-heaps = Your own heaps
preset-heaps = { $sizes }
in-field = “{ $field }”: { $problem }
not-for-this-game = “{ $field }” does not apply to { $game }.

sum-now = Nim-sum now
digits-binary = binary { $bits }, which is { $bundles }
digits-fibonacci =
    { $count ->
        [0] no bundles
       *[other] { $bundles }
    }
digits-left-over = 1s left over in each column: { $digits }
digits-largest = largest: { $digit }

position-heap = { $heap } has { $size }
position-heaps = Heap { $heaps }.
position-empty = Nothing is left.
moves-heaps = Heaps

target-stones = Take { $count } from heap { $heap }
target-stack = Put a token on stack { $stack }
target-ring-stone = Stone { $number }
target-vertex = Vertex { $letter }
target-edge = Edge { $edge }
target-tick = Move { $notation }

move-take = take { $count } from { $heap }
    .button = Take { $count } from { $heap }
    .outcome = After taking { $count } from { $heap }
    .played =
        { $who ->
            [you] You took { $count } from heap { $heap }.
           *[other] { $name } took { $count } from heap { $heap }.
        }

# A move on several heaps. $parts is a list of move-part.
move-part = { $count } from { $heap }
move-several = take { $parts }
    .button = Take { $parts }
    .played =
        { $who ->
            [you] You took { $parts }.
           *[other] { $name } took { $parts }.
        }

verdict-none = No winning move.
verdict-all =
    { $count ->
        [one] One winning move: { $moves }.
       *[other] { $count } winning moves: { $moves }.
    }
verdict-countless = Too many winning moves to count. Here is one: { $moves }.
verdict-some = { $count } winning moves. Here is one: { $moves }.
# $count is the number of winning moves.
reason-plain =
    { $count ->
        [0] The other player has an answer to every move. Play on, and hope for a slip.
        [one] After it, you have an answer to every reply.
       *[other] After any of these, you have an answer to every reply.
    }
why-watch = *Watch first.* Stones go into bundles, bundles become bits, and pairs cancel.
why-play-it =
    { $count ->
        [one] *Read off the move.* It is the only one that wins: { $advice }.
       *[other] *Read off the move.* It is one of { $count } that win: { $advice }.
    }
    .countless = *Read off the move.* It is one of very many that win: { $advice }.
why-answered = *There is an answer.* Try this: { $tried }. The other player wins with this: { $reply }.
why-last-move-loses = *There is no way out.* Try this: { $tried }. That is the last move, so it loses.

## Nim

nim = Nim
    .summary = Take any number of stones from one heap.
nim-all-paired = Every 1 has a partner, so the nim-sum is 0. Any move breaks a pair, and the other player can mend it.
nim-all-twins = Every bundle has a twin. Any move breaks a pair, and the other player can mend it.
nim-odd-bundles =
    { $count ->
        [one] One bundle has no twin. Leave a board where nothing glows.
       *[other] { $count } bundles have no twin. Take from the heap with the biggest, so that nothing glows.
    }
nim-odd-columns =
    { $count ->
        [one] The { $columns } column has a 1 with no partner.
       *[other] The { $columns } columns each have a 1 with no partner.
    }
nim-moves-pair-up =
    { $count ->
        [one] That move pairs up every column.
       *[other] Each of these pairs up every column.
    }
nim-last-big-heap = The rule has changed: with one big heap left, don’t go back to zero. Leave an odd number of single stones, so that the other player takes the last.
    .plain = The rule has changed: with one big heap left, leave an odd number of single stones, so that the other player takes the last.
nim-only-singles = The rule has changed: a zero nim-sum is no longer the goal.
    .plain = The rule has changed: just count.
nim-singles-odd =
    { $count ->
        [one] One stone is left, and it falls to you.
       *[other] { $count } single stones is an odd number, so the last falls to you.
    }
nim-singles-even = { $count } single stones is an even number, so the last falls to the other player.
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

## Subtraction

subtraction = Subtraction
    .summary = Take just a few stones a turn, as in the game of 21.
    .rule = Take up to { $most } from one heap.
    .max-take = Most in one move
    .takes = Or only these takes
    .sum = Nim-sum of remainders
    .preset = { $sizes }, taking { $takes }
    .bad-takes = “{ $text }” is not a list of takes. Write whole numbers, like 1 3 4.
    .both-rules = Give “takes” or “max-take”, not both.
subtraction-groups = Groups of { $group } don’t count.
subtraction-won = Bring the nim-sum of the remainders to 0.
subtraction-lost = The nim-sum of the remainders is 0, and any move spoils it.
subtraction-ending = The rule has changed: the winner leaves an odd number of remainders of 1.
subtraction-why-groups = *Set whole groups aside.* Whatever one player takes, the other can make it up to { $group }. So only what is left after groups of { $group } matters: { $remainders }.
subtraction-why-nim = *Play Nim on the remainders.* Their nim-sum is { $sum }, and as in Nim you win by leaving 0.
subtraction-why-ending = *Play Nim on the remainders.* The last stone loses and at most one remainder is above 1, so the rule has changed: leave an odd number of 1s.
subtraction-why-change = *Change one remainder.* In { $heap } it must go from { $from } to { $to }.
subtraction-why-grows = Breaking into a group makes a remainder grow.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Take { $takes } from one heap.
set-goal = Whoever can’t move loses.
    .misere = Whoever can’t move wins.
set-sum = Nim-sum of values
set-each = Each heap is worth a small Nim heap.
set-misere-won = That leaves a size from which every move loses.
set-misere-lost = Every move from this size lets the other player win.
set-strip = Heap sizes and their values. { $pairs }
set-why-start = *Give each size a value.* The small numbers are sizes. A heap that allows no move is lost, so its value is 0.
    .misere = *Give each size a value.* The small numbers are sizes, and 0 will mean lost. A heap that allows no move is won, so it gets 1.
set-why-mex = *Size { $size }.* A move leaves { $sizes }, worth { $values }. The smallest value that is missing, the mex, is { $value }.
set-why-period = *It repeats.* From size { $start } on, the values repeat every { $length }. Once a run as long as the largest take comes back, all the rest must follow.
set-why-no-period = *Go on like that.* These values will repeat in the end, but not soon.
set-why-values = *Play Nim on the values.* The strip gives these heaps { $values }. The digits beside them are those values in binary.
set-why-value = *Read off the value.* The strip gives this heap { $value }. You win by leaving a size whose value is 0.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = Wythoff’s game
    .summary = Take any number from one heap, or the same number from both.
    .heaps = Your two heaps
    .two-heaps = Wythoff’s game has two heaps, not { $count }.
    .instruction = Pick stones, or a square for the queen.
move-both = take { $count } from both
    .button = Take { $count } from both
    .played =
        { $who ->
            [you] You took { $count } from both heaps.
           *[other] { $name } took { $count } from both heaps.
        }
wythoff-grid = A queen on a grid, { $a } up and { $b } across.
wythoff-won = That puts the queen on a dot, and whoever moves from a dot loses.
wythoff-lost = The queen is on a dot, and no move leads from one dot to another.
wythoff-why-queen = *See it as a queen.* She is { $a } up and { $b } across. Taking from A moves her down, from B left, and from both diagonally.
wythoff-why-corner = *Mark the lost squares.* The corner is lost for whoever must move.
    .misere = *Mark the lost squares.* The two beside the corner are lost, and so is (2, 2).
wythoff-why-next = So is each square that can reach no dot, such as { $pairs }.
wythoff-why-lines = *The dots follow two lines.* Far out, one heap is about 1.618 times the other: the golden ratio. Each row, column and diagonal has exactly one dot.
wythoff-why-look = *Look along her three lines.* With A at { $a }, the dot has B at { $for_a }. With B at { $b }, it has A at { $for_b }. On her diagonal it is the pair { $pair }.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = Moore’s Nim
    .summary = Take from two heaps at once, or even three.
    .rule = Take any numbers from up to { $most } heaps.
    .max-heaps = Heaps in one move
    .sum = Left over
    .preset = { $sizes }, up to { $most } at once
    .instruction = Pick stones in up to { $most } heaps.
    .too-large = This is too large for Moore’s Nim: the limit is { $most } heaps of { $largest }.
moore-won = Here the 1s tie in groups of { $group }. That move leaves none over.
moore-lost = Every 1 is in a group of { $group }, and any move breaks a group.
moore-ending = The rule has changed: the winner leaves single stones, one more than whole groups of { $group }.
moore-why-groups = *Tie the 1s in groups of { $group }.* A move changes at most { $most } rows, so it can’t turn whole groups into whole groups. It can always mend broken ones.
moore-why-left-over =
    { $count ->
        [0] *See what is left over.* Nothing is, so these heaps are safe for the player who left them.
        [one] *See what is left over.* The { $columns } column has 1s outside a group. To win, leave none.
       *[other] *See what is left over.* The { $columns } columns have 1s outside a group. To win, leave none.
    }
moore-why-ending = *The rule has changed.* The last stone loses, and one move can leave only single stones. Leave one more than whole groups of { $group }.

## Greedy Nim

greedy = Greedy Nim
    .summary = Take any number of stones, but only from a largest heap.
    .sum = Largest heaps unpaired
greedy-won = Leave an even number of largest heaps, so that they pair off.
greedy-lost = The largest heaps pair off, and any move leaves one without a partner.
greedy-ending = The rule has changed: the winner leaves an odd number of single stones.
greedy-why-largest =
    { $count ->
        [one] *Find the largest.* Only the heap of { $size } can be touched.
       *[other] *Find the largest.* Only the { $count } heaps of { $size } can be touched.
    }
greedy-why-odd = *Pair them off.* One has no partner.
greedy-why-even = *Pair them off.* Each has a partner.
greedy-why-aim = *What to leave.* From an even number of largest heaps, every move leaves an odd number. From an odd number, some move leaves an even one.
greedy-why-ending = *What to leave.* The last stone loses and at most one heap is above 1, so the rule has changed: leave an odd number of single stones.

## Fibonacci Nim

fibonacci = Fibonacci Nim
    .summary = Take at most twice the last take; the first move can’t take all.
    .heap = Your own heap
    .one-heap = Fibonacci Nim has one heap, not { $count }.
    .no-misere = Fibonacci Nim has no misère play: it would be too easy, since the first player just leaves one stone.
    .row = Bundles
    .sum = Smallest
fibonacci-cap = Cap: at most { $cap } this turn.
fibonacci-next-cap = The cap would then be { $cap }.
fibonacci-whole = The whole heap is one bundle, and it is within the cap.
fibonacci-won = The smallest bundle, { $smallest }, is within the cap. Take it, and the next one is out of reach.
fibonacci-lost = The smallest bundle, { $smallest }, is above the cap. Break into it, and a small one is left to take.
fibonacci-why-split = *Split into Fibonacci bundles.* Bundles hold 1, 2, 3, 5, 8… stones, each the sum of the two before. Make the biggest that fits, then go on: { $bundles }.
fibonacci-why-digits = *Write the digits.* Write 1 under each bundle that you made. Two 1s are never neighbours: this is Zeckendorf’s way of writing a number.
fibonacci-why-compare = *Compare the smallest with the cap.* It is { $smallest }, and the cap is { $cap }.
fibonacci-why-whole = You can take it, and it is all that is left.
fibonacci-why-won = You can take it. The next bundle is more than twice as big, so the other player can’t finish that one.
fibonacci-why-lost = You can’t finish it, and whatever you take, the other player can reach the smallest bundle of the rest.

## Games that fall into parts

# The label of the sum that a previewed move leaves, where the move’s own name would not fit.
parts-outcome = After this move
parts-won = Bring their nim-sum to 0.
parts-lost = Their nim-sum is 0, and any move spoils it.
parts-search = No nim-sum decides this game in misère, so only search can tell. Pick a move to see its reply.
parts-reply = The winning reply: { $reply }.
parts-no-reply = There is no winning reply to this.
parts-last-move = That is the last move, so it loses.
parts-why-search = *Only search knows.* When the last move loses, the parts no longer behave like Nim heaps, and a nim-sum would mislead. So the solver tries every line of play.
parts-why-swap = *Swap each for a heap.* Each equals the smallest Nim heap that none of its moves can turn it into. Here that gives { $values }.
parts-why-cancel =
    { $count ->
        [0] *Cancel pairs.* Nothing is left over, so the nim-sum is 0. As in Nim, every move spoils it.
        [one] *Cancel pairs.* The { $columns } column can’t be paired off, so the nim-sum is { $sum }. As in Nim, some move makes it 0.
       *[other] *Cancel pairs.* The { $columns } columns can’t be paired off, so the nim-sum is { $sum }. As in Nim, some move makes it 0.
    }

## Circular Nim

circular = Circular Nim
    .summary = Take 1, 2 or 3 neighbours from the ring; gaps stay open.
    .ring = Stones in the ring
    .preset = Ring of { $ring }
    .instruction = Pick a stone, then any neighbours to go with it.
    .heading = Arcs
    .whole = Whole ring
    .arc = Arc of { $length }
    .each = Each arc, an unbroken run of stones, is worth a Nim heap.
    .why-parts = *See the parts.* An unbroken run of stones is an arc. A move changes only one arc, just as a Nim move changes only one heap.
    .position =
        { $count ->
            [0] Nothing is left.
           *[other] Stones left: { $stones }.
        }
move-arc =
    { $count ->
        [one] take stone { $stones }
       *[other] take stones { $stones }
    }
    .button =
        { $count ->
            [one] Take stone { $stones }
           *[other] Take stones { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [one] You took stone { $stones }.
                   *[other] You took stones { $stones }.
                }
           *[other]
                { $count ->
                    [one] { $name } took stone { $stones }.
                   *[other] { $name } took stones { $stones }.
                }
        }

## Graph Nim

graph = Graph Nim
    .summary = Pick a vertex (a letter), and remove one or more of its edges (lines).
    .edges = Your own edges
    .no-edges = There are no edges here. Write them like ab, bc, ca.
    .flag-and-fork = Flag and fork
    .house = House
    .stars = Stars
    .complete = Complete
    .instruction = Pick edges that meet, or pick a vertex to list its edges.
    .instruction-edges = Now pick the edges at { $letter } to remove.
    .heading = Edges
    .piece = { $letters }
    .each = Each connected piece is worth a Nim heap.
    .why-parts = *See the parts.* A move changes only one connected piece, just as a Nim move changes only one heap.
    .position =
        { $count ->
            [0] Nothing is left.
           *[other] Edges left: { $edges }.
        }
move-cut = remove { $edges }
    .button = Remove { $edges }
    .played =
        { $who ->
            [you] You removed { $edges }.
           *[other] { $name } removed { $edges }.
        }

## Building Nim

building = Building Nim
    .summary = Take turns placing tokens on stacks, then play Nim on them.
    .tokens = Tokens
    .stacks = Stacks
    .preset = { $tokens } on { $stacks }
    .instruction = Pick a stack to put a token on it.
building-phase =
    { $count ->
        [0] Taking: every token is placed.
        [one] Placing: { $count } token to go.
       *[other] Placing: { $count } tokens to go.
    }
building-places-last = You place the last token, so you want the nim-sum to end at 0.
    .misere = You place the last token, so you want stacks from which the first to take loses.
building-takes-first = You take first, so you want the nim-sum to end above 0.
    .misere = You take first, so you want stacks from which the first to take wins.
building-won = Search shows that you can force it.
building-lost = Search shows that they can stop you.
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
move-place = put a token on { $stack }
    .button = Put a token on { $stack }
    .outcome = After a token on { $stack }
    .played =
        { $who ->
            [you] You put a token on stack { $stack }.
           *[other] { $name } put a token on stack { $stack }.
        }

## Candy Nim

candy = Candy Nim
    .summary = Play Nim and eat what you take: win first, then eat all you can.
    .no-misere = Candy Nim has no misère play: with the last candy losing, nobody has agreed what the aim would be.
candy-eaten = Eaten: { $first } ({ $first_ate }), { $second } ({ $second_ate }).
candy-final-haul = Final haul: { $first } to { $second }.
candy-won = The last candy decides the game, so make the nim-sum 0.
candy-lost = The last candy decides the game, and the nim-sum is 0.
candy-plain = The last candy decides the game.
candy-best-haul = For the best haul, { $haul }: { $advice }.
candy-why-won = *Then count the candy.* Of the winning moves, search shows that this one eats most: { $advice }. You end with { $mine } to their { $theirs }.
candy-why-lost = *Then count the candy.* You can’t force a win, so eat the most that you can: { $advice }. You end with { $mine } to their { $theirs }.
