/// @file
/// The part of a ray that is in a convex solid.
#pragma once

#include <raum/query/ray_capsule.hpp>
#include <raum/query/ray_hull.hpp>

namespace raum {

/// The result of `clip`.
template <Floating T>
struct RaySpan {
    using Scalar = T;  ///< The number type.

    T enter;  ///< The first t in the solid: 0 if the ray starts there.
    T exit;   ///< The last t in the solid.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const RaySpan&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N, ConvexShape S>
RAUM_FAST RayInterval<T> ray_interval(const Ray<T, N>& ray, const S& shape) noexcept {
    if constexpr (is_a<S, Sphere>) {
        return ball_interval(ray.origin - shape.center, ray.direction, shape.radius);
    } else if constexpr (is_a<S, Capsule>) {
        return capsule_interval(ray, shape);
    } else if constexpr (is_a<S, Aabb>) {
        return box_interval(ray, shape).whole;
    } else if constexpr (is_a<S, Obb>) {
        return box_interval(ray_in_box_space(ray, shape), local_box(shape)).whole;
    } else {
        const auto& held = hold(shape);
        const Proxy<T> convex = proxy_of(held);
        const Impact in = line_crossing(ray, convex, 1);
        if (!in.hits) return {};
        const Impact out = line_crossing(ray, convex, -1);
        return {true, static_cast<T>(in.t), static_cast<T>(out.hits ? component_max(in.t, out.t) : in.t)};
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The range of t, within [0, t_max], for which the ray is in a bounded convex shape. None if there is no such t, or if
/// the direction is zero.
template <Floating T, int N, detail::ShapeLike<Vec<T, N>> S>
    requires detail::ConvexShape<S>
RAUM_FAST std::optional<RaySpan<T>> clip(const Ray<T, N>& ray, const S& solid,
                                         detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const detail::RayInterval<T> interval = detail::ray_interval(ray, solid);
    const T enter = component_max(interval.enter, T(0));
    if (!(interval.exists && enter <= interval.exit && detail::is_in_reach(enter, t_max))) return std::nullopt;
    return RaySpan<T>{enter, component_min(interval.exit, component_min(t_max, detail::largest<T>))};
}

}  // namespace raum::inline RAUM_ISA
