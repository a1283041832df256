"""The README and the manual: their examples, their links and the API reference."""

import doctest
import html
import os
import re
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from pkgutil import iter_modules

import pytest

import cna_math
from cna_math import conformance
from cna_math._members import MEMBERS

from support import ROOT, python

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language, slow=()):
    pages = [
        pytest.param(page, id=page.name, marks=pytest.mark.slow if page.name in slow else ())
        for page in PAGES
        if blocks(page, language)
    ]
    return pytest.mark.parametrize("page", pages)


@pages_with("pycon")
def test_python_at_the_prompt(page):
    if ">>> import dask" in page.read_text("utf-8"):
        pytest.importorskip("dask")
    failed, attempted = doctest.testfile(str(page), False, optionflags=doctest.ELLIPSIS)
    assert attempted and not failed


@pytest.mark.skipif(os.name != "posix", reason="the commands are written for a POSIX shell")
@pages_with("console", slow=("native.md", "porting.md"))
def test_commands(page, tmp_path):
    """A block shows what a terminal would: both of a command's streams."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    if corpora := os.environ.get("CNA_MATH_CORPORA"):
        (tmp_path / "cna").symlink_to(Path(corpora).resolve())
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for step in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, expected = step.split("\n", 1)
        if " cna/" in command and not corpora:
            continue
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=os.environ | path, **streams)
        assert done.returncode in (0, 1) and "Traceback" not in done.stdout, done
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
    files = [*ROOT.glob("cna_math/**/*"), *ROOT.glob("examples/**/*.pyx")]
    sources = [path for path in files if path.suffix in (".py", ".pyx", ".pxd", ".pxi")]
    known = {line.strip() for path in sources for line in path.read_text("utf-8").splitlines()}
    quoted = {line.strip() for line in "".join(blocks(page, "cython")).splitlines()}
    assert quoted - known <= {"..."}


def test_the_readme_links_to_every_page_and_to_nothing_missing():
    linked = set(re.findall(r"\]\(([\w./-]+)[#)]", PAGES[0].read_text("utf-8")))
    assert {ROOT / each for each in linked} >= set(PAGES[1:])
    assert all((ROOT / each).exists() for each in linked)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """The API reference's pages, as one text, from a strict build of the manual."""
    pytest.importorskip("mkdocstrings")
    site = tmp_path_factory.mktemp("site")
    done = python("-m", "mkdocs", "build", "--strict", "--site-dir", site, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return "".join(path.read_text("utf-8") for path in site.glob("reference/*/index.html"))


@pytest.mark.slow
def test_every_public_name_and_member_has_an_anchor(reference):
    public = [each.name for each in iter_modules(cna_math.__path__, "cna_math.")]
    modules = [cna_math, *(import_module(name) for name in public if "._" not in name)]
    names = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    for row in MEMBERS:
        name = re.sub("^[gs]et_", "", row.short_name).replace("new", "__init__")
        if not name.startswith("op_"):
            names.add(f"{row.owner.module}.{row.owner.name}.{name}")
    assert names - set(re.findall(r'id="([\w.]+)"', reference)) == {"cna_math.__version__"}


@pytest.mark.slow
def test_no_public_signature_takes_or_gives_any_type(reference):
    signatures = re.findall(r"doc-signature.*?</div>", reference, re.S)
    assert signatures and not [each for each in signatures if re.search(r"\bAny\b", each)]


@pytest.mark.slow
def test_every_overload_shows_its_own_summary(reference):
    text = " ".join(html.unescape(re.sub("<[^>]+>", "", reference)).split())
    shown = [row for row in MEMBERS if not row.short_name.endswith("quality")]  # `==` and `!=`
    assert [row.name for row in shown if row.summary.replace("`", "") not in text] == []
