// Plain geometry in long double, which calls none of raum's functions.
#pragma once

#include "geometry/variations.hpp"

#include <raum/core/vec.hpp>

#include <algorithm>
#include <cmath>

namespace raum::test {

template <std::floating_point T>
struct Triple {
    T x, y, z;
};
using Exact = Triple<long double>;

template <std::floating_point T>
[[nodiscard]] Exact exact(const Vec3<T>& v) {
    return {v.x, v.y, v.z};
}
inline Exact operator-(const Exact& a, const Exact& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Exact operator*(const Exact& a, long double s) {
    return {a.x * s, a.y * s, a.z * s};
}
inline long double inner(const Exact& a, const Exact& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Exact across(const Exact& a, const Exact& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline long double norm(const Exact& a) {
    return std::sqrt(inner(a, a));
}
inline Exact unit(const Exact& a) {
    return a * (1 / norm(a));
}

inline long double segment_distance(const Exact& a, const Exact& b, const Exact& p) {
    const long double square = inner(b - a, b - a);
    return norm(p - a - (b - a) * (square == 0 ? 0 : std::clamp(inner(p - a, b - a) / square, 0.0L, 1.0L)));
}

inline long double triangle_distance(const Exact& a, const Exact& b, const Exact& c, const Exact& p) {
    const Exact n = across(b - a, c - a);
    const auto side = [&](const Exact& from, const Exact& to) { return inner(across(to - from, p - from), n); };
    const long double to_edge =
        std::min({segment_distance(a, b, p), segment_distance(b, c, p), segment_distance(c, a, p)});
    const bool over_face = norm(n) > 0 && std::min({side(a, b), side(b, c), side(c, a)}) >= 0;
    // The normal of a sliver is mostly rounding error, but no triangle is farther away than its edges.
    return over_face ? std::min(to_edge, std::abs(inner(p - a, n)) / norm(n)) : to_edge;
}

}  // namespace raum::test
