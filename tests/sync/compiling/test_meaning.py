"""A compiled game does what the interpreter does."""

import pickle

import pytest

from cna_math import ArgumentException, Vector2, Vector3
from cna_math.sync import compile_port, replay, sync

from originals import EXAMPLES, GAMES, start_of
from support import some_slow

SYNCED = sorted(path.parent.name for path in EXAMPLES.glob("*/synced.py"))


@pytest.mark.parametrize(
    "name",
    some_slow(["shooter", "structs", "clock", "tables", "idioms"], ["shooter", "structs", "clock"]),
)
def test_a_port_has_the_interpreters_bits_in_every_frame(pair_of, name):
    pair = pair_of(name)
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(300))


@pytest.mark.parametrize("name", some_slow(SYNCED, ["lander"]))
def test_a_synced_example_stays_exact(name, tmp_path):
    (tmp_path / "port.py").write_bytes((GAMES[name] / "synced.py").read_bytes())
    for trace in "trace.txt.xz", "other.txt.xz":
        assert replay(tmp_path / "port.py", GAMES[name] / trace, compiled=True).ok


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(GAMES) - {*SYNCED, "patrol"}))
def test_what_sync_writes_for_a_hard_game_stays_exact(name, tmp_path):
    trace = start_of(GAMES[name] / "trace.txt.xz", 300, tmp_path)
    (tmp_path / "port.py").write_bytes(sync(GAMES[name] / "plain.py", trace).source.encode())
    assert replay(tmp_path / "port.py", trace, compiled=True).ok


def test_a_vector_that_only_may_be_shared_follows_python(small_pair):
    """A body is pushed from where another is, which may be itself."""
    body = """class Body:
    def __init__(self, x): self.At, self.Gap = Vector2(x), Vector2()
    def Push(self, source):
        self.At.X += 1
        self.Gap = self.At - source"""
    start = "self.Bodies = [Body(1), Body(5)]"
    pair = small_pair("self.Bodies[0].Push(self.Bodies[int(flag)].At)", start, body)
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(9))


FAULTS = [
    ("self.Items[3] = 1", IndexError),
    ("self.Count = self.Items[-4]", IndexError),
    ("self.Empty.pop()", IndexError),
    ("self.Items.remove(9)", ValueError),
    ("self.Other.Count = 1", AttributeError),
    ("self.Other.Update(0.0, 0, False)", AttributeError),
    ("self.Value = self.Maybe + 1", TypeError),
    ("self.Count = len(self.Lost)", TypeError),
    ("self.Value = 1 / self.Value", ZeroDivisionError),
    ("self.Count //= 0", ZeroDivisionError),
    ("self.Value = math.sqrt(self.Value - 1)", ValueError),
    ("self.Count = int(wide(self.Value) / 0)", ValueError),
    ("self.Count = Point(self.Count << 40, 0).X", OverflowError),
    ("self.Count = {1: 2}[self.Count]", KeyError),
    ("BoundingSphere(Vector3(), -1)", ArgumentException),
    ("self.Count = ord('abc'[self.Count])", IndexError),
    ("self.Update(dt, x, flag)", RecursionError),
    ("assert self.Count < 0", AssertionError),
    ("raise NotImplementedError('soon')", NotImplementedError),
]


def test_a_fault_raises_as_in_python_and_leaves_the_game_usable(small_pair):
    start = "self.Items, self.Empty, self.Count, self.Value = [1, 2, 3], [], 5, 0.0; "
    start += "self.Other = self.Maybe = self.Lost = None"
    lines = [f"if x == {place}: {line}" for place, (line, _) in enumerate(FAULTS)]
    lines += [
        "if flag: self.Other, self.Maybe, self.Lost = self, dt, self.Items; self.Empty += [1]"
    ]
    pair = small_pair("\n".join(lines), start)
    game, plain = pair.Game(), pair.interpreted()
    for place, (_, exception) in enumerate(FAULTS):
        with pytest.raises(exception):
            plain.Update(0.0, place, False)
        with pytest.raises(exception, match=rf"port\.py, line {place + 7}\)"):
            game.Update(0.0, place, False)
    pair.hold(game, plain, [(0.5, -1, True), (0.5, 2, False)])


def test_an_integer_that_outgrows_64_bits_raises(small):
    game = compile_port(small("self.Count *= 1000", "self.Count = 1"))()
    with pytest.raises(OverflowError, match="wrap32"):
        game.run(*[[0] * 7] * 3)
    assert game.Count == 1000**6


def test_a_list_grows_without_end_but_one_frame_has_only_its_room(small):
    path = small("for i in range(int(x)): self.Items.append([i])", "self.Items = []")
    game = compile_port(path, room=4096)()
    game.run([0] * 3000, [5] * 3000, [0] * 3000)
    assert game.Items == [[0], [1], [2], [3], [4]] * 3000
    with pytest.raises(MemoryError, match="room"):
        game.Update(0, 1e6, 0)
    game.Update(0, 1, 0)
    assert game.Items[-1] == [0]


def test_objects_that_are_dropped_take_no_memory(pair_of):
    pair = pair_of("shooter")
    game = pair.Game()
    game.run(*zip(*pair.frames(20000), strict=True))
    assert game.Spawned > 2000
    assert game._state.heap.used < 10000


@pytest.mark.parametrize(
    ("body", "given", "expected"),
    [
        ("self.A = x * dt + Vector2.One", Vector2(1, 2), Vector2(3, 5)),
        ("self.A = Vector3.Cross(x, Vector3.Up)", Vector3(1, 0, 0), Vector3(0, 0, 1)),
        ("self.A = [4, 5, 6][x] | x", 1, 5),
    ],
)
def test_a_parameter_has_the_type_that_the_port_needs(small, body, given, expected):
    game = compile_port(small(body, "self.A = None"))()
    game.Update(2.0, given, False)
    assert repr(game.A) == repr(expected)


def test_a_parameter_may_be_an_object_of_the_ports(small):
    pad = "class Pad:\n    def __init__(self): self.Stick, self.Jump = Vector2(), False"
    body = "self.Jumps += pad.Jump and not self.Last.Jump\nself.Last = pad"
    path = small(body, "self.Last, self.Jumps = Pad(), 0", pad, "pad: 'Pad'")
    game = compile_port(path)()
    up, down = game.Last, type(game.Last)()
    down.Jump = True
    game.run([up, down, down, up, down])
    assert (game.Jumps, game.Last.Jump) == (2, True)


def test_update_returns_what_the_ports_does(small_pair, numba):
    body = "self.A.X += x\nif flag: return self.A, self.Items, x > 1"
    pair = small_pair(body, "self.A, self.Items = Vector2(), [4]")
    game = pair.Game()
    assert game.Update(0, 1, False) is None
    assert game.Update(0, 2, True) == (Vector2(3, 0), [4], True)
    game = small_pair("self.N += 1\nreturn self.N", "self.N = 0").Game()
    assert game.Update(0, 0, 0) == 1
    assert pickle.loads(pickle.dumps(game)).Update(0, 0, 0) == 2
    assert numba.njit(lambda game: game.Update(0.0, 0.0, 0.0))(game) == 2


@pytest.mark.parametrize(
    "key", some_slow(["n", "Point(n % 9, n // 9)", "(n / 2, 'a')", "n << 33"], ["n"])
)
def test_a_large_table_finds_its_keys_as_they_come_and_go(small_pair, key):
    body = f"""for turn in range(120):
    n = self.Dice.Next(-150, 150)
    self.Table[{key}] = self.Table.get({key}, 0) + 1
    if turn == 30: self.Table.pop({key})
    if turn == 70 and flag: self.Table.clear()"""
    pair = small_pair(body, "self.Table, self.Dice = {}, Random(1)")
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(20))


def test_the_helpers_of_pythons_library_compile(small_pair):
    top = """import collections, dataclasses, typing
@dataclasses.dataclass(frozen=True)
class Gun(typing.Generic[typing.AnyStr]):
    Name: str
    Shots: int = 0
class Ease:
    Square = staticmethod(lambda t: t * t)"""
    start = "self.Gun, self.Light, self.Ease = Gun('rail'), bytearray(b'ab'), Ease.Square; "
    start += "self.Waves, self.Seen = collections.deque([1, 2, 3]), []"
    body = """self.Gun = dataclasses.replace(self.Gun, Shots=typing.cast(int, self.Gun.Shots) + 1)
name = Gun[str]('ray').Name if flag else self.Gun.Name
self.Seen = [name.startswith('rai'), name.endswith('y'), name.find('l') == 3, 'ai' in name]
self.Waves.rotate(-1 if flag else 5)
self.Light = bytearray([self.Light[1], int(self.Ease(x) * 255)])"""
    pair = small_pair(body, start, top)
    pair.hold(pickle.loads(pickle.dumps(pair.Game())), pair.interpreted(), pair.frames(9))


def test_an_event_calls_the_methods_of_unlike_classes(small_pair):
    top = """class Event:
    def __init__(self, *handlers): self.Handlers = list(handlers)
    def __call__(self, *given):
        for each in self.Handlers: each(*given)
class Bell:
    def __init__(self): self.Heard = Vector2()
    def Ring(self, x): self.Heard += Vector2(x)
class Dial:
    def __init__(self): self.Heard = 0
    def Turn(self, x):
        for tile in "#7a": self.Heard += int(tile) if "0" <= tile <= "9" else tile.isdigit()"""
    pair = small_pair("self.Hit(x)", "self.Hit = Event(Bell().Ring, Dial().Turn)", top)
    pair.hold(pair.Game(), pair.interpreted(), pair.frames(3))


def test_an_enum_that_has_not_been_set_survives_a_save(small):
    top = "import enum\nGear = enum.Enum('Gear', 'Low High')"
    game = compile_port(small("self.Gear = Gear.High\nreturn Gear.Low", top=top))()
    game = pickle.loads(pickle.dumps(game))
    assert (game.Update(0, 0, 0).name, game.Gear.name) == ("Low", "High")


def test_a_long_switch_compiles(small):
    cases = "el".join(f"if x == {case}: self.N = {-case}\n" for case in range(120))
    game = compile_port(small(cases, "self.N = 0"))()
    game.Update(0, 119, 0)
    assert game.N == -119
