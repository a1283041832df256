/* The kernels of `lanes.pxd` and `scalar.pxd` that treat each float alone, eight floats at a time.
 *
 * One sum, product or quotient of floats, made in doubles and then rounded, is that of the floats. */
#ifndef CNA_MATH_AVX2_LANES_H
#define CNA_MATH_AVX2_LANES_H

#include "avx2_four.h"

/* `Math.Min` and `Math.Max` differ from the instructions in keeping a NaN that comes first. */
AVX2_PART __m256 avx2_keep_nan(__m256 first, __m256 chosen) {
    return _mm256_blendv_ps(chosen, first, _mm256_cmp_ps(first, first, _CMP_UNORD_Q));
}

AVX2_PART void avx2_blend(const float *a, const float *b, __m256d amount, float *out) {
    __m256d start = avx2_load(a);
    avx2_store(out, _mm256_add_pd(start, _mm256_mul_pd(_mm256_sub_pd(avx2_load(b), start), amount)));
}

#define EIGHT(operand) _mm256_loadu_ps((operand) + at)
#define FILL(value) \
    for (ptrdiff_t at = 0; at < end; at += 8) _mm256_storeu_ps(out + at, value)

AVX2_ROUTINE ptrdiff_t avx2_lanewise(cna_operation operation, const float *a, const float *b,
                                     const float *c, int width, float *out, ptrdiff_t count) {
    __m256 sign = _mm256_set1_ps(-0.0f);
    count &= ~7;
    ptrdiff_t end = width * count;
    switch (operation) {
    case CNA_NEGATE: FILL(_mm256_xor_ps(sign, EIGHT(a))); break;
    case CNA_ADD: FILL(_mm256_add_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_SUBTRACT: FILL(_mm256_sub_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_MULTIPLY: FILL(_mm256_mul_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_DIVIDE: FILL(_mm256_div_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_MINIMUM: FILL(_mm256_min_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_MAXIMUM: FILL(_mm256_max_ps(EIGHT(a), EIGHT(b))); break;
    case CNA_CLAMP: FILL(_mm256_max_ps(EIGHT(b), _mm256_min_ps(EIGHT(c), EIGHT(a)))); break;
    case CNA_MATH_MIN: FILL(avx2_keep_nan(EIGHT(a), _mm256_min_ps(EIGHT(a), EIGHT(b)))); break;
    case CNA_MATH_MAX: FILL(avx2_keep_nan(EIGHT(a), _mm256_max_ps(EIGHT(a), EIGHT(b)))); break;
    case CNA_DISTANCE: FILL(_mm256_andnot_ps(sign, _mm256_sub_ps(EIGHT(a), EIGHT(b)))); break;
    case CNA_LERP:
        for (ptrdiff_t at = 0; at < end; at += 4)
            avx2_blend(a + at, b + at, avx2_load(c + at), out + at);
        break;
    case CNA_SCALE: {
        __m256 factor = _mm256_set1_ps(b[0]);
        FILL(_mm256_mul_ps(EIGHT(a), factor));
        break;
    }
    case CNA_DIVIDE_BY: {
        __m256d reciprocal = _mm256_set1_pd(1.0 / b[0]);
        for (ptrdiff_t at = 0; at < end; at += 4)
            avx2_store(out + at, _mm256_mul_pd(avx2_load(a + at), reciprocal));
        break;
    }
    }
    return count;
}

#undef EIGHT
#undef FILL

#endif
