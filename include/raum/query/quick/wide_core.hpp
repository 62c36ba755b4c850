/// @file
/// The simple shapes as the closed forms see them: a core in double and in 3D, with `radius_of` the shape round it.
/// Building a `Proxy` would cost as much as their answer.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/geometry/capsule.hpp>
#include <raum/geometry/obb.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A point, a segment or a triangle.
template <int Count>
struct Corners {
    Vec3d at[unsigned{Count}];
};

/// A box in its own space.
struct CenteredBox {
    Vec3d half_extents;
};

template <class Core>
concept PolytopeCore = OneOf<Core, Corners<2>, Corners<3>, OrientedBox, CenteredBox>;

// These read the fields themselves: g++ passes the array of `corners_of_core` through memory, and stalls on it.
template <Floating T, int N>
RAUM_FAST Corners<1> wide_core(const Vec<T, N>& p) noexcept {
    return {{widen(p)}};
}
template <Floating T, int N>
RAUM_FAST Corners<1> wide_core(const Sphere<T, N>& sphere) noexcept {
    return {{widen(sphere.center)}};
}
template <Floating T, int N>
RAUM_FAST Corners<2> wide_core(const Segment<T, N>& segment) noexcept {
    return {{widen(segment.a), widen(segment.b)}};
}
template <Floating T, int N>
RAUM_FAST Corners<2> wide_core(const Capsule<T, N>& capsule) noexcept {
    return {{widen(capsule.a), widen(capsule.b)}};
}
template <Floating T, int N>
RAUM_FAST Corners<3> wide_core(const Triangle<T, N>& triangle) noexcept {
    return {{widen(triangle.a), widen(triangle.b), widen(triangle.c)}};
}
template <Floating T, int N>
RAUM_FAST Aabbd wide_core(const Aabb<T, N>& box) noexcept {
    return {widen(box.min), widen(box.max)};
}
template <Floating T, int N>
RAUM_FAST OrientedBox wide_core(const Obb<T, N>& box) noexcept {
    return Traits<Obb<T, N>>::oriented_box(box);
}

/// A shape whose core is one of `Cores`.
template <class S, class... Cores>
concept CoredBy = ConvexShape<S> && requires(const S& shape) {
    { wide_core(shape) } -> OneOf<Cores...>;
};

/// The point of a core that is nearest to `p`.
template <int Count>
RAUM_FAST Vec3d nearest_in_core(const Corners<Count>& core, const Vec3d& p) noexcept {
    if constexpr (Count == 2)
        return nearest_on_segment(core.at[0], core.at[1], p);
    else
        return nearest_on_triangle(core.at, p);
}

template <OneOf<CenteredBox, OrientedBox> Box>
RAUM_FAST Vec3d nearest_in_core(const Box& box, const Vec3d& p) noexcept {
    if constexpr (is_same<Box, CenteredBox>)
        return clamp(p, -box.half_extents, box.half_extents);
    else
        return box.center +
               box.axes * clamp(transpose(box.axes) * (p - box.center), -box.half_extents, box.half_extents);
}

/// How many directions the edges of a core have in 3D.
template <PolytopeCore Core>
RAUM_CONSTANT int edge_count = is_same<Core, Corners<2>> ? 1 : 3;

template <OneOf<Corners<2>, Corners<3>, OrientedBox> Core>
RAUM_FAST Vec3d edge_of(const Core& core, int i) noexcept {
    if constexpr (is_same<Core, OrientedBox>)
        return core.axes[i];
    else
        return core.at[i == 2 ? 0 : i + 1] - core.at[i];
}

/// About the largest coordinate of a core.
template <PolytopeCore Core>
RAUM_FAST double core_extent(const Core& core) noexcept {
    if constexpr (is_same<Core, CenteredBox>)
        return max_component(core.half_extents);
    else if constexpr (is_same<Core, OrientedBox>)
        return extent_of(core.center) + max_component(core.half_extents);
    else
        return extent_of(core.at[0], core.at[1], core.at[is_same<Core, Corners<3>> ? 2 : 1]);
}

/// The bits of the largest magnitude. Magnitudes are ordered like their bits, with infinity and NaN on top.
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Vec<T, N>& v) noexcept {
    const auto bits = [&](int i) RAUM_LAMBDA { return static_cast<Bits<T>>(to_bits(v[i]) << 1) >> 1; };
    return component_max(component_max(bits(0), bits(1)), component_max(bits(N / 2), bits(N - 1)));
}

// A radius keeps its sign bit, which puts a negative one above every finite magnitude.
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Sphere<T, N>& sphere) noexcept {
    return component_max(highest_bits(sphere.center), to_bits(sphere.radius));
}
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Segment<T, N>& segment) noexcept {
    return component_max(highest_bits(segment.a), highest_bits(segment.b));
}
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Capsule<T, N>& capsule) noexcept {
    return component_max(highest_bits(capsule.a), component_max(highest_bits(capsule.b), to_bits(capsule.radius)));
}
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Triangle<T, N>& triangle) noexcept {
    return component_max(highest_bits(triangle.a), component_max(highest_bits(triangle.b), highest_bits(triangle.c)));
}
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Obb<T, N>& box) noexcept {
    if (min_component(box.half_extents) < 0 || !is_finite(box.rotation)) return exponent_bits<T>;
    return component_max(highest_bits(box.center), highest_bits(box.half_extents));
}

/// The largest magnitude among the lengths that make up the shapes, which is from a half to all of `Proxy::extent`.
/// None if one of them is empty or not finite.
template <ConvexShape A, ShapeLike<A> B, Floating T = ScalarOf<A>>
RAUM_FAST Maybe<T> field_extent(const A& a, const B& b) noexcept {
    const Bits<T> bits = component_max(highest_bits(a), highest_bits(b));
    if (bits >= exponent_bits<T>) return {};
    return from_bits<T>(bits);
}

}  // namespace raum::detail::inline RAUM_ISA
