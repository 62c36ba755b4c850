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

/// Where the ray's whole line meets an edge, unless that is beside or along it.
struct EdgeCrossing {
    bool exists = false;
    double t = 0;
    double share = 0;  ///< Of the edge, from its start.

    RAUM_FAST bool is_ahead() const noexcept { return exists && t >= 0; }
};

/// The power of two that keeps products of `v` in range. Those of floats need none.
template <Floating T>
RAUM_FAST double range_scale(const Vec2d& v) noexcept {
    return is_same<T, float> ? 1 : unit_scale(v);
}

template <Floating T>
RAUM_FAST EdgeCrossing edge_crossing(const Ray2<T>& ray, const Segment2<T>& edge) noexcept {
    const double speed_scale = range_scale<T>(Vec2d(ray.direction));
    const Vec2d direction = Vec2d(ray.direction) * speed_scale;
    const Vec2d a = Vec2d(edge.a) - Vec2d(ray.origin);
    const Vec2d b = Vec2d(edge.b) - Vec2d(ray.origin);
    const double side_a = cross(direction, a);
    const double side_b = cross(direction, b);
    // The product of two sides of floats is in range.
    const bool straddles =
        is_same<T, float> ? side_a * side_b <= 0 : (side_a <= 0 && side_b >= 0) || (side_a >= 0 && side_b <= 0);
    if (!straddles || side_a == side_b) return {};
    const double scale = range_scale<T>(a);
    const double ahead = cross(a * scale, b) / (side_b - side_a) / scale;
    return {true, mul(ahead, speed_scale) + 0, side_a / (side_a - side_b)};
}

/// Twice the triangle's area, positive if it winds counterclockwise.
template <Floating T>
RAUM_FAST double winding_of(const Triangle2<T>& triangle) noexcept {
    return cross(Vec2d(triangle.b) - Vec2d(triangle.a), Vec2d(triangle.c) - Vec2d(triangle.a));
}

/// The hit at a t that is not negative, with a normal of any length.
template <Floating T>
RAUM_FAST Hit2<T> hit_along(const Ray2<T>& ray, double wide_t, T t_max, const Vec2d& normal) noexcept {
    const auto t = round_to<T>(component_min(wide_t, static_cast<double>(largest<T>)));
    if (!(t <= farthest_within(t_max)) || !is_finite(ray.direction)) return {};
    if (has_quick_route()) {
        const Vec2<T> left(normal);
        const T square = dot(left, left);
        if (RAUM_LIKELY(is_safe_square(square))) return {true, t, ray.point_at(t), left / sqrt(square) + 0};
    }
    return {true, t, ray.point_at(t), Vec2<T>(normalize(normal) + 0)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where a 2D ray meets a segment, from either side, with 0 <= t <= t_max. The normal is to the left of the way from
/// `a` to `b`. A ray along the segment misses.
template <Floating T>
RAUM_FAST Hit2<T> raycast(const Ray2<T>& ray, const Segment2<T>& segment,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const detail::EdgeCrossing crossing = detail::edge_crossing(ray, segment);
    if (!crossing.is_ahead()) return {};
    return detail::hit_along(ray, crossing.t, t_max, perpendicular(Vec2d(segment.b) - Vec2d(segment.a)));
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
    detail::EdgeCrossing first{false, detail::largest<double>};
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const auto crossing = detail::edge_crossing(ray, polygon.edge(i));
        if (!crossing.is_ahead() || crossing.t >= first.t) continue;
        first = crossing;
        index = i;
    }
    if (index == SIZE_MAX || !is_finite(polygon)) return {};
    // The side is told from a point of the edge that is clear of its corners: by half the digits of a float.
    constexpr double clearance = 0x1p-12;
    const Segment2d edge(polygon.edge(index));
    const Vec2d left = perpendicular(detail::rescaled(edge.b - edge.a));
    const bool is_inward =
        detail::crosses_odd(polygon, edge.point_at(clamp(first.share, clearance, 1 - clearance)), left, index);
    return detail::hit_along(ray, first.t, t_max, is_inward ? -left : left);
}

/// The first point of a 2D triangle's outline with 0 <= t <= t_max: from inside, the exit. The normal points outward.
template <Floating T>
RAUM_FAST Hit2<T> raycast(const Ray2<T>& ray, const Triangle2<T>& triangle,
                          detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const double winding = detail::has_quick_route() ? detail::winding_of(triangle) : 0;
    if (!RAUM_LIKELY(detail::is_safe_square(abs(winding)))) {
        const auto as_polygon = [](const Ray2<T>& r, const Triangle2<T>& t, T limit) -> Hit2<T> {
            const Vec2<T> corners[3] = {t.a, t.b, t.c};
            const Hit2<T> hit = raycast(r, PolygonView<T>{corners}, limit);
            const Vec3<T> weights = hit ? saturate(barycentric(t, hit.point)) : Vec3<T>{};
            return {hit.hit, hit.t, hit.point, hit.normal, weights.y, weights.z};
        };
        return detail::by_fields(detail::out_of_line(as_polygon, ray, triangle, t_max));
    }
    double t = detail::largest<double>;
    Vec2d along{}, weights{};
    // `start` and `end` are the weights of b and c at the ends of the edge.
    const auto try_edge = [&](const Segment2<T>& edge, const Vec2d& start, const Vec2d& end) RAUM_LAMBDA {
        const detail::EdgeCrossing crossing = detail::edge_crossing(ray, edge);
        if (!crossing.is_ahead() || crossing.t >= t) return;
        t = crossing.t;
        along = Vec2d(edge.b) - Vec2d(edge.a);
        weights = start + (end - start) * crossing.share;
    };
    try_edge({triangle.a, triangle.b}, {0, 0}, {1, 0});
    try_edge({triangle.b, triangle.c}, {1, 0}, {0, 1});
    try_edge({triangle.c, triangle.a}, {0, 1}, {0, 0});
    const Hit2<T> hit = detail::hit_along(ray, t, t_max, perpendicular(winding > 0 ? -along : along));
    if (!hit) return {};
    return {true, hit.t, hit.point, hit.normal, detail::round_to<T>(weights.x), detail::round_to<T>(weights.y)};
}

}  // namespace raum::inline RAUM_ISA
