/// @file
/// The convex hull of points that the caller keeps.
#pragma once

#include <raum/geometry/bounds.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FAST bool are_same_points(std::span<const Vec<T, N>> a, std::span<const Vec<T, N>> b) noexcept {
    bool same = a.size() == b.size();
    for (std::size_t i = 0; same && i < a.size(); ++i) same = a[i] == b[i];
    return same;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum {

/// The solid convex hull of some points, in any order; points inside it do no harm. It does not own them. With no
/// points it is empty. Each step of a query reads every point.
template <Floating T, int N>
struct HullView {
    using Scalar = T;  ///< The number type.

    std::span<const Vec<T, N>> points;  ///< The caller's points.

    /// Compares the points, in order.
    RAUM_FAST bool operator==(const HullView& other) const noexcept {
        return detail::are_same_points(points, other.points);
    }
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// Whether every point of a hull or a polygon is finite.
template <detail::View V>
RAUM_FUNC bool is_finite(const V& view) noexcept {
    bool finite = true;
    for (const auto& p : view.points) finite = finite && is_finite(p);
    return finite;
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FUNC Vec3d mean_of(std::span<const Vec<T, N>> points) noexcept {
    Vec3d sum{};
    for (const Vec<T, N>& p : points) sum += widen(p);
    return points.empty() ? sum : sum / static_cast<double>(points.size());
}

/// What hulls and polygons share.
template <View S, class V, Family F>
struct PointListTraits : TraitsBase<V, F> {
    using T = typename V::Scalar;

    RAUM_FAST static auto bounds(const S& view) noexcept { return bounds_of(view.points); }
    RAUM_FAST static T reach(const S& view, const V& normal) noexcept {
        T most = -largest<T>;
        for (const V& p : view.points) most = larger_or_nan(most, dot(normal, p));
        return most;
    }
    RAUM_FAST static std::span<const V> corners(const S& view) noexcept { return view.points; }
};

template <Floating T, int N>
struct ShapeTraits<HullView<T, N>> : PointListTraits<HullView<T, N>, Vec<T, N>, Family::convex> {
    /// The hull must have a point.
    RAUM_FAST static Vec3d support(const HullView<T, N>& hull, const Vec3d& direction) noexcept {
        std::size_t best = 0;
        double best_reach = -largest<double>;
        for (std::size_t i = 0; i < hull.points.size(); ++i) {
            const double height = dot(Vec<double, N>(hull.points[i]), narrow<double, N>(direction));
            best = height > best_reach ? i : best;
            best_reach = component_max(best_reach, height);
        }
        return widen(hull.points[best]);
    }
    RAUM_FAST static Vec3d inner_point(const HullView<T, N>& hull) noexcept { return mean_of(hull.points); }
};

}  // namespace raum::detail::inline RAUM_ISA
