/// @file
/// The shortest way out of a concave polygon, for a convex shape or another polygon.
///
/// Moves are tried from the shortest on, until one leaves the shape free. Each that fails tells of more lines to get
/// past. A concave shape is tested by its edges against the polygon, and by the polygon's edges against it.
#pragma once

#include <raum/query/concave/move_search.hpp>
#include <raum/query/convex/convex_of.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A shallow overlap takes a few tries. After this many, the overlap is so deep that the hull's way out is taken.
inline constexpr int most_moves_tried = 256;

/// Whether what crosses that edge along `motion` goes into the polygon.
template <Floating T>
RAUM_FUNC bool is_way_in(const PolygonView<T>& polygon, std::size_t edge, const Vec3d& motion) noexcept {
    const Vec2d a(polygon.edge(edge).a);
    const Vec2d b(polygon.edge(edge).b);
    const Vec2d along = rescaled(motion.xy());
    return cross(rescaled(b - a), along) != 0 && crosses_odd(polygon, a / 2 + b / 2, along, edge);
}

/// The unit normal of an edge that points out of the polygon; zero if the edge has no length.
template <Floating T>
RAUM_FUNC Vec3d outward_normal(const PolygonView<T>& polygon, std::size_t edge) noexcept {
    const Vec3d normal{normalize(perpendicular(Vec2d(polygon.edge(edge).b) - Vec2d(polygon.edge(edge).a))), 0};
    return is_way_in(polygon, edge, normal) ? 0 - normal : normal;
}

/// Calls `visit` with the outward normal of each side of a core in 2D, as far as its farthest points in sixteen
/// directions show them.
template <Floating T, class Visit>
    requires std::is_invocable_v<Visit, Vec3d>
constexpr void for_each_side(const ConvexBody<T>& body, const Visit& visit) noexcept {
    constexpr int directions = 16;
    const auto corner = [&](int i) {
        return body.farthest({Mat2d::rotation(degrees(mul(360.0 / directions, i % directions + 0.25)))[0], 0}).xy();
    };
    Vec2d last = corner(0);
    for (int i = 1; i <= directions && body.form != Form::point; ++i) {
        const Vec2d next = corner(i);
        if (next != last) visit(Vec3d{normalize(perpendicular(last - next)), 0});
        last = next;
    }
}

/// The test of one move.
template <Floating T>
struct MoveTrial {
    MoveSearch& search;
    Vec3d move;
    double slack;          ///< An overlap of this depth is rounding.
    bool is_convex_mover;  ///< A polygon's sides need no search: they are found when the roles are swapped.
    bool is_free = true;
    Separation deepest{};  ///< With the points where they are before the move.

    /// Tests a convex piece against a polygon. With a `sense` of -1, the polygon is the one that moves.
    constexpr void test(const ConvexBody<T>& piece, const PolygonView<T>& polygon, double sense = 1) noexcept {
        const Vec3d shift = move * sense;
        const auto block = [&](const Vec3d& normal, const Vec3d& last_to_pass, const Vec3d& or_this,
                               bool is_inside = false) {
            const Vec3d back = piece.farthest(-normal) - normal * piece.radius;
            search.add(
                {normal.xy() * sense, component_max(dot(last_to_pass - back, normal), dot(or_this - back, normal))},
                is_inside);
            is_free = false;
            return back;
        };
        const auto note = [&](const Separation& s) {
            if (s.distance < deepest.distance) deepest = sense > 0 ? s : swapped(s);
        };
        // A point of the piece that is well inside leaves by the nearest part of the outline.
        const auto is_buried = [&](const Vec3d& point) {
            if (!crosses_odd(polygon, (point + shift).xy())) return false;
            const OutlinePoint nearest = nearest_on_outline(polygon, point + shift);
            if (!(nearest.distance > slack)) return false;
            const Vec3d normal = normalize(nearest.point - (point + shift));
            const Vec3d back = block(normal, nearest.point, nearest.point, true);
            const Segment2<T> edge = polygon.edge(nearest.edge);
            if (is_convex_mover)
                for_each_side(piece, [&](const Vec3d& side) { block(-side, widen(edge.a), widen(edge.b)); });
            note({true, dot(back + shift - nearest.point, normal), normal, back, nearest.point});
            return true;
        };

        bool is_blocked = is_buried(piece.center);
        Separation own;
        std::size_t own_edge = 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Vec3d a = widen(polygon.edge(i).a) - shift;
            const Vec3d b = widen(polygon.edge(i).b) - shift;
            if (distance(nearest_on_segment(a, b, piece.center), piece.center) > piece.size() + mul(slack, 8)) continue;
            const Separation s =
                separation_between(piece, convex_of_corners<T>(Form::segment, 2, a, b, b, 0), Need::depth);
            if (s.distance < own.distance) {
                own = s;
                own_edge = i;
            }
            if (is_blocked || piece.radius > slack || abs(s.distance) > slack) continue;
            // A flat piece can go in through a corner and only touch the edges. Then it is inside on one side of there.
            for (const Vec3d& end : {piece.center, piece.farthest(s.on_a - piece.center)}) {
                for (const double share : {0x1p-1, 0x1p-4, 0x1p-8})
                    is_blocked = is_blocked || is_buried(lerp(s.on_a, end, share));
            }
        }
        if (own.normal == Vec3d::zero()) return;

        // An edge alone has two sides, and would push a piece that is mostly inside further in.
        const Vec3d outward = outward_normal(polygon, own_edge);
        const Vec3d a = widen(polygon.edge(own_edge).a);
        const Vec3d b = widen(polygon.edge(own_edge).b);
        if (own.distance < -slack) {
            block(outward, a, b);
            block(own.normal, a, b);
            if (is_convex_mover) for_each_side(piece, [&](const Vec3d& side) { block(-side, a, b); });
        } else if (distance(own.normal, -outward) < 0x1p-20) {
            own.normal = outward;
        }
        note({true, own.distance, own.normal, own.on_a, own.on_b + shift});
    }

    /// Tests each edge of one polygon against another.
    constexpr void test(const PolygonView<T>& edges, const PolygonView<T>& polygon, double sense = 1) noexcept {
        for (std::size_t i = 0; i < edges.points.size(); ++i) {
            ConvexBody<T> piece = convex_of(edges.edge(i));
            // Just behind the edge, which finds outlines that coincide.
            piece.center -= outward_normal(edges, i) * mul(slack, 4);
            test(piece, polygon, sense);
        }
    }
};

/// For a `ConvexBody` or a polygon that overlaps `polygon`; `extent` is its largest coordinate. None if no way out is
/// shorter than `limit`.
template <Floating T, OneOf<ConvexBody<T>, PolygonView<T>> Mover>
RAUM_FUNC std::optional<Separation> way_out_of_polygon(const Mover& mover, double extent, const PolygonView<T>& polygon,
                                                       double limit) noexcept {
    // One rounding of the mover's numbers, or the noise of the arithmetic here.
    const double slack = component_max(mul(extent, rounding_slack<T> / 4), mul(extent + limit, 64 * working_slack));
    MoveSearch search(limit, slack / 4);
    Separation at_rest;
    std::optional<Vec2d> move = Vec2d::zero();
    for (int tried = 0; move && tried < most_moves_tried; ++tried, move = search.next()) {
        MoveTrial<T> trial{search, {*move, 0}, slack, is_same<Mover, ConvexBody<T>>};
        trial.test(mover, polygon);
        if constexpr (is_same<Mover, PolygonView<T>>) trial.test(polygon, mover, -1);
        if (tried == 0) at_rest = trial.deepest;
        if (at_rest.normal == Vec3d::zero()) break;
        if (!trial.is_free) continue;
        return Separation{true, 0 - length(*move), normalize_or(trial.move, at_rest.normal), at_rest.on_a,
                          at_rest.on_b};
    }
    return std::nullopt;
}

}  // namespace raum::detail::inline RAUM_ISA
