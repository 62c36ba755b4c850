/// @file
/// The separation and the cast of two polyhedra: a rough search, which the general routine finishes.
#pragma once

#include <raum/solids/rough_polytope.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether it is enough to know of shapes that they do not touch, which `far_apart` then says.
RAUM_FAST bool is_limited(Need need) noexcept {
    return need == Need::verdict || need == Need::contact;
}
RAUM_CONSTANT CoreSeparation far_apart{Vec3d::zero(), Vec3d::zero(), largest<double>};

/// The way out through the lowest facet of a polytope that has been expanded.
template <OneOf<float> T>
[[nodiscard]] CoreSeparation penetration_through(const MinkowskiDifference<T>& set, const RoughDifference& rough,
                                                 const RoughPolytope& polytope) noexcept {
    // Several facets may lie in the face of the set. The point that is nearest to the origin is in one of them.
    SimplexPoint nearest{{}, largest<double>, {}};
    Vec3d on_b{};
    polytope.for_each_lowest([&](const VertexPair(&pairs)[3]) {
        Simplex facet;
        rough.fill(facet, pairs);
        const SimplexPoint point = facet.reduce(Vec3d::zero());
        if (point.square >= nearest.square) return;
        nearest = point;
        on_b = facet.on_b();
    });
    const double depth = sqrt(nearest.square);
    const Vec3d out = nearest.point / depth;
    const double reach = dot(set.support(out).point, out);
    if (reach - depth <= set.noise) return {on_b, 0 - out, -reach / set.scale};
    return penetration(set, 0 - normalize(polytope.normal()));
}

template <OneOf<float> T>
[[nodiscard]] CoreSeparation hull_separation(const MinkowskiDifference<T>& set, double reach, Need need) noexcept {
    RoughDifference rough;
    if (!rough.take(set, Vec3d::zero(), 0)) return core_separation(set, reach, need);
    constexpr float no_limit = 4;
    RoughSearch search;
    const RoughEnd end =
        search.find_nearest(rough, is_limited(need) ? static_cast<float>(mul(reach, rough.scale)) : no_limit);
    if (end == RoughEnd::apart) return far_apart;
    if (end == RoughEnd::enclosed && (need == Need::depth || need == Need::contact)) {
        RoughPolytope polytope;
        if (polytope.expand(rough, search) && polytope.depth() > rough_doubt)
            return penetration_through(set, rough, polytope);
    }
    Simplex guess;
    rough.fill(guess, search.simplex.pairs);
    return core_separation(set, reach, need, &guess);
}

template <OneOf<float> T>
[[nodiscard]] Impact hull_cast(const MinkowskiDifference<T>& set, const Vec3d& motion, double t, double t_max,
                               double least_slope) noexcept {
    const double radius = set.a->radius + set.b->radius;
    const Vec3d rest = motion * (t_max - t);
    RoughDifference rough;
    if (!rough.take(set, motion * t, dot(abs(rest), Vec3d::one())))
        return gjk_cast(set, radius, motion, t, t_max, least_slope);
    RoughSearch search;
    const RoughEnd end = search.cast(rough, static_cast<float>(mul(radius, rough.scale)), quad_of(rest * rough.scale));
    if (end == RoughEnd::apart) return {};

    CastGuess guess;
    rough.fill(guess.simplex, search.simplex.pairs);
    const LaneVectors& toward = search.simplex.toward;
    Vec3d away(-Vec3f{toward.x.lane<0>(), toward.y.lane<0>(), toward.z.lane<0>()});
    if (search.simplex.is_in_face && guess.simplex.count == 3) {
        const DifferencePoint(&p)[4] = guess.simplex.corners;
        const Vec3d normal = cross(p[1].point - p[0].point, p[2].point - p[0].point);
        away = normal * copy_sign(1.0, dot(normal, away));
    }
    guess.away = normalize_or(away, Vec3d::unit_x());
    return gjk_cast(set, radius, motion, t, t_max, least_slope, &guess);
}

}  // namespace raum::detail::inline RAUM_ISA
