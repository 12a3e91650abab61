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
#endif

/* The body of a module runs once, and optimising it would take a third of the build. */
#if defined(__clang__)
#define HORIZON_ONCE __attribute__((optnone))
#elif defined(__GNUC__)
#define HORIZON_ONCE __attribute__((optimize("O0")))
#else
#define HORIZON_ONCE
#endif
