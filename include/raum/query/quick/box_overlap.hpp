/// @file
/// Overlap tests of a box with points, spheres, segments, rays and capsules, made in the box's own space.
#pragma once

#include <raum/query/quick/round_overlap.hpp>
#include <raum/query/quick/slab_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A box as a centre, half extents, and the rotation that takes the world into its space.
template <Floating T, int N, bool Turned>
struct BoxSpace {
    using Q = FastestQuad<T>;

    Q center;
    Q half;
    Q turn{};     ///< The inverse quaternion; in 2D the cosine.
    Q doubled{};  ///< Twice that; in 2D the sine and its negative.

    RAUM_FAST Q direction(const Q& v) const noexcept {
        if constexpr (!Turned) {
            return v;
        } else if constexpr (N == 2) {
            return v * turn + shuffle<1, 0, 3, 2>(v) * doubled;
        } else {
            const Q zxy = lanes_across<3>(doubled, v);
            const Q across = shuffle<1, 2, 0, 0>(turn) * zxy - shuffle<2, 0, 1, 1>(turn) * shuffle<2, 0, 1, 1>(zxy);
            return broadcast<3>(turn) * next_lanes<3>(zxy) + v + across;
        }
    }
    RAUM_FAST Q point(const Q& p) const noexcept { return direction(p - center); }
};

template <Floating T, int N>
RAUM_FAST BoxSpace<T, N, false> space_of(const Aabb<T, N>& box) noexcept {
    const auto [low, high] = in_lanes(box.min, box.max);
    return {(low + high) * low.splat(T(0.5)), (high - low) * low.splat(T(0.5))};
}

/// Twice the quaternion. In double it is also divided by its square, so that it need not be of unit length.
template <Quad Q>
RAUM_FAST Q doubled_turn(const Q& turn) noexcept {
    return Margins<typename Q::Scalar>::decides_ties ? (turn + turn) / sum_lanes(turn * turn) : turn + turn;
}

template <Floating T, int N>
RAUM_FAST BoxSpace<T, N, true> space_of(const Obb<T, N>& box) noexcept {
    using Q = FastestQuad<T>;
    const auto [center, half] = in_lanes(box.center, box.half_extents);
    if constexpr (N == 2) {
        const SinCos<T> turn = sincos(box.rotation);
        return {center, half, Q::splat(turn.cos), Q::splat(turn.sin).template negate<false, true, false, true>()};
    } else {
        const Q turn = to_quad<Q>(box.rotation).template negate<true, true, true, false>();
        return {center, half, turn, doubled_turn(turn)};
    }
}

template <class S>
concept HasBoxSpace = requires(const S& shape) { space_of(shape); };

/// Whether a ball is within the sides of the box. For a point, that is overlap.
template <Floating T, int N, bool Turned, Quad Q>
RAUM_FAST Verdict judge_inside(const BoxSpace<T, N, Turned>& box, const Q& center, T radius,
                               const Margins<T>& margins) noexcept {
    const Q gap = box.point(center).magnitudes() - box.half;
    if (in_any_lane<N>(gap > Q::splat(margins.apart - radius))) return Verdict::apart;
    return in_every_lane<N>(gap <= Q::splat(margins.touching - radius)) ? Verdict::touching : Verdict::unsure;
}

template <Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Obb<T, N>& a, const Vec<T, N>& p, const Margins<T>& margins) noexcept {
    return judge_inside(space_of(a), in_lanes(p), T(0), margins);
}

template <Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Obb<T, N>& a, const Sphere<T, N>& b, const Margins<T>& margins) noexcept {
    const auto box = space_of(a);
    const auto excess = (box.point(center_lanes(b)).magnitudes() - box.half).larger(box.half.splat(0));
    return margins.judge_square(lane_total<N>(excess * excess), b.radius);
}

template <Floating T, int N, OneOf<Segment<T, N>, Ray<T, N>> B>
RAUM_FAST Verdict judge_overlap(const Obb<T, N>& a, const B& b, const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto path = shaft_of(b);
    constexpr T last = decltype(path)::last;
    const auto box = space_of(a);
    const Q start = box.point(path.start);
    const Q step = box.direction(path.step);
    const auto slabs = SlabsAhead<N, Q>::of(-box.half - start, box.half - start, step);
    if (!slabs.can_follow()) return Verdict::unsure;
    if (!slabs.meet(Q::splat(margins.apart), 1, last)) return Verdict::apart;
    const Q inward = Q::splat(margins.touching);
    return in_every_lane<N>(box.half >= -inward) && slabs.meet(inward, 1, last) ? Verdict::touching : Verdict::unsure;
}

/// The square of the distance to the box is convex along the capsule's axis, and Newton's method finds its least. Any
/// point of the axis can prove that they touch, and the direction to it can prove that they do not.
template <HasBoxSpace A, Floating T, int N>
RAUM_FAST Verdict judge_overlap(const A& a, const Capsule<T, N>& b, const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    constexpr int most_steps = 8;  // The slope has at most seven straight pieces.
    const auto box = space_of(a);
    const auto [from, to] = in_lanes(b.a, b.b);
    const Q start = box.point(from);
    const Q end = box.point(to);
    const Q side_gap = start.smaller(end).larger(-start.larger(end)) - box.half;
    if (in_any_lane<N>(side_gap > Q::splat(b.radius + margins.apart))) return Verdict::apart;
    const Q step = end - start;
    T low = 0;
    T high = 1;
    T t = Shaft<T, N>::limited(safe_quotient(-summed_lanes<N>(start * step), summed_lanes<N>(step * step)))
              .template lane<0>();
    for (int i = 0; i < most_steps; ++i) {
        const Q p = start + step * Q::splat(t);
        const Q away = p - p.larger(-box.half).smaller(box.half);
        const T square = lane_total<N>(away * away);
        if (margins.judge_square(square, b.radius) == Verdict::touching) return Verdict::touching;
        const T slope = lane_total<N>(away * step);
        const T gap = square - component_max(slope * t, slope * (t - 1));  // Times the length of `away`.
        if (gap > (b.radius + margins.apart) * square_root(square) + smallest_normal<T>) return Verdict::apart;
        (slope > 0 ? high : low) = t;
        const T bend = lane_total<N>((step * step).where(away.magnitudes() > Q::splat(0), Q::splat(0)));
        const T next = saturate(t - slope / (bend + smallest_normal<T>));
        if (!(abs(next - t) > gap_error<T>)) break;
        t = next >= low && next <= high ? next : (low + high) / 2;
    }
    return Verdict::unsure;
}

}  // namespace raum::detail::inline RAUM_ISA
