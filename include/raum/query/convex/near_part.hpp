/// @file
/// A box along the axes, cut down to the part that can matter beside a bounded shape. Errors are relative to the
/// largest coordinate, so the far sides of a floor or of an infinite box would drown the answer.
#pragma once

#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/quick/aligned_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A box counts as vast when it reaches this many times as far from the origin as anything else in the query. Up to
/// there, its far sides cost the answer at most four bits.
RAUM_CONSTANT double vast_ratio = 16;

/// The least size of the near part, as a share of the other shape's extent. Even beside a point it is then well above
/// the rounding of its own sides to float.
RAUM_CONSTANT double least_part_share = 0x1p-10;

/// What can matter of a box to a shape that moves by up to `travel` on each axis. With `for_penetration`, that takes
/// in the nearest side; all of space has none, and stays infinite.
template <Floating T, int N>
RAUM_COLD Proxy<T> near_part(const Aabb<T, N>& box, const Proxy<T>& other, double travel,
                             bool for_penetration) noexcept {
    if (!is_at_most(box.min, box.max)) return {box.is_empty() ? Form::empty : Form::not_finite};
    const Aabb<double, N> wide(box);
    const Vec<double, N> center = narrow<double, N>(other.center);
    const double to_side =
        for_penetration ? min_component(component_min(abs(wide.min - center), abs(wide.max - center))) : 0;
    const double needed = mul_add(other.extent, least_part_share, other.size() + travel + to_side);
    const double reach = needed == 0 ? 1 : mul(needed, 2);
    return proxy_of(Aabb<T, N>{Vec<T, N>(clamp(center - reach, wide.min, wide.max)),
                               Vec<T, N>(clamp(center + reach, wide.min, wide.max))});
}

/// If `shape` is a box that dwarfs the other, replaces its `body` by the near part.
template <Shape Other, Floating T, int N>
    requires BoundedShape<Other>
RAUM_INLINE constexpr void keep_near_part(Proxy<T>& body, const Aabb<T, N>& shape, const Proxy<T>& other,
                                          bool for_penetration, double travel = 0) noexcept {
    if (RAUM_LIKELY(body.is_usable() && body.extent / vast_ratio <= other.extent + travel)) return;
    if (other.form != Form::not_finite) body = near_part(shape, other, travel, for_penetration);
}

/// Any other shape is kept whole.
template <Shape Other, Floating T, ShapeLike<Other> S>
RAUM_INLINE constexpr void keep_near_part(Proxy<T>& /*body*/, const S& /*shape*/, const Proxy<T>& /*other*/,
                                          bool /*for_penetration*/, double /*travel*/ = 0) noexcept {}

}  // namespace raum::detail::inline RAUM_ISA
