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

template <class X>
RAUM_CONSTANT int transform_dimension = kind_of<X>.dimension;

template <class X>
concept AnyTransform = transform_dimension<X> != 0;

template <AnyTransform X>
inline constexpr bool scales = kind_of<X>.scales;
template <AnyTransform X>
inline constexpr bool translates = kind_of<X>.translates;

template <class X>
concept Transform3 = transform_dimension<X> == 3;

template <class X, class T, int N>
concept TransformOf = transform_dimension<X> == N && is_same<typename X::Scalar, T>;

/// The vector type that a transform acts on.
template <AnyTransform X>
using VecFor = Vec<typename X::Scalar, transform_dimension<X>>;

}  // namespace raum::detail
