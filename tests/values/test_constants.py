"""`MathHelper`'s constants, which C# compiles into its callers, so that no recording has them."""

import math

import pytest

from cna_math import MathHelper
from cna_math.clr import f32

TRUE = {"E": math.e, "Log2E": math.log2(math.e), "Log10E": math.log10(math.e), "Pi": math.pi}
TRUE |= {"TwoPi": math.tau, "PiOver2": math.pi / 2, "PiOver4": math.pi / 4}


@pytest.mark.parametrize("name", TRUE)
def test_each_is_the_nearest_float(name):
    assert getattr(MathHelper, name) == f32(TRUE[name])
