/// @file
/// Convex shapes against a mesh, which may be `placed`: overlaps, contacts and sweeps. The mesh is its triangles, so a
/// shape that is wholly inside a closed one touches nothing.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/geometry/visitor.hpp>
#include <raum/mesh/placement.hpp>
#include <raum/mesh/probes.hpp>
#include <raum/query/contact.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

namespace raum::detail::inline RAUM_ISA {

template <class S>
concept MeshCollider = ConvexShape<S> && ShapeLike<S, Vec3f>;

/// The shape's bounds in the mesh's own space, widened by the gap that can still count as touching. None if it is empty
/// or not finite. `travel` is the largest component of its motion.
template <MeshCollider S, OneOf<Unplaced, Placement> Place>
std::optional<Aabbf> reach_of(const S& shape, const Place& place, float travel = 0) noexcept {
    const Aabbf box = bounds_of(shape);
    if (!is_at_most(box.min, box.max)) return std::nullopt;
    const float extent = component_max(place.extent(), max_component(component_max(abs(box.min), abs(box.max))));
    const float margin = mul(component_min(extent + travel, largest<float>), 16 * epsilon<float>);
    return place.inner_box(
        {component_max(box.min - margin, -largest<float>), component_min(box.max + margin, largest<float>)});
}

template <AnyMesh M, MeshCollider S, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Trianglef, std::uint32_t>
void walk_near(const M& mesh, const S& shape, const Visit& visit) {
    const auto place = placement_of(mesh);
    if (const auto box = reach_of(shape, place)) {
        walk_triangles(*place.tree, BoxProbe{*box}, [&](const Trianglef& triangle, std::uint32_t number) {
            return visit(place.outer(triangle), number);
        });
    }
}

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
    detail::walk_near(mesh, shape, [&](const Trianglef& triangle, std::uint32_t number) {
        return !overlaps(shape, triangle) || detail::offer(visit, number, triangle);
    });
}

/// Calls `visit(contact)` or `visit(contact, index)` with `contact_between(shape, triangle)` for each triangle that a
/// bounded convex shape overlaps, in no particular order. It stops if `visit` returns false.
template <detail::MeshCollider S, class Visit, detail::AnyMesh M>
    requires(detail::Visitor<Visit, Contact<float>, std::uint32_t> || detail::Visitor<Visit, Contact<float>>)
void for_each_contact(const S& shape, const M& mesh, Visit&& visit) {
    detail::walk_near(mesh, shape, [&](const Trianglef& triangle, std::uint32_t number) {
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
    if (!detail::can_hit({Vec3f::zero(), displacement}, 1)) return {};
    const auto place = detail::placement_of(mesh);
    const auto box = detail::reach_of(moving, place, max_component(abs(displacement)));
    if (!box) return {};
    float t_max = 1;
    IndexedHit first{};
    const auto consider = [&](const Trianglef& triangle, std::uint32_t number) {
        detail::keep_nearest(first, t_max, sweep(moving, displacement, place.outer(triangle)), number);
        return true;
    };
    const Rayf path{center_of(*box), place.inner_vector(displacement)};
    if (!detail::can_hit(path, 1)) {
        detail::walk_triangles(*place.tree, detail::BoxProbe{*box}, consider);
        return first;
    }
    detail::PathProbe<F32x8> probe;
    probe.aim(path, box->max / 2 - box->min / 2, place.tree->extent);
    probe.stop_at(t_max);
    detail::walk_triangles(*place.tree, probe, [&](const Trianglef& triangle, std::uint32_t number) {
        consider(triangle, number);
        probe.stop_at(t_max);
        return true;
    });
    return first;
}

}  // namespace raum::inline RAUM_ISA
