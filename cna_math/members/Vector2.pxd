# cython: language_level=3, cdivision=True
# The members of Vector2. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Mat4, Vec2, Vec4
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.matrix as _matrix
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.scalar as _scalar
cimport cna_math._kernels.state as _state


# Vector2.new(Single, Single): From each component.
cdef inline Vec2 new_Single_Single(float x, float y) noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    return made


# Vector2.new(): All zero.
cdef inline Vec2 new() noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00", 8)
    return made


# Vector2.new(Vector2): A copy, as C#'s assignment makes.
cdef inline Vec2 new_Vector2(Vec2 other) noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>&other, 8)
    return made


# Vector2.Equals(Vector2): Whether all fields are equal.
cdef inline bint Equals(Vec2 self, Vec2 other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 8, 3)


# Vector2.op_Equality(Vector2, Vector2): Whether they are equal.
cdef inline bint op_Equality(Vec2 value1, Vec2 value2) noexcept nogil:
    return <int32_t>_state.equal(&value1, &value2, 8, 3)


# Vector2.op_Inequality(Vector2, Vector2): Whether they are unequal.
cdef inline bint op_Inequality(Vec2 value1, Vec2 value2) noexcept nogil:
    return <int32_t>_state.unequal(&value1, &value2, 8, 3)


# Vector2.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Vec2 self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 8, 3)


# Vector2.new(Single): With every component the same.
cdef inline Vec2 new_Single(float value) noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>&value, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    return made


# Vector2.get_Zero(): The value (0, 0).
cdef inline Vec2 get_Zero() noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00", 8)
    return made


# Vector2.get_One(): The value (1, 1).
cdef inline Vec2 get_One() noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\x3f\x00\x00\x80\x3f", 8)
    return made


# Vector2.get_UnitX(): The value (1, 0).
cdef inline Vec2 get_UnitX() noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\x3f\x00\x00\x00\x00", 8)
    return made


# Vector2.get_UnitY(): The value (0, 1).
cdef inline Vec2 get_UnitY() noexcept nogil:
    cdef Vec2 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f", 8)
    return made


# Vector2.Negate(Vector2): The opposite vector.
cdef inline Vec2 Negate(Vec2 value) noexcept nogil:
    cdef Vec2 made
    _lanes.negate(<const float*>&value, <float*>&made, 2)
    return made


# Vector2.Negate(ref Vector2, out Vector2): The opposite vector.
cdef inline void Negate_out(Vec2 value, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.negate(<const float*>&value, <float*>&made, 2)
    result[0] = made


# Vector2.op_UnaryNegation(Vector2): The opposite vector.
cdef inline Vec2 op_UnaryNegation(Vec2 value) noexcept nogil:
    cdef Vec2 made
    _lanes.negate(<const float*>&value, <float*>&made, 2)
    return made


# Vector2.Add(Vector2, Vector2): The sum.
cdef inline Vec2 Add(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Add(ref Vector2, ref Vector2, out Vector2): The sum.
cdef inline void Add_out(Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.op_Addition(Vector2, Vector2): The sum.
cdef inline Vec2 op_Addition(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Subtract(Vector2, Vector2): The difference.
cdef inline Vec2 Subtract(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Subtract(ref Vector2, ref Vector2, out Vector2): The difference.
cdef inline void Subtract_out(Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.op_Subtraction(Vector2, Vector2): The difference.
cdef inline Vec2 op_Subtraction(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Multiply(Vector2, Single): Each component times a number.
cdef inline Vec2 Multiply_Vector2_Single(Vec2 value1, float scaleFactor) noexcept nogil:
    cdef Vec2 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 2)
    return made


# Vector2.Multiply(ref Vector2, Single, out Vector2): Each component times a number.
cdef inline void Multiply_Vector2_Single_out(
        Vec2 value1, float scaleFactor, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 2)
    result[0] = made


# Vector2.op_Multiply(Vector2, Single): Each component times a number.
cdef inline Vec2 op_Multiply_Vector2_Single(Vec2 value1, float scaleFactor) noexcept nogil:
    cdef Vec2 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 2)
    return made


# Vector2.Multiply(Vector2, Vector2): Each component times its counterpart.
cdef inline Vec2 Multiply_Vector2_Vector2(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Multiply(ref Vector2, ref Vector2, out Vector2): Each component times its counterpart.
cdef inline void Multiply_Vector2_Vector2_out(
        Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.op_Multiply(Vector2, Vector2): Each component times its counterpart.
cdef inline Vec2 op_Multiply_Vector2_Vector2(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Divide(Vector2, Single): Over a number.
cdef inline Vec2 Divide_Vector2_Single(Vec2 value1, float divider) noexcept nogil:
    cdef Vec2 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 2)
    return made


# Vector2.Divide(ref Vector2, Single, out Vector2): Over a number.
cdef inline void Divide_Vector2_Single_out(Vec2 value1, float divider, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 2)
    result[0] = made


# Vector2.op_Division(Vector2, Single): Over a number.
cdef inline Vec2 op_Division_Vector2_Single(Vec2 value1, float divider) noexcept nogil:
    cdef Vec2 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 2)
    return made


# Vector2.Divide(Vector2, Vector2): Each component over its counterpart.
cdef inline Vec2 Divide_Vector2_Vector2(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Divide(ref Vector2, ref Vector2, out Vector2): Each component over its counterpart.
cdef inline void Divide_Vector2_Vector2_out(Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.op_Division(Vector2, Vector2): Each component over its counterpart.
cdef inline Vec2 op_Division_Vector2_Vector2(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.op_Multiply(Single, Vector2): Each component times a number.
cdef inline Vec2 op_Multiply_Single_Vector2(float scaleFactor, Vec2 value) noexcept nogil:
    cdef Vec2 made
    _lanes.scale(<const float*>&value, scaleFactor, <float*>&made, 2)
    return made


# Vector2.Lerp(Vector2, Vector2, Single): The point a fraction of the way from the first value to
# the second.
cdef inline Vec2 Lerp(Vec2 value1, Vec2 value2, float amount) noexcept nogil:
    cdef Vec2 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 2)
    return made


# Vector2.Lerp(ref Vector2, ref Vector2, Single, out Vector2): The point a fraction of the way from
# the first value to the second.
cdef inline void Lerp_out(Vec2 value1, Vec2 value2, float amount, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 2)
    result[0] = made


# Vector2.SmoothStep(Vector2, Vector2, Single): A cubic ease between two values.
cdef inline Vec2 SmoothStep(Vec2 value1, Vec2 value2, float amount) noexcept nogil:
    cdef Vec2 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 2)
    return made


# Vector2.SmoothStep(ref Vector2, ref Vector2, Single, out Vector2): A cubic ease between two
# values.
cdef inline void SmoothStep_out(
        Vec2 value1, Vec2 value2, float amount, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 2)
    result[0] = made


# Vector2.Barycentric(Vector2, Vector2, Vector2, Single, Single): The point of a triangle with these
# weights for its second and third vertex.
cdef inline Vec2 Barycentric(
        Vec2 value1, Vec2 value2, Vec2 value3, float amount1, float amount2) noexcept nogil:
    cdef Vec2 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 2)
    return made


# Vector2.Barycentric(ref Vector2, ref Vector2, ref Vector2, Single, Single, out Vector2): The point
# of a triangle with these weights for its second and third vertex.
cdef inline void Barycentric_out(
        Vec2 value1, Vec2 value2, Vec2 value3, float amount1, float amount2,
        Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 2)
    result[0] = made


# Vector2.CatmullRom(Vector2, Vector2, Vector2, Vector2, Single): The Catmull-Rom spline through
# four values, between the middle two.
cdef inline Vec2 CatmullRom(
        Vec2 value1, Vec2 value2, Vec2 value3, Vec2 value4, float amount) noexcept nogil:
    cdef Vec2 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.ALL_WIDE, <float*>&made, 2)
    return made


# Vector2.CatmullRom(ref Vector2, ref Vector2, ref Vector2, ref Vector2, Single, out Vector2): The
# Catmull-Rom spline through four values, between the middle two.
cdef inline void CatmullRom_out(
        Vec2 value1, Vec2 value2, Vec2 value3, Vec2 value4, float amount,
        Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.CUBE_STORED, <float*>&made, 2)
    result[0] = made


# Vector2.Hermite(Vector2, Vector2, Vector2, Vector2, Single): The Hermite spline between two values
# with the given tangents.
cdef inline Vec2 Hermite(
        Vec2 value1, Vec2 tangent1, Vec2 value2, Vec2 tangent2, float amount) noexcept nogil:
    cdef Vec2 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.FIRST_WEIGHT_STORED, <float*>&made, 2)
    return made


# Vector2.Hermite(ref Vector2, ref Vector2, ref Vector2, ref Vector2, Single, out Vector2): The
# Hermite spline between two values with the given tangents.
cdef inline void Hermite_out(
        Vec2 value1, Vec2 tangent1, Vec2 value2, Vec2 tangent2, float amount,
        Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.ALL_WIDE, <float*>&made, 2)
    result[0] = made


# Vector2.Length(): The length.
cdef inline float Length(Vec2 self) noexcept nogil:
    return <float>_lanes.length(<const float*>&self, 2)


# Vector2.LengthSquared(): The square of the length.
cdef inline float LengthSquared(Vec2 self) noexcept nogil:
    return <float>_lanes.length_squared(<const float*>&self, 2)


# Vector2.Normalize(): Scales this value to length 1.
cdef inline void Normalize(Vec2* self) noexcept nogil:
    cdef Vec2 made
    _lanes.normalize(<const float*>self, <float*>&made, 2)
    self[0] = made


# Vector2.Normalize(Vector2): A copy of the value, scaled to length 1.
cdef inline Vec2 Normalize_Vector2(Vec2 value) noexcept nogil:
    cdef Vec2 made
    _lanes.normalize(<const float*>&value, <float*>&made, 2)
    return made


# Vector2.Normalize(ref Vector2, out Vector2): A copy of the value, scaled to length 1.
cdef inline void Normalize_Vector2_out(Vec2 value, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.normalize(<const float*>&value, <float*>&made, 2)
    result[0] = made


# Vector2.Dot(Vector2, Vector2): The dot product.
cdef inline float Dot(Vec2 value1, Vec2 value2) noexcept nogil:
    return <float>_lanes.dot(<const float*>&value1, <const float*>&value2, 2)


# Vector2.Dot(ref Vector2, ref Vector2, out Single): The dot product.
cdef inline void Dot_out(Vec2 value1, Vec2 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.dot(<const float*>&value1, <const float*>&value2, 2)


# Vector2.Distance(Vector2, Vector2): The distance between two points.
cdef inline float Distance(Vec2 value1, Vec2 value2) noexcept nogil:
    return <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 2)


# Vector2.Distance(ref Vector2, ref Vector2, out Single): The distance between two points.
cdef inline void Distance_out(Vec2 value1, Vec2 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 2)


# Vector2.DistanceSquared(Vector2, Vector2): The square of the distance between two points.
cdef inline float DistanceSquared(Vec2 value1, Vec2 value2) noexcept nogil:
    return <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 2)


# Vector2.DistanceSquared(ref Vector2, ref Vector2, out Single): The square of the distance between
# two points.
cdef inline void DistanceSquared_out(Vec2 value1, Vec2 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 2)


# Vector2.Min(Vector2, Vector2): The lesser of each component.
cdef inline Vec2 Min(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Min(ref Vector2, ref Vector2, out Vector2): The lesser of each component.
cdef inline void Min_out(Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.Max(Vector2, Vector2): The greater of each component.
cdef inline Vec2 Max(Vec2 value1, Vec2 value2) noexcept nogil:
    cdef Vec2 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    return made


# Vector2.Max(ref Vector2, ref Vector2, out Vector2): The greater of each component.
cdef inline void Max_out(Vec2 value1, Vec2 value2, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 2)
    result[0] = made


# Vector2.Clamp(Vector2, Vector2, Vector2): The value held between two bounds.
cdef inline Vec2 Clamp(Vec2 value1, Vec2 min, Vec2 max) noexcept nogil:
    cdef Vec2 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 2)
    return made


# Vector2.Clamp(ref Vector2, ref Vector2, ref Vector2, out Vector2): The value held between two
# bounds.
cdef inline void Clamp_out(Vec2 value1, Vec2 min, Vec2 max, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 2)
    result[0] = made


# Vector2.Reflect(Vector2, Vector2): The vector bounced off a surface with this normal.
cdef inline Vec2 Reflect(Vec2 vector, Vec2 normal) noexcept nogil:
    cdef Vec2 made
    _lanes.reflect(<const float*>&vector, <const float*>&normal, <float*>&made, 2)
    return made


# Vector2.Reflect(ref Vector2, ref Vector2, out Vector2): The vector bounced off a surface with this
# normal.
cdef inline void Reflect_out(Vec2 vector, Vec2 normal, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _lanes.reflect(<const float*>&vector, <const float*>&normal, <float*>&made, 2)
    result[0] = made


# Vector2.Transform(Vector2, Matrix): The position times a matrix.
cdef inline Vec2 Transform_Vector2_Matrix(Vec2 position, const Mat4* matrix) noexcept nogil:
    cdef Vec2 made
    _matrix.transform(<const float*>&position, 2, matrix, True, <float*>&made, 2)
    return made


# Vector2.Transform(ref Vector2, ref Matrix, out Vector2): The position times a matrix.
cdef inline void Transform_Vector2_Matrix_out(
        Vec2 position, const Mat4* matrix, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _matrix.transform(<const float*>&position, 2, matrix, True, <float*>&made, 2)
    result[0] = made


# Vector2.TransformNormal(Vector2, Matrix): The normal times a matrix, without its translation.
cdef inline Vec2 TransformNormal(Vec2 normal, const Mat4* matrix) noexcept nogil:
    cdef Vec2 made
    _matrix.transform(<const float*>&normal, 2, matrix, False, <float*>&made, 2)
    return made


# Vector2.TransformNormal(ref Vector2, ref Matrix, out Vector2): The normal times a matrix, without
# its translation.
cdef inline void TransformNormal_out(Vec2 normal, const Mat4* matrix, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _matrix.transform(<const float*>&normal, 2, matrix, False, <float*>&made, 2)
    result[0] = made


# Vector2.Transform(Vector2, Quaternion): The value turned by a quaternion.
cdef inline Vec2 Transform_Vector2_Quaternion(Vec2 value, Vec4 rotation) noexcept nogil:
    cdef Vec2 made
    _rotation.rotate(<const float*>&value, 2, rotation, _rotation.VECTOR2, <float*>&made, 2)
    return made


# Vector2.Transform(ref Vector2, ref Quaternion, out Vector2): The value turned by a quaternion.
cdef inline void Transform_Vector2_Quaternion_out(
        Vec2 value, Vec4 rotation, Vec2* result) noexcept nogil:
    cdef Vec2 made
    _rotation.rotate(<const float*>&value, 2, rotation, _rotation.VECTOR2_REF, <float*>&made, 2)
    result[0] = made
