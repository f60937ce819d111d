### A match: its settings, its status, the advice and the board.
###
### $who is “you” when the reader is meant, and $name is the player's name.

## Settings that cannot be read

takes-may-be-a-range = “{ $text }” may mean { $from } to { $to }, or just { $from } and { $to }. List every take, with spaces between.
# $label is a field of Setup, and $value is its numbers.
chosen-rule = { $label }: { $value }.
in-move = Move { $number }: { $problem }
in-at = “at” counts the moves to show. { $problem }
move-after-the-end = { $notation } is not a legal move: the game is over.
move-out-of-turn = { $notation } is not a legal move: it is the computer’s turn.

## The game and how it stands

title-misere = Misère { $game }
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Whoever takes the last token wins.
        [candy] Whoever takes the last candy wins.
        [edge] Whoever takes the last edge wins.
       *[stone] Whoever takes the last stone wins.
    }
rule-last-loses =
    { $piece ->
        [token] Whoever takes the last token loses.
        [edge] Whoever takes the last edge loses.
       *[stone] Whoever takes the last stone loses.
    }
status-turn =
    { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
status-won =
    { $who ->
        [you] You win
       *[other] { $name } wins
    }
status-no-game = Nothing to take

## Advice

advice-paused = Paused.
    .detail = Redo shows what { $name } played next.
advice-watch = Watch closely.
    .detail = { $name } has a winning move here.
advice-good-start = A good start.
advice-well-played = Well played.
advice-no-reply = { $name } has no winning move.
advice-lost-start = This start can’t be won.
    .weak = This start can’t be won against best play.
    .detail = Whoever moves first here can force a win.
advice-no-game = There is no game here.
    .detail = Nobody has a move to make from this start.
advice-won = Well done!
advice-lost = Not this time.
ending-normal =
    { $who ->
        [you] You made the last move, and that wins.
       *[other] { $name } made the last move, and that wins.
    }
ending-misere =
    { $who ->
        [you] You made the last move, and that loses.
       *[other] { $name } made the last move, and that loses.
    }

## The board

# $target is the name of a stone or a move.
target-winning = { $target }, winning move
board = Board
    .keys = The arrow keys move about the board, and Enter plays.
parts = Parts
column-largest = top
# $name says which bit this is, and $digit is 0, 1 or ?.
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [one] Heap { $heap }, { $size } token
               *[other] Heap { $heap }, { $size } tokens
            }
        [candy]
            { $size ->
                [one] Heap { $heap }, { $size } candy
               *[other] Heap { $heap }, { $size } candies
            }
       *[stone]
            { $size ->
                [one] Heap { $heap }, { $size } stone
               *[other] Heap { $heap }, { $size } stones
            }
    }
# For screen readers. $column is a name such as “4s”, and $bundles a sum such as 4 + 1.
column-downwards = The { $column } column, from the top: { $digits }
heap-odd-bundles =
    { $count ->
        [0] Every bundle has a twin.
       *[other] With no twin: { $bundles }.
    }
after-your-move = After your move
    .short = After
picked-with-sum = { $name }, leaving { $sum } under the line
instruction-stones =
    { $piece ->
        [token] Pick a token to take it and all that follow it.
        [candy] Pick a candy to eat it and all that follow it.
       *[stone] Pick a stone to take it and all that follow it.
    }
instruction-bar = Pick a heap, then choose how many to take.
choose-how-many = Choose how many to take from heap { $heap }
stones-to-take = Stones to take
one-more = Take more
one-fewer = Take fewer

## Round the board

undo = Undo
redo = Redo
new-game = New game
binary = Binary
# Nimatron’s goggles show bundles, and which of them have a twin.
goggles = Goggles
sight = Show
    .stones = Stones only
hints = Hints
show-me-why = Show me why
swap-who-starts = Swap who starts
let-it-choose = Let it choose
play-again = Play again
retry-from-there = Retry from there
slip-found = *The win slipped on move { $number }.* You played: { $played }. This would have kept it: { $better }.
remedy-lesson = Learn how: { $lesson }
remedy-hints = See why, with hints on
send-move = Send your move

## The Play page

games = Games
share = Share
    .embed = Embed this game in a post
setup = Setup
setup-opponent = Opponent
    .beginner = Beginner
    .casual = Casual
    .perfect = Nimatron (perfect)
    .human = A friend
setup-mode = The last move
    .normal = Wins
    .misere = Loses (misère)
setup-starter = Who starts
setup-presets = Start from
    .random = Random
    .note = These give you the side that can win, unless you choose who starts.
setup-start = Start
setup-read =
    { $count ->
        [one] That is { $count } heap.
       *[other] That is { $count } heaps.
    }
setup-too-long = That text is too long for the board: the limit is 8 KB. Analyze takes long lists.
moves = Moves
    .number = No.
    .sum = Nim-sum
    .move = Move
    .played = { $name }: { $advice }
    .slip = *Threw away a win.* This would have kept it: { $advice }.
    .play-on = Play on from here
    .no-slip = Nobody threw away a win.
    .review = Review with hints
    .earlier = Show earlier moves
