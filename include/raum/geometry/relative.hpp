/// @file
/// Shapes in float, measured from an origin that is given in double. Sizes and directions are only rounded.
#pragma once

#include <raum/core/yielding.hpp>
#include <raum/geometry/transformed.hpp>
#include <raum/transform/spaces.hpp>

namespace raum::detail::inline RAUM_ISA {

template <int N>
using Origin = Yielding<Vec<double, N>>;

/// `x` as a float. A finite number stays finite, as the side of a vast box or an endless far plane must.
RAUM_FAST float narrowed_in_range(double x) noexcept {
    constexpr auto most = static_cast<double>(largest<float>);
    return round_to<float>(has_finite_bits(x) ? clamp(x, -most, most) : x);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A line in float, measured from `origin`. Each point keeps its t.
template <int N>
RAUM_FAST Line<float, N> relative_to(detail::Origin<N> origin, const Line<double, N>& line) noexcept {
    return {relative_to(origin.value, line.origin), Vec<float, N>(line.direction)};
}

/// A ray in float, measured from `origin`. Each point keeps its t.
template <int N>
RAUM_FAST Ray<float, N> relative_to(detail::Origin<N> origin, const Ray<double, N>& ray) noexcept {
    return {relative_to(origin.value, ray.origin), Vec<float, N>(ray.direction)};
}

/// A segment in float, measured from `origin`.
template <int N>
RAUM_FAST Segment<float, N> relative_to(detail::Origin<N> origin, const Segment<double, N>& segment) noexcept {
    return {relative_to(origin.value, segment.a), relative_to(origin.value, segment.b)};
}

/// A triangle in float, measured from `origin`.
template <int N>
RAUM_FAST Triangle<float, N> relative_to(detail::Origin<N> origin, const Triangle<double, N>& triangle) noexcept {
    const auto corner = [&](const Vec<double, N>& p) RAUM_LAMBDA { return relative_to(origin.value, p); };
    return {corner(triangle.a), corner(triangle.b), corner(triangle.c)};
}

/// A plane in float, measured from `origin`.
template <detail::OneOf<double> T>
RAUM_FAST Planef relative_to(detail::Origin<3> origin, const Plane<T>& plane) noexcept {
    return {Vec3f(plane.normal), detail::narrowed_in_range(signed_distance(plane, origin.value))};
}

/// A sphere or a circle in float, measured from `origin`.
template <int N>
RAUM_FAST Sphere<float, N> relative_to(detail::Origin<N> origin, const Sphere<double, N>& sphere) noexcept {
    return {relative_to(origin.value, sphere.center), detail::round_to<float>(sphere.radius)};
}

/// A capsule in float, measured from `origin`.
template <int N>
RAUM_FAST Capsule<float, N> relative_to(detail::Origin<N> origin, const Capsule<double, N>& capsule) noexcept {
    return Capsule<float, N>(Capsule<double, N>{capsule.a - origin.value, capsule.b - origin.value, capsule.radius});
}

/// A box in float, measured from `origin`. It holds what `relative_to` makes of each point that it held. An empty box
/// stays empty, and a side stays finite or infinite.
template <int N>
RAUM_FAST Aabb<float, N> relative_to(detail::Origin<N> origin, const Aabb<double, N>& box) noexcept {
    if (box.is_empty()) return Aabb<float, N>::empty();
    return {RAUM_BY_COMPONENT(detail::narrowed_in_range, box.min - origin.value),
            RAUM_BY_COMPONENT(detail::narrowed_in_range, box.max - origin.value)};
}

/// An oriented box in float, measured from `origin`.
template <int N>
RAUM_FAST Obb<float, N> relative_to(detail::Origin<N> origin, const Obb<double, N>& box) noexcept {
    return Obb<float, N>(Obb<double, N>{box.center - origin.value, box.half_extents, box.rotation});
}

/// A hull or a polygon in float, measured from `origin`, with its points written to the start of the contiguous range
/// `out`. Too little room trips `RAUM_ASSERT`; without it, the result is empty.
template <detail::View V, detail::WritableRangeOf<Vec<float, detail::dimension_of<V>>> Out>
    requires detail::is_same<detail::ScalarOf<V>, double>
RAUM_FUNC typename detail::InFloat<V>::Type relative_to(detail::Origin<detail::dimension_of<V>> origin, const V& view,
                                                        Out&& out) noexcept {
    const std::span<Vec<float, detail::dimension_of<V>>> room(out);
    RAUM_ASSERT(room.size() >= view.points.size(), "relative_to: out is too small for the points");
    if (room.size() < view.points.size()) return {};
    for (std::size_t i = 0; i < view.points.size(); ++i) room[i] = relative_to(origin.value, view.points[i]);
    return {room.first(view.points.size())};
}

}  // namespace raum::inline RAUM_ISA
