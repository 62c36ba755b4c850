/// @file
/// One way to square a cross product in 2D and 3D.
#pragma once

#include <raum/core/vec_products.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The squared size of a cross product, which in 2D is a number.
template <Real T>
RAUM_FAST T square_of(const T& moment) noexcept {
    return mul(moment, moment);
}

template <Real T>
RAUM_FAST T square_of(const Vec3<T>& moment) noexcept {
    return dot(moment, moment);
}

}  // namespace raum::detail::inline RAUM_ISA
