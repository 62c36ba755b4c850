/// @file
/// Applying a transform of any type to points, vectors and normals.
#pragma once

#include <raum/transform/compose.hpp>
#include <raum/transform/normals.hpp>

namespace raum::inline RAUM_ISA {

/// Transforms a direction or a displacement, which translation does not affect.
template <detail::AnyTransform X>
RAUM_FAST detail::VecFor<X> transform_vector(const X& x, const detail::VecFor<X>& v) noexcept {
    using T = typename X::Scalar;
    // With the three operands and fused products of AVX, scalars keep up with a register, and have less latency.
    if constexpr (detail::is_same<X, Mat4<T>> && detail::has_native_quad<T> && !detail::has_octet<T>) {
        if (!RAUM_CONSTANT_EVALUATED())
            return detail::to_vec3(detail::QuadBasis<detail::FastestQuad<T>>::of(x).times(v));
    }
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
    if constexpr (detail::is_same<X, Affine3<T>> && detail::has_native_quad<T>) {
        using Q = detail::FastestQuad<T>;
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto thirds = detail::QuadThirds<Q>::of(x);
            return detail::to_vec3(detail::QuadBasis<Q>::of(thirds).times(p) + thirds.origin());
        }
    }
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
    const Vec4<T> clip = m * Vec4<T>{p, T(1)};
    if constexpr (detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto lanes = detail::FastestQuad<T>::load(clip);
            return detail::to_vec3(lanes / detail::broadcast<3>(lanes));
        }
    }
    return perspective_divide(clip);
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
