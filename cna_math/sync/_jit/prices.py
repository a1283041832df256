"""What the inliner expects IL to cost as machine code, in tenths of a byte.

The JIT's weights were fitted by regression, which is why some are negative.
"""

from collections.abc import Sequence

_UNLISTED = 65


def _table(text: str) -> dict[tuple[str, ...], int]:
    entries = (entry.split() for entry in text.split(","))
    return {tuple(names): int(price) for *names, price in entries}


_PRICES = _table("""
    ldarg.0 10, ldarg.1 16, ldarg.2 35, ldarg.3 28, ldarg.s 32, ldarga.s 77, starg.s 21,
    ldloc.0 12, ldloc.1 9, ldloc.2 22, ldloc.3 24, ldloc.s 32, ldloca.s 61,
    stloc.0 6, stloc.1 34, stloc.2 4, stloc.3 49, stloc.s -45,
    ldc.i4.m1 22, ldc.i4.0 15, ldc.i4.1 28, ldc.i4.2 34, ldc.i4.3 -6, ldc.i4.4 20, ldc.i4.5 4,
    ldc.i4.6 10, ldc.i4.7 56, ldc.i4.8 42, ldc.i4.s 41, ldc.i4 38, ldc.r4 33, ldc.r8 113,
    dup 11, pop -24, call 79, newobj 227, ret 19, initobj 55, ldobj 29, stobj 36,
    add -12, sub -15, mul -9, div 35, rem 89, neg 58, conv.i4 2, conv.r4 273, conv.r8 197,
    ldfld 18, ldflda 17, stfld 31, ldsfld 159, ldsflda 177, stsfld 125,
    ldelema 145, ldelem.ref 81, ldelem.i4 92, ldind.r4 31, stind.r4 50,
    ceq 20, cgt -1, clt 26, br.s 44, brfalse.s 27, brtrue.s 25, beq.s 6, bne.un.s 12,
    bge.s 20, bgt.s 33, ble.s 53, blt.s 28, bge.un.s 85, bgt.un.s -52, ble.un.s 147, blt.un.s -63
""")
# These runs have a price of their own.
_PRICES |= _table("""
    ldarg.0 ldfld 31, ldarg.1 ldfld 29, ldarg.2 ldfld 22, ldarg.3 ldfld 321,
    ldarga.s ldfld 46, ldloca.s ldfld 8,
    stloc.0 ldloc.0 20, stloc.1 ldloc.1 -7, stloc.2 ldloc.2 -10, stloc.3 ldloc.3 -4,
    ldc.r4 add 65, ldc.r4 sub 65, ldc.r4 mul 65, ldc.r4 div 65,
    ldc.r8 add 52, ldc.r8 sub 65, ldc.r8 mul -169, ldc.r8 div -17,
    conv.r4 add 65, conv.r4 sub 65, conv.r4 mul 65, conv.r4 div 65,
    conv.r8 mul 358, conv.r8 div 65,
    ldarg.0 ldc.i4.0 stfld 32, ldarg.0 ldc.r4 stfld 65, ldarg.0 ldc.r8 stfld 38,
    ldarg.0 ldarg.1 stfld 69, ldarg.0 ldarg.2 stfld 98, ldarg.0 ldarg.3 stfld 97,
    ldarg.0 ldarg.1 ldfld stfld 64,
    ldarg.0 ldfld ldarg.1 ldfld add 65, ldarg.0 ldfld ldarg.1 ldfld sub 65,
    ldarga.s ldfld ldarga.s ldfld add 65, ldarga.s ldfld ldarga.s ldfld sub 65,
    ldarg.0 dup ldfld ldarg.1 add stfld 34, ldarg.0 dup ldfld ldarg.1 sub stfld -10,
    ldarg.0 dup ldfld ldarg.1 mul stfld 65, ldarg.0 dup ldfld ldarg.1 div stfld 65
""")
_LONGEST_RUN = max(map(len, _PRICES))
_WITH_A_WORD = ("ldc.r4", "ldc.i4", "call", "newobj", "ldelema", "ldobj", "stobj")
_SIZES = dict.fromkeys(_WITH_A_WORD, 5) | {"ldc.r8": 9, "initobj": 6, "ceq": 2, "cgt": 2, "clt": 2}


def price(names: Sequence[str]) -> int:
    """Return the price of some instructions, taking at each point the longest run that has one."""
    total = start = 0
    while start < len(names):
        runs = (tuple(names[start : start + length]) for length in range(_LONGEST_RUN, 0, -1))
        run = next((each for each in runs if each in _PRICES), (names[start],))
        total, start = total + _PRICES.get(run, _UNLISTED), start + len(run)
    return total


def size(name: str) -> int:
    """Return how many bytes of IL an instruction takes."""
    if name.endswith(".s"):
        return 2
    has_a_word = name.startswith("b") or "fld" in name or name.endswith(".any")
    return 5 if has_a_word else _SIZES.get(name, 1)
