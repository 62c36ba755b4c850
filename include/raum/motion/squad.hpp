/// @file
/// A smooth curve through rotations.
#pragma once

#include <raum/transform/quat_exponential.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `slerp` the way that the signs give, which does not jump as the ends move apart. Opposite ends go by way of `via`.
template <Floating T>
RAUM_FUNC Quat<T> slerp_as_signed(const Quat<T>& a, const Quat<T>& b, const Quat<T>& via, T t) noexcept {
    if (RAUM_LIKELY(!(dot(a, b) < 0))) return slerp(a, b, t);
    const Quat<T> middle = normalize(dot(a + b, a + b) > epsilon<T> ? a + b : via);
    return t < T(0.5) ? slerp(a, middle, t + t) : slerp(middle, b, mul(t, 2) - 1);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The rotation on a curve through evenly spaced keys, like `catmull_rom`: exactly `q1` at t = 0, and `q2` or `-q2` at
/// t = 1. The angular velocity does not jump from one span to the next. The keys are unit quaternions of either sign,
/// and may be equal; at an end of the curve, repeat the last.
// Shoemake, "Quaternion Calculus and Fast Animation", 1987.
template <Floating T>
RAUM_FUNC Quat<T> squad(const Quat<T>& q0, const Quat<T>& q1, const Quat<T>& q2, const Quat<T>& q3,
                        detail::Given<T> t) noexcept {
    const auto beside = [](const Quat<T>& key, const Quat<T>& q) RAUM_LAMBDA { return dot(key, q) < 0 ? -q : q; };
    const auto step = [](const Quat<T>& from, const Quat<T>& to) {
        return detail::half_turn_vector(conjugate(from) * to);
    };
    const auto control = [](const Quat<T>& key, const Vec3<T>& in, const Vec3<T>& out) {
        return key * detail::quat_exp(Quat<T>::from_xyzw({(in - out) * T(0.25), 0}));
    };
    const Quat<T> end = beside(q1, q2);
    if (t == 0 || t == 1) return t == 0 ? q1 : end;
    const Vec3<T> span = step(q1, end);
    const Quat<T> inner = detail::slerp_as_signed(control(q1, step(beside(q1, q0), q1), span),
                                                  control(end, span, step(end, beside(end, q3))), q1 + end, t);
    return detail::slerp_as_signed(slerp(q1, end, t), inner, q1 + end, detail::mul(t + t, 1 - t));
}

}  // namespace raum::inline RAUM_ISA
