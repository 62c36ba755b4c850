/// @file
/// What shadow cascades, temporal anti-aliasing and mirrors need of a camera.
#pragma once

#include <raum/camera/screen.hpp>
#include <raum/geometry/plane.hpp>

#include <array>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FUNC Camera<T> with_projection_rows(const Camera<T>& camera, const Mat4d& rows) noexcept {
    return {camera.view(), Mat4<T>(transpose(rows)), camera.viewport(), camera.convention()};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The corners, in world space, of what the camera sees between the distances `z0` and `z1` in front of it. Bit 0 of an
/// index means the right of the screen, bit 1 the top, and bit 2 `z1`.
template <Floating T>
RAUM_FUNC std::array<Vec3<T>, 8> corners_of(const Camera<T>& camera, detail::Given<T> z0,
                                            detail::Given<T> z1) noexcept {
    const detail::ClipSpace clip(camera.convention());
    const Mat4d rows = transpose(Mat4d(camera.projection()));
    std::array<Vec3<T>, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        // The line where a side meets the top or the bottom, at that z.
        const Vec4d side = rows[0] - rows[3] * (i & 1U ? 1 : -1);
        const Vec4d lid = rows[1] - rows[3] * (i & 2U ? clip.top : -clip.top);
        const Vec4d on_axis = Vec4d{0, 0, i & 4U ? z1 : z0, 1} * Vec4d{1, 1, clip.ahead, 1};
        const Vec2d xy = inverse(Mat2d::from_rows(side.xy(), lid.xy())) * -Vec2d{dot(side, on_axis), dot(lid, on_axis)};
        corners[i] = Vec3<T>(transform_point(detail::CameraInverses::of(camera).view_to_world, {xy, on_axis.z}));
    }
    return corners;
}

/// The camera whose picture is shifted right and down by that many pixels. Depth stays as it is.
template <Floating T>
RAUM_FUNC Camera<T> jittered(const Camera<T>& camera, const Vec2<T>& pixels) noexcept {
    const Vec2d shift = Vec2d(pixels) / Vec2d{camera.viewport().width, camera.viewport().height} *
                        Vec2d{2, -2 * detail::ClipSpace(camera.convention()).top};
    Mat4d rows = transpose(Mat4d(camera.projection()));
    rows[0] += rows[3] * shift.x;
    rows[1] += rows[3] * shift.y;
    return detail::with_projection_rows(camera, rows);
}

/// The camera whose near plane is `plane`, given in world space: what a line of sight meets before it is cut away,
/// whichever way it faces. Points keep their pixels. The far plane tilts, but cuts nothing that it did not cut before.
/// A plane that is seen edge on cannot be a near plane, and gives the camera as it is.
// Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.
template <Floating T>
RAUM_FUNC Camera<T> with_near_plane(const Camera<T>& camera, const Plane<T>& plane) noexcept {
    const detail::CameraInverses& back = detail::CameraInverses::of(camera);
    const detail::ClipSpace clip(camera.convention());
    const Vec4d in_view = transpose(back.view_to_world) * Vec4d{Vec3d(plane.normal), plane.d};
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
    return detail::with_projection_rows(camera, rows);
}

}  // namespace raum::inline RAUM_ISA
