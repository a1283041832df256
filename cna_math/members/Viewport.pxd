# cython: language_level=3, cdivision=True
# The members of Viewport. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Mat4, Rect, Vec3, Viewport
cimport cna_math._kernels.state as _state
cimport cna_math._kernels.viewport as _viewport


# Viewport.new(Int32, Int32, Int32, Int32): With depth from 0 to 1.
cdef inline Viewport new_Int32_Int32_Int32_Int32(
        int32_t x, int32_t y, int32_t width, int32_t height) noexcept nogil:
    cdef Viewport made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    memcpy(<char*>&made + 8, <const char*>&width, 4)
    memcpy(<char*>&made + 12, <const char*>&height, 4)
    memcpy(<char*>&made + 16, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f", 8)
    return made


# Viewport.new(Rectangle): With depth from 0 to 1.
cdef inline Viewport new_Rectangle(Rect bounds) noexcept nogil:
    cdef Viewport made
    memcpy(<char*>&made, <const char*>&bounds, 16)
    memcpy(<char*>&made + 16, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f", 8)
    return made


# Viewport.new(): All zero.
cdef inline Viewport new() noexcept nogil:
    cdef Viewport made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00", 24)
    return made


# Viewport.new(Viewport): A copy, as C#'s assignment makes.
cdef inline Viewport new_Viewport(Viewport other) noexcept nogil:
    cdef Viewport made
    memcpy(<char*>&made, <const char*>&other, 24)
    return made


# Viewport.Equals(Viewport): Whether all fields are equal.
cdef inline bint Equals(Viewport self, Viewport other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 24, 48)


# Viewport.op_Equality(Viewport, Viewport): Whether they are equal.
cdef inline bint op_Equality(Viewport a, Viewport b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 24, 48)


# Viewport.op_Inequality(Viewport, Viewport): Whether they are unequal.
cdef inline bint op_Inequality(Viewport a, Viewport b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 24, 48)


# Viewport.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Viewport self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 24, 48)


# Viewport.get_Bounds(): A copy of its area.
cdef inline Rect get_Bounds(Viewport self) noexcept nogil:
    cdef Rect made
    memcpy(<char*>&made, <const char*>&self, 16)
    return made


# Viewport.set_Bounds(Rectangle): A copy of its area.
cdef inline void set_Bounds(Viewport* self, Rect value) noexcept nogil:
    cdef Viewport made
    memcpy(<char*>&made, <const char*>self, 24)
    memcpy(<char*>&made, <const char*>&value, 16)
    self[0] = made


# Viewport.get_AspectRatio(): Width over height, or 0 if either is 0.
cdef inline float get_AspectRatio(Viewport self) noexcept nogil:
    return <float>_viewport.aspect_ratio(self)


# Viewport.Project(Vector3, Matrix, Matrix, Matrix): The pixel and depth at which a point is drawn.
cdef inline Vec3 Project(
        Viewport self, Vec3 source, const Mat4* projection, const Mat4* view,
        const Mat4* world) noexcept nogil:
    return _viewport.project(self, source, projection, view, world)


# Viewport.Unproject(Vector3, Matrix, Matrix, Matrix): The point that is drawn at a pixel and depth.
cdef inline Vec3 Unproject(
        Viewport self, Vec3 source, const Mat4* projection, const Mat4* view,
        const Mat4* world) noexcept nogil:
    return _viewport.unproject(self, source, projection, view, world)
