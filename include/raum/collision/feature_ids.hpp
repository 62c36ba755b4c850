/// @file
/// The id of a manifold's point names a feature of each shape: a corner, an edge, or with zero the inside of a face.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The feature of the first shape is in the low 16 bits, and that of the second in the high ones.
using FeaturePair = std::uint32_t;

/// 2^32 over the golden ratio, which spreads consecutive numbers evenly (Knuth, "Sorting and Searching", 6.4).
RAUM_CONSTANT std::uint64_t golden_multiplier = 0x9E3779B9;

RAUM_FAST std::uint32_t scattered(std::uint32_t x) noexcept {
    return static_cast<std::uint32_t>(x * golden_multiplier);
}

/// These two are features of the first shape.
RAUM_FAST FeaturePair corner_feature(std::uint32_t id) noexcept {
    return id % 0x7FFF + 1;
}

/// It is the same in either direction, and so in both faces of the edge.
RAUM_FAST FeaturePair edge_feature(FeaturePair from, FeaturePair to) noexcept {
    return scattered(from * to + ((from + to) << 10)) >> 17 | 0x8000;
}

/// The same features, with the shapes in the other order.
RAUM_FAST FeaturePair exchanged(FeaturePair pair) noexcept {
    return pair >> 16 | (pair & 0xFFFF) << 16;
}

/// A factor from 1 to 17/16 that breaks ties among the points of a regular patch, in the same way in every frame and
/// in either order of the shapes.
RAUM_FAST double favour_of(FeaturePair pair) noexcept {
    const std::uint32_t first = pair & 0xFFFF;
    const std::uint32_t second = pair >> 16;
    return mul_add(static_cast<double>(scattered(first * second + first + second)), 0x1p-36, 1);
}

}  // namespace raum::detail::inline RAUM_ISA
