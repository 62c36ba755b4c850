/// @file
/// What a `Camera` works out once, so that each point and pixel costs one matrix product.
#pragma once

#include <raum/camera/convention.hpp>
#include <raum/camera/viewport.hpp>
#include <raum/geometry/quick_route.hpp>
#include <raum/transform/apply.hpp>

namespace raum::detail {

/// The maps in `T` measure positions from the eye, and pixels and depths from `pivot`. So nothing in them cancels,
/// however far the camera is from the origin, and however near a depth is to that of infinity.
template <Floating T>
struct CameraMaps {
    Affine3d view_to_world;
    Mat4d clip_to_view;

    Mat3<T> turn;   ///< The linear part of `view_to_world`.
    Vec3<T> right;  ///< Of unit length, as are the next two.
    Vec3<T> up;
    Vec3<T> forward;
    Vec4<T> eye;          ///< In world space, with w = 0.
    Mat4<T> to_clip;      ///< From a position less `eye`.
    Vec4<T> clip_scale;   ///< Times a divided clip position, plus `clip_origin`, it gives the pixel and the depth.
    Vec4<T> clip_origin;  ///< The middle of the viewport, and the depth there for z = 0.

    Vec4<T> pivot;        ///< The middle of the viewport, and the depth of infinity, or 0 for a parallel projection.
    Mat4<T> from_screen;  ///< From a pixel and depth less `pivot`, to a homogeneous position less `eye`.
    Vec2<T> ahead;        ///< The distance ahead, times w: at the pivot's depth, and for each unit of depth more.
    T least_w;            ///< Up to here, rounding may spoil a w of `from_screen`: any w, if the near plane is oblique.
    T pixel_size;         ///< The height in the world of a pixel, where w of clip space is 1.

    RAUM_FAST static const CameraMaps& of(const Camera<T>& camera) noexcept { return camera.maps_; }
};

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

/// Unless the near plane is oblique, x and y of view space each reach only their own coordinate of clip space. That
/// leaves two numbers and a 2x2 matrix to invert.
template <Floating T>
RAUM_FAST Mat4d inverse_of_projection(const Mat4<T>& projection) noexcept {
    const Mat4d m(projection);
    const Vec4<T> x = projection[0];
    const Vec4<T> y = projection[1];
    const double straight = mul(m[2].z, m[3].w);
    const double determinant = straight - mul(m[2].w, m[3].z);
    const bool is_plain = x.y == 0 && x.z == 0 && x.w == 0 && y.x == 0 && y.z == 0 && y.w == 0;
    if (!RAUM_LIKELY(is_plain && is_safe_square(abs(x.x)) && is_safe_square(abs(y.y)) &&
                     is_safe_square(abs(determinant)))) {
        // Cofactors may cancel, which only floats leave room for.
        return is_same<T, float> ? inverse(m) : rare_inverse(m);
    }
    const Vec2d zoom = 1 / Vec2d{m[0].x, m[1].y};
    const auto column = [&](const Vec2d& zw) RAUM_LAMBDA {
        return Vec4d{(0 - (m[2].xy() * zw.x + m[3].xy() * zw.y)) * zoom, zw.x, zw.y};
    };
    return Mat4d::from_columns({zoom.x, 0, 0, 0}, {0, zoom.y, 0, 0}, column(Vec2d{m[3].w, 0 - m[2].w} / determinant),
                               column(Vec2d{0 - m[3].z, m[2].z} / determinant));
}

template <Floating T>
RAUM_FUNC CameraMaps<T> camera_maps(const Mat4<T>& view, const Mat4<T>& projection, const Viewport<T>& port,
                                    Convention convention) noexcept {
    const ClipSpace clip(convention);
    const Affine3d world_to_view(Mat3d(linear_part(view)), Vec3d(translation_of(view)));
    const Affine3d view_to_world = inverse(world_to_view);
    const Mat4d back = inverse_of_projection(projection);

    // The eye is rounded, and so is a little off the origin of view space.
    const Vec3<T> eye(view_to_world.origin);
    const Vec4<T> eye_in_view{Vec3<T>(transform_point(world_to_view, Vec3d(eye))), 1};
    const Vec2<T> half_port = Vec2<T>{port.width, port.height} * T(0.5);
    const Vec2<T> middle = Vec2<T>{port.x, port.y} + half_port;
    const Vec2<T> to_pixel{half_port.x, mul(half_port.y, static_cast<T>(-clip.top))};
    const T depth_origin = clip.least == 0 ? 0 : T(0.5);

    // A homogeneous point of view space, in the middle of the screen, is `at_zero + per_depth * depth`.
    const Vec4d per_depth = back[2] * (1 - clip.least);
    const Vec4d at_zero = back[3] + back[2] * clip.least;
    const bool is_oblique = back[0].w != 0 || back[1].w != 0;
    const T last_depth = is_oblique ? 0 : round_to<T>(divide_or(0 - at_zero.w, per_depth.w, 0));
    const Vec4d at_pivot = at_zero + per_depth * static_cast<double>(last_depth);
    const double doubt = mul_add(abs(mul<double>(per_depth.w, last_depth)), 2 * epsilon<T>,
                                 mul(abs(mul(back[2].w, clip.least)) + abs(back[3].w), 4 * epsilon<double>));

    const Mat3<T> turn(view_to_world.linear);
    const Vec2<T> per_pixel{divide_or(T(1), to_pixel.x, 0), divide_or(T(1), to_pixel.y, 0)};
    const Mat4<T> to_world = Mat4<T>::from_columns({turn[0], 0}, {turn[1], 0}, {turn[2], 0}, {0, 0, 0, 1});
    const Mat4<T> from_screen =
        to_world * Mat4<T>::from_columns(Vec4<T>(back[0]) * per_pixel.x, Vec4<T>(back[1]) * per_pixel.y,
                                         Vec4<T>(per_depth), Vec4<T>(at_pivot));
    return {.view_to_world = view_to_world,
            .clip_to_view = back,
            .turn = turn,
            .right = renormalized(turn[0]),
            .up = renormalized(turn[1]),
            .forward = renormalized(turn[2]) * static_cast<T>(clip.ahead),
            .eye = {eye, 0},
            .to_clip = projection * Mat4<T>::from_columns(view[0], view[1], view[2], eye_in_view),
            .clip_scale = {to_pixel, 1 - depth_origin, 0},
            .clip_origin = {middle, depth_origin, 0},
            .pivot = {middle, last_depth, 0},
            .from_screen = from_screen,
            .ahead = Vec2<T>(Vec2d{at_pivot.z, per_depth.z} * clip.ahead),
            .least_w = is_oblique ? largest<T> : round_to<T>(doubt) + smallest_normal<T>,
            .pixel_size = mul(length(turn[0] * static_cast<T>(back[1].x) + turn[1] * static_cast<T>(back[1].y)),
                              abs(per_pixel.y))};
}

}  // namespace raum::detail::inline RAUM_ISA
