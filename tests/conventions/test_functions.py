"""The compiled functions serve wherever Python's own would."""

import inspect
import pickle

import pytest

from cna_math import conventions, serialization

FUNCTIONS = [
    *(getattr(conventions, name) for name in conventions.__all__ if name.islower()),
    *(serialization.to_bytes, serialization.from_bytes, serialization.read_binary),
]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_it_has_a_signature_and_a_docstring_and_pickles(function):
    parameters = inspect.signature(function).parameters.values()
    assert parameters
    assert all(each.kind is not each.POSITIONAL_ONLY for each in parameters)
    assert function.__doc__.startswith(("Return", "Write"))
    assert pickle.loads(pickle.dumps(function)) is function


def test_the_enums_are_pickled_under_their_public_names():
    stored = b"ccna_math.conventions\nFrame\n(V+X +Z +Y\ntR."
    assert pickle.loads(stored) is conventions.Frame.Z_UP
    assert b"_enums" not in pickle.dumps([conventions.Frame.XNA, conventions.MatrixKind.RIGID])
