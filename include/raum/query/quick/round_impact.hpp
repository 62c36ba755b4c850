/// @file
/// A moving sphere or capsule against a sphere, a capsule, a triangle or a box.
///
/// The distance between the cores is convex in t, so the plane through the nearest points at any t rules out all times
/// on one side (conservative advancement). While the same features are nearest, the squared distance is a quadratic in
/// t, and its root is the next guess. That is exact once the features are right.
#pragma once

#include <raum/query/quick/impact_path.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Each search takes two or three steps as a rule. After this many, the general routine is quicker.
RAUM_CONSTANT int most_feature_steps = 8;

/// A normal is a gap over its length, so it has 16 bits fewer than the coordinates if the gap is this share of them.
RAUM_CONSTANT double least_gap_share = 0x1p-16;

/// The nearest points of two cores.
template <int N>
struct CoreGap {
    Vec<double, N> on_mover;
    Vec<double, N> gap;    ///< From the target to the mover. Zero if the search failed.
    Vec<double, N> drift;  ///< How the gap changes with t, while the same features are nearest.
};

template <int N, ImpactCore<N> Target>
RAUM_FAST CoreGap<N> core_gap_at(const PointCore<N>& mover, const SweptPath<N>& path, double t, const Target& target,
                                 double& /*share*/) noexcept {
    const Vec<double, N> p = mover.a + path.motion * t;
    auto nearest = target.nearest(p);
    return {p, nearest.gap, nearest.across(path.motion)};
}

/// The nearest point of the segment is `share` of the way along it; on entry that is a guess. The squared distance is
/// convex and piecewise quadratic in the share, so Newton's method finds where its slope is zero, kept in a bracket.
template <int N, ImpactCore<N> Target>
RAUM_FAST CoreGap<N> core_gap_at(const SegmentCore<N>& mover, const SweptPath<N>& path, double t, const Target& target,
                                 double& share) noexcept {
    using V = Vec<double, N>;
    const V start = mover.a + path.motion * t;
    const V span = mover.b - mover.a;
    // The share and the slope at each end of the bracket, which starts outside the segment.
    double low = -1;
    double high = 2;
    double low_slope = 0;
    double high_slope = 0;
    for (int step = 0; step < most_feature_steps; ++step) {
        const V p = start + span * share;
        auto nearest = target.nearest(p);
        const double slope = dot(nearest.gap, span);
        const V lean = nearest.across(span);
        const double bend = dot(lean, lean);
        // Over the length of the gap, this is how far the segment reaches below the plane through p.
        const double dip = mul(slope, slope > 0 ? share : share - 1);
        if (mul(dip, dip) <= mul(mul(path.touching, path.touching), dot(nearest.gap, nearest.gap))) {
            const V drift = nearest.across(path.motion);
            const bool slides = share > 0 && share < 1 && bend > mul(path.doubt, path.doubt);
            return {p, nearest.gap, slides ? drift - lean * (dot(lean, drift) / bend) : drift};
        }
        if (slope > 0) {
            high = share;
            high_slope = slope;
        } else {
            low = share;
            low_slope = slope;
        }
        share = abs(slope) < bend ? saturate(share - slope / bend) : slope > 0 ? 0 : 1;
        if (share <= low || share >= high)
            share = saturate(mul_add(high - low, low_slope / (low_slope - high_slope), low));
    }
    return {};
}

/// The share of a core that is likely nearest to a face with that normal, which may be zero.
template <int N, RoundCore<N> Mover>
RAUM_FAST double likely_share(const Mover& mover, const Vec<double, N>& normal) noexcept {
    const double rise = mover.shadow(normal).high - dot(normal, mover.a);
    const double fall = dot(normal, mover.a) - mover.shadow(normal).low;
    if (rise == fall) return 0.5;
    return rise > fall ? 0 : 1;
}

/// The step in t to the first root of |gap + drift * step| = radii. If there is none, to where the gap is least.
template <int N>
RAUM_FAST double step_to_surface(const CoreGap<N>& nearest, double closing, double radii) noexcept {
    const double excess = length_squared(nearest.gap) - mul(radii, radii);
    const double discriminant = mul(closing, closing) - mul(length_squared(nearest.drift), excess);
    return discriminant >= 0 ? excess / (closing + sqrt(discriminant)) : closing / length_squared(nearest.drift);
}

/// The answer for shapes that touch at t, or overlap there if it is 0. Their cores are `distance` apart.
template <int N>
RAUM_FAST QuickImpact<N> impact_at(double t, const CoreGap<N>& nearest, double distance, const SweptPath<N>& path,
                                   double radii, double target_radius) noexcept {
    const Vec<double, N> normal = nearest.gap / distance + 0;
    const double approach = path.approach(nearest.gap) / distance;
    if (t == 0 && approach <= path.sliding) return {Outcome::miss};
    const bool is_at_end = t > 0 && mul(1 - t, approach) <= path.doubt;
    if (is_at_end || !cuts_into_ball(radii, mul(approach, 1 / path.length), path.greatest_graze))
        return {Outcome::unsure};
    return {Outcome::hit, t, normal, (nearest.on_mover - nearest.gap) + normal * target_radius,
            t == 0 ? component_max(radii - distance, 0.0) : 0};
}

/// Searches the window that the faces have left, starting on the last of them.
template <int N, RoundCore<N> Mover, ImpactCore<N> Target>
RAUM_FAST QuickImpact<N> advance_to_impact(const LastAxis<N>& last, const Mover& mover, const SweptPath<N>& path,
                                           const Target& target, double least_gap) noexcept {
    const double radii = mover.radius + target.radius;
    TimeWindow window = last.window;
    double t = window.earliest > 0 ? component_min(last.clearance / path.approach(last.normal), 1.0) : 0;
    double share = likely_share(mover, last.normal);
    for (int step = 0; step < most_feature_steps; ++step) {
        auto nearest = core_gap_at(mover, path, t, target, share);
        const double distance = sqrt(length_squared(nearest.gap));
        if (distance <= least_gap) {
            // The cores meet. Unless they do so from the start, the guess went too far.
            if (t == window.earliest) break;
            t = window.earliest;
            continue;
        }
        const double clearance = distance - radii;
        const double closing = path.approach(nearest.gap);
        const double approach = closing / distance;
        if (!window.cut(path, mul_add(approach, t, clearance), approach)) return {Outcome::miss};
        if (clearance <= path.touching && (t == 0 || (clearance >= -path.touching && closing > 0)))
            return impact_at(t, nearest, distance, path, radii, target.radius);
        t = approach > path.doubt ? t + step_to_surface(nearest, closing, radii) : window.earliest;
        // As a branch, this does not wait for the division that cut the window.
        if (t < window.earliest || t > window.latest) t = clamp(t, window.earliest, window.latest);
    }
    return {Outcome::unsure};
}

/// A capsule against a sphere is left to the other order, which needs no search along the segment.
template <int N, RoundCore<N> Mover, ImpactCore<N> Target>
    requires(is_same<Mover, PointCore<N>> || !is_same<Target, PointCore<N>>)
RAUM_FAST QuickImpact<N> quick_impact(QuickForm /*tag*/, const Mover& mover, const SweptPath<N>& path,
                                      const Target& target) noexcept {
    const double least_gap = mul(component_max(mover.extent(), target.extent()), least_gap_share);
    if (mover.radius + target.radius <= least_gap) return {Outcome::unsure};
    auto last = LastAxis<N>{};
    // The faces of the target, moved out by the radius, rule out most misses.
    if constexpr (FacedCore<Target, N>) {
        if (!last.add_faces(target, mover, path, target)) return {Outcome::miss};
    }
    return advance_to_impact(last, mover, path, target, least_gap);
}

}  // namespace raum::detail::inline RAUM_ISA
