/// @file
/// Ray casts on a placed mesh, which are casts of the ray in the mesh's own space.
#pragma once

#include <raum/mesh/filtered_raycast.hpp>
#include <raum/mesh/raycast.hpp>

namespace raum::detail::inline RAUM_ISA {

struct KeepAll {
    RAUM_FAST bool operator()(const IndexedHit& /*hit*/) const noexcept { return true; }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest hit on a placed mesh, in the outer space. Under a mirror, the normal stays on the same side of the
/// surface.
template <detail::AnyTransform X>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const detail::Placed<MeshBvh, X>& mesh,
                                 float t_max = detail::unlimited<float>) noexcept {
    const detail::MeshPlacement placement = detail::placement_of(mesh);
    if (!placement.back) return raycast(ray, mesh, t_max, detail::KeepAll{});
    const IndexedHit hit = raycast(detail::inner_ray_on(placement, ray), mesh.shape(), t_max);
    return detail::outer_hit_on(placement, hit, ray);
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
    const detail::MeshPlacement placement = detail::placement_of(mesh);
    if (!placement.back) return overlaps(ray, mesh, t_max, detail::KeepAll{});
    return overlaps(detail::inner_ray_on(placement, ray), mesh.shape(), t_max);
}

/// The same, in the other order.
template <detail::AnyTransform X>
[[nodiscard]] bool overlaps(const detail::Placed<MeshBvh, X>& mesh, const Rayf& ray,
                            float t_max = detail::unlimited<float>) noexcept {
    return overlaps(ray, mesh, t_max);
}

}  // namespace raum::inline RAUM_ISA
