"""Runs the translated kernels, on floats or on another kind of number."""

import ast
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from cna_math._members import Member
from cna_math._translation.c_types import UINT8
from cna_math._translation.memory import Cells, Ref, cast
from cna_math._values import errors

_PATH = Path(__file__).with_name("kernels.py")


def syntax() -> ast.Module:
    """Return the translation, for one who would add to it before it runs."""
    return ast.parse(_PATH.read_text("utf-8"))


class Translation:
    """The kernels, in a namespace of their own, which is `names`.

    `number` makes each float of an operand. `replacements` take the place of primitives, such as
    `f32` and `sqrt`, or of kernels and their constants, such as `trig_sin` and `scalar_PI`.
    """

    def __init__(
        self,
        tree: ast.Module | None = None,
        number: Callable[[float], Any] = float,
        **replacements: Any,
    ) -> None:
        self.names: dict[str, Any] = {}
        self._number = number
        exec(compile(tree or syntax(), _PATH, "exec"), self.names)
        self.names.update(replacements)

    def operand(self, data: bytes) -> Ref:
        """Return a pointer to a copy of some bytes, to be cast to their type."""
        return Ref(UINT8, Cells(data, self._number))

    def call(
        self, member: Member, operands: Sequence[bytes | Ref | None], is_wide: bool = False
    ) -> Ref:
        """Return a pointer to the result of a row that has a kernel, or raise what XNA throws.

        The operands are those of the row's thunk, each as its bytes, or as an earlier result.
        """
        thunk, kind = self.names["ROWS"][member.name, is_wide]
        pointers = [self.operand(each) if isinstance(each, bytes) else each for each in operands]
        result = cast(self.operand(bytes(kind.size)), kind)
        assert result
        if status := thunk(pointers, result):
            refusal = member.refusals[status - 1]
            raise getattr(errors, refusal.exception)(refusal.message)
        return result
