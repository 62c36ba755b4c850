/// @file
/// A box along the axes, cut down to the part that can matter beside a bounded shape. Errors are relative to the
/// largest coordinate, so the far sides of a floor or of an infinite box would drown the answer.
#pragma once

#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/quick/aligned_overlap.hpp>

namespace raum::detail::inline RAUM_ISA {

/// What can matter of a box to a shape that moves by up to `travel` on each axis. For a `for_penetration`, that takes
/// in the nearest side; all of space has none, and stays infinite.
template <Floating T, int N>
RAUM_COLD Proxy<T> near_part(const Aabb<T, N>& box, const Proxy<T>& other, double travel,
                             bool for_penetration) noexcept {
    if (!is_at_most(box.min, box.max)) return {box.is_empty() ? Form::empty : Form::not_finite};
    const Aabb<double, N> wide(box);
    const Vec<double, N> center = narrow<double, N>(other.center);
    const double to_side =
        for_penetration ? min_component(component_min(abs(wide.min - center), abs(wide.max - center))) : 0;
    // Even beside a point the part has a size, well above the rounding of its sides.
    const double needed = mul_add(other.extent, 0x1p-10, other.size() + travel + to_side);
    const double reach = needed == 0 ? 1 : mul(needed, 2);
    return proxy_of(Aabb<T, N>{Vec<T, N>(clamp(center - reach, wide.min, wide.max)),
                               Vec<T, N>(clamp(center + reach, wide.min, wide.max))});
}

/// If `shape` is a box that dwarfs the other, replaces its `body` by the near part.
template <Shape Other, ShapeLike<Other> S, Floating T>
RAUM_INLINE constexpr void keep_near_part(Proxy<T>& body, const S& shape, const Proxy<T>& other, bool for_penetration,
                                          double travel = 0) noexcept {
    if constexpr (is_a<S, Aabb> && BoundedShape<Other>) {
        if (RAUM_LIKELY(body.is_usable() && body.extent / 16 <= other.extent + travel)) return;
        if (other.form != Form::not_finite) body = near_part(shape, other, travel, for_penetration);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
