/// @file
/// Whether a move takes a shape out of a concave polygon, and if not, where it is deepest.
#pragma once

#include <raum/query/convex/proxy_of.hpp>
#include <raum/query/convex/separation.hpp>
#include <raum/query/nearest.hpp>

namespace raum::detail::inline RAUM_ISA {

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

/// The widest gap along an axis between a box and an edge that has moved by `shift`.
template <Floating T>
RAUM_FAST double gap_between(const Segment2<T>& edge, const Vec2d& shift, const Aabb2d& box) noexcept {
    return max_component(component_max(Vec2d(component_min(edge.a, edge.b)) + shift - box.max,
                                       box.min - (Vec2d(component_max(edge.a, edge.b)) + shift)));
}

/// The test of one move, for shapes in `T`.
template <Floating T>
class MoveTrial {
public:
    bool is_free = true;
    bool is_buried = false;  ///< Whether a point that was tried is well inside.
    Separation deepest{};    ///< With the points where they are before the move.

    /// An overlap no deeper than `slack` is rounding.
    constexpr MoveTrial(const Vec2d& move, double slack) noexcept : move_{move, 0}, slack_(slack) {}

    /// Tests a convex piece against a polygon. With a `sense` of -1, the polygon is the one that moves.
    template <Floating U>
    constexpr void test(const Proxy<T>& piece, const PolygonView<U>& polygon, double sense = 1) noexcept {
        const Vec3d shift = move_ * sense;
        bool is_blocked = test_point(piece.center, piece, polygon, sense);
        Separation own;
        std::size_t own_edge = 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Vec3d a = widen(polygon.edge(i).a) - shift;
            const Vec3d b = widen(polygon.edge(i).b) - shift;
            if (distance(nearest_on_segment(a, b, piece.center), piece.center) > piece.size() + mul(slack_, 8))
                continue;
            const Separation s = separation_between(piece, segment_between(a, b), Need::depth);
            if (s.distance < own.distance) {
                own = s;
                own_edge = i;
            }
            if (is_blocked || piece.radius > slack_ || abs(s.distance) > slack_) continue;
            is_blocked = test_near(s.on_a, piece, polygon, sense);
        }
        if (own.normal == Vec3d::zero()) return;

        if (own.distance < -slack_) {
            is_free = false;
        } else if (const Vec3d outward = outward_normal(polygon, own_edge);
                   distance(own.normal, -outward) < same_normal_angle) {
            // An edge alone has two sides, and would push a piece that touches it further in.
            own.normal = outward;
        }
        note({true, own.distance, own.normal, own.on_a, own.on_b + shift}, sense);
    }

    /// Tests each edge of one polygon against another.
    template <Floating E, Floating U>
    constexpr void test(const PolygonView<E>& edges, const PolygonView<U>& polygon, double sense = 1) noexcept {
        const Aabb2d box(bounds_of(polygon));
        for (std::size_t i = 0; i < edges.points.size(); ++i) {
            if (gap_between(edges.edge(i), move_.xy() * sense, box) > mul(slack_, 8)) continue;
            const Proxy<T> piece = segment_between(widen(edges.edge(i).a), widen(edges.edge(i).b));
            // Just behind the edge, which finds outlines that coincide.
            const Vec3d behind = piece.center - outward_normal(edges, i) * mul(slack_, 4);
            if (crosses_odd(edges, behind.xy())) test_point(behind, piece, polygon, sense);
            test(piece, polygon, sense);
        }
    }

private:
    RAUM_FAST static Proxy<T> segment_between(const Vec3d& a, const Vec3d& b) noexcept {
        return proxy_of_corners<T>(Form::segment, 2, a, b, b, 0);
    }

    constexpr void note(const Separation& s, double sense) noexcept {
        if (s.distance < deepest.distance) deepest = sense > 0 ? s : swapped(s);
    }

    /// Whether a point of the piece is well inside. It then leaves by the nearest part of the outline.
    template <Floating U>
    constexpr bool test_point(const Vec3d& point, const Proxy<T>& piece, const PolygonView<U>& polygon,
                              double sense) noexcept {
        const Vec3d shift = move_ * sense;
        const Vec3d moved = point + shift;
        if (!crosses_odd(polygon, moved.xy())) return false;
        const OutlinePoint nearest = nearest_on_outline(polygon, moved);
        if (!(nearest.distance > slack_)) return false;
        const Vec3d normal = normalize(nearest.point - moved);
        const Vec3d back = piece.support(-normal) - normal * piece.radius;
        note({true, dot(back + shift - nearest.point, normal), normal, back, nearest.point}, sense);
        is_free = false;
        is_buried = true;
        return true;
    }

    /// A flat piece can go in through a corner and only touch the edges. Then it is inside on one side of there,
    /// which is sampled ever nearer to that point.
    template <Floating U>
    constexpr bool test_near(const Vec3d& touch, const Proxy<T>& piece, const PolygonView<U>& polygon,
                             double sense) noexcept {
        const Vec3d ends[] = {piece.center, piece.support(touch - piece.center)};
        for (const Vec3d& end : ends) {
            for (const double share : {1.0 / 2, 1.0 / 16, 1.0 / 256}) {
                if (test_point(lerp(touch, end, share), piece, polygon, sense)) return true;
            }
        }
        return false;
    }

    Vec3d move_;
    double slack_;
};

/// One rounding of a shape's numbers, or the noise of the arithmetic on moves of up to `limit`.
template <Floating T>
RAUM_FAST double move_slack(double extent, double limit) noexcept {
    return component_max(mul(extent, rounding_slack<T> / 4), mul(extent + limit, 64 * working_slack));
}

}  // namespace raum::detail::inline RAUM_ISA
