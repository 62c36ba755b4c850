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

/// `fit` takes the picture on the plane one unit in front of the camera to -1..1: the factors in x and y, and the
/// offsets in z and w.
template <Quad Q, Floating T>
RAUM_FAST Mat4<T> perspective_matrix(const Q& fit, T z_near, T z_far, Convention convention) noexcept {
    RAUM_ASSERT(z_near > 0, "perspective: z_near must be positive");
    RAUM_ASSERT(z_far > z_near, "perspective: z_far must be beyond z_near; to reverse depth, use with_reversed_z()");
    const ClipSpace clip(convention);
    const T top = static_cast<T>(clip.top);
    // Depth is slope + lift / distance. Written with this ratio, which is zero for an infinite z_far, nothing cancels.
    const T ratio = z_far >= largest<T> ? 0 : z_near / (z_far - z_near);
    const T range = static_cast<T>(clip.far_depth - clip.near_depth);
    const T slope = mul_add(range, ratio, static_cast<T>(clip.far_depth));
    const T lift = mul(-range, mul_add(z_near, ratio, z_near));
    const T ahead = static_cast<T>(clip.ahead);
    const Q zero = Q::splat(0);
    const Q turned = fit.times_plus(Q::make(1, top, ahead, mul(top, ahead)), zero);
    const Q depth = Q::make(mul_add(slope, ahead, T(0)), ahead, 0, 0);
    return Mat4<T>::from_columns(to_vec4(blend_lanes<1>(zero, turned)), to_vec4(blend_lanes<2>(zero, turned)),
                                 to_vec4(shuffle<2, 3, 0, 1>(turned, depth)),
                                 to_vec4(blend_lanes<4>(zero, Q::splat(lift))));
}

template <Quad Q, Floating T>
RAUM_FAST Mat4<T> centered_perspective(const Angle<T>& fov_y, T aspect, T z_near, T z_far,
                                       Convention convention) noexcept {
    RAUM_ASSERT(fov_y.degrees() > 0 && fov_y.degrees() < 180, "perspective: fov_y must be between 0 and 180 degrees");
    RAUM_ASSERT(aspect > 0, "perspective: aspect must be positive");
    const SinCos<T> half = sincos(fov_y / 2);
    const Q fit = Q::make(half.cos, half.cos, 0, 0) / (Q::splat(half.sin) * Q::make(aspect, 1, 1));
    return perspective_matrix(fit, z_near, z_far, convention);
}

/// `window` is the left, bottom, right and top on the near plane.
template <Quad Q, Floating T>
RAUM_FAST Mat4<T> windowed_perspective(const Vec4<T>& window, T z_near, T z_far, Convention convention) noexcept {
    RAUM_ASSERT(window.x != window.z && window.y != window.w, "projection: the width or the height is zero");
    // Halved, so that no difference overflows.
    const Q sides = to_quad<Q>(window) * Q::splat(T(0.5));
    const Q low = shuffle<0, 1, 0, 1>(sides);
    const Q high = shuffle<2, 3, 2, 3>(sides);
    return perspective_matrix(shuffle<0, 1, 0, 1>(Q::splat(z_near), -low - high) / (high - low), z_near, z_far,
                              convention);
}

/// Takes the box from `low` to `high`, with z as the distance ahead, to clip space.
template <Quad Q, Floating T = typename Q::Scalar>
RAUM_FAST Mat4<T> orthographic_matrix(const Vec3<T>& low, const Vec3<T>& high, Convention convention) noexcept {
    const ClipSpace clip(convention);
    const Q start = Q::make(-1, static_cast<T>(-clip.top), static_cast<T>(clip.near_depth), 1);
    const Q end = Q::make(1, static_cast<T>(clip.top), static_cast<T>(clip.far_depth), 1);
    // Everything is halved, so that no difference overflows. The last lane gives an offset of 1.
    const Q half = Q::splat(T(0.5));
    const Q from = Q::make(low.x, low.y, low.z, 0) * half;
    const Q to = Q::make(high.x, high.y, high.z, 1) * half;
    const Q scale = (end - start) * Q::make(T(0.5), T(0.5), static_cast<T>(mul(clip.ahead, 0.5)), 0) / (to - from);
    const Q offset = (start * to - end * from) / (to - from);
    const Q zero = Q::splat(0);
    return Mat4<T>::from_columns(to_vec4(blend_lanes<1>(zero, scale)), to_vec4(blend_lanes<2>(zero, scale)),
                                 to_vec4(blend_lanes<4>(zero, scale)), to_vec4(offset));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A perspective with a vertical field of view in (0, 180) degrees and `aspect` as width over height. It needs
/// 0 < z_near < z_far, and `z_far` may be infinity.
template <Floating T, detail::Single Aspect, detail::Single Near, detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near, Far>> perspective(const Angle<T>& fov_y, Aspect aspect, Near z_near,
                                                                     Far z_far, Convention convention) noexcept {
    using R = detail::CommonReal<T, Aspect, Near, Far>;
    return RAUM_ON_QUADS(R, detail::centered_perspective, Angle<R>(fov_y), static_cast<R>(aspect),
                         static_cast<R>(z_near), static_cast<R>(z_far), convention);
}

/// `perspective` with no far plane, for builds with -ffast-math, where infinity cannot be passed.
template <Floating T, detail::Single Aspect, detail::Single Near>
RAUM_FUNC Mat4<detail::CommonReal<T, Aspect, Near>> perspective_infinite(const Angle<T>& fov_y, Aspect aspect,
                                                                         Near z_near, Convention convention) noexcept {
    using R = detail::CommonReal<T, Aspect, Near>;
    return RAUM_ON_QUADS(R, detail::centered_perspective, Angle<R>(fov_y), static_cast<R>(aspect),
                         static_cast<R>(z_near), detail::largest<R>, convention);
}

/// A perspective through a rectangle on the near plane, which need not be centred. It needs 0 < z_near < z_far, and
/// `z_far` may be infinity.
template <detail::Single L, detail::Single R, detail::Single B, detail::Single U, detail::Single Near,
          detail::Single Far>
RAUM_FUNC Mat4<detail::CommonReal<L, R, B, U, Near, Far>>
perspective_off_center(L left, R right, B bottom, U top, Near z_near, Far z_far, Convention convention) noexcept {
    using T = detail::CommonReal<L, R, B, U, Near, Far>;
    const Vec4<T> window{static_cast<T>(left), static_cast<T>(bottom), static_cast<T>(right), static_cast<T>(top)};
    return RAUM_ON_QUADS(T, detail::windowed_perspective, window, static_cast<T>(z_near), static_cast<T>(z_far),
                         convention);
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
