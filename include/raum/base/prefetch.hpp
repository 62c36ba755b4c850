/// @file
/// A hint that memory will soon be read.
#pragma once

#include <raum/base/isa.hpp>

#if RAUM_MSVC
#include <intrin.h>
#endif

#if RAUM_GNU
#define RAUM_PREFETCH(address) __builtin_prefetch(address)
#elif RAUM_MSVC && RAUM_CPU_X86
#define RAUM_PREFETCH(address) _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0)
#elif RAUM_MSVC && RAUM_CPU_ARM64
#define RAUM_PREFETCH(address) __prefetch(address)
#else
#define RAUM_PREFETCH(address) static_cast<void>(address)
#endif
