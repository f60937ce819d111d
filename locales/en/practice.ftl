### Practice, its questions, and worksheets.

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
    .instruction = One number is lost, but the XOR of them all is known. Find its bits.
skill-parity = The parity bit
    .instruction = Which extra bit gives this row an even number of 1s?
skill-xor = XOR numbers
    .instruction = XOR the numbers. A column gives 1 if it has an odd number of 1s.
skill-gates = Name the gate
    .instruction = A gate took the bits of A and B, one column at a time, and made C. Which gate was it?
skill-key = Keys and secrets
    .instruction = A key hides a message by XOR. XOR any two of the message, the key and the hidden message to find the third.

## Questions. $count is how many bundles make up the number.

question-binary = Write *{ $number }* in binary.
    .then =
        { $count ->
            [0] { $number } is { $bits } in binary too.
            [one] { $number } is one bundle, so it is { $bits } in binary.
           *[other] { $number } is { $bundles }, so it is { $bits } in binary.
        }
question-bits-differ = XOR the two numbers. A column gives 1 where the bits differ.
question-key = This message was hidden by XOR with the key. Get it back.
    .spy = A spy has seen both a message and its hidden form. Find the key that was used.
question-sum-found = { $equation }.
question-missing-found = It is the XOR of all that survived: { $equation }.
question-columns-are-even = Every column is even.
question-too-soon-to-switch = More than one heap was above 1, so it was not yet time to switch.
question-singles-are-odd = An odd number of single stones is left, so the last is Nimatron’s.

## The score

practice-streak = { $done } of { $all } in a row
level-rose = *Up to level { $level }:* { $skill }.
level-fell = *Back to level { $level }:* { $skill }.
level-is-top = *You are at the top level:* { $skill }.

## The Practice page

practice = Practice
    .about = { $skill } · level { $level } of { $top }
practice-skip = Skip

# The labels of lists to choose from.
embed-lesson = Lesson
editor-skill = Skill
editor-level = Level

levels = Skill and level
    .about = Your level in each skill is filled in. Pick a skill to let its level grow with you, or a number to stay at that level.
    .mixed = Each in turn
level-link = { $skill }, level { $level }
    .yours = { $skill }, level { $level }, your level
level-of = { $skill }: level { $level } of { $top }

teachers = For teachers
    .endless = This link opens endless questions on this skill and level.
teachers-make-set = Make a class set
teachers-worksheet = Worksheet and answer key

## The worksheet

worksheet = Nimsum worksheet
    .name = Name:
    .answer = Answer:
    .example = Worked example
    .key = Answer key
# How the worked example is done.
worksheet-how-binary = Start on the left. Write 1 if that column’s number fits into what is still left, and 0 if it doesn’t.
worksheet-how-decimal = Add up the numbers that stand above the 1s.
worksheet-how-parity = Count the 1s. If the count is odd, the extra bit is 1. If it is even, the extra bit is 0.
worksheet-how-missing = Write the numbers that you know in binary, their XOR too. Then fill in the lost row so that every column has an even number of 1s.
worksheet-how-gates = Try each gate on every column. AND gives 1 if both bits are 1, OR if at least one is, and XOR if they differ. NOT gives the opposite of A.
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

question-not-one-number = “{ $heaps }” is more than one number.
question-only-one-number = “{ $heaps }” needs a second number, to be the lost one.
question-needs-more-numbers = “{ $heaps }” needs a second number.
question-needs-two-numbers = “{ $heaps }” is not two numbers.
question-needs-one-gate = “{ $heaps }” does not point to one gate. Give three numbers, so that just one of AND, OR, XOR and NOT makes the third, as in 12 10 8.
question-has-no-move = “{ $heaps }” has no winning move to find.
questions-need-a-skill = “questions” needs a “skill”.
