/// @file
/// Fits the nodes of a tree of boxes to its leaves, and finds those below which queries have become slow.
///
/// Each measure is a ratio within one node. So a scene may grow, shrink or travel, and a vast box hides nothing.
#pragma once

#include <raum/tree/nodes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A node is worn when its cost has grown by this factor. A small one varies more by chance, and matters less.
inline constexpr float root_cost_growth = 1.3f;
inline constexpr float branch_cost_growth = 1.5f;

/// It is also worn when its density or its count has fallen to this share. Boxes that lay on each other when it was
/// built are in no order, and its cost stays at the most when they part.
inline constexpr float least_share_left = 0.7f;

/// A density below this means only that boxes are far apart.
inline constexpr float least_density = 1.0f / 16;

struct Survey {
    Aabbf box;
    std::uint32_t count;
    std::uint32_t leaves;
    float cost;     ///< The nodes that a small query near one of the boxes can expect to visit.
    float density;  ///< The sum, for each box, of its girth over that of its leaf.
};

/// Stands for zero in a divisor.
inline constexpr float least_girth = 0x1p-100f;

RAUM_INLINE float sum_of_lanes(const F32x8& x) noexcept {
    float lanes[tree_width];
    x.store(lanes);
    const F32x4 halves = F32x4::load(lanes) + F32x4::load(lanes + 4);
    const F32x4 quarters = halves + shuffle<2, 3, 0, 1>(halves);
    return quarters[0] + quarters[1];
}

RAUM_INLINE Survey survey_leaf(TreeNode& leaf) noexcept {
    const Aabbf box = bounds_of_lanes(leaf);
    const float girth = girth_of(box);
    leaf.upkeep.girth_limit = component_min(leaf.upkeep.girth_limit, mul(girth, leaf_growth));
    const F32x8 girths = component_max(girth_of(packed(leaf.boxes)), least_girth);
    return {box, count_of(leaf), 1, 1, sum_of_lanes(select(used_lanes(leaf), girths, 0)) / (girth + least_girth)};
}

/// For each child, how many children a query in it meets, if that is an eighth of its size.
inline F32x8 children_met(const TreeNode& node) noexcept {
    const Aabb<F32x8> own = within_horizon(packed(node.boxes));
    const Vec3<F32x8> size = own.max - own.min;
    const auto finite = [](const F32x8& side) RAUM_LAMBDA { return select(side < horizon / 2, side, 0); };
    const F32x8 query =
        component_max(component_max(finite(size.x), finite(size.y)), finite(size.z)) * 0.125f + least_girth;
    const Vec3<F32x8> per_length{1 / (size.x + query), 1 / (size.y + query), 1 / (size.z + query)};
    F32x8 met = 0;
    for (unsigned lane = 0; lane < count_of(node); ++lane) {
        const auto share = [&](int axis) RAUM_LAMBDA {
            const F32x8 low = component_max(own.min[axis], node.boxes.sides[axis][lane]);
            const F32x8 high = component_min(own.max[axis], node.boxes.sides[3 + axis][lane]);
            return component_max(high - low + query, 0) * per_length[axis];
        };
        met += share(0) * share(1) * share(2);
    }
    return met;
}

/// Compares a node with what it was at its best.
inline void judge(NodeUpkeep& upkeep, const Survey& survey, float cost_growth) noexcept {
    const auto count = static_cast<float>(survey.count);
    const float density = survey.density / count + least_density;
    // Leaves that are half empty cost a ray little, and the search for pairs twice as much. This is between the two.
    const float cost = mul(survey.cost, sqrt(static_cast<float>(survey.leaves) / count));
    if (cost / cost_growth > upkeep.built_cost || density < upkeep.built_density * least_share_left ||
        count < static_cast<float>(upkeep.built_count) * least_share_left)
        upkeep.wear = Wear::here;
    upkeep.built_cost = component_min(upkeep.built_cost, cost);
    upkeep.built_density = component_max(upkeep.built_density, density);
    upkeep.built_count = component_max(upkeep.built_count, survey.count);
    upkeep.patience = least_patience + static_cast<std::int32_t>(survey.count / 4);
}

/// Leaves that stay as they are.
struct SameLeaves {
    RAUM_INLINE void expect(const TreeNode& /*leaf*/) const noexcept {}
    RAUM_INLINE void fill(TreeNode& /*leaf*/) const noexcept {}
};

/// `fill(leaf)` may give a leaf other boxes, and `expect(leaf)` comes a while before.
template <class L>
concept LeafSource = requires(const L& source, TreeNode& leaf) {
    source.expect(leaf);
    source.fill(leaf);
};

/// Fits and judges a node that has children, and all below it.
template <LeafSource L>
Survey survey_node(BoxTree& tree, std::uint32_t index, const L& leaves) noexcept {
    TreeNode& node = tree.nodes[index];
    const unsigned count = count_of(node);
    for (unsigned lane = 0; lane < count; ++lane) {
        if (node.children[lane].is_leaf()) leaves.expect(tree.nodes[node_of(node.children[lane])]);
    }
    Survey whole{};
    float costs[tree_width]{};
    node.upkeep.wear = Wear::none;
    for (unsigned lane = 0; lane < count; ++lane) {
        const Child child = node.children[lane];
        TreeNode& below = tree.nodes[node_of(child)];
        if (child.is_leaf()) leaves.fill(below);
        const Survey part = child.is_leaf() ? survey_leaf(below) : survey_node(tree, node_of(child), leaves);
        if (below.upkeep.wear != Wear::none) node.upkeep.wear = Wear::below;
        set_box(node, lane, part.box);
        whole.count += part.count;
        whole.leaves += part.leaves;
        whole.density += part.density;
        costs[lane] = mul(part.cost, static_cast<float>(part.count));
    }
    whole.box = bounds_of_lanes(node);
    const float below = sum_of_lanes(F32x8::load(costs) * children_met(node)) / static_cast<float>(whole.count);
    whole.cost = component_min(1 + below, static_cast<float>(whole.count));
    judge(node.upkeep, whole, index == 0 ? root_cost_growth : branch_cost_growth);
    return whole;
}

/// The same for the root, which may have none.
template <LeafSource L>
void survey_tree(BoxTree& tree, const L& leaves) noexcept {
    if (tree.nodes[0].used == 0)
        reset_node(tree.nodes[0]);
    else
        tree.state.extent = reach_of(survey_node(tree, 0, leaves).box);
}

}  // namespace raum::detail::inline RAUM_ISA
