/// @file
/// Division that rounds down, and numbers that wrap around.
#pragma once

#include <raum/core/exact.hpp>
#include <raum/core/quick_path.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A number that has one value: not a pack.
template <class T>
concept Single = Floating<T> || Integral<T>;

/// The exact remainder of x >= 0 by period > 0. NaN if x is not finite.
template <Floating T>
RAUM_FUNC T exact_remainder(T x, T period) noexcept {
    if (x < period) return x;
    if (!has_finite_bits(x) || !has_finite_bits(period)) return not_a_number<T>;
    // Long division in base two. Each subtraction is of numbers within a factor of two, and so is exact.
    T step = period;
    while (step <= x - step) step += step;
    for (; step > period; step = mul(step, T(0.5))) {
        if (x >= step) x -= step;
    }
    return x >= period ? x - period : x;
}

/// `floor_mod` of any two numbers, by long division.
template <Floating T>
RAUM_COLD T careful_mod(T x, T period) noexcept {
    if (period == 0) return 0;
    const T rest = exact_remainder(abs(x), abs(period));
    const T turned = (x < 0) == (period < 0) ? rest : RAUM_AS(T, abs(period) - rest);
    return turned == abs(period) ? 0 : copy_sign(turned, period);
}

/// Whether `period` is positive, and the number of them in `x` can be rounded to a whole one.
RAUM_FAST bool can_count_periods(float x, float period) noexcept {
    // At compile time, an infinite period would be an error in what follows.
    if (RAUM_CONSTANT_EVALUATED()) return abs(x) * 0x1p-21f < period && period <= largest<float>;
    return (can_fuse ? 0 : abs(x) * 0x1p-21f) < period;
}

/// x - count * period, without rounding the product.
RAUM_FAST float minus_periods(float x, float count, float period) noexcept {
    if constexpr (can_fuse) {
        if (!RAUM_CONSTANT_EVALUATED()) return fused(-count, period, x);
    }
    return round_to<float>(static_cast<double>(x) - mul(static_cast<double>(count), static_cast<double>(period)));
}

/// `floor(x / period)`, or one more where the quotient is rounded up to a whole number. It needs `can_count_periods`.
RAUM_FAST float count_periods(float x, float period) noexcept {
    return can_fuse ? round_down(x / period) : static_cast<float>(round_down_to_int(x / period));
}

template <Floating T>
RAUM_FAST T real_mod(T x, T period) noexcept {
    if constexpr (is_same<T, float>) {
        if (RAUM_LIKELY(can_count_periods(x, period))) {
            // The bits of a negative number are above those of any period.
            const T rest = minus_periods(x, count_periods(x, period), period);
            if (RAUM_LIKELY(to_bits(rest) < to_bits(period))) return rest;
        }
    }
    return careful_mod(x, period);
}

template <Floating T>
RAUM_COLD T careful_wrap(T x, T first, T end) noexcept {
    if (!(first < end)) return first;
    // Reducing a far value first keeps the bits of `first` from being rounded away.
    const T period = RAUM_AS(T, end - first);
    const T reduced = abs(x) > period ? real_mod(x, period) : x;
    const T result = RAUM_AS(T, first + real_mod(reduced - first, period));
    return result >= end ? first : result;
}

template <Floating T>
RAUM_COLD T careful_wrapped_delta(T from, T to, T period) noexcept {
    if (!(period > 0)) return to - from;
    // Remainders toward zero leave small values as they are, so that a small step stays exact.
    const auto reduce = [period](T x) { return copy_sign(real_mod(abs(x), period), x); };
    const T step = reduce(reduce(to) - reduce(from));
    if (step > 0) return step > period - step ? step - period : step;
    return -step >= period + step ? step + period : step;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The remainder that has the sign of `b` and is smaller than it: `floor_mod(-1, 16)` is 15. A zero `b` gives 0.
template <detail::Single A, detail::Single B>
RAUM_FAST detail::Common<A, B> floor_mod(const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (Integral<T> && std::is_signed_v<A> && !std::is_signed_v<T>) {
        // Converting a negative number to the unsigned common type would change its remainder.
        if (a < 0 && b > 0) return static_cast<T>(b) - 1 - static_cast<T>(-(a + 1)) % static_cast<T>(b);
    }
    const T x = RAUM_AS(T, a);
    const T period = RAUM_AS(T, b);
    if constexpr (Floating<T>) {
        return detail::real_mod(x, period);
    } else if constexpr (std::is_signed_v<T>) {
        const T rest = period == 0 || period == -1 ? T(0) : static_cast<T>(x % period);
        return rest != 0 && (rest < 0) != (period < 0) ? static_cast<T>(rest + period) : rest;
    } else {
        return period == 0 ? T(0) : static_cast<T>(x % period);
    }
}

/// `a / b` rounded down: `floor_div(-1, 16)` is -1. An integer `b` must not be zero, and the lowest integer over -1
/// wraps round to itself.
template <detail::Single A, detail::Single B>
RAUM_FAST auto floor_div(const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (Floating<T>) {
        // Rounding can carry a quotient up to a whole number, but not past one.
        const T quotient = RAUM_AS(T, static_cast<T>(a) / static_cast<T>(b));
        const T whole = floor(quotient);
        const auto careful = [](T x, T divisor) { return round((x - detail::real_mod(x, divisor)) / divisor); };
        return detail::quick_or(whole < quotient, whole, careful, static_cast<T>(a), static_cast<T>(b));
    } else {
        RAUM_ASSERT(b != 0, "floor_div: the divisor is zero");
        using Quotient = std::conditional_t<std::is_signed_v<A> || std::is_signed_v<B>, std::make_signed_t<T>, T>;
        const auto x = static_cast<Quotient>(a);
        const auto divisor = static_cast<Quotient>(b);
        if (divisor == 0) return Quotient{0};
        // The processor would trap on the lowest number over -1.
        if (divisor == static_cast<Quotient>(-1) && std::is_signed_v<Quotient>)
            return static_cast<Quotient>(0U - static_cast<std::make_unsigned_t<Quotient>>(x));
        const auto toward_zero = static_cast<Quotient>(x / divisor);
        const bool too_high = x % divisor != 0 && (x > 0) != (divisor > 0);
        return too_high ? static_cast<Quotient>(toward_zero - 1) : toward_zero;
    }
}

/// `x` moved by whole periods into [lo, hi): never `hi`. An empty range gives `lo`.
template <detail::Single X, detail::Single Lo, detail::Single Hi>
RAUM_FAST detail::Common<X, Lo, Hi> wrap(const X& x, const Lo& lo, const Hi& hi) noexcept {
    using T = detail::Common<X, Lo, Hi>;
    const T first = static_cast<T>(lo);
    const T end = static_cast<T>(hi);
    if constexpr (Floating<T>) {
        const T value = RAUM_AS(T, x);
        if (first <= value && value < end) return value;
        if constexpr (detail::is_same<T, float>) {
            const T offset = value - first;
            const T period = RAUM_AS(T, end - first);
            if (RAUM_LIKELY(detail::can_count_periods(offset, period))) {
                const T result = detail::minus_periods(value, detail::count_periods(offset, period), period);
                if (RAUM_LIKELY(first <= result && result < end)) return result;
            }
        }
        return detail::careful_wrap(value, first, end);
    } else {
        if (!(first < end)) return first;
        using Unsigned = std::make_unsigned_t<decltype(+T{})>;  // Holds the size of any range.
        const Unsigned period = static_cast<Unsigned>(end) - static_cast<Unsigned>(first);
        const auto from = static_cast<Unsigned>(floor_mod(lo, period));
        const auto to = static_cast<Unsigned>(floor_mod(x, period));
        return static_cast<T>(static_cast<Unsigned>(first) + (to >= from ? to - from : period - (from - to)));
    }
}

/// The shortest step from `from` to `to` in a world that repeats every `period`, in (-period / 2, period / 2].
/// A period that is not positive does not wrap.
template <detail::Single From, detail::Single To, detail::Single Period>
RAUM_FAST auto wrapped_delta(const From& from, const To& to, const Period& period) noexcept {
    using T = detail::Common<From, To, Period>;
    if constexpr (Floating<T>) {
        const T size = static_cast<T>(period);
        const T start = static_cast<T>(from);
        const T end = static_cast<T>(to);
        if constexpr (detail::is_same<T, float>) {
            const T gap = detail::rounded(end - start);
            if (RAUM_LIKELY(detail::can_count_periods(gap, size))) {
                const T step = detail::minus_periods(gap, detail::nearest_whole(RAUM_DIV(T, gap, size)), size) +
                               detail::error_of_difference(end, start, gap);
                if (RAUM_LIKELY(abs(step) * 2 < size)) return step;
            }
        }
        return detail::careful_wrapped_delta(start, end, size);
    } else {
        using Signed = std::make_signed_t<T>;
        using Unsigned = std::make_unsigned_t<decltype(+T{})>;  // Holds any period, and cannot overflow.
        if (!(period > 0)) return static_cast<Signed>(static_cast<Unsigned>(to) - static_cast<Unsigned>(from));
        const auto size = static_cast<Unsigned>(period);
        Unsigned ahead = 0;
        if constexpr (sizeof(T) < sizeof(std::int64_t)) {
            ahead = static_cast<Unsigned>(floor_mod(std::int64_t{to} - std::int64_t{from}, std::int64_t{size}));
        } else {
            const Unsigned start = floor_mod(from, size);
            const Unsigned end = floor_mod(to, size);
            ahead = end >= start ? end - start : size - (start - end);
        }
        return static_cast<Signed>(ahead > size - ahead ? ahead - size : ahead);
    }
}

/// The multiple of `step` nearest to `x`; halves go away from zero. A zero step gives `x`.
template <Numeric X, Numeric Step>
RAUM_FAST detail::CommonReal<X, Step> snap(const X& x, const Step& step) noexcept {
    using T = detail::CommonReal<X, Step>;
    const T value = static_cast<T>(x);
    const T size = static_cast<T>(step);
    const auto resolvable = abs(value) * T(detail::epsilon<T> / 4) < abs(size);
    return select(resolvable, detail::mul(round(value / select(resolvable, size, T(1))), size), value);
}

}  // namespace raum::inline RAUM_ISA
