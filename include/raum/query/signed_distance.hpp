/// @file
/// How far a point is from the surface of a shape: negative inside. An empty shape is at the largest finite distance.
#pragma once

#include <raum/query/distance.hpp>

namespace raum::detail::inline RAUM_ISA {

template <ConvexShape S>
RAUM_FUNC ScalarOf<S> general_signed_distance(const S& shape, const PointOf<S>& p) noexcept {
    return narrow_distance<ScalarOf<S>>(separation_of(shape, p, Need::depth).distance);
}

template <EstimatedShape S>
RAUM_COLD ScalarOf<S> careful_signed_distance(const S& shape, const PointOf<S>& p) noexcept {
    return general_signed_distance(shape, p);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The distance of `p` from the surface: negative inside.
template <Real T, int N>
RAUM_FAST T signed_distance(const Sphere<T, N>& sphere, const Vec<T, N>& p) noexcept {
    if constexpr (Floating<T>) {
        if (RAUM_LIKELY(detail::to_bits(sphere.radius) < detail::sign_bit<T>))
            return distance(sphere.center, p) - sphere.radius;
    }
    return select(detail::has_negative_size(sphere), T(detail::largest<T>), distance(sphere.center, p) - sphere.radius);
}

/// The distance of `p` from the surface: negative inside.
template <Floating T, int N>
RAUM_FAST T signed_distance(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    if (detail::has_quick_route()) {
        using Q = detail::FastestQuad<T>;
        const auto [low, high] = detail::axis_lanes<Q>(box.min, box.max);
        const Q point = detail::axis_lanes<Q>(p), gaps = point - point.larger(low).smaller(high);
        const T square = detail::sum_of_lanes<N>(gaps * gaps);
        if (detail::is_safe_square(square) && RAUM_LIKELY((low <= high).all())) return sqrt(square);
        const Q below = low - point, above = point - high;
        if (RAUM_LIKELY((below <= Q::splat(0) && above <= Q::splat(0)).all()))
            return detail::largest_lane<N>(below.larger(above)).template lane<0>() + 0;
    }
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
RAUM_FAST detail::ScalarOf<S> signed_distance(const S& shape, const detail::PointOf<S>& p) noexcept {
    if constexpr (detail::EstimatedShape<S>) {
        if (detail::has_quick_route()) {
            const auto [gap, square, size_square] = detail::estimate_distance(shape, p);
            if (RAUM_LIKELY(detail::is_safe_square(square + size_square))) return gap;
            return detail::careful_signed_distance(shape, p);
        }
    }
    return detail::general_signed_distance(shape, p);
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// `signed_distance` with no estimate, for a verdict that allows only a few roundings.
template <BoundedShape S>
RAUM_FUNC ScalarOf<S> precise_signed_distance(const S& shape, const PointOf<S>& p) noexcept {
    if constexpr (EstimatedShape<S>)
        return general_signed_distance(shape, p);
    else
        return signed_distance(shape, p);
}

}  // namespace raum::detail::inline RAUM_ISA
