/// @file
/// Reads and writes the lanes of one node of a tree of boxes, and takes nodes from its pool.
#pragma once

#include <raum/bvh/probes.hpp>
#include <raum/query/quick/aligned_overlap.hpp>
#include <raum/tree/storage.hpp>

namespace raum::detail::inline RAUM_ISA {

template <int N>
RAUM_FAST Vec3f in_space(const Vec<float, N>& p) noexcept {
    if constexpr (N == 3)
        return p;
    else
        return {p.x, p.y, 0};
}

template <int N>
RAUM_FAST Aabbf in_space(const Aabb<float, N>& box) noexcept {
    return {in_space(box.min), in_space(box.max)};
}

template <int N>
RAUM_FAST Aabb<float, N> in_dimension(const Aabbf& box) noexcept {
    if constexpr (N == 3)
        return box;
    else
        return {box.min.xy(), box.max.xy()};
}

/// False if it is empty or NaN.
template <int N>
RAUM_FAST bool has_points(const Aabb<float, N>& box) noexcept {
    return is_at_most(box.min, box.max);
}

/// `merge`, for boxes that have points.
RAUM_FAST Aabbf joined(const Aabbf& a, const Aabbf& b) noexcept {
    return {component_min(a.min, b.min), component_max(a.max, b.max)};
}

/// `contains`, for boxes that have points, without a branch.
RAUM_FAST bool holds(const Aabbf& outer, const Aabbf& inner) noexcept {
    unsigned outside = 0;
    unrolled<3>([&](int axis) RAUM_LAMBDA {
        outside |= (inner.min[axis] < outer.min[axis] ? 1U : 0U) | (outer.max[axis] < inner.max[axis] ? 1U : 0U);
    });
    return outside == 0;
}

/// The guesses that arrange a tree see no coordinate beyond this, so that none of their sums overflows.
inline constexpr float horizon = 0x1p120f;

template <Real T>
RAUM_FAST Aabb<T> within_horizon(const Aabb<T>& box) noexcept {
    return {component_min(component_max(box.min, T(-horizon)), T(horizon)),
            component_min(component_max(box.max, T(-horizon)), T(horizon))};
}

/// The sum of the sides. Unlike the area, it also tells flat and thin boxes apart.
template <Real T>
RAUM_FAST T girth_of(const Aabb<T>& box) noexcept {
    const Vec3<T> size = component_min(box.max, T(horizon)) - component_max(box.min, T(-horizon));
    return component_max(size.x + size.y + size.z, T(0));
}

/// A leaf may grow to this many times its girth by moves, before it hands a box on.
inline constexpr float leaf_growth = 1.25f;

/// How many changes a new node waits for its first inspection, and how many moves within a leaf count as one change.
inline constexpr std::int32_t least_patience = 8;

RAUM_FAST Child child_for(std::uint32_t node, bool is_leaf) noexcept {
    return Child::at(node * lines_of_node, is_leaf ? 1 : 0);
}

RAUM_FAST std::uint32_t node_of(Child child) noexcept {
    return static_cast<std::uint32_t>(child.line() / lines_of_node);
}

RAUM_FAST unsigned count_of(const TreeNode& node) noexcept {
    return static_cast<unsigned>(std::countr_zero(node.used + 1));
}

RAUM_FAST Aabbf box_in(const BoxLanes& boxes, unsigned lane) noexcept {
    const auto& s = boxes.sides;
    return {{s[0][lane], s[1][lane], s[2][lane]}, {s[3][lane], s[4][lane], s[5][lane]}};
}

RAUM_FAST Aabbf box_in(const TreeNode& node, unsigned lane) noexcept {
    return box_in(node.boxes, lane);
}

RAUM_INLINE void set_box(TreeNode& node, unsigned lane, const Aabbf& box) noexcept {
    unrolled<3>([&](int axis) RAUM_LAMBDA {
        node.boxes.sides[axis][lane] = box.min[axis];
        node.boxes.sides[3 + axis][lane] = box.max[axis];
    });
}

RAUM_INLINE Aabbf box_of(const BoxTree& tree, Slot slot) noexcept {
    return slot.is_in_leaf() ? box_in(tree.nodes[slot.node()], slot.lane()) : tree.idle[slot.link()].box;
}

/// The lanes that are in use. The others hold boxes that have points too, or zeros.
RAUM_INLINE F32x8::Mask used_lanes(const TreeNode& node) noexcept {
    return F32x8(0, 1, 2, 3, 4, 5, 6, 7) < static_cast<float>(static_cast<int>(count_of(node)));
}

/// The least box round the children, of which there must be one.
inline Aabbf bounds_of_lanes(const TreeNode& node) noexcept {
    const F32x4 count = static_cast<int>(count_of(node));
    const auto in_front = F32x4(0, 1, 2, 3) < count;
    const auto in_back = F32x4(4, 5, 6, 7) < count;
    const auto corner = [&](int first_side, const auto& outer) RAUM_LAMBDA {
        const auto along = [&](int axis) RAUM_LAMBDA {
            const float* const row = node.boxes.sides[first_side + axis];
            const F32x4 first = shuffle<0, 0, 0, 0>(F32x4::load(row));
            const F32x4 front = select(in_front, F32x4::load(row), first);
            return as_quads(outer(front, select(in_back, F32x4::load(row + 4), first)));
        };
        auto x = along(0);
        auto y = along(1);
        auto z = along(2);
        auto w = z;
        transpose_lanes(x, y, z, w);
        return to_vec3(as_quads(outer(outer(as_pack(x), as_pack(y)), outer(as_pack(z), as_pack(w)))));
    };
    return {corner(0, [](const F32x4& a, const F32x4& b) RAUM_LAMBDA { return component_min(a, b); }),
            corner(3, [](const F32x4& a, const F32x4& b) RAUM_LAMBDA { return component_max(a, b); })};
}

/// The largest coordinate of a box that has points.
RAUM_FAST float reach_of(const Aabbf& box) noexcept {
    return max_component(component_max(-box.min, box.max));
}

/// Puts a child in a lane, and tells it so. In a leaf, the child is an id.
RAUM_INLINE void set_child(BoxTree& tree, Slot slot, bool is_leaf, Child child, const Aabbf& box) noexcept {
    TreeNode& node = tree.nodes[slot.node()];
    node.children[slot.lane()] = child;
    set_box(node, slot.lane(), box);
    (is_leaf ? tree.slot_of[child.bits].bits : tree.nodes[node_of(child)].upkeep.parent) = slot.bits;
}

/// The node must have room.
inline void add_child(BoxTree& tree, std::uint32_t index, bool is_leaf, Child child, const Aabbf& box) noexcept {
    TreeNode& node = tree.nodes[index];
    set_child(tree, Slot::at(index, count_of(node)), is_leaf, child, box);
    node.used = 2 * node.used + 1;
}

/// Takes all children from a node, and makes its next inspection the standard for later ones.
RAUM_INLINE void reset_node(TreeNode& node) noexcept {
    node.used = 0;
    node.upkeep = {node.upkeep.parent, least_patience, 0, largest<float>, 0, largest<float>, Wear::none};
}

/// Makes sure that `take_node` can be called that often.
inline void reserve_nodes(BoxTree& tree, std::size_t count) {
    const std::size_t needed = tree.nodes.size() + count - component_min(count, std::size_t{tree.state.free_nodes});
    if (needed > tree.nodes.capacity()) tree.nodes.reserve(needed + needed / 8 + 4);
}

inline std::uint32_t take_node(BoxTree& tree) noexcept {
    std::uint32_t index = tree.state.first_free_node;
    if (index == no_index) {
        index = static_cast<std::uint32_t>(tree.nodes.size());
        tree.nodes.resize(std::size_t{index} + 1);
    } else {
        tree.state.first_free_node = tree.nodes[index].upkeep.parent;
        --tree.state.free_nodes;
    }
    reset_node(tree.nodes[index]);
    return index;
}

RAUM_INLINE void free_node(BoxTree& tree, std::uint32_t index) noexcept {
    tree.nodes[index].upkeep.parent = tree.state.first_free_node;
    tree.state.first_free_node = index;
    ++tree.state.free_nodes;
}

}  // namespace raum::detail::inline RAUM_ISA
