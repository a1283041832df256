/* The vector formulas, written once. Each instruction set defines these names, then includes it:
 *
 *   OWN(name), FUNCTION    a name with the set's prefix, and what precedes a function
 *   Wide, LANES, OP(name)  a register of LANES doubles, and an intrinsic on one
 *   add_product(s, a, b)   s + a * b, only for a and b that are floats, so that it may be fused
 *   load, store            LANES floats
 *   rounded                each lane through a float
 *   load3, store3          LANES Vector3s as X, Y and Z, in any one order of lanes
 *   repeat(row, at)        the columns of a row that lie under floats `at` to `at + LANES` of a matrix
 *   entries(a, at, out)    for each of those floats, the four entries of its row
 *
 * A lane is always one result: no sum is split across lanes, so every order of addition holds. */

FUNCTION inline Wide OWN(sum3)(const Wide *v, Wide a, Wide b, Wide c) {
    return OWN(add_product)(OWN(add_product)(OP(mul)(v[0], a), v[1], b), v[2], c);
}

/* Adding -0 changes nothing, not even the sign of a zero. */
FUNCTION inline Wide OWN(offset)(Wide translation, int translate) {
    return translate ? translation : OP(set1)(-0.0);
}

FUNCTION ptrdiff_t OWN(transform2)(const float *v, const float *matrix, int translate, float *out,
                                   ptrdiff_t count) {
    float columns[4][LANES];
    for (int row = 0; row < 4; row++)
        for (int lane = 0; lane < LANES; lane++) columns[row][lane] = matrix[4 * row + lane % 2];
    Wide by_x = OWN(load)(columns[0]), by_y = OWN(load)(columns[1]);
    Wide offset = OWN(offset)(OWN(load)(columns[3]), translate);
    count -= count % (LANES / 2);
    for (ptrdiff_t at = 0; at < 2 * count; at += LANES) {
        Wide pairs = OWN(load)(v + at);
        Wide sum = OP(mul)(OP(unpacklo)(pairs, pairs), by_x);
        sum = OWN(add_product)(sum, OP(unpackhi)(pairs, pairs), by_y);
        OWN(store)(out + at, OP(add)(sum, offset));
    }
    return count;
}

FUNCTION ptrdiff_t OWN(transform3)(const float *v, const float *matrix, int translate, float *out,
                                   ptrdiff_t count) {
    Wide m[4][3], points[3], sums[3];
    count -= count % LANES;
    if (count == 0) return 0;
    for (int column = 0; column < 3; column++) {
        for (int row = 0; row < 4; row++) m[row][column] = OP(set1)(matrix[4 * row + column]);
        m[3][column] = OWN(offset)(m[3][column], translate);
    }
    const float *last = v + 3 * (count - LANES);
    OWN(load3)(v, points);
    for (int more = 1; more; out += 3 * LANES) {
        sums[0] = OP(add)(OWN(sum3)(points, m[0][0], m[1][0], m[2][0]), m[3][0]);
        sums[1] = OP(add)(OWN(sum3)(points, m[0][1], m[1][1], m[2][1]), m[3][1]);
        sums[2] = OP(add)(OWN(sum3)(points, m[0][2], m[1][2], m[2][2]), m[3][2]);
        more = v != last;
        if (more) OWN(load3)(v += 3 * LANES, points); /* a round early, which hides its latency */
        OWN(store3)(out, sums);
    }
    return count;
}

FUNCTION inline void OWN(multiply)(const float *a, const float *b, float *out) {
    Wide sums[16 / LANES], entry[4];
    for (int at = 0; at < 16; at += LANES) {
        OWN(entries)(a, at, entry);
        Wide sum = OWN(sum3)(entry, OWN(repeat)(b, at), OWN(repeat)(b + 4, at),
                             OWN(repeat)(b + 8, at));
        sums[at / LANES] = OWN(add_product)(sum, entry[3], OWN(repeat)(b + 12, at));
    }
    for (int at = 0; at < 16; at += LANES) OWN(store)(out + at, sums[at / LANES]);
}

FUNCTION ptrdiff_t OWN(multiply_pairs)(const float *a, const float *b, float *out, ptrdiff_t count) {
    for (ptrdiff_t at = 0; at < 16 * count; at += 16) OWN(multiply)(a + at, b + at, out + at);
    return count;
}

FUNCTION inline ptrdiff_t OWN(transform_cached)(const float *v, int width, const float *matrix,
                                                int translate, float *out, ptrdiff_t count) {
    if (width == 2) return OWN(transform2)(v, matrix, translate, out, count);
    if (width == 3) return OWN(transform3)(v, matrix, translate, out, count);
    count -= count % 4; /* four Vector4s are a matrix */
    for (ptrdiff_t at = 0; at < 4 * count; at += 16) OWN(multiply)(v + at, matrix, out + at);
    return count;
}

FUNCTION ptrdiff_t OWN(normalize3)(const float *v, float *out, ptrdiff_t count) {
    Wide p[3];
    count -= count % LANES;
    for (ptrdiff_t at = 0; at < 3 * count; at += 3 * LANES) {
        OWN(load3)(v + at, p);
        Wide length = OWN(rounded)(OP(sqrt)(OWN(sum3)(p, p[0], p[1], p[2])));
        Wide reciprocal = OP(div)(OP(set1)(1.0), length);
        for (int axis = 0; axis < 3; axis++) p[axis] = OP(mul)(p[axis], reciprocal);
        OWN(store3)(out + at, p);
    }
    return count;
}

#include "streaming.h"

#undef OWN
#undef FUNCTION
#undef Wide
#undef LANES
#undef OP
