/// @file
/// Overlap tests of a triangle with points, spheres, segments, capsules and rays.
#pragma once

#include <raum/query/quick/round_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A triangle's edges and normal, for distances from it.
template <Floating T, int N>
struct Facet {
    using Q = FastestQuad<T>;

    Shaft<T, N> ab, bc, ca;
    Q normal;            ///< Of unit length, in the order of `lanes_across`.
    Margins<T> margins;  ///< Wider for a sliver, whose normal is uncertain and whose corners are sharp.

    RAUM_FAST static Facet of(const Triangle<T, N>& t, const Margins<T>& margins) noexcept {
        const auto [a, b, c] = in_lanes(t.a, t.b, t.c);
        const Q normal = lanes_across<N>(b - a, c - b);
        const Q squares = summed_lanes<N>((b - a) * (b - a) + (c - b) * (c - b));
        // Without an area, the slenderness is 1 / epsilon, and nothing is sure.
        const Q least = squares * Q::splat(epsilon<T>) + Q::splat(smallest_normal<T>);
        const Q size = (N == 2 ? normal.magnitudes() : summed_lanes<N>(normal * normal).square_roots()).larger(least);
        const T slenderness = (least / size).template lane<0>() * (1 / epsilon<T>);
        return {{a, b - a}, {b, c - b}, {c, a - c}, normal / size, margins.along(1, slenderness)};
    }

    RAUM_FAST T height(const Q& p) const noexcept {
        return N == 2 ? 0 : lane_total<N>((p - ab.start) * next_lanes<N>(normal));
    }
    /// A bit for each edge that `p` is outside of.
    RAUM_FAST unsigned outside(const Q& p) const noexcept {
        const auto side = [&](const Shaft<T, N>& edge)
                              RAUM_LAMBDA { return lanes_across<N>(edge.step, p - edge.start) * normal; };
        if constexpr (N == 2)
            return lane_bits<3>(shuffle<0, 2, 0, 0>(shuffle<0, 0, 0, 0>(side(ab), side(bc)), side(ca)) < Q::splat(0));
        else
            return lane_bits<3>(sum_three_lanes(side(ab), side(bc), side(ca)) < Q::splat(0));
    }
};

template <Floating T, int N, Quad Q>
RAUM_FAST Verdict judge_ball(const Triangle<T, N>& a, const Q& p, T radius, const Margins<T>& margins) noexcept {
    const auto facet = Facet<T, N>::of(a, margins);
    const Verdict by_height = facet.margins.judge(abs(facet.height(p)) - radius);
    if (by_height == Verdict::apart) return by_height;
    const unsigned outside = facet.outside(p);
    if (outside == 0) return by_height;
    T square = (outside & 1) != 0 ? facet.ab.square_distance(p) : largest<T>;
    if ((outside & 2) != 0) square = component_min(square, facet.bc.square_distance(p));
    if ((outside & 4) != 0) square = component_min(square, facet.ca.square_distance(p));
    return facet.margins.judge_square(square, radius);
}

/// If the point of the axis that is nearest to the plane is not over the face, an edge is at least as near as the face.
template <Floating T, int N>
RAUM_FAST Verdict judge_capsule(const Triangle<T, N>& a, const Shaft<T, N>& axis, T radius,
                                const Margins<T>& margins) noexcept {
    const auto facet = Facet<T, N>::of(a, margins);
    const T first = facet.height(axis.start);
    const T last = facet.height(axis.start + axis.step);
    const bool crosses = (first < 0) != (last < 0);
    const Verdict by_height = facet.margins.judge((crosses ? 0 : component_min(abs(first), abs(last))) - radius);
    if (by_height == Verdict::apart) return by_height;
    const T t = crosses ? first / (first - last) : abs(first) <= abs(last) ? 0 : 1;
    if (facet.outside(axis.start + axis.step * axis.step.splat(t)) == 0) return by_height;
    T square = largest<T>;
    for (const Shaft<T, N>& edge : std::array{facet.ab, facet.bc, facet.ca}) {
        square = component_min(square, square_distance_between(axis, edge));
        if (margins.judge_square(square, radius) == Verdict::touching) return Verdict::touching;
    }
    return facet.margins.judge_square(square, radius);
}

/// Whether a segment or a ray passes through the face or clear of it, by the signed volumes of Moller and Trumbore.
template <Floating T, bool Endless>
RAUM_FAST Verdict piercing_verdict(const Triangle<T>& t, const Shaft<T, 3, Endless>& path,
                                   const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto [a, b, c] = in_lanes(t.a, t.b, t.c);
    const Q ab = b - a;
    const Q ac = c - a;
    const Q step = shuffle<2, 0, 1, 1>(path.step);
    const Q moment = next_lanes<3>(lanes_across<3>(path.start - a, path.step));
    const Q normal = lanes_across<3>(ac, ab);
    // The weights of b and c where the line crosses the plane, and the determinant that they are multiplied by.
    const Q sums = sum_three_lanes(ac * moment, ab * moment, step * normal, ab.magnitudes() + ac.magnitudes());
    const auto [u, minus_v, determinant, size] = to_vec4(sums);
    const T w = determinant - u + minus_v;
    const T least = component_min(component_min(u, w), -minus_v);
    const T most = component_max(component_max(u, w), -minus_v);
    const T doubt = margins.apart * size * square_root(lane_total<3>(path.step * path.step)) + smallest_normal<T>;
    const T gap = component_min(most, -least);
    if (gap > doubt) return Verdict::apart;
    const T first = lane_total<3>(shuffle<2, 0, 1, 1>(path.start - a) * normal) * copy_sign(T(1), -determinant);
    const T beyond = Endless ? -first : component_max(-first, first - abs(determinant));
    const T height_doubt = margins.apart * size * size + smallest_normal<T>;
    if (beyond > height_doubt && (!Endless || abs(determinant) > doubt)) return Verdict::apart;
    return gap < -doubt && beyond < -height_doubt ? Verdict::touching : Verdict::unsure;
}

/// A triangle in 2D, with a corner and the edge from it in each lane.
template <Floating T>
struct EdgeLanes {
    using Q = FastestQuad<T>;

    Q x, y, step_x, step_y;

    RAUM_FAST static EdgeLanes of(const Triangle2<T>& t) noexcept {
        const Q front = row_of_four(t.a.x, t.a.y, t.b.x, t.b.y);
        const Q back = row_of_four(t.b.x, t.b.y, t.c.x, t.c.y);
        const Q x = shuffle<0, 2, 2, 2>(front, back);
        const Q y = shuffle<1, 3, 3, 3>(front, back);
        return {x, y, next_lanes<3>(x) - x, next_lanes<3>(y) - y};
    }

    /// How far `p` is to the left of each edge, times its length.
    RAUM_FAST Q left(const Q& p) const noexcept {
        return step_x * (broadcast<1>(p) - y) - step_y * (broadcast<0>(p) - x);
    }
    RAUM_FAST Q doubt(const Margins<T>& margins) const noexcept {
        return (step_x.magnitudes() + step_y.magnitudes()) * Q::splat(margins.apart) + Q::splat(smallest_normal<T>);
    }

    /// Whether an edge parts the triangle from a shape whose `left` is from `least` to `most`.
    RAUM_FAST Verdict judge(const Q& least, const Q& most, const Margins<T>& margins) const noexcept {
        const Q area = step_x * next_lanes<3>(step_y) - step_y * next_lanes<3>(step_x);
        const Q gap = (least - area.larger(Q::splat(0))).larger(area.smaller(Q::splat(0)) - most);
        if (in_any_lane<3>(gap > doubt(margins))) return Verdict::apart;
        return in_every_lane<3>(gap < -doubt(margins)) ? Verdict::touching : Verdict::unsure;
    }
};

/// Surely apart if the signs are mixed, and surely touching if they are all alike.
template <Quad Q>
RAUM_FAST Verdict judge_signs(const Q& sides, const Q& doubt) noexcept {
    const unsigned left = lane_bits<3>(sides > doubt);
    const unsigned right = lane_bits<3>(sides < -doubt);
    return left != 0 && right != 0 ? Verdict::apart : (left | right) == 0b111 ? Verdict::touching : Verdict::unsure;
}

template <PointOrSphere B, Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Triangle<T, N>& a, const B& b, const Margins<T>& margins) noexcept {
    if constexpr (is_same<B, Vec2<T>>) {
        const auto edges = EdgeLanes<T>::of(a);
        const Verdict verdict = judge_signs(edges.left(in_lanes(b)), edges.doubt(margins));
        if (verdict != Verdict::unsure || !margins.decides_ties) return verdict;
    }
    return judge_ball(a, center_lanes(b), own_radius(b), margins);
}

template <Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Triangle<T, N>& a, const Capsule<T, N>& b, const Margins<T>& margins) noexcept {
    return judge_capsule(a, shaft_of(b), b.radius, margins);
}

/// Whether a segment or a ray in 2D meets a triangle. Its line must pass between the corners. Then it misses only if
/// it is wholly outside of an edge.
template <Floating T, bool Endless>
RAUM_FAST Verdict piercing_verdict(const Triangle2<T>& t, const Shaft<T, 2, Endless>& path,
                                   const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto edges = EdgeLanes<T>::of(t);
    const Q sides = broadcast<0>(path.step) * (edges.y - broadcast<1>(path.start)) -
                    broadcast<1>(path.step) * (edges.x - broadcast<0>(path.start));
    const Verdict one_side = judge_signs(sides, Q::splat(margins.apart * path.size() + smallest_normal<T>));
    if (one_side == Verdict::touching) return Verdict::apart;
    const Q first = edges.left(path.start);
    const Q rise = edges.step_x * broadcast<1>(path.step) - edges.step_y * broadcast<0>(path.step);
    const Q last = first + (Endless ? rise * Q::splat(2 * margins.scale / path.size()) : rise);
    const Verdict verdict = edges.judge(first.smaller(last), first.larger(last), margins);
    return verdict == Verdict::touching && one_side == Verdict::unsure ? one_side : verdict;
}

template <Floating T, int N, OneOf<Segment<T, N>, Ray<T, N>> B>
RAUM_FAST Verdict judge_overlap(const Triangle<T, N>& a, const B& b, const Margins<T>& margins) noexcept {
    const Verdict verdict = piercing_verdict(a, shaft_of(b), margins);
    if (verdict != Verdict::unsure || !margins.decides_ties) return verdict;
    return judge_capsule(a, cut_off(shaft_of(b), margins.scale), T(0), margins);
}

}  // namespace raum::detail::inline RAUM_ISA
