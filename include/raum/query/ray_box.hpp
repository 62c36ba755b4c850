/// @file
/// Ray against box, by slabs (Kay and Kajiya, 1986).
#pragma once

#include <raum/geometry/obb.hpp>
#include <raum/query/hit.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Where a line is between two parallel planes. If it is parallel to them, that is everywhere or nowhere.
template <Real T>
RAUM_FAST RayInterval<T> slab_interval(const T& origin, const T& speed, const T& low, const T& high) noexcept {
    const auto still = speed == T(0);
    const T divisor = select(still, T(1), speed);
    const T to_low = (low - origin) / divisor;
    const T to_high = (high - origin) / divisor;
    const auto exists = low <= high && ((!still && to_low == to_low) || (still && low <= origin && origin <= high));
    return {exists, select(still, T(-largest<T>), component_min(to_low, to_high)),
            select(still, T(largest<T>), component_max(to_low, to_high))};
}

template <Real T, int N>
struct BoxInterval {
    Vec<T, N> enters;
    Vec<T, N> exits;
    RayInterval<T> whole;
};

template <Real T, int N>
RAUM_FAST BoxInterval<T, N> box_interval(const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    BoxInterval<T, N> result;
    const T speed = max_component(abs(ray.direction));
    MaskOf<T> exists = speed > T(0) && speed <= T(largest<T>);
    const auto take = [&](int axis) RAUM_LAMBDA {
        const RayInterval<T> slab = slab_interval(ray.origin[axis], ray.direction[axis], box.min[axis], box.max[axis]);
        result.enters[axis] = slab.enter;
        result.exits[axis] = slab.exit;
        exists = exists && slab.exists;
    };
    take(0);
    take(1);
    if constexpr (N == 3) take(2);
    const T enter = max_component(result.enters) + T(0);
    const T exit = min_component(result.exits) + T(0);
    result.whole = {enter <= exit && exists, enter, exit};
    return result;
}

template <Real T, int N>
RAUM_FAST Ray<T, N> ray_in_box_space(const Ray<T, N>& ray, const Obb<T, N>& box) noexcept {
    const Mat<T, N> back = transpose(axes_of(box));
    return {back * (ray.origin - box.center), back * ray.direction};
}

template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const Aabb<T, N>& box) noexcept {
    return box_interval(ray, box).whole;
}

template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm tag, const Ray<T, N>& ray, const Obb<T, N>& box) noexcept {
    return ray_interval(tag, ray_in_box_space(ray, box), local_box(box));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the box's surface with 0 <= t <= t_max: from inside, the exit. A ray along a face or an edge
/// hits, and one of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Aabb<T, N>& box,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const detail::BoxInterval<T, N> interval = detail::box_interval(ray, box);
    const auto outside = interval.whole.enter >= T(0);
    const T t = select(outside, interval.whole.enter, interval.whole.exit);
    const auto hit = interval.whole.exists && detail::is_in_reach(t, t_max);
    if (none_of(hit)) return {};

    // At an edge, the first of the faces counts.
    auto face = is_equal(select(outside, interval.enters, interval.exits), t);
    face.y = face.y && !face.x;
    if constexpr (N == 3) face.z = face.z && !face.x && !face.y;
    const Vec<T, N> heading = sign(ray.direction);
    const Vec<T, N> normal = select(face, select(outside, -heading, heading), Vec<T, N>::zero());
    const Vec<T, N> point =
        select(face, select(is_less(normal, T(0)), box.min, box.max), clamp(ray.point_at(t), box.min, box.max));
    return detail::clear_misses(Hit<T, N>{hit, t, point, normal});
}

/// The first point of the box's surface with 0 <= t <= t_max: from inside, the exit. A ray of zero direction misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Obb<T, N>& box,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const Hit<T, N> local = raycast(detail::ray_in_box_space(ray, box), detail::local_box(box), t_max);
    if (none_of(local.hit)) return {};
    return detail::clear_misses(
        Hit<T, N>{local.hit, local.t, ray.point_at(local.t), detail::axes_of(box) * local.normal});
}

}  // namespace raum::inline RAUM_ISA
