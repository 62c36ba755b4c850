/// @file
/// How a pair of shapes gets a quick form: one overload, for one order of the pair, that answers when it is sure and
/// otherwise leaves the pair to the general routine. A quick form never contradicts that routine.
#pragma once

#include <raum/geometry/shapes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The first argument of every quick form. It lets a call find overloads that are declared after it.
struct QuickForm {};

/// What `quick_overlap(QuickForm, a, b)` gives.
enum class Verdict : std::uint8_t { apart, touching, unsure };

template <class A, class B>
concept HasQuickOverlap = requires(const A& a, const B& b) {
    { quick_overlap(QuickForm{}, a, b) } -> OneOf<Verdict>;
};

/// The verdict of the pair's quick form, in whichever order that takes them. Without one it is unsure.
template <AnyShape A, ShapeLike<A> B>
RAUM_FAST Verdict quick_verdict([[maybe_unused]] const A& a, [[maybe_unused]] const B& b) noexcept {
    if constexpr (HasQuickOverlap<A, B>)
        return quick_overlap(QuickForm{}, a, b);
    else if constexpr (HasQuickOverlap<B, A>)
        return quick_overlap(QuickForm{}, b, a);
    else
        return Verdict::unsure;
}

}  // namespace raum::detail::inline RAUM_ISA
