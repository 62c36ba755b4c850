/// @file
/// Asks Linux for large pages, without <sys/mman.h> and its hundred macros.
#pragma once

#include <raum/base/compiler.hpp>

#include <cstddef>

namespace raum::detail {

#if defined(__linux__) && RAUM_GNU
/// The C library's `madvise`, under a name that cannot clash with its own declaration.
extern "C" int raum_madvise(void* start, std::size_t size, int advice) noexcept __asm__("madvise");

/// It is only advice, so a refusal changes nothing.
RAUM_INLINE void ask_for_large_pages(void* start, std::size_t size) noexcept {
    constexpr int madv_hugepage = 14;
    raum_madvise(start, size, madv_hugepage);
}
#else
RAUM_INLINE void ask_for_large_pages(void* /*start*/, std::size_t /*size*/) noexcept {}
#endif

}  // namespace raum::detail
