/// @file
/// The checks that keep a kernel inside its arrays. They are on in every build.
#pragma once

#include <raum/base/assert.hpp>
#include <raum/base/fail.hpp>

#include <cstdlib>

/// Unless `condition` holds, prints the literal `cause` with the numbers that follow, tells RAUM_ASSERT, and aborts.
#define RAUM_GUARD(condition, function, cause, format, ...)                                                            \
    do {                                                                                                               \
        if (!RAUM_LIKELY(condition)) {                                                                                 \
            static_cast<void>(std::fprintf(stderr, "raum: %s: " cause ": " format "\n", function, __VA_ARGS__));       \
            RAUM_ASSERT(false, cause);                                                                                 \
            std::abort();                                                                                              \
        }                                                                                                              \
    } while (false)
