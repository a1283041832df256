"""Each rule has a name that the manual, `--why` and the probes share, and probes that need it.

The search would mend a broken rule, so these break one at a time, and sync with no trace.
"""

import re
from collections import defaultdict

import pytest

from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.switches import Setting
from cna_math.sync._search.why import why

import breaks
from originals import study_of
from probes import KNOWN_MISSES, PROBES, SETS
from support import ROOT

EXACT = defaultdict(list)
for probe in (each for name, each in PROBES.items() if name not in KNOWN_MISSES):
    EXACT["live-floats" if probe.rule.startswith("live-floats-") else probe.rule].append(probe)


def sampled(argument, names):
    """Parametrize a test, and leave three in four of its cases to the slow tests."""
    marks = [[pytest.mark.slow] if place % 4 else [] for place in range(len(names))]
    cases = [pytest.param(str(name), marks=each) for name, each in zip(names, marks, strict=True)]
    return pytest.mark.parametrize(argument, cases)


def named_by_why(probe, folder):
    study = study_of(probe.write(folder))
    version = study.version(Setting(), Build(Compiler(probe.compiler), probe.build == "debug"))
    lines = {statement.line for statement in study.program.statements}
    text = "\n".join(each for line in lines for each in why(version, "plain.py", line))
    return set(re.findall(r"^  ([a-z\d-]+): ", text, re.MULTILINE))


def test_the_probes_have_the_names_of_the_rules():
    assert set(EXACT) == set(Rule)


def test_the_manual_names_each_rule_once():
    page = (ROOT / "docs" / "game-rules.md").read_text("utf-8")
    brackets = re.findall(r"\s\((`[a-z\d`, -]+`)\)", page)
    assert sorted(re.findall(r"[a-z\d-]+", " ".join(brackets))) == sorted(Rule)


def test_the_manual_has_the_scores_of_the_probes():
    page = (ROOT / "docs" / "game-rules.md").read_text("utf-8")
    for probes in SETS.values():
        exact = sum(probe.name not in KNOWN_MISSES for probe in probes)
        assert f"| {exact} of {len(probes)} |" in page


@sampled("rule", Rule)
def test_why_names_a_rule_for_its_probes(rule, tmp_path):
    assert any(rule in named_by_why(probe, tmp_path) for probe in reversed(EXACT[rule]))


@pytest.mark.parametrize("rule", list(map(str, Rule)))
def test_a_probe_fails_without_a_rule_and_is_exact_with_it(rule, monkeypatch, tmp_path):
    breaks.RULES[rule](monkeypatch, rule)
    witness = next((each for each in reversed(EXACT[rule]) if not each.is_exact(tmp_path)), None)
    monkeypatch.undo()
    assert witness and witness.is_exact(tmp_path)


@sampled("step", breaks.STEPS)
def test_a_probe_fails_without_a_step_of_the_allocation(step, monkeypatch, tmp_path):
    ending, apply = breaks.STEPS[step]
    (probe,) = (probe for name, probe in PROBES.items() if name.endswith(ending))
    apply(monkeypatch, Rule.LIVE_FLOATS)
    assert not probe.is_exact(tmp_path)
    monkeypatch.undo()
    assert probe.is_exact(tmp_path)
