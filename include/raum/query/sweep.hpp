/// @file
/// Moving a shape until it meets another, and sliding along it.
#pragma once

#include <raum/query/concave/impact.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/pairs.hpp>
#include <raum/query/quick/quick_impact.hpp>
#include <raum/query/sheets.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The displacement in double and in 3D. None if it is zero or not finite.
template <Floating T, int N>
RAUM_FUNC Maybe<Vec3d> motion_of(const Vec<T, N>& displacement) noexcept {
    if (!is_finite(displacement) || displacement == Vec<T, N>::zero()) return std::nullopt;
    return widen(displacement);
}

/// The rounding of a hit point on a line grows with the piece that is cut from it, which is as long as the motion. Up
/// to this many sizes of the mover, that costs six bits of a double, and a second cast is not worth its time.
RAUM_CONSTANT double longest_single_cut = 64;

/// Casts against a piece of the line or ray. If that dwarfs the mover, it is cut again, round where the mover arrives.
template <Linear S, Floating T>
RAUM_FUNC Impact impact_on_line(const Proxy<T>& mover, const Vec3d& motion, const S& line) noexcept {
    const Impact rough = impact_between(mover, motion, piece_beside(line, mover, motion));
    if (!rough.hits || length(motion) <= longest_single_cut * mover.size()) return rough;
    Proxy<T> arrived = mover;
    arrived.center += motion * rough.t;
    arrived.extent += extent_of(motion * rough.t);
    const Impact fine = impact_between(mover, motion, piece_beside(line, arrived, {}));
    return fine.hits ? fine : rough;
}

/// The general routine, for any pair.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Impact general_impact(const A& mover, const Vec3d& motion, const B& target) noexcept {
    using T = ScalarOf<A>;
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
        Proxy<T> moving = proxy_of(held_mover);  // NOLINT(misc-const-correctness): the last branch changes it
        if constexpr (family_of<B> == Family::plane) {
            return impact_between(moving, motion, target);
        } else if constexpr (family_of<B> == Family::endless) {
            return impact_on_line(moving, motion, target);
        } else {
            const auto& held_target = hold(target);
            Proxy<T> still = proxy_of(held_target);
            keep_near_part<B>(moving, mover, still, true, extent_of(motion));
            keep_near_part<A>(still, target, moving, true, extent_of(motion));
            return impact_between(moving, motion, still);
        }
    }
}

/// Tries the closed form for a vast box, then the pair's quick form, then the general routine.
template <Shape A, ShapeLike<A> B>
RAUM_FUNC Impact impact_of(const A& mover, const Vec3d& motion, const B& target) noexcept {
    using T = ScalarOf<A>;
    if constexpr (MayBeVastBeside<B, A>) {
        if (is_vast_beside(target, mover, extent_of(motion)))
            return vast_impact<T>(beside_box(mover), motion, widened_box(target));
    } else if constexpr (MayBeVastBeside<A, B>) {
        if (is_vast_beside(mover, target, extent_of(motion)))
            return from_other_side(vast_impact<T>(beside_box(target), -motion, widened_box(mover)), motion);
    }
    auto [outcome, t, normal, on_b, depth] = try_quick_impact(mover, motion, target);
    if (outcome == Outcome::miss) return {};
    if (outcome == Outcome::hit) return {true, t, widen(normal), widen(on_b), depth};
    return general_impact(mover, motion, target);
}

/// The impact of two whole shapes, where `impact_of` also takes the edges of a polygon.
template <Shape A, ShapeLike<A> B>
RAUM_FAST Impact time_of_impact(const A& mover, const Vec3d& motion, const B& target) noexcept {
    if constexpr (SimplexShape<A> && Sheet<B>) {
        if (radius_of(mover) == 0) return impact_on_sheet(mover, motion, target, impact_of(mover, motion, target));
    }
    return impact_of(mover, motion, target);
}

/// The share by which the arithmetic may leave a t too short, on a path that meets the surface at a slope of 1/64.
/// Within that, it is not rounded down, so that a t of 1/2 stays one.
RAUM_CONSTANT double t_noise = 64 * working_slack;

/// The t of the hit is rounded down, so that a shape that is moved by it stays on its side.
template <Floating T, int N>
RAUM_FUNC Hit<T, N> hit_of(const Impact& impact) noexcept {
    if (!impact.hits) return {};
    T t = round_to<T>(impact.t);
    if (static_cast<double>(t) > impact.t * (1 + t_noise)) t = from_bits<T>(to_bits(t) - 1);
    return {true, t, narrow<T, N>(impact.on_b), narrow<T, N>(impact.normal)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where `moving`, on its way through `displacement`, first goes into `target`; one of the two must be bounded. `t` is
/// in [0, 1], `point` is on the target, and `normal` points at the mover. Nothing is too thin to be hit.
///
/// Only moving into the target counts: a shape that rests on it can slide along or leave, and one that starts
/// overlapped and moves deeper hits at t = 0.
template <detail::Shape A = Vec3f, detail::ShapeLike<A> B = detail::PointOf<A>>
    requires(detail::BoundedShape<A> || detail::BoundedShape<B>)
RAUM_FUNC Hit<detail::ScalarOf<A>, detail::dimension_of<A>>
sweep(const A& moving, const detail::PointOf<A>& displacement, const B& target) noexcept {
    const auto motion = detail::motion_of(displacement);
    if (!motion) return {};
    return detail::hit_of<detail::ScalarOf<A>, detail::dimension_of<A>>(
        detail::time_of_impact(moving, *motion, target));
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
