import os
from pathlib import Path

import pytest

from cna_math import batch


@pytest.fixture
def cna():
    """The folder of CNA's own corpora."""
    if not os.environ.get("CNA_MATH_CORPORA"):
        pytest.skip("CNA_MATH_CORPORA does not name the folder of CNA's corpora")
    return Path(os.environ["CNA_MATH_CORPORA"]).resolve()


@pytest.fixture(params=["plain", "sse2", "avx2", "avx512"])
def simd(request):
    """Each set of vector instructions in turn."""
    if request.param not in batch.simd_paths():
        pytest.skip(f"this processor has no {request.param}")
    usual = batch.simd_path()
    batch.use_simd_path(request.param)
    yield request.param
    batch.use_simd_path(usual)
