/// @file
/// What shadow cascades, temporal anti-aliasing and mirrors need of a camera.
#pragma once

#include <raum/camera/screen.hpp>
#include <raum/geometry/plane.hpp>

#include <array>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FUNC Camera<T> with_projection(const Camera<T>& camera, const Mat4<T>& projection) noexcept {
    return {camera.view(), projection, camera.viewport(), camera.convention()};
}

/// Each lane is one of the four edges of the view: the line where a side meets the top or the bottom. `turn` and
/// `eye` take view space to that of the result.
template <Quad Q, Floating T>
RAUM_FAST std::array<Vec3<T>, 8> slice_corners(const Camera<T>& camera, T z0, T z1, const Mat3<T>& turn,
                                               const Vec4<T>& eye) noexcept {
    const ClipSpace clip(camera.convention());
    const Mat4<T>& m = camera.projection();
    const Q rightward = Q::make(-1, 1, -1, 1);
    const Q upward = Q::make(-1, -1, 1, 1) * Q::splat(static_cast<T>(clip.top));
    const auto side = [&](int c) RAUM_LAMBDA { return Q::splat(m[c].x) - rightward * Q::splat(m[c].w); };
    const auto lid = [&](int c) RAUM_LAMBDA { return Q::splat(m[c].y) - upward * Q::splat(m[c].w); };

    // Cramer's rule, with a power of two that keeps the determinant in range.
    const Q scale = Q::splat(unit_scale(abs(m[0].x) + abs(m[1].x)));
    const Q side_x = side(0) * scale;
    const Q side_y = side(1) * scale;
    const Q determinant = side_x * lid(1) - side_y * lid(0);

    std::array<Vec3<T>, 8> corners;
    const auto write_slice = [&](std::size_t first, T distance) RAUM_LAMBDA {
        const Q z = Q::splat(mul(distance, static_cast<T>(clip.ahead)));
        const Q on_side = side(2).times_plus(z, side(3)) * scale;
        const Q on_lid = lid(2).times_plus(z, lid(3));
        const Q x = (side_y * on_lid - on_side * lid(1)) / determinant;
        const Q y = (on_side * lid(0) - side_x * on_lid) / determinant;
        const auto column = [&](int c) RAUM_LAMBDA { return Q::make(turn[c].x, turn[c].y, turn[c].z); };
        const auto corner = [&](const Q& right, const Q& up) RAUM_LAMBDA {
            return to_vec3(column(0).times_plus(right, column(1).times_plus(up, column(2) * z)) + Q::load(eye));
        };
        corners[first] = corner(broadcast<0>(x), broadcast<0>(y));
        corners[first + 1] = corner(broadcast<1>(x), broadcast<1>(y));
        corners[first + 2] = corner(broadcast<2>(x), broadcast<2>(y));
        corners[first + 3] = corner(broadcast<3>(x), broadcast<3>(y));
    };
    write_slice(0, z0);
    write_slice(4, z1);
    return corners;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The corners, in world space, of what the camera sees between the distances `z0` and `z1` in front of it. Bit 0 of an
/// index means the right of the screen, bit 1 the top, and bit 2 `z1`.
template <Floating T>
RAUM_FUNC std::array<Vec3<T>, 8> corners_of(const Camera<T>& camera, detail::Given<T> z0,
                                            detail::Given<T> z1) noexcept {
    const detail::CameraMaps<T>& maps = detail::CameraMaps<T>::of(camera);
    return RAUM_ON_QUADS(T, detail::slice_corners, camera, z0, z1, maps.turn, maps.eye);
}

/// The camera whose picture is shifted right and down by that many pixels. Depth stays as it is.
template <Floating T>
RAUM_FUNC Camera<T> jittered(const Camera<T>& camera, const Vec2<T>& pixels) noexcept {
    const Vec2<T> shift = pixels / detail::CameraMaps<T>::of(camera).clip_scale.xy();
    const Mat4<T>& m = camera.projection();
    return detail::with_projection(
        camera, detail::by_column<T, 4>([&](int c) RAUM_LAMBDA { return m[c] + Vec4<T>{shift, 0, 0} * m[c].w; }));
}

/// The camera whose near plane is `plane`, given in world space: what a line of sight meets before it is cut away,
/// whichever way it faces. Points keep their pixels. The far plane tilts, but cuts nothing that it did not cut before.
/// A plane that is seen edge on cannot be a near plane, and gives the camera as it is.
// Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.
template <Floating T>
RAUM_FUNC Camera<T> with_near_plane(const Camera<T>& camera, const Plane<T>& plane) noexcept {
    const detail::CameraMaps<T>& back = detail::CameraMaps<T>::of(camera);
    const detail::ClipSpace clip(camera.convention());
    const Vec4d in_view = transpose(to_mat4(back.view_to_world)) * Vec4d{Vec3d(plane.normal), plane.d};
    // It must face the way that depth grows. The eye's side would not tell, since a parallel projection has no eye.
    const Vec4d cut =
        (dot(back.clip_to_view[2], in_view) < 0) == (clip.far_depth > clip.near_depth) ? -in_view : in_view;

    // The corner of the far plane that is furthest beyond the cut keeps its depth.
    const Vec4d in_clip = transpose(back.clip_to_view) * cut;
    const double furthest = abs(in_clip.x) + abs(in_clip.y) + detail::mul_add(in_clip.z, clip.far_depth, in_clip.w);
    const double extent = furthest > 0 ? furthest : max_component(abs(in_clip));
    Mat4d rows = transpose(Mat4d(camera.projection()));
    rows[2] = rows[3] * clip.near_depth + cut * detail::divide_or(clip.far_depth - clip.near_depth, extent, 0);
    if (!try_inverse(Mat4<T>(rows))) return camera;
    return detail::with_projection(camera, Mat4<T>(transpose(rows)));
}

}  // namespace raum::inline RAUM_ISA
