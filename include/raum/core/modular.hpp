/// @file
/// Division that rounds down, and numbers that wrap around.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A number that has one value: not a pack.
template <class T>
concept Single = Floating<T> || Integral<T>;

/// The exact remainder of x >= 0 by period > 0. NaN if x is not finite.
template <Floating T>
RAUM_FUNC T exact_remainder(T x, T period) noexcept {
    if (x < period) return x;
    if (!has_finite_bits(x) || !has_finite_bits(period)) return not_a_number<T>;
    if constexpr (is_same<T, float>) {
        // While the quotient has fewer than 29 bits, a double holds its product with the period exactly.
        const double quotient = static_cast<double>(x) / static_cast<double>(period);
        if (quotient < 0x1p28) {
            return static_cast<T>(static_cast<double>(x) - mul(truncate(quotient), static_cast<double>(period)));
        }
    }
    // Long division in base two. Each subtraction is of numbers within a factor of two, and so is exact.
    T step = period;
    while (step <= x - step) step += step;
    for (; step > period; step = mul(step, T(0.5))) {
        if (x >= step) x -= step;
    }
    return x >= period ? x - period : x;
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
    const T x = static_cast<T>(a);
    const T period = static_cast<T>(b);
    if (period == 0) return 0;
    if constexpr (Floating<T>) {
        const T rest = detail::exact_remainder(abs(x), abs(period));
        const T turned = (x < 0) == (period < 0) ? rest : abs(period) - rest;
        return turned == abs(period) ? 0 : detail::copy_sign(turned, period);
    } else if constexpr (std::is_signed_v<T>) {
        const T rest = period == -1 ? T(0) : static_cast<T>(x % period);
        return rest != 0 && (rest < 0) != (period < 0) ? static_cast<T>(rest + period) : rest;
    } else {
        return static_cast<T>(x % period);
    }
}

/// `a / b` rounded down: `floor_div(-1, 16)` is -1. An integer `b` must not be zero, and the lowest integer over -1
/// wraps round to itself.
template <detail::Single A, detail::Single B>
RAUM_FAST auto floor_div(const A& a, const B& b) noexcept {
    using T = detail::Common<A, B>;
    if constexpr (Floating<T>) {
        return round((static_cast<T>(a) - floor_mod(a, b)) / static_cast<T>(b));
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
    if (!(first < end)) return first;
    if constexpr (Floating<T>) {
        const T value = static_cast<T>(x);
        if (first <= value && value < end) return value;
        // Reducing a far value first keeps the bits of `lo` from being rounded away.
        const T period = end - first;
        const T reduced = abs(value) > period ? floor_mod(value, period) : value;
        const T result = first + floor_mod(reduced - first, period);
        return result >= end ? first : result;
    } else {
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
        if (!(size > 0)) return end - start;
        // Remainders toward zero leave small values as they are, so that a small step stays exact.
        const auto reduce = [size](T x) RAUM_LAMBDA { return floor_mod(x, x < 0 ? -size : size); };
        const T step = reduce(reduce(end) - reduce(start));
        if (step > 0) return step > size - step ? step - size : step;
        return -step >= size + step ? step + size : step;
    } else {
        using Signed = std::make_signed_t<T>;
        using Unsigned = std::make_unsigned_t<decltype(+T{})>;  // Holds any period, and cannot overflow.
        if (!(period > 0)) return static_cast<Signed>(static_cast<Unsigned>(to) - static_cast<Unsigned>(from));
        const auto size = static_cast<Unsigned>(period);
        const Unsigned start = floor_mod(from, size);
        const Unsigned end = floor_mod(to, size);
        const Unsigned ahead = end >= start ? end - start : size - (start - end);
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
