/// @file
/// Smooth normals for an indexed triangle mesh.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/transform/ranges.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T, Integral Int>
constexpr void sum_face_normals(std::span<const Vec3<T>> vertices, std::span<const Int> indices,
                                std::span<Vec3<T>> out) noexcept {
    RAUM_ASSERT(out.size() == vertices.size(), "vertex_normals: out and vertices differ in size");
    RAUM_ASSERT(indices.size() % 3 == 0, "vertex_normals: the number of indices is not a multiple of 3");
    const std::size_t count = component_min(vertices.size(), out.size());

    // One power of two for the whole mesh keeps the areas in range, whatever the unit of length.
    T extent = 0;
    for (const Vec3<T>& vertex : vertices) {
        if (is_finite(vertex)) extent = component_max(extent, max_component(abs(vertex)));
    }
    const T scale = unit_scale(extent);

    for (Vec3<T>& normal : out) normal = Vec3<T>::zero();
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const Vec3<std::size_t> corner(Vec3<Int>::from_array(&indices[first]));
        RAUM_ASSERT(max_component(corner) < vertices.size(), "vertex_normals: an index is out of range");
        if (max_component(corner) >= count) continue;
        const Vec3<T> a = vertices[corner.x] * scale;
        const Vec3<T> face = cross(vertices[corner.y] * scale - a, vertices[corner.z] * scale - a);
        if (!is_finite(face)) continue;
        for (int i = 0; i < 3; ++i) out[corner[i]] += face;
    }
    for (Vec3<T>& normal : out) normal = normalize(normal);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Writes the unit normal of each vertex: the mean of its triangles' normals, weighted by their areas. A vertex that
/// no triangle with an area uses gets zero, and triangles that are not finite do not count.
///
/// The arguments are contiguous ranges: `Vec3` positions, three integers for each triangle, and as many `Vec3` as there
/// are positions. Other sizes, or an index out of range, trip `RAUM_ASSERT`; without it, what does not fit is skipped.
/// `<raum/motion.hpp>` adds weights by angle.
template <detail::Contiguous Vertices, detail::Contiguous Indices,
          detail::WritableRangeOf<detail::ItemOf<Vertices>> Out>
    requires Integral<detail::ItemOf<Indices>>
constexpr void vertex_normals(const Vertices& vertices, const Indices& indices, Out&& out) noexcept {
    detail::sum_face_normals<typename detail::ItemOf<Vertices>::Scalar, detail::ItemOf<Indices>>(vertices, indices,
                                                                                                 out);
}

}  // namespace raum::inline RAUM_ISA
