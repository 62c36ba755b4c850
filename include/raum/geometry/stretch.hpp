/// @file
/// How a transform stretches and shears the shapes that it is applied to.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/transform/apply.hpp>
#include <raum/transform/polar.hpp>
#include <raum/transform/quad_basis.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The cosine up to which two columns count as orthogonal: what a chain of a few dozen rotations leaves.
template <Floating T>
RAUM_CONSTANT T rounding_shear = 64 * epsilon<T>;

/// The dot products of the columns of a matrix. In 2D the third column is zero. The last lanes repeat the third.
template <Floating T>
struct ColumnProducts {
    using Q = FastestQuad<T>;

    Q squares;   ///< Of each column with itself.
    Q overlaps;  ///< The size of that of each column with the next.

    /// Of the linear part of a matrix or an affine map.
    template <AnyTransform X>
    RAUM_FAST static ColumnProducts of(const X& m) noexcept {
        if constexpr (is_same<X, Mat4<T>>) {
            return of_columns(QuadBasis<Q>::of(m));
        } else if constexpr (transform_dimension<X> == 3) {
            return of_columns(QuadBasis<Q>::of(linear_part(m)));
        } else {
            const Mat2<T> flat = linear_part(m);
            return of(Mat3<T>::from_columns({flat[0], 0}, {flat[1], 0}, Vec3<T>::zero()));
        }
    }

    RAUM_FAST static ColumnProducts of_columns(const QuadBasis<Q>& columns) noexcept {
        auto [x, y, z] = columns.transposed();
        return {x * x + y * y + z * z, (x * next(x) + y * next(y) + z * next(z)).magnitudes()};
    }

    RAUM_FAST static Q next(const Q& q) noexcept { return shuffle<1, 2, 0, 0>(q); }
    RAUM_FAST static Q previous(const Q& q) noexcept { return shuffle<2, 0, 1, 1>(q); }
    RAUM_FAST static Q greatest(const Q& q) noexcept { return q.larger(next(q)).larger(previous(q)); }
};

/// Gershgorin's bounds on the eigenvalues of m^T m and of m m^T give at least the most by which `m` stretches any
/// vector.
template <Floating T, int N>
RAUM_COLD T careful_stretch_bound(const Mat<T, N>& m) noexcept {
    const double scale = unit_scale(Mat<double, N>(m));
    const Mat<double, N> shape = Mat<double, N>(m) * scale;
    const auto largest_sum = [](const Mat<double, N>& gram) {
        Vec<double, N> sums{};
        for (const Vec<double, N>& column : gram.columns) sums += abs(column);
        return max_component(sums);
    };
    const double square = component_min(largest_sum(transpose(shape) * shape), largest_sum(shape * transpose(shape)));
    return round_to<T>(sqrt(square) / scale);
}

/// At least the most by which `x` stretches any vector. If the columns or the rows of its matrix are orthogonal, it is
/// no more than that, but for rounding.
template <AnyTransform X, Floating T = typename X::Scalar>
RAUM_FAST T stretch_bound(const X& x) noexcept {
    if constexpr (!scales<X>) {
        return 1;
    } else if constexpr (HasQuat<X>) {
        return max_component(abs(x.scale));
    } else {
        if (has_quick_route()) {
            using Products = ColumnProducts<T>;
            auto [squares, overlaps] = Products::of(x);
            const auto sums = squares + overlaps + Products::previous(overlaps);
            const auto bound = Products::greatest(sums);
            const bool unsheared = (overlaps <= bound * FastestQuad<T>::splat(rounding_shear<T>)).all();
            if (RAUM_LIKELY(unsheared && is_safe_square(bound.template lane<0>())))
                return sqrt(bound.template lane<0>());
        }
        return careful_stretch_bound(linear_part(x));
    }
}

/// The rotation nearest to `m`, once a mirror in x is taken out of it.
template <Floating T>
RAUM_FUNC Quat<T> rotation_near(const Mat3<T>& m) noexcept {
    Mat3d wide(m);
    if (mirrors(wide)) wide[0] = -wide[0];
    return Quat<T>(to_quat(nearest_rotation(wide)));
}

template <Floating T>
RAUM_FUNC Angle<T> rotation_near(const Mat2<T>& m) noexcept {
    const Vec2<T> x = cross(rescaled(m[0]), rescaled(m[1])) < 0 ? -m[0] : m[0];
    return arctan2(x.y - m[1].x, x.x + m[1].y);
}

}  // namespace raum::detail::inline RAUM_ISA
