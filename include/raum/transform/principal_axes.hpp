/// @file
/// The eigenvectors of a symmetric matrix.
#pragma once

#include <raum/transform/polar.hpp>

namespace raum {

/// The result of `principal_axes`: the matrix is `axes * from_diagonal(values) * transpose(axes)`.
template <Floating T>
struct PrincipalAxes {
    Mat3<T> axes;    ///< A rotation, whose columns are the eigenvectors.
    Vec3<T> values;  ///< The eigenvalues, from the least to the greatest.

    /// Compares both fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const PrincipalAxes&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The axes in which a symmetric matrix, such as an inertia tensor or a covariance, is diagonal. Of a matrix that is
/// not symmetric, the symmetric part counts.
template <Floating T>
RAUM_FUNC PrincipalAxes<T> principal_axes(const Mat3<T>& symmetric) noexcept {
    const Mat3d m = Mat3d(symmetric) * 0.5 + transpose(Mat3d(symmetric)) * 0.5;
    // The shift makes every eigenvalue positive, and then eigenvectors are singular vectors.
    Mat3d shifted = detail::rescaled(m) + Mat3d::scaling(6);
    Mat3d axes = detail::straighten_columns(shifted);
    Vec3d values;
    for (int i = 0; i < 3; ++i) values[i] = dot(axes[i], m * axes[i]);
    for (int step = 0; step < 3; ++step) {
        const int i = step % 2;
        if (!(values[i] > values[i + 1])) continue;
        detail::exchange_values(values[i], values[i + 1]);
        detail::exchange_values(axes[i], axes[i + 1]);
    }
    axes[2] = cross(axes[0], axes[1]);
    return {Mat3<T>(axes), Vec3<T>(values)};
}

}  // namespace raum::inline RAUM_ISA
