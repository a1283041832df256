# cython: language_level=3, cdivision=True
# The members of Alpha8. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport vec4
from cna_math.members.types cimport Vec4
cimport cna_math._kernels.packing as _packing
cimport cna_math._kernels.state as _state


# Alpha8.new(Single): Packs each number.
cdef inline uint8_t new_Single(float alpha) noexcept nogil:
    return <uint8_t>_packing.pack_vector(
        vec4(0, 0, 0, alpha), _packing.layout_of(_packing.UNIT, 0, 0, 0, 8, 0, 0, 0, 0))


# Alpha8.PackFromVector4(Vector4): Packs the components that this type has.
cdef inline void PackFromVector4(uint8_t* self, Vec4 vector) noexcept nogil:
    self[0] = <uint8_t>_packing.pack_vector(
        vector, _packing.layout_of(_packing.UNIT, 0, 0, 0, 8, 0, 0, 0, 0))


# Alpha8.new(): All zero.
cdef inline uint8_t new() noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>b"\x00", 1)
    return made


# Alpha8.new(Alpha8): A copy, as C#'s assignment makes.
cdef inline uint8_t new_Alpha8(uint8_t other) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&other, 1)
    return made


# Alpha8.Equals(Alpha8): Whether all fields are equal.
cdef inline bint Equals(uint8_t self, uint8_t other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 1, 0)


# Alpha8.op_Equality(Alpha8, Alpha8): Whether they are equal.
cdef inline bint op_Equality(uint8_t a, uint8_t b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 1, 0)


# Alpha8.op_Inequality(Alpha8, Alpha8): Whether they are unequal.
cdef inline bint op_Inequality(uint8_t a, uint8_t b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 1, 0)


# Alpha8.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(uint8_t self) noexcept nogil:
    return <int32_t>_packing.hash_code(self)


# Alpha8.get_PackedValue(): The bits.
cdef inline uint8_t get_PackedValue(uint8_t self) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&self, 1)
    return made


# Alpha8.set_PackedValue(Byte): The bits.
cdef inline void set_PackedValue(uint8_t* self, uint8_t value) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>self, 1)
    memcpy(<char*>&made, <const char*>&value, 1)
    self[0] = made


# Alpha8.ToVector4(): Unpacks it into four floats.
cdef inline Vec4 ToVector4(uint8_t self) noexcept nogil:
    cdef Vec4 made
    _packing.unpack_lanes(
        self, _packing.layout_of(_packing.UNIT, 0, 0, 0, 8, 0, 0, 0, 0), <float*>&made, 4)
    return made


# Alpha8.ToAlpha(): Unpacks it.
cdef inline float ToAlpha(uint8_t self) noexcept nogil:
    return <float>_packing.unpack_lane(
        self, _packing.layout_of(_packing.UNIT, 0, 0, 0, 8, 0, 0, 0, 0), 3)
