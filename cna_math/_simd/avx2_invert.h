/* The kernels' `invert`, with a row's four cofactors side by side. */
#define FUNCTION CNA_TARGET("avx2,fma") static

/* For the cofactor without each column, what lies in the first, second and third of the others. */
typedef struct { __m256d first, second, third; } avx2_others;

FUNCTION inline avx2_others avx2_others_of(const float *row) {
    __m128 v = _mm_loadu_ps(row);
    return (avx2_others){_mm256_cvtps_pd(_mm_shuffle_ps(v, v, _MM_SHUFFLE(0, 0, 0, 1))),
                         _mm256_cvtps_pd(_mm_shuffle_ps(v, v, _MM_SHUFFLE(1, 1, 2, 2))),
                         _mm256_cvtps_pd(_mm_shuffle_ps(v, v, _MM_SHUFFLE(2, 3, 3, 3)))};
}

/* The 2x2 minors of two rows that go with each of those three, still wide. */
FUNCTION inline avx2_others avx2_minors(avx2_others a, avx2_others b) {
    return (avx2_others){_mm256_fmsub_pd(a.second, b.third, _mm256_mul_pd(a.third, b.second)),
                         _mm256_fmsub_pd(a.first, b.third, _mm256_mul_pd(a.third, b.first)),
                         _mm256_fmsub_pd(a.first, b.second, _mm256_mul_pd(a.second, b.first))};
}

FUNCTION inline avx2_others avx2_stored(avx2_others wide) {
    return (avx2_others){avx2_rounded(wide.first), avx2_rounded(wide.second), avx2_rounded(wide.third)};
}

/* Without their signs. A minor may be wide, so nothing here is fused. */
FUNCTION inline __m256d avx2_cofactors(avx2_others row, avx2_others minors) {
    __m256d two = _mm256_sub_pd(_mm256_mul_pd(row.first, minors.first),
                                _mm256_mul_pd(row.second, minors.second));
    return _mm256_add_pd(two, _mm256_mul_pd(row.third, minors.third));
}

FUNCTION void avx2_invert(const float *a, float *out) {
    avx2_others row[4] = {avx2_others_of(a), avx2_others_of(a + 4), avx2_others_of(a + 8),
                          avx2_others_of(a + 12)};
    avx2_others lower = avx2_stored(avx2_minors(row[2], row[3]));
    __m256d leading = avx2_rounded(avx2_cofactors(row[1], lower));
    double term[4];
    _mm256_storeu_pd(term, _mm256_mul_pd(avx2_load(a), leading));
    double reciprocal = 1.0 / (term[0] - term[1] + term[2] - term[3]);

    avx2_others wide = avx2_minors(row[1], row[2]), middle = avx2_stored(wide);
    middle.third = _mm256_blend_pd(middle.third, wide.third, 0xC); /* the minor of X and Y */
    __m256d cofactors[4] = {leading, avx2_cofactors(row[0], lower),
                            avx2_cofactors(row[0], avx2_stored(avx2_minors(row[1], row[3]))),
                            avx2_cofactors(row[0], middle)};

    __m256d signs[2] = {_mm256_setr_pd(1, -1, 1, -1), _mm256_setr_pd(-1, 1, -1, 1)};
    __m128 column[4];
    for (int i = 0; i < 4; i++)
        column[i] = _mm256_cvtpd_ps(
            _mm256_mul_pd(_mm256_mul_pd(cofactors[i], signs[i % 2]), _mm256_set1_pd(reciprocal)));
    _MM_TRANSPOSE4_PS(column[0], column[1], column[2], column[3]);
    for (int i = 0; i < 4; i++) _mm_storeu_ps(out + 4 * i, column[i]);
}

#undef FUNCTION
