/// @file
/// Conversions from double to float that are sure to round.
///
/// On x86, g++ 12 takes two or four conversions to float and back, once they share a register, for no conversion at
/// all. So a double becomes a float that is returned or stored by `round_to`, or as part of a `Vec`. Both hide the
/// float from that optimiser, which may cost a move between registers. g++ 13.4 is right.
#pragma once

#include <raum/base/isa.hpp>
#include <raum/base/traits.hpp>

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 14 && defined(__SSE2_MATH__) && RAUM_OPTIMIZING && !RAUM_GPU
/// Makes variables that were just converted from the type `From` keep their rounding.
#define RAUM_KEEP_ROUNDING(From, ...) ::raum::detail::keep_rounding<From>(__VA_ARGS__)

namespace raum::detail::inline RAUM_ISA {

RAUM_INLINE void hide(float& x) noexcept {
    __asm__("" : "+x"(x));
}

/// Two are hidden as one, so that one instruction can still convert them.
RAUM_INLINE void hide(float& x, float& y, OneOf<float> auto&... rest) noexcept {
#if defined(__x86_64__)
    using Pair = float __attribute__((vector_size(8)));
    Pair pair{x, y};
    __asm__("" : "+x"(pair));
    x = pair[0];
    y = pair[1];
#else
    hide(x);
    hide(y);
#endif
    if constexpr (sizeof...(rest) != 0) hide(rest...);
}

template <VecElement From, VecElement T>
RAUM_INLINE constexpr void keep_rounding([[maybe_unused]] T& first, [[maybe_unused]] OneOf<T> auto&... rest) noexcept {
    if constexpr (is_same<From, double> && is_same<T, float>) {
        if (!RAUM_CONSTANT_EVALUATED()) hide(first, rest...);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
#else
#define RAUM_KEEP_ROUNDING(From, ...) static_cast<void>(0)
#endif

namespace raum::detail::inline RAUM_ISA {

/// `x`, rounded to a `T`.
template <Real T, Numeric From>
RAUM_FAST T round_to(From x) noexcept {
    T result = static_cast<T>(x);
    RAUM_KEEP_ROUNDING(From, result);
    return result;
}

}  // namespace raum::detail::inline RAUM_ISA
