/// @file
/// What the queries on a tree of boxes share.
#pragma once

#include <raum/bvh/endless_probes.hpp>
#include <raum/geometry/bounds.hpp>
#include <raum/geometry/visitor.hpp>
#include <raum/query/convex/near_part.hpp>
#include <raum/tree/aabb_tree.hpp>

namespace raum::detail::inline RAUM_ISA {

/// After a callback, the nodes that a query still means to visit must be there.
RAUM_INLINE void check_unchanged(const BoxTree& tree, std::uint32_t changes) noexcept {
    RAUM_GUARD(tree.state.changes == changes, "AabbTree", "the tree was changed during a query", "%s",
               "collect the ids, and change it afterwards");
}

/// Calls `visit(id, box)`, until that returns false, for each box that the probe reaches. If it may lower the probe's
/// limit, the order must be `NearestFirst`.
template <OneOf<AnyOrder, NearestFirst> Order, Probe P, class Visit>
    requires std::is_invocable_r_v<bool, Visit, std::uint32_t, Aabbf>
RAUM_INLINE void walk_boxes(const BoxTree& tree, const P& probe, const Visit& visit) {
    const NodeView view = tree.view();
    const std::uint32_t changes = tree.state.changes;
    walk<Order>(view, probe, [&](Child child) RAUM_LAMBDA {
        const TreeNode& leaf = view.any_node(child);
        float keys[tree_width];
        for (unsigned lanes = probe.measure(leaf.boxes, keys) & leaf.used; lanes != 0;) {
            const unsigned lane = Order::take_next(lanes, keys);
            if constexpr (is_same<Order, NearestFirst>) {
                if (keys[lane] > probe.limit) break;
            }
            if (!visit(leaf.children[lane].bits, box_in(leaf, lane))) return false;
            check_unchanged(tree, changes);
        }
        return true;
    });
}

/// The bounds of a shape that moves by up to `travel` on each axis, with the gap that may count as touching. The sides
/// of a box that are further out than `vast_ratio` times the shape play no part in that.
RAUM_INLINE Aabbf touching_bounds(const BoxTree& tree, const Aabbf& bounds, float travel) noexcept {
    const float size = component_min(reach_of(bounds) + travel, largest<float>);
    const float other =
        component_min(mul(tree.state.extent, touching_share), mul(size, touching_share * float{vast_ratio}));
    const float margin = mul_add(size, touching_share, other);
    return {bounds.min - margin, bounds.max + margin};
}

}  // namespace raum::detail::inline RAUM_ISA
