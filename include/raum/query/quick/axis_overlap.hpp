/// @file
/// Overlap tests of a box with a triangle or another box, by separating axes, three to a register.
#pragma once

#include <raum/query/quick/box_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Collects what the separating axes say.
template <int N, Quad Q>
struct AxisTally {
    Q touching;
    Q apart;
    typename Q::Mask all_touch = touching <= touching;

    /// Whether one of the axes parts the shapes. `size` is the sum of the sizes of each one's components.
    RAUM_FAST bool parts(const Q& gap, const Q& size = Q::splat(1)) noexcept {
        all_touch = all_touch && gap <= touching * size;
        return in_any_lane<N>(gap > apart * size + Q::splat(smallest_normal<typename Q::Scalar>));
    }
    RAUM_FAST Verdict verdict() const noexcept {
        return in_every_lane<N>(all_touch) ? Verdict::touching : Verdict::unsure;
    }
};

template <int N, Floating T>
RAUM_FAST AxisTally<N, FastestQuad<T>> tally_within(const Margins<T>& margins) noexcept {
    return {FastestQuad<T>::splat(margins.touching), FastestQuad<T>::splat(margins.apart)};
}

/// Akenine-Moller, "Fast 3D triangle-box overlap testing", 2001.
template <HasBoxSpace A, Floating T, int N>
RAUM_FAST Verdict judge_overlap(const A& a, const Triangle<T, N>& b, const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto box = space_of(a);
    const auto corners = in_lanes(b.a, b.b, b.c);
    const Q p = box.point(corners[0]);
    const Q q = box.point(corners[1]);
    const Q r = box.point(corners[2]);
    auto tally = tally_within<N>(margins);
    if (tally.parts(p.smaller(q).smaller(r).larger(-p.larger(q).larger(r)) - box.half)) return Verdict::apart;

    const auto edge_parts = [&](const Q& from, const Q& to, const Q& opposite) RAUM_LAMBDA {
        const Q edge = to - from;
        const Q first = lanes_across<N>(edge, from);
        const Q last = lanes_across<N>(edge, opposite);
        const Q gap = first.smaller(last).larger(-first.larger(last)) - terms_across<N>(edge.magnitudes(), box.half);
        return tally.parts(gap, edge.magnitudes() + next_lanes<N>(edge.magnitudes()));
    };
    const auto plane_verdict = [&]() RAUM_LAMBDA {
        const Q normal = next_lanes<3>(lanes_across<3>(q - p, r - q));
        const Q sums = sum_three_lanes(normal * p, normal.magnitudes() * box.half, normal.magnitudes(),
                                       terms_across<3>((q - p).magnitudes(), (r - q).magnitudes()));
        const auto [height, reach, size, all_terms] = to_vec4(sums);
        return margins.along(size, all_terms).judge(abs(height) - reach);
    };
    const Verdict by_plane = N == 3 ? plane_verdict() : Verdict::touching;
    if (by_plane == Verdict::apart) return by_plane;
    if (edge_parts(p, q, r) || edge_parts(q, r, p) || edge_parts(r, p, q)) return Verdict::apart;
    return by_plane == Verdict::touching ? tally.verdict() : by_plane;
}

/// Gottschalk, Lin and Manocha, "OBBTree", 1996.
template <HasBoxSpace A, Floating T, int N>
RAUM_FAST Verdict judge_overlap(const A& a, const Obb<T, N>& b, const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto box = space_of(a);
    const auto other = space_of(b);
    const Q offset = box.point(other.center);
    auto tally = tally_within<N>(margins);
    if constexpr (N == 2) {
        const Q x = box.direction(blend_lanes<0b1010>(other.turn, -other.doubled)).magnitudes();
        const auto spread = [&](const Q& half) RAUM_LAMBDA {
            return half * broadcast<0>(x) + shuffle<1, 0, 1, 0>(half) * broadcast<1>(x);
        };
        if (tally.parts(offset.magnitudes() - box.half - spread(other.half)) ||
            tally.parts(other.point(box.center).magnitudes() - other.half - spread(box.half)))
            return Verdict::apart;
    } else {
        // The axes of `b` in the space of `a`. Errors of length add up in a product, so it is normalised.
        constexpr bool is_turned = is_same<A, Obb<T>>;
        const Q turn = is_turned ? hamilton_product(box.turn, to_quad<Q>(b.rotation)) : to_quad<Q>(b.rotation);
        const Q doubled = is_turned ? (turn + turn) / sum_lanes(turn * turn) : doubled_turn(turn);
        const Q w = broadcast<3>(doubled);
        const Q x = turn * broadcast<0>(doubled) +
                    shuffle<3, 2, 1, 1>(turn).template negate<false, false, true, false>() * w - Q::make(1, 0, 0, 0);
        const Q y = turn * broadcast<1>(doubled) +
                    shuffle<2, 3, 0, 0>(turn).template negate<true, false, false, false>() * w - Q::make(0, 1, 0, 0);
        const Q z = turn * broadcast<2>(doubled) +
                    shuffle<1, 0, 3, 3>(turn).template negate<false, true, false, false>() * w - Q::make(0, 0, 1, 0);
        const Q half_x = broadcast<0>(other.half);
        const Q half_y = broadcast<1>(other.half);
        const Q half_z = broadcast<2>(other.half);
        const Q spread = x.magnitudes() * half_x + y.magnitudes() * half_y + z.magnitudes() * half_z;
        if (tally.parts(offset.magnitudes() - box.half - spread)) return Verdict::apart;
        const Q reach =
            sum_three_lanes(x.magnitudes() * box.half, y.magnitudes() * box.half, z.magnitudes() * box.half);
        if (tally.parts(sum_three_lanes(x * offset, y * offset, z * offset).magnitudes() - other.half - reach))
            return Verdict::apart;

        // Here errors do not shrink with the axis. A short axis decides no tie, and one of parallel edges is needless.
        const auto edges_part = [&](const Q& edge, const Q& other_reach) RAUM_LAMBDA {
            const Q first = shuffle<1, 2, 0, 0>(edge.magnitudes());
            const Q second = shuffle<2, 0, 1, 1>(edge.magnitudes());
            const Q gap = cross_lanes(offset, edge).magnitudes() - other_reach -
                          (shuffle<1, 2, 0, 0>(box.half) * second + shuffle<2, 0, 1, 1>(box.half) * first);
            const Q size = first + second;
            const Q least =
                !margins.decides_ties
                    ? tally.touching
                    : tally.touching.where(size * Q::splat(harmless_cancellation) >= Q::splat(1), -tally.apart);
            tally.all_touch = tally.all_touch && (gap <= least || size <= Q::splat(gap_error<T> / 4));
            return in_any_lane<3>(gap > tally.apart);
        };
        if (edges_part(x, y.magnitudes() * half_z + z.magnitudes() * half_y) ||
            edges_part(y, z.magnitudes() * half_x + x.magnitudes() * half_z) ||
            edges_part(z, x.magnitudes() * half_y + y.magnitudes() * half_x))
            return Verdict::apart;
    }
    return tally.verdict();
}

}  // namespace raum::detail::inline RAUM_ISA
