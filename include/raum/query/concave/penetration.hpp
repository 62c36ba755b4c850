/// @file
/// The shortest way out of a concave polygon, for a convex shape.
///
/// Moves are tried from the shortest on, until one leaves the shape free. Each that fails tells of more lines to get
/// past.
#pragma once

#include <raum/query/concave/move_search.hpp>
#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A shallow overlap takes a few tries. After this many, the overlap is so deep that the hull's way out is taken.
RAUM_CONSTANT int most_moves_tried = 256;

/// A normal that is within this angle of an edge's own is that of the edge: 8 roundings of a float.
RAUM_CONSTANT double same_normal_angle = 0x1p-20;

/// Whether what crosses that edge along `motion` goes into the polygon.
template <Floating T>
RAUM_FUNC bool is_way_in(const PolygonView<T>& polygon, std::size_t edge, const Vec3d& motion) noexcept {
    const Vec2d a(polygon.edge(edge).a);
    const Vec2d b(polygon.edge(edge).b);
    const Vec2d along = rescaled(b - a);
    const double turn = cross(along, rescaled(motion.xy()));
    // Along an axis, rounding cannot put a corner on the wrong side of the ray.
    const Vec2d axis = abs(along.x) > abs(along.y) ? Vec2d::unit_y() : Vec2d::unit_x();
    return turn != 0 && crosses_odd(polygon, a / 2 + b / 2, axis, edge) == ((turn > 0) == (cross(along, axis) > 0));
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
constexpr void for_each_side(const Proxy<T>& body, const Visit& visit) noexcept {
    constexpr int directions = 16;
    const auto corner = [&](int i) {
        return body.support({Mat2d::rotation(degrees(mul(360.0 / directions, i % directions + 0.25)))[0], 0}).xy();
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
class MoveTrial {
public:
    bool is_free = true;
    Separation deepest{};  ///< With the points where they are before the move.

    /// An overlap no deeper than `slack` is rounding. A search, if there is one, is told what is in the way.
    constexpr MoveTrial(MoveSearch* search, const Vec3d& move, double slack) noexcept
        : search_(search), move_(move), slack_(slack) {}

    /// Tests a convex piece against a polygon. With a `sense` of -1, the polygon is the one that moves.
    constexpr void test(const Proxy<T>& piece, const PolygonView<T>& polygon, double sense = 1) noexcept {
        const Pair pair{piece, polygon, sense, move_ * sense};
        bool is_blocked = is_buried(pair, piece.center);
        Separation own;
        std::size_t own_edge = 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Vec3d a = widen(polygon.edge(i).a) - pair.shift;
            const Vec3d b = widen(polygon.edge(i).b) - pair.shift;
            if (distance(nearest_on_segment(a, b, piece.center), piece.center) > piece.size() + mul(slack_, 8))
                continue;
            const Separation s =
                separation_between(piece, proxy_of_corners<T>(Form::segment, 2, a, b, b, 0), Need::depth);
            if (s.distance < own.distance) {
                own = s;
                own_edge = i;
            }
            if (is_blocked || piece.radius > slack_ || abs(s.distance) > slack_) continue;
            is_blocked = is_buried_near(pair, s.on_a);
        }
        if (own.normal == Vec3d::zero()) return;

        // An edge alone has two sides, and would push a piece that is mostly inside further in.
        const Vec3d outward = outward_normal(polygon, own_edge);
        if (own.distance < -slack_) {
            const Vec3d a = widen(polygon.edge(own_edge).a);
            const Vec3d b = widen(polygon.edge(own_edge).b);
            block(pair, outward, a, b);
            block(pair, own.normal, a, b);
            block_sides(pair, own_edge);
        } else if (distance(own.normal, -outward) < same_normal_angle) {
            own.normal = outward;
        }
        note(pair, {true, own.distance, own.normal, own.on_a, own.on_b + pair.shift});
    }

    /// Tests each edge of one polygon against another.
    constexpr void test(const PolygonView<T>& edges, const PolygonView<T>& polygon, double sense = 1) noexcept {
        const Proxy<T> box = proxy_of(bounds_of(polygon));
        for (std::size_t i = 0; i < edges.points.size(); ++i) {
            const Proxy<T> piece = proxy_of(edges.edge(i));
            const Vec3d apart = abs(piece.center + move_ * sense - box.center) - (piece.half + box.half);
            if (max_component(apart) > mul(slack_, 8)) continue;
            // Just behind the edge, which finds outlines that coincide.
            const Vec3d behind = piece.center - outward_normal(edges, i) * mul(slack_, 4);
            if (crosses_odd(edges, behind.xy())) is_buried({piece, polygon, sense, move_ * sense}, behind);
            test(piece, polygon, sense);
        }
    }

private:
    struct Pair {
        const Proxy<T>& piece;
        const PolygonView<T>& polygon;
        double sense;
        Vec3d shift;  ///< Of the piece, as the polygon sees it.
    };

    /// Adds the line past which the piece has cleared both `a` and `b` along `normal`. It gives the piece's last point.
    constexpr Vec3d block(const Pair& pair, const Vec3d& normal, const Vec3d& a, const Vec3d& b,
                          bool is_inside = false) noexcept {
        const Vec3d back = pair.piece.support(-normal) - normal * pair.piece.radius;
        if (search_)
            search_->add({normal.xy(), component_max(dot(a - back, normal), dot(b - back, normal))}, is_inside);
        is_free = false;
        return back;
    }

    /// Adds the lines past which a side of the piece has cleared that edge.
    constexpr void block_sides(const Pair& pair, std::size_t index) noexcept {
        if (!search_) return;
        const Segment2<T> edge = pair.polygon.edge(index);
        for_each_side(pair.piece, [&](const Vec3d& side) { block(pair, -side, widen(edge.a), widen(edge.b)); });
    }

    constexpr void note(const Pair& pair, const Separation& s) noexcept {
        if (s.distance < deepest.distance) deepest = pair.sense > 0 ? s : swapped(s);
    }

    /// Whether a point of the piece is well inside. It then leaves by the nearest part of the outline.
    constexpr bool is_buried(const Pair& pair, const Vec3d& point) noexcept {
        const Vec3d moved = point + pair.shift;
        if (!crosses_odd(pair.polygon, moved.xy())) return false;
        const OutlinePoint nearest = nearest_on_outline(pair.polygon, moved);
        if (!(nearest.distance > slack_)) return false;
        const Vec3d normal = normalize(nearest.point - moved);
        const Vec3d back = block(pair, normal, nearest.point, nearest.point, true);
        block_sides(pair, nearest.edge);
        note(pair, {true, dot(back + pair.shift - nearest.point, normal), normal, back, nearest.point});
        return true;
    }

    /// A flat piece can go in through a corner and only touch the edges. Then it is inside on one side of there,
    /// which is sampled ever nearer to that point.
    constexpr bool is_buried_near(const Pair& pair, const Vec3d& touch) noexcept {
        const Vec3d ends[] = {pair.piece.center, pair.piece.support(touch - pair.piece.center)};
        for (const Vec3d& end : ends) {
            for (const double share : {1.0 / 2, 1.0 / 16, 1.0 / 256}) {
                if (is_buried(pair, lerp(touch, end, share))) return true;
            }
        }
        return false;
    }

    MoveSearch* search_;
    Vec3d move_;
    double slack_;
};

/// One rounding of a shape's numbers, or the noise of the arithmetic on moves of up to `limit`.
template <Floating T>
RAUM_FAST double move_slack(double extent, double limit) noexcept {
    return component_max(mul(extent, rounding_slack<T> / 4), mul(extent + limit, 64 * working_slack));
}

/// For a shape that overlaps `polygon`. If no way out is shorter than `limit`, the result does not touch.
template <Floating T>
RAUM_FUNC Separation polygon_penetration(const Proxy<T>& mover, const PolygonView<T>& polygon, double limit) noexcept {
    const double slack = move_slack<T>(mover.extent, limit);
    MoveSearch search(limit, slack / 4);
    Separation at_rest;
    Maybe<Vec2d> move = Vec2d::zero();
    for (int tried = 0; move && tried < most_moves_tried; ++tried, move = search.next()) {
        MoveTrial<T> trial(&search, {*move, 0}, slack);
        trial.test(mover, polygon);
        if (tried == 0) at_rest = trial.deepest;
        if (at_rest.normal == Vec3d::zero()) break;
        if (!trial.is_free) continue;
        return {true, 0 - length(*move), normalize_or(Vec3d{*move, 0}, at_rest.normal), at_rest.on_a, at_rest.on_b};
    }
    return {};
}

}  // namespace raum::detail::inline RAUM_ISA
