/// @file
/// The four-lane instruction set that the compiler's flags select: `Native`, if there is one.
#pragma once

#include <raum/simd/instruction_set.hpp>
#include <raum/simd/neon.hpp>
#include <raum/simd/sse2.hpp>
#include <raum/simd/wasm.hpp>

namespace raum::detail::inline RAUM_ISA {

#if defined(RAUM_HAS_NATIVE)
static_assert(NativeSet<Native>);
#else
using Native = void;
#endif

inline constexpr bool has_native = !is_same<Native, void>;

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The instruction set that the compiler's flags selected for single values: "scalar", "sse2", "sse4.1", "avx",
/// "avx2", "neon" or "wasm".
RAUM_FAST const char* simd_backend() noexcept {
#if !defined(RAUM_HAS_NATIVE)
    return "scalar";
#elif defined(__AVX2__)
    return "avx2";
#elif defined(__AVX__)
    return "avx";
#elif defined(__SSE4_1__)
    return "sse4.1";
#else
    return detail::Native::name;
#endif
}

}  // namespace raum::inline RAUM_ISA
