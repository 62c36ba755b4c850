/// @file
/// A point or a sphere against a cylinder or a cone, in the plane through the axis; and what holds their rims.
#pragma once

#include <raum/solids/truncated_cone.hpp>

namespace raum::detail::inline RAUM_ISA {

/// How `p` lies to the solid: its nearest point of the surface, and a distance that is negative inside.
RAUM_FUNC CoreSeparation nearest_on_surface(const TruncatedCone& solid, const Vec3d& p) noexcept {
    const Vec3d axis = solid.axis();
    const Vec3d outward = normalize_or(solid.across(p - solid.start), any_orthogonal(axis));
    const auto in_space = [&](const Vec2d& v) { return axis * v.x + outward * v.y; };
    // In the plane, x is the height and y the distance from the axis.
    const Vec2d seen{dot(p - solid.start, axis), dot(p - solid.start, outward)};
    const Vec2d rims[2] = {{0, solid.start_radius}, {solid.height(), solid.end_radius}};
    const Vec2d side = solid.side_normal();

    // The face whose plane it is most in front of. Behind all three, that is the nearest way out.
    Vec2d normal = side;
    double gap = dot(seen - rims[1], side);
    for (const int end : {0, 1}) {
        const double heading = end == 0 ? -1 : 1;
        const double beyond = mul(seen.x - rims[end].x, heading);
        if (beyond < gap) continue;
        normal = {heading, 0};
        gap = beyond;
    }
    if (gap > 0) {
        // Outside, a rim is nearer than any face that the point is not straight in front of.
        const Vec2d on_side = nearest_on_segment({rims[0], 0}, {rims[1], 0}, {seen, 0}).xy();
        const bool is_over_disc = (seen.x <= 0 && seen.y <= rims[0].y) || (seen.x >= rims[1].x && seen.y <= rims[1].y);
        if (!is_over_disc && (on_side == rims[0] || on_side == rims[1])) {
            gap = distance(seen, on_side);
            normal = normalize_or(seen - on_side, normal);
        }
    }
    return {p - in_space(normal) * gap, in_space(normal), gap};
}

/// It has the whole pair to itself, so it applies the general routine's allowance.
template <CoredBy<Corners<1>> Ball, RevolvedShape S>
RAUM_FUNC Separation quick_separation(QuickForm /*tag*/, const Ball& ball, const S& shape, Need need) noexcept {
    const Proxy<ScalarOf<S>> own = proxy_of(ball);
    if (!own.is_usable() || !is_finite(shape) || has_negative_size(shape)) return general_separation(ball, shape, need);
    const TruncatedCone solid = truncated_cone_of(shape);
    CoreSeparation gap = nearest_on_surface(solid, own.center);
    const double slack = touching_slack(own, {.form = Form::curved, .extent = solid.extent()});
    if (gap.distance < 0 && need != Need::depth) gap = {own.center, Vec3d::zero(), 0};
    return separation_at(gap, own.radius, 0, gap.distance - own.radius <= slack, need);
}

/// The greatest distance from `p` to a point of the solid, which is on a rim.
RAUM_FUNC double farthest_distance(const TruncatedCone& solid, const Vec3d& p) noexcept {
    const auto to_rim = [&](const Vec3d& center, double radius) {
        return length(Vec2d{dot(p - center, solid.axis()), length(cross(p - center, solid.axis())) + radius});
    };
    return component_max(to_rim(solid.start, solid.start_radius), to_rim(solid.end, solid.end_radius));
}

/// The least sphere about `center` that holds the shape.
template <RevolvedShape S, Floating T>
RAUM_FUNC Sphere<T> sphere_round(const S& shape, const Vec3<T>& center) noexcept {
    if (has_negative_size(shape)) return {};
    return {center, round_up_to<T>(farthest_distance(truncated_cone_of(shape), widen(center)))};
}

/// After this many halvings of a quarter circle, an arc is within 1e-7 of its radius from its chord.
RAUM_CONSTANT int most_arc_halvings = 11;

/// Whether a convex shape holds the arc about `center` between two points, which it does hold. It does if it holds the
/// corner of their tangents, and does not if it lacks the middle of the arc. Else the halves decide.
template <Shape Outer>
RAUM_FUNC bool contains_arc(const Outer& outer, const Vec3d& center, const Vec3d& from, const Vec3d& to, double radius,
                            int halvings = 0) noexcept {
    const auto holds = [&](const Vec3d& v) { return overlaps(outer, PointOf<Outer>(center + v * radius)); };
    const Vec3d middle = normalize(from + to);
    if (halvings == most_arc_halvings || holds(middle / dot(middle, from))) return true;
    return holds(middle) && contains_arc(outer, center, from, middle, radius, halvings + 1) &&
           contains_arc(outer, center, middle, to, radius, halvings + 1);
}

template <Shape Outer>
RAUM_FUNC bool contains_rims(const Outer& outer, const TruncatedCone& solid) noexcept {
    const Tangents<double> in_disc = orthonormal_basis(solid.axis());
    const Vec3d spokes[4] = {in_disc.tangent, in_disc.bitangent, -in_disc.tangent, -in_disc.bitangent};
    const auto holds_rim = [&](const Vec3d& center, double radius) {
        bool inside = true;
        for (const Vec3d& spoke : spokes) inside = inside && overlaps(outer, PointOf<Outer>(center + spoke * radius));
        for (int i = 0; i < 4; ++i)
            inside = inside && contains_arc(outer, center, spokes[i], spokes[(i + 1) % 4], radius);
        return inside;
    };
    return holds_rim(solid.start, solid.start_radius) && holds_rim(solid.end, solid.end_radius);
}

template <Floating T>
RAUM_FUNC bool contains_rims(const Sphere<T>& outer, const TruncatedCone& solid) noexcept {
    return farthest_distance(solid, widen(outer.center)) <= double{outer.radius};
}

template <Floating T>
RAUM_FUNC bool contains_rims(const Aabb<T>& outer, const TruncatedCone& solid) noexcept {
    return contains(outer, Aabb<T>(solid.bounds()));
}

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// Whether all of a cylinder or a cone is in `outer`, within a few roundings or 1e-7 of its radius. An empty one is in
/// every shape.
template <detail::Shape Outer, Floating T, template <class> class S>
    requires(detail::RevolvedShape<S<T>> && detail::ShapeLike<S<T>, Outer>)
RAUM_FUNC bool contains(const Outer& outer, const S<T>& inner) noexcept {
    return detail::has_negative_size(inner) ||
           (is_finite(inner) && detail::contains_rims(outer, detail::truncated_cone_of(inner)));
}

}  // namespace raum::inline RAUM_ISA
