/// @file
/// The transfer function of sRGB (IEC 61966-2-1).
#pragma once

#include <raum/core/exponential.hpp>
#include <raum/core/vec.hpp>
#include <raum/core/yielding.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A `Vec3` or a `Vec4`, of float or double.
template <class V>
concept Color = OneOf<V, Vec3f, Vec4f, Vec3d, Vec4d>;

RAUM_CONSTANT double srgb_slope = 12.92;
RAUM_CONSTANT double srgb_offset = 0.055;
RAUM_CONSTANT double srgb_gamma = 2.4;

/// A fixed power of numbers from 2^-9 to 2, within 2e-9 of its size: enough for a float, and three times as quick as
/// `pow`. It is the product of the powers of a power of two, of the middle of an eighth, and of what is left.
struct FixedPower {
    static constexpr int least_exponent = -9;

    double of_exponent[10]{};
    double of_middle[8]{};
    double inverse_middle[8]{};
    double binomial[6]{1};

    consteval explicit FixedPower(double exponent) noexcept {
        for (int i = 0; i < 10; ++i) of_exponent[i] = coarse_exp2((i + least_exponent) * exponent);
        for (int i = 0; i < 8; ++i) {
            const double middle = 1 + (i + 0.5) / 8;
            of_middle[i] = coarse_exp2(coarse_log2(middle) * exponent);
            inverse_middle[i] = 1 / middle;
        }
        for (int k = 1; k < 6; ++k) binomial[k] = binomial[k - 1] * (exponent - (k - 1)) / k;
    }

    RAUM_FAST double of(double x) const noexcept {
        const std::uint64_t eighths = (to_bits(x) - to_bits(0x1p-9)) >> 49U;
        const auto fraction = from_bits<double>((to_bits(x) & ~exponent_bits<double>) | to_bits(1.0));
        const double rest = mul_add(fraction, inverse_middle[eighths % 8], -1);
        const auto& c = binomial;
        return mul(mul(of_exponent[eighths / 8], of_middle[eighths % 8]),
                   paired_polynomial(rest, c[0], c[1], c[2], c[3], c[4], c[5]));
    }
};

RAUM_CONSTANT FixedPower srgb_power{srgb_gamma};
RAUM_CONSTANT FixedPower srgb_root{1 / srgb_gamma};

template <Floating T>
RAUM_FAST T decode_srgb(T c) noexcept {
    if (!(c > T(0.04045))) return RAUM_DIV(T, c, T(srgb_slope));
    const double sum = static_cast<double>(c) + srgb_offset;
    if (is_same<T, float> && RAUM_LIKELY(c < 2)) return round_to<T>(srgb_power.of(mul(sum, 1 / (1 + srgb_offset))));
    const double light = power(rounded(sum / (1 + srgb_offset)), srgb_gamma);
    return light > static_cast<double>(largest<T>) ? infinity<T> : round_to<T>(light);
}

template <Floating T>
RAUM_FAST T encode_srgb(T c) noexcept {
    if (!(c > T(0.0031308))) return mul(c, T(srgb_slope));
    const auto light = static_cast<double>(c);
    const double root = is_same<T, float> && RAUM_LIKELY(c < 2) ? srgb_root.of(light) : power(light, 1 / srgb_gamma);
    // Written so that white stays exactly 1.
    return round_to<T>(mul_add(root - 1, srgb_offset, root));
}

template <Color V, class Function>
    requires std::is_invocable_v<Function, typename V::Scalar>
RAUM_FAST V keeping_alpha(Function function, V color) noexcept {
    color.x = function(color.x);
    color.y = function(color.y);
    color.z = function(color.z);
    return color;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The amount of light for an sRGB value. 0 and 1 stay exactly as they are. Nothing is clamped: the straight part of
/// the curve goes on below 0, and the power above 1.
RAUM_FAST float srgb_to_linear(detail::YieldingFloat c) noexcept {
    return detail::decode_srgb(c.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T srgb_to_linear(detail::Yielding<T> c) noexcept {
    return detail::decode_srgb(c.value);
}
/// The same for the red, green and blue of one `Vec3` or `Vec4`. Alpha stays as it is.
template <detail::Color... V>
    requires(sizeof...(V) == 1)
RAUM_FUNC auto srgb_to_linear(const V&... color) noexcept {
    return detail::keeping_alpha([](auto c) RAUM_LAMBDA { return detail::decode_srgb(c); }, color...);
}

/// Undoes `srgb_to_linear`. 0 and 1 stay exactly as they are, and nothing is clamped to that range.
RAUM_FAST float linear_to_srgb(detail::YieldingFloat c) noexcept {
    return detail::encode_srgb(c.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T linear_to_srgb(detail::Yielding<T> c) noexcept {
    return detail::encode_srgb(c.value);
}
/// The same for the red, green and blue of one `Vec3` or `Vec4`. Alpha stays as it is.
template <detail::Color... V>
    requires(sizeof...(V) == 1)
RAUM_FUNC auto linear_to_srgb(const V&... color) noexcept {
    return detail::keeping_alpha([](auto c) RAUM_LAMBDA { return detail::encode_srgb(c); }, color...);
}

}  // namespace raum::inline RAUM_ISA
