/// @file
/// How far a point is from the surface of a shape: negative inside. An empty shape is at the largest finite distance.
#pragma once

#include <raum/query/distance.hpp>

namespace raum::inline RAUM_ISA {

/// The distance of `p` from the surface: negative inside.
template <Real T, int N>
RAUM_FAST T signed_distance(const Sphere<T, N>& sphere, const Vec<T, N>& p) noexcept {
    return select(detail::has_negative_size(sphere), T(detail::largest<T>), distance(sphere.center, p) - sphere.radius);
}

/// The distance of `p` from the surface: negative inside.
template <Floating T, int N>
RAUM_FAST T signed_distance(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    if (box.is_empty()) return detail::largest<T>;
    const Vec<T, N> excess = RAUM_BY_COMPONENT(detail::larger_or_nan, box.min - p, p - box.max);
    return length(component_max(excess, 0)) + component_min(max_component(excess), T(0));
}

/// The distance of `p` from a 2D line: positive to the left of its direction. A zero direction counts as +x.
template <Real T>
RAUM_FAST T signed_distance(const Line2<T>& line, const Vec2<T>& p) noexcept {
    return dot(any_orthogonal(line.direction), p - line.origin);
}

/// The distance of `p` from the outline: negative inside.
template <Floating T>
RAUM_FUNC T signed_distance(const PolygonView<T>& polygon, const detail::Given<Vec2<T>>& p) noexcept {
    const T size = detail::narrow_distance<T>(detail::outline_separation(polygon, p).distance);
    return detail::crosses_odd(polygon, Vec2d(p)) ? 0 - size : size;
}

/// The distance of `p` from the surface of any other convex shape: negative inside.
template <detail::ConvexShape S>
RAUM_FUNC detail::ScalarOf<S> signed_distance(const S& shape, const detail::PointOf<S>& p) noexcept {
    return detail::narrow_distance<detail::ScalarOf<S>>(detail::separation_of(shape, p, detail::Need::depth).distance);
}

}  // namespace raum::inline RAUM_ISA
