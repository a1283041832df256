__pyx_capi__: dict[str, object]

def simd_paths() -> tuple[str, ...]:
    """Return the paths that this processor can run, from `plain` to the fastest."""

def simd_path() -> str:
    """Return the path in use: the fastest, unless `CNA_MATH_SIMD` or `use_simd_path` chose."""

def use_simd_path(name: str) -> None:
    """Force a path, for the whole process. It changes the speed alone."""
