/// @file
/// Reads the triangles of a leaf, eight at once.
#pragma once

#include <raum/arrays/triangle_filter.hpp>
#include <raum/bvh/probes.hpp>
#include <raum/mesh/tree.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The lanes beyond the leaf's count hold other finite numbers.
template <Real P>
RAUM_INLINE Triangle<P> leaf_triangles(const Tree& tree, Child leaf) noexcept {
    Triangle<P> triangles;
    const float* const runs = tree.view().runs_of(leaf);
    unrolled<9>([&](std::size_t f)
                    RAUM_LAMBDA { fields_of(triangles)[f % 3 * 3 + f / 3] = P::load(runs + f * leaf.count()); });
    return triangles;
}

/// The triangles of a leaf as a ray sees them. Its runs can be read in any order, so turning the axes costs nothing.
template <Real P>
RAUM_INLINE ShearedTriangles<P> sheared_leaf(TreeView tree, Child leaf, const ShearedRay& ray) noexcept {
    const float* const runs = tree.runs_of(leaf);
    const std::size_t count = leaf.count();
    return {ray, [&](int corner, int axis) RAUM_LAMBDA {
                const float* const of_axis = runs + 3 * static_cast<std::size_t>(ray.axes[axis]) * count;
                return P::load(of_axis + static_cast<std::size_t>(corner) * count);
            }};
}

template <Real P>
RAUM_INLINE BoxLanes boxes_of(const Triangle<P>& t) noexcept {
    BoxLanes boxes;
    unrolled<3>([&](int axis) RAUM_LAMBDA {
        component_min(component_min(t.a[axis], t.b[axis]), t.c[axis]).store(boxes.sides[axis]);
        component_max(component_max(t.a[axis], t.b[axis]), t.c[axis]).store(boxes.sides[3 + axis]);
    });
    return boxes;
}

/// One bit for each triangle of a leaf.
RAUM_FAST unsigned lanes_of(Child leaf) noexcept {
    return (1U << leaf.count()) - 1;
}

/// Calls `visit(triangle, number)`, until that returns false, for each triangle whose own box the probe reaches.
template <Probe P, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Trianglef, std::uint32_t>
void walk_triangles(const Tree& tree, const P& probe, const Visit& visit) {
    walk<NearestFirst>(tree.view(), probe, [&](Child leaf) {
        const BoxLanes boxes = boxes_of(leaf_triangles<F32x8>(tree, leaf));
        float keys[tree_width];
        for (unsigned lanes = probe.measure(boxes, keys) & lanes_of(leaf); lanes != 0;) {
            const unsigned lane = take_lane(lanes);
            if (keys[lane] <= probe.limit && !visit(tree.view().triangle(leaf, lane), tree.view().number(leaf, lane)))
                return false;
        }
        return true;
    });
}

}  // namespace raum::detail::inline RAUM_ISA
