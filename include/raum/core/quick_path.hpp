/// @file
/// Telling ordinary input from hard input, and keeping the careful route for hard input out of the caller's way.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether the size of `x` is so near to 1 that a product or quotient of `Factors` such numbers is a normal number,
/// with a few powers of two to spare. Zero and NaN are not.
template <int Factors, Real T>
RAUM_FAST MaskOf<T> is_moderate(const T& x) noexcept {
    using E = Element<T>;
    constexpr Bits<E> reach = Bits<E>{(is_same<T, double> ? 1000 : 120) / Factors} << fraction_bits<E>;
    constexpr Bits<E> first = to_bits(E(1)) - reach;
    if constexpr (Floating<T>) {
        // Doubling the bits drops the sign. They are then ordered like the sizes, so one comparison does for both ends.
        return 2 * RAUM_BIT_CAST(Bits<T>, x) - 2 * first < 4 * reach;
    } else {
        return abs(x) >= T(from_bits<E>(first)) && abs(x) < T(from_bits<E>(first + 2 * reach));
    }
}

template <class X>
inline constexpr bool holds_packs = is_pack<X>;
template <VecElement T, int N>
inline constexpr bool holds_packs<Vec<T, N>> = is_pack<T>;

template <class Function, class... Arguments>
    requires std::is_invocable_v<Function, Arguments...>
RAUM_COLD auto out_of_line(Function function, Arguments... arguments) noexcept {
    return function(arguments...);
}

/// `function(arguments...)`, out of line unless they are packs, which only inlined code can pass.
template <class Function, class... Arguments>
    requires std::is_invocable_v<Function, Arguments...>
RAUM_FAST auto rarely(Function function, const Arguments&... arguments) noexcept {
    if constexpr ((holds_packs<Arguments> || ...))
        return function(arguments...);
    else
        return out_of_line(function, arguments...);
}

/// `quick` where `is_right`, else `careful(arguments...)`. Each lane of a pack gets what a single value would.
template <Real T, class Function, class... Arguments>
    requires std::is_invocable_r_v<T, Function, Arguments...>
RAUM_FAST T quick_or(const MaskOf<T>& is_right, const T& quick, Function careful,
                     const Arguments&... arguments) noexcept {
    if (RAUM_LIKELY(all_of(is_right))) return quick;
    return select(is_right, quick, rarely(careful, arguments...));
}

/// A whole number within a half and a rounding of `x`, and never -0. Unless `can_fuse`, the size of `x` must be below
/// 1 / (2 epsilon).
template <Real T>
RAUM_FAST T nearest_whole(const T& x) noexcept {
    if constexpr (can_fuse && Floating<T>) {
        return round_down(x + T(0.5f));
    } else {
        // Near `shift` every number is whole.
        const T shift = Element<T>(1.5) / epsilon<T>;
        return rounded(rounded(x + shift) - shift);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
