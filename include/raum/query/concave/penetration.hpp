/// @file
/// The shortest way out of a concave polygon.
///
/// A convex shape needs at least the move that a polygon inside it needs, so if that move frees the shape, it is the
/// shortest. If not, the polygon gains the shape's deepest point, and the search is made again (Kelley, "The
/// Cutting-Plane Method for Solving Convex Programs", 1960).
#pragma once

#include <raum/query/concave/inscribed.hpp>
#include <raum/query/concave/outline_search.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The share of its limit with which a search starts when nothing tells how deep the overlap is. Most are shallow.
RAUM_CONSTANT double first_reach_share = 1.0 / 64;

RAUM_FUNC Separation freed_by(const Vec2d& move, const Separation& at_rest) noexcept {
    return {true, 0 - length(move), normalize_or(Vec3d{move, 0}, at_rest.normal), at_rest.on_a, at_rest.on_b};
}

/// For polygons that overlap. If no way out is shorter than `limit`, the result does not touch.
template <Floating T>
RAUM_FUNC Separation polygon_penetration(const PolygonView<T>& a, const PolygonView<T>& b, double limit) noexcept {
    const double extent = component_min(proxy_of(bounds_of(a)).extent, proxy_of(bounds_of(b)).extent);
    OutlineSearch<T, T> search(a, b, move_slack<T>(extent, limit));
    const MoveTrial<T> at_rest = search.trial_of({});
    if (at_rest.deepest.normal == Vec3d::zero()) return {};
    const Maybe<Vec2d> move =
        at_rest.is_free ? Vec2d::zero() : search.shortest_move(mul(limit, first_reach_share), limit);
    return move ? freed_by(*move, at_rest.deepest) : Separation{};
}

/// The same for a convex shape that overlaps `polygon`.
template <Floating T>
RAUM_FUNC Separation polygon_penetration(const Proxy<T>& mover, const PolygonView<T>& polygon, double limit) noexcept {
    const double slack = move_slack<T>(mover.extent, limit);
    const auto trial_of = [&](const Vec2d& move) {
        MoveTrial<T> trial(move, slack / 2);
        trial.test(mover, polygon);
        return trial;
    };
    const MoveTrial<T> at_rest = trial_of({});
    const Separation& deepest = at_rest.deepest;
    if (deepest.normal == Vec3d::zero()) return {};
    if (at_rest.is_free) return freed_by({}, deepest);

    // No way out is shorter than that from one edge, or for a disc, than that of its centre and its radius.
    const double least = !at_rest.is_buried || mover.form == Form::point ? -deepest.distance : 0;
    Vec2d move = deepest.normal.xy() * -deepest.distance;
    if (least > 0 && trial_of(move).is_free) return least < limit ? freed_by(move, deepest) : Separation{};

    InscribedPolygon<T> inner(mover, slack / 8);
    inner.add(deepest.on_a.xy());
    Separation best;
    for (bool is_last = false; !is_last && limit > least + slack;) {
        OutlineSearch<T, double> search(polygon, inner.view(), slack / 4);
        const Maybe<Vec2d> opposite = search.shortest_move(mul_add(length(move), 1.125, mul(slack, 4)), limit);
        if (!opposite) break;
        move = 0 - *opposite;
        const MoveTrial<T> trial = trial_of(move);
        if (trial.is_free) return freed_by(move, deepest);
        is_last = search.is_spent() || !inner.add(trial.deepest.on_a.xy());
        // Where a whole arc of moves ties, the polygon never gets there, and a push does. The depth of a curved shape
        // in one edge is known no better than a float's.
        const Vec2d pushed = move - trial.deepest.normal.xy() * trial.deepest.distance;
        const bool is_noise = is_last && -trial.deepest.distance < move_slack<float>(mover.size(), limit);
        if (length(pushed) < limit && (is_noise || trial_of(pushed).is_free)) {
            best = freed_by(pushed, deepest);
            limit = length(pushed);
        }
    }
    return best;
}

}  // namespace raum::detail::inline RAUM_ISA
