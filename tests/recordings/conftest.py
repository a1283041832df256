import importlib.util
import shutil
from pathlib import Path

import pytest

from support import ROOT, python


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    """`probe.pyx`, built as the example extension is."""
    folder = tmp_path_factory.mktemp("probe")
    shutil.copy(Path(__file__).with_name("probe.pyx"), folder)
    script = (ROOT / "examples" / "extension" / "setup.py").read_text()
    (folder / "setup.py").write_text(script.replace("particles", "probe"))
    built = python("setup.py", "build_ext", "--inplace", cwd=folder)
    assert built.returncode == 0, built.stderr
    spec = importlib.machinery.PathFinder.find_spec("probe", [str(folder)])
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
