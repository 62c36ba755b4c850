/// @file
/// The camera of a directional light's shadow map, for one slice of a view.
#pragma once

#include <raum/camera/projection.hpp>
#include <raum/camera/render_passes.hpp>
#include <raum/camera/view.hpp>
#include <raum/core/shader_functions.hpp>
#include <raum/geometry/sphere.hpp>
#include <raum/geometry/stretch.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A sphere round a slice of the view. Its radius comes from the projection alone, so no motion changes a bit of it.
template <Floating T>
RAUM_FUNC Sphere<double> sphere_round_slice(const Camera<T>& camera, T z0, T z1) noexcept {
    const auto corners = RAUM_ON_QUADS(T, detail::slice_corners, camera, z0, z1, Mat3<T>(), Vec4<T>::zero());
    const auto reach_squared = [&](const Vec3d& from, std::size_t first, std::size_t end) {
        double most = 0;
        for (std::size_t i = first; i < end; ++i) most = component_max(most, distance_squared(from, Vec3d(corners[i])));
        return most;
    };
    const Vec3d front = (Vec3d(corners[0]) + Vec3d(corners[3])) / 2;
    const Vec3d back = (Vec3d(corners[4]) + Vec3d(corners[7])) / 2;
    // The centre is as far from the corners of one end as from those of the other, unless that is beyond an end.
    const double shift =
        divide_or(reach_squared(back, 4, 8) - reach_squared(front, 0, 4), distance_squared(front, back), 0);
    const Vec3d center = lerp(front, back, saturate(mul(1 + shift, 0.5)));

    // The roundings of a view that has no scale must not reach the radius.
    const CameraMaps<T>& maps = CameraMaps<T>::of(camera);
    const T stretch = stretch_bound(maps.turn);
    const double scale = abs(stretch - 1) <= unit_length_slack<T> ? 1 : static_cast<double>(stretch);
    return {transform_point(maps.view_to_world, center), mul(sqrt(reach_squared(center, 0, 8)), scale)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The parallel camera for a square shadow map of `resolution` texels, at least 3, that sees all that `camera` sees
/// between the finite distances `z0` and `z1`. It looks along `light_direction`, the way that the light travels, and
/// also sees what casts shadows from up to `caster_distance` nearer the light. It has the convention of `camera`.
///
/// As `camera` moves and turns, the map keeps its size and moves by whole texels, so the edges of shadows stay still.
/// A zero direction counts as in `look_to`, and a slice of no size gets a radius of 1.
template <Floating T>
RAUM_FUNC Camera<T> shadow_cascade_of(const Camera<T>& camera, detail::Yielding<T> z0, detail::Yielding<T> z1,
                                      const Vec3<T>& light_direction, int resolution,
                                      detail::Given<T> caster_distance = 0) noexcept {
    using detail::mul;
    RAUM_ASSERT(resolution >= 3, "shadow_cascade_of: the resolution must be at least 3");
    RAUM_ASSERT(is_finite(z0.value) && is_finite(z1.value) && is_finite(caster_distance),
                "shadow_cascade_of: the distances must be finite");
    const int texels = component_max(resolution, 3);
    const Sphere<double> slice = detail::sphere_round_slice(camera, z0.value, z1.value);

    // A texel is spare on each side, for the snapping. Its size is rounded up to 7 bits, so that a jittered projection
    // leaves it as it is, and so that its multiples are exact.
    const double least = (slice.radius > 0 ? mul(slice.radius, 2) : 2) / (texels - 2);
    const double to_steps = mul(detail::unit_scale(least), 64);
    const double texel = ceil(mul(least, to_steps)) / to_steps;
    const auto half = detail::round_to<T>(mul(mul(texel, texels), 0.5));

    const Convention convention = camera.convention();
    Mat4<T> view = look_to(Vec3<T>::zero(), light_direction, Vec3<T>::unit_y(), convention);
    view[3] = {Vec3<T>(-snap(Mat3d(detail::linear_part(view)) * slice.center, texel)), 1};
    const T nearest = -half - component_max(caster_distance, T(0));
    return {
        view, orthographic(-half, half, -half, half, nearest, half, convention), {0, 0, texels, texels}, convention};
}

}  // namespace raum::inline RAUM_ISA
