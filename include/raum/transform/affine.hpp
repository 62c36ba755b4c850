/// @file
/// Affine maps: the 2x3 and the 3x4 matrix.
#pragma once

#include <raum/transform/mat_inverse.hpp>
#include <raum/transform/mat_solve.hpp>

namespace raum {

/// The map that takes p to `linear * p + origin`. It is stored column by column, with the origin last.
template <Real T, int N>
struct Affine : detail::members::Builders<Affine<T, N>, T, N> {
    static_assert(N == 2 || N == 3, "an affine map has 2 or 3 dimensions");

    Mat<T, N> linear;  ///< The rotation, scale and shear.
    Vec<T, N> origin;  ///< The translation.

    /// The identity.
    RAUM_INLINE constexpr Affine() noexcept : origin(Vec<T, N>::zero()) {}

    /// From its parts.
    RAUM_INLINE constexpr Affine(const Mat<T, N>& matrix, const Vec<T, N>& offset) noexcept
        : linear(matrix), origin(offset) {}

    /// Converts the precision.
    template <Real U>
    RAUM_INLINE constexpr explicit Affine(const Affine<U, N>& a) noexcept : linear(a.linear), origin(a.origin) {}

    /// The map that takes the axes to `x` and `y`, and the origin to `position`.
    RAUM_FAST static Affine from_basis(const Vec<T, N>& x, const Vec<T, N>& y, const Vec<T, N>& position) noexcept
        requires(N == 2)
    {
        return {Mat<T, N>::from_columns(x, y), position};
    }

    /// The map that takes the axes to `x`, `y` and `z`, and the origin to `position`.
    RAUM_FAST static Affine from_basis(const Vec<T, N>& x, const Vec<T, N>& y, const Vec<T, N>& z,
                                       const Vec<T, N>& position) noexcept
        requires(N == 3)
    {
        return {Mat<T, N>::from_columns(x, y, z), position};
    }

    /// Reads N x (N + 1) elements, column by column.
    RAUM_FAST static Affine from_array(const T* values) noexcept {
        return {Mat<T, N>::from_array(values), Vec<T, N>::from_array(values + std::ptrdiff_t{N} * N)};
    }

    /// The N x (N + 1) elements as an array, column by column.
    RAUM_FAST const T* data() const noexcept {
        return RAUM_CONSTANT_EVALUATED() ? linear.data() : reinterpret_cast<const T*>(this);
    }
    /// The N x (N + 1) elements as an array, column by column.
    RAUM_FAST T* data() noexcept { return const_cast<T*>(static_cast<const Affine&>(*this).data()); }
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// It does the operations of `inverse`, in the same order.
template <Quad Q, Floating T = typename Q::Scalar>
RAUM_FAST Affine3<T> affine_inverse(const Affine3<T>& a) noexcept {
    const auto thirds = QuadThirds<Q>::of(a);
    const QuadBasis<Q> linear = inverse3(QuadBasis<Q>::of(thirds));
    return linear.to_affine(-linear.times(thirds.origin()));
}

template <Floating T, int N>
RAUM_COLD std::optional<Affine<T, N>> careful_try_inverse(const Affine<T, N>& a) noexcept {
    const auto linear = inverse_in_double(a.linear);
    if (!linear) return std::nullopt;
    return narrowed<Affine<T, N>>(Affine<double, N>(*linear, -(*linear * Vec<double, N>(a.origin))));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether all elements are equal.
template <Real T, int N>
RAUM_FAST bool operator==(const Affine<T, N>& a, const Affine<T, N>& b) noexcept {
    return a.linear == b.linear && a.origin == b.origin;
}

/// The map that applies `b` first, and then `a`.
template <Real T, int N>
RAUM_FAST Affine<T, N> operator*(const Affine<T, N>& a, const Affine<T, N>& b) noexcept {
    if constexpr (N == 3 && detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) return detail::affine_product<detail::FastestQuad<T>>(a, b);
    }
    return {a.linear * b.linear, a.linear * b.origin + a.origin};
}

/// The factor by which the map scales area or volume; negative if it mirrors.
template <Real T, int N>
RAUM_FAST T determinant(const Affine<T, N>& a) noexcept {
    return determinant(a.linear);
}

/// The inverse. A singular map gives NaN or huge elements: use `try_inverse` if it may be one.
template <Real T, int N>
RAUM_FAST Affine<T, N> inverse(const Affine<T, N>& a) noexcept {
    if constexpr (N == 3 && detail::has_native_quad<T>) {
        if (!RAUM_CONSTANT_EVALUATED()) return detail::affine_inverse<detail::FastestQuad<T>>(a);
    }
    const Mat<T, N> linear = inverse(a.linear);
    return {linear, -(linear * a.origin)};
}

/// The inverse of a rotation followed by a translation.
template <Real T, int N>
RAUM_FAST Affine<T, N> inverse_rigid(const Affine<T, N>& a) noexcept {
    const Mat<T, N> linear = transpose(a.linear);
    return {linear, -(linear * a.origin)};
}

/// The inverse; none if the linear part is singular within a few roundings, or if the inverse is not finite.
template <Floating T, int N>
RAUM_FAST std::optional<Affine<T, N>> try_inverse(const Affine<T, N>& a) noexcept {
    detail::Adjugate<T, N> adjugate;
    if (!RAUM_LIKELY(adjugate.find(a.linear) && adjugate.can_solve(a.origin))) return detail::careful_try_inverse(a);
    return Affine<T, N>(adjugate.inverse(), -adjugate.solve(a.origin));
}

}  // namespace raum::inline RAUM_ISA
