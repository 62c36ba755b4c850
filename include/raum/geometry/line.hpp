/// @file
/// Infinite lines.
#pragma once

#include <raum/geometry/shapes.hpp>
#include <raum/transform/mat.hpp>

namespace raum {

/// The points `origin + t * direction` for every t. With a zero direction it is one point.
template <Real T, int N>
struct Line {
    using Scalar = T;  ///< The number type.

    Vec<T, N> origin;     ///< The point at t = 0.
    Vec<T, N> direction;  ///< The step from t = 0 to t = 1, of any length.

    /// The line that is at `a` for t = 0 and at `b` for t = 1.
    RAUM_FAST static Line through(const Vec<T, N>& a, const Vec<T, N>& b) noexcept { return {a, b - a}; }

    /// `origin + t * direction`.
    RAUM_FAST Vec<T, N> point_at(const T& t) const noexcept { return origin + direction * t; }

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Line<U, N>() const noexcept {
        return {Vec<U, N>(origin), Vec<U, N>(direction)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Line&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The line at `offset` from `line`, on the side that the direction `toward` points to. If that is zero or along the
/// line, some side is chosen.
template <Floating T>
RAUM_FUNC Line<T> parallel_line(const Line<T>& line, detail::Given<T> offset, const Vec3<T>& toward) noexcept {
    const Vec3<T> across = line.direction == Vec3<T>::zero() ? normalize_or(toward, Vec3<T>::unit_y())
                                                             : detail::basis_along(line.direction, toward)[1];
    return {line.origin + across * offset, line.direction};
}

/// The line at `offset` from `line`: to the left of its direction if positive. A zero direction counts as +x.
template <Floating T>
RAUM_FUNC Line<T, 2> parallel_line(const Line<T, 2>& line, detail::Given<T> offset) noexcept {
    return {line.origin + any_orthogonal(line.direction) * offset, line.direction};
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <Real T, int N>
struct ShapeTraits<Line<T, N>> : TraitsBase<Vec<T, N>, Family::endless> {};

}  // namespace raum::detail::inline RAUM_ISA
