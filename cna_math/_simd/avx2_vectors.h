/* The kernels of `lanes.pxd`, `vector.pxd`, `rotation.pxd` and `color.pxd` that have routines. */
#include "avx2_lanes.h"

AVX2_PART __m256d avx2_squared(__m256d v) { return _mm256_mul_pd(v, v); }

AVX2_PART ptrdiff_t avx2_dots(int width, const float *a, const float *b, float *out, ptrdiff_t count) {
    __m256d products[4];
    for (ptrdiff_t at = 0; at < count; at += 4, a += 4 * width, b += 4 * width) {
        EACH(width, products[i] = _mm256_mul_pd(avx2_load(a + 4 * i), avx2_load(b + 4 * i)));
        avx2_store_each(width, out + at, avx2_sums(width, products));
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_dot(const float *a, const float *b, int width, float *out,
                                ptrdiff_t count) {
    return BY_WIDTH(avx2_dots, width, a, b, out, count & ~3);
}

AVX2_PART ptrdiff_t avx2_lengths(int width, const float *a, float *out, ptrdiff_t count) {
    __m256d squares[4];
    for (ptrdiff_t at = 0; at < count; at += 4, a += 4 * width) {
        EACH(width, squares[i] = avx2_squared(avx2_load(a + 4 * i)));
        avx2_store_each(width, out + at, _mm256_sqrt_pd(avx2_sums(width, squares)));
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_length(const float *a, int width, float *out, ptrdiff_t count) {
    return BY_WIDTH(avx2_lengths, width, a, out, count & ~3);
}

AVX2_PART ptrdiff_t avx2_distances(int width, const float *a, const float *b, float *out,
                                   ptrdiff_t count) {
    __m256d squares[4];
    for (ptrdiff_t at = 0; at < count; at += 4, a += 4 * width, b += 4 * width) {
        EACH(width,
             squares[i] = avx2_squared(_mm256_sub_pd(avx2_load(a + 4 * i), avx2_load(b + 4 * i))));
        avx2_store_each(width, out + at, _mm256_sqrt_pd(avx2_sums(width, squares)));
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_distance(const float *a, const float *b, int width, float *out,
                                     ptrdiff_t count) {
    return BY_WIDTH(avx2_distances, width, a, b, out, count & ~3);
}

/* A product of two floats is exact, so fusing it changes nothing. */
AVX2_ROUTINE ptrdiff_t avx2_cross(const float *a, const float *b, float *out, ptrdiff_t count) {
    __m256d u[3], v[3], product[3];
    count &= ~3;
    for (ptrdiff_t at = 0; at < 3 * count; at += 12) {
        avx2_load3(a + at, u);
        avx2_load3(b + at, v);
        EACH(3, product[i] = _mm256_fmsub_pd(u[(i + 1) % 3], v[(i + 2) % 3],
                                             _mm256_mul_pd(u[(i + 2) % 3], v[(i + 1) % 3])));
        avx2_store3(out + at, product);
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_lerp(const float *a, const float *b, float amount, int width, float *out,
                                 ptrdiff_t count) {
    __m256d amounts = _mm256_set1_pd(amount);
    count &= ~7;
    for (ptrdiff_t at = 0; at < width * count; at += 8)
        EACH(2, avx2_blend(a + at + 4 * i, b + at + 4 * i, amounts, out + at + 4 * i));
    return count;
}

AVX2_PART ptrdiff_t avx2_blends(int width, const float *a, const float *b, const float *amounts,
                                float *out, ptrdiff_t count) {
    __m256d flat[4];
    for (ptrdiff_t at = 0; at < width * count; at += 4 * width, amounts += 4) {
        avx2_spread(width, avx2_load(amounts), flat);
        EACH(width, avx2_blend(a + at + 4 * i, b + at + 4 * i, flat[i], out + at + 4 * i));
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_lerp_each(const float *a, const float *b, const float *amounts, int width,
                                      float *out, ptrdiff_t count) {
    return BY_WIDTH(avx2_blends, width, a, b, amounts, out, count & ~3);
}

AVX2_PART void avx2_turn2(const float *v, const double *basis, float *out, ptrdiff_t count) {
    __m256d by_x = _mm256_setr_pd(basis[0], basis[1], basis[0], basis[1]);
    __m256d by_y = _mm256_setr_pd(basis[3], basis[4], basis[3], basis[4]);
    for (ptrdiff_t at = 0; at < 2 * count; at += 4) {
        __m256d pairs = avx2_load(v + at);
        avx2_store(out + at, _mm256_add_pd(_mm256_mul_pd(_mm256_unpacklo_pd(pairs, pairs), by_x),
                                           _mm256_mul_pd(_mm256_unpackhi_pd(pairs, pairs), by_y)));
    }
}

AVX2_PART void avx2_turn3(const float *v, const double *basis, float *out, ptrdiff_t count) {
    __m256d columns[3][3], axes[3], turned[3];
    for (int row = 0; row < 3; row++) EACH(3, columns[i][row] = _mm256_set1_pd(basis[3 * row + i]));
    for (ptrdiff_t at = 0; at < 3 * count; at += 12) {
        avx2_load3(v + at, axes);
        EACH(3, turned[i] = avx2_wide_dot3(axes, columns[i]));
        avx2_store3(out + at, turned);
    }
}

AVX2_PART void avx2_turn4(const float *v, const double *basis, float *out, ptrdiff_t count) {
    __m256d rows[3], entries[4];
    EACH(3, rows[i] = _mm256_setr_pd(basis[3 * i], basis[3 * i + 1], basis[3 * i + 2], 0));
    for (ptrdiff_t at = 0; at < 4 * count; at += 4) {
        avx2_entries(v + at, 0, entries);
        __m128 turned = _mm256_cvtpd_ps(avx2_wide_dot3(entries, rows));
        _mm_storeu_ps(out + at, _mm_blend_ps(turned, _mm_loadu_ps(v + at), 0x8));
    }
}

AVX2_ROUTINE ptrdiff_t avx2_rotate(const float *v, int width, const double *basis, float *out,
                                   ptrdiff_t count) {
    count &= ~3;
    if (width == 2) avx2_turn2(v, basis, out, count);
    if (width == 3) avx2_turn3(v, basis, out, count);
    if (width == 4) avx2_turn4(v, basis, out, count);
    return count;
}

/* A NaN, like anything far below 0, becomes the least integer. Packing then makes it 0. */
AVX2_PART __m256i avx2_channels(const float *from) {
    __m256 most = _mm256_set1_ps(255);
    return _mm256_cvtps_epi32(_mm256_min_ps(most, _mm256_mul_ps(_mm256_loadu_ps(from), most)));
}

/* Eight colours. Packing works within each half of a register, so a permutation follows it. */
AVX2_PART __m256i avx2_colors(int width, const float *v) {
    __m256i words[4];
    EACH(width, words[i] = avx2_channels(v + 8 * i));
    __m256i bytes = _mm256_packus_epi16(_mm256_packs_epi32(words[0], words[1]),
                                        _mm256_packs_epi32(words[2], words[width - 1]));
    if (width == 4)
        return _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    __m256i triples = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 0, 5, 2, 6, 0));
    __m128i spaced = _mm_setr_epi8(0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0);
    __m256i opaque = _mm256_slli_epi32(_mm256_set1_epi32(255), 24);
    return _mm256_or_si256(_mm256_shuffle_epi8(triples, _mm256_broadcastsi128_si256(spaced)), opaque);
}

AVX2_ROUTINE ptrdiff_t avx2_pack_color(const float *v, int width, uint32_t *out, ptrdiff_t count) {
    count &= ~7;
    for (ptrdiff_t at = 0; at < count; at += 8, v += 8 * width)
        _mm256_storeu_si256((__m256i *)(void *)(out + at),
                            width == 3 ? avx2_colors(3, v) : avx2_colors(4, v));
    return count;
}
