# Why a number, a list, a move or a game was refused. $text is what was typed.

## Where. $problem is one of the sentences below.

error-in-heap = Heap { $heap }: { $problem }
error-in-long-list = Line { $line }, heap number { $number }: { $problem }
error-on-line = Line { $line }: { $problem }

## Numbers

error-no-number = Type a number.
error-not-a-number = “{ $text }” is not a number. Write it like 5, 0b101 or 0x1f.
error-negative = “{ $text }” is negative. Use 0 or more.
error-not-whole = “{ $text }” is not a whole number.
error-stray-bracket = “{ $text }” has a stray bracket. One pair may go round the whole list.
error-leading-zeros = “{ $text }” has leading zeros. Write it without them.
error-unmarked-binary = “{ $text }” has leading zeros. For binary, write 0b{ $text }.
error-thousands-group = “{ $text }” has leading zeros. Commas and spaces separate heaps, so write a thousand as 1000.
error-ambiguous-separator = “{ $text }” is ambiguous: its point or comma may mark decimals or thousands. Write it without one.
error-scientific = “{ $text }” is in scientific notation, which may be rounded. Write out all its digits.
error-ambiguous-caret = “{ $text }” is ambiguous: ^ may mean a power or XOR. Write a power out, like 32, or XOR with spaces, like 2 ^ 5.
error-too-large = “{ $text }” is too large: the limit is { $limit }.

## Lists

error-text-too-long = That text is too long: the limit is { $megabytes } MB.
error-no-heaps = There are no heaps here. Give their sizes, like 3 4 5.
error-missing-size = Heap { $heap } has no size. Write 0 for an empty heap.
error-too-many-heaps = Too many heaps from “{ $text }” on: the limit is { $limit }.
error-heaps-in-label = “{ $text }” looks like heaps, not a label. Give one list, with at most one label in front.
error-table = “{ $text }” heads a table. Give only the row or the column that holds the heaps.
error-wrong-heap-count = The count is { $said }, but the number of heaps is { $found }.
error-wrong-case-count = The count is { $said }, but the number of cases is { $found }.
error-missing-count = “{ $text }” has no count on the line above it.
# $names are names to type, such as “lines, list”.
error-ambiguous = This text is ambiguous. Name its layout, from these: { $names }.
error-miscount = If it has counts, one is wrong. { $problem }
# Keep counted, lines and list in English.
error-not-a-layout = “{ $text }” is not a layout. Use counted, lines or list.
error-several-cases = This is a file of several cases ({ $cases }). Give the heaps of one.

## Notation

error-not-a-move = “{ $text }” is not a move. Write A2 for a heap, toB for a stack, 5x3 for a ring or ab.ac for a graph.
error-not-an-edge = “{ $text }” is not an edge. Write the letters of its two ends: ab.
error-loop = “{ $text }” joins a vertex to itself.
error-edge-twice-in-move = “{ $text }” names an edge twice.
error-no-shared-vertex = “{ $text }” is not a legal move: its edges share no vertex.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = { $mv } is not a legal move: a move from a heap looks like A2.
error-no-such-heap = { $mv } is not a legal move: there is no heap { $heap }.
error-empty-heap = { $mv } is not a legal move: heap { $heap } is empty.
error-take-at-least-one = { $mv } is not a legal move: take at least one stone.
error-heap-too-small = { $mv } is not a legal move: heap { $heap } has only { $size }.
error-take-at-most = { $mv } is not a legal move: take at most { $most }.
error-not-largest = { $mv } is not a legal move: heap { $heap } is not a largest heap.
error-same-from-both = { $mv } is not a legal move: take the same number from both heaps.
error-touches-too-many =
    { $most ->
        [1] { $mv } is not a legal move: take from one heap only.
       *[other] { $mv } is not a legal move: take from at most { $most } heaps.
    }
error-not-among-the-takes = { $mv } is not a legal move: { $count } is not among the takes.
error-must-place = { $mv } is not a legal move: a token must be placed, as in toA.
error-all-placed = { $mv } is not a legal move: every token is placed.
error-no-such-stack = { $mv } is not a legal move: there is no stack { $stack }.
error-must-take-arc = { $mv } is not a legal move: a move in a ring looks like 5x3.
error-beyond-ring = { $mv } is not a legal move: the ring has only { $ring } stones.
error-arc-length = { $mv } is not a legal move: take 1 to { $most } stones.
error-stone-gone = { $mv } is not a legal move: stone { $stone } is gone.
error-must-cut = { $mv } is not a legal move: a move in a graph looks like ab.ac.
error-no-such-edge = { $mv } is not a legal move: there is no edge { $edge }.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] A token count of { $value } is too small: use { $least } to { $most }.
        [stacks] A stack count of { $value } is too small: use { $least } to { $most }.
        [takes] A count of takes of { $value } is too small: use { $least } to { $most }.
        [take] A take of { $value } is too small: use { $least } to { $most }.
        [touched] A count of heaps in one move of { $value } is too small: use { $least } to { $most }.
       *[ring] A ring of { $value } is too small: use { $least } to { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] A token count of { $value } is too large: use { $least } to { $most }.
        [stacks] A stack count of { $value } is too large: use { $least } to { $most }.
        [takes] A count of takes of { $value } is too large: use { $least } to { $most }.
        [take] A take of { $value } is too large: use { $least } to { $most }.
        [touched] A count of heaps in one move of { $value } is too large: use { $least } to { $most }.
       *[ring] A ring of { $value } is too large: use { $least } to { $most }.
    }
error-no-take-allowed = A take of at most 0 allows no move. Use 1 or more.
error-too-much-candy = This is too large for Candy Nim (heaps: { $heaps }, largest: { $largest }). The limit is 3 heaps of 63, 5 of 20, 6 of 15, or 8 with 64 candies in all.
error-too-many-edges = { $count } edges are too many: the limit is { $limit }.
error-edge-twice-in-graph = The edge { $edge } is given twice.
error-no-period = With these takes the values show no period among the first { $bound }, so every heap must be smaller than that.
error-misere-needs-one-heap = Misère play with a list of takes is solved for one heap only, not { $heaps }.

## Positions and moves as text

error-wrong-length = “{ $key }” must list { $wanted }, not { $found }.
error-missing-key = The position needs “{ $key }”.
error-not-a-position = “{ $text }” can’t be read. Write a position like nim heaps=3,4,5.
error-bad-parts = “{ $text }” is not a move. Its parts must be two or three different heaps, as in A3.B3.

reading-question = How should this be read?
reading-list =
    { $count ->
        [one] One list of { $count } heap
       *[other] One list of { $count } heaps
    }
reading-counted =
    { $count ->
        [one] A count, then { $count } heap
       *[other] A count, then { $count } heaps
    }
reading-counted-cases = { $count } cases, each led by its count
reading-lines =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
# $reading is one of the four above.
reading-headed = { $reading }, under the number of cases
reading-thousands = { $reading }, with thousands grouped
reading-total = { $reading }, without the total

date-malformed = “{ $text }” is not written as a date. Write the year, month and day, as in 2027-01-31.
date-not-in-calendar = The calendar has no { $text }.
