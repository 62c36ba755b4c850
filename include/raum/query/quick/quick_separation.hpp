/// @file
/// How a pair of shapes gets a closed form for its `Separation`: one overload of
/// `quick_separation(QuickForm, a, b, need)`, which answers when it is sure and otherwise calls `general_separation`.
#pragma once

#include <raum/core/compare.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/quick/quick_form.hpp>

namespace raum::detail::inline RAUM_ISA {

/// pairs.hpp defines it.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Separation general_separation(const A& a, const B& b, Need need) noexcept;

template <class A, class B>
concept HasQuickSeparation = requires(const A& a, const B& b) {
    { quick_separation(QuickForm{}, a, b, Need::verdict) } -> OneOf<Separation>;
};

/// An order of shapes of one type, by their numbers.
template <Flat S>
RAUM_FAST bool is_listed_before(const S& a, const S& b) noexcept {
    const auto first = RAUM_BIT_CAST(Flattened<S>, a);
    const auto second = RAUM_BIT_CAST(Flattened<S>, b);
    for (unsigned i = 0; i < Flattened<S>::count; ++i) {
        if (first.components[i] != second.components[i]) return first.components[i] < second.components[i];
    }
    return false;
}

/// Whether the quick form of two types is called in this order. One that takes both orders gets the smaller type first.
template <class A, class B>
concept IsQuickOrder = HasQuickSeparation<A, B> && (!HasQuickSeparation<B, A> || sizeof(A) <= sizeof(B));

/// The gap up to which a quick form is sure that shapes touch, relative to their extent. With the roundings of both
/// routines, it stays within the `working_slack` that the general one allows.
RAUM_CONSTANT double touching_noise = working_slack / 4;

/// The gap beyond which a quick form is sure that shapes do not touch, relative to their `field_extent`. A
/// `Proxy::extent` is at most twice that, and `touching_slack` allows up to `rounding_slack` of it.
template <Floating T>
RAUM_CONSTANT double widest_slack = 2 * component_max(rounding_slack<T>, working_slack);

/// The least gap between two cores that gives a normal, relative to their extent. The nearest points are off by 2^-52
/// of the extent, which turns the normal by 2^-36, well below the 1e-9 that is promised in double.
RAUM_CONSTANT double least_core_gap = 0x1p-16;

}  // namespace raum::detail::inline RAUM_ISA
