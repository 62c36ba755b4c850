/// @file
/// The images of planes and boxes under a transform: in registers for ordinary input, and carefully for the rest.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/geometry/obb.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/geometry/segment.hpp>
#include <raum/geometry/stretch.hpp>

namespace raum::detail::inline RAUM_ISA {

/// `transform_point`. For an `Affine3`, it shares the columns that `stretch_bound` has in registers.
template <Floating T, int N, TransformOf<T, N> X>
RAUM_FAST Vec<T, N> moved_center(const X& x, const Vec<T, N>& p) noexcept {
    if constexpr (has_native_quad<T> && is_same<X, Affine3<T>>) {
        if (has_quick_route()) {
            using Q = FastestQuad<T>;
            auto thirds = QuadThirds<Q>::of(x);
            return to_vec3(QuadBasis<Q>::of(thirds).times(p) + thirds.origin());
        }
    }
    return transform_point(x, p);
}

/// The product of two rotations, kept from drifting.
template <Floating T>
RAUM_FAST Quat<T> turned_by(const Quat<T>& turn, const Quat<T>& rotation) noexcept {
    return Quat<T>::from_xyzw(renormalized((turn * rotation).xyzw()));
}

/// Writes the image of a plane, by cofactors. False if they might cancel, or if a size is extreme.
template <Floating T>
RAUM_FAST bool write_image(const Mat3<T>& m, const Vec3<T>& shift, const Plane<T>& plane, Plane<T>& image) noexcept {
    using Q = FastestQuad<T>;
    const Q a = Q::make(m[0].x, m[0].y, m[0].z);
    const Q b = Q::make(m[1].x, m[1].y, m[1].z);
    const Q c = Q::make(m[2].x, m[2].y, m[2].z);
    const auto cross_zxy = [](const Q& u, const Q& v)
                               RAUM_LAMBDA { return u * shuffle<1, 2, 0, 0>(v) - shuffle<1, 2, 0, 0>(u) * v; };
    const Q face_zxy = cross_zxy(a, b);
    const Q across =
        shuffle<1, 2, 0, 0>(cross_zxy(b, c) * Q::splat(plane.normal.x) + cross_zxy(c, a) * Q::splat(plane.normal.y) +
                            face_zxy * Q::splat(plane.normal.z));
    const auto [square, volume, height] = to_vec3(sum_three_lanes(across * across, face_zxy * shuffle<2, 0, 1, 1>(c),
                                                                  across * Q::make(shift.x, shift.y, shift.z)));

    // Nothing cancels while the columns span a quarter of the most volume that their lengths allow.
    const Vec3<T> sides = to_vec3(sum_three_lanes(a * a, b * b, c * c));
    const T most = sides.x * sides.y * sides.z;
    const T d = mul(plane.d, volume) - height;
    if (!RAUM_LIKELY(is_safe_square(most) && is_safe_square(square) && 16 * volume * volume > most && is_finite(d)))
        return false;
    const Vec4<T> unit = to_vec4(blend_lanes<8>(across, Q::splat(d)) / Q::splat(copy_sign(sqrt(square), volume)));
    image = {unit.xyz(), unit.w};
    return true;
}

/// For a transform that may collapse the plane, and for any magnitudes.
template <Floating T, TransformOf<T, 3> X>
RAUM_COLD Plane<T> careful_transformed(const X& x, const Plane<T>& plane) noexcept {
    const Vec3<T> point = transform_point(x, plane.normal * -plane.d);
    Vec3<T> normal = transform_normal(x, plane.normal);
    // Where the plane collapses to a line, the normal is zero or rounding error, and must be set across that line.
    const Tangents<T> along = orthonormal_basis(plane.normal);
    const Vec3<T> u = transform_vector(x, along.tangent);
    const Vec3<T> v = transform_vector(x, along.bitangent);
    const Vec3<T> line = normalize(max_component(abs(u)) > max_component(abs(v)) ? u : v);
    if (normal == Vec3<T>::zero() || abs(dot(normal, line)) > 8 * epsilon<T>) {
        normal = normalize_or(cross(line, cross(normal, line)), any_orthogonal(line));
    }
    return {normal, 0 - dot(normal, point)};
}

/// For a transform that may shear the box, mirror it or collapse it.
template <Floating T, int N, TransformOf<T, N> X>
RAUM_COLD Obb<T, N> careful_transformed(const X& x, const Obb<T, N>& box) noexcept {
    if (has_negative_size(box)) return box;
    const Mat<T, N> image = linear_part(x) * axes_of(box);
    Obb<T, N> result{transform_point(x, box.center), {}, rotation_near(image)};
    result.half_extents = spread_of(transpose(axes_of(result)) * image, box.half_extents);
    return result;
}

/// Writes the image of a box. False if it is empty, sheared by more than rounding, or mirrored, or if a scale is
/// extreme.
template <Floating T, TransformOf<T, 3> X>
RAUM_FAST bool write_image(const X& x, const Obb<T>& box, Obb<T>& result) noexcept {
    if (has_negative_size(box)) return false;
    const Mat3<T> image = linear_part(x) * axes_of(box);
    using Products = ColumnProducts<T>;
    using Q = FastestQuad<T>;
    auto [squares, overlaps] = Products::of(image);
    if (!(squares > Q::splat(smallest_normal<T> / epsilon<T>) && squares < Q::splat(largest<T>)).all()) return false;
    const Q lengths = squares.square_roots();
    const Q shares = Q::splat(1) / lengths;
    const Q cosines = overlaps * shares * Products::next(shares);
    const Vec3<T> by = to_vec3(shares);
    const Mat3<T> axes = Mat3<T>::from_columns(image[0] * by.x, image[1] * by.y, image[2] * by.z);
    if (!(cosines <= Q::splat(rounding_shear<T>)).all() || determinant(axes) < 0) return false;
    // The rotation of axes that lean may be off by their largest cosine, in any direction.
    const Q half = Q::make(box.half_extents.x, box.half_extents.y, box.half_extents.z) * lengths;
    const Q leaning = Products::greatest(cosines) * (Products::next(half) + Products::previous(half));
    result = {transform_point(x, box.center), to_vec3(half + leaning), to_quat(axes)};
    return true;
}

template <Floating T>
RAUM_FAST bool is_finite_and_full(const BoxQuads<T>& box) noexcept {
    const auto extent = box.low.magnitudes().larger(box.high.magnitudes());
    return ((box.low <= box.high && extent <= FastestQuad<T>::splat(largest<T>)).bits() & 0b111) == 0b111;
}

/// `transformed` for a box that is finite and not empty.
template <Floating T>
RAUM_FAST BoxQuads<T> image_of(const Mat3<T>& linear, const Vec3<T>& shift, const BoxQuads<T>& box) noexcept {
    using Q = FastestQuad<T>;
    const auto along = [](const Vec3<T>& axis, const Q& low, const Q& high) RAUM_LAMBDA {
        const Q from = Q::make(axis.x, axis.y, axis.z) * low;
        const Q to = Q::make(axis.x, axis.y, axis.z) * high;
        return BoxQuads<T>{from.smaller(to), from.larger(to)};
    };
    const BoxQuads<T> x = along(linear[0], broadcast<0>(box.low), broadcast<0>(box.high));
    const BoxQuads<T> y = along(linear[1], broadcast<1>(box.low), broadcast<1>(box.high));
    const BoxQuads<T> z = along(linear[2], broadcast<2>(box.low), broadcast<2>(box.high));
    const Q offset = Q::make(shift.x, shift.y, shift.z);
    return {x.low + y.low + z.low + offset, x.high + y.high + z.high + offset};
}

/// For a box that may be infinite. Such a side adds nothing to an axis that it does not reach.
template <Floating T, int N, TransformOf<T, N> X>
RAUM_COLD Aabb<T, N> rare_transformed(const X& x, const Aabb<T, N>& box) noexcept {
    const Mat<T, N> linear = linear_part(x);
    Aabb<T, N> sum{translation_of(x), translation_of(x)};
    for (int c = 0; c < N; ++c) {
        const auto image = [&](T side) {
            return linear[c] * select(is_equal(linear[c], T(0)), Vec<T, N>::zero(), Vec<T, N>::splat(side));
        };
        const Aabb<T, N> part = bounds_of(Segment<T, N>{image(box.min[c]), image(box.max[c])});
        sum = {sum.min + part.min, sum.max + part.max};
    }
    return sum;
}

}  // namespace raum::detail::inline RAUM_ISA
