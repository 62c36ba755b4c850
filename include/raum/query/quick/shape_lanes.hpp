/// @file
/// Vectors of either dimension in a register. In 3D the last lane means nothing, and in 2D the lanes are x, y, x, y.
#pragma once

#include <raum/geometry/quick_route.hpp>

#include <array>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FAST FastestQuad<T> in_lanes(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return FastestQuad<T>::make(v.x, v.y, v.x, v.y);
    else
        return FastestQuad<T>::make(v.x, v.y, v.z);
}

/// Four neighbouring fields of one shape. In memory they are one load, which g++ does not always see.
template <Floating T>
RAUM_FAST FastestQuad<T> row_of_four(const T& a, const T& b, const T& c, const T& d) noexcept {
    if constexpr (has_native_quad<T>) {
        if (!is_variable(a)) return FastestQuad<T>::load_at(&a);
    }
    return FastestQuad<T>::make(a, b, c, d);
}

/// `in_lanes` for neighbouring fields.
template <Floating T, int N>
RAUM_FAST std::array<FastestQuad<T>, 2> in_lanes(const Vec<T, N>& p, const Vec<T, N>& q) noexcept {
    if constexpr (N == 2)
        return {shuffle<0, 1, 0, 1>(row_of_four(p.x, p.y, q.x, q.y)),
                shuffle<2, 3, 2, 3>(row_of_four(p.x, p.y, q.x, q.y))};
    else
        return {row_of_four(p.x, p.y, p.z, q.x), shuffle<1, 2, 3, 3>(row_of_four(p.z, q.x, q.y, q.z))};
}

template <Floating T, int N>
RAUM_FAST std::array<FastestQuad<T>, 3> in_lanes(const Vec<T, N>& p, const Vec<T, N>& q, const Vec<T, N>& r) noexcept {
    return {in_lanes(p, q)[0], in_lanes(q, r)[0], in_lanes(q, r)[1]};
}

/// Each lane gets the next component: y, z, x.
template <int N, Quad Q>
RAUM_FAST Q next_lanes(const Q& q) noexcept {
    return shuffle < 1, N == 2 ? 0 : 2, N == 2 ? 1 : 0, 0 > (q);
}

/// The sum of the components, in every lane.
template <int N, Quad Q>
RAUM_FAST Q summed_lanes(const Q& q) noexcept {
    if constexpr (is_plain<typename Q::Set>)
        return Q::splat(N == 2 ? q.lanes.at[0] + q.lanes.at[1] : q.lanes.at[0] + q.lanes.at[1] + q.lanes.at[2]);
    else if constexpr (N == 2)
        return q + next_lanes<2>(q);
    else
        return q + next_lanes<3>(q) + shuffle<2, 0, 1, 1>(q);
}

template <int N, Quad Q>
RAUM_FAST typename Q::Scalar lane_total(const Q& q) noexcept {
    return summed_lanes<N>(q).template lane<0>();
}

/// The sum of the components of `a` in the first two lanes, and of `b` in the last two.
template <int N, Quad Q>
RAUM_FAST Q pair_totals(const Q& a, const Q& b) noexcept {
    return N == 2 ? shuffle<0, 1, 0, 1>(a, b) + shuffle<1, 0, 1, 0>(a, b) : sum_three_lanes(a, b);
}

/// `a / b` for a `b` that is a square, without a division by zero.
template <Quad Q>
RAUM_FAST Q safe_quotient(const Q& a, const Q& b) noexcept {
    return a / (b + Q::splat(smallest_normal<typename Q::Scalar>));
}

/// The cross product in the order z, x, y, which takes the fewest shuffles. In 2D, it and its negative.
template <int N, Quad Q>
RAUM_FAST Q lanes_across(const Q& u, const Q& v) noexcept {
    return u * next_lanes<N>(v) - next_lanes<N>(u) * v;
}

/// The sums of the terms whose differences that is.
template <int N, Quad Q>
RAUM_FAST Q terms_across(const Q& u, const Q& v) noexcept {
    return u * next_lanes<N>(v) + next_lanes<N>(u) * v;
}

template <int N, QuadSet Isa>
RAUM_FAST unsigned lane_bits(const QuadMask<Isa>& mask) noexcept {
    return mask.bits() & ((1U << N) - 1);
}

template <int N, QuadSet Isa>
RAUM_FAST bool in_any_lane(const QuadMask<Isa>& mask) noexcept {
    return lane_bits<N>(mask) != 0;
}

template <int N, QuadSet Isa>
RAUM_FAST bool in_every_lane(const QuadMask<Isa>& mask) noexcept {
    return lane_bits<N>(mask) == (1U << N) - 1;
}

template <int N, QuadSet Isa>
RAUM_FAST bool in_one_lane_at_most(const QuadMask<Isa>& mask) noexcept {
    return (lane_bits<N>(mask) & (lane_bits<N>(mask) - 1)) == 0;
}

}  // namespace raum::detail::inline RAUM_ISA
