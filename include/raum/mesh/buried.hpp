/// @file
/// The faces that a shape reaches only through another part of the surface.
///
/// A shape that is sunk in a floor of closed blocks is also in their sides, and so is one with a margin round it. Such
/// a side lies wholly under the floor's plane, and the floor stands between it and the middle of the shape.
#pragma once

#include <raum/mesh/surface.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A cover is sought up to this many of a face's sizes from it, so a shape that touches many pays alike for each.
inline constexpr double cover_reach = 4;

/// The normal of a face on the side of a point.
[[nodiscard]] inline Vec3d normal_toward(const Face& face, const Vec3d& point) noexcept {
    const Vec3d normal = face.normal();
    return dot(point - face.corners[0], normal) < 0 ? 0 - normal : normal;
}

/// Whether `other` hides a point of `face` from `eye`. A point within `crack` of it is on it.
[[nodiscard]] inline bool hides(const Face& other, const Face& face, const Vec3d& point, const Vec3d& eye,
                                double crack) noexcept {
    const Vec3d up = normal_toward(other, eye);
    if (up == Vec3d::zero() || face.rises_over(other, up) || are_coplanar(face, other)) return false;
    const Vec3d facing = normal_toward(face, eye);
    const double under = dot(other.corners[0] - point, up);
    // The edge that they share is seen from outside, unless the other goes on toward the eye.
    const bool is_under = under > crack && is_steep(facing, up);
    if (!is_under && !other.rises_over(face, facing)) return false;
    return other.is_within(crack, lerp(point, eye, clamp(divide_or(under, dot(eye - point, up), 0), 0.0, 1.0)));
}

/// A triangle that hides a point of `face` from `eye`.
template <MeshPlace Place>
[[nodiscard]] RAUM_NOINLINE Maybe<Trianglef> cover_at(const Place& place, const Face& face, const Vec3d& point,
                                                      const Vec3d& eye, double crack) noexcept {
    Maybe<Trianglef> cover;
    const Vec3f end = in_float_range(move_toward(point, eye, mul(face.size(), cover_reach)));
    const Capsulef sight{Vec3f(point), end, round_to<float>(crack + face.crack())};
    walk_near(place, sight, [&](const Trianglef& triangle, std::uint32_t /*number*/) {
        if (hides(Face::of(triangle), face, point, eye, crack)) cover = triangle;
        return !cover;
    });
    return cover;
}

/// If `face` is buried, the triangle over the point where the shape touches it, once the shape has moved by `shift`.
/// A face is not buried while its nearest point is in sight.
template <MeshPlace Place, MeshCollider S>
[[nodiscard]] Maybe<Trianglef> cover_of(const SurfaceQuery<Place, S>& query, const Face& face, const Vec3d& point,
                                        const Vec3d& shift = {}) noexcept {
    if (query.proxy().size() == 0) return {};
    const Vec3d eye = query.proxy().center + shift;
    const Vec3d nearest = nearest_on_triangle(face.corners, eye);
    const double crack = query.crack_at(face);
    if (query.is_face_normal(normalize(eye - nearest), face) || !cover_at(query.place, face, nearest, eye, crack))
        return {};
    return cover_at(query.place, face, nearest_on_triangle(face.corners, point), eye, crack);
}

}  // namespace raum::detail::inline RAUM_ISA
