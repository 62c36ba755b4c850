/// @file
/// Uniform points of polygons, convex or not, with no triangulation: a height by the area below it, and then a point of
/// the inside at that height.
#pragma once

#include <raum/geometry/polygon_view.hpp>
#include <raum/sampling/warps.hpp>

namespace raum::detail::inline RAUM_ISA {

/// Where the share `u` of a slab's area ends, as a share of its height. Its width goes evenly from `first` to
/// 2 - `first` times the mean.
RAUM_FAST double height_in_slab(double first, double u) noexcept {
    first = clamp(first, 0.0, 2.0);
    const double width = sqrt(component_max(lerp(mul(first, first), mul(2 - first, 2 - first), u), 0.0));
    return divide_or(u + u, first + width, 0);
}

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

    /// Whether two edges meet. One of no length does not count, nor does one that starts where the other ends.
    RAUM_FUNC bool edges_meet(std::size_t i, std::size_t j) const noexcept {
        const Vec2d a = corner(i);
        const Vec2d b = corner(i + 1);
        const Vec2d c = corner(j);
        const Vec2d d = corner(j + 1);
        if (b == c || d == a || a == b || c == d) return false;
        const auto is_one_side = [](double x, double y) RAUM_LAMBDA { return (x > 0 && y > 0) || (x < 0 && y < 0); };
        return !is_one_side(cross(b - a, c - a), cross(b - a, d - a)) &&
               !is_one_side(cross(d - c, a - c), cross(d - c, b - c));
    }

    /// The edges from `first` up to `end`, and their bounds.
    struct Run {
        std::size_t first, end;
        Aabb2<T> box;
    };

    RAUM_FUNC Run run_of(std::size_t first, std::size_t end) const noexcept {
        Aabb2<T> box{polygon.edge(end - 1).b, polygon.edge(end - 1).b};
        for (std::size_t i = first; i < end; ++i) {
            box = {component_min(box.min, polygon.points[i]), component_max(box.max, polygon.points[i])};
        }
        return {first, end, box};
    }

    /// Whether an edge of one run meets an edge of the other. The longer is halved for as long as their bounds overlap.
    [[nodiscard]] constexpr bool runs_meet(const Run& a, const Run& b) const noexcept {
        if (a.box.min.x > b.box.max.x || a.box.min.y > b.box.max.y) return false;
        if (b.box.min.x > a.box.max.x || b.box.min.y > a.box.max.y) return false;
        if (b.end - b.first > a.end - a.first) return runs_meet(b, a);
        if (a.end - a.first == 1) return edges_meet(a.first, b.first);
        const std::size_t middle = (a.first + a.end) / 2;
        return runs_meet(run_of(a.first, middle), b) || runs_meet(run_of(middle, a.end), b);
    }

    /// Whether the edges from `first` up to `end` cross or touch each other.
    [[nodiscard]] constexpr bool meets_itself(std::size_t first, std::size_t end) const noexcept {
        if (end - first < 3) return false;
        const std::size_t middle = (first + end) / 2;
        return runs_meet(run_of(first, middle), run_of(middle, end)) || meets_itself(first, middle) ||
               meets_itself(middle, end);
    }

    /// Twice the area below `y`, by Green's theorem, for an outline that does not cross itself.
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
        return meets_itself(0, polygon.points.size()) ? height_by_sweep(u) : height_by_halving(u);
    }

    RAUM_FUNC double height_by_halving(double u) const noexcept {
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
        // With no corner between them, the width changes evenly.
        const double slab = high.y - low.y;
        const double share = saturate(divide_or(wanted - low.y, slab, 0));
        const double lower_half = divide_or(area_below(mul(low.x + high.x, 0.5)) - low.y, slab, 0);
        return lerp(low.x, high.x, height_in_slab(mul_add(lower_half, 4, -1), share));
    }

    /// For any outline: the width changes evenly from each corner or crossing to the next.
    RAUM_FUNC double height_by_sweep(double u) const noexcept {
        const auto slabs = [this](const auto& visit) {
            for (Vec2d ends{0, next_height(0)}; ends.y != largest<double>; ends = {ends.y, next_height(ends.y)}) {
                visit(mul(width_at(lerp(ends.x, ends.y, 0.5)), ends.y - ends.x), ends);
            }
        };
        const Chosen<Vec2d> slab = choose_among<Vec2d>(slabs, u);
        const auto height = [&](double share) RAUM_LAMBDA { return lerp(slab.part.x, slab.part.y, share); };
        const double at_quarter = divide_or(width_at(height(0.25)), width_at(height(0.5)), 1);
        return height(height_in_slab(mul_add(at_quarter, 2, -1), slab.rest));
    }

    /// The lowest corner or crossing above `y`, or else the largest number.
    RAUM_FUNC double next_height(double y) const noexcept {
        double next = largest<double>;
        const auto consider = [&](double height) RAUM_LAMBDA { next = height > y && height < next ? height : next; };
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Vec2d a = corner(i);
            const Vec2d along = corner(i + 1) - a;
            consider(a.y);
            if (!passes(i, y)) continue;
            for (std::size_t j = 0; j < i; ++j) {
                if (!passes(j, y)) continue;
                const Vec2d other = corner(j + 1) - corner(j);
                const double t = divide_or(cross(corner(j) - a, other), cross(along, other), 0);
                if (t > 0 && t < 1) consider(rounded(mul_add(along.y, t, a.y)));
            }
        }
        return next;
    }

    /// Whether the edge `i` has one end above `y`, and one that is not.
    RAUM_FAST bool passes(std::size_t i, double y) const noexcept { return (corner(i).y > y) != (corner(i + 1).y > y); }

    RAUM_FUNC double width_at(double y) const noexcept {
        double sum = 0;
        for_each_span(y, [&](double width, const Vec2d& /*ends*/) { sum += width; });
        return sum;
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
                if (!passes(i, y)) continue;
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
    if (!is_finite(saturate(u))) return Vec2<T>::splat(detail::not_a_number<T>);
    const auto edges = [&](const auto& visit) {
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Segment2d edge(polygon.edge(i));
            visit(distance(edge.a, edge.b), edge);
        }
    };
    const auto edge = detail::choose_among<Segment2d>(edges, static_cast<double>(saturate(u)));
    return edge.has_weight ? Vec2<T>(edge.part.point_at(edge.rest)) : polygon.points[0];
}

/// A uniform point in a polygon, by the even-odd rule. One with no area gives a point of its outline, and one with no
/// points zero. It reads the points some tens of times, and twice more for each edge at
/// the point's height. An outline that crosses or touches itself takes about that long for each corner and crossing.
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
