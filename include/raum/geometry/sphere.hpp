/// @file
/// Spheres.
#pragma once

#include <raum/geometry/aabb.hpp>

namespace raum {

/// A solid ball. A zero radius makes it a point, and with a negative one every query takes it for empty.
template <Real T, int N>
struct Sphere {
    using Scalar = T;  ///< The number type.

    Vec<T, N> center;  ///< The centre.
    T radius;          ///< The radius.

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Sphere<U, N>() const noexcept {
        return {Vec<U, N>(center), detail::round_to<U>(radius)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Sphere&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The centre.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Sphere<T, N>& sphere) noexcept {
    return sphere.center;
}

/// The area of a sphere's surface, or of a circle's disc.
template <Floating T, int N>
RAUM_FAST T area_of(const Sphere<T, N>& sphere) noexcept {
    return detail::mul(detail::mul(sphere.radius, sphere.radius), N == 2 ? pi<T> : 4 * pi<T>);
}

/// The volume.
template <Floating T>
RAUM_FAST T volume_of(const Sphere<T>& sphere) noexcept {
    return detail::mul(detail::mul(sphere.radius, sphere.radius), detail::mul(sphere.radius, T(4 * pi<double> / 3)));
}

/// The sphere with `margin` added to its radius. It shrinks no further than to zero.
template <Real T, int N>
RAUM_FAST Sphere<T, N> expanded(const Sphere<T, N>& sphere, const detail::Given<T>& margin) noexcept {
    return {sphere.center, component_max(sphere.radius + margin, T(0))};
}

/// The smallest sphere, within a few roundings, that holds both.
template <Floating T, int N>
RAUM_FUNC Sphere<T, N> merge(const Sphere<T, N>& a, const Sphere<T, N>& b) noexcept {
    const T apart = distance(a.center, b.center);
    if (apart + b.radius <= a.radius) return a;
    if (apart + a.radius <= b.radius) return b;
    const Vec<T, N> center = lerp(a.center, b.center, detail::mul((apart + (b.radius - a.radius)) / apart, T(0.5)));
    // Measured from the rounded centre, and raised past the roundings of `contains`.
    const T radius = component_max(distance(center, a.center) + a.radius, distance(center, b.center) + b.radius);
    return {center, detail::mul(radius, 1 + 3 * detail::epsilon<T>)};
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <Real T, int N>
struct ShapeTraits<Sphere<T, N>> : TraitsBase<Vec<T, N>> {
    using Ball = Sphere<T, N>;

    RAUM_FAST static T radius(const Ball& ball) noexcept { return ball.radius; }
    RAUM_FAST static MaskOf<T> has_negative_size(const Ball& ball) noexcept { return ball.radius < T(0); }
    RAUM_FAST static Aabb<T, N> bounds(const Ball& ball) noexcept {
        if (!RAUM_LIKELY(!has_negative_size(ball))) return Aabb<T, N>::empty();
        return Aabb<T, N>::from_center(ball.center, Vec<T, N>::splat(ball.radius));
    }
    RAUM_FAST static T reach(const Ball& ball, const Vec<T, N>& normal) noexcept {
        return dot(normal, ball.center) + ball.radius;
    }
    RAUM_FAST static std::array<Vec<T, N>, 1> corners(const Ball& ball) noexcept { return {ball.center}; }
    RAUM_FUNC static Mat3d covariance(const Ball& ball) noexcept {
        return Mat3d::scaling(mul<double>(ball.radius, ball.radius) / (N + 2));
    }
};

}  // namespace raum::detail::inline RAUM_ISA
