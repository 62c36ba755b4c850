/// @file
/// The changes that a caller can make to a tree of boxes. Each first takes the memory that it cannot do without.
#pragma once

#include <raum/base/guard.hpp>
#include <raum/tree/links.hpp>
#include <raum/tree/rebuild.hpp>

#include <span>

namespace raum::detail::inline RAUM_ISA {

/// So that `push_back` does not allocate.
template <OneOf<Slot, BoxEntry> T>
void reserve_more(Buffer<T>& buffer, std::size_t count) {
    const std::size_t needed = buffer.size() + count;
    if (needed > buffer.capacity()) buffer.reserve(needed + needed / 2 + 4);
}

RAUM_INLINE void reserve_for(BoxTree& tree, const Aabbf& box) {
    if (has_points(box))
        reserve_to_attach(tree, 1);
    else
        reserve_more(tree.idle, 1);
}

/// These two give the highest node that is now due for inspection, if any.
inline std::uint32_t put_in(BoxTree& tree, const BoxEntry& entry) noexcept {
    if (has_points(entry.box)) return count_change(tree, attach(tree, entry));
    tree.slot_of[entry.id] = {Slot::idle + static_cast<std::uint32_t>(tree.idle.size())};
    tree.idle.push_back(entry);
    return no_index;
}

inline std::uint32_t take_out(BoxTree& tree, std::uint32_t id) noexcept {
    const Slot slot = tree.slot_of[id];
    if (slot.is_in_leaf()) return count_change(tree, detach(tree, slot));
    const BoxEntry last = tree.idle[tree.idle.size() - 1];
    tree.idle[slot.link()] = last;
    tree.slot_of[last.id] = slot;
    tree.idle.resize(tree.idle.size() - 1);
    return no_index;
}

inline std::uint32_t insert_box(BoxTree& tree, const Aabbf& box) {
    BoxTreeState& state = tree.state;
    if (state.first_vacant_id == no_index) reserve_more(tree.slot_of, 1);
    reserve_for(tree, box);
    std::uint32_t id = state.first_vacant_id;
    if (id == no_index) {
        id = static_cast<std::uint32_t>(tree.slot_of.size());
        tree.slot_of.push_back({});
    } else {
        state.first_vacant_id = tree.slot_of[id].link();
    }
    ++state.size;
    ++state.changes;
    tidy_up(tree, put_in(tree, {box, id}));
    return id;
}

inline void remove_box(BoxTree& tree, std::uint32_t id) noexcept {
    const std::uint32_t due = take_out(tree, id);
    tree.slot_of[id] = {Slot::vacant + tree.state.first_vacant_id};
    tree.state.first_vacant_id = id;
    --tree.state.size;
    ++tree.state.changes;
    tidy_up(tree, due);
}

/// Moves a box within its leaf, unless that would stretch the leaf too far. Shrinking costs far more than growing, so
/// that waits for some moves.
RAUM_INLINE bool move_in_leaf(BoxTree& tree, Slot slot, const Aabbf& box) noexcept {
    TreeNode& leaf = tree.nodes[slot.node()];
    const Slot above{leaf.upkeep.parent};
    const Aabbf old = box_in(tree.nodes[above.node()], above.lane());
    if (!holds(old, box)) {
        const Aabbf stretched = joined(old, box);
        if (girth_of(stretched) > leaf.upkeep.girth_limit) return false;
        set_box(tree.nodes[above.node()], above.lane(), stretched);
        grow_round(tree, above.node(), box);
    }
    set_box(leaf, slot.lane(), box);
    ++tree.state.changes;
    if (--leaf.upkeep.patience == 0) {
        leaf.upkeep.patience = least_patience;
        refit_above(tree, slot.node());
        tidy_up(tree, count_change(tree, above.node()));
    }
    return true;
}

inline void move_box(BoxTree& tree, std::uint32_t id, const Aabbf& box) {
    const Slot slot = tree.slot_of[id];
    if (slot.is_in_leaf() && has_points(box) && move_in_leaf(tree, slot, box)) return;
    reserve_for(tree, box);
    ++tree.state.changes;
    // A node that is due stays so until it is inspected.
    const std::uint32_t left = take_out(tree, id);
    const std::uint32_t entered = put_in(tree, {box, id});
    tidy_up(tree, entered != no_index ? entered : left);
}

/// Builds a whole tree from the box of each id that is in use.
template <int N>
void build_from(BoxTree& tree, const Aabb<float, N>* boxes) {
    Buffer<BoxEntry> entries;
    entries.reserve(tree.state.size);
    for (std::uint32_t id = 0; id < tree.slot_of.size(); ++id) {
        if (!tree.slot_of[id].is_vacant()) entries.push_back({in_space(boxes[id]), id});
    }
    build_whole(tree, entries);
}

/// Leaves that take their boxes from the caller's array.
template <int N>
struct LeavesFrom {
    const Aabb<float, N>* boxes;

    /// The lanes that are not in use repeat the first.
    [[nodiscard]] RAUM_INLINE const float* source(const TreeNode& leaf, unsigned lane) const noexcept {
        return fields_of(boxes[leaf.children[lane & (0U - (leaf.used >> lane & 1U))].bits]);
    }

    RAUM_INLINE void expect(const TreeNode& leaf) const noexcept {
        unrolled<tree_width>([&](unsigned lane) RAUM_LAMBDA { RAUM_PREFETCH(source(leaf, lane)); });
    }

    RAUM_INLINE void fill(TreeNode& leaf) const noexcept {
        unrolled<2>([&](unsigned half) RAUM_LAMBDA {
            const unsigned lane = 4 * half;
            const float* const from[] = {source(leaf, lane), source(leaf, lane + 1), source(leaf, lane + 2),
                                         source(leaf, lane + 3)};
            // Of four fields, the first two go to `first_side` and the next, and the others from `second_side` on.
            const auto copy = [&](int field, int first_side, int second_side) RAUM_LAMBDA {
                const auto load = [&](int i) RAUM_LAMBDA { return as_quads(F32x4::load(from[i] + field)); };
                QuadOn<FourLanes> q[] = {load(0), load(1), load(2), load(3)};
                transpose_lanes(q[0], q[1], q[2], q[3]);
                unrolled<2>([&](int k) RAUM_LAMBDA {
                    as_pack(q[k]).store(leaf.boxes.sides[first_side + k] + lane);
                    as_pack(q[2 + k]).store(leaf.boxes.sides[second_side + k] + lane);
                });
            };
            copy(0, 0, N == 3 ? 2 : 3);
            if constexpr (N == 3) copy(2, 2, 4);
        });
    }
};

template <int N>
void move_all_boxes(BoxTree& tree, std::span<const Aabb<float, N>> boxes) {
    std::size_t entering = 0;
    std::size_t leaving = 0;
    for (std::size_t id = 0; id < tree.slot_of.size(); ++id) {
        const Slot slot = tree.slot_of[id];
        if (slot.is_vacant()) continue;
        RAUM_GUARD(id < boxes.size(), "AabbTree::move_all", "an id of the tree has no box",
                   "the id %zu needs %zu boxes, and there are %zu", id, id + 1, boxes.size());
        if (!RAUM_LIKELY(slot.is_in_leaf() == has_points(boxes[id]))) ++(slot.is_in_leaf() ? leaving : entering);
    }
    // Putting a box in costs a few times its share of a build, and the nodes that it may take are 512 bytes.
    if (tree.nodes.empty() || entering > tree.state.size / 32) {
        build_from(tree, boxes.data());
        ++tree.state.changes;
        return;
    }
    reserve_to_attach(tree, entering);
    reserve_more(tree.idle, leaving);
    ++tree.state.changes;
    for (std::uint32_t id = 0, left = static_cast<std::uint32_t>(entering + leaving); left != 0; ++id) {
        const Slot slot = tree.slot_of[id];
        if (slot.is_vacant() || slot.is_in_leaf() == has_points(boxes[id])) continue;
        take_out(tree, id);
        put_in(tree, {in_space(boxes[id]), id});
        --left;
    }
    for (BoxEntry& entry : std::span(tree.idle.data(), tree.idle.size())) entry.box = in_space(boxes[entry.id]);
    survey_tree(tree, LeavesFrom<N>{boxes.data()});
    repair(tree, 0);
}

}  // namespace raum::detail::inline RAUM_ISA
