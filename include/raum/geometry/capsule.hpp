/// @file
/// Capsules.
#pragma once

#include <raum/geometry/segment.hpp>
#include <raum/geometry/sphere.hpp>

namespace raum {

/// The points within `radius` of a segment. The ends may be equal. With a negative radius, every query takes it for
/// empty.
template <Real T, int N>
struct Capsule {
    using Scalar = T;  ///< The number type.

    Vec<T, N> a;  ///< The centre of one cap.
    Vec<T, N> b;  ///< The centre of the other.
    T radius;     ///< The radius.

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Capsule<U, N>() const noexcept {
        return {Vec<U, N>(a), Vec<U, N>(b), detail::round_to<U>(radius)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Capsule&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The centre.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Capsule<T, N>& capsule) noexcept {
    return center_of(Segment<T, N>{capsule.a, capsule.b});
}

/// The area of a capsule's surface, or of a 2D capsule.
template <Floating T, int N>
RAUM_FAST T area_of(const Capsule<T, N>& capsule) noexcept {
    const T girth = detail::mul(capsule.radius, N == 2 ? T(2) : 2 * pi<T>);
    return detail::mul_add(girth, distance(capsule.a, capsule.b), area_of(Sphere<T, N>{capsule.a, capsule.radius}));
}

/// The volume.
template <Floating T>
RAUM_FAST T volume_of(const Capsule<T>& capsule) noexcept {
    return detail::mul_add(area_of(Circle<T>{{}, capsule.radius}), distance(capsule.a, capsule.b),
                           volume_of(Sphere<T>{capsule.a, capsule.radius}));
}

/// The capsule with `margin` added to its radius. It shrinks no further than to zero.
template <Real T, int N>
RAUM_FAST Capsule<T, N> expanded(const Capsule<T, N>& capsule, const detail::Given<T>& margin) noexcept {
    return {capsule.a, capsule.b, component_max(capsule.radius + margin, T(0))};
}

/// The points within `margin` of a segment. A negative margin counts as zero.
template <Real T, int N>
RAUM_FAST Capsule<T, N> expanded(const Segment<T, N>& segment, const detail::Given<T>& margin) noexcept {
    return {segment.a, segment.b, component_max(margin, T(0))};
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

/// The covariance of a shape that is round about the unit `axis`, from its variances along and across that.
template <Floating T>
RAUM_FUNC Mat3<T> axial_covariance(const Vec3<T>& axis, T along, T across) noexcept {
    return Mat3<T>::scaling(across) + outer_product(axis, axis) * (along - across);
}

template <Real T, int N>
struct ShapeTraits<Capsule<T, N>> : TraitsBase<Vec<T, N>> {
    RAUM_FAST static T radius(const Capsule<T, N>& c) noexcept { return c.radius; }
    RAUM_FAST static MaskOf<T> has_negative_size(const Capsule<T, N>& c) noexcept { return c.radius < T(0); }
    RAUM_FAST static Aabb<T, N> bounds(const Capsule<T, N>& c) noexcept {
        if (!RAUM_LIKELY(!has_negative_size(c))) return Aabb<T, N>::empty();
        return {component_min(c.a, c.b) - c.radius, component_max(c.a, c.b) + c.radius};
    }
    RAUM_FAST static T reach(const Capsule<T, N>& c, const Vec<T, N>& normal) noexcept {
        return larger_or_nan(dot(normal, c.a), dot(normal, c.b)) + c.radius;
    }
    RAUM_FAST static std::array<Vec<T, N>, 2> corners(const Capsule<T, N>& c) noexcept { return {c.a, c.b}; }

    /// A cylinder and two half balls, each by its share of the mass.
    RAUM_FUNC static Mat3d covariance(const Capsule<T, N>& c) noexcept {
        const Vec3d span = widen(c.b) - widen(c.a);
        const double half = mul(length(span), 0.5);
        const double r = c.radius;
        const double cap_length = mul(r, N == 2 ? pi<double> / 4 : 2.0 / 3);  // of a cylinder of the same mass
        const double cap_center = mul(r, N == 2 ? 4 / (3 * pi<double>) : 3.0 / 8);
        const double in_caps = divide_or(cap_length, cap_length + half, 0);
        const double ball = mul(mul(r, r), 1.0 / (N + 2));
        const double across = lerp(mul(mul(r, r), 1.0 / (N + 1)), ball, in_caps);
        const double along =
            lerp(mul(mul(half, half), 1.0 / 3), mul_add(half, mul_add(cap_center, 2, half), ball), in_caps);
        return axial_covariance(normalize(span), along, across);
    }
};

}  // namespace raum::detail::inline RAUM_ISA
