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
    Angle<T> angle;  ///< The turn about it, in [0, 180] degrees.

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

namespace raum::detail::inline RAUM_ISA {

/// Whether a quaternion with this squared length is clear of overflow and underflow, as a rotation is.
template <Real T>
RAUM_FAST MaskOf<T> is_near_unit(const T& square) noexcept {
    return square > T(0.25f) && square < T(4);
}

/// `q` times a power of two that gives it a length of about 1.
template <Real T>
RAUM_FAST Vec4<T> near_unit(const Quat<T>& q) noexcept {
    const auto is_near = is_near_unit(square_to_check(q.xyzw()));
    if (RAUM_LIKELY(all_of(is_near))) return q.xyzw();
    return select(is_near, q.xyzw(), rescaled(q.xyzw()));
}

/// The vector part of `conjugate(from) * to`, which is exactly zero if they are equal or opposite.
template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Q conjugate_product(const Vec4<T>& from, const Vec4<T>& to) noexcept {
    const Q a = to_quad<Q>(from);
    const Q b = to_quad<Q>(to);
    return (broadcast<3>(a).times_rounded(b) - a.times_rounded(broadcast<3>(b))) - cross_lanes(a, b);
}

/// A turn as its axis times the sine of half its angle, that sine, and the cosine, all times one positive factor.
template <Real T>
struct HalfAngleTurn {
    Vec3<T> axis;
    T sin, cos;

    RAUM_FAST Angle<T> angle() const noexcept { return arctan2(sin, abs(cos)) * T(2); }
};

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST HalfAngleTurn<T> turn_between(const Quat<T>& from, const Quat<T>& to) noexcept {
    if (!RAUM_CONSTANT_EVALUATED()) {
        const Q axis = conjugate_product<Q>(from.xyzw(), to.xyzw());
        const Vec3<T> squares = to_vec3(axis * axis);
        const T square = squares.x + squares.y + squares.z;
        const T cos = dot(from, to);
        if (RAUM_LIKELY(all_of(is_safe_square(square) && is_near_unit(mul_add(cos, cos, square))))) {
            return {to_vec3(axis), sqrt(square), cos};
        }
    }
    // The factors are powers of two, so the digits are the same.
    const Vec4<T> a = rescaled(from.xyzw());
    const Vec4<T> b = rescaled(to.xyzw());
    const Vec3<T> axis = to_vec3(conjugate_product<Q>(a, b));
    return {axis, length(axis), dot(a, b)};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The angle of the turn from one rotation to another, in [0, 180] degrees. `q` and `-q` are 0 degrees apart.
template <Real T>
RAUM_FAST Angle<T> angle_between(const Quat<T>& a, const Quat<T>& b) noexcept {
    return RAUM_ON_QUADS(T, detail::turn_between, a, b).angle();
}

/// The axis and the angle, accurate for tiny turns too. No turn at all is 0 degrees about x.
template <Real T>
RAUM_FAST AxisAngle<T> to_axis_angle(const Quat<T>& rotation) noexcept {
    const Vec4<T> q = detail::near_unit(rotation);
    const T square = dot(q.xyz(), q.xyz());
    const auto safe = detail::is_safe_square(square);
    // Adding zero turns -0 into 0.
    const Vec3<T> along = q.xyz() * detail::copy_sign(T(1), q.w + T(0)) + T(0);
    T sine = sqrt(square);
    Vec3<T> axis = detail::divide_at_once(along, select(safe, sine, T(1)));
    if (!RAUM_LIKELY(all_of(safe))) {
        sine = select(safe, sine, length(along));
        axis = select(safe, axis, normalize_or(along, Vec3<T>::unit_x()));
    }
    return {axis, arctan2(sine, abs(q.w)) * T(2)};
}

/// The axis times the angle in radians, which is at most pi.
template <Real T>
RAUM_FAST Vec3<T> to_rotation_vector(const Quat<T>& q) noexcept {
    const AxisAngle<T> turn = to_axis_angle(q);
    return turn.axis * turn.angle.radians();
}

/// The Euler angles of a rotation. `first` and `third` are in (-180, 180] degrees; `second` is in [-90, 90] degrees, or
/// in [0, 180] degrees if the order repeats an axis. In gimbal lock, `third` is zero.
// Bernardes and Viollet, "Quaternion to Euler angles conversion: A direct, general and computationally efficient
// method", 2022.
template <Floating T>
RAUM_FUNC Euler<T> to_euler(const Quat<T>& rotation, EulerOrder order = EulerOrder::yxz) noexcept {
    const detail::EulerAxes axes = detail::EulerAxes::of(order);
    const Vec4d q(rotation.xyzw() == Vec4<T>::zero() ? Vec4<T>::unit_w() : detail::near_unit(rotation));

    // The directions of these two are half the sum and half the difference of the outer angles. A quarter turn about
    // the second axis makes any order one that repeats.
    const Vec2d near_pair{q.w, q[axes.i]};
    const Vec2d far_pair{q[axes.j], axes.mirrored ? -q[axes.k] : q[axes.k]};
    Vec2d sum = axes.repeats ? near_pair : near_pair - far_pair;
    Vec2d difference = axes.repeats ? far_pair : near_pair + far_pair;

    // The tangent of half the tilt is the ratio of their lengths.
    const double sum_square = dot(sum, sum);
    const double difference_square = dot(difference, difference);
    double tilt_sin = detail::mul(sqrt(detail::mul(sum_square, difference_square)), 2);
    const double tilt_cos = axes.repeats ? sum_square - difference_square : detail::mul(dot(near_pair, far_pair), -4);

    // In gimbal lock one of them is rounding error, and has no direction.
    constexpr double rounding = 1.5 * static_cast<double>(detail::epsilon<T>);
    if (difference_square <= rounding * rounding * sum_square) {
        difference = sum;
        tilt_sin = 0;
    } else if (sum_square <= rounding * rounding * difference_square) {
        sum = difference;
        tilt_sin = 0;
    }

    const auto direction = [](double y, double x) RAUM_LAMBDA {
        const Angle<T> angle = arctan2(static_cast<T>(y), static_cast<T>(x));
        return angle.degrees() == -180 ? -angle : angle;
    };
    const Vec2d opposite{difference.x, -difference.y};
    const double third_sin = cross(difference, sum);
    return {direction(cross(opposite, sum), dot(opposite, sum)),
            axes.repeats ? direction(tilt_sin, tilt_cos) : direction(-tilt_cos, tilt_sin),
            direction(axes.repeats || axes.mirrored ? third_sin : -third_sin, dot(difference, sum)), order};
}

/// Splits a unit quaternion into a twist about `axis`, which may have any length, and a swing after it. A zero axis, or
/// a swing of 180 degrees, has no twist. Nor has a rotation whose twist the roundings of its components could explain.
template <Real T>
RAUM_FAST SwingTwist<T> swing_twist(const Quat<T>& q, const Vec3<T>& axis) noexcept {
    const Vec3<T> unit = normalize(axis);
    // Near a swing of 180 degrees w is tiny too, so that any error left in the part along the axis would be a large
    // twist.
    const T along = dot(q.xyz(), unit);
    const T along_error = detail::mul(dot(abs(q.xyz()), abs(unit)), T(2 * detail::epsilon<T>));
    const Vec2<T> raw{q.w, select(abs(along) <= along_error, T(0), along)};
    // The components of a product of rotations are off by a few roundings of 1, however small they are.
    constexpr detail::Element<T> component_error = 4 * detail::epsilon<T>;
    const T square = dot(raw, raw);
    const auto half_turn = square <= T(component_error * component_error);
    const Vec2<T> half = select(half_turn, Vec2<T>::unit_x(), raw / sqrt(select(half_turn, T(1), square)));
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
