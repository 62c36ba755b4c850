/// @file
/// Puts one box into the leaves of a tree, or takes it out (after Guttman, "R-Trees: A Dynamic Index Structure for
/// Spatial Searching", 1984). Neither allocates.
#pragma once

#include <raum/tree/full_leaves.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Makes room to `attach` that many boxes. Each takes at most a leaf and a node above that, and the first the root too.
inline void reserve_to_attach(BoxTree& tree, std::size_t count) {
    reserve_nodes(tree, 2 * count + 1);
}

/// Shrinks a node, and those above it, to their children.
inline void refit_above(BoxTree& tree, std::uint32_t index) noexcept {
    for (;;) {
        const TreeNode& node = tree.nodes[index];
        const Aabbf box = bounds_of_lanes(node);
        if (index == 0) {
            tree.state.extent = reach_of(box);
            return;
        }
        const Slot slot{node.upkeep.parent};
        index = slot.node();
        if (holds(box, box_in(tree.nodes[index], slot.lane()))) return;
        set_box(tree.nodes[index], slot.lane(), box);
    }
}

/// Makes a node, and those above it, hold a box too.
inline void grow_round(BoxTree& tree, std::uint32_t index, const Aabbf box) noexcept {
    while (index != 0) {
        const Slot slot{tree.nodes[index].upkeep.parent};
        index = slot.node();
        const Aabbf old = box_in(tree.nodes[index], slot.lane());
        if (holds(old, box)) return;
        set_box(tree.nodes[index], slot.lane(), joined(old, box));
    }
    tree.state.extent = component_max(tree.state.extent, reach_of(box));
}

/// Counts a change at a node that is no leaf, and above it. It gives the highest that is due for inspection, if any.
inline std::uint32_t count_change(BoxTree& tree, std::uint32_t index) noexcept {
    for (std::uint32_t due = no_index;; index = Slot{tree.nodes[index].upkeep.parent}.node()) {
        std::int32_t& patience = tree.nodes[index].upkeep.patience;
        patience = component_max(patience - 1, 0);
        if (patience == 0) due = index;
        if (index == 0) return due;
    }
}

/// Takes a box out of its leaf, and gives the lowest node above it that is left.
inline std::uint32_t detach(BoxTree& tree, Slot slot) noexcept {
    for (bool is_leaf = true;; is_leaf = false) {
        const std::uint32_t index = slot.node();
        TreeNode& node = tree.nodes[index];
        node.used /= 2;
        const unsigned last = count_of(node);
        if (slot.lane() != last) set_child(tree, slot, is_leaf, node.children[last], box_in(node, last));
        slot = {node.upkeep.parent};
        if (node.used != 0) {
            refit_above(tree, index);
            if (!is_leaf) return index;
            node.upkeep.girth_limit = mul(girth_of(box_in(tree.nodes[slot.node()], slot.lane())), leaf_growth);
            return slot.node();
        }
        if (index == 0) return 0;
        free_node(tree, index);
    }
}

/// The child that grows least by taking the box. Of those that hold it, that is the one whose far corner is nearest.
RAUM_INLINE unsigned best_lane(const TreeNode& node, const Aabbf& box) noexcept {
    constexpr float corner_weight = 1.0f / 16;
    F32x8 cost = 0;
    unrolled<3>([&](int axis) RAUM_LAMBDA {
        // The box is within the horizon, so a side that is beyond it makes nothing NaN.
        const F32x8 below = component_max(F32x8::load(node.boxes.sides[axis]), -horizon) - box.min[axis];
        const F32x8 above = box.max[axis] - component_min(F32x8::load(node.boxes.sides[3 + axis]), horizon);
        cost += component_max(below, 0) + component_max(above, 0) +
                component_max(-component_min(below, above), 0) * corner_weight;
    });
    float costs[tree_width];
    select(used_lanes(node), component_min(cost, largest<float> / 2), largest<float>).store(costs);
    F32x4 least = component_min(F32x4::load(costs), F32x4::load(costs + 4));
    least = component_min(least, shuffle<2, 3, 0, 1>(least));
    least = component_min(least, shuffle<1, 0, 3, 2>(least));
    const unsigned lanes = (F32x4::load(costs) <= least).bits() | (F32x4::load(costs + 4) <= least).bits() << 4U;
    return static_cast<unsigned>(std::countr_zero(lanes));
}

/// Puts a box that has points into a leaf, and gives the node above that. Room must have been reserved.
inline std::uint32_t attach(BoxTree& tree, const BoxEntry& entry) noexcept {
    if (tree.nodes.empty()) take_node(tree);
    const Aabbf seen = within_horizon(entry.box);
    std::uint32_t index = 0;
    // A way grows too deep only if its repair is put off. Then any other serves, and all but a few are short.
    std::uint64_t detour = 0;
    for (unsigned depth = 0;;) {
        TreeNode& node = tree.nodes[index];
        if (node.used == 0 || (detour != 0 && count_of(node) < tree_width)) {
            const std::uint32_t leaf = take_node(tree);
            add_child(tree, index, false, child_for(leaf, true), fill_leaf(tree, leaf, &entry, 1));
            break;
        }
        if (detour != 0) detour = detour * 6364136223846793005U + 2;
        const unsigned lane = detour == 0 ? best_lane(node, seen) : static_cast<unsigned>(detour >> 61U);
        const Child child = node.children[lane];
        if (!child.is_leaf()) {
            index = node_of(child);
            if (++depth + 1 < deepest_node) continue;
            detour += detour == 0 ? 2 * std::uint64_t{entry.id} + 1 : 0;
            index = depth = 0;
            continue;
        }
        if (has_room(tree, child))
            add_to_leaf(tree, node, lane, entry);
        else if (!hand_to_neighbour(tree, node, lane, entry))
            split_leaf(tree, Slot::at(index, lane), entry);
        break;
    }
    grow_round(tree, index, entry.box);
    return index;
}

}  // namespace raum::detail::inline RAUM_ISA
