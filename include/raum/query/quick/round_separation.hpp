/// @file
/// A point or a sphere with a segment, a capsule, a triangle or a turned box, and segments and capsules with each
/// other: the gap between the nearest points of the cores, less the radii.
#pragma once

#include <raum/query/quick/polytope_separation.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The `widest_slack` of a pair whose first shape is `a`. With a radius it is neither a point nor thin, so the pair has
/// no allowance for the roundings of a float.
template <ConvexShape A>
RAUM_FAST double slack_beside(const A& a) noexcept {
    return radius_of(a) > 0 ? widest_slack<double> : widest_slack<ScalarOf<A>>;
}

/// The separation, from the nearest points of the cores. Those give no normal where the cores nearly meet, and no
/// verdict where the surfaces miss by a rounding.
template <ConvexShape A, ShapeLike<A> B>
RAUM_FAST Separation round_separation(const A& a, const B& b, const Vec3d& on_a, const Vec3d& on_b, double extent,
                                      Need need) noexcept {
    const double size = distance(on_a, on_b);
    const double between = size - (radius_of(a) + radius_of(b));
    if (size <= extent * least_core_gap) {
        if (need < Need::depth && size <= extent * touching_noise) return {true, 0, {}, on_b, on_b};
        // Cores that overlap, as they often do in 2D, have a depth by separating axes.
        if constexpr (dimension_of<A> == 2 || CoredBy<A, Corners<2>>)
            return simplex_separation(a, b, slack_beside(a), need);
    } else if (between <= 0 || between > extent * slack_beside(a)) {
        return separation_at({on_b, (on_a - on_b) / size, size}, radius_of(a), radius_of(b), between <= 0, need);
    }
    return general_separation(a, b, need);
}

template <CoredBy<Corners<1>> A, CoredBy<Corners<2>, Corners<3>> B>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const A& a, const B& b, Need need) noexcept {
    const auto extent = field_extent(a, b);
    if (!extent) return general_separation(a, b, need);
    const Vec3d center = wide_core(a).at[0];
    return round_separation(a, b, center, nearest_in_core(wide_core(b), center), *extent, need);
}

template <CoredBy<Corners<2>> A, CoredBy<Corners<2>> B>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const A& a, const B& b, Need need) noexcept {
    using T = ScalarOf<A>;
    const auto extent = field_extent(a, b);
    if (!extent) return general_separation(a, b, need);
    const ParametricLine first = parametric_line_of(Segment<T, dimension_of<A>>{a.a, a.b});
    const ParametricLine second = parametric_line_of(Segment<T, dimension_of<A>>{b.a, b.b});
    if (run_parallel<float>(in_range<T>(first.direction), in_range<T>(second.direction)))
        return simplex_separation(a, b, slack_beside(a), need);
    const Vec2d at = closest_pair<T>(first, second);
    return round_separation(a, b, first.at(at.x), second.at(at.y), *extent, need);
}

/// In the box's own space the pair is aligned. That is as exact as the general routine, so it applies that routine's
/// allowance itself.
template <CoredBy<Corners<1>> A, Floating T, int N>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const A& a, const Obb<T, N>& b, Need need) noexcept {
    const auto extent = field_extent(a, b);
    if (!extent) return general_separation(a, b, need);
    const OrientedBox box = wide_core(b);
    const Vec3d center = transpose(box.axes) * (wide_core(a).at[0] - box.center);
    const CoreSeparation gap = aligned_gap<N>({center, center}, {-box.half_extents, box.half_extents}, need);
    const double between = gap.distance - radius_of(a);
    const bool touches = between <= 0 || (between <= double{*extent} * slack_beside(a) &&
                                          between <= touching_slack(proxy_of(a), proxy_of(b)));
    return separation_at({box.center + box.axes * gap.on_b, box.axes * gap.normal, gap.distance}, radius_of(a), 0,
                         touches, need);
}

}  // namespace raum::detail::inline RAUM_ISA
