# cython: language_level=3, cdivision=True
# `System.Random`, which is Knuth's subtractive generator with the runtime's own lag.
#
# Each sample is the one 55 before it less the one 34 before it, modulo 2**31 - 1. .NET fills the
# first 55 places from the seed by 274 such subtractions, so each early sample is a linear function
# of the seed. A new generator takes its samples from those functions, and never runs the seeding.
from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t, uint8_t
from libc.string cimport memset

from cna_math._kernels.x87 cimport add32, subtract32, to_int32

cdef extern from "cna_math/_kernels/seed_table.h":
    const int32_t LINES "cna_seed_table"[57][5]

cdef enum:
    LENGTH = 55
    LAG = 21
    GOLDEN = 161803398  # Knuth's seed: the digits of the golden ratio

cdef struct Generator:
    int32_t history[LENGTH]  # a ring of the last samples
    int32_t oldest
    int32_t size  # the seed's magnitude
    int32_t column  # of the intercepts in `LINES`, until the ring is full, and then 0


cdef inline int32_t _on_line(int row, int column, int32_t size) noexcept nogil:
    cdef int64_t height = <int64_t>LINES[row][0] * size + LINES[row][column]
    height = (height & INT32_MAX) + (height >> 31)  # since 2**31 is 1 in this modulus
    return <int32_t>(height - INT32_MAX if height >= INT32_MAX else height)


cdef inline void seed(Generator* state, int32_t start) noexcept nogil:
    """`new Random(start)`.

    A seed above `GOLDEN` gives the seeding one negative entry, and the two subtractions that take
    it can each overflow an `int`. That moves every line, so there are four sets of intercepts.
    """
    cdef int32_t size = INT32_MAX if start == INT32_MIN else -start if start < 0 else start
    cdef int64_t entry = GOLDEN - size
    cdef bint first_overflows = _on_line(LENGTH, 1, size) - entry > INT32_MAX
    cdef bint last_overflows = entry - _on_line(LENGTH + 1, 1, size) < INT32_MIN
    memset(state, 0, sizeof(Generator))
    state.size, state.column = size, 1 + first_overflows + 2 * last_overflows


cdef inline int _lagged(int place) noexcept nogil:
    return place + LAG if place < LENGTH - LAG else place + LAG - LENGTH


cdef inline int32_t next_int(Generator* state) noexcept nogil:
    """`Next()`. It stores no index outside the ring, even when threads race."""
    cdef int place = state.oldest
    cdef int32_t sample
    if state.column:
        sample = _on_line(place, state.column, state.size)
        if place == LENGTH - 1:
            state.size = state.column = 0
    else:
        sample = subtract32(state.history[place], state.history[_lagged(place)])
        sample += INT32_MAX * (sample < 0) - (sample == INT32_MAX)  # with no branch to mispredict
    state.history[place] = sample
    state.oldest = place + 1 if place < LENGTH - 1 else 0
    return sample


cdef inline void step_back(Generator* state) noexcept nogil:
    """Undoes `next_int`, once the ring is full."""
    cdef int place = (state.oldest + LENGTH - 1) % LENGTH
    cdef int64_t total = <int64_t>state.history[place] + state.history[_lagged(place)]
    state.history[place], state.oldest = <int32_t>(total % INT32_MAX), place


cdef inline void last_samples(Generator state, int32_t* samples) noexcept nogil:
    """Gives the 55 numbers, oldest first, from which all later samples follow."""
    cdef int unfilled = LENGTH - state.oldest if state.column else 0
    cdef int age
    for _ in range(unfilled):
        next_int(&state)
    for _ in range(unfilled):
        step_back(&state)
    for age in range(LENGTH):
        samples[age] = state.history[(state.oldest + age) % LENGTH]


cdef inline void restore(Generator* state, const int32_t* samples) noexcept nogil:
    """Goes on from what `last_samples` gave."""
    cdef int age
    for age in range(LENGTH):
        state.history[age] = samples[age]
    state.oldest = state.size = state.column = 0


cdef inline uint8_t next_byte(Generator* state) noexcept nogil:
    """One byte of `NextBytes`."""
    return <uint8_t>next_int(state)


cdef inline double next_double(Generator* state) noexcept nogil:
    """`Sample()`, and so `NextDouble()`."""
    return next_int(state) * (1.0 / INT32_MAX)


cdef inline bint is_long_range(int32_t low, int32_t high) noexcept nogil:
    """Whether a range needs more bits than one `Sample()` has."""
    return <int64_t>high - low > INT32_MAX


cdef inline int32_t pick(double sample, int32_t low, int32_t high) noexcept nogil:
    """The integer that a sample stands for, in a range that is not long."""
    return add32(to_int32(sample * (high - low)), low)


cdef inline int32_t next_between(Generator* state, int32_t low, int32_t high) noexcept nogil:
    """`Next(low, high)`. .NET throws if `low > high`, which the caller must rule out."""
    if not is_long_range(low, high):
        return pick(next_double(state), low, high)
    cdef double magnitude = next_int(state)
    cdef double sample = magnitude if next_int(state) % 2 else -magnitude
    cdef double fraction = (sample + (INT32_MAX - 1)) / (2.0 * INT32_MAX - 1)
    return <int32_t>(<int64_t>(fraction * (<int64_t>high - low)) + low)
