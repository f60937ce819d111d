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

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = Take { $takes } from one heap.
set-goal = Whoever can’t move loses.
    .misere = Whoever can’t move wins.
set-sum = Nim-sum of values
set-each = Each heap is worth a small Nim heap.
set-misere-won = That leaves a size from which every move loses.
set-misere-lost = Every move from this size lets the other player win.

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
wythoff-won = That puts the queen on a dot, and whoever moves from a dot loses.
wythoff-lost = The queen is on a dot, and no move leads from one dot to another.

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

## Greedy Nim

greedy = Greedy Nim
    .summary = Take any number of stones, but only from a largest heap.
    .sum = Largest heaps unpaired
greedy-won = Leave an even number of largest heaps, so that they pair off.
greedy-lost = The largest heaps pair off, and any move leaves one without a partner.
greedy-ending = The rule has changed: the winner leaves an odd number of single stones.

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

## Games that fall into parts

# The label of the sum that a previewed move leaves, where the move’s own name would not fit.
parts-outcome = After this move
parts-won = Bring their nim-sum to 0.
parts-lost = Their nim-sum is 0, and any move spoils it.
parts-search = No nim-sum decides this game in misère, so only search can tell. Pick a move to see its reply.
parts-reply = The winning reply: { $reply }.
parts-no-reply = There is no winning reply to this.
parts-last-move = That is the last move, so it loses.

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
candy-final-haul = With best play, it ends { $first } to { $second }.
candy-won = The last candy decides the game, so make the nim-sum 0.
candy-lost = The last candy decides the game, and the nim-sum is 0.
candy-plain = The last candy decides the game.
candy-best-haul = For the best haul, { $haul }: { $advice }.
