/// @file
/// Applying a transform of any type to points, vectors and normals.
#pragma once

#include <raum/transform/compose.hpp>

namespace raum::inline RAUM_ISA {

/// Transforms a direction or a displacement, which translation does not affect.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> transform_vector(const X& x, const detail::VecFor<X>& v) noexcept {
    if constexpr (!detail::scales<X>)
        return detail::rotation_in(x) * v;
    else if constexpr (detail::HasQuat<X>)
        return x.rotation * (x.scale * v);
    else
        return detail::linear_part(x) * v;
}

/// Transforms a position. The last row of a `Mat4` is not read: for a projection, use `project_point`.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> transform_point(const X& x, const detail::VecFor<X>& p) noexcept {
    using T = typename X::Scalar;
    if constexpr (detail::is_same<X, Mat4<T>>)
        return (x * Vec4<T>{p, T(1)}).xyz();
    else if constexpr (detail::translates<X>)
        return transform_vector(x, p) + translation_of(x);
    else
        return transform_vector(x, p);
}

/// Transforms a position, and divides by the resulting w.
template <Real T>
RAUM_FAST Vec3<T> project_point(const Mat4<T>& m, const Vec3<T>& p) noexcept {
    return perspective_divide(m * Vec4<T>{p, T(1)});
}

/// The unit normal of a transformed surface. It stays perpendicular under any scale or shear, and outward under a
/// mirror. It is zero if `normal` is, or if the transform collapses the surface.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> transform_normal(const X& x, const detail::VecFor<X>& normal) noexcept {
    using T = typename X::Scalar;
    constexpr int n = detail::transform_dimension<X>;
    if constexpr (!detail::scales<X>) {
        return normalize(transform_vector(x, detail::rescaled(normal)));
    } else {
        // Each column is brought to a length of about 1, and its factor moves to the normal, so that no scale is too
        // large.
        const Mat<T, n> linear = detail::linear_part(x);
        Vec<T, n> scales;
        for (int c = 0; c < n; ++c) scales[c] = detail::unit_scale(linear[c]);
        const auto shape = detail::by_column<T, n>([&](int c) RAUM_LAMBDA { return linear[c] * scales[c]; });
        const Vec<T, n> turned =
            detail::cofactors(shape) * detail::rescaled(detail::rescaled(normal) * T(0.25f) * scales);
        return normalize(select(determinant(shape) < T(0), -turned, turned));
    }
}

/// Undoes `transform_vector`. The transform must be invertible.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> inverse_transform_vector(const X& x, const detail::VecFor<X>& v) noexcept {
    if constexpr (!detail::scales<X>)
        return conjugate(detail::rotation_in(x)) * v;
    else if constexpr (detail::HasQuat<X>)
        return conjugate(x.rotation) * v / x.scale;
    else
        return inverse(detail::linear_part(x)) * v;
}

/// Undoes `transform_point`: the translation first, then the rest. The transform must be invertible.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> inverse_transform_point(const X& x, const detail::VecFor<X>& p) noexcept {
    return inverse_transform_vector(x, p - translation_of(x));
}

}  // namespace raum::inline RAUM_ISA
