/// @file
/// Overlap tests among points, spheres, segments, capsules and rays: the distance of the cores against the radii.
#pragma once

#include <raum/query/quick/margins.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The points `start + step * t`, for t from 0 to 1, or without end: a segment, a capsule's axis, or a ray.
template <Floating T, int N, bool Endless = false>
struct Shaft {
    using Q = FastestQuad<T>;

    /// The greatest t. For a ray it is beyond any workable shape. It is passed as a copy, which CUDA needs.
    static constexpr T last = Endless ? 4 * workable_range<T>.y / workable_range<T>.x : 1;

    Q start;
    Q step;

    RAUM_FAST static Q limited(const Q& t) noexcept { return Q::splat(T{last}).smaller(Q::splat(0).larger(t)); }

    RAUM_FAST T square_distance(const Q& p) const noexcept {
        const Q t = safe_quotient(summed_lanes<N>((p - start) * step), summed_lanes<N>(step * step));
        const Q away = p - start - step * limited(t);
        return lane_total<N>(away * away);
    }
    RAUM_FAST T size() const noexcept { return lane_total<N>(step.magnitudes()); }
};

template <Floating T, int N>
RAUM_FAST Shaft<T, N> shaft_of(const Segment<T, N>& s) noexcept {
    return {in_lanes(s.a, s.b)[0], in_lanes(s.a, s.b)[1] - in_lanes(s.a, s.b)[0]};
}
template <Floating T, int N>
RAUM_FAST Shaft<T, N> shaft_of(const Capsule<T, N>& s) noexcept {
    return {in_lanes(s.a, s.b)[0], in_lanes(s.a, s.b)[1] - in_lanes(s.a, s.b)[0]};
}
template <Floating T, int N>
RAUM_FAST Shaft<T, N, true> shaft_of(const Ray<T, N>& s) noexcept {
    return {in_lanes(s.origin, s.direction)[0], in_lanes(s.origin, s.direction)[1]};
}

template <class S>
concept HasShaft = requires(const S& shape) { shaft_of(shape); };

/// A ray is cut off beyond everything within `reach` of its origin.
template <Floating T, int N, bool Endless>
RAUM_FAST Shaft<T, N> cut_off(const Shaft<T, N, Endless>& s, [[maybe_unused]] T reach) noexcept {
    return {s.start, Endless ? s.step * s.step.splat(2 * reach / s.size()) : s.step};
}

/// Ericson, "Real-Time Collision Detection", 5.1.9. With cross products in place of his differences of dot products,
/// the distance is good to a few roundings at any angle, although the parameters are not.
template <Floating T, int N, bool Endless>
RAUM_FAST T square_distance_between(const Shaft<T, N, Endless>& a, const Shaft<T, N>& b) noexcept {
    using Q = FastestQuad<T>;
    const Q offset = b.start - a.start;
    const Q normal = lanes_across<N>(a.step, b.step);
    const Q moment = lanes_across<N>(offset, b.step);
    // The point of each line that is nearest to the other's point at t has the parameter `first + slope * t`.
    const Q shared = summed_lanes<N>(a.step * b.step);
    const Q squares = pair_totals<N>(a.step * a.step, b.step * b.step);
    const Q first = safe_quotient(pair_totals<N>(offset * a.step, -offset * b.step), squares);
    const Q slope = safe_quotient(broadcast<0>(shared), squares);
    const Q sums = N == 2 ? shuffle<0, 0, 0, 0>(moment * normal, normal * normal)
                          : sum_three_lanes(moment * normal, normal * normal);
    const Q s = a.limited(safe_quotient(broadcast<0>(sums), broadcast<2>(sums)));
    const Q t = broadcast<2>(b.limited(first + slope * s));
    const Q away = offset + b.step * t - a.step * broadcast<0>(a.limited(first + slope * t));
    return lane_total<N>(away * away);
}

/// Whether the lines of two shafts in 3D are surely apart.
template <Floating T, bool Endless, bool OtherEndless>
RAUM_FAST bool are_skew(const Shaft<T, 3, Endless>& a, const Shaft<T, 3, OtherEndless>& b,
                        const Margins<T>& margins) noexcept {
    const auto volume = shuffle<2, 0, 1, 1>(b.start - a.start) * lanes_across<3>(a.step, b.step);
    const Vec3<T> sums = to_vec3(sum_three_lanes(volume, a.step.magnitudes(), b.step.magnitudes()));
    return abs(sums.x) > margins.apart * sums.y * sums.z + smallest_normal<T>;
}

/// Whether two shafts in 2D cross, by the side of each one's line that the ends of the other are on.
template <Floating T, bool Endless, bool OtherEndless>
RAUM_FAST Verdict crossing_verdict(const Shaft<T, 2, Endless>& a, const Shaft<T, 2, OtherEndless>& b,
                                   const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const Q steps = shuffle<1, 0, 1, 0>(b.step, a.step);
    const Q moments = (b.start - a.start) * steps;
    const Q turns = a.step * next_lanes<2>(b.step);
    // The lines meet at the parameters in the first two lanes, divided by the others.
    const Q crosses = shuffle<0, 2, 0, 0>(moments, turns) - shuffle<1, 3, 1, 1>(moments, turns);
    const Q turn = broadcast<2>(crosses);
    const Q ahead = crosses * Q::splat(1).with_signs_of(turn);
    const Q within =
        blend_lanes<(Endless ? 1 : 0) + (OtherEndless ? 2 : 0)>(ahead.smaller(turn.magnitudes() - ahead), ahead);
    const Q doubt = sum_lanes(steps.magnitudes()) * Q::splat(margins.apart) + Q::splat(smallest_normal<T>);
    if (in_any_lane<2>(within < -doubt)) return Verdict::apart;
    return in_every_lane<2>(within > doubt) ? Verdict::touching : Verdict::unsure;
}

template <HasShaft A, PointOrSphere B, Floating T>
RAUM_FAST Verdict judge_overlap(const A& a, const B& b, const Margins<T>& margins) noexcept {
    return margins.judge_square(shaft_of(a).square_distance(center_lanes(b)), own_radius(a) + own_radius(b));
}

template <HasShaft A, Floating T, int N>
RAUM_FAST Verdict judge_overlap(const A& a, const Capsule<T, N>& b, const Margins<T>& margins) noexcept {
    const auto first = shaft_of(a);
    const auto second = shaft_of(b);
    const T radius = own_radius(a) + b.radius;
    if constexpr (N == 3 && BoundedShape<A>) {
        // Twice the gaps between the bounds of the axes.
        const auto offset = second.start - first.start;
        const auto gaps = (offset + offset + second.step - first.step).magnitudes() - first.step.magnitudes() -
                          second.step.magnitudes();
        if (in_any_lane<N>(gaps > gaps.splat(2 * (radius + margins.apart)))) return Verdict::apart;
    }
    return margins.judge_square(square_distance_between(first, second), radius);
}

template <Floating T, int N, OneOf<Segment<T, N>, Ray<T, N>> A>
RAUM_FAST Verdict judge_overlap(const A& a, const Segment<T, N>& b, const Margins<T>& margins) noexcept {
    if constexpr (N == 2) {
        const Verdict verdict = crossing_verdict(shaft_of(a), shaft_of(b), margins);
        if (verdict != Verdict::unsure || !margins.decides_ties) return verdict;
    } else {
        if (are_skew(shaft_of(a), shaft_of(b), margins)) return Verdict::apart;
    }
    return margins.judge_square(square_distance_between(shaft_of(a), shaft_of(b)), T(-0.0));
}

/// Rays that are almost parallel may meet far away, where the allowance for touching is wide, so they stay unsure.
template <Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Ray<T, N>& a, const Ray<T, N>& b, const Margins<T>& margins) noexcept {
    const auto first = shaft_of(a);
    const auto second = shaft_of(b);
    const T turn = lane_total<N>(lanes_across<N>(first.step, second.step).magnitudes());
    const T alike = abs(lane_total<N>(first.step * second.step));
    if constexpr (N == 2) {
        const Verdict verdict = crossing_verdict(first, second, margins);
        if (verdict != Verdict::unsure && turn > alike * T{gap_error<float>}) return verdict;
    } else {
        if (are_skew(first, second, margins)) return Verdict::apart;
    }
    if (turn * harmless_cancellation < 2 * alike) return Verdict::unsure;
    const T square = square_distance_between(first, cut_off(second, 2 * harmless_cancellation * margins.scale));
    // They may meet this many times as far out as the scale, and the errors grow with that.
    const T touching = margins.decides_ties ? margins.touching : margins.touching * harmless_cancellation;
    return Margins<T>{touching, margins.apart * harmless_cancellation, margins.scale}.judge_square(square, 0);
}

}  // namespace raum::detail::inline RAUM_ISA
