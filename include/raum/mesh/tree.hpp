/// @file
/// How a mesh is stored: nodes of up to eight children, and leaves of up to eight triangles.
#pragma once

#include <raum/bvh/node.hpp>
#include <raum/geometry/aabb.hpp>
#include <raum/geometry/triangle.hpp>
#include <raum/memory/buffer.hpp>

namespace raum::detail {

/// A leaf of n triangles is ten runs of n floats: a.x of each, then b.x, c.x, a.y and so on, and last the caller's
/// numbers. A pack that is read from a short run goes on into the next.
RAUM_FAST std::size_t lines_of_leaf(std::size_t count) noexcept {
    return (10 * count * sizeof(float) + sizeof(CacheLine) - 1) / sizeof(CacheLine);
}

/// Finds triangles in the lines of a tree.
struct TreeView : NodeView {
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
    /// The nodes, from the root, then the leaves, then `lines_fetched` more. There are none if there are no
    /// triangles.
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
        return {{reinterpret_cast<const std::byte*>(lines.data())}};
    }
};

}  // namespace raum::detail
