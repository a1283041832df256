"""The rules of the members that have no formula: those that give text, or manage keys."""

import re

from cna_math.conformance._cases.members import Member
from cna_math.conformance._cases.shapes import shape_of
from cna_math.conformance._objects import converters

_FLOATS = (
    'A float has .NET Framework\'s format "G": at most 7 significant digits, with a tie rounded '
    "away from zero and no zeros at the end. From 1E+07 up and below 0.0001 it has an exponent, of "
    "at least two digits. Negative zero is 0, and the rest are NaN, Infinity and -Infinity. XNA "
    "uses the current culture; this is the invariant one."
)
_INSERTION = (
    "A binary search finds the place, and the key goes after all those at an equal position. A "
    "key whose position is NaN goes first. One that is already there counts as later than any new "
    "key whenever the search meets it, which can leave the keys out of order."
)
_EQUALITY = (
    "Keys are compared from the first on, by all five fields and not by identity. The two zeros "
    "are equal, and a key with a NaN in it equals none."
)
_INDEX = "An index outside the keys, a negative one too, throws ArgumentOutOfRangeException."
_KEYS = {
    "Add": _INSERTION,
    "set_Item": (
        "A key at the old one's position takes its place. Any other is added once the old one is "
        f"removed, so it may get another index. {_INSERTION} {_INDEX}"
    ),
    "get_Item": f"It gives the key itself, not a copy. {_INDEX}",
    "RemoveAt": f"The later keys move up, and keep their order. {_INDEX}",
    "IndexOf": _EQUALITY,
    "Contains": _EQUALITY,
    "Remove": _EQUALITY,
    "CopyTo": "The keys themselves are copied in order, and the array's other items stay.",
    "Clone": "The clone has the same key objects in the same order, and is not sorted again.",
}


def _text_rule(type_name: str) -> str:
    """The form is read off the text of a sample."""
    shape, read = shape_of(type_name), converters(type_name)[0]
    sample = read(shape.text([1] * len(shape.head))).ToString()
    is_half = type_name.startswith("Half")
    if "{" not in sample and not is_half:
        return f"The text is the packed value, as {len(sample)} hexadecimal digits in upper case."
    form = re.sub(r"(?:^|(?<=:))[^{} ]+", "n", sample)
    rule = f"The text is {form}, where each n is a number."
    has_floats = is_half or any(word.code == "f" for word in shape.head)
    return f"{rule} {_FLOATS}" if has_floats else f"{rule} An integer has all its digits."


def rule_of(member: Member) -> str:
    """Return the rule that a member follows, or nothing if its formula or summary says it all."""
    name = member.name.partition(".")[2].partition("(")[0]
    if name == "ToString":
        return _text_rule(member.type)
    return _KEYS.get(name, "") if member.type == "CurveKeyCollection" else ""
