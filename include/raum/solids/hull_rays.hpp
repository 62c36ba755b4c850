/// @file
/// Where a line enters a hull: a walk over the triangles that face it, toward the one that it passes through. Signs are
/// exact, so no line slips through an edge.
#pragma once

#include <raum/query/quick/impact_path.hpp>
#include <raum/solids/hull_support.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A line, and the plane across it in which it is the origin.
class LineView {
public:
    /// No coordinate of a point that is asked about may differ from the origin's by more than `reach`.
    RAUM_INLINE LineView(const Vec3d& origin, const Vec3d& direction, double reach) noexcept
        : origin_(origin), direction_(direction) {
        // Both axes are exactly square to the direction, and their cross product points against it.
        const Vec3d& d = direction;
        const double most = extent_of(d);
        const int along = abs(d.x) == most ? 0 : abs(d.y) == most ? 1 : 2;
        const int first = along == 2 ? 0 : along + 1, second = along == 0 ? 2 : along - 1;
        const double sense = copy_sign(1.0, d[along]);
        right_[first] = -most;
        right_[along] = mul(d[first], sense);
        up_[second] = d[along];
        up_[along] = -d[second];
        // A coordinate is up to twice `side`, and off by three roundings of that. A turn takes two products of those,
        // and three turns are added.
        const double side = mul(most, reach);
        doubt_ = mul(mul(side, side), 16 * height_error);
    }

    struct Point {
        Vec3d at;
        Vec2d seen;
    };

    [[nodiscard]] RAUM_INLINE Point see(const Vec3d& p) const noexcept {
        return {p, {dot(p - origin_, right_), dot(p - origin_, up_)}};
    }

    /// Whether the line passes strictly to the right of the edge, for one who looks along the line.
    [[nodiscard]] RAUM_INLINE bool is_right_of(const Point& a, const Point& b) const noexcept {
        const double estimate = turn(a, b);
        return RAUM_LIKELY(abs(estimate) > doubt_) ? estimate < 0 : exact_turn(origin_, a.at, b.at) < 0;
    }

    /// Whether the triangle shows its outside.
    [[nodiscard]] RAUM_INLINE bool is_faced_by(const Point& a, const Point& b, const Point& c) const noexcept {
        const double estimate = turn(a, b) + turn(b, c) + turn(c, a);
        return RAUM_LIKELY(abs(estimate) > doubt_) ? estimate > 0 : exact_turn(a.at, b.at, c.at) > 0;
    }

private:
    RAUM_FAST static double turn(const Point& a, const Point& b) noexcept {
        return mul(a.seen.x, b.seen.y) - mul(a.seen.y, b.seen.x);
    }
    [[nodiscard]] RAUM_NOINLINE double exact_turn(Vec3d a, Vec3d b, Vec3d c) const noexcept {
        return -certain_volume<float>(direction_, a, b, c, false);
    }

    Vec3d origin_;
    Vec3d direction_;
    Vec3d right_{};
    Vec3d up_{};
    double doubt_ = 0;
};

struct HullEntry {
    Outcome outcome = Outcome::miss;
    std::uint32_t triangle = 0;
    double t = 0;
};

/// Where the whole line enters the hull. The line must be finite. It is unsure of a flat hull.
[[nodiscard]] inline HullEntry hull_entry(const HullData& hull, const Vec3d& origin, const Vec3d& direction) noexcept {
    if (hull.vertices.empty() || !hull.is_solid) return {Outcome::unsure};
    const Vec3d offset = origin - hull.measures.center;
    const double reach = extent_of(offset) + hull.radius;
    const double clear = mul_add(reach, working_slack, hull.radius);
    if (length_squared(cross(offset, direction)) >= clear * clear * dot(direction, direction)) return {};

    const LineView line(origin, direction, reach);
    const auto start_of = [&](std::uint32_t edge) RAUM_LAMBDA { return line.see(hull.vertex(hull.start(edge))); };
    // One of the triangles at the nearest vertex faces the line.
    const std::uint32_t first = hull.edge_from[highest_vertex(hull, -direction)];
    std::uint32_t edge = first;
    LineView::Point a = start_of(edge), b = start_of(HullData::next(edge)), c = start_of(HullData::previous(edge));
    while (!line.is_faced_by(a, b, c)) {
        edge = hull.turned(edge);
        if (edge == first) return {Outcome::unsure};
        c = b;
        b = start_of(HullData::next(edge));
    }

    // `edge` leads from a to b. After the first step it is the edge that was crossed, and needs no test.
    bool leaves_by_edge = line.is_right_of(a, b);
    for (std::size_t step = 0; step < hull.triangles.size(); ++step) {
        if (leaves_by_edge) {
            exchange_values(a, b);
            leaves_by_edge = false;
        } else if (line.is_right_of(b, c)) {
            edge = HullData::next(edge);
            a = c;
        } else if (line.is_right_of(c, a)) {
            edge = HullData::previous(edge);
            b = c;
        } else {
            const double height = certain_volume<float>(origin, a.at, b.at, c.at, true);
            return {Outcome::hit, edge / 4, 0 - height / certain_volume<float>(direction, a.at, b.at, c.at, false)};
        }
        edge = hull.twin(edge);
        c = start_of(HullData::previous(edge));
        // Past an edge of the silhouette there is no more hull.
        if (!line.is_faced_by(a, b, c)) return {};
    }
    return {Outcome::unsure};  // Among triangles of one plane, the walk can go in circles.
}

}  // namespace raum::detail::inline RAUM_ISA
