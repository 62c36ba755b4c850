/// @file
/// Splits items into a binary tree, and finds the cheapest way to gather its groups into wide nodes (Ylitie, Karras
/// and Laine, "Efficient Incoherent Ray Traversal on GPUs Through Compressed Wide BVHs", 2017).
#pragma once

#include <raum/bvh/split.hpp>
#include <raum/memory/buffer.hpp>

#include <bit>

namespace raum::detail::inline RAUM_ISA {

/// A group in the binary tree. Its first part comes next in the array.
struct BinaryNode {
    std::uint32_t first;
    std::uint32_t count;
    std::uint32_t second_part;
    /// If the group may take k + 1 children of a node, how many of them go to its first part. Zero: it is one child.
    std::uint8_t share[tree_width];
    /// The same, for the eight children of a node of its own.
    std::uint8_t own_share;
};

/// The nodes that a ray can expect to visit in a group that may take k + 1 children of a node. More than `most` are of
/// no use.
struct Costs {
    double with[tree_width];
    unsigned most;
};

/// Half the surface. It is never zero, so that of two plans for a flat group the smaller wins.
RAUM_INLINE double chance_of_visit(const SplitBox& box) noexcept {
    const F32x4 size = box.high - box.low;
    const Vec3d sides(Vec3f{size[0], size[1], size[2]});
    return dot(sides, swizzle<1, 2, 0>(sides)) + 0x1p-400;
}

/// Adds the binary node for `group` and all below it.
inline Costs add_binary_nodes(Buffer<BinaryNode>& binary_tree, SplitBox* items, Group group, SplitRule rule) {
    const std::size_t index = binary_tree.size();
    BinaryNode branch{static_cast<std::uint32_t>(group.first), static_cast<std::uint32_t>(group.count), 0, {}, 0};
    binary_tree.push_back(branch);
    Costs costs{{}, 1};
    if (group.count <= tree_width) return costs;
    const double chance = chance_of_visit(group.box);

    const Group rest = split(items, group, rule);
    if (rule.area_levels > 0) --rule.area_levels;
    const Costs first = add_binary_nodes(binary_tree, items, group, rule);
    branch.second_part = static_cast<std::uint32_t>(binary_tree.size());
    const Costs second = add_binary_nodes(binary_tree, items, rest, rule);

    costs.most = component_min(first.most + second.most, tree_width);
    for (unsigned k = 1; k < costs.most; ++k) {
        double least = largest<double>;
        unsigned share = 0;
        for (unsigned i = k - component_min(k, second.most); i < component_min(k, first.most); ++i) {
            const double cost = first.with[i] + second.with[k - 1 - i];
            share = cost < least ? i + 1 : share;
            least = component_min(least, cost);
        }
        costs.with[k] = least;
        branch.share[k] = static_cast<std::uint8_t>(share);
    }
    branch.own_share = branch.share[costs.most - 1];
    costs.with[0] = chance + costs.with[costs.most - 1];
    for (unsigned k = 1; k < costs.most; ++k) {
        if (costs.with[k] < costs.with[0]) continue;
        costs.with[k] = costs.with[0];
        branch.share[k] = 0;
    }
    for (unsigned k = costs.most; k < tree_width; ++k) branch.share[k] = branch.share[costs.most - 1];
    binary_tree[index] = branch;
    return costs;
}

/// Halving brings the largest tree down to leaves within 30 more levels.
inline constexpr unsigned most_area_levels = deepest_node - 30;

/// The nodes of a tree, from the root, without their boxes. A leaf has only its count: going depth first, each takes
/// the next items.
struct Outline {
    Buffer<TreeNode> nodes;
    std::size_t leaves_with[tree_width]{};  ///< How many leaves have one item, two, and so on.
};

/// Makes the group of a binary node into at most `room` more children of a node, and adds the nodes below them.
inline void add_children(Outline& outline, std::size_t parent, const BinaryNode* binary_tree, std::size_t index,
                         unsigned room) {
    const BinaryNode& branch = binary_tree[index];
    unsigned share = branch.share[room - 1];
    if (share == 0) {
        TreeNode& node = outline.nodes[parent];
        Child& child = node.children[std::bit_width(node.used)];
        node.used = 2 * node.used + 1;
        if (branch.count <= tree_width) {
            child = Child::at(0, branch.count);
            ++outline.leaves_with[branch.count - 1];
            return;
        }
        parent = outline.nodes.size();
        child = Child::at(parent * lines_of_node, 0);
        outline.nodes.push_back({});
        room = tree_width;
        share = branch.own_share;
    }
    add_children(outline, parent, binary_tree, index + 1, share);
    add_children(outline, parent, binary_tree, branch.second_part, room - share);
}

/// Puts the items, of which there is at least one, in the order of their leaves.
inline Outline arrange(SplitBox* items, std::size_t count, const SplitRule& rule) {
    Buffer<BinaryNode> binary_tree;
    binary_tree.reserve(count / 2);
    add_binary_nodes(binary_tree, items, group_of(items, 0, count), rule);
    Outline outline;
    outline.nodes.reserve(count / 24 + 1);
    outline.nodes.push_back({});
    add_children(outline, 0, binary_tree.data(), 0, tree_width);
    return outline;
}

}  // namespace raum::detail::inline RAUM_ISA
