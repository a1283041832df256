/* One set of vector code. */
#ifndef CNA_MATH_PATH_H
#define CNA_MATH_PATH_H

#include <stddef.h>
#include <stdint.h>

/* Each function gives the bits of a kernel, and `out` may be an operand of its own type. Those over
 * `count` elements return how many they did, and leave the tail to the kernel. */

/* What `lanewise` does with each float of its operands. The last two take one number for all. */
typedef enum {
    CNA_NEGATE, CNA_ADD, CNA_SUBTRACT, CNA_MULTIPLY, CNA_DIVIDE, CNA_MINIMUM, CNA_MAXIMUM, CNA_CLAMP,
    CNA_MATH_MIN, CNA_MATH_MAX, CNA_DISTANCE, CNA_LERP, CNA_SCALE, CNA_DIVIDE_BY
} cna_operation;

/* A packed type whose fields are not halves. A lane of no bits is absent. */
typedef struct {
    int size, is_signed, is_unit;
    int bits[4], shift[4];
} cna_packing;

/* The routines that need AVX2. */
typedef struct {
    ptrdiff_t (*lanewise)(cna_operation operation, const float *a, const float *b, const float *c,
                          int width, float *out, ptrdiff_t count);
    ptrdiff_t (*pack)(const cna_packing *packing, const float *vectors, int width, char *out,
                      ptrdiff_t count);
    ptrdiff_t (*unpack)(const cna_packing *packing, const char *words, int width, float *out,
                        ptrdiff_t count);
    ptrdiff_t (*dot)(const float *a, const float *b, int width, float *out, ptrdiff_t count);
    ptrdiff_t (*length)(const float *a, int width, float *out, ptrdiff_t count);
    ptrdiff_t (*distance)(const float *a, const float *b, int width, float *out, ptrdiff_t count);
    ptrdiff_t (*cross)(const float *a, const float *b, float *out, ptrdiff_t count);
    ptrdiff_t (*lerp)(const float *a, const float *b, float amount, int width, float *out,
                      ptrdiff_t count);
    ptrdiff_t (*lerp_each)(const float *a, const float *b, const float *amounts, int width,
                           float *out, ptrdiff_t count);
    ptrdiff_t (*rotate)(const float *vectors, int width, const double *basis, float *out,
                        ptrdiff_t count);
    ptrdiff_t (*pack_color)(const float *vectors, int width, uint32_t *out, ptrdiff_t count);
    ptrdiff_t (*cull_spheres)(const float *planes, const float *spheres, uint8_t *out,
                              ptrdiff_t count);
    ptrdiff_t (*cull_boxes)(const float *planes, const float *boxes, uint8_t *out, ptrdiff_t count);
    ptrdiff_t (*pick_spheres)(const float *ray, const float *spheres, float *out, ptrdiff_t count);
    ptrdiff_t (*pick_boxes)(const float *ray, double tolerance, const float *boxes, float *out,
                            ptrdiff_t count);

    /* These only start a kernel's search. They write 0 where it ends at once, and otherwise 1. */
    ptrdiff_t (*separate_spheres)(const float *corners, double too_short, const float *spheres,
                                  uint8_t *out, ptrdiff_t count);
    ptrdiff_t (*separate_boxes)(const float *corners, double too_short, const float *boxes,
                                uint8_t *out, ptrdiff_t count);
} cna_extras;

typedef struct {
    const char *name;
    ptrdiff_t (*transform)(const float *vectors, int width, const float *matrix, int translate,
                           float *out, ptrdiff_t count);
    ptrdiff_t (*normalize3)(const float *vectors, float *out, ptrdiff_t count);
    ptrdiff_t (*multiply_pairs)(const float *a, const float *b, float *out, ptrdiff_t count);
    void (*multiply)(const float *a, const float *b, float *out);
    void (*invert)(const float *a, float *out);
    const cna_extras *extras;
} cna_path;

#endif
