/// @file
/// Uniform points of segments, triangles and boxes.
#pragma once

#include <raum/geometry/obb.hpp>
#include <raum/geometry/segment.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/sampling/warps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A point that, clamped to the box from 0 to 1, is on its boundary, and uniform once that is stretched over `box`.
template <Floating T, int N>
RAUM_FAST Vec<T, N> on_unit_box(const Aabb<T, N>& box, const UnitNumbers<T, N - 1>& u) noexcept {
    const auto quarter_size = [&]() RAUM_LAMBDA { return box.max * T(0.25) - box.min * T(0.25); };
    if constexpr (N == 2) {
        const T side = u < T(0.5) ? 0 : 1;
        T along = mul(saturate(u), 2) - side;
        const Vec2<T> size = quarter_size();
        return chooses_first(size.x, size.y, along) ? Vec2<T>{along, side} : Vec2<T>{side, along};
    } else {
        const auto areas_of = [](const Vec3<T>& s)
                                  RAUM_LAMBDA { return Vec3<T>{s.y, s.z, s.x} * Vec3<T>{s.z, s.x, s.y}; };
        // An overflow is an error at compile time, so there every size is rescaled, which is exact.
        Vec3<T> areas = RAUM_CONSTANT_EVALUATED() ? Vec3<T>::zero() : areas_of(box.max - box.min);
        if (!RAUM_LIKELY(is_moderate<2>(areas.x + areas.y + areas.z))) {
            areas = areas_of(rescaled(quarter_size()));
            // A box with no area is a segment.
            if (!(max_component(areas) > 0)) return Vec3<T>::splat(u.x);
        }
        // The last face that has an area takes what is left.
        const T side = u.x < T(0.5) ? 0 : 1;
        const T two = areas.x + areas.y;
        const T place = mul(mul(u.x, 2) - side, two + areas.z);
        if (place >= two && areas.z > 0) return {(place - two) / areas.z, u.y, side};
        if (place >= areas.x && areas.y > 0) return {u.y, side, (place - areas.x) / areas.y};
        return {side, divide_or(place, areas.x, 0), u.y};
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A uniform point of a segment.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_in(const Segment<T, N>& segment, detail::Given<T> u) noexcept {
    return segment.point_at(saturate(u));
}

/// The same as `point_in`, since a segment has no inside.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_on(const Segment<T, N>& segment, detail::Given<T> u) noexcept {
    return point_in(segment, u);
}

/// A uniform point of a triangle. One with no area gives a point between its corners.
// Heitz, "A Low-Distortion Map Between Triangle and Square", 2019.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_in(const Triangle<T, N>& triangle, const detail::Given<Vec2<T>>& u) noexcept {
    const Vec2<T> shares = saturate(u);
    const T shift = detail::mul(min_component(shares), T(0.5));
    return triangle.point_at(shares.x - shift, shares.y - shift);
}

/// The same as `point_in`, since a triangle in 3D has no inside.
template <Floating T>
RAUM_FAST Vec3<T> point_on(const Triangle<T>& triangle, const detail::Given<Vec2<T>>& u) noexcept {
    return point_in(triangle, u);
}

/// A uniform point of the three edges, for one number.
template <Floating T, int N>
RAUM_FUNC Vec<T, N> point_on(const Triangle<T, N>& triangle, detail::Given<T> u) noexcept {
    const auto& [a, b, c] = triangle;
    const Vec3<T> lengths{distance(a, b), distance(b, c), distance(c, a)};
    T along = saturate(u);
    if (detail::chooses_first(lengths.x, lengths.y + lengths.z, along)) return lerp(a, b, along);
    return detail::chooses_first(lengths.y, lengths.z, along) ? lerp(b, c, along) : lerp(c, a, along);
}

/// A uniform point in a finite box, which `contains` it exactly. An empty box gives zero.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_in(const Aabb<T, N>& box, const detail::Given<Vec<T, N>>& u) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            using Q = detail::FastestQuad<T>;
            const auto sides = detail::BoxQuads<T>::of(box);
            if (!RAUM_LIKELY(!sides.is_empty())) return Vec3<T>::zero();
            const Q t = Q::make(u.x, u.y, u.z).larger(Q::splat(0)).smaller(Q::splat(1));
            const Q p = sides.low * (Q::splat(1) - t) + sides.high * t;
            return detail::to_vec3(p.larger(sides.low).smaller(sides.high));
        }
    }
    if (box.is_empty()) return Vec<T, N>::zero();
    const Vec<T, N> shares = saturate(u);
    return clamp(box.min * (1 - shares) + box.max * shares, box.min, box.max);
}

/// A uniform point exactly on the faces of a finite box, or in 2D on its edges. An empty box gives zero.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_on(const Aabb<T, N>& box, const detail::UnitNumbers<T, N - 1>& u) noexcept {
    return point_in(box, detail::on_unit_box(box, u));
}

/// A uniform point in an oriented box. An empty one gives its centre.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_in(const Obb<T, N>& box, const detail::Given<Vec<T, N>>& u) noexcept {
    if (!RAUM_LIKELY(!detail::has_negative_size(box))) return box.center;
    const Vec<T, N> own = box.half_extents * (saturate(u) * 2 - 1);
    if constexpr (N == 2)
        return box.center + detail::axes_of(box) * own;
    else
        return box.center + box.rotation * own;
}

/// A uniform point on the faces of an oriented box, or in 2D on its edges. An empty one gives its centre.
template <Floating T, int N>
RAUM_FAST Vec<T, N> point_on(const Obb<T, N>& box, const detail::UnitNumbers<T, N - 1>& u) noexcept {
    return point_in(box, detail::on_unit_box(Aabb<T, N>{{}, box.half_extents}, u));
}

}  // namespace raum::inline RAUM_ISA
