### The ladder’s chapters and levels. A tip is a nudge: it never gives the move.

ladder-chapter-first-wins = First wins
ladder-level-take-them-all = Take them all
    .tip = You need not take them one at a time.
ladder-level-leave-two = Leave two
    .tip = Clear a heap, and Nimatron clears the other. What could you leave instead?
ladder-level-odd-one-out = The odd one out
    .tip = Leave two single stones. Nimatron takes one, and you take the last.
ladder-level-singles = Count the singles
    .tip = When only single stones are left, you just take turns. How many should you leave?

ladder-chapter-mirror = The mirror
ladder-level-copycat = Copycat
    .tip = Whatever Nimatron takes, take the same from the other heap.
ladder-level-level-them = Level them
    .tip = You could win if the heaps were equal.
ladder-level-stranger = Twins and a stranger
    .tip = Two heaps match already. The third is in the way.
ladder-level-two-mirrors = Two mirrors
    .tip = Give every heap a twin, and keep it that way.
ladder-level-long-mirror = The long mirror
    .tip = The same trick, but count with care: one slip is all that Nimatron needs.

ladder-chapter-three-heaps = Three heaps
ladder-level-one-two-three = One, two, three
    .tip = Whoever must move from heaps of 1, 2 and 3 loses.
ladder-level-on-guard = On guard
    .tip = Nimatron starts from a trap: 1, an even heap, and one more than that. Answer with a smaller trap, or with two equal heaps.
ladder-level-neighbours = Neighbours
    .tip = Now set the trap yourself: 1, an even heap and one more than that, such as 4 and 5.
ladder-level-any-three = Any three
    .tip = Guessing runs out here. Binary shows what Nimatron sees.
ladder-level-worlds-fair = The World’s Fair
    .tip = In 1940 Nimatron played four rows of lamps, and the few who beat it got a coin.

ladder-chapter-who-starts = Who starts?
ladder-level-choose-two = After you?
    .tip = Equal heaps are bad for whoever must move.
ladder-level-choose-three = Trap or not?
    .tip = If it is a trap already, let Nimatron walk into it.
ladder-level-choose-wisely = Choose wisely
    .tip = Can you see a winning move? If there is none, don’t start.
ladder-level-choose-four = Four to judge
    .tip = Split each heap into 4s, 2s and 1s. Does everything pair off?

ladder-chapter-misere = Last stone loses
ladder-level-leave-one = Leave one
    .tip = The rule has turned round: now make Nimatron take the last stone.
ladder-level-odd-singles = Odd singles
    .tip = Count the single stones again. Even is no longer your friend.
ladder-level-broken-mirror = The broken mirror
    .tip = Copy as before, but know when to stop copying.
ladder-level-late-swerve = The late swerve
    .tip = Play as usual until only one heap is above 1.
ladder-level-marienbad = Marienbad
    .tip = Four heaps, the last stone loses, and you choose who starts.

ladder-chapter-big-heaps = Big heaps
ladder-level-eights = Eights
    .tip = Split each heap into 8s, 4s, 2s and 1s, and leave them all in pairs.
ladder-level-five-heaps = Five heaps
    .tip = More heaps, the same idea: every bundle needs a partner.
ladder-level-sixteens = Sixteens
    .tip = Start with the biggest bundle that has no partner.
ladder-level-mountains = Mountains
    .tip = Too many to count by eye. Paper and pencil are not cheating.

ladder-chapter-new-rules = New rules
ladder-level-three-at-most = Three at most
    .tip = Whatever Nimatron takes, you can make it up to 4.
ladder-level-greedy = Greedy
    .tip = Only the largest heaps count. Leave them in pairs.
ladder-level-fibonacci = Double trouble
    .tip = Try to leave 3, 5 or 8, without letting Nimatron take them all.
ladder-level-twenty-one = Twenty-one
    .tip = Set aside groups of 4 from each heap. What is left plays as Nim.
ladder-level-golden-steps = Golden steps
    .tip = The Fibonacci numbers 5, 8, 13 and 21 are traps, unless Nimatron can take them all.

ladder-chapter-new-shapes = New shapes
ladder-level-cut-the-lines = Cut the lines
    .tip = Leave two pieces that match, unless you can remove every edge at once.
ladder-level-ring = The ring
    .tip = Nimatron breaks the ring. Cut what is left into two equal arcs.
ladder-level-sweet-tooth = Sweet tooth
    .tip = It is still Nim, so win first. Then see how much you can eat.
ladder-level-builder = The builder
    .tip = Nimatron places the last token, and you take first. Don’t let it finish a trap.
ladder-level-web = The web
    .tip = Each piece is worth a Nim heap. A star is worth its number of edges.
ladder-level-great-ring = The great ring
    .tip = Split it evenly, and never lose track of the mirror.

ladder-chapter-harder-rules = Harder rules
ladder-level-queen = The queen
    .tip = Equal heaps can both be taken at once, so never leave them. Whoever faces 1 and 2 loses.
ladder-level-one-three-four = One, three or four
    .tip = Whoever faces 2 loses. Work upwards to find the other traps.
ladder-level-two-at-once = Two at once
    .tip = Pairs are no use now. Three equal heaps are the trap.
ladder-level-far-queen = The long way home
    .tip = After 1 and 2 come 3 and 5, then 4 and 7. Each gap is one wider.
ladder-level-two-strips = Two strips
    .tip = The traps repeat every 7, so heaps that differ by 7 are twins.
ladder-level-threes = In threes
    .tip = Split each heap into 4s, 2s and 1s, and leave them all in threes.
