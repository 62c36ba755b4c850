/// @file
/// Geometry in double and in 3D, for the queries that cancellation would spoil in float.
///
/// A scalar double costs no more than a scalar float, holds the product of two floats exactly, and holds that of
/// several without overflow. 2D shapes are given z = 0, so that one algorithm serves both dimensions.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/core/vec_projection.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
    requires(N < 4)
RAUM_FAST Vec3<T> in_3d(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return {v, 0};
    else
        return v;
}

template <Floating T, int N>
    requires(N < 4)
RAUM_FAST Vec3d widen(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return {Vec2d(v), 0};
    else
        return Vec3d(v);
}

template <Floating T, int N>
RAUM_FAST Vec<T, N> narrow(const Vec3d& v) noexcept {
    if constexpr (N == 2)
        return Vec2<T>(v.xy());
    else
        return Vec3<T>(v);
}

/// The direction of `v`, which was widened from `T`, at a length whose powers fit in a double.
template <Floating T>
RAUM_FAST Vec3d in_range(const Vec3d& v) noexcept {
    if constexpr (is_same<T, float>)
        return v;
    else
        return rescaled(v);
}

/// The relative tolerance where exact equality would be useless: eight roundings of a `T`.
template <Floating T>
RAUM_CONSTANT double rounding_slack = 4 * static_cast<double>(epsilon<T>);

/// The largest coordinate among the arguments: what their rounding errors are relative to.
template <OneOf<Vec3d>... Vectors>
RAUM_FAST double extent_of(const Vectors&... vectors) noexcept {
    double extent = 0;
    ((extent = component_max(extent, max_component(abs(vectors)))), ...);
    return extent;
}

/// The t for which `direction * t` is nearest to `offset`. Zero for a zero direction.
RAUM_FAST double parameter_along(const Vec3d& direction, const Vec3d& offset) noexcept {
    const double square = dot(direction, direction);
    const double along = dot(offset, direction);
    if (RAUM_LIKELY(is_safe_square(square) && is_safe_square(abs(along)))) return along / square;
    const Vec3d axis = rescaled(direction);
    return divide_or(dot(offset, axis), dot(direction, axis), 0);
}

/// The index of the corner at which the longest edge starts.
RAUM_FUNC int longest_edge(const Vec3d (&corners)[3]) noexcept {
    const double first = distance(corners[0], corners[1]);
    const double second = distance(corners[1], corners[2]);
    const double third = distance(corners[2], corners[0]);
    return first >= second && first >= third ? 0 : second >= third ? 1 : 2;
}

/// With sides of about 1, a triangle whose squared doubled area is less than this has weights of under 13 good bits.
RAUM_CONSTANT double least_area_square = 0x1p-80;

/// The barycentric weights of the projection of `p`; none if the triangle is too thin for them to mean anything.
RAUM_FAST Maybe<Vec3d> plane_weights(const Vec3d (&corners)[3], const Vec3d& p) noexcept {
    const double scale = unit_scale(extent_of(corners[1] - corners[0], corners[2] - corners[0]));
    const Vec3d first = (corners[1] - corners[0]) * scale;
    const Vec3d second = (corners[2] - corners[0]) * scale;
    const Vec3d offset = (p - corners[0]) * scale;
    const Vec3d normal = cross(first, second);
    const double area_square = dot(normal, normal);
    if (!(area_square > least_area_square)) return std::nullopt;
    const double u = dot(cross(offset, second), normal) / area_square;
    const double v = dot(cross(first, offset), normal) / area_square;
    return Vec3d{1 - u - v, u, v};
}

}  // namespace raum::detail::inline RAUM_ISA
