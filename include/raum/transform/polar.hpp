/// @file
/// The rotation nearest to a matrix.
#pragma once

#include <raum/transform/mat_inverse.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The power of two that brings the largest element of `m` to about 1.
template <Floating T, int N>
RAUM_FUNC T unit_scale(const Mat<T, N>& m) noexcept {
    T extent = 0;
    for (const Vec<T, N>& column : m.columns) extent = component_max(extent, max_component(abs(column)));
    return unit_scale(extent);
}

template <Floating T, int N>
RAUM_FUNC Mat<T, N> rescaled(const Mat<T, N>& m) noexcept {
    return m * unit_scale(m);
}

/// The rotation V for which the columns of `m * V` are perpendicular, by one-sided Jacobi rotations (Hestenes, 1958).
/// `m` is replaced by that product, and must be of moderate size.
template <Double T>
RAUM_FUNC Mat3<T> straighten_columns(Mat3<T>& m) noexcept {
    constexpr int most_turns = 60;  // Convergence is quadratic: a dozen are usual.
    Mat3<T> v;
    for (int turn = 0, settled = 0; turn < most_turns && settled < 3; ++turn) {
        const int i = turn % 3;
        const int j = (turn + 1) % 3;
        const T overlap = dot(m[i], m[j]);
        if (!(abs(overlap) > 2 * epsilon<T> * length(m[i]) * length(m[j]))) {
            ++settled;
            continue;
        }
        settled = 0;
        const Vec2<T> twice{mul(dot(m[j], m[j]) - dot(m[i], m[i]), T(0.5)), overlap};
        const Vec2<T> by = normalize(Vec2<T>{abs(twice.x) + length(twice), twice.x < 0 ? -twice.y : twice.y});
        turn_pair(m[j], m[i], {by.y, by.x});
        turn_pair(v[j], v[i], {by.y, by.x});
    }
    return v;
}

/// The rotation of the polar decomposition, for a matrix that does not mirror. Where `m` collapses space, one of the
/// rotations that are equally near.
template <Double T>
RAUM_FUNC Mat3<T> nearest_rotation(const Mat3<T>& m) noexcept {
    Mat3<T> straight = rescaled(m);
    const Mat3<T> v = straighten_columns(straight);
    const Vec3<T> sizes{length(straight[0]), length(straight[1]), length(straight[2])};
    if (max_component(sizes) == 0) return {};

    // The two longest columns are the most certain. The third follows from them.
    const int first = sizes.x >= sizes.y && sizes.x >= sizes.z ? 0 : sizes.y >= sizes.z ? 1 : 2;
    const int second = sizes[(first + 1) % 3] >= sizes[(first + 2) % 3] ? (first + 1) % 3 : (first + 2) % 3;
    const Vec3<T> up = sizes[second] == 0 ? v[second] : straight[second];
    return careful_basis_along(straight[first], up) * transpose(careful_basis_along(v[first], v[second]));
}

/// Whether `m` turns space inside out, at any scale.
template <Double T>
RAUM_FUNC bool mirrors(const Mat3<T>& m) noexcept {
    return triple_product(rescaled(m[0]), rescaled(m[1]), rescaled(m[2])) < 0;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest matrix whose columns are perpendicular unit vectors; no column is favoured. A mirror stays a mirror.
/// Where `m` collapses space, the missing axes are made up.
template <Floating T>
RAUM_FUNC Mat3<T> orthonormalize(const Mat3<T>& m) noexcept {
    const Mat3d wide(m);
    const double side = detail::mirrors(wide) ? -1 : 1;
    return Mat3<T>(detail::nearest_rotation(wide * side) * side + Mat3d::zero());
}

}  // namespace raum::inline RAUM_ISA
