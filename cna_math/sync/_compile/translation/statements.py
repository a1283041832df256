"""Each kind of statement."""

import ast
import importlib.util
from collections.abc import Callable, Sequence
from functools import partial

from cna_math.sync._compile.library import lists
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import (
    attributes,
    builtins,
    calls,
    conditions,
    functions,
    loops,
    names,
    operators,
    sequences,
)
from cna_math.sync._compile.translation.body import FALSE, NOTHING, TRUE, Body, execute
from cna_math.sync._compile.translation.conditions import test


@execute.register
def _pass(node: ast.Pass, body: Body) -> None:
    pass


@execute.register
def _expression(node: ast.Expr, body: Body) -> None:
    if not isinstance(node.value, ast.Constant):
        body.value(node.value)


@execute.register
def _global(node: ast.Global, body: Body) -> None:
    body.shared_names.update(node.names)


@execute.register
def _import(node: ast.Import, body: Body) -> None:
    for alias in node.names:
        name = alias.name if alias.asname else alias.name.partition(".")[0]
        body.assign(alias.asname or name, attributes.known(names.loaded(body, name)))


@execute.register
def _import_from(node: ast.ImportFrom, body: Body) -> None:
    relative = "." * node.level + (node.module or "")
    home = names.loaded(
        body, importlib.util.resolve_name(relative, names.module_of(body).__package__)
    )
    for alias in node.names:
        body.assign(alias.asname or alias.name, names.get(body, home, alias.name))


@execute.register
def _nonlocal(node: ast.Nonlocal, body: Body) -> None:
    raise Refusal("`nonlocal` does not compile: return the value, or keep it in a field")


@execute.register
def _definition(node: ast.FunctionDef, body: Body) -> None:
    if node.decorator_list:
        raise Refusal("a decorated inner function does not compile: make it a method")
    body.names[node.name] = node


def _is_filter(target: ast.expr, item: str, clause: ast.comprehension) -> bool:
    """Whether a list is replaced by some of its own items, as C#'s `RemoveAll` is ported."""
    is_same = ast.unparse(target).removesuffix("[:]") == ast.unparse(clause.iter)
    return is_same and ast.unparse(clause.target) == item


def _is_removal(body: Body, node: ast.Assign) -> bool:
    """Whether a list's last item is read, and then dropped, as when it fills a gap."""
    assert body.scope and isinstance(node.value, ast.Subscript)
    items = ast.unparse(node.value.value)
    lasts = [f"{items}[-1]", f"{items}[len({items}) - 1]"]
    drops = [f"{items}.pop()", *[f"del {each}" for each in lasts]]
    after = body.world.file(body.scope.function.__code__.co_filename).following.get(node)
    return ast.unparse(node.value) in lasts and after is not None and ast.unparse(after) in drops


def _is_used_up(body: Body, node: ast.expr) -> bool:
    """Whether a value would give its items late, and only once, which a list does not."""
    return loops.is_lazy(body, node) and not ast.unparse(node).startswith("range(")


@execute.register
def _assign(node: ast.Assign, body: Body) -> None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Lambda() as function):
            body.names[name] = function
        case ast.Assign([target], ast.ListComp(ast.Name(item), [clause])) if _is_filter(
            target, item, clause
        ):
            kept = loops.collect(body, node.value, out_of=body.aside(clause.iter))
            sequences.bind(body, target, kept)
        case ast.Assign([target], ast.Subscript(items) as last) if _is_removal(body, node):
            sequences.bind(body, target, sequences.moved(body, body.value(last), body.aside(items)))
        case ast.Assign(value=ast.GeneratorExp() | ast.Call() as made) if _is_used_up(body, made):
            raise Refusal("an iterator compiles only where it is used: keep `list(...)` of it")
        case _:
            value = body.value(node.value)
            for target in node.targets:
                sequences.bind(body, target, value)


@execute.register
def _annotated(node: ast.AnnAssign, body: Body) -> None:
    if node.value:
        sequences.bind(body, node.target, body.value(node.value))


@execute.register
def _augmented(node: ast.AugAssign, body: Body) -> None:
    def changed(old: Value) -> Value:
        name = calls.OPERATORS[type(node.op)]
        return operators.binary(body, name, old, body.value(node.value), in_place=True)

    match node.target:
        case ast.Attribute(holder, name):
            owner, name = body.value(holder), names.mangled(body, name)
            attributes.put(body, owner, name, changed(attributes.get(body, owner, name)))
        case ast.Subscript(holder, key):
            owner, index = body.value(holder), body.value(key)
            sequences.set_item(body, owner, index, changed(sequences.get_item(body, owner, index)))
        case target:
            sequences.bind(body, target, changed(body.value(target)))


@execute.register
def _delete(node: ast.Delete, body: Body) -> None:
    for target in node.targets:
        match target:
            case ast.Subscript(owner, ast.Slice(start, stop, None)):
                held = body.value(owner)
                ends = sequences.slice_ends(body, start, stop)
                functions.invoke(body, lists.delete_slice, held, *ends)
            case ast.Subscript(owner, index):
                sequences.delete_item(body, body.value(owner), body.value(index))
            case _:
                raise Refusal("`del` compiles only on a list's items: assign None")


@execute.register
def _return(node: ast.Return, body: Body) -> None:
    functions.leave(body, body.value(node.value) if node.value else NOTHING)


@execute.register
def _jump(node: ast.Break | ast.Continue, body: Body) -> None:
    body.jump(leaves=isinstance(node, ast.Break))


@execute.register
def _if(node: ast.If, body: Body) -> None:
    conditions.branch(body, node.test, partial(body.run, node.body), partial(body.run, node.orelse))


def _loop(
    body: Body, node: ast.For | ast.While, head: Callable[[Callable[[], None]], None]
) -> None:
    """Translate a loop. Its head is given what to do when the loop is over."""
    is_over = body.scratch(FALSE)

    def finish() -> None:
        body.store(is_over, TRUE)
        body.jump()

    def turn() -> None:
        with body.statement(node.lineno):
            head(finish)
        body.run(node.body)

    body.loop(turn)
    if node.orelse:
        body.when(body.load(is_over), partial(body.run, node.orelse))


@execute.register
def _while(node: ast.While, body: Body) -> None:
    _loop(body, node, lambda finish: body.unless(test(body, node.test), finish))


@execute.register
def _for(node: ast.For, body: Body) -> None:
    advance = loops.iterator(body, node.iter)
    _loop(body, node, lambda finish: sequences.bind(body, node.target, advance(finish)))


def _matches(body: Body, subject: Value, pattern: ast.pattern) -> Value:
    match pattern:
        case ast.MatchValue(value):
            return operators.equal(body, subject, body.value(value))
        case ast.MatchSingleton(value):
            return operators.identical(body, subject, names.kept(body, value))
        case ast.MatchOr(patterns):
            tests = [partial(_matches, body, subject, each) for each in patterns]
            return operators.every(body, tests, goal=False)
        case ast.MatchClass(cls, [], fields, patterns):

            def has(name: str, pattern: ast.pattern) -> Value:
                return _matches(body, attributes.get(body, subject, name), pattern)

            tests = [partial(builtins.is_instance, body, subject, body.value(cls))]
            tests += [partial(has, *pair) for pair in zip(fields, patterns, strict=True)]
            return operators.every(body, tests)
        case ast.MatchAs(inner, name):
            if name:
                body.assign(name, subject)
            return _matches(body, subject, inner) if inner else TRUE
        case ast.MatchSequence(patterns) if isinstance(subject.kind, kinds.TupleOf):
            items = functions.items_of(body, subject)
            if len(items) == len(patterns):
                pairs = zip(items, patterns, strict=True)
                return operators.every(body, [partial(_matches, body, *pair) for pair in pairs])
    raise Refusal(f"the pattern `{ast.unparse(pattern)}` does not compile: use `if`")


@execute.register
def _match(node: ast.Match, body: Body) -> None:
    subject = body.value(node.subject)

    def choose(cases: Sequence[ast.match_case]) -> None:
        if cases:
            tests = [partial(_matches, body, subject, cases[0].pattern)]
            tests += [partial(test, body, cases[0].guard)] if cases[0].guard else []
            run, go_on = partial(body.run, cases[0].body), partial(choose, cases[1:])
            body.branch(operators.every(body, tests), run, go_on)

    choose(node.cases)


def _message(body: Body, node: ast.expr | None) -> str:
    """Compiled code builds no text, so a message that is not a constant is shown as written."""
    if isinstance(node, ast.Constant | ast.Name):
        value = body.value(node)
        if isinstance(value, Constant):
            return str(value.value)
    return ast.unparse(node) if node else ""


@execute.register
def _raise(node: ast.Raise, body: Body) -> None:
    made = node.exc
    named, given = (made.func, made.args) if isinstance(made, ast.Call) else (made, [])
    cls = getattr(body.value(named).kind, "value", None) if named else None
    if not (isinstance(cls, type) and issubclass(cls, BaseException)):
        raise Refusal("`raise` compiles only with a class of exception: name one")
    # The port's own classes cannot be found again from cached code.
    base = next(
        each
        for each in cls.__mro__
        if objects.is_foreign(each.__module__) or each.__module__.startswith("cna_math")
    )
    message = _message(body, given[0] if given else None)
    body.fail(base, message if base is cls else f"{cls.__name__}: {message}")


@execute.register
def _assert(node: ast.Assert, body: Body) -> None:
    message = _message(body, node.msg) if node.msg else ast.unparse(node.test)
    body.unless(test(body, node.test), partial(body.fail, AssertionError, message))
