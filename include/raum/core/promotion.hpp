/// @file
/// Products of integers, which outgrow their type.
#pragma once

#include <raum/core/vec_operators.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The type of a product of up to three `T`: for 8 bits `int`, for 16 bits `std::int64_t`, and otherwise `T`.
template <Numeric T>
using Promoted = std::conditional_t<sizeof(T) == 1, int, std::conditional_t<sizeof(T) == 2, std::int64_t, T>>;

template <Numeric T, int N>
RAUM_FAST T sum_of_components(const Vec<T, N>& v) noexcept {
    T sum = v.x + v.y;
    if constexpr (N > 2) sum += v.z;
    if constexpr (N > 3) sum += v.w;
    return sum;
}

/// `formula` of integer vectors, which may add, subtract and multiply. Only the result must fit a `Promoted<T>`.
template <class Formula, Integral T, int N, Beside<T, N>... Rest>
    requires requires(Formula formula, const Vec<T, N>& first, const Rest&... rest) {
        formula(Vec<double, N>(first), Vec<double, N>(rest)...);
    }
RAUM_FAST Promoted<T> without_overflow(Formula formula, const Vec<T, N>& first, const Rest&... rest) noexcept {
    // Unsigned numbers wrap round, which leaves a result that fits as it is, and moves any other by 2^32 or more.
    using Wrapping = Vec<std::make_unsigned_t<Promoted<T>>, N>;
    const auto result = static_cast<Promoted<T>>(formula(Wrapping(first), Wrapping(rest)...));
    if constexpr (sizeof(T) > 2) {
        [[maybe_unused]] constexpr double half_the_range = sizeof(T) == 4 ? 0x1p31 : 0x1p63;
        RAUM_ASSERT(abs(formula(Vec<double, N>(first), Vec<double, N>(rest)...) - static_cast<double>(result)) <
                        half_the_range,
                    "the result overflows its integer type: convert the arguments to a wider one");
    }
    return result;
}

}  // namespace raum::detail::inline RAUM_ISA
