/// @file
/// Between the world and the pixels of a camera, in double: for points beside the eye or near infinity, an oblique near
/// plane, and extreme sizes.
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
RAUM_FUNC Maybe<Vec4d> unproject(const Camera<T>& camera, const Vec2d& xy, double depth) noexcept {
    const Mat4d& back = CameraMaps<T>::of(camera).clip_to_view;
    const Vec4d clip{xy, lerp(ClipSpace(camera.convention()).least, 1.0, depth), 1};
    const Vec4d point = back * clip;
    if (!(point.w > dot(abs(back.row(3)), abs(clip)) * epsilon<double>)) return std::nullopt;
    return point;
}

template <Floating T>
RAUM_FAST Vec4d world_to_clip(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    return Mat4d(camera.projection()) * (Mat4d(camera.view()) * Vec4d{Vec3d(p), 1});
}

template <Floating T>
RAUM_COLD Ray<T> careful_pick_ray(const Camera<T>& camera, const Vec2<T>& pixel) noexcept {
    const CameraMaps<T>& back = CameraMaps<T>::of(camera);
    const Vec2d xy = pixel_to_clip(camera, pixel);
    const Vec4d start = back.clip_to_view * Vec4d{xy, ClipSpace(camera.convention()).near_depth, 1};
    // A pixel that never reaches an oblique near plane starts at the eye.
    const Vec3d origin = start.w > 0 ? perspective_divide(start) : Vec3d::zero();
    return {Vec3<T>(transform_point(back.view_to_world, origin)),
            Vec3<T>(normalize(transform_vector(back.view_to_world, sight_line(camera, xy))))};
}

template <Floating T>
RAUM_COLD std::optional<Vec3<T>> careful_world_to_screen(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const Vec4d clip = world_to_clip(camera, p);
    if (!(clip.w > 0)) return std::nullopt;
    const ClipSpace space(camera.convention());
    const Viewport<T>& port = camera.viewport();
    const Vec3d ndc = perspective_divide(clip);
    const Vec2d pixel = to_pixels(Viewportd(port), ndc.xy() * Vec2d{0.5, mul(-space.top, 0.5)} + 0.5);
    return narrowed<Vec3<T>>(Vec3d{pixel, (ndc.z - space.least) / (1 - space.least)});
}

template <Floating T>
RAUM_COLD std::optional<Vec3<T>> careful_screen_to_world(const Camera<T>& camera, const Vec3<T>& screen) noexcept {
    const auto point = unproject(camera, pixel_to_clip(camera, screen.xy()), screen.z);
    if (!point) return std::nullopt;
    return narrowed<Vec3<T>>(transform_point(CameraMaps<T>::of(camera).view_to_world, perspective_divide(*point)));
}

template <Floating T>
RAUM_COLD T careful_linear_depth(const Camera<T>& camera, T depth) noexcept {
    const auto point = unproject(camera, Vec2d::zero(), depth);
    if (!point) return is_finite(depth) ? infinity<T> : not_a_number<T>;
    return round_to<T>(mul(point->z / point->w, ClipSpace(camera.convention()).ahead));
}

template <Floating T>
RAUM_COLD T careful_pixel_size_at(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const CameraMaps<T>& back = CameraMaps<T>::of(camera);
    const double unit_of_clip = length(transform_vector(back.view_to_world, {back.clip_to_view[1].xy(), 0}));
    const double w = component_max(world_to_clip(camera, p).w, 0.0);
    return round_to<T>(mul(2 * w, unit_of_clip) / static_cast<double>(camera.viewport().height));
}

}  // namespace raum::detail::inline RAUM_ISA
