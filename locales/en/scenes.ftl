### The ladder’s two scenes, whose steps are written as a lesson’s are. .line is Nimatron’s.

scene-goggles = Nimatron’s goggles
    .line = My goggles! Give those back. You will see *pairs*.
lesson-goggles-odd-one =
    .say = The goggles pack each heap into *bundles*. Equal bundles are twins, and go dim. One has no twin, and glows: take it.
    .then = Now every bundle has a twin. It is the mirror again: whichever pair Nimatron breaks, you can mend.
lesson-goggles-two-glow =
    .say = Two bundles glow, but you may touch only one heap. Go to the heap with the bigger one, and take stones so that nothing glows.
    .then = What was left of the bigger bundle became the smaller one’s twin.
lesson-goggles-whole-game =
    .say = Now a whole game. On every turn, leave nothing glowing.
    .then = The goggles are yours to keep, and they cost no star.

scene-bits = Bundles into bits
    .line = Pictures are for visitors. *I* think in lamps.
lesson-bits-lamps =
    .say = Nimatron keeps one lamp for each size of bundle: 1 if a heap has it, 0 if not. Turn up cards to make 6.
    .then = The lamps read { $bits }. That is 6 in *binary*, and each digit is a *bit*.
lesson-bits-columns =
    .say = Twins are now two 1s in one column. Under each column, put 1 if a 1 has no twin, and 0 if they all pair off.
    .then = That is the bundle that would glow, and you found it by *XOR*: { $equation }. Nimatron calls it the *nim-sum*.
lesson-bits-to-zero =
    .say = Leaving nothing glowing is leaving a nim-sum of 0. Find the move that does it.
    .then = { $equation }. You have been doing XOR ever since you put the goggles on.
