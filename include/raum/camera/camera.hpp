/// @file
/// `Camera`: a view, a projection and a viewport, with what it takes to go back from the screen.
#pragma once

#include <raum/camera/camera_maps.hpp>

namespace raum {

/// A view, a projection, a viewport and their convention.
///
/// It measures positions from its eye, so that picking is as accurate far from the origin as near it.
template <Floating T>
class Camera {
public:
    /// From its parts. The view must be affine, both matrices invertible, and the viewport not empty.
    RAUM_INLINE constexpr Camera(const Mat4<T>& view_matrix, const Mat4<T>& projection_matrix,
                                 const Viewport<T>& pixels, Convention clip_convention) noexcept
        : maps_(detail::camera_maps(view_matrix, projection_matrix, pixels, clip_convention)), view_(view_matrix),
          projection_(projection_matrix), viewport_(pixels), convention_(clip_convention) {
        RAUM_ASSERT(is_finite(maps_.view_to_world), "Camera: the view matrix has no inverse");
        RAUM_ASSERT(is_finite(maps_.clip_to_view), "Camera: the projection matrix has no inverse");
        RAUM_ASSERT(pixels.width > 0 && pixels.height > 0, "Camera: the viewport is empty");
    }

    /// World space to view space.
    RAUM_FAST const Mat4<T>& view() const noexcept { return view_; }
    /// View space to clip space.
    RAUM_FAST const Mat4<T>& projection() const noexcept { return projection_; }
    /// World space to clip space.
    RAUM_FAST Mat4<T> view_projection() const noexcept { return projection_ * view_; }
    /// The pixels that the camera draws to.
    RAUM_FAST const Viewport<T>& viewport() const noexcept { return viewport_; }
    /// The convention of the two matrices.
    RAUM_FAST Convention convention() const noexcept { return convention_; }

    /// The eye, in world space.
    RAUM_FAST Vec3<T> position() const noexcept { return maps_.eye.xyz(); }
    /// The unit direction in which the camera looks, in world space.
    RAUM_FAST Vec3<T> forward() const noexcept { return maps_.forward; }
    /// The unit direction of the right of the screen, in world space.
    RAUM_FAST Vec3<T> right() const noexcept { return maps_.right; }
    /// The unit direction of the top of the screen, in world space.
    RAUM_FAST Vec3<T> up() const noexcept { return maps_.up; }

    /// Compares what the cameras were made from.
    RAUM_FAST bool operator==(const Camera& other) const noexcept {
        return view_ == other.view_ && projection_ == other.projection_ && viewport_ == other.viewport_ &&
               convention_ == other.convention_;
    }

private:
    friend detail::CameraMaps<T>;

    detail::CameraMaps<T> maps_;
    Mat4<T> view_;
    Mat4<T> projection_;
    Viewport<T> viewport_;
    Convention convention_;
};

}  // namespace raum
