/// @file
/// The measures of a `HullView` of any size. They take time in proportion to its points times its corners.
#pragma once

#include <raum/geometry/inertia.hpp>
#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/hull_edges.hpp>

namespace raum::detail::inline RAUM_ISA {

struct HullMeasures {
    double surface = 0;
    double content = 0;  ///< The volume, or in 2D the area.
    Vec3d center{};
    Mat3d covariance = Mat3d::zero();
};

/// Adds the tetrahedron between the origin, an edge, and the point of the edge's face that is nearest to the origin; in
/// 2D, the triangle between the origin and the edge. Its content is negative if that point is beyond the edge.
template <int N>
constexpr void add_edge(HullMeasures& sums, const Vec3d& a, const Vec3d& b, const Vec3d& normal) noexcept {
    const double height = dot(normal, a);
    const Vec3d foot = normal * height;
    const double area = mul(triple_product(normal, a, b - a), 0.5);
    const double content = N == 2 ? area : mul(area, height) / 3;
    const Vec3d all = a + b + foot;
    sums.surface += area;
    sums.content += content;
    sums.center += all * (content / (N + 1));
    sums.covariance +=
        (outer_product(a, a) + outer_product(b, b) + outer_product(foot, foot) + outer_product(all, all)) *
        (content / ((N + 1) * (N + 2)));
}

template <Floating T, int N>
RAUM_FUNC HullMeasures measure_hull(const HullView<T, N>& hull) noexcept {
    const auto& held = hold(hull);
    const Proxy<T> convex = proxy_of(held);
    if (convex.form == Form::not_finite) {
        constexpr double unknown = not_a_number<double>;
        return {unknown, unknown, Vec3d::splat(unknown), Mat3d::scaling(unknown)};
    }
    if (convex.form == Form::empty) return {};
    const HullWalk<T, N> walk{hull.points, unit_scale(convex.extent)};
    const Vec3d middle = convex.center * walk.scale;
    HullMeasures sums;
    walk.for_each_edge([&](const Vec3d& a, const Vec3d& b, const Vec3d& normal) {
        if (N == 3 || normal.z > 0) add_edge<N>(sums, a - middle, b - middle, normal);
    });

    // A hull is flat if it is no thicker than the noise of its coordinates, or than a sliver of its size.
    const double size = mul(max_component(convex.half), walk.scale);
    const double thickness = divide_or(sums.content, N == 2 ? mul(size, 2) : mul(sums.surface, 0.5), 0);
    if (!(thickness > mul_add(size, flat_share, working_slack))) return {.center = convex.center};
    const Vec3d center = sums.center / sums.content;
    const Mat3d covariance = sums.covariance / sums.content - outer_product(center, center);
    return {sums.surface / walk.scale / walk.scale, sums.content / walk.scale / walk.scale / (N == 2 ? 1 : walk.scale),
            convex.center + center / walk.scale, covariance / walk.scale / walk.scale};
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
