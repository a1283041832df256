/* What an x86-64 processor offers, and how one function is compiled for more than SSE2. */
#include <immintrin.h>

#if defined(__GNUC__) || defined(__clang__)
#define CNA_TARGET(features) __attribute__((target(features)))
#define CNA_INLINE inline __attribute__((always_inline))
#else /* MSVC allows any intrinsic in any function. */
#define CNA_TARGET(features)
#define CNA_INLINE __forceinline
#endif

#if defined(_MSC_VER) && defined(__clang__)
/* Under clang-cl, immintrin.h leaves out the sets that the command line does not enable. */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <fmaintrin.h>
#include <avx512fintrin.h>
#endif

#if defined(_MSC_VER) /* clang-cl too, which does not link what __builtin_cpu_supports needs */
#include <intrin.h>

static int cna_cpuid_has(int leaf, int word, int bit) {
    int words[4];
    __cpuid(words, 0);
    if (words[0] < leaf) return 0;
    __cpuidex(words, leaf, 0);
    return words[word] >> bit & 1;
}

CNA_TARGET("xsave") static int cna_system_saves(unsigned registers) {
    return cna_cpuid_has(1, 2, 27) && (_xgetbv(0) & registers) == registers;
}

static int cna_has_avx2(void) {
    return cna_system_saves(0x06) && cna_cpuid_has(7, 1, 5) && cna_cpuid_has(1, 2, 12);
}

static int cna_has_avx512(void) { return cna_system_saves(0xE6) && cna_cpuid_has(7, 1, 16); }

#else
static int cna_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

static int cna_has_avx512(void) { return __builtin_cpu_supports("avx512f"); }
#endif
