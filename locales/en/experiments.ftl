### The pictures of XOR at work, and what they reply. *Stars* stress the words between them.

## Gates

gate-and = AND
    .rule = AND gives 1 only where both bits are 1.
gate-or = OR
    .rule = OR gives 1 where at least one bit is 1.
gate-xor = XOR
    .rule = XOR gives 1 where the bits differ.
gate-not = NOT
    .rule = NOT gives the opposite of A, whatever B is.
# One answer in a truth table, such as “AND of 0 1”.
gates-entry = { $gate } of { $inputs }
gates-look-at-the-lamp = The switches now show a row that is wrong. Look at the lamp.
gates-switch = Switch { $name }
gates-lamp = Lamp
    .lit = { $name }: lit
    .dark = { $name }: dark
gates-carry = Carry
gates-sum = Sum
gates-seen-before = You have tried that setting. Look for a row that still has a ?.
gates-both-dark = With no switch on, OR and XOR are both dark.
gates-both-lit = With just one switch on, OR and XOR are both lit.

## The card trick. $count is a number of cards.

cards = Cards
cards-card = Row { $row }, column { $column }
cards-count = 1s in row { $row }: { $count }
    .column = 1s in column { $column }: { $count }
cards-parity-bit = Parity bit
cards-let-it-look = Let it look
cards-pointed-out = Nimatron opens its eyes, and points: row { $row }, column { $column }.
cards-found = Row { $row } and column { $column } are odd, so this is the card.
cards-row-is-odd = Count the 1s in row { $row }: { $count }, which is odd.
cards-column-is-odd = Count the 1s in column { $column }: { $count }, which is odd.
cards-none-flipped = Nothing has changed yet. Tap a card to flip it.
cards-several-flipped = You have flipped { $count } cards, and the trick can find only one. Flip the others back: they have a mark.
cards-right-row = That is the odd row. But count the 1s in this card’s column: { $count }, which is even.
cards-right-column = That is the odd column. But count the 1s in this card’s row: { $count }, which is even.
cards-both-even = That card’s row and column are both even. Look for a row with an odd number of 1s.

## The secret message

cipher-word = Your word
cipher-plain = Word
cipher-key = Key
cipher-scrambled = Hidden
cipher-again = XOR again
cipher-only-letters = Use only the letters A to Z, with no spaces or accents.
cipher-length = Type a word of up to { $most } letters.
cipher-hidden = Your word is now *{ $hidden }*. Each 1 in the key flipped a bit, so how can you flip them back?
leak-pictures = Pictures
    .first = A heart
    .second = The word HI
leak-hidden = key { $key }
    .noise = Noise
leak-result = The spy’s XOR
    .both = The heart, with HI cut out of it
leak-reuse = Use one key twice
leak-spy = XOR the two
leak-only-noise = With two keys, the spy gets only noise. Now use one key twice.
leak-both-show = With one key, both pictures show. Now switch to a key for each.

## The lost disk

disks-disk = Disk { $number }
disks-spare = Spare
disks-break = Break: { $disk }
disks-bit = Bit { $column }
disks-broken = It is gone. Fill in its bits from the other three.
disks-one-at-a-time = Fill in the empty disk first. One spare can’t make up for two.
disks-used-or = You wrote 1 wherever any disk has a 1, which is *OR*. In XOR, two 1s cancel.
disks-copied-the-spare = You copied the spare. It holds all three disks mixed, so XOR the other two out of it.
disks-forgot-the-spare = You left out the spare, and only it remembers the lost disk.
disks-count-again = Count the other disks’ 1s in column { $column }: { $count }. Your bit must make the whole column even.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = Place { $place }
hamming-tap = Tap the bit beside place { $place }.
hamming-points-at = Place { $place } is flipped, and the XOR is { $sum }.
hamming-try-another = Try another.
hamming-repaired = The XOR was { $place }, and now it is 0 again.
hamming-column-is-odd = The { $column } column is odd. The check bit at place { $place } changes just that column.
hamming-counted-columns = That is how many columns are odd. Add up what they are worth instead.
hamming-still-odd =
    { $count ->
        [one] Flipping place { $place } would leave the { $columns } column odd.
       *[other] Flipping place { $place } would leave the { $columns } columns odd.
    }

## The programs

program-signs = Signs
program-add = add
program-subtract = subtract
program-run = Run
program-output = It prints:
    .nothing = nothing
program-choose-first = Choose a sign for the gap first.
program-counts-twice = Each twin is counted twice, and x only runs away. You need a sign that makes twins cancel.
program-or-keeps = OR keeps every 1 that it has met, so a twin can never take one away.
program-bad-move = Going from { $size } to { $left } does not make the XOR 0. The XOR names the columns to flip, not the stones to take.
program-no-move = It printed nothing, because that sign can never make a heap smaller.
