/// @file
/// Converting among the transform types.
#pragma once

#include <raum/transform/affine.hpp>
#include <raum/transform/dual_quat.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A type that keeps its rotation as a quaternion.
template <class X>
concept HasQuat = Transform3<X> && (!scales<X> || is_same<X, Transform<typename X::Scalar>>);

template <HasQuat X>
RAUM_FAST Quat<typename X::Scalar> rotation_in(const X& x) noexcept {
    if constexpr (!translates<X>)
        return x;
    else if constexpr (is_same<X, DualQuat<typename X::Scalar>>)
        return x.real;
    else
        return x.rotation;
}

/// `to_mat4` of a type with a quaternion, with the operations of `rotation_matrix` in the same order.
template <Quad Q, HasQuat X, Real T = typename Q::Scalar>
RAUM_FAST Mat4<T> quat_transform_matrix(const X& x, const Vec3<T>& origin) noexcept {
    const Q q = to_quad<Q>(rotation_in(x));
    const Q twice = q + q;
    const Q squares = twice * q;
    const Q diagonal = (Q::splat(T(1)) - (shuffle<1, 2, 0, 0>(squares) + shuffle<2, 0, 1, 1>(squares))).without_w();
    // The lanes are the planes xy, yz and zx.
    const Q even = twice * shuffle<1, 2, 0, 0>(q);
    const Q odd = shuffle<2, 0, 1, 1>(q) * broadcast<3>(twice);
    const Q plus = even + odd;
    const Q minus = even - odd;
    const Q with_plus = shuffle<0, 3, 0, 1>(diagonal, plus);
    const Q with_minus = shuffle<1, 3, 0, 2>(diagonal, minus);
    const QuadColumns<Q> m{shuffle<0, 2, 3, 1>(with_plus, with_minus), shuffle<2, 0, 3, 1>(with_minus, with_plus),
                           shuffle<0, 2, 2, 3>(shuffle<2, 2, 1, 1>(plus, minus), diagonal),
                           Q::make(origin.x, origin.y, origin.z, T(1))};
    if constexpr (scales<X>) {
        // The zeros of the last row are not scaled, which could make them -0 or NaN.
        const Q scale = Q::make(x.scale.x, x.scale.y, x.scale.z).without_w();
        return QuadColumns<Q>{m.c0 * shuffle<0, 0, 0, 3>(scale), m.c1 * shuffle<1, 1, 1, 3>(scale),
                              m.c2 * shuffle<2, 2, 2, 3>(scale), m.c3}
            .to_matrix();
    } else {
        return m.to_matrix();
    }
}

/// The transform without its translation, as a Mat2 or a Mat3.
template <AnyTransform X>
RAUM_FAST Mat<typename X::Scalar, transform_dimension<X>> linear_part(const X& x) noexcept {
    using T = typename X::Scalar;
    if constexpr (!scales<X>) {
        return rotation_matrix(rotation_in(x).xyzw());
    } else if constexpr (HasQuat<X>) {
        const Mat3<T> turn = rotation_matrix(x.rotation.xyzw());
        return Mat3<T>::from_columns(turn[0] * x.scale.x, turn[1] * x.scale.y, turn[2] * x.scale.z);
    } else if constexpr (is_same<X, Mat4<T>>) {
        return Mat3<T>::from_columns(x[0].xyz(), x[1].xyz(), x[2].xyz());
    } else if constexpr (translates<X>) {
        return x.linear;
    } else {
        return x;
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Where a transform of any type takes the origin.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> translation_of(const X& x) noexcept {
    using T = typename X::Scalar;
    if constexpr (!detail::translates<X>)
        return detail::VecFor<X>::zero();
    else if constexpr (detail::is_same<X, Mat4<T>>)
        return x[3].xyz();
    else if constexpr (detail::is_same<X, DualQuat<T>>)
        return (x.dual * conjugate(x.real)).xyz() * T(2);
    else if constexpr (detail::HasQuat<X>)
        return x.translation;
    else
        return x.origin;
}

/// A 3D transform without its translation: the upper left 3x3 part of its matrix.
template <detail::Transform3 X>
RAUM_FAST Mat3<typename X::Scalar> to_mat3(const X& x) noexcept {
    return detail::linear_part(x);
}

/// The same 3D transform as a 4x4 matrix.
template <detail::Transform3 X>
RAUM_FAST Mat4<typename X::Scalar> to_mat4(const X& x) noexcept {
    using T = typename X::Scalar;
    if constexpr (detail::HasQuat<X> && detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED())
            return detail::quat_transform_matrix<detail::FastestQuad<T>>(x, translation_of(x));
    }
    if constexpr (detail::is_same<X, Mat4<T>>)
        return x;
    else
        return detail::homogeneous(to_mat3(x), translation_of(x));
}

/// A 2D transform as a 4x4 matrix that leaves z as it is.
template <detail::AnyTransform X>
    requires(detail::transform_dimension<X> == 2)
RAUM_FAST Mat4<typename X::Scalar> to_mat4(const X& x) noexcept {
    using T = typename X::Scalar;
    const Mat2<T> linear = detail::linear_part(x);
    return detail::homogeneous(Mat3<T>::from_columns({linear[0], T(0)}, {linear[1], T(0)}, Vec3<T>::unit_z()),
                               {translation_of(x), T(0)});
}

/// The same 3D transform as a 3x4 matrix. The last row of a `Mat4` is not read.
template <detail::Transform3 X>
RAUM_FAST Affine3<typename X::Scalar> to_affine3(const X& x) noexcept {
    return {to_mat3(x), translation_of(x)};
}

/// The rotation of a 3D transform. A matrix must have no scale, shear or mirror (else use `decompose`), and gives a
/// unit quaternion with w >= 0.
template <detail::Transform3 X>
RAUM_FAST Quat<typename X::Scalar> to_quat(const X& x) noexcept {
    if constexpr (detail::HasQuat<X>)
        return detail::rotation_in(x);
    else
        return Quat<typename X::Scalar>::from_xyzw(detail::quaternion_of_matrix(to_mat3(x)));
}

/// The translation and the rotation of a 3D transform. A matrix must have no scale, shear or mirror; the scale of a
/// `Transform` is left out.
template <detail::Transform3 X>
RAUM_FAST Pose<typename X::Scalar> to_pose(const X& x) noexcept {
    return {translation_of(x), to_quat(x)};
}

/// A `Quat`, `Pose` or `DualQuat` as a `Transform`. For a matrix, use `decompose`.
template <detail::Transform3 X>
    requires(!detail::scales<X>)
RAUM_FAST Transform<typename X::Scalar> to_transform(const X& x) noexcept {
    return {translation_of(x), to_quat(x)};
}

}  // namespace raum::inline RAUM_ISA
