/// @file
/// How a function joins a released header without taking a call from a program's own function of that name.
///
/// It must be the worse match, whatever the program's is: a template, or one whose arguments need converting. So it
/// takes one argument as `Yielding`. If it has only one, from which a type is deduced, that is a parameter pack.
#pragma once

#include <raum/base/traits.hpp>

namespace raum::detail {

/// A parameter that takes what an `X` would, by a user-defined conversion, which every other match beats.
template <class X>
struct ByConversion {
    X value;

    template <class From>
        requires std::is_convertible_v<const From&, X>
    RAUM_INLINE constexpr ByConversion(const From& from) noexcept : value(static_cast<X>(from)) {}

    /// From the components of a vector, in braces.
    template <Numeric... Components>
        requires(sizeof...(Components) > 1 && std::is_constructible_v<X, Components...>)
    RAUM_INLINE constexpr ByConversion(const Components&... components) noexcept
        : value(static_cast<typename X::Scalar>(components)...) {}

    /// From a shorter vector and the rest.
    template <Numeric T, int N, Numeric... Rest>
        requires(sizeof...(Rest) > 0 && std::is_constructible_v<X, Vec<T, N>, Rest...>)
    RAUM_INLINE constexpr ByConversion(const Vec<T, N>& first, const Rest&... rest) noexcept
        : value(first, static_cast<T>(rest)...) {}
};

/// That parameter, where it takes no part in deduction.
template <class X>
using Yielding = const Given<ByConversion<X>>&;

/// The same for a function of numbers that has a float and a double form. The float form refuses doubles. The double
/// form takes `Yielding<double>` and is a template, so that it gets only the calls that have one.
struct YieldingFloat {
    float value;

    template <class From>
        requires is_same<From, float> || Integral<From>
    RAUM_INLINE constexpr YieldingFloat(const From& from) noexcept : value(static_cast<float>(from)) {}
};

}  // namespace raum::detail
