"""The command never destroys a user's file, and status 1 means a mismatch and nothing else."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from cna_math import conformance

CORPUS = "member Vector2.Length()\n40400000 40800000 => 40A00000\n"
COMMAND = [sys.executable, "-m", "cna_math"]
posix = pytest.mark.skipif(os.name == "nt", reason="it needs a POSIX shell, modes or links")


@pytest.fixture
def refused(cli):
    """Whether a command exits with 2, and leaves the folder as it was."""
    Path("corpus.txt").write_text(CORPUS)

    def run(*arguments):
        before = {path: path.read_bytes() for path in Path().iterdir()}
        status = cli(*arguments).status
        return status == 2 and before == {path: path.read_bytes() for path in Path().iterdir()}

    return run


def shell(line):
    script = f'cna() {{ "$0" -m cna_math "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)


@pytest.mark.parametrize("option", ["--json", "--junit", "--markdown", "--csharp", "--write-known"])
def test_a_report_does_not_replace_a_corpus(refused, option):
    Path("answers.txt").write_text(CORPUS)
    assert refused("verify", "corpus.txt", option, "answers.txt")


@pytest.mark.parametrize(
    "data", [b"\0\1", b"Vector2.Length() 3\n", b"The member list:\nmember a\n"]
)
def test_a_report_replaces_any_other_file_as_in_the_first_release(cli, refused, data):
    Path("old").write_bytes(data)
    assert cli("verify", "corpus.txt", "--junit", "old").status == 0
    assert "<testsuites" in Path("old").read_text()


def test_a_file_after_json_may_have_been_meant_as_the_corpus(refused):
    Path("answers.txt").write_text("Segmentation fault\n")
    assert refused("verify", "--json", "answers.txt")


def test_an_output_is_no_input_and_no_other_output(refused):
    Path("k").write_text("Vector2\n")
    Path("port.py").write_text("pass\n")
    assert refused("verify", "corpus.txt", "--known", "k", "--junit", "./k")
    assert refused("verify", "corpus.txt", "--write-known", "corpus.txt")
    assert refused("verify", "corpus.txt", "--json", "new", "--markdown", Path("new").absolute())
    assert refused("check", "corpus.txt", "--junit", "port.py", "--", sys.executable, "port.py")


@posix
def test_a_link_is_the_same_file(refused):
    Path("k").write_text("Vector2\n")
    os.link("k", "hard")
    os.symlink("k", "soft")
    for name in "hard", "soft":
        assert refused("verify", "corpus.txt", "--known", "k", "--json", name)


def test_earlier_reports_are_replaced(cli):
    Path("wrong.txt").write_text(CORPUS.replace("40A", "40B"))
    names = "--json", "--junit", "--markdown", "--csharp", "--write-known"
    options = [word for name in names for word in (name, name[2:])]
    assert [cli("verify", "wrong.txt", *options).status for _ in "12"] == [1, 1]
    assert cli("verify", "wrong.txt", "--json", os.devnull, "--junit", os.devnull).status == 1


@posix
def test_a_report_keeps_its_mode_and_its_link(cli, refused):
    Path("report.json").write_text("{}")
    Path("report.json").chmod(0o640)
    os.symlink("report.json", "link.json")
    assert cli("verify", "corpus.txt", "--json", "link.json").status == 0
    assert stat.S_IMODE(os.stat("report.json").st_mode) == 0o640
    assert Path("link.json").is_symlink() and '"ok": true' in Path("report.json").read_text()


@posix
@pytest.mark.parametrize(
    "ending", ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/5 5>> log", "log >> log"]
)
@pytest.mark.slow
def test_a_log_is_appended_to(refused, ending):
    Path("log").write_text("earlier\n")
    assert shell(f"cna verify corpus.txt --json {ending}").returncode == 0
    assert Path("log").read_text().startswith('earlier\n{\n "format": 1')


@posix
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("verify corpus.txt >&-", 2),
        ("verify - <&-", 2),
        ("verify corpus.txt <&- 2>&-", 0),
        ("verify absent.txt 2>&-", 2),
        ("verify absent.txt 2< corpus.txt", 2),
        ("list 1< corpus.txt", 2),
        ("verify - --junit corpus.txt < corpus.txt", 2),
    ],
)
@pytest.mark.slow
def test_a_closed_stream_is_no_mismatch(refused, line, status):
    done = shell(f"cna {line}")
    assert done.returncode == status and "Traceback" not in done.stderr
    assert Path("corpus.txt").read_text() == CORPUS


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(
        [*COMMAND, "generate"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_fault_of_our_own_is_no_mismatch(cli, monkeypatch):
    monkeypatch.setattr(conformance, "members", lambda: 1 / 0)
    run = cli("list")
    assert run.status == 2 and "ZeroDivisionError" in run.err
