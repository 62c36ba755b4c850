/// @file
/// Functions that shaders and other libraries have, and that a program may have written for itself. Where it has one of
/// the same name that takes the arguments, or <cmath> has, that one is called.
// yielding.hpp tells how.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/core/yielding.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class X>
inline constexpr bool is_vector = false;
template <Numeric T, int N>
inline constexpr bool is_vector<Vec<T, N>> = true;

/// A vector of numbers.
template <class X>
concept NumericVector = is_vector<X>;
/// A vector of float or double.
template <class X>
concept FloatingVector = is_vector<X> && Floating<typename X::Scalar>;

/// Real numbers side by side: a vector, a pack, or a vector of packs.
template <class X>
concept RealLanes = is_pack<X> || (is_vector<X> && Real<typename X::Scalar>);

template <class X>
inline constexpr bool has_length = RealLanes<X> && is_vector<X>;
template <Real T>
inline constexpr bool has_length<Quat<T>> = true;
/// A vector of real numbers, or a quaternion.
template <class X>
concept HasLength = has_length<X>;

template <class From, class X>
concept SpreadsTo = std::is_convertible_v<From, X> || ScalarFor<From, typename X::Scalar>;

/// An `X`, or one number for every component.
// It yields to other matches as `Yielding<X>` does.
template <RealLanes X>
struct Spread {
    X value;

    template <class From>
        requires SpreadsTo<From, X>
    RAUM_INLINE constexpr Spread(const From& from) noexcept : value(of(from)) {}

private:
    template <class From>
    RAUM_FAST static X of(const From& from) noexcept {
        if constexpr (std::is_convertible_v<From, X>)
            return from;
        else
            return X::splat(static_cast<typename X::Scalar>(from));
    }
};

template <class Function, RealLanes X, OneOf<X>... Rest>
RAUM_FAST X on_each_number(const Function& function, const X& first, const Rest&... rest) noexcept {
    if constexpr (is_vector<X>)
        return by_component(function, first, rest...);
    else
        return function(first, rest...);
}

template <Real T>
RAUM_FAST T step_at(const T& edge, const T& x) noexcept {
    return select(x < edge, T(0), T(1));
}

/// How far from 1 a length may be and count as unit: what the roundings of a long chain of products can leave.
template <Real T>
RAUM_CONSTANT Element<T> unit_length_slack = 256 * epsilon<T>;

template <HasLength X>
RAUM_FAST auto is_unit(const X& x) noexcept {
    using T = typename X::Scalar;
    // An overflow is an error at compile time, so there the square is not formed.
    if (RAUM_CONSTANT_EVALUATED()) return abs(length(x) - T(1)) <= T(unit_length_slack<T>);
    return abs(dot(x, x) - T(1)) <= T(2 * unit_length_slack<T>);
}

template <Floating T>
RAUM_FUNC T base_two_exp(T x) noexcept {
    if constexpr (is_same<T, float>) {
        return exp2_as_float(static_cast<double>(x));
    } else {
        if (!RAUM_LIKELY(x < 1024 && x > -1076)) return x > 0 ? infinity<T> : x < 0 ? 0 : not_a_number<T>;
        const TwoPart product = exact_product(x, ln2_high);
        return exp_of({product.high, mul_add(x, ln2_low, product.low)});
    }
}

template <Floating T>
RAUM_FUNC T base_two_log(T x) noexcept {
    // Only the bits of a positive, finite number lie from 1 to those of the largest.
    if (!RAUM_LIKELY(to_bits(x) - 1 < to_bits(largest<T>))) return x > 0 ? x : x == 0 ? -infinity<T> : not_a_number<T>;
    if constexpr (is_same<T, float>) {
        return round_to<float>(coarse_log2(static_cast<double>(x)));
    } else {
        constexpr double rest_of_log2_of_e = 2.0355273740931033e-17;
        const TwoPart natural = log_of(x);
        const TwoPart product = exact_product(natural.high, log2_of_e);
        return product.high +
               rounded(mul_add(natural.low, log2_of_e, mul_add(natural.high, rest_of_log2_of_e, product.low)));
    }
}

template <Floating T>
RAUM_FAST std::int64_t round_down_to_int64(T x) noexcept {
    if (!RAUM_LIKELY(abs(x) < T(0x1p63))) return x > 0 ? INT64_MAX : x < 0 ? INT64_MIN : 0;
    const auto whole = static_cast<std::int64_t>(x);
    return whole - static_cast<std::int64_t>(static_cast<T>(whole) > x);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `x` rounded toward zero.
RAUM_FAST float trunc(detail::YieldingFloat x) noexcept {
    return detail::truncate(x.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T trunc(detail::Yielding<T> x) noexcept {
    return detail::truncate(x.value);
}
/// The same for each number of one vector or pack.
template <detail::RealLanes... X>
    requires(sizeof...(X) == 1)
RAUM_FAST auto trunc(const X&... x) noexcept {
    return detail::on_each_number([](const auto& c) RAUM_LAMBDA { return detail::truncate(c); }, x...);
}

/// 2 to the power `x`, exactly if that is whole. It overflows to infinity and underflows to zero.
RAUM_FAST float exp2(detail::YieldingFloat x) noexcept {
    return detail::base_two_exp(x.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T exp2(detail::Yielding<T> x) noexcept {
    return detail::base_two_exp(x.value);
}
/// The same for each component of one vector.
template <detail::FloatingVector... V>
    requires(sizeof...(V) == 1)
RAUM_FUNC auto exp2(const V&... v) noexcept {
    return RAUM_BY_COMPONENT(detail::base_two_exp, v...);
}

/// The logarithm to the base 2: exact for a power of two, minus infinity at zero, and NaN below.
RAUM_FAST float log2(detail::YieldingFloat x) noexcept {
    return detail::base_two_log(x.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T log2(detail::Yielding<T> x) noexcept {
    return detail::base_two_log(x.value);
}
/// The same for each component of one vector.
template <detail::FloatingVector... V>
    requires(sizeof...(V) == 1)
RAUM_FUNC auto log2(const V&... v) noexcept {
    return RAUM_BY_COMPONENT(detail::base_two_log, v...);
}

/// The size of `x` with the sign of `source`. The sign of a zero counts.
RAUM_FAST float copy_sign(detail::YieldingFloat x, detail::YieldingFloat source) noexcept {
    return detail::copy_sign(x.value, source.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T copy_sign(detail::Yielding<T> x, detail::Yielding<T> source) noexcept {
    return detail::copy_sign(x.value, source.value);
}
/// The same for each number of a vector or a pack. `source` is another, or one number for all.
template <detail::RealLanes X>
RAUM_FAST X copy_sign(const X& x, const detail::Given<detail::Spread<X>>& source) noexcept {
    return detail::on_each_number([](const auto&... c) RAUM_LAMBDA { return detail::copy_sign(c...); }, x,
                                  source.value);
}

/// 0 if `x` is below `edge`, and else 1, also for NaN: the `step` of shaders.
RAUM_FAST float unit_step(detail::YieldingFloat edge, detail::YieldingFloat x) noexcept {
    return detail::step_at(edge.value, x.value);
}
/// The same in double.
template <detail::OneOf<double> T = double>
RAUM_FAST T unit_step(detail::Yielding<T> edge, detail::Yielding<T> x) noexcept {
    return detail::step_at(edge.value, x.value);
}
/// The same for each number of a vector or a pack. `edge` is another, or one number for all.
template <detail::RealLanes X>
RAUM_FAST X unit_step(const detail::Given<detail::Spread<X>>& edge, const X& x) noexcept {
    return detail::on_each_number([](const auto&... c) RAUM_LAMBDA { return detail::step_at(c...); }, edge.value, x);
}

/// The sum of the components of one vector. Integers widen as in `dot`.
template <detail::NumericVector... V>
    requires(sizeof...(V) == 1)
RAUM_FAST auto sum_of_components(const V&... v) noexcept {
    if constexpr ((Integral<typename V::Scalar> && ...))
        return dot(v..., V::one()...);
    else
        return detail::sum_of_components(v...);
}

/// Whether the length of one vector or quaternion is within 256 epsilon of 1. NaN is not.
template <detail::HasLength... X>
    requires(sizeof...(X) == 1)
RAUM_FAST auto is_normalized(const X&... x) noexcept {
    return detail::is_unit(x...);
}
/// Whether the length is within `tolerance` of 1.
template <detail::HasLength X>
RAUM_FAST auto is_normalized(const X& x, detail::Yielding<typename X::Scalar> tolerance) noexcept {
    return abs(length(x) - typename X::Scalar(1)) <= tolerance.value;
}

/// `floor(x)` in 64 bits. Values beyond their range give its nearest end, and NaN gives 0.
RAUM_FAST std::int64_t floor_to_int64(detail::Yielding<double> x) noexcept {
    return detail::round_down_to_int64(x.value);
}
/// The grid cell of one point, in a world of more cells than an `int` can count.
template <detail::FloatingVector... V>
    requires(sizeof...(V) == 1)
RAUM_FAST auto floor_to_int64(const V&... v) noexcept {
    return RAUM_BY_COMPONENT(detail::round_down_to_int64, v...);
}

}  // namespace raum::inline RAUM_ISA
