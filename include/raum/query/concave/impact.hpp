/// @file
/// When a moving shape first goes into a concave polygon.
#pragma once

#include <raum/query/concave/penetration.hpp>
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

/// The first edge that is met. A convex mover whose centre is inside passes the edges by which it leaves.
template <Shape A, Floating T>
RAUM_FUNC Impact outline_impact(const A& mover, const Vec3d& motion, const PolygonView<T>& polygon) noexcept {
    if (!is_finite(polygon)) return {};
    Maybe<Impact> inside;  // NOLINT(misc-const-correctness): only convex movers set it
    if constexpr (ConvexShape<A>) inside = impact_from_inside(proxy_of(hold(mover)), motion, polygon);
    Impact first = inside.value_or(Impact{});
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Impact next = impact_of(mover, motion, polygon.edge(i));
        const bool is_sooner = next.hits && (!first.hits || next.t < first.t);
        if (is_sooner && (!inside || is_way_in(polygon, i, motion))) first = next;
    }
    return first;
}

}  // namespace raum::detail::inline RAUM_ISA
