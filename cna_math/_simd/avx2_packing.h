/* The kernels of `packing.pxd`, halves apart, for two vectors at a time.
 *
 * A vector of any width is loaded or stored as four floats, so the last is left to the kernel. */
#include "avx2_four.h"

/* A packing as numbers for each of the eight lanes. No field lies in two of a word's halves. */
typedef struct {
    int32_t mask[8], sign[8];
    int32_t part[8], shift[8]; /* which 32 bits of the two words hold the field, and where */
    float scale[8], low[8], high[8], absent[8];
} avx2_fields;

static avx2_fields avx2_fields_of(const cna_packing *packing) {
    avx2_fields fields;
    for (int i = 0; i < 8; i++) {
        int mask = (1 << packing->bits[i % 4]) - 1, top = packing->is_signed ? mask >> 1 : mask;
        int place = packing->shift[i % 4] + i / 4 * 8 * packing->size;
        fields.mask[i] = mask;
        fields.sign[i] = mask - top;
        fields.part[i] = place / 32;
        fields.shift[i] = place % 32;
        fields.scale[i] = packing->is_unit && mask ? (float)top : 1;
        fields.low[i] = (float)(packing->is_signed && packing->is_unit ? -top : top - mask);
        fields.high[i] = (float)top;
        fields.absent[i] = !mask && i % 4 == 3;
    }
    return fields;
}

AVX2_PART __m256i avx2_integers(const int32_t *from) {
    return _mm256_loadu_si256((const __m256i *)(const void *)from);
}

/* Calls a part with a constant size of word. */
#define BY_SIZE(part, size, ...)            \
    ((size) == 1   ? part(1, __VA_ARGS__)   \
     : (size) == 2 ? part(2, __VA_ARGS__)   \
     : (size) == 4 ? part(4, __VA_ARGS__)   \
                   : part(8, __VA_ARGS__))

/* The two words, from fields that are each in their place within 32 bits. */
AVX2_PART __m128i avx2_join(int size, __m256i fields) {
    fields = _mm256_or_si256(fields, _mm256_shuffle_epi32(fields, _MM_SHUFFLE(2, 3, 0, 1)));
    __m128i pairs = _mm256_castsi256_si128(
        _mm256_permutevar8x32_epi32(fields, _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6)));
    if (size == 8) return pairs;
    __m128i words = _mm_or_si128(_mm_shuffle_epi32(pairs, _MM_SHUFFLE(0, 0, 2, 0)),
                                 _mm_shuffle_epi32(pairs, _MM_SHUFFLE(0, 0, 3, 1)));
    return size == 4 ? words : _mm_or_si128(words, _mm_srli_epi64(words, 32));
}

AVX2_PART ptrdiff_t avx2_packs(int size, const avx2_fields *fields, const float *v, int width,
                               char *out, ptrdiff_t count) {
    __m256 scale = _mm256_loadu_ps(fields->scale);
    __m256 low = _mm256_loadu_ps(fields->low), high = _mm256_loadu_ps(fields->high);
    __m256i mask = avx2_integers(fields->mask), shift = avx2_integers(fields->shift);
    for (ptrdiff_t at = 0; at < count; at += 2, v += 2 * width) {
        __m256 numbers = _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(v)),
                                              _mm_loadu_ps(v + width), 1);
        numbers = _mm256_and_ps(numbers, _mm256_cmp_ps(numbers, numbers, _CMP_ORD_Q)); /* NaN is 0 */
        numbers = _mm256_min_ps(high, _mm256_max_ps(low, _mm256_mul_ps(numbers, scale)));
        __m256i wholes = _mm256_and_si256(_mm256_cvtps_epi32(numbers), mask);
        __m128i words = avx2_join(size, _mm256_sllv_epi32(wholes, shift));
        memcpy(out + size * at, &words, 2 * size);
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_pack(const cna_packing *packing, const float *v, int width, char *out,
                                 ptrdiff_t count) {
    if (count < 8) return 0;
    avx2_fields fields = avx2_fields_of(packing);
    return BY_SIZE(avx2_packs, packing->size, &fields, v, width, out, (count - 1) & ~1);
}

AVX2_PART __m256i avx2_two_words(int size, const char *words) {
    int64_t both = 0;
    if (size == 8) return _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)(const void *)words));
    memcpy(&both, words, 2 * size);
    return _mm256_castsi128_si256(_mm_cvtsi64_si128(both));
}

AVX2_PART ptrdiff_t avx2_unpacks(int size, const avx2_fields *fields, const char *words, int width,
                                 float *out, ptrdiff_t count) {
    __m256 scale = _mm256_loadu_ps(fields->scale);
    __m256 low = _mm256_loadu_ps(fields->low), absent = _mm256_loadu_ps(fields->absent);
    __m256i mask = avx2_integers(fields->mask), sign = avx2_integers(fields->sign);
    __m256i part = avx2_integers(fields->part), shift = avx2_integers(fields->shift);
    for (ptrdiff_t at = 0; at < count; at += 2, out += 2 * width) {
        __m256i parts = _mm256_permutevar8x32_epi32(avx2_two_words(size, words + size * at), part);
        __m256i field = _mm256_and_si256(_mm256_srlv_epi32(parts, shift), mask);
        __m256 whole = _mm256_cvtepi32_ps(_mm256_sub_epi32(_mm256_xor_si256(field, sign), sign));
        __m256 numbers = _mm256_or_ps(_mm256_div_ps(_mm256_max_ps(low, whole), scale), absent);
        _mm_storeu_ps(out, _mm256_castps256_ps128(numbers));
        _mm_storeu_ps(out + width, _mm256_extractf128_ps(numbers, 1));
    }
    return count;
}

AVX2_ROUTINE ptrdiff_t avx2_unpack(const cna_packing *packing, const char *words, int width,
                                   float *out, ptrdiff_t count) {
    if (count < 8) return 0;
    avx2_fields fields = avx2_fields_of(packing);
    return BY_SIZE(avx2_unpacks, packing->size, &fields, words, width, out, (count - 1) & ~1);
}
