## Widgets

# The title of a frame, and the link that shows where a widget cannot run.
widget-title =
    .game = Play Nim
    .replay = A game of Nim, move by move
    .table = A table of Nim positions
    .sum = A nim-sum to explore
    .question = Answer this question
    .lesson = A lesson in Nim: { $lesson }

## The Embed page

embed-about = Set up a widget. Your readers get just what you see.
embed-example = Read an example post
# The zip of the whole site, for a writer to upload.
embed-kit = Download the kit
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
embed-players = Players, such as Red, Blue
embed-wording = Your own wording, if you like
embed-choose-reading = Choose how the heaps should be read.
embed-replay-at = Readers start after move { $at }.
    .rewind = Start at the beginning
embed-game = Game
embed-misere = Misère
embed-positions = Positions, such as 1-2-3, n-n-m-m
embed-labels = Row labels
embed-highlight = Highlight
embed-heaps = Heaps
embed-view = View
    .columns = Columns
    .pairs = Cancelled pairs
    .moves = Winning moves
    .heaps = Stones
    .inline = In a sentence
    .truth-table = Truth table
embed-hide-sum = Hide the sum

embed-snippet = Snippet
embed-format = Your site allows
    .script = Scripts
    .iframe = Only iframes
    .jsx = Iframes in JSX
    .link = Only links
embed-script-line = Script line, once a post
# What a reader sees where the widget can’t run, as in a feed.
embed-fallback = Fallback table
embed-folder = Where the files will be
embed-copy = Copy the snippet
embed-too-long = This is too much for a snippet, which holds 8 KB. Use fewer heaps, moves or words.
embed-local = This address is local, so your readers can’t reach it. Unzip the kit onto your site, then type its address here.
embed-needs-cors = If your post is on another site than this, the files’ host must send the header “Access-Control-Allow-Origin: *”. An iframe needs no header.
folder-missing = Type the address of the folder that will hold the files, such as /nim.
folder-not-an-address = “{ $text }” is not an address. Start it with https://, or with / for a folder of the same site.
folder-has-no-site = “{ $text }” has no site name after the //.
folder-has-query = “{ $text }” has a ? or a #. Give the address of the folder alone.
