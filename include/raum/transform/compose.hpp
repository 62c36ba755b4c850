/// @file
/// Products and inverses whose result is of another type than their operands.
#pragma once

#include <raum/transform/conversions.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `x` in the smallest type that is closed under products and can hold both an `X` and an `Other`.
template <AnyTransform Other, AnyTransform X>
RAUM_FAST auto promoted_beside(const X& x) noexcept {
    constexpr Kind a = kind_of<X>;
    constexpr Kind b = kind_of<Other>;
    if constexpr (a.projects || b.projects)
        return to_mat4(x);
    else if constexpr (!a.scales && !b.scales)
        return to_pose(x);
    else if constexpr (a.translates || b.translates)
        return Affine<typename X::Scalar, a.dimension>(linear_part(x), translation_of(x));
    else
        return linear_part(x);
}

/// A transform of the same number type and dimension as `A`.
template <class B, class A>
concept Composable = TransformOf<B, typename A::Scalar, transform_dimension<A>>;

/// The affine map with the inverse `linear`, which undoes the translation `offset` too.
template <Quad Q>
RAUM_FAST Mat4<typename Q::Scalar> homogeneous_inverse(const QuadBasis<Q>& linear, const Q& offset) noexcept {
    using T = typename Q::Scalar;
    const Q origin = blend_lanes<8>(-linear.times(offset), Q::splat(T(1)));
    return QuadColumns<Q>{linear.c0.without_w(), linear.c1.without_w(), linear.c2.without_w(), origin}.to_matrix();
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The product of two transforms of different types, or of two `Transform`: it applies `b` first. The result is the
/// first of `Pose`, `Mat2` or `Mat3`, `Affine2` or `Affine3`, and `Mat4` that can hold it.
template <detail::AnyTransform A, detail::Composable<A> B>
    requires(!detail::is_same<A, B> || detail::is_same<A, Transform<typename A::Scalar>>)
RAUM_FAST auto operator*(const A& a, const B& b) noexcept {
    return detail::promoted_beside<B>(a) * detail::promoted_beside<A>(b);
}

/// `a = a * b`, where the product has the type of `a`.
template <detail::AnyTransform A, detail::Composable<A> B>
    requires detail::is_same<A, decltype(A() * B())>
RAUM_INLINE constexpr A& operator*=(A& a, const B& b) noexcept {
    return a = a * b;
}

/// The transforms in the order in which they apply, as DirectX writes them: `chain(r, t, s)` is `s * t * r`.
template <detail::AnyTransform First, detail::Composable<First>... Rest>
RAUM_FAST auto chain(const First& first, const Rest&... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return first;
    else
        return chain(rest...) * first;
}

/// The inverse, which has shear if the scale is not uniform. A zero scale gives infinities or NaN.
template <Real T>
RAUM_FAST Affine3<T> inverse(const Transform<T>& x) noexcept {
    const Mat3<T> back = to_mat3(conjugate(x.rotation));
    const Vec3<T> shrink = T(1) / x.scale;
    const Mat3<T> linear = Mat3<T>::from_columns(back[0] * shrink, back[1] * shrink, back[2] * shrink);
    return {linear, -(linear * x.translation)};
}

/// The inverse; none if a scale is zero, or if the inverse is not finite.
template <Floating T>
RAUM_FUNC std::optional<Affine3<T>> try_inverse(const Transform<T>& x) noexcept {
    // Within these bounds, the inverse of a finite transform is finite.
    constexpr T reach = T(0x1p40f);
    if (RAUM_LIKELY(min_component(abs(x.scale)) > 1 / reach && max_component(abs(x.translation)) < reach)) {
        const Affine3<T> back = inverse(x);
        if (RAUM_LIKELY(is_finite(back.origin))) return back;
    }
    if (!(min_component(abs(x.scale)) > 0)) return std::nullopt;
    return detail::narrowed<Affine3<T>>(inverse(Transformd(x)));
}

/// The inverse of a matrix whose last row is 0, 0, 0, 1.
template <Real T>
RAUM_FAST Mat4<T> inverse_affine(const Mat4<T>& m) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        using Q = detail::FastestQuad<T>;
        if (!RAUM_CONSTANT_EVALUATED())
            return detail::homogeneous_inverse(detail::inverse3(detail::QuadBasis<Q>::of(m)), Q::load(m[3]));
    }
    return to_mat4(inverse(to_affine3(m)));
}

/// The inverse of a rotation followed by a translation, such as a view matrix.
template <Real T>
RAUM_FAST Mat4<T> inverse_rigid(const Mat4<T>& m) noexcept {
    if constexpr (detail::has_native_quad<T>) {
        using Q = detail::FastestQuad<T>;
        if (!RAUM_CONSTANT_EVALUATED())
            return detail::homogeneous_inverse(detail::QuadBasis<Q>::of(m).transposed(), Q::load(m[3]));
    }
    return to_mat4(inverse_rigid(to_affine3(m)));
}

}  // namespace raum::inline RAUM_ISA
