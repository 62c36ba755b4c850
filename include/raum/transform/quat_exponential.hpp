/// @file
/// The exponential and the logarithm of quaternions, and exponential decay toward a rotation.
#pragma once

#include <raum/core/yielding.hpp>
#include <raum/transform/slerp.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FAST Quat<T> quat_exp(const Quat<T>& q) noexcept {
    const T angle = length(q.xyz());
    // From here on the degrees would overflow, and a rounding is many turns.
    const SinCos<T> turn = sincos(radians(component_min(angle, largest<T> / 64)));
    const Vec4<T> unit{direction_of(q.xyz(), angle) * turn.sin, turn.cos};
    return Quat<T>::from_xyzw(q.w == 0 ? unit : unit * component_min(exp(q.w), largest<T>));
}

/// The vector part of the logarithm.
template <Floating T>
RAUM_FAST Vec3<T> half_turn_vector(const Quat<T>& q) noexcept {
    const T sine = length(q.xyz());
    if (!RAUM_LIKELY(sine != 0)) return {q.w < 0 ? pi<T> : 0, 0, 0};
    return direction_of(q.xyz(), sine) * arctan2(sine, q.w).radians();
}

template <Floating T>
RAUM_FAST Quat<T> quat_log(const Quat<T>& q) noexcept {
    const T square = square_to_check(q.xyzw());
    if (RAUM_LIKELY(is_safe_square(square))) return Quat<T>::from_xyzw({half_turn_vector(q), mul(log(square), T(0.5))});
    const T scale = unit_scale(q.xyzw());
    return Quat<T>::from_xyzw({half_turn_vector(q * scale), log(length(q * scale)) - log(scale)});
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// e to the power of one quaternion. With a w of 0, that is the rotation about its vector part by twice the length of
/// that in radians. A length that would overflow becomes the largest number.
template <detail::OneOf<Quatf, Quatd>... Q>
    requires(sizeof...(Q) == 1)
RAUM_FUNC auto exp(const Q&... q) noexcept {
    return detail::quat_exp(q...);
}

/// Undoes `exp` for one quaternion: the axis times half the angle in radians, with the logarithm of the length in w.
/// The sign of `q` counts, unlike in `to_rotation_vector`. A negative real number gives pi along x, and zero a w of
/// minus infinity.
template <detail::OneOf<Quatf, Quatd>... Q>
    requires(sizeof...(Q) == 1)
RAUM_FUNC auto log(const Q&... q) noexcept {
    return detail::quat_log(q...);
}

/// Turns one unit quaternion toward another the short way round, closing half of the angle in each `half_life`,
/// whatever the frame time `dt`. If no time passes it gives `current`; otherwise a half-life of zero gives `target`. It
/// keeps a unit length, and arrives exactly if `dt` is at least 1/4096 of the half-life.
template <Floating T>
RAUM_FUNC Quat<T> damp(const Quat<T>& current, const Quat<T>& target, detail::Yielding<T> half_life,
                       detail::Yielding<T> dt) noexcept {
    const detail::Decay<T> by = detail::decay(half_life.value, dt.value);
    if (by.weight == 0) return by.from_target ? target : current;
    const Quat<T> goal = dot(current, target) < 0 ? -target : target;
    // A chord whose square is less than this is within a rounding of its arc, and along it each component arrives.
    constexpr T straight = 8 * detail::epsilon<T>;
    if (distance_squared(current.xyzw(), goal.xyzw()) > straight)
        return normalize(by.from_target ? slerp(goal, current, by.weight) : slerp(current, goal, -by.weight));
    const auto closer = [by](const T& from, const T& to) RAUM_LAMBDA { return detail::approach(from, to, by); };
    const Vec4<T> moved = detail::by_component(closer, current.xyzw(), goal.xyzw());
    // A component whose target is zero would otherwise go on halving through the subnormal numbers.
    return max_component(abs(moved - goal.xyzw())) < detail::epsilon<T> / 4 ? target : Quat<T>::from_xyzw(moved);
}

}  // namespace raum::inline RAUM_ISA
