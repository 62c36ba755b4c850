/// @file
/// Ray against any convex shape that has no `raycast` of its own, by its support map.
#pragma once

#include <raum/query/convex/gjk.hpp>
#include <raum/query/convex/proxy_of.hpp>
// The shapes with a closed form must never get the general one, whichever headers a program includes.
#include <raum/query/ray_capsule.hpp>
#include <raum/query/ray_outline.hpp>
#include <raum/query/ray_triangle.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Where the ray's whole line enters a shape without a radius or, with a `heading` of -1, leaves it.
template <Floating T, int N>
RAUM_FUNC Impact line_crossing(const Ray<T, N>& ray, const Proxy<T>& shape, double heading) noexcept {
    const Proxy<T> origin = proxy_of(ray.origin);
    const Vec3d motion = widen(ray.direction) * heading;
    if (!origin.is_usable() || !shape.is_usable() || !is_finite(motion) || motion == Vec3d::zero()) return {};
    const auto set = MinkowskiDifference<T>::of(origin, shape);
    const double middle = parameter_along(motion, shape.center - origin.center);
    const double per_length = 1 / length(motion);
    // The cast starts outside: twice the shape's size from its middle, and for a point a share of the coordinates that
    // is far above their noise.
    constexpr double least_clearance = 0x1p-10;
    const double spare = mul(mul_add(shape.size(), 2, least_clearance / set.scale), per_length);
    Impact crossing = gjk_cast(set, 0, motion, middle - spare, middle + spare, 0);
    // An origin on the surface must not come out as just behind it. Each end of the cast adds its noise.
    crossing.t = abs(crossing.t) * set.scale <= 2 * set.noise * per_length ? 0 : mul(crossing.t, heading);
    return crossing;
}

template <Floating T, int N, ConvexShape S>
RAUM_FUNC Hit<T, N> support_map_raycast(const Ray<T, N>& ray, const S& shape, T t_max) noexcept {
    const auto& held = hold(shape);
    const Proxy<T> convex = proxy_of(held);
    Impact crossing = line_crossing(ray, convex, 1);
    if (crossing.hits && crossing.t < 0) crossing = line_crossing(ray, convex, -1);
    const T t = round_to<T>(crossing.t);
    if (!crossing.hits || crossing.t < 0 || !is_in_reach(t, t_max)) return {};
    return {true, t, ray.point_at(t), narrow<T, N>(crossing.normal)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the surface of any other convex shape, such as a hull, with 0 <= t <= t_max: from inside, the
/// exit. On an edge, the normal is between those of the faces. A ray of zero direction misses.
template <Floating T, int N, detail::ShapeLike<Vec<T, N>> S>
    requires detail::ConvexShape<S>
RAUM_FUNC Hit<T, N> raycast(const Ray<T, N>& ray, const S& shape,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    return detail::support_map_raycast(ray, shape, t_max);
}

}  // namespace raum::inline RAUM_ISA
