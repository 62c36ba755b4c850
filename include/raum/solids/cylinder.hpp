/// @file
/// Cylinders.
#pragma once

#include <raum/core/record.hpp>
#include <raum/solids/revolved_points.hpp>
#include <raum/solids/revolved_rays.hpp>

namespace raum {

/// A solid cylinder with flat ends. If they are equal, it is a level disc, square to +y. With a negative radius, every
/// query takes it for empty.
template <Floating T>
struct Cylinder {
    using Scalar = T;  ///< The number type.

    Vec3<T> a;  ///< The centre of one end.
    Vec3<T> b;  ///< The centre of the other.
    T radius;   ///< The radius.

    /// Converts the precision.
    template <Floating U>
    RAUM_FAST RAUM_EXPLICIT operator Cylinder<U>() const noexcept {
        return {Vec3<U>(a), Vec3<U>(b), detail::round_to<U>(radius)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Cylinder&) const noexcept = default;
};

using Cylinderf = Cylinder<float>;   ///< A cylinder in float.
using Cylinderd = Cylinder<double>;  ///< A cylinder in double.

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_RECORD(Cylinder<T>, "Cylinder", a, b, radius);

template <Floating T>
struct ShapeTraits<Cylinder<T>> : RevolvedTraits<Cylinder<T>, T> {
    RAUM_FAST static TruncatedCone truncated_cone(const Cylinder<T>& c) noexcept {
        return {widen(c.a), widen(c.b), c.radius, c.radius};
    }
    RAUM_FUNC static Mat3d covariance(const Cylinder<T>& c) noexcept {
        const TruncatedCone solid = truncated_cone(c);
        return axial_covariance(solid.axis(), distance_squared(solid.start, solid.end) / 12,
                                mul(mul<double>(c.radius, c.radius), 0.25));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The centre.
template <Floating T>
RAUM_FAST Vec3<T> center_of(const Cylinder<T>& cylinder) noexcept {
    return center_of(Segment<T>{cylinder.a, cylinder.b});
}

/// The area of the surface, with both ends. An empty one gives zero.
template <Floating T>
RAUM_FAST T area_of(const Cylinder<T>& cylinder) noexcept {
    const T radius = component_max(cylinder.radius, T(0));
    return detail::mul(detail::mul(radius, 2 * pi<T>), radius + distance(cylinder.a, cylinder.b));
}

/// The volume. An empty one gives zero.
template <Floating T>
RAUM_FAST T volume_of(const Cylinder<T>& cylinder) noexcept {
    return detail::mul(area_of(Circle<T>{{}, component_max(cylinder.radius, T(0))}), distance(cylinder.a, cylinder.b));
}

/// The smallest sphere, within a few roundings, that `contains` it. An empty one gives a radius of zero at the origin.
template <Floating T>
RAUM_FUNC Sphere<T> bounding_sphere(const Cylinder<T>& cylinder) noexcept {
    return detail::sphere_round(cylinder, center_of(cylinder));
}

/// The cylinder with its side and its ends moved out by `margin`. It shrinks no further than to zero.
template <Floating T>
RAUM_FUNC Cylinder<T> expanded(const Cylinder<T>& cylinder, detail::Given<T> margin) noexcept {
    const detail::TruncatedCone solid = detail::truncated_cone_of(cylinder);
    const Vec3d step = solid.axis() * component_max(double{margin}, detail::mul(solid.height(), -0.5));
    return {Vec3<T>(solid.start - step), Vec3<T>(solid.end + step), component_max(cylinder.radius + margin, T(0))};
}

/// The transformed cylinder or, if the transform shears it or makes it oval, a cylinder that encloses it. An empty one
/// stays empty.
template <Floating T, detail::TransformOf<T, 3> X>
RAUM_FUNC Cylinder<T> transformed(const X& x, const Cylinder<T>& cylinder) noexcept {
    const Cylinder<T> moved{transform_point(x, cylinder.a), transform_point(x, cylinder.b), cylinder.radius};
    if (cylinder.radius < 0) return moved;
    const detail::TruncatedCone image = detail::truncated_cone_of(moved);
    const detail::DiscImage disc =
        detail::disc_image(detail::wide_linear_part(x), detail::truncated_cone_of(cylinder), image);
    const Vec3d lean = image.axis() * disc.lean;
    return {Vec3<T>(image.start - lean), Vec3<T>(image.end + lean), detail::round_to<T>(disc.radius)};
}

/// A cylinder in float, measured from `origin`.
template <detail::OneOf<double> T>
RAUM_FAST Cylinderf relative_to(const Vec3d& origin, const Cylinder<T>& cylinder) noexcept {
    return Cylinderf(Cylinder<T>{cylinder.a - origin, cylinder.b - origin, cylinder.radius});
}

}  // namespace raum::inline RAUM_ISA
