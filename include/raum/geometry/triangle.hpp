/// @file
/// Triangles.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/segment.hpp>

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
    RAUM_FAST RAUM_EXPLICIT operator Triangle<U, N>() const noexcept {
        return {Vec<U, N>(a), Vec<U, N>(b), Vec<U, N>(c)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Triangle&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_COLD Vec3<T> careful_barycentric(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    const Vec3d corners[3] = {widen(triangle.a), widen(triangle.b), widen(triangle.c)};
    if (const auto weights = plane_weights(corners, widen(p))) return Vec3<T>(*weights);
    const int from = longest_edge(corners);
    const int to = (from + 1) % 3;
    Vec3d weights{};
    weights[to] = parameter_along(corners[to] - corners[from], widen(p) - corners[from]);
    weights[from] = 1 - weights[to];
    return Vec3<T>(weights);
}

template <Real T, int N>
struct ShapeTraits<Triangle<T, N>> : TraitsBase<Vec<T, N>> {
    RAUM_FAST static Aabb<T, N> bounds(const Triangle<T, N>& t) noexcept {
        return {component_min(component_min(t.a, t.b), t.c), component_max(component_max(t.a, t.b), t.c)};
    }
    RAUM_FAST static T reach(const Triangle<T, N>& t, const Vec<T, N>& normal) noexcept {
        return larger_or_nan(larger_or_nan(dot(normal, t.a), dot(normal, t.b)), dot(normal, t.c));
    }
    RAUM_FAST static std::array<Vec<T, N>, 3> corners(const Triangle<T, N>& t) noexcept { return {t.a, t.b, t.c}; }
    RAUM_FUNC static Mat3d covariance(const Triangle<T, N>& t) noexcept {
        using Side = ShapeTraits<Segment<T, N>>;
        return (Side::covariance({t.a, t.b}) + Side::covariance({t.b, t.c}) + Side::covariance({t.c, t.a})) / 3;
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The mean of the corners.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Triangle<T, N>& triangle) noexcept {
    return triangle.a + ((triangle.b - triangle.a) + (triangle.c - triangle.a)) * T(detail::Element<T>(1.0 / 3));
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
    return detail::round_to<T>(
        detail::mul(length(cross(detail::widen(triangle.b) - a, detail::widen(triangle.c) - a)), 0.5));
}

/// The weights of a, b and c, which add up to 1, that give `p` or its projection onto the triangle's plane. One is
/// negative if that lies outside. A triangle of zero area gives the weights along its longest edge.
template <Floating T, int N>
RAUM_FAST Vec3<T> barycentric(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    if (detail::has_quick_route()) {
        const Vec3<T> first = detail::in_3d(triangle.b - triangle.a);
        const Vec3<T> second = detail::in_3d(triangle.c - triangle.a);
        const Vec3<T> normal = cross(first, second);
        const T square = dot(normal, normal);
        const T first_square = length_squared(swizzle<1, 2, 0>(first) * swizzle<2, 0, 1>(second));
        if (RAUM_LIKELY(detail::is_reliable_cross(square, first_square))) {
            const Vec3<T> moment = cross(normal, detail::in_3d(p - triangle.a));
            const T u = dot(second, moment) / square;
            const T v = 0 - dot(first, moment) / square;
            const T rest = 1 - u - v;
            if (RAUM_LIKELY(is_finite(rest))) return {rest, u, v};
        }
    }
    return detail::careful_barycentric(triangle, p);
}

}  // namespace raum::inline RAUM_ISA
