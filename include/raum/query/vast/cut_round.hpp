/// @file
/// A box along the axes that dwarfs a mesh, cut down to the part that can matter to it.
#pragma once

#include <raum/query/convex/near_part.hpp>

namespace raum::detail::inline RAUM_ISA {

RAUM_FAST Vec3f in_float_range(const Vec3d& v) noexcept {
    return Vec3f(clamp(v, -double{largest<float>}, double{largest<float>}));
}

/// The part of a box that can matter to what is in `bounds`, while it moves by `travel` on each axis. The new
/// sides are so far out that they hit nothing, and that the way out by one of the old ones is shorter.
RAUM_COLD Aabbf cut_round(const Aabbf& bounds, const Aabbf& box, const Vec3f& travel) noexcept {
    if (!is_at_most(box.min, box.max) || bounds.is_empty() || !is_finite(bounds.min) || !is_finite(bounds.max))
        return box;
    const Aabbd mesh(bounds);
    const Aabbd whole(box);
    const double way_out = min_component(component_min(whole.max - mesh.min, mesh.max - whole.min));
    // All of space has no way out, and so no contact.
    if (way_out > largest<double>) return box;
    const double size = mul_add(extent_of(mesh.min, mesh.max), least_part_share, extent_of(mesh.max - mesh.min));
    const Vec3d reach = abs(Vec3d(travel)) + mul_add(component_max(way_out, 0.0), 2, size);
    return {clamp(in_float_range(mesh.min - reach), box.min, box.max),
            clamp(in_float_range(mesh.max + reach), box.min, box.max)};
}

template <class M>
concept HasBounds = requires(const M& mesh) {
    { bounds_of(mesh) } -> OneOf<Aabbf>;
};

/// The shape as a surface sees it. A box that dwarfs the mesh is cut down, since seams are told by its middle and its
/// size. Any other shape is as it was. With `travel` by reference, g++ 16 would warn that the result may dangle.
template <ShapeLike<Vec3f> S, HasBounds M>
RAUM_INLINE constexpr decltype(auto) part_near(const M& mesh, const S& shape, Vec3f travel) noexcept {
    if constexpr (is_same<S, Aabbf>) {
        const Aabbf bounds = bounds_of(mesh);
        const auto extent = [](const Aabbf& box) { return double{max_component(component_max(-box.min, box.max))}; };
        return extent(shape) > mul(extent(bounds), vast_ratio) ? cut_round(bounds, shape, travel) : Aabbf(shape);
    } else {
        return (shape);
    }
}

}  // namespace raum::detail::inline RAUM_ISA
