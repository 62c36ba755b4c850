/// @file
/// Cofactors, from which determinants and the quick inverses are made.
#pragma once

#include <raum/transform/mat_products.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The transposed inverse times the determinant.
template <Real T, int N>
    requires(N < 4)
RAUM_FAST Mat<T, N> cofactors(const Mat<T, N>& m) noexcept {
    if constexpr (N == 2)
        return Mat2<T>::from_columns(-perpendicular(m[1]), perpendicular(m[0]));
    else
        return Mat3<T>::from_columns(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
}

/// The inverse of a 3x3 matrix times its determinant, with the operations of `cofactors` and `determinant`.
template <Quad Q>
struct Adjugate3 {
    QuadBasis<Q> matrix;
    Q det;  ///< In every lane.

    RAUM_FAST static Adjugate3 of(const QuadBasis<Q>& m) noexcept {
        // Its lanes are y, z and x, which spares half of the shuffles.
        const auto cross = [](const Q& a, const Q& b) RAUM_LAMBDA {
            return shuffle<2, 0, 1, 3>(a).times_rounded(b) - a.times_rounded(shuffle<2, 0, 1, 3>(b));
        };
        const QuadBasis<Q> rows{cross(m.c1, m.c2), cross(m.c2, m.c0), cross(m.c0, m.c1)};
        const Q terms = shuffle<1, 2, 0, 3>(m.c0) * rows.c0;
        const auto [y, z, x] = rows.transposed();
        return {{x, y, z}, (broadcast<2>(terms) + broadcast<0>(terms)) + broadcast<1>(terms)};
    }
};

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

    RAUM_FAST OtherLanes magnitudes() const noexcept { return {x.magnitudes(), y.magnitudes(), z.magnitudes()}; }

    /// The magnitudes of the two products in each component of `cross`, added.
    RAUM_FAST OtherLanes cross_terms(const OtherLanes& b) const noexcept {
        const OtherLanes left = OtherLanes{y * b.z, z * b.x, x * b.y}.magnitudes();
        // The products that are subtracted are the same ones, in other lanes.
        return {left.x + shuffle<1, 0, 3, 2>(left.x), left.y + shuffle<2, 3, 0, 1>(left.y),
                left.z + shuffle<3, 2, 1, 0>(left.z)};
    }

    RAUM_FAST Q dot(const OtherLanes& b) const noexcept { return z.times_plus(b.z, y.times_plus(b.y, x * b.x)); }
};

/// The cofactors of each column of a 4x4 matrix. Those of the second and the fourth are negated.
template <Quad Q>
RAUM_FAST QuadColumns<Q> alternating_cofactors(const QuadColumns<Q>& m) noexcept {
    const auto a = OtherLanes<Q>::of(m.c0);
    const auto b = OtherLanes<Q>::of(m.c1);
    const auto c = OtherLanes<Q>::of(m.c2);
    const auto d = OtherLanes<Q>::of(m.c3);
    const OtherLanes<Q> cd = c.cross(d);
    const OtherLanes<Q> ab = a.cross(b);
    return {b.dot(cd), a.dot(cd), d.dot(ab), c.dot(ab)};
}

}  // namespace raum::detail::inline RAUM_ISA
