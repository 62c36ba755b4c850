/// @file
/// Applying a transform of any type to a shape. A `Mat4` must be affine.
#pragma once

#include <raum/geometry/bounds.hpp>
#include <raum/geometry/line.hpp>
#include <raum/geometry/plane.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/transform/polar.hpp>

namespace raum::detail::inline RAUM_ISA {

/// At least the most by which `m` stretches any vector, and no more than that if its columns or its rows are
/// orthogonal. These are Gershgorin's bounds on the eigenvalues of mᵀm and of mmᵀ.
template <Floating T, int N>
RAUM_FUNC T stretch_bound(const Mat<T, N>& m) noexcept {
    const double scale = unit_scale(Mat<double, N>(m));
    const Mat<double, N> shape = Mat<double, N>(m) * scale;
    const auto largest_sum = [](const Mat<double, N>& gram) {
        Vec<double, N> sums{};
        for (const Vec<double, N>& column : gram.columns) sums += abs(column);
        return max_component(sums);
    };
    const double square = component_min(largest_sum(transpose(shape) * shape), largest_sum(shape * transpose(shape)));
    return static_cast<T>(sqrt(square) / scale);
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

namespace raum::inline RAUM_ISA {

/// The transformed line. Each point keeps its t.
template <Real T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Line<T, N> transformed(const X& x, const Line<T, N>& line) noexcept {
    return {transform_point(x, line.origin), transform_vector(x, line.direction)};
}

/// The transformed ray. Each point keeps its t, so a hit in an object's space is one in the world too.
template <Real T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Ray<T, N> transformed(const X& x, const Ray<T, N>& ray) noexcept {
    return {transform_point(x, ray.origin), transform_vector(x, ray.direction)};
}

/// The segment between the transformed ends.
template <Real T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Segment<T, N> transformed(const X& x, const Segment<T, N>& segment) noexcept {
    return {transform_point(x, segment.a), transform_point(x, segment.b)};
}

/// The triangle of the transformed corners. A mirror turns its normal to the other side.
template <Real T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Triangle<T, N> transformed(const X& x, const Triangle<T, N>& triangle) noexcept {
    return {transform_point(x, triangle.a), transform_point(x, triangle.b), transform_point(x, triangle.c)};
}

/// The transformed plane; each point stays on its side. If the transform collapses the plane, one that contains what
/// is left.
template <Floating T, detail::TransformOf<T, 3> X>
RAUM_FUNC Plane<T> transformed(const X& x, const Plane<T>& plane) noexcept {
    const Vec3<T> point = transform_point(x, plane.normal * -plane.d);
    Vec3<T> normal = transform_normal(x, plane.normal);
    if constexpr (detail::scales<X>) {
        // Where the plane collapses to a line, the normal is zero or rounding error, and must be set across that line.
        const Tangents<T> along = orthonormal_basis(plane.normal);
        const Vec3<T> u = transform_vector(x, along.tangent);
        const Vec3<T> v = transform_vector(x, along.bitangent);
        const Vec3<T> line = normalize(max_component(abs(u)) > max_component(abs(v)) ? u : v);
        if (normal == Vec3<T>::zero() || abs(dot(normal, line)) > 8 * detail::epsilon<T>) {
            normal = normalize_or(cross(line, cross(normal, line)), any_orthogonal(line));
        }
    }
    return {normal, 0 - dot(normal, point)};
}

/// The transformed sphere or, under non-uniform scale or shear, a sphere that encloses it.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FUNC Sphere<T, N> transformed(const X& x, const Sphere<T, N>& sphere) noexcept {
    return {transform_point(x, sphere.center),
            detail::mul(sphere.radius, detail::stretch_bound(detail::linear_part(x)))};
}

/// The transformed capsule or, under non-uniform scale or shear, a capsule that encloses it.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FUNC Capsule<T, N> transformed(const X& x, const Capsule<T, N>& capsule) noexcept {
    const Sphere<T, N> cap = transformed(x, Sphere<T, N>{capsule.a, capsule.radius});
    return {cap.center, transform_point(x, capsule.b), cap.radius};
}

/// The least box along the axes that holds the transformed box, whose sides may be infinite. An empty box
/// stays empty.
// Arvo, "Transforming Axis-Aligned Bounding Boxes", 1990.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Aabb<T, N> transformed(const X& x, const Aabb<T, N>& box) noexcept {
    if (box.is_empty()) return Aabb<T, N>::empty();
    const T extent = component_max(max_component(box.max), -min_component(box.min));
    if (!RAUM_LIKELY(extent <= detail::largest<T>)) return detail::rare_transformed(x, box);
    const Mat<T, N> linear = detail::linear_part(x);
    const auto image = [&](int c) RAUM_LAMBDA {
        return bounds_of(Segment<T, N>{linear[c] * box.min[c], linear[c] * box.max[c]});
    };
    const Aabb<T, N> sum{image(0).min + image(1).min, image(0).max + image(1).max};
    if constexpr (N == 2)
        return {sum.min + translation_of(x), sum.max + translation_of(x)};
    else
        return {sum.min + image(2).min + translation_of(x), sum.max + image(2).max + translation_of(x)};
}

/// The transformed box or, if the transform shears it, a box that encloses it.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FUNC Obb<T, N> transformed(const X& x, const Obb<T, N>& box) noexcept {
    if constexpr (!detail::scales<X>) {
        return {transform_point(x, box.center), box.half_extents, normalize(to_quat(x) * box.rotation)};
    } else {
        const Mat<T, N> image = detail::linear_part(x) * detail::axes_of(box);
        Obb<T, N> result{transform_point(x, box.center), {}, detail::rotation_near(image)};
        result.half_extents = detail::spread_of(transpose(detail::axes_of(result)) * image, box.half_extents);
        return result;
    }
}

/// The least box along the axes that holds a transformed hull or polygon, since a view cannot hold new points.
template <detail::View V, detail::TransformOf<detail::ScalarOf<V>, detail::dimension_of<V>> X>
RAUM_FUNC auto transformed(const X& x, const V& view) noexcept {
    auto box = decltype(bounds_of(view))::empty();
    for (const auto& p : view.points) box = merge(box, transform_point(x, p));
    return box;
}

/// The transformed hull or polygon, with its points written to the start of the contiguous range `out`, which may be
/// the view's own. Too little room trips `RAUM_ASSERT`; without it, the result is empty.
template <detail::View V, detail::TransformOf<detail::ScalarOf<V>, detail::dimension_of<V>> X,
          detail::WritableRangeOf<detail::PointOf<V>> Out>
RAUM_FUNC V transformed(const X& x, const V& view, Out&& out) noexcept {
    const std::span<detail::PointOf<V>> room(out);
    RAUM_ASSERT(room.size() >= view.points.size(), "transformed: out is too small for the points");
    if (room.size() < view.points.size()) return {};
    for (std::size_t i = 0; i < view.points.size(); ++i) room[i] = transform_point(x, view.points[i]);
    return {room.first(view.points.size())};
}

}  // namespace raum::inline RAUM_ISA
