/// @file
/// `MeshBvh`: a triangle mesh that answers queries quickly.
#pragma once

#include <raum/mesh/build.hpp>
#include <raum/mesh/error.hpp>

namespace raum {

namespace detail {
struct TreeAccess;
}  // namespace detail

/// A copy of a triangle mesh, in a tree of boxes. It is a surface, and need not be closed. Queries do
/// not change it and allocate nothing, so any number of threads may ask at once.
class MeshBvh {
public:
    /// The most triangles that a mesh may have.
    static constexpr std::size_t max_triangles = 100'000'000;

    /// A mesh with no triangles.
    RAUM_INLINE MeshBvh() = default;

    /// @name Copying and moving
    /// If a copy throws `std::bad_alloc`, both meshes are as they were.
    /// @{
    RAUM_INLINE MeshBvh(const MeshBvh&) = default;
    RAUM_INLINE MeshBvh(MeshBvh&&) noexcept = default;
    RAUM_INLINE MeshBvh& operator=(const MeshBvh& other) { return *this = MeshBvh(other); }
    RAUM_INLINE MeshBvh& operator=(MeshBvh&&) noexcept = default;
    RAUM_INLINE ~MeshBvh() = default;
    /// @}

    /// Copies a mesh: `Vec3f` in a contiguous range or `strided`, and a contiguous range with three integers for each
    /// triangle. Queries number the triangles in that order. Triangles may be repeated or have no area.
    template <detail::VertexArray Vertices = std::span<const Vec3f>,
              detail::Contiguous Indices = std::span<const std::uint32_t>>
        requires Integral<detail::ItemOf<Indices>>
    RAUM_INLINE static MeshResult<MeshBvh> build(const Vertices& vertices, const Indices& indices) {
        const std::span<const detail::ItemOf<Indices>> numbers(indices);
        const detail::Vertices points = points_of(vertices);
        MeshError error = check_indices(numbers, points.size);
        if (error.fault() == MeshFault::none) error = check_vertices(points);
        if (error.fault() != MeshFault::none) return MeshResult<MeshBvh>(error);
        MeshBvh mesh;
        mesh.tree_ = detail::build_tree(points, numbers);
        return MeshResult<MeshBvh>(std::move(mesh));
    }

    /// Moves the vertices, which must be as many as before. It is much quicker than `build` and allocates nothing, but
    /// queries slow down as neighbours drift apart. After an error the mesh is as it was.
    template <detail::VertexArray Vertices = std::span<const Vec3f>>
    RAUM_INLINE MeshStatus refit(const Vertices& vertices) noexcept {
        const detail::Vertices points = points_of(vertices);
        if (points.size != vertex_count()) {
            return MeshStatus({MeshFault::wrong_vertex_count, "refit got %zu vertices, but the mesh has %zu",
                               points.size, vertex_count()});
        }
        const MeshStatus status(check_vertices(points));
        if (status) detail::fit_tree(tree_, points);
        return status;
    }

    /// The number of triangles.
    [[nodiscard]] RAUM_INLINE std::size_t triangle_count() const noexcept { return tree_.indices.size(); }
    /// The number of vertices that it was built from.
    [[nodiscard]] RAUM_INLINE std::size_t vertex_count() const noexcept { return tree_.vertex_count; }

    /// The triangle with that number, where the last `refit` put it. A number that is out of range prints the cause and
    /// aborts, in every build.
    [[nodiscard]] RAUM_INLINE Trianglef triangle(std::size_t index) const noexcept {
        RAUM_GUARD(index < triangle_count(), "MeshBvh::triangle", "the index is out of range",
                   "it is %zu, and there are %zu triangles", index, triangle_count());
        const detail::Child leaf = tree_.leaves[index];
        std::size_t lane = 0;
        while (tree_.view().number(leaf, lane) != index) ++lane;
        return tree_.view().triangle(leaf, lane);
    }

    /// The memory that it holds.
    [[nodiscard]] RAUM_INLINE std::size_t memory_bytes() const noexcept {
        return sizeof(*this) + tree_.lines.capacity() * sizeof(detail::CacheLine) +
               tree_.indices.capacity() * sizeof(Vec3u) + tree_.leaves.capacity() * sizeof(detail::Child);
    }

private:
    friend detail::TreeAccess;

    template <detail::VertexArray Vertices>
    RAUM_INLINE static detail::Vertices points_of(const Vertices& vertices) noexcept {
        const auto stream = detail::stream_of<Vec3f>(vertices);
        return {stream.first, stream.size, stream.step};
    }

    template <Integral Number>
    RAUM_INLINE static MeshError check_indices(std::span<const Number> indices, std::size_t vertex_count) noexcept {
        if (indices.size() / 3 > max_triangles) {
            return {MeshFault::too_many_triangles, "too many triangles: %zu, and the limit is %zu", indices.size() / 3,
                    max_triangles};
        }
        if (indices.size() % 3 != 0) {
            return {MeshFault::partial_triangle, "the index count, %zu, is not a multiple of 3", indices.size()};
        }
        const std::size_t reachable = component_min(vertex_count, std::size_t{UINT32_MAX});
        for (std::size_t i = 0; i < indices.size(); ++i) {
            if (std::cmp_greater_equal(indices[i], 0) && std::cmp_less(indices[i], reachable)) continue;
            constexpr bool is_signed = std::is_signed_v<Number>;
            return {MeshFault::index_out_of_range,
                    is_signed ? "indices[%zu] is %lld, but there are %zu vertices"
                              : "indices[%zu] is %llu, but there are %zu vertices",
                    i, std::conditional_t<is_signed, long long, unsigned long long>{indices[i]}, reachable};
        }
        return {};
    }

    RAUM_INLINE static MeshError check_vertices(const detail::Vertices& vertices) noexcept {
        for (std::size_t i = 0; i < vertices.size; ++i) {
            if (is_finite(vertices.get(i))) continue;
            return {MeshFault::vertex_not_finite, "vertex %zu of %zu is not finite", i, vertices.size};
        }
        return {};
    }

    detail::Tree tree_;
};

namespace detail {
struct TreeAccess {
    RAUM_INLINE static const Tree& of(const MeshBvh& mesh) noexcept { return mesh.tree_; }
};
}  // namespace detail

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The least box that holds the triangles. A mesh with none gives `empty()`.
[[nodiscard]] inline Aabbf bounds_of(const MeshBvh& mesh) noexcept {
    return mesh.triangle_count() == 0 ? Aabbf::empty() : detail::TreeAccess::of(mesh).bounds;
}

}  // namespace raum::inline RAUM_ISA
