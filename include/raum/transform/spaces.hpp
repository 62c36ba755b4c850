/// @file
/// The same thing in another space: about a pivot, or measured from another origin.
#pragma once

#include <raum/transform/apply.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `x` with its translation replaced. A type that has none becomes the smallest that has. Not for a Mat4.
template <AnyTransform X>
RAUM_FAST auto with_translation(const X& x, const VecFor<X>& offset) noexcept {
    using T = typename X::Scalar;
    if constexpr (is_same<X, DualQuat<T>>)
        return X(Pose<T>{offset, x.real});
    else if constexpr (!scales<X>)
        return Pose<T>{offset, rotation_in(x)};
    else if constexpr (HasQuat<X>)
        return X{offset, x.rotation, x.scale};
    else
        return Affine<T, transform_dimension<X>>(linear_part(x), offset);
}

/// Its `Type` is the same transform or shape in float.
template <class X>
struct InFloat;
template <template <class> class X>
struct InFloat<X<double>> {
    using Type = X<float>;
};
template <template <class, int> class X, int N>
struct InFloat<X<double, N>> {
    using Type = X<float, N>;
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// `x`, acting about `pivot` instead of the origin: a rotation or a scale holds that point fixed. A `Mat2` gives an
/// `Affine2`, a `Mat3` an `Affine3` and a `Quat` a `Pose`; other types stay as they are.
template <detail::AnyTransform X>
RAUM_FAST auto about(const detail::VecFor<X>& pivot, const X& x) noexcept {
    if constexpr (detail::kind_of<X>.projects)
        return X::translation(pivot) * x * X::translation(-pivot);
    else
        return detail::with_translation(x, pivot - transform_vector(x, pivot) + translation_of(x));
}

/// A point in float, measured from `origin`. With the camera's position as the origin, what is near it does not jitter,
/// however large the world.
template <int N = 3>
RAUM_FAST Vec<float, N> relative_to(const Vec<double, N>& origin, const Vec<double, N>& p) noexcept {
    return Vec<float, N>(p - origin);
}

/// A transform in float that gives the same points, measured from `origin`.
template <detail::AnyTransform X>
    requires(detail::translates<X> && detail::is_same<typename X::Scalar, double>)
RAUM_FAST typename detail::InFloat<X>::Type relative_to(const detail::VecFor<X>& origin, const X& x) noexcept {
    using Narrow = typename detail::InFloat<X>::Type;
    if constexpr (detail::kind_of<X>.projects) {
        const Vec4d offset{origin, 0};
        return detail::by_column<float, 4>([&](int c) RAUM_LAMBDA { return Vec4f(x[c] - offset * x[c].w); });
    } else {
        return Narrow(detail::with_translation(x, translation_of(x) - origin));
    }
}

}  // namespace raum::inline RAUM_ISA
