/// @file
/// Type computations and floating-point limits that the whole library shares.
#pragma once

#include <raum/base/compiler.hpp>
#include <raum/fwd.hpp>

#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace raum::detail {

/// `T`, in a parameter that takes no part in deduction.
template <class T>
using Given = std::type_identity_t<T>;

/// The type that arithmetic on all of `Ts` gives.
template <Numeric... Ts>
using Common = std::common_type_t<Ts...>;

/// The common type of `Ts`, or float if all are integers.
template <Numeric... Ts>
using CommonReal = decltype((Ts{} + ... + 0.0f));

/// The type of one lane of `T`.
template <Real T>
using Element = std::conditional_t<is_same<T, double>, double, float>;

/// What comparing two `T` gives.
template <Numeric T>
using MaskOf = decltype(T{} < T{});

/// The unsigned integer of the same size as `T`.
template <Floating T>
using Bits = std::conditional_t<is_same<T, double>, std::uint64_t, std::uint32_t>;

/// A scalar that may stand beside a `T`: any number, but no fraction beside an integer.
template <class S, class T>
concept ScalarFor = is_same<S, T> || (std::is_convertible_v<S, T> && !(Integral<T> && std::is_floating_point_v<S>));

template <class S>
concept BareNumber = std::is_arithmetic_v<S>;

/// An integer, or an unscoped enumerator.
template <class Int>
concept Index = Integral<Int> || (std::is_enum_v<Int> && std::is_convertible_v<Int, int>);

/// The operations of a pack that have no operator. Each pack specialises it.
template <class P>
struct Lanes;

/// The gap between 1 and the next number: two roundings.
template <Real T>
RAUM_CONSTANT Element<T> epsilon = Element<T>(is_same<T, double> ? DBL_EPSILON : double{FLT_EPSILON});
template <Real T>
RAUM_CONSTANT Element<T> largest = Element<T>(is_same<T, double> ? DBL_MAX : double{FLT_MAX});
template <Real T>
RAUM_CONSTANT Element<T> smallest_normal = Element<T>(is_same<T, double> ? DBL_MIN : double{FLT_MIN});

template <Floating T>
RAUM_CONSTANT int fraction_bits = is_same<T, double> ? 52 : 23;
template <Floating T>
RAUM_CONSTANT Bits<T> sign_bit = Bits<T>{1} << (8 * sizeof(T) - 1);
template <Floating T>
RAUM_CONSTANT Bits<T> exponent_bits = sign_bit<T> - (Bits<T>{1} << fraction_bits<T>);

template <Floating T>
RAUM_CONSTANT T infinity = RAUM_BIT_CAST(T, exponent_bits<T>);
template <Floating T>
RAUM_CONSTANT T not_a_number = RAUM_BIT_CAST(T, Bits<T>{exponent_bits<T> | (exponent_bits<T> >> 1)});

}  // namespace raum::detail
