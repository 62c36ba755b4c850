/// @file
/// The point of a segment, triangle or tetrahedron that is nearest to the origin, by signed volumes (Montanari,
/// Petrinic and Barbieri, 2017). Coordinates are at most a few units.
#pragma once

#include <raum/geometry/widened.hpp>

namespace raum::detail::inline RAUM_ISA {

/// An edge is no shorter than the root of this, and an area or a volume no smaller, so that products do not
/// underflow.
RAUM_CONSTANT double least_edge_square = 0x1p-400;
/// The squared sine of the least angle that makes a triangle. The sine is then 128 roundings, which its cross
/// product can still tell from none.
RAUM_CONSTANT double flat_sine_square = 0x1p-90;
/// Below this squared sine, cancellation costs the normal of a triangle over 8 of its 53 bits.
RAUM_CONSTANT double sliver_sine_square = 0x1p-16;
/// The same for a tetrahedron, whose volume loses over 12 bits.
RAUM_CONSTANT double needle_sine_square = 0x1p-24;
/// The least thickness of a tetrahedron: the root of a rounding. In a thinner one, rounding could put an origin
/// inside that is well beside it.
RAUM_CONSTANT double least_thickness = 0x1p-26;

/// A point of the difference of two cores, and the point of the second core that it came from.
struct DifferencePoint {
    Vec3d point;
    Vec3d on_b;
};

/// The point is found from cross products, and not from the weights, so its direction is accurate however short it is.
struct SimplexPoint {
    Vec3d point;
    double square;
    Vec4d weights;
};

struct Simplex {
    DifferencePoint corners[4];
    Vec4d weights{};
    int count = 0;

    RAUM_FUNC bool has(const Vec3d& point) const noexcept {
        bool found = false;
        for (int i = 0; i < count; ++i) found = found || corners[i].point == point;
        return found;
    }

    /// Keeps only the corners that hold the point nearest to the origin, when all are moved by `offset`. The weights of
    /// the result are those of the corners as they were.
    constexpr SimplexPoint reduce(const Vec3d& offset) noexcept {
        const auto p = [&](int i) RAUM_LAMBDA { return corners[i].point + offset; };
        const SimplexPoint nearest = count == 1   ? at_corner(p(0), 0)
                                     : count == 2 ? on_edge(p(0), p(1))
                                     : count == 3 ? on_face(p(0), p(1), p(2))
                                                  : in_tetrahedron({p(0), p(1), p(2), p(3)});
        int kept = 0;
        for (int i = 0; i < count; ++i) {
            corners[kept] = corners[i];
            weights[kept] = nearest.weights[i];
            kept += nearest.weights[i] > 0 ? 1 : 0;
        }
        count = kept;
        return nearest;
    }

    /// The point of the second core that the nearest point came from.
    RAUM_FUNC Vec3d on_b() const noexcept {
        Vec3d point = corners[0].on_b;
        for (int i = 1; i < count; ++i) point += (corners[i].on_b - corners[0].on_b) * weights[i];
        return point;
    }

    /// At least how far the nearest point is from the ends of a segment or the edges of a triangle.
    RAUM_FUNC double inset() const noexcept {
        const Vec3d first = corners[1].point - corners[0].point;
        const double least = component_min(weights.x, weights.y);
        if (count == 2) return mul(least, length(first));
        const Vec3d second = corners[2].point - corners[0].point;
        const double lowest_height = divide_or(length(cross(first, second)), length(abs(first) + abs(second)), 0);
        return mul(component_min(least, weights.z), lowest_height);
    }

private:
    RAUM_FAST static SimplexPoint none() noexcept { return {{0, 0, 0}, largest<double>, {1, 0, 0, 0}}; }

    /// Corner i takes the weight at the i-th of `Places`. An index that is not a constant would put them in memory.
    template <int... Places>
    RAUM_INLINE static constexpr void keep_nearer(SimplexPoint& best, const SimplexPoint& other) noexcept {
        if (other.square < best.square) best = {other.point, other.square, swizzle<Places...>(other.weights)};
    }

    RAUM_FAST static SimplexPoint at_corner(const Vec3d& p, int i) noexcept { return {p, dot(p, p), Vec4d::unit(i)}; }

    RAUM_FAST static SimplexPoint on_edge(const Vec3d& a, const Vec3d& b) noexcept {
        const Vec3d edge = b - a;
        const double along = -dot(a, edge);
        const double square = dot(edge, edge);
        if (!(along > 0)) return at_corner(a, 0);
        if (along >= square || square < least_edge_square) return at_corner(b, 1);
        const double share = 1 / square;
        const Vec3d point = cross(cross(edge, a), edge) * share;
        return {point, dot(point, point), {mul(square - along, share), mul(along, share), 0, 0}};
    }

    RAUM_FUNC static SimplexPoint on_face(const Vec3d& a, const Vec3d& b, const Vec3d& c) noexcept {
        const Vec3d first = b - a;
        const Vec3d second = c - a;
        Vec3d normal = cross(first, second);
        double square = dot(normal, normal);
        const double sides = mul(dot(first, first), dot(second, second));
        const bool flat = !(square > flat_sine_square * sides) || square <= least_edge_square * least_edge_square;
        // Rounding tilts the normal of a sliver along its length, unless the second edge is first sheared upright.
        Vec3d upright = second;
        double shear = 0;
        if (!RAUM_LIKELY(flat || square > sliver_sine_square * sides)) {
            shear = dot(first, second) / dot(first, first);
            upright -= first * shear;
            normal = cross(first, upright);
            square = dot(normal, normal);
        }
        const Vec3d moment = cross(normal, a);
        const double to_c = dot(first, moment);
        const double to_b = -dot(upright, moment) - mul(shear, to_c);
        const Vec3d areas{square - to_b - to_c, to_b, to_c};
        if (!flat && min_component(areas) > 0) {
            const double share = 1 / square;
            const Vec3d point = normal * mul(dot(normal, a), share);
            return {point, dot(point, point), {areas * share, 0}};
        }
        // The edges of the newest corner come first, and so win a tie.
        SimplexPoint best = none();
        if (flat || areas.x <= 0) keep_nearer<2, 0, 1, 3>(best, on_edge(b, c));
        if (flat || areas.y <= 0) keep_nearer<0, 2, 1, 3>(best, on_edge(a, c));
        if (flat || areas.z <= 0) keep_nearer<0, 1, 2, 3>(best, on_edge(a, b));
        return best;
    }

    /// The volume of three edges, in w, and that times the weights which combine them into `to`. The edges are first
    /// sheared to right angles, since rounding would swamp the volume of a needle.
    RAUM_FUNC static Vec4d sheared_shares(const Vec3d (&edges)[3], const Vec3d& to) noexcept {
        const auto share = [](const Vec3d& v, const Vec3d& along) {
            return divide_or(dot(v, along), dot(along, along), 0);
        };
        const Vec3d& first = edges[0];
        const Vec2d along_first{share(edges[1], first), share(edges[2], first)};
        const Vec3d second = edges[1] - first * along_first.x;
        const Vec3d leaning = edges[2] - first * along_first.y;
        const double along_second = share(leaning, second);
        const Vec3d third = leaning - second * along_second;
        const double z = dot(to, cross(first, second));
        const double y = dot(to, cross(third, first)) - mul(along_second, z);
        const double x = dot(to, cross(second, third)) - dot(along_first, Vec2d{y, z});
        return {x, y, z, dot(first, cross(second, third))};
    }

    RAUM_FUNC static SimplexPoint in_tetrahedron(const Vec3d (&p)[4]) noexcept {
        const Vec3d edges[3] = {p[1] - p[0], p[2] - p[0], p[3] - p[0]};
        const Vec3d normals[3] = {cross(edges[1], edges[2]), cross(edges[2], edges[0]), cross(edges[0], edges[1])};
        const double volume = dot(edges[0], normals[0]);
        const double least_volume =
            mul_add(extent_of(normals[0], normals[1], normals[2]), least_thickness, least_edge_square);
        bool flat = !(abs(volume) > least_volume);
        Vec3d rest = Vec3d{dot(p[0], normals[0]), dot(p[0], normals[1]), dot(p[0], normals[2])} *
                     divide_or(-1.0, flat ? 0 : volume, 0);
        const double sides = mul(mul(dot(edges[0], edges[0]), dot(edges[1], edges[1])), dot(edges[2], edges[2]));
        if (!RAUM_LIKELY(flat || volume * volume > needle_sine_square * sides)) {
            const Vec4d upright = sheared_shares(edges, -p[0]);
            flat = !(abs(upright.w) > least_volume);
            rest = upright.xyz() * divide_or(1.0, flat ? 0 : upright.w, 0);
        }
        const Vec4d shares{1 - rest.x - rest.y - rest.z, rest.x, rest.y, rest.z};
        if (!flat && min_component(shares) > 0) return {Vec3d::zero(), 0, shares};
        SimplexPoint best = none();
        if (flat || shares.x <= 0) keep_nearer<3, 0, 1, 2>(best, on_face(p[1], p[2], p[3]));
        if (flat || shares.y <= 0) keep_nearer<0, 3, 1, 2>(best, on_face(p[0], p[2], p[3]));
        if (flat || shares.z <= 0) keep_nearer<0, 1, 3, 2>(best, on_face(p[0], p[1], p[3]));
        if (flat || shares.w <= 0) keep_nearer<0, 1, 2, 3>(best, on_face(p[0], p[1], p[2]));
        return best;
    }
};

}  // namespace raum::detail::inline RAUM_ISA
