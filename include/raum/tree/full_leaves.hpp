/// @file
/// Adds a box to a leaf of a tree, and makes room if that is full.
#pragma once

#include <raum/tree/nodes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Gives an empty leaf its entries, and gives their bounds.
inline Aabbf fill_leaf(BoxTree& tree, std::uint32_t index, const BoxEntry* entries, unsigned count) noexcept {
    for (unsigned i = 0; i < count; ++i) add_child(tree, index, true, {entries[i].id}, entries[i].box);
    const Aabbf box = bounds_of_lanes(tree.nodes[index]);
    tree.nodes[index].upkeep.girth_limit = mul(girth_of(box), leaf_growth);
    return box;
}

RAUM_INLINE bool has_room(const BoxTree& tree, Child child) noexcept {
    return child.is_leaf() && count_of(tree.nodes[node_of(child)]) < tree_width;
}

/// The child in that lane must have room.
inline void add_to_leaf(BoxTree& tree, TreeNode& node, unsigned lane, const BoxEntry& entry) noexcept {
    const std::uint32_t leaf = node_of(node.children[lane]);
    add_child(tree, leaf, true, {entry.id}, entry.box);
    const Aabbf box = joined(box_in(node, lane), entry.box);
    set_box(node, lane, box);
    tree.nodes[leaf].upkeep.girth_limit = mul(girth_of(box), leaf_growth);
}

/// The entries of a full leaf, and then one more.
RAUM_INLINE BoxEntry entry_of(const TreeNode& leaf, const BoxEntry& extra, unsigned i) noexcept {
    return i < tree_width ? BoxEntry{box_in(leaf, i), leaf.children[i].bits} : extra;
}

/// A leaf takes a box from a full neighbour if it grows by less than this share of the girth of either.
inline constexpr float neighbour_growth = 0.2f;

/// Adds an entry to the full leaf in that lane, if a neighbour can take that one or another. Leaves then stay fuller
/// than by splitting.
RAUM_NOINLINE inline bool hand_to_neighbour(BoxTree& tree, TreeNode& node, unsigned lane,
                                            const BoxEntry& extra) noexcept {
    unsigned with_room = 0;
    for (unsigned k = 0; k < count_of(node); ++k) with_room |= has_room(tree, node.children[k]) ? 1U << k : 0;
    const std::uint32_t full = node_of(node.children[lane]);
    TreeNode& leaf = tree.nodes[full];
    const Aabb<F32x8> neighbours = packed(node.boxes);
    const F32x8 girths = girth_of(neighbours);
    float least = mul(girths[lane], neighbour_growth);
    unsigned giver = 0;
    unsigned taker = lane;
    for (unsigned i = 0; i <= tree_width; ++i) {
        const Aabbf box = entry_of(leaf, extra, i).box;
        const F32x8 growth = girth_of(Aabb<F32x8>{component_min(neighbours.min, Vec3<F32x8>(box.min)),
                                                  component_max(neighbours.max, Vec3<F32x8>(box.max))}) -
                             girths;
        for (unsigned lanes = (growth < least && growth < girths * neighbour_growth).bits() & with_room; lanes != 0;) {
            const unsigned k = take_lane(lanes);
            if (growth[k] >= least) continue;
            least = growth[k];
            giver = i;
            taker = k;
        }
    }
    if (taker == lane) return false;
    add_to_leaf(tree, node, taker, entry_of(leaf, extra, giver));
    if (giver == tree_width) return true;
    set_child(tree, Slot::at(full, giver), true, {extra.id}, extra.box);
    set_box(node, lane, bounds_of_lanes(leaf));
    leaf.upkeep.girth_limit = mul(girth_of(box_in(node, lane)), leaf_growth);
    return true;
}

/// Sorts the entries of a leaf and one more along their longest side, and tells how many should stay together.
inline unsigned cut_leaf(const TreeNode& leaf, const BoxEntry& extra, BoxEntry* sorted) noexcept {
    constexpr unsigned count = tree_width + 1;
    Vec3f middles[count];
    Aabbf spread = Aabbf::empty();
    for (unsigned i = 0; i < count; ++i) {
        const Aabbf box = within_horizon(entry_of(leaf, extra, i).box);
        middles[i] = box.min + box.max;
        spread = joined(spread, {middles[i], middles[i]});
    }
    const Vec3f size = spread.max - spread.min;
    const int axis = size.x >= max_component(size) ? 0 : size.y >= size.z ? 1 : 2;
    for (unsigned i = 0; i < count; ++i) {
        unsigned rank = 0;
        for (unsigned k = 0; k < i; ++k) rank += middles[k][axis] <= middles[i][axis] ? 1U : 0U;
        for (unsigned k = i + 1; k < count; ++k) rank += middles[k][axis] < middles[i][axis] ? 1U : 0U;
        sorted[rank] = entry_of(leaf, extra, i);
    }

    float costs[count]{};
    Aabbf front = sorted[0].box;
    Aabbf back = sorted[count - 1].box;
    for (unsigned k = 1; k < count; ++k) {
        costs[k] += mul(girth_of(front), static_cast<float>(k));
        costs[count - k] += mul(girth_of(back), static_cast<float>(k));
        front = joined(front, sorted[k].box);
        back = joined(back, sorted[count - 1 - k].box);
    }
    unsigned best = count / 2;
    for (unsigned k = 1; k < count; ++k) best = costs[k] < costs[best] ? k : best;
    return best;
}

/// Makes two leaves of the full one in that slot and one more entry. If its node is full, they get one of their own.
RAUM_NOINLINE inline void split_leaf(BoxTree& tree, Slot slot, const BoxEntry& extra) noexcept {
    const Child first = tree.nodes[slot.node()].children[slot.lane()];
    BoxEntry sorted[tree_width + 1];
    const unsigned before = cut_leaf(tree.nodes[node_of(first)], extra, sorted);
    const std::uint32_t second = take_node(tree);
    reset_node(tree.nodes[node_of(first)]);
    const Aabbf first_box = fill_leaf(tree, node_of(first), sorted, before);
    const Aabbf second_box = fill_leaf(tree, second, sorted + before, tree_width + 1 - before);

    std::uint32_t parent = slot.node();
    if (count_of(tree.nodes[parent]) < tree_width) {
        set_box(tree.nodes[parent], slot.lane(), first_box);
    } else {
        parent = take_node(tree);
        set_child(tree, slot, false, child_for(parent, false), joined(first_box, second_box));
        add_child(tree, parent, false, first, first_box);
    }
    add_child(tree, parent, false, child_for(second, true), second_box);
}

}  // namespace raum::detail::inline RAUM_ISA
