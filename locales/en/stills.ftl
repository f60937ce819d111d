## A still picture's alt text

# $title is the game's name, and $position is a sentence.
still-game = { $title }. { $position }
# $label names the row under the line.
still-total = { $label }: { $total }.
still-columns = A nim-sum in binary columns: { $equation }.
still-pairs = A nim-sum, with equal bundles cancelled in pairs: { $equation }.
still-trace = The search for winning moves, heap by heap: { $equation }.
still-truth-table = The truth table of XOR: { $equations }.
# $lines is the table's rows, as a list.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [one] A table lists the game’s one move.
       *[other] A table lists the game’s { $count } moves.
    }

## In a still, and in its table

still-left-over = Left over: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = Name
    .number = Number
    .heap = Heap
    .in-bundles = Bundles
    .no-twin = With no twin
    .size = Size
    .part = Part
    .value = Value
    .position = Position
    .caption = Comment
    .bundles = Bundles
    .left-over = Left over

## Saving and copying

still-menu = As a picture or a table
still-save =
    .svg = Save as SVG
    .png = Save as PNG
still-copy = Copy as Markdown
still-saved = Saved. Here is its alt text:
still-copy-by-hand = The clipboard is blocked. Copy the table from here:
still-no-png = The browser could not make a PNG: the picture is too large, or this site forbids it. Save it as SVG.
still-none = A lesson has no still picture.
