/// @file
/// A shape without thickness, such as a point, on a sheet: a triangle, or in 2D a segment.
///
/// Once such a mover rests on the sheet, rounding decides which side of it the mover is on. So within the touching
/// slack it counts as in front, as on a `Plane`.
#pragma once

#include <raum/query/convex/impact.hpp>
#include <raum/query/pairs.hpp>

namespace raum::detail::inline RAUM_ISA {

template <Floating T>
RAUM_FAST Vec3d front_of(const Triangle<T>& t) noexcept {
    return normalize(cross(in_range<T>(widen(t.b) - widen(t.a)), in_range<T>(widen(t.c) - widen(t.a))));
}

template <Floating T>
RAUM_FAST Vec3d front_of(const Segment2<T>& s) noexcept {
    return {normalize(perpendicular(Vec2d(s.b) - Vec2d(s.a))), 0};
}

template <class S>
concept Sheet = requires(const S& shape) { front_of(shape); };

/// How a shape lies to the plane of a sheet.
struct SheetHeights {
    Vec3d front;
    double low;
    double high;
    double slack;  ///< The gap that counts as touching.

    RAUM_FAST bool is_in_plane() const noexcept { return low >= -slack && high <= slack; }
};

/// Both must be finite.
template <SimplexShape A, Sheet B>
RAUM_FUNC SheetHeights heights_over(const A& shape, const B& sheet) noexcept {
    SheetHeights heights{front_of(sheet), largest<double>, -largest<double>, 0};
    double extent = 0;
    for (const auto& p : corners_of_core(sheet)) extent = component_max(extent, extent_of(widen(p)));
    for (const auto& p : corners_of_core(shape)) {
        const double height = dot(widen(p) - widen(sheet.a), heights.front);
        heights.low = component_min(heights.low, height);
        heights.high = component_max(heights.high, height);
        extent = component_max(extent, extent_of(widen(p)));
    }
    heights.slack = mul(extent, rounding_slack<ScalarOf<A>>);
    return heights;
}

/// The separation with its depth. A shape that rounding has put behind a sheet is brought back to the front.
template <Shape A, ShapeLike<A> B>
RAUM_FAST Separation contact_separation(const A& a, const B& b) noexcept {
    if constexpr (SimplexShape<A> && !Sheet<A> && Sheet<B>) {
        if (radius_of(a) == 0) {
            const Separation s = separation_of(a, b, Need::contact);
            if (!s.touches) return s;
            const SheetHeights heights = heights_over(a, b);
            if (!heights.is_in_plane() || heights.front == Vec3d::zero()) return s;
            return {true, heights.low, heights.front, s.on_b + heights.front * heights.low, s.on_b};
        }
    } else if constexpr (SimplexShape<B> && !Sheet<B> && Sheet<A>) {
        if (radius_of(b) == 0) return swapped(contact_separation(b, a));
    }
    return separation_of(a, b, Need::contact);
}

/// Corrects the `impact` of a mover that has no radius.
template <SimplexShape A, Sheet B>
RAUM_FUNC Impact impact_on_sheet(const A& mover, const Vec3d& motion, const B& sheet, const Impact& impact) noexcept {
    using T = ScalarOf<A>;
    if (!is_finite(mover) || !is_finite(sheet)) return impact;
    const SheetHeights heights = heights_over(mover, sheet);
    const Vec3d& front = heights.front;
    if (!heights.is_in_plane()) return impact;
    if (goes_into<T>(motion, -front)) return {};
    if (!goes_into<T>(motion, front) || (impact.hits && impact.t > 0)) return impact;
    const Separation start = separation_of(mover, sheet, Need::points);
    return start.touches ? Impact{true, 0, front, start.on_b} : impact;
}

}  // namespace raum::detail::inline RAUM_ISA
