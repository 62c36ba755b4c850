/// @file
/// Finds the triangles that a shape may touch, at rest or on its way. They come in the space of the query.
#pragma once

#include <raum/arrays/indexed_hit.hpp>
#include <raum/mesh/shape_probe.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A bounded convex 3D shape of float.
template <class S>
concept MeshCollider = ConvexShape<S> && ShapeLike<S, Vec3f>;

/// Calls `visit(triangle, number)`, until that returns false, for each triangle that the probe reaches. If it may lower
/// the probe's limit, the order must be `NearestFirst`.
template <OneOf<AnyOrder, NearestFirst> Order, MeshPlace Place, int Axes, bool Moves, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Trianglef, std::uint32_t>
void walk_shape(const Place& place, const ShapeProbe<Axes, Moves>& probe, const Visit& visit) {
    const TreeView view = place.tree->view();
    walk<Order>(view, probe, [&](Child leaf) {
        float keys[tree_width];
        for (unsigned lanes = probe.measure_leaf(*place.tree, leaf, keys); lanes != 0;) {
            const unsigned lane = Order::take_next(lanes, keys);
            if (keys[lane] > probe.limit) break;
            if (!visit(place.outer(view.triangle(leaf, lane)), view.number(leaf, lane))) return false;
        }
        return true;
    });
}

/// Calls `visit(triangle, number)`, until that returns false, for each triangle that the shape may touch.
template <MeshPlace Place, MeshCollider S, class Visit>
    requires std::is_invocable_r_v<bool, Visit, Trianglef, std::uint32_t>
void walk_near(const Place& place, const S& shape, const Visit& visit) {
    if constexpr (envelope_axes<S> == 1) {
        // A capsule is the path of a ball, which costs what a ray does. Half of the path cannot overflow.
        const auto [a, b] = corners_of_core(shape);
        const Spheref ball{a, static_cast<float>(radius_of(shape))};
        ShapeProbe<0, true> probe;
        if (is_finite(shape) && probe.aim(ball, b * 0.5f - a * 0.5f, 2, place))
            walk_shape<AnyOrder>(place, probe, visit);
    } else {
        ShapeProbe<envelope_axes<S>, false> probe;
        if (probe.aim(shape, Vec3f::zero(), 0, place)) walk_shape<AnyOrder>(place, probe, visit);
    }
}

/// Calls `visit(triangle, number)` for each triangle that the moving shape may touch, the nearer ones first. That
/// returns the share of the displacement that still matters.
template <MeshPlace Place, MeshCollider S, class Visit>
    requires std::is_invocable_r_v<float, Visit, Trianglef, std::uint32_t>
void walk_along(const Place& place, const S& moving, const Vec3f& displacement, const Visit& visit) {
    ShapeProbe<envelope_axes<S>, true> probe;
    if (!can_hit({Vec3f::zero(), displacement}, 1) || !probe.aim(moving, displacement, 1, place)) return;
    walk_shape<NearestFirst>(place, probe, [&](const Trianglef& triangle, std::uint32_t number) {
        const float end = visit(triangle, number);
        probe.stop_at(end);
        return end >= 0;
    });
}

}  // namespace raum::detail::inline RAUM_ISA
