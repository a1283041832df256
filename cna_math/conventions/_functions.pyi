from collections.abc import Sequence
from typing import SupportsFloat, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer

from cna_math import Color, Matrix, Point, Quaternion, Vector2, Vector3, Vector4
from cna_math.conventions._enums import Frame, MatrixKind

_Integer: TypeAlias = int | np.integer
_Many: TypeAlias = NDArray[np.generic] | Sequence[object]
_Plain: TypeAlias = Point | Vector2 | Vector3 | Vector4 | Quaternion | Matrix
_ShaderValue: TypeAlias = SupportsFloat | Color | _Plain

def classify(m: Matrix, tolerance: float = 1e-5) -> MatrixKind:
    """Return all that is true of a matrix, as in `MatrixKind.RIGID in classify(m)`.

    `ORTHOGRAPHIC` is the shape that `CreateOrthographicOffCenter` gives, which an uneven scale
    with a negative Z has too. Nothing is true of a matrix with a NaN or an infinity.
    """

def compose(scale: Vector3 | float, rotation: Quaternion, translation: Vector3) -> Matrix:
    """Return the matrix that scales, then rotates, then translates: `Decompose` in reverse."""

def invert_rigid(m: Matrix) -> Matrix:
    """Return the inverse of a rotation and translation, by transposing. It assumes no scale."""

def invert_affine(m: Matrix) -> Matrix:
    """Return the inverse, with a fourth column of exactly (0, 0, 0, 1). A singular one has NaN."""

def try_invert(m: Matrix) -> Matrix | None:
    """Return `Matrix.Invert(m)`, or `None` if the determinant is NaN or under 1e-10 in size."""

def to_column_vectors(m: Matrix) -> NDArray[np.float32]:
    """Return the (4, 4) array `A` for which `A @ v` does what `m` does: its transpose."""

def from_column_vectors(array: ArrayLike) -> Matrix:
    """Return the `Matrix` that does what `array @ v` does."""

def to_affine_3x4(m: Matrix) -> NDArray[np.float32]:
    """Return the (3, 4) array with translation in its last column. A projection is refused."""

def from_affine_3x4(array: ArrayLike) -> Matrix:
    """Return the `Matrix` of a (3, 4) array with translation in its last column."""

def camera_to_world_lh(eye: Vector3, target: Vector3, up: Vector3) -> Matrix:
    """Return the inverse of `look_at_lh`: the camera's own world matrix."""

def look_at_lh(eye: Vector3, target: Vector3, up: Vector3) -> Matrix:
    """Return Babylon's left-handed view, which looks along +Z.

    It is the identity if eye and target, or up and forward, are within 1e-10 of degenerate.
    """

def look_at_z_up(eye: Vector3, target: Vector3, up: Vector3 | None = None) -> Matrix:
    """Return the view of a right-handed Z-up world that has +X right, +Y up and +Z forward.

    It suits `perspective_lh`. Like `look_at_lh` it is the identity when degenerate, so pass
    another `up` to look straight down.
    """

def perspective_lh(field_of_view: float, aspect_ratio: float, near: float, far: float) -> Matrix:
    """Return Babylon's left-handed perspective, with depth from 0 to 1. The angle is vertical."""

def perspective_gl(field_of_view: float, aspect_ratio: float, near: float, far: float) -> Matrix:
    """Return OpenGL's and TinyFFR's right-handed perspective, with depth from -1 to 1."""

def to_gl_depth(projection: Matrix) -> Matrix:
    """Return a projection onto depth 0 to 1 as one onto -1 to 1."""

def from_gl_depth(projection: Matrix) -> Matrix:
    """Return a projection onto depth -1 to 1 as one onto 0 to 1."""

@overload
def srgb_to_linear(byte: _Integer) -> float:
    """Return the light, from 0 to 1, that an sRGB byte stands for, or that of each in an array."""

@overload
def srgb_to_linear(byte: _Many) -> NDArray[np.float32]: ...
@overload
def linear_to_srgb(light: float | np.number) -> int:
    """Return the nearest sRGB byte, or an array of them. Light is clamped, and NaN is 0."""

@overload
def linear_to_srgb(light: _Many) -> NDArray[np.uint8]: ...
@overload
def color_to_linear(color: Color) -> Vector4:
    """Return an sRGB colour as linear light, or an array of words as (..., 4). Alpha stays."""

@overload
def color_to_linear(color: _Many) -> NDArray[np.float32]: ...
@overload
def color_from_linear(light: Vector4) -> Color:
    """Return linear light as an sRGB colour, or an array of (..., 4) as words."""

@overload
def color_from_linear(light: _Many) -> NDArray[np.uint32]: ...
@overload
def abgr_to_argb(word: _Integer) -> int:
    """Return AABBGGRR, which is `Color.PackedValue`, as AARRGGBB. An array gives an array."""

@overload
def abgr_to_argb(word: _Many) -> NDArray[np.uint32]: ...
@overload
def argb_to_abgr(word: _Integer) -> int:
    """Return AARRGGBB as AABBGGRR. An array gives an array."""

@overload
def argb_to_abgr(word: _Many) -> NDArray[np.uint32]: ...
@overload
def abgr_to_rgba(word: _Integer) -> int:
    """Return AABBGGRR as RRGGBBAA. An array gives an array."""

@overload
def abgr_to_rgba(word: _Many) -> NDArray[np.uint32]: ...
@overload
def rgba_to_abgr(word: _Integer) -> int:
    """Return RRGGBBAA as AABBGGRR. An array gives an array."""

@overload
def rgba_to_abgr(word: _Many) -> NDArray[np.uint32]: ...
def convert_point(point: Vector3, source: Frame, target: Frame) -> Vector3:
    """Return the same point or direction in another frame."""

def convert_quaternion(rotation: Quaternion, source: Frame, target: Frame) -> Quaternion:
    """Return the same rotation in another frame."""

def convert_matrix(m: Matrix, source: Frame, target: Frame) -> Matrix:
    """Return the matrix that does to the target frame's points what `m` does to the source's."""

def to_column_major_bytes(m: Matrix) -> bytes:
    """Return the 64 bytes of a shader's `mat4`, for `m * v`. Translation is at floats 12 to 14.

    They are XNA's own bytes: its rows are the shader's columns.
    """

def pack_std140(*members: _ShaderValue | Sequence[_ShaderValue]) -> bytes:
    """Return a uniform block of these members, padded to 16 bytes.

    An `int`, `bool` or `float` is a scalar, a `Point` an `ivec2`, a `Color` or `Quaternion` a
    `vec4`, and a list an array.
    """

def write_into(buffer: Buffer | NDArray[np.generic], offset: int, value: _ShaderValue) -> int:
    """Write one value, as `pack_std140` codes it, at a byte offset, and return where it ends.

    If it does not fit, `IndexError` is raised and nothing is written.
    """
