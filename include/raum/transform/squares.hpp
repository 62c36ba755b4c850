/// @file
/// The range check that the quick routes of the transforms share.
#pragma once

#include <raum/core/vec_length.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `dot(v, v)`, to be judged by `is_safe_square`. An overflow is an error at compile time, so there a square that would
/// be too large, or no number, is zero.
template <Real T, int N>
RAUM_FAST T square_to_check(const Vec<T, N>& v) noexcept {
    if constexpr (Floating<T>) {
        constexpr T root_of_quarter_largest = is_same<T, float> ? T(0x1p63f) : T(0x1p511);
        if (RAUM_CONSTANT_EVALUATED() && !(is_finite(v) && max_component(abs(v)) < root_of_quarter_largest)) return 0;
    }
    return dot(v, v);
}

/// `v` if its square is in range, else the same direction at a length of about 1.
template <Real T, int N>
RAUM_FAST Vec<T, N> with_safe_square(const Vec<T, N>& v) noexcept {
    const auto safe = is_safe_square(square_to_check(v));
    if (RAUM_LIKELY(all_of(safe))) return v;
    return select(safe, v, rescaled(v));
}

}  // namespace raum::detail::inline RAUM_ISA
