"""numba's own features with our types, and how numba comes to know them."""

import numba
import numpy as np
import pytest

from cna_math import Matrix, Vector2, Vector3
from cna_math.clr import Math, Random, f32, wide

from support import python

FIRST_USE = """
{}
from numba.experimental import jitclass

@jitclass
class Body:
    Position: cna_math.Vector2
    Luck: cna_math.clr.Random

    def __init__(self, position):
        self.Position, self.Luck = position, cna_math.clr.Random(1)

    def Move(self):
        self.Position += cna_math.Vector2(self.Luck.Next(10), 1)

body = Body(cna_math.Vector2(1, 2))
body.Move()
print(body.Position, body.Luck.Next(10))
"""
CACHED = """
import sys, cna_math
cna_math.__version__ = sys.argv[1]
import numba
from cna_math import Vector3, clr

@numba.njit(cache=True)
def step(v, random):
    turned = Vector3.Cross(v, Vector3.Up) + clr.wide(v) * clr.Math.Sin(random.NextDouble())
    return turned, clr.Random(random.Next())

result, random = step(Vector3(1, 2, 3), clr.Random(1))
expected, other = step.py_func(Vector3(1, 2, 3), clr.Random(1))
print(repr(result) == repr(expected), random.Next() == other.Next(), len(step.stats.cache_hits))
"""
ENTRY_POINT = """
import numba
from cna_math._numba import init
init()
init()
import cna_math
print(numba.njit(lambda: cna_math.Point(1, 2))())
"""


@pytest.mark.parametrize(
    "imports",
    ["import cna_math, numba", pytest.param("import numba, cna_math", marks=pytest.mark.slow)],
)
def test_a_jitclass_before_anything_is_compiled(imports):
    done = python("-W", "error", "-c", FIRST_USE.format(imports))
    assert done.stdout == "{X:3 Y:3} 1\n", done.stderr


def test_numba_is_not_imported_until_the_user_imports_it():
    code = "import sys, cna_math; print({'numba', 'numpy', 'llvmlite'} & set(sys.modules))"
    assert python("-c", code).stdout == "set()\n"


@pytest.mark.slow
def test_the_entry_point():
    assert python("-W", "error", "-c", ENTRY_POINT).stdout == "{X:1 Y:2}\n"


@pytest.mark.slow
def test_cached_code_runs_in_another_process_of_the_same_release(tmp_path):
    (tmp_path / "cached.py").write_text(CACHED)
    runs = [python("-W", "error", tmp_path / "cached.py", each) for each in ("8.0", "8.0", "9.0")]
    assert [each.stdout for each in runs] == ["True True 0\n", "True True 1\n", "True True 0\n"]


def test_a_parallel_loop():
    def scatter(start, world, count):
        reached = np.empty(count)
        for seed in numba.prange(count):
            random = Random(seed)
            moved = Vector3(start + wide(Vector3.Up) * random.NextDouble())
            reached[seed] = f32(Math.Sqrt(Vector3.Transform(moved, world).Length()))
        return reached

    arguments = Vector3(1, 2, 3), Matrix.CreateRotationX(1), 1000
    assert numba.njit(parallel=True)(scatter)(*arguments).tobytes() == scatter(*arguments).tobytes()


@pytest.mark.slow
def test_a_typed_list_a_signature_and_a_generator():
    @numba.njit((numba.types.ListType(numba.typeof(Vector2())),))
    def running_totals(steps):
        total = Vector2.Zero
        for step in steps:
            total += step
            yield total

    steps = numba.typed.List([Vector2(1, 2), Vector2(3, 4)])
    assert list(running_totals(steps)) == [Vector2(1, 2), Vector2(4, 6)]
