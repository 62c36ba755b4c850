/// @file
/// A triangle and a point in the caller's precision, by Voronoi regions (Ericson, "Real-Time Collision Detection",
/// 5.1.5). The edges from a, b and c each have a lane, and the last lane repeats the third.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A vector in each lane. In 2D, z is not used.
template <Quad Q, int N>
struct EdgeVectors {
    Q x, y, z;

    RAUM_FAST EdgeVectors operator-(const EdgeVectors& b) const noexcept { return {x - b.x, y - b.y, z - b.z}; }
    RAUM_FAST EdgeVectors operator*(const Q& t) const noexcept { return {x * t, y * t, z * t}; }
    RAUM_FAST Q dot(const EdgeVectors& b) const noexcept {
        return N == 3 ? x * b.x + y * b.y + z * b.z : x * b.x + y * b.y;
    }
    /// Each lane gets the vector of the edge before it.
    RAUM_FAST EdgeVectors previous() const noexcept {
        return {shuffle<2, 0, 1, 1>(x), shuffle<2, 0, 1, 1>(y), shuffle<2, 0, 1, 1>(z)};
    }
    RAUM_FAST EdgeVectors next() const noexcept {
        return {shuffle<1, 2, 0, 0>(x), shuffle<1, 2, 0, 0>(y), shuffle<1, 2, 0, 0>(z)};
    }
    /// Where it is along an axis, within the root of a rounding.
    RAUM_FAST typename Q::Mask is_along_axis() const noexcept {
        return (N == 3 ? (x * x).larger(z * z) : x * x).larger(y * y).equals(dot(*this));
    }
};

/// The greatest squared cosine of a triangle's angles in 3D: that of 5 degrees. The side of an edge is known to 5
/// epsilons over the sine, and the normal to 3, which this keeps within the 1e-5 that is promised in float.
template <Floating T>
RAUM_CONSTANT T sliver_cosine_square = 1 - T(1) / 128;

template <Floating T, int N>
struct TriangleRegions {
    using Q = FastestQuad<T>;

    EdgeVectors<Q, N> edges;
    EdgeVectors<Q, N> offsets;  ///< From the corners to the point.
    Q squares;                  ///< Of the edges.
    Q alongs;                   ///< `dot(offset, edge)`
    Q beyond_previous;          ///< `dot(offset, previous edge)`

    RAUM_INLINE constexpr TriangleRegions(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
        // Four scalars in a row are one load.
        const auto& [a, b, c] = triangle;
        EdgeVectors<Q, N> corners;
        if constexpr (N == 3) {
            const Q front = Q::make(a.x, a.y, a.z, b.x), back = Q::make(b.z, c.x, c.y, c.z);
            const Q middle = Q::make(a.y, a.z, b.x, b.y);
            corners = {shuffle<0, 3, 1, 1>(front, back), shuffle<0, 3, 2, 2>(middle, back),
                       shuffle<0, 2, 3, 3>(shuffle<2, 2, 0, 0>(front, back), back)};
        } else {
            const Q front = Q::make(a.x, a.y, b.x, b.y), back = Q::make(b.x, b.y, c.x, c.y);
            corners = {shuffle<0, 2, 2, 2>(front, back), shuffle<1, 3, 3, 3>(front, back), Q::splat(0)};
        }
        edges = corners.next() - corners;
        offsets = EdgeVectors<Q, N>{Q::splat(p.x), Q::splat(p.y), Q::splat(p[N - 1])} - corners;
        squares = edges.dot(edges);
        alongs = offsets.dot(edges);
        beyond_previous = shuffle<2, 0, 1, 1>(alongs - squares);
    }

    /// Whether products of four lengths are in range. False for NaN.
    RAUM_FAST bool are_in_range() const noexcept {
        constexpr T limit = T(is_same<T, float> ? 0x1p40 : 0x1p400);
        return (Q::splat(1 / limit) <= squares && squares + alongs.magnitudes() <= Q::splat(limit)).all();
    }

    /// A bit for each corner that is the nearest point.
    RAUM_FAST unsigned corner_bits() const noexcept {
        return (alongs <= Q::splat(0) && beyond_previous >= Q::splat(0)).bits();
    }

    /// Whether the `sides` cannot be trusted.
    RAUM_FAST bool is_sliver() const noexcept {
        const Q turns = edges.dot(edges.previous());
        return N == 3 &&
               (turns * turns > squares * shuffle<2, 0, 1, 1>(squares) * Q::splat(sliver_cosine_square<T>)).any();
    }

    /// Negative beyond the edge; in 2D, the distance times the edge's length. Beyond a sharp corner rounding can make
    /// all three positive, so `corner_bits` comes first.
    RAUM_FAST Q sides() const noexcept {
        const EdgeVectors<Q, N> before = edges.previous();
        if constexpr (N == 3) return alongs * edges.dot(before) - beyond_previous * squares;
        const Q winding = broadcast<0>(before.x * edges.y - before.y * edges.x);
        return (edges.x * offsets.y - edges.y * offsets.x) * Q::splat(1).with_signs_of(winding);
    }

    /// The squared distance from each edge.
    RAUM_FAST Q gap_squares() const noexcept {
        const EdgeVectors<Q, N> gaps = offsets - edges * (alongs.larger(Q::splat(0)).smaller(squares) / squares);
        return gaps.dot(gaps);
    }
};

template <Floating T, int N>
RAUM_COLD Vec3d careful_nearest(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    const Vec3d corners[3] = {widen(triangle.a), widen(triangle.b), widen(triangle.c)};
    return nearest_on_triangle(corners, widen(p));
}

/// The foot of `p` on the triangle's plane. In this form a triangle that is level keeps it exactly at its height.
template <Floating T, int N>
RAUM_FAST Vec<T, N> foot_on(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    if constexpr (N == 2) {
        return p;
    } else {
        const auto& [a, b, c] = triangle;
        const Vec3<T> normal = cross(b - a, c - a);
        return a + cross(cross(normal, p - a), normal * (1 / dot(normal, normal)));
    }
}

template <Floating T, int N>
RAUM_FAST Vec<T, N> quick_nearest(const Triangle<T, N>& triangle, const Vec<T, N>& p) noexcept {
    using Q = FastestQuad<T>;
    const auto& [a, b, c] = triangle;
    const TriangleRegions<T, N> r(triangle, p);
    if (!RAUM_LIKELY(r.are_in_range())) return narrow<T, N>(careful_nearest(triangle, p));
    if (const unsigned corner = r.corner_bits(); corner != 0) return corner & 1 ? a : corner & 2 ? b : c;
    if (RAUM_LIKELY(!r.is_sliver())) {
        const auto beyond = r.sides() < Q::splat(0);
        if (!beyond.any() && (N == 2 || RAUM_LIKELY(is_finite(length_squared(p - a))))) return foot_on(triangle, p);
        // Rounding can leave a point on the border of two regions in neither.
        const unsigned edge = (beyond && Q::splat(0) < r.alongs && r.alongs < r.squares).bits();
        const Vec3<T> shares = to_vec3(r.alongs / r.squares);
        if (edge & 1) return a + (b - a) * shares.x;
        if (edge & 2) return b + (c - b) * shares.y;
        if (edge & 4) return c + (a - c) * shares.z;
    }
    return narrow<T, N>(careful_nearest(triangle, p));
}

}  // namespace raum::detail::inline RAUM_ISA
