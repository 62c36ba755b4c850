/// @file
/// The overlap test of two triangles.
#pragma once

#include <raum/query/quick/triangle_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Triangles overlap if an edge of one meets the other.
template <Floating T, int N>
RAUM_FUNC Verdict judge_edges(const Triangle<T, N>& a, const Triangle<T, N>& b, const Margins<T>& margins) noexcept {
    Verdict all = Verdict::apart;
    for (std::size_t i = 0; i < 6 && all != Verdict::touching; ++i) {
        const auto corners = corners_of_core(i % 2 == 0 ? b : a);
        const Segment<T, N> edge{corners[i % 3], corners[(i + 1) % 3]};
        const Verdict verdict = judge_overlap(i % 2 == 0 ? a : b, edge, margins);
        if (verdict != Verdict::apart) all = verdict;
    }
    return all;
}

/// Which corners of a triangle are surely in front of the plane of another, and which behind it: a bit for each.
struct CornerSides {
    unsigned front;
    unsigned back;

    RAUM_FAST bool is_one_side() const noexcept { return front == 0b111 || back == 0b111; }
    RAUM_FAST bool is_sure() const noexcept { return (front | back) == 0b111; }
    RAUM_FAST bool has_one_in_front() const noexcept { return (front & (front - 1)) == 0; }
    /// The index of the corner that is alone on its side.
    RAUM_FAST unsigned lone() const noexcept { return (has_one_in_front() ? front : back) >> 1; }
};

template <Quad Q, Floating T>
RAUM_FAST CornerSides corner_sides(const std::array<Q, 3>& plane, const std::array<Q, 3>& corners, T margin) noexcept {
    const Q ab = plane[1] - plane[0];
    const Q ac = plane[2] - plane[0];
    const Q normal = next_lanes<3>(lanes_across<3>(ab, ac));
    const Q terms = terms_across<3>(ab.magnitudes(), ac.magnitudes());
    const Q heights = sum_three_lanes((corners[0] - plane[0]) * normal, (corners[1] - plane[0]) * normal,
                                      (corners[2] - plane[0]) * normal, terms);
    const Q doubt = broadcast<3>(heights) * Q::splat(margin) + Q::splat(smallest_normal<T>);
    return {(heights > doubt).bits() & 0b111, (heights < -doubt).bits() & 0b111};
}

/// The test for triangles in general position: in 2D, by the normals of their edges.
template <Floating T>
RAUM_FAST Verdict judge_triangles(const Triangle2<T>& a, const Triangle2<T>& b, const Margins<T>& margins) noexcept {
    const auto by_edges = [&](const Triangle2<T>& own, const Triangle2<T>& other) RAUM_LAMBDA {
        const auto edges = EdgeLanes<T>::of(own);
        const auto [p, q, r] = in_lanes(other.a, other.b, other.c);
        const auto [u, v, w] = std::array{edges.left(p), edges.left(q), edges.left(r)};
        return edges.judge(u.smaller(v).smaller(w), u.larger(v).larger(w), margins);
    };
    const Verdict first = by_edges(a, b);
    if (first == Verdict::apart) return first;
    const Verdict second = by_edges(b, a);
    return second == Verdict::touching ? first : second;
}

/// Guigue and Devillers, "Fast and robust triangle-triangle overlap test using orientation predicates", 2003.
template <Floating T>
RAUM_FAST Verdict judge_triangles(const Triangle<T>& a, const Triangle<T>& b, const Margins<T>& margins) noexcept {
    using Q = FastestQuad<T>;
    const auto p = in_lanes(a.a, a.b, a.c);
    const auto q = in_lanes(b.a, b.b, b.c);
    const CornerSides of_p = corner_sides(q, p, margins.apart);
    if (of_p.is_one_side()) return Verdict::apart;
    const CornerSides of_q = corner_sides(p, q, margins.apart);
    if (of_q.is_one_side()) return Verdict::apart;
    if (!RAUM_LIKELY(of_p.is_sure() && of_q.is_sure())) return Verdict::unsure;

    // The two edges from each lone corner, wound so that the other lone corner is in front.
    const auto edge = [](const std::array<Q, 3>& t, const CornerSides& own, bool next) RAUM_LAMBDA {
        constexpr unsigned wrapped[5] = {0, 1, 2, 0, 1};
        return t[wrapped[own.lone() + (next ? 1 : 2)]] - t[own.lone()];
    };
    const Q p1 = edge(p, of_p, of_q.has_one_in_front());
    const Q p2 = edge(p, of_p, !of_q.has_one_in_front());
    const Q q1 = edge(q, of_q, of_p.has_one_in_front());
    const Q q2 = edge(q, of_q, !of_p.has_one_in_front());
    const Q offset = q[of_q.lone()] - p[of_p.lone()];
    const Q sums = sum_three_lanes(offset * cross_lanes(q1, p1), offset * cross_lanes(p2, q2),
                                   p1.magnitudes() + p2.magnitudes(), q1.magnitudes() + q2.magnitudes());
    const T doubt = sums.template lane<2>() * sums.template lane<3>() * margins.apart + smallest_normal<T>;
    const T gap = component_max(sums.template lane<0>(), sums.template lane<1>());
    return gap > doubt ? Verdict::apart : gap < -doubt ? Verdict::touching : Verdict::unsure;
}

template <Floating T, int N>
RAUM_FAST Verdict judge_overlap(const Triangle<T, N>& a, const Triangle<T, N>& b, const Margins<T>& margins) noexcept {
    const Verdict verdict = judge_triangles(a, b, margins);
    if constexpr (Margins<T>::decides_ties) return verdict == Verdict::unsure ? judge_edges(a, b, margins) : verdict;
    return verdict;
}

}  // namespace raum::detail::inline RAUM_ISA
