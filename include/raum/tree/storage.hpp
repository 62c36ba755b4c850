/// @file
/// How a tree of boxes is stored. A leaf is laid out like any other node: its lanes hold the caller's boxes, and its
/// children are their ids.
#pragma once

#include <raum/bvh/node.hpp>
#include <raum/geometry/aabb.hpp>
#include <raum/memory/buffer.hpp>

namespace raum::detail {

struct BoxEntry {
    Aabbf box;
    std::uint32_t id;
};

/// Where the box of an id is: below `idle`, eight times its node plus its lane.
struct Slot {
    static constexpr std::uint32_t idle = 1U << 30U;    ///< Plus its place among the idle boxes.
    static constexpr std::uint32_t vacant = 1U << 31U;  ///< Plus the next id that is not in use.

    std::uint32_t bits;

    RAUM_FAST static Slot at(std::uint32_t node, unsigned lane) noexcept { return {node * tree_width + lane}; }
    RAUM_FAST bool is_in_leaf() const noexcept { return bits < idle; }
    RAUM_FAST bool is_vacant() const noexcept { return bits >= vacant; }
    RAUM_FAST std::uint32_t node() const noexcept { return bits / tree_width; }
    RAUM_FAST unsigned lane() const noexcept { return bits % tree_width; }
    RAUM_FAST std::uint32_t link() const noexcept { return bits % idle; }
};

inline constexpr std::uint32_t no_index = Slot::idle - 1;

/// The plain fields of a `BoxTree`.
struct BoxTreeState {
    std::uint32_t size = 0;
    std::uint32_t first_vacant_id = no_index;
    std::uint32_t first_free_node = no_index;
    std::uint32_t free_nodes = 0;
    std::uint32_t changes = 0;  ///< It counts up, so that a query notices a change.
    float extent = 0;           ///< At least the largest coordinate in a leaf.
};

/// A box in 2D is one in 3D with z = 0. The box of a node or a leaf holds all below it, and may be a few moves larger.
struct BoxTree {
    Buffer<TreeNode> nodes;  ///< The root comes first, and is no leaf. Only it may have no children.
    Buffer<Slot> slot_of;    ///< By id.
    Buffer<BoxEntry> idle;   ///< Boxes that are empty or NaN. No query sees them.
    BoxTreeState state{};

    // Declared so that they are inlined, like every member of a type that all instruction sets share.
    RAUM_INLINE BoxTree() = default;
    RAUM_INLINE BoxTree(const BoxTree&) = default;
    RAUM_INLINE BoxTree(BoxTree&& other) noexcept { *this = static_cast<BoxTree&&>(other); }
    BoxTree& operator=(const BoxTree&) = delete;  // It could throw halfway.
    RAUM_INLINE BoxTree& operator=(BoxTree&& other) noexcept {
        if (this == &other) return *this;
        nodes = static_cast<Buffer<TreeNode>&&>(other.nodes);
        slot_of = static_cast<Buffer<Slot>&&>(other.slot_of);
        idle = static_cast<Buffer<BoxEntry>&&>(other.idle);
        const std::uint32_t changes = state.changes + 1;
        state = other.state;
        state.changes = changes;
        other.state = {.changes = other.state.changes + 1};
        return *this;
    }
    RAUM_INLINE ~BoxTree() = default;

    [[nodiscard]] RAUM_INLINE NodeView view() const noexcept {
        return {nodes.empty() ? nullptr : reinterpret_cast<const std::byte*>(nodes.data())};
    }

    /// All that it holds but the slots.
    [[nodiscard]] RAUM_INLINE std::size_t box_bytes() const noexcept {
        return nodes.capacity() * sizeof(TreeNode) + idle.capacity() * sizeof(BoxEntry);
    }

    /// The most that `box_bytes` should be. With up to 8 bytes of slots, that is under 100 a box from 1,000 boxes on.
    [[nodiscard]] RAUM_INLINE std::uint64_t byte_budget() const noexcept {
        return std::uint64_t{86} * state.size + 4096;
    }
};

}  // namespace raum::detail
