/// @file
/// Applying a transform of any type to a shape. A `Mat4` must be affine.
#pragma once

#include <raum/geometry/capsule.hpp>
#include <raum/geometry/images.hpp>
#include <raum/geometry/line.hpp>
#include <raum/geometry/polygon_view.hpp>
#include <raum/geometry/ray.hpp>
#include <raum/geometry/triangle.hpp>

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
RAUM_FAST Plane<T> transformed(const X& x, const Plane<T>& plane) noexcept {
    if constexpr (!detail::scales<X>) {
        const Vec3<T> normal = detail::renormalized(transform_vector(x, plane.normal));
        return {normal, plane.d - dot(normal, translation_of(x))};
    } else {
        Plane<T> image;
        if (detail::has_quick_route() && detail::write_image(detail::linear_part(x), translation_of(x), plane, image))
            return image;
        return detail::careful_transformed(x, plane);
    }
}

/// The transformed sphere or, under non-uniform scale or shear, a sphere that encloses it. An empty one stays empty.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Sphere<T, N> transformed(const X& x, const Sphere<T, N>& sphere) noexcept {
    const T radius = detail::mul(sphere.radius, detail::stretch_bound(x));
    return {detail::moved_center(x, sphere.center), RAUM_LIKELY(!(sphere.radius < 0)) ? radius : sphere.radius};
}

/// The transformed capsule or, under non-uniform scale or shear, a capsule that encloses it.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Capsule<T, N> transformed(const X& x, const Capsule<T, N>& capsule) noexcept {
    const Sphere<T, N> cap = transformed(x, Sphere<T, N>{capsule.a, capsule.radius});
    return {cap.center, detail::moved_center(x, capsule.b), cap.radius};
}

/// The least box along the axes that holds the transformed box, whose sides may be infinite. An empty box
/// stays empty.
// Arvo, "Transforming Axis-Aligned Bounding Boxes", 1990.
template <Floating T, int N, detail::TransformOf<T, N> X>
RAUM_FAST Aabb<T, N> transformed(const X& x, const Aabb<T, N>& box) noexcept {
    if constexpr (detail::has_box_quads<T, N>) {
        if (!RAUM_CONSTANT_EVALUATED()) {
            const auto quads = detail::BoxQuads<T>::of(box);
            if (RAUM_LIKELY(detail::is_finite_and_full(quads)))
                return detail::image_of(detail::linear_part(x), translation_of(x), quads).box();
        }
    }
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
        return {transform_point(x, box.center), box.half_extents, detail::turned_by(to_quat(x), box.rotation)};
    } else {
        if constexpr (detail::HasQuat<X>) {
            const T scale = x.scale.x;
            if (RAUM_LIKELY(scale > 0 && x.scale == Vec3<T>::splat(scale))) {
                return {transform_point(x, box.center), box.half_extents * scale,
                        detail::turned_by(x.rotation, box.rotation)};
            }
        }
        if constexpr (N == 3) {
            Obb<T> image{};
            if (detail::has_quick_route() && detail::write_image(x, box, image)) return image;
        }
        return detail::careful_transformed(x, box);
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
