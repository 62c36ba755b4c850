/// @file
/// Taking a matrix apart into a translation, a rotation and a scale.
#pragma once

#include <raum/transform/conversions.hpp>
#include <raum/transform/polar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The scale that is left once the rotation nearest to `guide` is taken out. A mirror goes into its x.
template <Double T>
RAUM_FUNC Transform<T> split_along(const Affine3<T>& x, Mat3<T> guide) noexcept {
    if (mirrors(x.linear)) guide[0] = -guide[0];
    const Mat3<T> turn = nearest_rotation(guide);
    return {x.origin, to_quat(turn), {dot(turn[0], x.linear[0]), dot(turn[1], x.linear[1]), dot(turn[2], x.linear[2])}};
}

/// None if the cosine between two columns is more than the roundings of a long chain of products in T can leave.
template <Floating T>
RAUM_FUNC std::optional<Deferred<Transformd, T>> split_exactly(const Affine3d& x) noexcept {
    constexpr double tolerance = 256 * static_cast<double>(epsilon<T>);
    // A subnormal column has lost digits of its direction, and counts for that much less.
    constexpr double whole = smallest_normal<T>;
    Mat3d axes;
    for (int c = 0; c < 3; ++c) {
        axes[c] = normalize(x.linear[c]) * (component_min(max_component(abs(x.linear[c])), whole) / whole);
    }
    const Vec3<Precise<T>> cosines{dot(axes[0], axes[1]), dot(axes[1], axes[2]), dot(axes[2], axes[0])};
    if (!all_of(is_less_or_equal(abs(cosines), tolerance))) return std::nullopt;
    return split_along(x, axes);
}

/// Whether the last row is more than a factor by which to divide.
template <Floating T>
RAUM_FAST bool has_perspective(const Mat4<T>& m) noexcept {
    return m.row(3).xyz() != Vec3<T>::zero() || m(3, 3) == 0;
}

/// In double. The last row of a Mat4 is divided out, or left out if it has perspective.
template <Transform3 X>
RAUM_FUNC Affine3d wide_affine(const X& x) noexcept {
    const Mat4d m(to_mat4(x));
    return to_affine3(has_perspective(m) ? m : m / m(3, 3));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The `Transform` that a matrix is. Tiny and zero scales work, and a mirror goes into `scale.x`. None if it has
/// perspective, is not finite, or has more shear than 256 roundings could explain.
template <detail::Transform3 X>
    requires Floating<typename X::Scalar>
RAUM_FUNC std::optional<Transform<typename X::Scalar>> decompose(const X& x) noexcept {
    using T = typename X::Scalar;
    if (!is_finite(x) || detail::has_perspective(to_mat4(x))) return std::nullopt;
    const auto parts = detail::split_exactly<T>(detail::wide_affine(x));
    if (!parts) return std::nullopt;
    return detail::narrowed<Transform<T>>(*parts);
}

/// Like `decompose`, but it always answers: with the nearest rotation, and without the shear and the perspective.
template <detail::Transform3 X>
    requires Floating<typename X::Scalar>
RAUM_FUNC Transform<typename X::Scalar> decompose_nearest(const X& x) noexcept {
    using T = typename X::Scalar;
    const Affine3d wide = detail::wide_affine(x);
    const auto parts = detail::split_exactly<T>(wide);
    return Transform<T>(parts ? *parts : detail::split_along(wide, wide.linear));
}

}  // namespace raum::inline RAUM_ISA
