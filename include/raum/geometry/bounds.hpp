/// @file
/// The box along the axes that just holds a shape.
#pragma once

#include <raum/geometry/quick_route.hpp>
#include <raum/geometry/reach.hpp>
#include <raum/transform/quad_basis.hpp>

namespace raum::detail {

/// A contiguous range of 2D or 3D points.
template <class R>
concept PointRange = Contiguous<R> && is_a<ItemOf<R>, Vec> && AnyShape<ItemOf<R>> && Single<ScalarOf<ItemOf<R>>>;

}  // namespace raum::detail

namespace raum::detail::inline RAUM_ISA {

template <Floating T, int N>
RAUM_FAST Aabb<T, N> turned_box_bounds(const Obb<T, N>& box) noexcept {
    if constexpr (has_box_quads<T, N>) {
        if (has_quick_route()) {
            using Q = FastestQuad<T>;
            auto [x, y, z] = QuadBasis<Q>::of(axes_of(box));
            const Q spread = QuadBasis<Q>{x.magnitudes(), y.magnitudes(), z.magnitudes()}.times(box.half_extents);
            const Q center = Q::make(box.center.x, box.center.y, box.center.z);
            return BoxQuads<T>{center - spread, center + spread}.box();
        }
    }
    return Aabb<T, N>::from_center(box.center, spread_of(axes_of(box), box.half_extents));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The least box that holds a contiguous range of points. None gives `empty()`, and coordinates that are NaN are left
/// out.
template <detail::PointRange Points, class P = detail::ItemOf<Points>>
RAUM_FUNC Aabb<detail::ScalarOf<P>, detail::dimension_of<P>> bounds_of(const Points& points) noexcept {
    auto box = Aabb<detail::ScalarOf<P>, detail::dimension_of<P>>::empty();
    for (const P& p : std::span(points)) box = {component_min(box.min, p), component_max(box.max, p)};
    return box;
}

/// The least box that holds a bounded shape, to within a rounding. An empty shape gives an empty box.
template <detail::BoundedShape S>
RAUM_FAST Aabb<detail::ScalarOf<S>, detail::dimension_of<S>> bounds_of(const S& shape) noexcept {
    using Point = detail::PointOf<S>;
    using Box = Aabb<detail::ScalarOf<S>, detail::dimension_of<S>>;
    if (!detail::is_a<S, Aabb> && !RAUM_LIKELY(!detail::has_negative_size(shape))) return Box::empty();
    if constexpr (detail::is_a<S, Aabb>) {
        return shape;
    } else if constexpr (detail::is_a<S, Vec>) {
        return {shape, shape};
    } else if constexpr (detail::is_a<S, Sphere>) {
        return Box::from_center(shape.center, Point::splat(shape.radius));
    } else if constexpr (detail::is_a<S, Segment>) {
        return {component_min(shape.a, shape.b), component_max(shape.a, shape.b)};
    } else if constexpr (detail::is_a<S, Capsule>) {
        return {component_min(shape.a, shape.b) - shape.radius, component_max(shape.a, shape.b) + shape.radius};
    } else if constexpr (detail::is_a<S, Triangle>) {
        return {component_min(component_min(shape.a, shape.b), shape.c),
                component_max(component_max(shape.a, shape.b), shape.c)};
    } else if constexpr (detail::is_a<S, Obb>) {
        return detail::turned_box_bounds(shape);
    } else if constexpr (detail::View<S>) {
        return bounds_of(shape.points);
    } else {
        Box box;
        for (int axis = 0; axis < detail::dimension_of<S>; ++axis) {
            box.min[axis] = -detail::reach_along(-Point::unit(axis), shape);
            box.max[axis] = detail::reach_along(Point::unit(axis), shape);
        }
        return box;
    }
}

}  // namespace raum::inline RAUM_ISA
