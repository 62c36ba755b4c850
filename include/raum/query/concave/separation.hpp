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
inline constexpr T near_edge_share = T(0x1p-16);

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

/// For shapes that overlap. The way out is that of the convex hull, unless a shorter one is found.
template <Floating T, Shape B>
RAUM_FUNC Separation polygon_depth(const PolygonView<T>& polygon, const B& b) noexcept {
    Separation hull;
    if constexpr (family_of<B> == Family::polygon)
        hull = separation_of(HullView2<T>{polygon.points}, HullView2<T>{b.points}, Need::depth);
    else
        hull = separation_of(HullView2<T>{polygon.points}, b, Need::depth);
    hull.touches = true;
    if (is_convex(polygon) || !is_finite(hull.distance)) return hull;

    Separation own;
    if constexpr (family_of<B> == Family::polygon) {
        own = polygon_penetration(b, proxy_of(bounds_of(b)).extent, polygon, -hull.distance);
    } else {
        const auto& held = hold(b);
        const Aabb2<T> bounds = bounds_of(polygon);
        Proxy<T> body = proxy_beside<T>(held, bounds, Vec3d::unit_x() * hull.distance);
        keep_near_part<HullView2<T>>(body, b, proxy_of(bounds), true);
        own = polygon_penetration(body, body.extent, polygon, -hull.distance);
    }
    return own.touches ? swapped(own) : hull;
}

template <Floating T, Shape B>
RAUM_FUNC Separation polygon_separation(const PolygonView<T>& polygon, const B& b, Need need) noexcept {
    if constexpr (is_a<B, Vec>) {
        if (need == Need::verdict) return {polygon_holds(polygon, b)};
    } else if constexpr (family_of<B> == Family::polygon) {
        if (need == Need::depth) {
            const bool convex = is_convex(polygon);
            if (convex != is_convex(b)) {
                return convex ? swapped(polygon_separation(b, HullView2<T>{polygon.points}, need))
                              : polygon_separation(polygon, HullView2<T>{b.points}, need);
            }
        }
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
