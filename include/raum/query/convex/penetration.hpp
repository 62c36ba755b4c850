/// @file
/// The shortest way out for two cores that overlap, by the expanding polytope algorithm (van den Bergen, 2001).
#pragma once

#include <raum/query/convex/gjk.hpp>
#include <raum/query/convex/polytope.hpp>

namespace raum::detail::inline RAUM_ISA {

inline constexpr unsigned most_corners = 128;
inline constexpr int most_descents = 16;

/// The way out of a set that has no thickness along `across`.
template <Floating T>
RAUM_FUNC Vec3d side_of_flat(const Difference<T>& set, const Vec3d& across, double flat) noexcept {
    // Either side will do if they are level. Then a triangle's front is the one that a user expects.
    const Vec3d(&corners)[3] = set.b->corners;
    const Vec3d front = cross(rescaled(corners[1] - corners[0]), rescaled(corners[2] - corners[0]));
    const Vec3d up = set.b->form == Form::triangle && dot(front, across) < 0 ? -across : across;
    return dot(set.middle(), up) < -flat ? -up : up;
}

/// The unit direction in which the first core leaves the second soonest. If the polytope fills up first, the best one
/// seen. None if rounding folded the polytope, which cannot happen when it is grown `exactly`.
template <Floating T>
RAUM_FUNC std::optional<Vec3d> way_out(const Difference<T>& set, bool exactly) noexcept {
    const double size = mul(set.a->size() - set.a->radius + (set.b->size() - set.b->radius), set.scale);
    const double flat = mul_add(size, 0x1p-38, set.noise);
    const double half_height = set.a->dimension == 2 ? mul(size, 2) : 0;
    const auto support = [&](const Vec3d& d) { return extruded(set.farthest(d).point, d, half_height); };

    Polytope<most_corners> polytope;
    if (const auto across = polytope.start(support, flat)) return side_of_flat(set, *across, flat);
    Vec3d best = Vec3d::unit_y();
    double best_depth = largest<double>;
    for (double least_depth = -largest<double>;;) {
        const auto* nearest = &polytope.facets[0];
        for (unsigned f = 1; f < polytope.facet_count; ++f) {
            if (polytope.facets[f].height < nearest->height) nearest = &polytope.facets[f];
        }
        // A convex polytope that grows brings no facet nearer.
        if (!exactly && nearest->height < least_depth - mul(flat, 4)) return std::nullopt;
        least_depth = nearest->height;
        const Vec3d p = support(nearest->normal);
        const double depth = dot(p, nearest->normal);
        if (depth < best_depth && nearest->normal != Vec3d::zero()) {
            best = nearest->normal;
            best_depth = depth;
        }
        if (best_depth - least_depth <= 4 * flat || polytope.corner_count == most_corners) break;
        if (exactly ? polytope.grow_exactly(p) : polytope.grow(p, flat)) continue;
        if (!exactly) return std::nullopt;
        break;
    }
    return 0 - (half_height == 0 ? best : normalize_or(Vec3d{best.xy(), 0}, Vec3d::unit_y()));
}

/// From a way out. The depth is measured along it afresh, so moving by it always separates the cores.
template <Floating T>
RAUM_FUNC Gap penetration(const Difference<T>& set, Vec3d normal) noexcept {
    const auto distance_along = [&](const Vec3d& unit) { return dot(set.farthest(-unit).point, unit) / set.scale; };
    double distance = distance_along(normal);
    // The deepest points are the nearest ones once the cores are a little apart.
    const double apart = mul(set.a->size() + set.b->size(), 0x1p-12) + 0x1p-36 / set.scale;
    for (int step = 0;; ++step) {
        const Gap parted = gjk_gap(set, normal * (apart - distance), -1);
        // The normal between them is never a longer way out. On a curved shape, which no polytope fits, it is shorter.
        const bool may_improve = step < most_descents && set.b->form > Form::box && parted.normal != Vec3d::zero();
        const double next = may_improve ? distance_along(parted.normal) : distance;
        if (!(mul(next - distance, set.scale) > set.noise)) return {parted.on_b, normal, distance};
        normal = parted.normal;
        distance = next;
    }
}

template <Floating T>
RAUM_FUNC Gap penetration(const Difference<T>& set) noexcept {
    const auto quick = way_out(set, false);
    return penetration(set, quick ? *quick : way_out(set, true).value_or(Vec3d::unit_y()));
}

}  // namespace raum::detail::inline RAUM_ISA
