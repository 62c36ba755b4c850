/// @file
/// The instruction set for a pack of each width, as far as the compiler's flags allow.
#pragma once

#include <raum/simd/plain.hpp>
#include <raum/simd/twice.hpp>

#if RAUM_FLAGS_AVX2
#include <raum/simd/avx2.hpp>
#endif
#if RAUM_FLAGS_AVX512
#include <raum/simd/avx512.hpp>
#endif

namespace raum::detail::inline RAUM_ISA {

using FourLanes = std::conditional_t<has_native, Native, Plain<float>>;

#if RAUM_FLAGS_AVX2
using EightLanes = Avx2;
#else
using EightLanes = Twice<FourLanes>;
#endif

#if RAUM_FLAGS_AVX512
using SixteenLanes = Avx512;
#else
using SixteenLanes = Twice<EightLanes>;
#endif

/// The instruction set that the compiler's flags select for `N` lanes.
template <int N>
using SetOfWidth = std::conditional_t<N == 4, FourLanes, std::conditional_t<N == 8, EightLanes, SixteenLanes>>;

}  // namespace raum::detail::inline RAUM_ISA
