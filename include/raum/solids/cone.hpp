/// @file
/// Cones.
#pragma once

#include <raum/core/record.hpp>
#include <raum/solids/revolved_points.hpp>
#include <raum/solids/revolved_rays.hpp>

namespace raum {

/// A solid cone on a disc that is square to its axis. If `apex` is `base`, it is a level disc, square to +y. With a
/// negative radius, every query takes it for empty.
template <Floating T>
struct Cone {
    using Scalar = T;  ///< The number type.

    Vec3<T> apex;  ///< The tip.
    Vec3<T> base;  ///< The centre of the disc.
    T radius;      ///< The radius of the disc.

    /// Converts the precision.
    template <Floating U>
    RAUM_FAST RAUM_EXPLICIT operator Cone<U>() const noexcept {
        return {Vec3<U>(apex), Vec3<U>(base), detail::round_to<U>(radius)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Cone&) const noexcept = default;
};

using Conef = Cone<float>;   ///< A cone in float.
using Coned = Cone<double>;  ///< A cone in double.

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_RECORD(Cone<T>, "Cone", apex, base, radius);

template <Floating T>
struct ShapeTraits<Cone<T>> : RevolvedTraits<Cone<T>, T> {
    RAUM_FAST static TruncatedCone truncated_cone(const Cone<T>& c) noexcept {
        return {widen(c.apex), widen(c.base), c.apex == c.base ? c.radius : 0, c.radius};
    }
    RAUM_FUNC static Mat3d covariance(const Cone<T>& c) noexcept {
        const TruncatedCone solid = truncated_cone(c);
        return axial_covariance(solid.axis(), mul(distance_squared(solid.start, solid.end), 3.0 / 80),
                                mul(mul<double>(c.radius, c.radius), 3.0 / 20));
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The centre of mass: a quarter of the way from the base to the apex.
template <Floating T>
RAUM_FAST Vec3<T> center_of(const Cone<T>& cone) noexcept {
    return lerp(cone.base, cone.apex, T(0.25));
}

/// The area of the surface, with the disc. An empty one gives zero.
template <Floating T>
RAUM_FAST T area_of(const Cone<T>& cone) noexcept {
    const T radius = component_max(cone.radius, T(0));
    return detail::mul(detail::mul(radius, pi<T>), radius + length(Vec2<T>{radius, distance(cone.apex, cone.base)}));
}

/// The volume. An empty one gives zero.
template <Floating T>
RAUM_FAST T volume_of(const Cone<T>& cone) noexcept {
    return detail::mul(area_of(Circle<T>{{}, component_max(cone.radius, T(0))}), distance(cone.apex, cone.base) / 3);
}

/// The smallest sphere, within a few roundings, that `contains` it. An empty one gives a radius of zero at the origin.
template <Floating T>
RAUM_FUNC Sphere<T> bounding_sphere(const Cone<T>& cone) noexcept {
    // The centre is as far from the apex as from the rim, unless that would put it behind the disc.
    const T height = distance(cone.apex, cone.base);
    const T slope = cone.radius < height ? detail::divide_or(cone.radius, height, T(0)) : 1;
    return detail::sphere_round(cone, lerp(cone.base, cone.apex, detail::mul(1 - detail::mul(slope, slope), T(0.5))));
}

/// The transformed cone or, if the transform shears it or makes it oval, a cone that encloses it. An empty one stays
/// empty.
template <Floating T, detail::TransformOf<T, 3> X>
RAUM_FUNC Cone<T> transformed(const X& x, const Cone<T>& cone) noexcept {
    const Cone<T> moved{transform_point(x, cone.apex), transform_point(x, cone.base), cone.radius};
    if (cone.radius < 0) return moved;
    const detail::TruncatedCone image = detail::truncated_cone_of(moved);
    const detail::DiscImage disc =
        detail::disc_image(detail::wide_linear_part(x), detail::truncated_cone_of(cone), image);
    // The side must clear the leaning disc where that is nearest to the apex, which backs away if that is too near.
    const double to_rim = component_max(image.height() - disc.lean, disc.lean);
    const double to_base = to_rim + detail::mul(disc.lean, 2);
    const Vec3d apex = image.start - image.axis() * (to_rim - (image.height() - disc.lean));
    return {Vec3<T>(apex), Vec3<T>(image.end + image.axis() * disc.lean),
            detail::round_to<T>(detail::mul(disc.radius, detail::divide_or(to_base, to_rim, 1)))};
}

/// A cone in float, measured from `origin`.
template <detail::OneOf<double> T>
RAUM_FAST Conef relative_to(const Vec3d& origin, const Cone<T>& cone) noexcept {
    return Conef(Cone<T>{cone.apex - origin, cone.base - origin, cone.radius});
}

}  // namespace raum::inline RAUM_ISA
