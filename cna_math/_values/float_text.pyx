# cython: language_level=3, cdivision=True, binding=False, freethreading_compatible=True
"""A float32 as text: the ways in which .NET prints it, and as Python source."""
from libc.math cimport fabs, floor, isfinite, isnan, log10, rint, signbit

__all__ = ["general", "round_trip", "shortest"]

cdef enum:
    EXACT_PLACES = 12  # a float times a power of ten up to this one is exact in a double
    REPR_DIGITS = 16  # before the point; with more, Python's `repr` writes an exponent

cdef double[EXACT_PLACES + 1] POWERS = [10.0**power for power in range(EXACT_PLACES + 1)]


cdef struct Decimal:
    # digits / 10**places
    uint64_t digits
    int places


cdef Decimal rounded(double size, int places, bint ties_go_up) except *:
    """The nearest decimal. .NET rounds a tie away from zero, and Python to even."""
    cdef double scaled
    if 0 <= places <= EXACT_PLACES:
        scaled = size * POWERS[places]
        ties_go_up &= scaled - floor(scaled) == 0.5
        return Decimal(<uint64_t>(scaled + 0.5 if ties_go_up else rint(scaled)), places)
    top, bottom = (<object>size).as_integer_ratio()
    power = <object>10 ** <object>abs(places)
    top, bottom = (top * power, bottom) if places > 0 else (top, bottom * power)
    digits, rest = divmod(2 * top + bottom, 2 * bottom)
    if rest == 0 and not ties_go_up:
        digits -= digits % 2
    return Decimal(digits, places)


cdef bint reads_back(Decimal decimal, float size) except -1:
    if 0 <= decimal.places <= EXACT_PLACES:
        return <float>(decimal.digits / POWERS[decimal.places]) == size
    return <float><double>float(f"{decimal.digits}e{-decimal.places}") == size


cdef char* write_decimal(char* out, uint64_t digits, int places, int least_places) noexcept:
    """Writes digits / 10**places, with no zeros at its end beyond `least_places`."""
    cdef char[LONGEST_NUMBER] backwards
    cdef int count = 0
    while places < least_places:
        digits, places = digits * 10, places + 1
    while places > least_places and digits % 10 == 0:
        digits, places = digits // 10, places - 1
    while digits or count <= places:
        backwards[count] = <char>(c"0" + digits % 10)
        digits, count = digits // 10, count + 1
    while count:
        if count == places:
            out[0], out = c".", out + 1
        count -= 1
        out[0], out = backwards[count], out + 1
    return out


cdef char* lay_out(char* out, Decimal decimal, int most_digits, bint is_source) except NULL:
    """Writes an exponent if the number is under 0.0001, or has too many digits before its point."""
    cdef int after_first = 0
    while decimal.digits >= POWERS[after_first + 1]:
        after_first += 1
    cdef int exponent = after_first - decimal.places
    if -4 <= exponent < most_digits:
        return write_decimal(out, decimal.digits, decimal.places, is_source)
    out = write_decimal(out, decimal.digits, after_first, 0)
    return write_text(out, f"e{exponent:+03}" if is_source else f"E{exponent:+03}")


cdef char* write_float(char* out, float number, Style style) except NULL:
    cdef float size = fabs(number)
    if signbit(number) and (style != GENERAL or number < 0):
        out[0], out = c"-", out + 1
    if not isfinite(number):
        if style == SOURCE:
            return write_text(out, f"float('{size}')")
        return write_text(out, "NaN" if isnan(number) else "Infinity")
    if size == 0:
        return write_decimal(out, 0, 0, style == SOURCE)

    cdef int exponent = <int>floor(log10(size))
    cdef Decimal decimal
    if style == SOURCE:
        decimal = rounded(size, 0 if 0 <= exponent < 7 else -exponent, False)
        while not reads_back(decimal, size):
            decimal = rounded(size, decimal.places + 1, False)
        return lay_out(out, decimal, REPR_DIGITS, True)
    decimal = rounded(size, 6 - exponent, True)
    if style == GENERAL or reads_back(decimal, size):
        return lay_out(out, decimal, 7, False)
    return lay_out(out, rounded(size, 8 - exponent, True), 9, False)


cdef str text_of(float number, Style style):
    cdef char[LONGEST_NUMBER] text
    return text[:write_float(text, number, style) - &text[0]].decode("ascii")


def general(float number, /):
    """Return what `Single.ToString()` gives: seven digits."""
    return text_of(number, GENERAL)


def round_trip(float number, /):
    """Return a finite number as .NET's "R" format does: seven digits if they serve, else nine."""
    return text_of(number, ROUND_TRIP)


def shortest(double number, /):
    """Return the decimal of fewest digits that reads back as the same float32, if it is one."""
    if isfinite(number) and <float>number == number:
        return text_of(<float>number, SOURCE)
    return repr(number)
