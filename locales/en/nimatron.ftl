### What Nimatron says. It is a proud, polite machine of 1940, and each line must fit two short lines.
### Only “ahead”, “behind” and the endings may tell who is winning. Any good joke will do for another.

# You took as many as it just did, from another heap.
nimatron-copied =
    .a = Copying me? I am flattered.
    .b = Imitation. How very human.
    .c = I believe that was my move first.
    .d = An echo! Is this hall so empty?

# You left every heap with a twin.
nimatron-twins =
    .a = Twins. I never could tell them apart.
    .b = How tidy. Everything in pairs.
    .c = Two by two, like the ark.
    .d = A mirror. I do look well in it.

# You emptied a heap.
nimatron-cleared =
    .a = A whole heap! I had just polished it.
    .b = Gone. That row saves me some current.
    .c = You leave nothing for the ushers.
    .d = One row fewer to count. Thank you.
    .e = Lights out on that one, then.

# You took one.
nimatron-one =
    .a = Just the one? How dainty.
    .b = One. I shall try to keep up.
    .c = A nibble. Saving your appetite?
    .d = One lamp. The power company thanks you.
    .e = Careful, aren’t we?

# You took five or more.
nimatron-bold =
    .a = So many! Mind my fuses.
    .b = Bold. My needle jumped.
    .c = Do leave some for the other visitors.
    .d = A handful! Were you raised on jam?

# You took from several heaps at once.
nimatron-several =
    .a = Two hands? I was built with one.
    .b = From more than one heap! Is that allowed?
    .c = A move on several fronts. How modern.

# You took from a ring.
nimatron-ring =
    .a = You have dented my lovely ring.
    .b = Round we go. I do get dizzy.
    .c = Another gap. It was a perfect circle.

# You cut edges of a graph.
nimatron-cut =
    .a = Snip. I hope that wire was not mine.
    .b = Careful! Some of those are live.
    .c = An electrician, I see.

# You placed a token.
nimatron-placed =
    .a = Building, are we? I admire industry.
    .b = A fine place for it, I am sure.
    .c = Brick by brick, like this pavilion.

# Any other move.
nimatron-plain =
    .a = Noted, in triplicate.
    .b = Click, whirr. Yes, I see.
    .c = Interesting. For a mammal.
    .d = I have seen that move before. Often.
    .e = My relays have taken note.
    .f = Hmm. Allow me to warm a valve.
    .g = A respectable choice.
    .h = Duly counted.

# With hints on: your move let it win.
nimatron-ahead =
    .a = Oh, thank you. You shouldn’t have.
    .b = I see a way. I see it very clearly.
    .c = Was that a gift? It is not my birthday.
    .d = My lamps just got a little brighter.
    .e = Would you like to press Undo? I shan’t look.

# With hints on: your move keeps the win.
nimatron-behind =
    .a = Who taught you that?
    .b = Is it warm in here, or is it my coils?
    .c = I do not care for that move at all.
    .d = Have you been reading my wiring plan?
    .e = Uh-oh. I mean: as expected.

# You won with your first move.
nimatron-lost-fast =
    .a = Already? I had not warmed up.
    .b = One move! I blinked, and I have no lids.
    .c = That was brief. Do come again.

# It had to take the last stone, and lost.
nimatron-lost-misere =
    .a = The last one is mine. How embarrassing.
    .b = You left me the crumb. Unkind.
    .c = I must take it? Who wrote these rules?

# You won.
nimatron-lost =
    .a = My relays! Fetch the engineer.
    .b = Beaten, fair and square.
    .c = I demand a rematch.
    .d = A loose wire. It must be.
    .e = Well played. It pains me to print that.
    .f = I weigh a ton, and I feel every pound.
    .g = Please do not tell the newspapers.
    .h = I shall oil something and return.
    .i = Impossible. Yet here we are.
    .j = You win. I am only a machine.
    .k = Take a bow. I cannot bend.
    .l = Was that smoke? Never mind. Bravo.

# You had to take the last stone, and lost.
nimatron-won-misere =
    .a = The last one is all yours. I insist.
    .b = After you. Right to the very end.
    .c = Do finish it. It would be rude not to.

# It won, and your first move was the slip.
nimatron-won-early =
    .a = I have known since your first move.
    .b = It was over early. I was being polite.
    .c = That opening! I did try not to hum.

# It won.
nimatron-won =
    .a = Good game. For me, especially.
    .b = Mine. Again?
    .c = Not bad, for a human.
    .d = Next visitor, please. Or you again.
    .e = I would shake hands, but mine is hot.
    .f = Another for my tally. It is a long tally.
    .g = Do not feel bad. I was built for this.
    .h = So close! I counted.
    .i = The lamps never lie.
    .j = Chin up. Thousands have done worse.
    .k = Thank you for playing Nimatron.
    .l = I enjoyed that, as far as I am wired to.
