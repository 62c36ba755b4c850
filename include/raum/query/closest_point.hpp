/// @file
/// The point of a shape that is nearest to a given point. Shapes are solid, so a point inside is its own answer. An
/// empty shape gives the point itself.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/query/pairs.hpp>

namespace raum::inline RAUM_ISA {

/// The point of a line, ray or segment nearest to `p`. One of zero length gives its one point.
template <detail::Linear S>
RAUM_FAST detail::PointOn<S> closest_point(const S& shape, const detail::PointOn<S>& p) noexcept {
    using T = typename S::Scalar;
    constexpr int n = detail::linear_dimension<S>;
    if constexpr (detail::is_same<S, Segment<T, n>>) {
        if (detail::has_quick_route()) {
            const T square = distance_squared(shape.b, shape.a);
            const T along = dot(p - shape.a, shape.b - shape.a);
            if (RAUM_LIKELY(detail::is_safe_square(square) && is_finite(along))) {
                return along <= 0        ? shape.a
                       : along >= square ? shape.b
                                         : shape.a + (shape.b - shape.a) * (along / square);
            }
        }
        return detail::narrow<T, n>(
            detail::nearest_on_segment(detail::widen(shape.a), detail::widen(shape.b), detail::widen(p)));
    } else {
        if (detail::has_quick_route()) {
            const T square = length_squared(shape.direction);
            const T along = dot(p - shape.origin, shape.direction);
            if (RAUM_LIKELY(detail::has_safe_square(square) && detail::has_safe_square(abs(along)))) {
                // In this order the division does not wait for `p`.
                const Vec<T, n> step = shape.direction * (1 / square);
                return shape.origin + step * (detail::is_a<S, Ray> ? component_max(along, T(0)) : along);
            }
        }
        const detail::ParametricLine line = detail::parametric_line_of(shape);
        return detail::narrow<T, n>(line.at(line.nearest_to(detail::widen(p))));
    }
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

/// The point of a hull, a polygon or a convex shape of your own that is nearest to `p`. An empty one gives `p`.
template <detail::Shape S>
    requires(detail::View<S> || detail::UserShape<S>)
RAUM_FUNC detail::PointOf<S> closest_point(const S& shape, const detail::PointOf<S>& p) noexcept {
    const detail::Separation s = detail::separation_of(shape, p, detail::Need::points);
    if (s.touches || s.distance == detail::largest<double>) return p;
    return detail::narrow<detail::ScalarOf<S>, detail::dimension_of<S>>(s.on_a);
}

}  // namespace raum::inline RAUM_ISA
