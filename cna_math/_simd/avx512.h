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

/* Eight of the 32 floats of two registers, by number. Floats shuffle twice as fast as doubles. */
FUNCTION inline __m256 avx512_pick(__m512 low, __m512 high, __m256i places) {
    return _mm512_castps512_ps256(_mm512_permutex2var_ps(low, _mm512_castsi256_si512(places), high));
}

FUNCTION inline void avx512_load3(const float *from, Wide *v) {
    __m512 low = _mm512_loadu_ps(from), high = _mm512_castps256_ps512(_mm256_loadu_ps(from + 16));
    v[0] = _mm512_cvtps_pd(avx512_pick(low, high, _mm256_setr_epi32(0, 3, 6, 9, 12, 15, 18, 21)));
    v[1] = _mm512_cvtps_pd(avx512_pick(low, high, _mm256_setr_epi32(1, 4, 7, 10, 13, 16, 19, 22)));
    v[2] = _mm512_cvtps_pd(avx512_pick(low, high, _mm256_setr_epi32(2, 5, 8, 11, 14, 17, 20, 23)));
}

FUNCTION inline void avx512_store3(float *to, const Wide *v) {
    __m512d x = _mm512_castpd256_pd512(_mm256_castps_pd(_mm512_cvtpd_ps(v[0])));
    __m512 xy = _mm512_castpd_ps(_mm512_insertf64x4(x, _mm256_castps_pd(_mm512_cvtpd_ps(v[1])), 1));
    __m512 z = _mm512_castps256_ps512(_mm512_cvtpd_ps(v[2]));
    __m512i first = _mm512_setr_epi32(0, 8, 16, 1, 9, 17, 2, 10, 18, 3, 11, 19, 4, 12, 20, 5);
    _mm512_storeu_ps(to, _mm512_permutex2var_ps(xy, first, z));
    _mm256_storeu_ps(to + 16, avx512_pick(xy, z, _mm256_setr_epi32(13, 21, 6, 14, 22, 7, 15, 23)));
}

FUNCTION inline Wide avx512_repeat(const float *row, int at) {
    (void)at;
    return _mm512_cvtps_pd(_mm256_broadcast_ps((const __m128 *)(const void *)row));
}

FUNCTION inline void avx512_entries(const float *a, int at, Wide *entry) {
    Wide rows = avx512_load(a + at);
    entry[0] = _mm512_permutex_pd(rows, 0x00);
    entry[1] = _mm512_permutex_pd(rows, 0x55);
    entry[2] = _mm512_permutex_pd(rows, 0xAA);
    entry[3] = _mm512_permutex_pd(rows, 0xFF);
}

#include "formulas.h"
