/// @file
/// The distance between two convex cores (Gilbert, Johnson and Keerthi, 1988), and the time at which one reaches the
/// other (van den Bergen, "Ray Casting against General Convex Objects", 2004).
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/query/convex/proxy.hpp>
#include <raum/query/convex/simplex.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Flat shapes take a dozen at most. Curved ones are within a float's rounding long before this.
RAUM_CONSTANT int most_gjk_steps = 64;

/// The least extent that sets a unit of length. It keeps a scaled motion finite when both shapes are a point at the
/// origin.
RAUM_CONSTANT double least_extent = 0x1p-800;

/// The search on a curved core gains two bits of distance and one of direction in a step, and never becomes exact. For
/// floats it ends at this share of the extent, which is well within their rounding.
template <Floating T>
RAUM_CONSTANT double curved_noise = is_same<T, float> ? 0x1p-36 : 0;

/// The set of all a - b, in a unit of length that makes its coordinates at most 4.
template <Floating T>
struct MinkowskiDifference {
    const Proxy<T>* a;
    const Proxy<T>* b;
    double scale;  ///< From the caller's unit of length to this one.
    double noise;  ///< In this unit, the distance below which two of its points cannot be told apart.

    RAUM_FAST static MinkowskiDifference of(const Proxy<T>& first, const Proxy<T>& second) noexcept {
        const bool curved = first.form == Form::curved || second.form == Form::curved;
        const double own = first.is_rough || second.is_rough ? double{epsilon<T>} : curved ? curved_noise<T> : 0;
        return {&first, &second, unit_scale(component_max(component_max(first.extent, second.extent), least_extent)),
                working_slack / 2 + own};
    }

    RAUM_FAST DifferencePoint support(const Vec3d& direction) const noexcept {
        const Vec3d on_b = b->support(-direction);
        return {(a->support(direction) - on_b) * scale, on_b};
    }

    RAUM_FAST Vec3d middle() const noexcept { return (a->center - b->center) * scale; }
};

/// How two cores lie: the point of the first is `on_b + normal * distance`.
struct CoreSeparation {
    Vec3d on_b;
    Vec3d normal;     ///< A unit vector toward the first core; zero if they meet and no way out is known.
    double distance;  ///< Negative if they overlap and the normal is the shortest way out.
};

/// A step toward `next` that moves the point of only one core: the one that gains more. Where a long straight side ties
/// with its own end, a step to its far end gains too little for a double to tell.
RAUM_FUNC DifferencePoint one_sided_step(const Simplex& simplex, const Vec3d& nearest, const Vec3d& shift,
                                         const DifferencePoint& next, double scale) noexcept {
    const Vec3d b_move = (simplex.on_b() - next.on_b) * scale;
    const DifferencePoint by_a{next.point - b_move, simplex.on_b()};
    const DifferencePoint by_b{nearest - shift + b_move, next.on_b};
    return dot(nearest, by_a.point) < dot(nearest, by_b.point) ? by_a : by_b;
}

/// The gap with the first core moved by `offset`. With a `threshold`, it stops as soon as the distance is
/// known to be above or below that. It starts from `guess`, which may be any one to three points of the set.
template <Floating T>
RAUM_FUNC CoreSeparation gjk_distance(const MinkowskiDifference<T>& set, const Vec3d& offset,
                                      Maybe<double> threshold = {}, bool may_retry = true,
                                      Simplex* guess = nullptr) noexcept {
    const Vec3d shift = offset * set.scale;
    const double limit = mul(*threshold, set.scale);
    const double decided = mul(limit, limit);
    const double noise_square = mul(set.noise, set.noise);
    Simplex own;
    Simplex& simplex = guess == nullptr ? own : *guess;
    if (guess == nullptr) simplex.corners[simplex.count++] = set.support(-(set.middle() + shift));
    SimplexPoint nearest = simplex.reduce(shift);
    bool apart = false;
    for (int step = 0; step < most_gjk_steps && nearest.square > component_max(decided, noise_square); ++step) {
        const DifferencePoint next = set.support(-nearest.point);
        // Both are distances along the nearest point, times its length.
        const double clearance = dot(nearest.point, next.point + shift);
        const double progress = nearest.square - clearance;
        apart = apart || clearance > 0;
        if (threshold && clearance > 0 && clearance * clearance > decided * nearest.square) break;
        if (progress * abs(progress) <= noise_square * nearest.square || simplex.has(next.point)) break;
        const auto gains = [&](const DifferencePoint& corner) RAUM_LAMBDA {
            const int newest = simplex.count++;
            simplex.corners[newest] = corner;
            nearest = simplex.reduce(shift);
            return nearest.weights[newest] != 0;
        };
        if (gains(next)) continue;
        // A float's answer is long since exact.
        const bool may_gain =
            is_same<T, double> && apart && (set.a->form == Form::curved || set.b->form == Form::curved);
        if (!may_gain || !gains(one_sided_step(simplex, nearest.point, shift, next, set.scale))) break;
    }
    const double size = sqrt(nearest.square);
    if (nearest.square > noise_square && apart) return {simplex.on_b(), nearest.point / size, size / set.scale};
    if (nearest.square > component_max(decided, noise_square) && may_retry) {
        // Over a diagonal of a face, the direction to a very near point is too coarse to give a plane between the
        // cores. From farther out it is fine.
        const double out = mul(set.a->size() + set.b->size(), 0.25);
        const Vec3d normal = gjk_distance(set, offset + nearest.point * (out / size), {}, false).normal;
        const double clearance = dot(normal, set.support(-normal).point + shift);
        if (clearance > set.noise) return {simplex.on_b(), normal, clearance / set.scale};
    }
    // Without a plane between them, what is left of the distance is rounding.
    return {simplex.on_b(), Vec3d::zero(), 0};
}

/// The time of impact: when a moving core first comes within some radius of another.
struct Impact {
    bool hits = false;
    double t = 0;
    Vec3d normal{};  ///< Toward the moving core; zero if it is there from the start.
    Vec3d on_b{};
    double depth = 0;  ///< Along the normal, if they overlap from the start.
    double inset = 0;  ///< If sharp shapes meet in a face of their difference, at least how far from its rim.
};

/// The least radius, in the unit of a `MinkowskiDifference`, at which the line between the nearest points of two cores
/// is a better normal than the last plane between them: each point is off by the noise, so the line is within 2^-15.
RAUM_CONSTANT double least_round_margin = 0x1p15 * working_slack;

/// Where a cast may start: up to three points of the set, and a unit direction toward the moving core.
struct CastGuess {
    Simplex simplex;
    Vec3d away;
};

/// Moves the first core by `motion * t`, for t from `t` to `t_max`. Every step ends on a plane between the two, so it
/// cannot pass through. It does not arrive if it nears such a plane at a slope of `least_slope` or less.
template <Floating T>
RAUM_FUNC Impact gjk_cast(const MinkowskiDifference<T>& set, double radius, const Vec3d& motion, double t, double t_max,
                          double least_slope, CastGuess* guess = nullptr) noexcept {
    const Vec3d velocity = motion * set.scale;
    const double margin = mul(radius, set.scale);
    const double least_approach = mul(length(velocity), least_slope);
    Simplex own;
    Simplex& simplex = guess == nullptr ? own : guess->simplex;
    Vec3d away = guess == nullptr ? normalize_or(set.middle() + velocity * t, Vec3d::unit_x()) : guess->away;
    Vec3d normal{};
    for (int step = 0; step < most_gjk_steps; ++step) {
        const DifferencePoint next = set.support(-away);
        const double clearance = dot(away, next.point + velocity * t) - margin;
        const bool advances = clearance > set.noise;
        if (advances) {
            const double approach = -dot(away, velocity);
            if (approach <= least_approach || clearance - mul(approach, t_max - t) > set.noise) return {};
            t = component_min(t + clearance / approach, t_max);
            normal = away;
        }
        const bool known = simplex.has(next.point);
        // After the first step, `away` leads to the nearest point of the simplex, so a step that gains nothing is last.
        const bool may_be_last = step > 0 && !advances;
        if (known && may_be_last) break;
        const int newest = simplex.count;
        if (!known) simplex.corners[simplex.count++] = next;
        const SimplexPoint nearest = simplex.reduce(velocity * t);
        const double size = sqrt(nearest.square);
        if (size <= set.noise) break;
        away = nearest.point * (1 / size);
        if (size - margin <= set.noise || (may_be_last && nearest.weights[newest] == 0)) break;
    }
    const bool is_round = margin > component_max(least_round_margin, 16 * set.noise) && normal != Vec3d::zero();
    const bool in_face = radius == 0 && simplex.count == set.a->dimension;
    return {true, t, is_round ? away : normal, simplex.on_b(), 0, in_face ? simplex.inset() / set.scale : 0};
}

}  // namespace raum::detail::inline RAUM_ISA
