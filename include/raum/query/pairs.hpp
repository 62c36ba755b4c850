/// @file
/// Brings any two shapes to the convex routines: a polygon edge by edge, and a line or a ray as a piece of it.
#pragma once

#include <raum/query/convex/endless.hpp>
#include <raum/query/convex/near_part.hpp>
#include <raum/query/convex/round_pairs.hpp>
#include <raum/query/polygon_contact.hpp>
#include <raum/query/quick_overlaps.hpp>

namespace raum::detail::inline RAUM_ISA {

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

/// Only an edge whose bounds nearly hold the point can touch it.
template <Floating T>
RAUM_FUNC bool polygon_holds(const PolygonView<T>& polygon, const Vec2<T>& p) noexcept {
    if (!is_finite(polygon) || !is_finite(p)) return false;
    if (crosses_odd(polygon, Vec2d(p))) return true;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Segment2<T> edge = polygon.edge(i);
        const Aabb2<T> box = bounds_of(edge);
        const T extent = max_component(component_max(-box.min, box.max));
        const bool is_close = max_component(abs(p - clamp(p, box.min, box.max))) <= extent * T(0x1p-16);
        if (is_close && separation_of(edge, p, Need::verdict).touches) return true;
    }
    return false;
}

/// For shapes that overlap. The way out is that of the convex hull, unless a shorter one is found for a convex shape.
template <Floating T, Shape B>
RAUM_FUNC Separation polygon_depth(const PolygonView<T>& polygon, const B& b) noexcept {
    Separation hull;
    if constexpr (family_of<B> == Family::polygon)
        hull = separation_of(HullView2<T>{polygon.points}, HullView2<T>{b.points}, Need::depth);
    else
        hull = separation_of(HullView2<T>{polygon.points}, b, Need::depth);
    hull.touches = true;
    if constexpr (ConvexShape<B>) {
        if (is_convex(polygon) || !is_finite(hull.distance)) return hull;
        const auto& held = hold(b);
        ConvexBody<T> body = convex_of(held);
        keep_near_part<HullView2<T>>(body, b, convex_of(bounds_of(polygon)), true);
        const auto own = way_out_of_polygon(body, polygon);
        if (own && own->distance > hull.distance) return swapped(*own);
    }
    return hull;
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

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation general_separation(const A& a, const B& b, Need need) noexcept {
    using T = ScalarOf<A>;
    constexpr Family first = family_of<A>;
    constexpr Family second = family_of<B>;
    if constexpr (first == Family::polygon) {
        return polygon_separation(a, b, need);
    } else if constexpr (second == Family::polygon || (first == Family::plane && second != Family::plane)) {
        return swapped(separation_of(b, a, need));
    } else {
        const auto& held_a = hold(a);
        const auto& held_b = hold(b);
        // NOLINTNEXTLINE(misc-const-correctness): only the last branch changes it
        ConvexBody<T> convex_a = convex_beside<T>(held_a, held_b);
        if constexpr (second == Family::plane) {
            return separation_between(convex_a, b, need);
        } else if constexpr (second == Family::endless) {
            return separation_between(convex_a, piece_beside(b, convex_a, {}), need);
        } else {
            ConvexBody<T> convex_b = convex_of(held_b);
            keep_near_part<B>(convex_a, a, convex_b, need == Need::depth);
            keep_near_part<A>(convex_b, b, convex_a, need == Need::depth);
            return separation_between(convex_a, convex_b, need);
        }
    }
}

/// With `exchanged`, the separation of `b` and `a`.
template <ConvexShape A, ConvexShape B>
    requires RoundPair<A, B>
RAUM_FUNC Separation round_separation(const A& a, const B& b, Need need, bool exchanged) noexcept {
    const Gap gap = round_gap(a, b, need);
    if (gap.distance < 0) {
        const Separation s = general_separation(a, b, need);
        return exchanged ? swapped(s) : s;
    }
    const bool touches = gap.distance <= radius_of(a) + radius_of(b);
    const Separation s = separation_at(gap, radius_of(a), radius_of(b), touches, need);
    if (exchanged) return {s.touches, s.distance, 0 - s.normal, s.on_b, s.on_a};
    return {s.touches, s.distance, s.normal, s.on_a, s.on_b};  // A copy of the whole would stall in memory.
}

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation separation_of(const A& a, const B& b, Need need) noexcept {
    if constexpr (RoundPair<A, B> && is_same<A, B>) {
        const bool exchanged = is_listed_before(b, a);
        return round_separation(exchanged ? b : a, exchanged ? a : b, need, exchanged);
    } else if constexpr (RoundPair<A, B>) {
        return round_separation(a, b, need, false);
    } else if constexpr (RoundPair<B, A>) {
        return round_separation(b, a, need, true);
    } else {
        return general_separation(a, b, need);
    }
}

/// The same, with the verdict of `overlaps` where that has a test of its own, so that all queries agree.
template <Shape A, ShapeLike<A> B>
RAUM_FAST Separation agreed_separation(const A& a, const B& b, Need need) noexcept {
    Separation separation = separation_of(a, b, need);
    if constexpr (QuickPair<A, B>) separation.touches = overlap_quickly(a, b);
    return separation;
}

}  // namespace raum::detail::inline RAUM_ISA
