// Nearest points and distances as a game would write them: in float, with no care for NaN, range or degenerate shapes.
#pragma once

#include <raum/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace bench::careless_points {

using namespace raum;

template <int N>
using Point = Vec<float, N>;

template <int N>
RAUM_INLINE float norm(const Point<N>& v) {
    return raum::sqrt(dot(v, v));
}

/// The rotation of a box.
template <int N>
struct Turn;

template <>
struct Turn<3> {
    Vec3f axis;
    float w;

    RAUM_INLINE explicit Turn(const Quatf& q) : axis{q.x, q.y, q.z}, w(q.w) {}
    [[nodiscard]] RAUM_INLINE Vec3f to_world(const Vec3f& v) const {
        const Vec3f twice = cross(axis, v) * 2;
        return v + twice * w + cross(axis, twice);
    }
    [[nodiscard]] RAUM_INLINE Vec3f to_local(const Vec3f& v) const {
        const Vec3f twice = cross(axis, v) * 2;
        return v - twice * w + cross(axis, twice);
    }
};

template <>
struct Turn<2> {
    float sine;
    float cosine;

    RAUM_INLINE explicit Turn(const Anglef& angle)
        : sine(std::sin(angle.radians())), cosine(std::cos(angle.radians())) {}
    [[nodiscard]] RAUM_INLINE Vec2f to_world(const Vec2f& v) const { return v * cosine + perpendicular(v) * sine; }
    [[nodiscard]] RAUM_INLINE Vec2f to_local(const Vec2f& v) const { return v * cosine - perpendicular(v) * sine; }
};

template <int N>
RAUM_INLINE Point<N> nearest(const Segment<float, N>& s, const Point<N>& p) {
    const Point<N> span = s.b - s.a;
    return s.a + span * std::clamp(dot(p - s.a, span) / dot(span, span), 0.0f, 1.0f);
}

template <int N>
RAUM_INLINE Point<N> nearest(const Ray<float, N>& r, const Point<N>& p) {
    return r.origin + r.direction * std::max(dot(p - r.origin, r.direction) / dot(r.direction, r.direction), 0.0f);
}

RAUM_INLINE Vec3f nearest(const Planef& plane, const Vec3f& p) {
    return p - plane.normal * (dot(plane.normal, p) + plane.d);
}

template <int N>
RAUM_INLINE Point<N> nearest(const Sphere<float, N>& s, const Point<N>& p) {
    const Point<N> offset = p - s.center;
    const float square = dot(offset, offset);
    return square <= s.radius * s.radius ? p : s.center + offset * (s.radius / raum::sqrt(square));
}

template <int N>
RAUM_INLINE Point<N> nearest(const Capsule<float, N>& c, const Point<N>& p) {
    return nearest(Sphere<float, N>{nearest(Segment<float, N>{c.a, c.b}, p), c.radius}, p);
}

template <int N>
RAUM_INLINE Point<N> nearest(const Aabb<float, N>& box, const Point<N>& p) {
    return clamp(p, box.min, box.max);
}

template <int N>
RAUM_INLINE Point<N> nearest(const Obb<float, N>& box, const Point<N>& p) {
    const Turn<N> turn(box.rotation);
    return box.center + turn.to_world(clamp(turn.to_local(p - box.center), -box.half_extents, box.half_extents));
}

// By Voronoi regions (Ericson, Real-Time Collision Detection, 5.1.5).
template <int N>
RAUM_INLINE Point<N> nearest(const Triangle<float, N>& triangle, const Point<N>& p) {
    const auto& [a, b, c] = triangle;
    const Point<N> ab = b - a, ac = c - a;
    const Vec2f at_a{dot(ab, p - a), dot(ac, p - a)};
    if (at_a.x <= 0 && at_a.y <= 0) return a;
    const Vec2f at_b{dot(ab, p - b), dot(ac, p - b)};
    if (at_b.x >= 0 && at_b.y <= at_b.x) return b;
    const float weight_c = at_a.x * at_b.y - at_b.x * at_a.y;
    if (weight_c <= 0 && at_a.x >= 0 && at_b.x <= 0) return a + ab * (at_a.x / (at_a.x - at_b.x));
    const Vec2f at_c{dot(ab, p - c), dot(ac, p - c)};
    if (at_c.y >= 0 && at_c.x <= at_c.y) return c;
    const float weight_b = at_c.x * at_a.y - at_a.x * at_c.y;
    if (weight_b <= 0 && at_a.y >= 0 && at_c.y <= 0) return a + ac * (at_a.y / (at_a.y - at_c.y));
    const float weight_a = at_b.x * at_c.y - at_c.x * at_b.y;
    const float past_b = at_b.y - at_b.x, before_c = at_c.x - at_c.y;
    if (weight_a <= 0 && past_b >= 0 && before_c >= 0) return b + (c - b) * (past_b / (past_b + before_c));
    if constexpr (N == 2) return p;
    const float share = 1 / (weight_a + weight_b + weight_c);
    return a + ab * (weight_b * share) + ac * (weight_c * share);
}

RAUM_INLINE float signed_gap(const Planef& plane, const Vec3f& p) {
    return dot(plane.normal, p) + plane.d;
}

template <int N>
RAUM_INLINE float signed_gap(const Sphere<float, N>& s, const Point<N>& p) {
    return norm(p - s.center) - s.radius;
}

template <int N>
RAUM_INLINE float signed_gap(const Capsule<float, N>& c, const Point<N>& p) {
    return norm(p - nearest(Segment<float, N>{c.a, c.b}, p)) - c.radius;
}

template <int N>
RAUM_INLINE float signed_gap(const Aabb<float, N>& box, const Point<N>& p) {
    const Point<N> excess = component_max(box.min - p, p - box.max);
    return norm(component_max(excess, 0)) + std::min(max_component(excess), 0.0f);
}

template <int N>
RAUM_INLINE float signed_gap(const Obb<float, N>& box, const Point<N>& p) {
    const Point<N> excess = abs(Turn<N>(box.rotation).to_local(p - box.center)) - box.half_extents;
    return norm(component_max(excess, 0)) + std::min(max_component(excess), 0.0f);
}

RAUM_INLINE float signed_gap(const Triangle2f& t, const Vec2f& p) {
    const auto square = [&](const Vec2f& a, const Vec2f& b)
                            RAUM_LAMBDA { return length_squared(p - nearest(Segment2f{a, b}, p)); };
    const auto is_left = [&](const Vec2f& a, const Vec2f& b)
                             RAUM_LAMBDA { return (b - a).x * (p - a).y > (b - a).y * (p - a).x; };
    const float size = raum::sqrt(std::min(std::min(square(t.a, t.b), square(t.b, t.c)), square(t.c, t.a)));
    return is_left(t.a, t.b) == is_left(t.b, t.c) && is_left(t.b, t.c) == is_left(t.c, t.a) ? -size : size;
}

template <detail::Shape S, int N>
RAUM_INLINE float gap(const S& shape, const Point<N>& p) {
    return norm(p - nearest(shape, p));
}

RAUM_INLINE float gap(const Planef& plane, const Vec3f& p) {
    return std::abs(signed_gap(plane, p));
}

template <int N>
RAUM_INLINE float gap(const Sphere<float, N>& s, const Point<N>& p) {
    return std::max(signed_gap(s, p), 0.0f);
}

template <int N>
RAUM_INLINE float gap(const Capsule<float, N>& c, const Point<N>& p) {
    return std::max(signed_gap(c, p), 0.0f);
}

template <int N>
RAUM_INLINE float gap(const Obb<float, N>& box, const Point<N>& p) {
    return norm(component_max(abs(Turn<N>(box.rotation).to_local(p - box.center)) - box.half_extents, 0));
}

}  // namespace bench::careless_points
