# cython: language_level=3, cdivision=True
# The members of Rectangle. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Point, Rect
cimport cna_math._kernels.rectangle as _rectangle
cimport cna_math._kernels.state as _state


# Rectangle.new(Int32, Int32, Int32, Int32): From its fields.
cdef inline Rect new_Int32_Int32_Int32_Int32(
        int32_t x, int32_t y, int32_t width, int32_t height) noexcept nogil:
    cdef Rect made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    memcpy(<char*>&made + 8, <const char*>&width, 4)
    memcpy(<char*>&made + 12, <const char*>&height, 4)
    return made


# Rectangle.new(): All zero.
cdef inline Rect new() noexcept nogil:
    cdef Rect made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Rectangle.new(Rectangle): A copy, as C#'s assignment makes.
cdef inline Rect new_Rectangle(Rect other) noexcept nogil:
    cdef Rect made
    memcpy(<char*>&made, <const char*>&other, 16)
    return made


# Rectangle.Equals(Rectangle): Whether all fields are equal.
cdef inline bint Equals(Rect self, Rect other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 16, 0)


# Rectangle.op_Equality(Rectangle, Rectangle): Whether they are equal.
cdef inline bint op_Equality(Rect a, Rect b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 16, 0)


# Rectangle.op_Inequality(Rectangle, Rectangle): Whether they are unequal.
cdef inline bint op_Inequality(Rect a, Rect b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 16, 0)


# Rectangle.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Rect self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 16, 0)


# Rectangle.get_Empty(): The value (0, 0, 0, 0).
cdef inline Rect get_Empty() noexcept nogil:
    cdef Rect made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Rectangle.get_Left(): The same as X.
cdef inline int32_t get_Left(Rect self) noexcept nogil:
    cdef int32_t made
    memcpy(<char*>&made, <const char*>&self, 4)
    return made


# Rectangle.get_Top(): The same as Y.
cdef inline int32_t get_Top(Rect self) noexcept nogil:
    cdef int32_t made
    memcpy(<char*>&made, <const char*>&self + 4, 4)
    return made


# Rectangle.get_Location(): A copy of the top left corner.
cdef inline Point get_Location(Rect self) noexcept nogil:
    cdef Point made
    memcpy(<char*>&made, <const char*>&self, 8)
    return made


# Rectangle.set_Location(Point): A copy of the top left corner.
cdef inline void set_Location(Rect* self, Point value) noexcept nogil:
    cdef Rect made
    memcpy(<char*>&made, <const char*>self, 16)
    memcpy(<char*>&made, <const char*>&value, 8)
    self[0] = made


# Rectangle.get_Right(): X + Width, which lies just outside.
cdef inline int32_t get_Right(Rect self) noexcept nogil:
    return <int32_t>_rectangle.right(self)


# Rectangle.get_Bottom(): Y + Height, which lies just outside.
cdef inline int32_t get_Bottom(Rect self) noexcept nogil:
    return <int32_t>_rectangle.bottom(self)


# Rectangle.get_Center(): The middle, with half of each side truncated.
cdef inline Point get_Center(Rect self) noexcept nogil:
    return _rectangle.center(self)


# Rectangle.get_IsEmpty(): Whether all four fields are 0, not whether its area is.
cdef inline bint get_IsEmpty(Rect self) noexcept nogil:
    return <int32_t>_rectangle.is_empty(self)


# Rectangle.Offset(Point): Moves it.
cdef inline void Offset_Point(Rect* self, Point amount) noexcept nogil:
    self[0] = _rectangle.offset(self[0], amount)


# Rectangle.Offset(Int32, Int32): Moves it.
cdef inline void Offset_Int32_Int32(Rect* self, int32_t offsetX, int32_t offsetY) noexcept nogil:
    self[0] = _rectangle.offset(self[0], _rectangle.point_of(offsetX, offsetY))


# Rectangle.Inflate(Int32, Int32): Pushes each edge outward.
cdef inline void Inflate(
        Rect* self, int32_t horizontalAmount, int32_t verticalAmount) noexcept nogil:
    self[0] = _rectangle.inflate(self[0], _rectangle.point_of(horizontalAmount, verticalAmount))


# Rectangle.Contains(Point): Whether a point lies inside.
cdef inline bint Contains_Point(Rect self, Point value) noexcept nogil:
    return <int32_t>_rectangle.contains_point(self, value)


# Rectangle.Contains(ref Point, out Boolean): Whether a point lies inside.
cdef inline void Contains_Point_out(Rect self, Point value, bint* result) noexcept nogil:
    result[0] = <int32_t>_rectangle.contains_point(self, value)


# Rectangle.Contains(Rectangle): Whether a rectangle lies wholly inside.
cdef inline bint Contains_Rectangle(Rect self, Rect value) noexcept nogil:
    return <int32_t>_rectangle.contains(self, value)


# Rectangle.Contains(ref Rectangle, out Boolean): Whether a rectangle lies wholly inside.
cdef inline void Contains_Rectangle_out(Rect self, Rect value, bint* result) noexcept nogil:
    result[0] = <int32_t>_rectangle.contains(self, value)


# Rectangle.Contains(Int32, Int32): Whether a point lies inside.
cdef inline bint Contains_Int32_Int32(Rect self, int32_t x, int32_t y) noexcept nogil:
    return <int32_t>_rectangle.contains_point(self, _rectangle.point_of(x, y))


# Rectangle.Intersects(Rectangle): Whether they overlap.
cdef inline bint Intersects(Rect self, Rect value) noexcept nogil:
    return <int32_t>_rectangle.intersects(self, value)


# Rectangle.Intersects(ref Rectangle, out Boolean): Whether they overlap.
cdef inline void Intersects_out(Rect self, Rect value, bint* result) noexcept nogil:
    result[0] = <int32_t>_rectangle.intersects(self, value)


# Rectangle.Intersect(Rectangle, Rectangle): Their overlap.
cdef inline Rect Intersect(Rect value1, Rect value2) noexcept nogil:
    return _rectangle.intersection(value1, value2)


# Rectangle.Intersect(ref Rectangle, ref Rectangle, out Rectangle): Their overlap.
cdef inline void Intersect_out(Rect value1, Rect value2, Rect* result) noexcept nogil:
    result[0] = _rectangle.intersection(value1, value2)


# Rectangle.Union(Rectangle, Rectangle): The least rectangle around both.
cdef inline Rect Union(Rect value1, Rect value2) noexcept nogil:
    return _rectangle.enclosure(value1, value2)


# Rectangle.Union(ref Rectangle, ref Rectangle, out Rectangle): The least rectangle around both.
cdef inline void Union_out(Rect value1, Rect value2, Rect* result) noexcept nogil:
    result[0] = _rectangle.enclosure(value1, value2)
