/// @file
/// The measures of a `HullView` of any size. They take time in proportion to its points times its corners.
#pragma once

#include <raum/geometry/inertia.hpp>
#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/hull_edges.hpp>

namespace raum::detail {

struct HullMeasures {
    double surface;
    double content;  ///< The volume, or in 2D the area.
    Vec3d center;
    Mat3d covariance;

    RAUM_FAST static HullMeasures of_point(const Vec3d& p) noexcept { return {0, 0, p, Mat3d::zero()}; }
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

/// Adds the tetrahedron between the origin and three points. In 2D it is a triangle, and the last point is zero.
template <int N>
constexpr void add_simplex(HullMeasures& sums, const Vec3d& a, const Vec3d& b, const Vec3d& c,
                           double content) noexcept {
    const Vec3d all = a + b + c;
    sums.content += content;
    sums.center += all * (content / (N + 1));
    sums.covariance += (outer_product(a, a) + outer_product(b, b) + outer_product(c, c) + outer_product(all, all)) *
                       (content / ((N + 1) * (N + 2)));
}

/// Adds the tetrahedron between the origin, an edge, and the point of the edge's face that is nearest to the origin; in
/// 2D, the triangle between the origin and the edge. Its content is negative if that point is beyond the edge.
template <int N>
constexpr void add_edge(HullMeasures& sums, const Vec3d& a, const Vec3d& b, const Vec3d& normal) noexcept {
    const double height = dot(normal, a);
    const double area = mul(triple_product(normal, a, b - a), 0.5);
    sums.surface += area;
    add_simplex<N>(sums, a, b, normal * height, N == 2 ? area : mul(area, height) / 3);
}

/// The measures from sums that were taken about `origin`, and at `scale`.
template <int N>
RAUM_FUNC HullMeasures measures_from(const HullMeasures& sums, const Vec3d& origin, double half_size,
                                     double scale) noexcept {
    // A hull is flat if it is no thicker than the noise of its coordinates, or than a sliver of its size.
    const double size = mul(half_size, scale);
    const double thickness = divide_or(sums.content, N == 2 ? mul(size, 2) : mul(sums.surface, 0.5), 0);
    if (!(thickness > mul_add(size, flat_share, working_slack))) return HullMeasures::of_point(origin);
    const Vec3d center = sums.center / sums.content;
    const Mat3d covariance = sums.covariance / sums.content - outer_product(center, center);
    return {sums.surface / scale / scale, sums.content / scale / scale / (N == 2 ? 1 : scale), origin + center / scale,
            covariance / scale / scale};
}

template <Floating T, int N>
RAUM_FUNC HullMeasures measure_hull(const HullView<T, N>& hull) noexcept {
    const auto& held = hold(hull);
    const Proxy<T> convex = proxy_of(held);
    if (convex.form == Form::not_finite) {
        constexpr double unknown = not_a_number<double>;
        return {unknown, unknown, Vec3d::splat(unknown), Mat3d::scaling(unknown)};
    }
    if (convex.form == Form::empty) return HullMeasures::of_point({});
    const HullWalk<T, N> walk{hull.points, unit_scale(convex.extent)};
    const Vec3d middle = convex.center * walk.scale;
    HullMeasures sums = HullMeasures::of_point({});
    walk.for_each_edge([&](const Vec3d& a, const Vec3d& b, const Vec3d& normal) {
        if (N == 3 || normal.z > 0) add_edge<N>(sums, a - middle, b - middle, normal);
    });
    return measures_from<N>(sums, convex.center, max_component(convex.half), walk.scale);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The area of a hull's surface, or of a 2D hull. A flat hull gives zero.
template <Floating T, int N>
RAUM_FUNC T area_of(const HullView<T, N>& hull) noexcept {
    const detail::HullMeasures measures = detail::measure_hull(hull);
    return detail::round_to<T>(N == 2 ? measures.content : measures.surface);
}

/// The volume of a hull. A flat one gives zero.
template <Floating T>
RAUM_FUNC T volume_of(const HullView<T>& hull) noexcept {
    return detail::round_to<T>(detail::measure_hull(hull).content);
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
