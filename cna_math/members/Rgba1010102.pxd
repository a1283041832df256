# cython: language_level=3, cdivision=True
# The members of Rgba1010102. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t, uint32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport vec4
from cna_math.members.types cimport Vec4
cimport cna_math._kernels.packing as _packing
cimport cna_math._kernels.state as _state


# Rgba1010102.new(Vector4): Packs a vector.
cdef inline uint32_t new_Vector4(Vec4 vector) noexcept nogil:
    return <uint32_t>_packing.pack_vector(
        vec4(vector.x, vector.y, vector.z, vector.w),
        _packing.layout_of(_packing.UNIT, 10, 10, 10, 2, 0, 10, 20, 30))


# Rgba1010102.new(Single, Single, Single, Single): Packs each number.
cdef inline uint32_t new_Single_Single_Single_Single(
        float x, float y, float z, float w) noexcept nogil:
    return <uint32_t>_packing.pack_vector(
        vec4(x, y, z, w), _packing.layout_of(_packing.UNIT, 10, 10, 10, 2, 0, 10, 20, 30))


# Rgba1010102.PackFromVector4(Vector4): Packs the components that this type has.
cdef inline void PackFromVector4(uint32_t* self, Vec4 vector) noexcept nogil:
    self[0] = <uint32_t>_packing.pack_vector(
        vector, _packing.layout_of(_packing.UNIT, 10, 10, 10, 2, 0, 10, 20, 30))


# Rgba1010102.new(): All zero.
cdef inline uint32_t new() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00", 4)
    return made


# Rgba1010102.new(Rgba1010102): A copy, as C#'s assignment makes.
cdef inline uint32_t new_Rgba1010102(uint32_t other) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>&other, 4)
    return made


# Rgba1010102.Equals(Rgba1010102): Whether all fields are equal.
cdef inline bint Equals(uint32_t self, uint32_t other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 4, 0)


# Rgba1010102.op_Equality(Rgba1010102, Rgba1010102): Whether they are equal.
cdef inline bint op_Equality(uint32_t a, uint32_t b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 4, 0)


# Rgba1010102.op_Inequality(Rgba1010102, Rgba1010102): Whether they are unequal.
cdef inline bint op_Inequality(uint32_t a, uint32_t b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 4, 0)


# Rgba1010102.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(uint32_t self) noexcept nogil:
    return <int32_t>_packing.hash_code(self)


# Rgba1010102.get_PackedValue(): The bits.
cdef inline uint32_t get_PackedValue(uint32_t self) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>&self, 4)
    return made


# Rgba1010102.set_PackedValue(UInt32): The bits.
cdef inline void set_PackedValue(uint32_t* self, uint32_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made, <const char*>&value, 4)
    self[0] = made


# Rgba1010102.ToVector4(): Unpacks it into four floats.
cdef inline Vec4 ToVector4(uint32_t self) noexcept nogil:
    cdef Vec4 made
    _packing.unpack_lanes(
        self, _packing.layout_of(_packing.UNIT, 10, 10, 10, 2, 0, 10, 20, 30), <float*>&made, 4)
    return made
