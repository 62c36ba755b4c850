/// @file
/// The part of a ray that is in a convex solid.
#pragma once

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

/// Where the ray's whole line is in a shape, by its support map.
template <Floating T, int N, ConvexShape S>
[[nodiscard]] RAUM_NOINLINE constexpr RayInterval<T> support_map_interval(const Ray<T, N>& ray,
                                                                          const S& shape) noexcept {
    const auto& held = hold(shape);
    const Proxy<T> convex = proxy_of(held);
    const Impact in = line_crossing(ray, convex, 1);
    if (!in.hits) return {};
    const Impact out = line_crossing(ray, convex, -1);
    return {true, round_to<T>(in.t), round_to<T>(out.hits ? component_max(in.t, out.t) : in.t)};
}

/// A shape with a closed form has an overload of its own.
template <Floating T, int N, ConvexShape S>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray<T, N>& ray, const S& shape) noexcept {
    return support_map_interval(ray, shape);
}

/// From the first crossing of an edge to the last, unless the triangle is flat.
template <Floating T>
RAUM_FAST RayInterval<T> ray_interval(QuickForm /*tag*/, const Ray2<T>& ray, const Triangle2<T>& triangle) noexcept {
    if (!RAUM_LIKELY(has_quick_route() && is_safe_square(abs(winding_of(triangle)))))
        return by_fields(support_map_interval(ray, triangle));
    double enter = largest<double>, exit = -largest<double>;
    const auto try_edge = [&](const Vec2<T>& from, const Vec2<T>& to) RAUM_LAMBDA {
        const EdgeCrossing crossing = edge_crossing(ray, {from, to});
        if (!crossing.exists) return;
        enter = component_min(enter, crossing.t);
        exit = component_max(exit, crossing.t);
    };
    try_edge(triangle.a, triangle.b);
    try_edge(triangle.b, triangle.c);
    try_edge(triangle.c, triangle.a);
    if (enter > exit || !is_finite(ray.direction)) return {};
    return {true, round_to<T>(enter), round_to<T>(exit)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The range of t, within [0, t_max], for which the ray is in a bounded convex shape. None if there is no such t, or if
/// the direction is zero.
template <Floating T, int N, detail::ShapeLike<Vec<T, N>> S>
    requires detail::ConvexShape<S>
RAUM_FAST std::optional<RaySpan<T>> clip(const Ray<T, N>& ray, const S& solid,
                                         detail::Given<T> t_max = detail::unlimited<T>) noexcept {
    const detail::RayInterval<T> interval = ray_interval(detail::QuickForm{}, ray, solid);
    const T enter = component_max(interval.enter, T(0)), exit = interval.exit;
    if (!(interval.exists && enter <= exit && enter <= detail::farthest_within(t_max))) return std::nullopt;
    return RaySpan<T>{enter, component_min(exit, component_min(t_max, detail::largest<T>))};
}

}  // namespace raum::inline RAUM_ISA
