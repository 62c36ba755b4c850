/// @file
/// The nearest hit among numbered triangles.
#pragma once

#include <raum/query/ray_triangle.hpp>

namespace raum {

/// A hit on one triangle of many. After a miss it is false, and every field is zero.
struct IndexedHit : Hitf {
    std::uint32_t index = 0;  ///< The number of the triangle.

    /// Compares the fields.
    [[nodiscard]] RAUM_INLINE bool operator==(const IndexedHit&) const noexcept = default;
};

}  // namespace raum

namespace raum::detail::inline RAUM_ISA {

/// Takes the hit on one more triangle if it is nearer, or as near with a lower index, and lowers `t_max` to it.
RAUM_INLINE void keep_nearest(IndexedHit& nearest, float& t_max, const Hitf& next, std::uint32_t index) noexcept {
    if (!next || (nearest && (next.t > nearest.t || (next.t == nearest.t && index > nearest.index)))) return;
    nearest = {next, index};
    t_max = next.t;
}

/// The nearest hit so far.
struct NearestTriangle {
    Rayf ray;
    float t_max;
    IndexedHit hit{};

    /// It is not inlined, so that it is compiled as `raycast` is everywhere else, whatever the target of the caller.
    RAUM_NOINLINE void consider(const Trianglef& triangle, std::uint32_t index) noexcept {
        keep_nearest(hit, t_max, raycast(ray, triangle, t_max), index);
    }
};

RAUM_FAST bool can_hit(const Rayf& ray, float t_max) noexcept {
    return is_finite(ray) && ray.direction != Vec3f::zero() && t_max >= 0;
}

}  // namespace raum::detail::inline RAUM_ISA
