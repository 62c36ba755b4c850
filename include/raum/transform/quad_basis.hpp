/// @file
/// Matrices of three rows, in registers.
#pragma once

#include <raum/transform/mat.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A 3x4 matrix in registers without padding: x y z x | y z x y | z x y z. Reading and writing it in the same pieces
/// lets a result pass to the next operation without a stall.
template <Quad Q>
struct QuadThirds {
    using T = typename Q::Scalar;

    Q front, middle, back;

    RAUM_FAST static QuadThirds of(const Mat3<T>& m, const Q& last) noexcept {
        const auto& [x, y, z] = m.columns;
        return {Q::make(x.x, x.y, x.z, y.x), Q::make(y.y, y.z, z.x, z.y), last};
    }
    RAUM_FAST static QuadThirds of(const Mat3<T>& m) noexcept { return of(m, Q::splat(m.columns[2].z)); }
    RAUM_FAST static QuadThirds of(const Affine3<T>& a) noexcept {
        return of(a.linear, Q::make(a.linear.columns[2].z, a.origin.x, a.origin.y, a.origin.z));
    }

    RAUM_FAST Q origin() const noexcept { return shuffle<1, 2, 3, 3>(back); }

    [[nodiscard]] RAUM_INLINE Mat3<T> to_matrix(const T& ninth) const noexcept {
        Mat3<T> m;
        front.store_at(m.data());
        middle.store_at(m.data() + 4);
        m.columns[2].z = ninth;
        return m;
    }

    [[nodiscard]] RAUM_INLINE Affine3<T> to_affine() const noexcept {
        Affine3<T> a;
        front.store_at(a.data());
        middle.store_at(a.data() + 4);
        back.store_at(a.data() + 8);
        return a;
    }
};

/// The last lane of each column is no part of it, and holds another element, or zero.
template <Quad Q>
struct QuadBasis {
    using T = typename Q::Scalar;

    Q c0, c1, c2;

    RAUM_FAST static QuadBasis of(const QuadThirds<Q>& m) noexcept {
        return {m.front, shuffle<1, 2, 3, 3>(shuffle<3, 3, 0, 1>(m.front, m.middle)),
                shuffle<2, 3, 0, 0>(m.middle, m.back)};
    }
    RAUM_FAST static QuadBasis of(const Mat3<T>& m) noexcept { return of(QuadThirds<Q>::of(m)); }
    RAUM_FAST static QuadBasis of(const Mat4<T>& m) noexcept {
        return {Q::load(m.columns[0]), Q::load(m.columns[1]), Q::load(m.columns[2])};
    }

    RAUM_FAST Mat3<T> to_matrix() const noexcept {
        if (!is_plain<typename Q::Set> && !RAUM_CONSTANT_EVALUATED()) {
            return to_thirds(c2).to_matrix(c2.template lane<2>());
        }
        return Mat3<T>::from_columns(to_vec3(c0), to_vec3(c1), to_vec3(c2));
    }

    RAUM_FAST Affine3<T> to_affine(const Q& origin) const noexcept {
        if (!is_plain<typename Q::Set> && !RAUM_CONSTANT_EVALUATED()) {
            return to_thirds(shuffle<0, 2, 1, 2>(shuffle<2, 2, 0, 0>(c2, origin), origin)).to_affine();
        }
        return {to_matrix(), to_vec3(origin)};
    }

    /// The sum of the columns, each times its component of `v`.
    RAUM_FAST Q times(const Vec3<T>& v) const noexcept { return combine(Q::splat(v.x), Q::splat(v.y), Q::splat(v.z)); }
    RAUM_FAST Q times(const Q& v) const noexcept { return combine(broadcast<0>(v), broadcast<1>(v), broadcast<2>(v)); }

    RAUM_FAST QuadBasis operator*(const Q& factor) const noexcept { return {c0 * factor, c1 * factor, c2 * factor}; }

    /// Rows for columns. The last lanes repeat the third.
    RAUM_FAST QuadBasis transposed() const noexcept {
        const Q low = shuffle<0, 1, 0, 1>(c0, c1);
        return {shuffle<0, 2, 0, 0>(low, c2), shuffle<1, 3, 1, 1>(low, c2),
                shuffle<0, 2, 2, 2>(shuffle<2, 2, 2, 2>(c0, c1), c2)};
    }

private:
    RAUM_FAST Q combine(const Q& x, const Q& y, const Q& z) const noexcept {
        return c2.times_plus(z, c1.times_plus(y, c0.times_rounded(x)));
    }

    RAUM_FAST QuadThirds<Q> to_thirds(const Q& back) const noexcept {
        return {shuffle<0, 1, 0, 2>(c0, shuffle<2, 2, 0, 0>(c0, c1)), shuffle<1, 2, 0, 1>(c1, c2), back};
    }
};

}  // namespace raum::detail::inline RAUM_ISA
