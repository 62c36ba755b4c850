/// @file
/// Uniform points of convex hulls. Each call goes over the whole surface twice, and stores nothing.
#pragma once

#include <raum/query/hull_edges.hpp>
#include <raum/sampling/straight_shapes.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A `ConvexHull`, which this header does not declare.
template <class S>
concept FacedHull = OwnShape<S> && requires(const S& hull) { hull.vertices()[hull.face(hull.planes().size())[0]]; };

/// A `ConvexHull` or a `HullView`.
template <class S>
concept AnyHull = FacedHull<S> || is_a<S, HullView>;

/// The surface of a hull that has points, times a power of two that keeps its volume in range.
template <AnyHull S>
struct HullSurface {
    using T = ScalarOf<S>;

    const S& hull;
    Vec3d lowest = widen(corners_of_core(hull)[0]);
    Vec3d highest = lowest;
    double scale = 1;

    constexpr explicit HullSurface(const S& shape) noexcept : hull(shape) {
        double extent = 0;
        for (const auto& point : corners_of_core(hull)) {
            const Vec3d p = widen(point);
            lowest = is_lower(p, lowest) ? p : lowest;
            highest = is_lower(highest, p) ? p : highest;
            extent = component_max(extent, extent_of(p));
        }
        scale = unit_scale(extent);
        lowest *= scale;
        highest *= scale;
    }

    /// The faces as fans. A flat hull has two.
    template <class Visit>
        requires std::is_invocable_v<Visit, Triangled>
    constexpr void for_each_triangle(const Visit& visit) const noexcept {
        if constexpr (FacedHull<S>) {
            for (std::size_t f = 0; f < hull.planes().size(); ++f) {
                const auto face = hull.face(f);
                const auto corner = [&](std::size_t i) { return widen(hull.vertices()[face[i]]) * scale; };
                for (std::size_t i = 2; i < face.size(); ++i) visit(Triangled{corner(0), corner(i - 1), corner(i)});
            }
        } else {
            const HullWalk<T, dimension_of<S>> walk{hull.points, scale};
            walk.for_each_edge([&](const Vec3d& hub, const Vec3d& next, const Vec3d& /*normal*/) {
                // The edge that leaves the lowest corner of its face stands for the face.
                const auto go_round = [&](const auto& each) {
                    Triangled t{hub, walk.next_round(hub, next).value_or(next), hub};
                    for (std::size_t step = 0; t.b != next && step < hull.points.size(); ++step) {
                        if (is_lower(t.b, hub)) return false;
                        t = {hub, walk.next_round(t.b, t.c).value_or(next), t.b};
                        each(t);
                    }
                    return true;
                };
                if (is_lower(hub, next) && go_round([](const Triangled& /*t*/) {})) go_round(visit);
            });
        }
    }

    /// For points on one line.
    RAUM_FUNC Vec3d on_line(double u) const noexcept { return lerp(lowest, highest, u); }

    RAUM_FUNC Vec3d on_outline(double u) const noexcept {
        const auto edges = [&](const auto& visit) {
            HullWalk<T, 2>{hull.points, scale}.for_each_edge([&](const Vec3d& a, const Vec3d& b, const Vec3d& normal) {
                if (normal.z > 0) visit(distance(a, b), Segmentd{a, b});
            });
        };
        const auto edge = choose_among<Segmentd>(edges, u);
        return edge.has_weight ? point_in(edge.part, edge.rest) : on_line(u);
    }

    RAUM_FUNC Vec3d on_faces(const Vec2d& u) const noexcept {
        const auto faces = [&](const auto& visit) {
            for_each_triangle([&](const Triangled& t) { visit(area_of(t), t); });
        };
        const auto face = choose_among<Triangled>(faces, u.x);
        return face.has_weight ? point_in(face.part, {face.rest, u.y}) : on_line(u.x);
    }

    /// The hull is the cones from one corner to its triangles.
    RAUM_FUNC Vec3d inside(const Vec3d& u) const noexcept {
        const auto cones = [&](const auto& visit) {
            for_each_triangle([&](const Triangled& t) {
                // A cone that is no thicker than the roundings of its corners has no volume.
                const Vec3d normal = cross(t.b - t.a, t.c - t.a);
                const double volume = abs(dot(normal, t.a - lowest));
                visit(volume > length(normal) * rounding_slack<T> ? volume : 0, t);
            });
        };
        const auto cone = choose_among<Triangled>(cones, u.x);
        if (!cone.has_weight) return on_faces(u.xy());
        return lerp(lowest, point_in(cone.part, {cone.rest, u.y}), cube_root(u.z));
    }
};

template <AnyHull S, class Function>
    requires std::is_invocable_r_v<Vec3d, Function, HullSurface<S>>
RAUM_FUNC PointOf<S> point_of_hull(const S& hull, const Function& function) noexcept {
    if (corners_of_core(hull).empty()) return PointOf<S>::zero();
    if (!is_finite(hull)) return PointOf<S>::splat(not_a_number<ScalarOf<S>>);
    const HullSurface<S> surface(hull);
    return narrow<ScalarOf<S>, dimension_of<S>>(function(surface) / surface.scale);
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A uniform point in a `ConvexHull` or a `HullView`, also where that is flat or a segment. An empty one gives zero.
/// The time is in proportion to the faces of a `ConvexHull`, and to the points times the corners of a `HullView`.
template <detail::AnyHull S>
RAUM_FUNC detail::PointOf<S> point_in(const S& hull, const detail::PointOf<S>& u) noexcept {
    return detail::point_of_hull(hull, [&](const detail::HullSurface<S>& surface) {
        if constexpr (detail::dimension_of<S> == 2)
            return surface.on_faces(Vec2d(saturate(u)));
        else
            return surface.inside(Vec3d(saturate(u)));
    });
}

/// A uniform point on the faces of a hull, or in 2D on its outline. Otherwise it is like `point_in`.
template <detail::AnyHull S>
RAUM_FUNC detail::PointOf<S>
point_on(const S& hull, const detail::UnitNumbers<detail::ScalarOf<S>, detail::dimension_of<S> - 1>& u) noexcept {
    return detail::point_of_hull(hull, [&](const detail::HullSurface<S>& surface) {
        if constexpr (detail::dimension_of<S> == 2)
            return surface.on_outline(static_cast<double>(saturate(u)));
        else
            return surface.on_faces(Vec2d(saturate(u)));
    });
}

}  // namespace raum::inline RAUM_ISA
