### An assignment as a pupil sees it, and its result. An item is a lesson’s step or a question.

assignment-place = { $number } of { $all }
# $titles is a list of lessons and skills.
assignment-summary =
    { $count ->
        [one] { $titles } ({ $count } item)
       *[other] { $titles } ({ $count } items)
    }
practice-restart = Start this set again
    .warning = Your answers to this set so far will be forgotten.

whose = Whose answers are these?
    .about = Someone has already begun this set on this device. If you are someone new, their answers are erased and you start from the first question.
    .mine = They are mine
    .new = I am someone new

## The result

result = Result
    .score = { $right } of { $all } right first time.
result-mark =
    .right = Question { $number }: right
    .wrong = Question { $number }: wrong
result-given = Given: { $given }.
result-key = Key: { $key }
result-hinted = took a hint
result-skipped = skipped
result-name = Your name
    .missing = Type your name first, so that your teacher knows whose this is.
result-name-too-long = That name is too long: the limit is { $most } characters.
hand-in = Hand in
    .words = Nimsum result of { $name }
    .note = This gives you a link to send to your teacher. Nothing leaves this device until you send it.
result-no-proof = A card is no proof against cheating.
result-try-the-set = Try these questions
result-mark-a-class = Mark a whole class

## Inside a learning platform, such as Moodle

platform-has-the-result = Your result has been handed in. You can close this page.
platform-is-silent = The learning platform is not saving your answers. Keep this page open, and hand in a link at the end.

## A mistake that $count pupils made, as a teacher reads it in the markbook

slipped-added = { $count } added the numbers
slipped-used-or = { $count } used OR
slipped-back-to-front = { $count } had the bits back to front
slipped-copied-the-bits = { $count } copied the bits
slipped-counted-the-ones = { $count } counted the 1s
slipped-took-the-sum = { $count } took as many stones as the nim-sum
slipped-wrong-heap = { $count } chose the wrong heap
slipped-wrong-amount = { $count } chose the right heap but the wrong amount
slipped-zero-in-misere = { $count } played as if the last stone won
slipped-left-a-big-heap = { $count } left a heap above 1
slipped-even-total = { $count } took an even total for safe
slipped-counted-columns = { $count } counted the odd columns
slipped-gave-the-sum = { $count } gave the nim-sum
slipped-skipped = { $count } skipped it
slipped-hinted = { $count } took a hint
slipped-answered = { $count } answered: { $answer }

## Links that cannot be read

in-item = Item { $number }: { $problem }
not-an-item = “{ $text }” is not a lesson, a step or a question.
assignment-is-empty = This link has no lessons or questions in it. It may have been cut short.
assignment-is-too-long = An assignment holds at most { $most } steps and questions.
result-not-an-answer = “{ $text }” is not an answer.
result-miscounted = The answers don’t match the assignment. Answers: { $count }. Items: { $items }.
