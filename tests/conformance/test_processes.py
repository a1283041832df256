"""A port and all that it starts end with the run, however that ends."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cna_math import conformance
from cna_math.conformance._ports.process import describe_status

CORPUS = "member Vector2.Length()\n40400000 40800000 => 40A00000\n"
# A port's own child, which holds its pipes and shows that it lives by making a file grow.
HEART = """
import time
for _ in range(1200):
    with open("beats", "a") as file:
        file.write(".")
    time.sleep(0.05)
"""
LAUNCHER = f"""
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", {HEART!r}], stdin=sys.stdin, stdout=sys.stdout)
while not os.path.exists("beats"):
    time.sleep(0.05)
exec(sys.argv[1])
"""


@pytest.fixture(autouse=True)
def corpus(cli):
    Path("corpus.txt").write_text(CORPUS)


def port(then):
    return [sys.executable, "-c", LAUNCHER, then]


def has_stopped():
    time.sleep(0.2)
    before = os.path.getsize("beats")
    time.sleep(0.4)
    return os.path.getsize("beats") == before


def test_a_port_that_has_answered_and_exited_is_not_hung():
    report = conformance.check(
        port(f"sys.stdin.read(); print({CORPUS!r})"), "corpus.txt", timeout=600
    )
    assert report.ok and report.total.exact == 1 and has_stopped()


def test_a_port_that_has_died_is_not_hung():
    assert "status 3" in conformance.check(port("sys.exit(3)"), "corpus.txt", timeout=600).problem


@pytest.mark.slow
def test_a_launcher_that_times_out_takes_its_child_along():
    assert "hung" in conformance.check(port("child.wait()"), "corpus.txt", timeout=4).problem
    assert has_stopped()


@pytest.mark.slow
def test_a_launcher_may_leave_the_answering_to_its_child():
    child = f"import sys, time; sys.stdin.read(); time.sleep(1.5); print({CORPUS!r})"
    start = f"subprocess.Popen([sys.executable, '-c', {child!r}], stdin=0, stdout=1)"
    launcher = f"import subprocess, sys; {start}"
    assert conformance.check([sys.executable, "-c", launcher], "corpus.txt").ok


def test_terminating_the_command_ends_the_port():
    command = [sys.executable, "-m", "cna_math", "check", "corpus.txt", "--", *port("child.wait()")]
    with subprocess.Popen(command) as process:
        while not Path("beats").exists() and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
    assert process.returncode != 0 and has_stopped()


def test_a_port_may_die_while_the_corpus_is_still_being_piped_in():
    command = [
        sys.executable,
        "-m",
        "cna_math",
        "check",
        "-",
        "--",
        sys.executable,
        "-c",
        "exit(3)",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(CORPUS.encode())
        process.stdin.flush()
        assert process.wait() == 2 and b"status 3" in process.stderr.read()


def test_a_crash_on_windows_is_named():
    assert describe_status(3221225477) == "crashed with status 0xC0000005 (access violation)"
    assert describe_status(0xC0000096) == "crashed with status 0xC0000096"
