/// @file
/// `distance` from a shape to a point: one overload of `quick_distance` for each shape, in the caller's precision. Each
/// gives zero only where `overlaps` is sure to be true, and hands over what is too near the surface to tell.
#pragma once

#include <raum/query/overlaps.hpp>
#include <raum/query/quick/point_estimate.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A distance in the precision of `T`. An empty shape is at the largest one.
template <Floating T>
RAUM_FAST T narrow_distance(double distance) noexcept {
    return round_to<T>(component_min(distance, static_cast<double>(largest<T>)));
}

template <Shape A, ShapeLike<A> B, Floating T = ScalarOf<A>>
RAUM_FUNC T general_distance(const A& a, const B& b) noexcept {
    const Separation s = separation_of(a, b, Need::points);
    return s.touches ? 0 : component_max(narrow_distance<T>(s.distance), smallest_normal<T>);
}

template <Shape S>
RAUM_COLD ScalarOf<S> careful_distance(const S& shape, const PointOf<S>& p) noexcept {
    return quick_verdict(shape, p) == Verdict::touching ? 0 : general_distance(shape, p);
}

template <EstimatedShape S, Floating T = ScalarOf<S>>
RAUM_FAST T quick_distance(QuickForm /*tag*/, const S& shape, const PointOf<S>& p) noexcept {
    const DistanceEstimate<T> estimate = estimate_distance(shape, p);
    if (RAUM_LIKELY(is_clear_of_surface(shape, p, estimate))) return component_max(estimate.distance, T(0));
    if (is_sure_to_touch(shape, p, estimate)) return 0;
    return careful_distance(shape, p);
}

/// Its `d` is at most the distance and the point's length together, so only the point adds to the doubt: 11
/// epsilons of its largest coordinate for touching, and 3 for the error.
template <Floating T>
RAUM_FAST T quick_distance(QuickForm /*tag*/, const Plane<T>& plane, const Vec3<T>& p) noexcept {
    using Q = FastestQuad<T>;
    const Q normal = Q::make(plane.normal.x, plane.normal.y, plane.normal.z, plane.d), point = axis_lanes<Q>(p);
    // The distance in the first two lanes, and in the others how far the normal is from a unit vector.
    const Q sizes =
        (sum_three_lanes(normal * point, normal * normal) + shuffle<3, 3, 0, 0>(normal, Q::splat(-1))).magnitudes();
    const auto is_ordinary = sizes <= Q::make(largest<T>, largest<T>, unit_doubt<T>, unit_doubt<T>);
    const Q doubts = point.magnitudes().times_plus(Q::splat(distance_doubt<T>), Q::splat(smallest_normal<T>));
    const T gap = sizes.template lane<0>();
    if (RAUM_LIKELY((is_ordinary && broadcast<0>(sizes) > doubts).all())) return gap;
    // The gap is off by under 2 epsilons of the point's largest coordinate and half an epsilon of d, and 4 of each
    // count as touching.
    const T extent = largest_lane<3>(point.magnitudes()).template lane<0>();
    if (is_ordinary.all() && gap <= abs(plane.d) * epsilon<T> && has_safe_square(extent)) return 0;
    return careful_distance(plane, p);
}

/// A sphere has no allowance for touching, so the verdict is that of `overlaps`.
template <Floating T, int N>
RAUM_FAST T quick_distance(QuickForm /*tag*/, const Sphere<T, N>& sphere, const Vec<T, N>& p) noexcept {
    if (RAUM_LIKELY(has_safe_square(sphere.radius))) {
        const Vec<T, N> offset = p - sphere.center;
        if (is_within_radius(offset, sphere.radius)) return 0;
        const T square = dot(offset, offset);
        // The root may round down to the radius, and the distance must not be zero.
        if (RAUM_LIKELY(is_safe_square(square))) return abs(sqrt(square) - sphere.radius) + smallest_normal<T>;
    }
    return careful_distance(sphere, p);
}

/// Nor has a box along the axes.
template <Floating T, int N>
RAUM_FAST T quick_distance(QuickForm /*tag*/, const Aabb<T, N>& box, const Vec<T, N>& p) noexcept {
    using Q = FastestQuad<T>;
    const auto [low, high] = axis_lanes<Q>(box.min, box.max);
    if (RAUM_LIKELY((low <= high).all())) {
        const Q point = axis_lanes<Q>(p), nearest = point.larger(low).smaller(high);
        const T square = sum_of_lanes<N>((point - nearest) * (point - nearest));
        if (is_safe_square(square)) return sqrt(square);
        if (RAUM_LIKELY(nearest.equals(point).all())) return 0;
    }
    return careful_distance(box, p);
}

template <class S, class P>
concept HasQuickDistance =
    is_same<P, PointOf<S>> && requires(const S& shape, const P& p) { quick_distance(QuickForm{}, shape, p); };

}  // namespace raum::detail::inline RAUM_ISA
