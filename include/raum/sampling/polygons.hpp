/// @file
/// Uniform points of polygons, convex or not, with no triangulation: a height by the area below it, and then a point of
/// the inside at that height.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/sampling/warps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A polygon that has points, measured from the corner of its bounds, at a size near 1.
template <Floating T>
struct PolygonSlices {
    const PolygonView<T>& polygon;
    Aabb2d bounds = Aabb2d(bounds_of(polygon.points));
    double scale = unit_scale(bounds.max / 2 - bounds.min / 2);

    RAUM_FAST Vec2d corner(std::size_t i) const noexcept {
        return Vec2d(polygon.points[i == polygon.points.size() ? 0 : i]) * scale - bounds.min * scale;
    }

    RAUM_FAST static double x_at(const Vec2d& a, const Vec2d& b, double y) noexcept {
        return lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
    }

    /// Twice the area below `y`, by Green's theorem.
    RAUM_FUNC double area_below(double y) const noexcept {
        double sum = 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            Vec2d a = corner(i);
            Vec2d b = corner(i + 1);
            if (a.y >= y && b.y >= y) continue;
            if (a.y > y) a = {x_at(a, b, y), y};
            if (b.y > y) b = {x_at(a, b, y), y};
            sum += mul(a.x + b.x, b.y - a.y);
        }
        return abs(sum);
    }

    /// The height that has a share `u` of the area below it.
    RAUM_FUNC double height_at(double u) const noexcept {
        // Each end is a height and the area below it.
        Vec2d low{};
        Vec2d high{mul(bounds.max.y, scale) - mul(bounds.min.y, scale), 0};
        high.y = area_below(high.x);
        const double wanted = mul(u, high.y);
        // Corners are tried from coarse to fine, so that a long rising chain of them is halved at each try.
        std::size_t stride = 1;
        while (2 * stride < polygon.points.size()) stride *= 2;
        for (; stride != 0; stride /= 2) {
            for (std::size_t i = 0; i < polygon.points.size(); i += stride) {
                const double y = corner(i).y;
                if (y <= low.x || y >= high.x) continue;
                const double area = area_below(y);
                (area <= wanted ? low : high) = {y, area};
            }
        }
        // With no corner between them, the width goes evenly from `first` to 2 - `first` times its mean.
        const double slab = high.y - low.y;
        const double share = saturate(divide_or(wanted - low.y, slab, 0));
        const double lower_half = divide_or(area_below(mul(low.x + high.x, 0.5)) - low.y, slab, 0);
        const double first = clamp(mul_add(lower_half, 4, -1), 0.0, 2.0);
        const double width = sqrt(component_max(lerp(mul(first, first), mul(2 - first, 2 - first), share), 0.0));
        return lerp(low.x, high.x, divide_or(share + share, first + width, 0));
    }

    /// Calls `visit(width, ends)` for each stretch of the inside at the height `y`, by the even-odd rule.
    template <class Visit>
        requires std::is_invocable_v<Visit, double, Vec2d>
    constexpr void for_each_span(double y, const Visit& visit) const noexcept {
        Vec2d ends = Vec2d::splat(-1);
        for (bool is_inside = false;;) {
            double next = largest<double>;
            bool is_odd = false;
            for (std::size_t i = 0; i < polygon.points.size(); ++i) {
                if ((corner(i).y > y) == (corner(i + 1).y > y)) continue;
                const double x = rounded(x_at(corner(i), corner(i + 1), y));
                if (x <= ends.y || x > next) continue;
                is_odd = x < next || !is_odd;
                next = x;
            }
            if (next == largest<double>) return;
            ends = {ends.y, next};
            if (is_inside) visit(ends.y - ends.x, ends);
            is_inside = is_inside != is_odd;
        }
    }
};

}  // namespace raum::detail::inline RAUM_ISA

namespace raum::inline RAUM_ISA {

/// A uniform point on the outline of a polygon. With no points it gives zero.
template <Floating T>
RAUM_FUNC Vec2<T> point_on(const PolygonView<T>& polygon, detail::Given<T> u) noexcept {
    if (polygon.points.empty()) return Vec2<T>::zero();
    const auto edges = [&](const auto& visit) {
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Segment2d edge(polygon.edge(i));
            visit(distance(edge.a, edge.b), edge);
        }
    };
    const auto edge = detail::choose_among<Segment2d>(edges, static_cast<double>(saturate(u)));
    return edge.has_weight ? Vec2<T>(edge.part.point_at(edge.rest)) : polygon.points[0];
}

/// A point in a polygon, uniform if its outline does not cross itself. One with no area gives a point of its outline,
/// and one with no points zero. It reads the points some tens of times, and twice more for each edge at the point's
/// height.
template <Floating T>
RAUM_FUNC Vec2<T> point_in(const PolygonView<T>& polygon, const detail::Given<Vec2<T>>& u) noexcept {
    if (polygon.points.empty()) return Vec2<T>::zero();
    if (!is_finite(polygon) || !is_finite(saturate(u))) return Vec2<T>::splat(detail::not_a_number<T>);
    const detail::PolygonSlices<T> slices{polygon};
    const Vec2d shares(saturate(u));
    const double y = slices.height_at(shares.y);
    const auto span = detail::choose_among<Vec2d>([&](const auto& visit) { slices.for_each_span(y, visit); }, shares.x);
    if (!span.has_weight) return point_on(polygon, u.x);
    const Vec2d p{lerp(span.part.x, span.part.y, span.rest), y};
    return Vec2<T>((p + slices.bounds.min * slices.scale) / slices.scale);
}

}  // namespace raum::inline RAUM_ISA
