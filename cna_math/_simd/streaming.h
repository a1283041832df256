/* `transform` writes a large result past the caches, as `memcpy` does: an ordinary store would first
 * read the line that it replaces. `formulas.h` includes this for each instruction set. */

FUNCTION ptrdiff_t OWN(transform)(const float *v, int width, const float *matrix, int translate,
                                  float *out, ptrdiff_t count) {
    enum { BLOCK = 64 };                                       /* in vectors */
    enum { LINE = 16, AHEAD = 1024, LARGE = 8 * 1024 * 1024 }; /* in floats */
    ptrdiff_t at = 0, end = width * count;
    if (end < LARGE || v == out || (uintptr_t)out % (sizeof(float) * (width == 3 ? 1 : width)))
        return OWN(transform_cached)(v, width, matrix, translate, out, count);

    /* A stream starts where a vector and a cache line start together. */
    OWN(transform_cached)(v, width, matrix, translate, out, LINE);
    while ((uintptr_t)(out + at) % (sizeof(float) * LINE)) at += width;

    for (; at + width * BLOCK + AHEAD <= end; at += width * BLOCK) {
        float block[4 * BLOCK];
        OWN(transform_cached)(v + at, width, matrix, translate, block, BLOCK);
        for (int line = 0; line < width * BLOCK; line += LINE) {
            _mm_prefetch((const char *)(v + at + line + AHEAD), _MM_HINT_T0);
            for (int i = line; i < line + LINE; i += 2 * LANES)
                OP(stream)((double *)(out + at + i), OP(loadu)((const double *)(block + i)));
        }
    }
    _mm_sfence();
    ptrdiff_t done = at / width;
    return done + OWN(transform_cached)(v + at, width, matrix, translate, out + at, count - done);
}
