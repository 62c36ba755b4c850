/// @file
/// When a moving convex shape first goes into another, or into a plane.
#pragma once

#include <raum/query/convex/separation.hpp>
#include <raum/query/quick/round_impact.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A motion that nears a surface at no more than this slope runs along it: rounding its direction can tilt it as much.
template <Floating T>
inline constexpr double sliding_slope = is_same<T, float> ? 0x1p-20 : 0x1p-36;

template <Floating T>
RAUM_FAST bool goes_into(const Vec3d& motion, const Vec3d& normal) noexcept {
    return -dot(motion, normal) > length(motion) * sliding_slope<T>;
}

/// Whether the mover only brushes the target, as a box does that slides from one floor tile onto the next. Then a copy
/// that is a few roundings smaller would pass.
template <Floating T>
RAUM_FUNC bool only_grazes(const Proxy<T>& mover, const Vec3d& motion, const Proxy<T>& target,
                           const Impact& impact) noexcept {
    // Each step of a walk rounds the position anew, so the margin for where they meet is wider than that for corners.
    const double extent =
        component_max(component_max(mover.extent, target.extent), 4 * component_min(mover.extent, target.extent));
    const double margin = mul(extent, component_max(rounding_slack<T>, 0x1p-40));
    // A round surface that is met at some slope is entered by at least half its radius times the square of that.
    const double slope = dot(normalize(motion), impact.normal);
    if (mover.size() == 0 || (mover.radius + target.radius) * slope * slope > 4 * margin) return false;
    // The middle of a face is backed by a cone up to the centres. A ball that outlasts the shrinking must fit into it.
    const double backing = dot(impact.normal, (mover.center - target.center) + motion * impact.t);
    const double sizes = mover.size() + target.size();
    if (backing > 0 && slope < 0 && impact.inset > 16 * margin * (mul(sizes / backing, 6) - 3 / slope)) return false;
    const Proxy<T> smaller = shrunk(mover, margin);
    const double beyond = impact.t + 2 * sizes / length(motion);
    return !gjk_cast(MinkowskiDifference<T>::of(smaller, target), smaller.radius + target.radius, motion, impact.t,
                     beyond, 0)
                .hits;
}

/// The point of the result is on the target's surface.
template <Floating T>
RAUM_FUNC Impact impact_between(const Proxy<T>& mover, const Vec3d& motion, const Proxy<T>& target) noexcept {
    if (!mover.is_usable() || !target.is_usable()) return {};
    const bool is_round = mover.form == Form::point && target.form <= Form::segment;
    const auto known = is_round ? ball_impact(mover, motion, target) : std::nullopt;
    Impact impact = known ? *known
                          : gjk_cast(MinkowskiDifference<T>::of(mover, target), mover.radius + target.radius, motion, 0,
                                     1, sliding_slope<T>);
    if (!impact.hits) return {};
    if (impact.normal == Vec3d::zero()) {
        const Separation start = separation_between(mover, target, Need::depth);
        impact = {true, 0, start.normal, start.on_b, component_max(-start.distance, 0.0)};
    } else {
        impact.on_b += impact.normal * target.radius;
    }
    return goes_into<T>(motion, impact.normal) && !only_grazes(mover, motion, target, impact) ? impact : Impact{};
}

template <Floating T>
RAUM_FUNC Impact impact_between(const Proxy<T>& mover, const Vec3d& motion, const Plane<T>& plane) noexcept {
    const Separation start = separation_between(mover, plane, Need::depth);
    if (!goes_into<T>(motion, start.normal)) return {};
    const double t = component_max(start.distance, 0.0) / -dot(motion, start.normal);
    if (!(t <= 1 + working_slack)) return {};
    if (t == 0) return {true, 0, start.normal, start.on_b, -start.distance};
    return {true, component_min(t, 1.0), start.normal, start.on_a + motion * t};
}

}  // namespace raum::detail::inline RAUM_ISA
