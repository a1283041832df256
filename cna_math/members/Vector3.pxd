# cython: language_level=3, cdivision=True
# The members of Vector3. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Mat4, Vec2, Vec3, Vec4
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.matrix as _matrix
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.scalar as _scalar
cimport cna_math._kernels.state as _state
cimport cna_math._kernels.vector as _vector


# Vector3.new(Single, Single, Single): From each component.
cdef inline Vec3 new_Single_Single_Single(float x, float y, float z) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    memcpy(<char*>&made + 8, <const char*>&z, 4)
    return made


# Vector3.new(): All zero.
cdef inline Vec3 new() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# Vector3.new(Vector3): A copy, as C#'s assignment makes.
cdef inline Vec3 new_Vector3(Vec3 other) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>&other, 12)
    return made


# Vector3.Equals(Vector3): Whether all fields are equal.
cdef inline bint Equals(Vec3 self, Vec3 other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 12, 7)


# Vector3.op_Equality(Vector3, Vector3): Whether they are equal.
cdef inline bint op_Equality(Vec3 value1, Vec3 value2) noexcept nogil:
    return <int32_t>_state.equal(&value1, &value2, 12, 7)


# Vector3.op_Inequality(Vector3, Vector3): Whether they are unequal.
cdef inline bint op_Inequality(Vec3 value1, Vec3 value2) noexcept nogil:
    return <int32_t>_state.unequal(&value1, &value2, 12, 7)


# Vector3.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Vec3 self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 12, 7)


# Vector3.new(Single): With every component the same.
cdef inline Vec3 new_Single(float value) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>&value, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    memcpy(<char*>&made + 8, <const char*>&value, 4)
    return made


# Vector3.new(Vector2, Single): From a shorter vector.
cdef inline Vec3 new_Vector2_Single(Vec2 value, float z) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>&value, 8)
    memcpy(<char*>&made + 8, <const char*>&z, 4)
    return made


# Vector3.get_Zero(): The value (0, 0, 0).
cdef inline Vec3 get_Zero() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# Vector3.get_One(): The value (1, 1, 1).
cdef inline Vec3 get_One() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\x3f\x00\x00\x80\x3f\x00\x00\x80\x3f", 12)
    return made


# Vector3.get_UnitX(): The value (1, 0, 0).
cdef inline Vec3 get_UnitX() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# Vector3.get_UnitY(): The value (0, 1, 0).
cdef inline Vec3 get_UnitY() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00", 12)
    return made


# Vector3.get_UnitZ(): The value (0, 0, 1).
cdef inline Vec3 get_UnitZ() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f", 12)
    return made


# Vector3.Negate(Vector3): The opposite vector.
cdef inline Vec3 Negate(Vec3 value) noexcept nogil:
    cdef Vec3 made
    _lanes.negate(<const float*>&value, <float*>&made, 3)
    return made


# Vector3.Negate(ref Vector3, out Vector3): The opposite vector.
cdef inline void Negate_out(Vec3 value, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.negate(<const float*>&value, <float*>&made, 3)
    result[0] = made


# Vector3.op_UnaryNegation(Vector3): The opposite vector.
cdef inline Vec3 op_UnaryNegation(Vec3 value) noexcept nogil:
    cdef Vec3 made
    _lanes.negate(<const float*>&value, <float*>&made, 3)
    return made


# Vector3.Add(Vector3, Vector3): The sum.
cdef inline Vec3 Add(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Add(ref Vector3, ref Vector3, out Vector3): The sum.
cdef inline void Add_out(Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.op_Addition(Vector3, Vector3): The sum.
cdef inline Vec3 op_Addition(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Subtract(Vector3, Vector3): The difference.
cdef inline Vec3 Subtract(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Subtract(ref Vector3, ref Vector3, out Vector3): The difference.
cdef inline void Subtract_out(Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.op_Subtraction(Vector3, Vector3): The difference.
cdef inline Vec3 op_Subtraction(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Multiply(Vector3, Single): Each component times a number.
cdef inline Vec3 Multiply_Vector3_Single(Vec3 value1, float scaleFactor) noexcept nogil:
    cdef Vec3 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 3)
    return made


# Vector3.Multiply(ref Vector3, Single, out Vector3): Each component times a number.
cdef inline void Multiply_Vector3_Single_out(
        Vec3 value1, float scaleFactor, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 3)
    result[0] = made


# Vector3.op_Multiply(Vector3, Single): Each component times a number.
cdef inline Vec3 op_Multiply_Vector3_Single(Vec3 value1, float scaleFactor) noexcept nogil:
    cdef Vec3 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 3)
    return made


# Vector3.Multiply(Vector3, Vector3): Each component times its counterpart.
cdef inline Vec3 Multiply_Vector3_Vector3(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Multiply(ref Vector3, ref Vector3, out Vector3): Each component times its counterpart.
cdef inline void Multiply_Vector3_Vector3_out(
        Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.op_Multiply(Vector3, Vector3): Each component times its counterpart.
cdef inline Vec3 op_Multiply_Vector3_Vector3(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Divide(Vector3, Single): Over a number.
cdef inline Vec3 Divide_Vector3_Single(Vec3 value1, float value2) noexcept nogil:
    cdef Vec3 made
    _lanes.divide_by(<const float*>&value1, value2, <float*>&made, 3)
    return made


# Vector3.Divide(ref Vector3, Single, out Vector3): Over a number.
cdef inline void Divide_Vector3_Single_out(Vec3 value1, float value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.divide_by(<const float*>&value1, value2, <float*>&made, 3)
    result[0] = made


# Vector3.op_Division(Vector3, Single): Over a number.
cdef inline Vec3 op_Division_Vector3_Single(Vec3 value1, float value2) noexcept nogil:
    cdef Vec3 made
    _lanes.divide_by(<const float*>&value1, value2, <float*>&made, 3)
    return made


# Vector3.Divide(Vector3, Vector3): Each component over its counterpart.
cdef inline Vec3 Divide_Vector3_Vector3(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Divide(ref Vector3, ref Vector3, out Vector3): Each component over its counterpart.
cdef inline void Divide_Vector3_Vector3_out(Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.op_Division(Vector3, Vector3): Each component over its counterpart.
cdef inline Vec3 op_Division_Vector3_Vector3(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.op_Multiply(Single, Vector3): Each component times a number.
cdef inline Vec3 op_Multiply_Single_Vector3(float scaleFactor, Vec3 value) noexcept nogil:
    cdef Vec3 made
    _lanes.scale(<const float*>&value, scaleFactor, <float*>&made, 3)
    return made


# Vector3.Lerp(Vector3, Vector3, Single): The point a fraction of the way from the first value to
# the second.
cdef inline Vec3 Lerp(Vec3 value1, Vec3 value2, float amount) noexcept nogil:
    cdef Vec3 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 3)
    return made


# Vector3.Lerp(ref Vector3, ref Vector3, Single, out Vector3): The point a fraction of the way from
# the first value to the second.
cdef inline void Lerp_out(Vec3 value1, Vec3 value2, float amount, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 3)
    result[0] = made


# Vector3.SmoothStep(Vector3, Vector3, Single): A cubic ease between two values.
cdef inline Vec3 SmoothStep(Vec3 value1, Vec3 value2, float amount) noexcept nogil:
    cdef Vec3 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 3)
    return made


# Vector3.SmoothStep(ref Vector3, ref Vector3, Single, out Vector3): A cubic ease between two
# values.
cdef inline void SmoothStep_out(
        Vec3 value1, Vec3 value2, float amount, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 3)
    result[0] = made


# Vector3.Barycentric(Vector3, Vector3, Vector3, Single, Single): The point of a triangle with these
# weights for its second and third vertex.
cdef inline Vec3 Barycentric(
        Vec3 value1, Vec3 value2, Vec3 value3, float amount1, float amount2) noexcept nogil:
    cdef Vec3 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 3)
    return made


# Vector3.Barycentric(ref Vector3, ref Vector3, ref Vector3, Single, Single, out Vector3): The point
# of a triangle with these weights for its second and third vertex.
cdef inline void Barycentric_out(
        Vec3 value1, Vec3 value2, Vec3 value3, float amount1, float amount2,
        Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 3)
    result[0] = made


# Vector3.CatmullRom(Vector3, Vector3, Vector3, Vector3, Single): The Catmull-Rom spline through
# four values, between the middle two.
cdef inline Vec3 CatmullRom(
        Vec3 value1, Vec3 value2, Vec3 value3, Vec3 value4, float amount) noexcept nogil:
    cdef Vec3 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.CUBE_STORED, <float*>&made, 3)
    return made


# Vector3.CatmullRom(ref Vector3, ref Vector3, ref Vector3, ref Vector3, Single, out Vector3): The
# Catmull-Rom spline through four values, between the middle two.
cdef inline void CatmullRom_out(
        Vec3 value1, Vec3 value2, Vec3 value3, Vec3 value4, float amount,
        Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.CUBE_STORED, <float*>&made, 3)
    result[0] = made


# Vector3.Hermite(Vector3, Vector3, Vector3, Vector3, Single): The Hermite spline between two values
# with the given tangents.
cdef inline Vec3 Hermite(
        Vec3 value1, Vec3 tangent1, Vec3 value2, Vec3 tangent2, float amount) noexcept nogil:
    cdef Vec3 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.ALL_WIDE, <float*>&made, 3)
    return made


# Vector3.Hermite(ref Vector3, ref Vector3, ref Vector3, ref Vector3, Single, out Vector3): The
# Hermite spline between two values with the given tangents.
cdef inline void Hermite_out(
        Vec3 value1, Vec3 tangent1, Vec3 value2, Vec3 tangent2, float amount,
        Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.ALL_WIDE, <float*>&made, 3)
    result[0] = made


# Vector3.Length(): The length.
cdef inline float Length(Vec3 self) noexcept nogil:
    return <float>_lanes.length(<const float*>&self, 3)


# Vector3.LengthSquared(): The square of the length.
cdef inline float LengthSquared(Vec3 self) noexcept nogil:
    return <float>_lanes.length_squared(<const float*>&self, 3)


# Vector3.Normalize(): Scales this value to length 1.
cdef inline void Normalize(Vec3* self) noexcept nogil:
    cdef Vec3 made
    _lanes.normalize(<const float*>self, <float*>&made, 3)
    self[0] = made


# Vector3.Normalize(Vector3): A copy of the value, scaled to length 1.
cdef inline Vec3 Normalize_Vector3(Vec3 value) noexcept nogil:
    cdef Vec3 made
    _lanes.normalize(<const float*>&value, <float*>&made, 3)
    return made


# Vector3.Normalize(ref Vector3, out Vector3): A copy of the value, scaled to length 1.
cdef inline void Normalize_Vector3_out(Vec3 value, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.normalize(<const float*>&value, <float*>&made, 3)
    result[0] = made


# Vector3.Dot(Vector3, Vector3): The dot product.
cdef inline float Dot(Vec3 vector1, Vec3 vector2) noexcept nogil:
    return <float>_lanes.dot(<const float*>&vector1, <const float*>&vector2, 3)


# Vector3.Dot(ref Vector3, ref Vector3, out Single): The dot product.
cdef inline void Dot_out(Vec3 vector1, Vec3 vector2, float* result) noexcept nogil:
    result[0] = <float>_lanes.dot(<const float*>&vector1, <const float*>&vector2, 3)


# Vector3.Distance(Vector3, Vector3): The distance between two points.
cdef inline float Distance(Vec3 value1, Vec3 value2) noexcept nogil:
    return <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 3)


# Vector3.Distance(ref Vector3, ref Vector3, out Single): The distance between two points.
cdef inline void Distance_out(Vec3 value1, Vec3 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 3)


# Vector3.DistanceSquared(Vector3, Vector3): The square of the distance between two points.
cdef inline float DistanceSquared(Vec3 value1, Vec3 value2) noexcept nogil:
    return <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 3)


# Vector3.DistanceSquared(ref Vector3, ref Vector3, out Single): The square of the distance between
# two points.
cdef inline void DistanceSquared_out(Vec3 value1, Vec3 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 3)


# Vector3.Min(Vector3, Vector3): The lesser of each component.
cdef inline Vec3 Min(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Min(ref Vector3, ref Vector3, out Vector3): The lesser of each component.
cdef inline void Min_out(Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.Max(Vector3, Vector3): The greater of each component.
cdef inline Vec3 Max(Vec3 value1, Vec3 value2) noexcept nogil:
    cdef Vec3 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    return made


# Vector3.Max(ref Vector3, ref Vector3, out Vector3): The greater of each component.
cdef inline void Max_out(Vec3 value1, Vec3 value2, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 3)
    result[0] = made


# Vector3.Clamp(Vector3, Vector3, Vector3): The value held between two bounds.
cdef inline Vec3 Clamp(Vec3 value1, Vec3 min, Vec3 max) noexcept nogil:
    cdef Vec3 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 3)
    return made


# Vector3.Clamp(ref Vector3, ref Vector3, ref Vector3, out Vector3): The value held between two
# bounds.
cdef inline void Clamp_out(Vec3 value1, Vec3 min, Vec3 max, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 3)
    result[0] = made


# Vector3.Reflect(Vector3, Vector3): The vector bounced off a surface with this normal.
cdef inline Vec3 Reflect(Vec3 vector, Vec3 normal) noexcept nogil:
    cdef Vec3 made
    _lanes.reflect(<const float*>&vector, <const float*>&normal, <float*>&made, 3)
    return made


# Vector3.Reflect(ref Vector3, ref Vector3, out Vector3): The vector bounced off a surface with this
# normal.
cdef inline void Reflect_out(Vec3 vector, Vec3 normal, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _lanes.reflect(<const float*>&vector, <const float*>&normal, <float*>&made, 3)
    result[0] = made


# Vector3.Cross(Vector3, Vector3): The cross product.
cdef inline Vec3 Cross(Vec3 vector1, Vec3 vector2) noexcept nogil:
    return _vector.cross(vector1, vector2)


# Vector3.Cross(ref Vector3, ref Vector3, out Vector3): The cross product.
cdef inline void Cross_out(Vec3 vector1, Vec3 vector2, Vec3* result) noexcept nogil:
    result[0] = _vector.cross(vector1, vector2)


# Vector3.get_Up(): The value (0, 1, 0).
cdef inline Vec3 get_Up() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00", 12)
    return made


# Vector3.get_Down(): The value (0, -1, 0).
cdef inline Vec3 get_Down() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x80\xbf\x00\x00\x00\x00", 12)
    return made


# Vector3.get_Right(): The value (1, 0, 0).
cdef inline Vec3 get_Right() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# Vector3.get_Left(): The value (-1, 0, 0).
cdef inline Vec3 get_Left() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\xbf\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# Vector3.get_Forward(): The value (0, 0, -1).
cdef inline Vec3 get_Forward() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\xbf", 12)
    return made


# Vector3.get_Backward(): The value (0, 0, 1).
cdef inline Vec3 get_Backward() noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f", 12)
    return made


# Vector3.Transform(Vector3, Matrix): The position times a matrix.
cdef inline Vec3 Transform_Vector3_Matrix(Vec3 position, const Mat4* matrix) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&position, 3, matrix, True, <float*>&made, 3)
    return made


# Vector3.Transform(ref Vector3, ref Matrix, out Vector3): The position times a matrix.
cdef inline void Transform_Vector3_Matrix_out(
        Vec3 position, const Mat4* matrix, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&position, 3, matrix, True, <float*>&made, 3)
    result[0] = made


# Vector3.TransformNormal(Vector3, Matrix): The normal times a matrix, without its translation.
cdef inline Vec3 TransformNormal(Vec3 normal, const Mat4* matrix) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&normal, 3, matrix, False, <float*>&made, 3)
    return made


# Vector3.TransformNormal(ref Vector3, ref Matrix, out Vector3): The normal times a matrix, without
# its translation.
cdef inline void TransformNormal_out(Vec3 normal, const Mat4* matrix, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&normal, 3, matrix, False, <float*>&made, 3)
    result[0] = made


# Vector3.Transform(Vector3, Quaternion): The value turned by a quaternion.
cdef inline Vec3 Transform_Vector3_Quaternion(Vec3 value, Vec4 rotation) noexcept nogil:
    cdef Vec3 made
    _rotation.rotate(<const float*>&value, 3, rotation, _rotation.VECTOR3, <float*>&made, 3)
    return made


# Vector3.Transform(ref Vector3, ref Quaternion, out Vector3): The value turned by a quaternion.
cdef inline void Transform_Vector3_Quaternion_out(
        Vec3 value, Vec4 rotation, Vec3* result) noexcept nogil:
    cdef Vec3 made
    _rotation.rotate(<const float*>&value, 3, rotation, _rotation.VECTOR3_REF, <float*>&made, 3)
    result[0] = made
