/// @file
/// Two boxes, by separating axes (Gottschalk, Lin and Manocha, "OBBTree", 1996).
#pragma once

#include <raum/query/convex/proxy.hpp>

namespace raum::detail::inline RAUM_ISA {

struct Clearance {
    Vec3d normal;     ///< A unit vector toward the first box.
    double distance;  ///< Between the boxes' shadows on the normal; negative if they overlap.
};

/// The axis with the most clearance, or one that has more than `enough`. If the boxes overlap, that is the
/// shortest way out. Otherwise they are at least that far apart.
template <Floating T>
RAUM_FUNC Clearance widest_clearance(const Proxy<T>& a, const Proxy<T>& b, double enough) noexcept {
    // In the space of b, where the rows are the axes of b as a sees them.
    const Mat3d to_world = b.axes;
    const Mat3d axes = transpose(to_world) * a.axes;
    const Mat3d rows = transpose(axes);
    const Vec3d offset = transpose(to_world) * (a.center - b.center);
    Clearance best{Vec3d::unit_y(), -largest<double>};
    for (int i = 0; i < (b.dimension == 2 ? 2 : 3); ++i) {
        const double of_b = abs(offset[i]) - b.half[i] - dot(abs(rows[i]), a.half);
        const double of_a = abs(dot(offset, axes[i])) - a.half[i] - dot(abs(axes[i]), b.half);
        if (of_b > best.distance) best = {Vec3d::unit(i), of_b};
        if (of_a > best.distance) best = {axes[i], of_a};
    }
    // Across an edge of a, and the edge of b that is along neither axis i nor axis j.
    const auto try_across = [&](const Vec3d& edge, int i, int j) RAUM_LAMBDA {
        const Vec2d across{-edge[j], edge[i]};
        const double gap = abs(dot(across, {offset[i], offset[j]})) - dot(abs(across), {b.half[i], b.half[j]}) -
                           dot(abs(rows[i] * across.x + rows[j] * across.y), a.half);
        const double size = sqrt(dot(across, across));
        // Edges that are parallel add nothing to the faces.
        if (gap > best.distance * size && size > 0x1p-45)
            best = {(Vec3d::unit(i) * across.x + Vec3d::unit(j) * across.y) / size, gap / size};
    };
    for (int i = 0; i < 3 && b.dimension == 3 && best.distance <= enough; ++i) {
        try_across(axes[i], 1, 2);
        try_across(axes[i], 2, 0);
        try_across(axes[i], 0, 1);
    }
    return {to_world * (dot(offset, best.normal) < 0 ? 0 - best.normal : best.normal), best.distance};
}

}  // namespace raum::detail::inline RAUM_ISA
