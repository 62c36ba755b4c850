/// @file
/// When a function may work in the caller's precision, and keep its careful route for hard input.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A quick route finds out afterwards that it overflowed, which at compile time is an error. Under RAUM_DETERMINISTIC,
/// run time must give the bits of compile time. So both take the careful route for all input.
RAUM_FAST bool has_quick_route() noexcept {
    return !deterministic && !RAUM_CONSTANT_EVALUATED();
}

/// Whether `x` is positive, and its square loses nothing to underflow or overflow.
template <Floating T>
RAUM_FAST bool has_safe_square(T x) noexcept {
    constexpr Bits<T> first = to_bits(T(is_same<T, float> ? 0x1p-51 : 0x1p-484));
    constexpr Bits<T> last = to_bits(T(is_same<T, float> ? 0x1p62 : 0x1p510));
    return RAUM_BIT_CAST(Bits<T>, x) - first <= last - first;
}

/// Whether a cross product lost less than two bits to cancellation, and has a safe square. Each of its components is
/// the difference of two terms, and `first_square` is the sum of the squares of the first ones.
template <Floating T>
RAUM_FAST bool is_reliable_cross(T square, T first_square) noexcept {
    return is_safe_square(square) && first_square < 15 * square;
}

/// (x + y) + z of `a` in the first two lanes, and of `b` in the last two.
template <Quad Q>
RAUM_FAST Q sum_three_lanes(const Q& a, const Q& b) noexcept {
    const Q xy = shuffle<0, 1, 0, 1>(a, b);
    return xy + shuffle<1, 0, 3, 2>(xy) + shuffle<2, 2, 2, 2>(a, b);
}

/// `normalize` for what should be a unit vector already. One step of Newton's method squares a small error.
template <Floating T, int N>
RAUM_FAST Vec<T, N> renormalized(const Vec<T, N>& v) noexcept {
    constexpr T root_of_epsilon = T(is_same<T, float> ? 0x1p-12 : 0x1p-26);
    if (has_quick_route()) {
        const T excess = dot(v, v) - 1;
        if (RAUM_LIKELY(abs(excess) < root_of_epsilon)) return v + v * mul(excess, T(-0.5));
    }
    return normalize(v);
}

}  // namespace raum::detail::inline RAUM_ISA
