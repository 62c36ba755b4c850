/// @file
/// Sums and products of doubles without rounding error (Dekker 1971; Shewchuk, "Adaptive Precision Floating-Point
/// Arithmetic", 1997).
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The number high + low, where low is the rounding error of high.
struct TwoPart {
    double high;
    double low;
};

#if RAUM_EXCESS_PRECISION && RAUM_GNU
/// An x87 rounds a sum twice, and from midway between two doubles may go the wrong way. The error then fits no double.
RAUM_FAST TwoPart exact_sum(double a, double b) noexcept {
    const long double wide = static_cast<long double>(a) + b;
    const long double b_share = wide - a;
    const long double lost = (a - (wide - b_share)) + (b - b_share);
    const double first = rounded(static_cast<double>(wide));
    const long double mirrored = wide + (wide - first);
    const double other = rounded(static_cast<double>(mirrored));
    const double sum = lost * (wide - first) > 0 && other == mirrored ? other : first;
    return {sum, rounded(static_cast<double>((wide - sum) + lost))};
}
#else
RAUM_FAST TwoPart exact_sum(double a, double b) noexcept {
    const double sum = rounded(a + b);
    const double b_share = rounded(sum - a);
    const double a_share = rounded(sum - b_share);
    return {sum, rounded(rounded(a - a_share) + rounded(b - b_share))};
}
#endif

/// What rounding took from `difference`, which is a - b.
template <Real T>
RAUM_FAST T error_of_difference(const T& a, const T& b, const T& difference) noexcept {
    const T b_share = rounded(a - difference);
    const T a_share = rounded(difference + b_share);
    return rounded(rounded(a - a_share) + rounded(b_share - b));
}

/// Splits `a` into two halves of 26 bits, whose products are exact.
RAUM_FAST TwoPart split_halves(double a) noexcept {
    const double stretched = rounded(a * (0x1p27 + 1));
    const double high = rounded(stretched - rounded(stretched - a));
    return {high, rounded(a - high)};
}

/// Exact unless the product overflows or underflows.
RAUM_FAST TwoPart exact_product(double a, double b) noexcept {
    const TwoPart x = split_halves(a);
    const TwoPart y = split_halves(b);
    const double product = rounded(a * b);
    const double upper = rounded(rounded(mul(x.high, y.high) - product) + mul(x.high, y.low));
    return {product, rounded(rounded(upper + mul(x.low, y.high)) + mul(x.low, y.low))};
}

/// An exact running sum of up to `Capacity` doubles, kept as parts whose bits do not overlap, smallest first.
template <int Capacity>
struct ExactSum {
    double parts[static_cast<unsigned>(Capacity)];
    int count = 0;

    constexpr void add(double term) noexcept {
        if (term == 0) return;
        int kept = 0;
        for (int i = 0; i < count; ++i) {
            const TwoPart sum = exact_sum(term, parts[i]);
            if (sum.low != 0) parts[kept++] = sum.low;
            term = sum.high;
        }
        if (term != 0) parts[kept++] = term;
        count = kept;
    }

    /// Adds two terms.
    constexpr void add_product(double a, double b) noexcept {
        const TwoPart product = exact_product(a, b);
        add(product.low);
        add(product.high);
    }

    /// Adds four terms.
    constexpr void add_product(double a, double b, double c) noexcept {
        const TwoPart product = exact_product(a, b);
        if (product.low != 0) add_product(product.low, c);
        add_product(product.high, c);
    }

    /// The sum to about the last bit. Its sign is exact.
    RAUM_FUNC double value() const noexcept {
        double total = 0;
        for (int i = 0; i < count; ++i) total = rounded(total + parts[i]);
        return total == 0 && count > 0 ? mul(parts[count - 1], epsilon<double>) : total;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
