/// @file
/// What each transform type can hold.
#pragma once

#include <raum/base/traits.hpp>

namespace raum::detail {

struct Kind {
    int dimension = 0;  ///< 0 for a type that is no transform.
    bool scales = false;
    bool translates = false;
    bool projects = false;
};

template <class X>
inline constexpr Kind kind_of{};
template <Real T, int N>
inline constexpr Kind kind_of<Mat<T, N>>{N == 2 ? 2 : 3, true, N == 4, N == 4};
template <Real T, int N>
inline constexpr Kind kind_of<Affine<T, N>>{N, true, true};
template <Real T>
inline constexpr Kind kind_of<Transform<T>>{3, true, true};
template <Real T>
inline constexpr Kind kind_of<Quat<T>>{3};
template <Real T>
inline constexpr Kind kind_of<Pose<T>>{3, false, true};
template <Real T>
inline constexpr Kind kind_of<DualQuat<T>>{3, false, true};

/// 2 or 3: the dimension that a transform acts on. It is 0 for other types.
template <class X>
RAUM_CONSTANT int transform_dimension = kind_of<X>.dimension;

/// A `Mat`, `Affine`, `Quat`, `Pose`, `Transform` or `DualQuat`.
template <class X>
concept AnyTransform = transform_dimension<X> != 0;

/// Whether a transform type can scale: a `Mat`, an `Affine` or a `Transform`.
template <AnyTransform X>
inline constexpr bool scales = kind_of<X>.scales;
/// Whether a transform type holds a translation: all but `Mat2`, `Mat3` and `Quat`.
template <AnyTransform X>
inline constexpr bool translates = kind_of<X>.translates;

/// A 3D transform of any type.
template <class X>
concept Transform3 = transform_dimension<X> == 3;

/// A transform of any type that acts on `Vec<T, N>`.
template <class X, class T, int N>
concept TransformOf = transform_dimension<X> == N && is_same<typename X::Scalar, T>;

/// The vector type that a transform acts on.
template <AnyTransform X>
using VecFor = Vec<typename X::Scalar, transform_dimension<X>>;

}  // namespace raum::detail
