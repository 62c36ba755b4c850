/// @file
/// Determinants, and the quick inverses that expect an invertible matrix.
#pragma once

#include <raum/transform/cofactors.hpp>
#include <raum/transform/elimination.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether cofactors of this determinant are clear of overflow and underflow.
template <Floating T>
RAUM_FAST bool is_safe_determinant(T det) noexcept {
    constexpr Bits<T> lowest = to_bits(smallest_normal<T> / epsilon<T>) << 1;
    constexpr Bits<T> highest = to_bits(largest<T> * epsilon<T>) << 1;
    return static_cast<Bits<T>>((to_bits(det) << 1) - lowest) <= highest - lowest;
}

/// The inverse of a matrix whose determinant is out of range. NaN if it is singular.
template <Floating T, int N>
RAUM_COLD Mat<T, N> rare_inverse(const Mat<T, N>& m) noexcept {
    if (const auto wide = eliminate(Mat<double, N>(m))) return Mat<T, N>(*wide);
    return by_column<T, N>([](int /*column*/) { return Vec<T, N>::splat(not_a_number<T>); });
}

template <Quad Q>
RAUM_FAST typename Q::Scalar determinant4(const Mat4<typename Q::Scalar>& matrix) noexcept {
    using Others = OtherLanes<Q>;
    const auto m = QuadColumns<Q>::load(matrix);
    return sum_lanes(m.c0 * Others::of(m.c1).dot(Others::of(m.c2).cross(Others::of(m.c3)))).template lane<0>();
}

template <Quad Q>
RAUM_FAST Mat4<typename Q::Scalar> inverse4(const Mat4<typename Q::Scalar>& matrix) noexcept {
    using T = typename Q::Scalar;
    const auto m = QuadColumns<Q>::load(matrix);
    QuadColumns<Q> r = alternating_cofactors(m);
    const Q det = sum_lanes(m.c0 * r.c0);
    bool safe = true;  // NOLINT(misc-const-correctness): it stays so only for packs
    if constexpr (Floating<T>) safe = is_safe_determinant(det.template lane<0>());
    if (RAUM_LIKELY(safe)) {
        const Q factor = Q::make(T(1), T(-1), T(1), T(-1)) / det;
        transpose_lanes(r.c0, r.c1, r.c2, r.c3);
        r = {r.c0 * factor, r.c1 * factor, r.c2 * factor, r.c3 * factor};
    } else if constexpr (Floating<T>) {
        // Through registers, or the result of the usual path would have to pass through memory too.
        r = QuadColumns<Q>::load(rare_inverse(matrix));
    }
    return r.to_matrix();
}

/// It does the operations of `inverse` on a Mat3, in the same order.
template <Quad Q>
RAUM_FAST QuadBasis<Q> inverse3(const QuadBasis<Q>& m) noexcept {
    using T = typename Q::Scalar;
    const auto [adjugate, det] = Adjugate3<Q>::of(m);
    Q c0 = adjugate.c0;
    Q c1 = adjugate.c1;
    Q c2 = adjugate.c2;
    if (RAUM_LIKELY(is_safe_determinant(det.template lane<0>()))) {
        const Q factor = Q::splat(T(1)) / det;
        c0 = c0 * factor;
        c1 = c1 * factor;
        c2 = c2 * factor;
    } else {
        // A copy goes in and registers come out, or the usual path would have to pass through memory too.
        const auto rare = QuadBasis<Q>::of(rare_inverse(m.to_matrix()));
        c0 = rare.c0;
        c1 = rare.c1;
        c2 = rare.c2;
    }
    return {c0, c1, c2};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The factor by which the matrix scales area or volume; negative if it mirrors.
template <Real T, int N>
RAUM_FAST T determinant(const Mat<T, N>& m) noexcept {
    if constexpr (N == 2)
        return cross(m[0], m[1]);
    else if constexpr (N == 3)
        return triple_product(m[0], m[1], m[2]);
    else
        return RAUM_ON_QUADS(T, detail::determinant4, m);
}

/// The inverse, also where the determinant overflows or underflows (except on packs). A singular matrix gives NaN or
/// huge elements: use `try_inverse` if it may be one, or if its columns differ in scale by more than 10^18.
template <Real T, int N>
RAUM_FAST Mat<T, N> inverse(const Mat<T, N>& m) noexcept {
    if constexpr (N == 4) {
        return RAUM_ON_QUADS(T, detail::inverse4, m);
    } else {
        const T det = determinant(m);
        if constexpr (Floating<T>) {
            if (!RAUM_LIKELY(detail::is_safe_determinant(det))) return detail::rare_inverse(m);
        }
        return transpose(detail::cofactors(m)) * (T(1) / det);
    }
}

}  // namespace raum::inline RAUM_ISA
