"""Builds against the installed `cna_math`: `python setup.py build_ext --inplace`."""

from Cython.Build import cythonize
from setuptools import Extension, setup

import cna_math

extension = Extension(
    "particles",
    ["particles.pyx"],
    include_dirs=[cna_math.get_include()],
    extra_compile_args=cna_math.get_compile_args(),
)
setup(name="particles", ext_modules=cythonize(extension, include_path=[cna_math.get_include()]))
