/// @file
/// The point of a shape that is nearest to a given point. Shapes are solid, so a point inside is its own answer. An
/// empty shape gives the point itself.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/query/pairs.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The point `origin + t * direction` of a line or a ray that is nearest to `p`, where `limit` keeps t on the shape.
template <Linear S, class Limit>
RAUM_FAST PointOn<S> nearest_on_endless(const S& shape, const PointOn<S>& p, const Limit& limit) noexcept {
    using T = typename S::Scalar;
    if (has_quick_route()) {
        const T square = length_squared(shape.direction);
        const T along = dot(p - shape.origin, shape.direction);
        // In this order the division does not wait for `p`.
        if (RAUM_LIKELY(has_safe_square(square) && has_safe_square(abs(along))))
            return shape.origin + shape.direction * (1 / square) * limit(along);
    }
    const ParametricLine line = parametric_line_of(shape);
    return narrow<T, linear_dimension<S>>(line.at(line.nearest_to(widen(p))));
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
    return select(detail::has_negative_size(sphere), p, move_toward(sphere.center, p, sphere.radius));
}

/// The point of the triangle nearest to `p`. A triangle of zero area counts as its edges.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> closest_point(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    const Vec3d corners[3] = {detail::widen(triangle.a), detail::widen(triangle.b), detail::widen(triangle.c)};
    return detail::narrow<T, N>(detail::nearest_on_triangle(corners, detail::widen(p)));
}

/// The point of the solid box nearest to `p`. An empty box gives `p`.
template <Numeric T, int N>
RAUM_FAST Vec<T, N> closest_point(const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    return select(box.is_empty(), p, clamp(p, box.min, box.max));
}

/// The point of the solid box nearest to `p`.
template <Real T, int N>
RAUM_FAST Vec<T, N> closest_point(const Obb<T, N>& box, const Vec<T, N>& p) noexcept {
    const Mat<T, N> axes = detail::axes_of(box);
    const Vec<T, N> local = transpose(axes) * (p - box.center);
    const auto inside = max_component(abs(local) - box.half_extents) <= T(0);
    return select(inside || detail::has_negative_size(box), p,
                  axes * clamp(local, -box.half_extents, box.half_extents) + box.center);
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
