"""Replaying a port against lists and references, in the stored traces of each version."""

import re
from types import SimpleNamespace

import pytest

from cna_math._cli import main
from cna_math.sync import Difference, PortError, replay
from cna_math.sync._replay.drift import Drift
from cna_math.sync._replay.paths import attribute_for, trail
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.columns import Column
from cna_math.sync._trace.reader import Trace

from support import ROOT

STORED = ROOT / "tests/data/traces"
RAID, TRACE = (STORED / "raid.py").read_text(), STORED / "raid-2.txt"


@pytest.fixture
def port(tmp_path):
    def write(text):
        (tmp_path / "port.py").write_text(text)
        return tmp_path / "port.py"

    return write


def slipping(frame, statement):
    """The raid, with one mistake at the end of one frame."""
    return f"{RAID}        if self.frame == {frame}:\n            {statement}\n"


def test_the_stored_trace_of_each_version_replays():
    zoo = replay(STORED / "zoo.py", STORED / "zoo-1.txt", class_name="Zoo", method_name="Step")
    raid = replay(STORED / "raid.py", TRACE)
    assert (zoo.ok, zoo.frames, raid.ok, raid.frames) == (True, 11, True, 60)


@pytest.mark.parametrize(
    ("frame", "mistake", "column", "expected", "got"),
    [
        (9, "enemies[2].speed.X = 3.0", "enemies[2].speed.X", 2.0, 3.0),
        (9, "enemies[2]._Enemy__age = 5", "enemies[2]._Enemy__age", 1, 5),
        (6, "del enemies[0]", "enemies.Count", 2, 1),
        (6, "enemies.insert(0, Drifter(self, 0.0))", "enemies.Count", 2, 3),
        (5, "del enemies[1]", "enemies.Count", 2, 1),
        (21, "enemies.clear()", "enemies.Count", 4, 0),
        (10, "enemies[2] = Diver(self, 0.0)", "enemies[2]", "Drifter", "Diver"),
        (8, "self.target = None", "target", "@enemies[1]", "null"),
        (8, "self.target = enemies[0]", "target", "@enemies[1]", "another Diver"),
        (3, "self.target = enemies[0]", "target", "null", "Diver"),
        (8, "enemies[0]._raid = None", "enemies[0].raid", "@", "null"),
        (20, "self.shield = None", "m_shield", "Shield", "null"),
        (8, "self.range = None", "range", "Single", "null"),
        (2, "self.range = 1.0", "range", "null", "float"),
        (40, "self.trail.clear()", "trail.Count", 3, 0),
        (3, "self.trail.append(Vector2())", "trail.Count", 0, 1),
        (2, "self.tiles[14][99] = 4", "tiles[14][99]", 0, 4),
        (2, "Game.wave = 9", "wave", 1, 9),
    ],
)
def test_one_mistake_is_one_miss(port, frame, mistake, column, expected, got):
    result = replay(port(slipping(frame, mistake)), TRACE)
    assert result.first == Difference(frame, column, expected, got)
    assert (result.exact_steps, result.misses[Column(column).family]) == (59, 1)


def test_an_item_that_should_have_left_its_list_is_one_miss(port):
    text = RAID.replace("del enemies[0]", "del enemies[: self.frame != 17]")
    result = replay(port(text), TRACE)
    assert (result.first.frame, result.first.column, result.exact_steps) == (
        17,
        "enemies.Count",
        59,
    )


def test_one_object_where_the_trace_has_two_is_one_miss(port):
    result = replay(port(slipping(17, "self.target = enemies[1]")), TRACE)
    assert (result.first.frame, result.exact_steps) == (17, 59)
    assert all(name.startswith("target.") for name in result.misses)


def test_a_port_that_has_never_made_an_object_runs_on_until_it_has(port):
    late = RAID.replace("frame % 10 == 0", "frame % 10 == 0 and self.frame > 10")
    assert replay(port(late), TRACE).misses == {"m_shield": 3}


def test_the_misses_of_a_lists_items_count_together(port, capsys):
    path = port(RAID.replace("self.speed += dt", "self.speed += 2 * dt"))
    assert main(["replay", str(path), str(TRACE)]) == 1
    assert re.search(r"  enemies\[\*\].speed +5[0-9]\n", capsys.readouterr().out)


def test_a_wrong_reference_is_reported_and_plotted(port, capsys):
    path = port(slipping(8, "self.target = None"))
    main(["replay", str(path), str(TRACE)])
    assert "in target:\n  trace  @enemies[1]\n  port   null\n" in capsys.readouterr().out
    drift = Drift(Port(path), Trace(TRACE))
    assert drift.first_frames["target"] == 8 and drift.curve("target")[8] == float("inf")
    assert {"target", "enemies[*].Health"} <= set(drift.names) and "enemies" not in drift.names


def test_a_port_may_name_its_classes_otherwise(port):
    assert replay(port(RAID.replace("Diver", "Plunger")), TRACE).ok


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Charge", "Charges", "frame 10, the port has no m_shield.Charge: .* only Charges"),
        ("self.trail = deque()", "self.trail = 0", "trail is a list in the trace, but 0 in"),
        ("self.speed = 1.0", "self.speed = 1.0; Diver.age = property(len)", "with TypeError"),
    ],
)
def test_what_the_port_lacks_is_named(port, old, new, message):
    with pytest.raises(PortError, match=message):
        replay(port(RAID.replace(old, new)), TRACE)


@pytest.mark.parametrize(
    ("name", "attributes"),
    [
        ("fallSpeed", "fallSpeed _fallSpeed FallSpeed"),
        ("fallSpeed", "_fallSpeed FallSpeed"),
        ("fallSpeed", "fall_speed"),
        ("_fallSpeed", "fallSpeed FallSpeed"),
        ("m_fallSpeed", "FallSpeed"),
        ("from", "from_"),
        ("age", "_SimpleNamespace__age _Base__age"),
    ],
)
def test_a_name_finds_the_likeliest_attribute(name, attributes):
    owner = SimpleNamespace(**dict.fromkeys(attributes.split()))
    assert attribute_for(owner, name) == attributes.split()[0]


def test_a_stored_attribute_goes_before_a_property_and_a_method_is_none():
    class Ship:
        Speed = property(lambda self: self._speed)
        _speed, _jump = 0.0, False

        def jump(self):
            pass

    assert (attribute_for(Ship(), "speed"), attribute_for(Ship(), "jump")) == ("_speed", "_jump")


def test_a_trail_goes_as_far_as_the_game_has_the_path():
    game = SimpleNamespace(_ships=[])
    assert trail(game, Column("ships[0].X")) == [(game, "_ships"), ([], 0)]


def test_a_field_that_only_rounds_to_the_traces_is_put_right_too(port, tmp_path):
    text = "class Game:\n X, Rest = [0.1], 0.0\n def Update(self): self.Rest = self.X[0] - 0.1"
    (tmp_path / "t").write_text("trace 2\ncolumn 1 X[0] 3DCCCCCD\ncolumn 2 Rest 30CCCCCD\nframe 1")
    result = replay(port(text), tmp_path / "t")
    assert (result.first.frame, result.exact_steps) == (0, 1)
