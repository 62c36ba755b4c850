/// @file
/// How a mesh is stored: nodes of up to eight children, and leaves of up to eight triangles.
#pragma once

#include <raum/geometry/aabb.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/memory/buffer.hpp>

namespace raum::detail {

inline constexpr unsigned tree_width = 8;

/// No node is deeper than this, so a traversal has a stack of fixed size.
inline constexpr unsigned deepest_node = 90;

/// A triangle's number can travel among coordinates: with these bits set, it is an ordinary float below 2.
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

/// The line at which a node or a leaf starts, and in the lowest four bits its number of triangles: none for a node.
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

struct alignas(64) TreeNode {
    BoxLanes boxes;
    Child children[tree_width];
    unsigned used;  ///< One bit for each child that exists. They are the first ones.
    unsigned spare[7];
};

/// A leaf of n triangles is ten runs of n floats: a.x of each, then b.x, c.x, a.y and so on, and last the caller's
/// numbers. A pack that is read from a short run goes on into the next.
RAUM_FAST std::size_t lines_of_leaf(std::size_t count) noexcept {
    return (10 * count * sizeof(float) + sizeof(CacheLine) - 1) / sizeof(CacheLine);
}

/// How many lines of a child a walk fetches ahead. As many follow the last leaf.
inline constexpr int lines_fetched = 5;

/// Finds nodes and leaves in the lines of a tree.
struct TreeView {
    const std::byte* bytes;

    /// Each of these two is a single step of address arithmetic.
    [[nodiscard]] RAUM_INLINE const TreeNode& node(Child child) const noexcept {
        return *reinterpret_cast<const TreeNode*>(bytes + std::size_t{child.bits} * 4);
    }
    [[nodiscard]] RAUM_INLINE const std::byte* start_of(Child child) const noexcept {
        return bytes + std::size_t{child.bits & ~15U} * 4;
    }

    [[nodiscard]] RAUM_INLINE const float* runs_of(Child leaf) const noexcept {
        return reinterpret_cast<const float*>(start_of(leaf));
    }

    [[nodiscard]] RAUM_INLINE Trianglef triangle(Child leaf, std::size_t lane) const noexcept {
        const float* p = runs_of(leaf) + lane;
        const std::size_t n = leaf.count();
        return {{p[0], p[3 * n], p[6 * n]}, {p[n], p[4 * n], p[7 * n]}, {p[2 * n], p[5 * n], p[8 * n]}};
    }

    [[nodiscard]] RAUM_INLINE std::uint32_t number(Child leaf, std::size_t lane) const noexcept {
        return number_in(runs_of(leaf)[9 * std::size_t{leaf.count()} + lane]);
    }
};

struct Tree {
    /// The nodes, from the root, then the leaves. There are none if there are no triangles.
    Buffer<CacheLine> lines;
    Buffer<Vec3u> indices;  ///< The vertices of each triangle, in the order of the leaves, for `refit`.
    Buffer<Child> leaves;   ///< The leaf of each triangle, by its number.
    std::size_t vertex_count = 0;
    Aabbf bounds = Aabbf::empty();
    float extent = 0;  ///< The largest coordinate.

    // Declared so that they are inlined, like every member of a type that all instruction sets share.
    RAUM_INLINE Tree() = default;
    RAUM_INLINE Tree(const Tree&) = default;
    RAUM_INLINE Tree(Tree&&) noexcept = default;
    Tree& operator=(const Tree&) = delete;  // It could throw halfway.
    RAUM_INLINE Tree& operator=(Tree&&) noexcept = default;
    RAUM_INLINE ~Tree() = default;

    [[nodiscard]] RAUM_INLINE TreeView view() const noexcept {
        return {reinterpret_cast<const std::byte*>(lines.data())};
    }
};

}  // namespace raum::detail
