/// @file
/// Ray casts on a placed mesh, which are casts of the ray in the mesh's own space.
#pragma once

#include <raum/mesh/placement.hpp>
#include <raum/mesh/raycast.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A mesh that was flattened has no space of its own, so every triangle is tried.
[[nodiscard]] inline IndexedHit raycast_flattened(const Placement& mesh, const Rayf& ray, float t_max) noexcept {
    NearestTriangle nearest{ray, t_max};
    walk_triangles(*mesh.tree, BoxProbe{mesh.tree->bounds}, [&](const Trianglef& triangle, std::uint32_t number) {
        nearest.consider(mesh.outer(triangle), number);
        return true;
    });
    return nearest.hit;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest hit on a placed mesh, in the outer space. Under a mirror, the normal stays on the same side of the
/// surface.
template <detail::AnyTransform X>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const detail::Placed<MeshBvh, X>& mesh,
                                 float t_max = detail::unlimited<float>) noexcept {
    const detail::Placement placement = detail::placement_of(mesh);
    if (!placement.back) return detail::raycast_flattened(placement, ray, t_max);
    const IndexedHit hit = raycast(detail::inner_ray(ray, mesh.transform, *placement.back), mesh.shape(), t_max);
    return {detail::outer_hit<float, 3>(hit, ray, *placement.back), hit.index};
}

/// The same, in the other order.
template <detail::AnyTransform X>
[[nodiscard]] IndexedHit raycast(const detail::Placed<MeshBvh, X>& mesh, const Rayf& ray,
                                 float t_max = detail::unlimited<float>) noexcept {
    return raycast(ray, mesh, t_max);
}

/// Whether the ray hits any triangle of a placed mesh with 0 <= t <= t_max.
template <detail::AnyTransform X>
[[nodiscard]] bool overlaps(const Rayf& ray, const detail::Placed<MeshBvh, X>& mesh,
                            float t_max = detail::unlimited<float>) noexcept {
    const detail::Placement placement = detail::placement_of(mesh);
    if (!placement.back) return detail::raycast_flattened(placement, ray, t_max).hit;
    return overlaps(detail::inner_ray(ray, mesh.transform, *placement.back), mesh.shape(), t_max);
}

/// The same, in the other order.
template <detail::AnyTransform X>
[[nodiscard]] bool overlaps(const detail::Placed<MeshBvh, X>& mesh, const Rayf& ray,
                            float t_max = detail::unlimited<float>) noexcept {
    return overlaps(ray, mesh, t_max);
}

}  // namespace raum::inline RAUM_ISA
