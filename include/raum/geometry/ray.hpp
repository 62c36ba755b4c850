/// @file
/// Rays.
#pragma once

#include <raum/geometry/shapes.hpp>

namespace raum {

/// The points `origin + t * direction` for t >= 0.
template <Real T, int N>
struct Ray {
    using Scalar = T;  ///< The number type.

    Vec<T, N> origin;     ///< The point at t = 0.
    Vec<T, N> direction;  ///< The step from t = 0 to t = 1, of any length.

    /// The ray that is at `a` for t = 0 and at `b` for t = 1.
    RAUM_FAST static Ray through(const Vec<T, N>& a, const Vec<T, N>& b) noexcept { return {a, b - a}; }

    /// `origin + t * direction`.
    RAUM_FAST Vec<T, N> point_at(const T& t) const noexcept { return origin + direction * t; }

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Ray<U, N>() const noexcept {
        return {Vec<U, N>(origin), Vec<U, N>(direction)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Ray&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Real T, int N>
struct ShapeTraits<Ray<T, N>> : TraitsBase<Vec<T, N>, Family::endless> {};

}  // namespace raum::detail::inline RAUM_ISA
