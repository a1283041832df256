"""Order and durations, against Mono, which has .NET 4.5's sort and the same collections."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest

from cna_math import clr, serialization

pytestmark = pytest.mark.skipif(not shutil.which("mcs"), reason="Mono is not installed")


@pytest.fixture(scope="module")
def mono(tmp_path_factory):
    program = tmp_path_factory.mktemp("mono") / "Runtime.exe"
    subprocess.run(["mcs", f"-out:{program}", Path(__file__).with_name("Runtime.cs")], check=True)

    def ask(questions):
        lines = "".join(f"{verb}|{text}\n" for verb, text in questions)
        done = subprocess.run(["mono", program], input=lines, capture_output=True, text=True)
        return done.stdout.splitlines()

    return ask


def spaced(numbers):
    return " ".join(map(str, numbers))


def sorted_places(keys):
    places = list(range(len(keys)))
    clr.sort(places, lambda a, b: keys[a] - keys[b], framework="4.5")
    return places


def killer(count):
    """Keys that make each pivot a bad one, so that the sort ends in heapsort (McIlroy's method)."""
    keys, frozen, candidate = [count] * count, iter(range(count)), 0

    def compare(a, b):
        nonlocal candidate
        if keys[a] == keys[b] == count:
            keys[a if a == candidate else b] = next(frozen)
        candidate = a if keys[a] == count else b if keys[b] == count else candidate
        return keys[a] - keys[b]

    clr.sort(list(range(count)), compare, framework="4.5")
    return [min(key, 40) for key in keys]


def test_sort(mono):
    draw = random.Random(1)
    lists = [draw.choices(range(kinds), k=count) for count in range(1, 80) for kinds in (1, 3, 50)]
    lists += [killer(200), killer(333)]
    assert mono(("sort", spaced(keys)) for keys in lists) == [
        spaced(sorted_places(keys)) for keys in lists
    ]


def test_dictionary(mono):
    draw, table, questions, answers = random.Random(2), clr.Dictionary(), [], []
    for _ in range(2000):
        verb, key = draw.choice(["store", "drop"]), draw.randrange(6)
        if verb == "store":
            table[key] = 0
        else:
            table.Remove(key)
        questions.append((verb, key))
        answers.append(spaced(table))
    assert "" in answers and mono(questions) == answers


def test_hash_set(mono):
    draw, items, questions, answers = random.Random(3), clr.HashSet(), [], []
    verbs = {
        "Add": lambda keys: items.Add(keys[0]),
        "Remove": lambda keys: items.Remove(keys[0]),
        "RemoveWhere": lambda keys: items.RemoveWhere(keys.__contains__),
        "TrimExcess": lambda keys: items.TrimExcess(),
        "toggle": lambda keys: items.SymmetricExceptWith(clr.HashSet(keys)),
    }
    for name in "UnionWith", "ExceptWith", "IntersectWith", "SymmetricExceptWith":
        verbs[name] = getattr(items, name)
    for verb in draw.choices(list(verbs), k=4000):
        keys = draw.choices(range(9), k=draw.randint(1, 7))
        verbs[verb](keys)
        questions.append((verb, spaced(keys)))
        answers.append(spaced(items))
    assert "" in answers and mono(questions) == answers


def ticks(read, text):
    try:
        return str(read(text).Ticks)
    except (ValueError, OverflowError):
        return "refused"


def refusals_alike(answers):
    return [each.replace("invalid", "refused").replace("overflow", "refused") for each in answers]


def test_parse(mono):
    draw, texts = random.Random(4), []
    numbers = ["0", "5", "05", "23", "24", "59", "60", "1234567", "12345678", "10675199"]
    for _ in range(4000):
        parts = [draw.choice(["", "", "-", " ", "+"]), draw.choice(numbers)]
        for _ in range(draw.randrange(5)):
            parts += [draw.choice([":", ":", ":", ".", ":."]), draw.choice(numbers)]
        texts.append("".join(parts))
    ours = [ticks(clr.TimeSpan.Parse, text) for text in texts]
    assert refusals_alike(mono(("parse", text) for text in texts)) == ours
    assert len(set(ours)) > 100


def test_durations(mono):
    draw, texts = random.Random(5), []
    counts = [0, -(2**63), 2**63 - 1, *(draw.randint(-999, 999) * 10**n for n in range(16))]
    counts += [864_000_000_000 * days + draw.choice([0, 1, 600_000_000]) for days in range(-9, 9)]
    written = [serialization.to_content_text(clr.TimeSpan(count)) for count in counts]
    assert mono(("write", count) for count in counts) == written
    for _ in range(2000):
        units = [unit for unit in "YMDTHMS" if draw.random() < 0.5]
        numbers = ["0", "7", "13", "100", "99999", "1.5", ".25", "2.", "0.123456789"]
        parts = [unit if unit == "T" else draw.choice(numbers) + unit for unit in units]
        texts.append(draw.choice(["P", "P", "-P", ""]) + "".join(parts))
    ours = [ticks(lambda t: serialization.from_content_text(clr.TimeSpan, t), t) for t in texts]
    assert refusals_alike(mono(("read", text) for text in texts)) == ours
    assert len(set(ours)) > 100
