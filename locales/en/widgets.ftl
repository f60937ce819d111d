### The widgets.

widget-start-again = Start again
attribute-too-long = “{ $name }” is too long: the limit is 8 KB.
replay-previous = Previous
# How many of the moves have been played.
replay-place = { $at } of { $count }
replay-trying = These moves are your own. Play on, or go back to the game.
replay-come-back = Back to the game
replay-too-many-captions = There are more captions ({ $captions }) than moves ({ $moves }). Give at most one for each move.
table-caption = { $game }. { $rule } A position is safe if whoever moves from it loses.
table-verdict = Verdict
    .safe = Safe
    .unsafe = Not safe
table-moves = Winning moves
    .count = { $count }
    .countless = Too many to count
# The search for winning moves, heap by heap.
trace-heading =
    .heap = Heap
    .xor = ⊕ nim-sum
    .smaller = Smaller?
trace-smaller =
    .yes = Yes
    .no = No
trace-take = Take { $count }
trace-count =
    { $count ->
        [0] No heap gets smaller, so no first move wins. The count is 0, or −1 where an exercise asks for that.
        [one] { $count } first move wins.
       *[other] { $count } first moves win.
    }
trace-rest = Heaps that are counted but not shown: { $count }.
players-not-two = “players” needs two names with a comma between, of up to { $limit } characters each.
players-need-people = “players” names two people, so it needs opponent="human".
table-heap = { $heap }
table-in-position = Position { $number }: { $problem }
table-no-positions = “positions” is empty. List some, like 1-2-3,1-4-5.
table-pattern-subtracts = A pattern can’t subtract. For n n-1, write n+1 n.
table-too-many-positions = There are too many positions: the limit is { $limit }.
truth-table = The truth table of XOR
# $label is the writer’s name for the row.
labelled-bit = { $bundle }s bit of { $label }
labels-too-long = The label “{ $label }” is too long: the limit is { $limit } characters.
labels-too-many = There are { $count } labels, but only { $limit } rows, counting the sum.
highlight-not-a-column = “highlight” can’t be “{ $text }”. Name a column by its worth: a power of two, up to { $largest }.
embed-widget = Widget
    .game = A game
    .replay = A replay
    .table = A table
    .sum = An XOR figure
    .question = A question
    .lesson = A lesson
embed-trial = These moves are not in the replay yet.
    .keep = Keep these moves
    .first = Keep the moves in the preview, or go back to the game.
