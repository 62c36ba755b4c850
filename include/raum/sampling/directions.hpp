/// @file
/// Random directions and rotations.
#pragma once

#include <raum/sampling/warps.hpp>
#include <raum/transform/quat.hpp>

namespace raum::inline RAUM_ISA {

/// A unit vector, uniform over the sphere.
template <Floating T = float>
RAUM_FAST Vec3<T> uniform_direction(const Vec2<T>& u) noexcept {
    return detail::on_unit_sphere(saturate(u));
}

/// A unit vector, uniform over the circle.
template <Floating T>
RAUM_FAST Vec2<T> uniform_direction(T u) noexcept {
    return detail::on_unit_circle(saturate(u));
}

/// A unit vector on the side of `normal`, which may have any length, with a density of its cosine to that over pi: the
/// way that a matte surface scatters light. A zero normal counts as +y.
template <Floating T = float>
RAUM_FAST Vec3<T> cosine_direction(const Vec3<T>& normal, const Vec2<T>& u) noexcept {
    // A uniform point of the disc, lifted to the hemisphere (Malley, 1988).
    const Vec2<T> shares = saturate(u);
    const Vec3<T> up = normalize_or(normal, Vec3<T>::unit_y());
    return detail::across_unit(up, detail::in_unit_ball(shares)) + up * sqrt(1 - shares.x);
}

/// The same in 2D, where the density is half the cosine.
template <Floating T>
RAUM_FAST Vec2<T> cosine_direction(const Vec2<T>& normal, detail::Given<T> u) noexcept {
    const T share = saturate(u);
    const Vec2<T> up = normalize_or(normal, Vec2<T>::unit_y());
    return perpendicular(up) * (detail::mul(share, 2) - 1) + up * sqrt(detail::mul(detail::mul(share, 4), 1 - share));
}

/// A unit quaternion, uniform over all rotations: it turns any vector to a uniform direction.
// Shoemake, "Uniform Random Rotations", 1992.
template <Floating T = float>
RAUM_FAST Quat<T> uniform_rotation(const Vec3<T>& u) noexcept {
    const Vec3<T> shares = saturate(u);
    const Vec2<T> xy = detail::on_unit_circle(shares.y) * sqrt(shares.x);
    const Vec2<T> wz = detail::on_unit_circle(shares.z) * sqrt(1 - shares.x);
    return Quat<T>::from_xyzw(xy.x, xy.y, wz.y, wz.x);
}

}  // namespace raum::inline RAUM_ISA
