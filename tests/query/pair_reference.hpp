// The signed distance of two figures by brute force in long double. It calls none of raum's functions.
//
// Along any axis, the gap between the shadows of two convex shapes is at most their signed distance, and along the best
// axis it is equal. That axis joins two corners, drops from a corner to an edge, or is square to two edges. So try all.
#pragma once

#include "pair_figures.hpp"

#include <numbers>
#include <vector>

namespace raum::test::pairs {

struct Edge {
    Exact from;
    Exact direction;
};

/// The hull of `corners`, with `radius` round it. Needless edges do no harm.
struct Solid {
    std::vector<Exact> corners;
    std::vector<Edge> edges;
    long double radius = 0;

    /// Becomes all that it covers on its way through `motion`.
    void extrude(const Exact& motion) {
        for (std::size_t i = edges.size(); i-- > 0;)
            edges.push_back({along(edges[i].from, motion), edges[i].direction});
        for (std::size_t i = corners.size(); i-- > 0;) {
            edges.push_back({corners[i], motion});
            corners.push_back(along(corners[i], motion));
        }
    }
};

inline constexpr Exact axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

inline Solid hull_of(const std::vector<Exact>& corners, long double radius = 0) {
    Solid solid{corners, {}, radius};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) solid.edges.push_back({corners[i], corners[j] - corners[i]});
    }
    return solid;
}

inline Solid block_of(const Exact& center, std::initializer_list<Exact> half_sides) {
    Solid solid{{center}, {}};
    for (const Exact& half : half_sides) {
        if (norm(half) == 0) continue;
        for (Exact& corner : solid.corners) corner = corner - half;
        for (Edge& edge : solid.edges) edge.from = edge.from - half;
        solid.extrude(half * 2);
    }
    return solid;
}

/// By the quaternion (v, w) of any length.
inline Exact turned(const Exact& p, const Exact& v, long double w) {
    return along(p, across(v, along(across(v, p), p, w)), 2 / (inner(v, v) + w * w));
}

/// The convex hull of a figure. One without bounds is cut off at `reach` from where it passes `origin`.
inline Solid solid_of(const Figure& f, int dimension, const Exact& origin, long double reach) {
    const Exact p = f.points[0];
    const Exact v = f.vector;
    const Exact far_along = norm(v) == 0 ? v : unit(v) * reach;
    switch (f.kind) {
    case FigureKind::aabb: {
        const Exact half = (f.points[1] - p) * 0.5L;
        return block_of(along(p, half), {axes[0] * half.x, axes[1] * half.y, axes[2] * half.z});
    }
    case FigureKind::obb: {
        const long double half_angle = f.turn_w * std::numbers::pi_v<long double> / 360;
        const Exact q = dimension == 2 ? axes[2] * std::sin(half_angle) : f.turn;
        const long double w = dimension == 2 ? std::cos(half_angle) : f.turn_w;
        return block_of(p, {turned(axes[0] * v.x, q, w), turned(axes[1] * v.y, q, w), turned(axes[2] * v.z, q, w)});
    }
    case FigureKind::line: return block_of(p, {far_along});
    case FigureKind::ray: return hull_of({p, along(p, far_along)});
    case FigureKind::plane: {
        const Exact u = unit(across(v, axes[std::abs(v.x) < 0.5L ? 0 : 1]));
        return block_of(along(origin, v, -(inner(v, origin) + f.d) / inner(v, v)), {u * reach, across(far_along, u)});
    }
    default: return hull_of({f.points.data(), f.points.data() + f.facts().points}, f.radius);
    }
}

/// Convex solids whose union is the figure.
inline std::vector<Solid> parts_of(const Figure& f, int dimension, const Exact& origin, long double reach) {
    if (f.kind != FigureKind::dart) return {solid_of(f, dimension, origin, reach)};
    return {hull_of({f.points[0], f.points[1], f.points[2]}), hull_of({f.points[0], f.points[2], f.points[3]})};
}

struct Gap {
    long double distance = -std::numeric_limits<long double>::infinity();  ///< Negative for a depth.
    Exact axis{};                                                          ///< Toward the first solid.
};

inline std::array<long double, 2> shadow_of(const Solid& solid, const Exact& axis) {
    long double low = inner(solid.corners[0], axis);
    long double high = low;
    for (const Exact& corner : solid.corners) {
        const long double height = inner(corner, axis);
        low = std::min(low, height);
        high = std::max(high, height);
    }
    return {low, high};
}

/// The directions of the edges, each once, and of the axes, which serve where there are too few edges.
inline std::vector<Exact> directions_of(const Solid& a, const Solid& b) {
    std::vector<Exact> directions{axes[0], axes[1]};
    for (const Solid* solid : {&a, &b}) {
        for (const Edge& edge : solid->edges) {
            const auto is_same = [&](const Exact& v) { return inner(v - edge.direction, v - edge.direction) == 0; };
            if (std::none_of(directions.begin(), directions.end(), is_same)) directions.push_back(edge.direction);
        }
    }
    return directions;
}

inline Gap gap_of(const Solid& a, const Solid& b, int dimension) {
    Gap best;
    const auto consider = [&](const Exact& axis) {
        const long double size = norm(axis);
        if (size == 0) return;
        const auto [a_low, a_high] = shadow_of(a, axis);
        const auto [b_low, b_high] = shadow_of(b, axis);
        const long double distance = std::max(a_low - b_high, b_low - a_high) / size - a.radius - b.radius;
        if (distance > best.distance) best = {distance, axis * ((a_low - b_high > b_low - a_high ? 1 : -1) / size)};
    };
    // Rounding tilts the product of two edges that are almost parallel; this sets it square to the first again.
    const auto square_to = [](const Exact& u, const Exact& v) { return across(u, across(across(u, v), u)); };

    const std::vector<Exact> directions = directions_of(a, b);
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (dimension == 2) consider(across(directions[i], axes[2]));
        for (std::size_t j = 0; dimension == 3 && j < i; ++j) consider(square_to(directions[i], directions[j]));
    }
    // If no such axis parts the cores, they overlap, and the best of those axes is the way out.
    if (best.distance + a.radius + b.radius < -1e-9L * norm(a.corners[0] - b.corners[0])) return best;
    for (const Exact& p : a.corners) {
        for (const Exact& q : b.corners) consider(p - q);
    }
    for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const Exact& p : one->corners) {
            for (const Edge& e : other->edges) consider(across(e.direction, across(e.direction, p - e.from)));
        }
    }
    return best;
}

/// The least gap between the parts of the scene's figures, with all that `a` covers on its way through `motion`.
inline Gap gap_in(const Scene& scene, const Exact& motion = {}, long double reach = 0x1p12L) {
    Gap least{std::numeric_limits<long double>::infinity()};
    for (Solid& a : parts_of(scene.a, scene.dimension, scene.origin, reach)) {
        if (norm(motion) > 0) a.extrude(motion);
        for (const Solid& b : parts_of(scene.b, scene.dimension, scene.origin, reach)) {
            const Gap gap = gap_of(a, b, scene.dimension);
            if (gap.distance < least.distance) least = gap;
        }
    }
    return least;
}

/// Negative inside.
inline long double height_above(const Figure& figure, const Exact& p, Scene scene) {
    scene.b = figure;
    scene.a = {FigureKind::point, {p}};
    return gap_in(scene, {}, 64 + 4 * norm(p - scene.origin)).distance;
}

}  // namespace raum::test::pairs
