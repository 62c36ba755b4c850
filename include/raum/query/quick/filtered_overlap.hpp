/// @file
/// Makes a quick form of each test that takes `Margins`. Float shapes are tried in float. What that leaves open, which
/// is contact within rounding and scales that are not workable, is tried again in double, out of line.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/query/convex/proxy.hpp>
#include <raum/query/quick/aligned_overlap.hpp>
#include <raum/query/quick/axis_overlap.hpp>
#include <raum/query/quick/resting_overlap.hpp>
#include <raum/query/quick/triangle_pair_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

template <template <class, int> class S, Floating T, int N, Shape Other>
RAUM_FAST S<double, N> in_double_beside(const S<T, N>& shape, const Other& /*other*/) noexcept {
    return S<double, N>(shape);
}

/// A box along the axes is cut down to the part beside the other shape, since its far sides do not count.
template <Floating T, int N, BoundedShape Other>
RAUM_FAST Aabb<double, N> in_double_beside(const Aabb<T, N>& box, const Other& other) noexcept {
    using V = Vec<double, N>;
    const V low(box.min);
    const V high(box.max);
    const Aabb<T, N> around = bounds_of(other);
    const V reach = V::splat(2 * static_cast<double>(max_component(component_max(-around.min, around.max))));
    if (!is_at_most(box.min, box.max) || !(reach.x > 0)) return Aabb<double, N>::empty();  // Its scale is not workable.
    return {clamp(-reach, low, high), clamp(reach, low, high)};
}

/// The dimension of a core that has no radius round it, and else that of space.
template <Shape S>
RAUM_FAST int flat_dimension(const S& shape) noexcept {
    if constexpr (PointOrSphere<S>) return own_radius(shape) == 0 ? 0 : 3;
    if constexpr (HasShaft<S>) return own_radius(shape) == 0 ? 1 : 3;
    return 3;
}

/// Runs `Test` in double.
template <std::default_initializable Test, Shape A, ShapeLike<A> B>
RAUM_COLD Verdict judge_in_double(const A& a, const B& b) noexcept {
    const auto first = in_double_beside(a, b);
    const auto second = in_double_beside(b, a);
    const double scale = scale_of_pair(first, second);
    if (!is_workable(scale) || has_negative_size(a) || has_negative_size(b)) return Verdict::unsure;
    const double rough = Test::is_rough(a, b) ? rounding_slack<ScalarOf<A>> : 0;
    // To touch, a gap must be within the allowance for the least extent that the scale permits: a 16th of it for a
    // rough pair, which has few coordinates. Of the working slack, most is left for errors. To be apart, it must be
    // beyond the allowance for a piece of a ray, which is rough up to 4 times the scale, or beside a box that is 16
    // times as large as the other shape, with a piece 16 times as long again.
    const Margins<double> margins{component_max(rough / 16, working_slack / 256) * scale,
                                  component_max(rough * 4, working_slack * 256) * scale, scale};
    return Test::judge(first, second, margins);
}

/// A `Test` has `judge(a, b, margins)`, which need not heed empty shapes, and `is_rough(a, b)`.
template <std::default_initializable Test, Shape A, ShapeLike<A> B>
RAUM_FAST Verdict filtered_verdict(const A& a, const B& b) noexcept {
    if (!has_quick_route()) return Verdict::unsure;
    if constexpr (is_same<ScalarOf<A>, float>) {
        const float scale = scale_of_pair(a, b);
        if (RAUM_LIKELY(is_workable(scale))) {
            const Verdict verdict =
                Test::judge(a, b, Margins<float>{scale * -gap_error<float>, scale * gap_error<float>, scale});
            if (verdict == Verdict::apart) return verdict;
            if (RAUM_LIKELY(verdict == Verdict::touching && !is_inside_out(a) && !is_inside_out(b))) return verdict;
        }
    }
    return judge_in_double<Test>(a, b);
}

/// The `Test` of `overlaps`.
struct OverlapTest {
    /// Whether the pair is allowed a few roundings of its own type, as in `touching_slack`. Of two rays, the general
    /// routine takes a point each.
    template <Shape A, ShapeLike<A> B>
    RAUM_FAST static bool is_rough(const A& a, const B& b) noexcept {
        return (!BoundedShape<A> && !BoundedShape<B>) || flat_dimension(a) == 0 || flat_dimension(b) == 0 ||
               flat_dimension(a) + flat_dimension(b) < dimension_of<A>;
    }

    template <Shape A, ShapeLike<A> B, Floating T>
    RAUM_FAST static Verdict judge(const A& a, const B& b, const Margins<T>& margins) noexcept {
        if constexpr (Margins<T>::decides_ties) {
            return judge_overlap(a, b, margins);
        } else {
            if constexpr (MayAlign<A> && MayAlign<B>) {
                if (is_aligned(a) && is_aligned(b))
                    return judge_aligned<dimension_of<A>>(aligned_core(a), aligned_core(b), margins);
            }
            const Verdict verdict = judge_overlap(a, b, margins);
            return RAUM_LIKELY(verdict != Verdict::unsure) || !rests_in_part(a, b, margins) ? verdict
                                                                                            : Verdict::touching;
        }
    }
};

template <Shape A, ShapeLike<A> B>
    requires requires(const A& a, const B& b, const Margins<ScalarOf<A>>& margins) { judge_overlap(a, b, margins); }
RAUM_FAST Verdict quick_overlap(QuickForm /*tag*/, const A& a, const B& b) noexcept {
    return filtered_verdict<OverlapTest>(a, b);
}

}  // namespace raum::detail::inline RAUM_ISA
