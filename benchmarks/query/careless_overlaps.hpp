// Overlap tests as a game would write them, mostly after Ericson's "Real-Time Collision Detection": in float, with
// early exits and a fixed epsilon, and with no thought for NaN, empty shapes or overflow.
#pragma once

#include <raum/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace bench::careless_overlap {

using namespace raum;

template <int N>
using V = Vec<float, N>;
template <int N>
using Box = Aabb<float, N>;
template <int N>
using Turned = Obb<float, N>;
template <int N>
using Tri = Triangle<float, N>;

inline constexpr float tiny = 1e-5f;

/// A segment, a capsule's axis or a ray.
template <int N, bool Endless = false>
struct Path {
    V<N> start;
    V<N> step;

    static float limited(float t) { return Endless ? max(t, 0.0f) : min(max(t, 0.0f), 1.0f); }
};

template <int N>
Path<N> path(const Segment<float, N>& s) {
    return {s.a, s.b - s.a};
}
template <int N>
Path<N> path(const Capsule<float, N>& s) {
    return {s.a, s.b - s.a};
}
template <int N>
Path<N, true> path(const Ray<float, N>& s) {
    return {s.origin, s.direction};
}

template <class S>
concept Thin = requires(const S& s) { path(s); } && !requires(const S& s) { s.radius; };

// Squared distances.

template <int N, bool E>
float square(const V<N>& p, const Path<N, E>& s) {
    const V<N> w = p - s.start;
    return length_squared(w - s.step * s.limited(dot(w, s.step) / dot(s.step, s.step)));
}

template <int N, bool E, bool F>
float square(const Path<N, E>& p, const Path<N, F>& q) {
    const V<N> r = p.start - q.start;
    const float a = dot(p.step, p.step), b = dot(p.step, q.step), c = dot(p.step, r);
    const float e = dot(q.step, q.step), f = dot(q.step, r);
    const float denominator = a * e - b * b;
    float s = denominator != 0 ? p.limited((b * f - c * e) / denominator) : 0;
    const float free = (b * s + f) / e;
    const float t = q.limited(free);
    if (t != free) s = p.limited((b * t - c) / a);
    return length_squared(r + p.step * s - q.step * t);
}

template <int N>
float square(const V<N>& p, const Box<N>& box) {
    return length_squared(p - clamp(p, box.min, box.max));
}

template <int N>
float square(const V<N>& p, const Tri<N>& t) {
    const V<N> ab = t.b - t.a, ac = t.c - t.a, ap = p - t.a;
    const float d1 = dot(ab, ap), d2 = dot(ac, ap);
    if (d1 <= 0 && d2 <= 0) return length_squared(ap);
    const V<N> bp = p - t.b;
    const float d3 = dot(ab, bp), d4 = dot(ac, bp);
    if (d3 >= 0 && d4 <= d3) return length_squared(bp);
    const float vc = d1 * d4 - d3 * d2;
    if (vc <= 0 && d1 >= 0 && d3 <= 0) return length_squared(ap - ab * (d1 / (d1 - d3)));
    const V<N> cp = p - t.c;
    const float d5 = dot(ab, cp), d6 = dot(ac, cp);
    if (d6 >= 0 && d5 <= d6) return length_squared(cp);
    const float vb = d5 * d2 - d1 * d6;
    if (vb <= 0 && d2 >= 0 && d6 <= 0) return length_squared(ap - ac * (d2 / (d2 - d6)));
    const float va = d3 * d6 - d5 * d4;
    if (va <= 0 && d4 >= d3 && d5 >= d6) return length_squared(bp - (t.c - t.b) * ((d4 - d3) / (d4 - d3 + d5 - d6)));
    if constexpr (N == 2) return 0;
    const float per = 1 / (va + vb + vc);
    return length_squared(ap - ab * (vb * per) - ac * (vc * per));
}

// Points, spheres, segments, rays and capsules.

template <int N, Thin S>
bool meet(const V<N>& p, const S& s) {
    return square(p, path(s)) <= tiny * tiny;
}
template <int N>
bool meet(const V<N>& p, const Capsule<float, N>& s) {
    return square(p, path(s)) <= s.radius * s.radius;
}
template <int N, Thin S>
bool meet(const S& s, const Sphere<float, N>& ball) {
    return square(ball.center, path(s)) <= ball.radius * ball.radius;
}
template <int N>
bool meet(const Sphere<float, N>& a, const Capsule<float, N>& b) {
    return square(a.center, path(b)) <= (a.radius + b.radius) * (a.radius + b.radius);
}
template <int N, Thin S>
bool meet(const S& a, const Capsule<float, N>& b) {
    return square(path(a), path(b)) <= b.radius * b.radius;
}
template <int N>
bool meet(const Capsule<float, N>& a, const Capsule<float, N>& b) {
    return square(path(a), path(b)) <= (a.radius + b.radius) * (a.radius + b.radius);
}
template <bool E, bool F>
bool cross_each_other(const Path<2, E>& p, const Path<2, F>& q) {
    const float turn = cross(p.step, q.step);
    if (turn == 0) return false;
    const float s = cross(q.start - p.start, q.step) / turn, t = cross(q.start - p.start, p.step) / turn;
    return s >= 0 && (E || s <= 1) && t >= 0 && (F || t <= 1);
}
template <Thin A, Thin B>
bool meet(const A& a, const B& b) {
    if constexpr (detail::dimension_of<A> == 2)
        return cross_each_other(path(a), path(b));
    else
        return square(path(a), path(b)) <= tiny * tiny;
}

// Triangles.

inline bool meet(const Vec3f& p, const Tri<3>& t) {
    return square(p, t) <= tiny * tiny;
}
inline bool meet(const Vec2f& p, const Tri<2>& t) {
    const float a = cross(t.b - t.a, p - t.a), b = cross(t.c - t.b, p - t.b), c = cross(t.a - t.c, p - t.c);
    return (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
}
template <int N>
bool meet(const Sphere<float, N>& s, const Tri<N>& t) {
    return square(s.center, t) <= s.radius * s.radius + tiny * tiny;
}
template <bool E>
bool pierces(const Path<3, E>& s, const Tri<3>& t) {
    const Vec3f ab = t.b - t.a, ac = t.c - t.a, p = cross(s.step, ac);
    const float determinant = dot(ab, p);
    if (determinant == 0) return false;
    const float per = 1 / determinant;
    const Vec3f w = s.start - t.a;
    const float u = dot(w, p) * per;
    if (u < 0 || u > 1) return false;
    const Vec3f q = cross(w, ab);
    const float v = dot(s.step, q) * per;
    if (v < 0 || u + v > 1) return false;
    const float at = dot(ac, q) * per;
    return at >= 0 && (E || at <= 1);
}
template <bool E>
bool pierces(const Path<2, E>& s, const Tri<2>& t) {
    return cross_each_other(s, Path<2>{t.a, t.b - t.a}) || cross_each_other(s, Path<2>{t.b, t.c - t.b}) ||
           cross_each_other(s, Path<2>{t.c, t.a - t.c}) || (!E && meet(s.start, t));
}
template <int N, Thin S>
bool meet(const S& s, const Tri<N>& t) {
    return pierces(path(s), t);
}
template <int N>
bool meet(const Capsule<float, N>& c, const Tri<N>& t) {
    const float reach = c.radius * c.radius + tiny * tiny;
    const Path<N> s = path(c);
    return pierces(s, t) || square(c.a, t) <= reach || square(c.b, t) <= reach ||
           square(s, Path<N>{t.a, t.b - t.a}) <= reach || square(s, Path<N>{t.b, t.c - t.b}) <= reach ||
           square(s, Path<N>{t.c, t.a - t.c}) <= reach;
}

inline bool has_parting_edge(const Tri<2>& t, const Tri<2>& other) {
    const float winding = cross(t.b - t.a, t.c - t.a);
    const auto parts = [&](const Vec2f& from, const Vec2f& to) {
        const Vec2f edge = (to - from) * winding;
        return cross(edge, other.a - from) < 0 && cross(edge, other.b - from) < 0 && cross(edge, other.c - from) < 0;
    };
    return parts(t.a, t.b) || parts(t.b, t.c) || parts(t.c, t.a);
}
inline bool meet(const Tri<2>& a, const Tri<2>& b) {
    return !has_parting_edge(a, b) && !has_parting_edge(b, a);
}

/// Moller's interval test, without its case for triangles in one plane.
inline bool meet(const Tri<3>& a, const Tri<3>& b) {
    const auto heights = [](const Tri<3>& t, const Vec3f& normal, const Vec3f& on) {
        return Vec3f{dot(normal, t.a - on), dot(normal, t.b - on), dot(normal, t.c - on)};
    };
    const Vec3f nb = cross(b.b - b.a, b.c - b.a), ha = heights(a, nb, b.a);
    if (ha.x * ha.y > 0 && ha.x * ha.z > 0) return false;
    const Vec3f na = cross(a.b - a.a, a.c - a.a), hb = heights(b, na, a.a);
    if (hb.x * hb.y > 0 && hb.x * hb.z > 0) return false;
    const Vec3f line = abs(cross(na, nb));
    const int axis = line.x >= line.y && line.x >= line.z ? 0 : line.y >= line.z ? 1 : 2;
    const auto ends = [](float p, float q, float r, float hp, float hq, float hr) {
        const float first = p + (q - p) * hp / (hp - hq), second = p + (r - p) * hp / (hp - hr);
        return Vec2f{min(first, second), max(first, second)};
    };
    const auto interval = [&](const Tri<3>& t, const Vec3f& h) {
        const float p = t.a[axis], q = t.b[axis], r = t.c[axis];
        if (h.x * h.y > 0) return ends(r, p, q, h.z, h.x, h.y);
        if (h.x * h.z > 0) return ends(q, p, r, h.y, h.x, h.z);
        if (h.y * h.z > 0 || h.x != 0) return ends(p, q, r, h.x, h.y, h.z);
        return h.y != 0 ? ends(q, p, r, h.y, h.x, h.z) : ends(r, p, q, h.z, h.x, h.y);
    };
    const Vec2f first = interval(a, ha), second = interval(b, hb);
    return first.x <= second.y && second.x <= first.y;
}

// Boxes along the axes.

template <int N>
bool meet(const V<N>& p, const Box<N>& box) {
    return p.x >= box.min.x && p.x <= box.max.x && p.y >= box.min.y && p.y <= box.max.y &&
           (N == 2 || (p[N - 1] >= box.min[N - 1] && p[N - 1] <= box.max[N - 1]));
}
template <int N>
bool meet(const Sphere<float, N>& s, const Box<N>& box) {
    return square(s.center, box) <= s.radius * s.radius;
}
template <int N, bool E>
bool pierces(const Path<N, E>& s, const Box<N>& box) {
    const V<N> per = 1 / s.step, low = (box.min - s.start) * per, high = (box.max - s.start) * per;
    const float enter = max(max_component(min(low, high)), 0.0f), exit = min_component(max(low, high));
    return enter <= (E ? exit : min(exit, 1.0f));
}
template <int N, Thin S>
bool meet(const S& s, const Box<N>& box) {
    return pierces(path(s), box);
}

/// The axis against the grown box, and then against the edges by the corner that it enters at: Ericson's 5.5.7.
template <int N>
bool meet(const Capsule<float, N>& c, const Box<N>& box) {
    const Path<N> s = path(c);
    const V<N> per = 1 / s.step;
    const V<N> low = (box.min - c.radius - s.start) * per, high = (box.max + c.radius - s.start) * per;
    const float enter = max(max_component(min(low, high)), 0.0f);
    if (enter > min(min_component(max(low, high)), 1.0f)) return false;
    const V<N> p = s.start + s.step * enter, middle = (box.min + box.max) / 2;
    const float reach = c.radius * c.radius;
    if (square(p, box) <= reach + tiny * c.radius || square(c.b, box) <= reach) return true;
    const V<N> corner = select(is_less(p, middle), box.min, box.max);
    for (int axis = 0; axis < N; ++axis) {
        if (square(s, Path<N>{corner, V<N>::unit(axis) * (2 * (middle[axis] - corner[axis]))}) <= reach) return true;
    }
    return pierces(s, box);
}

template <int N>
bool meet(const Tri<N>& t, const Box<N>& box) {
    const V<N> center = (box.min + box.max) * 0.5f, h = (box.max - box.min) * 0.5f;
    const V<N> a = t.a - center, b = t.b - center, c = t.c - center;
    const V<N> low = min(min(a, b), c), high = max(max(a, b), c);
    if (low.x > h.x || high.x < -h.x || low.y > h.y || high.y < -h.y) return false;
    if constexpr (N == 3) {
        if (low.z > h.z || high.z < -h.z) return false;
        const Vec3f normal = cross(b - a, c - b);
        if (std::abs(dot(normal, a)) > dot(abs(normal), h)) return false;
    }
    const auto parts = [&](const V<N>& e, const V<N>& from, const V<N>& opposite) {
        const auto axis = [&](int i, int j) {
            const float p = e[i] * from[j] - e[j] * from[i], q = e[i] * opposite[j] - e[j] * opposite[i];
            const float reach = std::abs(e[i]) * h[j] + std::abs(e[j]) * h[i];
            return min(p, q) > reach || max(p, q) < -reach;
        };
        return axis(0, 1) || (N == 3 && (axis(1, N - 1) || axis(N - 1, 0)));
    };
    return !parts(b - a, a, c) && !parts(c - b, b, a) && !parts(a - c, c, b);
}

// Turned boxes: the other shape is taken into the box's space.

template <int N>
struct Local {
    explicit Local(const Turned<N>& box) : center(box.center), back(transpose(Mat<float, N>::rotation(box.rotation))) {}

    V<N> operator()(const V<N>& p) const { return back * (p - center); }
    Ray<float, N> operator()(const Ray<float, N>& s) const { return {(*this)(s.origin), back * s.direction}; }
    Segment<float, N> operator()(const Segment<float, N>& s) const { return {(*this)(s.a), (*this)(s.b)}; }
    Sphere<float, N> operator()(const Sphere<float, N>& s) const { return {(*this)(s.center), s.radius}; }
    Capsule<float, N> operator()(const Capsule<float, N>& s) const { return {(*this)(s.a), (*this)(s.b), s.radius}; }
    Tri<N> operator()(const Tri<N>& s) const { return {(*this)(s.a), (*this)(s.b), (*this)(s.c)}; }

    V<N> center;
    Mat<float, N> back;
};

template <int N, detail::Shape S>
    requires std::invocable<Local<N>, S>
bool meet(const S& s, const Turned<N>& box) {
    return meet(Local<N>(box)(s), Box<N>{-box.half_extents, box.half_extents});
}

/// The second box has the axes `r` and the centre `t` in the space of the first.
template <int N>
bool boxes_meet(const V<N>& a, const V<N>& b, const Mat<float, N>& r, const V<N>& t) {
    Mat<float, N> size;
#pragma GCC unroll 3
    for (int j = 0; j < N; ++j) size[j] = abs(r[j]) + 1e-6f;
    const V<N> spread = size * b;
#pragma GCC unroll 3
    for (int i = 0; i < N; ++i) {
        if (std::abs(t[i]) > a[i] + spread[i]) return false;
    }
#pragma GCC unroll 3
    for (int j = 0; j < N; ++j) {
        if (std::abs(dot(t, r[j])) > b[j] + dot(size[j], a)) return false;
    }
#pragma GCC unroll 9
    for (int pair = 0; pair < (N == 3 ? 9 : 0); ++pair) {
        const int i = pair / N, i1 = (i + 1) % N, i2 = (i + 2) % N, j = pair % N, j1 = (j + 1) % N, j2 = (j + 2) % N;
        const float reach = a[i1] * size[j][i2] + a[i2] * size[j][i1] + b[j1] * size[j2][i] + b[j2] * size[j1][i];
        if (std::abs(t[i2] * r[j][i1] - t[i1] * r[j][i2]) > reach) return false;
    }
    return true;
}
template <int N>
bool meet(const Box<N>& a, const Turned<N>& b) {
    return boxes_meet((a.max - a.min) * 0.5f, b.half_extents, Mat<float, N>::rotation(b.rotation),
                      b.center - (a.min + a.max) * 0.5f);
}
template <int N>
bool meet(const Turned<N>& a, const Turned<N>& b) {
    const Local<N> local(a);
    return boxes_meet(a.half_extents, b.half_extents, local.back * Mat<float, N>::rotation(b.rotation),
                      local(b.center));
}

// Planes.

inline float height(const Vec3f& p, const Planef& plane) {
    return dot(plane.normal, p) + plane.d;
}
inline bool meet(const Vec3f& p, const Planef& plane) {
    return std::abs(height(p, plane)) <= tiny;
}
inline bool meet(const Rayf& s, const Planef& plane) {
    return height(s.origin, plane) * dot(plane.normal, s.direction) <= 0;
}
inline bool meet(const Segmentf& s, const Planef& plane) {
    return height(s.a, plane) * height(s.b, plane) <= 0;
}
inline bool meet(const Spheref& s, const Planef& plane) {
    return std::abs(height(s.center, plane)) <= s.radius;
}
inline bool meet(const Capsulef& s, const Planef& plane) {
    const float a = height(s.a, plane), b = height(s.b, plane);
    return min(a, b) <= s.radius && max(a, b) >= -s.radius;
}
inline bool meet(const Trianglef& s, const Planef& plane) {
    const Vec3f h{height(s.a, plane), height(s.b, plane), height(s.c, plane)};
    return min_component(h) <= 0 && max_component(h) >= 0;
}
inline bool meet(const Aabbf& s, const Planef& plane) {
    return std::abs(height((s.min + s.max) * 0.5f, plane)) <= dot(abs(plane.normal), (s.max - s.min) * 0.5f);
}
inline bool meet(const Obbf& s, const Planef& plane) {
    return std::abs(height(s.center, plane)) <= dot(abs(Local<3>(s).back * plane.normal), s.half_extents);
}
inline bool meet(const Planef& a, const Planef& b) {
    return length_squared(cross(a.normal, b.normal)) > tiny || std::abs(a.d - b.d * dot(a.normal, b.normal)) <= tiny;
}

// Containment.

template <int N, detail::Shape Outer>
bool holds(const Outer& outer, const V<N>& p) {
    return meet(p, outer);
}
template <int N>
bool holds(const Sphere<float, N>& outer, const V<N>& p) {
    return distance_squared(outer.center, p) <= outer.radius * outer.radius;
}
template <int N>
bool holds(const Sphere<float, N>& outer, const Sphere<float, N>& s) {
    return s.radius <= outer.radius && holds(Sphere<float, N>{outer.center, outer.radius - s.radius}, s.center);
}
template <int N>
bool holds(const Capsule<float, N>& outer, const Sphere<float, N>& s) {
    return s.radius <= outer.radius && meet(s.center, Capsule<float, N>{outer.a, outer.b, outer.radius - s.radius});
}
template <int N>
bool holds(const Box<N>& outer, const Sphere<float, N>& s) {
    return meet(s.center, Box<N>{outer.min + s.radius, outer.max - s.radius});
}
template <int N>
bool holds(const Turned<N>& outer, const Sphere<float, N>& s) {
    return meet(s.center, Turned<N>{outer.center, outer.half_extents - s.radius, outer.rotation});
}
template <int N, detail::Shape Outer>
bool holds(const Outer& outer, const Capsule<float, N>& s) {
    return holds(outer, Sphere<float, N>{s.a, s.radius}) && holds(outer, Sphere<float, N>{s.b, s.radius});
}
template <int N, detail::Shape Outer>
bool holds(const Outer& outer, const Tri<N>& s) {
    return holds(outer, s.a) && holds(outer, s.b) && holds(outer, s.c);
}
template <detail::Shape Outer, detail::Shape Inner>
    requires requires(const Inner& box) { corners_of(box); }
bool holds(const Outer& outer, const Inner& box) {
    return std::ranges::all_of(corners_of(box), [&](const auto& corner) { return holds(outer, corner); });
}
template <int N>
bool holds(const Box<N>& outer, const Box<N>& box) {
    return meet(box.min, outer) && meet(box.max, outer);
}
template <int N>
bool holds(const Box<N>& outer, const Turned<N>& box) {
    return holds(outer, bounds_of(box));
}

}  // namespace bench::careless_overlap
