### The lessons. Each has a title and a line about it, then a message for each step.
###
### A step says .say, offers .hint, and says .then once it is done. A quiz answer has a label and
### a reply. The solver fills in each argument, from the fact that the lesson's file in
### src/course/lessons/ gives for it. $safe and $unsafe are lists of heap sizes, and $move, which
### follows a colon, is a move's name. *Stars* stress words, and mark a term where it is taught.

## Play first

lesson-rules-last-stone =
    .say = On your turn, take as many stones as you like from one row, or *heap*. Whoever takes the last stone wins. Win this game in one move.
    .hint = Picking a stone takes it and every stone after it.
    .then = That is all the rules there are. The game is called *Nim*.
lesson-rules-first-game =
    .say = Now there are three heaps, and you may take from only one each turn. Your opponent is a machine called Nimatron. Try to beat it.
    .then = Nimatron never guesses: it knows a secret about the heaps. Soon you will know it too.

## Two heaps

lesson-mirror-watch =
    .say = Here are two equal heaps, and you start. Play to the end, and watch how Nimatron answers you.
    .then = Whatever you took, Nimatron took the same from the other heap. So it always had a move left.
lesson-mirror-copy =
    .say = This time Nimatron starts. Use its own trick against it.
    .hint = Make the heaps equal again after each of its moves.
    .then = That trick is called *mirroring*. Leave two equal heaps, and you can copy every move.
lesson-mirror-level =
    .say = These heaps are not equal, and it is your turn. Find the one move that wins.
    .then = You made them equal, so now you can mirror. With two heaps, you can’t be stopped.

## Safe positions

lesson-safe-positions-one-extra =
    .say = Three heaps now. Can you leave something that you already know how to win?
    .hint = Two of these heaps are equal.
    .then = With the extra heap gone, you have heaps of { $safe }, so you can mirror.
lesson-safe-positions-answer-everything =
    .say = You have just left heaps of { $safe }, and Nimatron will try every move it has. Answer each one.
    .hint = Leave two equal heaps and nothing else.
    .then = Every move had an answer. Heaps like that are *safe*: leave them, and you can win whatever happens.
lesson-safe-positions-reach-it =
    .say = Equal heaps are out of reach here. Leave another safe position instead.
    .hint = You answered every move from { $safe }.
    .then = Safe again. But nobody can remember every safe position, so we need a way to *see* them.

## Bundles

lesson-binary-pack =
    .say = Nimatron packs each heap into *bundles* of 4, 2 and 1, always making the biggest that fits. How will it pack these 7 stones?
    .twos = 2 + 2 + 2 + 1
    .twos-reply = That uses every stone, but a bundle of 4 fits. Always make the biggest bundle first.
    .biggest-first = { $bundles }
    .biggest-first-reply = One bundle of each size.
    .ones = 4 + 1 + 1 + 1
    .ones-reply = A good start. After the 4, a bundle of 2 still fits.
    .then = Packed this way, a heap never has two bundles of the same size.
lesson-binary-five =
    .say = Each card is one bundle. Turn cards face up until exactly 5 dots show.
    .hint = Start with the biggest card that fits.
    .then = 5 is { $bundles }, and no other cards make it.
lesson-binary-six =
    .say = Now each card has a digit under it: 1 for face up, 0 for face down. Make 6.
    .then = The digits read { $bits }. You have just written 6 in *binary*, and each digit is called a *bit*.
lesson-binary-thirteen =
    .say = Bigger numbers need more cards, each double the one before. Make 13.
    .then = 13 is { $bundles }, or { $bits } in binary. Any number can be made this way.

## Cancel pairs

lesson-cancel-pairs-three-heaps =
    .say = Two equal bundles cancel out, just as two equal heaps do. Pick two bundles of the same size to cross them out, until no pair is left.
    .hint = Heaps B and C each have a 4.
    .then = Only a { $sum } is left. What is left is called the *nim-sum*, and its sign is *⊕*: { $equation }.
lesson-cancel-pairs-three-of-a-kind =
    .say = Here one size comes up three times. Cross out every pair that you can.
    .then = Bundles cancel only in twos, so one of the three stays. Add up what is left: { $equation }.
lesson-cancel-pairs-nothing-left =
    .say = Heaps of { $safe } are safe to leave: whoever must move from them loses. Cross out the pairs, and see what their nim-sum is.
    .then = { $equation }. Is that only because the heaps are equal?
lesson-cancel-pairs-the-secret =
    .say = Heaps of { $safe } were safe to leave too, and no two of them are equal. Cross out the pairs.
    .then = { $equation } again. That is Nimatron’s secret: *heaps are safe to leave when their nim-sum is 0*.
lesson-cancel-pairs-big-heaps =
    .say = It works for big heaps too. Cross out the pairs.
    .then = { $equation }. That is not 0, so heaps of { $unsafe } are not safe to leave.

## Adding without carrying

lesson-xor-truth-table =
    .say = Take one size of bundle in two heaps: 1 means a heap has it, and 0 means it doesn’t. Is a bundle left after cancelling?
    .hint = One bundle alone stays. Two cancel.
    .then = The answer is 1 when one *or* the other has it, but not both. That is “exclusive or”, or *XOR*, and ⊕ is its sign.
lesson-xor-columns =
    .say = Write heaps in binary, one under another, and equal bundles line up in *columns*. Under the line, put 1 if the column has a 1 left over, and 0 if not.
    .hint = Count the 1s in a column. An odd number leaves one over.
    .then = { $equation }. An *odd column* is one with an odd number of 1s. It gives 1, and an even column gives 0.
lesson-xor-no-carry =
    .say = In binary addition, two 1s make the next bundle up: write 0 and *carry* a 1 to the left. Fill in the XOR, and compare.
    .then = 5 + 3 = { $total }, but { $equation }. XOR is addition with every carry dropped.

## Find the move

lesson-find-the-move-flip =
    .say = To leave safe heaps, make the nim-sum 0. Tap a bit to *flip* it between 0 and 1. A move changes only one heap, so change one row until no column is odd.
    .hint = Only the 2s column is odd. Which heap has a 1 there?
    .then = Flipping that bit is a move: { $move }.
lesson-find-the-move-cannot-grow =
    .say = Would another heap do just as well? Make the nim-sum 0 by flipping bits in heap B.
    .then = The nim-sum is 0, but B grew from 4 to { $sum }, and you can’t add stones. B had no 2 to give up, so *pick a heap with a 1 in the odd column*.
lesson-find-the-move-two-flips =
    .say = Now two columns are odd. Pick a heap with a 1 in the *leftmost* of them, and flip its bit in both.
    .hint = The leftmost odd column is the 2s.
    .then = One bit went up, but a bigger one went down, so the heap shrank. That is the move: { $move }.
lesson-find-the-move-on-the-board =
    .say = Back to real stones, with no lights to help. Find the odd columns yourself, then make the move.
    .hint = Find the leftmost odd column, pick a heap with a 1 there, and flip its bit in every odd column.
    .then = Every column is even, and look what you left: { $safe }.
lesson-find-the-move-say-why =
    .say = You have left a nim-sum of 0, and Nimatron must move. Why are you sure to win?
    .even-total = The number of stones is even
    .even-total-reply = That is not enough: heaps of { $unsafe } make an even number, and they are not safe. It is the bundles that must pair up.
    .slip = Nimatron might slip
    .slip-reply = It never does, and it doesn’t need to. Think what its move must do to the pairs.
    .mend = It must break a pair, and I can mend it
    .mend-reply = That is why.
    .then = You get back to 0 every turn. No stones at all is a 0 too, so the last stone is yours.
lesson-find-the-move-whole-game =
    .say = Play a whole game with only the bundles to look at. Leave every bundle with a partner, every turn.
    .then = You beat a perfect player. Now for the real thing.
lesson-find-the-move-unaided =
    .say = No bundles, no hints and no taking back. Take your time, and use paper if you like.
    .then = *You beat Nimatron all by yourself*, and you know why. That is the heart of the course.

## Count the winning moves

lesson-count-the-moves-none =
    .say = It is your turn. How many of your moves win?
    .then = The nim-sum is 0 already, so every move spoils it.
lesson-count-the-moves-one =
    .say = How many winning moves are there here?
    .hint = Which heaps have a 1 in the leftmost odd column?
    .then = Each heap with a 1 in the leftmost odd column gives exactly one.
lesson-count-the-moves-four-heaps =
    .say = Four heaps, and the biggest column is even. How many now?
    .then = Even columns don’t matter, however far left they are.
lesson-count-the-moves-three =
    .say = And here?
    .then = All { $count } heaps have a 1 in the odd column.
lesson-count-the-moves-never-two =
    .say = You have counted { $first }, { $second } and { $third } winning moves. When the last stone wins, could there ever be exactly 2?
    .more-heaps = Yes, with more heaps
    .more-heaps-reply = More heaps add more 1s. But a column with exactly two 1s is even, so it is not the one we count.
    .one-heap = Yes, both in one heap
    .one-heap-reply = The odd columns say exactly which bits to flip, so a heap has one winning move at most.
    .never = No, never
    .never-reply = It can’t happen.
    .then = We count the 1s in an *odd* column. So the count is odd, or zero when no column is odd.

## Why it always works

lesson-why-it-works-every-move =
    .say = The nim-sum is 0. Try every move, and see if one keeps it there.
    .then = No move keeps the nim-sum at 0. A move flips at least one bit in just one row, so *every* move from 0 makes a column odd.
lesson-why-it-works-some-move =
    .say = Now the other half. The nim-sum is not 0: get it back there with a legal move.
    .then = The leftmost odd column has a 1 somewhere, or it would not be odd. Flipping the odd columns of that heap is a move, so *some* move always reaches 0.
lesson-why-it-works-always-smaller =
    .say = To win here, heap A must flip its 8 off, and its 4, 2 and 1 all on. Could the bits to the right ever make a heap grow?
    .enough = Yes, if there are enough
    .enough-reply = All of them together make { $bundles } = 7, one short of 8. It is the same for every column.
    .less = No, they add up to less
    .less-reply = { $bundles } is only 7.
    .then = A bundle outweighs all the smaller ones together, so the move always takes stones away.
lesson-why-it-works-to-the-end =
    .say = Put the halves together. Nimatron starts from 0, so keep handing 0 back to it.
    .then = The heaps shrink every turn, and only you ever make 0. The empty board is a 0, so you make that too: *that is the whole proof*.

## One game, two endings

lesson-misere-worked-game =
    .say = Play this famous game from { $unsafe } to the end. Bring the nim-sum to 0 each turn.
    .then = You left { $first }; then { $second }; then { $third }. From { $unsafe }, you had one winning move: { $move }.
lesson-misere-other-ending =
    .say = Go back to that ending, with one rule turned round: whoever takes the last stone *loses*. What do you play now?
    .hint = Leave Nimatron nothing but the last stone.
    .then = This game is called *misère* Nim. Its winning move here does not go to 0: { $move }.
lesson-misere-when-to-switch =
    .say = Here is a misère game from the start. When should you stop going back to 0?
    .at-once = At once
    .at-once-reply = Not yet: heaps of { $safe } are safe in misère too. While two heaps are above 1, nothing changes.
    .last-stone = Only at the last stone
    .last-stone-reply = Too late. If you go to 0 by leaving { $unsafe }, Nimatron takes one stone and you must take the last.
    .one-big-heap = When just one heap is above 1
    .one-big-heap-reply = That is the moment.
    .then = On that move, *leave an odd number of single stones*. Until then, play as usual.
lesson-misere-switch =
    .say = The last stone loses, and only one heap is above 1. Make the switch.
    .then = Heaps of { $safe } are an odd number of singles, so the last one is Nimatron’s.
lesson-misere-whole-game =
    .say = This is the best-known misère game, and Nimatron starts. Go back to 0 until it is time to switch.
    .then = You can now win both kinds of Nim.

## Patterns worth knowing

lesson-patterns-three-heaps =
    .next = 1, an even number, the next
    .doubled = the first, doubled
    .doubled-again = doubled again
    .say = Good players know some safe positions by heart. Pick any from the table, and win from it.
    .then = In each of these, two heaps share no bundle and the third is their total.
lesson-patterns-four-heaps =
    .pair = n n
    .pair-and-singles = 1 1 n n
    .two-pairs = n n m m
    .four-equal = n n n n
    .total = 1 + 2 + 4 = { $total }
    .same-sums = { $first }, and { $second }
    .same-sums-again = { $first }, and { $second }
    .say = Here n and m stand for any sizes. Pick a position, and win from it.
    .then = Equal heaps cancel, so you can ignore any pair of them and look at the rest.
lesson-patterns-exceptions =
    .equal = two equal heaps
    .two-singles = two singles
    .four-singles = four singles
    .three-singles = three singles
    .say = Almost every pattern holds in misère too. Look for the rows where the two games disagree. Then win from any row.
    .then = The only exceptions are made of single stones. There, safe and not safe swap over.

## XOR beyond Nim

lesson-beyond-nim-lost-number =
    .say = Three numbers were saved, along with their nim-sum. Then the last one was lost. Set its bits so that every column gives the nim-sum again.
    .hint = In each column, do the first two rows already give the bit under the line?
    .then = The lost number is the XOR of all that survived: { $equation }. Computers rebuild a broken disk this way.
lesson-beyond-nim-predict =
    .say = Take a secret number, 6, and XOR it with another, the *key*, 5. What do you get if you XOR with the same key again?
    .nothing = { $sum }
    .nothing-reply = The two keys cancel each other, but nothing cancels the secret.
    .one-key = { $sum }
    .one-key-reply = That is the secret after one key. The second key flips the same bits back.
    .secret = { $sum }
    .secret-reply = The secret is back.
    .then = The two keys cancel, so XOR undoes itself.
lesson-beyond-nim-picture =
    .say = A picture is just bits, and you can redraw this one. Hide it with the key, then get it back.
    .then = The key flipped some squares, then flipped the same ones back. With a random key used only once, this is a code that nobody can break.

## The Nimatron challenge

lesson-nim-champ-bouton =
    .say = Nim resembles the Chinese game 捡石子 (picking stones) and the African tiouk tiouk, and Europeans wrote of it in the early 1500s. In 1901 Charles Bouton of Harvard named it and published the secret. Would he call these heaps safe?
    .then = You have just used Bouton’s theorem.
lesson-nim-champ-worlds-fair =
    .say = Westinghouse showed a Nim machine, the Nimatron, at the New York World’s Fair in 1940. The few who beat it were given a coin that said “Nim Champ”. Warm up by finding a winning move.
    .then = In 1951 Ferranti built a Nim computer too. Ours is waiting for you.
lesson-nim-champ-challenge =
    .say = Win three fresh games in a row, with no hints, no binary and no undo. Each one can be won.
    .then = *You are a Nim Champ.* The coin is yours.

## Every such game is Nim

lesson-sprague-grundy-a-heap =
    .say = Start with a plain Nim heap of 3. Think of every size that one move can leave. What is the smallest size that it can’t?
    .then = That smallest missing number is called the *mex*. A Nim heap’s size is the mex of what it can reach.
lesson-sprague-grundy-arc-of-four =
    .say = An *arc* is an unbroken run of stones, and a move takes up to three neighbours. So an arc of three is worth a heap of { $value }, and two arcs are worth their nim-sum. Find every value that this arc of 4 can reach.
    .then = Those values are all that matters about this arc.
lesson-sprague-grundy-its-value =
    .say = The arc of 4 reaches { $values }. Which Nim heap can reach just the same?
    .then = So an arc of 4 is worth { $value }.
lesson-sprague-grundy-arc-of-five =
    .say = Do the same for an arc of five. Watch for a gap in the numbers.
    .then = One small number never came up.
lesson-sprague-grundy-a-surprise =
    .say = The arc of five reaches { $values }. What is its mex?
    .then = An arc of five is worth a heap of just { $value }.
lesson-sprague-grundy-bigger-values =
    .say = But this arc can also move *up*, to a value of { $value }, and a real heap can’t grow. Why doesn’t that spoil things?
    .nobody = Nobody would play it
    .nobody-reply = They might, when nothing else helps. You need an answer ready.
    .illegal = It is against the rules
    .illegal-reply = It is legal: just take one stone from an end.
    .back-down = You can move it back down
    .back-down-reply = A value of { $first } reaches every smaller value, so it reaches { $second }.
    .then = The stones run out in the end, so moving up only delays things.
lesson-sprague-grundy-a-graph =
    .say = In a *graph*, each letter is a *vertex* and each line an *edge*. A move removes any edges at one vertex, so here it leaves a heap of 1 or of 2. What is this triangle worth?
    .then = The *Sprague–Grundy theorem* says that this works for any game that must end, with no chance and nothing hidden, where both players have the same moves and the last move wins.
lesson-sprague-grundy-play-it =
    .say = Each piece is now written as the heap that it equals. Beat Nimatron by playing Nim.
    .then = You won a game that you had never seen, with nothing but XOR.
