/// @file
/// A moving box or triangle against another, by separating axes (Ericson, "Real-Time Collision Detection", 5.5.2).
///
/// Any axis can prove a miss. A hit is proved by a point that both shapes share on the last plane that parts them.
#pragma once

#include <raum/query/quick/impact_patch.hpp>
#include <raum/query/quick/impact_path.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A way out is taken for the shortest if all others are this many times `doubt` longer. That is 2^-32 of the extent,
/// well above the 2^-38 within which `penetration` takes corners for one face.
RAUM_CONSTANT double clear_lead = 0x1p12;

/// Whether a ball of radius `depth` that hangs from a face of the difference, `inset` from its rim, is well within
/// the difference. Then no way out is as short as that through the face. The difference holds the cone from that disc
/// to the far side of the core. At the ball's bottom, the cone has shrunk, and its middle has moved, by 2 * depth /
/// width of the inset and of the diameter.
template <int N, FacedCore<N> Core>
RAUM_FAST bool holds_ball(const Core& core, const Vec<double, N>& normal, double inset, double depth) noexcept {
    const Shadow shadow = core.shadow(normal);
    const double width = shadow.high - shadow.low;
    return mul(inset - depth, width) > mul(mul(depth, 2), inset + core.diameter());
}

/// The answer on the plane of `last`, if the shapes meet well inside a face of their difference there. If they start
/// in touch, that must be the shortest way out, which is known once `all_tried` axes agree.
template <int N, FacedCore<N> Mover, FacedCore<N> Target>
RAUM_FAST QuickImpact<N> impact_on_axis(const LastAxis<N>& last, bool all_tried, const Mover& mover,
                                        const SweptPath<N>& path, const Target& target) noexcept {
    const Vec<double, N> normal = last.normal + 0;
    const double approach = path.approach(normal);
    const double lead = mul(path.doubt, clear_lead);
    const bool is_parted = last.window.earliest > 0;
    const bool starts_in = last.clearance <= path.touching;
    const bool slides = approach <= path.sliding;
    if (!is_parted && last.clearance - last.rival <= lead) return {Outcome::unsure};
    if (slides && starts_in && all_tried) return {Outcome::miss};
    if (!starts_in && (slides || approach - last.clearance <= path.doubt)) return {Outcome::unsure};

    const double t = starts_in ? 0 : last.clearance / approach;
    const double depth = component_max(-last.clearance, 0.0);
    SupportFeature<N> own = mover.support(-normal, path.touching);
    own.corner += path.motion * t + normal * depth;
    auto shared = shared_point(own, target.support(normal, path.touching), normal);
    if (!is_parted && !all_tried && !holds_ball(mover, normal, shared.inset, depth + lead) &&
        !holds_ball(target, normal, shared.inset, depth + lead))
        return {Outcome::unsure};
    if (slides) return {Outcome::miss};
    // Shrinking moves no point of a box or a triangle by 5 margins, and from there the plane is at most 5 margins over
    // the slope away. So the shrunk mover meets the plane within 10 margins over the slope from here.
    if (mul(shared.inset, approach) <= mul(mul(path.greatest_graze, 10), path.length)) return {Outcome::unsure};
    return {Outcome::hit, t, normal, shared.point, depth};
}

/// Tries the axis across each edge of one and each edge of the other. False for a sure miss.
template <int N, FacedCore<N> Mover, FacedCore<N> Target>
    requires(N == 3)
RAUM_FAST bool add_edges(LastAxis<N>& last, const Mover& mover, const SweptPath<N>& path,
                         const Target& target) noexcept {
    // The roots are slow, and here they need not wait for each other.
    Vec<double, N> axes[9];
    int count = 0;
    for (const Vec<double, N>& edge : mover.edges) {
        unrolled<3>([&](int other) RAUM_LAMBDA {
            const Vec<double, N> axis = cross(edge, target.edges[other]);
            // Edges that are parallel add nothing to the faces.
            if (is_safe_square(dot(axis, axis))) axes[count++] = axis * (1 / sqrt(dot(axis, axis)));
        });
    }
    for (int i = 0; i < count; ++i) {
        if (!last.add(axes[i], mover, path, target)) return false;
    }
    return true;
}

template <int N, FacedCore<N> Mover, FacedCore<N> Target>
RAUM_FUNC QuickImpact<N> quick_impact(QuickForm /*tag*/, const Mover& mover, const SweptPath<N>& path,
                                      const Target& target) noexcept {
    constexpr bool are_aligned = is_same<Mover, BoxCore<N, false>> && is_same<Target, Mover>;
    LastAxis<N> last;
    if (!last.add_faces(target, mover, path, target) || (!are_aligned && !last.add_faces(mover, mover, path, target)))
        return {Outcome::miss};
    // Most shapes meet on a face, which spares the nine axes across their edges.
    for (bool all_tried = N == 2 || are_aligned;; all_tried = true) {
        QuickImpact<N> impact = impact_on_axis(last, all_tried, mover, path, target);
        if (all_tried || impact.outcome != Outcome::unsure) return impact;
        if constexpr (N == 3 && !are_aligned) {
            if (!add_edges(last, mover, path, target)) return {Outcome::miss};
        }
    }
}

}  // namespace raum::detail::inline RAUM_ISA
