/// @file
/// `exp`, `log` and `pow` that are `constexpr` and need no math library. All are computed in double, by Taylor series.
#pragma once

#include <raum/core/exact.hpp>
#include <raum/core/quick_path.hpp>

namespace raum::detail::inline RAUM_ISA {

// ln 2 in two parts. The first has 32 bits, so its product with any exponent is exact.
RAUM_CONSTANT double ln2_high = 0x1.62e42feep-1;
RAUM_CONSTANT double ln2_low = 0x1.a39ef35793c76p-33;
RAUM_CONSTANT double log2_of_e = 1.4426950408889634;

/// 2 to the power `n`, for n in [-1022, 1023].
RAUM_FAST double power_of_two(int n) noexcept {
    return from_bits<double>(static_cast<std::uint64_t>(n + 1023) << 52);
}

/// 2 to the powers 0, 1/16, ..., 15/16.
RAUM_CONSTANT double sixteenth_powers_of_two[16] = {1,
                                                    1.0442737824274138,
                                                    1.0905077326652577,
                                                    1.1387886347566916,
                                                    1.189207115002721,
                                                    1.241857812073484,
                                                    1.2968395546510096,
                                                    1.3542555469368927,
                                                    1.4142135623730951,
                                                    1.4768261459394993,
                                                    1.5422108254079407,
                                                    1.6104903319492543,
                                                    1.681792830507429,
                                                    1.7562521603732995,
                                                    1.8340080864093424,
                                                    1.9152065613971474};

/// 2 to the power `x`, within 5e-11 of its size, for x in (-1000, 1000).
RAUM_FAST double coarse_exp2(double x) noexcept {
    // Near `shift` every number is a count of sixteenths, which the last bits of the sum hold.
    constexpr double shift = 0x1.8p48;
    const double shifted = rounded(x + shift);
    const std::uint64_t sixteenths = to_bits(shifted);
    const std::uint64_t nearby = to_bits(sixteenth_powers_of_two[sixteenths % 16]) + (sixteenths / 16 << 52);
    // The coefficient of r^k is (ln 2)^k / k!.
    const double r = rounded(x - rounded(shifted - shift));
    return mul(from_bits<double>(nearby), paired_polynomial(r, 1.0, 0.69314718055994531, 0.24022650695910071,
                                                            5.5504108664821580e-2, 9.6181291076284772e-3));
}

/// 2 to the power of any `x`, as a float.
RAUM_FAST float exp2_as_float(double x) noexcept {
    if (!RAUM_LIKELY(abs(x) < 127)) {
        constexpr double overflows_from = 127.9999999569;
        const bool is_in_range = x < overflows_from && x > -151;
        if (!is_in_range) return x > 0 ? infinity<float> : x < 0 ? 0 : not_a_number<float>;
    }
    return round_to<float>(coarse_exp2(x));
}

/// e to the power x.high + x.low.
RAUM_FUNC double exp_of(TwoPart x) noexcept {
    if (!RAUM_LIKELY(x.high < 709.7827128933841 && x.high > -746)) {
        return x.high > 0 ? infinity<double> : x.high < 0 ? 0 : not_a_number<double>;
    }
    // x = n ln 2 + r, with |r| <= ln 2 / 2.
    const double n = nearest_whole(mul(x.high, log2_of_e));
    const TwoPart r = exact_sum(rounded(x.high - mul(n, ln2_high)), x.low - mul(n, ln2_low));
    const double series = polynomial(r.high, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
                                     1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800);
    const TwoPart lead = exact_sum(1, r.high);
    const double fraction =
        lead.high + rounded(mul_add(mul(r.high, r.high), series, mul_add(r.low, lead.high, lead.low)));
    const int half = static_cast<int>(n) / 2;
    return mul(rounded(fraction * power_of_two(half)), power_of_two(static_cast<int>(n) - half));
}

/// The number `fraction` times 2 to the power `exponent`.
struct Binary {
    double fraction;
    int exponent;
};

/// A positive, normal `x`, with a fraction between the square roots of 1/2 and of 2.
RAUM_FAST Binary split_exponent(double x) noexcept {
    const std::uint64_t bits = to_bits(x);
    const int exponent = static_cast<int>((bits + (to_bits(1.0) - to_bits(0.7071067811865476))) >> 52) - 1023;
    return {from_bits<double>(bits - (static_cast<std::uint64_t>(exponent) << 52)), exponent};
}

// ln m = 2 (s + s^3/3 + s^5/5 + ...), where s = (m - 1) / (m + 1).

/// The logarithm to the base 2 of a positive, normal `x`, within 2e-12 of its size.
RAUM_FAST double coarse_log2(double x) noexcept {
    const auto [m, n] = split_exponent(x);
    const double s = rounded((m - 1) / (m + 1));
    constexpr double c = 2 * log2_of_e;
    return mul_add(s, paired_polynomial(mul(s, s), c, c / 3, c / 5, c / 7, c / 9, c / 11, c / 13), n);
}

/// The natural logarithm of a positive, finite `x`, with some bits more than a double has.
RAUM_FUNC TwoPart log_of(double x) noexcept {
    const bool subnormal = x < smallest_normal<double>;
    const auto [m, exponent] = split_exponent(subnormal ? x * 0x1p54 : x);
    const double n = subnormal ? exponent - 54 : exponent;

    const TwoPart divisor = exact_sum(m, 1);
    const double s = rounded((m - 1) / divisor.high);
    const double z = mul(s, s);
    const TwoPart back = exact_product(s, divisor.high);
    const double s_error = (rounded(rounded(m - 1) - back.high) - back.low - mul(s, divisor.low)) / divisor.high;
    const double series = polynomial(z, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17,
                                     2.0 / 19, 2.0 / 21, 2.0 / 23);
    const TwoPart lead = exact_sum(mul(n, ln2_high), mul(s, 2));
    const double small_terms = mul_add(n, ln2_low, mul_add(2 * s_error, 1 + z, lead.low));
    return exact_sum(lead.high, rounded(mul_add(mul(s, z), series, small_terms)));
}

/// Above this size, an exponent takes every base but 1 to zero or to infinity.
template <Floating T>
RAUM_CONSTANT T overwhelming_exponent = 0x1p70f;

/// For a positive, finite base, and an exponent that is not overwhelming.
template <Floating T>
RAUM_FAST T ordinary_power(T base, T exponent) noexcept {
    if constexpr (is_same<T, float>) {
        return exp2_as_float(mul(coarse_log2(static_cast<double>(base)), static_cast<double>(exponent)));
    } else {
        const TwoPart logarithm = log_of(base);
        const TwoPart product = exact_product(logarithm.high, exponent);
        return exp_of({product.high, mul_add(logarithm.low, exponent, product.low)});
    }
}

template <Floating T>
RAUM_COLD T special_power(T base, T exponent) noexcept {
    if (exponent == 0 || base == 1) return 1;
    if (!(abs(base) >= 0 && abs(exponent) >= 0)) return not_a_number<T>;
    const bool whole = truncate(exponent) == exponent;
    if (base < 0 && !whole && has_finite_bits(base)) return not_a_number<T>;
    const bool odd = whole && truncate(exponent / 2) != exponent / 2;
    const T result_sign = odd ? copy_sign(T(1), base) : T(1);
    const T size = abs(base);
    if (size == 1) return result_sign;
    if (size == 0 || !has_finite_bits(size) || abs(exponent) > overwhelming_exponent<T>) {
        return copy_sign((size > 1) == (exponent > 0) ? infinity<T> : T(0), result_sign);
    }
    return copy_sign(ordinary_power(size, exponent), result_sign);
}

template <Floating T>
RAUM_FUNC T power(T base, T exponent) noexcept {
    // Only the bits of a positive, finite number lie from 1 to those of the largest.
    if (RAUM_LIKELY(to_bits(base) - 1 < to_bits(largest<T>) && abs(exponent) <= overwhelming_exponent<T>)) {
        return ordinary_power(base, exponent);
    }
    return special_power(base, exponent);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// e to the power `x`. It overflows to infinity and underflows to zero.
template <Floating T>
RAUM_FUNC T exp(const T& x) noexcept {
    if constexpr (detail::is_same<T, float>)
        return detail::exp2_as_float(detail::mul(static_cast<double>(x), detail::log2_of_e));
    else
        return detail::exp_of({x, 0});
}

/// The natural logarithm: minus infinity at zero, and NaN below.
template <Floating T>
RAUM_FUNC T log(const T& x) noexcept {
    if (!(x > 0)) return x == 0 ? -detail::infinity<T> : detail::not_a_number<T>;
    if (!detail::has_finite_bits(x)) return x;
    if constexpr (detail::is_same<T, float>)
        return detail::round_to<float>(
            detail::mul(detail::coarse_log2(static_cast<double>(x)), detail::ln2_high + detail::ln2_low));
    else
        return detail::log_of(x).high;
}

/// `pow(base, exponent)`, with the special cases of `std::pow`: a negative base needs a whole exponent.
// The arguments are a parameter pack so that std::pow, where it is visible, is the more specialised template.
template <Floating... Ts>
    requires(sizeof...(Ts) == 2)
RAUM_FUNC detail::Common<Ts...> pow(const Ts&... base_and_exponent) noexcept {
    return detail::power(static_cast<detail::Common<Ts...>>(base_and_exponent)...);
}

}  // namespace raum::inline RAUM_ISA
