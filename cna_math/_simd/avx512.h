/* Eight doubles at a time, with fused multiply-add. `formulas.h` says what each name means. */
#define OWN(name) avx512_##name
#define FUNCTION CNA_TARGET("avx512f,avx2,fma") static
#define Wide __m512d
#define LANES 8
#define OP(name) _mm512_##name##_pd

FUNCTION inline Wide avx512_add_product(Wide sum, Wide a, Wide b) {
    return _mm512_fmadd_pd(a, b, sum);
}

FUNCTION inline Wide avx512_load(const float *from) { return _mm512_cvtps_pd(_mm256_loadu_ps(from)); }

FUNCTION inline void avx512_store(float *to, Wide value) {
    _mm256_storeu_ps(to, _mm512_cvtpd_ps(value));
}

FUNCTION inline Wide avx512_rounded(Wide value) { return _mm512_cvtps_pd(_mm512_cvtpd_ps(value)); }

/* Eight of the 24 lanes of three registers, by number. The masks fold to constants. */
FUNCTION inline Wide avx512_pick(const Wide *from, int a, int b, int c, int d, int e, int f, int g,
                                 int h) {
    __m512i place = _mm512_set_epi64(h, g, f, e, d, c, b, a);
    int in_third = a / 16 | b / 16 << 1 | c / 16 << 2 | d / 16 << 3 | e / 16 << 4 | f / 16 << 5
                   | g / 16 << 6 | h / 16 << 7;
    return _mm512_mask_permutexvar_pd(_mm512_permutex2var_pd(from[0], place, from[1]),
                                      in_third, place, from[2]);
}

FUNCTION inline void avx512_load3(const float *from, Wide *v) {
    Wide floats[3] = {avx512_load(from), avx512_load(from + 8), avx512_load(from + 16)};
    v[0] = avx512_pick(floats, 0, 3, 6, 9, 12, 15, 18, 21);
    v[1] = avx512_pick(floats, 1, 4, 7, 10, 13, 16, 19, 22);
    v[2] = avx512_pick(floats, 2, 5, 8, 11, 14, 17, 20, 23);
}

FUNCTION inline void avx512_store3(float *to, const Wide *v) {
    avx512_store(to, avx512_pick(v, 0, 8, 16, 1, 9, 17, 2, 10));
    avx512_store(to + 8, avx512_pick(v, 18, 3, 11, 19, 4, 12, 20, 5));
    avx512_store(to + 16, avx512_pick(v, 13, 21, 6, 14, 22, 7, 15, 23));
}

FUNCTION inline Wide avx512_repeat(const float *row, int at) {
    __m128 floats = _mm_loadu_ps(row);
    (void)at;
    return _mm512_cvtps_pd(_mm256_insertf128_ps(_mm256_castps128_ps256(floats), floats, 1));
}

FUNCTION inline void avx512_entries(const float *a, int at, Wide *entry) {
    Wide rows = avx512_load(a + at);
    for (int k = 0; k < 4; k++)
        entry[k] = _mm512_permutexvar_pd(_mm512_set_epi64(k + 4, k + 4, k + 4, k + 4, k, k, k, k), rows);
}

#include "formulas.h"
