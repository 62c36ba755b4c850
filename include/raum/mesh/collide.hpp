/// @file
/// Convex shapes against a mesh, which may be `placed`: overlaps, contacts and sweeps. The mesh is one surface, so a
/// shape that is wholly inside a closed one touches nothing.
#pragma once

#include <raum/geometry/visitor.hpp>
#include <raum/mesh/surface_sweep.hpp>
#include <raum/mesh/touched.hpp>
#include <raum/query/overlaps.hpp>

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

/// Calls `visit(contact)` or `visit(contact, index)` for each triangle that a bounded convex shape overlaps, in no
/// particular order. It stops if `visit` returns false. The contact is `contact_between(shape, triangle)`, unless that
/// would leave by a seam or a concave crease: then it is that of the surface there, as a neighbour has it.
template <detail::MeshCollider S, class Visit, detail::AnyMesh M>
    requires(detail::Visitor<Visit, Contact<float>, std::uint32_t> || detail::Visitor<Visit, Contact<float>>)
void for_each_contact(const S& shape, const M& mesh, Visit&& visit) {
    const auto place = detail::placement_of(mesh);
    const S& part = detail::part_near(mesh, shape, Vec3f::zero());
    const detail::SurfaceQuery query(place, part);
    detail::TouchedTriangles touched(query);
    const auto offer = [&](const Contact<float>& contact, std::uint32_t number) {
        return detail::offer(visit, contact, number);
    };
    bool wants_more = true;
    detail::walk_near(place, part, [&](const Trianglef& triangle, std::uint32_t number) {
        wants_more = touched.add(triangle, number) || touched.empty_into(offer);
        return wants_more;
    });
    if (wants_more) touched.empty_into(offer);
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

/// The first `sweep` hit of a bounded convex shape on the surface, with the number of its triangle, among those for
/// which `keep(hit)` is true. Seams and concave creases give no normal of their own. Of hits at the same t, the deepest
/// wins, then the one whose normal is most opposed to the motion, then that of the lowest index.
template <detail::MeshCollider S, detail::AnyMesh M, class Keep>
    requires std::is_invocable_r_v<bool, Keep&, const IndexedHit&>
[[nodiscard]] IndexedHit sweep(const S& moving, const Vec3f& displacement, const M& mesh, Keep&& keep) {
    const auto place = detail::placement_of(mesh);
    const S& part = detail::part_near(mesh, moving, displacement);
    const detail::SurfaceSweep path(place, part, Vec3d(displacement));
    return detail::first_impact(path, place, part, displacement, keep, true).hit;
}

/// The same, where every hit counts.
template <detail::MeshCollider S, detail::AnyMesh M>
[[nodiscard]] IndexedHit sweep(const S& moving, const Vec3f& displacement, const M& mesh) noexcept {
    const auto place = detail::placement_of(mesh);
    const S& part = detail::part_near(mesh, moving, displacement);
    const detail::SurfaceSweep path(place, part, Vec3d(displacement));
    const auto any = [](const IndexedHit& /*hit*/) { return true; };
    // The first triangle that is hit nearly always gives a normal of the surface, so at first only that one is checked.
    const detail::FirstImpact first = detail::first_impact(path, place, part, displacement, any, false);
    if (!first.hit || path.on_surface(first.triangle, first.impact).normal == first.impact.normal) return first.hit;
    return detail::first_impact(path, place, part, displacement, any, true).hit;
}

/// @cond
template <detail::Shape S, detail::AnyMesh M>
void contact_between(const S&, const M&) RAUM_REFUSED("a mesh has many: use for_each_contact");
template <detail::AnyMesh A, detail::AnyMesh B>
void overlaps(const A&, const B&) RAUM_REFUSED("two meshes have no query: give one a ConvexHull");
/// @endcond

}  // namespace raum::inline RAUM_ISA
