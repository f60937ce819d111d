### The lessons of the second track, XOR at work. They are written as those in lessons.ftl are.

## Dot cards

lesson-dot-cards-five =
    .say = Each card has twice as many dots as the one on its right. Turn cards face up until exactly 5 dots show.
    .hint = Start with the biggest card that fits.
    .then = 5 is { $bundles }, and no other cards make it.
lesson-dot-cards-digits =
    .say = Now each card has a digit under it: 1 for face up, 0 for face down. Make 6.
    .then = The digits read { $bits }. You have just written 6 in *binary*, and each digit is called a *bit*.
lesson-dot-cards-eleven =
    .say = Bigger numbers need more cards, each double the one before. Make 11.
    .then = 11 is { $bundles }, or { $bits } in binary. Any number can be made this way.
lesson-dot-cards-read =
    .say = Now the cards are gone, and each bit stands in a *column* under what it is worth. What number is this?
    .hint = Add up the numbers that stand above the 1s.
    .then = The 1s are worth { $bundles }. You can now read binary as well as write it.

## The bits differ

lesson-bits-differ-truth-table =
    .say = *XOR* compares two bits, and its sign is *⊕*. It gives 1 when the bits differ, and 0 when they are the same. Fill in its table.
    .then = One or the other, but not both. That is why its full name is “exclusive or”.
lesson-bits-differ-columns =
    .say = To XOR two numbers, write one under the other in binary. Under the line, put 1 in each column where the bits differ.
    .then = { $equation }. Each column minds its own business.
lesson-bits-differ-undo =
    .say = Take that answer, 6, and XOR it with 10 again. What do you expect?
    .then = { $equation }. The first number is back: *XOR undoes itself*.
lesson-bits-differ-three =
    .say = With more numbers, the 1s in a column cancel in pairs. An *odd column*, with an odd number of 1s, gives 1, and an even one gives 0.
    .hint = Of three 1s, two cancel and one is left.
    .then = { $equation }. So XOR tells you whether a count of 1s is odd.

## Switches and lamps

lesson-gates-stairs =
    .say = A stair lamp has a switch at each end, and either one changes it. A is on, and the lamp is lit. What happens when B goes on too?
    .stays = It stays lit
    .stays-reply = Then B would have changed nothing, and you could never put the lamp out from upstairs.
    .goes-out = It goes out
    .goes-out-reply = The two 1s cancel.
    .brighter = It gets brighter
    .brighter-reply = A lamp is like a bit: it is on or off, and nothing more. B has to change it.
    .then = The lamp is A ⊕ B. A part that turns bits into a new bit like this is a *gate*.
lesson-gates-not =
    .say = The simplest gate is *NOT*. Try the switch, watch the lamp, and fill in the gate’s *truth table*.
    .then = NOT gives the opposite. Its symbol is a triangle with a small circle at its tip.
lesson-gates-and =
    .say = This gate is *AND*. Try the switches, and fill in its truth table.
    .then = AND needs both switches. Its symbol is shaped like the D in its name.
lesson-gates-or =
    .say = This gate is *OR*. Try the switches, and fill in its truth table.
    .then = OR needs at least one switch. Its symbol has a curved back and a point.
lesson-gates-side-by-side =
    .say = XOR’s symbol is OR’s with a second curve. Fill in its column.
    .then = AND needs both switches, OR at least one, and XOR exactly one.
lesson-gates-or-is-not-xor =
    .say = OR and XOR nearly always agree. Set the switches so that one of their lamps is lit and the other is dark.
    .hint = XOR means one or the other, but not both.
    .then = With both switches on, OR stays lit and XOR goes out. That is what “exclusive” means.
lesson-gates-which-gates =
    .say = These two lamps add the switches in binary. The top one is the *carry*, worth 2, and the other is worth 1. Which gates are under the covers?
    .and-or = AND, then OR
    .and-or-reply = With both switches on, OR would be lit too. The lamps would say that one and one make three.
    .xor-and = XOR, then AND
    .xor-and-reply = With both switches on, XOR is dark. But the top lamp is lit.
    .and-xor = AND, then XOR
    .and-xor-reply = There is a carry only when both are on.
    .then = And the other lamp is the sum with its carry dropped, which is XOR.
lesson-gates-half-adder =
    .say = Does it always add correctly? Try every setting.
    .then = You have tested a *half adder*. A computer’s adding circuit is built from many of them.

## The card trick

lesson-parity-you-flip =
    .say = Each card has a 1 on one side and a 0 on the other. Nimatron has shut its eyes, and has not learned them by heart. *Flip* any one card, then let it look.
    .then = It is right every time. How could it know?
lesson-parity-even-rows =
    .say = The secret is in how the cards are laid out. Each row gets one extra card at its end. Flip those until every row has an even number of 1s.
    .hint = Count a row’s 1s. If the count is odd, its extra card must be a 1.
    .then = Each extra card is the XOR of its row.
lesson-parity-even-columns =
    .say = Here is an extra row of cards too. Flip those until every column has an even number of 1s.
    .hint = Count down each column, the one on the right as well.
    .then = Now every row and every column is even, even the bottom row. The trick is ready.
lesson-parity-predict =
    .say = Every row and every column has an even number of 1s. If one card is flipped, what turns odd?
    .row = Only its row
    .row-reply = The card stands in a column as well, and that count changes too.
    .both = Its row and its column
    .both-reply = Each count goes up or down by one.
    .depends = It depends on the card
    .depends-reply = One more 1 or one fewer, an even count turns odd either way.
    .then = The odd row and the odd column cross at the flipped card.
lesson-parity-you-find =
    .say = Now you do the trick. You looked away, and Nimatron flipped one card. Tap that card.
    .hint = Count the 1s in each row until you find the odd one. Then do the same for the columns.
    .then = Each extra card is a *parity bit*. Computers add them to data to catch errors.

## A secret message

lesson-secret-message-predict =
    .say = A is 1, B is 2 and C is 3, so any letter can be written in bits. To hide CAT, we XOR it with random bits, the *key*. What if we XOR the hidden word with the same key?
    .zeros = All 0s
    .zeros-reply = The two keys cancel each other, but nothing cancels the word.
    .nonsense = More nonsense
    .nonsense-reply = Look at one bit. Where the key has a 1, that bit changes, and then changes again.
    .word = CAT
    .word-reply = The word is back.
    .then = The two keys cancel, so the key that hides a message also opens it.
lesson-secret-message-your-word =
    .say = Type a short word of your own. Hide it with the key, then get it back.
    .then = Hiding a message with a key is called *encryption*. Only that key brings your word back, so a spy can only guess.
lesson-secret-message-one-key-twice =
    .say = A lazy sender hides two pictures with the same key. A spy sees only the hidden ones, and XORs them together. What does the spy get?
    .noise = More noise
    .noise-reply = The noise comes from the key, and the same key is in both. What do two equal things do in XOR?
    .key = The key
    .key-reply = The key is there twice, so it is the one thing that can’t be left.
    .pictures = Both pictures
    .pictures-reply = There they are, the word cut out of the heart.
    .then = The keys cancel, and the spy never needed to know them.
lesson-secret-message-one-time-pad =
    .say = Now you are the spy. Try it with a new key for each picture, and with one key used twice.
    .then = One key used twice gives both pictures away. A random key, as long as the message and used only once, gives away nothing. That is a *one-time pad*.

## The lost disk

lesson-lost-disk-spare =
    .say = Three disks hold your files, and you have one spare. Fill the spare with their XOR, a column at a time.
    .hint = Write 1 under a column with an odd number of 1s, and 0 under the others.
    .then = With the spare, every column has an even number of 1s.
lesson-lost-disk-predict =
    .say = The spare is not a copy of any disk. If disks break, what can you get back?
    .spare = Only the spare
    .spare-reply = Cover any row with your finger. Each column must be even, so what was under it?
    .one = Any one disk
    .one-reply = Every 1 has a partner.
    .two = Any two disks
    .two-reply = With two bits of a column gone, you can’t tell two 0s from two 1s.
    .then = If one disk goes, the 1s that have lost their partners show what it held.
lesson-lost-disk-rebuild =
    .say = Tap any disk to break it. Then work out the bits that it held.
    .hint = XOR the three disks that are left, so that every column is even again.
    .then = Nothing was lost. Servers guard their disks this way, and call it *RAID*.

## Find the error

lesson-find-the-error-places =
    .say = This message is seven bits, and each has a numbered place. Switch on the bits at places 3 and 5, and watch the columns.
    .then = Each place that holds a 1 puts its own number into the columns: { $equation }.
lesson-find-the-error-encode =
    .say = Sender and receiver agree that a good message has an XOR of 0. Places 1, 2 and 4 are kept free for that, as *check bits*. Flip them until the XOR is 0.
    .hint = Each check bit changes just one column: the one with its own number.
    .then = The message is ready to send. Any other XOR will mean damage.
lesson-find-the-error-predict =
    .say = On the way, a crackle is about to flip the bit at place 6. What will the XOR be then?
    .zero = 0
    .zero-reply = The number 6 will join the columns or leave them, and either way some pairs break.
    .one = 1
    .one-reply = One bit flips, but it is that bit’s place number that goes into the columns.
    .place = { $sum }
    .place-reply = Joining or leaving, 6 changes the same columns.
    .then = The XOR is the number of the damaged place.
lesson-find-the-error-damage =
    .say = Does that work for every place? Flip any bit, and watch the XOR. Try three different places.
    .then = It points at the error every time, even when that is a check bit.
lesson-find-the-error-repair =
    .say = This message has arrived with one bit wrong. Work out the XOR yourself, and tap that place’s bit to repair it.
    .hint = Find the odd columns, and add up what they are worth.
    .then = This is a *Hamming code*. Computer memory uses it to mend itself.

## XOR in code

lesson-xor-in-code-caret =
    .say = In Python, JavaScript, C and Rust, the sign for XOR is *^*. What does this line of Python print?
    .power = { $value }
    .power-reply = That is 6 to the power of 3. Calculators use ^ for powers, but these languages don’t.
    .total = { $value }
    .total-reply = You added. In XOR, two 1s cancel and nothing is carried.
    .either = { $value }
    .either-reply = That is OR. Both numbers have a 2, and in XOR those cancel.
    .xor = { $value }
    .xor-reply = The 2s cancel.
    .then = The computer works on the bits, and prints the answer as an ordinary number: { $equation }.
lesson-xor-in-code-twice =
    .say = Now 3 comes twice. What does this print?
    .nothing = { $value }
    .nothing-reply = The two 3s cancel, but nothing cancels the 6.
    .once = { $value }
    .once-reply = That is the answer so far, before the second 3.
    .other = { $value }
    .other-reply = Only the 6 is left.
    .then = Equal numbers cancel, wherever they stand.
lesson-xor-in-code-lone-number =
    .say = In this list, every number but one has a twin. The program mixes each number into x, and prints x each time. Choose the sign that ends on the lone number, and run it.
    .then = The twins cancel and leave { $lone }. The program read the list just once, and remembered only x.
lesson-xor-in-code-winning-move =
    .say = In Nim, you win by shrinking one *heap* of stones so that the XOR of all the heaps becomes 0. Choose the sign that works out what to leave, and run the program.
    .hint = The heap’s bit must flip in every odd column, and in no other.
    .then = It says to shrink the heap of 3 to { $left }. Programmers call ^ *bitwise XOR*.

## A game of stones

lesson-xor-wins-lose =
    .say = On your turn, take as many stones as you like from one row, or *heap*. Whoever takes the last stone wins. Nimatron starts: can you beat it?
    .then = The game is called *Nim*. Nimatron never guesses, and it knows a secret about the heaps.
lesson-xor-wins-look =
    .say = In that game, Nimatron’s first move left heaps of { $safe }. They are only numbers, so XOR them.
    .then = { $equation }. *Every move that it made left an XOR of 0.* That is its whole secret.
lesson-xor-wins-flip =
    .say = Now you start. The XOR of the heaps is called their *nim-sum*. Flip a bit in one heap to make it 0.
    .hint = Only the 2s column is odd. Which heap has a 1 there?
    .then = Flipping that bit is a move: { $move }.
lesson-xor-wins-revenge =
    .say = Time for revenge. Leave every column even, every turn.
    .hint = Find the leftmost odd column, pick a heap with a 1 there, and flip its bit in every odd column.
    .then = *You beat a perfect player*, with nothing but XOR.
