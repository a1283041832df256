"""Finds where a port's meaning depends on two names sharing a struct.

Python's assignment shares a struct, where C#'s and compiled code's copy it. The two agree until one
name changes the struct in place and the other is then read. So the check walks the frame, through
every call, with the pairs of places that may share. A change in place makes the other side of each
pair *stale*, assigning to a place ends its pairs, and reading a stale place is refused. So is a
field that is stale when the frame ends. Loops, and the frame itself, are walked until nothing is
added.

A parameter that its function changes is passed by reference, as in Python, so it is the caller's
place itself. It goes stale only if that place is given another struct during the call.
"""

from cna_math.sync._compile.sharing.walk import check

__all__ = ["check"]
