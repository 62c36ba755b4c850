/// @file
/// Moving a shape until it meets another, and sliding along it.
#pragma once

#include <raum/query/convex/impact.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/pairs.hpp>

namespace raum::detail::inline RAUM_ISA {

/// None if it is zero or not finite.
template <Floating T, int N>
RAUM_FUNC std::optional<Vec3d> motion_of(const Vec<T, N>& displacement) noexcept {
    if (!is_finite(displacement) || displacement == Vec<T, N>::zero()) return std::nullopt;
    return widen(displacement);
}

/// The arrival of a shape that moves by `motion`, given that of its target moving the opposite way.
RAUM_FUNC Arrival from_other_side(const Arrival& back, const Vec3d& motion) noexcept {
    return {back.arrives, back.t, 0 - back.normal, back.on_b + motion * back.t - back.normal * back.depth, back.depth};
}

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Arrival impact_of(const A& mover, const Vec3d& motion, const B& target) noexcept;

/// Whether what crosses that edge along `motion` goes into the polygon.
template <Floating T>
RAUM_FUNC bool is_way_in(const PolygonView<T>& polygon, std::size_t edge, const Vec3d& motion) noexcept {
    const Vec2d a(polygon.edge(edge).a);
    const Vec2d b(polygon.edge(edge).b);
    const Vec2d along = rescaled(motion.xy());
    return cross(rescaled(b - a), along) != 0 && crosses_odd(polygon, a / 2 + b / 2, along, edge);
}

/// For a shape whose centre is in the polygon or on its outline: a hit at once if it moves inward from the nearest
/// edge, and else a miss. None for any other shape.
template <Floating T>
RAUM_FUNC std::optional<Arrival> impact_from_inside(const ConvexBody<T>& mover, const Vec3d& motion,
                                                    const PolygonView<T>& polygon) noexcept {
    if (!mover.is_usable()) return std::nullopt;
    const auto [nearest, least, edge] = nearest_on_outline(polygon, mover.center);
    const Vec3d a = widen(polygon.edge(edge).a);
    const Vec3d b = widen(polygon.edge(edge).b);
    const double extent = extent_of(a, b, mover.center);
    Vec3d normal = least > extent * 0x1p-30 ? normalize(nearest - mover.center) : Vec3d::zero();
    if (normal == Vec3d::zero()) {
        // On the outline, and perhaps at a corner, only a look ahead tells in from out.
        if (!crosses_odd(polygon, (mover.center + with_length(motion, extent * 0x1p-26)).xy())) return Arrival{};
        normal = normalize(Vec3d{perpendicular((b - a).xy()), 0});
        if (is_way_in(polygon, edge, normal)) normal = 0 - normal;
    } else if (!crosses_odd(polygon, mover.center.xy())) {
        return std::nullopt;
    }
    if (!goes_into<T>(motion, normal)) return Arrival{};
    return Arrival{true, 0, normal, nearest, dot(nearest - mover.farthest(-normal), normal) + mover.radius};
}

/// The first edge that is met. A convex mover whose centre is inside passes the edges by which it leaves.
template <Shape A, Floating T>
RAUM_FUNC Arrival outline_impact(const A& mover, const Vec3d& motion, const PolygonView<T>& polygon) noexcept {
    if (!is_finite(polygon)) return {};
    std::optional<Arrival> inside;  // NOLINT(misc-const-correctness): only convex movers set it
    if constexpr (ConvexShape<A>) inside = impact_from_inside(convex_of(hold(mover)), motion, polygon);
    Arrival first = inside.value_or(Arrival{});
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const Arrival next = impact_of(mover, motion, polygon.edge(i));
        const bool is_sooner = next.arrives && (!first.arrives || next.t < first.t);
        if (is_sooner && (!inside || is_way_in(polygon, i, motion))) first = next;
    }
    return first;
}

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Arrival impact_of(const A& mover, const Vec3d& motion, const B& target) noexcept {
    using T = ScalarOf<A>;
    if constexpr (family_of<B> == Family::polygon) {
        if (is_convex(target)) return impact_of(mover, motion, HullView2<T>{target.points});
        if constexpr (family_of<A> == Family::polygon) {
            if (is_convex(mover)) return outline_impact(HullView2<T>{mover.points}, motion, target);
        }
        return outline_impact(mover, motion, target);
    } else if constexpr (family_of<A> == Family::polygon || family_of<A> == Family::plane) {
        return from_other_side(impact_of(target, -motion, mover), motion);
    } else {
        const auto& held_mover = hold(mover);
        const auto& held_target = hold(target);
        if constexpr (family_of<B> == Family::plane) {
            return impact_between(convex_beside<T>(held_mover, held_target, motion), motion, target);
        } else {
            ConvexBody<T> moving = convex_beside<T>(held_mover, held_target, motion);
            ConvexBody<T> still = convex_beside<T>(held_target, held_mover, motion);
            keep_near_part<B>(moving, mover, still, true, extent_of(motion));
            keep_near_part<A>(still, target, moving, true, extent_of(motion));
            return impact_between(moving, motion, still);
        }
    }
}

/// The t of the hit is rounded down, so that a shape that is moved by it stays on its side.
template <Floating T, int N>
RAUM_FUNC Hit<T, N> hit_of(const Arrival& arrival) noexcept {
    if (!arrival.arrives) return {};
    T t = static_cast<T>(arrival.t);
    if (static_cast<double>(t) > arrival.t * (1 + 0x1p-40)) t = from_bits<T>(to_bits(t) - 1);
    return {true, t, narrow<T, N>(arrival.on_b), narrow<T, N>(arrival.normal)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where `moving`, on its way through `displacement`, first goes into `target`; one of the two must be bounded. `t` is
/// in [0, 1], `point` is on the target, and `normal` points at the mover. Nothing is too thin to be hit.
///
/// Only moving into the target counts: a shape that rests on it can slide along or leave, and one that starts
/// overlapped and moves deeper hits at t = 0. Against a line, a ray or another like it, a concave polygon counts as its
/// edges.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::BoundedShape<A> || detail::BoundedShape<B>)
RAUM_FUNC Hit<detail::ScalarOf<A>, detail::dimension_of<A>>
sweep(const A& moving, const detail::PointOf<A>& displacement, const B& target) noexcept {
    const auto motion = detail::motion_of(displacement);
    if (!motion) return {};
    return detail::hit_of<detail::ScalarOf<A>, detail::dimension_of<A>>(detail::impact_of(moving, *motion, target));
}

/// `v` without the part that goes into a surface with that normal, of any length. A `sweep` along the result does not
/// hit that surface again.
template <Real T = float, int N = 3>
RAUM_FAST Vec<T, N> slide(const Vec<T, N>& v, const Vec<T, N>& normal) noexcept {
    // The second pass removes the rounding of the first, which can be large beside a small result.
    const Vec<T, N> once = reject(v, normal);
    const Vec<T, N> along = select(max_component(abs(once)) <= max_component(abs(v)) * T(4 * detail::epsilon<T>),
                                   Vec<T, N>::zero(), reject(once, normal));
    return select(dot(v, detail::rescaled(normal)) < T(0), along, v);
}

}  // namespace raum::inline RAUM_ISA
