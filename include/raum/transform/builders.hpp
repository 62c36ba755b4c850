/// @file
/// The builders, each written once. A transform type inherits them, and offers those whose result it can hold.
#pragma once

#include <raum/transform/kinds.hpp>
#include <raum/transform/quat_formulas.hpp>
#include <raum/transform/rotation_formulas.hpp>

namespace raum::detail::members {

/// The builders of `Self`, which acts on N dimensions: `Mat4f::translation(v)`, `Quatf::rotation_y(a)`. `Mat` and
/// `Affine` can scale, and `Mat4`, `Affine` and `DualQuat` can translate.
// It is empty, and adds nothing to the layout.
template <AnyTransform Self, Real T, int N>
struct Builders {
    /// The number type.
    using Scalar = T;

    /// The transform that changes nothing.
    RAUM_FAST static Self identity() noexcept { return Self(); }

    /// Moves by `offset`.
    RAUM_FAST static Self translation(const Vec<T, N>& offset) noexcept
        requires translates<Self>
    {
        if constexpr (scales<Self>)
            return from_matrix(Mat<T, N>(), offset);
        else
            return Self(Pose<T>{offset, {}});
    }

    /// Scales each axis by its own factor.
    RAUM_FAST static Self scaling(const Vec<T, N>& factors) noexcept
        requires scales<Self>
    {
        return from_matrix(Mat<T, N>::from_diagonal(factors));
    }

    /// Scales every axis by `factor`.
    template <ScalarFor<T> S>
    RAUM_FAST static Self scaling(const S& factor) noexcept
        requires scales<Self>
    {
        return scaling(Vec<T, N>::splat(static_cast<T>(factor)));
    }

    /// Takes p to `p + factor * dot(normal, p) * direction`.
    RAUM_FAST static Self shearing(const Vec<T, N>& direction, const Vec<T, N>& normal, const T& factor) noexcept
        requires scales<Self>
    {
        return from_matrix(Mat<T, N>() + outer_product(direction * factor, normal));
    }

    /// Turns x toward y, in 2D.
    RAUM_FAST static Self rotation(const Angle<T>& angle) noexcept
        requires(N == 2)
    {
        return about_axis<2>(angle);
    }

    /// Turns y toward z.
    RAUM_FAST static Self rotation_x(const Angle<T>& angle) noexcept
        requires(N == 3)
    {
        return about_axis<0>(angle);
    }
    /// Turns z toward x.
    RAUM_FAST static Self rotation_y(const Angle<T>& angle) noexcept
        requires(N == 3)
    {
        return about_axis<1>(angle);
    }
    /// Turns x toward y.
    RAUM_FAST static Self rotation_z(const Angle<T>& angle) noexcept
        requires(N == 3)
    {
        return about_axis<2>(angle);
    }

    /// Turns about an axis of any length, in the sense of `rotation_z` about +z. A zero axis gives the identity.
    RAUM_FAST static Self rotation(const Vec3<T>& axis, const Angle<T>& angle) noexcept
        requires(N == 3)
    {
        if constexpr (scales<Self>)
            return from_matrix(detail::axis_rotation_matrix(axis, angle));
        else
            return from_quaternion(detail::quaternion_about(axis, angle));
    }

    /// The rotation of Euler angles: the product of the three turns.
    RAUM_FAST static Self rotation(const Euler<T>& euler) noexcept
        requires(N == 3)
    {
        if constexpr (scales<Self>)
            return from_matrix(detail::euler_matrix(euler));
        else
            return from_quaternion(detail::quaternion_of_euler(euler));
    }

    /// The rotation of a unit quaternion.
    template <OneOf<Quat<T>> Q>
    RAUM_FAST static Self rotation(const Q& q) noexcept
        requires(N == 3)
    {
        return from_quaternion(q.xyzw());
    }

    /// Turns about `v` by its length in radians. It undoes `to_rotation_vector`.
    RAUM_FAST static Self from_rotation_vector(const Vec3<T>& v) noexcept
        requires(N == 3)
    {
        if constexpr (scales<Self>)
            return rotation(v, Angle<T>::from_radians(length(v)));
        else
            return from_quaternion(detail::quaternion_of_rotation_vector(v));
    }

    /// The least turn that takes one direction to another; their lengths do not matter. Opposite directions give a half
    /// turn about some perpendicular, and a zero vector gives the identity.
    RAUM_FAST static Self rotation_between(const Vec<T, N>& from, const Vec<T, N>& to) noexcept {
        if constexpr (N == 2) {
            const Vec2<T> a = detail::with_safe_square(from);
            const Vec2<T> b = detail::with_safe_square(to);
            const Vec2<T> x_axis = normalize_or(Vec2<T>{dot(a, b), cross(a, b)}, Vec2<T>::unit_x());
            return from_matrix(Mat2<T>::from_columns(x_axis, perpendicular(x_axis)));
        } else {
            return from_quaternion(detail::quaternion_between(from, to));
        }
    }

    /// Turns a model so that its `model_forward` points along `direction`, and its `model_up` as near to `up` as it
    /// can. Lengths do not matter. If `up` is zero or along the direction, some perpendicular stands in for it, and a
    /// zero direction counts as `model_forward`.
    RAUM_FAST static Self look_rotation(const Vec3<T>& direction, const Vec3<T>& up,
                                        const Vec3<T>& model_forward = Vec3<T>::unit_z(),
                                        const Vec3<T>& model_up = Vec3<T>::unit_y()) noexcept
        requires(N == 3)
    {
        const Mat3<T> turn = detail::look_matrix(direction, up, model_forward, model_up);
        if constexpr (scales<Self>)
            return from_matrix(turn);
        else
            return from_quaternion(detail::quaternion_of_matrix(turn));
    }

private:
    template <int Axis>
    RAUM_FAST static Self about_axis(const Angle<T>& angle) noexcept {
        if constexpr (scales<Self>) {
            return from_matrix(detail::plane_rotation<N, (Axis + 1) % 3>(angle));
        } else {
            const SinCos<T> half = sincos(angle * T(0.5f));
            Vec4<T> q{T(0), T(0), T(0), half.cos};
            q[Axis] = half.sin;
            return from_quaternion(q);
        }
    }

    RAUM_FAST static Self from_matrix(const Mat<T, N>& linear, const Vec<T, N>& origin = Vec<T, N>::zero()) noexcept {
        if constexpr (is_same<Self, Mat4<T>>)
            return detail::homogeneous(linear, origin);
        else if constexpr (translates<Self>)
            return Self(linear, origin);
        else
            return linear;
    }

    RAUM_FAST static Self from_quaternion(const Vec4<T>& q) noexcept {
        if constexpr (scales<Self>)
            return from_matrix(detail::rotation_matrix(q));
        else if constexpr (translates<Self>)
            return Self(Pose<T>{Vec3<T>::zero(), Quat<T>::from_xyzw(q)});
        else
            return Self::from_xyzw(q);
    }
};

}  // namespace raum::detail::members
