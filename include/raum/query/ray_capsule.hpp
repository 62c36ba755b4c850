/// @file
/// Ray against capsule.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/query/ray_box.hpp>
#include <raum/query/ray_capsule_quick.hpp>
#include <raum/query/ray_sphere.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The interval in a convex union of two solids.
template <Real T>
RAUM_FAST RayInterval<T> joined(const RayInterval<T>& a, const RayInterval<T>& b) noexcept {
    const auto both = a.exists && b.exists;
    return {a.exists || b.exists, select(both, component_min(a.enter, b.enter), select(a.exists, a.enter, b.enter)),
            select(both, component_max(a.exit, b.exit), select(a.exists, a.exit, b.exit))};
}

/// Through the cylinder and the two balls. A line along the axis passes through both balls.
template <Real T, int N>
RAUM_FAST RayInterval<T> capsule_interval(const Ray<T, N>& ray, const Capsule<T, N>& capsule) noexcept {
    const Vec<T, N> offset = ray.origin - capsule.a;
    const Vec<T, N> axis = normalize(capsule.b - capsule.a);
    const T height = dot(offset, axis);
    const T climb = dot(ray.direction, axis);
    const RayInterval<T> tube = ball_interval(offset - axis * height, ray.direction - axis * climb, capsule.radius);
    const RayInterval<T> slab = slab_interval(height, climb, T(0), dot(capsule.b - capsule.a, axis));
    const T enter = component_max(tube.enter, slab.enter);
    const T exit = component_min(tube.exit, slab.exit);
    const RayInterval<T> all = joined({tube.exists && slab.exists && enter <= exit, enter, exit},
                                      joined(ball_interval(offset, ray.direction, capsule.radius),
                                             ball_interval(ray.origin - capsule.b, ray.direction, capsule.radius)));
    return {all.exists && height == height, all.enter, all.exit};
}

template <Real T, int N>
RAUM_FAST Hit<T, N> capsule_hit(const Ray<T, N>& ray, const Capsule<T, N>& capsule, const T& t_max) noexcept {
    const RayInterval<T> interval = capsule_interval(ray, capsule);
    const T t = select(interval.enter >= T(0), interval.enter, interval.exit);
    const auto hit = interval.exists && is_in_reach(t, t_max);
    if (none_of(hit)) return {};
    const Vec<T, N> axis = normalize(capsule.b - capsule.a);
    const Vec<T, N> offset = (ray.origin - capsule.a) + ray.direction * t;
    const Vec<T, N> outward = offset - axis * clamp(dot(offset, axis), T(0), dot(capsule.b - capsule.a, axis));
    return clear_misses(Hit<T, N>{hit, t, ray.point_at(t), round_normal(outward, ray.direction, capsule.radius)});
}

template <Floating T, int N>
RAUM_COLD Hit<T, N> rare_capsule_hit(const Ray<T, N>& ray, const Capsule<T, N>& capsule, T t_max) noexcept {
    return capsule_hit(ray, capsule, t_max);
}

template <Floating T, int N>
RAUM_COLD RayInterval<T> rare_capsule_interval(const Ray<T, N>& ray, const Capsule<T, N>& capsule) noexcept {
    return capsule_interval(ray, capsule);
}

template <Floating T, int N>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const Capsule<T, N>& capsule) noexcept {
    if constexpr (is_same<T, float>) {
        if (has_quick_route()) {
            const auto [verdict, enter, exit] = quick_capsule_interval(ray, capsule, true);
            if (verdict == Verdict::apart) return {};
            if (RAUM_LIKELY(verdict == Verdict::touching)) return {true, round_to<T>(enter), round_to<T>(exit)};
        }
    }
    return by_fields(rare_capsule_interval(ray, capsule));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of the capsule's surface with 0 <= t <= t_max: from inside, the exit. A ray of zero direction
/// misses.
template <Real T, int N>
RAUM_FAST Hit<T, N> raycast(const Ray<T, N>& ray, const Capsule<T, N>& capsule,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    if constexpr (detail::is_same<T, float>) {
        if (detail::has_quick_route()) {
            const auto [verdict, enter, exit] = detail::quick_capsule_interval(ray, capsule, false);
            if (verdict == detail::Verdict::apart) return {};
            if (RAUM_LIKELY(verdict == detail::Verdict::touching)) {
                const double first = enter >= 0 ? enter : exit;
                const auto t = detail::round_to<T>(first);
                if (!(first >= 0 && t <= detail::farthest_within(t_max))) return {};
                return {true, t, ray.point_at(t), detail::quick_capsule_normal(ray, capsule, first)};
            }
        }
        return detail::by_fields(detail::rare_capsule_hit(ray, capsule, t_max));
    } else {
        return detail::capsule_hit(ray, capsule, t_max);
    }
}

}  // namespace raum::inline RAUM_ISA
