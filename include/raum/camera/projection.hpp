/// @file
/// Projection matrices, which take view space to clip space.
///
/// `z_near` and `z_far` are distances in front of the camera in every convention. A matrix has the common type of the
/// arguments, and is float if they are all float or integers.
#pragma once

#include <raum/camera/convention.hpp>
#include <raum/core/arc_trig.hpp>
#include <raum/transform/mat_products.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Takes a rectangle to -1..1: the factors in x and y, and the offsets in z and w.
RAUM_FAST Vec4d fit_to_clip(const Vec2d& low, const Vec2d& high) noexcept {
    RAUM_ASSERT(low.x != high.x && low.y != high.y, "projection: the width or the height is zero");
    const Vec2d offset = (0 - (low + high)) / (high - low);
    return {2 / (high - low), offset.x, offset.y};
}

/// `fit` is for the plane one unit in front of the camera.
template <Floating T>
RAUM_FAST Mat4<T> perspective_matrix(const Vec4d& fit, double z_near, double z_far, Convention convention) noexcept {
    RAUM_ASSERT(z_near > 0, "perspective: z_near must be positive");
    RAUM_ASSERT(z_far > z_near, "perspective: z_far must be beyond z_near");
    const ClipSpace clip(convention);
    // Depth is slope + offset / distance. Written with this ratio, which is zero for an infinite z_far, nothing
    // cancels.
    const double ratio = z_far >= largest<double> ? 0 : z_near / (z_far - z_near);
    const double range = clip.far_depth - clip.near_depth;
    const double slope = mul_add(range, ratio, clip.far_depth);
    const double offset = mul(mul(-range, z_near), 1 + ratio);
    return Mat4<T>(Mat4d::from_columns({fit.x, 0, 0, 0}, {0, mul(fit.y, clip.top), 0, 0},
                                       Vec4d{fit.z, mul(fit.w, clip.top), slope, 1} * clip.ahead + 0,
                                       {0, 0, offset, 0}));
}

template <Floating T>
RAUM_FAST Vec4d fit_field_of_view(const Angle<T>& fov_y, double aspect) noexcept {
    RAUM_ASSERT(fov_y.degrees() > 0 && fov_y.degrees() < 180, "perspective: fov_y must be between 0 and 180 degrees");
    RAUM_ASSERT(aspect > 0, "perspective: aspect must be positive");
    const SinCos<double> half = sincos(Angled(fov_y) / 2);
    const double zoom = half.cos / half.sin;
    return {zoom / aspect, zoom, 0, 0};
}

template <Single... Ts>
RAUM_FAST Vec<double, sizeof...(Ts)> doubles(const Ts&... values) noexcept {
    return {static_cast<double>(values)...};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A perspective with a vertical field of view in (0°, 180°) and `aspect` as width over height. It needs
/// 0 < z_near < z_far, and `z_far` may be infinity.
template <Floating T, detail::Single Aspect, detail::Single Near, detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near, Far>> perspective(const Angle<T>& fov_y, Aspect aspect, Near z_near,
                                                                     Far z_far, Convention convention) noexcept {
    const auto [ratio, from, to] = detail::doubles(aspect, z_near, z_far);
    return detail::perspective_matrix<detail::CommonReal<T, Aspect, Near, Far>>(detail::fit_field_of_view(fov_y, ratio),
                                                                                from, to, convention);
}

/// `perspective` with no far plane, for builds with -ffast-math, where infinity cannot be passed.
template <Floating T, detail::Single Aspect, detail::Single Near>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near>> perspective_infinite(const Angle<T>& fov_y, Aspect aspect,
                                                                         Near z_near, Convention convention) noexcept {
    const auto [ratio, from] = detail::doubles(aspect, z_near);
    return detail::perspective_matrix<detail::CommonReal<T, Aspect, Near>>(detail::fit_field_of_view(fov_y, ratio),
                                                                           from, detail::largest<double>, convention);
}

/// A perspective through a rectangle on the near plane, which need not be centred. It needs 0 < z_near < z_far, and
/// `z_far` may be infinity.
template <detail::Single L, detail::Single R, detail::Single B, detail::Single U, detail::Single Near,
          detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<L, R, B, U, Near, Far>>
perspective_off_center(L left, R right, B bottom, U top, Near z_near, Far z_far, Convention convention) noexcept {
    const auto [from, to] = detail::doubles(z_near, z_far);
    const Vec4d fit = detail::fit_to_clip(detail::doubles(left, bottom), detail::doubles(right, top));
    return detail::perspective_matrix<detail::CommonReal<L, R, B, U, Near, Far>>(fit * Vec4d{from, from, 1, 1}, from,
                                                                                 to, convention);
}

/// A parallel projection of a box. `z_near` may be zero or negative, and `top` may be below `bottom`; no side may have
/// zero length.
template <detail::Single L, detail::Single R, detail::Single B, detail::Single U, detail::Single Near,
          detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<L, R, B, U, Near, Far>> orthographic(L left, R right, B bottom, U top, Near z_near,
                                                                       Far z_far, Convention convention) noexcept {
    using detail::mul;
    const auto [from, to] = detail::doubles(z_near, z_far);
    RAUM_ASSERT(from != to, "orthographic: z_near and z_far are equal");
    const detail::ClipSpace clip(convention);
    const Vec4d fit = detail::fit_to_clip(detail::doubles(left, bottom), detail::doubles(right, top));
    const double slope = (clip.far_depth - clip.near_depth) / (to - from);
    const double offset = (mul(clip.near_depth, to) - mul(clip.far_depth, from)) / (to - from);
    return Mat4<detail::CommonReal<L, R, B, U, Near, Far>>(
        Mat4d::from_columns({fit.x, 0, 0, 0}, {0, mul(fit.y, clip.top), 0, 0}, {0, 0, mul(slope, clip.ahead), 0},
                            {fit.z, mul(fit.w, clip.top), offset, 1}));
}

/// The horizontal field of view that goes with a vertical one. `aspect` is width over height.
template <Floating T, detail::Single Aspect>
RAUM_FUNC Angle<detail::CommonReal<T, Aspect>> horizontal_fov(const Angle<T>& fov_y, Aspect aspect) noexcept {
    const SinCos<double> half = sincos(Angled(fov_y) / 2);
    return Angle<detail::CommonReal<T, Aspect>>(arctan2(detail::mul(half.sin, static_cast<double>(aspect)), half.cos) *
                                                2);
}

/// The vertical field of view that goes with a horizontal one. `aspect` is width over height.
template <Floating T, detail::Single Aspect>
RAUM_FUNC Angle<detail::CommonReal<T, Aspect>> vertical_fov(const Angle<T>& fov_x, Aspect aspect) noexcept {
    const SinCos<double> half = sincos(Angled(fov_x) / 2);
    return Angle<detail::CommonReal<T, Aspect>>(arctan2(half.sin, detail::mul(half.cos, static_cast<double>(aspect))) *
                                                2);
}

}  // namespace raum::inline RAUM_ISA
