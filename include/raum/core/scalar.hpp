/// @file
/// Comparing, choosing and rounding scalars.
// Every function here is a constrained template, so that the standard library's function of the same name wins where
// both are visible.
#pragma once

#include <raum/base/assert.hpp>
#include <raum/base/narrowing.hpp>
#include <raum/simd/quad.hpp>

namespace raum {
/// The ratio of a circle's circumference to its diameter.
template <Floating T>
RAUM_CONSTANT T pi = static_cast<T>(3.14159265358979323846);
}  // namespace raum

namespace raum::inline RAUM_ISA {

/// `a` where `mask` is true, else `b`: the conditional that also works on packs.
template <Logical M, Numeric A, Numeric B>
RAUM_FAST detail::Common<A, B> select(const M& mask, const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (detail::is_pack_mask<M>)
        return detail::Lanes<T>::select(mask, a, b);
    else
        return RAUM_AS(T, mask ? static_cast<T>(a) : static_cast<T>(b));
}

/// Whether any lane is true. A `bool` is a mask of one lane.
template <Logical M>
RAUM_FAST bool any_of(const M& mask) noexcept {
    if constexpr (detail::is_pack_mask<M>)
        return detail::Lanes<M>::any(mask);
    else
        return mask;
}

/// Whether every lane is true.
template <Logical M>
RAUM_FAST bool all_of(const M& mask) noexcept {
    if constexpr (detail::is_pack_mask<M>)
        return detail::Lanes<M>::all(mask);
    else
        return mask;
}

/// Whether no lane is true.
template <Logical M>
RAUM_FAST bool none_of(const M& mask) noexcept {
    return !any_of(mask);
}

/// The smaller of two numbers, or `a` if either is NaN. This is `min`, for code under the Windows macros.
template <Numeric A, Numeric B>
RAUM_FAST detail::Common<A, B> component_min(const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (detail::is_pack<T>)
        return detail::Lanes<T>::smaller(a, b);
    else
        return RAUM_AS(T, static_cast<T>(b) < static_cast<T>(a) ? static_cast<T>(b) : static_cast<T>(a));
}

/// The larger of two numbers, or `a` if either is NaN. This is `max`, for code under the Windows macros.
template <Numeric A, Numeric B>
RAUM_FAST detail::Common<A, B> component_max(const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (detail::is_pack<T>)
        return detail::Lanes<T>::larger(a, b);
    else
        return RAUM_AS(T, static_cast<T>(a) < static_cast<T>(b) ? static_cast<T>(b) : static_cast<T>(a));
}

/// The smaller of two numbers, or `a` if either is NaN.
template <Numeric A, Numeric B>
RAUM_FAST detail::Common<A, B>(min)(const A& a, const B& b) noexcept {
    return component_min(a, b);
}

/// The larger of two numbers, or `a` if either is NaN.
template <Numeric A, Numeric B>
RAUM_FAST detail::Common<A, B>(max)(const A& a, const B& b) noexcept {
    return component_max(a, b);
}

/// The number in [lo, hi] nearest to `x`; `hi` if the bounds are crossed.
template <Numeric T, Numeric Lo, Numeric Hi>
RAUM_FAST detail::Common<T, Lo, Hi> clamp(const T& x, const Lo& lo, const Hi& hi) noexcept {
    return component_min(component_max(x, lo), hi);
}

/// `x` clamped to [0, 1].
template <Numeric T>
RAUM_FAST detail::CommonReal<T> saturate(const T& x) noexcept {
    return clamp(x, 0.0f, 1.0f);
}

/// `x` without its sign.
template <Numeric T>
RAUM_FAST T abs(const T& x) noexcept {
    if constexpr (Real<T>)
        return detail::magnitude(x);
    else if constexpr (std::is_signed_v<T>)
        return x < 0 ? static_cast<T>(-x) : x;
    else
        return x;
}

/// -1, 0 or 1. NaN gives 0.
template <Numeric T>
RAUM_FAST T sign(const T& x) noexcept {
    return static_cast<T>(select(x > T(0), T(1), T(0)) - select(x < T(0), T(1), T(0)));
}

/// The largest whole number that is not above `x`.
template <Real T>
RAUM_FAST T floor(const T& x) noexcept {
    return detail::round_down(x);
}

/// The smallest whole number that is not below `x`.
template <Real T>
RAUM_FAST T ceil(const T& x) noexcept {
    return -floor(-x);
}

/// The nearest whole number. Halves go away from zero, as in `std::round`.
template <Real T>
RAUM_FAST T round(const T& x) noexcept {
    if constexpr (RAUM_EXCESS_PRECISION && Floating<T>) {
        // The sum below would be rounded twice.
        const T whole = detail::truncate(x);
        return abs(RAUM_AS(T, x) - whole) >= T(0.5f) ? whole + detail::copy_sign(T(1), x) : whole;
    }
    const T just_below_half = T(0.5f - detail::epsilon<T> / 4);
    return detail::truncate(x + detail::copy_sign(just_below_half, x));
}

/// `x - floor(x)`, in [0, 1): never 1, even for a tiny negative `x`.
template <Real T>
RAUM_FAST T fract(const T& x) noexcept {
    // Beside a constant that it can see, g++ compares and blends where one instruction would do.
    return component_min(x - floor(x), detail::rounded(T(1 - detail::epsilon<T> / 2)));
}

/// The correctly rounded square root; NaN below zero.
template <Real T>
RAUM_FAST T sqrt(const T& x) noexcept {
    return detail::square_root(x);
}

/// `floor(x)` as an `int`. Values beyond the range of `int` give its nearest end, and NaN gives 0.
template <Floating T>
RAUM_FAST int floor_to_int(const T& x) noexcept {
    if (!RAUM_LIKELY(abs(x) < T(0x1p31))) return x > 0 ? INT32_MAX : x < 0 ? INT32_MIN : 0;
    return detail::round_down_to_int(x);
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// a / b, or `fallback` if b is zero. It raises no division-by-zero exception.
template <Real T>
RAUM_FAST T divide_or(const T& a, const Given<T>& b, const Given<T>& fallback) noexcept {
    if constexpr (Floating<T>) {
        return RAUM_LIKELY(b != 0) ? RAUM_AS(T, a / b) : fallback;
    } else {
        const auto is_zero = b == T(0);
        return select(is_zero, fallback, a / select(is_zero, T(1), b));
    }
}

/// c0 + c1 x + c2 x^2 + ..., by Horner's rule.
template <Real T, Floating... Rest>
RAUM_FAST T polynomial(const T& x, Element<T> c0, Rest... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return T(c0);
    else
        return mul_add(polynomial(x, rest...), x, T(c0));
}

/// The same as (c0 + c1 x) + (c2 + c3 x) x^2 + ..., which has half the latency and one rounding more at the end.
template <Real T, Floating... Rest>
RAUM_FAST T paired_polynomial(const T& x, Element<T> c0, Element<T> c1, Rest... rest) noexcept {
    const T pair = mul_add(x, T(c1), T(c0));
    if constexpr (sizeof...(Rest) == 0)
        return pair;
    else if constexpr (sizeof...(Rest) == 1)
        return mul_add(mul(x, x), T(rest...), pair);
    else
        return mul_add(mul(x, x), paired_polynomial(x, rest...), pair);
}

template <class T>
    requires std::is_trivially_copyable_v<T>
RAUM_INLINE constexpr void exchange_values(T& a, T& b) noexcept {
    const T first = a;
    a = b;
    b = first;
}

}  // namespace raum::detail::inline RAUM_ISA
