/// @file
/// Planes.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/shapes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The plane through `point` along two directions. If they are parallel or zero, one of the planes that contain them.
template <Floating T>
RAUM_COLD Plane<T> careful_spanned_plane(const Vec3<T>& point, const Vec3d& u, const Vec3d& v) noexcept {
    const Vec3d normal = cross(in_range<T>(u), in_range<T>(v));
    const Vec3d longer = extent_of(u) < extent_of(v) ? v : u;
    // Removing what rounding left along the longer direction keeps the points in the plane, however thin their
    // triangle.
    const Vec3<T> unit(normalize_or(reject(normal, longer), any_orthogonal(longer)));
    return {unit, round_to<T>(0 - dot(widen(unit), widen(point)))};
}

/// The plane through `point` along the directions from `from` to `u_end` and to `v_end`.
template <Floating T>
RAUM_FAST Plane<T> spanned_plane(const Vec3<T>& point, const Vec3<T>& from, const Vec3<T>& u_end,
                                 const Vec3<T>& v_end) noexcept {
    if (has_quick_route()) {
        using Q = FastestQuad<T>;
        const auto quad = [](const Vec3<T>& v) RAUM_LAMBDA { return Q::make(v.x, v.y, v.z); };
        const Q u = quad(u_end) - quad(from);
        const Q v = quad(v_end) - quad(from);
        const Q first_zxy = u.times_rounded(shuffle<1, 2, 0, 0>(v));
        const Q normal = shuffle<1, 2, 0, 0>(first_zxy - shuffle<1, 2, 0, 0>(u).times_rounded(v));
        const Q squares = sum_three_lanes(normal * normal, first_zxy * first_zxy);
        if (RAUM_LIKELY(is_reliable_cross(squares.template lane<0>(), squares.template lane<2>()))) {
            const Vec3<T> unit = to_vec3(normal / Q::splat(sqrt(squares.template lane<0>())));
            return {unit, 0 - dot(unit, point)};
        }
    }
    return careful_spanned_plane(point, Vec3d(u_end) - Vec3d(from), Vec3d(v_end) - Vec3d(from));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum {

/// The points p with `dot(normal, p) + d == 0`. It is a surface with two sides, not a half-space.
template <Real T>
struct Plane {
    using Scalar = T;  ///< The number type.

    Vec3<T> normal;  ///< The unit normal.
    T d;             ///< The signed distance of the origin from the plane.

    /// The plane through `point`, with a normal of any length. A zero normal counts as +y.
    RAUM_FAST static Plane from_point_normal(const Vec3<T>& point, const Vec3<T>& direction) noexcept {
        const Vec3<T> unit = normalize_or(direction, Vec3<T>::unit_y());
        return {unit, T(0) - dot(unit, point)};
    }

    /// The plane through three points, with its normal along `cross(b - a, c - a)`. If they lie on a line, one of the
    /// planes that contain it.
    RAUM_FAST static Plane from_points(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c) noexcept
        requires Floating<T>
    {
        return detail::spanned_plane(a, a, b, c);
    }

    /// The points `point + s u + t v`, with the normal along `cross(u, v)`. If `u` and `v` are parallel, one of the
    /// planes that contain them.
    RAUM_FAST static Plane from_parametric(const Vec3<T>& point, const Vec3<T>& u, const Vec3<T>& v) noexcept
        requires Floating<T>
    {
        return detail::spanned_plane(point, Vec3<T>::zero(), u, v);
    }

    /// Converts the precision.
    template <Real U>
    RAUM_FAST RAUM_EXPLICIT operator Plane<U>() const noexcept {
        return {Vec3<U>(normal), detail::round_to<U>(d)};
    }

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const Plane&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The unit normal.
template <Real T>
RAUM_FAST Vec3<T> normal_of(const Plane<T>& plane) noexcept {
    return plane.normal;
}

/// The distance of `p` from the plane: positive on the side that the normal points to.
template <Real T>
RAUM_FAST T signed_distance(const Plane<T>& plane, const Vec3<T>& p) noexcept {
    return dot(plane.normal, p) + plane.d;
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <Real T>
struct ShapeTraits<Plane<T>> : TraitsBase<Vec3<T>, Family::plane> {};

}  // namespace raum::detail::inline RAUM_ISA
