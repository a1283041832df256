from collections import namedtuple

import pytest

from cna_math._cli import main

Run = namedtuple("Run", "status out err")


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run `cna-math` within this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
