/// @file
/// The transfer function of sRGB (IEC 61966-2-1).
#pragma once

#include <raum/core/exponential.hpp>
#include <raum/core/vec.hpp>
#include <raum/core/yielding.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class V>
concept Color = OneOf<V, Vec3f, Vec4f, Vec3d, Vec4d>;

RAUM_CONSTANT double srgb_slope = 12.92;
RAUM_CONSTANT double srgb_offset = 0.055;
RAUM_CONSTANT double srgb_gamma = 2.4;

template <Floating T>
RAUM_FUNC T decode_srgb(T c) noexcept {
    if (!(c > T(0.04045))) return c / T(srgb_slope);
    if (!has_finite_bits(c)) return c;
    const double base = rounded((static_cast<double>(c) + srgb_offset) / (1 + srgb_offset));
    if constexpr (is_same<T, float>)
        return exp2_as_float(mul(coarse_log2(base), srgb_gamma));
    else
        return ordinary_power(base, srgb_gamma);
}

template <Floating T>
RAUM_FUNC T encode_srgb(T c) noexcept {
    if (!(c > T(0.0031308))) return mul(c, T(srgb_slope));
    if (!has_finite_bits(c)) return c;
    double root = 0;
    if constexpr (is_same<T, float>)
        root = coarse_exp2(mul(coarse_log2(static_cast<double>(c)), 1 / srgb_gamma));
    else
        root = ordinary_power(c, 1 / srgb_gamma);
    // Written so that white stays exactly 1.
    return static_cast<T>(mul_add(root - 1, srgb_offset, root));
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
