"""Reads back from a compiled method where the port's own expressions have to be rounded.

Python has no copy forwarding, no shared values and no registers. But it gives the same bits if each
read in the port is rounded just when the read that the JIT made of it gets a rounded value. That is
always right, and is hard to read, so a rounding that all the readers of a value share is then moved
to the value. Only where it depends on the path is a variable rounded in place, at the call.
"""

from collections import defaultdict
from collections.abc import Mapping

import libcst as cst

from cna_math.sync._jit.compiled import Compiled, Read
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.roundings import Roundings
from cna_math.sync._jit.switches import Storage, Subject
from cna_math.sync._jit.trees import ALL, RECIPROCAL, Body, Origin, Type
from cna_math.sync._program import flow
from cna_math.sync._program.model import Expression, Form, Statement, Variable


class _Masks:
    """For the expressions of one body, the components that are rounded or are needed wide."""

    def __init__(self) -> None:
        self.result = Roundings()
        self.fixed: dict[Expression, int] = defaultdict(int)
        """Rounded by what takes them."""
        self.stored: dict[Expression, int] = defaultdict(int)
        """Rounded by the local that they are read from."""
        self.wide: dict[Expression, int] = defaultdict(int)

    def seen_wide(self, value: Expression, passed: set[Expression]) -> int:
        """Return the components that something gets wide. A forwarded copy has only readers."""
        if value in passed:
            return 0
        passed.add(value)
        wide = self.wide.get(value, 0) | self.wide_later(value, passed)
        return wide & ~(self.fixed.get(value, 0) | self.stored.get(value, 0))

    def wide_later(self, value: Expression, passed: set[Expression]) -> int:
        """Return the components that the takers of a value get wide."""
        parent, wide = value.parent, 0
        if parent and parent.form is Form.COMPONENT:
            return parent.component if self.seen_wide(parent, passed) else 0
        for taker in [value.carrier] if value.carrier else value.readers:
            wide |= self.seen_wide(taker, passed)
        return int(bool(wide & _part(value))) if _part(value) != ALL else wide


def _part(definition: Expression) -> int:
    """Return the components of its variable that a definition sets."""
    is_stored = definition.is_part and definition is definition.statement.value
    is_one = is_stored and any(t.form is Form.COMPONENT for t in definition.statement.targets)
    return definition.component if is_one else ALL


class Readback:
    """Finds the `roundings` of each body. `storage` has the game's departures from the awards."""

    def __init__(
        self, compiled: Compiled, context: Context, storage: Mapping[Subject, int]
    ) -> None:
        self._compiled, self._context, self._storage = compiled, context, storage
        self._masks = {body: _Masks() for body in compiled.method.body.walk()}
        for origin, _, local in compiled.method.findings:
            if not (local and local.holds in storage):
                self._round(origin, self._masks[origin.body].fixed)
        for read in compiled.reads:
            self._read(read)
        for body in self._masks:
            self._move_to_definitions(body)
        self.roundings = {body: self._finish(body) for body in self._masks}

    def _round(self, origin: Origin, masks: dict[Expression, int]) -> None:
        body, expression, components = origin
        if components == RECIPROCAL:
            self._masks[body].result.reciprocals.add(expression)
        else:
            masks[expression] |= components & expression.lanes

    def _storage_of(self, read: Read) -> int | None:
        """Return where what is read lives, as a `Storage`, or `None` if each store rounds it."""
        (_, expression, components), local = read.origin, read.local
        named = expression.variable if expression.form is Form.VARIABLE else None
        for variable, mask in (named, components), (local.holds, local.whole and local.mask):
            if isinstance(variable, Variable) and variable in self._storage:
                chosen = self._storage[variable]
                return chosen if chosen <= 0 else chosen & (mask or components) or Storage.IN_PLACE
        if local.type is Type.DOUBLE:
            return Storage.WIDE
        if local.memory:
            return None
        award = self._compiled.awards.get(local)
        return Storage.IN_PLACE if award and award.has_register else local.mask

    def _read(self, read: Read) -> None:
        if (storage := self._storage_of(read)) is None:
            return
        (body, expression, components), is_in_memory = read.origin, storage > 0
        is_saved = read.may_be_saved and storage != Storage.WIDE
        if is_in_memory or (is_saved and not read.may_be_fresh):
            self._round(read.origin, self._masks[body].stored)
            return
        self._masks[body].wide[expression] |= components & expression.lanes
        if is_saved:
            self._round_in_place(read)

    def _round_in_place(self, read: Read) -> None:
        """Round the variable that is read, and any that it is a copy of, at the calls."""
        local, (_, expression, components) = read.local, read.origin
        named = [(expression.variable, components & expression.lanes), (local.holds, local.mask)]
        for call in (origin for origin, fresh in self._compiled.saves if fresh & local.bit):
            site: Origin | None = call
            while site:
                statement, result = site.expression.statement, self._masks[site.body].result
                structure = self._context.candidates[site.body.routine].structure
                kept = structure.live_after[statement] - flow.replaced(statement)
                for variable, mask in named:
                    if isinstance(variable, Variable) and variable in kept:
                        in_place = result.in_place.setdefault(statement, {})
                        in_place[variable] = in_place.get(variable, 0) | mask
                site = site.body.caller

    def _move_to_definitions(self, body: Body) -> None:
        """Go backwards, so that a rounding can move through a chain of copies, and to a caller."""
        masks, structure = self._masks[body], self._context.candidates[body.routine].structure
        for variable, chosen in self._storage.items():
            if isinstance(variable, Variable) and chosen > 0:
                for value in _own(body, variable):
                    masks.fixed[value] |= _narrowed(value, chosen)
        variables = {each.variable for each in masks.stored if each.form is Form.VARIABLE}
        if variables or body.caller:
            for value in structure.definitions[::-1]:
                self._move(masks, value, masks, value.readers)
        for value in body.caller.expression.operands if body.caller else ():
            if body.caller and value.destination in body.routine.parameters:
                is_shared = value.destination in structure.references
                self._move(self._masks[body.caller.body], value, masks, value.readers, is_shared)

    def _move(
        self,
        masks: _Masks,
        value: Expression,
        theirs: _Masks,
        readers: list[Expression],
        is_shared: bool = False,
    ) -> None:
        """Round the components of a value that some reader rounds, and that none needs wide."""
        stored = wide = 0
        for reader in readers:
            stored |= theirs.stored.get(reader, 0)
            wide |= theirs.seen_wide(reader, set())
        if masks is not theirs:
            masks.wide[value] |= wide
        if not is_shared and (moved := _narrowed(value, stored & ~wide)):
            masks.stored[value] |= moved if _narrowed(value, wide) else value.lanes

    def _is_rounded(self, body: Body, source: Expression) -> int:
        """Return the components of its variable that a definition leaves rounded, or alone."""
        is_argument = source.parent is not None and source.parent.form is Form.CALL
        if is_argument and not (body.caller and source.parent is body.caller.expression):
            return ALL
        masks = self._masks[body.caller.body if is_argument and body.caller else body]
        rounded = masks.stored.get(source, 0) | masks.fixed.get(source, 0)
        return rounded if _part(source) == ALL else (ALL if rounded else ~_part(source))

    def _finish(self, body: Body) -> Roundings:
        """Leave out the rounding of each read whose definitions are all rounded by now."""
        masks, doubles = self._masks[body], self._context.doubles
        for value in [*masks.fixed, *masks.stored]:
            stored, is_read = masks.stored.get(value, 0), value.form is Form.VARIABLE
            if stored and not masks.seen_wide(value, set()):
                stored = value.lanes
            if stored and is_read and value.sources:
                covered = ALL
                for source in value.sources:
                    covered &= self._is_rounded(body, source)
                stored = stored if masks.stored[value] & ~covered else 0
            is_double = value.destination in doubles.variables and not value.is_part
            if not (is_double or _is_exact(value) or _is_left_to_caller(body, value)):
                masks.result.round(value, stored | masks.fixed.get(value, 0))
        return masks.result


def _own(body: Body, variable: Variable) -> list[Expression]:
    return [each for each in variable.definitions if each.statement.routine is body.routine]


def _narrowed(definition: Expression, components: int) -> int:
    """Return the components of a definition's own value, given some of its variable's."""
    part = _part(definition)
    return definition.lanes & components if part == ALL else int(bool(part & components))


def _is_exact(value: Expression) -> bool:
    return value.form is Form.FIELD and not value.is_double


def _is_left_to_caller(body: Body, value: Expression) -> bool:
    """A struct is rounded where its call is, so that more calls can share the routine's text."""
    statement: Statement = value.statement
    is_returned = isinstance(statement.syntax, cst.Return) and value is statement.value
    return is_returned and value.is_vector and body.caller is None and bool(body.routine.calls)
