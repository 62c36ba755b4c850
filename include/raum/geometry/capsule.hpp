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
    RAUM_FAST explicit operator Capsule<U, N>() const noexcept {
        return {Vec<U, N>(a), Vec<U, N>(b), static_cast<U>(radius)};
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
