/// @file
/// Each public header stands between these two macros. They turn off, for raum's code alone, the warnings that flag
/// what it does on purpose.
#pragma once

#include <raum/base/compiler.hpp>

#define RAUM_PRAGMA(text) _Pragma(#text)
#define RAUM_WITHOUT(warning) RAUM_PRAGMA(GCC diagnostic ignored warning)

// raum compares numbers exactly, widens them for precision, reads items from arrays of bytes, leaves cases to a
// default, and chooses among formats.
#define RAUM_WITHOUT_COMMON_WARNINGS                                                                                   \
    RAUM_PRAGMA(GCC diagnostic push)                                                                                   \
    RAUM_WITHOUT("-Wfloat-equal")                                                                                      \
    RAUM_WITHOUT("-Wdouble-promotion")                                                                                 \
    RAUM_WITHOUT("-Wcast-align") RAUM_WITHOUT("-Wformat-nonliteral") RAUM_WITHOUT("-Wswitch-enum")

#if RAUM_MSVC
// Constant conditions, padding, a local with the name of a user's global, code after `if constexpr (...) return`, a
// function that is not inlined, and a division that a branch guards.
#define RAUM_BEGIN_HEADER __pragma(warning(push)) __pragma(warning(disable : 4127 4324 4459 4702 4714 4723))
#define RAUM_END_HEADER __pragma(warning(pop))
#elif defined(__clang__)
#define RAUM_BEGIN_HEADER RAUM_WITHOUT_COMMON_WARNINGS RAUM_WITHOUT("-Wctad-maybe-unsupported")
#define RAUM_END_HEADER RAUM_PRAGMA(GCC diagnostic pop)
#elif defined(__GNUC__)
// A cast in a template is useless for one of its types, and g++ takes an `int` as the size of an array for a change of
// sign. clang, which checks signs too, does not.
#define RAUM_BEGIN_HEADER RAUM_WITHOUT_COMMON_WARNINGS RAUM_WITHOUT("-Wuseless-cast") RAUM_WITHOUT("-Wsign-conversion")
#define RAUM_END_HEADER RAUM_PRAGMA(GCC diagnostic pop)
#else
#define RAUM_BEGIN_HEADER
#define RAUM_END_HEADER
#endif
