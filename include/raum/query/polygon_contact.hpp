/// @file
/// A short way out of a concave polygon, for a convex shape.
///
/// Each edge that the shape overlaps gives a line that its move must get past. The shortest move past all lines so far
/// is tried, until the shape is free.
#pragma once

#include <raum/query/convex/convex_of.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The moves m with `dot(normal, m) >= least`.
struct HalfPlane {
    Vec2d normal;
    double least;
};

/// The most edges that a way out is pushed past.
inline constexpr std::size_t most_tries = 12;

/// The shortest move that is in the half planes up to the index `last`, and on the edge of that one.
RAUM_FUNC std::optional<Vec2d> shortest_move(const HalfPlane (&limits)[most_tries], std::size_t last,
                                             double slack) noexcept {
    const Vec2d foot = limits[last].normal * limits[last].least;
    const Vec2d along = perpendicular(limits[last].normal);
    double low = -largest<double>;
    double high = largest<double>;
    for (std::size_t i = 0; i < last; ++i) {
        const HalfPlane& limit = limits[i];
        const double slope = dot(limit.normal, along);
        const double lacking = limit.least - dot(limit.normal, foot);
        if (slope > 0x1p-30)
            low = component_max(low, lacking / slope);
        else if (slope < -0x1p-30)
            high = component_min(high, lacking / slope);
        else if (lacking > slack)
            return std::nullopt;
    }
    if (low > high) return std::nullopt;
    return foot + along * clamp(0.0, low, high);
}

/// The deepest overlap of the shape, moved by `move`, with the polygon. The normal points at the shape.
template <Floating T>
RAUM_FUNC Separation deepest_in_polygon(const ConvexBody<T>& shape, const Vec3d& move,
                                        const PolygonView<T>& polygon) noexcept {
    Separation deepest;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        const auto a = widen(polygon.edge(i).a) - move;
        const auto b = widen(polygon.edge(i).b) - move;
        const Separation s = separation_between(shape, convex_of_corners<T>(Form::segment, 2, a, b, b, 0), Need::depth);
        if (s.distance < deepest.distance) deepest = s;
    }
    const OutlinePoint on_outline = nearest_on_outline(polygon, shape.center + move);
    const auto to_outline = on_outline.point - (shape.center + move);
    const double nearest = on_outline.distance;
    const auto is_inside = [&](const Vec3d& offset) {
        return crosses_odd(polygon, (shape.center + move + offset).xy());
    };
    const double step = mul(shape.extent + length(move), 0x1p-26);
    // An edge alone has two sides, and would push a shape that is mostly inside further in.
    if (nearest > step ? is_inside({}) : is_inside(deepest.normal * (2 * step))) {
        const auto normal = nearest > step ? to_outline / nearest : 0 - deepest.normal;
        const auto last = shape.farthest(-normal) - normal * shape.radius;
        const double height = dot(last - (shape.center + to_outline), normal);
        // A flat shape may lie along this edge, and still cross another.
        if (height < -step || height < deepest.distance) return {true, height, normal, last, shape.center + to_outline};
    }
    return deepest;
}

/// For a shape that overlaps the polygon. None if no way out was found, as when it is wedged in a gap.
template <Floating T>
RAUM_FUNC std::optional<Separation> way_out_of_polygon(const ConvexBody<T>& shape,
                                                       const PolygonView<T>& polygon) noexcept {
    const double slack = mul(shape.extent, component_max(rounding_slack<T> / 4, 0x1p-40));
    const Separation first = deepest_in_polygon(shape, {}, polygon);
    HalfPlane limits[most_tries]{};
    Vec3d move{};
    Separation overlap = first;
    for (std::size_t count = 1; overlap.distance < -slack; ++count) {
        if (count > most_tries) return std::nullopt;
        limits[count - 1] = {overlap.normal.xy(), dot(overlap.normal, move) - overlap.distance};
        const auto next = shortest_move(limits, count - 1, slack);
        if (!next) return std::nullopt;
        move = {*next, 0};
        overlap = deepest_in_polygon(shape, move, polygon);
    }
    if (first.normal == Vec3d::zero()) return std::nullopt;
    const auto normal = normalize_or(move, first.normal);
    // A flat shape can go in through a corner and only touch the edges, but then one of its ends is inside.
    for (const Vec3d& direction : {Vec3d{1, 0x1p-10, 0}, Vec3d{-1, -0x1p-10, 0}}) {
        const auto end = lerp(shape.farthest(direction), shape.center, 0x1p-6) + move;
        const auto aside = Vec3d{perpendicular(normalize((end - move - shape.center).xy())), 0} * (8 * slack);
        if (aside != Vec3d::zero() && crosses_odd(polygon, (end + aside).xy()) &&
            crosses_odd(polygon, (end - aside).xy()))
            return std::nullopt;
    }
    return Separation{true, 0 - length(move), normal, first.on_a, first.on_b};
}

}  // namespace raum::detail::inline RAUM_ISA
