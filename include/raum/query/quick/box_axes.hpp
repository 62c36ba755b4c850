/// @file
/// The separating axes of two boxes.
#pragma once

#include <raum/query/quick/separating_axes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The shadows of two boxes are centred, so each axis needs only the offset of their middles and the sum of their
/// reaches.
template <int N>
RAUM_FAST SeparatingAxisSearch<double> separating_axis(const OrientedBox& a, const CenteredBox& b, double tie,
                                                       double enough) noexcept {
    SeparatingAxisSearch<double> best{tie};
    const Vec3d& half = b.half_extents;
    const Vec3d sizes[3] = {abs(a.axes[0]), abs(a.axes[1]), abs(a.axes[2])};
    const auto try_face = [&](const Vec3d& axis, double middle, double reach) RAUM_LAMBDA {
        if (abs(middle) - reach <= best.distance + tie) return;
        best.distance = abs(middle) - reach;
        best.normal = axis * copy_sign(1.0, mul_add(middle, 2, tie));
    };
    const Vec3d spread = sizes[0] * a.half_extents.x + sizes[1] * a.half_extents.y + sizes[2] * a.half_extents.z + half;
    try_face(Vec3d::unit_y(), a.center.y, spread.y);
    try_face(Vec3d::unit_x(), a.center.x, spread.x);
    if constexpr (N == 3) try_face(Vec3d::unit_z(), a.center.z, spread.z);
    // Boxes that share an axis, as upright ones do, are prisms whose difference has no other faces.
    bool are_prisms = N == 2;
    const auto try_own = [&](int i) RAUM_LAMBDA {
        const Vec3d& size = sizes[i];
        try_face(a.axes[i], dot(a.axes[i], a.center), dot(size, half) + a.half_extents[i]);
        are_prisms |= component_min(size.y + component_min(size.x, size.z), size.x + size.z) == 0;
    };
    try_own(0);
    try_own(1);
    if constexpr (N == 3) try_own(2);
    if (are_prisms || best.distance > enough) return best;

    // Square to an edge of a, and to each edge of b in turn. Those products are exact. Gaps are compared by their
    // signed squares, so that only the last winner pays for a root.
    double to_beat = mul(best.distance + tie, abs(best.distance + tie));
    const double allowance = mul(max_component(a.half_extents), working_slack);
    Vec3d across{};
    double middle = 0;
    double gap = 0;
    const auto try_edge = [&](int i, int next, int last) RAUM_LAMBDA {
        const Vec3d& edge = a.axes[i];
        const auto try_across = [&](int k, int u, int v) RAUM_LAMBDA {
            const auto along = [&](const Vec3d& p) RAUM_LAMBDA { return mul(edge[u], p[v]) - mul(edge[v], p[u]); };
            const double square = mul_add(edge[u], edge[u], mul(edge[v], edge[v]));
            const double clear = abs(along(a.center)) - mul_add(sizes[i][v], half[u], mul(sizes[i][u], half[v]));
            const auto gap_by = [&](double first, double second) RAUM_LAMBDA {
                return clear - mul_add(first, a.half_extents[next], mul(second, a.half_extents[last]));
            };
            // The product of two of a's axes is the third, but only within a rounding that a short axis would magnify.
            const double at_most = gap_by(sizes[last][k], sizes[next][k]) + allowance;
            if (at_most * abs(at_most) <= to_beat * square) return;
            const double apart = gap_by(abs(along(a.axes[next])), abs(along(a.axes[last])));
            const double measure = mul(apart, abs(apart));
            if (measure <= to_beat * square || !is_safe_square(square)) return;
            to_beat = measure / square;
            across[k] = 0;
            across[u] = -edge[v];
            across[v] = edge[u];
            middle = along(a.center);
            gap = apart;
        };
        try_across(0, 1, 2);
        try_across(1, 2, 0);
        try_across(2, 0, 1);
    };
    try_edge(0, 1, 2);
    try_edge(1, 2, 0);
    try_edge(2, 0, 1);
    if (across == Vec3d::zero()) return best;
    const double size = sqrt(dot(across, across));
    return {tie, gap / size, across / copy_sign(size, mul_add(tie, size, mul(middle, 2)))};
}

}  // namespace raum::detail::inline RAUM_ISA
