/// @file
/// Ray against plane.
#pragma once

#include <raum/geometry/plane.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The share of its terms below which a slope counts as none: 3 roundings of the sum, and a few of the normal and the
/// direction themselves, at half an epsilon each.
template <Real T>
RAUM_CONSTANT Element<T> parallel_share = 4 * epsilon<T>;

/// Whether `dot(normal, direction)` is more than the rounding errors of its terms.
template <Real T>
RAUM_FAST MaskOf<T> crosses_plane(const Vec3<T>& normal, const Vec3<T>& direction) noexcept {
    const T slope = abs(dot(normal, direction));
    if constexpr (Floating<T>) {
        // The third term is no larger than the sum and the other two together, so all three are at most the sum
        // and twice those two, which settle most cases.
        if (RAUM_LIKELY(slope >
                        (abs(mul(normal.x, direction.x)) + abs(mul(normal.y, direction.y))) * (4 * parallel_share<T>)))
            return true;
        if (slope == 0) return false;
    }
    return slope > dot(abs(normal), abs(direction)) * T(parallel_share<T>);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where the ray meets the plane, from either side, with 0 <= t <= t_max. A ray that is parallel to the plane, within
/// a few roundings, misses.
template <Real T>
RAUM_FAST Hit<T> raycast(const Ray<T>& ray, const Plane<T>& plane,
                         const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const auto crosses = detail::crosses_plane(plane.normal, ray.direction);
    if (none_of(crosses)) return {};
    const T t = T(0) - signed_distance(plane, ray.origin) / select(crosses, dot(plane.normal, ray.direction), T(1));
    const auto hit = crosses && detail::is_in_reach(t, t_max);
    if (none_of(hit)) return {};
    return detail::clear_misses(Hit<T>{hit, t, ray.point_at(t), plane.normal});
}

}  // namespace raum::inline RAUM_ISA
