"""The kernels as plain Python, so that a formula written once can run on other kinds of number.

The build writes `kernels.py`, with `writer/`. It keeps the kernels' own names and control flow, and
spells out what C leaves to the types: each rounding, conversion and copy is a call of a name in
`primitives.py`. `running.py` runs it with any of those names replaced, and `_numba/staging.py`
turns it into LLVM code.
"""
