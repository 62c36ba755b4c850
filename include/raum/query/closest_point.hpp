/// @file
/// The point of a shape that is nearest to a given point. Shapes are solid, so a point inside is its own answer. An
/// empty shape gives the point itself.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/query/box_lanes.hpp>
#include <raum/query/pairs.hpp>
#include <raum/query/quick/point_triangle.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The point `origin + t * direction` of a line or a ray that is nearest to `p`, where `limit` keeps t on the shape.
template <Linear S, class Limit>
    requires std::is_invocable_v<Limit, typename S::Scalar>
RAUM_FAST PointOn<S> nearest_on_endless(const S& shape, const PointOn<S>& p, const Limit& limit) noexcept {
    using T = typename S::Scalar;
    if (has_quick_route()) {
        const T square = length_squared(shape.direction);
        const T along = dot(p - shape.origin, shape.direction);
        // In this order the division does not wait for `p`. Zero may be an underflow, unless `p` is the origin.
        if (RAUM_LIKELY(has_safe_square(square) && (has_safe_square(abs(along)) || p == shape.origin)))
            return shape.origin + shape.direction * (1 / square) * limit(along);
    }
    const ParametricLine line = parametric_line_of(shape);
    return narrow<T, linear_dimension<S>>(line.at(line.nearest_to(widen(p))));
}

template <Quad Q, Real T, int N>
RAUM_FAST Vec<T, N> nearest_in_box(const Obb<T, N>& box, const Vec<T, N>& p) noexcept {
    const auto turn = BoxTurn<Q, N>::of(box);
    const auto [center, half] = axis_lanes<Q>(box.center, box.half_extents);
    const Q local = turn.to_local(axis_lanes<Q>(p) - center);
    const auto stays = (local.magnitudes() <= half).all() || (half < Q::splat(T(0))).any();
    if (all_of(stays)) return p;
    return select(stays, p, vec_of_lanes<N>(turn.to_world(local.larger(-half).smaller(half)) + center));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The point of a line nearest to `p`. A zero direction gives the origin.
template <Floating T, int N>
RAUM_FAST Vec<T, N> closest_point(const Line<T, N>& line, const detail::Given<Vec<T, N>>& p) noexcept {
    return detail::nearest_on_endless(line, p, [](T t) RAUM_LAMBDA { return t; });
}

/// The point of a ray nearest to `p`. A zero direction gives the origin.
template <Floating T, int N>
RAUM_FAST Vec<T, N> closest_point(const Ray<T, N>& ray, const detail::Given<Vec<T, N>>& p) noexcept {
    return detail::nearest_on_endless(ray, p, [](T t) RAUM_LAMBDA { return component_max(t, T(0)); });
}

/// The point of a segment nearest to `p`. One of zero length gives its one point.
template <Floating T, int N>
RAUM_FAST Vec<T, N> closest_point(const Segment<T, N>& segment, const detail::Given<Vec<T, N>>& p) noexcept {
    const auto& [a, b] = segment;
    if (detail::has_quick_route()) {
        const T square = distance_squared(b, a);
        const T along = dot(p - a, b - a);
        if (RAUM_LIKELY(detail::is_safe_square(square) && is_finite(along)))
            return along <= 0 ? a : along >= square ? b : a + (b - a) * (along / square);
    }
    return detail::narrow<T, N>(detail::nearest_on_segment(detail::widen(a), detail::widen(b), detail::widen(p)));
}

/// The point of the plane nearest to `p`.
template <Real T>
RAUM_FAST Vec3<T> closest_point(const Plane<T>& plane, const Vec3<T>& p) noexcept {
    return p - plane.normal * signed_distance(plane, p);
}

/// The point of the solid sphere nearest to `p`.
template <Real T, int N>
RAUM_FAST Vec<T, N> closest_point(const Sphere<T, N>& sphere, const Vec<T, N>& p) noexcept {
    if constexpr (Floating<T>) {
        if (detail::has_quick_route()) {
            const Vec<T, N> offset = p - sphere.center;
            const T square = dot(offset, offset);
            if (RAUM_LIKELY(detail::is_safe_square(square) && detail::has_safe_square(sphere.radius))) {
                if (square <= sphere.radius * sphere.radius) return p;
                return sphere.center + offset * (sphere.radius / sqrt(square));
            }
        }
    }
    return select(detail::has_negative_size(sphere), p, move_toward(sphere.center, p, sphere.radius));
}

/// The point of the triangle nearest to `p`. A triangle of zero area counts as its edges.
template <Floating T, int N>
RAUM_FAST Vec<T, N> closest_point(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    if (detail::has_quick_route()) return detail::quick_nearest(triangle, p);
    return detail::narrow<T, N>(detail::careful_nearest(triangle, p));
}

/// The point of the solid box nearest to `p`. An empty box gives `p`.
template <Numeric T, int N>
RAUM_FAST Vec<T, N> closest_point(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            using Q = detail::FastestQuad<T>;
            const auto [low, high] = detail::axis_lanes<Q>(box.min, box.max);
            Q point = detail::axis_lanes<Q>(p);
            if (RAUM_LIKELY(!(high < low).any())) point = point.larger(low).smaller(high);
            return detail::vec_of_lanes<N>(point);
        }
    }
    return select(box.is_empty(), p, clamp(p, box.min, box.max));
}

/// The point of the solid box nearest to `p`.
template <Real T, int N>
RAUM_FAST Vec<T, N> closest_point(const Obb<T, N>& box, const Vec<T, N>& p) noexcept {
    return RAUM_ON_QUADS(T, detail::nearest_in_box, box, p);
}

/// The point of the solid capsule nearest to `p`.
template <Floating T, int N>
RAUM_FAST Vec<T, N> closest_point(const Capsule<T, N>& capsule, const Vec<T, N>& p) noexcept {
    return closest_point(Sphere<T, N>{closest_point(Segment<T, N>{capsule.a, capsule.b}, p), capsule.radius}, p);
}

/// The point of any other bounded shape, such as a hull or a polygon, that is nearest to `p`. An empty one gives `p`.
template <detail::BoundedShape S>
RAUM_FUNC detail::PointOf<S> closest_point(const S& shape, const detail::PointOf<S>& p) noexcept {
    const detail::Separation s = detail::separation_of(shape, p, detail::Need::points);
    if (s.touches || s.distance == detail::largest<double>) return p;
    return detail::narrow<detail::ScalarOf<S>, detail::dimension_of<S>>(s.on_a);
}

}  // namespace raum::inline RAUM_ISA
