/// @file
/// The bounds of a tree of boxes, and how it is printed.
#pragma once

#include <raum/core/record.hpp>
#include <raum/tree/aabb_tree.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The greatest high side of the boxes below a child, or the greatest negated low side. The box of a node may be larger
/// than they need.
inline float outermost_side(NodeView view, Child child, int side) noexcept {
    const TreeNode& node = view.any_node(child);
    float inward[tree_width];
    (F32x8::load(node.boxes.sides[side]) * (side < 3 ? 1.0f : -1.0f)).store(inward);
    unsigned lanes = node.used;
    unsigned lane = NearestFirst::take_next(lanes, inward);
    if (child.is_leaf()) return -inward[lane];
    float outermost = outermost_side(view, node.children[lane], side);
    while (lanes != 0) {
        lane = NearestFirst::take_next(lanes, inward);
        if (-inward[lane] <= outermost) break;
        outermost = component_max(outermost, outermost_side(view, node.children[lane], side));
    }
    return outermost;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// The least box that holds all boxes that are neither empty nor NaN. With none, it is `empty()`.
template <int N>
[[nodiscard]] Aabb<float, N> bounds_of(const BasicAabbTree<N>& tree) noexcept {
    const detail::BoxTree& boxes = detail::BoxTreeAccess::of(tree);
    if (boxes.nodes.empty() || boxes.nodes[0].used == 0) return Aabb<float, N>::empty();
    Aabb<float, N> bounds;
    for (int axis = 0; axis < N; ++axis) {
        bounds.min[axis] = -detail::outermost_side(boxes.view(), {0}, axis);
        bounds.max[axis] = detail::outermost_side(boxes.view(), {0}, 3 + axis);
    }
    return bounds;
}

}  // namespace raum::inline RAUM_ISA

namespace raum::detail::inline RAUM_ISA {

template <int N>
struct Record<BasicAabbTree<N>> {
    using Number = float;
    template <class Reader>
    static void read(const BasicAabbTree<N>& tree, const Reader& reader) {
        reader(N == 3 ? "AabbTree" : "AabbTree2", "size, bounds", tree.size(), bounds_of(tree));
    }
};

}  // namespace raum::detail::inline RAUM_ISA
