// Makes g++ take the branches that raum has for MSVC. It comes after the standard headers, which would not survive it.
// The command line adds _MSC_VER, and _M_FP_CONTRACT where it lets g++ fuse.
#pragma once

#if defined(__aarch64__)
#include <arm_neon.h>
#define _M_ARM64 1
#else
#include <immintrin.h>
#define _M_X64 100
#endif

#undef __GNUC__
#undef __OPTIMIZE__
#undef __SSE2__
#undef __SSE3__
#undef __SSSE3__
#undef __SSE4_1__
#undef __SSE4_2__
#undef __FMA__
#undef __FP_FAST_FMAF
#undef __aarch64__

#define _MSVC_LANG 202002L
#define __forceinline __attribute__((always_inline)) inline
#define __declspec(name) __attribute__((name))
#define __pragma(text)

// [[msvc::forceinline]] becomes [[gnu::always_inline]], and [[msvc::flatten]] an attribute that a statement may have.
#define msvc gnu
#define forceinline always_inline

// On a lambda, g++ reads that and ignores it. Unlike MSVC, it then passes wide registers in two ways that do not agree.
#if defined(_M_X64)
#include <raum/base/compiler.hpp>
#undef RAUM_LAMBDA
#define RAUM_LAMBDA __attribute__((always_inline))
#endif
