### What a step of a lesson or of practice replies, and the Learn page.
###
### *Stars* stress the words between them. A move's name, such as $advice or $reply, always
### follows a colon. $columns is a list of columns, such as “4s and 1s”, and $count its length.

## Any step

step-check = Check
step-apply-key = XOR with the key
step-try-again = Try again
step-next-move = Next move
step-next-game = Next game
step-start-again = Start again
step-pick-another = Pick another
step-ask-for-hint = Hint
step-show-the-move = Show the move
step-my-turn = My turn
step-watch-again = Watch again
step-watch-first = Watch first.
step-hint = *Hint.*
step-wrong = *Not quite.*
step-moves-are-marked = The winning moves are marked on the board.
step-done-before = You have done this step.
step-coin-won-before = You have won the coin already.

## A lesson

trail = Steps
trail-step = Step { $number }
    .done = Step { $number }, done
coin = The Nim Champ coin
    .top = Nim
    .bottom = Champ

## Steps on the board

only-try-right = *Right:* { $winning }.
only-try-answered = Nimatron answers: { $reply }.
only-try-missed = *The winning move:* { $winning }.
only-try-leaves =
    .nothing = That takes the last stone.
    .twins = Now every bundle has a twin. Whoever moves next must break a pair, and the other can mend it.
    .but-misere = Once one big heap is left, leave an odd number of single stones instead.
    .singles =
        { $count ->
            [one] That leaves { $count } stone, and whoever moves next must take it.
           *[other] That leaves { $count } single stones. The number is odd, so whoever moves next gets the last.
        }
drill-game-won = *You beat Nimatron at its own game.*
drill-last-stone-loses = In this game the last stone loses.
drill-after-reply = After its reply
examples-heaps = Heaps
examples-normal = Normal
    .play = { $verdict }: play { $heaps }, normal
examples-misere = Misère
    .play = { $verdict }: play { $heaps }, misère
drill-games-won = Games won: { $done } of { $all }
drill-values-found = Values found: { $done } of { $all }
drill-moves-done = Moves done: { $done } of { $all }
drill-took-the-last = You took the last stone, and that loses.
drill-reply-wins = Nimatron wins with this: { $reply }.
drill-reply-leaves = Nimatron wins with this: { $reply }. From { $heaps }, it can answer every move.
drill-leaves-sum = That leaves a nim-sum of { $sum }.
drill-leaves-value = What that leaves is worth { $value }.
drill-try-next = Try this next: { $advice }.
drill-round-answered = You left heaps of { $heaps }, which you can win.
drill-lucky-win = You won! Was it luck?
drill-lost = Nimatron won this time.
drill-lost-from-the-start = Nimatron won: nobody can beat it from this start.
drill-keep-going = You win. Keep going!
drill-streak-lost = Nimatron won.
drill-missed-win = With heaps of { $heaps }, you had a winning move: { $advice }.

## Steps on a figure

puzzle-card = { $bundle } card
puzzle-showing = Showing: { $total }
puzzle-bundle = { $bundle } in heap { $heap }
    .cancelled = { $bundle } in heap { $heap }, cancelled
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = Answer
    .bit = { $bundle }s bit of the answer
puzzle-value = The number
puzzle-lost = Lost
    .bit = { $bundle }s bit of the lost number
puzzle-adding = Adding
    .carry = Carry
    .total = Total
puzzle-xor = XOR
puzzle-picture = Picture
    .scrambled = Picture ⊕ key
    .square = Row { $row }, square { $square }
puzzle-message = Message
puzzle-key = Key
    .squares = Scattered bits
figure-another-pair = Two { $bundle }s cancel. There is another pair.
figure-fill-every-bit = Choose 0 or 1 for every answer first.
figure-picture-hidden = The picture is hidden: every square that is filled in the key has flipped. How can you get it back?
figure-type-a-number = Type one whole number, such as 6. You can write it in binary too, as 110.
figure-type-in-decimal = Type one ordinary whole number, such as 6.
figure-read-as-binary = In binary, { $bits } is { $answer }.

## Quizzes

quiz-answers = Answers
quiz-sum-is = The nim-sum is { $sum }.
quiz-number = { $number }
quiz-safe = Safe
quiz-not-safe = Not safe
quiz-all-paired = Every 1 has a partner, so the nim-sum is 0.
quiz-unpaired =
    { $count ->
        [one] The { $columns } column can’t be paired off, so the nim-sum is { $sum }.
       *[other] The { $columns } columns can’t be paired off, so the nim-sum is { $sum }.
    }
quiz-even-is-not-enough = An even number of stones is not enough.
quiz-look-for-unpaired = Look for a 1 with no partner.
quiz-look-again = Look again at the bundles of each size.
quiz-nothing-to-mend = No column is odd, so there is nothing for a move to mend.
quiz-some-move-wins = The nim-sum is { $sum }, so some move wins.
quiz-counted-columns = That is how many columns are odd.
quiz-gave-the-sum = That is the nim-sum.
quiz-too-many = That is too many: some heaps would have to grow.
    .for-the-heaps = That is too many: a heap gives at most one winning move.
quiz-too-few = There are more: other heaps work too.
quiz-count-the-ones = Count the 1s in the leftmost odd column, the { $column }.
quiz-parity-even = With a { $bit }, the number of 1s is { $count }, which is even.
quiz-parity-odd = With a { $bit }, the number of 1s would be { $count }, which is odd.
quiz-gate-misfit = That does not fit the { $column } column.
quiz-reaches = One move reaches { $value }: { $advice }.
quiz-smallest-missing = No move leaves { $value }, and it is the smallest such number.
quiz-not-the-smallest = It can’t reach { $value }, but a smaller number is missing too.

## The usual mistakes

slip-took-the-sum = You took { $sum } because the nim-sum was { $sum }, but it names the columns to flip, not the stones to take.
slip-wrong-heap = Heap { $heap } had no 1 in the { $column } column, the leftmost odd one.
slip-wrong-amount =
    { $count ->
        [one] Right heap, wrong amount: that leaves the { $columns } column odd.
       *[other] Right heap, wrong amount: that leaves the { $columns } columns odd.
    }
slip-zero-in-misere = You went back to 0, but that leaves an even number of singles, so the last is yours.
slip-left-a-big-heap = That leaves the big heap to Nimatron. Leave an odd number of single stones yourself.
slip-added =
    { $count ->
        [one] You added the numbers. In the { $columns } column, two 1s just cancel, and nothing moves left.
       *[other] You added the numbers. In the { $columns } columns, two 1s just cancel, and nothing moves left.
    }
slip-used-or =
    { $count ->
        [one] You wrote 1 wherever any row has a 1, which is called *OR*. In the { $columns } column, the 1s pair off and leave 0.
       *[other] You wrote 1 wherever any row has a 1, which is called *OR*. In the { $columns } columns, the 1s pair off and leave 0.
    }
slip-no-such-bundle = No row has a 1 that is worth { $bundle }, so none can be left over.
slip-column-is-even = The { $column } column has a 1 in { $count } rows, so none is left over.
slip-column-is-odd =
    { $count ->
        [one] The { $column } column has a 1 in just one row, so it is left over.
       *[other] The { $column } column has a 1 in { $count } rows, so one is left over.
    }
slip-back-to-front = That makes { $answer }. Your pattern is back to front: the biggest card is on the left.
slip-too-few = That makes { $answer }, which is { $gap } too few.
slip-too-many = That makes { $answer }, which is { $gap } too many.
slip-copied-the-bits = Those are the bits again. Add up what the columns with a 1 are worth.
slip-read-backwards = You read it back to front. The column on the right is worth 1, and the biggest is on the left.
slip-counted-the-ones = That is how many 1s there are. Each is worth the number above it.
slip-add-the-worths = Add up the numbers that stand above the 1s, and leave out those above the 0s.
slip-unequal = { $first } and { $second } are different sizes. Only equal bundles cancel.
slip-truth-same = Look at { $first } ⊕ { $second }. Those bits are the same, so they give 0.
slip-truth-differ = Look at { $first } ⊕ { $second }. Those bits differ, so they give 1.
slip-missing =
    { $count ->
        [one] The bits don’t give the XOR in the { $columns } column.
       *[other] The bits don’t give the XOR in the { $columns } columns.
    }
slip-heap-grew = Heap { $heap } would grow from { $from } to { $to }, and you can only take stones. The leftmost bit that you flip must be a 1.
slip-still-odd =
    { $count ->
        [one] That leaves the { $columns } column odd.
       *[other] That leaves the { $columns } columns odd.
    }

## The Learn page

learn = Learn to win
    .about = Seven short lessons take you from the rules to beating Nimatron. No binary needed to start.
    .core = The core
    .further = Going further
    .xor-at-work = XOR at work
    .xor-needs = Circuits, card tricks, secrets and code. You can start here, with no Nim and no binary.
    .for-teachers = For teachers: lesson plans, assignments and a markbook
learn-start = Start the first lesson
learn-continue = Continue: { $lesson }
learn-keep-sharp = Keep sharp in Practice
learn-finish = Finish
learn-outcome = What you now know
learn-all-lessons = All lessons
learn-lesson-place = Lesson { $number } of { $all }
learn-next-lesson = Next lesson
learn-see-all = See all lessons

## Progress

progress-save = Save to a file
progress-restore = Restore from a file
progress-start-fresh = Start fresh
    .question = Erase all progress here?
    .warning = Lessons, levels, class sets with their names, stars and the streak will be gone, in every open tab. Only a saved file can bring progress back.
    .erase = Erase everything
    .done = Everything is erased, and ready for the next person.
# After a file is restored, one level, step or set may have two attempts.
progress-switch = Switch to the other attempt
progress-restored = The file’s progress is added to what was here.
# $problem is one of the sentences below.
progress-refused = { $problem } Nothing has changed.

## A file of progress that is refused

file-is-unreadable = That file could not be opened.
file-is-too-large = That file is too large to be saved progress.
file-is-not-progress = That file is not progress saved from Nimsum.
file-is-newer = That file was saved by a newer Nimsum than this one.
file-is-damaged = That file is damaged: line { $line } can’t be read.
file-is-empty = That file holds no progress.
