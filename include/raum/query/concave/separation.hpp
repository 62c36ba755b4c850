/// @file
/// How a polygon lies to another shape: edge by edge, and by what is inside.
#pragma once

#include <raum/query/concave/penetration.hpp>
#include <raum/query/convex/endless.hpp>
#include <raum/query/convex/near_part.hpp>

namespace raum::detail::inline RAUM_ISA {

/// pairs.hpp defines it.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation separation_of(const A& a, const B& b, Need need) noexcept;

/// The separation of the nearest edge.
template <Floating T, Shape B>
RAUM_FUNC Separation outline_separation(const PolygonView<T>& polygon, const B& b) noexcept {
    Separation nearest = no_separation(is_finite(polygon));
    for (std::size_t i = 0; i < polygon.points.size() && !nearest.touches; ++i) {
        const Separation edge = separation_of(polygon.edge(i), b, Need::points);
        if (!is_finite(edge.distance) || edge.distance < nearest.distance) nearest = edge;
    }
    return nearest;
}

/// A share of an edge's extent that is well above any touching slack.
template <Floating T>
RAUM_CONSTANT T near_edge_share = T(0x1p-16);

/// Whether the polygon holds the point. Only an edge whose bounds nearly hold the point can touch it.
template <Floating T>
RAUM_FUNC bool polygon_holds(const PolygonView<T>& polygon, const Vec2<T>& p) noexcept {
    if (!is_finite(polygon) || !is_finite(p)) return false;
    if (crosses_odd(polygon, Vec2d(p))) return true;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Segment2<T> edge = polygon.edge(i);
        const Aabb2<T> box = bounds_of(edge);
        const T extent = max_component(component_max(-box.min, box.max));
        const bool is_close = max_component(abs(p - clamp(p, box.min, box.max))) <= extent * near_edge_share<T>;
        if (is_close && separation_of(edge, p, Need::verdict).touches) return true;
    }
    return false;
}

/// Whether all corners are on one line, within their rounding. Such an outline is its own hull, however it runs.
template <Floating T>
RAUM_FUNC bool is_flat(const PolygonView<T>& polygon) noexcept {
    const Vec2d start(polygon.points[0]);
    Vec2d chord{};
    double extent = 0;
    for (const Vec2<T>& p : polygon.points) {
        if (max_component(abs(Vec2d(p) - start)) > max_component(abs(chord))) chord = Vec2d(p) - start;
        extent = component_max(extent, extent_of(widen(p)));
    }
    bool flat = true;
    for (const Vec2<T>& p : polygon.points)
        flat = flat && abs(cross(normalize(chord), Vec2d(p) - start)) <= extent * rounding_slack<T>;
    return flat;
}

/// For shapes that overlap. The way out is that of the convex hull, unless a shorter one is found.
template <Floating T, Shape B>
RAUM_FUNC Separation polygon_depth(const PolygonView<T>& polygon, const B& b) noexcept {
    Separation hull = separation_of(HullView2<T>{polygon.points}, b, Need::depth);
    hull.touches = true;
    if (is_convex(polygon) || is_flat(polygon) || !is_finite(hull.distance)) return hull;

    const auto& held = hold(b);
    const Aabb2<T> bounds = bounds_of(polygon);
    Proxy<T> body = proxy_beside<T>(held, bounds, Vec3d::unit_x() * hull.distance);
    keep_near_part<HullView2<T>>(body, b, proxy_of(bounds), true);
    const Separation own = polygon_penetration(body, polygon, -hull.distance);
    return own.touches ? swapped(own) : hull;
}

template <Floating T>
RAUM_FUNC Separation polygon_depth(const PolygonView<T>& a, const PolygonView<T>& b) noexcept {
    if (is_flat(b)) return polygon_depth(a, HullView2<T>{b.points});
    if (is_flat(a)) return swapped(polygon_depth(b, HullView2<T>{a.points}));
    Separation hull = separation_of(HullView2<T>{a.points}, HullView2<T>{b.points}, Need::depth);
    hull.touches = true;
    if ((is_convex(a) && is_convex(b)) || !is_finite(hull.distance)) return hull;
    const Separation own = polygon_penetration(a, b, -hull.distance);
    return own.touches ? own : hull;
}

/// Two polygons are worked in this order, so swapping them swaps the answer, ties included.
template <Floating T>
RAUM_FUNC bool comes_before(const PolygonView<T>& a, const PolygonView<T>& b) noexcept {
    if (a.points.size() != b.points.size()) return a.points.size() > b.points.size();
    for (std::size_t i = 0; i < a.points.size(); ++i) {
        const Vec2<T> p = a.points[i];
        const Vec2<T> q = b.points[i];
        if (p != q) return p.x != q.x ? p.x < q.x : p.y < q.y;
    }
    return false;
}

template <Floating T, Shape B>
RAUM_FUNC Separation polygon_separation(const PolygonView<T>& polygon, const B& b, Need need) noexcept {
    if constexpr (is_same<B, Vec2<T>>) {
        if (need == Need::verdict) return {polygon_holds(polygon, b)};
    } else if constexpr (is_same<B, PolygonView<T>>) {
        if (comes_before(b, polygon)) return swapped(polygon_separation(b, polygon, need));
    }
    const Separation outline = outline_separation(polygon, b);
    // A shape that meets no edge is wholly inside or wholly outside.
    const bool inside =
        !outline.touches && outline.distance < largest<double> && crosses_odd(polygon, outline.on_b.xy());
    if (!outline.touches && !inside) return outline;
    if (need != Need::depth) return {true, 0, {}, outline.on_b, outline.on_b};
    return polygon_depth(polygon, b);
}

}  // namespace raum::detail::inline RAUM_ISA
