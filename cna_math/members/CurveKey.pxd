# cython: language_level=3, cdivision=True
# The members of CurveKey. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Key
cimport cna_math._kernels.curve as _curve
cimport cna_math._kernels.state as _state


# CurveKey.new(Single, Single): Smooth, with flat tangents.
cdef inline Key new_Single_Single(float position, float value) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>&position, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    memcpy(<char*>&made + 8, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 12)
    return made


# CurveKey.new(Single, Single, Single, Single): Smooth, with these tangents.
cdef inline Key new_Single_Single_Single_Single(
        float position, float value, float tangentIn, float tangentOut) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>&position, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    memcpy(<char*>&made + 8, <const char*>&tangentIn, 4)
    memcpy(<char*>&made + 12, <const char*>&tangentOut, 4)
    memcpy(<char*>&made + 16, <const char*>b"\x00\x00\x00\x00", 4)
    return made


# CurveKey.new(Single, Single, Single, Single, CurveContinuity): From its fields.
cdef inline Key new_Single_Single_Single_Single_CurveContinuity(
        float position, float value, float tangentIn, float tangentOut,
        int32_t continuity) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>&position, 4)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    memcpy(<char*>&made + 8, <const char*>&tangentIn, 4)
    memcpy(<char*>&made + 12, <const char*>&tangentOut, 4)
    memcpy(<char*>&made + 16, <const char*>&continuity, 4)
    return made


# CurveKey.Equals(CurveKey): Whether all fields are equal.
cdef inline bint Equals(Key self, Key other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 20, 15)


# CurveKey.op_Equality(CurveKey, CurveKey): Whether they are equal.
cdef inline bint op_Equality(Key a, Key b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 20, 15)


# CurveKey.op_Inequality(CurveKey, CurveKey): Whether they are unequal.
cdef inline bint op_Inequality(Key a, Key b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 20, 15)


# CurveKey.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Key self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 20, 15)


# CurveKey.get_Position(): Where on the curve it lies.
cdef inline float get_Position(Key self) noexcept nogil:
    cdef float made
    memcpy(<char*>&made, <const char*>&self, 4)
    return made


# CurveKey.get_Value(): The curve's value there.
cdef inline float get_Value(Key self) noexcept nogil:
    cdef float made
    memcpy(<char*>&made, <const char*>&self + 4, 4)
    return made


# CurveKey.set_Value(Single): The curve's value there.
cdef inline void set_Value(Key* self, float value) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>self, 20)
    memcpy(<char*>&made + 4, <const char*>&value, 4)
    self[0] = made


# CurveKey.get_TangentIn(): The slope on arriving, per segment.
cdef inline float get_TangentIn(Key self) noexcept nogil:
    cdef float made
    memcpy(<char*>&made, <const char*>&self + 8, 4)
    return made


# CurveKey.set_TangentIn(Single): The slope on arriving, per segment.
cdef inline void set_TangentIn(Key* self, float value) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>self, 20)
    memcpy(<char*>&made + 8, <const char*>&value, 4)
    self[0] = made


# CurveKey.get_TangentOut(): The slope on leaving, per segment.
cdef inline float get_TangentOut(Key self) noexcept nogil:
    cdef float made
    memcpy(<char*>&made, <const char*>&self + 12, 4)
    return made


# CurveKey.set_TangentOut(Single): The slope on leaving, per segment.
cdef inline void set_TangentOut(Key* self, float value) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>self, 20)
    memcpy(<char*>&made + 12, <const char*>&value, 4)
    self[0] = made


# CurveKey.get_Continuity(): How the curve goes on to the next key.
cdef inline int32_t get_Continuity(Key self) noexcept nogil:
    cdef int32_t made
    memcpy(<char*>&made, <const char*>&self + 16, 4)
    return made


# CurveKey.set_Continuity(CurveContinuity): How the curve goes on to the next key.
cdef inline void set_Continuity(Key* self, int32_t value) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>self, 20)
    memcpy(<char*>&made + 16, <const char*>&value, 4)
    self[0] = made


# CurveKey.Clone(): A copy.
cdef inline Key Clone(Key self) noexcept nogil:
    cdef Key made
    memcpy(<char*>&made, <const char*>&self, 20)
    return made


# CurveKey.CompareTo(CurveKey): -1, 0 or 1, as this key lies before the other, at it or after it.
cdef inline int32_t CompareTo(Key self, Key other) noexcept nogil:
    return <int32_t>_curve.compare_positions(self.position, other.position)
