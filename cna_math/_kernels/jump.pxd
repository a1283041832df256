# cython: language_level=3, cdivision=True
# Moving `System.Random` by any number of samples, in time that grows with the number's digits.
#
# Write x for a step of one sample. The generator's rule is then x**55 = 1 - x**21, so any power of
# x is a polynomial of 55 terms, whose coefficients say how to add up 55 consecutive samples to get
# the one that many steps after the first. Squaring finds that polynomial.
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint64_t
from libc.string cimport memset

from cna_math._kernels.generator cimport (
    LAG, LENGTH, Generator, last_samples, next_int, restore, step_back,
)

cdef enum:
    LONGEST_WALK = 1 << 16  # beyond this, a jump is quicker


cdef inline void _multiply(int64_t* a, const int64_t* b) noexcept nogil:
    """Multiplies `a` by `b`, which may be the same polynomial."""
    cdef int64_t product[2 * LENGTH]
    cdef int i, j
    memset(product, 0, sizeof(product))
    for i in range(LENGTH):
        for j in range(LENGTH):
            product[i + j] += a[i] * b[j] % INT32_MAX
    for i in range(2 * LENGTH - 2, LENGTH - 1, -1):
        product[i - LENGTH] += product[i]
        product[i - LENGTH + LAG] -= product[i]
    for i in range(LENGTH):
        a[i] = product[i] % INT32_MAX


cdef inline void _jump(Generator* state, int64_t count) noexcept nogil:
    cdef int64_t power[LENGTH]
    cdef int64_t square[LENGTH]
    cdef int32_t samples[2 * LENGTH]
    cdef uint64_t steps = 0 - <uint64_t>count if count < 0 else <uint64_t>count
    cdef int64_t total
    cdef int i, j
    memset(power, 0, sizeof(power))
    memset(square, 0, sizeof(square))
    power[0] = 1
    if count > 0:
        square[1] = 1
    else:
        square[LENGTH - 1] = square[LAG - 1] = 1  # the inverse of x
    while steps:
        if steps & 1:
            _multiply(power, square)
        _multiply(square, square)
        steps >>= 1
    last_samples(state[0], samples)
    for i in range(LENGTH, 2 * LENGTH):
        samples[i] = next_int(state)
    for i in range(LENGTH):
        total = 0
        for j in range(LENGTH):
            total += power[j] * samples[i + j] % INT32_MAX
        samples[i] = <int32_t>((total % INT32_MAX + INT32_MAX) % INT32_MAX)
    restore(state, samples)


cdef inline void advance(Generator* state, int64_t count) noexcept nogil:
    """Skips `count` samples, or goes back if it is negative."""
    cdef int32_t samples[LENGTH]
    if not -LONGEST_WALK <= count <= LONGEST_WALK:
        _jump(state, count)
    elif count >= 0:
        for _ in range(count):
            next_int(state)
    else:
        last_samples(state[0], samples)
        restore(state, samples)
        for _ in range(-count):
            step_back(state)
