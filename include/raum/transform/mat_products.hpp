/// @file
/// Matrix products and the transpose.
#pragma once

#include <raum/transform/products3.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The columns of a Mat4, in registers.
template <Quad Q>
struct QuadColumns {
    Q c0, c1, c2, c3;

    RAUM_FAST static QuadColumns load(const Mat4<typename Q::Scalar>& m) noexcept {
        return {Q::load(m.columns[0]), Q::load(m.columns[1]), Q::load(m.columns[2]), Q::load(m.columns[3])};
    }

    RAUM_FAST Mat4<typename Q::Scalar> to_matrix() const noexcept {
        return Mat4<typename Q::Scalar>::from_columns(to_vec4(c0), to_vec4(c1), to_vec4(c2), to_vec4(c3));
    }

    /// The sum of the columns, each times its factor.
    RAUM_FAST Q combine(const Q& x, const Q& y, const Q& z, const Q& w) const noexcept {
        return c1.times_plus(y, c0 * x) + c3.times_plus(w, c2 * z);
    }

    RAUM_FAST Q times(const Q& v) const noexcept {
        return combine(broadcast<0>(v), broadcast<1>(v), broadcast<2>(v), broadcast<3>(v));
    }

    RAUM_FAST Q times(const Vec4<typename Q::Scalar>& v) const noexcept {
        // A constant w means a Vec3 that was just extended. Its components are not yet in one register.
        if (is_known(v.w)) return combine(Q::splat(v.x), Q::splat(v.y), Q::splat(v.z), Q::splat(v.w));
        return times(to_quad<Q>(v));
    }
};

template <Quad Q, Real T = typename Q::Scalar>
RAUM_FAST Mat4<T> product4(const Mat4<T>& a, const Mat4<T>& b) noexcept {
    const auto left = QuadColumns<Q>::load(a);
    const auto right = QuadColumns<Q>::load(b);
    return QuadColumns<Q>{left.times(right.c0), left.times(right.c1), left.times(right.c2), left.times(right.c3)}
        .to_matrix();
}

/// Two columns of the product at a time. The high half meets the columns of `a` in the order 1, 0, 3, 2, so that no
/// column has to be copied into both halves; the sums are those of `QuadColumns::combine`.
template <OneOf<Octet> O, Real T>
[[nodiscard]] RAUM_INLINE Mat4<T> product4(const Mat4<T>& a, const Mat4<T>& b) noexcept {
    const auto two = [](const Vec4<T>* c) RAUM_LAMBDA {
        return O::make(c[0].x, c[0].y, c[0].z, c[0].w, c[1].x, c[1].y, c[1].z, c[1].w);
    };
    const O front = two(a.columns);
    const O back = two(a.columns + 2);
    const O front_swapped = front.template permute<4, 5, 6, 7, 0, 1, 2, 3>();
    const O back_swapped = back.template permute<4, 5, 6, 7, 0, 1, 2, 3>();
    const auto times = [&](const O& v) RAUM_LAMBDA {
        return front_swapped.times_plus(v.template permute<1, 1, 1, 1, 4, 4, 4, 4>(),
                                        front * v.template permute<0, 0, 0, 0, 5, 5, 5, 5>()) +
               back_swapped.times_plus(v.template permute<3, 3, 3, 3, 6, 6, 6, 6>(),
                                       back * v.template permute<2, 2, 2, 2, 7, 7, 7, 7>());
    };
    Mat4<T> product;
    times(two(b.columns)).store_at(product.data());
    times(two(b.columns + 2)).store_at(product.data() + 8);
    return product;
}

/// Left to itself, a compiler reads `v` in one piece, and spreads each component by a slow shuffle.
template <OneOf<FourDoubles> D, Real T>
[[nodiscard]] RAUM_INLINE Vec4<T> product4(const Mat4<T>& m, const Vec4<T>& v) noexcept {
    const auto column = [&](int c) RAUM_LAMBDA { return D::make(m[c].x, m[c].y, m[c].z, m[c].w); };
    const D sum = (column(0) * v.x + column(1) * v.y) + (column(2) * v.z + column(3) * v.w);
    return {sum.lanes[0], sum.lanes[1], sum.lanes[2], sum.lanes[3]};
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The matrix applied to a column vector.
template <Real T, int N>
RAUM_FAST Vec<T, N> operator*(const Mat<T, N>& m, const Vec<T, N>& v) noexcept {
    if constexpr (N == 4 && detail::has_native_quad<T>) {
        using Q = detail::FastestQuad<T>;
        if (!RAUM_CONSTANT_EVALUATED()) return detail::to_vec4(detail::QuadColumns<Q>::load(m).times(v));
    } else if constexpr (N == 4 && detail::has_four_doubles<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) return detail::product4<detail::FourDoubles>(m, v);
    }
    // Written by component for unoptimised builds, with the sums in the order of the registers.
#define RAUM_FIRST_PAIR(row) (RAUM_MUL(T, m.columns[0].row, v.x) + RAUM_MUL(T, m.columns[1].row, v.y))
#define RAUM_THIRD(row) RAUM_MUL(T, m.columns[2].row, v.z)
#define RAUM_SECOND_PAIR(row) (RAUM_THIRD(row) + RAUM_MUL(T, m.columns[3].row, v.w))
    Vec<T, N> result;
    if constexpr (N == 2) {
        result.x = RAUM_FIRST_PAIR(x);
        result.y = RAUM_FIRST_PAIR(y);
    } else if constexpr (N == 3) {
        result.x = RAUM_FIRST_PAIR(x) + RAUM_THIRD(x);
        result.y = RAUM_FIRST_PAIR(y) + RAUM_THIRD(y);
        result.z = RAUM_FIRST_PAIR(z) + RAUM_THIRD(z);
    } else {
        result.x = RAUM_FIRST_PAIR(x) + RAUM_SECOND_PAIR(x);
        result.y = RAUM_FIRST_PAIR(y) + RAUM_SECOND_PAIR(y);
        result.z = RAUM_FIRST_PAIR(z) + RAUM_SECOND_PAIR(z);
        result.w = RAUM_FIRST_PAIR(w) + RAUM_SECOND_PAIR(w);
    }
#undef RAUM_FIRST_PAIR
#undef RAUM_THIRD
#undef RAUM_SECOND_PAIR
    return result;
}

/// The map that applies `b` first, and then `a`.
template <Real T, int N>
RAUM_FAST Mat<T, N> operator*(const Mat<T, N>& a, const Mat<T, N>& b) noexcept {
    if constexpr (N == 4 && detail::has_native_quad<T>) {
        using Register = std::conditional_t<detail::has_octet<T>, detail::Octet, detail::FastestQuad<T>>;
        if (!RAUM_CONSTANT_EVALUATED()) return detail::product4<Register>(a, b);
    } else if constexpr (N == 3 && detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) return detail::product3<detail::FastestQuad<T>>(a, b);
    }
    if constexpr (N == 2) {
        // Compilers keep this in one register, which they do not if it is put together from two columns.
        const auto& [x, y] = a.columns;
        Mat<T, N> product;
        product.columns[0].x = RAUM_MUL(T, x.x, b.columns[0].x) + RAUM_MUL(T, y.x, b.columns[0].y);
        product.columns[0].y = RAUM_MUL(T, x.y, b.columns[0].x) + RAUM_MUL(T, y.y, b.columns[0].y);
        product.columns[1].x = RAUM_MUL(T, x.x, b.columns[1].x) + RAUM_MUL(T, y.x, b.columns[1].y);
        product.columns[1].y = RAUM_MUL(T, x.y, b.columns[1].x) + RAUM_MUL(T, y.y, b.columns[1].y);
        return product;
    } else {
        return detail::by_column<T, N>([&](int c) RAUM_LAMBDA { return a * b.columns[c]; });
    }
}

/// Rows for columns. For a rotation, this is the inverse.
template <Real T, int N>
RAUM_FAST Mat<T, N> transpose(const Mat<T, N>& m) noexcept {
    if constexpr (N == 4 && detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            auto rows = detail::QuadColumns<detail::FastestQuad<T>>::load(m);
            detail::transpose_lanes(rows.c0, rows.c1, rows.c2, rows.c3);
            return rows.to_matrix();
        }
    }
    return detail::by_column<T, N>([&](int r) RAUM_LAMBDA { return m.row(r); });
}

}  // namespace raum::inline RAUM_ISA
