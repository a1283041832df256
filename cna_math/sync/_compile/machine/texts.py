"""The letters of strings, as a level's map is read.

Compiled code holds a string as its number among the port's symbols, and each of its letters is a
symbol too. Constant tables give each symbol's letters.
"""

from collections.abc import Sequence
from itertools import accumulate

from llvmlite import ir
from numba.core import cgutils

from cna_math._numba.emitter import Code, Value
from cna_math.sync._compile.machine.layout import LONG, WORD
from cna_math.sync._compile.machine.machine import Machine


def _entry(machine: Machine, name: str, numbers: Sequence[int], index: Code) -> Code:
    module, name = machine.builder.module, f"texts.{name}"
    table = module.globals.get(name) or cgutils.global_constant(
        module, name, ir.ArrayType(WORD, len(numbers))(list(numbers))
    )
    return machine.builder.load(machine.builder.gep(table, [LONG(0), index]))


def _span(machine: Machine, text: Value) -> tuple[Code, Code]:
    """Return the place of a string's first letter among all the letters, and their count."""
    builder, texts = machine.builder, machine.layout.texts
    number = builder.zext(text.code, LONG)
    machine.raise_if(cgutils.is_null(builder, number), TypeError, "the string is None")
    is_new = builder.icmp_unsigned(">=", number, LONG(len(texts)))
    machine.raise_if(is_new, ValueError, "the port was compiled without this string's letters")
    starts = [0, *accumulate(map(len, texts))]
    start, end = (
        builder.zext(_entry(machine, "starts", starts, each), LONG)
        for each in (number, builder.add(number, LONG(1)))
    )
    return start, builder.sub(end, start)


def length(machine: Machine, text: Value) -> Code:
    return _span(machine, text)[1]


def letter(machine: Machine, text: Value, index: Value) -> Code:
    start, count = _span(machine, text)
    place = machine.builder.add(start, machine.checked_index(index.code, count, "string"))
    letters = map(machine.layout.world.symbol, "".join(machine.layout.texts))
    return _entry(machine, "letters", list(letters), place)


def code_point(machine: Machine, text: Value) -> Code:
    start, count = _span(machine, text)
    is_word = machine.builder.icmp_signed("!=", count, LONG(1))
    machine.raise_if(is_word, TypeError, "ord() takes one letter")
    points = list(map(ord, "".join(machine.layout.texts)))
    return machine.builder.zext(_entry(machine, "points", points, start), LONG)
