/// @file
/// Rays against a mesh.
#pragma once

#include <raum/arrays/triangle_filter.hpp>
#include <raum/mesh/leaves.hpp>
#include <raum/mesh/mesh_bvh.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The triangles that a ray may hit. Their own test is put off, so that the walk need not wait for it.
struct LeafCandidates {
    static constexpr unsigned room = 8;

    const Tree& tree;
    const Rayf& ray;
    IndexedHit& nearest;
    float t_max;
    unsigned count = 0;
    Child leaves[room];
    unsigned lanes[room];

    RAUM_INLINE LeafCandidates(const Tree& where, const Rayf& path, float limit, IndexedHit& hit) noexcept
        : tree(where), ray(path), nearest(hit), t_max(limit) {}

    /// It is not inlined, so that it is compiled as `raycast` is everywhere else, whatever the target of the caller.
    RAUM_NOINLINE void settle() noexcept {
        for (unsigned k = 0; k < count; ++k) {
            const Hitf next = raycast(ray, tree.view().triangle(leaves[k], lanes[k]), t_max);
            keep_nearest(nearest, t_max, next, tree.view().number(leaves[k], lanes[k]));
        }
        count = 0;
    }

    RAUM_INLINE void add(Child leaf, unsigned lane) noexcept {
        leaves[count] = leaf;
        lanes[count] = lane;
        if (!RAUM_LIKELY(++count != room)) settle();
    }
};

/// Takes a leaf's candidates, and lowers the probe's limit. False if the walk is over.
template <bool AnyWillDo, Real P>
RAUM_INLINE bool search_leaf(TreeView view, Child leaf, const ShearedRay& ray, PathLimit& probe,
                             LeafCandidates& found) noexcept {
    // NOLINTNEXTLINE(misc-const-correctness): see ShearedTriangles
    ShearedTriangles<P> seen = sheared_leaf<P>(view, leaf, ray);
    unsigned lanes = seen.in_line() & lanes_of(leaf);
    if (lanes == 0) return true;

    // The usual hit is well inside a triangle that is small for its distance, and well before t_max. Then the test of
    // that triangle is certain to hit, and no later than at its farthest corner.
    const P forward = copy_sign(P(1), P(ray.speed));
    const P nearest = component_min(component_min(seen.za * forward, seen.zb * forward), seen.zc * forward);
    const P farthest = component_max(component_max(seen.za * forward, seen.zb * forward), seen.zc * forward);
    const float end = component_min(found.t_max, largest<float>) * (1 - 0x1p-5f) * abs(ray.speed);
    const unsigned certain =
        (seen.beside < -seen.error_square && seen.reach < nearest * abs(nearest) * 8 && farthest < end).bits();
    if (RAUM_LIKELY((lanes & ~certain) == 0)) {
        if constexpr (AnyWillDo) {
            found.nearest.hit = true;
        } else {
            do {
                const unsigned lane = take_lane(lanes);
                probe.stop_after(farthest[lane], abs(ray.speed));
                found.add(leaf, lane);
            } while (lanes != 0);
        }
        return !AnyWillDo;
    }

    lanes &= ~seen.out_of_reach(ray, found.t_max);
    if (lanes == 0) return true;
    while (lanes != 0) found.add(leaf, take_lane(lanes));
    found.settle();
    probe.stop_at(found.t_max);
    return !(AnyWillDo && found.nearest.hit);
}

/// Every rung gives the same hits, so eight plain lanes, which are slow to compile, serve only where nothing else can.
using MeshRungs = Rungs<Level::avx512, FourLanes>;

template <bool AnyWillDo>
struct MeshRayKernel {
    template <InstructionSet Isa>
    RAUM_INLINE void operator()(Isa /*set*/, LeafCandidates* candidates) const noexcept {
        LeafCandidates& found = *candidates;
        const Tree& tree = found.tree;
        using P = PackOn<EightLanesOn<Isa>>;
        PathProbe<P> probe;
        if (RAUM_LIKELY(is_ordinary(found.ray, tree.extent) && found.t_max >= 0)) {
            probe.aim_ordinary(found.ray, tree.extent);
        } else {
            if (!can_hit(found.ray, found.t_max)) return;
            probe.aim(found.ray, Vec3f::zero(), tree.extent);
        }
        probe.stop_at(found.t_max);
        ShearedRay ray = ShearedRay::of(found.ray);  // NOLINT(misc-const-correctness): see ShearedTriangles
        const TreeView view = tree.view();
        walk<std::conditional_t<AnyWillDo, AnyOrder, NearestFirst>>(view, probe, [&](Child leaf) RAUM_LAMBDA {
            return search_leaf<AnyWillDo, P>(view, leaf, ray, probe, found);
        });
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The nearest `raycast` hit on a triangle of the mesh, with its number; of equally near ones, the first. No ray slips
/// between triangles that share an edge or a vertex.
template <detail::ScalarFor<float> Limit = float>
[[nodiscard]] IndexedHit raycast(const MeshBvh& mesh, const Rayf& ray,
                                 const Limit& t_max = detail::unlimited<float>) noexcept {
    IndexedHit hit{};
    detail::LeafCandidates found(detail::TreeAccess::of(mesh), ray, static_cast<float>(t_max), hit);
    detail::MeshRungs::run_at(detail::active_level(), detail::MeshRayKernel<false>{}, &found);
    if (found.count != 0) found.settle();
    return hit;
}

/// The same, in the other order.
template <detail::ScalarFor<float> Limit = float>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const MeshBvh& mesh,
                                 const Limit& t_max = detail::unlimited<float>) noexcept {
    return raycast(mesh, ray, t_max);
}

/// Whether the ray hits any triangle with 0 <= t <= t_max. It is quicker than `raycast`: use it for shadows and sight.
template <detail::ScalarFor<float> Limit = float>
[[nodiscard]] bool overlaps(const MeshBvh& mesh, const Rayf& ray,
                            const Limit& t_max = detail::unlimited<float>) noexcept {
    IndexedHit hit{};
    // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
    detail::LeafCandidates found(detail::TreeAccess::of(mesh), ray, static_cast<float>(t_max), hit);
    detail::MeshRungs::run_at(detail::active_level(), detail::MeshRayKernel<true>{}, &found);
    return hit.hit;
}

/// The same, in the other order.
template <detail::ScalarFor<float> Limit = float>
[[nodiscard]] bool overlaps(const Rayf& ray, const MeshBvh& mesh,
                            const Limit& t_max = detail::unlimited<float>) noexcept {
    return overlaps(mesh, ray, t_max);
}

}  // namespace raum::inline RAUM_ISA
