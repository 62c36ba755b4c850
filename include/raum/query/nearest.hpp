/// @file
/// The point of a segment, a triangle or an outline that is nearest to a given point, in double.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/widened.hpp>

namespace raum::detail::inline RAUM_ISA {

RAUM_FAST Vec3d nearest_on_segment(const Vec3d& a, const Vec3d& b, const Vec3d& p) noexcept {
    return lerp(a, b, saturate(parameter_along(b - a, p - a)));
}

/// Whether twice the area is under 2^-15 of the squared size. Barycentric weights then lose more than 15 bits.
RAUM_FAST bool is_sliver(const Vec3d (&corners)[3]) noexcept {
    const double scale = unit_scale(extent_of(corners[1] - corners[0], corners[2] - corners[0]));
    return length_squared(cross((corners[1] - corners[0]) * scale, (corners[2] - corners[0]) * scale)) < 0x1p-30;
}

/// Whether `p` is over the face, and if so its `foot` there. In a frame on the longest edge, made perpendicular twice
/// (Gram and Schmidt), nothing depends on how thin the triangle is.
RAUM_NOINLINE constexpr bool is_over_sliver(const Vec3d (&corners)[3], const Vec3d& p, Vec3d& foot) noexcept {
    const int first = longest_edge(corners);
    const Vec3d start = corners[first], base = corners[(first + 1) % 3] - start,
                apex = corners[(first + 2) % 3] - start;
    const Vec3d along = normalize(base), rough = apex - along * dot(along, apex);
    const Vec3d rise = rough - along * dot(along, rough), up = normalize(rise);
    const double x = dot(along, p - start), y = dot(up, p - start);
    const bool is_between = y > 0 && y < length(rise);
    if (!is_between) return false;
    const double share = y / length(rise);
    foot = start + (along * x + up * y);
    return x >= mul(dot(along, apex), share) && x <= lerp(length(base), dot(along, apex), share);
}

RAUM_FUNC Vec3d nearest_on_triangle(const Vec3d (&corners)[3], const Vec3d& p) noexcept {
    Vec3d weights = Vec3d::splat(-1);  // Beyond every edge, unless they can be trusted.
    if (RAUM_LIKELY(!is_sliver(corners)))
        weights = plane_weights(corners, p).value_or(weights);
    else if (Vec3d foot{}; is_over_sliver(corners, p, foot))
        return foot;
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
