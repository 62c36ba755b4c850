/// @file
/// Whether a ray or a segment meets a box along the axes, by the intervals in which it is between opposite sides.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/query/quick/margins.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The sides of a box as seen from the start of a path: how far ahead, on each axis, it enters and leaves the slab.
template <int N, Quad Q>
struct SlabsAhead {
    using T = typename Q::Scalar;

    Q entry;
    Q exit;
    Q speed;
    Q per_step = Q::splat(1) / speed.larger(Q::splat(smallest_normal<T>));

    /// `low` and `high` are relative to the start.
    RAUM_FAST static SlabsAhead of(const Q& low, const Q& high, const Q& step) noexcept {
        const Q sign = Q::splat(1).with_signs_of(step);
        return {(low * sign).smaller(high * sign), (low * sign).larger(high * sign), step.magnitudes()};
    }

    RAUM_FAST typename Q::Mask stays() const noexcept { return speed < Q::splat(smallest_normal<T>); }

    /// A subnormal speed has no reciprocal.
    RAUM_FAST bool can_follow() const noexcept {
        return RAUM_LIKELY(!in_any_lane<N>(stays())) || !in_any_lane<N>(stays() && speed > Q::splat(0));
    }

    /// Whether some t from 0 to `last` is in every slab, with each side moved out by `margin` and each exit put off by
    /// the factor `delay`.
    RAUM_FAST bool meet(const Q& margin, T delay, T last) const noexcept {
        const Q first = Q::splat(0).larger((entry - margin) * per_step);
        Q end = Q::splat(last).smaller((exit + margin) * per_step);
        if (!RAUM_LIKELY(!in_any_lane<N>(stays()))) {
            if (in_any_lane<N>(stays() && entry.larger(-exit) > margin)) return false;
            end = Q::splat(last).where(stays(), end);
        }
        const Q others = N == 2 ? next_lanes<N>(end) : next_lanes<N>(end).smaller(shuffle<2, 0, 1, 1>(end));
        return in_every_lane<N>(first <= others * Q::splat(delay));
    }
};

/// Each parameter is within two epsilons, and each side keeps its own error, so the box may be vast or infinite. An
/// entry that overflows leaves the verdict open.
template <Floating T, int N, Quad Q>
RAUM_FAST Verdict slab_verdict(const Aabb<T, N>& box, const Q& start, const Q& step, const Q& end, T last) noexcept {
    // The general routine allows 2^-46 of a box that is up to 16 times as far out as anything near the path's start,
    // and of a piece of a ray that is up to 16 times as long again.
    constexpr T allowance = T(0x1p-36);
    constexpr T parameter_error = component_max(8 * epsilon<T>, allowance);
    const auto [low, high] = in_lanes(box.min, box.max);
    const auto slabs = SlabsAhead<N, Q>::of(low - start, high - start, step);
    const Q sizes = start.magnitudes() + start.larger(low).smaller(high).magnitudes();
    const Q speeds = step.magnitudes();
    const Q all = last == 1 ? sizes + speeds : sizes;
    // The scale in the first two lanes, and the speed in the others.
    const Q sums = pair_totals<N>(all, speeds);
    if (!RAUM_LIKELY((sums >= Q::splat(T(0x1p-60)) && sums <= Q::splat(T(0x1p60))).all())) return Verdict::unsure;
    const Q margin = broadcast<0>(sums) * Q::splat(allowance);
    if (!RAUM_LIKELY(!in_any_lane<N>(slabs.stays()))) {
        if (!slabs.can_follow()) return Verdict::unsure;
        if (in_one_lane_at_most<N>(speeds > Q::splat(0))) {
            // A path along an axis is its own bounds.
            const Q top = low.larger(start.smaller(end));
            const Q bottom = high.smaller(start.larger(end));
            if (in_every_lane<N>(top <= bottom)) return Verdict::touching;
            return in_any_lane<N>(top - bottom > margin) ? Verdict::apart : Verdict::unsure;
        }
    }
    if (!slabs.meet(margin, 1 + parameter_error, last == 1 ? 1 : infinity<T>)) return Verdict::apart;
    if (!RAUM_LIKELY(in_every_lane<N>(low <= high))) return Verdict::unsure;
    return slabs.meet(Q::splat(T(-0.0)), 1 - parameter_error, last) ? Verdict::touching : Verdict::unsure;
}

template <Floating T, int N>
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const Aabb<T, N>& box, const Ray<T, N>& ray) noexcept {
    if (!has_quick_route()) return Verdict::unsure;
    const auto [origin, direction] = in_lanes(ray.origin, ray.direction);
    return slab_verdict(box, origin, direction, origin + direction * origin.splat(largest<T>), largest<T>);
}

template <Floating T, int N>
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const Aabb<T, N>& box, const Segment<T, N>& segment) noexcept {
    if (!has_quick_route()) return Verdict::unsure;
    const auto [a, b] = in_lanes(segment.a, segment.b);
    const Verdict verdict = slab_verdict(box, a, b - a, b, T(1));
    if (RAUM_LIKELY(verdict != Verdict::unsure)) return verdict;
    const auto [low, high] = in_lanes(box.min, box.max);
    const bool ends_within = in_every_lane<N>(low <= b && b <= high && (b - a).magnitudes() <= a.splat(largest<T>));
    return ends_within ? Verdict::touching : verdict;
}

}  // namespace raum::detail::inline RAUM_ISA
