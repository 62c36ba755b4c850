/// @file
/// Brings any two shapes to the convex routines: a polygon edge by edge, and a line or a ray as a piece of it.
#pragma once

#include <raum/query/concave/separation.hpp>
#include <raum/query/quick/aligned_overlap.hpp>
#include <raum/query/quick/round_separation.hpp>
#include <raum/query/vast_box.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation general_separation(const A& a, const B& b, Need need) noexcept {
    using T = ScalarOf<A>;
    constexpr Family first = family_of<A>;
    constexpr Family second = family_of<B>;
    if constexpr (is_a<B, Aabb> && MayOutreach<A>) {
        if (is_vast_beside(b, a)) return vast_separation<T>(beside_box(a), widened_box(b), need);
    } else if constexpr (is_a<A, Aabb> && MayOutreach<B>) {
        if (is_vast_beside(a, b)) return swapped(vast_separation<T>(beside_box(b), widened_box(a), need));
    }
    if constexpr (first == Family::polygon) {
        return polygon_separation(a, b, need);
    } else if constexpr (second == Family::polygon || (first == Family::plane && second != Family::plane)) {
        return swapped(separation_of(b, a, need));
    } else {
        const auto& held_a = hold(a);
        const auto& held_b = hold(b);
        // NOLINTNEXTLINE(misc-const-correctness): only the last branch changes it
        Proxy<T> convex_a = proxy_beside<T>(held_a, held_b);
        if constexpr (second == Family::plane) {
            return separation_between(convex_a, b, need);
        } else if constexpr (second == Family::endless) {
            return separation_between(convex_a, piece_beside(b, convex_a, {}), need);
        } else {
            Proxy<T> convex_b = proxy_of(held_b);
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
    const CoreSeparation gap = round_core_separation(a, b, need);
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
    if constexpr (AlignedPair<A, B>) separation.touches = aligned_overlap(a, b);
    return separation;
}

}  // namespace raum::detail::inline RAUM_ISA
