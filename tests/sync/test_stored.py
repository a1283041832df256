"""The `# sync:` comments, and the ports of release 1.1, which have none."""

import ast
import difflib
import random
import re

import pytest

from cna_math.sync import replay, sync
from cna_math.sync._stored.memory import Memory

from originals import GAMES, first_miss, made_up, small_port, small_trace, start_of, study_of
from support import DATA

BUILD = "\n# sync: marked for a Release build by csc\n"
ROUNDED = "a = {0}(dt / 7)\nself.X = {0}(a * 3 - dt)"
VARIED = ["drones", "flak", "glider", "marbles", "rope", "skater", "tether", "turret"]


@pytest.fixture
def synced(tmp_path):
    def run(text, *traces, **options):
        (tmp_path / "port.py").write_bytes(text.encode())
        return sync(tmp_path / "port.py", *traces, **options)

    return run


@pytest.fixture
def fitted(synced, tmp_path):
    trace = small_trace(small_port(ROUNDED.format("f32")), tmp_path, 100)
    return synced(small_port(ROUNDED.format("")), trace, debug_build=False).source


def line_of(source, text):
    (number,) = [n for n, line in enumerate(source.splitlines(), 1) if text in line]
    return number


def retyped(source, start, new):
    lines = source.splitlines(keepends=True)
    (place,) = [n for n, line in enumerate(lines) if line.lstrip().startswith(start)]
    lines[place] = lines[place][: lines[place].index(start)] + new + "\n"
    return "".join(lines)


def test_a_departure_is_written_above_its_line(fitted):
    assert "        # sync: a is rounded at every assignment\n        a = " in fitted
    assert fitted.endswith(BUILD)


def test_a_retyped_line_gets_its_departure_again(synced, fitted):
    assert synced(retyped(fitted, "a = ", "a = (dt / 7)")).source == fitted


def test_a_line_may_come_between_a_comment_and_its_subject(synced, fitted):
    def edited(source):
        return source.replace("assignment\n", "assignment\n        self.Frame += 0\n")

    assert synced(retyped(edited(fitted), "a = ", "a = (dt / 7)")).source == edited(fitted)


def test_without_its_comment_a_line_goes_back_to_the_rules(synced, fitted):
    source = synced(fitted.replace("# sync: a is", "# a was")).source
    assert "        a = dt / 7\n" in source


def test_a_trace_that_does_not_reach_a_departure_leaves_it(synced, tmp_path):
    body = "if self.Frame > 200:\n    # sync: b is rounded at every assignment\n"
    body += "    b = dt / 9\n    self.X = b * 3\n" + ROUNDED.format("")
    trace = small_trace(small_port(ROUNDED.format("f32")), tmp_path, 100)
    result = synced(small_port(body), trace, debug_build=False)
    assert result.ok and result.source.count("is rounded at every assignment") == 2


def test_a_trace_that_contradicts_a_comment_takes_it_out(synced, fitted, tmp_path):
    trace = small_trace(small_port("self.X = f32(dt / 7 * 3 - dt)"), tmp_path, 100)
    result = synced(fitted, trace)
    assert result.ok and result.source.count("# sync:") == 1 and not result.departures


@pytest.mark.parametrize(
    ("comment", "reason"),
    [
        ("# sync: b is rounded at every assignment", "stale, since b is not below it"),
        ("# sync: `dt / 8` stays wide", "stale, since `dt / 8` is not below it"),
        ("# sync: `dt / 7` (no. 2) is rounded", "stale"),
        ("# sync: with the server first", "does not understand"),
        ("# sync: marked for a Release build by gcc", "does not understand"),
    ],
)
def test_a_bad_comment_is_reported_with_its_line_and_left_alone(synced, comment, reason):
    port = small_port(f"{comment}\n" + ROUNDED.format(""))
    result = synced(port)
    (note,) = result.notes
    assert (note.number, note.text) == (line_of(port, comment), comment) and reason in note.reason
    assert result.ok and comment in result.source


@pytest.mark.parametrize(
    "body",
    [
        "a = dt / 7  # sync: a is rounded at every assignment",
        "#SYNC:  `dt / 7` is rounded.\n\na = dt / 7",
        "a = dt / 7  # a seventh  # sync: `dt / 7` is rounded",
    ],
)
def test_a_comment_may_be_written_by_hand(synced, body):
    result = synced(small_port(body + "\nself.X = a * 3"))
    assert not result.notes and "(dt / 7)" in result.source and synced(result.source).diff == ""


def test_a_string_is_not_a_comment(synced):
    assert synced(small_port("self.Name = '# sync: nothing'")).notes == ()


def test_the_build_is_stored_and_can_be_changed(synced):
    port = small_port(ROUNDED.format(""))
    debug = synced(port, compiler="roslyn", debug_build=True).source
    assert debug.endswith("# sync: marked for a Debug build by roslyn\n")
    again = synced(debug)
    assert (again.diff, again.compiler, again.debug_build) == ("", "roslyn", True)
    release = synced(debug, compiler="csc", debug_build=False).source
    assert ast.dump(ast.parse(release)) == ast.dump(ast.parse(synced(port).source))
    assert release.endswith(BUILD) and release.count("# sync:") == 1


def test_a_port_that_needs_no_marks_gets_no_comment(synced):
    assert synced("class Game:\n    def Update(self):\n        self.N = 1\n").diff == ""


@pytest.mark.parametrize(
    ("name", "seed"),
    [("lander", 0), *(pytest.param(name, 1, marks=pytest.mark.slow) for name in VARIED)],
)
def test_any_departures_come_back_from_their_comments(name, seed, synced, tmp_path):
    study = study_of(GAMES[name] / "plain.py")
    version = made_up(study, 6, random.Random(seed))
    source = Memory(study, None, None).modules(version)[0].after.decode()
    again = synced(source)
    assert (again.diff, again.notes) == ("", ())


@pytest.mark.parametrize("name", ["lander", pytest.param("turret", marks=pytest.mark.slow)])
def test_a_port_whose_every_line_is_retyped_comes_out_the_same(name, synced):
    plain, marked = ((GAMES[name] / each).read_text("utf-8") for each in ("plain.py", "synced.py"))
    code = [line for line in marked.splitlines() if "# sync:" not in line]
    blocks = difflib.SequenceMatcher(None, plain.splitlines(), code, False).get_opcodes()
    edited = marked
    for _, start, end, first, last in blocks:
        if end - start == last - first:
            for new, old in zip(plain.splitlines()[start:end], code[first:last], strict=True):
                edited = edited if "import" in old else edited.replace(old + "\n", new + "\n")
    assert edited.count("f32(") < marked.count("f32(") / 2
    assert synced(edited).source == marked


OLD = {path.stem: path.read_text("utf-8") for path in sorted((DATA / "synced-1").glob("*.py"))}
STALE = "rope"  # release 1.1 had other bits for a member that it calls, and another trace


def old_ports(*quick):
    names = [name for name in OLD if name != STALE]
    marked = [
        name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in names
    ]
    return pytest.mark.parametrize("name", marked)


def is_exact(source, name, folder):
    return first_miss(source, GAMES[name] / "other.txt.xz", folder) is None


@old_ports("bubbles", "lander")
def test_an_old_port_is_left_as_it_is(name, synced, tmp_path):
    assert is_exact(OLD[name], name, tmp_path)
    assert synced(OLD[name]).diff == ""
    assert synced(OLD[name], start_of(GAMES[name] / "trace.txt.xz", 100, tmp_path)).diff == ""


@old_ports("bubbles", "turret")
def test_an_old_port_gets_its_comments_when_its_build_is_given(name, synced, tmp_path):
    result = synced(OLD[name], compiler="csc")
    assert result.source.endswith(BUILD) and is_exact(result.source, name, tmp_path)
    assert synced(result.source).diff == ""


@pytest.mark.parametrize(
    ("name", "start", "new"),
    [
        ("lander", "lightness = ", "lightness = 1.2 - 0.2 * self.Fuel / TankSize"),
        ("lander", "self.Position = Vector2(self.", "self.Position += self.Velocity * dt"),
        pytest.param("tether", "mb = ", "mb = b.InvMass * 0.97", marks=pytest.mark.slow),
    ],
)
def test_a_retyped_line_of_an_old_port_is_marked_again(name, start, new, synced, tmp_path):
    edited = retyped(OLD[name], start, new)
    assert not is_exact(edited, name, tmp_path)
    assert is_exact(synced(edited).source, name, tmp_path)


OLD_DEPARTURE = small_port("a = f32(dt / 7)\nself.X = f32(a * 3 - dt)\nself.Hidden = f32(0.1)")


def test_an_old_departure_outlives_an_edit_and_gets_its_comment(synced):
    source = synced(retyped(OLD_DEPARTURE, "self.Hidden = f", "self.Hidden = 0.3")).source
    assert "# sync: a is rounded at every assignment" in source and "f32(0.3)" in source


def test_a_line_that_may_be_an_old_departure_or_retyped_is_kept_and_reported(synced):
    body = "a = dt / 7\nself.Hidden = f32(Math.Pow(dt, f32(0.3)))\nself.X = f32(a * 3)"
    result = synced(small_port(body))
    assert result.diff == "" and "a = dt / 7" in [each.text for each in result.notes]


@pytest.mark.slow
def test_an_old_port_that_a_trace_refutes_is_fitted(synced, tmp_path):
    assert not is_exact(OLD[STALE], STALE, tmp_path)
    assert is_exact(synced(OLD[STALE], GAMES[STALE] / "trace.txt.xz").source, STALE, tmp_path)


def test_a_plain_port_with_f32_round_its_literals_is_not_taken_for_an_old_one(synced, tmp_path):
    plain = (GAMES["lander"] / "plain.py").read_text("utf-8")
    result = synced(re.sub(r"\b\d+\.\d+\b", r"f32(\g<0>)", plain))
    assert not result.notes and is_exact(result.source, "lander", tmp_path)


@pytest.mark.parametrize(
    ("name", "trace"),
    [("drones", "other.txt.xz"), ("turret", "other.txt.xz"), ("kart", "debug.other.txt.xz")],
)
def test_a_port_of_release_1_2_is_exact_and_stays_so(name, trace, tmp_path):
    port, trace = DATA / "synced-2" / f"{name}.py", GAMES[name] / trace
    again = sync(port)
    assert again.notes == () and again.source.count("# Sync's copy") == (name == "drones")
    assert replay(port, trace).ok and first_miss(again.source, trace, tmp_path) is None


def test_every_comment_of_release_1_2_is_understood():
    again = sync(DATA / "synced-2" / "comments.py")
    assert again.notes == () and again.source.count("# sync:") == 17
