## The Analyze page

analyze = Analyze
    .about = Type or paste any heaps, or change a size or a bit in the figure.
    .variant = Type or paste a position, or a file of them.
analyze-game = Game
analyze-working = The working, if the last move wins
analyze-too-many-to-draw = There are too many heaps to draw their columns.
analyze-too-many-cases = Too many cases for { $game }: the limit is { $most }.
analyze-in-case = Case { $number }: { $problem }
analyze-after-moves = It is analysed after these moves: { $moves }.
analyze-read-positions =
    { $count ->
        [one] Read { $count } position. Put each on a line of its own.
       *[other] Read { $count } positions.
    }
analyze-ask = Ask the class
analyze-view = Show the nim-sum
    .columns = In columns
    .pairs = As cancelled pairs
analyze-folded = This text is too long to show. Type or paste to replace it.
    .unfold = Edit it, a part at a time
analyze-part = Part { $number } of { $count }
    .previous = Previous part
    .next = Next part
analyze-read-example =
    { $count ->
        [one] Showing an example of { $count } heap.
       *[other] Showing an example of { $count } heaps.
    }
analyze-read =
    { $count ->
        [one] Read { $count } heap.
       *[other] Read { $count } heaps.
    }
analyze-read-counted = Read a count, then { $count } heaps.
analyze-read-cases = Read { $cases } cases, with { $count } heaps in all.

## Verdicts

analyze-verdicts-hidden = Who wins stays hidden until the whole nim-sum is revealed.
analyze-play = Play it
analyze-more = Show more of the other { $count }
    .countless = Show more
analyze-normal = If the last stone wins
    .move = If the last move wins
analyze-misere = If the last stone loses (misère)
    .move = If the last move loses (misère)
analyze-first-wins = The first player wins.
analyze-second-wins = The second player wins.
analyze-winning-moves = Winning first moves: { $count }.
    .countless = Winning first moves: too many to count.
analyze-no-move = There is no move to make.
analyze-all-paired = The nim-sum is 0, and every move spoils it.
analyze-ending = No two heaps are above 1, so the winner leaves an odd number of single stones.
analyze-exercise-none = As a programming exercise, the answer is -1, which stands for “none”.
analyze-take = Take { $count } from { $heap }.
analyze-move = { $name }.
analyze-leaves = That leaves { $heaps }.
analyze-stays-by-xor = What stays: heap ⊕ nim-sum = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = What stays: { $size } − { $count } = { $left }

## The table for a file of cases

cases = Cases
    .note = In brackets: how many first moves win.
cases-copy = Copy the answers
cases-show = Show case { $number }
cases-case = Case
cases-heap-count = Heaps
cases-normal = Normal
    .winner = Winner
    .moves = Winning moves
cases-misere = Misère
    .winner = Misère winner
    .moves = Misère winning moves
# The player who wins.
cases-first = First
    .with-moves = First ({ $count })
    .countless = First (very many)
cases-countless = very many
cases-unsolved = Not solved
cases-position = Position
cases-second = Second
cases-drawn = Case { $number } of { $count }
