/// @file
/// The bits and the sign of a floating-point number.
#pragma once

#include <raum/base/narrowing.hpp>
#include <raum/base/rounding.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FAST Bits<T> to_bits(T x) noexcept {
    return RAUM_BIT_CAST(Bits<T>, x);
}

template <Floating T>
RAUM_FAST T from_bits(Bits<T> bits) noexcept {
    return RAUM_BIT_CAST(T, bits);
}

/// The number after one that is finite and not negative.
template <Floating T>
RAUM_FAST T next_above(T x) noexcept {
    return from_bits<T>(to_bits(x) + 1);
}

/// The least `T` that is not below `x`.
template <Floating T>
RAUM_FAST T round_up_to(double x) noexcept {
    const T nearest = round_to<T>(x);
    if (!(static_cast<double>(nearest) < x)) return nearest;
    return x > 0 ? next_above(nearest) : from_bits<T>(to_bits(nearest) - 1);
}

/// Tests the bits, so that it raises no exception and survives -ffast-math. There, clang takes any float that is passed
/// or returned by value to be finite, so only a reference and integers are used.
template <Floating T>
RAUM_FAST bool has_finite_bits(const T& x) noexcept {
    Bits<T> bits = RAUM_BIT_CAST(Bits<T>, x);
    if (RAUM_FAST_MATH && !RAUM_CONSTANT_EVALUATED()) pass_through_memory(bits);
    return (bits & exponent_bits<T>) != exponent_bits<T>;
}

template <Real T>
RAUM_FAST T magnitude(const T& x) noexcept {
    if constexpr (is_pack<T>) return Lanes<T>::abs(x);
#if RAUM_GNU
    else if constexpr (is_same<T, float>)
        return __builtin_fabsf(x);
    else
        return __builtin_fabs(x);
#else
    else
        return from_bits<T>(to_bits(x) & ~sign_bit<T>);
#endif
}

/// The magnitude of `x` with the sign of `source`.
template <Real T>
RAUM_FAST T copy_sign(const T& x, const Given<T>& source) noexcept {
    if constexpr (deterministic && !is_pack<T>) {
        // Processors disagree on the sign of a NaN, so it must not pass to a number.
        if (source != source) return magnitude(x);  // NOLINT(misc-redundant-expression)
    }
    if constexpr (is_pack<T>) return Lanes<T>::copy_sign(x, source);
#if RAUM_GNU
    else if constexpr (is_same<T, float>)
        return __builtin_copysignf(x, source);
    else
        return __builtin_copysign(x, source);
#else
    else
        return from_bits<T>((to_bits(x) & ~sign_bit<T>) | (to_bits(source) & sign_bit<T>));
#endif
}

}  // namespace raum::detail::inline RAUM_ISA
