/// @file
/// From the bits of a mask to the numbers of its lanes.
#pragma once

#include <raum/base/isa.hpp>
#include <raum/base/traits.hpp>

namespace raum::detail::inline RAUM_ISA {

/// For each set of lanes, as bits, their numbers in order.
template <unsigned Width, Integral Number>
struct LaneLists {
    alignas(16) Number of[1U << Width][Width]{};
    std::uint8_t count[1U << Width]{};

    constexpr LaneLists() noexcept {
        for (unsigned bits = 0; bits < 1U << Width; ++bits) {
            for (unsigned lane = 0; lane < Width; ++lane) {
                if (bits >> lane & 1U) of[bits][count[bits]++] = static_cast<Number>(lane);
            }
        }
    }
};

template <unsigned Width, Integral Number>
inline constexpr LaneLists<Width, Number> lane_lists{};

}  // namespace raum::detail::inline RAUM_ISA
