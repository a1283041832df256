"""A model of the x87 JIT, which predicts where a program rounds.

`predictor.py` is the way in. It takes each method that is really called through these stages:

1. `csharp/` and `doubles.py` recover what the C# was, and `certain.py` what that alone rounds.
2. `importer/` makes the JIT's `trees.py` of the method, and of each call that `inlining.py` takes.
3. `optimiser/` rewrites the trees and hands out registers, which gives a `compiled.py` method.
4. `readback.py` turns that into `roundings.py` of the port's own expressions, and `texts.py` finds
   the routines that need more than one text.

`rules.py` names the rules, and `reasons/` says which of them applied. A game may depart from them
by `switches.py`, of which `departures.py` offers the likeliest to the search.
"""
