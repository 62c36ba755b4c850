/// @file
/// The nodes of every tree of boxes: each has up to eight children. What a leaf holds is up to the tree's owner.
#pragma once

#include <raum/core/scalar.hpp>

namespace raum::detail {

inline constexpr unsigned tree_width = 8;

/// No node is deeper than this, so a traversal has a stack of fixed size.
inline constexpr unsigned deepest_node = 90;

/// An item's number can travel among coordinates: with these bits set, it is an ordinary float below 2.
inline constexpr std::uint32_t number_mark = 0x30000000;

RAUM_FAST float number_as_float(std::uint32_t number) noexcept {
    return from_bits<float>(number | number_mark);
}

RAUM_FAST std::uint32_t number_in(float marked) noexcept {
    return to_bits(marked) ^ number_mark;
}

/// Eight boxes: for each of min x, y, z and max x, y, z, a lane of each.
struct BoxLanes {
    float sides[6][tree_width];
};

struct alignas(64) CacheLine {
    std::byte bytes[64];
};

/// The line at which a node or a leaf starts, and in the lowest four bits its number of items: none for a node.
/// That reaches 16 GiB, which leaves 171 bytes for each triangle of the largest mesh.
struct Child {
    std::uint32_t bits;

    RAUM_FAST static Child at(std::size_t line, std::size_t count) noexcept {
        return {static_cast<std::uint32_t>(line << 4U | count)};
    }
    RAUM_FAST bool is_leaf() const noexcept { return count() != 0; }
    RAUM_FAST std::size_t line() const noexcept { return bits >> 4U; }
    RAUM_FAST unsigned count() const noexcept { return bits & 15U; }
};

/// Whether a node should be built again, or one below it.
enum class Wear : std::uint8_t { none, below, here };

/// What a tree that changes keeps in the room that is left in a node.
struct NodeUpkeep {
    std::uint32_t parent;       ///< The slot that holds it, or for a free node the next one.
    std::int32_t patience;      ///< It is inspected after this many more changes below it.
    std::uint32_t built_count;  ///< The most boxes that it had since it was built.
    float built_cost;           ///< The least cost of a query since then.
    float built_density;        ///< How much of their leaves its boxes took up then.
    float girth_limit;          ///< A leaf hands a box on rather than grow beyond this.
    Wear wear;                  ///< What the last inspection found.
};

struct alignas(64) TreeNode {
    BoxLanes boxes;
    Child children[tree_width];
    unsigned used;  ///< One bit for each child that exists. They are the first ones.
    NodeUpkeep upkeep;
};

inline constexpr std::size_t lines_of_node = sizeof(TreeNode) / sizeof(CacheLine);

/// How many lines of a child a walk fetches ahead.
inline constexpr int lines_fetched = 5;

/// Finds nodes and leaves in the lines of a tree, whose root comes first. It is null if there is none.
struct NodeView {
    const std::byte* bytes;

    /// Each of these two is a single step of address arithmetic.
    [[nodiscard]] RAUM_INLINE const TreeNode& node(Child child) const noexcept {
        return *reinterpret_cast<const TreeNode*>(bytes + std::size_t{child.bits} * 4);
    }
    [[nodiscard]] RAUM_INLINE const std::byte* start_of(Child child) const noexcept {
        return bytes + std::size_t{child.bits & ~15U} * 4;
    }

    /// Any child, in a tree whose leaves are laid out as nodes.
    [[nodiscard]] RAUM_INLINE const TreeNode& any_node(Child child) const noexcept {
        return *reinterpret_cast<const TreeNode*>(start_of(child));
    }
};

}  // namespace raum::detail
