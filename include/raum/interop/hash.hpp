/// @file
/// `std::hash` of every value type, so that it can be the key of an unordered container.
#pragma once

#include <raum/base/warnings.hpp>
RAUM_BEGIN_HEADER

#include <raum/interop/describe.hpp>

#include <functional>

namespace raum::detail::inline RAUM_ISA {

struct HashSink {
    std::uint64_t state = 0;

    constexpr void text(std::string_view /*words*/) const noexcept {}
    constexpr void word(std::string_view /*name*/, unsigned code) noexcept { number(code); }

    /// Each step is one to one, and carries high bits down, so that neighbouring cells of a grid spread out.
    template <Single T>
    constexpr void number(T x) noexcept {
        std::uint64_t bits = 0;
        if constexpr (Floating<T>)
            bits = (to_bits(x) & ~sign_bit<T>) == 0 ? 0 : to_bits(x);
        else
            bits = static_cast<std::make_unsigned_t<T>>(x);
        state = (state ^ bits ^ bits >> 32U) * 0x9e3779b97f4a7c15U + 1;
        state ^= state >> 32U;
    }
};

}  // namespace raum::detail::inline RAUM_ISA

/// Equal values hash alike, 0 and -0 too. The hash may change between releases, so do not store it.
template <raum::detail::Describable X>
    requires std::is_class_v<X>
struct std::hash<X> {
    /// The hash of `x`.
    RAUM_FAST std::size_t operator()(const X& x) const noexcept {
        raum::detail::HashSink sink;
        raum::detail::describe(sink, x);
        sink.number(0);
        return static_cast<std::size_t>(sink.state);
    }
};

RAUM_END_HEADER
