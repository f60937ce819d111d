### The Teach page: its plans, its editor of assignments, the presenter’s view and cards to cut out.

teach = Teach
    .about = Lessons of 45 minutes for ages 12 and up: one link out, and one table of marks back. The times are estimates, and have not been tried in a classroom.
    .plans = Lesson plans
    .needs = You need a screen for the class, and a device for each pair.
teach-minutes = { $from }–{ $to } min
teach-together = Whole class
teach-in-pairs =
    { $count ->
        [one] In pairs: { $count } step
       *[other] In pairs: { $count } steps
    }
teach-say = Say:
teach-expect = Expect:
teach-open = Open
    .named = Open: { $title }
teach-own = Your own
teach-change = Make it your own
teach-handed-out = Handed out from this device
teach-more = Without the internet
    .about = The whole site fits in one file, which opens from a shared drive or a memory stick.
teach-cards = Dot cards and parity cards
teach-save =
    .site = Save the site as one file
    .scorm = Save as SCORM
    .failed = The file nimsum.html could not be fetched from this site. Check your connection, and try again.
teach-back = Back to the plans
hand-out = Hand out
    .about = Pupils who open this link see only the assignment. At its end they hand in a link of their own, which you paste into the markbook.
    .try = See it as a pupil
# A button that starts the slides.
present = Present
    .previous = Previous slide
    .next = Next slide
    .notes = Notes
    .keys = A clicker, the arrow keys or the page keys change the slide. N shows and hides these notes.

## The editor. An item is a lesson’s step or a question, and $title names its lesson or its skill.

editor-empty = Add lessons and questions, in any order.
editor-estimate = Steps and questions: { $count }. Allow about { $minutes } min.
editor-steps = Steps: { $count } of { $all }
editor-numbers = Numbers, as 5 or 0b101
editor-start-afresh = Start from nothing
editor-add =
    .lesson = Add the lesson
    .question = Add a question
    .five = Add five
editor-raise = Move up: { $title }
editor-lower = Move down: { $title }
editor-remove = Remove: { $title }

cut-dots = Dot cards
    .how = Cut along the dashed lines, and lay the cards out with the biggest on the left. Turn some face down to make any number up to { $most }.
cut-parity = Parity cards
    .how = Cut along the dashed lines. Fold each card on its middle line and glue it, so that it has a 1 on one side and a 0 on the other. Lay out 4 rows of 4, then add a column and a row that make every count of 1s even.

## Rows of every plan. .say is for the teacher to say aloud.

plan-log-in = Log in
    .say = Scan the code or open this link, and then wait for me.
    .expect = A few need help. If a device asks whose answers these are, choose “I am someone new”.
plan-hand-in = Hand in
    .say = Skip what you haven’t reached. Type your names, press Hand in, and send me the link.
    .expect = Paste their links into the markbook. Its commonest slip makes a good start to the next lesson.

## The plan on Nim

plan-nim = Nim
    .aim = By the end, pupils can write small numbers in binary, work out a nim-sum, and use it to beat a perfect player.
plan-nim-lose = Lose to Nimatron
    .say = Take any number of stones from one heap. The last stone wins. Call out our moves. Is it lucky, or does it know something?
    .expect = The class loses, since Nimatron starts from a win. Some will blame going second: write that down for later.
plan-nim-mirror = Two heaps
    .say = Watch how it answers you. Then use its trick against it.
    .expect = Someone spots the copying. Ask why the copier can never run out of moves.
plan-nim-safe = Safe positions
    .say = Which heaps would you be glad to leave? Tell me each one that you find.
    .expect = Equal pairs, then 1 2 3. Collect them on the board. Some will guess that an even total is safe: try 1 3.
plan-nim-binary = Bundles and binary
    .say = Always make the biggest bundle that fits. Can any number need the same card twice?
    .expect = Some read the cards back to front. The biggest is on the left, as with tens and ones.
plan-nim-pairs = Cancel pairs
    .say = Split our safe positions into bundles. What do they have in common?
    .expect = Everything pairs off. With three equal bundles, some cross out all three: only two go.
plan-nim-columns = XOR in columns
    .say = It is the same cancelling, written down. Is each column odd or even?
    .expect = Some add and carry, so that 5 ⊕ 3 comes out as 8. Ask where the two 1s went.
plan-nim-move = Find the move
    .say = Find the leftmost odd column. Which heap has a 1 there?
    .expect = Some take as many stones as the nim-sum. Ask which bits should flip, and what is left then.
plan-nim-check = Three questions
    .say = Find a winning move in each. Only your first answer counts.
    .expect = Your first look at who has it. The last question has three right answers.
plan-nim-revenge = Revenge
    .say = The same heaps, but we start. Who will play, and tell us why each move works?
    .expect = Take 2 from A, and then pair everything up each turn. So going second did matter.

## The first plan on XOR

plan-xor = Binary and XOR
    .aim = By the end, pupils can read and write binary, XOR two numbers, and find a flipped bit by parity.
plan-xor-trick = A magic trick
    .say = Pick any card for me to flip while Nimatron isn’t looking. How could it know which?
    .expect = It finds the card, and some will say that it peeked. Explain nothing yet, and promise that they will do the trick themselves today.
plan-xor-binary = Dot cards
    .say = Each card is on or off, and double the one before. Can you make every number?
    .expect = Some read the cards back to front. The printed dot cards help those who want to hold them.
plan-xor-read = There and back
    .say = Write one number in binary, and read another. Only your first answer counts.
    .expect = Some count the 1s, and some type the bits again. Each slip gets its own reply.
plan-xor-differ = The bits differ
    .say = One or the other, but not both. Are the two bits the same, or do they differ?
    .expect = Some add and carry, and some write 1 for 1 ⊕ 1, which is OR. Ask whether those two bits differ.
plan-xor-parity = How the trick works
    .say = Here is how the trick works. When you can do it, try it on your partner.
    .expect = Some find the odd row and then guess. Send them to the columns. Ask what two flips would do.
plan-xor-check = Three questions
    .say = Take your time, and check each column. Only your first answer counts.
    .expect = Your first look at who has it. The markbook will tell you who used OR, and who added.

## The second plan on XOR. Its title must not give the surprise away.

plan-xor-2 = Gates, keys and a surprise
    .aim = After “Binary and XOR”. By the end, pupils can fill in the truth tables of four gates, hide a message with a key, and win Nim by XOR.
plan-xor-2-gates = Switches and lamps
    .say = Who has a light with two switches at home? Predict before you press.
    .expect = Many expect two switches on to mean a lit lamp. That is the difference between OR and XOR.
plan-xor-2-secret = A secret message
    .say = Hide a word. Why does the same key bring it back? Then be the spy.
    .expect = Surprise that noise and noise can make a picture. The key is there twice, so it cancels.
plan-xor-2-check = Three questions
    .say = Name one gate, and crack two secrets. Then stop, and look at the big screen.
    .expect = The last question asks for the key itself. It is the same XOR again, which surprises some.
plan-xor-2-lose = A game, for a break
    .say = Enough of bits: let’s play a game. Call out our moves.
    .expect = The class loses. Write down the heaps that Nimatron leaves after each of its moves, and don’t say why.
plan-xor-2-surprise = The surprise
    .say = XOR the heaps that Nimatron left us. What do you notice? Now use it to get our revenge.
    .expect = Every one comes to 0. Some then take as many stones as the XOR: ask which bits should flip.
