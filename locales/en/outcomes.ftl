### What a learner knows at the end of each lesson. *Stars* stress the words between them.

outcome-rules = In Nim you take any number of stones from *one heap*, and whoever takes the last stone wins.
outcome-mirror = Leave *two equal heaps*, and you can copy every move until the last stone is yours.
outcome-safe-positions = Some heaps are *safe* to leave: whatever the other player does, you can get back to safe ones.
outcome-binary = Every number splits into *bundles* of 1, 2, 4, 8 and so on, in just one way. A 1 or a 0 for each size is *binary*.
outcome-cancel-pairs = Equal bundles cancel in pairs, and what is left is the *nim-sum*. Heaps are safe to leave when it is 0.
outcome-xor = *XOR* works one column at a time: it gives 1 where the number of 1s is odd. It is adding with no carrying.
outcome-find-the-move = To win, find a heap with a 1 in the *leftmost odd column*, and flip its bits in every odd column.
outcome-count-the-moves = There is one winning move for *each 1 in the leftmost odd column*, and none if no column is odd.
outcome-why-it-works = From a nim-sum of 0, *every* move breaks it. From any other, *some* move restores it. So whoever leaves 0 takes the last stone.
outcome-misere = When the last stone loses, play as usual until only one heap is above 1. Then leave an *odd number of single stones*.
outcome-patterns = Equal pairs of heaps are safe at a glance, and so are *1, an even heap and the next one up*. Misère play differs only when all are single stones.
outcome-beyond-nim = XOR *undoes itself*. So it can bring back a lost number, and the key that hides a picture also reveals it.
outcome-nim-champ = You can beat a machine that never slips, *with no help*, from any start that can be won.
outcome-sprague-grundy = A game like Nim is worth a Nim heap: the *mex* of what its moves leave. Games side by side add up by XOR.
outcome-dot-cards = Every number is a sum of 1, 2, 4, 8 and so on, in just one way. A 1 or a 0 for each of those is *binary*.
outcome-bits-differ = *XOR* gives 1 where two bits differ, or where the number of 1s is odd. Do it twice with the same number, and you are back where you began.
outcome-gates = NOT gives the opposite, AND needs both switches, OR needs either, and *XOR needs them to differ*. XOR and AND together add two bits.
outcome-parity = Make every row and column *even*, and one flipped card shows itself where the odd row and the odd column cross.
outcome-secret-message = XOR with a *key* hides a message, and the same key brings it back. Use a key twice, and the messages leak.
outcome-lost-disk = Keep the *XOR of the disks* on a spare, and any one that breaks is the XOR of the rest.
outcome-find-the-error = In a Hamming code, the XOR of the places that hold a 1 is 0. If one bit flips, that XOR *names its place*.
outcome-xor-in-code = Programs write XOR as *^*. One pass of it finds the number with no partner, or the move that wins Nim.
outcome-xor-wins = The XOR that adds, finds errors and keeps secrets also wins Nim: *always leave heaps whose XOR is 0*.
