"""What is known of a whole port: its routines, its classes' fields and its constants."""

import ast
import inspect
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import libcst as cst

from cna_math.sync._program import idioms, plain, samples, trees
from cna_math.sync._program.model import Role, Routine, Variable
from cna_math.sync._program.probes import Probes
from cna_math.sync._program.source import Source


def _definitions(node: cst.CSTNode, owner: str) -> Iterator[tuple[cst.FunctionDef, str]]:
    """Yield each function under a node, with the qualified name of its class."""
    for child in trees.children(node):
        if isinstance(child, cst.FunctionDef):
            yield child, owner
            yield from _definitions(child.body, "")
        elif isinstance(child, cst.ClassDef):
            yield from _definitions(child.body, f"{owner}.{child.name.value}".lstrip("."))
        elif not isinstance(child, cst.BaseExpression | cst.SimpleStatementLine):
            yield from _definitions(child, owner)


def _yields(node: cst.CSTNode) -> bool:
    inner = (each for each in trees.children(node) if not isinstance(each, cst.FunctionDef))
    return isinstance(node, cst.Yield) or any(map(_yields, inner))


def _members(cls: ast.ClassDef) -> dict[str, bool]:
    """Return the names that a class's own text gives it, and whether each is stored to."""
    stored = (t for s in cls.body for t in getattr(s, "targets", [getattr(s, "target", None)]))
    found = {each.id: False for each in stored if isinstance(each, ast.Name)}
    for node in (each for statement in cls.body for each in ast.walk(statement)):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "self":
            found[node.attr] = found.get(node.attr, False) or isinstance(node.ctx, ast.Store)
    return found


class Catalog:
    """It outlives each reading of the port, so that one reading's samples serve the next."""

    def __init__(self, probes: Probes, f32_is_mark: bool = False) -> None:
        self.probes, self.f32_is_mark = probes, f32_is_mark
        self.sources = list(probes.sources.values())
        plain.make_plain(self.sources, f32_is_mark)
        self.routines = [Routine(s.name, s, s.tree) for s in reversed(self.sources)]
        self.by_syntax: dict[cst.CSTNode, Routine] = {}
        self.fields: dict[tuple[str, str], Variable] = {}
        self.constants: dict[str, dict[tuple[Source, str], Variable]] = defaultdict(dict)
        self.values: dict[Variable, float] = {}
        self.items: dict[Variable, Any] = {}
        self.splits: dict[tuple[Routine, cst.CSTNode], int] = {}
        """Which of the locals with its name each mention means, where they differ in type."""
        self.generic: dict[cst.CSTNode, list[str]] = {}
        """The parameters of each helper that is called with different types."""
        self.instances: dict[cst.CSTNode, dict[tuple[str, ...], Routine]] = defaultdict(dict)
        self._by_line: dict[tuple[str, int], Routine] = {}
        self._modules = {source.namespace.get("__name__") for source in self.sources}
        self._members: dict[tuple[str, str], dict[str, bool]] = {}
        self._objects: dict[str, Any] = {}
        self._changed: set[str] = set()
        self._aliases: dict[str, str] = {}
        for source in self.sources:
            self._add_routines(source)
            self._scan(source)
        for value in probes.values():
            for cls in filter(self.is_own, type(value).__mro__):
                self._objects.setdefault(cls.__qualname__, value)
        self._find_virtual()
        self.idle_methods = self._idle_methods()
        """The names of the methods that several classes have, of which one never ran."""

    def forget_types(self) -> None:
        """Drop every variable, so that the next reading starts without their samples."""
        for table in self.fields, self.constants, self.values, self.items:
            table.clear()
        for routine in self.routines:
            routine.parameters, routine.variables, routine.results = [], {}, []

    def _add_routines(self, source: Source) -> None:
        for syntax, owner in _definitions(source.tree, ""):
            routine = Routine(syntax.name.value, source, syntax, owner)
            routine.has_inner = any(_definitions(syntax.body, ""))
            is_resumed = syntax.asynchronous or _yields(syntax.body)
            routine.is_wrapped = routine.escapes = bool(is_resumed) or idioms.is_decorated(syntax)
            line, _ = source.start(syntax.decorators[0] if syntax.decorators else syntax)
            self._by_line[str(source.path), line] = self.by_syntax[syntax] = routine
            self.routines.append(routine)

    def _scan(self, source: Source) -> None:
        """Note the names that are assigned from elsewhere, or again, and so are not constants."""
        for node in ast.walk(source.outline):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self._changed.add(node.attr)
            elif isinstance(node, ast.Global):
                self._changed.update(node.names)
            elif isinstance(node, ast.alias) and node.asname:
                self._aliases[node.asname] = node.name
            elif isinstance(node, ast.Module | ast.ClassDef):
                targets = [s.targets[0] for s in node.body if isinstance(s, ast.Assign)]
                targets += [s.target for s in node.body if isinstance(s, ast.AugAssign)]
                counts = Counter(map(ast.unparse, targets))
                self._changed.update(name for name, count in counts.items() if count > 1)
            if isinstance(node, ast.ClassDef):
                self._members[source.namespace.get("__name__", ""), node.name] = _members(node)

    def _find_virtual(self) -> None:
        families = defaultdict(list)
        for routine in self.routines:
            if (cls := self.class_named(routine.source, routine.owner)) is not None:
                families[self._declarer(cls, ""), routine.name].append(routine)
        self._overrides = {r: group for group in families.values() for r in group}
        for routine, group in self._overrides.items():
            overridden = len({each.owner for each in group}) > 1
            routine.is_virtual = overridden and routine.name != "__init__"

    def _idle_methods(self) -> set[str]:
        ran = {(source, line) for source, line, _ in self.probes.runs}
        methods = [each for each in self.routines if each.owner and each.name != "__init__"]
        owners = Counter(name for name, _ in {(e.name, (e.source, e.owner)) for e in methods})
        found = set()
        for each in (each for each in methods if owners[each.name] > 1):
            lines = range(each.source.start(each.syntax)[0], each.source.end(each.syntax)[0] + 1)
            if ran.isdisjoint((each.source, line) for line in lines):
                found.add(each.name)
        return found

    def _declarer(self, cls: type, name: str) -> str:
        """Name the first of a class's own bases that mentions a field, or else the very first."""
        own = [each for each in reversed(cls.__mro__) if each.__module__ in self._modules]
        having = [e for e in own if name in self._members.get((e.__module__, e.__name__), ())]
        first = [*having, *own, cls][0]
        return f"{first.__module__}.{first.__qualname__}"

    def is_own(self, value: Any) -> bool:
        """Whether a value is one of the port's classes, or an instance of one."""
        return (value if isinstance(value, type) else type(value)).__module__ in self._modules

    def class_named(self, source: Source, name: str) -> type | None:
        """Return a module's class, by its qualified name."""
        first, *rest = name.split(".")
        found = source.namespace.get(first)
        for step in rest:
            found = getattr(found, step, None)
        return found if isinstance(found, type) else None

    def instance(self, cls: type) -> Any:
        """Return a sample of one of the port's classes, without running any of its code."""
        if cls.__qualname__ not in self._objects:
            self._objects[cls.__qualname__] = samples.UNKNOWN
            members = self._members.get((cls.__module__, cls.__name__), {})
            with suppress(TypeError, AttributeError):
                made: object = object.__new__(cls)
                self._objects[cls.__qualname__] = made
                for name in filter(members.get, members) if samples.is_own_struct(made) else ():
                    object.__setattr__(made, name, samples.UNKNOWN)
        return self._objects[cls.__qualname__]

    def callees(self, function: Any) -> list[Routine]:
        """Return the routine that a function is, and then those that override it."""
        code = getattr(inspect.unwrap(getattr(function, "__func__", function)), "__code__", None)
        routine = code and self._by_line.get((code.co_filename, code.co_firstlineno))
        if not (code and routine) or code.co_name == "<lambda>":  # it may share the line
            return []
        others = self._overrides.get(routine, []) if routine.is_virtual else []
        count = len(routine.parameters)
        return [routine, *(r for r in others if r is not routine and len(r.parameters) == count)]

    def field(self, owner: Any, name: str) -> Variable:
        """Return the field of an object or a class, or with any other owner, the global."""
        cls = owner if isinstance(owner, type) else type(owner)
        key = self._declarer(cls, name) if self.is_own(owner) else "", name
        return self.fields.get(key) or self.fields.setdefault(key, Variable(name, Role.FIELD))

    def static(self, source: Source, owner: str, name: str) -> Variable:
        """Return what a module or a class defines at its top level."""
        cls = self.class_named(source, owner) if owner else None
        is_record = hasattr(cls, "__dataclass_fields__") or hasattr(cls, "_fields")
        is_number = samples.is_number((vars(cls) if cls else source.namespace).get(name))
        if name in self._changed or is_record or not is_number:
            return self.field(cls, name)
        return self.constants[name].setdefault((source, owner), Variable(name, Role.CONSTANT))

    def constant(self, source: Source, name: str, value: Any) -> Variable | None:
        """Return the named constant that a name with this value refers to."""
        named = self.constants.get(name) or self.constants.get(self._aliases.get(name, ""), {})
        found = [
            (home is source, variable)
            for (home, owner), variable in named.items()
            for cls in [self.class_named(home, owner)]
            if (vars(cls) if cls else home.namespace).get(variable.name) == value
        ]
        return max(found, key=lambda pair: pair[0])[1] if found else None

    @property
    def variables(self) -> list[Variable]:
        """Every variable that has been met."""
        found = [*self.fields.values()]
        found += [each for named in self.constants.values() for each in named.values()]
        for routine in self.routines:
            found += [*routine.variables.values(), *routine.results]
        return found
