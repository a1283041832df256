/* One set of vector code. */
#ifndef CNA_MATH_PATH_H
#define CNA_MATH_PATH_H

#include <stddef.h>

/* Each function gives the bits of the kernel of its name, and `out` may be an operand itself.
 * Those over `count` vectors return how many they did, and leave the tail to the kernel. */
typedef struct {
    const char *name;
    ptrdiff_t (*transform)(const float *vectors, int width, const float *matrix, int translate,
                           float *out, ptrdiff_t count);
    ptrdiff_t (*normalize3)(const float *vectors, float *out, ptrdiff_t count);
    ptrdiff_t (*multiply_pairs)(const float *a, const float *b, float *out, ptrdiff_t count);
    void (*multiply)(const float *a, const float *b, float *out);
    void (*invert)(const float *a, int by_ref, float *out);
} cna_path;

#endif
