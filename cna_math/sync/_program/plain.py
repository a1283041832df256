"""Takes out of a synced port the code that sync added to it, so that it is read as it was plain.

That is the copies of methods, the lines that round a variable in place, and the products by a
reciprocal. The marks around single values stay until the reader knows their types.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import libcst as cst

from cna_math import clr
from cna_math.sync._program import copies, trees
from cna_math.sync._program.source import Source

_BODIES = (cst.Module, cst.IndentedBlock)


def rounded_in_place(source: Source, f32_is_mark: bool) -> Iterator[cst.Assign]:
    """Yield each `a = narrow(a)` of a file. Release 1.1 wrote `a = f32(a)`."""
    functions = [clr.narrow, clr.f32] if f32_is_mark else [clr.narrow]
    for node in source.given_parents:
        if not (isinstance(node, cst.Assign) and isinstance(call := node.value, cst.Call)):
            continue
        is_mark = any(source.global_value(call.func) is each for each in functions)
        if is_mark and call.args and call.args[0].value.deep_equals(node.targets[0].target):
            yield node


def _divisor(source: Source, node: cst.CSTNode) -> cst.BinaryOperation | None:
    """Return the `1 / s` of `narrow(1 / s)`."""
    match node:
        case cst.Call(args=[cst.Arg(cst.BinaryOperation(cst.Integer("1"), cst.Divide()) as inner)]):
            return inner if source.global_value(node.func) is clr.narrow else None
    return None


def _divide(name: cst.Name) -> cst.Name:
    return cst.Name("Divide") if name.value == "Multiply" else name


def _dividing(product: Any) -> Any:
    if isinstance(product, cst.Call):
        return product.with_changes(func=trees.replaced(product.func, _divide, cst.Name))
    old = product.operator
    symbol = cst.DivideAssign if isinstance(product, cst.AugAssign) else cst.Divide
    spaces = {"whitespace_before": old.whitespace_before, "whitespace_after": old.whitespace_after}
    return product.with_changes(operator=symbol(**spaces))


def _undone_reciprocal(is_wide: bool, mark: Any) -> Any:
    """Return the `s` of `narrow(1 / s)` or of `narrow(1 / wide(s))`."""
    divisor = mark.args[0].value.right
    return trees.grouped(divisor.args[0].value) if is_wide else divisor


def _factor(node: cst.CSTNode) -> Any:
    """Return the second factor of a product."""
    match node:
        case cst.BinaryOperation(operator=cst.Multiply()):
            return node.right
        case cst.AugAssign(operator=cst.MultiplyAssign()):
            return node.value
        case cst.Call(args=[_, cst.Arg(cst.Call()) as second, *_]) if "Multiply" in trees.text(
            node.func
        ):
            return second.value
    return None


def _construction(call: cst.Call) -> cst.Call:
    """Turn `Part.__new__(Part).__init__(x)` into `Part(x)`."""
    match call.func:
        case cst.Attribute(cst.Call(cst.Attribute(cls, cst.Name("__new__")))):
            return call.with_changes(func=cls)
    return call


def _comments(line: Any) -> list[cst.EmptyLine]:
    """Return what must outlast a line that sync added: the comments that others gave it."""
    if isinstance(line, cst.FunctionDef):
        return [e for e in line.leading_lines if e.comment and not _is_ours(e.comment)]
    last = line.trailing_whitespace.comment
    return [*line.leading_lines, *([cst.EmptyLine(comment=last)] if last else [])]


def _is_ours(comment: cst.Comment) -> bool:
    return bool(copies.COMMENT.match(comment.value))


class _Undoing:
    """The edits that make one module plain."""

    def __init__(self, source: Source) -> None:
        self._source, self._parents = source, source.given_parents
        self.edits: dict[cst.CSTNode, list[Callable[[Any], Any]]] = defaultdict(list)

    def remove(self, node: Any) -> None:
        holder: Any = self._parents[node]
        if isinstance(holder, _BODIES):
            self._remove_line(node, holder)
        elif isinstance(holder, cst.SimpleStatementLine) and len(holder.body) == 1:
            self.remove(holder)
        else:
            self.edits[node].append(lambda _: [])
            self.edits[holder].append(_without_last_semicolon)

    def _remove_line(self, line: Any, block: Any) -> None:
        self.edits[line].append(lambda _: [])
        following = block.body[block.body.index(line) + 1 :]
        if kept := _comments(line):
            holder, place = (following[0], "leading_lines") if following else (block, "footer")
            self.edits[holder].insert(0, partial(_with_lines, kept, place))
        if isinstance(clause := self._parents.get(block), cst.Else):
            self.edits[clause].append(lambda each: each if each and each.body.body else None)

    def restore_divisions(self) -> None:
        for node in self._parents:
            if (factor := _factor(node)) and _divisor(self._source, factor):
                divisor = factor.args[0].value.right
                is_wide = self._source.global_value(getattr(divisor, "func", divisor)) is clr.wide
                self.edits[factor].append(partial(_undone_reciprocal, is_wide))
                self.edits[node].append(_dividing)

    def remove_copies(self, originals: dict[str, str]) -> None:
        for node, parent in self._parents.items():
            if isinstance(node, cst.Name) and (original := originals.get(node.value)):
                if isinstance(parent, cst.FunctionDef) and parent.name is node:
                    self.remove(parent)
                    continue
                if isinstance(parent, cst.ImportAlias):
                    self.edits[self._parents[parent]].append(partial(_without_name, node.value))
                    continue
                self.edits[node].append(partial(trees.renamed, name=original))
                if original == "__init__" and isinstance(call := self._parents[parent], cst.Call):
                    self.edits[call].append(_construction)


def _without_name(name: str, statement: Any) -> Any:
    kept = [each for each in statement.names if each.evaluated_name != name]
    return trees.with_aliases(statement, kept) if kept else []


def _with_lines(lines: list[cst.EmptyLine], place: str, node: Any) -> Any:
    return node.with_changes(**{place: [*lines, *getattr(node, place)]})


def _without_last_semicolon(line: Any) -> Any:
    if not line.body:
        return line
    last = line.body[-1].with_changes(semicolon=cst.MaybeSentinel.DEFAULT)
    return line.with_changes(body=[*line.body[:-1], last])


def make_plain(sources: Sequence[Source], f32_is_mark: bool) -> None:
    """Give each source the `tree` that it would have if sync had added no code."""
    found = [each for source in sources for each in copies.find(source, source.outline)]
    originals = {each.definition.name: each.original for each in found}
    for source in sources:
        undoing = _Undoing(source)
        undoing.restore_divisions()
        for statement in rounded_in_place(source, f32_is_mark):
            undoing.remove(statement)
        undoing.remove_copies(originals)
        source.undo(undoing.edits)
