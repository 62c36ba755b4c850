/// @file
/// The measures of a `HullView`. They build its faces on the stack, so the hull may have at most 256 corners in 3D and
/// 128 in 2D; points inside do not count. More trip `RAUM_ASSERT`, or without it give the measures of a smaller hull.
#pragma once

#include <raum/geometry/inertia.hpp>
#include <raum/query/convex/convex_of.hpp>
#include <raum/query/convex/polytope.hpp>

namespace raum::detail::inline RAUM_ISA {

struct HullMeasures {
    double surface = 0;
    double content = 0;  ///< The volume, or in 2D the area.
    Vec3d center{};
    Mat3d covariance = Mat3d::zero();
};

/// Sums over the tetrahedra between the origin and each facet.
template <unsigned Capacity>
RAUM_FUNC HullMeasures measure_polytope(const Polytope<Capacity>& polytope) noexcept {
    HullMeasures sums;
    for (unsigned f = 0; f < polytope.facet_count; ++f) {
        const Vec3d a = polytope.corner_of(polytope.facets[f], 0);
        const Vec3d b = polytope.corner_of(polytope.facets[f], 1);
        const Vec3d c = polytope.corner_of(polytope.facets[f], 2);
        const Vec3d all = a + b + c;
        const double volume = triple_product(a, b, c) / 6;
        sums.surface += mul(length(cross(b - a, c - a)), 0.5);
        sums.content += volume;
        sums.center += all * (volume / 4);
        sums.covariance +=
            (outer_product(a, a) + outer_product(b, b) + outer_product(c, c) + outer_product(all, all)) * (volume / 20);
    }
    const double share = divide_or(1.0, sums.content, 0);
    const Vec3d center = sums.center * share;
    return {sums.surface, sums.content, center, sums.covariance * share - outer_product(center, center)};
}

template <Floating T, int N>
RAUM_FUNC HullMeasures measure_hull(const HullView<T, N>& hull) noexcept {
    const auto& held = hold(hull);
    const ConvexBody<T> convex = convex_of(held);
    if (convex.form == Form::not_finite) {
        constexpr double unknown = not_a_number<double>;
        return {unknown, unknown, Vec3d::splat(unknown), Mat3d::scaling(unknown)};
    }
    if (convex.form == Form::empty) return {};
    const double scale = unit_scale(convex.half);
    const double flat = mul_add(mul(convex.extent, scale), working_slack, 0x1p-38);
    const auto support = [&](const Vec3d& d) {
        return extruded((convex.farthest(d) - convex.center) * scale, d, N == 2 ? 0.5 : 0);
    };

    Polytope<256> polytope;
    if (polytope.start(support, flat)) return {.center = convex.center};
    for (unsigned f = 0; f < polytope.facet_count;) {
        auto& facet = polytope.facets[f++];
        if (facet.is_final) continue;
        const Vec3d normal = polytope.certain_normal_of(facet);
        const Vec3d p = support(normal);
        facet.is_final = dot(p - polytope.corner_of(facet, 0), normal) <= flat;
        if (facet.is_final) continue;
        const bool grown = polytope.grow_exactly(p);
        RAUM_ASSERT(grown, "HullView: too many corners to measure; the limit is 256 in 3D and 128 in 2D");
        if (!grown) break;
        f = 0;
    }
    const HullMeasures local = measure_polytope(polytope);
    return {local.surface / scale / scale, local.content / scale / scale / (N == 2 ? 1 : scale),
            convex.center + local.center / scale, local.covariance / scale / scale};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The area of a hull's surface, or of a 2D hull. A flat hull gives zero.
template <Floating T, int N>
RAUM_FUNC T area_of(const HullView<T, N>& hull) noexcept {
    const detail::HullMeasures measures = detail::measure_hull(hull);
    return static_cast<T>(N == 2 ? measures.content : measures.surface);
}

/// The volume.
template <Floating T>
RAUM_FUNC T volume_of(const HullView<T>& hull) noexcept {
    return static_cast<T>(detail::measure_hull(hull).content);
}

/// The centre of mass. A flat hull gives the mean of its points, and an empty one zero.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> center_of(const HullView<T, N>& hull) noexcept {
    return detail::narrow<T, N>(detail::measure_hull(hull).center);
}

/// The inertia about the centre of mass: in 3D a `Mat3` in the world's axes, and in 2D a number. A flat hull gives
/// zero.
template <Floating T, int N>
RAUM_FUNC detail::InertiaOf<HullView<T, N>> inertia_tensor(const HullView<T, N>& hull, detail::Given<T> mass) noexcept {
    return detail::inertia_from<HullView<T, N>>(detail::measure_hull(hull).covariance, mass);
}

}  // namespace raum::inline RAUM_ISA
