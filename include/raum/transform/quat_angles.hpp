/// @file
/// Taking a rotation apart into axes and angles. A quaternion need not be of unit length here, except for
/// `swing_twist`, and zero is no turn.
#pragma once

#include <raum/core/vec_angles.hpp>
#include <raum/transform/quat.hpp>

namespace raum {

/// The result of `to_axis_angle`.
template <Real T>
struct AxisAngle {
    using Scalar = T;  ///< The number type.

    Vec3<T> axis;    ///< A unit vector.
    Angle<T> angle;  ///< The turn about it, in [0°, 180°].

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const AxisAngle&) const noexcept = default;
};

/// The result of `swing_twist`: the rotation is `swing * twist`.
template <Real T>
struct SwingTwist {
    using Scalar = T;  ///< The number type.

    Quat<T> swing;  ///< The shortest turn that takes the axis to where the rotation takes it.
    Quat<T> twist;  ///< The turn about the axis.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const SwingTwist&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The angle of the turn from one rotation to another, in [0°, 180°]. `q` and `-q` are 0° apart.
template <Real T>
RAUM_FAST Angle<T> angle_between(const Quat<T>& a, const Quat<T>& b) noexcept {
    const SinCos<T> half = detail::scaled_sincos(a.xyzw(), b.xyzw());
    return arctan2(half.sin, abs(half.cos)) * T(2);
}

/// The axis and the angle, accurate for tiny turns too. No turn at all is 0° about x.
template <Real T>
RAUM_FAST AxisAngle<T> to_axis_angle(const Quat<T>& rotation) noexcept {
    const Vec4<T> q = detail::rescaled(rotation.xyzw());
    const Vec3<T> along = select(q.w < T(0), T(0) - q.xyz(), q.xyz());
    return {normalize_or(along, Vec3<T>::unit_x()), arctan2(length(along), abs(q.w)) * T(2)};
}

/// The axis times the angle in radians, which is at most π.
template <Real T>
RAUM_FAST Vec3<T> to_rotation_vector(const Quat<T>& q) noexcept {
    const AxisAngle<T> turn = to_axis_angle(q);
    return turn.axis * turn.angle.radians();
}

/// The Euler angles of a rotation. `first` and `third` are in (-180°, 180°]; `second` is in [-90°, 90°], or in
/// [0°, 180°] if the order repeats an axis. In gimbal lock, `third` is zero.
// Bernardes and Viollet, "Quaternion to Euler angles conversion: A direct, general and computationally efficient
// method", 2022.
template <Floating T>
RAUM_FUNC Euler<T> to_euler(const Quat<T>& rotation, EulerOrder order = EulerOrder::yxz) noexcept {
    const int i = detail::axis_of(order, 0);
    const int j = detail::axis_of(order, 1);
    const bool repeats = detail::axis_of(order, 2) == i;
    const double parity = j == (i + 1) % 3 ? 1 : -1;
    const Vec4<detail::Precise<T>> q =
        rotation.xyzw() == Vec4<T>::zero() ? Vec4d::unit_w() : detail::rescaled(Vec4d(rotation.xyzw()));

    // The directions of these two are half the sum and half the difference of the outer angles. A quarter turn about
    // the second axis makes any order one that repeats.
    const Vec2<detail::Precise<T>> near_pair{q.w, q[i]};
    const Vec2<detail::Precise<T>> far_pair{q[j], detail::mul(q[3 - i - j], parity)};
    const Vec2<detail::Precise<T>> sum = repeats ? near_pair : near_pair - far_pair;
    const Vec2<detail::Precise<T>> difference = repeats ? far_pair : near_pair + far_pair;

    constexpr double rounding = 1.5 * static_cast<double>(detail::epsilon<T>);
    const bool no_difference = length(difference) <= rounding * length(sum);
    const bool no_sum = !no_difference && length(sum) <= rounding * length(difference);
    const Angle<detail::Precise<T>> half_sum = no_sum ? arctan2(difference.y, difference.x) : arctan2(sum.y, sum.x);
    const Angle<detail::Precise<T>> half_difference = no_difference ? half_sum : arctan2(difference.y, difference.x);
    const Angle<detail::Precise<T>> tilt =
        arctan2(no_difference ? 0 : length(difference), no_sum ? 0 : length(sum)) * 2;

    // The second wrap is for an angle that rounds to -180°.
    const auto narrow = [](const Angled& angle) { return wrap(Angle<T>(wrap(angle))); };
    return {narrow(half_sum + half_difference), Angle<T>(repeats ? tilt : tilt - degrees(90.0)),
            narrow((half_sum - half_difference) * (repeats ? 1 : -parity)), order};
}

/// Splits a unit quaternion into a twist about `axis`, which may have any length, and a swing after it. A zero axis, or
/// a swing of 180°, has no twist.
template <Real T>
RAUM_FAST SwingTwist<T> swing_twist(const Quat<T>& q, const Vec3<T>& axis) noexcept {
    const Vec3<T> unit = normalize(axis);
    const Vec2<T> half = normalize_or(Vec2<T>{q.w, dot(q.xyz(), unit)}, Vec2<T>::unit_x());
    const Quat<T> twist = Quat<T>::from_xyzw({unit * half.y, half.x});
    return {q * conjugate(twist), twist};
}

/// The orientation after `dt` at a constant angular velocity, given in world space and in radians per unit of time.
/// It is exact for a step of any size, and of unit length, so it does not drift.
template <Real T>
RAUM_FAST Quat<T> integrate(const Quat<T>& q, const Vec3<T>& angular_velocity, const detail::Given<T>& dt) noexcept {
    return normalize(Quat<T>::from_rotation_vector(angular_velocity * dt) * q);
}

}  // namespace raum::inline RAUM_ISA
