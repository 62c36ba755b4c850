/// @file
/// The checks that keep a kernel inside its arrays. They are on in every build.
#pragma once

#include <raum/base/assert.hpp>
#include <raum/base/fail.hpp>

#include <cstdlib>

#if RAUM_GPU
#define RAUM_GUARD(condition, function, cause, format, ...)                                                            \
    ((condition) ? static_cast<void>(function)                                                                         \
                 : (std::printf(format "\n", __VA_ARGS__), ::raum::detail::fail(cause, __FILE__, __LINE__)))
#else
/// Unless `condition` holds, prints the literal `cause` with the numbers that follow, tells RAUM_ASSERT, and aborts.
#define RAUM_GUARD(condition, function, cause, format, ...)                                                            \
    do {                                                                                                               \
        if (!RAUM_LIKELY(condition)) {                                                                                 \
            static_cast<void>(std::fprintf(stderr, "raum: %s: " cause ": " format "\n", function, __VA_ARGS__));       \
            RAUM_ASSERT(false, cause);                                                                                 \
            std::abort();                                                                                              \
        }                                                                                                              \
    } while (false)
#endif
