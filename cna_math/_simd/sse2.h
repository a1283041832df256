/* Two doubles at a time, on any x86-64. `formulas.h` says what each name means. */
#define OWN(name) sse2_##name
#define FUNCTION static
#define Wide __m128d
#define LANES 2
#define OP(name) _mm_##name##_pd

FUNCTION inline Wide sse2_add_product(Wide sum, Wide a, Wide b) {
    return _mm_add_pd(sum, _mm_mul_pd(a, b));
}

FUNCTION inline __m128 sse2_two_floats(const float *from) {
    double bits;
    memcpy(&bits, from, sizeof bits);
    return _mm_castpd_ps(_mm_load_sd(&bits));
}

FUNCTION inline Wide sse2_load(const float *from) { return _mm_cvtps_pd(sse2_two_floats(from)); }

FUNCTION inline void sse2_store(float *to, Wide value) {
    __m128 floats = _mm_cvtpd_ps(value);
    memcpy(to, &floats, 2 * sizeof(float));
}

FUNCTION inline Wide sse2_rounded(Wide value) { return _mm_cvtps_pd(_mm_cvtpd_ps(value)); }

FUNCTION inline void sse2_load3(const float *from, Wide *v) {
    Wide x0y0 = sse2_load(from), z0x1 = sse2_load(from + 2), y1z1 = sse2_load(from + 4);
    v[0] = _mm_shuffle_pd(x0y0, z0x1, 2);
    v[1] = _mm_shuffle_pd(x0y0, y1z1, 1);
    v[2] = _mm_shuffle_pd(z0x1, y1z1, 2);
}

FUNCTION inline void sse2_store3(float *to, const Wide *v) {
    sse2_store(to, _mm_unpacklo_pd(v[0], v[1]));
    sse2_store(to + 2, _mm_shuffle_pd(v[2], v[0], 2));
    sse2_store(to + 4, _mm_unpackhi_pd(v[1], v[2]));
}

FUNCTION inline Wide sse2_repeat(const float *row, int at) { return sse2_load(row + at % 4); }

FUNCTION inline void sse2_entries(const float *a, int at, Wide *entry) {
    for (int k = 0; k < 4; k++) entry[k] = _mm_set1_pd(a[at / 4 * 4 + k]);
}

#include "formulas.h"
