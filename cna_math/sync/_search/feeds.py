"""Which statements feed which fields, frame by frame. A set of statements is a mask of bits.

Values are followed along the statements that a frame ran, without telling one object from another
or one turn of a loop from the next. So this names a few statements too many, and leaves out the
conditions that chose the path.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from cna_math.sync._program.model import Form, Role, Routine, Statement, Variable
from cna_math.sync._program.probes import Place
from cna_math.sync._search.study import Frame, Study
from cna_math.sync._trace.columns import Column

Feeding = dict[Variable, int]


def _stores(routine: Routine) -> bool:
    """Whether a routine is called for what it changes."""
    targets = (target for statement in routine.statements for target in statement.targets)
    return not routine.results or any(each.form is Form.FIELD for each in targets)


class _Transfer:
    """What a statement reads and writes."""

    def __init__(self, statement: Statement, bit: int) -> None:
        self.routine, self.bit = statement.routine, bit
        expressions = list(statement.walk())
        read = [each for each in expressions if each.variable and each.form is not Form.CALL]
        self.reads = [each.variable for each in read]
        self.results = [r for each in expressions for c in each.callees for r in c.results]
        given = [each.destination for each in expressions if each.destination]
        self.parameters = [v for v in given if v not in statement.routine.variables.values()]
        self.parameters = [each for each in self.parameters if each.role is Role.PARAMETER]
        callees = [callee for each in expressions for callee in each.callees]
        self.stored = {each for c in filter(_stores, callees) for each in c.parameters}
        self.replaces = [t.variable for t in statement.targets if t.form is Form.VARIABLE]
        written = [*given, *(target.variable for target in statement.targets if target.variable)]
        self.writes = [each for each in written if each not in (*self.parameters, *self.replaces)]
        # What a `ref` parameter is given goes to what was passed.
        references = [
            each for each in self.writes if each.is_reference and each.role is Role.PARAMETER
        ]
        self.writes += [value.variable for each in references for value in each.definitions]  # type: ignore[misc]

    def _input(self, feeding: Feeding) -> int:
        mask = self.bit
        for variable in self.reads:
            mask |= feeding[variable]  # type: ignore[index]
        return mask

    def start(self, feeding: Feeding) -> None:
        """Pass the arguments.

        A path lists a setter only at its first and last runs, so those stand for all its calls.
        """
        mask = self._input(feeding) if self.parameters else 0
        for variable in self.parameters:
            feeding[variable] = mask | (feeding[variable] if variable in self.stored else 0)

    def finish(self, feeding: Feeding) -> None:
        """Make the assignments, once the calls have returned."""
        mask = self._input(feeding)
        for variable in self.results:
            mask |= feeding[variable]
        for variable in self.writes:
            feeding[variable] |= mask
        feeding.update(dict.fromkeys(self.replaces, mask))  # type: ignore[arg-type]


class Feeds:
    """Follows values along the statements that each frame runs."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._bits = {
            statement: 1 << place for place, statement in enumerate(study.program.statements)
        }
        self._transfers: dict[Place, list[_Transfer]] = defaultdict(list)
        self._start: Feeding = defaultdict(int)
        for statement, bit in self._bits.items():
            transfer = _Transfer(statement, bit)
            self._transfers[statement.place].append(transfer)
            if statement.routine.is_module:
                transfer.finish(self._start)
        self._always = self.mask(each for each in self._bits if each.routine.is_module)
        self._at = {place: sum(t.bit for t in each) for place, each in self._transfers.items()}
        self._ran: dict[int, int] = {}
        self._paths: dict[int, Feeding] = {}
        traced = set(study.variables.values())
        hidden = [
            each
            for each in study.program.variables
            if each.role is Role.FIELD and each not in traced
            if any(value.lanes or value.is_part for value in each.definitions)
        ]
        # A field that the trace leaves out carries errors on to later frames, so it gets a bit.
        self._hidden = {each: 1 << place for place, each in enumerate(hidden, len(self._bits))}
        for variable, bit in self._hidden.items():
            self._start[variable] |= bit

    @cached_property
    def lasting(self) -> int:
        """The statements that feed a real number which the trace leaves out, or a constant."""
        return reduce(or_, self._carried.values(), self._always)

    @cached_property
    def _carried(self) -> dict[int, int]:
        """The statements that each hidden field's bit stands for."""
        carried, covered = dict.fromkeys(self._hidden.values(), 0), 0
        for frame in self._study.frames:
            if self.ran(frame) & ~covered:
                covered |= self.ran(frame) if frame.row.frame else 0
                feeding = self._follow(frame.path)
                for variable, bit in self._hidden.items():
                    carried[bit] |= feeding[variable]
        for through, bit in itertools.product(carried, carried):
            carried[bit] |= carried[through] if carried[bit] & through else 0
        return carried

    def mask(self, statements: Iterable[Statement]) -> int:
        """Return some statements as a mask."""
        return sum(self._bits[statement] for statement in set(statements))

    def among(self, mask: int) -> list[Statement]:
        """Return the statements in a mask."""
        return [statement for statement, bit in self._bits.items() if bit & mask]

    def counts(self, masks: Counter[int]) -> Counter[Statement]:
        """Return how often each statement is in some masks."""
        counts = Counter[Statement]()
        for mask, count in masks.items():
            counts.update(dict.fromkeys(self.among(mask), count))
        return counts

    def _follow(self, path: tuple[Place, ...]) -> Feeding:
        if id(path) in self._paths:
            return self._paths[id(path)]
        feeding = defaultdict(int, self._start)
        running: list[_Transfer] = []
        for transfer in (each for place in path for each in self._transfers.get(place, ())):
            while any(each.routine is transfer.routine for each in running) or (
                running and not (running[-1].results or running[-1].parameters)
            ):
                running.pop().finish(feeding)
            transfer.start(feeding)
            running.append(transfer)
        while running:
            running.pop().finish(feeding)
        self._paths[id(path)] = feeding
        return feeding

    def ran(self, frame: Frame) -> int:
        """Return the statements that a frame runs, with those of the modules' top levels."""
        if id(frame.path) not in self._ran:
            bits = (self._at.get(place, 0) for place in set(frame.path))
            self._ran[id(frame.path)] = sum(bits) | self._always
        return self._ran[id(frame.path)]

    def feeding(self, frame: Frame, column: Column) -> int:
        """Return the statements whose values go into a column in a frame."""
        variable = self._study.variables.get(column)
        mask = (variable and self._follow(frame.path)[variable]) or self.ran(frame) | self.lasting
        return reduce(or_, (more for bit, more in self._carried.items() if bit & mask), mask)
