// Comes first in each test file that is compiled without optimisation. The file then takes the SIMD paths as an
// optimised one does, and nothing is inlined by force, which would double the time that it takes to compile.
#pragma once

#include <raum/base/compiler.hpp>

#if !defined(RAUM_OPTIMIZING) || !defined(RAUM_INLINE) || !defined(RAUM_LAMBDA)
#error "base/compiler.hpp no longer defines a macro that is replaced here"
#endif

#undef RAUM_OPTIMIZING
#define RAUM_OPTIMIZING 1
#undef RAUM_INLINE
#define RAUM_INLINE inline
#undef RAUM_LAMBDA
#define RAUM_LAMBDA
