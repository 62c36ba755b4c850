/// @file
/// Detects the instruction set, and names the inline namespace that keeps builds for different ones apart.
#pragma once

#include <raum/base/compiler.hpp>

// ARM64EC runs beside x64 code, and defines its macros too.
#if defined(__aarch64__) || defined(_M_ARM64) || defined(_M_ARM64EC)
#define RAUM_HOST_ARM64 1
#else
#define RAUM_HOST_ARM64 0
#endif
#if (defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)) && !RAUM_HOST_ARM64
#define RAUM_HOST_X86 1
#else
#define RAUM_HOST_X86 0
#endif

// Code for a GPU sees the macros of its host, and must be in the same namespace, but has none of its instructions.
#define RAUM_CPU_ARM64 (RAUM_HOST_ARM64 && !RAUM_GPU)
#define RAUM_CPU_X86 (RAUM_HOST_X86 && !RAUM_GPU)

// Whether scalars are kept in x87 registers, where they have more bits than their type until they are stored.
#if (defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ != 0 && (defined(__i386__) || defined(__x86_64__)) &&         \
     !defined(__SSE2_MATH__)) ||                                                                                       \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#define RAUM_EXCESS_PRECISION 1
#else
#define RAUM_EXCESS_PRECISION 0
#endif
#if defined(RAUM_DETERMINISTIC) && RAUM_EXCESS_PRECISION
#error "RAUM_DETERMINISTIC cannot be used with x87 arithmetic: pass -msse2 -mfpmath=sse, or /arch:SSE2 to MSVC"
#endif

// Whether the compiler's options let it fuse a product and a sum into one rounding. MSVC does so on request, and before
// Visual Studio 2022 by default. A pragma can ask for it unseen, so RAUM_DETERMINISTIC expects it.
#if !RAUM_MSVC || _MSC_VER < 1930 || defined(_M_FP_CONTRACT) || defined(RAUM_DETERMINISTIC)
#define RAUM_MAY_CONTRACT 1
#else
#define RAUM_MAY_CONTRACT 0
#endif

// Whether it also has the instruction. MSVC has no macro for that but the one of AVX2.
#if RAUM_MAY_CONTRACT && (defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__) || defined(__FP_FAST_FMAF) ||  \
                          (RAUM_MSVC && defined(__AVX2__)) || !(RAUM_HOST_X86 || defined(__wasm__)))
#define RAUM_CPU_FMA 1
#define RAUM_ISA_FMA _fma
#else
#define RAUM_CPU_FMA 0
#define RAUM_ISA_FMA
#endif

// Whether registers of over four lanes are used. The module goes without them under g++, which has no targets there.
#if RAUM_CPU_X86 && !defined(RAUM_NO_SIMD) && !defined(RAUM_DETAIL_GCC_MODULE) && (RAUM_GNU || RAUM_MSVC)
#define RAUM_X86_WIDE 1
#else
#define RAUM_X86_WIDE 0
#endif

// Whether the flags allow all that the instruction set of that name uses.
#if RAUM_X86_WIDE && defined(__AVX2__) && (RAUM_MSVC || defined(__FMA__))
#define RAUM_FLAGS_AVX2 1
#else
#define RAUM_FLAGS_AVX2 0
#endif
#if RAUM_FLAGS_AVX2 && defined(__AVX512DQ__) && defined(__AVX512BW__) && defined(__AVX512VL__)
#define RAUM_FLAGS_AVX512 1
#else
#define RAUM_FLAGS_AVX512 0
#endif

#if defined(__AVX512F__)
#define RAUM_ISA_CPU avx512
#elif defined(__AVX2__)
#define RAUM_ISA_CPU avx2
#elif defined(__AVX__)
#define RAUM_ISA_CPU avx
#elif defined(__SSE4_2__)
#define RAUM_ISA_CPU sse42
#elif defined(__SSE4_1__)
#define RAUM_ISA_CPU sse41
#elif defined(__SSSE3__)
#define RAUM_ISA_CPU ssse3
#elif defined(__SSE3__)
#define RAUM_ISA_CPU sse3
#elif defined(__wasm_simd128__)
#define RAUM_ISA_CPU simd128
#else
#define RAUM_ISA_CPU baseline
#endif

#if defined(RAUM_NO_SIMD)
#define RAUM_ISA_SIMD _scalar
#elif defined(RAUM_DETAIL_GCC_MODULE)
#define RAUM_ISA_SIMD _four_lanes
#else
#define RAUM_ISA_SIMD
#endif

#if defined(RAUM_DETERMINISTIC)
#define RAUM_ISA_MATH _deterministic
#elif RAUM_FAST_MATH
#define RAUM_ISA_MATH _fast_math
#else
#define RAUM_ISA_MATH
#endif

#define RAUM_ISA_PASTE(cpu, fma, simd, math) for_##cpu##fma##simd##math
#define RAUM_ISA_NAME(cpu, fma, simd, math) RAUM_ISA_PASTE(cpu, fma, simd, math)

/// The inline namespace of every function. If one file of a program is built with -mavx2, its copies of our inline
/// functions have other names, so the linker cannot hand them to a file that must run anywhere. Storage types stay
/// outside it, so that they are the same types in all files, and their members are always inlined.
#define RAUM_ISA RAUM_ISA_NAME(RAUM_ISA_CPU, RAUM_ISA_FMA, RAUM_ISA_SIMD, RAUM_ISA_MATH)
