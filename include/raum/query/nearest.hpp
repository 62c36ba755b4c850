/// @file
/// The point of a segment, a triangle or an outline that is nearest to a given point, in double.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/widened.hpp>

namespace raum::detail::inline RAUM_ISA {

RAUM_FAST Vec3d nearest_on_segment(const Vec3d& a, const Vec3d& b, const Vec3d& p) noexcept {
    return lerp(a, b, saturate(parameter_along(b - a, p - a)));
}

RAUM_FUNC Vec3d nearest_on_triangle(const Vec3d (&corners)[3], const Vec3d& p) noexcept {
    const Vec3d weights = plane_weights(corners, p).value_or(Vec3d::splat(-1));
    if (min_component(weights) >= 0) {
        return corners[0] + ((corners[1] - corners[0]) * weights.y + (corners[2] - corners[0]) * weights.z);
    }
    // The answer is on an edge that has p on its far side.
    Vec3d best = corners[0];
    bool found = false;
    const auto try_edge = [&](const Vec3d& from, const Vec3d& to) RAUM_LAMBDA {
        const Vec3d candidate = nearest_on_segment(from, to, p);
        // The difference of the squared distances, in a form that does not cancel when p is far away.
        if (!found || !(dot(rescaled(candidate - best), (candidate - p) + (best - p)) >= 0)) best = candidate;
        found = true;
    };
    if (!(weights.x > 0)) try_edge(corners[1], corners[2]);
    if (!(weights.y > 0)) try_edge(corners[2], corners[0]);
    if (!(weights.z > 0)) try_edge(corners[0], corners[1]);
    return best;
}

struct OutlinePoint {
    Vec3d point;
    double distance;
    std::size_t edge;
};

/// On an edge that has a length. The polygon must have a point.
template <Floating T>
RAUM_FUNC OutlinePoint nearest_on_outline(const PolygonView<T>& polygon, const Vec3d& p) noexcept {
    OutlinePoint nearest{widen(polygon.points[0]), largest<double>, 0};
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Segment2<T> edge = polygon.edge(i);
        const auto point = nearest_on_segment(widen(edge.a), widen(edge.b), p);
        const double gap = distance(point, p);
        if (edge.a != edge.b && gap < nearest.distance) nearest = {point, gap, i};
    }
    return nearest;
}

}  // namespace raum::detail::inline RAUM_ISA
