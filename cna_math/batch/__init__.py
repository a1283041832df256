"""XNA's formulas over numpy arrays, with the same bits as the value types.

Each function broadcasts over all but its operands' last axes, rounds float64 on entry, and releases
the GIL. It writes into `out` if given, which may overlap an operand. Dask arrays stay lazy.
`member` gives such a function for any of XNA's members, and the commonest have names of their own.
"""

from cna_math._simd.paths import simd_path, simd_paths, use_simd_path
from cna_math.batch._algebra import (
    cross,
    distance,
    dot,
    invert,
    length,
    lerp,
    multiply,
    normalize,
    rotate,
    slerp,
    transform,
    transform_normal,
)
from cna_math.batch._bounds import bounding_box, bounding_sphere
from cna_math.batch._curves import evaluate_curve
from cna_math.batch._geometry import (
    frustum_contains_boxes,
    frustum_contains_spheres,
    frustum_intersects_boxes,
    frustum_intersects_spheres,
    ray_intersects_boxes,
    ray_intersects_spheres,
)
from cna_math.batch._hierarchy import world_matrices
from cna_math.batch._lists import to_array, to_values
from cna_math.batch._member import member
from cna_math.batch._packing import pack, pack_color, unpack, unpack_color

__all__ = [
    "bounding_box",
    "bounding_sphere",
    "cross",
    "distance",
    "dot",
    "evaluate_curve",
    "frustum_contains_boxes",
    "frustum_contains_spheres",
    "frustum_intersects_boxes",
    "frustum_intersects_spheres",
    "invert",
    "length",
    "lerp",
    "member",
    "multiply",
    "normalize",
    "pack",
    "pack_color",
    "ray_intersects_boxes",
    "ray_intersects_spheres",
    "rotate",
    "simd_path",
    "simd_paths",
    "slerp",
    "to_array",
    "to_values",
    "transform",
    "transform_normal",
    "unpack",
    "unpack_color",
    "use_simd_path",
    "world_matrices",
]
