/// @file
/// The box along the axes that just holds a shape.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/transform/ranges.hpp>

namespace raum::detail {

/// A contiguous range of 2D or 3D points.
template <class R>
concept PointRange = Contiguous<R> && is_a<ItemOf<R>, Vec> && AnyShape<ItemOf<R>> && Single<ScalarOf<ItemOf<R>>>;

}  // namespace raum::detail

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
    return detail::Traits<S>::bounds(shape);
}

}  // namespace raum::inline RAUM_ISA
