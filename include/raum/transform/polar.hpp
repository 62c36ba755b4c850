/// @file
/// The rotation nearest to a matrix.
#pragma once

#include <raum/transform/mat_inverse.hpp>
#include <raum/transform/squares.hpp>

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
template <Floating T>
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
template <Floating T>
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
template <Floating T>
RAUM_FUNC bool mirrors(const Mat3<T>& m) noexcept {
    return triple_product(rescaled(m[0]), rescaled(m[1]), rescaled(m[2])) < 0;
}

template <Floating T>
RAUM_COLD Mat3<T> careful_orthonormalize(const Mat3<T>& m) noexcept {
    const Mat3d wide(m);
    const double side = mirrors(wide) ? -1 : 1;
    return Mat3<T>(nearest_rotation(wide * side) * side + Mat3d::zero());
}

/// Makes columns that are almost perpendicular unit vectors exactly so, by the iteration of Bjorck and Bowie (1971).
/// False if they are too far from that for it to converge quickly.
template <Floating T>
RAUM_FAST bool remove_drift(Mat3<T>& m) noexcept {
    // A step takes an error of e in each element of m^T m to at most 9 e^2 / 4: from here, to less than a rounding.
    constexpr T last_step = is_same<T, float> ? T(0x1p-13f) : T(0x1p-28f);
    constexpr T first_step = T(0.125f);
    for (;;) {
        const Vec3<T> stretch = Vec3<T>{square_to_check(m[0]), square_to_check(m[1]), square_to_check(m[2])} - T(1);
        if (!all_of(is_less(abs(stretch), first_step))) return false;
        const Vec3<T> lean{dot(m[1], m[2]), dot(m[2], m[0]), dot(m[0], m[1])};
        const T error = component_max(max_component(abs(stretch)), max_component(abs(lean)));
        if (!(error < first_step)) return false;
        const Vec3<T> d = stretch * T(0.5f);
        const Vec3<T> e = lean * T(0.5f);
        m -= m * Mat3<T>::from_columns({d.x, e.z, e.y}, {e.z, d.y, e.x}, {e.y, e.x, d.z});
        if (error < last_step) return true;
    }
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest matrix whose columns are perpendicular unit vectors; no column is favoured. A mirror stays a mirror.
/// Where `m` collapses space, the missing axes are made up.
template <Floating T>
RAUM_FUNC Mat3<T> orthonormalize(const Mat3<T>& m) noexcept {
    Mat3<T> straight = m;
    if (RAUM_LIKELY(detail::remove_drift(straight))) return straight + Mat3<T>::zero();
    return detail::careful_orthonormalize(m);
}

}  // namespace raum::inline RAUM_ISA
