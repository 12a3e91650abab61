/* Stands before the C that mypyc writes for a release. Nothing here changes what that C means. */
#include "__native_internal__compiled.h"

#ifdef __GNUC__
/* These run only on the way to an exception, so the compiler may lay their callers out of the way. */
#define HORIZON_RARE(function) extern __typeof__(function) function __attribute__((cold))
HORIZON_RARE(CPy_AddTraceback);
HORIZON_RARE(CPy_AttributeError);
HORIZON_RARE(CPy_TypeErrorTraceback);
HORIZON_RARE(CPy_Raise);
HORIZON_RARE(PyErr_SetNone);
HORIZON_RARE(PyErr_SetString);
#define HORIZON_INLINE inline __attribute__((always_inline))
#else
#define HORIZON_INLINE
#endif

/* The usual cases of `int(x)`, `float(n)` and `n.bit_length()`, for which mypyc makes a call. */
static inline CPyTagged inline_CPyTagged_FromFloat(double x) {
    return likely(fabs(x) < 1e9) ? (CPyTagged)(Py_ssize_t)x << 1 : CPyTagged_FromFloat(x);
}

static inline double inline_CPyFloat_FromTagged(CPyTagged n) {
    return likely(CPyTagged_CheckShort(n)) ? (double)CPyTagged_ShortAsSsize_t(n)
                                           : CPyFloat_FromTagged(n);
}

static inline CPyTagged inline_CPyTagged_BitLength(CPyTagged n) {
#ifdef __GNUC__
    if (likely(CPyTagged_CheckShort(n) && (Py_ssize_t)n > 0)) {
        return (CPyTagged)(63 - __builtin_clzll(n)) << 1;
    }
#endif
    return CPyTagged_BitLength(n);
}
