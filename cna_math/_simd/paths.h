/* The sets of vector code, and which of them this processor can run. */
#include <stdint.h>
#include <string.h>

#include "path.h"

#if defined(__x86_64__) || defined(_M_X64)
#include "processor.h"
#include "sse2.h"
#include "avx2.h"
#include "avx2_invert.h"
#include "avx2_lanes.h"
#include "avx2_packing.h"
#include "avx2_separation.h"
#include "avx2_vectors.h"
#include "avx2_verdicts.h"
#include "avx512.h"

static const cna_extras avx2_extras = {
    .lanewise = avx2_lanewise,
    .pack = avx2_pack,
    .unpack = avx2_unpack,
    .dot = avx2_dot,
    .length = avx2_length,
    .distance = avx2_distance,
    .cross = avx2_cross,
    .lerp = avx2_lerp,
    .lerp_each = avx2_lerp_each,
    .rotate = avx2_rotate,
    .pack_color = avx2_pack_color,
    .cull_spheres = avx2_cull_spheres,
    .cull_boxes = avx2_cull_boxes,
    .separate_spheres = avx2_separate_spheres,
    .separate_boxes = avx2_separate_boxes,
    .pick_spheres = avx2_pick_spheres,
    .pick_boxes = avx2_pick_boxes,
};
#endif

/* From the slowest to the fastest. A null function leaves the work to the kernel. */
static const cna_path cna_paths[] = {
    {"plain", NULL, NULL, NULL, NULL, NULL, NULL},
#if defined(__x86_64__) || defined(_M_X64)
    {"sse2", sse2_transform, sse2_normalize3, sse2_multiply_pairs, sse2_multiply, NULL, NULL},
    {"avx2", avx2_transform, avx2_normalize3, avx2_multiply_pairs, avx2_multiply, avx2_invert,
     &avx2_extras},
    {"avx512", avx512_transform, avx512_normalize3, avx512_multiply_pairs, avx512_multiply,
     avx2_invert, &avx2_extras},
#endif
};

static int cna_usable_paths(void) {
#if defined(__x86_64__) || defined(_M_X64)
    return !cna_has_avx2() ? 2 : !cna_has_avx512() ? 3 : 4;
#else
    return 1;
#endif
}
