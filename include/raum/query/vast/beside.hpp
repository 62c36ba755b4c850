/// @file
/// A box along the axes whose sides may be very far or infinite, beside a line, a ray, a plane or another such box.
///
/// There is no bounded shape to cut the box down round, so these are closed forms in which each side keeps its own
/// rounding error. The moves of the other shape that overlap the box form a convex polyhedron, whose faces are the
/// separating axes. The way out is the nearest face, and a sweep is a ray cast against the polyhedron.
#pragma once

#include <raum/geometry/plane.hpp>
#include <raum/query/convex/proxy.hpp>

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
template <int N>
struct LineBeside {
    ParametricLine line;

    RAUM_FUNC double near_extent() const noexcept { return extent_of(line.origin); }

    RAUM_FUNC SeparatingAxes axes_with(const Aabbd& box) const noexcept {
        SeparatingAxes all;
        for (int axis = 0; axis < N; ++axis) {
            all.add(Vec3d::unit(axis), box, [&](const Vec3d& normal) {
                const double rise = dot(normal, line.direction);
                return rise > 0 || (rise < 0 && line.first < 0) ? infinity<double> : dot(normal, line.origin);
            });
        }
        for (int axis = N == 2 ? 2 : 0; axis < 3; ++axis) {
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

/// A plane with a unit normal, beside a box. Its own numbers have the rounding error of a `T`.
template <Floating T>
struct PlaneBeside {
    Planed plane;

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
            return abs(signed_distance(moved, p)) <=
                   mul(component_max(start, dot(abs(moved.normal), abs(p))), rounding_slack<T>);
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
template <int N>
struct BoxBeside {
    Aabbd own;

    RAUM_FUNC double near_extent() const noexcept { return near_extent_of(own); }

    RAUM_FUNC SeparatingAxes axes_with(const Aabbd& box) const noexcept {
        SeparatingAxes all;
        for (int axis = 0; axis < N; ++axis) {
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
concept BesideBox = requires(const S& shape, const Aabbd& box, const Vec3d& shift) {
    shape.near_extent();
    shape.axes_with(box);
    shape.nearest_to(box, shift);
};

}  // namespace raum::detail::inline RAUM_ISA
