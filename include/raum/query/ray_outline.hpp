/// @file
/// Ray against lines, segments, triangles and polygons in 2D.
///
/// Each corner is on one side of the ray whichever edge asks, so no ray slips between edges that share one.
#pragma once

#include <raum/geometry/line.hpp>
#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The t along the ray, in x, and the share of the edge, in y. None if the edge is beside, behind or along the ray.
template <Floating T>
RAUM_FAST std::optional<Vec2d> edge_crossing(const Ray2<T>& ray, const Segment2<T>& edge) noexcept {
    const Vec2d direction = rescaled(Vec2d(ray.direction));
    const Vec2d a = Vec2d(edge.a) - Vec2d(ray.origin);
    const Vec2d b = Vec2d(edge.b) - Vec2d(ray.origin);
    const double side_a = cross(direction, a);
    const double side_b = cross(direction, b);
    const bool straddles = (side_a <= 0 && side_b >= 0) || (side_a >= 0 && side_b <= 0);
    if (!straddles || side_a == side_b) return std::nullopt;
    const double scale = unit_scale(a);
    const double ahead = cross(a * scale, b) / (side_b - side_a) / scale;
    const double t = mul(ahead, unit_scale(Vec2d(ray.direction))) + 0;
    if (!(t >= 0)) return std::nullopt;
    return Vec2d{t, side_a / (side_a - side_b)};
}

template <Floating T>
RAUM_FAST Hit2<T> hit_along(const Ray2<T>& ray, double t, T t_max, const Vec2d& normal) noexcept {
    if (t > static_cast<double>(largest<T>) || !is_in_reach(static_cast<T>(t), t_max)) return {};
    if (!is_finite(ray.direction)) return {};
    return {true, static_cast<T>(t), ray.point_at(static_cast<T>(t)), Vec2<T>(normalize(normal) + 0)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where a 2D ray meets a segment, from either side, with 0 <= t <= t_max. The normal is to the left of the way from
/// `a` to `b`. A ray along the segment misses.
template <Floating T>
RAUM_FUNC Hit2<T> raycast(const Ray2<T>& ray, const Segment2<T>& segment,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const auto crossing = detail::edge_crossing(ray, segment);
    if (!crossing) return {};
    return detail::hit_along(ray, crossing->x, t_max, perpendicular(Vec2d(segment.b) - Vec2d(segment.a)));
}

/// Where a 2D ray meets a line, from either side, with 0 <= t <= t_max. The normal is to the left of the line. A ray
/// that is parallel to it, within a few roundings, misses.
template <Floating T>
RAUM_FUNC Hit2<T> raycast(const Ray2<T>& ray, const Line2<T>& line,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const Vec2d normal = perpendicular(detail::rescaled(Vec2d(line.direction)));
    const double rise = dot(normal, Vec2d(ray.direction));
    if (!(abs(rise) > dot(abs(normal), abs(Vec2d(ray.direction))) * detail::rounding_slack<T>)) return {};
    const double t = dot(normal, Vec2d(line.origin) - Vec2d(ray.origin)) / rise + 0;
    return t >= 0 ? detail::hit_along(ray, t, t_max, normal) : Hit2<T>{};
}

/// The first point of the outline with 0 <= t <= t_max: from inside, the exit. The normal points out of the polygon, in
/// either winding.
template <Floating T>
RAUM_FUNC Hit2<T> raycast(const Ray2<T>& ray, const PolygonView<T>& polygon,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    std::size_t index = SIZE_MAX;
    Vec2d first{detail::largest<double>, 0};
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const auto crossing = detail::edge_crossing(ray, polygon.edge(i));
        if (!crossing || crossing->x >= first.x) continue;
        first = *crossing;
        index = i;
    }
    if (index == SIZE_MAX || !is_finite(polygon)) return {};
    // The side is told from a point of the edge that is clear of its corners.
    const Segment2d edge(polygon.edge(index));
    const Vec2d left = perpendicular(detail::rescaled(edge.b - edge.a));
    const bool is_inward =
        detail::crosses_odd(polygon, edge.point_at(clamp(first.y, 0x1p-12, 1 - 0x1p-12)), left, index);
    return detail::hit_along(ray, first.x, t_max, is_inward ? -left : left);
}

/// The first point of a 2D triangle's outline with 0 <= t <= t_max: from inside, the exit. The normal points outward.
template <Floating T>
RAUM_FUNC Hit2<T> raycast(const Ray2<T>& ray, const Triangle2<T>& triangle,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const Vec2<T> corners[3] = {triangle.a, triangle.b, triangle.c};
    const Hit2<T> hit = raycast(ray, PolygonView<T>{corners}, t_max);
    if (!hit) return hit;
    const Vec3<T> weights = saturate(barycentric(triangle, hit.point));
    return {true, hit.t, hit.point, hit.normal, weights.y, weights.z};
}

}  // namespace raum::inline RAUM_ISA
