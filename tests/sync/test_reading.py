"""What sync makes of structs, of methods that need two texts, and of collections."""

import math

import pytest

from cna_math.sync import sync
from cna_math.sync._program import inputs

from originals import GAMES, first_miss, small_port

DRONES = (GAMES["drones"] / "plain.py").read_text("utf-8")


@pytest.fixture
def synced(tmp_path, monkeypatch):
    def run(text):
        (tmp_path / "port.py").write_text(text, newline="")
        return sync(tmp_path / "port.py")

    monkeypatch.setattr(inputs, "FRAMES", 20)
    return run


def test_calls_that_round_otherwise_get_a_copy(synced, tmp_path):
    source = synced(DRONES).source
    assert source.count("def Move") == 2 and source.count(".Move_2(") == 1
    assert first_miss(source, GAMES["drones"] / "other.txt.xz", tmp_path) is None


def test_an_edit_of_a_method_reaches_its_copy(synced):
    def edited(text):
        return text.replace("self.Position += ", "self.Position -= ")

    again = synced(edited(synced(DRONES).source)).source
    assert again == synced(edited(DRONES)).source and "Position - wide(" in again


def test_a_copy_goes_when_its_calls_round_alike(synced):
    def edited(text):
        return text.replace("drone.Move(", "print(")

    assert "Move_2" not in synced(edited(synced(DRONES).source)).source


def test_a_copy_that_was_edited_is_the_porters(synced):
    line = "    def Move_2(self, dt):\n"
    again = synced(synced(DRONES).source.replace(line, f"{line}        self.Led = True\n")).source
    assert again.count("self.Led = True") == 1 and "self.Leader.Move_2(" in again


@pytest.mark.parametrize(("decorator", "is_rounded"), [("@clr.struct", False), ("", True)])
def test_a_structs_fields_stay_wide_in_a_local(synced, decorator, is_rounded):
    pair = f"from cna_math import clr\n{decorator}\nclass Pair:\n"
    pair += "    def __init__(self): self.A = self.B = 0.0"
    source = synced(small_port("p = Pair()\np.A = dt / 3\nself.X = p.A * dt", pair)).source
    assert ("p.A = dt / 3" not in source) == is_rounded and "self.X = f32(p.A * dt)" in source


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("items.sort(key=abs)", "clr.sort"),
        ("items = sorted(items)", "clr.sort"),
        ("items = set(items)", "clr.HashSet"),
        ("items = {each for each in items}", "clr.HashSet"),
        ("table.pop(1)", "clr.Dictionary"),
        ("del table[1]", "clr.Dictionary"),
        ("items.pop()", None),
        ("del items[0]", None),
        ("table[2] = self.Frame in {1, 2}", None),
        ("sort(items)", None),
    ],
)
def test_an_order_that_is_not_dotnets_is_pointed_out(synced, line, advice):
    notes = synced(small_port(f"items, table = [2, 1], {{1: 2}}\n{line}")).notes
    assert [(each.text, advice in each.reason) for each in notes] == (
        [(line, True)] if advice else []
    )


def test_a_line_of_two_types_fails_with_its_reason(synced):
    result = synced(small_port("for each in dt, Vector2(dt):\n    self.Last = each * dt"))
    (line,) = result.untyped
    assert not result.ok and line.reason.startswith("`each` has values that no one variable")


def test_a_line_of_two_types_still_rounds_the_float_that_it_stores(synced):
    result = synced(small_port("for each in dt, Vector2(dt):\n    self.Last = each * dt"))
    assert "self.Last = narrow(each * dt)" in result.source


def test_a_part_of_a_line_that_never_ran_is_no_failure(synced):
    result = synced(small_port("gun = None\nself.X = gun.Power * dt if gun else 0.5"))
    assert result.ok and not result.untyped
    assert "self.X = narrow(gun.Power * dt) if gun else 0.5" in result.source
    result = synced(small_port("self.Ages = [shot.Age + dt for shot in []]"))
    assert result.ok and result.untyped == result.unreached != ()


def test_a_pattern_that_no_float_can_match_fails_with_its_reason(synced):
    port = small_port("match dt:\n    case 0.1:\n        self.X = 1.0")
    result = synced(port)
    assert not result.ok and "Compare with `==`" in result.untyped[0].reason
    assert synced(port.replace("case 0.1", "case 0.5")).ok


def test_a_helper_for_lists_rounds_the_floats_of_one_that_ends_empty(synced):
    helper = "def Decay(items):\n    items[0] *= 0.9\n"
    calls = "Decay([dt])\nDecay([Vector2(dt)])\nqueue.append(dt)\nDecay(queue)\nqueue.clear()"
    source = synced(small_port(calls, f"queue = []\n{helper}")).source
    assert "Decay_2(queue)" in source and "Decay_2([dt])" in source


def test_a_product_by_a_reciprocal_survives_zero(synced):
    port = small_port("# sync: `v / dt` rounds its reciprocal\nself.V = v / dt", "v = Vector2(1)")
    names = {}
    exec(source := synced(port).source, names)
    (game := names["Game"]()).Update(0.0)
    assert "narrow(1 /" in source and math.isinf(game.V.X)
