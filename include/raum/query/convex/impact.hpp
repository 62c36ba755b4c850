/// @file
/// When a moving convex shape first goes into another, or into a plane.
#pragma once

#include <raum/query/convex/separation.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A motion that nears a surface at no more than this slope runs along it. In float it is 8 epsilon, twice what the
/// roundings of `slide` and of its normal can tilt a motion by. In double the normal's own error decides: that is
/// `working_slack` over the size of the face, so this serves faces down to 2^-10 of the extent.
template <Floating T>
RAUM_CONSTANT double sliding_slope = is_same<T, float> ? 8 * double{epsilon<float>} : 0x1p10 * working_slack;

template <Floating T>
RAUM_FAST bool goes_into(const Vec3d& motion, const Vec3d& normal) noexcept {
    return -dot(motion, normal) > length(motion) * sliding_slope<T>;
}

/// The impact of a shape that moves by `motion`, given that of its target moving the opposite way.
RAUM_FUNC Impact from_other_side(const Impact& back, const Vec3d& motion) noexcept {
    return {back.hits, back.t, 0 - back.normal, back.on_b + motion * back.t - back.normal * back.depth, back.depth};
}

/// How deep a mover may brush a target and still pass, for shapes of these extents.
template <Floating T>
RAUM_FAST double graze_margin(double first_extent, double second_extent) noexcept {
    // The corners of a shape are rounded once. The place where two shapes meet, which is within the smaller extent, is
    // rounded anew at each step of a walk, and gets this many times the allowance.
    constexpr double walking_allowance = 4;
    // In double, the margin must stand well clear of the noise of the cast that tests it.
    constexpr double share = component_max(rounding_slack<T>, 64 * working_slack);
    const double meeting = mul(component_min(first_extent, second_extent), walking_allowance);
    return mul(component_max(component_max(first_extent, second_extent), meeting), share);
}

/// Whether a path that meets a ball of this radius, at an angle of this sine to its surface, gets two margins deep. The
/// chord passes the centre at radius * cosine, so its depth is radius * (1 - cosine) >= radius * sine^2 / 2.
RAUM_FAST bool cuts_into_ball(double radius, double sine, double margin) noexcept {
    return radius * sine * sine > 4 * margin;
}

/// Whether a path that meets a face of the shapes' difference, `inset` from its rim and at an angle of this sine, gets
/// so deep that shrinking cannot free it. The difference holds the cone from that disc of the face to its centre, which
/// is `height` below the face and at most `size` from the hit.
RAUM_FAST bool cuts_into_face(double inset, double sine, double height, double size, double margin) noexcept {
    // `shrunk` moves no point by as much as this: 2 margins along each of 3 axes, from at most twice the half extents
    // away, is under 7. So the path must pass through a ball of that radius in the cone. It is doubled to spare.
    const double ball = mul(margin, 16);
    // When the path is 2 balls deep, it is 2 balls / sine to the side, and the ball takes one more. At the ball's
    // bottom, 3 balls deep, the cone's middle has moved, and its radius has shrunk, by 3 balls * size / height each.
    return height > 0 && sine > 0 && inset > ball * (mul(size / height, 6) + 3 / sine);
}

/// `gjk_cast`, or a shape's own way to the same answer.
template <Floating T>
RAUM_FAST Impact guided_cast(const MinkowskiDifference<T>& set, const Vec3d& motion, double t, double t_max,
                             double least_slope) noexcept {
    if constexpr (is_same<T, float>) {
        if (const GuidedMap* guide = GuidedMap::of(*set.a, *set.b))
            return guide->cast(set, motion, t, t_max, least_slope);
    }
    return gjk_cast(set, set.a->radius + set.b->radius, motion, t, t_max, least_slope);
}

/// Whether the mover only brushes the target, as a box does that slides from one floor tile onto the next. Then a copy
/// that is smaller by the `graze_margin` would pass. Two bounds spare most hits that second cast.
template <Floating T>
RAUM_FUNC bool only_grazes(const Proxy<T>& mover, const Vec3d& motion, const Proxy<T>& target,
                           const Impact& impact) noexcept {
    const double margin = graze_margin<T>(mover.extent, target.extent);
    const double sine = -dot(normalize(motion), impact.normal);
    if (mover.size() == 0 || cuts_into_ball(mover.radius + target.radius, sine, margin)) return false;
    const Vec3d middle = (mover.center - target.center) + motion * impact.t;
    if (cuts_into_face(impact.inset, sine, dot(impact.normal, middle), component_max(length(middle), impact.inset),
                       margin))
        return false;
    const Proxy<T> smaller = shrunk(mover, margin);
    // No chord of the difference is longer than twice its size, so by this t the mover is past the target.
    const double beyond = impact.t + 2 * (mover.size() + target.size()) / length(motion);
    return !guided_cast(MinkowskiDifference<T>::of(smaller, target), motion, impact.t, beyond, 0).hits;
}

/// The point of the result is on the target's surface.
template <Floating T>
RAUM_FUNC Impact impact_between(const Proxy<T>& mover, const Vec3d& motion, const Proxy<T>& target) noexcept {
    if (!mover.is_usable() || !target.is_usable()) return {};
    Impact impact = guided_cast(MinkowskiDifference<T>::of(mover, target), motion, 0, 1, sliding_slope<T>);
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
