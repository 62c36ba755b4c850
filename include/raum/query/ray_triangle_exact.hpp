/// @file
/// The ray-triangle test in exact arithmetic, for the rays that rounding cannot decide.
#pragma once

#include <raum/geometry/triangle.hpp>
#include <raum/query/certain_volume.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_COLD Hit<T> exact_raycast(const Ray<T>& ray, const Triangle<T>& triangle, T t_max) noexcept {
    if (!is_finite(ray) || !is_finite(triangle)) return {};
    const double scale =
        unit_scale(extent_of(widen(ray.origin), widen(triangle.a), widen(triangle.b), widen(triangle.c)));
    const double speed_scale = unit_scale(widen(ray.direction));
    const Vec3d direction = widen(ray.direction) * speed_scale;
    const Vec3d origin = widen(ray.origin) * scale;
    const Vec3d a = widen(triangle.a) * scale;
    const Vec3d b = widen(triangle.b) * scale;
    const Vec3d c = widen(triangle.c) * scale;

    // On which side the line passes each edge. All are zero if it lies in the plane, or if the area is zero.
    const Vec3d sides{certain_volume<T>(direction, b, c, origin, false),
                      certain_volume<T>(direction, c, a, origin, false),
                      certain_volume<T>(direction, a, b, origin, false)};
    if ((min_component(sides) < 0) == (max_component(sides) > 0)) return {};

    const double total = sides.x + sides.y + sides.z;
    const double ahead = 0 - certain_volume<T>(origin, a, b, c, true) / total;
    const double wide_t = ahead == 0 ? 0 : mul(ahead, speed_scale / scale);
    if (ahead < 0 || wide_t > static_cast<double>(largest<T>)) return {};
    const T t = round_to<T>(wide_t);
    if (!is_in_reach(t, t_max)) return {};

    return {true,
            t,
            ray.point_at(t),
            Vec3<T>(normalize(certain_normal<T>(a, b, c))),
            round_to<T>(abs(sides.y / total)),
            round_to<T>(abs(sides.z / total))};
}

}  // namespace raum::detail::inline RAUM_ISA
