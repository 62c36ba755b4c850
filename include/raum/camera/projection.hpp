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

/// `zoom` and `offset` take the picture on the plane one unit in front of the camera to -1..1.
template <Floating T>
RAUM_FAST Mat4<T> perspective_matrix(const Vec2<T>& zoom, const Vec2<T>& offset, T z_near, T z_far,
                                     Convention convention) noexcept {
    RAUM_ASSERT(z_near > 0, "perspective: z_near must be positive");
    RAUM_ASSERT(z_far > z_near, "perspective: z_far must be beyond z_near");
    const ClipSpace clip(convention);
    const T top = static_cast<T>(clip.top);
    // Depth is slope + lift / distance. Written with this ratio, which is zero for an infinite z_far, nothing cancels.
    const T ratio = z_far >= largest<T> ? 0 : z_near / (z_far - z_near);
    const T range = static_cast<T>(clip.far_depth - clip.near_depth);
    const T slope = mul_add(range, ratio, static_cast<T>(clip.far_depth));
    const T lift = mul(-range, mul_add(z_near, ratio, z_near));
    return Mat4<T>::from_columns({zoom.x, 0, 0, 0}, {0, mul(zoom.y, top), 0, 0},
                                 Vec4<T>{offset.x, mul(offset.y, top), slope, 1} * static_cast<T>(clip.ahead) + 0,
                                 {0, 0, lift, 0});
}

template <Floating T>
RAUM_FAST Mat4<T> centered_perspective(const Angle<T>& fov_y, T aspect, T z_near, T z_far,
                                       Convention convention) noexcept {
    RAUM_ASSERT(fov_y.degrees() > 0 && fov_y.degrees() < 180, "perspective: fov_y must be between 0 and 180 degrees");
    RAUM_ASSERT(aspect > 0, "perspective: aspect must be positive");
    const SinCos<T> half = sincos(fov_y / 2);
    return perspective_matrix<T>({half.cos / mul(half.sin, aspect), half.cos / half.sin}, {0, 0}, z_near, z_far,
                                 convention);
}

/// Takes the box from `low` to `high`, with z as the distance ahead, to clip space.
template <Quad Q, Floating T = typename Q::Scalar>
RAUM_FAST Mat4<T> orthographic_matrix(const Vec3<T>& low, const Vec3<T>& high, Convention convention) noexcept {
    const ClipSpace clip(convention);
    const Q start = Q::make(-1, static_cast<T>(-clip.top), static_cast<T>(clip.near_depth), 1);
    const Q end = Q::make(1, static_cast<T>(clip.top), static_cast<T>(clip.far_depth), 1);
    // Everything is halved, so that no difference overflows. The last lane gives a scale of 0 and an offset of 1.
    const Q half = Q::splat(T(0.5));
    const Q from = Q::make(low.x, low.y, low.z, 0) * half;
    const Q to = Q::make(high.x, high.y, high.z, 1) * half;
    const Q scale = (end - start) * Q::make(T(0.5), T(0.5), static_cast<T>(mul(clip.ahead, 0.5)), 0) / (to - from);
    const Q offset = (start * to - end * from) / (to - from);
    return Mat4<T>::from_columns(to_vec4(shuffle<0, 3, 3, 3>(scale)), to_vec4(shuffle<3, 1, 3, 3>(scale)),
                                 to_vec4(shuffle<3, 3, 2, 3>(scale)), to_vec4(offset));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A perspective with a vertical field of view in (0°, 180°) and `aspect` as width over height. It needs
/// 0 < z_near < z_far, and `z_far` may be infinity.
template <Floating T, detail::Single Aspect, detail::Single Near, detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near, Far>> perspective(const Angle<T>& fov_y, Aspect aspect, Near z_near,
                                                                     Far z_far, Convention convention) noexcept {
    using R = detail::CommonReal<T, Aspect, Near, Far>;
    return detail::centered_perspective(Angle<R>(fov_y), static_cast<R>(aspect), static_cast<R>(z_near),
                                        static_cast<R>(z_far), convention);
}

/// `perspective` with no far plane, for builds with -ffast-math, where infinity cannot be passed.
template <Floating T, detail::Single Aspect, detail::Single Near>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near>> perspective_infinite(const Angle<T>& fov_y, Aspect aspect,
                                                                         Near z_near, Convention convention) noexcept {
    using R = detail::CommonReal<T, Aspect, Near>;
    return detail::centered_perspective(Angle<R>(fov_y), static_cast<R>(aspect), static_cast<R>(z_near),
                                        detail::largest<R>, convention);
}

/// A perspective through a rectangle on the near plane, which need not be centred. It needs 0 < z_near < z_far, and
/// `z_far` may be infinity.
template <detail::Single L, detail::Single R, detail::Single B, detail::Single U, detail::Single Near,
          detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<L, R, B, U, Near, Far>>
perspective_off_center(L left, R right, B bottom, U top, Near z_near, Far z_far, Convention convention) noexcept {
    using T = detail::CommonReal<L, R, B, U, Near, Far>;
    // Halved, so that no difference overflows.
    const Vec2<T> low = Vec2<T>{static_cast<T>(left), static_cast<T>(bottom)} * T(0.5);
    const Vec2<T> high = Vec2<T>{static_cast<T>(right), static_cast<T>(top)} * T(0.5);
    RAUM_ASSERT(low.x != high.x && low.y != high.y, "projection: the width or the height is zero");
    const T from = static_cast<T>(z_near);
    const Vec2<T> half = high - low;
    const Vec4<T> fit = Vec4<T>{from, from, -low.x - high.x, -low.y - high.y} / Vec4<T>{half, half.x, half.y};
    return detail::perspective_matrix<T>(fit.xy(), {fit.z, fit.w}, from, static_cast<T>(z_far), convention);
}

/// A parallel projection of a box. `z_near` may be zero or negative, and `top` may be below `bottom`; no side may have
/// zero length.
template <detail::Single L, detail::Single R, detail::Single B, detail::Single U, detail::Single Near,
          detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<L, R, B, U, Near, Far>> orthographic(L left, R right, B bottom, U top, Near z_near,
                                                                       Far z_far, Convention convention) noexcept {
    using T = detail::CommonReal<L, R, B, U, Near, Far>;
    const Vec3<T> low{static_cast<T>(left), static_cast<T>(bottom), static_cast<T>(z_near)};
    const Vec3<T> high{static_cast<T>(right), static_cast<T>(top), static_cast<T>(z_far)};
    RAUM_ASSERT(low.x != high.x && low.y != high.y, "projection: the width or the height is zero");
    RAUM_ASSERT(low.z != high.z, "orthographic: z_near and z_far are equal");
    return RAUM_ON_QUADS(T, detail::orthographic_matrix, low, high, convention);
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
