/// @file
/// A loop that is written out, so that what it indexes can stay in registers.
#pragma once

#include <raum/base/isa.hpp>

#include <type_traits>
#include <utility>

namespace raum::detail::inline RAUM_ISA {

template <int From, class F, int... Steps>
RAUM_INLINE constexpr void call_with_each(const F& f, std::integer_sequence<int, Steps...> /*steps*/) noexcept {
    (f(std::integral_constant<int, From + Steps>{}), ...);
}

/// Calls `f(std::integral_constant<int, From>{})` and so on, up to `End`.
template <int End, int From = 0, class F>
RAUM_INLINE constexpr void unrolled(const F& f) noexcept {
    call_with_each<From>(f, std::make_integer_sequence<int, End - From>{});
}

}  // namespace raum::detail::inline RAUM_ISA
