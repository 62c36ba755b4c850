/// @file
/// Finds the triangles that a shape may touch, at rest or on its way. They come in the space of the query.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/mesh/placement.hpp>
#include <raum/mesh/probes.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept MeshCollider = ConvexShape<S> && ShapeLike<S, Vec3f>;

/// The shape's bounds in the mesh's own space, widened by the gap that can still count as touching. None if it is empty
/// or not finite. `travel` is the largest component of its motion.
template <MeshCollider S, MeshPlace Place>
std::optional<Aabbf> reach_of(const S& shape, const Place& place, float travel = 0) noexcept {
    const Aabbf box = bounds_of(shape);
    if (!is_at_most(box.min, box.max)) return std::nullopt;
    const float extent = component_max(place.extent(), max_component(component_max(abs(box.min), abs(box.max))));
    const float margin = mul(component_min(extent + travel, largest<float>), 16 * epsilon<float>);
    return place.inner_box(
        {component_max(box.min - margin, -largest<float>), component_min(box.max + margin, largest<float>)});
}

/// Calls `visit(triangle, number)`, until that returns false, for each triangle that the shape may touch.
template <MeshPlace Place, MeshCollider S, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Trianglef, std::uint32_t>
void walk_near(const Place& place, const S& shape, const Visit& visit) {
    if (const auto box = reach_of(shape, place)) {
        walk_triangles(*place.tree, BoxProbe{*box}, [&](const Trianglef& triangle, std::uint32_t number) {
            return visit(place.outer(triangle), number);
        });
    }
}

/// Calls `visit(triangle, number)` for each triangle that the moving shape may touch, the nearer ones first. That
/// returns the share of the displacement that still matters.
template <MeshPlace Place, MeshCollider S, class Visit>
    requires std::is_invocable_r_v<float, Visit, Trianglef, std::uint32_t>
void walk_along(const Place& place, const S& moving, const Vec3f& displacement, const Visit& visit) {
    if (!can_hit({Vec3f::zero(), displacement}, 1)) return;
    const auto box = reach_of(moving, place, max_component(abs(displacement)));
    if (!box) return;
    const Rayf path{center_of(*box), place.inner_vector(displacement)};
    if (!can_hit(path, 1)) {
        walk_triangles(*place.tree, BoxProbe{*box}, [&](const Trianglef& triangle, std::uint32_t number) {
            return visit(place.outer(triangle), number) >= 0;
        });
        return;
    }
    PathProbe<F32x8> probe;
    probe.aim(path, box->max / 2 - box->min / 2, place.tree->extent);
    probe.stop_at(1);
    walk_triangles(*place.tree, probe, [&](const Trianglef& triangle, std::uint32_t number) {
        probe.stop_at(visit(place.outer(triangle), number));
        return true;
    });
}

}  // namespace raum::detail::inline RAUM_ISA
