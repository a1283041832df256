"""Where native code finds the kernels."""

import os


def get_include() -> str:
    """Return the folder to put on both Cython's and the C compiler's include path."""
    return os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
