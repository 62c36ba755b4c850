/// @file
/// A box along the axes whose sides may be very far or infinite, beside a line, a ray, a plane or another such box.
///
/// There is no bounded shape to cut the box down round, so these are closed forms in which each side keeps its own
/// rounding error. The moves of the other shape that overlap the box form a convex polyhedron, whose faces are the
/// separating axes. The way out is the nearest face, and a sweep is a ray cast against the polyhedron.
#pragma once

#include <raum/query/convex/impact.hpp>
#include <raum/query/convex/near_part.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The other shape is clear of the box once it has moved by `depth`, which may be infinite, along the unit `normal`.
struct SeparatingAxis {
    Vec3d normal;
    double depth;
};

/// Each axis is followed by its opposite.
struct SeparatingAxes {
    SeparatingAxis axes[12]{};
    unsigned count = 0;

    /// `reach(normal)` is the greatest `dot(normal, p)` of the other shape.
    template <class Reach>
        requires std::is_invocable_r_v<double, Reach, Vec3d>
    constexpr void add(const Vec3d& normal, const Aabbd& box, const Reach& reach) noexcept {
        if (normal == Vec3d::zero()) return;
        for (const Vec3d& side : {normal, 0 - normal})
            axes[count++] = {side, box_reach_along(side, box) + reach(-side)};
    }

    /// The sides of an axis that the normal does not lean along take no part.
    RAUM_FUNC static double box_reach_along(const Vec3d& normal, const Aabbd& box) noexcept {
        const Vec3d corner = select(is_less(normal, 0), box.min, box.max);
        return dot(normal, select(is_equal(normal, 0), Vec3d::zero(), corner));
    }
};

/// A closest pair of points.
struct NearestPair {
    Vec3d on_other;
    Vec3d on_box;
    bool touches;
};

template <Floating T, int N>
RAUM_FAST Aabbd widened_box(const Aabb<T, N>& box) noexcept {
    return {widen(box.min), widen(box.max)};
}

/// The largest coordinate of the point of the box that is nearest to the origin.
RAUM_FUNC double near_extent_of(const Aabbd& box) noexcept {
    return extent_of(clamp(Vec3d::zero(), box.min, box.max));
}

/// A line or a ray, beside a box.
struct LineBeside {
    ParametricLine line;
    int dimension;

    RAUM_FUNC double near_extent() const noexcept { return extent_of(line.origin); }

    RAUM_FUNC SeparatingAxes axes_with(const Aabbd& box) const noexcept {
        SeparatingAxes all;
        for (int axis = 0; axis < dimension; ++axis) {
            all.add(Vec3d::unit(axis), box, [&](const Vec3d& normal) {
                const double rise = dot(normal, line.direction);
                return rise > 0 || (rise < 0 && line.first < 0) ? infinity<double> : dot(normal, line.origin);
            });
        }
        for (int axis = dimension == 2 ? 2 : 0; axis < 3; ++axis) {
            all.add(normalize(cross(line.direction, Vec3d::unit(axis))), box,
                    [&](const Vec3d& normal) { return dot(normal, line.origin); });
        }
        return all;
    }

    /// The nearest point is where the line is nearest to a face, an edge or a corner, so each of those is tried.
    RAUM_FUNC NearestPair nearest_to(const Aabbd& box, const Vec3d& shift) const noexcept {
        const Vec3d origin = line.origin + shift;
        Vec2d best{infinity<double>, 0};  // The gap, and t.
        for (int feature = 0; feature < 27; ++feature) {
            Vec3d direction{};
            Vec3d offset{};
            for (int axis = 0, rest = feature; axis < 3; ++axis, rest /= 3) {
                if (rest % 3 == 0) continue;
                direction[axis] = line.direction[axis];
                offset[axis] = (rest % 3 == 1 ? box.min : box.max)[axis] - origin[axis];
            }
            // The margin keeps the products below clear of overflow.
            if (!(extent_of(offset) <= largest<double> / 16)) continue;
            const double t = line.limited(parameter_along(direction, offset));
            if (!(abs(t) <= largest<double> / 16)) continue;
            const Vec3d p = origin + line.direction * t;
            const Vec3d noise = (abs(line.origin) + abs(shift) + abs(line.direction * t)) * working_slack;
            const double gap = length(component_max(abs(p - clamp(p, box.min, box.max)) - noise, 0));
            if (gap < best.x || (gap == best.x && abs(t) < abs(best.y))) best = {gap, t};
        }
        const Vec3d p = origin + line.direction * best.y;
        return {p, clamp(p, box.min, box.max), best.x == 0};
    }
};

/// A plane with a unit normal, beside a box.
struct PlaneBeside {
    Planed plane;
    double slack;  ///< The relative error of the plane's own numbers.

    RAUM_FUNC double near_extent() const noexcept { return abs(plane.d); }

    RAUM_FUNC SeparatingAxes axes_with(const Aabbd& box) const noexcept {
        SeparatingAxes all;
        all.add(0 - plane.normal, box,
                [&](const Vec3d& normal) { return normal == plane.normal ? -plane.d : plane.d; });
        return all;
    }

    /// From the box's point nearest to the plane's foot, it goes toward the plane along the steepest axis first.
    RAUM_FUNC NearestPair nearest_to(const Aabbd& box, const Vec3d& shift) const noexcept {
        const Planed moved{plane.normal, plane.d - dot(plane.normal, shift)};
        Vec3d p = clamp(moved.normal * -moved.d, box.min, box.max);
        const double start = extent_of(p) + abs(moved.d);
        const auto touches = [&] {
            return abs(signed_distance(moved, p)) <= mul(component_max(start, dot(abs(moved.normal), abs(p))), slack);
        };
        for (Vec3d left = abs(moved.normal); left != Vec3d::zero() && !touches();) {
            const int axis = left.x == max_component(left) ? 0 : left.y >= left.z ? 1 : 2;
            const double wanted = p[axis] - signed_distance(moved, p) / moved.normal[axis];
            p[axis] = clamp(clamp(wanted, -largest<double>, largest<double>), box.min[axis], box.max[axis]);
            left[axis] = 0;
        }
        return {p - moved.normal * signed_distance(moved, p), p, touches()};
    }
};

/// A second box.
struct BoxBeside {
    Aabbd own;
    int dimension;

    RAUM_FUNC double near_extent() const noexcept { return near_extent_of(own); }

    RAUM_FUNC SeparatingAxes axes_with(const Aabbd& box) const noexcept {
        SeparatingAxes all;
        for (int axis = 0; axis < dimension; ++axis) {
            all.add(Vec3d::unit(axis), box,
                    [&](const Vec3d& normal) { return SeparatingAxes::box_reach_along(normal, own); });
        }
        return all;
    }

    /// The points are in the middle of what the boxes share, or where that has no middle, nearest to the origin.
    RAUM_FUNC NearestPair nearest_to(const Aabbd& box, const Vec3d& shift) const noexcept {
        const Vec3d low = clamp(own.min + shift, box.min, box.max);
        const Vec3d high = clamp(own.max + shift, box.min, box.max);
        Vec3d on_box = clamp(Vec3d::zero(), low, high);
        for (int axis = 0; axis < 3; ++axis) {
            if (!is_finite(low[axis]) || !is_finite(high[axis])) continue;
            on_box[axis] = clamp(mul(low[axis], 0.5) + mul(high[axis], 0.5), low[axis], high[axis]);
        }
        const Vec3d on_own = clamp(on_box, own.min + shift, own.max + shift);
        return {on_own, on_box, on_own == on_box};
    }
};

template <class S>
concept BesideBox = OneOf<S, LineBeside, PlaneBeside, BoxBeside>;

/// Two boxes that rest on each other near the origin are ordinary, so for a pair of boxes the ratio is far larger.
inline constexpr double vast_pair_ratio = 0x1p16;

template <Linear S>
RAUM_FUNC LineBeside beside_box(const S& shape) noexcept {
    const ParametricLine line = parametric_line_of(shape);
    return {{line.origin, rescaled(line.direction), line.first, line.last}, dimension_of<S>};
}

template <Floating T>
RAUM_FUNC PlaneBeside beside_box(const Plane<T>& plane) noexcept {
    const double size = length(Vec3d(plane.normal));
    return {{Vec3d(plane.normal) / size, static_cast<double>(plane.d) / size}, rounding_slack<T>};
}

template <Floating T, int N>
RAUM_FUNC BoxBeside beside_box(const Aabb<T, N>& shape) noexcept {
    return {widened_box(shape), N};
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
    // As in `only_grazes`.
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
