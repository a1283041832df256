"""The examples in the README and the manual."""

import doctest
import os
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest

from cna_math import conformance

from support import ROOT, python

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_at_the_prompt(page):
    failed, attempted = doctest.testfile(str(page), False, optionflags=doctest.ELLIPSIS)
    assert attempted and not failed


@pages_with("console")
def test_commands(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for step in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, expected = step.split("\n", 1)
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=os.environ | path, capture_output=True, text=True
        )
        assert not done.stderr
        assert doctest.OutputChecker().check_output(expected, done.stdout, doctest.ELLIPSIS), done


@pages_with("python")
def test_a_users_suite(page, tmp_path):
    (tmp_path / "test_port.py").write_text("".join(blocks(page, "python")))
    assert python("-m", "pytest", cwd=tmp_path).returncode == 0


@pages_with("text")
def test_corpora(page):
    assert all(conformance.verify(BytesIO(each.encode())).ok for each in blocks(page, "text"))


@pages_with("cython")
def test_quoted_source_is_current(page):
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("cna_math/**/*.pxi"))
    assert all(line in source for line in "".join(blocks(page, "cython")).splitlines())
