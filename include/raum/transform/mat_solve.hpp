/// @file
/// Inverses and linear systems that say when there is no answer.
// A determinant is a sum of products. If none of them is much larger than the sum, cofactors in the caller's precision
// lose almost nothing, and the matrix is far from singular. That holds for any rotation with a scale and a
// translation. Other matrices are worked in double: by cofactors if that leaves enough digits, else by elimination.
#pragma once

#include <raum/transform/cofactors.hpp>
#include <raum/transform/elimination.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The inverse of a matrix, as a numerator and a denominator.
/// The determinant's products that share an element of one column may add up to `MostGrowth` times its size.
template <Floating T, int N, int MostGrowth = 3>
struct Adjugate {
    Mat<T, N> matrix;
    T det = 1;

    /// False, and then it holds nothing, if the determinant cancels or if `m` is out of range.
    RAUM_FAST bool find(const Mat<T, N>& m) noexcept {
        if (RAUM_CONSTANT_EVALUATED() && !is_finite(m)) return false;
        return RAUM_ON_QUADS(T, find_on, m) && (!RAUM_FAST_MATH || is_finite(det));
    }

    /// Whether `solve(b)` is clear of overflow and underflow.
    RAUM_FAST bool can_solve(const Vec<T, N>& b) const noexcept {
        constexpr T least_numerator = smallest_normal<T> / epsilon<T> * (4 * largest_element);
        if ((RAUM_FAST_MATH || RAUM_CONSTANT_EVALUATED()) && !is_finite(b)) return false;
        const T size = dot(abs(b), Vec<T, N>::splat(T(0.25f)));
        const T divisor = component_min(abs(det), T(0.25f));
        return size < divisor * (T(0.25f) / least_det) &&
               (RAUM_LIKELY(size * divisor > least_numerator) || b == Vec<T, N>::zero());
    }

    // Dividing last makes the answer exact where it and the matrix are small whole numbers.
    RAUM_FAST Mat<T, N> inverse() const noexcept { return matrix / det; }
    RAUM_FAST Vec<T, N> solve(const Vec<T, N>& b) const noexcept { return divide_at_once(matrix * b, det); }

private:
    /// A cofactor is at most six times the cube of the first, and its quotient by the second must be finite. What a
    /// product loses to underflow is then far below a rounding of the determinant. Both are passed as copies,
    /// since CUDA's device code cannot refer to a static member.
    static constexpr T largest_element = is_same<T, float> ? T(0x1p21f) : T(0x1p200);
    static constexpr T least_det = is_same<T, float> ? T(0x1p-60f) : T(0x1p-400);

    /// Each lane of `terms` adds up the magnitudes of the determinant's products that share an element of one column.
    template <Quad Q>
    RAUM_FAST static bool is_clear_of_cancellation(const Q& sum, const Q& terms) noexcept {
        return (terms.times_plus(Q::splat(1 / T(MostGrowth)), Q::splat(T{least_det})) < sum.magnitudes()).all();
    }

    /// NaN may pass. It then reaches the determinant.
    template <Quad Q, OneOf<Q>... Rest>
    RAUM_FAST static bool is_in_range(const Q& first, const Rest&... rest) noexcept {
        Q extent = first.magnitudes();
        ((extent = extent.larger(rest.magnitudes())), ...);
        return (extent <= Q::splat(T{largest_element})).all();
    }

    template <Quad Q>
    RAUM_FAST bool find_on(const Mat<T, N>& m) noexcept {
        if constexpr (N == 2) {
            const Q elements = Q::make(m[0].x, m[0].y, m[1].x, m[1].y);
            if (!is_in_range(elements)) return false;
            matrix = transpose(cofactors(m));
            det = cross(m[0], m[1]);
            return is_clear_of_cancellation(Q::splat(det), (elements * shuffle<3, 2, 1, 0>(elements)).magnitudes());
        } else if constexpr (N == 3) {
            const auto columns = QuadBasis<Q>::of(m);
            if (!is_in_range(columns.c0, columns.c1, columns.c2)) return false;
            const auto found = Adjugate3<Q>::of(columns);
            matrix = found.matrix.to_matrix();
            det = found.det.template lane<0>();
            const Q b = columns.c1.magnitudes();
            const Q c = columns.c2.magnitudes();
            const Q minors = shuffle<2, 0, 1, 3>(b).times_plus(c, b * shuffle<2, 0, 1, 3>(c));
            return is_clear_of_cancellation(found.det,
                                            (shuffle<1, 2, 0, 3>(columns.c0).magnitudes() * minors).without_w());
        } else {
            using Others = OtherLanes<Q>;
            const auto columns = QuadColumns<Q>::load(m);
            if (!is_in_range(columns.c0, columns.c1, columns.c2, columns.c3)) return false;
            QuadColumns<Q> r = alternating_cofactors(columns);
            const Q sum = sum_lanes(columns.c0 * r.c0);
            r.c1 = -r.c1;
            r.c3 = -r.c3;
            transpose_lanes(r.c0, r.c1, r.c2, r.c3);
            matrix = r.to_matrix();
            det = sum.template lane<0>();
            const Q minors =
                Others::of(columns.c1).magnitudes().dot(Others::of(columns.c2).cross_terms(Others::of(columns.c3)));
            return is_clear_of_cancellation(sum, columns.c0.magnitudes() * minors);
        }
    }
};

/// `certain_inverse`, by a shorter way where there is one.
template <Floating T, int N>
RAUM_FUNC std::optional<Mat<double, N>> inverse_in_double(const Mat<T, N>& m) noexcept {
    if constexpr (is_same<T, float>) {
        // The sensitivity is at most N^2 times the growth, so this is half of what `certain_inverse` takes.
        Adjugate<double, N, 1 << 16> adjugate;
        if (adjugate.find(Mat<double, N>(m))) return adjugate.matrix * (1 / adjugate.det);
    }
    return certain_inverse(m);
}

template <Floating T, int N>
RAUM_COLD std::optional<Mat<T, N>> careful_try_inverse(const Mat<T, N>& m) noexcept {
    const auto wide = inverse_in_double(m);
    if (!wide) return std::nullopt;
    return narrowed<Mat<T, N>>(*wide);
}

template <Floating T, int N>
RAUM_COLD std::optional<Vec<T, N>> careful_solve(const Mat<T, N>& m, Vec<T, N> b) noexcept {
    const auto wide = inverse_in_double(m);
    if (!wide) return std::nullopt;
    const Vec<double, N> target(b);
    const Vec<double, N> guess = *wide * target;
    // One step of refinement brings the residual down to that of elimination on b itself.
    return narrowed<Vec<T, N>>(guess + *wide * (target - Mat<double, N>(m) * guess));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The inverse; none if the matrix is singular within a few roundings, or if the inverse is not finite. The verdict
/// does not depend on scale, nor on the translation of an affine matrix.
template <Floating T, int N>
RAUM_FAST std::optional<Mat<T, N>> try_inverse(const Mat<T, N>& m) noexcept {
    detail::Adjugate<T, N> adjugate;
    if (!RAUM_LIKELY(adjugate.find(m))) return detail::careful_try_inverse(m);
    return adjugate.inverse();
}

/// The x with `m * x == b`: the weights that combine the columns into `b`. None if the matrix is singular, by the
/// test of `try_inverse`, or if x is not finite.
template <Floating T, int N>
RAUM_FAST std::optional<Vec<T, N>> solve(const Mat<T, N>& m, const Vec<T, N>& b) noexcept {
    detail::Adjugate<T, N> adjugate;
    if (!RAUM_LIKELY(adjugate.find(m) && adjugate.can_solve(b))) return detail::careful_solve(m, b);
    return adjugate.solve(b);
}

}  // namespace raum::inline RAUM_ISA
