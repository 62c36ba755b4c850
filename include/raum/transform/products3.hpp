/// @file
/// The products of 3x3 and of 3x4 matrices, in registers.
///
/// Where a load can fill a register with one number, as under AVX, they work column by column. Elsewhere that would
/// take a shuffle for each number, and they work on the matrices as they are stored. Either way, every element adds the
/// term of the third column last, as the product by components does.
#pragma once

#include <raum/simd/octet.hpp>
#include <raum/transform/quad_basis.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The first three columns of `a`, times `b`.
template <Quad Q>
RAUM_FAST QuadThirds<Q> linear_times(const QuadThirds<Q>& a, const QuadThirds<Q>& b) noexcept {
    // The comments count elements in the order of storage.
    const Q a_y = shuffle<0, 3, 0, 1>(a.front, a.middle);   // 0 3 4 5
    const Q a_z = shuffle<2, 3, 0, 0>(a.middle, a.back);    // 6 7 8 8
    const Q left = shuffle<0, 2, 0, 1>(b.front, b.middle);  // 0 2 4 5
    const Q right = shuffle<2, 3, 1, 2>(b.middle, b.back);  // 6 7 9 10

    Q front = a.front * shuffle<0, 0, 0, 2>(left);
    front = shuffle<1, 2, 3, 0>(a_y).times_plus(shuffle<1, 1, 1, 3>(b.front), front);
    front = shuffle<0, 1, 2, 0>(a_z).times_plus(shuffle<1, 1, 1, 3>(left), front);

    Q middle = shuffle<1, 2, 0, 1>(a.front) * shuffle<3, 3, 2, 2>(b.front, b.middle);
    middle = shuffle<2, 3, 1, 2>(a_y).times_plus(shuffle<0, 0, 3, 3>(b.middle), middle);
    middle = shuffle<1, 2, 0, 1>(a_z).times_plus(shuffle<1, 1, 0, 0>(b.middle, b.back), middle);

    Q back = shuffle<2, 0, 1, 2>(a.front) * shuffle<0, 2, 2, 2>(right);
    back = shuffle<3, 1, 2, 3>(a_y).times_plus(shuffle<1, 3, 3, 3>(right), back);
    back = shuffle<2, 0, 1, 2>(a_z).times_plus(shuffle<0, 3, 3, 3>(b.back), back);
    return {front, middle, back};
}

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST QuadBasis<Q> linear_times(const QuadBasis<Q>& a, const Mat3<T>& b) noexcept {
    return {a.times(b.columns[0]), a.times(b.columns[1]), a.times(b.columns[2])};
}

template <Quad Q, Real T = typename Q::Scalar>
[[nodiscard]] RAUM_INLINE Mat3<T> product3(const Mat3<T>& a, const Mat3<T>& b) noexcept {
    if constexpr (has_octet<T>) {
        return linear_times(QuadBasis<Q>::of(a), b).to_matrix();
    } else {
        const QuadThirds<Q> product = linear_times(QuadThirds<Q>::of(a), QuadThirds<Q>::of(b));
        return product.to_matrix(dot(a.row(2), b.columns[2]));
    }
}

template <Quad Q, Real T = typename Q::Scalar>
[[nodiscard]] RAUM_INLINE Affine3<T> affine_product(const Affine3<T>& first, const Affine3<T>& second) noexcept {
    const auto a = QuadThirds<Q>::of(first);
    if constexpr (has_octet<T>) {
        const auto linear = QuadBasis<Q>::of(a);
        return linear_times(linear, second.linear).to_affine(linear.times(second.origin) + a.origin());
    } else {
        QuadThirds<Q> product = linear_times(a, QuadThirds<Q>::of(second));
        // The first lane is no part of the origin, and gets -0, which keeps even the sign of a zero.
        product.back = product.back + a.back.with_x(-T(0));
        return product.to_affine();
    }
}

}  // namespace raum::detail::inline RAUM_ISA
