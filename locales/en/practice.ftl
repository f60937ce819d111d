### Practice, class sets and worksheets.

## The skills

skill-binary = Write in binary
    .instruction = Write the number in binary.
skill-decimal = Read binary
    .instruction = What number is this binary? Write it in the ordinary way.
skill-nim-sum = Find the nim-sum
    .instruction = Work out the nim-sum of the heaps.
skill-safe = Safe or not
    .instruction = The last stone wins. Are the heaps safe to leave?
skill-move = Find a move
    .instruction = The last stone wins. Find a winning move.
skill-count = Count the moves
    .instruction = The last stone wins. How many winning moves are there?
skill-misere = Misère endings
    .instruction = The last stone loses. Find a winning move.
skill-missing = The missing number
    .instruction = One number is lost, but the nim-sum of them all is known. Find its bits.
skill-parity = The parity bit
    .instruction = Which extra bit gives this row an even number of 1s?

## Questions. $count is how many bundles make up the number.

question-binary = Write *{ $number }* in binary.
    .then =
        { $count ->
            [0] { $number } is { $bits } in binary too.
            [one] { $number } is one bundle, so it is { $bits } in binary.
           *[other] { $number } is { $bundles }, so it is { $bits } in binary.
        }
question-sum-found = { $equation }.
question-missing-found = It is the XOR of all that survived: { $equation }.
question-columns-are-even = Every column is even.
question-too-soon-to-switch = More than one heap was above 1, so it was not yet time to switch.
question-singles-are-odd = An odd number of single stones is left, so the last is Nimatron’s.

## The score

practice-place = Question { $number } of { $all }
practice-streak = { $done } of { $all } in a row
level-rose = *Up to level { $level }:* { $skill }.
level-fell = *Back to level { $level }:* { $skill }.
level-is-top = *You are at the top level:* { $skill }.

## The result of a class set

result = Result
    .score = { $right } of { $all } right first time.
result-mark =
    .right = Question { $number }: right
    .wrong = Question { $number }: wrong
result-given = Given: { $given }.
result-key = Key: { $key }
result-hinted = took a hint
result-skipped = skipped
result-name = Your name, if you like
    .note = It stays on this device, unless you send the link.
result-name-too-long = That name is too long: the limit is { $most } characters.
result-send = Link for your teacher
result-no-proof = A card is no proof against cheating.
result-not-an-answer = “{ $text }” is not an answer.
result-miscounted = The answers don’t match the questions. Answers: { $count }. Questions: { $questions }.
result-try-the-set = Try these questions

## The Practice page

practice = Practice
    .about = { $skill } · level { $level } of { $top }
    .finished = That was the last question.
practice-skip = Skip
practice-more = Keep practising
practice-restart = Start this set again
    .warning = Your answers to this set so far will be forgotten.
    .cancel = Carry on

whose = Whose answers are these?
    .about = Someone has already begun this set on this device. If you are someone new, their answers are erased and you start from the first question.
    .mine = They are mine
    .new = I am someone new

levels = Skill and level
    .about = Your level in each skill is filled in. Pick a skill to let its level grow with you, or a number to stay at that level.
    .mixed = Each in turn
level-link = { $skill }, level { $level }
    .yours = { $skill }, level { $level }, your level
level-of = { $skill }: level { $level } of { $top }

teachers = For teachers
    .set = Everyone who opens this link gets these same questions, and no answer key.
    .endless = This link opens endless questions on this skill and level.
teachers-make-set = Make a class set
teachers-make-another = Make another set
teachers-worksheet = Worksheet and answer key

## The worksheet

worksheet = Nimsum: { $skill }
    .name = Name:
    .answer = Answer:
    .example = Worked example
    .key = Answer key
# How the worked example is done.
worksheet-how-binary = Start on the left. Write 1 if that column’s number fits into what is still left, and 0 if it doesn’t.
worksheet-how-decimal = Add up the numbers that stand above the 1s.
worksheet-how-parity = Count the 1s. If the count is odd, the extra bit is 1. If it is even, the extra bit is 0.
worksheet-how-missing = Write the numbers that you know in binary, the nim-sum too. Then fill in the lost row so that every column has an even number of 1s.
worksheet-how-sum = Write each number in binary. Under the line, write 1 if the column has an odd number of 1s, and 0 if not.
    .safe = The heaps are safe if that makes 0.
    .move = Pick a heap with a 1 in the leftmost odd column, and flip its bit in every odd column.
    .count = Each 1 in the leftmost odd column gives one winning move.
    .misere = Make it 0, unless that leaves only single stones. Then leave an odd number of them.
worksheet-shrinks = Heap { $heap } goes from { $size } ({ $from }) to { $left } ({ $to }), so take { $size } − { $left } = { $count }.
worksheet-back = Back to the questions

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [one] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [one] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = The lost number is { $number }
key-parity = { $bit } (1s in the row: { $count })
key-nim-sum = = { $sum }
key-safe = Safe: the nim-sum is { $sum }
key-not-safe = Not safe: the nim-sum is { $sum }
key-count = { $count } (the nim-sum is { $sum })
key-moves =
    { $count ->
        [one] One move wins: { $moves }
       *[other] Any of these wins: { $moves }
    }

## Links that cannot be read

in-question = Question { $number }: { $problem }
question-not-one-number = “{ $heaps }” is more than one number.
question-only-one-number = “{ $heaps }” needs a second number, to be the lost one.
question-has-no-move = “{ $heaps }” has no winning move to find.
questions-need-a-skill = “questions” needs a “skill”.
too-many-questions = Too many questions: the limit is { $most }.
worksheet-needs-a-set = A worksheet needs “questions”.
