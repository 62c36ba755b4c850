// Ray casts as a game would write them: in float, for a ray that starts outside, with no care for NaN or range.
#pragma once

#include "query/careless_points.hpp"

#include <raum/query.hpp>

namespace bench::careless_points {

struct Span {
    bool exists = false;
    float enter = 0;
    float exit = 0;

    explicit operator bool() const { return exists; }
};

inline float digest(const Span& span) {
    return span ? span.enter + span.exit : -1;
}

inline constexpr float endless = 1e30f;

RAUM_INLINE Span ahead(float enter, float exit) {
    enter = std::max(enter, 0.0f);
    return enter <= exit ? Span{true, enter, exit} : Span{};
}

/// The roots of a t^2 + 2 b t + c.
RAUM_INLINE Span roots(float a, float b, float c) {
    const float discriminant = b * b - a * c;
    if (discriminant < 0) return {};
    const float root = raum::sqrt(discriminant);
    return {true, (-b - root) / a, (root - b) / a};
}

template <int N>
RAUM_INLINE Span ball_roots(const Point<N>& offset, const Point<N>& direction, float radius) {
    return roots(dot(direction, direction), dot(offset, direction), dot(offset, offset) - radius * radius);
}

/// The endless cylinder round a capsule, and the ball at the end that a point of it is beyond.
template <int N>
struct Tube {
    const Ray<float, N>& ray;
    const Capsule<float, N>& capsule;
    Point<N> axis = capsule.b - capsule.a;
    Point<N> offset = ray.origin - capsule.a;
    float square = dot(axis, axis);
    float height = dot(axis, offset);
    float climb = dot(axis, ray.direction);

    [[nodiscard]] RAUM_INLINE Span span() const {
        const float speed = square * dot(ray.direction, ray.direction);
        const float a = speed - climb * climb;
        const float c = square * (dot(offset, offset) - capsule.radius * capsule.radius) - height * height;
        if (a < 1e-6f * speed) return c > 0 ? Span{} : Span{true, -endless, endless};
        return roots(a, square * dot(offset, ray.direction) - height * climb, c);
    }
    [[nodiscard]] RAUM_INLINE bool is_on_side(float t) const {
        return height + t * climb >= 0 && height + t * climb <= square;
    }
    [[nodiscard]] RAUM_INLINE Point<N> from_end(float t) const {
        return height + t * climb < 0 ? offset : offset - axis;
    }
    [[nodiscard]] RAUM_INLINE Span cap(float t) const { return ball_roots(from_end(t), ray.direction, capsule.radius); }
};

template <int N>
RAUM_INLINE Span span_in(const Ray<float, N>& ray, const Sphere<float, N>& sphere) {
    const Span span = ball_roots(ray.origin - sphere.center, ray.direction, sphere.radius);
    return span ? ahead(span.enter, span.exit) : Span{};
}

template <int N>
RAUM_INLINE Span span_in(const Ray<float, N>& ray, const Capsule<float, N>& capsule) {
    const Tube<N> tube{ray, capsule};
    const Span side = tube.span();
    if (!side) return {};
    const Span first = tube.is_on_side(side.enter) ? side : tube.cap(side.enter);
    if (!first) return {};
    const Span last = tube.is_on_side(side.exit) ? side : tube.cap(side.exit);
    return last ? ahead(first.enter, last.exit) : Span{};
}

template <int N>
RAUM_INLINE Span span_in(const Ray<float, N>& ray, const Aabb<float, N>& box) {
    const Point<N> inverse = 1.0f / ray.direction;
    const Point<N> low = (box.min - ray.origin) * inverse, high = (box.max - ray.origin) * inverse;
    return ahead(max_component(component_min(low, high)), min_component(component_max(low, high)));
}

template <int N>
RAUM_INLINE Span span_in(const Ray<float, N>& ray, const Obb<float, N>& box) {
    const Turn<N> turn(box.rotation);
    return span_in(Ray<float, N>{turn.to_local(ray.origin - box.center), turn.to_local(ray.direction)},
                   Aabb<float, N>{-box.half_extents, box.half_extents});
}

// Against the half-plane of each edge (Cyrus and Beck, 1978).
RAUM_INLINE Span span_in(const Ray2f& ray, const Triangle2f& t) {
    const float winding = dot(perpendicular(t.b - t.a), t.c - t.a);
    float enter = 0, exit = endless;
    const auto cut = [&](const Vec2f& a, const Vec2f& b) RAUM_LAMBDA {
        const Vec2f inward = perpendicular(b - a) * winding;
        const float rise = dot(inward, ray.direction), depth = dot(inward, a - ray.origin);
        if (rise > 0)
            enter = std::max(enter, depth / rise);
        else if (rise < 0)
            exit = std::min(exit, depth / rise);
        else if (depth > 0)
            exit = -1;
    };
    cut(t.a, t.b);
    cut(t.b, t.c);
    cut(t.c, t.a);
    return ahead(enter, exit);
}

RAUM_INLINE Hitf cast(const Rayf& ray, const Planef& plane) {
    const float rise = dot(plane.normal, ray.direction);
    if (std::abs(rise) < 1e-6f) return {};
    const float t = -signed_gap(plane, ray.origin) / rise;
    return t >= 0 ? Hitf{true, t, ray.point_at(t), plane.normal} : Hitf{};
}

template <int N>
RAUM_INLINE Hit<float, N> cast(const Ray<float, N>& ray, const Sphere<float, N>& sphere) {
    const Span span = ball_roots(ray.origin - sphere.center, ray.direction, sphere.radius);
    if (!span || span.enter < 0) return {};
    const Point<N> point = ray.point_at(span.enter);
    return {true, span.enter, point, (point - sphere.center) * (1 / sphere.radius)};
}

template <int N>
RAUM_INLINE Hit<float, N> cast(const Ray<float, N>& ray, const Capsule<float, N>& capsule) {
    const Tube<N> tube{ray, capsule};
    const Span side = tube.span();
    if (!side) return {};
    const Span first = tube.is_on_side(side.enter) ? side : tube.cap(side.enter);
    if (!first || first.enter < 0) return {};
    const float t = first.enter;
    const Point<N> point = ray.point_at(t);
    const Point<N> core = capsule.a + tube.axis * std::clamp((tube.height + t * tube.climb) / tube.square, 0.0f, 1.0f);
    return {true, t, point, (point - core) * (1 / capsule.radius)};
}

template <int N>
RAUM_INLINE Hit<float, N> cast(const Ray<float, N>& ray, const Aabb<float, N>& box) {
    const Point<N> inverse = 1.0f / ray.direction;
    const Point<N> low = (box.min - ray.origin) * inverse, high = (box.max - ray.origin) * inverse;
    const Point<N> enters = component_min(low, high);
    const float t = max_component(enters);
    if (t < 0 || t > min_component(component_max(low, high))) return {};
    const auto facing = [&](int i) RAUM_LAMBDA { return Point<N>::unit(i) * (ray.direction[i] < 0 ? 1.0f : -1.0f); };
    return {true, t, ray.point_at(t), t == enters.x ? facing(0) : t == enters.y ? facing(1) : facing(N - 1)};
}

template <int N>
RAUM_INLINE Hit<float, N> cast(const Ray<float, N>& ray, const Obb<float, N>& box) {
    const Turn<N> turn(box.rotation);
    const Hit<float, N> local =
        cast(Ray<float, N>{turn.to_local(ray.origin - box.center), turn.to_local(ray.direction)},
             Aabb<float, N>{-box.half_extents, box.half_extents});
    if (!local) return {};
    return {true, local.t, ray.point_at(local.t), turn.to_world(local.normal)};
}

// Moller and Trumbore, 1997.
RAUM_INLINE Hitf cast(const Rayf& ray, const Trianglef& triangle) {
    const Vec3f ab = triangle.b - triangle.a, ac = triangle.c - triangle.a, offset = ray.origin - triangle.a;
    const Vec3f across = cross(ray.direction, ac);
    const float determinant = dot(ab, across);
    if (std::abs(determinant) < 1e-8f) return {};
    const float inverse = 1 / determinant;
    const float u = dot(offset, across) * inverse;
    if (u < 0 || u > 1) return {};
    const Vec3f moment = cross(offset, ab);
    const float v = dot(ray.direction, moment) * inverse;
    if (v < 0 || u + v > 1) return {};
    const float t = dot(ac, moment) * inverse;
    if (t < 0) return {};
    const Vec3f normal = cross(ab, ac);
    return {true, t, ray.point_at(t), normal * (1 / norm(normal)), u, v};
}

/// The t at which the ray meets the edge, or `endless`.
RAUM_INLINE float edge_time(const Ray2f& ray, const Vec2f& a, const Vec2f& b) {
    const Vec2f left = perpendicular(b - a), offset = a - ray.origin;
    const float inverse = 1 / dot(left, ray.direction);
    const float share = dot(perpendicular(ray.direction), offset) * inverse;
    const float t = dot(left, offset) * inverse;
    return share >= 0 && share <= 1 && t >= 0 ? t : endless;
}

RAUM_INLINE Hit2f cast(const Ray2f& ray, const Segment2f& s) {
    const float t = edge_time(ray, s.a, s.b);
    if (t == endless) return {};
    return {true, t, ray.point_at(t), perpendicular(s.b - s.a) * (1 / norm(s.b - s.a))};
}

RAUM_INLINE Hit2f cast(const Ray2f& ray, const Triangle2f& triangle) {
    const auto& [a, b, c] = triangle;
    const Vec3f times{edge_time(ray, a, b), edge_time(ray, b, c), edge_time(ray, c, a)};
    const float t = min_component(times);
    if (t == endless) return {};
    const Vec2f left = perpendicular(t == times.x ? b - a : t == times.y ? c - b : a - c);
    return {true, t, ray.point_at(t), left * ((dot(left, ray.direction) < 0 ? 1.0f : -1.0f) / norm(left))};
}

}  // namespace bench::careless_points
