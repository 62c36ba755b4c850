/// @file
/// Colours of high range in 32 bits, by the rules of OpenGL's EXT_packed_float and EXT_texture_shared_exponent.
#pragma once

#include <raum/core/vec_operators.hpp>
#include <raum/core/yielding.hpp>
#include <raum/simd/half_bits.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A half without its sign, and with only that many bits of its fraction.
template <unsigned Fraction>
struct UnsignedFloat {
    static constexpr unsigned dropped = 23 - Fraction;
    static constexpr std::uint32_t infinite = 31U << Fraction;
    static constexpr std::uint32_t least_normal = to_bits(0x1p-14f);  // CUDA needs the copy, `+least_normal`.
    static constexpr std::uint32_t greatest = to_bits(0x1p16f) - (1U << dropped);

    RAUM_FAST static std::uint32_t pack(const float& x) noexcept {
        const auto bits = RAUM_BIT_CAST(std::uint32_t, x);
        if (!RAUM_LIKELY(bits <= greatest)) {
            if ((bits & ~sign_bit<float>) > exponent_bits<float>) return infinite | 1U << (Fraction - 1);
            return bits > exponent_bits<float> ? 0 : bits == exponent_bits<float> ? infinite : infinite - 1;
        }
        // Floats near `shift` are as far apart as this format's near x, so the sum rounds x, and counts its steps.
        const std::uint32_t exponent = component_max(bits & exponent_bits<float>, +least_normal);
        const std::uint32_t shift = exponent + (dropped << 23U);
        return to_bits(rounded(x) + from_bits<float>(shift)) - shift + ((exponent - least_normal) >> dropped);
    }

    RAUM_FAST static float unpack(std::uint32_t bits) noexcept {
        const std::uint32_t field = bits % (32U << Fraction);
        if (RAUM_LIKELY(field - (1U << Fraction) < 30U << Fraction))
            return from_bits<float>((field << dropped) + (112U << 23U));
        return from_half_bits(static_cast<std::uint16_t>(field << (10 - Fraction)));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A `Vec3f` as three floats without signs: R11G11B10_FLOAT, or in Vulkan B10G11R11_UFLOAT_PACK32. Each is rounded to
/// the nearest, ties to even. A negative number gives 0, and a finite one at most 65024, or in blue 64512. Infinity and
/// NaN stay what they are.
RAUM_FUNC std::uint32_t pack_r11g11b10(detail::Yielding<Vec3f> color) noexcept {
    using Eleven = detail::UnsignedFloat<6>;
    const Vec3f& c = color.value;
    return Eleven::pack(c.x) | Eleven::pack(c.y) << 11U | detail::UnsignedFloat<5>::pack(c.z) << 22U;
}

/// The value of `pack_r11g11b10`, exactly.
RAUM_FUNC Vec3f unpack_r11g11b10(detail::Yielding<std::uint32_t> bits) noexcept {
    using Eleven = detail::UnsignedFloat<6>;
    return {Eleven::unpack(bits.value), Eleven::unpack(bits.value >> 11U),
            detail::UnsignedFloat<5>::unpack(bits.value >> 22U)};
}

/// A `Vec3f` as three counts of 9 bits and their shared exponent: RGB9_E5, or in Vulkan E5B9G9R9_UFLOAT_PACK32. Each is
/// clamped to [0, 65408] and rounded to the nearest, halves up. NaN gives 0.
RAUM_FUNC std::uint32_t pack_rgb9e5(detail::Yielding<Vec3f> color) noexcept {
    // The bits of negative numbers and of NaN are above those of infinity. The others are ordered like their numbers.
    const auto clamped = [](const float& x) RAUM_LAMBDA {
        const auto bits = RAUM_BIT_CAST(std::uint32_t, x);
        return bits > detail::exponent_bits<float> ? 0 : component_min(bits, detail::to_bits(65408.0f));
    };
    const Vec3u c{clamped(color.value.x), clamped(color.value.y), clamped(color.value.z)};
    // Half a step is added first, so that a count that would round up to 512 carries into the exponent.
    const std::uint32_t brightest = component_max(component_max(c.x, c.y), c.z) + (1U << 14U);
    const std::uint32_t exponent = component_max(brightest >> 23U, 111U) - 111;
    const auto half_steps = detail::from_bits<float>((127 + 25 - exponent) << 23U);
    const auto count = [half_steps](std::uint32_t bits) RAUM_LAMBDA {
        return static_cast<std::uint32_t>(static_cast<int>(detail::from_bits<float>(bits) * half_steps) + 1) >> 1U;
    };
    return count(c.x) | count(c.y) << 9U | count(c.z) << 18U | exponent << 27U;
}

/// The value of `pack_rgb9e5`, exactly.
RAUM_FUNC Vec3f unpack_rgb9e5(detail::Yielding<std::uint32_t> bits) noexcept {
    const auto count = [&](unsigned first) RAUM_LAMBDA { return static_cast<int>(bits.value >> first & 0x1ffU); };
    return Vec3f(Vec3i{count(0), count(9), count(18)}) *
           detail::from_bits<float>(((bits.value >> 27U) + 127 - 24) << 23U);
}

}  // namespace raum::inline RAUM_ISA
