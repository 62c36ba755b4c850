/// @file
/// When a moving shape first goes into a concave polygon.
#pragma once

#include <raum/query/concave/separation.hpp>
#include <raum/query/convex/impact.hpp>

namespace raum::detail::inline RAUM_ISA {

/// sweep.hpp defines it.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Impact impact_of(const A& mover, const Vec3d& motion, const B& target) noexcept;

/// A point that is nearer to the outline than this share of the extent is on it: rounding would turn the direction to
/// its nearest point by over 2^-22.
RAUM_CONSTANT double on_outline_share = 0x1p-30;
/// How far ahead such a point looks to tell in from out: far enough to leave that band at a slope of 1 in 16.
RAUM_CONSTANT double look_ahead_share = 16 * on_outline_share;

/// For a shape whose centre is in the polygon or on its outline: a hit at once if it moves inward from the nearest
/// edge, and else a miss. None for any other shape.
template <Floating T>
RAUM_FUNC Maybe<Impact> impact_from_inside(const Proxy<T>& mover, const Vec3d& motion,
                                           const PolygonView<T>& polygon) noexcept {
    if (!mover.is_usable()) return std::nullopt;
    const auto [nearest, least, edge] = nearest_on_outline(polygon, mover.center);
    const Vec3d a = widen(polygon.edge(edge).a);
    const Vec3d b = widen(polygon.edge(edge).b);
    const double extent = extent_of(a, b, mover.center);
    Vec3d normal = least > extent * on_outline_share ? normalize(nearest - mover.center) : Vec3d::zero();
    if (normal == Vec3d::zero()) {
        // On the outline, and perhaps at a corner, only a look ahead tells in from out.
        if (!crosses_odd(polygon, (mover.center + with_length(motion, extent * look_ahead_share)).xy()))
            return Impact{};
        normal = outward_normal(polygon, edge);
    } else if (!crosses_odd(polygon, mover.center.xy())) {
        return std::nullopt;
    }
    if (!goes_into<T>(motion, normal)) return Impact{};
    return Impact{true, 0, normal, nearest, dot(nearest - mover.support(-normal), normal) + mover.radius};
}

/// For a line, a ray or a concave polygon that starts sunk in the polygon: a hit at once if it moves against its way
/// out, and else where it next goes in. None if it is not sunk.
template <Shape A, Floating T>
RAUM_FUNC Maybe<Impact> sunken_impact(const A& mover, const Vec3d& motion, const PolygonView<T>& polygon) noexcept {
    constexpr bool is_polygon = family_of<A> == Family::polygon;
    const Separation out = separation_of(mover, polygon, Need::depth);
    const double extent = extent_of(out.on_a, out.on_b);
    if (!out.touches || !(-out.distance > graze_margin<T>(extent, extent))) return std::nullopt;
    if (goes_into<T>(motion, out.normal)) {
        // A point of both serves whichever of a ray and the polygon is the target.
        return Impact{true, 0, out.normal, is_polygon ? out.on_b : outline_separation(polygon, mover).on_b, 0};
    }
    Impact first;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        if (!is_way_in(polygon, i, motion)) continue;
        const auto is_first = [&](const Impact& next) {
            if (!next.hits || (first.hits && next.t >= first.t)) return false;
            // What the way out itself passes through does not stop it.
            return next.t * length(motion) > -out.distance || !goes_into<T>(out.normal, next.normal);
        };
        if constexpr (is_polygon) {
            for (std::size_t j = 0; j < mover.points.size(); ++j) {
                const Impact next = impact_of(mover.edge(j), motion, polygon.edge(i));
                if (is_first(next) && is_way_in(mover, j, -motion)) first = next;
            }
        } else if (const Impact next = impact_of(mover, motion, polygon.edge(i)); is_first(next)) {
            first = next;
        }
    }
    return first;
}

/// The first edge that is met. A convex mover whose centre is inside passes the edges by which it leaves.
template <Shape A, Floating T>
RAUM_FUNC Impact outline_impact(const A& mover, const Vec3d& motion, const PolygonView<T>& polygon) noexcept {
    if (!is_finite(polygon)) return {};
    Maybe<Impact> inside;  // NOLINT(misc-const-correctness): only convex movers set it
    if constexpr (ConvexShape<A>) {
        inside = impact_from_inside(proxy_of(hold(mover)), motion, polygon);
    } else if (const Maybe<Impact> sunken = sunken_impact(mover, motion, polygon)) {
        return *sunken;
    }
    Impact first = inside.value_or(Impact{});
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Impact next = impact_of(mover, motion, polygon.edge(i));
        const bool is_sooner = next.hits && (!first.hits || next.t < first.t);
        if (is_sooner && (!inside || is_way_in(polygon, i, motion))) first = next;
    }
    return first;
}

}  // namespace raum::detail::inline RAUM_ISA
