/// @file
/// Inverses by elimination in double: the careful route, for any scale and any condition.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/transform/mat_products.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Powers of two that bring the columns to one size, if they differ so much that their ratio could overflow or
/// underflow. Otherwise ones.
template <int N>
RAUM_FUNC Vec<double, N> column_scales(const Mat<double, N>& m) noexcept {
    Vec<double, N> scales{};
    for (int c = 0; c < N; ++c) scales[c] = unit_scale(m[c]);
    return max_component(scales) * 0x1p-400 > min_component(scales) ? scales : Vec<double, N>::one();
}

/// Gauss-Jordan elimination with partial pivoting. It forms no determinant, so the scale does not matter.
/// None if a pivot is zero or not finite.
template <int N>
RAUM_FUNC std::optional<Mat<double, N>> eliminate(const Mat<double, N>& m) noexcept {
    Mat<double, N> rows = transpose(m);
    const Vec<double, N> row_scales = column_scales(rows);
    for (int r = 0; r < N; ++r) rows[r] *= row_scales[r];
    const Vec<double, N> scales = column_scales(transpose(rows));
    for (int r = 0; r < N; ++r) rows[r] *= scales;
    Mat<double, N> result = Mat<double, N>::from_diagonal(row_scales);
    for (int step = 0; step < N; ++step) {
        int best = step;
        for (int r = step + 1; r < N; ++r) {
            if (abs(rows[r][step]) > abs(rows[best][step])) best = r;
        }
        exchange_values(rows[step], rows[best]);
        exchange_values(result[step], result[best]);
        const double pivot = rows[step][step];
        if (pivot == 0 || !is_finite(pivot)) return std::nullopt;
        rows[step] /= pivot;
        result[step] /= pivot;
        for (int r = 0; r < N; ++r) {
            if (r == step) continue;
            const double factor = rows[r][step];
            rows[r] -= rows[step] * factor;
            result[r] -= result[step] * factor;
        }
    }
    for (int r = 0; r < N; ++r) result[r] *= scales[r];
    return transpose(result);
}

/// The inverse in double, unless a few roundings of the elements could make the matrix singular.
template <Floating T, int N>
RAUM_FUNC std::optional<Mat<double, N>> certain_inverse(const Mat<T, N>& m) noexcept {
    if (!is_finite(m)) return std::nullopt;
    const Mat<double, N> wide(m);
    const auto result = eliminate(wide);
    if (!result || !is_finite(*result)) return std::nullopt;
    // A relative change of e in every element changes the determinant by at most e times this factor. Scaling a row or
    // a column leaves the factor as it is, and the translation of an affine matrix does not enter it.
    double sensitivity = 0;
    for (int c = 0; c < N; ++c) sensitivity += dot(abs(wide[c]), abs(result->row(c)));
    if (!(sensitivity < 0.25 / static_cast<double>(epsilon<T>))) return std::nullopt;
    return result;
}

/// `wide` in the precision of `Narrow`, unless that overflows.
template <Flat Narrow, Flat Wide>
RAUM_FUNC std::optional<Narrow> narrowed(const Wide& wide) noexcept {
    for (const double component : RAUM_BIT_CAST(Flattened<Wide>, wide).components) {
        if (!has_finite_bits(component) || abs(component) > static_cast<double>(largest<typename Narrow::Scalar>)) {
            return std::nullopt;
        }
    }
    return Narrow(wide);
}

}  // namespace raum::detail::inline RAUM_ISA
