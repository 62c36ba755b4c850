/// @file
/// The way in to the quick forms of a sweep: `quick_impact(QuickForm, mover, path, target)`, one overload for each
/// family of pairs of cores. It is sure of a clear miss, and of a clear hit that is no graze.
///
/// Here and in those forms, local structs are not const, or g++ 12 would keep them in memory and lose a fifth of the
/// speed.
#pragma once

#include <raum/query/quick/faced_impact.hpp>
#include <raum/query/quick/round_impact.hpp>
#include <raum/query/vast/queries.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The quick forms multiply up to six lengths, which stay in range if each is between this and its reciprocal.
RAUM_CONSTANT double longest_quick_length = 0x1p100;

/// The errors of a quick form are relative to the longer of the motion and the extents. They lose at most 12 bits
/// against the smaller shape if that is no less than this share.
RAUM_CONSTANT double least_quick_share = 0x1p-12;

/// The normal of a triangle loses at most 12 bits if the area of its parallelogram is this share of its squared size.
RAUM_CONSTANT double least_area_share = 0x1p-12;

template <class A, class B>
concept HasQuickImpact = requires(const A& a, const SweptPath<dimension_of<A>>& path, const B& b) {
    { quick_impact(QuickForm{}, impact_core_of(a), path, impact_core_of(b)) } -> OneOf<QuickImpact<dimension_of<A>>>;
};

/// Whether no number in the shape is too large. False for NaN.
template <Shape X>
RAUM_FAST bool has_quick_range(const X& x) noexcept {
    const auto flat = RAUM_BIT_CAST(Flattened<X>, x);
    bool in_range = true;
    unrolled<sizeof(flat) / sizeof(ScalarOf<X>)>([&](int i) RAUM_LAMBDA {
        in_range = in_range && abs(flat.components[i]) <= static_cast<ScalarOf<X>>(longest_quick_length);
    });
    return in_range;
}

/// Whether the core is neither empty nor a sliver.
template <int N, ImpactCore<N> Core>
RAUM_FAST bool is_well_formed(const Core& core) noexcept {
    if constexpr (is_same<Core, TriangleCore<N>>) {
        const double size = component_max(core.diameter(), 1 / longest_quick_length);
        const double least_area = mul(mul(size, size), least_area_share);
        if constexpr (N == 3)
            return max_component(abs(core.area)) > least_area;
        else
            return abs(core.area) > least_area;
    }
    return core.thickness() >= 0;
}

/// The answer of the pair's quick form, in whichever order that takes them. Without one it is unsure.
template <Shape A, ShapeLike<A> B>
RAUM_FAST QuickImpact<dimension_of<A>> try_quick_impact([[maybe_unused]] const A& moving,
                                                        [[maybe_unused]] const Vec3d& motion,
                                                        [[maybe_unused]] const B& still) noexcept {
    if constexpr (HasQuickImpact<A, B> || HasQuickImpact<B, A>) {
        using T = ScalarOf<A>;
        constexpr int n = dimension_of<A>;
        if (!has_quick_range(moving) || !has_quick_range(still) || extent_of(motion) > longest_quick_length)
            return {Outcome::unsure};
        auto mover = impact_core_of(moving);
        auto target = impact_core_of(still);
        if (!is_well_formed<n>(mover) || !is_well_formed<n>(target)) return {Outcome::unsure};
        const Vec<double, n> step = narrow<double, n>(motion);
        const double length = sqrt(dot(step, step));
        const double lesser = component_min(mover.extent(), target.extent());
        const double greater = component_max(mover.extent(), target.extent());
        const double reach = greater + length;
        if (lesser < mul(reach, least_quick_share) || component_min(length, lesser) < 1 / longest_quick_length)
            return {Outcome::unsure};

        // Each routine keeps within `working_slack`; the rest is to spare.
        const double doubt = mul(reach, 4 * working_slack);
        if (length <= doubt) return {Outcome::unsure};

        // The general routine cuts down a box that dwarfs the other shape. What is left has at most twice its extent.
        const bool may_be_cut = greater > mul(lesser, vast_ratio);
        const double margin = graze_margin<T>(lesser, greater);
        const double least_margin = may_be_cut ? graze_margin<T>(0, lesser) : margin;
        const double greatest_margin = (may_be_cut ? mul(margin, 2) : margin) + doubt;
        // Shrinking lifts a thick mover off any plane by the margin, of which half is to spare.
        const double passing_depth = (mover.thickness() >= greatest_margin ? mul(least_margin, 0.5) : 0) - doubt;
        const double sizes = mover.diameter() + target.diameter() + mul(mover.radius + target.radius, 2);
        auto path = SweptPath<n>{.motion = HasQuickImpact<A, B> ? step : -step,
                                 .length = length,
                                 .doubt = doubt,
                                 .touching = mul(greater, working_slack / 2),
                                 .sliding = mul(length, sliding_slope<T> / 2),
                                 .passing_depth = passing_depth,
                                 .passing_time = 1 + sizes / length,
                                 .greatest_graze = greatest_margin};
        if constexpr (HasQuickImpact<A, B>) {
            return quick_impact(QuickForm{}, mover, path, target);
        } else {
            auto [outcome, t, normal, on_mover, depth] = quick_impact(QuickForm{}, target, path, mover);
            return {outcome, t, 0 - normal, on_mover + step * t - normal * depth, depth};
        }
    } else {
        return {Outcome::unsure};
    }
}

}  // namespace raum::detail::inline RAUM_ISA
