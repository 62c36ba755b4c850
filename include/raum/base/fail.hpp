/// @file
/// Ends the program after a programming error.
#pragma once

#include <raum/base/isa.hpp>

#include <cstdio>

#if !RAUM_GNU
#include <cstdlib>
#endif

namespace raum::detail::inline RAUM_ISA {

#if RAUM_GPU
/// Ends the kernel, and gives the host an error.
RAUM_ON_GPU_TOO inline void fail(const char* message, const char* file, int line) noexcept {
    std::printf("raum: %s (%s:%d)\n", message, file, line);
#if defined(NDEBUG)
    __trap();
#else
    assert(false);
#endif
}
#else
[[noreturn]] RAUM_NOINLINE inline void fail(const char* message, const char* file, int line) noexcept {
    static_cast<void>(std::fprintf(stderr, "raum: %s (%s:%d)\n", message, file, line));
#if RAUM_GNU
    __builtin_abort();
#else
    std::abort();
#endif
}
#endif

}  // namespace raum::detail::inline RAUM_ISA
