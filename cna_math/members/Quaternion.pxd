# cython: language_level=3, cdivision=True
# The members of Quaternion. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport BY_REF, BY_VALUE
from cna_math.members.types cimport Mat4, Vec3, Vec4
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.quaternion as _quaternion
cimport cna_math._kernels.state as _state


# Quaternion.new(Single, Single, Single, Single): From each component.
cdef inline Vec4 new_Single_Single_Single_Single(float x, float y, float z, float w) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    memcpy(<char*>&made + 8, <const char*>&z, 4)
    memcpy(<char*>&made + 12, <const char*>&w, 4)
    return made


# Quaternion.new(Vector3, Single): From its two parts.
cdef inline Vec4 new_Vector3_Single(Vec3 vectorPart, float scalarPart) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&vectorPart, 12)
    memcpy(<char*>&made + 12, <const char*>&scalarPart, 4)
    return made


# Quaternion.new(): All zero.
cdef inline Vec4 new() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Quaternion.new(Quaternion): A copy, as C#'s assignment makes.
cdef inline Vec4 new_Quaternion(Vec4 other) noexcept nogil:
    cdef Vec4 made
    memcpy(<char*>&made, <const char*>&other, 16)
    return made


# Quaternion.Equals(Quaternion): Whether all fields are equal.
cdef inline bint Equals(Vec4 self, Vec4 other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 16, 15)


# Quaternion.op_Equality(Quaternion, Quaternion): Whether they are equal.
cdef inline bint op_Equality(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return <int32_t>_state.equal(&quaternion1, &quaternion2, 16, 15)


# Quaternion.op_Inequality(Quaternion, Quaternion): Whether they are unequal.
cdef inline bint op_Inequality(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return <int32_t>_state.unequal(&quaternion1, &quaternion2, 16, 15)


# Quaternion.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Vec4 self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 16, 15)


# Quaternion.get_Identity(): The value (0, 0, 0, 1).
cdef inline Vec4 get_Identity() noexcept nogil:
    cdef Vec4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f", 16)
    return made


# Quaternion.Negate(Quaternion): Each component negated.
cdef inline Vec4 Negate(Vec4 quaternion) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&quaternion, <float*>&made, 4)
    return made


# Quaternion.Negate(ref Quaternion, out Quaternion): Each component negated.
cdef inline void Negate_out(Vec4 quaternion, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&quaternion, <float*>&made, 4)
    result[0] = made


# Quaternion.op_UnaryNegation(Quaternion): Each component negated.
cdef inline Vec4 op_UnaryNegation(Vec4 quaternion) noexcept nogil:
    cdef Vec4 made
    _lanes.negate(<const float*>&quaternion, <float*>&made, 4)
    return made


# Quaternion.Add(Quaternion, Quaternion): The sum.
cdef inline Vec4 Add(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    return made


# Quaternion.Add(ref Quaternion, ref Quaternion, out Quaternion): The sum.
cdef inline void Add_out(Vec4 quaternion1, Vec4 quaternion2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    result[0] = made


# Quaternion.op_Addition(Quaternion, Quaternion): The sum.
cdef inline Vec4 op_Addition(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    cdef Vec4 made
    _lanes.add(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    return made


# Quaternion.Subtract(Quaternion, Quaternion): The difference.
cdef inline Vec4 Subtract(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    return made


# Quaternion.Subtract(ref Quaternion, ref Quaternion, out Quaternion): The difference.
cdef inline void Subtract_out(Vec4 quaternion1, Vec4 quaternion2, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    result[0] = made


# Quaternion.op_Subtraction(Quaternion, Quaternion): The difference.
cdef inline Vec4 op_Subtraction(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    cdef Vec4 made
    _lanes.subtract(<const float*>&quaternion1, <const float*>&quaternion2, <float*>&made, 4)
    return made


# Quaternion.Multiply(Quaternion, Single): Each component times a number.
cdef inline Vec4 Multiply_Quaternion_Single(Vec4 quaternion1, float scaleFactor) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&quaternion1, scaleFactor, <float*>&made, 4)
    return made


# Quaternion.Multiply(ref Quaternion, Single, out Quaternion): Each component times a number.
cdef inline void Multiply_Quaternion_Single_out(
        Vec4 quaternion1, float scaleFactor, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&quaternion1, scaleFactor, <float*>&made, 4)
    result[0] = made


# Quaternion.op_Multiply(Quaternion, Single): Each component times a number.
cdef inline Vec4 op_Multiply_Quaternion_Single(Vec4 quaternion1, float scaleFactor) noexcept nogil:
    cdef Vec4 made
    _lanes.scale(<const float*>&quaternion1, scaleFactor, <float*>&made, 4)
    return made


# Quaternion.Multiply(Quaternion, Quaternion): The product, which turns by the second and then by
# the first.
cdef inline Vec4 Multiply_Quaternion_Quaternion(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return _quaternion.multiply(quaternion1, quaternion2, BY_VALUE)


# Quaternion.Multiply(ref Quaternion, ref Quaternion, out Quaternion): The product, which turns by
# the second and then by the first.
cdef inline void Multiply_Quaternion_Quaternion_out(
        Vec4 quaternion1, Vec4 quaternion2, Vec4* result) noexcept nogil:
    result[0] = _quaternion.multiply(quaternion1, quaternion2, BY_REF)


# Quaternion.op_Multiply(Quaternion, Quaternion): The product, which turns by the second and then by
# the first.
cdef inline Vec4 op_Multiply_Quaternion_Quaternion(
        Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return _quaternion.multiply(quaternion1, quaternion2, BY_VALUE)


# Quaternion.Divide(Quaternion, Quaternion): The first times the inverse of the second.
cdef inline Vec4 Divide(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return _quaternion.divide(quaternion1, quaternion2, BY_VALUE)


# Quaternion.Divide(ref Quaternion, ref Quaternion, out Quaternion): The first times the inverse of
# the second.
cdef inline void Divide_out(Vec4 quaternion1, Vec4 quaternion2, Vec4* result) noexcept nogil:
    result[0] = _quaternion.divide(quaternion1, quaternion2, BY_REF)


# Quaternion.op_Division(Quaternion, Quaternion): The first times the inverse of the second.
cdef inline Vec4 op_Division(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return _quaternion.divide(quaternion1, quaternion2, BY_VALUE)


# Quaternion.Length(): The length.
cdef inline float Length(Vec4 self) noexcept nogil:
    return <float>_lanes.length(<const float*>&self, 4)


# Quaternion.LengthSquared(): The square of the length.
cdef inline float LengthSquared(Vec4 self) noexcept nogil:
    return <float>_lanes.length_squared(<const float*>&self, 4)


# Quaternion.Normalize(): Scales this value to length 1.
cdef inline void Normalize(Vec4* self) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>self, <float*>&made, 4)
    self[0] = made


# Quaternion.Normalize(Quaternion): A copy of the value, scaled to length 1.
cdef inline Vec4 Normalize_Quaternion(Vec4 quaternion) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>&quaternion, <float*>&made, 4)
    return made


# Quaternion.Normalize(ref Quaternion, out Quaternion): A copy of the value, scaled to length 1.
cdef inline void Normalize_Quaternion_out(Vec4 quaternion, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.normalize(<const float*>&quaternion, <float*>&made, 4)
    result[0] = made


# Quaternion.Dot(Quaternion, Quaternion): The dot product.
cdef inline float Dot(Vec4 quaternion1, Vec4 quaternion2) noexcept nogil:
    return <float>_lanes.dot(<const float*>&quaternion1, <const float*>&quaternion2, 4)


# Quaternion.Dot(ref Quaternion, ref Quaternion, out Single): The dot product.
cdef inline void Dot_out(Vec4 quaternion1, Vec4 quaternion2, float* result) noexcept nogil:
    result[0] = <float>_lanes.dot(<const float*>&quaternion1, <const float*>&quaternion2, 4)


# Quaternion.Conjugate(): Negates X, Y and Z.
cdef inline void Conjugate(Vec4* self) noexcept nogil:
    cdef Vec4 made
    _lanes.conjugate(<const float*>self, <float*>&made, 4)
    self[0] = made


# Quaternion.Conjugate(Quaternion): A copy with X, Y and Z negated.
cdef inline Vec4 Conjugate_Quaternion(Vec4 value) noexcept nogil:
    cdef Vec4 made
    _lanes.conjugate(<const float*>&value, <float*>&made, 4)
    return made


# Quaternion.Conjugate(ref Quaternion, out Quaternion): A copy with X, Y and Z negated.
cdef inline void Conjugate_Quaternion_out(Vec4 value, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _lanes.conjugate(<const float*>&value, <float*>&made, 4)
    result[0] = made


# Quaternion.Inverse(Quaternion): The conjugate over the squared length, which undoes the rotation.
cdef inline Vec4 Inverse(Vec4 quaternion) noexcept nogil:
    return _quaternion.inverse(quaternion)


# Quaternion.Inverse(ref Quaternion, out Quaternion): The conjugate over the squared length, which
# undoes the rotation.
cdef inline void Inverse_out(Vec4 quaternion, Vec4* result) noexcept nogil:
    result[0] = _quaternion.inverse(quaternion)


# Quaternion.Concatenate(Quaternion, Quaternion): The rotation by the first and then by the second.
cdef inline Vec4 Concatenate(Vec4 value1, Vec4 value2) noexcept nogil:
    return _quaternion.multiply(value2, value1, BY_VALUE)


# Quaternion.Concatenate(ref Quaternion, ref Quaternion, out Quaternion): The rotation by the first
# and then by the second.
cdef inline void Concatenate_out(Vec4 value1, Vec4 value2, Vec4* result) noexcept nogil:
    result[0] = _quaternion.multiply(value2, value1, BY_REF)


# Quaternion.Lerp(Quaternion, Quaternion, Single): The straight blend, the short way round,
# normalised.
cdef inline Vec4 Lerp(Vec4 quaternion1, Vec4 quaternion2, float amount) noexcept nogil:
    return _quaternion.lerp(quaternion1, quaternion2, amount, BY_VALUE)


# Quaternion.Lerp(ref Quaternion, ref Quaternion, Single, out Quaternion): The straight blend, the
# short way round, normalised.
cdef inline void Lerp_out(
        Vec4 quaternion1, Vec4 quaternion2, float amount, Vec4* result) noexcept nogil:
    result[0] = _quaternion.lerp(quaternion1, quaternion2, amount, BY_REF)


# Quaternion.Slerp(Quaternion, Quaternion, Single): The blend at a steady rate along the shorter
# arc.
cdef inline Vec4 Slerp(Vec4 quaternion1, Vec4 quaternion2, float amount) noexcept nogil:
    cdef Vec4 made
    _quaternion.slerp(&quaternion1, &quaternion2, amount, &made)
    return made


# Quaternion.Slerp(ref Quaternion, ref Quaternion, Single, out Quaternion): The blend at a steady
# rate along the shorter arc.
cdef inline void Slerp_out(
        Vec4 quaternion1, Vec4 quaternion2, float amount, Vec4* result) noexcept nogil:
    cdef Vec4 made
    _quaternion.slerp(&quaternion1, &quaternion2, amount, &made)
    result[0] = made


# Quaternion.CreateFromAxisAngle(Vector3, Single): The rotation about an axis, in radians.
cdef inline Vec4 CreateFromAxisAngle(Vec3 axis, float angle) noexcept nogil:
    return _quaternion.from_axis_angle(axis, angle)


# Quaternion.CreateFromAxisAngle(ref Vector3, Single, out Quaternion): The rotation about an axis,
# in radians.
cdef inline void CreateFromAxisAngle_out(Vec3 axis, float angle, Vec4* result) noexcept nogil:
    result[0] = _quaternion.from_axis_angle(axis, angle)


# Quaternion.CreateFromYawPitchRoll(Single, Single, Single): The rotation by roll about Z, then
# pitch about X, then yaw about Y, in radians.
cdef inline Vec4 CreateFromYawPitchRoll(float yaw, float pitch, float roll) noexcept nogil:
    return _quaternion.from_yaw_pitch_roll(yaw, pitch, roll)


# Quaternion.CreateFromYawPitchRoll(Single, Single, Single, out Quaternion): The rotation by roll
# about Z, then pitch about X, then yaw about Y, in radians.
cdef inline void CreateFromYawPitchRoll_out(
        float yaw, float pitch, float roll, Vec4* result) noexcept nogil:
    result[0] = _quaternion.from_yaw_pitch_roll(yaw, pitch, roll)


# Quaternion.CreateFromRotationMatrix(Matrix): The rotation of a matrix.
cdef inline Vec4 CreateFromRotationMatrix(const Mat4* matrix) noexcept nogil:
    return _quaternion.from_rotation_matrix(matrix)


# Quaternion.CreateFromRotationMatrix(ref Matrix, out Quaternion): The rotation of a matrix.
cdef inline void CreateFromRotationMatrix_out(const Mat4* matrix, Vec4* result) noexcept nogil:
    result[0] = _quaternion.from_rotation_matrix(matrix)
