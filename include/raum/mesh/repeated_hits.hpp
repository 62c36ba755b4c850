/// @file
/// Tells when the hits of a ray on several triangles are one: at an edge or a vertex that they share by position.
#pragma once

#include <raum/mesh/ray_walks.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The part of a triangle that a ray hits: one corner, the two of an edge, or all three for its inside. It is exact.
template <Floating T>
struct HitFeature {
    Triangle<double> triangle;
    Vec3d corners[3];
    int count = 0;

    HitFeature(const Ray<T>& ray, const Triangle<T>& hit) noexcept : triangle(hit) {
        const Vec3d all[] = {triangle.a, triangle.b, triangle.c, triangle.a, triangle.b};
        for (int i = 0; i < 3; ++i) {
            if (certain_volume<T>(widen(ray.direction), all[i + 1], all[i + 2], widen(ray.origin), false) != 0)
                corners[count++] = all[i];
        }
    }

    [[nodiscard]] bool is_on_border() const noexcept { return count < 3; }

    /// The ray meets a plane once. So if this holds, it hits both triangles at one point.
    [[nodiscard]] bool is_in_plane_of(const HitFeature& other) const noexcept {
        const auto& [a, b, c] = other.triangle;
        for (int i = 0; i < count; ++i) {
            if (certain_volume<T>(corners[i], a, b, c, true) != 0) return false;
        }
        return true;
    }
};

/// Whether the ray hits this triangle on its border, at a point where it also hits the border of one with a lower
/// number.
template <MeshPlace Place>
[[nodiscard]] bool is_repeated_hit(const RayOnMesh<Place>& on, float t_max, const Trianglef& triangle,
                                   std::uint32_t number) noexcept {
    const HitFeature<float> feature(on.ray, triangle);
    if (!feature.is_on_border()) return false;

    Aabbf around = on.place.tree->bounds;
    if (on.place.has_own_space()) {
        // The exact test's t is right to a few roundings, and the point takes two more.
        constexpr double point_error = 16 * double{epsilon<float>};
        const double t = exact_raycast(on.ray, triangle, unlimited<float>).t;
        const Vec3d origin(on.ray.origin);
        const Vec3d direction(on.ray.direction);
        const Vec3d point = origin + direction * t;
        const Vec3d margin = (abs(origin) + abs(direction) * (t + smallest_normal<float>)) * point_error;
        around = {in_float_range(point - margin), in_float_range(point + margin)};
    }
    bool is_repeated = false;
    walk_triangles(*on.place.tree, BoxProbe{around}, [&](const Trianglef& own, std::uint32_t other_number) {
        if (other_number >= number || !on.cast(on.seen(own), t_max)) return true;
        const HitFeature<float> other(on.ray, on.seen(own));
        is_repeated = other.is_on_border() && (feature.is_in_plane_of(other) || other.is_in_plane_of(feature));
        return !is_repeated;
    });
    return is_repeated;
}

}  // namespace raum::detail::inline RAUM_ISA
