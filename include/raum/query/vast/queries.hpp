/// @file
/// The separation and the time of impact of a vast box with a shape that it cannot be cut down round.
#pragma once

#include <raum/query/convex/impact.hpp>
#include <raum/query/convex/near_part.hpp>
#include <raum/query/vast/beside.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Two boxes that rest on each other near the origin are ordinary, so for a pair of boxes the ratio is far larger.
RAUM_CONSTANT double vast_pair_ratio = 0x1p16;

template <Linear S>
RAUM_FUNC LineBeside<dimension_of<S>> beside_box(const S& shape) noexcept {
    const ParametricLine line = parametric_line_of(shape);
    return {{line.origin, rescaled(line.direction), line.first, line.last}};
}

template <Floating T>
RAUM_FUNC PlaneBeside<T> beside_box(const Plane<T>& plane) noexcept {
    const double size = length(Vec3d(plane.normal));
    return {{Vec3d(plane.normal) / size, static_cast<double>(plane.d) / size}};
}

template <Floating T, int N>
RAUM_FUNC BoxBeside<N> beside_box(const Aabb<T, N>& shape) noexcept {
    return {widened_box(shape)};
}

RAUM_FUNC bool is_usable(const Aabbd& box) noexcept {
    return is_at_most(box.min, box.max) && is_finite(near_extent_of(box));
}

/// At rest, two boxes are vast if both dwarf any of their sides. In motion, they must dwarf the motion.
RAUM_FUNC bool are_vast(const Aabbd& a, const Aabbd& b, double travel) noexcept {
    const double size = component_min(extent_of(a.min, a.max), extent_of(b.min, b.max));
    double finest = travel + component_max(near_extent_of(a), near_extent_of(b));
    if (travel == 0) {
        finest = largest<double>;
        for (const Vec3d& sides : {a.min, a.max, b.min, b.max}) {
            finest = component_min(finest, min_component(select(is_equal(sides, 0), Vec3d::splat(finest), abs(sides))));
        }
    }
    return size / vast_pair_ratio > finest;
}

/// A shape that the near part of a box cannot be cut round, if it is large.
template <class S>
concept MayOutreach = family_of<S> == Family::endless || family_of<S> == Family::plane || is_a<S, Aabb>;

template <class Box, class Other>
concept MayBeVastBeside = is_a<Box, Aabb> && MayOutreach<Other>;

/// Whether `box` is vast beside `shape`, while one of them moves by up to `travel` on each axis.
template <MayOutreach S, Floating T, int N>
RAUM_FUNC bool is_vast_beside(const Aabb<T, N>& box, const S& shape, double travel = 0) noexcept {
    const Aabbd wide = widened_box(box);
    if (!is_usable(wide)) return false;
    if constexpr (is_a<S, Aabb>) {
        return is_usable(widened_box(shape)) && are_vast(widened_box(shape), wide, travel);
    } else {
        if (!is_finite(shape)) return false;
        if constexpr (family_of<S> == Family::plane) {
            if (!is_safe_square(length_squared(Vec3d(shape.normal)))) return false;
        }
        const double near_extent = component_max(beside_box(shape).near_extent(), near_extent_of(wide));
        return extent_of(wide.min, wide.max) / vast_ratio > component_max(near_extent, travel);
    }
}

/// The axis of least depth. Its normal is zero if none is within the range of a `T`.
template <Floating T>
RAUM_FUNC SeparatingAxis shallowest_of(const SeparatingAxes& all) noexcept {
    SeparatingAxis best{Vec3d::zero(), infinity<double>};
    for (unsigned i = 0; i < all.count; ++i) {
        if (all.axes[i].depth < best.depth && all.axes[i].depth <= double{largest<T>}) best = all.axes[i];
    }
    return best;
}

template <Floating T, BesideBox Other>
RAUM_COLD Separation vast_separation(const Other& other, const Aabbd& box, Need need) noexcept {
    const auto in_range = [](const Vec3d& p) { return clamp(p, -double{largest<T>}, double{largest<T>}); };
    const NearestPair nearest = other.nearest_to(box, {});
    const Vec3d gap = nearest.on_other - nearest.on_box;
    const Vec3d on_box = in_range(nearest.on_box);
    if (!nearest.touches) return {false, length(gap), normalize(gap), in_range(nearest.on_other), on_box};
    if (need != Need::depth) return {true, 0, {}, on_box, on_box};

    const SeparatingAxis out = shallowest_of<T>(other.axes_with(box));
    if (out.normal == Vec3d::zero()) return {true, -largest<double>, {}, on_box, on_box};
    const Vec3d last = other.nearest_to(box, out.normal * out.depth).on_box;
    return {true, -out.depth, out.normal, in_range(last - out.normal * out.depth), in_range(last)};
}

/// The other shape is the one that moves.
template <Floating T, BesideBox Other>
RAUM_COLD Impact vast_impact(const Other& other, const Vec3d& motion, const Aabbd& box) noexcept {
    const SeparatingAxes all = other.axes_with(box);
    // The `graze_margin` of the place where they meet.
    const double margin = mul(component_max(other.near_extent(), near_extent_of(box)), 4 * rounding_slack<T>);
    Impact impact;
    double exit = 1;
    for (unsigned i = 0; i < all.count; ++i) {
        const auto& [normal, depth] = all.axes[i];
        if (goes_into<T>(motion, normal)) {
            const double enter = depth / dot(normal, motion);
            if (enter > impact.t) impact = {true, enter, normal};
        } else if (goes_into<T>(motion, -normal)) {
            exit = component_min(exit, depth / dot(normal, motion));
        } else if (depth < 0 || (depth <= margin && all.axes[i ^ 1U].depth > margin)) {
            return {};  // It slides past this face, or along it.
        }
    }
    if (!(impact.t <= mul(exit, 1 + working_slack))) return {};
    if (!impact.hits) {
        const Separation start = vast_separation<T>(other, box, Need::depth);
        if (!goes_into<T>(motion, start.normal)) return {};
        return {true, 0, start.normal, start.on_b, component_max(-start.distance, 0.0)};
    }
    impact.t = component_min(impact.t, 1.0);
    impact.on_b = other.nearest_to(box, motion * impact.t).on_box;
    return impact;
}

}  // namespace raum::detail::inline RAUM_ISA
