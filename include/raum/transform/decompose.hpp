/// @file
/// Taking a matrix apart into a translation, a rotation and a scale.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/transform/conversions.hpp>
#include <raum/transform/polar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The scale that is left once the rotation nearest to `guide` is taken out. A mirror goes into its x.
template <Floating T>
RAUM_FUNC Transform<T> split_along(const Affine3<T>& x, Mat3<T> guide) noexcept {
    if (mirrors(x.linear)) guide[0] = -guide[0];
    const Mat3<T> turn = nearest_rotation(guide);
    return {x.origin, to_quat(turn), {dot(turn[0], x.linear[0]), dot(turn[1], x.linear[1]), dot(turn[2], x.linear[2])}};
}

/// The largest cosine between two columns that is not shear: what the roundings of a long chain of products can leave.
template <Floating T>
RAUM_CONSTANT T most_lean = 256 * epsilon<T>;

/// None if `x` has shear, as judged for a matrix of T.
template <Floating T>
RAUM_FUNC Maybe<Transformd> split_exactly(const Affine3d& x) noexcept {
    // A subnormal column has lost digits of its direction, and counts for that much less.
    constexpr double whole = smallest_normal<T>;
    Mat3d axes;
    for (int c = 0; c < 3; ++c) {
        axes[c] = normalize(x.linear[c]) * (component_min(max_component(abs(x.linear[c])), whole) / whole);
    }
    const Vec3d cosines{dot(axes[0], axes[1]), dot(axes[1], axes[2]), dot(axes[2], axes[0])};
    if (!all_of(is_less_or_equal(abs(cosines), double{most_lean<T>}))) return std::nullopt;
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

template <Transform3 X, Floating T = typename X::Scalar>
RAUM_COLD std::optional<Transform<T>> careful_decompose(const X& x) noexcept {
    if (!is_finite(x) || has_perspective(to_mat4(x))) return std::nullopt;
    const auto parts = split_exactly<T>(wide_affine(x));
    if (!parts) return std::nullopt;
    return narrowed<Transform<T>>(*parts);
}

template <Transform3 X, Floating T = typename X::Scalar>
RAUM_COLD Transform<T> careful_decompose_nearest(const X& x) noexcept {
    const Affine3d wide = wide_affine(x);
    const auto parts = split_exactly<T>(wide);
    return Transform<T>(parts ? *parts : split_along(wide, wide.linear));
}

/// The rotation nearest to a matrix, given by its rows, that is within `most_lean` of one. Its quaternion is the
/// leading eigenvector of the matrix 4 q q^T that `multiple_of_quaternion` takes a row of (Bar-Itzhack, 2000). That row
/// is off by the lean, and one more product with the matrix squares the error, and makes it four times as long.
template <Quad Q, Floating T = typename Q::Scalar>
RAUM_FAST Quat<T> nearest_quaternion(const QuadBasis<Q>& rows) noexcept {
    const auto& [x, y, z] = rows;
    const Vec4<T> guess = multiple_of_quaternion(Mat3<T>::from_rows(to_vec3(x), to_vec3(y), to_vec3(z)));
    const Q q = to_quad<Q>(guess);

    // Each lane gets the element on the diagonal, and those that pair it with each other lane.
    const Q diagonal = broadcast<0>(x).times_plus(Q::make(1, -1, -1, 1), broadcast<1>(y) * Q::make(-1, 1, -1, 1)) +
                       broadcast<2>(z).times_plus(Q::make(-1, -1, 1, 1), Q::splat(1));
    const Q xy_zw = broadcast<1>(x).times_plus(Q::make(1, 1, -1, -1), broadcast<0>(y));
    const Q xz_yw = broadcast<0>(z).times_plus(Q::make(1, -1, 1, -1), broadcast<2>(x));
    const Q xw_yz = broadcast<2>(y).times_plus(Q::make(-1, 1, 1, -1), broadcast<1>(z));
    const Q better = xy_zw.times_plus(shuffle<1, 0, 3, 2>(q), diagonal * q) +
                     xw_yz.times_plus(shuffle<3, 2, 1, 0>(q), xz_yw * shuffle<2, 3, 0, 1>(q));
    return Quat<T>::from_xyzw(positive_unit(better, mul(sqrt(dot(guess, guess)), 4)));
}

/// Finds the parts of an ordinary transform: one that is affine, has scales whose cubes are in range, and clearly has
/// no shear. False for any other.
template <Quad Q, Transform3 X, Floating T = typename X::Scalar>
RAUM_FAST bool split_quickly(const X& x, Transform<T>& parts) noexcept {
    constexpr T reach = is_same<T, float> ? T(0x1p40f) : T(0x1p300);
    if ((RAUM_FAST_MATH || RAUM_CONSTANT_EVALUATED()) && !is_finite(x)) return false;
    const Mat4<T> matrix = to_mat4(x);
    const auto m = QuadColumns<Q>::load(matrix);
    QuadColumns<Q> rows = m;
    transpose_lanes(rows.c0, rows.c1, rows.c2, rows.c3);

    // From here on each lane is a column, and the last repeats the third.
    const QuadBasis<Q> linear = QuadBasis<Q>{m.c0, m.c1, m.c2}.transposed();
    const Q extent = linear.c0.magnitudes().larger(linear.c1.magnitudes()).larger(linear.c2.magnitudes());
    const auto is_affine = rows.c3.equals(Q::make(0, 0, 0, 1)) && m.c3.magnitudes() <= Q::splat(largest<T>);
    if (!(is_affine && extent < Q::splat(reach) && extent > Q::splat(1 / reach)).all()) return false;

    const auto dots_with = [&](const Q& a, const Q& b, const Q& c)
                               RAUM_LAMBDA { return linear.c2.times_plus(c, linear.c1.times_plus(b, linear.c0 * a)); };
    const auto next = [](const Q& q) RAUM_LAMBDA { return shuffle<1, 2, 0, 0>(q); };
    Q scale = dots_with(linear.c0, linear.c1, linear.c2).square_roots();
    // A cosine is off by less than 3 epsilon, so a verdict here is that of `split_exactly`.
    const Q overlap = dots_with(next(linear.c0), next(linear.c1), next(linear.c2));
    if (!(overlap.magnitudes() <= scale * next(scale) * Q::splat(most_lean<T> - 8 * epsilon<T>)).all()) return false;

    const Q across = linear.c1 * next(linear.c2) - next(linear.c1) * linear.c2;
    const Q terms = linear.c0 * next(across);
    if (terms.template lane<0>() + terms.template lane<1>() + terms.template lane<2>() < 0) {
        scale = scale.template negate<true, false, false, false>();
    }
    parts = {to_vec3(m.c3), nearest_quaternion(QuadBasis<Q>{linear.c0 / scale, linear.c1 / scale, linear.c2 / scale}),
             to_vec3(scale)};
    return true;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The `Transform` that a matrix is. Tiny and zero scales work, and a mirror goes into `scale.x`. None if it has
/// perspective, is not finite, or has more shear than 256 roundings could explain.
template <detail::Transform3 X>
    requires Floating<typename X::Scalar>
RAUM_FUNC std::optional<Transform<typename X::Scalar>> decompose(const X& x) noexcept {
    using T = typename X::Scalar;
    Transform<T> parts{};
    if (RAUM_LIKELY(RAUM_ON_QUADS(T, detail::split_quickly, x, parts))) return parts;
    return detail::careful_decompose(x);
}

/// Like `decompose`, but it always answers: with the nearest rotation, and without the shear and the perspective.
template <detail::Transform3 X>
    requires Floating<typename X::Scalar>
RAUM_FUNC Transform<typename X::Scalar> decompose_nearest(const X& x) noexcept {
    using T = typename X::Scalar;
    Transform<T> parts{};
    if (RAUM_LIKELY(RAUM_ON_QUADS(T, detail::split_quickly, x, parts))) return parts;
    return detail::careful_decompose_nearest(x);
}

}  // namespace raum::inline RAUM_ISA
