/// @file
/// Arranges triangles into a tree, and fits its boxes to their vertices.
#pragma once

#include <raum/arrays/stream_of.hpp>
#include <raum/bvh/plan.hpp>
#include <raum/geometry/bounds.hpp>
#include <raum/mesh/tree.hpp>

#include <bit>
#include <cstring>

namespace raum::detail::inline RAUM_ISA {

using Vertices = Rows<Vec3f, false>;

/// What is left of 80 bytes a triangle for nodes and leaves.
inline constexpr std::size_t line_budget = 80 - sizeof(Vec3u) - sizeof(Child);

/// In a smaller mesh, the root and the lines after the last leaf take too much of that budget.
inline constexpr std::size_t least_with_budget = 128;

/// The lines that a mesh with this outline takes.
inline std::size_t lines_for(const Outline& outline) noexcept {
    std::size_t lines = outline.nodes.size() * lines_of_node + lines_fetched;
    for (std::size_t count = 1; count <= tree_width; ++count)
        lines += outline.leaves_with[count - 1] * lines_of_leaf(count);
    return lines;
}

template <OneOf<TreeNode, float> T>
RAUM_INLINE T* start_of(Tree& tree, Child child) noexcept {
    return reinterpret_cast<T*>(&tree.lines[child.line()]);
}

/// Gives the leaves below a node their place from `line` on, and the numbers of their triangles, which it takes from
/// `next`.
inline void place_leaves(Tree& tree, TreeNode& node, std::size_t& line, const SplitBox*& next) noexcept {
    for (unsigned k = 0; node.used >> k != 0; ++k) {
        Child& child = node.children[k];
        const std::size_t count = child.count();
        if (count == 0) {
            place_leaves(tree, *start_of<TreeNode>(tree, child), line, next);
            continue;
        }
        child = Child::at(line, count);
        line += lines_of_leaf(count);
        float* const numbers = start_of<float>(tree, child) + 9 * count;
        for (std::size_t lane = 0; lane < count; ++lane) {
            tree.leaves[next->number()] = child;
            numbers[lane] = next++->low[3];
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
        const auto corner = [&](std::uint32_t index) RAUM_LAMBDA {
            const Vec3f p = vertices.get(index);
            return SplitBox::of({p, p}, number);
        };
        SplitBox box = corner(at.x);
        box.take_in(corner(at.y));
        box.take_in(corner(at.z));
        triangles.push_back(box);
    }
    Outline outline = arrange(triangles.data(), count, {most_area_levels});
    // Splits by area can leave most leaves nearly empty. Halving fills them, and neighbours now lie side by side.
    if (count >= least_with_budget && lines_for(outline) * sizeof(CacheLine) > count * line_budget)
        outline = arrange(triangles.data(), count, {0});

    const std::size_t node_lines = outline.nodes.size() * lines_of_node;
    tree.lines.resize(lines_for(outline));
    std::memcpy(tree.lines.data(), outline.nodes.data(), node_lines * sizeof(CacheLine));
    tree.leaves.resize(count);
    const SplitBox* next = triangles.data();
    std::size_t line = node_lines;
    place_leaves(tree, *start_of<TreeNode>(tree, {}), line, next);

    tree.indices.reserve(count);
    for (std::size_t i = 0; i < count; ++i) tree.indices.push_back(indices_of(triangles[i].number()));
    fit_tree(tree, vertices);
    return tree;
}

}  // namespace raum::detail::inline RAUM_ISA
