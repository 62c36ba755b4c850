/// @file
/// The point of a hull that is nearest to a point outside, by a walk over its vertices, edges and triangles (Lin and
/// Canny, 1991), and the time at which a moving ball reaches it.
#pragma once

#include <raum/query/quick/impact_path.hpp>
#include <raum/solids/hull_support.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A vertex, an edge or a triangle of a solid hull.
struct HullFeature {
    std::uint32_t edge;  ///< It starts at the vertex, or belongs to the triangle.
    int dimension = 0;
    Vec3d offset{};  ///< From its nearest point to the point outside.

    [[nodiscard]] RAUM_INLINE static HullFeature toward(const HullData& hull, const Vec3d& p) noexcept {
        return {hull.edge_from[highest_vertex(hull, p - hull.measures.center)]};
    }

    /// Becomes the feature that is nearest to `p`. False if that is not found soon, as it is not for a point inside.
    [[nodiscard]] bool walk_to(const HullData& hull, const Vec3d& p) noexcept {
        constexpr int most_steps = 48;
        for (int step = 0; step < most_steps; ++step) {
            const Vec3d a = hull.vertex(hull.start(edge));
            offset = p - a;
            const bool stays = dimension == 0   ? stays_at_vertex(hull, a)
                               : dimension == 1 ? stays_on_edge(hull, a)
                                                : stays_in_triangle(hull, a);
            // Under a flat part of the surface, no neighbour is nearer either.
            if (stays) return dot(offset, (p - hull.measures.center) - offset) > 0;
        }
        return false;
    }

    /// The part of a motion that changes the `offset` from a vertex or an edge.
    [[nodiscard]] RAUM_INLINE Vec3d across(const HullData& hull, const Vec3d& motion) const noexcept {
        if (dimension == 0) return motion;
        const Vec3d span = hull.vertex(hull.start(HullData::next(edge))) - hull.vertex(hull.start(edge));
        return motion - span * (dot(span, motion) / dot(span, span));
    }

private:
    RAUM_INLINE bool stays_at_vertex(const HullData& hull, const Vec3d& a) noexcept {
        const std::uint32_t first = edge;
        std::uint32_t current = first, best = first;
        double most = 0;
        do {
            const std::uint32_t back = hull.twin(current);
            const double rise = dot(hull.vertex(hull.start(back)) - a, offset);
            best = rise > most ? current : best;
            most = component_max(most, rise);
            current = HullData::next(back);
        } while (current != first);
        if (most == 0) return true;
        edge = best;
        dimension = 1;
        return false;
    }

    RAUM_INLINE bool stays_on_edge(const HullData& hull, const Vec3d& a) noexcept {
        const std::uint32_t back = hull.twin(edge);
        const Vec3d span = hull.vertex(hull.start(back)) - a;
        const double along = dot(offset, span), square = dot(span, span);
        if (along <= 0 || along >= square) {
            edge = along <= 0 ? edge : back;
            dimension = 0;
            return false;
        }
        const Vec3d away = cross(cross(span, offset), span);
        // Beside a sliver, rounding could hide that the surface goes on toward the point.
        const double doubt = mul(extent_of(away), 4 * height_error);
        const auto rise_to = [&](std::uint32_t side) RAUM_LAMBDA {
            const Vec3d step = hull.vertex(hull.start(HullData::previous(side))) - a;
            return mul_add(extent_of(step), doubt, dot(step, away));
        };
        const double left = rise_to(edge), right = rise_to(back);
        if (component_max(left, right) <= 0) {
            offset = away * (1 / square);
            return true;
        }
        edge = left > right ? edge : back;
        dimension = 2;
        return false;
    }

    RAUM_INLINE bool stays_in_triangle(const HullData& hull, const Vec3d& a) noexcept {
        // The normal of a thinner one has fewer than 40 good bits.
        constexpr double least_sine_square = 0x1p-26;
        const Vec3d first = hull.vertex(hull.start(HullData::next(edge))) - a;
        const Vec3d second = hull.vertex(hull.start(HullData::previous(edge))) - a;
        const Vec3d normal = cross(first, second), moment = cross(normal, offset);
        const double square = dot(normal, normal);
        const double to_b = dot(second, moment), to_c = -dot(first, moment), to_a = square - to_b - to_c;
        if (component_min(component_min(to_a, to_b), to_c) >= 0) {
            const bool is_sliver = square <= least_sine_square * dot(first, first) * dot(second, second);
            offset = is_sliver ? Vec3d::zero() : normal * (component_max(dot(normal, offset), 0.0) / square);
            return true;
        }
        edge = to_a < to_b ? (to_a < 0 ? HullData::next(edge) : edge) : (to_b < 0 ? HullData::previous(edge) : edge);
        dimension = 1;
        return false;
    }
};

/// A ball that moves by `motion * t`, in the space of a hull.
struct BallPath {
    Vec3d center;
    double radius;
    Vec3d motion;
    double least_approach;  ///< A motion that nears a surface by no more than this passes.
    double noise;           ///< The gap that counts as none.
};

/// When the ball reaches a solid hull, for t from `t` to `t_max`, by Newton's method on its distance. The point of the
/// result is on the hull. It is unsure of a ball that touches from the start.
[[nodiscard]] inline QuickImpact<3> ball_impact(const HullData& hull, const BallPath& path, double t,
                                                double t_max) noexcept {
    constexpr int most_steps = 16;
    const double start = t;
    const auto time_to_radius = [](const Vec3d& offset, const Vec3d& motion, double radius) RAUM_LAMBDA {
        const double along = -dot(offset, motion), excess = dot(offset, offset) - mul(radius, radius);
        const double square = mul(along, along) - mul(dot(motion, motion), excess);
        return along > 0 && square > 0 ? excess / (along + sqrt(square)) : 0;
    };
    // It is clear of the hull until it reaches the sphere round that.
    const Vec3d from_middle = (path.center - hull.measures.center) + path.motion * t;
    t = clamp(t + time_to_radius(from_middle, path.motion, mul_add(path.noise, 4, hull.radius + path.radius)), t,
              t_max);

    HullFeature feature = HullFeature::toward(hull, path.center + path.motion * t);
    for (int step = 0; step < most_steps; ++step) {
        const std::uint32_t before = feature.edge;
        const Vec3d p = path.center + path.motion * t;
        if (!feature.walk_to(hull, p)) break;
        const double size = sqrt(dot(feature.offset, feature.offset)), gap = size - path.radius;
        const Vec3d normal = feature.offset * (1 / size);
        const double approach = -dot(normal, path.motion);
        if (gap <= path.noise && (step == 0 || approach <= path.least_approach || t <= start)) break;
        if (abs(gap) <= path.noise) return {Outcome::hit, t, normal, p - feature.offset};
        if (approach <= path.least_approach || gap - mul(approach, t_max - t) > path.noise) return {Outcome::miss};
        // A step to the plane never goes too far. Once the feature stays the same, it is mostly the one that is hit.
        const bool has_settled = step > 0 && feature.edge == before && feature.dimension < 2 && gap > 0;
        const double whole =
            has_settled ? time_to_radius(feature.offset, feature.across(hull, path.motion), path.radius) : 0;
        t = clamp(t + (whole > 0 && t + whole <= t_max ? whole : gap / approach), start, t_max);
    }
    return {Outcome::unsure};
}

}  // namespace raum::detail::inline RAUM_ISA
