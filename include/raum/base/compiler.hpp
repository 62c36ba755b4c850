/// @file
/// Compiler extensions, each behind a macro with a fallback in standard C++. None of these macros is public.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
// Compilers go on after #error, for thousands of lines. They stop at a missing file.
#include "raum needs C++20: pass -std=c++20, or /std:c++20 to MSVC"
#endif

// The tests define RAUM_DETAIL_STANDARD_CXX to take the fallbacks on a compiler that has the extensions.
#if (defined(__GNUC__) || defined(__clang__)) && !defined(RAUM_DETAIL_STANDARD_CXX)
#define RAUM_GNU 1
#else
#define RAUM_GNU 0
#endif

// Microsoft's compiler itself. clang-cl has the extensions of GNU.
#if defined(_MSC_VER) && !defined(__clang__)
#define RAUM_MSVC 1
#else
#define RAUM_MSVC 0
#endif

// nvcc reads a file twice: for the host, and with this set for the GPU, whose kernels may call what is constexpr.
#if defined(__CUDA_ARCH__)
#define RAUM_GPU 1
/// Lets a kernel call a function that is not constexpr. Without it, nvcc would silently put a trap in its place.
#define RAUM_ON_GPU_TOO __host__ __device__
/// Declares a number or a table. A kernel can take the address only of one that is on the GPU, and else traps.
#define RAUM_CONSTANT __device__ constexpr
#else
#define RAUM_GPU 0
#define RAUM_ON_GPU_TOO
#define RAUM_CONSTANT inline constexpr
#endif

#if RAUM_GNU
#if defined(__wasm__) && !defined(__OPTIMIZE__)
// Each inlined value would be a local of its caller, and engines refuse a function that has over 50,000.
#define RAUM_INLINE inline
#define RAUM_LAMBDA
#else
#define RAUM_INLINE __attribute__((always_inline)) inline
#define RAUM_LAMBDA __attribute__((always_inline))
#endif
#define RAUM_NOINLINE __attribute__((noinline))
#define RAUM_PURE_NOINLINE __attribute__((noinline, pure))
#define RAUM_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), true)
#define RAUM_CONSTANT_EVALUATED() __builtin_is_constant_evaluated()
#define RAUM_BIT_CAST(Type, value) __builtin_bit_cast(Type, value)
#else
#include <bit>
#include <type_traits>
#if RAUM_MSVC
#define RAUM_INLINE __forceinline
#define RAUM_LAMBDA [[msvc::forceinline]]
#define RAUM_NOINLINE __declspec(noinline)
#else
#define RAUM_INLINE inline
#define RAUM_LAMBDA
#define RAUM_NOINLINE
#endif
#define RAUM_PURE_NOINLINE RAUM_NOINLINE
#define RAUM_LIKELY(condition) static_cast<bool>(condition)
#define RAUM_CONSTANT_EVALUATED() std::is_constant_evaluated()
#define RAUM_BIT_CAST(Type, value) std::bit_cast<Type>(value)
#endif

/// Declares an ordinary function.
#define RAUM_FUNC [[nodiscard]] constexpr
/// Declares a function that is always inlined: a small one, a member of a storage type, or one that runs on packs.
#define RAUM_FAST [[nodiscard]] RAUM_INLINE constexpr
/// Declares the rare path of a fast function. It has no side effects, so a call whose result is unused disappears.
#define RAUM_COLD [[nodiscard]] RAUM_PURE_NOINLINE constexpr

/// Marks the conversion of an aggregate to another precision. The front end of nvcc and of IntelliSense overlooks an
/// explicit one, and takes `Aabbd(box)` to set the first field.
#if defined(__NVCC__) || defined(__EDG__)
#define RAUM_EXPLICIT
#else
#define RAUM_EXPLICIT explicit
#endif

// In host code, nvcc 13 silently drops a `{}` from a list if it stands for a class that has a trivial default
// constructor beside others, so that `Rayf{{}, direction}` would set the origin. There such a constructor sets zeros.
#if defined(__NVCC__) && !RAUM_GPU
#define RAUM_DROPS_EMPTY_BRACES 1
#else
#define RAUM_DROPS_EMPTY_BRACES 0
#endif

/// Ends the declaration of an overload that catches a mistake. The compiler then gives `reason` instead of a list of
/// candidates, which clang would print even for a deleted function. g++ 12 shows the line that has the reason.
#if RAUM_GNU && defined(__clang__)
#define RAUM_REFUSED(reason) __attribute__((unavailable(reason)))
#elif defined(__cpp_deleted_function) && __cplusplus > 202302L
#define RAUM_REFUSED(reason) = delete (reason)
#else
#define RAUM_REFUSED(reason) = delete
#endif

// Whether the optimiser is on. Without it, code written by component is quicker than code on registers.
#if defined(__OPTIMIZE__) || (RAUM_MSVC && !defined(_DEBUG))
#define RAUM_OPTIMIZING 1
#else
#define RAUM_OPTIMIZING 0
#endif

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST) ||                                  \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#define RAUM_FAST_MATH 1
#else
#define RAUM_FAST_MATH 0
#endif

#if defined(RAUM_DETERMINISTIC) && RAUM_FAST_MATH
#error "RAUM_DETERMINISTIC cannot be used with -ffast-math, which lets the compiler change results"
#endif
