/// @file
/// The pairs that games ask about most, in closed form: a point or a sphere with any simple shape, and capsules with
/// each other. They work on the shapes as they are, because building a `Proxy` costs as much as the answer.
#pragma once

#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept Ball = is_a<S, Vec> || is_a<S, Sphere>;

template <class S>
concept Rod = is_a<S, Segment> || is_a<S, Capsule>;

/// In the one order in which the pair is worked, if the types differ.
template <class A, class B>
concept RoundPair = (Ball<A> && (is_same<A, B> || is_a<B, Sphere> || Rod<B>)) ||
                    (Ball<A> && (is_a<B, Triangle> || is_a<B, Aabb> || is_a<B, Obb>)) ||
                    (Rod<A> && (is_same<A, B> || is_a<B, Capsule>));

/// An order of shapes of one type, so that swapping the arguments swaps the answer.
template <Flat S>
RAUM_FAST bool is_listed_before(const S& a, const S& b) noexcept {
    const auto first = RAUM_BIT_CAST(Flattened<S>, a);
    const auto second = RAUM_BIT_CAST(Flattened<S>, b);
    for (std::size_t i = 0; i < sizeof(S) / sizeof(ScalarOf<S>); ++i) {
        if (first.components[i] != second.components[i]) return first.components[i] < second.components[i];
    }
    return false;
}

/// Magnitudes are ordered like their bits, with infinity and NaN on top.
template <Floating T, int N>
RAUM_FAST Bits<T> highest_bits(const Vec<T, N>& v) noexcept {
    const auto bits = [&](int i) RAUM_LAMBDA { return static_cast<Bits<T>>(to_bits(v[i]) << 1) >> 1; };
    return component_max(component_max(bits(0), bits(1)), component_max(bits(N / 2), bits(N - 1)));
}

/// The bits of a number from a half to all of `Proxy::extent`. Above all finite ones if the shape is empty or not
/// finite.
template <ConvexShape S, Floating T = ScalarOf<S>>
RAUM_FAST Bits<T> extent_bits(const S& shape) noexcept {
    constexpr Bits<T> unusable = exponent_bits<T>;
    // With its sign bit, a negative radius is above every finite magnitude.
    const Bits<T> radius = to_bits(static_cast<T>(radius_of(shape)));
    if constexpr (is_a<S, Vec>) {
        return highest_bits(shape);
    } else if constexpr (is_a<S, Sphere>) {
        return component_max(highest_bits(shape.center), radius);
    } else if constexpr (Rod<S>) {
        return component_max(component_max(highest_bits(shape.a), highest_bits(shape.b)), radius);
    } else if constexpr (is_a<S, Triangle>) {
        return component_max(component_max(highest_bits(shape.a), highest_bits(shape.b)), highest_bits(shape.c));
    } else if constexpr (is_a<S, Aabb>) {
        return shape.is_empty() ? unusable : component_max(highest_bits(shape.min), highest_bits(shape.max));
    } else {
        if (min_component(shape.half_extents) < 0 || !is_finite(shape.rotation)) return unusable;
        return component_max(highest_bits(shape.center), highest_bits(shape.half_extents));
    }
}

template <ConvexShape S>
RAUM_FAST Vec3d nearest_in_core(const S& shape, const Vec3d& p) noexcept {
    if constexpr (is_a<S, Vec>) {
        return widen(shape);
    } else if constexpr (is_a<S, Sphere>) {
        return widen(shape.center);
    } else if constexpr (Rod<S>) {
        return nearest_on_segment(widen(shape.a), widen(shape.b), p);
    } else if constexpr (is_a<S, Triangle>) {
        const Vec3d corners[3] = {widen(shape.a), widen(shape.b), widen(shape.c)};
        return nearest_on_triangle(corners, p);
    } else if constexpr (is_a<S, Aabb>) {
        return clamp(p, widen(shape.min), widen(shape.max));
    } else {
        const Mat3d axes = wide_axes_of(shape);
        const Vec3d local = transpose(axes) * (p - widen(shape.center));
        return p + axes * (clamp(local, -widen(shape.half_extents), widen(shape.half_extents)) - local);
    }
}

/// The gap between the cores, with no normal if they meet. Its distance is negative where the answer needs more care:
/// for cores that nearly meet, surfaces that miss by a rounding, segments that are nearly parallel, and shapes that are
/// empty or not finite.
template <ConvexShape A, ConvexShape B>
    requires RoundPair<A, B>
RAUM_FAST CoreSeparation round_core_separation(const A& a, const B& b, Need need) noexcept {
    using T = ScalarOf<A>;
    const CoreSeparation unknown{{}, {}, -1};
    const Bits<T> bits = component_max(extent_bits(a), extent_bits(b));
    if (bits >= exponent_bits<T>) return unknown;
    Vec3d on_a;
    Vec3d on_b;
    if constexpr (Ball<A>) {
        on_a = nearest_in_core(a, {});
        on_b = nearest_in_core(b, on_a);
    } else {
        const ParametricLine first = parametric_line_of(Segment<T, dimension_of<A>>{a.a, a.b});
        const ParametricLine second = parametric_line_of(Segment<T, dimension_of<A>>{b.a, b.b});
        if (run_parallel<float>(in_range<T>(first.direction), in_range<T>(second.direction))) return unknown;
        const Vec2d at = closest_pair<T>(first, second);
        on_a = first.at(at.x);
        on_b = second.at(at.y);
    }
    const double extent = from_bits<T>(bits);
    const double size = distance(on_a, on_b);
    // The nearest point of a box along the axes is exact, however far its other sides are.
    const double noise = is_a<B, Aabb> ? 0 : extent * (working_slack / 4);
    if (size <= extent * 0x1p-16) return need != Need::depth && size <= noise ? CoreSeparation{on_b, {}, 0} : unknown;
    const double between = size - (radius_of(a) + radius_of(b));
    const double slack = mul(extent, 2 * component_max(rounding_slack<T>, working_slack));
    if (!(between <= 0) && !(between > slack)) return unknown;
    return {on_b, (on_a - on_b) / size, size};
}

}  // namespace raum::detail::inline RAUM_ISA
