/// @file
/// The inside of a closed mesh: the points from which a ray crosses it an odd number of times.
#pragma once

#include <raum/mesh/closest.hpp>
#include <raum/mesh/collide.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Whether the ray from `p` along an axis crosses the triangle, decided exactly. The ray is taken to be moved aside by
/// an infinitely small step along the next axis, and a far smaller one along the third, so that it meets no edge
/// (Edelsbrunner and Muecke, "Simulation of Simplicity", 1990).
template <Floating T>
[[nodiscard]] bool crosses_along(int axis, const Vec3<T>& p, const Triangle<T>& triangle) noexcept {
    const int next = (axis + 1) % 3;
    const int third = (axis + 2) % 3;
    const auto side_of = [&](const Vec3<T>& from, const Vec3<T>& to) {
        const double area = certain_volume<T>(Vec3d::unit(axis), widen(p), widen(from), widen(to), false);
        if (area != 0) return area > 0 ? 1 : -1;
        if (from[third] != to[third]) return from[third] > to[third] ? 1 : -1;
        return int{to[next] > from[next]} - int{to[next] < from[next]};
    };
    const auto& [a, b, c] = triangle;
    const int side = side_of(a, b);
    if (side == 0 || side_of(b, c) != side || side_of(c, a) != side) return false;
    return certain_volume<T>(widen(p), widen(a), widen(b), widen(c), true) * side < 0;
}

/// For a point on the surface, either answer may come.
template <MeshPlace Place>
[[nodiscard]] bool is_enclosed(const Place& place, const Vec3f& outer) noexcept {
    if (!is_finite(outer) || !place.has_own_space()) return false;
    const Aabbf& bounds = place.tree->bounds;
    const Vec3d inner = place.inward(Vec3d(outer) - place.origin());
    if (!is_at_most(Vec3d(bounds.min), inner) || !is_at_most(inner, Vec3d(bounds.max))) return false;

    const Vec3f p(inner);
    const Vec3f way_out = bounds.max - p;
    const int axis = way_out.x <= min_component(way_out) ? 0 : way_out.y <= way_out.z ? 1 : 2;
    BoxProbe probe{{p, p}};
    probe.box.max[axis] = bounds.max[axis];
    bool is_odd = false;
    walk_triangles(*place.tree, probe, [&](const Trianglef& triangle, std::uint32_t /*number*/) {
        is_odd = is_odd != crosses_along(axis, p, triangle);
        return true;
    });
    return is_odd;
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether `p` is inside a closed mesh or touches it, whichever way its triangles are wound. A closed surface within
/// another bounds a hollow. If the mesh is not closed, the answer means nothing.
template <detail::AnyMesh M>
[[nodiscard]] bool contains(const M& mesh, const Vec3f& p) noexcept {
    return detail::is_enclosed(detail::placement_of(mesh), p) || overlaps(mesh, p);
}

/// The `distance` of `p` from a closed mesh: negative inside.
template <detail::AnyMesh M>
[[nodiscard]] float signed_distance(const M& mesh, const Vec3f& p) noexcept {
    const float size = distance(mesh, p);
    return detail::is_enclosed(detail::placement_of(mesh), p) ? 0 - size : size;
}

}  // namespace raum::inline RAUM_ISA
