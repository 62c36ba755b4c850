/// @file
/// The queries that a placed shape answers in its own space, and not by its support map.
#pragma once

#include <raum/query/clip.hpp>
#include <raum/query/contains.hpp>
#include <raum/query/placed.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The way back from the outer space, in double. None if the transform is not finite, or if it shrinks one direction
/// more than `most_uneven` times as much as another.
template <AnyTransform X>
RAUM_FUNC Maybe<Mat3d> inverse_linear_part(const X& x, double most_uneven) noexcept {
    if (!is_finite(x)) return std::nullopt;
    const auto m = wide_linear_part(x);
    if constexpr (!scales<X>) return transpose(m);
    const auto back = try_inverse(m);
    if (back && extent_of(m[0], m[1], m[2]) * extent_of((*back)[0], (*back)[1], (*back)[2]) <= most_uneven)
        return *back;
    return std::nullopt;
}

/// The ray in the space of the shape. Each point keeps its t.
template <Floating T, int N, TransformOf<T, N> X>
RAUM_FUNC Ray<T, N> inner_ray(const Ray<T, N>& ray, const X& x, const Mat3d& back) noexcept {
    return {narrow<T, N>(back * (widen(ray.origin) - widen(translation_of(x)))),
            narrow<T, N>(back * widen(ray.direction))};
}

/// A hit of `inner_ray`, in the outer space. The normal stays outward under a mirror.
template <Floating T, int N>
RAUM_FUNC Hit<T, N> outer_hit(const Hit<T, N>& hit, const Ray<T, N>& ray, const Mat3d& back) noexcept {
    if (!hit) return {};
    return {true,  hit.t, ray.point_at(hit.t), narrow<T, N>(normalize(transpose(back) * widen(hit.normal))),
            hit.u, hit.v};
}

/// Rounding the inner ray moves a hit by as many more roundings as the scale is uneven. Past this, a ray is cast in the
/// outer space, by the support map.
RAUM_CONSTANT double most_uneven_for_rays = 32;

template <Floating T, int N, ConvexShape S, TransformOf<T, N> X>
RAUM_FUNC RayInterval<T> ray_interval(QuickForm tag, const Ray<T, N>& ray, const Placed<S, X>& p) noexcept {
    const auto back = inverse_linear_part(p.transform, most_uneven_for_rays);
    return back ? ray_interval(tag, inner_ray(ray, p.transform, *back), p.shape()) : support_map_interval(ray, p);
}

template <Floating T, int N, ConvexShape S, AnyTransform X>
RAUM_FUNC bool contains_placed(const Aabb<T, N>& outer, const Placed<S, X>& inner) noexcept {
    return contains(outer, bounds_of(inner));
}

/// A sharp shape is tested by its corners. For a round one, `outer` is taken into its space.
template <ConvexShape Outer, ConvexShape S, AnyTransform X>
RAUM_FUNC bool contains_placed(const Outer& outer, const Placed<S, X>& inner) noexcept {
    const X& x = inner.transform;
    if constexpr (CorneredShape<S>) {
        if (radius_of(inner.shape()) == 0) {
            bool inside = true;
            for (const auto& p : corners_of_core(inner.shape()))
                inside = inside && overlaps(outer, transform_point(x, p));
            return inside;
        }
    }
    const auto back = inverse_linear_part(x, 1 / double{epsilon<ScalarOf<S>>});
    if (!back) return contains(outer, bounds_of(inner));
    Affine<ScalarOf<S>, dimension_of<S>> inward;
    for (int c = 0; c < dimension_of<S>; ++c) inward.linear[c] = narrow<ScalarOf<S>, dimension_of<S>>((*back)[c]);
    inward.origin = narrow<ScalarOf<S>, dimension_of<S>>(0 - *back * widen(translation_of(x)));
    return contains(placed(inward, outer), inner.shape());
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The first point of a placed shape's surface with 0 <= t <= t_max: from inside, the exit.
template <Floating T, int N, detail::ConvexShape S, detail::TransformOf<T, N> X>
RAUM_FUNC Hit<T, N> raycast(const Ray<T, N>& ray, const detail::Placed<S, X>& p,
                            const detail::Given<T>& t_max = detail::unlimited<T>) noexcept {
    const auto back = detail::inverse_linear_part(p.transform, detail::most_uneven_for_rays);
    if (!back) return detail::support_map_raycast(ray, p, t_max);
    return detail::outer_hit(raycast(detail::inner_ray(ray, p.transform, *back), p.shape(), t_max), ray, *back);
}

/// Whether all of a placed shape is in the convex shape `outer`, within a few roundings. A round shape that its
/// transform flattens counts as its bounds. For a shape of your own, `outer` must be an `Aabb`.
template <detail::ConvexShape Outer, detail::ShapeLike<Outer> S, detail::AnyTransform X>
RAUM_FUNC bool contains(const Outer& outer, const detail::Placed<S, X>& inner) noexcept {
    return detail::has_negative_size(inner) || (is_finite(inner.transform) && detail::contains_placed(outer, inner));
}

}  // namespace raum::inline RAUM_ISA
