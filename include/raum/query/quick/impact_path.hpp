/// @file
/// What the quick forms of a sweep share: the motion with its tolerances, and the times at which a hit is possible.
#pragma once

#include <raum/query/convex/impact.hpp>
#include <raum/query/quick/impact_cores.hpp>
#include <raum/query/quick/quick_form.hpp>

namespace raum::detail::inline RAUM_ISA {

enum class Outcome : std::uint8_t { miss, hit, unsure };

/// What `quick_impact(QuickForm, mover, path, target)` gives: for a hit, the fields of its `Impact`.
template <int N>
struct QuickImpact {
    Outcome outcome;
    double t = 0;
    Vec<double, N> normal{};
    Vec<double, N> on_b{};
    double depth = 0;
};

/// A motion, and the tolerances of the pair that it belongs to. They hold for either order of the pair.
template <int N>
struct SweptPath {
    Vec<double, N> motion;
    double length;
    double doubt;           ///< No length computed here or by the general routine is off by this much.
    double touching;        ///< A gap of up to this is none.
    double sliding;         ///< A motion that nears a surface by no more than this surely runs along it.
    double passing_depth;   ///< A mover that never gets this deep surely passes. Negative if it cannot graze.
    double passing_time;    ///< By this t, the mover is past the target.
    double greatest_graze;  ///< At least the pair's `graze_margin`.

    /// How far the motion goes against a unit normal.
    RAUM_FAST double approach(const Vec<double, N>& normal) const noexcept { return -dot(normal, motion); }
};

/// The part of [0, 1] that no separating plane has ruled out yet (Ericson, "Real-Time Collision Detection", 5.5.2).
struct TimeWindow {
    double earliest = 0;
    double latest = 1;

    /// Rules out the times at which a plane has a `clearance - approach * t` beyond doubt. False for a sure miss.
    template <int N>
    RAUM_FAST bool cut(const SweptPath<N>& path, double clearance, double approach) noexcept {
        const double sure = clearance - path.doubt;
        const bool clear_at_first = sure > mul(approach, earliest);
        const bool clear_at_last = sure > mul(approach, latest);
        if (clear_at_first && clear_at_last) return false;
        if (clearance + path.passing_depth > mul(component_max(approach, 0.0), path.passing_time)) return false;
        if (clear_at_first) earliest = sure / approach;
        if (clear_at_last) latest = sure / approach;
        return true;
    }
};

/// Of the axes tried, the one that parts the shapes for longest; if none parts them, that of the shortest way out.
template <int N>
struct LastAxis {
    TimeWindow window;
    Vec<double, N> normal{};  ///< Toward the mover.
    double clearance = -largest<double>;
    double rival = -largest<double>;  ///< If none parts them, the greatest clearance along another direction.

    /// Tries a unit axis. False for a sure miss.
    template <ImpactCore<N> Mover, ImpactCore<N> Target>
    RAUM_FAST bool add(const Vec<double, N>& axis, const Mover& mover, const SweptPath<N>& path,
                       const Target& target) noexcept {
        const Shadow own = mover.shadow(axis);
        const Shadow other = target.shadow(axis);
        const double above = own.low - other.high - mover.radius;
        const double below = other.low - own.high - mover.radius;
        const double side = copy_sign(1.0, above - below);
        const double front = component_max(above, below);
        const double back = component_min(above, below);
        const double approach = mul(path.approach(axis), side);
        // An axis must win beyond doubt, so a face keeps its place against two edges that repeat its normal.
        const double reached = window.earliest;
        const bool wins = reached > 0 ? front - mul(approach, reached) > mul(path.doubt, 2)
                                      : front > component_min(clearance, 0.0) + path.doubt;
        if (!window.cut(path, front, approach)) return false;
        // The far sides are no nearer to parting at the start, so they only end the window.
        if (back - path.doubt > -mul(approach, window.latest) && !window.cut(path, back, -approach)) return false;
        if (wins) {
            rival = component_max(clearance, back);
            normal = axis * side;
            clearance = front;
        } else if (reached == 0 && front > rival) {
            const double turn = max_component(abs(axis * side - normal));
            if (mul(turn, mover.diameter() + target.diameter()) > path.doubt) rival = front;
        }
        return true;
    }

    /// Tries the normal of each face of `owner`, which is one of the two.
    template <FacedCore<N> Owner, ImpactCore<N> Mover, ImpactCore<N> Target>
    RAUM_FAST bool add_faces(const Owner& owner, const Mover& mover, const SweptPath<N>& path,
                             const Target& target) noexcept {
        bool may_hit = true;
        unrolled<Owner::face_count>(
            [&](int face) RAUM_LAMBDA { may_hit = may_hit && add(owner.face_normal(face), mover, path, target); });
        return may_hit;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
