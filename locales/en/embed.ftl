## Widgets

# The title of a frame, and the link that shows where a widget cannot run.
widget-title =
    .game = Play Nim
    .replay = A game of Nim, move by move
    .table = A table of Nim positions
    .sum = A nim-sum to explore
    .lesson = A lesson in Nim: { $lesson }

## The Embed page

embed-about = Set up a widget. Your readers get just what you see.
embed-example = Read an example post
embed-settings = Widget settings
embed-preview = Preview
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
