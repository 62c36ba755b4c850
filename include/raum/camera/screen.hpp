/// @file
/// Between the world and the pixels of a camera.
#pragma once

#include <raum/camera/careful_screen.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `m` times the position `p - origin`.
template <Quad Q, Floating T>
RAUM_FAST Q map_point(const Mat4<T>& m, const Vec3<T>& p, const Vec4<T>& origin) noexcept {
    const Q offset = Q::make(p.x, p.y, p.z) - Q::load(origin);
    const Q across = Q::load(m[0]).times_plus(broadcast<0>(offset), Q::load(m[1]) * broadcast<1>(offset));
    return across + Q::load(m[2]).times_plus(broadcast<2>(offset), Q::load(m[3]));
}

template <Quad Q>
RAUM_FAST bool has_finite_lanes(const Q& q) noexcept {
    return (q.magnitudes() <= Q::splat(largest<typename Q::Scalar>)).all();
}

template <Quad Q, Floating T>
RAUM_FAST Ray<T> quick_pick_ray(const Camera<T>& camera, const Vec2<T>& pixel) noexcept {
    const CameraMaps<T>& maps = CameraMaps<T>::of(camera);
    const T near_depth = camera.convention().reversed_z() ? 1 : 0;
    const Q start = map_point<Q>(maps.from_screen, {pixel, near_depth}, maps.pivot);
    // The way that the point moves as its depth grows, and whether that is ahead.
    const Q per_depth = Q::load(maps.from_screen[2]);
    const Q along = per_depth * broadcast<3>(start) - start * broadcast<3>(per_depth);
    const T ahead = mul(maps.ahead.y, maps.from_screen[3].w) - mul(maps.ahead.x, maps.from_screen[2].w);
    const T square = length_squared(to_vec3(along));
    if (RAUM_LIKELY(start.template lane<3>() > maps.least_w && is_safe_square(square))) {
        const Q origin = Q::load(maps.eye) + start / broadcast<3>(start);
        const Q direction = along / Q::splat(copy_sign(sqrt(square), ahead)) + Q::splat(0);
        if (RAUM_LIKELY(has_finite_lanes(origin))) return {to_vec3(origin), to_vec3(direction)};
    }
    return careful_pick_ray(camera, pixel);
}

template <Quad Q, Floating T>
RAUM_FAST std::optional<Vec3<T>> quick_world_to_screen(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const CameraMaps<T>& maps = CameraMaps<T>::of(camera);
    const Q clip = map_point<Q>(maps.to_clip, p, maps.eye);
    const Q w = broadcast<3>(clip);
    // Rounding errors are relative to the largest coordinate. They are small beside w for a point within 64 times the
    // size of the view, before or behind the eye. Infinity and NaN fail.
    const Q least_w = clip.magnitudes() * Q::splat(T(1) / 64);
    Q screen;
    if (RAUM_LIKELY((least_w < w).all())) {
        screen = (clip / w).times_plus(Q::load(maps.clip_scale), Q::load(maps.clip_origin));
    } else {
        if ((least_w < -w).all()) return std::nullopt;
        const auto careful = careful_world_to_screen(camera, p);
        if (!careful) return std::nullopt;
        screen = Q::make(careful->x, careful->y, careful->z);
    }
    return to_vec3(screen);
}

template <Quad Q, Floating T>
RAUM_FAST std::optional<Vec3<T>> quick_screen_to_world(const Camera<T>& camera, const Vec3<T>& screen) noexcept {
    const CameraMaps<T>& maps = CameraMaps<T>::of(camera);
    Q point = map_point<Q>(maps.from_screen, screen, maps.pivot);
    const Q w = broadcast<3>(point);
    const bool has_certain_w = w.template lane<0>() > maps.least_w;
    if (RAUM_LIKELY(has_certain_w)) point = Q::load(maps.eye) + point / w;
    if (!RAUM_LIKELY(has_certain_w && has_finite_lanes(point))) {
        const auto careful = careful_screen_to_world(camera, screen);
        if (!careful) return std::nullopt;
        point = Q::make(careful->x, careful->y, careful->z);
    }
    return to_vec3(point);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The ray of everything that appears at `pixel`. It starts on the near plane, and has a unit direction.
/// For the centre of a whole-numbered pixel, add 0.5 to both coordinates.
template <Floating T>
RAUM_FAST Ray<T> pick_ray(const Camera<T>& camera, const Vec2<T>& pixel) noexcept {
    return RAUM_ON_QUADS(T, detail::quick_pick_ray, camera, pixel);
}

/// The pixel at which `p` appears, in x and y, and its value in the depth buffer, in z. That is in 0..1 between the
/// near and the far plane, in OpenGL too. Points out of view get values out of range. None behind the eye of a
/// perspective camera; a point within a rounding of the eye's plane may count as behind it or ahead.
template <Floating T>
RAUM_FAST std::optional<Vec3<T>> world_to_screen(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    return RAUM_ON_QUADS(T, detail::quick_world_to_screen, camera, p);
}

/// Undoes `world_to_screen`: the point at a pixel, in x and y, with a value of the depth buffer, in z. None at or
/// beyond infinite depth.
template <Floating T>
RAUM_FAST std::optional<Vec3<T>> screen_to_world(const Camera<T>& camera, const Vec3<T>& screen) noexcept {
    return RAUM_ON_QUADS(T, detail::quick_screen_to_world, camera, screen);
}

/// The distance in front of the camera that a value of the depth buffer stands for; infinity at infinite depth. After
/// `with_near_plane`, that differs by pixel, and this is the middle of the screen's.
template <Floating T>
RAUM_FAST T linear_depth(const Camera<T>& camera, detail::Given<T> depth) noexcept {
    const detail::CameraMaps<T>& maps = detail::CameraMaps<T>::of(camera);
    const T beyond = depth - maps.pivot.z;
    const T w = detail::mul_add(maps.from_screen[2].w, beyond, maps.from_screen[3].w);
    if (!RAUM_LIKELY(w > maps.least_w)) return detail::careful_linear_depth(camera, depth);
    return detail::mul_add(maps.ahead.y, beyond, maps.ahead.x) / w;
}

/// The height in the world of one pixel, as far in front of the camera as `p` is. Zero at or behind the eye of a
/// perspective camera.
template <Floating T>
RAUM_FAST T pixel_size_at(const Camera<T>& camera, const Vec3<T>& p) noexcept {
    const detail::CameraMaps<T>& maps = detail::CameraMaps<T>::of(camera);
    const Vec4<T> to_w = maps.to_clip.row(3);
    const T w = dot(to_w.xyz(), p - maps.eye.xyz()) + to_w.w;
    if (RAUM_LIKELY(detail::is_safe_square(w))) return detail::mul(w, maps.pixel_size);
    return detail::is_safe_square(-w) ? 0 : detail::careful_pixel_size_at(camera, p);
}

}  // namespace raum::inline RAUM_ISA
