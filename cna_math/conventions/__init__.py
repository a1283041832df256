"""Conversions to and from other engines' conventions. None of this is XNA's behaviour.

XNA is right-handed, with row vectors, translation in row four and depth from 0 to 1. Each
`Matrix` that these functions take or return is for row vectors too.
"""

from cna_math.conventions._affine import (
    MatrixKind,
    classify,
    compose,
    invert_affine,
    invert_rigid,
    try_invert,
)
from cna_math.conventions._arrays import (
    from_affine_3x4,
    from_column_vectors,
    to_affine_3x4,
    to_column_vectors,
)
from cna_math.conventions._cameras import (
    camera_to_world_lh,
    from_gl_depth,
    look_at_lh,
    look_at_z_up,
    perspective_gl,
    perspective_lh,
    to_gl_depth,
)
from cna_math.conventions._colors import (
    abgr_to_argb,
    abgr_to_rgba,
    argb_to_abgr,
    color_from_linear,
    color_to_linear,
    linear_to_srgb,
    rgba_to_abgr,
    srgb_to_linear,
)
from cna_math.conventions._frames import Frame, convert_matrix, convert_point, convert_quaternion
from cna_math.conventions._upload import pack_std140, to_column_major_bytes, write_into

__all__ = [
    "Frame",
    "MatrixKind",
    "abgr_to_argb",
    "abgr_to_rgba",
    "argb_to_abgr",
    "camera_to_world_lh",
    "classify",
    "color_from_linear",
    "color_to_linear",
    "compose",
    "convert_matrix",
    "convert_point",
    "convert_quaternion",
    "from_affine_3x4",
    "from_column_vectors",
    "from_gl_depth",
    "invert_affine",
    "invert_rigid",
    "linear_to_srgb",
    "look_at_lh",
    "look_at_z_up",
    "pack_std140",
    "perspective_gl",
    "perspective_lh",
    "rgba_to_abgr",
    "srgb_to_linear",
    "to_affine_3x4",
    "to_column_major_bytes",
    "to_column_vectors",
    "to_gl_depth",
    "try_invert",
    "write_into",
]
