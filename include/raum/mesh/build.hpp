/// @file
/// Arranges triangles into a tree, and fits its boxes to their vertices.
#pragma once

#include <raum/arrays/stream_of.hpp>
#include <raum/geometry/bounds.hpp>
#include <raum/mesh/plan.hpp>

#include <bit>
#include <cstring>

namespace raum::detail::inline RAUM_ISA {

using Vertices = Rows<Vec3f, false>;

inline constexpr std::size_t lines_of_node = sizeof(TreeNode) / sizeof(CacheLine);

/// What is left of 80 bytes a triangle for nodes and leaves.
inline constexpr std::size_t line_budget = 80 - sizeof(Vec3u) - sizeof(Child);

/// In a smaller mesh, the root and the lines after the last leaf take too much of that budget.
inline constexpr std::size_t least_with_budget = 128;

/// Halving brings the largest mesh down to leaves within 30 more levels.
inline constexpr unsigned most_area_levels = deepest_node - 30;

/// Nodes whose leaves still count their lines from the first leaf.
struct Outline {
    Buffer<TreeNode> nodes;
    std::size_t leaf_lines = 0;

    [[nodiscard]] std::size_t lines() const noexcept {
        return nodes.size() * lines_of_node + leaf_lines + lines_fetched;
    }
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
            child = Child::at(outline.leaf_lines, branch.count);
            outline.leaf_lines += lines_of_leaf(branch.count);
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

/// Puts the triangles in the order of their leaves. Groups are split by area down to `area_levels`, and then halved.
inline Outline arrange(SplitBox* triangles, std::size_t count, unsigned area_levels) {
    Buffer<BinaryNode> binary_tree;
    binary_tree.reserve(count / 2);
    add_binary_nodes(binary_tree, triangles, group_of(triangles, 0, count), area_levels);
    Outline outline;
    outline.nodes.reserve(count / 24 + 1);
    outline.nodes.push_back({});
    add_children(outline, 0, binary_tree.data(), 0, tree_width);
    return outline;
}

template <OneOf<TreeNode, float> T>
RAUM_INLINE T* start_of(Tree& tree, Child child) noexcept {
    return reinterpret_cast<T*>(&tree.lines[child.line()]);
}

/// Gives the leaves below a node their place, and the numbers of their triangles, which it takes from `next`.
inline void place_leaves(Tree& tree, TreeNode& node, std::size_t first_line, const SplitBox*& next) noexcept {
    for (Child& child : std::span(node.children, static_cast<std::size_t>(std::bit_width(node.used)))) {
        const std::size_t count = child.count();
        if (count == 0) {
            place_leaves(tree, *start_of<TreeNode>(tree, child), first_line, next);
            continue;
        }
        child = Child::at(first_line + child.line(), count);
        for (float& number : std::span(start_of<float>(tree, child) + 9 * count, count)) {
            tree.leaves[next->number()] = child;
            number = next++->low[3];
        }
    }
}

/// Copies a leaf's vertices into it, and gives their box. It takes their indices from `next`.
inline Aabbf fit_leaf(Tree& tree, Child leaf, const Vertices& vertices, const Vec3u*& next) noexcept {
    auto* const runs = start_of<float>(tree, leaf);
    const std::size_t count = leaf.count();
    Aabbf box = Aabbf::empty();
    for (std::size_t lane = 0; lane < count; ++lane) {
        const Vec3u indices = *next++;
        unrolled<3>([&](std::size_t corner) RAUM_LAMBDA {
            const Vec3f p = vertices.get(indices[corner]);
            unrolled<3>([&](std::size_t axis) RAUM_LAMBDA { runs[(3 * axis + corner) * count + lane] = p[axis]; });
            box = {component_min(p, box.min), component_max(p, box.max)};
        });
    }
    return box;
}

inline Aabbf fit_node(Tree& tree, Child place, const Vertices& vertices, const Vec3u*& next) noexcept {
    TreeNode& node = *start_of<TreeNode>(tree, place);
    Aabbf whole = Aabbf::empty();
    for (unsigned k = 0; node.used >> k != 0; ++k) {
        const Child child = node.children[k];
        const Aabbf box =
            child.is_leaf() ? fit_leaf(tree, child, vertices, next) : fit_node(tree, child, vertices, next);
        for (int side = 0; side < 6; ++side) node.boxes.sides[side][k] = fields_of(box)[side];
        whole = merge(whole, box);
    }
    return whole;
}

inline void fit_tree(Tree& tree, const Vertices& vertices) noexcept {
    if (tree.lines.empty()) return;
    const Vec3u* next = tree.indices.data();
    tree.bounds = fit_node(tree, {}, vertices, next);
    tree.extent = max_component(component_max(abs(tree.bounds.min), abs(tree.bounds.max)));
}

/// The input must have been checked.
template <Integral Number>
Tree build_tree(const Vertices& vertices, std::span<const Number> indices) {
    const std::size_t count = indices.size() / 3;
    const auto indices_of = [&](std::size_t number) { return Vec3u(Vec3<Number>::from_array(&indices[3 * number])); };
    Tree tree;
    tree.vertex_count = vertices.size;
    if (count == 0) return tree;

    Buffer<SplitBox> triangles;
    triangles.reserve(count);
    for (std::uint32_t number = 0; number < count; ++number) {
        const Vec3u at = indices_of(number);
        triangles.push_back(SplitBox::of({vertices.get(at.x), vertices.get(at.y), vertices.get(at.z)}, number));
    }
    Outline outline = arrange(triangles.data(), count, most_area_levels);
    // Splits by area can leave most leaves nearly empty. Halving fills them, and neighbours now lie side by side.
    if (count >= least_with_budget && outline.lines() * sizeof(CacheLine) > count * line_budget)
        outline = arrange(triangles.data(), count, 0);

    const std::size_t node_lines = outline.nodes.size() * lines_of_node;
    tree.lines.resize(outline.lines());
    std::memcpy(tree.lines.data(), outline.nodes.data(), node_lines * sizeof(CacheLine));
    tree.leaves.resize(count);
    const SplitBox* next = triangles.data();
    place_leaves(tree, *start_of<TreeNode>(tree, {}), node_lines, next);

    tree.indices.reserve(count);
    for (std::size_t i = 0; i < count; ++i) tree.indices.push_back(indices_of(triangles[i].number()));
    fit_tree(tree, vertices);
    return tree;
}

}  // namespace raum::detail::inline RAUM_ISA
