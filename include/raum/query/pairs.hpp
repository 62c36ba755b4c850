/// @file
/// Brings any two shapes to the convex routines: a polygon edge by edge, and a line or a ray as a piece of it.
#pragma once

#include <raum/query/concave/separation.hpp>
#include <raum/query/quick/aligned_separation.hpp>
#include <raum/query/quick/round_separation.hpp>
#include <raum/query/vast/queries.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation general_separation(const A& a, const B& b, Need need) noexcept {
    using T = ScalarOf<A>;
    const Need asked = need;
    if (need == Need::contact) need = Need::depth;  // Only two bounded convex shapes gain from the difference.
    constexpr Family first = family_of<A>;
    constexpr Family second = family_of<B>;
    if constexpr (MayBeVastBeside<B, A>) {
        if (is_vast_beside(b, a)) return vast_separation<T>(beside_box(a), widened_box(b), need);
    } else if constexpr (MayBeVastBeside<A, B>) {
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
            return separation_between(convex_a, convex_b, asked);
        }
    }
}

/// The separation by the pair's quick form, or else by the general routine. A quick form gets each pair in one order,
/// so swapping the arguments swaps the answer, ties included.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation separation_of(const A& a, const B& b, Need need) noexcept {
    if constexpr (is_same<A, B> && IsQuickOrder<A, B>) {
        const bool exchanged = is_listed_before(b, a);
        const Separation s = quick_separation(QuickForm{}, exchanged ? b : a, exchanged ? a : b, need);
        if (exchanged) return swapped(s);
        return {s.touches, s.distance, s.normal, s.on_a, s.on_b};  // A copy of the whole would stall in memory.
    } else if constexpr (IsQuickOrder<A, B>) {
        static_assert(!IsQuickOrder<B, A>, "a quick form for two types of one size must take them in one order");
        return quick_separation(QuickForm{}, a, b, need);
    } else if constexpr (IsQuickOrder<B, A>) {
        return swapped(quick_separation(QuickForm{}, b, a, need));
    } else {
        return general_separation(a, b, need);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
