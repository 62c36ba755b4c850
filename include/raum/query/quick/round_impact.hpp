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
inline constexpr int most_feature_steps = 8;

/// A normal is a gap over its length, so it has 16 bits fewer than the coordinates if the gap is this share of them.
inline constexpr double least_gap_share = 0x1p-16;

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
    NearestFeature<N> nearest = target.nearest(p);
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
        NearestFeature<N> nearest = target.nearest(p);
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

/// A capsule against a sphere is left to the other order, which needs no search along the segment.
template <int N, RoundCore<N> Mover, ImpactCore<N> Target>
    requires(is_same<Mover, PointCore<N>> || !is_same<Target, PointCore<N>>)
RAUM_FAST QuickImpact<N> quick_impact(QuickForm /*tag*/, const Mover& mover, const SweptPath<N>& path,
                                      const Target& target) noexcept {
    const double radii = mover.radius + target.radius;
    const double least_gap = mul(component_max(mover.extent(), target.extent()), least_gap_share);
    if (radii <= least_gap) return {Outcome::unsure};
    LastAxis<N> last;
    // The faces of the target, moved out by the radius, rule out most misses and give the first guess.
    if constexpr (FacedCore<Target, N>) {
        if (!last.add_faces(target, mover, path, target)) return {Outcome::miss};
    }

    TimeWindow window = last.window;
    double t = window.earliest > 0 ? component_min(last.clearance / path.approach(last.normal), 1.0) : 0;
    // The end of a capsule that is nearer to that face is likely the nearest point.
    double share = 0.5;
    if constexpr (is_same<Mover, SegmentCore<N>>) {
        const double rise = dot(last.normal, mover.b - mover.a);
        share = rise > 0 ? 0 : rise < 0 ? 1 : share;
    }
    for (int step = 0; step < most_feature_steps; ++step) {
        auto [on_mover, gap, drift] = core_gap_at(mover, path, t, target, share);
        const double square = dot(gap, gap);
        if (square <= mul(least_gap, least_gap)) {
            // The cores meet. Unless they do so from the start, the guess went too far.
            if (t == window.earliest) return {Outcome::unsure};
            t = window.earliest;
            continue;
        }
        const double distance = sqrt(square);
        const double clearance = distance - radii;
        const double closing = path.approach(gap);
        const double approach = closing / distance;
        const bool starts_in = t == 0 && clearance <= path.touching;
        if (starts_in && closing <= mul(path.sliding, distance)) return {Outcome::miss};
        if (!window.cut(path, mul_add(approach, t, clearance), approach)) return {Outcome::miss};
        if (starts_in || (abs(clearance) <= path.touching && closing > 0)) {
            const bool is_at_end = !starts_in && mul(1 - t, approach) <= path.doubt;
            if (is_at_end || !cuts_into_ball(radii, mul(approach, 1 / path.length), path.greatest_graze)) break;
            const Vec<double, N> normal = gap / distance;
            return {Outcome::hit, t, normal + 0, (on_mover - gap) + normal * target.radius,
                    starts_in ? component_max(-clearance, 0.0) : 0};
        }

        // The first root of |gap + drift * step| = radii. If there is none, where the gap is least.
        const double excess = square - mul(radii, radii);
        const double discriminant = mul(closing, closing) - mul(dot(drift, drift), excess);
        if (approach <= path.doubt)
            t = window.earliest;
        else
            t += discriminant >= 0 ? excess / (closing + sqrt(discriminant)) : closing / dot(drift, drift);
        if (t < window.earliest || t > window.latest) t = clamp(t, window.earliest, window.latest);
    }
    return {Outcome::unsure};
}

}  // namespace raum::detail::inline RAUM_ISA
