# cython: language_level=3, cdivision=True
# The members of Vector4. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Mat4, Vec2, Vec3, Vec4
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.matrix as _matrix
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.scalar as _scalar
cimport cna_math._kernels.state as _state


# Vector4.new(Single, Single, Single, Single): From each component.
cdef inline Vec4 new_Single_Single_Single_Single(float x, float y, float z, float w) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    memcpy(<char*>&made + 8, <const char*>&z, 4)
    memcpy(<char*>&made + 12, <const char*>&w, 4)
    return made


# Vector4.new(): All zero.
cdef inline Vec4 new() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Vector4.new(Vector4): A copy, as C#'s assignment makes.
cdef inline Vec4 new_Vector4(Vec4 other) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&other, 16)
    return made


# Vector4.Equals(Vector4): Whether all fields are equal.
cdef inline bint Equals(Vec4 self, Vec4 other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 16, 15)


# Vector4.op_Equality(Vector4, Vector4): Whether they are equal.
cdef inline bint op_Equality(Vec4 value1, Vec4 value2) noexcept nogil:
    return <int32_t>_state.equal(&value1, &value2, 16, 15)


# Vector4.op_Inequality(Vector4, Vector4): Whether they are unequal.
cdef inline bint op_Inequality(Vec4 value1, Vec4 value2) noexcept nogil:
    return <int32_t>_state.unequal(&value1, &value2, 16, 15)


# Vector4.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Vec4 self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 16, 15)


# Vector4.new(Single): With every component the same.
cdef inline Vec4 new_Single(float value) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&value, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    memcpy(<char*>&made + 8, <const char*>&value, 4)
    memcpy(<char*>&made + 12, <const char*>&value, 4)
    return made


# Vector4.new(Vector2, Single, Single): From a shorter vector.
cdef inline Vec4 new_Vector2_Single_Single(Vec2 value, float z, float w) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&value, 8)
    memcpy(<char*>&made + 8, <const char*>&z, 4)
    memcpy(<char*>&made + 12, <const char*>&w, 4)
    return made


# Vector4.new(Vector3, Single): From a shorter vector.
cdef inline Vec4 new_Vector3_Single(Vec3 value, float w) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&value, 12)
    memcpy(<char*>&made + 12, <const char*>&w, 4)
    return made


# Vector4.get_Zero(): The value (0, 0, 0, 0).
cdef inline Vec4 get_Zero() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Vector4.get_One(): The value (1, 1, 1, 1).
cdef inline Vec4 get_One() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x80\x3f\x00\x00\x80\x3f\x00\x00\x80\x3f\x00\x00\x80\x3f", 16)
    return made


# Vector4.get_UnitX(): The value (1, 0, 0, 0).
cdef inline Vec4 get_UnitX() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Vector4.get_UnitY(): The value (0, 1, 0, 0).
cdef inline Vec4 get_UnitY() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Vector4.get_UnitZ(): The value (0, 0, 1, 0).
cdef inline Vec4 get_UnitZ() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00", 16)
    return made


# Vector4.get_UnitW(): The value (0, 0, 0, 1).
cdef inline Vec4 get_UnitW() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f", 16)
    return made


# Vector4.Negate(Vector4): The opposite vector.
cdef inline Vec4 Negate(Vec4 value) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&value, <float*>&made, 4)
    return made


# Vector4.Negate(ref Vector4, out Vector4): The opposite vector.
cdef inline void Negate_out(Vec4 value, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&value, <float*>&made, 4)
    result[0] = made


# Vector4.op_UnaryNegation(Vector4): The opposite vector.
cdef inline Vec4 op_UnaryNegation(Vec4 value) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&value, <float*>&made, 4)
    return made


# Vector4.Add(Vector4, Vector4): The sum.
cdef inline Vec4 Add(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Add(ref Vector4, ref Vector4, out Vector4): The sum.
cdef inline void Add_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.op_Addition(Vector4, Vector4): The sum.
cdef inline Vec4 op_Addition(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Subtract(Vector4, Vector4): The difference.
cdef inline Vec4 Subtract(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Subtract(ref Vector4, ref Vector4, out Vector4): The difference.
cdef inline void Subtract_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.op_Subtraction(Vector4, Vector4): The difference.
cdef inline Vec4 op_Subtraction(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Multiply(Vector4, Single): Each component times a number.
cdef inline Vec4 Multiply_Vector4_Single(Vec4 value1, float scaleFactor) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 4)
    return made


# Vector4.Multiply(ref Vector4, Single, out Vector4): Each component times a number.
cdef inline void Multiply_Vector4_Single_out(
        Vec4 value1, float scaleFactor, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 4)
    result[0] = made


# Vector4.op_Multiply(Vector4, Single): Each component times a number.
cdef inline Vec4 op_Multiply_Vector4_Single(Vec4 value1, float scaleFactor) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&value1, scaleFactor, <float*>&made, 4)
    return made


# Vector4.Multiply(Vector4, Vector4): Each component times its counterpart.
cdef inline Vec4 Multiply_Vector4_Vector4(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Multiply(ref Vector4, ref Vector4, out Vector4): Each component times its counterpart.
cdef inline void Multiply_Vector4_Vector4_out(
        Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.op_Multiply(Vector4, Vector4): Each component times its counterpart.
cdef inline Vec4 op_Multiply_Vector4_Vector4(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.multiply(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Divide(Vector4, Single): Over a number.
cdef inline Vec4 Divide_Vector4_Single(Vec4 value1, float divider) noexcept nogil:
    cdef Vec4 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 4)
    return made


# Vector4.Divide(ref Vector4, Single, out Vector4): Over a number.
cdef inline void Divide_Vector4_Single_out(Vec4 value1, float divider, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 4)
    result[0] = made


# Vector4.op_Division(Vector4, Single): Over a number.
cdef inline Vec4 op_Division_Vector4_Single(Vec4 value1, float divider) noexcept nogil:
    cdef Vec4 made
    _lanes.divide_by(<const float*>&value1, divider, <float*>&made, 4)
    return made


# Vector4.Divide(Vector4, Vector4): Each component over its counterpart.
cdef inline Vec4 Divide_Vector4_Vector4(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Divide(ref Vector4, ref Vector4, out Vector4): Each component over its counterpart.
cdef inline void Divide_Vector4_Vector4_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.op_Division(Vector4, Vector4): Each component over its counterpart.
cdef inline Vec4 op_Division_Vector4_Vector4(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.divide(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.op_Multiply(Single, Vector4): Each component times a number.
cdef inline Vec4 op_Multiply_Single_Vector4(float scaleFactor, Vec4 value) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&value, scaleFactor, <float*>&made, 4)
    return made


# Vector4.Lerp(Vector4, Vector4, Single): The point a fraction of the way from the first value to
# the second.
cdef inline Vec4 Lerp(Vec4 value1, Vec4 value2, float amount) noexcept nogil:
    cdef Vec4 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 4)
    return made


# Vector4.Lerp(ref Vector4, ref Vector4, Single, out Vector4): The point a fraction of the way from
# the first value to the second.
cdef inline void Lerp_out(Vec4 value1, Vec4 value2, float amount, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.lerp(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 4)
    result[0] = made


# Vector4.SmoothStep(Vector4, Vector4, Single): A cubic ease between two values.
cdef inline Vec4 SmoothStep(Vec4 value1, Vec4 value2, float amount) noexcept nogil:
    cdef Vec4 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 4)
    return made


# Vector4.SmoothStep(ref Vector4, ref Vector4, Single, out Vector4): A cubic ease between two
# values.
cdef inline void SmoothStep_out(
        Vec4 value1, Vec4 value2, float amount, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.smooth_step(<const float*>&value1, <const float*>&value2, amount, <float*>&made, 4)
    result[0] = made


# Vector4.Barycentric(Vector4, Vector4, Vector4, Single, Single): The point of a triangle with these
# weights for its second and third vertex.
cdef inline Vec4 Barycentric(
        Vec4 value1, Vec4 value2, Vec4 value3, float amount1, float amount2) noexcept nogil:
    cdef Vec4 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 4)
    return made


# Vector4.Barycentric(ref Vector4, ref Vector4, ref Vector4, Single, Single, out Vector4): The point
# of a triangle with these weights for its second and third vertex.
cdef inline void Barycentric_out(
        Vec4 value1, Vec4 value2, Vec4 value3, float amount1, float amount2,
        Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.barycentric(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, amount1, amount2,
        <float*>&made, 4)
    result[0] = made


# Vector4.CatmullRom(Vector4, Vector4, Vector4, Vector4, Single): The Catmull-Rom spline through
# four values, between the middle two.
cdef inline Vec4 CatmullRom(
        Vec4 value1, Vec4 value2, Vec4 value3, Vec4 value4, float amount) noexcept nogil:
    cdef Vec4 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.CUBE_STORED, <float*>&made, 4)
    return made


# Vector4.CatmullRom(ref Vector4, ref Vector4, ref Vector4, ref Vector4, Single, out Vector4): The
# Catmull-Rom spline through four values, between the middle two.
cdef inline void CatmullRom_out(
        Vec4 value1, Vec4 value2, Vec4 value3, Vec4 value4, float amount,
        Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.catmull_rom(
        <const float*>&value1, <const float*>&value2, <const float*>&value3, <const float*>&value4,
        amount, _scalar.ALL_WIDE, <float*>&made, 4)
    result[0] = made


# Vector4.Hermite(Vector4, Vector4, Vector4, Vector4, Single): The Hermite spline between two values
# with the given tangents.
cdef inline Vec4 Hermite(
        Vec4 value1, Vec4 tangent1, Vec4 value2, Vec4 tangent2, float amount) noexcept nogil:
    cdef Vec4 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.ALL_WIDE, <float*>&made, 4)
    return made


# Vector4.Hermite(ref Vector4, ref Vector4, ref Vector4, ref Vector4, Single, out Vector4): The
# Hermite spline between two values with the given tangents.
cdef inline void Hermite_out(
        Vec4 value1, Vec4 tangent1, Vec4 value2, Vec4 tangent2, float amount,
        Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.hermite(
        <const float*>&value1, <const float*>&tangent1, <const float*>&value2,
        <const float*>&tangent2, amount, _scalar.ALL_WIDE, <float*>&made, 4)
    result[0] = made


# Vector4.Length(): The length.
cdef inline float Length(Vec4 self) noexcept nogil:
    return <float>_lanes.length(<const float*>&self, 4)


# Vector4.LengthSquared(): The square of the length.
cdef inline float LengthSquared(Vec4 self) noexcept nogil:
    return <float>_lanes.length_squared(<const float*>&self, 4)


# Vector4.Normalize(): Scales this value to length 1.
cdef inline void Normalize(Vec4* self) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>self, <float*>&made, 4)
    self[0] = made


# Vector4.Normalize(Vector4): A copy of the value, scaled to length 1.
cdef inline Vec4 Normalize_Vector4(Vec4 vector) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>&vector, <float*>&made, 4)
    return made


# Vector4.Normalize(ref Vector4, out Vector4): A copy of the value, scaled to length 1.
cdef inline void Normalize_Vector4_out(Vec4 vector, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>&vector, <float*>&made, 4)
    result[0] = made


# Vector4.Dot(Vector4, Vector4): The dot product.
cdef inline float Dot(Vec4 vector1, Vec4 vector2) noexcept nogil:
    return <float>_lanes.dot(<const float*>&vector1, <const float*>&vector2, 4)


# Vector4.Dot(ref Vector4, ref Vector4, out Single): The dot product.
cdef inline void Dot_out(Vec4 vector1, Vec4 vector2, float* result) noexcept nogil:
    result[0] = <float>_lanes.dot(<const float*>&vector1, <const float*>&vector2, 4)


# Vector4.Distance(Vector4, Vector4): The distance between two points.
cdef inline float Distance(Vec4 value1, Vec4 value2) noexcept nogil:
    return <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 4)


# Vector4.Distance(ref Vector4, ref Vector4, out Single): The distance between two points.
cdef inline void Distance_out(Vec4 value1, Vec4 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance(<const float*>&value1, <const float*>&value2, 4)


# Vector4.DistanceSquared(Vector4, Vector4): The square of the distance between two points.
cdef inline float DistanceSquared(Vec4 value1, Vec4 value2) noexcept nogil:
    return <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 4)


# Vector4.DistanceSquared(ref Vector4, ref Vector4, out Single): The square of the distance between
# two points.
cdef inline void DistanceSquared_out(Vec4 value1, Vec4 value2, float* result) noexcept nogil:
    result[0] = <float>_lanes.distance_squared(<const float*>&value1, <const float*>&value2, 4)


# Vector4.Min(Vector4, Vector4): The lesser of each component.
cdef inline Vec4 Min(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Min(ref Vector4, ref Vector4, out Vector4): The lesser of each component.
cdef inline void Min_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.minimum(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.Max(Vector4, Vector4): The greater of each component.
cdef inline Vec4 Max(Vec4 value1, Vec4 value2) noexcept nogil:
    cdef Vec4 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    return made


# Vector4.Max(ref Vector4, ref Vector4, out Vector4): The greater of each component.
cdef inline void Max_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.maximum(<const float*>&value1, <const float*>&value2, <float*>&made, 4)
    result[0] = made


# Vector4.Clamp(Vector4, Vector4, Vector4): The value held between two bounds.
cdef inline Vec4 Clamp(Vec4 value1, Vec4 min, Vec4 max) noexcept nogil:
    cdef Vec4 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 4)
    return made


# Vector4.Clamp(ref Vector4, ref Vector4, ref Vector4, out Vector4): The value held between two
# bounds.
cdef inline void Clamp_out(Vec4 value1, Vec4 min, Vec4 max, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.clamp(<const float*>&value1, <const float*>&min, <const float*>&max, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector4, Matrix): The vector times a matrix.
cdef inline Vec4 Transform_Vector4_Matrix(Vec4 vector, const Mat4* matrix) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&vector, 4, matrix, False, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector4, ref Matrix, out Vector4): The vector times a matrix.
cdef inline void Transform_Vector4_Matrix_out(
        Vec4 vector, const Mat4* matrix, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&vector, 4, matrix, False, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector3, Matrix): The position times a matrix.
cdef inline Vec4 Transform_Vector3_Matrix(Vec3 position, const Mat4* matrix) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&position, 3, matrix, True, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector3, ref Matrix, out Vector4): The position times a matrix.
cdef inline void Transform_Vector3_Matrix_out(
        Vec3 position, const Mat4* matrix, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&position, 3, matrix, True, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector2, Matrix): The position times a matrix.
cdef inline Vec4 Transform_Vector2_Matrix(Vec2 position, const Mat4* matrix) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&position, 2, matrix, True, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector2, ref Matrix, out Vector4): The position times a matrix.
cdef inline void Transform_Vector2_Matrix_out(
        Vec2 position, const Mat4* matrix, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&position, 2, matrix, True, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector4, Quaternion): The value turned by a quaternion.
cdef inline Vec4 Transform_Vector4_Quaternion(Vec4 value, Vec4 rotation) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(<const float*>&value, 4, rotation, _rotation.VECTOR4, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector4, ref Quaternion, out Vector4): The value turned by a quaternion.
cdef inline void Transform_Vector4_Quaternion_out(
        Vec4 value, Vec4 rotation, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(<const float*>&value, 4, rotation, _rotation.VECTOR4_REF, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector3, Quaternion): The value turned by a quaternion.
cdef inline Vec4 Transform_Vector3_Quaternion(Vec3 value, Vec4 rotation) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(<const float*>&value, 3, rotation, _rotation.VECTOR4_FROM_3, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector3, ref Quaternion, out Vector4): The value turned by a quaternion.
cdef inline void Transform_Vector3_Quaternion_out(
        Vec3 value, Vec4 rotation, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(
        <const float*>&value, 3, rotation, _rotation.VECTOR4_FROM_3_REF, <float*>&made, 4)
    result[0] = made


# Vector4.Transform(Vector2, Quaternion): The value turned by a quaternion.
cdef inline Vec4 Transform_Vector2_Quaternion(Vec2 value, Vec4 rotation) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(<const float*>&value, 2, rotation, _rotation.VECTOR4_FROM_2, <float*>&made, 4)
    return made


# Vector4.Transform(ref Vector2, ref Quaternion, out Vector4): The value turned by a quaternion.
cdef inline void Transform_Vector2_Quaternion_out(
        Vec2 value, Vec4 rotation, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _rotation.rotate(
        <const float*>&value, 2, rotation, _rotation.VECTOR4_FROM_2_REF, <float*>&made, 4)
    result[0] = made
