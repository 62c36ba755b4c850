/// @file
/// How a function gets to use instructions that the compiler's flags do not allow.
///
/// The library's templates are compiled for the flags, and are always inlined. A kernel is run from a function that has
/// the wider target, and once they are inlined there, so is each small function of that instruction set. Until then,
/// and in an unoptimised build for good, those are ordinary calls.
///
/// Targets differ in how they pass a wide register. So a function that takes or returns a pack by value must be always
/// inlined, lambdas included, or be one of the instruction set's own.
#pragma once

#include <raum/simd/sse2.hpp>

#if RAUM_X86_WIDE
#include <immintrin.h>

// MSVC takes any intrinsic anywhere.
#if __has_cpp_attribute(gnu::target)
#define RAUM_TARGET(features) __attribute__((target(features)))
#else
#define RAUM_TARGET(features)
#endif

// Every call below a kernel is inlined. The one marks the function that runs it, and the other the statement.
#if RAUM_GNU
#define RAUM_FLATTEN __attribute__((flatten))
#define RAUM_FLATTEN_CALL
#else
#define RAUM_FLATTEN
#define RAUM_FLATTEN_CALL [[msvc::flatten]]
#endif

#if RAUM_GNU
#define RAUM_WIDE_FENCE(x) __asm__("" : "+v"(x))
#elif RAUM_MAY_CONTRACT || RAUM_FAST_MATH
#define RAUM_WIDE_FENCE(x) ::raum::detail::pass_through_memory(x)
#else
#define RAUM_WIDE_FENCE(x) static_cast<void>(x)
#endif

// g++ lays a struct out for the target at its definition, and would move one of the default target in small pieces.
#if RAUM_GNU && !defined(__clang__)
#pragma GCC push_options
#pragma GCC target("avx512f")
#endif
namespace raum::detail::inline RAUM_ISA {
struct Floats256 {
    __m256 v;
};
struct Floats512 {
    __m512 v;
};
}  // namespace raum::detail::inline RAUM_ISA
#if RAUM_GNU && !defined(__clang__)
#pragma GCC pop_options
#endif

#define RAUM_AVX2_TARGET RAUM_TARGET("avx2,fma,f16c,bmi,popcnt")
#define RAUM_AVX512_TARGET RAUM_TARGET("avx2,fma,f16c,bmi,popcnt,avx512f,avx512dq,avx512bw,avx512vl")

#if RAUM_FLAGS_AVX2
#define RAUM_AVX2 RAUM_INLINE
#else
#define RAUM_AVX2 RAUM_AVX2_TARGET
#endif
#if RAUM_FLAGS_AVX512
#define RAUM_AVX512 RAUM_INLINE
#else
#define RAUM_AVX512 RAUM_AVX512_TARGET
#endif
#endif
