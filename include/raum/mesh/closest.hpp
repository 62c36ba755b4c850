/// @file
/// The point of a mesh that is nearest to a given point, and how far a shape is from it.
#pragma once

#include <raum/mesh/shape_walks.hpp>
#include <raum/query/distance.hpp>
#include <raum/query/hit.hpp>
#include <raum/query/nearest.hpp>

namespace raum {

/// The result of `closest_triangle`.
struct MeshPoint {
    Vec3f point;          ///< The point on the mesh.
    float distance;       ///< How far away it is.
    std::uint32_t index;  ///< The number of its triangle.

    /// Compares the fields.
    RAUM_FAST bool operator==(const MeshPoint&) const noexcept = default;
};

}  // namespace raum

namespace raum::inline RAUM_ISA {

/// The point of the mesh nearest to `p`, and its triangle. None if no triangle is within `max_distance`, or if `p` is
/// not finite. A small limit makes it quicker.
template <detail::AnyMesh M>
[[nodiscard]] std::optional<MeshPoint> closest_triangle(const M& mesh, const Vec3f& p,
                                                        float max_distance = detail::unlimited<float>) noexcept {
    if (!is_finite(p) || !(max_distance >= 0)) return std::nullopt;
    const auto place = detail::placement_of(mesh);
    const Aabbf seen = place.inner_box({p, p});
    const Vec3f& center = seen.min;
    detail::BallProbe probe{center, detail::unit_scale(component_max(place.tree->extent, max_component(abs(center))))};
    const double stretch = place.inward_stretch();
    const double doubt = detail::mul_add(place.rounding(), stretch, distance(Vec3d(seen.min), Vec3d(seen.max)));
    const auto stop_at = [&](double gap) { probe.stop_at(detail::mul_add(gap, stretch, doubt)); };
    // A distance that rounds to the limit is within it.
    double least = detail::mul_add(static_cast<double>(max_distance), 1 + 0x1p-23, 0x1p-149);
    stop_at(least);
    std::optional<MeshPoint> nearest;
    detail::walk_triangles(*place.tree, probe, [&](const Trianglef& own, std::uint32_t number) {
        const Trianglef triangle = place.outer(own);
        const Vec3d corners[3] = {Vec3d(triangle.a), Vec3d(triangle.b), Vec3d(triangle.c)};
        const bool is_corner = p == triangle.a || p == triangle.b || p == triangle.c;
        const Vec3d point = is_corner ? Vec3d(p) : detail::nearest_on_triangle(corners, Vec3d(p));
        const double gap = distance(point, Vec3d(p));
        if (gap < least || (gap == least && (!nearest || number < nearest->index))) {
            nearest = MeshPoint{Vec3f(point), detail::round_to<float>(gap), number};
            least = gap;
            stop_at(gap);
        }
        return true;
    });
    return nearest && nearest->distance <= max_distance ? nearest : std::nullopt;
}

/// The point of the mesh nearest to `p`. A mesh with no triangles gives `p`.
template <detail::AnyMesh M>
[[nodiscard]] Vec3f closest_point(const M& mesh, const Vec3f& p) noexcept {
    const auto nearest = closest_triangle(mesh, p);
    return nearest ? nearest->point : p;
}

/// How far `p` is from the mesh. A mesh with no triangles is at the largest finite distance, and a point that is not
/// finite gives NaN.
template <detail::AnyMesh M>
[[nodiscard]] float distance(const M& mesh, const Vec3f& p) noexcept {
    const auto nearest = closest_triangle(mesh, p);
    if (nearest) return nearest->distance;
    return is_finite(p) && detail::placement_of(mesh).is_finite() ? detail::largest<float>
                                                                  : detail::not_a_number<float>;
}

/// The same, in the other order.
template <detail::AnyMesh M>
[[nodiscard]] float distance(const Vec3f& p, const M& mesh) noexcept {
    return distance(mesh, p);
}

/// How far a bounded convex shape is from the nearest triangle: zero if and only if it overlaps one. An empty shape, or
/// a mesh with no triangles, is at the largest finite distance, and a shape that is not finite gives NaN.
template <detail::AnyMesh M, detail::MeshCollider S>
    requires(!detail::is_same<S, Vec3f>)
[[nodiscard]] float distance(const M& mesh, const S& shape) noexcept {
    // Bounds may hide a NaN, and an `Aabb` may be infinite. The distance from any point tells.
    const auto place = detail::placement_of(mesh);
    if (!(distance(shape, Vec3f::zero()) >= 0) || !place.is_finite()) return detail::not_a_number<float>;
    float least = detail::largest<float>;
    detail::ShapeProbe<detail::envelope_axes<S>, false> probe;
    if (!probe.aim(shape, Vec3f::zero(), least, place)) return least;
    const double stretch = detail::mul(place.inward_stretch(), 1 + double{detail::touching_share});
    detail::walk_shape<detail::NearestFirst>(place, probe, [&](const Trianglef& triangle, std::uint32_t /*number*/) {
        least = component_min(least, distance(shape, triangle));
        probe.stop_at(detail::narrow_distance<float>(detail::mul<double>(least, stretch)));
        return least > 0;
    });
    return least;
}

/// The same, in the other order.
template <detail::AnyMesh M, detail::MeshCollider S>
    requires(!detail::is_same<S, Vec3f>)
[[nodiscard]] float distance(const S& shape, const M& mesh) noexcept {
    return distance(mesh, shape);
}

}  // namespace raum::inline RAUM_ISA
