/// @file
/// Moving a shape until it meets another, and sliding along it.
#pragma once

#include <raum/query/concave/impact.hpp>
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

/// A line or ray is cut as long as the motion. Where that dwarfs the other shape, the point that they meet in is
/// ill-conditioned, so the line is cut again, round where the shape arrives.
template <Linear S, Floating T>
RAUM_FUNC Arrival impact_on_line(const ConvexBody<T>& mover, const Vec3d& motion, const S& line) noexcept {
    const Arrival rough = impact_between(mover, motion, piece_beside(line, mover, motion));
    if (!rough.arrives || length(motion) <= 64 * mover.size()) return rough;
    ConvexBody<T> arrived = mover;
    arrived.center += motion * rough.t;
    arrived.extent += extent_of(motion * rough.t);
    const Arrival fine = impact_between(mover, motion, piece_beside(line, arrived, {}));
    return fine.arrives ? fine : rough;
}

template <Shape A, ShapeLike<A> B>
RAUM_FUNC Arrival impact_of(const A& mover, const Vec3d& motion, const B& target) noexcept {
    using T = ScalarOf<A>;
    if constexpr (is_a<B, Aabb> && MayOutreach<A>) {
        if (is_vast_beside(target, mover, extent_of(motion)))
            return vast_impact<T>(beside_box(mover), motion, widened_box(target));
    } else if constexpr (is_a<A, Aabb> && MayOutreach<B>) {
        if (is_vast_beside(mover, target, extent_of(motion)))
            return from_other_side(vast_impact<T>(beside_box(target), -motion, widened_box(mover)), motion);
    }
    if constexpr (family_of<B> == Family::polygon) {
        if (is_convex(target)) return impact_of(mover, motion, HullView2<T>{target.points});
        if constexpr (family_of<A> == Family::polygon) {
            if (is_convex(mover)) return outline_impact(HullView2<T>{mover.points}, motion, target);
        }
        return outline_impact(mover, motion, target);
    } else if constexpr (!ConvexShape<A>) {
        return from_other_side(impact_of(target, -motion, mover), motion);
    } else {
        const auto& held_mover = hold(mover);
        ConvexBody<T> moving = convex_of(held_mover);  // NOLINT(misc-const-correctness): the last branch changes it
        if constexpr (family_of<B> == Family::plane) {
            return impact_between(moving, motion, target);
        } else if constexpr (family_of<B> == Family::endless) {
            return impact_on_line(moving, motion, target);
        } else {
            const auto& held_target = hold(target);
            ConvexBody<T> still = convex_of(held_target);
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
