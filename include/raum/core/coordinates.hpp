/// @file
/// Polar, cylindrical and spherical coordinates.
#pragma once

#include <raum/core/vec_angles.hpp>

namespace raum {

/// A 2D point by distance and direction.
template <Real T>
struct Polar {
    using Scalar = T;  ///< The number type.

    T radius;        ///< The distance from the origin.
    Angle<T> angle;  ///< From +x toward +y.

    /// Compares the fields, not the points that they stand for.
    [[nodiscard]] RAUM_INLINE bool operator==(const Polar&) const noexcept = default;
};

/// A 3D point about the y axis, which is up.
template <Real T>
struct Cylindrical {
    using Scalar = T;  ///< The number type.

    T radius;          ///< The distance from the y axis.
    Angle<T> azimuth;  ///< From +z toward +x.
    T height;          ///< The y coordinate.

    /// Compares the fields, not the points that they stand for.
    [[nodiscard]] RAUM_INLINE bool operator==(const Cylindrical&) const noexcept = default;
};

/// A 3D point by distance and direction, with y up.
template <Real T>
struct Spherical {
    using Scalar = T;  ///< The number type.

    T radius;            ///< The distance from the origin.
    Angle<T> azimuth;    ///< From +z toward +x.
    Angle<T> elevation;  ///< From the horizon toward +y.

    /// Compares the fields, not the points that they stand for.
    [[nodiscard]] RAUM_INLINE bool operator==(const Spherical&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// Polar coordinates. The origin has the angle 0 degrees.
template <Real T = float>
RAUM_FAST Polar<T> to_polar(const Vec2<T>& v) noexcept {
    return {length(v), arctan2(v.y, v.x)};
}

/// Cylindrical coordinates. On the y axis the azimuth is 0 degrees.
template <Real T = float>
RAUM_FAST Cylindrical<T> to_cylindrical(const Vec3<T>& v) noexcept {
    return {length(v.xz()), arctan2(v.x, v.z), v.y};
}

/// Spherical coordinates. On the y axis the azimuth is 0 degrees, and at the origin the elevation is too.
template <Real T = float>
RAUM_FAST Spherical<T> to_spherical(const Vec3<T>& v) noexcept {
    const Vec3<T> direction = detail::rescaled(v);
    return {length(v), arctan2(v.x, v.z), arctan2(direction.y, length(direction.xz()))};
}

/// The point at these polar coordinates: also the velocity for a speed and a heading.
template <Real T>
RAUM_FAST Vec2<T> to_cartesian(const Polar<T>& p) noexcept {
    const SinCos<T> turn = sincos(p.angle);
    return Vec2<T>{turn.cos, turn.sin} * p.radius;
}

/// The point at these cylindrical coordinates.
template <Real T>
RAUM_FAST Vec3<T> to_cartesian(const Cylindrical<T>& c) noexcept {
    const Vec2<T> zx = to_cartesian(Polar<T>{c.radius, c.azimuth});
    return {zx.y, c.height, zx.x};
}

/// The point at these spherical coordinates.
template <Real T>
RAUM_FAST Vec3<T> to_cartesian(const Spherical<T>& s) noexcept {
    const Vec2<T> out_and_up = to_cartesian(Polar<T>{s.radius, s.elevation});
    return to_cartesian(Cylindrical<T>{out_and_up.x, s.azimuth, out_and_up.y});
}

}  // namespace raum::inline RAUM_ISA
