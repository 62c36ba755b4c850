/// @file
/// Fields of normalised integers: counts of equal steps from 0, or from -1, to 1.
#pragma once

#include <raum/core/vec_operators.hpp>

namespace raum::detail::inline RAUM_ISA {

template <unsigned Bits, bool Signed>
struct Normalized {
    static constexpr std::uint32_t mask = (1U << Bits) - 1;
    static constexpr int steps = static_cast<int>(Signed ? mask / 2 : mask);

    /// The field of the count nearest to `count`, which is in range. Halves go away from zero.
    RAUM_FAST static std::uint32_t field_of(double count) noexcept {
        constexpr double just_below_half = 0.5 - epsilon<double> / 4;
        return static_cast<std::uint32_t>(static_cast<int>(count + copy_sign(just_below_half, count))) & mask;
    }

    template <int N>
    RAUM_FAST static std::uint32_t join(const Vec<std::uint32_t, N>& fields) noexcept {
        std::uint32_t bits = fields.x;
        bits |= fields.y << Bits;
        if constexpr (N > 2) bits |= fields.z << 2 * Bits;
        if constexpr (N > 3) bits |= fields.w << 3 * Bits;
        return bits;
    }

    /// The count in each field, from `-steps` or 0 to `steps`.
    template <int N>
    RAUM_FAST static Vec<int, N> split(std::uint32_t bits) noexcept {
        const auto count = [bits](unsigned i) RAUM_LAMBDA {
            if constexpr (Signed)
                return component_max(static_cast<int>(bits << (32 - Bits * (i + 1))) >> (32 - Bits), -steps);
            else
                return static_cast<int>(bits >> Bits * i & mask);
        };
        if constexpr (N == 2)
            return {count(0), count(1)};
        else if constexpr (N == 3)
            return {count(0), count(1), count(2)};
        else
            return {count(0), count(1), count(2), count(3)};
    }

    RAUM_FAST static std::uint32_t pack_one(const float& x) noexcept {
        const bool is_nan = (to_bits(x) & ~sign_bit<float>) > exponent_bits<float>;
        const float share = is_nan ? 0 : clamp(x, Signed ? -1.0f : 0.0f, 1.0f);
        return field_of(mul(static_cast<double>(share), steps));
    }

    template <int N>
    RAUM_FAST static std::uint32_t pack(const Vec<float, N>& v) noexcept {
        return join(RAUM_BY_COMPONENT(pack_one, v));
    }

    template <int N>
    RAUM_FAST static Vec<float, N> unpack(std::uint32_t bits) noexcept {
        return Vec<float, N>(split<N>(bits)) / static_cast<float>(steps);
    }
};

/// Three fields of ten bits, and above them one of two.
template <bool Signed>
struct TenTenTenTwo {
    using Ten = Normalized<10, Signed>;
    using Two = Normalized<2, Signed>;

    RAUM_FAST static std::uint32_t pack(const Vec4f& v) noexcept {
        return Ten::pack(v.xyz()) | Two::pack_one(v.w) << 30U;
    }

    RAUM_FAST static Vec4f unpack(std::uint32_t bits) noexcept {
        const Vec4i counts{Ten::template split<3>(bits), Two::template split<2>(bits >> 30U).x};
        return Vec4f(counts) / Vec4f{Ten::steps, Ten::steps, Ten::steps, Two::steps};
    }
};

}  // namespace raum::detail::inline RAUM_ISA
