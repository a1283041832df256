# cython: language_level=3, cdivision=True
# The members of Rgba64. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport vec4
from cna_math.members.types cimport Vec4
cimport cna_math._kernels.packing as _packing
cimport cna_math._kernels.state as _state


# Rgba64.new(Vector4): Packs a vector.
cdef inline uint64_t new_Vector4(Vec4 vector) noexcept nogil:
    return <uint64_t>_packing.pack_vector(
        vec4(vector.x, vector.y, vector.z, vector.w),
        _packing.layout_of(_packing.UNIT, 16, 16, 16, 16, 0, 16, 32, 48))


# Rgba64.new(Single, Single, Single, Single): Packs each number.
cdef inline uint64_t new_Single_Single_Single_Single(
        float x, float y, float z, float w) noexcept nogil:
    return <uint64_t>_packing.pack_vector(
        vec4(x, y, z, w), _packing.layout_of(_packing.UNIT, 16, 16, 16, 16, 0, 16, 32, 48))


# Rgba64.PackFromVector4(Vector4): Packs the components that this type has.
cdef inline void PackFromVector4(uint64_t* self, Vec4 vector) noexcept nogil:
    self[0] = <uint64_t>_packing.pack_vector(
        vector, _packing.layout_of(_packing.UNIT, 16, 16, 16, 16, 0, 16, 32, 48))


# Rgba64.new(): All zero.
cdef inline uint64_t new() noexcept nogil:
    cdef uint64_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00", 8)
    return made


# Rgba64.new(Rgba64): A copy, as C#'s assignment makes.
cdef inline uint64_t new_Rgba64(uint64_t other) noexcept nogil:
    cdef uint64_t made
    memcpy(<char*>&made, <const char*>&other, 8)
    return made


# Rgba64.Equals(Rgba64): Whether all fields are equal.
cdef inline bint Equals(uint64_t self, uint64_t other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 8, 0)


# Rgba64.op_Equality(Rgba64, Rgba64): Whether they are equal.
cdef inline bint op_Equality(uint64_t a, uint64_t b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 8, 0)


# Rgba64.op_Inequality(Rgba64, Rgba64): Whether they are unequal.
cdef inline bint op_Inequality(uint64_t a, uint64_t b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 8, 0)


# Rgba64.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(uint64_t self) noexcept nogil:
    return <int32_t>_packing.hash_code(self)


# Rgba64.get_PackedValue(): The bits.
cdef inline uint64_t get_PackedValue(uint64_t self) noexcept nogil:
    cdef uint64_t made
    memcpy(<char*>&made, <const char*>&self, 8)
    return made


# Rgba64.set_PackedValue(UInt64): The bits.
cdef inline void set_PackedValue(uint64_t* self, uint64_t value) noexcept nogil:
    cdef uint64_t made
    memcpy(<char*>&made, <const char*>self, 8)
    memcpy(<char*>&made, <const char*>&value, 8)
    self[0] = made


# Rgba64.ToVector4(): Unpacks it into four floats.
cdef inline Vec4 ToVector4(uint64_t self) noexcept nogil:
    cdef Vec4 made
    _packing.unpack_lanes(
        self, _packing.layout_of(_packing.UNIT, 16, 16, 16, 16, 0, 16, 32, 48), <float*>&made, 4)
    return made
