## Widgets

# The title of a frame, and the link that shows where a widget cannot run.
widget-title =
    .game = Play Nim
    .replay = A game of Nim, move by move
    .table = A table of Nim positions
    .sum = A nim-sum to explore
    .lesson = A lesson in Nim: { $lesson }
widget-start-again = Start again
attribute-too-long = “{ $name }” is too long: the limit is 8 KB.

## A replay

replay-previous = Previous
# How many of the moves have been played.
replay-place = { $at } of { $count }
replay-trying = These moves are your own. Play on, or go back to the game.
replay-come-back = Back to the game
replay-too-many-captions = There are more captions ({ $captions }) than moves ({ $moves }). Give at most one for each move.

## A table of positions

table-caption = { $game }. A position is safe if whoever moves from it loses.
table-verdict = Verdict
    .safe = Safe
    .unsafe = Not safe
table-heap = { $heap }
table-in-position = Position { $number }: { $problem }
table-no-positions = “positions” is empty. List some, like 1-2-3,1-4-5.
table-too-many-positions = There are too many positions: the limit is { $limit }.

## A sum’s labels, highlight and truth table

truth-table = The truth table of XOR
# $label is the writer’s name for the row.
labelled-bit = { $bundle }s bit of { $label }
labels-too-long = The label “{ $label }” is too long: the limit is { $limit } characters.
labels-too-many = There are { $count } labels, but only { $limit } rows, counting the sum.
highlight-not-a-column = “highlight” can’t be “{ $text }”. Name a column by its worth: a power of two, up to { $largest }.

## The Embed page

embed-about = Set up a widget. Your readers get just what you see.
embed-example = Read an example post
embed-settings = Widget settings
embed-preview = Preview
embed-widget = Widget
    .game = A game
    .replay = A replay
    .table = A table
    .sum = An XOR figure
    .lesson = A lesson
embed-theme = Widget theme
    .auto = The reader’s
    .page = The page’s
    .light = Always light
    .dark = Always dark
embed-computer-waits = { $name } will move when a reader sees the game.
    .move = Let it move
embed-moves =
    { $count ->
        [one] Readers start with this move played.
       *[other] Readers start with these { $count } moves.
    }
    .drop = Clear the moves
embed-controls = Controls
embed-captions = Captions, a line for each move
embed-trial = These moves are not in the replay yet.
    .keep = Keep these moves
    .first = Keep the moves in the preview, or go back to the game.
embed-set-aside = These captions are set aside, because their moves changed.
    .line = Move { $number }, { $mv }: { $caption }
    .put-back = Put them back
embed-choose-reading = Choose how the heaps should be read.
embed-replay-at = Readers start after move { $at }.
    .rewind = Start at the beginning
embed-game = Game
embed-misere = Misère
embed-positions = Positions, one a line or with commas between
embed-labels = Row labels
embed-highlight = Highlight
embed-heaps = Heaps
embed-view = View
    .columns = Columns
    .pairs = Cancelled pairs
    .inline = In a sentence
    .truth-table = Truth table
embed-hide-sum = Hide the sum
embed-lesson = Lesson

embed-snippet = Snippet
embed-format = Your site allows
    .script = Scripts
    .iframe = Only iframes
    .link = Only links
embed-folder = Where the files will be
embed-copy = Copy the snippet
embed-too-long = This is too much for a snippet, which holds 8 KB. Use fewer heaps, moves or words.
embed-local = This address is local, so your readers can’t reach it. Upload the files below, then type their address here.
embed-needs-cors = If your post is on another site than this, the files’ host must send the header “Access-Control-Allow-Origin: *”. An iframe needs no header.
folder-missing = Type the address of the folder that will hold the files, such as /nim.
folder-not-an-address = “{ $text }” is not an address. Start it with https://, or with / for a folder of the same site.
folder-has-no-site = “{ $text }” has no site name after the //.
folder-has-query = “{ $text }” has a ? or a #. Give the address of the folder alone.

embed-files = The files to upload
    .all = Put these in one folder. An iframe or a link needs only the first.
    .one = For an iframe or a link, upload the file that you are reading, as nimsum.html. A script needs the other files of a full build.
