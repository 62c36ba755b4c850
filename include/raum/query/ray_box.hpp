/// @file
/// Ray against box, by slabs (Kay and Kajiya, 1986).
#pragma once

#include <raum/query/box_lanes.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Where a line is between two parallel planes. If it is parallel to them, that is everywhere or nowhere.
template <Real T>
RAUM_FAST RayInterval<T> slab_interval(const T& origin, const T& speed, const T& low, const T& high) noexcept {
    const auto still = speed == T(0);
    const T divisor = select(still, T(1), speed);
    const T to_low = (low - origin) / divisor;
    const T to_high = (high - origin) / divisor;
    const auto exists = low <= high && ((!still && to_low == to_low) || (still && low <= origin && origin <= high));
    return {exists, select(still, T(-largest<T>), component_min(to_low, to_high)),
            select(still, T(largest<T>), component_max(to_low, to_high))};
}

/// A ray and a box, with one axis in each lane.
template <Quad Q>
struct Slabs {
    Q origin, direction, low, high;
};

template <Quad Q, Real T, int N>
RAUM_FAST Slabs<Q> slabs_of(const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    const auto [origin, direction] = axis_lanes<Q>(ray.origin, ray.direction);
    const auto [low, high] = axis_lanes<Q>(box.min, box.max);
    return {origin, direction, low, high};
}

/// In the box's own space.
template <Quad Q, Real T, int N>
RAUM_FAST Slabs<Q> slabs_of(const Ray<T, N>& ray, const Obb<T, N>& box, const BoxTurn<Q, N>& turn) noexcept {
    const auto [origin, direction] = axis_lanes<Q>(ray.origin, ray.direction);
    const auto [center, half] = axis_lanes<Q>(box.center, box.half_extents);
    return {turn.to_local(origin - center), turn.to_local(direction), -half, half};
}

/// What the slabs have in common. Unless the line misses, `enters` and `exits` get the `slab_interval` of each axis.
template <int N, Quad Q, Real T = typename Q::Scalar>
RAUM_FAST RayInterval<T> cross_slabs(const Slabs<Q>& s, Q& enters, Q& exits) noexcept {
    const Q zero = Q::splat(T(0)), endless = Q::splat(T(largest<T>));
    Q to_low = s.low - s.origin, to_high = s.high - s.origin;
    const auto still = s.direction.equals(zero);
    MaskOf<T> exists = !still.all();
    if (none_of(still.any())) {
        to_low = to_low / s.direction;
        to_high = to_high / s.direction;
    } else {
        exists = exists && holds_where(still, s.low <= s.origin && s.origin <= s.high);
        if (none_of(exists)) return {};
        const Q divisor = Q::splat(T(1)).where(still, s.direction);
        to_low = Q::splat(T(-largest<T>)).where(still, to_low / divisor);
        to_high = endless.where(still, to_high / divisor);
    }
    enters = to_low.smaller(to_high);
    exits = to_low.larger(to_high);
    const T enter = largest_lane<N>(enters).template lane<0>(), exit = smallest_lane<N>(exits).template lane<0>();
    exists = exists && enter <= exit;
    if (none_of(exists)) return {};
    // Adding zero turns -0 into 0. A slab that takes time to cross shows that nothing is NaN, nor the ray infinite.
    if (RAUM_LIKELY(all_of((s.low <= s.high && enters < exits).all()))) return {exists, enter + T(0), exit + T(0)};
    const auto is_finite_ray = s.origin.magnitudes() <= endless && s.direction.magnitudes() <= endless;
    return {exists && (s.low <= s.high && is_finite_ray).all(), enter + T(0), exit + T(0)};
}

/// After a hit, `normal` gets the lanes of its normal.
template <int N, Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Hit<T, N> slab_hit(const Slabs<Q>& s, const T& t_max, Q& normal) noexcept {
    const Q zero = Q::splat(T(0));
    Q crossings = zero, exits = zero, inward = s.direction;
    const RayInterval<T> interval = cross_slabs<N>(s, crossings, exits);
    if (none_of(interval.exists)) return {};
    T t = interval.enter;
    if (!RAUM_LIKELY(all_of(t >= T(0)))) {
        const auto outside = Q::splat(t) >= zero;
        t = select(t >= T(0), t, interval.exit);
        crossings = crossings.where(outside, exits);
        inward = inward.where(outside, -inward);
    }
    const auto hit = interval.exists && is_in_reach(t, t_max);
    if (none_of(hit)) return {};

    const Q time = Q::splat(t);
    auto face = crossings.equals(time);
    if (!RAUM_LIKELY(has_one_axis<N>(face))) {
        // At an edge, the first of the faces counts.
        const Q axes = Q::make(T(0), T(1), T(N - 1), T(N - 1));
        face = axes.equals(smallest_lane<N>(axes.where(face, Q::splat(T(N)))));
    }
    normal = Q::splat(T(1)).with_signs_of(-inward).where(face, zero);
    // Pushed out and clamped, the point is exactly on the face. The push is under half the last place of the largest
    // number, so no sum overflows.
    constexpr Element<T> push = largest<T> * (epsilon<T> / 8);
    const Q pushed = normal.times_plus(Q::splat(T(push)), s.origin + s.direction * time);
    return {hit, t, vec_of_lanes<N>(pushed.larger(s.low).smaller(s.high)), vec_of_lanes<N>(normal)};
}

template <Quad Q, Real T, int N>
RAUM_FAST Hit<T, N> box_hit(const Ray<T, N>& ray, const Aabb<T, N>& box, const T& t_max) noexcept {
    Q normal{};
    return clear_misses(slab_hit<N>(slabs_of<Q>(ray, box), t_max, normal));
}

template <Quad Q, Real T, int N>
RAUM_FAST Hit<T, N> box_hit(const Ray<T, N>& ray, const Obb<T, N>& box, const T& t_max) noexcept {
    const auto turn = BoxTurn<Q, N>::of(box);
    Q normal{};
    const Hit<T, N> local = slab_hit<N>(slabs_of<Q>(ray, box, turn), t_max, normal);
    if (none_of(local.hit)) return {};
    return clear_misses(Hit<T, N>{local.hit, local.t, ray.point_at(local.t), vec_of_lanes<N>(turn.to_world(normal))});
}

template <Real T, int N>
struct BoxInterval {
    Vec<T, N> enters;  ///< Of each slab, if `whole` exists.
    Vec<T, N> exits;
    RayInterval<T> whole;
};

template <Quad Q, Real T, int N>
RAUM_FAST BoxInterval<T, N> slabs_interval(const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    Q enters{}, exits{};
    const auto [exists, enter, exit] = cross_slabs<N>(slabs_of<Q>(ray, box), enters, exits);
    return {vec_of_lanes<N>(enters), vec_of_lanes<N>(exits), {exists, enter, exit}};
}

template <Real T, int N>
RAUM_FAST BoxInterval<T, N> box_interval(const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    return RAUM_ON_QUADS(T, slabs_interval, ray, box);
}

template <Quad Q, Real T, int N>
RAUM_FAST RayInterval<T> slabs_interval(const Ray<T, N>& ray, const Obb<T, N>& box) noexcept {
    Q enters{}, exits{};
    return cross_slabs<N>(slabs_of<Q>(ray, box, BoxTurn<Q, N>::of(box)), enters, exits);
}

template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    return by_fields(box_interval(ray, box).whole);
}

template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const Obb<T, N>& box) noexcept {
    return RAUM_ON_QUADS(T, slabs_interval, ray, box);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the box's surface with 0 <= t <= t_max: from inside, the exit. A ray along a face or an edge
/// hits, and one of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Aabb<T, N>& box,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    return RAUM_ON_QUADS(T, detail::box_hit, ray, box, t_max);
}

/// The first point of the box's surface with 0 <= t <= t_max: from inside, the exit. A ray of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Obb<T, N>& box,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    return RAUM_ON_QUADS(T, detail::box_hit, ray, box, t_max);
}

}  // namespace raum::inline RAUM_ISA
