"""Builds the extensions, with flags that keep them exact whatever the environment asks for."""

import runpy
import sys
import types
from importlib import import_module
from pathlib import Path

import numpy
from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

# Flags that change results, or that link in code to set flush-to-zero at import.
FORBIDDEN = {
    "-ffast-math",
    "-funsafe-math-optimizations",
    "-fsingle-precision-constant",
    "-mdaz-ftz",
    "-ffp-model=fast",
    "-ffp-model=aggressive",
    "-ftree-loop-vectorize",
    "-mpc32",
    "-mpc64",
}
GENERATED = Path("build/cython")
exact_flags = runpy.run_path("cna_math/_kernels/native.py")["get_compile_args"]


def tamed(command: list[str]) -> list[str]:
    """Return a compiler's command without fast-math, and optimising unless it says otherwise."""
    words = ["-O3" if word == "-Ofast" else word for word in command if word not in FORBIDDEN]
    return words if any(word.startswith("-O") for word in words) else [*words, "-O2"]


class ExactBuild(build_ext):
    """Puts the exact flags last, where they win."""

    def build_extensions(self) -> None:
        flags = exact_flags(self.compiler.compiler_type)
        if self.compiler.compiler_type != "msvc":
            for tool in ("compiler_so", "linker_so"):
                setattr(self.compiler, tool, tamed(getattr(self.compiler, tool)))
            flags += [] if self.debug else ["-g0"]
            if sys.platform == "linux":
                flags.append("-fno-plt")  # a jump less in each call of CPython
        for extension in self.extensions:
            extension.extra_compile_args = flags
        super().build_extensions()

    def run(self) -> None:
        super().run()
        # Python started in the checkout imports the source folder, so it gets the extensions too.
        self.copy_extensions_to_source()


def write_sources() -> None:
    """Write the table's thunks and the kernels' translation, without running the package."""
    package = sys.modules["cna_math"] = types.ModuleType("cna_math")
    package.__path__ = ["cna_math"]
    source = import_module("cna_math._members.source").thunks_source()
    import_module("cna_math._translation.writer").write()
    for name in [name for name in sys.modules if name.partition(".")[0] == "cna_math"]:
        del sys.modules[name]
    path = GENERATED / "thunk_bodies.pxi"
    if not path.exists() or path.read_text("utf-8") != source:
        GENERATED.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")


def drop_stale_c() -> None:
    """Cython 3.3 misses the dependency in `from package cimport module`, and would keep old C."""
    newest = max(path.stat().st_mtime for path in Path("cna_math").rglob("*.pxd"))
    for path in GENERATED.rglob("*.c"):
        if path.stat().st_mtime < newest:
            path.unlink()


write_sources()
drop_stale_c()
HEADERS = [path.as_posix() for path in Path("cna_math").rglob("*.h")]
EXTENSIONS = [
    Extension(
        ".".join(source.with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[".", numpy.get_include()],
        define_macros=[("NPY_NO_DEPRECATED_API", "NPY_1_23_API_VERSION")],
        depends=HEADERS,
    )
    for source in sorted(Path("cna_math").rglob("*.pyx"))
]

# A search from the root would follow links in `build/`, where Wine has one to the whole disk.
FOLDERS = find_namespace_packages("cna_math", exclude=["*__pycache__"])
PACKAGES = ["cna_math", *(f"cna_math.{name}" for name in FOLDERS)]

setup(
    packages=[*PACKAGES, "cna_math._oracle", "cna_math._oracle.members"],
    ext_modules=cythonize(
        EXTENSIONS,
        build_dir=str(GENERATED),
        include_path=[".", str(GENERATED)],
        compiler_directives={"autotestdict": False},
    ),
    cmdclass={"build_ext": ExactBuild},
    options={"build_ext": {"parallel": 2}},
)
