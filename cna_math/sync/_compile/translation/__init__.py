"""From a function's syntax to its tree, with Python's meaning.

Kinds flow forwards, and a local may change its kind along the way. A test that the kinds settle,
such as `isinstance`, is folded, and the branch that it rules out is not read. So an early pass,
which knows less, sees only part of the port, and what it refuses may be fine in a later one.
"""

# They register the translation of each kind of node, and of each built-in function.
from cna_math.sync._compile.translation import copies, expressions, intrinsics, statements

__all__ = ["copies", "expressions", "intrinsics", "statements"]
