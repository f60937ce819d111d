### The figures of a sum.

figure-columns = Binary columns
figure-nim-sum = Nim-sum
figure-heap = Heap { $heap }
figure-bit = { $bundle }s bit of heap { $heap }
figure-rest = The rest
    .note = “The rest” is the nim-sum of the other { $count } heaps.
# Read out after a bundle that is struck through.
figure-cancelled = cancelled
figure-left-over = Left over:
    .nothing = nothing, so 0
figure-reveal = Reveal a column
figure-hide-again = Hide again
figure-too-many-bundles =
    { $count ->
        [one] These heaps make { $count } bundle.
       *[other] These heaps make { $count } bundles.
    } There are too many heaps to draw.
figure-pairs-cancel =
    { $pairs ->
        [one] { $pairs } pair cancels.
       *[other] { $pairs } pairs cancel.
    }
figure-revealed-column = The { $column } column gives { $digit }.
figure-revealed-sum = The nim-sum is { $sum }.
analyze-nothing-to-take = There is nothing to take.
analyze-odd-column = Each heap with a 1 in the leftmost odd column, the { $column }, gives one.
