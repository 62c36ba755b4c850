/// @file
/// Shapes that rest on each other along the axes. A core that is a point, runs along an axis or is an unturned box is
/// its own bounds, so such cores take few instructions, and exact contact can be told from the least gap in float.
#pragma once

#include <raum/query/quick/triangle_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The points within `radius` of a box along the axes.
template <Floating T>
struct AlignedCore {
    FastestQuad<T> low;
    FastestQuad<T> high;
    T radius = T(-0.0);
};

template <PointOrSphere S>
RAUM_FAST bool is_aligned(const S& /*shape*/) noexcept {
    return true;
}
template <HasShaft S>
RAUM_FAST bool is_aligned(const S& s) noexcept {
    const auto step = shaft_of(s).step;
    return in_one_lane_at_most<dimension_of<S>>(step.magnitudes() > step.splat(0));
}
template <Floating T, int N>
RAUM_FAST bool is_aligned(const Aabb<T, N>& /*box*/) noexcept {
    return true;
}
template <Floating T, int N>
RAUM_FAST bool is_aligned(const Obb<T, N>& box) noexcept {
    if constexpr (N == 2)
        return box.rotation.degrees() == 0;
    else
        return in_every_lane<3>(to_quad<FastestQuad<T>>(box.rotation).equals(FastestQuad<T>::splat(0)));
}

template <class S>
concept MayAlign = requires(const S& shape) { is_aligned(shape); };

template <PointOrSphere S>
RAUM_FAST AlignedCore<ScalarOf<S>> aligned_core(const S& s) noexcept {
    return {center_lanes(s), center_lanes(s), own_radius(s)};
}
template <HasShaft S>
RAUM_FAST AlignedCore<ScalarOf<S>> aligned_core(const S& s) noexcept {
    const auto shaft = shaft_of(s);
    auto end = shaft.start + shaft.step * shaft.step.splat(shaft.last);
    if constexpr (BoundedShape<S>) end = in_lanes(s.a, s.b)[1];
    return {shaft.start.smaller(end), shaft.start.larger(end), own_radius(s)};
}
template <Floating T, int N>
RAUM_FAST AlignedCore<T> aligned_core(const Aabb<T, N>& box) noexcept {
    return {in_lanes(box.min, box.max)[0], in_lanes(box.min, box.max)[1]};
}
/// A side is rounded inward. A sum is exact if taking away either term gives the other (Dekker).
template <Floating T, int N>
RAUM_FAST AlignedCore<T> aligned_core(const Obb<T, N>& box) noexcept {
    using Q = FastestQuad<T>;
    const Q half = in_lanes(box.center, box.half_extents)[1];
    const auto high_side = [&](const Q& center) RAUM_LAMBDA {
        const Q side = center + half;
        const Q inward = (side - side.magnitudes() * Q::splat(epsilon<T>)).larger(center);
        return side.where((side - center).equals(half) && (side - half).equals(center), inward);
    };
    const Q center = in_lanes(box.center, box.half_extents)[0];
    return {-high_side(-center), high_side(center)};
}

/// Whether the cores meet, or face each other along one axis with no more than the radii between them.
template <int N, Floating T>
RAUM_FAST bool rests_on(const AlignedCore<T>& a, const AlignedCore<T>& b) noexcept {
    const auto top = a.low.larger(b.low);
    const auto bottom = a.high.smaller(b.high);
    const auto between = top > bottom;
    if (!in_any_lane<N>(between)) return true;
    const auto on_axis = [&](const auto& q) RAUM_LAMBDA { return double{lane_total<N>(q.where(between, q.splat(0)))}; };
    const double radii = double{a.radius} + double{b.radius};
    return radii > 0 && in_one_lane_at_most<N>(between) && on_axis(top) - on_axis(bottom) <= radii;
}

template <int N, Floating T>
RAUM_FAST Verdict judge_aligned(const AlignedCore<T>& a, const AlignedCore<T>& b, const Margins<T>& margins) noexcept {
    const auto gap = (a.low.larger(b.low) - a.high.smaller(b.high)).larger(a.low.splat(0));
    const Verdict verdict = margins.judge_square(lane_total<N>(gap * gap), a.radius + b.radius);
    return verdict == Verdict::unsure && rests_on<N>(a, b) ? Verdict::touching : verdict;
}

/// Whether `test` holds for an edge of the triangle that runs along an axis, or for a corner.
template <Floating T, int N, std::predicate<AlignedCore<T>> Test>
RAUM_FAST bool any_aligned_part(const Triangle<T, N>& t, const Test& test) noexcept {
    const auto part = [&](const auto& p, const auto& q) RAUM_LAMBDA {
        const bool is_edge = in_one_lane_at_most<N>(p < q || q < p);
        return test(AlignedCore<T>{is_edge ? p.smaller(q) : p, is_edge ? p.larger(q) : p});
    };
    const auto [a, b, c] = in_lanes(t.a, t.b, t.c);
    return part(a, b) || part(b, c) || part(c, a);
}

/// Whether a core rests on a triangle: well within a face that is square to an axis, or on an edge or a corner.
template <int N, Floating T>
RAUM_FAST bool rests_on(const Triangle<T, N>& t, const AlignedCore<T>& core, const Margins<T>& margins) noexcept {
    if constexpr (N == 3) {
        const auto [a, b, c] = in_lanes(t.a, t.b, t.c);
        const auto level = a.equals(b) && a.equals(c);
        if (in_any_lane<3>(level)) {
            const auto p = a.where(level, ((a + b + c) * a.splat(T(1) / 3)).larger(core.low).smaller(core.high));
            const auto sides =
                sum_three_lanes(lanes_across<3>(b - a, p - a), lanes_across<3>(c - b, p - b),
                                lanes_across<3>(a - c, p - c), (b - a).magnitudes() + (c - a).magnitudes());
            const auto doubt = broadcast<3>(sides) * a.splat(margins.apart) + a.splat(smallest_normal<T>);
            if (judge_signs(sides, doubt) == Verdict::touching) return rests_on<3>(AlignedCore<T>{p, p}, core);
        }
    }
    return any_aligned_part(t, [&](const AlignedCore<T>& part) RAUM_LAMBDA { return rests_on<N>(part, core); });
}

/// Whether a pair that its test left open, and that is not aligned as a whole, is in exact contact along an axis.
template <Shape A, ShapeLike<A> B, Floating T>
RAUM_FAST bool rests_in_part(const A& /*a*/, const B& /*b*/, const Margins<T>& /*margins*/) noexcept {
    return false;
}
template <Floating T, int N, MayAlign B>
RAUM_FAST bool rests_in_part(const Triangle<T, N>& a, const B& b, const Margins<T>& margins) noexcept {
    return is_aligned(b) && rests_on<N>(a, aligned_core(b), margins);
}
template <Floating T, int N, MayAlign A>
RAUM_FAST bool rests_in_part(const A& a, const Triangle<T, N>& b, const Margins<T>& margins) noexcept {
    return rests_in_part(b, a, margins);
}
template <Floating T, int N>
RAUM_COLD bool rests_in_part(const Triangle<T, N>& a, const Triangle<T, N>& b, const Margins<T>& margins) noexcept {
    const auto on = [&](const Triangle<T, N>& upper, const Triangle<T, N>& lower) {
        return any_aligned_part(upper, [&](const AlignedCore<T>& part) { return rests_on<N>(lower, part, margins); });
    };
    return on(a, b) || on(b, a);
}

}  // namespace raum::detail::inline RAUM_ISA
