/* XNA's structs, field for field. `lane` is the same floats as an array. */
#ifndef CNA_MATH_STRUCTS_H
#define CNA_MATH_STRUCTS_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "cna_math's kernels are exact only without fast-math"
#endif
#if FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2
#error "cna_math's kernels need floats that round as floats: use -msse2 -mfpmath=sse"
#endif
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "cna_math needs a little-endian processor"
#endif

typedef union { struct { float x, y; }; float lane[2]; } cna_vec2;
typedef union { struct { float x, y, z; }; float lane[3]; } cna_vec3;
typedef union { struct { float x, y, z, w; }; cna_vec3 xyz; float lane[4]; } cna_vec4;
typedef union { float m[4][4]; cna_vec4 row[4]; float lane[16]; } cna_mat4;
typedef union { struct { cna_vec3 normal; float d; }; float lane[4]; } cna_plane;
typedef struct { cna_vec3 position, direction; } cna_ray;
typedef struct { cna_vec3 min, max; } cna_box;
typedef struct { cna_vec3 center; float radius; } cna_sphere;

#endif
