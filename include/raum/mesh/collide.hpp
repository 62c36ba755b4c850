/// @file
/// Convex shapes against a mesh, which may be `placed`: overlaps, contacts and sweeps. The mesh is its triangles, so a
/// shape that is wholly inside a closed one touches nothing.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/geometry/visitor.hpp>
#include <raum/mesh/shape_walks.hpp>
#include <raum/query/contact.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Calls a visitor with both arguments, or with the first if it takes only one.
template <class First, class Second, class Visit>
    requires(Visitor<Visit, First, Second> || Visitor<Visit, First>)
bool offer(Visit& visit, const First& first, const Second& second) {
    if constexpr (Visitor<Visit, First, Second>)
        return wants_more(visit, first, second);
    else
        return wants_more(visit, first);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Calls `visit(index)` or `visit(index, triangle)` for each triangle that overlaps a bounded convex shape, in no
/// particular order. It stops if `visit` returns false.
template <detail::MeshCollider S, class Visit, detail::AnyMesh M>
    requires(detail::Visitor<Visit, std::uint32_t, Trianglef> || detail::Visitor<Visit, std::uint32_t>)
void for_each_overlap(const M& mesh, const S& shape, Visit&& visit) {
    detail::walk_near(detail::placement_of(mesh), shape, [&](const Trianglef& triangle, std::uint32_t number) {
        return !overlaps(shape, triangle) || detail::offer(visit, number, triangle);
    });
}

/// Calls `visit(contact)` or `visit(contact, index)` with `contact_between(shape, triangle)` for each triangle that a
/// bounded convex shape overlaps, in no particular order. It stops if `visit` returns false.
template <detail::MeshCollider S, class Visit, detail::AnyMesh M>
    requires(detail::Visitor<Visit, Contact<float>, std::uint32_t> || detail::Visitor<Visit, Contact<float>>)
void for_each_contact(const S& shape, const M& mesh, Visit&& visit) {
    detail::walk_near(detail::placement_of(mesh), shape, [&](const Trianglef& triangle, std::uint32_t number) {
        const auto contact = contact_between(shape, triangle);
        return !contact || detail::offer(visit, *contact, number);
    });
}

/// Whether a bounded convex shape overlaps any triangle.
template <detail::MeshCollider S, detail::AnyMesh M>
[[nodiscard]] bool overlaps(const M& mesh, const S& shape) noexcept {
    bool found = false;
    for_each_overlap(mesh, shape, [&](std::uint32_t /*index*/) {
        found = true;
        return false;
    });
    return found;
}

/// The same, in the other order.
template <detail::MeshCollider S, detail::AnyMesh M>
[[nodiscard]] bool overlaps(const S& shape, const M& mesh) noexcept {
    return overlaps(mesh, shape);
}

/// The earliest `sweep` hit of a bounded convex shape on a triangle of the mesh, with its number; of equally early
/// ones, the first.
template <detail::MeshCollider S, detail::AnyMesh M>
[[nodiscard]] IndexedHit sweep(const S& moving, const Vec3f& displacement, const M& mesh) noexcept {
    float t_max = 1;
    IndexedHit first{};
    detail::walk_along(detail::placement_of(mesh), moving, displacement,
                       [&](const Trianglef& triangle, std::uint32_t number) {
                           detail::keep_nearest(first, t_max, sweep(moving, displacement, triangle), number);
                           return t_max;
                       });
    return first;
}

}  // namespace raum::inline RAUM_ISA
