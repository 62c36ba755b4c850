/// @file
/// The direction of a cubic curve, also where it has no speed.
#pragma once

#include <raum/core/curves.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What the roundings of a sum of a few products can amount to, as a share of the sizes of its terms.
template <Floating T>
RAUM_CONSTANT T sum_error = 4 * epsilon<T>;

/// Whether a sum is too large for rounding to explain, if the sizes of its terms add up to `sizes`.
template <Floating T, int N>
RAUM_FAST bool stands_out(const Vec<T, N>& sum, const Vec<T, N>& sizes) noexcept {
    return max_component(abs(sum)) > mul_add(max_component(sizes), sum_error<T>, smallest_normal<T>);
}

/// Beside a point of rest, the velocity is along the first derivative that is not zero there.
template <Floating T, int N>
RAUM_COLD Vec<T, N> direction_at_rest(Vec<T, N> a, Vec<T, N> b, Vec<T, N> c, T t) noexcept {
    const T scale = unit_scale(abs(a) + abs(b) + abs(c));
    a *= scale;
    b *= scale;
    c *= scale;
    const T s = 1 - t;
    const Vec<T, N> velocity = (a * s + b * t) * s + (b * s + c * t) * t;
    const Vec<T, N> early = abs(a * s) + abs(b * t);
    const Vec<T, N> late = abs(b * s) + abs(c * t);
    if (stands_out(velocity, early * abs(s) + late * abs(t))) return normalize(velocity);
    const Vec<T, N> acceleration = (b - a) * s + (c - b) * t;
    if (stands_out(acceleration, early + late)) return normalize(t == 1 ? -acceleration : acceleration);
    return normalize((c - b) - (b - a));
}

/// The direction of the quadratic Bezier curve on `a`, `b` and `c`, which is the velocity of a cubic. In this form, no
/// digits cancel near an end that is zero.
template <Floating T, int N>
RAUM_FAST Vec<T, N> direction_of_velocity(const Vec<T, N>& a, const Vec<T, N>& b, const Vec<T, N>& c, T t) noexcept {
    const T s = 1 - t;
    const Vec<T, N> terms[] = {a * mul(s, s), b * mul(s + s, t), c * mul(t, t)};
    const Vec<T, N> velocity = terms[0] + terms[1] + terms[2];
    if (RAUM_LIKELY(stands_out(velocity, abs(terms[0]) + abs(terms[2])))) return normalize(velocity);
    return direction_at_rest(a, b, c, t);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The unit direction of `bezier` at `t`. Where the curve is at rest, as at a repeated control point or a cusp, it is
/// the direction in which it leaves, or at t = 1 arrives. A curve that is one point gives zero.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<T, N> bezier_tangent(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2, const Vec<T, N>& p3,
                                   const detail::Given<T>& t) noexcept {
    return detail::direction_of_velocity(p1 - p0, p2 - p1, p3 - p2, t);
}

/// The unit direction of `hermite` at `t`, in the way of `bezier_tangent`.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<T, N> hermite_tangent(const Vec<T, N>& p0, const Vec<T, N>& m0, const Vec<T, N>& p1, const Vec<T, N>& m1,
                                    const detail::Given<T>& t) noexcept {
    const Vec<T, N> middle = (p1 - p0) * T(3) - m0 - m1;
    const bool is_rounding = max_component(abs(middle)) <= max_component(abs(m0) + abs(m1)) * detail::sum_error<T>;
    return detail::direction_of_velocity(m0, is_rounding ? Vec<T, N>::zero() : middle, m1, t);
}

/// The unit direction of `catmull_rom` at `t`, in the way of `bezier_tangent`. A piece that is one point takes the
/// direction from `p0` to `p3`, or else that to `p3`.
template <Floating T = float, int N = 3>
RAUM_FAST Vec<T, N> catmull_rom_tangent(const Vec<T, N>& p0, const Vec<T, N>& p1, const Vec<T, N>& p2,
                                        const Vec<T, N>& p3, const detail::Given<T>& t,
                                        const detail::Given<T>& alpha = 0) noexcept {
    const auto ends = detail::catmull_rom_ends(p1 - p0, p2 - p1, p3 - p2, alpha);
    const Vec<T, N> own = hermite_tangent(p1, ends.start, p2, ends.end, t);
    if (own != Vec<T, N>::zero()) return own;
    return normalize(p3 - (p0 == p3 ? p2 : p0));
}

}  // namespace raum::inline RAUM_ISA
