/// @file
/// Rays against a mesh, which may be `placed`, that show each hit to the caller.
#pragma once

#include <raum/geometry/visitor.hpp>
#include <raum/mesh/repeated_hits.hpp>

namespace raum::detail {

/// `keep(hit)` says whether a hit counts.
template <class F>
concept KeepsHits = std::is_invocable_r_v<bool, F&, const IndexedHit&>;

}  // namespace raum::detail

namespace raum::inline RAUM_ISA {

/// The nearest hit for which `keep(hit)` is true; of equally near ones, the first. `keep` sees hits in no particular
/// order, and at a shared edge that of each triangle.
template <detail::AnyMesh M, detail::ScalarFor<float> Limit, detail::KeepsHits Keep>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const M& mesh, const Limit& t_max, Keep&& keep) {
    const detail::RayOnMesh on(detail::placement_of(mesh), ray);
    auto end = static_cast<float>(t_max);
    IndexedHit nearest{};
    on.walk_hits(end, [&](const Hitf& own, const Trianglef& /*triangle*/, std::uint32_t number) {
        const IndexedHit hit = on.reported(own, number);
        if (keep(hit)) detail::keep_nearest(nearest, end, hit, number);
        return true;
    });
    return nearest;
}

/// Whether the ray has a hit with 0 <= t <= t_max for which `keep(hit)` is true.
template <detail::AnyMesh M, detail::ScalarFor<float> Limit, detail::KeepsHits Keep>
[[nodiscard]] bool overlaps(const Rayf& ray, const M& mesh, const Limit& t_max, Keep&& keep) {
    const detail::RayOnMesh on(detail::placement_of(mesh), ray);
    bool found = false;
    on.walk_hits(static_cast<float>(t_max), [&](const Hitf& own, const Trianglef& /*triangle*/, std::uint32_t number) {
        const IndexedHit hit = on.reported(own, number);
        found = static_cast<bool>(keep(hit));
        return !found;
    });
    return found;
}

/// Calls `visit(hit)` for each hit with 0 <= t <= t_max, in no particular order. It stops if `visit` returns false.
/// Where the ray goes through an edge or a vertex, only the first of the triangles that meet there counts.
template <detail::AnyMesh M, detail::ScalarFor<float> Limit, detail::Visitor<IndexedHit> Visit>
void for_each_hit(const Rayf& ray, const M& mesh, const Limit& t_max, Visit&& visit) {
    const detail::RayOnMesh on(detail::placement_of(mesh), ray);
    const auto end = static_cast<float>(t_max);
    on.walk_hits(end, [&](const Hitf& own, const Trianglef& triangle, std::uint32_t number) {
        return detail::is_repeated_hit(on, end, triangle, number) ||
               detail::wants_more(visit, on.reported(own, number));
    });
}

/// The first hit for which `keep(hit)` is true, however far along the ray.
template <detail::AnyMesh M, detail::KeepsHits Keep>
[[nodiscard]] IndexedHit raycast(const Rayf& ray, const M& mesh, Keep&& keep) {
    return raycast(ray, mesh, detail::unlimited<float>, keep);
}

/// Whether there is a hit for which `keep(hit)` is true, however far along the ray.
template <detail::AnyMesh M, detail::KeepsHits Keep>
[[nodiscard]] bool overlaps(const Rayf& ray, const M& mesh, Keep&& keep) {
    return overlaps(ray, mesh, detail::unlimited<float>, keep);
}

/// Calls `visit(hit)` for every hit, however far along the ray.
template <detail::AnyMesh M, detail::Visitor<IndexedHit> Visit>
void for_each_hit(const Rayf& ray, const M& mesh, Visit&& visit) {
    for_each_hit(ray, mesh, detail::unlimited<float>, visit);
}

/// `raycast` with `keep`, and the mesh first.
template <detail::AnyMesh M, class... Rest>
    requires(detail::KeepsHits<Rest> || ...)
[[nodiscard]] IndexedHit raycast(const M& mesh, const Rayf& ray, Rest&&... rest) {
    return raycast(ray, mesh, rest...);
}

/// `overlaps` with `keep`, and the mesh first.
template <detail::AnyMesh M, class... Rest>
    requires(detail::KeepsHits<Rest> || ...)
[[nodiscard]] bool overlaps(const M& mesh, const Rayf& ray, Rest&&... rest) {
    return overlaps(ray, mesh, rest...);
}

/// `for_each_hit` with `visit`, and the mesh first.
template <detail::AnyMesh M, class... Rest>
    requires(detail::Visitor<Rest, IndexedHit> || ...)
void for_each_hit(const M& mesh, const Rayf& ray, Rest&&... rest) {
    for_each_hit(ray, mesh, rest...);
}

}  // namespace raum::inline RAUM_ISA
