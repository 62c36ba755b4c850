/// @file
/// IEEE 754 half-precision floats, with the results of the F16C instructions.
#pragma once

#include <raum/core/vec.hpp>
#include <raum/simd/half_bits.hpp>

namespace raum::inline RAUM_ISA {

/// The bits of the nearest half, ties to even. From 65520 on it is infinite, and NaN stays NaN.
RAUM_FUNC std::uint16_t pack_half(float x) noexcept {
    return detail::to_half_bits(x);
}

/// The value of a half's bits, exactly.
RAUM_FUNC float unpack_half(std::uint16_t bits) noexcept {
    return detail::from_half_bits(bits);
}

/// Each component as a half.
template <int N>
RAUM_FUNC Vec<std::uint16_t, N> pack_half(const Vec<float, N>& v) noexcept {
    return RAUM_BY_COMPONENT(pack_half, v);
}

/// The value of each half.
template <int N>
RAUM_FUNC Vec<float, N> unpack_half(const Vec<std::uint16_t, N>& bits) noexcept {
    return RAUM_BY_COMPONENT(unpack_half, bits);
}

}  // namespace raum::inline RAUM_ISA
