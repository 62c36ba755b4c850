/// @file
/// The binary search of keyframes and of arc lengths.
#pragma once

#include <raum/base.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The last of `count` indices for which `is_reached(index)` holds, or 0. Those come before all others. The steps
/// depend on `count` alone, so that no branch is mispredicted.
template <class Test>
    requires std::is_invocable_r_v<bool, Test, std::size_t>
RAUM_FAST std::size_t last_reached(std::size_t count, const Test& is_reached) noexcept {
    std::size_t first = 0;
    while (count > 1) {
        const std::size_t half = count / 2;
        first = is_reached(first + half) ? first + half : first;
        count -= half;
    }
    return first;
}

}  // namespace raum::detail::inline RAUM_ISA
