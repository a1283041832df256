# cython: language_level=3, cdivision=True
# The members of Color. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport vec4
from cna_math.members.types cimport Vec3, Vec4
cimport cna_math._kernels.color as _color
cimport cna_math._kernels.state as _state


# Color.new(Int32, Int32, Int32): Opaque, from integers.
cdef inline uint32_t new_Int32_Int32_Int32(int32_t r, int32_t g, int32_t b) noexcept nogil:
    return <uint32_t>_color.from_integers(r, g, b, 255)


# Color.new(Single, Single, Single): Opaque, from floats, if any is one.
cdef inline uint32_t new_Single_Single_Single(float r, float g, float b) noexcept nogil:
    return <uint32_t>_color.from_vector(vec4(r, g, b, 1))


# Color.new(Int32, Int32, Int32, Int32): From integers.
cdef inline uint32_t new_Int32_Int32_Int32_Int32(
        int32_t r, int32_t g, int32_t b, int32_t a) noexcept nogil:
    return <uint32_t>_color.from_integers(r, g, b, a)


# Color.new(Single, Single, Single, Single): From floats, if any is one.
cdef inline uint32_t new_Single_Single_Single_Single(
        float r, float g, float b, float a) noexcept nogil:
    return <uint32_t>_color.from_vector(vec4(r, g, b, a))


# Color.new(Vector3): Opaque, from red, green and blue.
cdef inline uint32_t new_Vector3(Vec3 vector) noexcept nogil:
    return <uint32_t>_color.from_vector(vec4(vector.x, vector.y, vector.z, 1))


# Color.new(Vector4): From red, green, blue and alpha.
cdef inline uint32_t new_Vector4(Vec4 vector) noexcept nogil:
    return <uint32_t>_color.from_vector(vector)


# Color.new(): All zero.
cdef inline uint32_t new() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00", 4)
    return made


# Color.new(Color): A copy, as C#'s assignment makes.
cdef inline uint32_t new_Color(uint32_t other) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>&other, 4)
    return made


# Color.Equals(Color): Whether all fields are equal.
cdef inline bint Equals(uint32_t self, uint32_t other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 4, 0)


# Color.op_Equality(Color, Color): Whether they are equal.
cdef inline bint op_Equality(uint32_t a, uint32_t b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 4, 0)


# Color.op_Inequality(Color, Color): Whether they are unequal.
cdef inline bint op_Inequality(uint32_t a, uint32_t b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 4, 0)


# Color.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(uint32_t self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 4, 0)


# Color.get_R(): Red, from 0 to 255.
cdef inline uint8_t get_R(uint32_t self) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&self, 1)
    return made


# Color.set_R(Byte): Red, from 0 to 255.
cdef inline void set_R(uint32_t* self, uint8_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made, <const char*>&value, 1)
    self[0] = made


# Color.get_G(): Green, from 0 to 255.
cdef inline uint8_t get_G(uint32_t self) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&self + 1, 1)
    return made


# Color.set_G(Byte): Green, from 0 to 255.
cdef inline void set_G(uint32_t* self, uint8_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made + 1, <const char*>&value, 1)
    self[0] = made


# Color.get_B(): Blue, from 0 to 255.
cdef inline uint8_t get_B(uint32_t self) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&self + 2, 1)
    return made


# Color.set_B(Byte): Blue, from 0 to 255.
cdef inline void set_B(uint32_t* self, uint8_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made + 2, <const char*>&value, 1)
    self[0] = made


# Color.get_A(): Alpha, from 0 to 255.
cdef inline uint8_t get_A(uint32_t self) noexcept nogil:
    cdef uint8_t made
    memcpy(<char*>&made, <const char*>&self + 3, 1)
    return made


# Color.set_A(Byte): Alpha, from 0 to 255.
cdef inline void set_A(uint32_t* self, uint8_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made + 3, <const char*>&value, 1)
    self[0] = made


# Color.get_PackedValue(): The word: AABBGGRR.
cdef inline uint32_t get_PackedValue(uint32_t self) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>&self, 4)
    return made


# Color.set_PackedValue(UInt32): The word: AABBGGRR.
cdef inline void set_PackedValue(uint32_t* self, uint32_t value) noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>self, 4)
    memcpy(<char*>&made, <const char*>&value, 4)
    self[0] = made


# Color.get_AliceBlue(): The value (240, 248, 255, 255).
cdef inline uint32_t get_AliceBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf0\xf8\xff\xff", 4)
    return made


# Color.get_AntiqueWhite(): The value (250, 235, 215, 255).
cdef inline uint32_t get_AntiqueWhite() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xfa\xeb\xd7\xff", 4)
    return made


# Color.get_Aqua(): The value (0, 255, 255, 255).
cdef inline uint32_t get_Aqua() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xff\xff\xff", 4)
    return made


# Color.get_Aquamarine(): The value (127, 255, 212, 255).
cdef inline uint32_t get_Aquamarine() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x7f\xff\xd4\xff", 4)
    return made


# Color.get_Azure(): The value (240, 255, 255, 255).
cdef inline uint32_t get_Azure() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf0\xff\xff\xff", 4)
    return made


# Color.get_Beige(): The value (245, 245, 220, 255).
cdef inline uint32_t get_Beige() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf5\xf5\xdc\xff", 4)
    return made


# Color.get_Bisque(): The value (255, 228, 196, 255).
cdef inline uint32_t get_Bisque() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xe4\xc4\xff", 4)
    return made


# Color.get_Black(): The value (0, 0, 0, 255).
cdef inline uint32_t get_Black() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\xff", 4)
    return made


# Color.get_BlanchedAlmond(): The value (255, 235, 205, 255).
cdef inline uint32_t get_BlanchedAlmond() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xeb\xcd\xff", 4)
    return made


# Color.get_Blue(): The value (0, 0, 255, 255).
cdef inline uint32_t get_Blue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\xff\xff", 4)
    return made


# Color.get_BlueViolet(): The value (138, 43, 226, 255).
cdef inline uint32_t get_BlueViolet() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x8a\x2b\xe2\xff", 4)
    return made


# Color.get_Brown(): The value (165, 42, 42, 255).
cdef inline uint32_t get_Brown() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xa5\x2a\x2a\xff", 4)
    return made


# Color.get_BurlyWood(): The value (222, 184, 135, 255).
cdef inline uint32_t get_BurlyWood() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xde\xb8\x87\xff", 4)
    return made


# Color.get_CadetBlue(): The value (95, 158, 160, 255).
cdef inline uint32_t get_CadetBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x5f\x9e\xa0\xff", 4)
    return made


# Color.get_Chartreuse(): The value (127, 255, 0, 255).
cdef inline uint32_t get_Chartreuse() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x7f\xff\x00\xff", 4)
    return made


# Color.get_Chocolate(): The value (210, 105, 30, 255).
cdef inline uint32_t get_Chocolate() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xd2\x69\x1e\xff", 4)
    return made


# Color.get_Coral(): The value (255, 127, 80, 255).
cdef inline uint32_t get_Coral() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x7f\x50\xff", 4)
    return made


# Color.get_CornflowerBlue(): The value (100, 149, 237, 255).
cdef inline uint32_t get_CornflowerBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x64\x95\xed\xff", 4)
    return made


# Color.get_Cornsilk(): The value (255, 248, 220, 255).
cdef inline uint32_t get_Cornsilk() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xf8\xdc\xff", 4)
    return made


# Color.get_Crimson(): The value (220, 20, 60, 255).
cdef inline uint32_t get_Crimson() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xdc\x14\x3c\xff", 4)
    return made


# Color.get_Cyan(): The value (0, 255, 255, 255).
cdef inline uint32_t get_Cyan() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xff\xff\xff", 4)
    return made


# Color.get_DarkBlue(): The value (0, 0, 139, 255).
cdef inline uint32_t get_DarkBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x8b\xff", 4)
    return made


# Color.get_DarkCyan(): The value (0, 139, 139, 255).
cdef inline uint32_t get_DarkCyan() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x8b\x8b\xff", 4)
    return made


# Color.get_DarkGoldenrod(): The value (184, 134, 11, 255).
cdef inline uint32_t get_DarkGoldenrod() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xb8\x86\x0b\xff", 4)
    return made


# Color.get_DarkGray(): The value (169, 169, 169, 255).
cdef inline uint32_t get_DarkGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xa9\xa9\xa9\xff", 4)
    return made


# Color.get_DarkGreen(): The value (0, 100, 0, 255).
cdef inline uint32_t get_DarkGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x64\x00\xff", 4)
    return made


# Color.get_DarkKhaki(): The value (189, 183, 107, 255).
cdef inline uint32_t get_DarkKhaki() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xbd\xb7\x6b\xff", 4)
    return made


# Color.get_DarkMagenta(): The value (139, 0, 139, 255).
cdef inline uint32_t get_DarkMagenta() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x8b\x00\x8b\xff", 4)
    return made


# Color.get_DarkOliveGreen(): The value (85, 107, 47, 255).
cdef inline uint32_t get_DarkOliveGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x55\x6b\x2f\xff", 4)
    return made


# Color.get_DarkOrange(): The value (255, 140, 0, 255).
cdef inline uint32_t get_DarkOrange() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x8c\x00\xff", 4)
    return made


# Color.get_DarkOrchid(): The value (153, 50, 204, 255).
cdef inline uint32_t get_DarkOrchid() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x99\x32\xcc\xff", 4)
    return made


# Color.get_DarkRed(): The value (139, 0, 0, 255).
cdef inline uint32_t get_DarkRed() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x8b\x00\x00\xff", 4)
    return made


# Color.get_DarkSalmon(): The value (233, 150, 122, 255).
cdef inline uint32_t get_DarkSalmon() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xe9\x96\x7a\xff", 4)
    return made


# Color.get_DarkSeaGreen(): The value (143, 188, 139, 255).
cdef inline uint32_t get_DarkSeaGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x8f\xbc\x8b\xff", 4)
    return made


# Color.get_DarkSlateBlue(): The value (72, 61, 139, 255).
cdef inline uint32_t get_DarkSlateBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x48\x3d\x8b\xff", 4)
    return made


# Color.get_DarkSlateGray(): The value (47, 79, 79, 255).
cdef inline uint32_t get_DarkSlateGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x2f\x4f\x4f\xff", 4)
    return made


# Color.get_DarkTurquoise(): The value (0, 206, 209, 255).
cdef inline uint32_t get_DarkTurquoise() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xce\xd1\xff", 4)
    return made


# Color.get_DarkViolet(): The value (148, 0, 211, 255).
cdef inline uint32_t get_DarkViolet() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x94\x00\xd3\xff", 4)
    return made


# Color.get_DeepPink(): The value (255, 20, 147, 255).
cdef inline uint32_t get_DeepPink() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x14\x93\xff", 4)
    return made


# Color.get_DeepSkyBlue(): The value (0, 191, 255, 255).
cdef inline uint32_t get_DeepSkyBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xbf\xff\xff", 4)
    return made


# Color.get_DimGray(): The value (105, 105, 105, 255).
cdef inline uint32_t get_DimGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x69\x69\x69\xff", 4)
    return made


# Color.get_DodgerBlue(): The value (30, 144, 255, 255).
cdef inline uint32_t get_DodgerBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x1e\x90\xff\xff", 4)
    return made


# Color.get_Firebrick(): The value (178, 34, 34, 255).
cdef inline uint32_t get_Firebrick() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xb2\x22\x22\xff", 4)
    return made


# Color.get_FloralWhite(): The value (255, 250, 240, 255).
cdef inline uint32_t get_FloralWhite() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xfa\xf0\xff", 4)
    return made


# Color.get_ForestGreen(): The value (34, 139, 34, 255).
cdef inline uint32_t get_ForestGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x22\x8b\x22\xff", 4)
    return made


# Color.get_Fuchsia(): The value (255, 0, 255, 255).
cdef inline uint32_t get_Fuchsia() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x00\xff\xff", 4)
    return made


# Color.get_Gainsboro(): The value (220, 220, 220, 255).
cdef inline uint32_t get_Gainsboro() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xdc\xdc\xdc\xff", 4)
    return made


# Color.get_GhostWhite(): The value (248, 248, 255, 255).
cdef inline uint32_t get_GhostWhite() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf8\xf8\xff\xff", 4)
    return made


# Color.get_Gold(): The value (255, 215, 0, 255).
cdef inline uint32_t get_Gold() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xd7\x00\xff", 4)
    return made


# Color.get_Goldenrod(): The value (218, 165, 32, 255).
cdef inline uint32_t get_Goldenrod() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xda\xa5\x20\xff", 4)
    return made


# Color.get_Gray(): The value (128, 128, 128, 255).
cdef inline uint32_t get_Gray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x80\x80\x80\xff", 4)
    return made


# Color.get_Green(): The value (0, 128, 0, 255).
cdef inline uint32_t get_Green() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x80\x00\xff", 4)
    return made


# Color.get_GreenYellow(): The value (173, 255, 47, 255).
cdef inline uint32_t get_GreenYellow() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xad\xff\x2f\xff", 4)
    return made


# Color.get_Honeydew(): The value (240, 255, 240, 255).
cdef inline uint32_t get_Honeydew() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf0\xff\xf0\xff", 4)
    return made


# Color.get_HotPink(): The value (255, 105, 180, 255).
cdef inline uint32_t get_HotPink() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x69\xb4\xff", 4)
    return made


# Color.get_IndianRed(): The value (205, 92, 92, 255).
cdef inline uint32_t get_IndianRed() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xcd\x5c\x5c\xff", 4)
    return made


# Color.get_Indigo(): The value (75, 0, 130, 255).
cdef inline uint32_t get_Indigo() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x4b\x00\x82\xff", 4)
    return made


# Color.get_Ivory(): The value (255, 255, 240, 255).
cdef inline uint32_t get_Ivory() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xff\xf0\xff", 4)
    return made


# Color.get_Khaki(): The value (240, 230, 140, 255).
cdef inline uint32_t get_Khaki() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf0\xe6\x8c\xff", 4)
    return made


# Color.get_Lavender(): The value (230, 230, 250, 255).
cdef inline uint32_t get_Lavender() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xe6\xe6\xfa\xff", 4)
    return made


# Color.get_LavenderBlush(): The value (255, 240, 245, 255).
cdef inline uint32_t get_LavenderBlush() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xf0\xf5\xff", 4)
    return made


# Color.get_LawnGreen(): The value (124, 252, 0, 255).
cdef inline uint32_t get_LawnGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x7c\xfc\x00\xff", 4)
    return made


# Color.get_LemonChiffon(): The value (255, 250, 205, 255).
cdef inline uint32_t get_LemonChiffon() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xfa\xcd\xff", 4)
    return made


# Color.get_LightBlue(): The value (173, 216, 230, 255).
cdef inline uint32_t get_LightBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xad\xd8\xe6\xff", 4)
    return made


# Color.get_LightCoral(): The value (240, 128, 128, 255).
cdef inline uint32_t get_LightCoral() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf0\x80\x80\xff", 4)
    return made


# Color.get_LightCyan(): The value (224, 255, 255, 255).
cdef inline uint32_t get_LightCyan() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xe0\xff\xff\xff", 4)
    return made


# Color.get_LightGoldenrodYellow(): The value (250, 250, 210, 255).
cdef inline uint32_t get_LightGoldenrodYellow() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xfa\xfa\xd2\xff", 4)
    return made


# Color.get_LightGray(): The value (211, 211, 211, 255).
cdef inline uint32_t get_LightGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xd3\xd3\xd3\xff", 4)
    return made


# Color.get_LightGreen(): The value (144, 238, 144, 255).
cdef inline uint32_t get_LightGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x90\xee\x90\xff", 4)
    return made


# Color.get_LightPink(): The value (255, 182, 193, 255).
cdef inline uint32_t get_LightPink() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xb6\xc1\xff", 4)
    return made


# Color.get_LightSalmon(): The value (255, 160, 122, 255).
cdef inline uint32_t get_LightSalmon() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xa0\x7a\xff", 4)
    return made


# Color.get_LightSeaGreen(): The value (32, 178, 170, 255).
cdef inline uint32_t get_LightSeaGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x20\xb2\xaa\xff", 4)
    return made


# Color.get_LightSkyBlue(): The value (135, 206, 250, 255).
cdef inline uint32_t get_LightSkyBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x87\xce\xfa\xff", 4)
    return made


# Color.get_LightSlateGray(): The value (119, 136, 153, 255).
cdef inline uint32_t get_LightSlateGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x77\x88\x99\xff", 4)
    return made


# Color.get_LightSteelBlue(): The value (176, 196, 222, 255).
cdef inline uint32_t get_LightSteelBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xb0\xc4\xde\xff", 4)
    return made


# Color.get_LightYellow(): The value (255, 255, 224, 255).
cdef inline uint32_t get_LightYellow() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xff\xe0\xff", 4)
    return made


# Color.get_Lime(): The value (0, 255, 0, 255).
cdef inline uint32_t get_Lime() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xff\x00\xff", 4)
    return made


# Color.get_LimeGreen(): The value (50, 205, 50, 255).
cdef inline uint32_t get_LimeGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x32\xcd\x32\xff", 4)
    return made


# Color.get_Linen(): The value (250, 240, 230, 255).
cdef inline uint32_t get_Linen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xfa\xf0\xe6\xff", 4)
    return made


# Color.get_Magenta(): The value (255, 0, 255, 255).
cdef inline uint32_t get_Magenta() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x00\xff\xff", 4)
    return made


# Color.get_Maroon(): The value (128, 0, 0, 255).
cdef inline uint32_t get_Maroon() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x80\x00\x00\xff", 4)
    return made


# Color.get_MediumAquamarine(): The value (102, 205, 170, 255).
cdef inline uint32_t get_MediumAquamarine() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x66\xcd\xaa\xff", 4)
    return made


# Color.get_MediumBlue(): The value (0, 0, 205, 255).
cdef inline uint32_t get_MediumBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\xcd\xff", 4)
    return made


# Color.get_MediumOrchid(): The value (186, 85, 211, 255).
cdef inline uint32_t get_MediumOrchid() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xba\x55\xd3\xff", 4)
    return made


# Color.get_MediumPurple(): The value (147, 112, 219, 255).
cdef inline uint32_t get_MediumPurple() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x93\x70\xdb\xff", 4)
    return made


# Color.get_MediumSeaGreen(): The value (60, 179, 113, 255).
cdef inline uint32_t get_MediumSeaGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x3c\xb3\x71\xff", 4)
    return made


# Color.get_MediumSlateBlue(): The value (123, 104, 238, 255).
cdef inline uint32_t get_MediumSlateBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x7b\x68\xee\xff", 4)
    return made


# Color.get_MediumSpringGreen(): The value (0, 250, 154, 255).
cdef inline uint32_t get_MediumSpringGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xfa\x9a\xff", 4)
    return made


# Color.get_MediumTurquoise(): The value (72, 209, 204, 255).
cdef inline uint32_t get_MediumTurquoise() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x48\xd1\xcc\xff", 4)
    return made


# Color.get_MediumVioletRed(): The value (199, 21, 133, 255).
cdef inline uint32_t get_MediumVioletRed() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xc7\x15\x85\xff", 4)
    return made


# Color.get_MidnightBlue(): The value (25, 25, 112, 255).
cdef inline uint32_t get_MidnightBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x19\x19\x70\xff", 4)
    return made


# Color.get_MintCream(): The value (245, 255, 250, 255).
cdef inline uint32_t get_MintCream() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf5\xff\xfa\xff", 4)
    return made


# Color.get_MistyRose(): The value (255, 228, 225, 255).
cdef inline uint32_t get_MistyRose() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xe4\xe1\xff", 4)
    return made


# Color.get_Moccasin(): The value (255, 228, 181, 255).
cdef inline uint32_t get_Moccasin() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xe4\xb5\xff", 4)
    return made


# Color.get_NavajoWhite(): The value (255, 222, 173, 255).
cdef inline uint32_t get_NavajoWhite() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xde\xad\xff", 4)
    return made


# Color.get_Navy(): The value (0, 0, 128, 255).
cdef inline uint32_t get_Navy() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x80\xff", 4)
    return made


# Color.get_OldLace(): The value (253, 245, 230, 255).
cdef inline uint32_t get_OldLace() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xfd\xf5\xe6\xff", 4)
    return made


# Color.get_Olive(): The value (128, 128, 0, 255).
cdef inline uint32_t get_Olive() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x80\x80\x00\xff", 4)
    return made


# Color.get_OliveDrab(): The value (107, 142, 35, 255).
cdef inline uint32_t get_OliveDrab() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x6b\x8e\x23\xff", 4)
    return made


# Color.get_Orange(): The value (255, 165, 0, 255).
cdef inline uint32_t get_Orange() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xa5\x00\xff", 4)
    return made


# Color.get_OrangeRed(): The value (255, 69, 0, 255).
cdef inline uint32_t get_OrangeRed() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x45\x00\xff", 4)
    return made


# Color.get_Orchid(): The value (218, 112, 214, 255).
cdef inline uint32_t get_Orchid() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xda\x70\xd6\xff", 4)
    return made


# Color.get_PaleGoldenrod(): The value (238, 232, 170, 255).
cdef inline uint32_t get_PaleGoldenrod() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xee\xe8\xaa\xff", 4)
    return made


# Color.get_PaleGreen(): The value (152, 251, 152, 255).
cdef inline uint32_t get_PaleGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x98\xfb\x98\xff", 4)
    return made


# Color.get_PaleTurquoise(): The value (175, 238, 238, 255).
cdef inline uint32_t get_PaleTurquoise() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xaf\xee\xee\xff", 4)
    return made


# Color.get_PaleVioletRed(): The value (219, 112, 147, 255).
cdef inline uint32_t get_PaleVioletRed() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xdb\x70\x93\xff", 4)
    return made


# Color.get_PapayaWhip(): The value (255, 239, 213, 255).
cdef inline uint32_t get_PapayaWhip() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xef\xd5\xff", 4)
    return made


# Color.get_PeachPuff(): The value (255, 218, 185, 255).
cdef inline uint32_t get_PeachPuff() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xda\xb9\xff", 4)
    return made


# Color.get_Peru(): The value (205, 133, 63, 255).
cdef inline uint32_t get_Peru() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xcd\x85\x3f\xff", 4)
    return made


# Color.get_Pink(): The value (255, 192, 203, 255).
cdef inline uint32_t get_Pink() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xc0\xcb\xff", 4)
    return made


# Color.get_Plum(): The value (221, 160, 221, 255).
cdef inline uint32_t get_Plum() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xdd\xa0\xdd\xff", 4)
    return made


# Color.get_PowderBlue(): The value (176, 224, 230, 255).
cdef inline uint32_t get_PowderBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xb0\xe0\xe6\xff", 4)
    return made


# Color.get_Purple(): The value (128, 0, 128, 255).
cdef inline uint32_t get_Purple() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x80\x00\x80\xff", 4)
    return made


# Color.get_Red(): The value (255, 0, 0, 255).
cdef inline uint32_t get_Red() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x00\x00\xff", 4)
    return made


# Color.get_RosyBrown(): The value (188, 143, 143, 255).
cdef inline uint32_t get_RosyBrown() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xbc\x8f\x8f\xff", 4)
    return made


# Color.get_RoyalBlue(): The value (65, 105, 225, 255).
cdef inline uint32_t get_RoyalBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x41\x69\xe1\xff", 4)
    return made


# Color.get_SaddleBrown(): The value (139, 69, 19, 255).
cdef inline uint32_t get_SaddleBrown() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x8b\x45\x13\xff", 4)
    return made


# Color.get_Salmon(): The value (250, 128, 114, 255).
cdef inline uint32_t get_Salmon() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xfa\x80\x72\xff", 4)
    return made


# Color.get_SandyBrown(): The value (244, 164, 96, 255).
cdef inline uint32_t get_SandyBrown() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf4\xa4\x60\xff", 4)
    return made


# Color.get_SeaGreen(): The value (46, 139, 87, 255).
cdef inline uint32_t get_SeaGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x2e\x8b\x57\xff", 4)
    return made


# Color.get_SeaShell(): The value (255, 245, 238, 255).
cdef inline uint32_t get_SeaShell() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xf5\xee\xff", 4)
    return made


# Color.get_Sienna(): The value (160, 82, 45, 255).
cdef inline uint32_t get_Sienna() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xa0\x52\x2d\xff", 4)
    return made


# Color.get_Silver(): The value (192, 192, 192, 255).
cdef inline uint32_t get_Silver() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xc0\xc0\xc0\xff", 4)
    return made


# Color.get_SkyBlue(): The value (135, 206, 235, 255).
cdef inline uint32_t get_SkyBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x87\xce\xeb\xff", 4)
    return made


# Color.get_SlateBlue(): The value (106, 90, 205, 255).
cdef inline uint32_t get_SlateBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x6a\x5a\xcd\xff", 4)
    return made


# Color.get_SlateGray(): The value (112, 128, 144, 255).
cdef inline uint32_t get_SlateGray() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x70\x80\x90\xff", 4)
    return made


# Color.get_Snow(): The value (255, 250, 250, 255).
cdef inline uint32_t get_Snow() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xfa\xfa\xff", 4)
    return made


# Color.get_SpringGreen(): The value (0, 255, 127, 255).
cdef inline uint32_t get_SpringGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\xff\x7f\xff", 4)
    return made


# Color.get_SteelBlue(): The value (70, 130, 180, 255).
cdef inline uint32_t get_SteelBlue() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x46\x82\xb4\xff", 4)
    return made


# Color.get_Tan(): The value (210, 180, 140, 255).
cdef inline uint32_t get_Tan() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xd2\xb4\x8c\xff", 4)
    return made


# Color.get_Teal(): The value (0, 128, 128, 255).
cdef inline uint32_t get_Teal() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x80\x80\xff", 4)
    return made


# Color.get_Thistle(): The value (216, 191, 216, 255).
cdef inline uint32_t get_Thistle() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xd8\xbf\xd8\xff", 4)
    return made


# Color.get_Tomato(): The value (255, 99, 71, 255).
cdef inline uint32_t get_Tomato() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\x63\x47\xff", 4)
    return made


# Color.get_Transparent(): The value (0, 0, 0, 0).
cdef inline uint32_t get_Transparent() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00", 4)
    return made


# Color.get_Turquoise(): The value (64, 224, 208, 255).
cdef inline uint32_t get_Turquoise() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x40\xe0\xd0\xff", 4)
    return made


# Color.get_Violet(): The value (238, 130, 238, 255).
cdef inline uint32_t get_Violet() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xee\x82\xee\xff", 4)
    return made


# Color.get_Wheat(): The value (245, 222, 179, 255).
cdef inline uint32_t get_Wheat() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf5\xde\xb3\xff", 4)
    return made


# Color.get_White(): The value (255, 255, 255, 255).
cdef inline uint32_t get_White() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xff\xff\xff", 4)
    return made


# Color.get_WhiteSmoke(): The value (245, 245, 245, 255).
cdef inline uint32_t get_WhiteSmoke() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xf5\xf5\xf5\xff", 4)
    return made


# Color.get_Yellow(): The value (255, 255, 0, 255).
cdef inline uint32_t get_Yellow() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\xff\xff\x00\xff", 4)
    return made


# Color.get_YellowGreen(): The value (154, 205, 50, 255).
cdef inline uint32_t get_YellowGreen() noexcept nogil:
    cdef uint32_t made
    memcpy(<char*>&made, <const char*>b"\x9a\xcd\x32\xff", 4)
    return made


# Color.PackFromVector4(Vector4): Sets the colour from four floats.
cdef inline void PackFromVector4(uint32_t* self, Vec4 vector) noexcept nogil:
    self[0] = <uint32_t>_color.from_vector(vector)


# Color.ToVector3(): Red, green and blue, from 0 to 1.
cdef inline Vec3 ToVector3(uint32_t self) noexcept nogil:
    return _color.to_vector3(self)


# Color.ToVector4(): All four channels, from 0 to 1.
cdef inline Vec4 ToVector4(uint32_t self) noexcept nogil:
    return _color.to_vector(self)


# Color.FromNonPremultiplied(Vector4): The colour with red, green and blue multiplied by alpha.
cdef inline uint32_t FromNonPremultiplied_Vector4(Vec4 vector) noexcept nogil:
    return <uint32_t>_color.premultiply_vector(vector)


# Color.FromNonPremultiplied(Int32, Int32, Int32, Int32): The colour with red, green and blue
# multiplied by alpha over 255, and rounded down.
cdef inline uint32_t FromNonPremultiplied_Int32_Int32_Int32_Int32(
        int32_t r, int32_t g, int32_t b, int32_t a) noexcept nogil:
    return <uint32_t>_color.premultiply_integers(r, g, b, a)


# Color.Lerp(Color, Color, Single): The blend of two colours.
cdef inline uint32_t Lerp(uint32_t value1, uint32_t value2, float amount) noexcept nogil:
    return <uint32_t>_color.lerp(value1, value2, amount)


# Color.Multiply(Color, Single): All four channels scaled, alpha too.
cdef inline uint32_t Multiply(uint32_t value, float scale) noexcept nogil:
    return <uint32_t>_color.multiply(value, scale)


# Color.op_Multiply(Color, Single): All four channels scaled, alpha too.
cdef inline uint32_t op_Multiply(uint32_t value, float scale) noexcept nogil:
    return <uint32_t>_color.multiply(value, scale)
