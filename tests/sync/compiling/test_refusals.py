"""What cannot be compiled is refused, with its line and a way round."""

import pytest

from cna_math import Vector2
from cna_math.sync import PortError, compile_port

from originals import GAMES

START = "self.A, self.B, self.N, self.Items = Vector2(), Vector2(1), 0, [Vector2(), Vector2()]"
SECOND_ITEM = "self.Items[0] = Vector2()\nself.Items[1].X = 1"


def refusal(path):
    with pytest.raises(PortError) as caught:
        compile_port(path)
    return str(caught.value)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("print(x)", "read the fields from Python"),
        ("try: self.N += 1\nfinally: pass", "do it in the constructor, or outside the game"),
        ("self.N = f'{x}'", "build text outside Update"),
        ("self.N = len(str(x))", "build text outside Update"),
        ("self.N = len('a b'.split())", "build text outside Update"),
        ("self.Calls = [self.Update, math.sin]", "make each callback a method"),
        ("self.N = self.A", "Game.N would hold both int and Vector2: keep it to one type"),
        ("self.N = self.Typo", "has no `Typo`: set it in the constructor"),
        ("self.N = self.A.Z", "has no field or property `Z`"),
        ("self.A = Vector2.Lerp(self.A, 1, 2)", "The overloads are"),
        ("self.Call = lambda: 1", "store a method"),
        ("self.N = math.hypot(x, x)", "write what it does as a function of the port"),
        ("self.N = self.A is self.B", "compare them with `==`"),
        ("self.N = len(frozenset())", "use lists, tuples and classes of the port's own"),
        ("self.N = (self.A if flag else 1) * 2", "either of Vector2 and int"),
        ("first, *rest = 1, 2, 3", "assign each item by its index"),
        ("late = reversed(self.Items)", "keep `list(...)` of it"),
        ("for each in {1, 2}: pass", "has no items"),
    ],
)
def test_a_refusal_gives_the_line_and_a_way_round(small, body, advice):
    message = refusal(small(body, START, parameters="dt: float, x: float, flag: bool"))
    assert "port.py, line 7: " in message
    assert advice in message
    assert body.splitlines()[0] in message


def test_a_parameter_that_chooses_an_overload_must_be_annotated(small, small_pair):
    body = "self.Tint = Color(1.0, 1.0, 1.0, dt)\nself.Tint = Color(x, x, 1)"
    assert "line 8: this Color depends on whether" in refusal(small(body, "self.Tint = None"))
    pair = small_pair(body, "self.Tint = None", parameters="dt, x: int, flag")
    pair.hold(pair.Game(), pair.interpreted(), [(0.5, 1, True)])


@pytest.mark.parametrize(
    ("body", "start"),
    [
        ("self.Tint = Color(self.V, self.V, self.V)\nself.V = dt", "self.V = 1"),
        ("self.Tint = Color(self.V[0] * 2, 1, 1)\nself.V[0] = dt", "self.V = [1]"),
        ("self.Tint = Color(1, 1, 1, self.V)\nself.V = dt", "self.V = 0"),
        ("self.Tint = Color(0, 0, min(dt, 1))", "pass"),
        ("self.Tint = Color(0, 0, Math.Max(self.V, 0))\nself.V = dt if dt else 1", "self.V = 0.0"),
        ("self.Tint = self.Grey(-(dt if dt else -1))", "pass"),
    ],
)
def test_a_color_of_what_is_only_at_times_an_integer_is_refused(small, body, start):
    grey = "    def Grey(self, v): return Color(v, v, v)"
    assert "this Color depends on whether" in refusal(small(body, start, grey, "dt: float"))


def test_a_color_that_is_the_same_either_way_is_compiled(small_pair):
    body = """self.Tints = [Color(self.V, self.V, self.V), Color(self.W, 0.5, 1)]
self.Tints.append(Color(self.W / 2, 0, 0))
self.V, self.W = max(0, self.V + x * 0.5), x"""
    pair = small_pair(body, "self.V, self.W, self.Tints = 0, 1, []")
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(9))


def test_sharing_is_checked_across_a_call_that_is_not_entered(small):
    body = "self.B = self.A\nself.A.X += 1\nself.N = self.Read()\nself.B = Vector2()"
    assert "share one struct" in refusal(small(body, START, "    def Read(self): return self.B.X"))
    body = "self.Items[self.N] = self.A\nself.Next()\nself.Items[self.N] = -self.A\nself.A.X = 1"
    assert "share one struct" in refusal(small(body, START, "    def Next(self): self.N ^= 1"))


def test_a_parameter_of_the_ports_own_class_must_be_annotated(small):
    message = refusal(small("self.N += pad.Jump", START, parameters="dt: float, pad"))
    assert "Annotate each of `pad` that is not a float" in message


def test_what_update_never_reaches_may_be_anything(small):
    start = "import io; self.Log, self.N = io.StringIO(), 0"
    game = compile_port(
        small("self.N += 1", start, "    def Draw(self): print(self.N, file=self.Log)")
    )()
    game.Update(0, 0, 0)
    game.Draw()
    assert game.Log.getvalue() == "1\n"


def test_a_forgotten_copy_is_found_where_it_was_forgotten():
    message = refusal(GAMES["patrol"] / "plain.py")
    assert "two names share one struct" in message
    assert message.endswith("self.Guard = self.Post")


@pytest.mark.parametrize(
    ("body", "start", "line"),
    [
        ("old = self.A\nself.A.X += 1\nself.B = old * 2", START, 7),
        ("moved = self.A\nmoved.Normalize()", START, 7),
        ("self.A.X += 1\nself.N, self.B = self.B.X, self.A", START, 8),
        ("self.A = self.B = Vector2()\nVector2.Add(self.A, self.A, self.B)", START, 7),
        ("self.Items.append(self.A)\nself.A.Y = x", START, 7),
        ("for each in self.Items:\n    each.X = 1", START, 7),
        ("v = Vector2()\nfor i in range(2): self.Items[i] = v\nself.Items[0].X = 1", START, 8),
        ("self.Items[0].X += 1", "self.Items = [Vector2()] * 2", 5),
        ("self.A.X += 1", "self.A = Vector2(); self.B = self.A", 5),
        ("low = self.Box.Min\nself.Box.Min.X = 1\nself.A = low.X", "self.Box = BoundingBox()", 7),
        ("self.A = self.Items[0]\nself.Items.pop(0).X = 1", START, 7),
        ("self.A = self.Items[0]\nself.Items.insert(0, -self.B)\n" + SECOND_ITEM, START, 7),
        ("self.Follow(self.A)", START, 7),
        ("self.A = self.Mine()\nself.B.X = 1", START, 7),
    ],
)
def test_a_struct_that_python_shares_and_c_sharp_copies_is_refused(small, body, start, line):
    methods = """    def Mine(self): return self.B
    def Follow(self, goal):
        self.A.X += 1
        self.B = goal * 2"""
    message = refusal(small(body, start, methods))
    assert f"port.py, line {line}: two names share one struct" in message
    assert "copy.copy(value)" in message


def test_sharing_that_changes_nothing_is_compiled(small_pair):
    body = """old = self.A
self.A += Vector2(x)
self.A.X += old.Y
self.B = self.A
self.A = self.A * 0.5
self.A.Y -= 1
fresh = Vector2()
fresh.X = x
self.Items[0] = fresh
self.Items[0].Y = 2
self.Items.append(self.Items.pop(0))
self.Items.append(self.A * 2)
self.Items[0] = self.Items[-1]
self.Items.pop()
for each in (self.A, self.B): self.N += each.X
low = self.Box.Min
self.Box.Min = Vector3(x)
self.N += low.X"""
    pair = small_pair(body, f"{START}; self.Box = BoundingBox()")
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(5))


GUNNERS = """class Gunner:
    def __init__(self): self.At = Vector2(1)
    def Step(self, game, x):
        {}
        self.At.X = x
        game.Items.append(self.At)"""


@pytest.mark.parametrize(
    ("first", "is_shared"),
    [
        ("self.At += Vector2(x)", False),
        ("if x: self.At += Vector2(x)", True),
        ("game.Gunners[0].At += Vector2(x)", True),
        ("self.At += Vector2(x); game.Gunners[0].At = game.Items[1]", True),
        ("self.At += Vector2(x); game.Items[1] = game.Gunners[0].At", True),
    ],
)
def test_an_object_shares_nothing_once_its_field_is_set_anew(small, first, is_shared):
    start = f"{START}; self.Gunners = [Gunner(), Gunner()]"
    path = small("for each in self.Gunners: each.Step(self, x)", start, GUNNERS.format(first))
    if is_shared:
        assert "two names share one struct" in refusal(path)
    else:
        game = compile_port(path)()
        game.run([0, 0], [2, 3], [0, 0])
        assert game.Items[2:] == [Vector2(2, 3)] * 2 + [Vector2(3, 6)] * 2
