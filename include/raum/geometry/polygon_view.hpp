/// @file
/// Closed outlines in 2D.
#pragma once

#include <raum/geometry/hull_view.hpp>
#include <raum/geometry/segment.hpp>
#include <raum/geometry/widened.hpp>

namespace raum {

/// The inside of a closed outline, convex or not, in either winding. Where it crosses itself, the even-odd rule says
/// what is inside. It does not own its points. With no points it is empty.
template <Floating T>
struct PolygonView {
    using Scalar = T;  ///< The number type.

    std::span<const Vec2<T>> points;  ///< The caller's points. The last is joined to the first.

    /// The edge that starts at the point of that index.
    RAUM_FAST Segment2<T> edge(std::size_t index) const noexcept {
        RAUM_ASSERT(index < points.size(), "PolygonView: the index is out of range");
        return {points[index], points[index + 1 == points.size() ? 0 : index + 1]};
    }

    /// Compares the points, in order.
    RAUM_FAST bool operator==(const PolygonView& other) const noexcept {
        return detail::are_same_points(points, other.points);
    }
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Whether a ray from `p` crosses an odd number of edges, not counting the edge `skipped`. A corner that is level with
/// the ray counts as being on its right.
template <Floating T>
RAUM_FUNC bool crosses_odd(const PolygonView<T>& polygon, const Vec2d& p, const Vec2d& direction = Vec2d::unit_x(),
                           std::size_t skipped = SIZE_MAX) noexcept {
    bool odd = false;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Vec2d a = Vec2d(polygon.edge(i).a) - p;
        const Vec2d b = Vec2d(polygon.edge(i).b) - p;
        const bool rises = cross(direction, b) > 0;
        if (i == skipped || rises == (cross(direction, a) > 0)) continue;
        if ((cross(rescaled(a), rescaled(b)) > 0) == rises) odd = !odd;
    }
    return odd;
}

/// Sums over the fan of triangles from the first point, which is the origin for them.
struct FanSums {
    double area = 0;
    Vec2d moment{};
    double polar_moment = 0;
};

template <Floating T>
RAUM_FUNC FanSums fan_sums(const PolygonView<T>& polygon) noexcept {
    FanSums sums;
    if (polygon.points.size() < 3) return sums;
    const Vec2d origin(polygon.points[0]);
    Vec2d a = Vec2d(polygon.points[1]) - origin;
    for (std::size_t i = 2; i < polygon.points.size(); ++i) {
        const Vec2d b = Vec2d(polygon.points[i]) - origin;
        const double doubled = cross(a, b);
        sums.area += doubled;
        sums.moment += (a + b) * doubled;
        sums.polar_moment += mul(dot(a, a) + dot(a, b) + dot(b, b), doubled);
        a = b;
    }
    return {mul(sums.area, 0.5), sums.moment / 6, sums.polar_moment / 12};
}

template <Floating T>
struct ShapeTraits<PolygonView<T>> : PointListTraits<PolygonView<T>, Vec2<T>, Family::polygon> {
    /// Only the trace is right, which is all that 2D needs.
    RAUM_FUNC static Mat3d covariance(const PolygonView<T>& polygon) noexcept {
        const FanSums sums = fan_sums(polygon);
        if (sums.area == 0) return Mat3d::zero();
        return Mat3d::from_diagonal({sums.polar_moment / sums.area - length_squared(sums.moment / sums.area), 0, 0});
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The area of an outline that does not cross itself: positive if it runs from +x toward +y.
template <Floating T>
RAUM_FUNC T signed_area_of(const PolygonView<T>& polygon) noexcept {
    return detail::round_to<T>(detail::fan_sums(polygon).area);
}

/// The area of an outline that does not cross itself, in either winding.
template <Floating T>
RAUM_FUNC T area_of(const PolygonView<T>& polygon) noexcept {
    return abs(signed_area_of(polygon));
}

/// The centre of mass of an outline that does not cross itself. If the area is zero, the mean of the points.
template <Floating T>
RAUM_FUNC Vec2<T> center_of(const PolygonView<T>& polygon) noexcept {
    const detail::FanSums sums = detail::fan_sums(polygon);
    if (sums.area == 0) return Vec2<T>(detail::mean_of(polygon.points).xy());
    return Vec2<T>(Vec2d(polygon.points[0]) + sums.moment / sums.area);
}

/// Whether the outline goes round once and never turns the other way. Repeated points and straight corners are allowed.
template <Floating T>
RAUM_FUNC bool is_convex(const PolygonView<T>& polygon) noexcept {
    const std::size_t count = polygon.points.size();
    bool turns_left = false;
    bool turns_right = false;
    int reversals = 0;
    Vec2d last{};
    // The first lap only finds the edge that comes before the first.
    for (std::size_t i = 0; i < 2 * count; ++i) {
        const Segment2<T> edge = polygon.edge(i % count);
        const Vec2d step = detail::rescaled(Vec2d(edge.b) - Vec2d(edge.a));
        if (step == Vec2d::zero()) continue;
        if (i >= count) {
            turns_left = turns_left || !(cross(last, step) <= 0);
            turns_right = turns_right || !(cross(last, step) >= 0);
            reversals += (step.x == 0 ? step.y > 0 : step.x > 0) != (last.x == 0 ? last.y > 0 : last.x > 0);
        }
        last = step;
    }
    return !(turns_left && turns_right) && reversals <= 2;
}

}  // namespace raum::inline RAUM_ISA
