/// @file
/// Boxes, rays and points with one axis in each lane of a register. The spare lanes repeat the last axis, so a test of
/// any or all lanes is one of any or all axes.
#pragma once

#include <raum/geometry/obb.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Quad Q, Real T, int N>
RAUM_FAST Q axis_lanes(const Vec<T, N>& v) noexcept {
    if constexpr (N == 2)
        return shuffle<0, 1, 1, 1>(Q::make(v.x, v.y, T(0), T(0)));
    else
        return Q::make(v.x, v.y, v.z);
}

template <Quad Q>
struct LanePair {
    Q first;
    Q second;
};

/// For two vectors that are neighbours in a shape, where four scalars in a row are one load.
template <Quad Q, Real T, int N>
RAUM_FAST LanePair<Q> axis_lanes(const Vec<T, N>& a, const Vec<T, N>& b) noexcept {
    if constexpr (N == 2) {
        const Q both = Q::make(a.x, a.y, b.x, b.y);
        return {shuffle<0, 1, 1, 1>(both), shuffle<2, 3, 3, 3>(both)};
    } else {
        return {shuffle<0, 1, 2, 2>(Q::make(a.x, a.y, a.z, b.x)), shuffle<1, 2, 3, 3>(Q::make(a.z, b.x, b.y, b.z))};
    }
}

template <int N, Quad Q>
RAUM_FAST Vec<typename Q::Scalar, N> vec_of_lanes(const Q& q) noexcept {
    if constexpr (N == 2)
        return {q.template lane<0>(), q.template lane<1>()};
    else
        return to_vec3(q);
}

/// `pick` of all the axes, in every lane.
template <int N, Quad Q, class Pick>
    requires std::is_invocable_r_v<Q, Pick, Q, Q>
RAUM_FAST Q fold_axes(const Q& q, const Pick& pick) noexcept {
    if constexpr (N == 2)
        return pick(q, shuffle<1, 0, 0, 0>(q));
    else
        return pick(pick(q, shuffle<1, 2, 0, 0>(q)), shuffle<2, 0, 1, 1>(q));
}

template <int N, Quad Q>
RAUM_FAST Q largest_lane(const Q& q) noexcept {
    return fold_axes<N>(q, [](const Q& a, const Q& b) RAUM_LAMBDA { return a.larger(b); });
}

template <int N, Quad Q>
RAUM_FAST Q smallest_lane(const Q& q) noexcept {
    return fold_axes<N>(q, [](const Q& a, const Q& b) RAUM_LAMBDA { return a.smaller(b); });
}

/// The sum of the axes.
template <int N, Quad Q>
RAUM_FAST typename Q::Scalar sum_of_lanes(const Q& q) noexcept {
    return sum_of_components(vec_of_lanes<N>(q));
}

/// Whether a mask that is true for some axis is so for no other. Packs are not asked.
template <int N, QuadSet Isa>
RAUM_FAST bool has_one_axis([[maybe_unused]] const QuadMask<Isa>& mask) noexcept {
    if constexpr (Floating<typename Isa::Scalar>) {
        const unsigned axes = mask.bits() % (1U << N);
        return (axes & (axes - 1)) == 0;
    } else {
        return false;
    }
}

/// Whether `claim` is true in every lane in which `premise` is.
template <QuadSet Isa>
RAUM_FAST auto holds_where(const QuadMask<Isa>& premise, const QuadMask<Isa>& claim) noexcept {
    if constexpr (is_plain<Isa>) {
        const auto holds = [&](int i) RAUM_LAMBDA { return !premise.lanes.at[i] || claim.lanes.at[i]; };
        return holds(0) && holds(1) && holds(2);
    } else {
        return (premise.bits() & ~claim.bits()) == 0;
    }
}

/// The rotation of an `Obb`.
template <Quad Q, int N>
struct BoxTurn {
    Q rotation;

    RAUM_FAST static BoxTurn of(const Obb<typename Q::Scalar>& box) noexcept { return {to_quad<Q>(box.rotation)}; }
    RAUM_FAST Q to_world(const Q& v) const noexcept { return turned(v, broadcast<3>(rotation)); }
    RAUM_FAST Q to_local(const Q& v) const noexcept { return turned(v, -broadcast<3>(rotation)); }

private:
    /// v + 2 (w t + q x t), where t is q x v, in steps none of which is longer than v. A suffix gives the order of the
    /// lanes.
    RAUM_FAST Q turned(const Q& v, const Q& w) const noexcept {
        const Q q = shuffle<0, 1, 2, 2>(rotation), q_yzx = shuffle<1, 2, 0, 0>(rotation);
        const Q t_zxy = q * shuffle<1, 2, 0, 0>(v) - q_yzx * v;
        const Q across = q_yzx * t_zxy - shuffle<2, 0, 1, 1>(rotation) * shuffle<2, 0, 1, 1>(t_zxy);
        const Q half_move = w.times_plus(shuffle<1, 2, 0, 0>(t_zxy), across);
        return (v + half_move) + half_move;
    }
};

template <Quad Q>
struct BoxTurn<Q, 2> {
    using T = typename Q::Scalar;

    Q cosines;
    Q sines;  ///< Negative in the lane of x.

    RAUM_FAST static BoxTurn of(const Obb<T, 2>& box) noexcept {
        if (all_of(box.rotation.degrees() == T(0))) return {Q::splat(T(1)), Q::splat(T(0))};
        const SinCos<T> turn = sincos(box.rotation);
        return {Q::splat(turn.cos), Q::splat(turn.sin).template negate<true, false, false, false>()};
    }
    RAUM_FAST Q to_world(const Q& v) const noexcept { return v * cosines + shuffle<1, 0, 0, 0>(v) * sines; }
    /// Unfused, or a ray that grazes a corner could hit in one query and miss in another.
    RAUM_FAST Q to_local(const Q& v) const noexcept {
        return v.times_rounded(cosines) - shuffle<1, 0, 0, 0>(v).times_rounded(sines);
    }
};

}  // namespace raum::detail::inline RAUM_ISA
