/// @file
/// Points, spheres and boxes along the axes, among themselves. Each is such a box with a radius round it, so the gap
/// is found axis by axis, and a far or infinite side spoils nothing. The general routine is never needed.
#pragma once

#include <raum/query/quick/aligned_overlap.hpp>
#include <raum/query/quick/quick_separation.hpp>
#include <raum/query/quick/wide_core.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The middle of an interval. If that has no end, its point nearest to zero.
template <Floating T>
RAUM_FAST T middle_of(T low, T high) noexcept {
    const bool is_bounded = component_max(-low, high) <= largest<T>;
    return clamp(is_bounded ? mul(low, T(0.5)) + mul(high, T(0.5)) : T(0), low, high);
}

/// The gap or the depth of two boxes in `N` dimensions. Its point is in the middle of what they share on each axis. Of
/// equal ways out, it takes that along y, then x, then z, and the positive one.
template <int N>
RAUM_FAST CoreSeparation aligned_gap(const Aabbd& a, const Aabbd& b, Need need) noexcept {
    const Vec3d above = a.min - b.max;
    const Vec3d below = b.min - a.max;
    const Vec3d low = clamp(a.min, b.min, b.max);
    const Vec3d high = clamp(a.max, b.min, b.max);
    Vec3d on_b{middle_of(low.x, high.x), middle_of(low.y, high.y), N == 3 ? middle_of(low.z, high.z) : 0};
    const Vec3d excess = component_max(above, below);
    if (max_component(excess) > 0) {
        const Vec3d gap = component_max(above, 0) - component_max(below, 0);
        return {on_b, normalize(gap), length(gap)};
    }
    if (need < Need::depth) return {on_b, {}, 0};

    const auto way_out = [&](int axis) RAUM_LAMBDA {
        const bool is_up = above[axis] >= below[axis];
        on_b[axis] = is_up ? b.max[axis] : b.min[axis];
        return CoreSeparation{on_b, is_up ? Vec3d::unit(axis) : 0 - Vec3d::unit(axis), excess[axis]};
    };
    if (N == 3 && excess.z > component_max(excess.x, excess.y)) return way_out(2);
    return excess.x > excess.y ? way_out(0) : way_out(1);
}

template <CoredBy<Corners<1>, Aabbd> S>
RAUM_FAST Aabbd core_bounds(const S& shape) noexcept {
    if constexpr (CoredBy<S, Aabbd>)
        return wide_core(shape);
    else
        return {wide_core(shape).at[0], wide_core(shape).at[0]};
}

/// Whether the shape has a finite point, and no NaN or infinite radius.
template <CoredBy<Corners<1>, Aabbd> S, Floating T = ScalarOf<S>>
RAUM_FAST bool has_finite_point(const S& shape) noexcept {
    if constexpr (CoredBy<S, Aabbd>)
        return is_at_most(shape.min, shape.max) && max_component(component_max(shape.min, -shape.max)) <= largest<T>;
    else
        return is_finite(shape) && radius_of(shape) >= 0;
}

/// Whether the shape has a distance from others. An empty one does.
template <CoredBy<Corners<1>, Aabbd> S>
RAUM_FAST bool has_distance(const S& shape) noexcept {
    return is_finite(shape) || has_finite_point(shape) || core_bounds(shape).is_empty();
}

template <CoredBy<Corners<1>, Aabbd> A, CoredBy<Corners<1>, Aabbd> B>
RAUM_FAST Separation quick_separation(QuickForm /*tag*/, const A& a, const B& b, Need need) noexcept {
    constexpr double farthest = largest<ScalarOf<A>>;
    const bool touches = aligned_overlap(a, b);
    if (!has_finite_point(a) || !has_finite_point(b)) {
        const Separation none = no_separation(has_distance(a) && has_distance(b));
        return {touches, none.distance, none.normal, none.on_a, none.on_b};
    }
    if constexpr (CoredBy<B, Corners<1>>) {
        // Two centres that differ need none of the work on sides.
        const Vec3d center = wide_core(b).at[0];
        const Vec3d offset = core_bounds(a).min - center;
        if (const double size = length(offset); RAUM_LIKELY(is_safe_square(size)))
            return separation_at({center, offset / size, size}, radius_of(a), radius_of(b), touches, need);
    }
    const CoreSeparation gap = aligned_gap<dimension_of<A>>(core_bounds(a), core_bounds(b), need);
    if (gap.distance < -farthest) return {touches, -largest<double>};  // No finite move parts them.
    return separation_at(gap, radius_of(a), radius_of(b), touches, need);
}

}  // namespace raum::detail::inline RAUM_ISA
