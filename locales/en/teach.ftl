### The Teach page, its plans, its cards, and QR codes.

teach = Teach
    .about = Two lessons of 45 minutes, for ages 12 and up. The times are a plan, and have not been tried in a classroom.
    .plans = Lesson plans
    .needs = You need a screen for the class, and a device for each pair. On shared devices, first choose Progress in the menu, then Start fresh.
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
teach-more = To print, and for later
teach-cards = Dot cards and parity cards
teach-worksheet = Worksheet: { $skill }
teach-own-set = Make your own class set
teach-back = Back to the plans

cut-dots = Dot cards
    .how = Cut along the dashed lines, and lay the cards out with the biggest on the left. Turn some face down to make any number up to { $most }.
cut-parity = Parity cards
    .how = Cut along the dashed lines. Fold each card on its middle line and glue it, so that it has a 1 on one side and a 0 on the other. Lay out 4 rows of 4, then add a column and a row that make every count of 1s even.

## The plan on Nim. .say is for the teacher to say aloud.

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
    .say = Find the leftmost odd column. Which heap has a 1 there? Stop after the fourth step.
    .expect = Some take as many stones as the nim-sum. Ask which bits should flip, and what is left then. Early finishers go on.
plan-nim-check = Three questions
    .say = Find a winning move in each. Then type your names, and hold up your card.
    .expect = Your first look at who has it. The last question has three right answers.
plan-nim-revenge = Revenge
    .say = The same heaps, but we start. Who will play, and tell us why each move works?
    .expect = Take 2 from A, and then pair everything up each turn. So going second did matter.

## The plan on binary and XOR

plan-xor = Binary and XOR
    .aim = By the end, pupils can read and write binary, XOR two numbers, and say how XOR adds, finds errors and keeps secrets.
plan-xor-trick = A magic trick
    .say = Pick any card for me to flip while Nimatron isn’t looking. How could it know which?
    .expect = It finds the card, and talks of odd rows. Ask what could be odd about them, and promise that they will do the trick themselves.
plan-xor-binary = Bundles and binary
    .say = Each card is on or off, and double the one before. Can you make every number?
    .expect = Some read the cards back to front. The printed dot cards help those who want to hold them.
plan-xor-read = Read binary
    .say = Now go the other way: add up what the 1s are worth.
    .expect = Some count the 1s, and some type the bits again. Each slip gets its own reply.
plan-xor-pairs = Cancel pairs
    .say = A heap is just a number of stones. Cross out equal bundles, two at a time. Stop after the second step.
    .expect = With three equal bundles, some cross out all three. The name “nim-sum” only means XOR.
plan-xor-columns = XOR in columns
    .say = One or the other, but not both. Is each column odd or even?
    .expect = Some add and carry, and some write 1 for 1 ⊕ 1, which is OR. Ask which 1s have a partner.
plan-xor-gates = Switches and lamps
    .say = Who has a light with two switches at home? Predict before you press.
    .expect = Many expect two switches on to mean a lit lamp. That is the difference between OR and XOR.
plan-xor-parity = The card trick
    .say = Here is how the trick works. When you can do it, try it on your partner.
    .expect = Some find the odd row and then guess. Send them to the columns. Ask what two flips would do.
plan-xor-secret = A secret message
    .say = Hide a word. Why does the same key bring it back? Then be the spy.
    .expect = Surprise that noise and noise can make a picture. The key is there twice, so it cancels.
plan-xor-check = Two questions
    .say = XOR each set of numbers. Then type your names, and hold up your card.
    .expect = Your first look at who has it. Early finishers can go on to The lost disk.
