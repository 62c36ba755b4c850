/// @file
/// Interpolating rotations, the short way round.
#pragma once

#include <raum/transform/quat_angles.hpp>

namespace raum::detail::inline RAUM_ISA {

/// For t in [0, 1], the weight sin(t a) / sin(a) is t + t (1 - t^2) y R, where y is 1 - cos(a). Row k holds the factor
/// of y^k in R, as a polynomial in t^2. scripts/fit_polynomials.py fits it; the weight is within 1.2e-7.
RAUM_CONSTANT float slerp_table[8][4] = {
    {3.33333147e-01f, 1.04861820e-07f, -2.17485329e-08f, 2.05402164e-09f},
    {1.33357078e-01f, -3.33467047e-02f, 2.77304859e-06f, -2.61874567e-07f},
    {5.66537623e-02f, -2.03595564e-02f, 1.53021510e-03f, 5.38846331e-06f},
    {2.91656700e-02f, -1.28793598e-02f, 1.71805778e-03f, -8.55291044e-05f},
    {-2.37353403e-03f, 2.47510102e-03f, -8.43781606e-04f, 1.10819291e-04f},
    {3.21924712e-02f, -1.77087547e-02f, 3.54298771e-03f, -3.20914983e-04f},
    {-2.42558865e-02f, 1.37212817e-02f, -2.86382007e-03f, 2.72175217e-04f},
    {1.27232323e-02f, -7.06881995e-03f, 1.43409869e-03f, -1.31640927e-04f},
};

/// The weights of both ends as polynomials in y, for one t. A whole array shares one of these.
/// The lanes are the even powers for the two ends, and then the odd powers.
template <Quad Q>
struct SlerpWeights {
    using T = typename Q::Scalar;

    Q shares;
    Q powers[4];

    RAUM_FAST static SlerpWeights at(const T& t) noexcept {
        const Q share = Q::make(T(1) - t, t, T(1) - t, t);
        const Q square = share * share;
        const Q bulge = share * (Q::splat(T(1)) - square);
        const auto power = [&](int row) RAUM_LAMBDA {
            const auto factor = [&](int k) RAUM_LAMBDA {
                const T even = T(slerp_table[row][k]);
                const T odd = T(slerp_table[row + 1][k]);
                return Q::make(even, even, odd, odd);
            };
            const Q upper = factor(3).times_plus(square, factor(2));
            return upper.times_plus(square, factor(1)).times_plus(square, factor(0)) * bulge;
        };
        return {share, {power(0), power(2), power(4), power(6)}};
    }

    RAUM_FAST Quat<T> between(const Quat<T>& a, const Quat<T>& b) const noexcept {
        const T cosine = dot(a, b);
        const Q y = Q::splat(component_max(T(1) - abs(cosine), T(0)));
        const Q square = y * y;
        const Q upper = powers[3].times_plus(square, powers[2]);
        const Q series = upper.times_plus(square, powers[1]).times_plus(square, powers[0]);
        const Q weights = shuffle<2, 3, 2, 3>(series).times_plus(y, series).times_plus(y, shares);
        const Q to = Q::splat(copy_sign(weights.template lane<1>(), cosine));
        return quad_to_quat(to_quad<Q>(a).times_plus(broadcast<0>(weights), to_quad<Q>(b) * to));
    }
};

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Quat<T> slerp_by_series(const Quat<T>& a, const Quat<T>& b, const T& t) noexcept {
    return SlerpWeights<Q>::at(t).between(a, b);
}

/// For any t. It measures from the middle of the arc, where the sum and the difference of the ends are perpendicular.
template <Floating T>
RAUM_COLD Quat<T> slerp_by_angle(Quat<T> first, Quat<T> second, T t) noexcept {
    const Vec4d a(first.xyzw());
    const Vec4d b = Vec4d(second.xyzw()) * copy_sign(1.0, static_cast<double>(dot(first, second)));
    const Angled half_arc = arctan2(length(b - a), length(b + a));
    const double from_middle = mul_add(static_cast<double>(t), 2, -1);
    const SinCos<double> whole = sincos(half_arc);
    const SinCos<double> part = sincos(half_arc * from_middle);
    const double even = mul(part.cos / whole.cos, 0.5);
    const double odd = mul(divide_or(part.sin, whole.sin, from_middle), 0.5);
    if (t >= 0 && t <= 1) return Quat<T>::from_xyzw(Vec4<T>(a * (even - odd) + b * (even + odd)));
    return Quat<T>::from_xyzw(Vec4<T>(normalize((b + a) * even + reject(b - a, b + a) * odd)));
}

/// For t in (0, 1): the same, with angles so small that they need no reduction.
template <Floating T>
RAUM_FAST Quat<T> slerp_within(const Quat<T>& first, const Quat<T>& second, T t) noexcept {
    const Vec4<T> a = first.xyzw();
    const Vec4<T> b = second.xyzw() * copy_sign(T(1), dot(first, second));
    const T rise_square = dot(b - a, b - a);
    const T run_square = dot(b + a, b + a);
    const T rise = sqrt(rise_square);
    const T run = sqrt(run_square);
    const T radius = sqrt(rise_square + run_square);
    const T from_middle = mul_add(t, 2, -1);
    const T quarter_arc = arctan_near_zero(divide_or(rise, radius + run, 0));
    const SinCos<T> part = sincos_near_zero(mul(quarter_arc, from_middle + from_middle));
    const T even = mul(part.cos, divide_or(radius, run + run, 0));
    const T odd = rise == 0 ? mul(from_middle, T(0.5)) : mul(part.sin, radius / (rise + rise));
    return Quat<T>::from_xyzw(a * (even - odd) + b * (even + odd));
}

/// The point of the straight line from `a` to `b` or `-b`, whichever is nearer.
template <Real T>
RAUM_FAST Quat<T> chord_between(const Quat<T>& a, const Quat<T>& b, const T& t) noexcept {
    return a * (T(1) - t) + b * mul(t, copy_sign(T(1), dot(a, b)));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Turns from one unit quaternion to another at a constant speed, the short way round. It gives `a` at t = 0 and `b` or
/// `-b` at t = 1, both exactly, and it extrapolates.
template <Real T>
RAUM_FAST Quat<T> slerp(const Quat<T>& a, const Quat<T>& b, const detail::Given<T>& t) noexcept {
    if constexpr (detail::is_same<T, double>) {
        if (RAUM_LIKELY(t > 0 && t < 1)) return detail::slerp_within(a, b, t);
        return detail::slerp_by_angle(a, b, t);
    } else if constexpr (Floating<T>) {
        if (RAUM_LIKELY(t >= 0 && t <= 1)) return RAUM_ON_QUADS(T, detail::slerp_by_series, a, b, t);
        return detail::slerp_by_angle(a, b, t);
    } else {
        // A lane that is in range keeps its bits, whatever the others hold.
        const auto in_range = t >= T(0) && t <= T(1);
        const Quat<T> q = detail::slerp_by_series<detail::ScalarQuad<T>>(a, b, select(in_range, t, T(0)));
        if (RAUM_LIKELY(all_of(in_range))) return q;
        const Quat<T> beyond = detail::Lanes<T>::map([](const auto&... lane) { return slerp(lane...); }, a, b, t);
        return Quat<T>::from_xyzw(select(in_range, q.xyzw(), beyond.xyzw()));
    }
}

/// The unit quaternion on the straight line between two, the short way round. It follows the path of `slerp`, at a
/// speed that is not constant.
template <Real T>
RAUM_FAST Quat<T> nlerp(const Quat<T>& a, const Quat<T>& b, const detail::Given<T>& t) noexcept {
    return normalize(detail::chord_between(a, b, t));
}

/// `from` turned toward `to` by at most `max_angle`; it arrives exactly. A negative angle turns away.
template <Floating T>
RAUM_FUNC Quat<T> rotate_toward(const Quat<T>& from, const Quat<T>& to,
                                const detail::Given<Angle<T>>& max_angle) noexcept {
    const auto turn = RAUM_ON_QUADS(T, detail::turn_between, from, to);
    const Angle<T> gap = turn.angle();
    if (gap <= max_angle || gap == Angle<T>()) return to;
    // A turn about the axis, since max_angle / gap may be too large for `slerp` when it is negative.
    return normalize(from * Quat<T>::rotation(turn.axis, turn.cos < 0 ? -max_angle : max_angle));
}

}  // namespace raum::inline RAUM_ISA
