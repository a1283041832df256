"""The budget of 64 slots, which decides the structs whose fields become locals of their own."""

from cna_math.sync._jit.trees import Local, Method

BUDGET = 64


def past_the_cut(method: Method, miscount: int) -> list[Local]:
    """Return the small structs that stay whole, if the list is `miscount` longer than it seems.

    The JIT goes through the list in order. While that is shorter than the budget, a struct is
    split, and the list grows by its fields.
    """
    length, left = len(method.locals) + miscount, []
    for local in method.locals:
        if local.layout and length < BUDGET:
            length += len(local.layout)
        elif local.layout:
            left.append(local)
    return left
