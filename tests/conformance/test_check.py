"""`cna-math check`, on ports that are right, wrong and broken."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cna_math import conformance

from support import ROOT

# Answers `Point.op_Equality`, and after its third answer does what it is told.
PORT = """
import os, sys, time
count = 0
for line in map(str.strip, sys.stdin):
    if line.startswith("member"):
        known = "Point.op_Equality" in line
        print(line)
    elif known:
        left, right = line.split(" | ")
        print(f"{line} => {left == right:08X}", flush=True)
        count += 1
        if count == 3:
            exec(sys.argv[1])
"""


@pytest.fixture
def check(cli):
    def run(then, *options):
        options = ["--member", "Point", "--json", "report.json", *options]
        corpus = ROOT / "oracle" / "members" / "Point.txt"
        done = cli("check", corpus, *options, "--", sys.executable, "-c", PORT, then)
        return done, json.loads(Path("report.json").read_text())

    return run


def test_what_a_port_lacks_is_missing_not_wrong(check):
    run, report = check("pass")
    assert run.status == 0 and report["exact"] > 3 and report["missing"] and not report["wrong"]
    assert check("pass", "--require-all")[0].status == 1


@pytest.mark.parametrize(
    ("then", "message"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("os.kill(os.getpid(), 9)", "status 9" if os.name == "nt" else "died of signal 9"),
        ("time.sleep(60)", "hung"),
        ("print('hello')", "nonsense on line"),
        ("print('00000001 00000001 | 00000001 00000007 => 00000000')", "does not repeat"),
        ("known = False", "only some cases"),
    ],
)
def test_a_broken_port_keeps_its_results_so_far(check, then, message):
    run, report = check(then, "--timeout", 2 if message == "hung" else 30)
    assert run.status == 2 and message in run.err and message in report["problem"]
    assert "Point.op_Equality" in run.err or "does not repeat" in run.err
    assert report["exact"] == 3 and not report["ok"]


def test_no_shell_is_involved(cli):
    run = cli("check", "--", "echo hello > made.txt")
    assert run.status == 2 and "cannot start" in run.err and not Path("made.txt").exists()


def test_a_port_that_answers_nothing_does_not_pass():
    silent = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    assert (
        "answered no case"
        in conformance.check(silent, conformance.generate(0, 1, only="Ray")).problem
    )


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
@pytest.mark.parametrize(("flag", "status", "exact"), [("-UWIDE", 1, 0), ("-DWIDE", 0, 4)])
@pytest.mark.slow
def test_the_c_port(cli, flag, status, exact):
    source = ROOT / "examples" / "c_port" / "port.c"
    subprocess.run(["cc", "-ffp-contract=off", flag, source, "-o", "port", "-lm"], check=True)
    run = cli("check", "--", "./port")
    assert run.status == status and f"{exact} of 971 members exact" in run.out
