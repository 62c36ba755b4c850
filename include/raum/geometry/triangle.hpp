/// @file
/// Triangles.
#pragma once

#include <raum/geometry/widened.hpp>

namespace raum {

/// A filled triangle. In 3D it has two sides, and its normal is along `cross(b - a, c - a)`.
template <Real T, int N>
struct Triangle {
    using Scalar = T;  ///< The number type.

    Vec<T, N> a;  ///< The first corner.
    Vec<T, N> b;  ///< The second corner.
    Vec<T, N> c;  ///< The third corner.

    /// `a + u (b - a) + v (c - a)`.
    RAUM_FAST Vec<T, N> point_at(const T& u, const T& v) const noexcept { return a + ((b - a) * u + (c - a) * v); }

    /// Converts the precision.
    template <Real U>
    RAUM_FAST explicit operator Triangle<U, N>() const noexcept {
        return {Vec<U, N>(a), Vec<U, N>(b), Vec<U, N>(c)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Triangle&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The mean of the corners.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Triangle<T, N>& triangle) noexcept {
    return triangle.a + ((triangle.b - triangle.a) + (triangle.c - triangle.a)) / T(3);
}

/// The unit normal, accurate for slivers too. A triangle of zero area gives zero.
template <Floating T>
RAUM_FUNC Vec3<T> normal_of(const Triangle<T>& triangle) noexcept {
    const Vec3d a = detail::widen(triangle.a);
    const Vec3d first = detail::in_range<T>(detail::widen(triangle.b) - a);
    return Vec3<T>(normalize(cross(first, detail::in_range<T>(detail::widen(triangle.c) - a))));
}

/// The area, which is never negative.
template <Floating T, int N>
RAUM_FUNC T area_of(const Triangle<T, N>& triangle) noexcept {
    const Vec3d a = detail::widen(triangle.a);
    return static_cast<T>(
        detail::mul(length(cross(detail::widen(triangle.b) - a, detail::widen(triangle.c) - a)), 0.5));
}

/// The weights of a, b and c, which add up to 1, that give `p` or its projection onto the triangle's plane. One is
/// negative if that lies outside. A triangle of zero area gives the weights along its longest edge.
template <Floating T, int N>
RAUM_FUNC Vec3<T> barycentric(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    const Vec3d corners[3] = {detail::widen(triangle.a), detail::widen(triangle.b), detail::widen(triangle.c)};
    if (const auto weights = detail::plane_weights(corners, detail::widen(p))) return Vec3<T>(*weights);
    const int from = detail::longest_edge(corners);
    const int to = (from + 1) % 3;
    Vec3d weights{};
    weights[to] = detail::parameter_along(corners[to] - corners[from], detail::widen(p) - corners[from]);
    weights[from] = 1 - weights[to];
    return Vec3<T>(weights);
}

}  // namespace raum::inline RAUM_ISA
