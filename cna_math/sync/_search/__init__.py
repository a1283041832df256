"""Finds the least departure from the JIT's rules that fits a port to its traces.

A `Study` is a port that has been run and read. A `Version` is that port with the marks for one
build and one setting of switches, each of which overrules one decision of the rules. The search
walks from version to version, and holds to these invariants:

1. A version differs from the plain port in its roundings alone. So whatever the search stops at
   is a port that may be written, and running out of time loses nothing but exactness.
2. Frames are judged in single steps: each starts from the trace's state, so that a miss belongs
   to the frame that made it. A miss weighs more the larger it is, which lets a switch that mends
   one of two roundings in a sum show its worth.
3. Shortcuts only choose what to try. `Feeds` guesses which statements bear on a miss, those that
   run mostly in wrong frames go first, `Snapshots` let a frame run without those before it, and
   `Scorer.estimate` looks at a sample. A version is taken only after it has run on every frame
   being fitted, in order, from a new game.
4. A step must gain more than chance would give it. Any change of rounding mends some frames and
   breaks about as many, and a search that took such steps would learn its trace by heart.
5. Of two versions that fit, the one nearer to the rules wins, by `moves.cost`. Switches that an
   earlier sync stored cost nothing, since a trace that we no longer have may have needed them.
6. The end of each trace is held back from the fit, and the text that is finally written is run
   freely on all the frames. That run alone decides the verdict.
7. No choice depends on the clock or on chance. Only the time limit can make two runs differ.

`job` runs the passes in this order. `solver` chooses the frames, `fitter` descends through the
tiers of `moves`, and `simplifier` drops what is not needed. The result is written and checked.
After an exact fit, `undecided` looks for lines that the traces do not settle. After a failure,
`diagnosis` and `sharing` look for its cause. `findings`, `report` and `why` put it all in words.
"""
