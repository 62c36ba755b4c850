/// @file
/// The gap or the depth of two small polytopes. The normal comes from the closest points of cores that are apart, or
/// else from separating axes. Either is checked: the shadows on the normal bound the distance from below, and a pair of
/// points bounds it from above. Where the two differ, there is no answer.
///
/// The origin must be on the second core, so that errors are relative to the size of the pair.
#pragma once

#include <raum/query/quick/contact_patch.hpp>
#include <raum/query/quick/quick_separation.hpp>
#include <raum/query/quick/segment_gap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How far the two bounds may differ, relative to the size of the pair: what a normal is off by at the
/// `least_core_gap`.
RAUM_CONSTANT double certified_error = epsilon<double> / least_core_gap;

/// The shapes round two cores surely touch up to a gap of `noise`, and are surely apart beyond one of `slack`.
struct TouchingBand {
    double radii;
    double noise;
    double slack;

    RAUM_FAST bool touches(double core_distance) const noexcept { return core_distance <= radii + noise; }
    RAUM_FAST bool is_apart(double core_distance) const noexcept { return core_distance > radii + slack; }
};

/// None if it is unsure, and where `need` asks for closest points, or for the distance of shapes that are apart.
template <int N, PolytopeCore A, PolytopeCore B>
RAUM_FUNC Maybe<CoreSeparation> polytope_gap(const A& a, const B& b, const TouchingBand& band, Need need) noexcept {
    if (need == Need::points) return std::nullopt;
    const bool bound_will_do = need != Need::depth;
    const double size = component_max(core_extent(a), core_extent(b));
    const double tolerance = mul(size, working_slack);
    const double certified = mul(size, certified_error);
    if constexpr (is_same<A, Corners<2>>) {
        const auto [on_b, normal, at_most] = segment_gap<N>(a, b, tolerance);
        if (at_most > size * least_core_gap) {
            const double at_least = shadow_on(normal, a).low - shadow_on(normal, b).high;
            if (band.is_apart(at_least) && bound_will_do) return CoreSeparation{on_b, normal, at_least};
            if (!band.touches(at_most) || at_most - at_least > certified) return std::nullopt;
            return CoreSeparation{on_b, normal, at_most};
        }
    }
    // A tie takes up no more than a quarter of what either the verdict or the patch allows.
    const auto axis = separating_axis<N>(a, b, component_min(tolerance, band.noise) / 4, band.radii + band.slack);
    if (band.is_apart(axis.distance) && bound_will_do) return CoreSeparation{{}, axis.normal, axis.distance};
    if (axis.distance > band.noise || axis.normal == Vec3d::zero()) return std::nullopt;
    // With a box among them, some axis shows 1 / sqrt(3) of the distance. Without one, a sharp corner or a common plane
    // can hide any distance, so shadows that barely overlap need a common point too.
    const bool surely_touches = is_same<B, CenteredBox> || axis.distance < -certified;
    if (need == Need::verdict && surely_touches) return CoreSeparation{};
    const Witness middle = patch_middle<N>(a, b, axis.normal, axis.distance, tolerance);
    if (middle.miss > (surely_touches ? certified : band.noise / 2)) return std::nullopt;
    return CoreSeparation{middle.on_b, axis.normal, axis.distance};
}

}  // namespace raum::detail::inline RAUM_ISA
