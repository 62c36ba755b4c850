/// @file
/// Determinants, and the quick inverses that expect an invertible matrix.
#pragma once

#include <raum/transform/mat_solve.hpp>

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

/// For each lane of a column, the three other lanes: four 3D vectors side by side. Each is in an order that is an even
/// permutation of the rows, so the cofactor of every lane is a triple product, with the same sign.
template <Quad Q>
struct OtherLanes {
    Q x, y, z;

    RAUM_FAST static OtherLanes of(const Q& column) noexcept {
        return {shuffle<1, 0, 3, 2>(column), shuffle<2, 3, 0, 1>(column), shuffle<3, 2, 1, 0>(column)};
    }

    RAUM_FAST OtherLanes cross(const OtherLanes& b) const noexcept {
        return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
    }

    RAUM_FAST Q dot(const OtherLanes& b) const noexcept { return z.times_plus(b.z, y.times_plus(b.y, x * b.x)); }
};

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
    const auto a = OtherLanes<Q>::of(m.c0);
    const auto b = OtherLanes<Q>::of(m.c1);
    const auto c = OtherLanes<Q>::of(m.c2);
    const auto d = OtherLanes<Q>::of(m.c3);

    // The cofactors of each column. Those of the second and fourth are negated, which `factor` undoes.
    const OtherLanes<Q> cd = c.cross(d);
    const OtherLanes<Q> ab = a.cross(b);
    QuadColumns<Q> r{b.dot(cd), a.dot(cd), d.dot(ab), c.dot(ab)};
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

/// The columns of a Mat3, in registers whose last lane repeats the third.
template <Quad Q>
struct QuadBasis {
    using T = typename Q::Scalar;

    Q c0, c1, c2;

    RAUM_FAST static QuadBasis of(const Mat3<T>& m) noexcept {
        return {Q::make(m[0].x, m[0].y, m[0].z), Q::make(m[1].x, m[1].y, m[1].z), Q::make(m[2].x, m[2].y, m[2].z)};
    }

    RAUM_FAST Mat3<T> to_matrix() const noexcept {
        return Mat3<T>::from_columns(to_vec3(c0), to_vec3(c1), to_vec3(c2));
    }

    /// The sum of the columns, each times its factor.
    RAUM_FAST Q combine(const Q& x, const Q& y, const Q& z) const noexcept {
        return c2.times_plus(z, c1.times_plus(y, c0 * x));
    }
};

/// Each column of the inverse is the cross product of two rows, divided by the determinant. The operations are those of
/// `inverse`, which is as quick in scalars unless the result is needed in registers.
template <Quad Q, Floating T = typename Q::Scalar>
RAUM_FAST QuadBasis<Q> inverse3(const Mat3<T>& m) noexcept {
    const auto cross = [](const Q& a, const Q& b) RAUM_LAMBDA {
        return shuffle<1, 2, 0, 0>(a).times_rounded(shuffle<2, 0, 1, 1>(b)) -
               shuffle<2, 0, 1, 1>(a).times_rounded(shuffle<1, 2, 0, 0>(b));
    };
    const auto [x, y, z] = QuadBasis<Q>::of(transpose(m));
    Q c0 = cross(y, z);
    Q c1 = cross(z, x);
    Q c2 = cross(x, y);
    const Q det = QuadBasis<Q>{c0, c1, c2}.combine(x, y, z);
    if (RAUM_LIKELY(is_safe_determinant(det.template lane<0>()))) {
        const Q factor = broadcast<0>(Q::splat(T(1)) / det);
        c0 = c0 * factor;
        c1 = c1 * factor;
        c2 = c2 * factor;
    } else {
        // A copy goes in and registers come out, or the usual path would have to pass through memory too.
        const auto rare = QuadBasis<Q>::of(rare_inverse(transpose(QuadBasis<Q>{x, y, z}.to_matrix())));
        c0 = rare.c0;
        c1 = rare.c1;
        c2 = rare.c2;
    }
    return {c0, c1, c2};
}

/// The transposed inverse times the determinant.
template <Real T, int N>
    requires(N < 4)
RAUM_FAST Mat<T, N> cofactors(const Mat<T, N>& m) noexcept {
    if constexpr (N == 2)
        return Mat2<T>::from_columns(-perpendicular(m[1]), perpendicular(m[0]));
    else
        return Mat3<T>::from_columns(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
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
