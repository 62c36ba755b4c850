/// @file
/// Line segments.
#pragma once

#include <raum/geometry/aabb.hpp>

namespace raum {

/// The points between two ends, which may be equal.
template <Real T, int N>
struct Segment {
    using Scalar = T;  ///< The number type.

    Vec<T, N> a;  ///< The end at t = 0.
    Vec<T, N> b;  ///< The end at t = 1.

    /// The point a share `t` of the way from `a` to `b`, exact at both ends.
    RAUM_FAST Vec<T, N> point_at(const T& t) const noexcept { return lerp(a, b, t); }

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Segment<U, N>() const noexcept {
        return {Vec<U, N>(a), Vec<U, N>(b)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Segment&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The midpoint.
template <Real T, int N>
RAUM_FAST Vec<T, N> center_of(const Segment<T, N>& segment) noexcept {
    return segment.a * T(0.5f) + segment.b * T(0.5f);
}

/// The distance between the ends.
template <Real T, int N>
RAUM_FAST T length(const Segment<T, N>& segment) noexcept {
    return distance(segment.a, segment.b);
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <Real T, int N>
struct ShapeTraits<Segment<T, N>> : TraitsBase<Vec<T, N>> {
    RAUM_FAST static Aabb<T, N> bounds(const Segment<T, N>& s) noexcept {
        return {component_min(s.a, s.b), component_max(s.a, s.b)};
    }
    RAUM_FAST static T reach(const Segment<T, N>& s, const Vec<T, N>& normal) noexcept {
        return larger_or_nan(dot(normal, s.a), dot(normal, s.b));
    }
    RAUM_FAST static std::array<Vec<T, N>, 2> corners(const Segment<T, N>& s) noexcept { return {s.a, s.b}; }
    RAUM_FUNC static Mat3d covariance(const Segment<T, N>& s) noexcept {
        const Vec3d span = widen(s.b) - widen(s.a);
        return outer_product(span, span) / 12;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
