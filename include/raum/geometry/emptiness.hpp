/// @file
/// Shapes that hold no point because a size is negative.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/geometry/obb.hpp>
#include <raum/geometry/shapes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether a radius or a half extent is negative. NaN is not.
template <AnyShape S>
RAUM_FAST MaskOf<ScalarOf<S>> has_negative_size([[maybe_unused]] const S& shape) noexcept {
    using T = ScalarOf<S>;
    if constexpr (is_a<S, Sphere> || is_a<S, Capsule>)
        return shape.radius < T(0);
    else if constexpr (is_a<S, Obb>)
        return min_component(shape.half_extents) < T(0);
    else if constexpr (is_a<S, Aabb>)
        return shape.is_empty();
    else
        return false;
}

}  // namespace raum::detail::inline RAUM_ISA
