/// @file
/// Visits the edges of the convex hull of any number of points, with no storage.
///
/// One step of gift wrapping leads from an edge to the next one round a corner. Each corner has a parent that can be
/// told from its neighbours alone, and the walk goes round the tree that this makes (reverse search: Avis and Fukuda,
/// 1992). Signs are exact, so repeated, collinear and coplanar points do no harm.
#pragma once

#include <raum/geometry/hull_view.hpp>
#include <raum/geometry/widened.hpp>
#include <raum/query/certain_volume.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A height over a plane suffers fewer than 16 roundings of the sum of its terms' magnitudes.
RAUM_CONSTANT double height_error = 0x1p-49;

/// The order by x, then y, then z. It is that of heights along one direction.
RAUM_FAST bool is_lower(const Vec3d& a, const Vec3d& b) noexcept {
    return a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z < b.z;
}

/// For `p` in the plane of the other three: whether it is farther round `corner` from `from` than `to` is, or on the
/// line to `to` and beyond it.
RAUM_FUNC bool is_wider_in_plane(const Vec3d& corner, const Vec3d& from, const Vec3d& to, const Vec3d& p) noexcept {
    const Vec3d normal = certain_normal<float>(corner, from, to);
    const int axis = normal.x != 0 ? 0 : normal.y != 0 ? 1 : 2;
    const double side = certain_volume<float>(Vec3d::unit(axis), corner, to, p, false);
    if (side != 0) return (side > 0) == (normal[axis] > 0);
    return is_lower(corner, to) ? is_lower(to, p) : is_lower(p, to);
}

/// The points of a finite hull, times a power of two that keeps their products in range.
template <Floating T, int N>
struct HullWalk {
    std::span<const Vec<T, N>> points;
    double scale;

    /// The neighbour of `corner` that follows `from`: counter-clockwise as seen from outside, or with a `sense` of -1,
    /// clockwise. None if all points are on one line.
    RAUM_FUNC Maybe<Vec3d> next_round(const Vec3d& corner, const Vec3d& from, double sense = 1) const noexcept {
        const Vec3d edge = from - corner;
        Maybe<Vec3d> best;
        Vec3d normal{};
        Vec3d error{};
        for (const Vec<T, N>& point : points) {
            const Vec3d p = widen(point) * scale;
            const Vec3d offset = p - corner;
            if (dot(offset, normal) < -dot(abs(offset), error) || p == corner || p == from) continue;
            if (best) {
                const double height = mul(certain_volume<float>(p, corner, from, *best, true), sense);
                if (height < 0 || (height == 0 && !is_wider_in_plane(corner, from, *best, p))) continue;
            } else if (certain_normal<float>(corner, from, p) == Vec3d::zero()) {
                continue;
            }
            best = p;
            normal = cross(edge, offset) * sense;
            error = (abs(swizzle<1, 2, 0>(edge) * swizzle<2, 0, 1>(offset)) +
                     abs(swizzle<2, 0, 1>(edge) * swizzle<1, 2, 0>(offset))) *
                    height_error;
        }
        return best;
    }

    /// Calls `visit(from, to, normal)` for each edge, once each way, with the outward unit normal of the face on its
    /// left. A flat hull has two faces, and points on one line have no edge. Each call reads the points once or twice.
    template <class Visit>
        requires std::is_invocable_v<Visit, Vec3d, Vec3d, Vec3d>
    constexpr void for_each_edge(const Visit& visit) const noexcept {
        Vec3d lowest = widen(points[0]) * scale;
        for (const Vec<T, N>& point : points) {
            if (is_lower(widen(point) * scale, lowest)) lowest = widen(point) * scale;
        }
        // A line along z touches the hull at the lowest corner, so it can stand for an edge.
        const auto first = next_round(lowest, lowest + Vec3d::unit_z());
        if (!first) return;

        Vec3d corner = lowest;
        Vec3d from = *first;
        // By Euler's formula there are fewer edges than this.
        for (std::size_t step = 0; step < 6 * points.size(); ++step) {
            const Vec3d to = next_round(corner, from).value_or(from);
            visit(corner, from, normalize(certain_normal<double>(corner, from, to)));

            // A corner's parent is the higher neighbour that follows a lower one. The lowest corner's is the first.
            const bool is_tree_edge = is_lower(corner, to)
                                          ? is_lower(from, corner) || (corner == lowest && to == *first)
                                      : to == lowest ? corner == *first
                                                     : is_lower(next_round(to, corner, -1).value_or(to), to);
            from = is_tree_edge ? corner : to;
            corner = is_tree_edge ? to : corner;
            if (corner == lowest && from == *first) return;
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA
