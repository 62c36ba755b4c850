/// @file
/// The shortest way out of one polygon for another.
///
/// It ends with a corner of one on an edge of the other (Guibas, Ramshaw and Stolfi, "A Kinetic Framework for
/// Computational Geometry", 1983). So each corner slides along each edge that it can rest on, from where the move is
/// shortest, past one crossing of edges after another, until the polygons are free.
#pragma once

#include <raum/base/maybe.hpp>
#include <raum/query/concave/move_trial.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The first polygon moves. The second may be in double, where it stands for a shape in `T`.
template <Floating T, Floating U>
class OutlineSearch {
public:
    /// An overlap no deeper than `slack` is rounding.
    constexpr OutlineSearch(const PolygonView<T>& a, const PolygonView<U>& b, double slack) noexcept
        : a_(a), b_(b), b_bounds_(bounds_of(b)), slack_(slack),
          pairs_(static_cast<std::int64_t>(a.points.size() * b.points.size())),
          tests_left_(most_tests + 16 * trial_cost * pairs_) {}

    constexpr MoveTrial<T> trial_of(const Vec2d& move) noexcept {
        MoveTrial<T> trial(move, slack_);
        trial.test(a_, b_);
        trial.test(b_, a_, -1);
        tests_left_ -= trial_cost * pairs_;
        return trial;
    }

    /// The shortest free move that ends with the polygons touching, if it is shorter than `limit`. A short reach leaves
    /// few corners to slide, so it starts with a positive `guess`, and grows.
    constexpr Maybe<Vec2d> shortest_move(double guess, double limit) noexcept {
        for (double reach = guess;; reach = mul(reach, 3)) {
            reach_ = component_min(reach, limit) - slack_;
            slide_corners(a_, b_, 1);
            slide_corners(b_, a_, -1);
            if (best_ || !(reach < limit)) return best_;
        }
    }

    RAUM_FAST bool is_spent() const noexcept { return tests_left_ <= 0; }

private:
    /// It ends after this many tests of a pair of edges, besides some for each pair, with the best that it has by then.
    static constexpr std::int64_t most_tests = 1 << 24;
    /// What a trial costs for each pair of edges, in those tests.
    static constexpr std::int64_t trial_cost = 8;

    /// An edge that moves along a direction, and one that stays. They cross while both `heights` are between 0 and
    /// `area`.
    struct Crossing {
        double area;
        Vec2d heights;
        Vec2d rates;
        Vec2d slacks;

        RAUM_FAST bool holds(double step, double side) const noexcept {
            const Vec2d at = heights + rates * step;
            return min_component(component_min(at, area - at) - slacks * side) > 0;
        }
    };

    template <Floating M, Floating S>
    RAUM_FAST Crossing crossing(const Segment2<M>& moving, const Segment2<S>& still, const Vec2d& move,
                                const Vec2d& direction) const noexcept {
        const Vec2d d = Vec2d(moving.b) - Vec2d(moving.a);
        const Vec2d e = Vec2d(still.b) - Vec2d(still.a);
        const Vec2d offset = (Vec2d(moving.a) - Vec2d(still.a)) + move;
        const double area = cross(d, e);
        const double sign = copy_sign(1.0, area);
        return {abs(area), Vec2d{cross(d, offset), cross(e, offset)} * sign,
                Vec2d{cross(d, direction), cross(e, direction)} * sign,
                Vec2d{max_component(abs(d)), max_component(abs(e))} * slack_};
    }

    /// Whether a point that is just to the left of `p`, seen along a unit direction, is inside.
    template <Floating P>
    RAUM_FUNC bool is_filled_left(const PolygonView<P>& polygon, const Vec2d& p, const Vec2d& along) const noexcept {
        return crosses_odd(polygon, p + perpendicular(along) * mul(slack_, 4));
    }

    /// Whether nothing can rest on the left of an edge. The sides of one that another meets may change places.
    template <Floating P>
    RAUM_FUNC bool is_shut(const PolygonView<P>& polygon, std::size_t edge, const Vec2d& along) const noexcept {
        const Segment2<P> own = polygon.edge(edge);
        for (std::size_t i = 2; i + 1 < polygon.points.size(); ++i) {
            const Crossing c = crossing(own, polygon.edge((edge + i) % polygon.points.size()), {}, {});
            if (c.area > 0 && c.holds(0, -1)) return false;
        }
        return is_filled_left(polygon, Vec2d(own.a) / 2 + Vec2d(own.b) / 2, along);
    }

    /// Slides corners along the left of each edge, taken both ways. With a `sense` of -1, it is the edges that move.
    template <Floating C, Floating E>
    constexpr void slide_corners(const PolygonView<C>& corners, const PolygonView<E>& edges, double sense) noexcept {
        const std::size_t count = corners.points.size();
        const Aabb2d box(bounds_of(corners));
        for (std::size_t j = 0; j < 2 * edges.points.size() && tests_left_ > 0; ++j) {
            const Segment2<E> edge = edges.edge(j / 2);
            if (gap_between(edge, {}, box) > reach_) continue;
            const Vec2d ends[] = {Vec2d(edge.a), Vec2d(edge.b)};
            const Vec2d start = ends[j % 2];
            const Vec2d whole = ends[1 - j % 2] - start;
            const Vec2d along = normalize(whole);
            const double span = dot(along, whole);
            bool is_open = false;
            for (std::size_t i = 0; i < count && span > 0; ++i) {
                const Vec2d corner(corners.points[i]);
                const double nearest = clamp(dot(along, corner - start), 0.0, span);
                const Vec2d move = (start - corner) + along * nearest;
                // A corner can rest there if its own edges stay on the left, and it is not a hollow.
                if (!(max_component(abs(move)) < reach_) ||
                    cross(along, Vec2d(corners.points[(i == 0 ? count : i) - 1]) - corner) < -slack_ ||
                    cross(along, Vec2d(corners.edge(i).b) - corner) < -slack_)
                    continue;
                is_open = is_open || !is_shut(edges, j / 2, along);
                if (!is_open) break;
                if (!(length(move) < reach_) || is_filled_left(corners, corner, -along)) continue;
                tests_left_ -= static_cast<std::int64_t>(count);
                slide(move * sense, along * sense, span - nearest);
                slide(move * sense, along * -sense, nearest);
            }
        }
    }

    /// Keeps the first free move that is up to `room` from `start`, along a unit direction.
    constexpr void slide(const Vec2d& start, const Vec2d& direction, double room) noexcept {
        for (double t = 0; t <= room + slack_ && tests_left_ > 0;) {
            const Vec2d move = start + direction * t;
            if (!(length(move) < reach_)) return;
            double step = step_past_crossing(move, direction);
            if (step == 0) {
                if (trial_of(move).is_free) {
                    best_ = move;
                    reach_ = length(move) - slack_;
                    return;
                }
                step = step_to_touch(move, direction);
            }
            t += step;
        }
    }

    /// How far it is until some two edges that cross come apart; zero if none cross. The next crossing is mostly
    /// beside the last, so the edges are taken outward from there.
    constexpr double step_past_crossing(const Vec2d& move, const Vec2d& direction) noexcept {
        const std::size_t count = a_.points.size();
        for (std::size_t k = 0; k < count; ++k) {
            const std::size_t i = (last_crossed_ + (k % 2 == 0 ? k / 2 : count - 1 - k / 2)) % count;
            const Segment2<T> edge = a_.edge(i);
            --tests_left_;
            if (gap_between(edge, move, b_bounds_) > 0) continue;
            double step = 0;
            for (std::size_t j = 0; j < b_.points.size(); ++j) {
                const Crossing c = crossing(edge, b_.edge(j), move, direction);
                if (!c.holds(0, 1)) continue;
                const auto exit = [&](int n) {
                    return divide_or((c.rates[n] > 0 ? c.area : 0) - c.heights[n], c.rates[n], largest<double> / 2);
                };
                step = component_max(step, component_min(exit(0), exit(1)));
            }
            tests_left_ -= static_cast<std::int64_t>(b_.points.size());
            if (step == 0) continue;
            last_crossed_ = i;
            return step;
        }
        return 0;
    }

    /// How far it is until a corner next meets an edge. Polygons that overlap with no edges crossing do so until then.
    RAUM_FUNC double step_to_touch(const Vec2d& move, const Vec2d& direction) const noexcept {
        double least = largest<double> / 2;
        for (std::size_t i = 0; i < a_.points.size(); ++i) {
            for (std::size_t j = 0; j < b_.points.size(); ++j) {
                const Crossing c = crossing(a_.edge(i), b_.edge(j), move, direction);
                for (int n = 0; n < 2 && c.area > 0; ++n) {
                    const double step = divide_or(-c.heights[n], c.rates[n], 0);
                    if (step > slack_ && step < least && c.holds(step, -1)) least = step;
                }
            }
        }
        return least;
    }

    PolygonView<T> a_;
    PolygonView<U> b_;
    Aabb2d b_bounds_;
    double slack_;
    std::int64_t pairs_;
    std::int64_t tests_left_;
    double reach_ = 0;  ///< Only a shorter move is of use.
    Maybe<Vec2d> best_;
    std::size_t last_crossed_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
