/* Four doubles at a time, with fused multiply-add. `formulas.h` says what each name means. */
#define OWN(name) avx2_##name
#define FUNCTION CNA_TARGET("avx2,fma") static
#define Wide __m256d
#define LANES 4
#define OP(name) _mm256_##name##_pd

FUNCTION inline Wide avx2_add_product(Wide sum, Wide a, Wide b) { return _mm256_fmadd_pd(a, b, sum); }

FUNCTION inline Wide avx2_load(const float *from) { return _mm256_cvtps_pd(_mm_loadu_ps(from)); }

FUNCTION inline void avx2_store(float *to, Wide value) { _mm_storeu_ps(to, _mm256_cvtpd_ps(value)); }

FUNCTION inline Wide avx2_rounded(Wide value) { return _mm256_cvtps_pd(_mm256_cvtpd_ps(value)); }

/* Four floats from a vector's X hold two Xs, at their ends. The lanes are vectors 0, 2, 1 and 3. */
FUNCTION inline void avx2_load3(const float *from, Wide *v) {
    v[0] = _mm256_shuffle_pd(avx2_load(from), avx2_load(from + 6), 0xC);
    v[1] = _mm256_shuffle_pd(avx2_load(from + 1), avx2_load(from + 7), 0xC);
    v[2] = _mm256_shuffle_pd(avx2_load(from + 2), avx2_load(from + 8), 0xC);
}

FUNCTION inline void avx2_store3(float *to, const Wide *v) {
    __m128 x = _mm256_cvtpd_ps(v[0]), y = _mm256_cvtpd_ps(v[1]), z = _mm256_cvtpd_ps(v[2]);
    __m128 x0x2y0y2 = _mm_movelh_ps(x, y), y1y3z1z3 = _mm_movehl_ps(z, y);
    __m128 z0z2x1x3 = _mm_blend_ps(z, x, 0xC);
    _mm_storeu_ps(to, _mm_shuffle_ps(x0x2y0y2, z0z2x1x3, _MM_SHUFFLE(2, 0, 2, 0)));
    _mm_storeu_ps(to + 4, _mm_shuffle_ps(y1y3z1z3, x0x2y0y2, _MM_SHUFFLE(3, 1, 2, 0)));
    _mm_storeu_ps(to + 8, _mm_shuffle_ps(z0z2x1x3, y1y3z1z3, _MM_SHUFFLE(3, 1, 3, 1)));
}

FUNCTION inline Wide avx2_repeat(const float *row, int at) {
    (void)at;
    return avx2_load(row);
}

FUNCTION inline void avx2_entries(const float *a, int at, Wide *entry) {
    for (int k = 0; k < 4; k += 2) {
        __m128d floats = _mm_movedup_pd(_mm_castps_pd(sse2_two_floats(a + at + k)));
        Wide twice = _mm256_cvtps_pd(_mm_castpd_ps(floats));
        entry[k] = _mm256_unpacklo_pd(twice, twice);
        entry[k + 1] = _mm256_unpackhi_pd(twice, twice);
    }
}

#include "formulas.h"
