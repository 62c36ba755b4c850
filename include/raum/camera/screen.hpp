/// @file
/// Between the world and the pixels of a camera.
#pragma once

#include <raum/camera/camera.hpp>
#include <raum/geometry/ray.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The x and y of a pixel in clip space, where w is 1.
template <Floating T>
RAUM_FAST Vec2d pixel_to_clip(const Camera<T>& camera, const Vec2<T>& pixel) noexcept {
    const Viewport<T>& port = camera.viewport();
    const Vec2d uv = (Vec2d(pixel) - Vec2d(Vec2<T>{port.x, port.y})) / Vec2d(Vec2<T>{port.width, port.height});
    return (uv * 2 - 1) * Vec2d{1, -ClipSpace(camera.convention()).top};
}

/// The direction, in view space and away from the camera, of the line that appears at `xy` of clip space. It is where
/// two planes cross, neither of which depends on the depth range.
template <Floating T>
RAUM_FAST Vec3d sight_line(const Camera<T>& camera, const Vec2d& xy) noexcept {
    const Mat4d projection(camera.projection());
    const Vec3d w = projection.row(3).xyz();
    const Vec3d along = cross(projection.row(0).xyz() - w * xy.x, projection.row(1).xyz() - w * xy.y);
    return along.z * ClipSpace(camera.convention()).ahead < 0 ? -along : along;
}

/// The point of view space, in homogeneous form, that has this x and y in clip space and this value in the depth
/// buffer. None at or beyond infinite depth.
template <Floating T>
RAUM_FUNC std::optional<Vec4d> unproject(const Camera<T>& camera, const Vec2d& xy, double depth) noexcept {
    const Mat4d& back = CameraInverses::of(camera).clip_to_view;
    const Vec4d clip{xy, lerp(ClipSpace(camera.convention()).least, 1.0, depth), 1};
    const Vec4d point = back * clip;
    if (!(point.w > dot(abs(back.row(3)), abs(clip)) * epsilon<double>)) return std::nullopt;
    return point;
}

template <Floating T>
RAUM_FAST Vec4d world_to_clip(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    return Mat4d(camera.projection()) * (Mat4d(camera.view()) * Vec4d{Vec3d(p), 1});
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The ray of everything that appears at `pixel`. It starts on the near plane, and has a unit direction.
/// For the centre of a whole-numbered pixel, add 0.5 to both coordinates.
template <Floating T>
RAUM_FUNC Ray<T> pick_ray(const Camera<T>& camera, const Vec2<T>& pixel) noexcept {
    const detail::CameraInverses& back = detail::CameraInverses::of(camera);
    const Vec2d xy = detail::pixel_to_clip(camera, pixel);
    const Vec4d start = back.clip_to_view * Vec4d{xy, detail::ClipSpace(camera.convention()).near_depth, 1};
    // A pixel that never reaches an oblique near plane starts at the eye.
    const Vec3d origin = start.w > 0 ? perspective_divide(start) : Vec3d::zero();
    return {Vec3<T>(transform_point(back.view_to_world, origin)),
            Vec3<T>(normalize(transform_vector(back.view_to_world, detail::sight_line(camera, xy))))};
}

/// The pixel at which `p` appears, in x and y, and its value in the depth buffer, in z. That is in 0..1 between the
/// near and the far plane, in OpenGL too. Points out of view get values out of range. None at or behind the eye of a
/// perspective camera.
template <Floating T>
RAUM_FUNC std::optional<Vec3<T>> world_to_screen(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const Vec4d clip = detail::world_to_clip(camera, p);
    if (!(clip.w > 0)) return std::nullopt;
    const detail::ClipSpace space(camera.convention());
    const Viewport<T>& port = camera.viewport();
    const Vec3d ndc = perspective_divide(clip);
    const Vec2d pixel = to_pixels(Viewportd(port), ndc.xy() * Vec2d{0.5, detail::mul(-space.top, 0.5)} + 0.5);
    return detail::narrowed<Vec3<T>>(Vec3d{pixel, (ndc.z - space.least) / (1 - space.least)});
}

/// Undoes `world_to_screen`: the point at a pixel, in x and y, with a value of the depth buffer, in z. None at or
/// beyond infinite depth.
template <Floating T>
RAUM_FUNC std::optional<Vec3<T>> screen_to_world(const Camera<T>& camera, const Vec3<T>& screen) noexcept {
    const auto point = detail::unproject(camera, detail::pixel_to_clip(camera, screen.xy()), screen.z);
    if (!point) return std::nullopt;
    return detail::narrowed<Vec3<T>>(
        transform_point(detail::CameraInverses::of(camera).view_to_world, perspective_divide(*point)));
}

/// The distance in front of the camera that a value of the depth buffer stands for; infinity at infinite depth. After
/// `with_near_plane`, that differs by pixel, and this is the middle of the screen's.
template <Floating T>
RAUM_FUNC T linear_depth(const Camera<T>& camera, detail::Given<T> depth) noexcept {
    const auto point = detail::unproject(camera, Vec2d::zero(), depth);
    if (!point) return is_finite(depth) ? detail::infinity<T> : detail::not_a_number<T>;
    return static_cast<T>(detail::mul(point->z / point->w, detail::ClipSpace(camera.convention()).ahead));
}

/// The height in the world of one pixel, as far in front of the camera as `p` is. Zero at or behind the eye of a
/// perspective camera.
template <Floating T>
RAUM_FUNC T pixel_size_at(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const detail::CameraInverses& back = detail::CameraInverses::of(camera);
    const double unit_of_clip = length(transform_vector(back.view_to_world, {back.clip_to_view[1].xy(), 0}));
    const double w = component_max(detail::world_to_clip(camera, p).w, 0.0);
    return static_cast<T>(detail::mul(2 * w, unit_of_clip) / static_cast<double>(camera.viewport().height));
}

}  // namespace raum::inline RAUM_ISA
