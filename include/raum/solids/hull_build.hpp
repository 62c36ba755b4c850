/// @file
/// The steps that build a hull: its triangles, its faces, its measures, and the cells that a search starts from.
#pragma once

#include <raum/solids/hull_cells.hpp>
#include <raum/solids/hull_faces.hpp>
#include <raum/solids/hull_outlines.hpp>
#include <raum/solids/quickhull.hpp>

#include <utility>

namespace raum::detail::inline RAUM_ISA {

template <class F>
concept PointMeasure = std::is_invocable_r_v<double, F, Vec3d>;

/// The first of the points of which `measure` is greatest.
template <PointMeasure F>
[[nodiscard]] std::uint32_t greatest_point(const Buffer<HullPoint>& points, const F& measure) noexcept {
    std::uint32_t best = 0;
    double most = 0;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const double value = measure(Vec3d(points[i].at));
        if (value <= most) continue;
        best = i;
        most = value;
    }
    return best;
}

/// A point of which `exact` is not zero, and the `estimate` of that is greatest. None if it is zero for all.
template <PointMeasure Estimate, PointMeasure Exact>
[[nodiscard]] std::uint32_t outlying_point(const Buffer<HullPoint>& points, const Estimate& estimate,
                                           const Exact& exact) noexcept {
    std::uint32_t best = greatest_point(points, estimate);
    if (exact(Vec3d(points[best].at)) == 0) best = greatest_point(points, exact);
    return exact(Vec3d(points[best].at)) == 0 ? no_hull_index : best;
}

/// Closes an open sheet of triangles with a copy that faces the other way.
inline void add_back_side(HullData& hull) {
    const auto count = static_cast<std::uint32_t>(hull.triangles.size());
    hull.triangles.resize(2 * std::size_t{count});
    const auto mirrored = [&](std::uint32_t edge) { return 4 * (edge / 4 + count) + 2 - edge % 4; };
    for (std::uint32_t t = 0; t < count; ++t) {
        HullTriangle& front = hull.triangles[t];
        HullTriangle& back = hull.triangles[t + count];
        for (std::uint32_t side = 0; side < 3; ++side) {
            const bool is_open = front.twins[side] == no_hull_index;
            back.corners[2 - side] = front.corners[(side + 1) % 3];
            back.twins[2 - side] = is_open ? 4 * t + side : mirrored(front.twins[side]);
            if (is_open) front.twins[side] = mirrored(4 * t + side);
        }
    }
}

/// Finds the vertices and the triangles. Points in one plane are taken as the base of a pyramid.
inline void triangulate_hull(HullData& hull, Buffer<HullPoint>& points) {
    const auto at = [&](std::uint32_t i) { return Vec3d(points[i].at); };
    std::uint32_t first[4]{};
    first[0] = greatest_point(points, [p0 = at(0)](const Vec3d& p) { return distance_squared(p, p0); });
    const Vec3d a = at(first[0]);
    first[1] = greatest_point(points, [&](const Vec3d& p) { return distance_squared(p, a); });
    const Vec3d b = at(first[1]);
    first[2] = outlying_point(
        points, [&](const Vec3d& p) { return length_squared(cross(b - a, p - a)); },
        [&](const Vec3d& p) { return extent_of(certain_normal<float>(a, b, p)); });
    if (first[2] == no_hull_index) {
        hull.vertices.push_back(Vec3f(a));
        if (b != a) hull.vertices.push_back(Vec3f(b));
        return;
    }
    const Vec3d c = at(first[2]);
    const Vec3d normal = certain_normal<double>(a, b, c);
    const auto height = [&](const Vec3d& p) { return certain_volume<float>(p, a, b, c, true); };
    first[3] = outlying_point(
        points, [&](const Vec3d& p) { return abs(dot(normal, p - a)); },
        [&](const Vec3d& p) { return abs(height(p)); });

    Vec3d span = widen(hull.bounds.max) - widen(hull.bounds.min);
    hull.is_solid = first[3] != no_hull_index;
    if (!hull.is_solid) {
        const double most = extent_of(normal);
        const int axis = abs(normal.x) == most ? 0 : abs(normal.y) == most ? 1 : 2;
        // A step toward zero that is this long neither overflows nor is lost in rounding.
        const double step = clamp(max_component(span), abs(a[axis]), double{largest<float>});
        Vec3d apex = a;
        apex[axis] -= copy_sign(step, a[axis]);
        span[axis] += mul(step, 2);
        first[3] = static_cast<std::uint32_t>(points.size());
        points.push_back({Vec3f(apex), 0});
    }
    if (height(at(first[3])) > 0) exchange_values(first[0], first[1]);
    Quickhull(points, first, span).write(hull, hull.is_solid ? no_hull_index : first[3]);
    if (!hull.is_solid) add_back_side(hull);

    hull.edge_from.resize(hull.vertices.size());
    for (std::uint32_t t = 0; t < hull.triangles.size(); ++t) {
        for (std::uint32_t edge = 4 * t; edge < 4 * t + 3; ++edge) hull.edge_from[hull.start(edge)] = edge;
    }
}

/// If no vertex is farther than `slack` from a segment, makes its ends the only corners.
[[nodiscard]] inline bool outline_if_straight(HullData& hull, double slack) {
    const auto farthest_from = [&](const Vec3d& p) {
        Vec3d best = p;
        for (std::uint32_t v = 0; v < hull.vertices.size(); ++v) {
            if (distance_squared(hull.vertex(v), p) > distance_squared(best, p)) best = hull.vertex(v);
        }
        return best;
    };
    const Vec3d a = farthest_from(hull.vertex(0)), b = farthest_from(a);
    for (std::uint32_t v = 0; !hull.triangles.empty() && v < hull.vertices.size(); ++v) {
        if (distance(nearest_on_segment(a, b, hull.vertex(v)), hull.vertex(v)) > slack) return false;
    }
    hull.corners.push_back(Vec3f(b));
    if (a != b) hull.corners.push_back(Vec3f(a));
    for (std::size_t t = 0; t < hull.triangles.size(); ++t) hull.triangles[t].face = no_hull_index;
    return true;
}

inline void measure_triangles(HullData& hull, const Buffer<Vec3d>& areas, const HullTolerance& tolerance) noexcept {
    const double scale = unit_scale(max_component(tolerance.extents));
    const Vec3d mean = mean_of(std::span<const Vec3f>(hull.vertices.data(), hull.vertices.size()));
    HullMeasures sums = HullMeasures::of_point({});
    for (std::uint32_t t = 0; t < areas.size(); ++t) {
        const auto corner = [&](std::uint32_t i) { return (hull.vertex(hull.start(4 * t + i)) - mean) * scale; };
        const Vec3d area = areas[t] * mul(scale, scale);
        sums.surface += mul(length(area), 0.5);
        add_simplex<3>(sums, corner(0), corner(1), corner(2), dot(area, corner(0)) / 6);
    }
    hull.measures = measures_from<3>(sums, mean, mul(max_component(tolerance.sides), 0.5), scale);
    double square = 0;
    for (std::uint32_t v = 0; v < hull.vertices.size(); ++v)
        square = component_max(square, distance_squared(hull.vertex(v), hull.measures.center));
    hull.radius = sqrt(square);
    hull.block_unit = 1 / unit_scale(hull.radius);
    hull.girth = round_to<float>(divide_or(mul(hull.measures.content, 3), hull.measures.surface, 0) / hull.block_unit);
}

/// Puts points that are near each other side by side, in a grid of 32 cells each way. Then the points of a facet
/// share their lines of the cache.
inline void sort_by_place(Buffer<HullPoint>& points, const Aabbf& bounds) {
    constexpr std::uint32_t side = 32;
    const Vec3d low = widen(bounds.min), sides = widen(bounds.max) - low;
    Vec3d scale{};
    for (int axis = 0; axis < 3; ++axis) scale[axis] = divide_or(side - 0.5, sides[axis], 0);
    Buffer<std::uint32_t> starts;
    starts.resize(side * side * side + 1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3u cell(Vec3i((widen(points[i].at) - low) * scale));
        points[i].link = (cell.x * side + cell.y) * side + cell.z;
        ++starts[points[i].link + 1];
    }
    for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    Buffer<HullPoint> sorted;
    sorted.reserve(points.capacity());
    sorted.resize(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) sorted[starts[points[i].link]++] = points[i];
    points = std::move(sorted);
}

/// The hull of finite points.
[[nodiscard]] inline HullData build_hull(Buffer<HullPoint>& points) {
    HullData hull;
    if (points.empty()) return hull;
    hull.bounds = Aabbf::empty();
    for (std::size_t i = 0; i < points.size(); ++i) hull.bounds = merge(hull.bounds, points[i].at);
    constexpr std::size_t most_unsorted = 50'000;
    if (points.size() > most_unsorted) sort_by_place(points, hull.bounds);
    triangulate_hull(hull, points);

    const auto tolerance = HullTolerance::of(hull.bounds);
    Buffer<Vec3d> areas;
    areas.reserve(hull.triangles.size());
    for (std::size_t t = 0; t < hull.triangles.size(); ++t) areas.push_back(area_vector(hull, hull.triangles[t]));
    if (!outline_if_straight(hull, tolerance.any_way())) {
        merge_faces(hull, areas, tolerance);
        outline_faces(hull, tolerance.any_way());
    }
    measure_triangles(hull, areas, tolerance);
    fill_cells(hull, areas);
    return hull;
}

}  // namespace raum::detail::inline RAUM_ISA
