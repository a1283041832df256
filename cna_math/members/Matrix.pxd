# cython: language_level=3, cdivision=True
# The members of Matrix. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport BY_REF, BY_VALUE, vec3
from cna_math.members.types cimport Mat4, Parts, Plane, Thrown, Vec3, Vec4
cimport cna_math._kernels.affine as _affine
cimport cna_math._kernels.decompose as _decompose
cimport cna_math._kernels.facing as _facing
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.matrix as _matrix
cimport cna_math._kernels.projection as _projection
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.scalar as _scalar
cimport cna_math._kernels.state as _state
cimport cna_math._kernels.vector as _vector


# Matrix.new(Single, Single, Single, Single, Single, Single, Single, Single, Single, Single, Single,
# Single, Single, Single, Single, Single): From each component.
cdef inline Mat4 new_16_Single(
        float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24,
        float m31, float m32, float m33, float m34, float m41, float m42, float m43,
        float m44) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>&m11, 4)
    memcpy(<char*>&made + 4, <const char*>&m12, 4)
    memcpy(<char*>&made + 8, <const char*>&m13, 4)
    memcpy(<char*>&made + 12, <const char*>&m14, 4)
    memcpy(<char*>&made + 16, <const char*>&m21, 4)
    memcpy(<char*>&made + 20, <const char*>&m22, 4)
    memcpy(<char*>&made + 24, <const char*>&m23, 4)
    memcpy(<char*>&made + 28, <const char*>&m24, 4)
    memcpy(<char*>&made + 32, <const char*>&m31, 4)
    memcpy(<char*>&made + 36, <const char*>&m32, 4)
    memcpy(<char*>&made + 40, <const char*>&m33, 4)
    memcpy(<char*>&made + 44, <const char*>&m34, 4)
    memcpy(<char*>&made + 48, <const char*>&m41, 4)
    memcpy(<char*>&made + 52, <const char*>&m42, 4)
    memcpy(<char*>&made + 56, <const char*>&m43, 4)
    memcpy(<char*>&made + 60, <const char*>&m44, 4)
    return made


# Matrix.new(): All zero.
cdef inline Mat4 new() noexcept nogil:
    cdef Mat4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 64)
    return made


# Matrix.new(Matrix): A copy, as C#'s assignment makes.
cdef inline Mat4 new_Matrix(const Mat4* other) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>other, 64)
    return made


# Matrix.Equals(Matrix): Whether all fields are equal.
cdef inline bint Equals(const Mat4* self, const Mat4* other) noexcept nogil:
    return <int32_t>_state.equal(self, other, 64, 65535)


# Matrix.op_Equality(Matrix, Matrix): Whether they are equal.
cdef inline bint op_Equality(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    return <int32_t>_state.equal(matrix1, matrix2, 64, 65535)


# Matrix.op_Inequality(Matrix, Matrix): Whether they are unequal.
cdef inline bint op_Inequality(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    return <int32_t>_state.unequal(matrix1, matrix2, 64, 65535)


# Matrix.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(const Mat4* self) noexcept nogil:
    return <int32_t>_state.hash_code(self, 64, 65535)


# Matrix.get_Identity(): The value (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1).
cdef inline Mat4 get_Identity() noexcept nogil:
    cdef Mat4 made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x3f", 64)
    return made


# Matrix.get_Right(): A copy of the first three entries of row 1.
cdef inline Vec3 get_Right(const Mat4* self) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>self, 12)
    return made


# Matrix.set_Right(Vector3): A copy of the first three entries of row 1.
cdef inline void set_Right(Mat4* self, Vec3 value) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>self, 64)
    memcpy(<char*>&made, <const char*>&value, 12)
    self[0] = made


# Matrix.get_Left(): A copy of the first three entries of row 1, negated.
cdef inline Vec3 get_Left(const Mat4* self) noexcept nogil:
    return _vector.negate(self.row[0].xyz)


# Matrix.set_Left(Vector3): A copy of the first three entries of row 1, negated.
cdef inline void set_Left(Mat4* self, Vec3 value) noexcept nogil:
    self[0] = _matrix.with_row(self, 0, _vector.negate(value))


# Matrix.get_Up(): A copy of the first three entries of row 2.
cdef inline Vec3 get_Up(const Mat4* self) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>self + 16, 12)
    return made


# Matrix.set_Up(Vector3): A copy of the first three entries of row 2.
cdef inline void set_Up(Mat4* self, Vec3 value) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>self, 64)
    memcpy(<char*>&made + 16, <const char*>&value, 12)
    self[0] = made


# Matrix.get_Down(): A copy of the first three entries of row 2, negated.
cdef inline Vec3 get_Down(const Mat4* self) noexcept nogil:
    return _vector.negate(self.row[1].xyz)


# Matrix.set_Down(Vector3): A copy of the first three entries of row 2, negated.
cdef inline void set_Down(Mat4* self, Vec3 value) noexcept nogil:
    self[0] = _matrix.with_row(self, 1, _vector.negate(value))


# Matrix.get_Backward(): A copy of the first three entries of row 3.
cdef inline Vec3 get_Backward(const Mat4* self) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>self + 32, 12)
    return made


# Matrix.set_Backward(Vector3): A copy of the first three entries of row 3.
cdef inline void set_Backward(Mat4* self, Vec3 value) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>self, 64)
    memcpy(<char*>&made + 32, <const char*>&value, 12)
    self[0] = made


# Matrix.get_Forward(): A copy of the first three entries of row 3, negated.
cdef inline Vec3 get_Forward(const Mat4* self) noexcept nogil:
    return _vector.negate(self.row[2].xyz)


# Matrix.set_Forward(Vector3): A copy of the first three entries of row 3, negated.
cdef inline void set_Forward(Mat4* self, Vec3 value) noexcept nogil:
    self[0] = _matrix.with_row(self, 2, _vector.negate(value))


# Matrix.get_Translation(): A copy of the first three entries of row 4.
cdef inline Vec3 get_Translation(const Mat4* self) noexcept nogil:
    cdef Vec3 made
    memcpy(<char*>&made, <const char*>self + 48, 12)
    return made


# Matrix.set_Translation(Vector3): A copy of the first three entries of row 4.
cdef inline void set_Translation(Mat4* self, Vec3 value) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>self, 64)
    memcpy(<char*>&made + 48, <const char*>&value, 12)
    self[0] = made


# Matrix.Multiply(Matrix, Matrix): The product, which applies the first matrix and then the second.
cdef inline Mat4 Multiply_Matrix_Matrix(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    return _matrix.multiply(matrix1, matrix2)


# Matrix.Multiply(ref Matrix, ref Matrix, out Matrix): The product, which applies the first matrix
# and then the second.
cdef inline void Multiply_Matrix_Matrix_out(
        const Mat4* matrix1, const Mat4* matrix2, Mat4* result) noexcept nogil:
    result[0] = _matrix.multiply(matrix1, matrix2)


# Matrix.op_Multiply(Matrix, Matrix): The product, which applies the first matrix and then the
# second.
cdef inline Mat4 op_Multiply_Matrix_Matrix(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    return _matrix.multiply(matrix1, matrix2)


# Matrix.Negate(Matrix): Each entry negated.
cdef inline Mat4 Negate(const Mat4* matrix) noexcept nogil:
    cdef Mat4 made
    _lanes.negate(<const float*>matrix, <float*>&made, 16)
    return made


# Matrix.Negate(ref Matrix, out Matrix): Each entry negated.
cdef inline void Negate_out(const Mat4* matrix, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.negate(<const float*>matrix, <float*>&made, 16)
    result[0] = made


# Matrix.op_UnaryNegation(Matrix): Each entry negated.
cdef inline Mat4 op_UnaryNegation(const Mat4* matrix) noexcept nogil:
    cdef Mat4 made
    _lanes.negate(<const float*>matrix, <float*>&made, 16)
    return made


# Matrix.Add(Matrix, Matrix): The sum.
cdef inline Mat4 Add(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.add(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Add(ref Matrix, ref Matrix, out Matrix): The sum.
cdef inline void Add_out(const Mat4* matrix1, const Mat4* matrix2, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.add(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    result[0] = made


# Matrix.op_Addition(Matrix, Matrix): The sum.
cdef inline Mat4 op_Addition(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.add(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Subtract(Matrix, Matrix): The difference.
cdef inline Mat4 Subtract(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.subtract(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Subtract(ref Matrix, ref Matrix, out Matrix): The difference.
cdef inline void Subtract_out(
        const Mat4* matrix1, const Mat4* matrix2, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.subtract(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    result[0] = made


# Matrix.op_Subtraction(Matrix, Matrix): The difference.
cdef inline Mat4 op_Subtraction(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.subtract(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Multiply(Matrix, Single): Each entry times a number.
cdef inline Mat4 Multiply_Matrix_Single(const Mat4* matrix1, float scaleFactor) noexcept nogil:
    cdef Mat4 made
    _lanes.scale(<const float*>matrix1, scaleFactor, <float*>&made, 16)
    return made


# Matrix.Multiply(ref Matrix, Single, out Matrix): Each entry times a number.
cdef inline void Multiply_Matrix_Single_out(
        const Mat4* matrix1, float scaleFactor, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.scale(<const float*>matrix1, scaleFactor, <float*>&made, 16)
    result[0] = made


# Matrix.op_Multiply(Matrix, Single): Each entry times a number.
cdef inline Mat4 op_Multiply_Matrix_Single(const Mat4* matrix1, float scaleFactor) noexcept nogil:
    cdef Mat4 made
    _lanes.scale(<const float*>matrix1, scaleFactor, <float*>&made, 16)
    return made


# Matrix.Divide(Matrix, Matrix): Each entry over its counterpart.
cdef inline Mat4 Divide_Matrix_Matrix(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.divide(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Divide(ref Matrix, ref Matrix, out Matrix): Each entry over its counterpart.
cdef inline void Divide_Matrix_Matrix_out(
        const Mat4* matrix1, const Mat4* matrix2, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.divide(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    result[0] = made


# Matrix.op_Division(Matrix, Matrix): Each entry over its counterpart.
cdef inline Mat4 op_Division_Matrix_Matrix(const Mat4* matrix1, const Mat4* matrix2) noexcept nogil:
    cdef Mat4 made
    _lanes.divide(<const float*>matrix1, <const float*>matrix2, <float*>&made, 16)
    return made


# Matrix.Divide(Matrix, Single): Over a number.
cdef inline Mat4 Divide_Matrix_Single(const Mat4* matrix1, float divider) noexcept nogil:
    cdef Mat4 made
    _lanes.divide_by(<const float*>matrix1, divider, <float*>&made, 16)
    return made


# Matrix.Divide(ref Matrix, Single, out Matrix): Over a number.
cdef inline void Divide_Matrix_Single_out(
        const Mat4* matrix1, float divider, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.divide_by(<const float*>matrix1, divider, <float*>&made, 16)
    result[0] = made


# Matrix.op_Division(Matrix, Single): Over a number.
cdef inline Mat4 op_Division_Matrix_Single(const Mat4* matrix1, float divider) noexcept nogil:
    cdef Mat4 made
    _lanes.divide_by(<const float*>matrix1, divider, <float*>&made, 16)
    return made


# Matrix.op_Multiply(Single, Matrix): Each component times a number.
cdef inline Mat4 op_Multiply_Single_Matrix(float scaleFactor, const Mat4* value) noexcept nogil:
    cdef Mat4 made
    _lanes.scale(<const float*>value, scaleFactor, <float*>&made, 16)
    return made


# Matrix.Decompose(): Splits it into a tuple of success, scale, rotation and translation.
cdef inline Parts Decompose(const Mat4* self) noexcept nogil:
    return _decompose.parts(self)


# Matrix.Decompose(out Vector3, out Quaternion, out Vector3): Splits it into three destinations, and
# says whether it succeeded.
cdef inline void Decompose_out(const Mat4* self, Parts* result) noexcept nogil:
    result[0] = _decompose.parts(self)


# Matrix.Lerp(Matrix, Matrix, Single): The point a fraction of the way from the first value to the
# second.
cdef inline Mat4 Lerp(const Mat4* matrix1, const Mat4* matrix2, float amount) noexcept nogil:
    cdef Mat4 made
    _lanes.lerp(<const float*>matrix1, <const float*>matrix2, amount, <float*>&made, 16)
    return made


# Matrix.Lerp(ref Matrix, ref Matrix, Single, out Matrix): The point a fraction of the way from the
# first value to the second.
cdef inline void Lerp_out(
        const Mat4* matrix1, const Mat4* matrix2, float amount, Mat4* result) noexcept nogil:
    cdef Mat4 made
    _lanes.lerp(<const float*>matrix1, <const float*>matrix2, amount, <float*>&made, 16)
    result[0] = made


# Matrix.Transpose(Matrix): A copy with rows as columns.
cdef inline Mat4 Transpose(const Mat4* matrix) noexcept nogil:
    return _matrix.transpose(matrix)


# Matrix.Transpose(ref Matrix, out Matrix): A copy with rows as columns.
cdef inline void Transpose_out(const Mat4* matrix, Mat4* result) noexcept nogil:
    result[0] = _matrix.transpose(matrix)


# Matrix.Determinant(): The determinant.
cdef inline float Determinant(const Mat4* self) noexcept nogil:
    return <float>_matrix.determinant(self)


# Matrix.Invert(Matrix): The inverse.
cdef inline Mat4 Invert(const Mat4* matrix) noexcept nogil:
    return _matrix.invert(matrix)


# Matrix.Invert(ref Matrix, out Matrix): The inverse.
cdef inline void Invert_out(const Mat4* matrix, Mat4* result) noexcept nogil:
    result[0] = _matrix.invert(matrix)


# Matrix.Transform(Matrix, Quaternion): The matrix followed by a rotation.
cdef inline Mat4 Transform(const Mat4* value, Vec4 rotation) noexcept nogil:
    return _rotation.rotate_rows(value, rotation, _rotation.MATRIX)


# Matrix.Transform(ref Matrix, ref Quaternion, out Matrix): The matrix followed by a rotation.
cdef inline void Transform_out(const Mat4* value, Vec4 rotation, Mat4* result) noexcept nogil:
    result[0] = _rotation.rotate_rows(value, rotation, _rotation.MATRIX_REF)


# Matrix.CreateTranslation(Vector3): The translation by a vector.
cdef inline Mat4 CreateTranslation_Vector3(Vec3 position) noexcept nogil:
    return _affine.translation(position)


# Matrix.CreateTranslation(ref Vector3, out Matrix): The translation by a vector.
cdef inline void CreateTranslation_Vector3_out(Vec3 position, Mat4* result) noexcept nogil:
    result[0] = _affine.translation(position)


# Matrix.CreateTranslation(Single, Single, Single): The translation along each axis.
cdef inline Mat4 CreateTranslation_Single_Single_Single(
        float xPosition, float yPosition, float zPosition) noexcept nogil:
    return _affine.translation(vec3(xPosition, yPosition, zPosition))


# Matrix.CreateTranslation(Single, Single, Single, out Matrix): The translation along each axis.
cdef inline void CreateTranslation_Single_Single_Single_out(
        float xPosition, float yPosition, float zPosition, Mat4* result) noexcept nogil:
    result[0] = _affine.translation(vec3(xPosition, yPosition, zPosition))


# Matrix.CreateScale(Single, Single, Single): The scaling along each axis.
cdef inline Mat4 CreateScale_Single_Single_Single(
        float xScale, float yScale, float zScale) noexcept nogil:
    return _affine.scale(vec3(xScale, yScale, zScale))


# Matrix.CreateScale(Single, Single, Single, out Matrix): The scaling along each axis.
cdef inline void CreateScale_Single_Single_Single_out(
        float xScale, float yScale, float zScale, Mat4* result) noexcept nogil:
    result[0] = _affine.scale(vec3(xScale, yScale, zScale))


# Matrix.CreateScale(Vector3): The scaling by a vector's components.
cdef inline Mat4 CreateScale_Vector3(Vec3 scales) noexcept nogil:
    return _affine.scale(scales)


# Matrix.CreateScale(ref Vector3, out Matrix): The scaling by a vector's components.
cdef inline void CreateScale_Vector3_out(Vec3 scales, Mat4* result) noexcept nogil:
    result[0] = _affine.scale(scales)


# Matrix.CreateScale(Single): The same on all axes.
cdef inline Mat4 CreateScale_Single(float scale) noexcept nogil:
    return _affine.scale(vec3(scale, scale, scale))


# Matrix.CreateScale(Single, out Matrix): The same on all axes.
cdef inline void CreateScale_Single_out(float scale, Mat4* result) noexcept nogil:
    result[0] = _affine.scale(vec3(scale, scale, scale))


# Matrix.CreateRotationX(Single): The rotation about the X axis.
cdef inline Mat4 CreateRotationX(float radians) noexcept nogil:
    return _affine.rotation_about(_affine.X_AXIS, radians)


# Matrix.CreateRotationX(Single, out Matrix): The rotation about the X axis.
cdef inline void CreateRotationX_out(float radians, Mat4* result) noexcept nogil:
    result[0] = _affine.rotation_about(_affine.X_AXIS, radians)


# Matrix.CreateRotationY(Single): The rotation about the Y axis.
cdef inline Mat4 CreateRotationY(float radians) noexcept nogil:
    return _affine.rotation_about(_affine.Y_AXIS, radians)


# Matrix.CreateRotationY(Single, out Matrix): The rotation about the Y axis.
cdef inline void CreateRotationY_out(float radians, Mat4* result) noexcept nogil:
    result[0] = _affine.rotation_about(_affine.Y_AXIS, radians)


# Matrix.CreateRotationZ(Single): The rotation about the Z axis.
cdef inline Mat4 CreateRotationZ(float radians) noexcept nogil:
    return _affine.rotation_about(_affine.Z_AXIS, radians)


# Matrix.CreateRotationZ(Single, out Matrix): The rotation about the Z axis.
cdef inline void CreateRotationZ_out(float radians, Mat4* result) noexcept nogil:
    result[0] = _affine.rotation_about(_affine.Z_AXIS, radians)


# Matrix.CreateFromAxisAngle(Vector3, Single): The rotation about an axis, in radians.
cdef inline Mat4 CreateFromAxisAngle(Vec3 axis, float angle) noexcept nogil:
    return _affine.from_axis_angle(axis, angle, BY_VALUE)


# Matrix.CreateFromAxisAngle(ref Vector3, Single, out Matrix): The rotation about an axis, in
# radians.
cdef inline void CreateFromAxisAngle_out(Vec3 axis, float angle, Mat4* result) noexcept nogil:
    result[0] = _affine.from_axis_angle(axis, angle, BY_REF)


# Matrix.CreateFromQuaternion(Quaternion): The rotation of a quaternion.
cdef inline Mat4 CreateFromQuaternion(Vec4 quaternion) noexcept nogil:
    return _affine.from_quaternion(quaternion, BY_VALUE)


# Matrix.CreateFromQuaternion(ref Quaternion, out Matrix): The rotation of a quaternion.
cdef inline void CreateFromQuaternion_out(Vec4 quaternion, Mat4* result) noexcept nogil:
    result[0] = _affine.from_quaternion(quaternion, BY_REF)


# Matrix.CreateFromYawPitchRoll(Single, Single, Single): The rotation by roll about Z, then pitch
# about X, then yaw about Y, in radians.
cdef inline Mat4 CreateFromYawPitchRoll(float yaw, float pitch, float roll) noexcept nogil:
    return _affine.from_yaw_pitch_roll(yaw, pitch, roll)


# Matrix.CreateFromYawPitchRoll(Single, Single, Single, out Matrix): The rotation by roll about Z,
# then pitch about X, then yaw about Y, in radians.
cdef inline void CreateFromYawPitchRoll_out(
        float yaw, float pitch, float roll, Mat4* result) noexcept nogil:
    result[0] = _affine.from_yaw_pitch_roll(yaw, pitch, roll)


# Matrix.CreateShadow(Vector3, Plane): The flattening onto a plane, along the direction to a light.
cdef inline Mat4 CreateShadow(Vec3 lightDirection, Plane plane) noexcept nogil:
    return _affine.shadow(lightDirection, plane)


# Matrix.CreateShadow(ref Vector3, ref Plane, out Matrix): The flattening onto a plane, along the
# direction to a light.
cdef inline void CreateShadow_out(Vec3 lightDirection, Plane plane, Mat4* result) noexcept nogil:
    result[0] = _affine.shadow(lightDirection, plane)


# Matrix.CreateReflection(Plane): The mirroring in a plane.
cdef inline Mat4 CreateReflection(Plane value) noexcept nogil:
    return _affine.reflection(value)


# Matrix.CreateReflection(ref Plane, out Matrix): The mirroring in a plane.
cdef inline void CreateReflection_out(Plane value, Mat4* result) noexcept nogil:
    result[0] = _affine.reflection(value)


# Matrix.CreateWorld(Vector3, Vector3, Vector3): An object's frame, from where it is and how it is
# turned.
cdef inline Mat4 CreateWorld(Vec3 position, Vec3 forward, Vec3 up) noexcept nogil:
    return _facing.world(position, forward, up)


# Matrix.CreateWorld(ref Vector3, ref Vector3, ref Vector3, out Matrix): An object's frame, from
# where it is and how it is turned.
cdef inline void CreateWorld_out(Vec3 position, Vec3 forward, Vec3 up, Mat4* result) noexcept nogil:
    result[0] = _facing.world(position, forward, up)


# Matrix.CreateLookAt(Vector3, Vector3, Vector3): A camera's view, in which it looks down -Z.
cdef inline Mat4 CreateLookAt(
        Vec3 cameraPosition, Vec3 cameraTarget, Vec3 cameraUpVector) noexcept nogil:
    return _facing.look_at(cameraPosition, cameraTarget, cameraUpVector)


# Matrix.CreateLookAt(ref Vector3, ref Vector3, ref Vector3, out Matrix): A camera's view, in which
# it looks down -Z.
cdef inline void CreateLookAt_out(
        Vec3 cameraPosition, Vec3 cameraTarget, Vec3 cameraUpVector, Mat4* result) noexcept nogil:
    result[0] = _facing.look_at(cameraPosition, cameraTarget, cameraUpVector)


# Matrix.CreateBillboard(Vector3, Vector3, Vector3, Vector3?): A frame that faces the camera.
cdef inline Mat4 CreateBillboard(
        Vec3 objectPosition, Vec3 cameraPosition, Vec3 cameraUpVector,
        const Vec3* cameraForwardVector) noexcept nogil:
    return _facing.billboard(objectPosition, cameraPosition, cameraUpVector, cameraForwardVector)


# Matrix.CreateBillboard(ref Vector3, ref Vector3, ref Vector3, Vector3?, out Matrix): A frame that
# faces the camera.
cdef inline void CreateBillboard_out(
        Vec3 objectPosition, Vec3 cameraPosition, Vec3 cameraUpVector,
        const Vec3* cameraForwardVector, Mat4* result) noexcept nogil:
    result[0] = _facing.billboard(
        objectPosition, cameraPosition, cameraUpVector, cameraForwardVector)


# Matrix.CreateConstrainedBillboard(Vector3, Vector3, Vector3, Vector3?, Vector3?): A frame that
# turns about an axis to face the camera.
cdef inline Mat4 CreateConstrainedBillboard(
        Vec3 objectPosition, Vec3 cameraPosition, Vec3 rotateAxis, const Vec3* cameraForwardVector,
        const Vec3* objectForwardVector) noexcept nogil:
    return _facing.constrained_billboard(
        objectPosition, cameraPosition, rotateAxis, cameraForwardVector, objectForwardVector)


# Matrix.CreateConstrainedBillboard(ref Vector3, ref Vector3, ref Vector3, Vector3?, Vector3?, out
# Matrix): A frame that turns about an axis to face the camera.
cdef inline void CreateConstrainedBillboard_out(
        Vec3 objectPosition, Vec3 cameraPosition, Vec3 rotateAxis, const Vec3* cameraForwardVector,
        const Vec3* objectForwardVector, Mat4* result) noexcept nogil:
    result[0] = _facing.constrained_billboard(
        objectPosition, cameraPosition, rotateAxis, cameraForwardVector, objectForwardVector)


# Matrix.CreatePerspectiveFieldOfView(Single, Single, Single, Single): A perspective, from its
# vertical angle in radians.
cdef inline Thrown CreatePerspectiveFieldOfView(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance,
        Mat4* result) noexcept nogil:
    cdef Mat4 made
    if fieldOfView <= 0 or fieldOfView >= _scalar.PI:
        return "ArgumentOutOfRangeException: " \
            "fieldOfView must lie between 0 and pi radians"
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.field_of_view(fieldOfView, aspectRatio, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreatePerspectiveFieldOfView(Single, Single, Single, Single, out Matrix): A perspective,
# from its vertical angle in radians.
cdef inline Thrown CreatePerspectiveFieldOfView_out(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance,
        Mat4* result) noexcept nogil:
    cdef Mat4 made
    if fieldOfView <= 0 or fieldOfView >= _scalar.PI:
        return "ArgumentOutOfRangeException: " \
            "fieldOfView must lie between 0 and pi radians"
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.field_of_view(fieldOfView, aspectRatio, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreatePerspective(Single, Single, Single, Single): A perspective, from the near plane's
# size.
cdef inline Thrown CreatePerspective(
        float width, float height, float nearPlaneDistance, float farPlaneDistance,
        Mat4* result) noexcept nogil:
    cdef Mat4 made
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.perspective(width, height, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreatePerspective(Single, Single, Single, Single, out Matrix): A perspective, from the near
# plane's size.
cdef inline Thrown CreatePerspective_out(
        float width, float height, float nearPlaneDistance, float farPlaneDistance,
        Mat4* result) noexcept nogil:
    cdef Mat4 made
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.perspective(width, height, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreateOrthographic(Single, Single, Single, Single): A parallel projection, from the view's
# size.
cdef inline Mat4 CreateOrthographic(
        float width, float height, float zNearPlane, float zFarPlane) noexcept nogil:
    return _projection.orthographic(width, height, zNearPlane, zFarPlane)


# Matrix.CreateOrthographic(Single, Single, Single, Single, out Matrix): A parallel projection, from
# the view's size.
cdef inline void CreateOrthographic_out(
        float width, float height, float zNearPlane, float zFarPlane, Mat4* result) noexcept nogil:
    result[0] = _projection.orthographic(width, height, zNearPlane, zFarPlane)


# Matrix.CreatePerspectiveOffCenter(Single, Single, Single, Single, Single, Single): A perspective,
# from the near plane's sides.
cdef inline Thrown CreatePerspectiveOffCenter(
        float left, float right, float bottom, float top, float nearPlaneDistance,
        float farPlaneDistance, Mat4* result) noexcept nogil:
    cdef Mat4 made
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.perspective_off_center(
        left, right, bottom, top, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreatePerspectiveOffCenter(Single, Single, Single, Single, Single, Single, out Matrix): A
# perspective, from the near plane's sides.
cdef inline Thrown CreatePerspectiveOffCenter_out(
        float left, float right, float bottom, float top, float nearPlaneDistance,
        float farPlaneDistance, Mat4* result) noexcept nogil:
    cdef Mat4 made
    if nearPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be greater than 0"
    if farPlaneDistance <= 0:
        return "ArgumentOutOfRangeException: " \
            "farPlaneDistance must be greater than 0"
    if nearPlaneDistance >= farPlaneDistance:
        return "ArgumentOutOfRangeException: " \
            "nearPlaneDistance must be less than farPlaneDistance"
    made = _projection.perspective_off_center(
        left, right, bottom, top, nearPlaneDistance, farPlaneDistance)
    result[0] = made
    return NULL


# Matrix.CreateOrthographicOffCenter(Single, Single, Single, Single, Single, Single): A parallel
# projection, from the view's sides.
cdef inline Mat4 CreateOrthographicOffCenter(
        float left, float right, float bottom, float top, float zNearPlane,
        float zFarPlane) noexcept nogil:
    return _projection.orthographic_off_center(left, right, bottom, top, zNearPlane, zFarPlane)


# Matrix.CreateOrthographicOffCenter(Single, Single, Single, Single, Single, Single, out Matrix): A
# parallel projection, from the view's sides.
cdef inline void CreateOrthographicOffCenter_out(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane,
        Mat4* result) noexcept nogil:
    result[0] = _projection.orthographic_off_center(left, right, bottom, top, zNearPlane, zFarPlane)
