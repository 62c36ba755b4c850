/// @file
/// One number between a float and the bits of an IEEE 754 half, with the results of the F16C instructions.
#pragma once

#include <raum/simd/float_bits.hpp>

namespace raum::detail::inline RAUM_ISA {

RAUM_FUNC std::uint16_t to_half_bits(float x) noexcept {
    const std::uint32_t sign = to_bits(x) >> 16U & 0x8000U;
    const std::uint32_t size = to_bits(x) & 0x7fffffffU;
    if (size > 0x7f800000U) return static_cast<std::uint16_t>(sign | 0x7e00U | (size >> 13U & 0x3ffU));
    if (size >= 0x47800000U) return static_cast<std::uint16_t>(sign | 0x7c00U);

    // A normal half drops 13 bits, and a subnormal one more. A carry from rounding goes on into the exponent.
    const std::uint32_t exponent = size >> 23U;
    const bool is_normal = exponent > 112;
    const std::uint32_t bits = is_normal ? size - (112U << 23U) : (size & 0x7fffffU) | 0x800000U;
    const std::uint32_t dropped = is_normal ? 13 : exponent > 101 ? 126 - exponent : 25;
    const std::uint32_t below_half = (1U << (dropped - 1)) - 1;
    return static_cast<std::uint16_t>(sign | (bits + below_half + (bits >> dropped & 1U)) >> dropped);
}

RAUM_FUNC float from_half_bits(std::uint16_t bits) noexcept {
    const std::uint32_t sign = (bits & 0x8000U) << 16U;
    const std::uint32_t size = bits & 0x7fffU;
    const std::uint32_t unsigned_bits = size < 0x400U     ? to_bits(static_cast<float>(size) * 0x1p-24f)
                                        : size < 0x7c00U  ? (size << 13U) + (112U << 23U)
                                        : size == 0x7c00U ? 0x7f800000U
                                                          : size << 13U | 0x7fc00000U;
    return from_bits<float>(sign | unsigned_bits);
}

}  // namespace raum::detail::inline RAUM_ISA
