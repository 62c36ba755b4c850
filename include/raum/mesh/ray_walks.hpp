/// @file
/// Finds every triangle that a ray hits, for the queries that call the caller's code.
#pragma once

#include <raum/arrays/triangle_filter.hpp>
#include <raum/mesh/leaves.hpp>
#include <raum/mesh/placement.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A ray in the mesh's own space, where each point keeps its t; or as it is, if the mesh was flattened and has none.
/// Neither this nor `outer_hit_on` is inlined, so that every query gets the same bits.
template <OneOf<MeshPlacement> Place>
[[nodiscard]] RAUM_NOINLINE Rayf inner_ray_on(const Place& place, const Rayf& ray) noexcept {
    if (!place.back) return ray;
    return {Vec3f(place.inward(Vec3d(ray.origin) - place.origin())), Vec3f(place.inward(Vec3d(ray.direction)))};
}

/// A hit of `inner_ray_on`, as the caller sees it.
template <OneOf<MeshPlacement> Place>
[[nodiscard]] RAUM_NOINLINE IndexedHit outer_hit_on(const Place& place, const IndexedHit& hit,
                                                    const Rayf& ray) noexcept {
    return place.back ? IndexedHit{outer_hit<float, 3>(hit, ray, *place.back), hit.index} : hit;
}

RAUM_FAST Rayf inner_ray_on(const Unplaced& /*place*/, const Rayf& ray) noexcept {
    return ray;
}

RAUM_FAST IndexedHit outer_hit_on(const Unplaced& /*place*/, const IndexedHit& hit, const Rayf& /*ray*/) noexcept {
    return hit;
}

/// A ray and a mesh in one space.
template <MeshPlace Place>
struct RayOnMesh {
    Place place;
    Rayf outer;
    Rayf ray;

    RayOnMesh(const Place& where, const Rayf& given) noexcept
        : place(where), outer(given), ray(inner_ray_on(where, given)) {}

    /// A triangle of the tree, in the space of `ray`.
    [[nodiscard]] Trianglef seen(const Trianglef& own) const noexcept {
        return place.has_own_space() ? own : place.outer(own);
    }

    /// It is not inlined, so that it is compiled as `raycast` is everywhere else.
    [[nodiscard]] RAUM_NOINLINE Hitf cast(const Trianglef& triangle, float t_max) const noexcept {
        return raycast(ray, triangle, t_max);
    }

    /// A hit of `ray`, as the caller sees it.
    [[nodiscard]] IndexedHit reported(const Hitf& hit, std::uint32_t number) const noexcept {
        return outer_hit_on(place, {hit, number}, outer);
    }

    /// Calls `visit(hit, triangle, number)`, until that returns false, for each triangle that `ray` hits, the nearer
    /// ones first. It may lower `t_max`.
    template <class Visit>
        requires std::is_invocable_r_v<bool, Visit, Hitf, Trianglef, std::uint32_t>
    void walk_hits(const float& t_max, const Visit& visit) const {
        if (!can_hit(ray, t_max)) return;
        const Tree& tree = *place.tree;
        const auto offer = [&](const Trianglef& triangle, std::uint32_t number) {
            const Hitf hit = cast(triangle, t_max);
            return !hit || visit(hit, triangle, number);
        };
        if constexpr (is_same<Place, MeshPlacement>) {
            if (!place.back) {
                return walk_triangles(tree, BoxProbe{tree.bounds}, [&](const Trianglef& own, std::uint32_t number) {
                    return offer(place.outer(own), number);
                });
            }
        }
        PathProbe<F32x8> probe;
        probe.aim(ray, Vec3f::zero(), tree.extent);
        probe.stop_at(t_max);
        const ShearedRay sheared = ShearedRay::of(ray);
        const TreeView view = tree.view();
        walk<NearestFirst>(view, probe, [&](Child leaf) {
            for (unsigned lanes = sheared_leaf<F32x8>(view, leaf, sheared).in_line() & lanes_of(leaf); lanes != 0;) {
                const unsigned lane = take_lane(lanes);
                if (!offer(view.triangle(leaf, lane), view.number(leaf, lane))) return false;
                probe.stop_at(t_max);
            }
            return true;
        });
    }
};

}  // namespace raum::detail::inline RAUM_ISA
