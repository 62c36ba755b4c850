/// @file
/// Builds a tree of boxes, or builds its worn parts again. Each function takes all its memory before it changes
/// anything.
#pragma once

#include <raum/bvh/plan.hpp>
#include <raum/tree/survey.hpp>

#include <span>

namespace raum::detail::inline RAUM_ISA {

/// The `least_side` of a `SplitRule` for boxes, which may be points in a row.
inline constexpr float least_box_side = 1.0f / 16;

/// Entries that have points, and the nodes that they will get.
class BoxPlan {
public:
    /// They will hang from a node at that depth, which is at most `most_area_levels`.
    BoxPlan(const Buffer<BoxEntry>& entries, unsigned depth) : entries_(entries.data()) {
        const std::size_t count = entries.size();
        if (count == 0) return;
        const Aabbf range = finite_range(entries);
        order_.reserve(count);
        for (std::uint32_t i = 0; i < count; ++i) {
            const Aabbf& box = entries[i].box;
            order_.push_back(
                SplitBox::of({clamp(box.min, range.min, range.max), clamp(box.max, range.min, range.max)}, i));
        }
        outline_ = arrange(order_.data(), count, {most_area_levels - depth, least_box_side});
        // Splits by area can leave most leaves nearly empty. Halving fills them, and neighbours now lie side by side.
        if (node_count() > count / 4 + tree_width) outline_ = arrange(order_.data(), count, {0});
    }

    /// With the one that they hang from.
    [[nodiscard]] std::size_t node_count() const noexcept {
        std::size_t count = outline_.nodes.size();
        for (const std::size_t leaves : outline_.leaves_with) count += leaves;
        return count;
    }

    /// Hangs them from a node. The others must have been reserved, and a survey must follow.
    void carry_out(BoxTree& tree, std::uint32_t index) const noexcept {
        reset_node(tree.nodes[index]);
        const SplitBox* next = order_.data();
        if (!order_.empty()) copy_node(tree, index, outline_.nodes[0], next);
    }

private:
    /// A side at infinity, or at the largest number, is arranged as if it ended with the other boxes.
    static Aabbf finite_range(const Buffer<BoxEntry>& entries) noexcept {
        F32x4 low = largest<float>;
        F32x4 high = -largest<float>;
        for (const BoxEntry& entry : std::span(entries.data(), entries.size())) {
            for (const Vec3f& corner : {entry.box.min, entry.box.max}) {
                const F32x4 p(corner.x, corner.y, corner.z, corner.z);
                const auto is_finite_side = abs(p) < largest<float>;
                low = component_min(low, select(is_finite_side, p, largest<float>));
                high = component_max(high, select(is_finite_side, p, -largest<float>));
            }
        }
        return {to_vec3(as_quads(select(low <= high, low, 0))), to_vec3(as_quads(select(low <= high, high, 0)))};
    }

    void copy_node(BoxTree& tree, std::uint32_t index, const TreeNode& planned, const SplitBox*& next) const noexcept {
        for (const Child child : std::span(planned.children, count_of(planned))) {
            const std::uint32_t below = take_node(tree);
            add_child(tree, index, false, child_for(below, child.is_leaf()), {});
            if (!child.is_leaf()) copy_node(tree, below, outline_.nodes[node_of(child)], next);
            for (unsigned lane = 0; lane < child.count(); ++lane) {
                // The entries and their slots lie in the order of the ids.
                if (order_.data() + order_.size() - next > 32) {
                    RAUM_PREFETCH(entries_ + next[32].number());
                    RAUM_PREFETCH(&tree.slot_of[entries_[next[16].number()].id]);
                }
                const BoxEntry& entry = entries_[next++->number()];
                add_child(tree, below, true, {entry.id}, entry.box);
            }
        }
    }

    const BoxEntry* entries_;
    Buffer<SplitBox> order_;
    Outline outline_;
};

/// Makes the tree hold just these entries, whose ids must have slots.
inline void build_whole(BoxTree& tree, Buffer<BoxEntry>& entries) {
    Buffer<BoxEntry> idle;
    for (std::size_t i = entries.size(); i-- > 0;) {
        if (has_points(entries[i].box)) continue;
        idle.push_back(entries[i]);
        entries[i] = entries[entries.size() - 1];
        entries.resize(entries.size() - 1);
    }
    const BoxPlan plan(entries, 0);

    const std::size_t room = plan.node_count() + plan.node_count() / 8 + 4;
    if (tree.nodes.capacity() <= plan.node_count() || tree.nodes.capacity() > room + plan.node_count() / 8) {
        Buffer<TreeNode> nodes;
        nodes.reserve(room);
        tree.nodes = std::move(nodes);
    }
    tree.nodes.resize(1);
    tree.state.first_free_node = no_index;
    tree.state.free_nodes = 0;
    plan.carry_out(tree, 0);
    survey_tree(tree, SameLeaves{});
    tree.idle = std::move(idle);
    for (std::uint32_t i = 0; i < tree.idle.size(); ++i) tree.slot_of[tree.idle[i].id] = {Slot::idle + i};
}

/// Adds the boxes below a node to `entries`, and gives the number of nodes below it.
inline std::size_t collect_below(const BoxTree& tree, const TreeNode& node, Buffer<BoxEntry>& entries) {
    std::size_t nodes = count_of(node);
    for (const Child child : std::span(node.children, count_of(node))) {
        const TreeNode& below = tree.nodes[node_of(child)];
        if (!child.is_leaf()) {
            nodes += collect_below(tree, below, entries);
            continue;
        }
        for (unsigned lane = 0; lane < count_of(below); ++lane)
            entries.push_back({box_in(below, lane), below.children[lane].bits});
    }
    return nodes;
}

/// The last comes first, so that `take_node` gives them in their old order.
inline void free_below(BoxTree& tree, const TreeNode& node) noexcept {
    for (unsigned lane = count_of(node); lane-- > 0;) {
        const std::uint32_t below = node_of(node.children[lane]);
        if (!node.children[lane].is_leaf()) free_below(tree, tree.nodes[below]);
        free_node(tree, below);
    }
}

inline void rebuild_whole(BoxTree& tree) {
    Buffer<BoxEntry> entries;
    entries.reserve(tree.state.size);
    if (!tree.nodes.empty()) collect_below(tree, tree.nodes[0], entries);
    for (const BoxEntry& entry : std::span(tree.idle.data(), tree.idle.size())) entries.push_back(entry);
    build_whole(tree, entries);
}

/// Builds the highest worn nodes again, of this one and those below it. They must just have been surveyed.
inline void rebuild_worn(BoxTree& tree, std::uint32_t index, unsigned depth) {
    const NodeUpkeep upkeep = tree.nodes[index].upkeep;
    // What is deeper makes a node above it costly.
    if (upkeep.wear == Wear::none || depth > most_area_levels) return;
    if (upkeep.wear == Wear::below) {
        for (unsigned lane = 0; lane < count_of(tree.nodes[index]); ++lane) {
            const Child child = tree.nodes[index].children[lane];
            if (!child.is_leaf()) rebuild_worn(tree, node_of(child), depth + 1);
        }
        return;
    }
    if (index == 0) {
        rebuild_whole(tree);
        return;
    }

    Buffer<BoxEntry> entries;
    entries.reserve(upkeep.built_count);
    const std::size_t old_nodes = collect_below(tree, tree.nodes[index], entries);
    const BoxPlan plan(entries, depth);
    reserve_nodes(tree, plan.node_count() - component_min(plan.node_count(), old_nodes));
    free_below(tree, tree.nodes[index]);
    plan.carry_out(tree, index);
    survey_node(tree, index, SameLeaves{});
}

/// Mends what the survey of a node has found, if there is such a node, and gives back memory beyond the budget. The
/// tree is right without that, so a lack of memory only puts it off.
RAUM_NOINLINE inline void repair(BoxTree& tree, std::uint32_t index) noexcept {
#if defined(__cpp_exceptions)
    try {
#endif
        if (index != no_index) {
            unsigned depth = 0;
            for (std::uint32_t up = index; up != 0; up = Slot{tree.nodes[up].upkeep.parent}.node()) ++depth;
            rebuild_worn(tree, index, depth);
        }
        if (tree.box_bytes() > tree.byte_budget()) rebuild_whole(tree);
#if defined(__cpp_exceptions)
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): see above
    }
#endif
}

/// Ends a change to single boxes. `due` is the highest node on its way that has run out of patience, if any.
RAUM_INLINE void tidy_up(BoxTree& tree, std::uint32_t due) noexcept {
    if (RAUM_LIKELY(due == no_index && tree.box_bytes() <= tree.byte_budget())) return;
    if (due == 0)
        survey_tree(tree, SameLeaves{});
    else if (due != no_index)
        survey_node(tree, due, SameLeaves{});
    repair(tree, due);
}

}  // namespace raum::detail::inline RAUM_ISA
