# cython: language_level=3, cdivision=True
# The members of HalfSingle. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t, uint16_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport vec4
from cna_math.members.types cimport Vec4
cimport cna_math._kernels.packing as _packing
cimport cna_math._kernels.state as _state


# HalfSingle.new(Single): Packs each number.
cdef inline uint16_t new_Single(float value) noexcept nogil:
    return <uint16_t>_packing.pack_vector(
        vec4(value, 0, 0, 0), _packing.layout_of(_packing.HALF, 16, 0, 0, 0, 0, 16, 16, 16))


# HalfSingle.PackFromVector4(Vector4): Packs the components that this type has.
cdef inline void PackFromVector4(uint16_t* self, Vec4 vector) noexcept nogil:
    self[0] = <uint16_t>_packing.pack_vector(
        vector, _packing.layout_of(_packing.HALF, 16, 0, 0, 0, 0, 16, 16, 16))


# HalfSingle.new(): All zero.
cdef inline uint16_t new() noexcept nogil:
    cdef uint16_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00", 2)
    return made


# HalfSingle.new(HalfSingle): A copy, as C#'s assignment makes.
cdef inline uint16_t new_HalfSingle(uint16_t other) noexcept nogil:
    cdef uint16_t made
    memcpy(<char*>&made, <const char*>&other, 2)
    return made


# HalfSingle.Equals(HalfSingle): Whether all fields are equal.
cdef inline bint Equals(uint16_t self, uint16_t other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 2, 0)


# HalfSingle.op_Equality(HalfSingle, HalfSingle): Whether they are equal.
cdef inline bint op_Equality(uint16_t a, uint16_t b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 2, 0)


# HalfSingle.op_Inequality(HalfSingle, HalfSingle): Whether they are unequal.
cdef inline bint op_Inequality(uint16_t a, uint16_t b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 2, 0)


# HalfSingle.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(uint16_t self) noexcept nogil:
    return <int32_t>_packing.hash_code(self)


# HalfSingle.get_PackedValue(): The bits.
cdef inline uint16_t get_PackedValue(uint16_t self) noexcept nogil:
    cdef uint16_t made
    memcpy(<char*>&made, <const char*>&self, 2)
    return made


# HalfSingle.set_PackedValue(UInt16): The bits.
cdef inline void set_PackedValue(uint16_t* self, uint16_t value) noexcept nogil:
    cdef uint16_t made
    memcpy(<char*>&made, <const char*>self, 2)
    memcpy(<char*>&made, <const char*>&value, 2)
    self[0] = made


# HalfSingle.ToVector4(): Unpacks it into four floats.
cdef inline Vec4 ToVector4(uint16_t self) noexcept nogil:
    cdef Vec4 made
    _packing.unpack_lanes(
        self, _packing.layout_of(_packing.HALF, 16, 0, 0, 0, 0, 16, 16, 16), <float*>&made, 4)
    return made


# HalfSingle.ToSingle(): Unpacks it.
cdef inline float ToSingle(uint16_t self) noexcept nogil:
    return <float>_packing.unpack_lane(
        self, _packing.layout_of(_packing.HALF, 16, 0, 0, 0, 0, 16, 16, 16), 0)
