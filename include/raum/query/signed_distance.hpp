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

/// The distance of `p` from the surface of any other bounded shape: negative inside.
template <detail::BoundedShape S>
    requires(!detail::is_a<S, Sphere> && !detail::is_a<S, Aabb>)
RAUM_FUNC detail::ScalarOf<S> signed_distance(const S& shape, const detail::PointOf<S>& p) noexcept {
    using T = detail::ScalarOf<S>;
    if constexpr (detail::ConvexShape<S>) {
        return detail::narrow_distance<T>(detail::separation_of(shape, p, detail::Need::depth).distance);
    } else {
        const T size = detail::narrow_distance<T>(detail::outline_separation(shape, p).distance);
        return detail::crosses_odd(shape, Vec2d(p)) ? 0 - size : size;
    }
}

}  // namespace raum::inline RAUM_ISA
