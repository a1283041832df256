/* Cython's `inline` is a hint that compilers turn down in a large module, and then widths and
 * choices of rounding, which are constants, are tested at run time. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#undef CYTHON_INLINE
#define CYTHON_INLINE inline __attribute__((always_inline))
#endif
