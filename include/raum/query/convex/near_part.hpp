/// @file
/// A box along the axes, cut down to the part that can matter beside a bounded shape. Errors are relative to the
/// largest coordinate, so the far sides of a floor or of an infinite box would drown the answer.
#pragma once

#include <raum/query/convex/convex_of.hpp>
#include <raum/query/quick_overlaps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How many times as far as the other shape a box may reach before it is cut.
inline constexpr double box_headroom = 16;

/// What can matter of a box to a shape with no coordinate above `extent`. For a `way_out`, that takes in the nearest
/// side; all of space has none, and stays infinite.
template <Floating T, int N>
RAUM_COLD ConvexBody<T> near_part(const Aabb<T, N>& box, double extent, bool way_out) noexcept {
    if (!is_at_most(box.min, box.max)) return {box.is_empty() ? Form::empty : Form::not_finite};
    if (way_out) extent += static_cast<double>(min_component(component_min(abs(box.min), abs(box.max))));
    const double reach = extent == 0 ? 1 : box_headroom * extent;
    if (!(reach < static_cast<double>(largest<T>))) return convex_of(box);
    const auto side = Vec<T, N>::splat(static_cast<T>(reach));
    return convex_of(Aabb<T, N>{clamp(-side, box.min, box.max), clamp(side, box.min, box.max)});
}

/// If `shape` is a box that dwarfs the other, replaces its `body` by the near part. One of them moves by up to
/// `travel`.
template <Shape Other, ShapeLike<Other> S, Floating T>
RAUM_INLINE constexpr void keep_near_part(ConvexBody<T>& body, const S& shape, const ConvexBody<T>& other, bool way_out,
                                          double travel = 0) noexcept {
    if constexpr (is_a<S, Aabb> && BoundedShape<Other>) {
        const double extent = other.extent + travel;
        if (RAUM_LIKELY(body.is_usable() && body.extent <= box_headroom * extent)) return;
        if (other.is_usable()) body = near_part(shape, extent, way_out);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
