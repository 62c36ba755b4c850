// The way out of a concave polygon, against a search over directions with tests of its own.
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/collision/manifold_between.hpp>
#include <raum/query.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

using Outline = std::vector<Vec2f>;

const Outline tray{{0, 0}, {100, 0}, {100, 50}, {90, 50}, {90, 10}, {10, 10}, {10, 50}, {0, 50}};

template <detail::Shape S>
Vec2f push_out(const S& shape, const Outline& outline) {
    const Contact2f contact = contact_between(shape, PolygonViewf{outline}).value();
    return contact.normal * contact.depth;
}

Outline star(Random& random, int corners, const Vec2f& center, double size, double least_share = 0.2) {
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + random.scalar<double>(0, 0.8)) / corners;
        const double radius = size * random.scalar<double>(least_share, 1);
        outline.push_back(center + Vec2f(Vec2d{std::cos(angle), std::sin(angle)} * radius));
    }
    return outline;
}

/// Two outlines, the first with a radius round it, in plain doubles.
struct Pair {
    Outline mover;
    double radius;
    Outline still;

    static bool holds(const Outline& outline, double x, double y) {
        bool odd = false;
        for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
            const double ax = outline[j].x, ay = outline[j].y, bx = outline[i].x, by = outline[i].y;
            if ((ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)) odd = !odd;
        }
        return odd;
    }

    [[nodiscard]] bool overlaps_after(const Vec2d& move) const {
        if (holds(still, mover[0].x + move.x, mover[0].y + move.y) ||
            holds(mover, still[0].x - move.x, still[0].y - move.y))
            return true;
        for (std::size_t i = 0, j = mover.size() - 1; i < mover.size(); j = i++) {
            const double px = mover[j].x + move.x, py = mover[j].y + move.y;
            const double ux = mover[i].x + move.x - px, uy = mover[i].y + move.y - py;
            for (std::size_t k = 0, l = still.size() - 1; k < still.size(); l = k++) {
                const double wx = still[l].x - px, wy = still[l].y - py;
                const double vx = double{still[k].x} - still[l].x, vy = double{still[k].y} - still[l].y;
                const double t = std::clamp(-(wx * vx + wy * vy) / (vx * vx + vy * vy), 0.0, 1.0);
                if (radius > 0 && std::hypot(wx + t * vx, wy + t * vy) < radius) return true;
                const double s =
                    ux == 0 && uy == 0 ? 0 : std::clamp((wx * ux + wy * uy) / (ux * ux + uy * uy), 0.0, 1.0);
                if (radius > 0 && std::hypot(wx - s * ux, wy - s * uy) < radius) return true;
                if ((ux * wy - uy * wx) * (ux * (wy + vy) - uy * (wx + vx)) < 0 &&
                    (wx * vy - wy * vx) * ((wx - ux) * vy - (wy - uy) * vx) < 0)
                    return true;
            }
        }
        return false;
    }

    /// Whether some move within `reach` of `from` is free.
    [[nodiscard]] bool is_free_within(double reach, int directions, int steps, const Vec2d& from = {}) const {
        for (int k = 0; k < directions; ++k) {
            const double angle = 2 * std::numbers::pi * k / directions;
            const Vec2d last = Vec2d{std::cos(angle), std::sin(angle)} * reach;
            for (int step = 1; step <= steps; ++step) {
                if (!overlaps_after(from + last * (1.0 * step / steps))) return true;
            }
        }
        return false;
    }

    /// The moves that put a corner of either outline on an edge of the other.
    [[nodiscard]] std::vector<Segment2d> resting_moves() const {
        std::vector<Segment2d> rests;
        for (std::size_t i = 0, j = mover.size() - 1; i < mover.size(); j = i++) {
            for (std::size_t k = 0, l = still.size() - 1; k < still.size(); l = k++) {
                const Vec2d meeting = Vec2d(still[k]) - Vec2d(mover[i]);
                rests.push_back({meeting, Vec2d(still[l]) - Vec2d(mover[i])});
                rests.push_back({meeting, Vec2d(still[k]) - Vec2d(mover[j])});
            }
        }
        return rests;
    }

    /// The shortest free move is the shortest along one of those, or is where two cross. A move counts if one that is
    /// `hair` from it is free.
    [[nodiscard]] double shortest_way_out(double hair) const {
        const std::vector<Segment2d> rests = resting_moves();
        double best = 1e9;
        const auto attempt = [&](const Vec2d& move, const Vec2d& u, const Vec2d& v) {
            if (!(length(move) < best)) return;
            const Vec2d w = v / std::numbers::pi;  // So that no step aside runs along an edge.
            for (const Vec2d& aside : {u + w, u - w, w - u, -u - w}) {
                if (!overlaps_after(move + aside * hair)) best = length(move);
            }
        };
        for (const Segment2d& p : rests) {
            const Vec2d u = p.b - p.a;
            attempt(p.a + u * std::clamp(-dot(p.a, u) / dot(u, u), 0.0, 1.0), u, perpendicular(u));
            for (const Segment2d& q : rests) {
                const Vec2d v = q.b - q.a;
                if (cross(u, v) <= 0) continue;
                const double s = cross(q.a - p.a, v) / cross(u, v), t = cross(q.a - p.a, u) / cross(u, v);
                if (s >= 0 && s <= 1 && t >= 0 && t <= 1) attempt(p.a + u * s, u, v);
            }
        }
        return best;
    }
};

}  // namespace

TEST_CASE("a concave polygon that barely enters another leaves it the short way") {
    const Outline dart{{49, 9.99f}, {50, 10.5f}, {51, 9.99f}, {50, 12}};
    CHECK(close_to(push_out(PolygonViewf{dart}, tray), {0, 0.01f}, 1e-6));
    CHECK(close_to(push_out(PolygonViewf{tray}, dart), {0, -0.01f}, 1e-6));
    CHECK(close_to(push_out(Ray2f{{50, 9.75f}, {0.25f, 1}}, tray), {0, 0.25}, 1e-6));
}

TEST_CASE("shapes whose edges are flush with a concave polygon's leave it the short way") {
    // As wide as the tray is inside.
    CHECK(close_to(push_out(Aabb2f{{10, 9.75f}, {90, 20}}, tray), {0, 0.25}, 1e-6));
    const Outline inner{{10, 9.75f}, {90, 9.75f}, {90, 50}, {50, 20}, {10, 50}};
    CHECK(close_to(push_out(PolygonViewf{inner}, tray), {0, 0.25}, 1e-6));
    // No edges cross here.
    const Outline beside{{99.75f, 0}, {120, 0}, {110, 25}, {120, 50}, {99.75f, 50}};
    CHECK(close_to(push_out(PolygonViewf{beside}, tray), {0.25, 0}, 1e-6));
    // It goes in through one corner and out through another.
    CHECK(length(push_out(Segment2f{{-1, -1}, {30, 30}}, tray)) > 10);
    CHECK(length(push_out(PolygonViewf{tray}, tray)) > 10);
}

TEST_CASE("a segment that lies in a concave polygon can leave it past a corner that it does not touch") {
    const Outline outline{{0.48f, 0.07f},   {-0.32f, 0.49f},   {-0.77f, 0.49f}, {-0.25f, 0.01f},
                          {-0.24f, -0.21f}, {-0.195f, -0.38f}, {0.11f, -0.41f}, {0.56f, -0.74f}};
    CHECK(length(push_out(Segment2f{{-0.23f, 0.05f}, {-0.136f, -0.72f}}, outline)) < 0.05f);
}

TEST_CASE("a finely cut bump leaves a concave polygon the short way") {
    Outline bump{{50, 10.5f}};
    for (int i = 0; i <= 200; ++i) {
        const float x = static_cast<float>(i - 100) / 50;
        bump.emplace_back(50 + x, 9.5f + x * x / 3);
    }
    CHECK(close_to(push_out(PolygonViewf{bump}, tray), {0, 0.5}, 1e-6));
}

TEST_CASE("a convex shape leaves a concave polygon the shortest way, however deep it is") {
    Random random(41);
    int in_notches = 0;
    const int trials = with_effort(150);
    for (int trial = 0; trial < trials; ++trial) {
        // A circle, a capsule, a segment, a triangle, or a hull of up to 16 corners.
        const int kind = trial % 5;
        const Vec2f center = Vec2f::splat(trial % 7 == 0 ? 300 : 0);
        const Vec2f place = center + random.unit_vector<Vec2f>() * random.scalar<float>(0, 8);
        const int corners = std::array{1, 2, 2, 3, 4 + trial % 13}[static_cast<std::size_t>(kind)];
        const float radius = kind < 2 ? random.scalar<float>(0.2f, 3) : 0;
        Pair pair{star(random, corners, place, random.scalar<double>(1, 5), kind == 4 ? 1 : 0.2), radius,
                  star(random, 11, center, 8)};
        if (trial % 3 == 0) {
            for (Vec2f& p : pair.still) p = round(p);
        }
        if (!pair.overlaps_after({})) continue;

        const Outline& own = pair.mover;
        const Vec2d push(kind == 0   ? push_out(Circlef{own[0], radius}, pair.still)
                         : kind == 1 ? push_out(Capsule2f{own[0], own[1], radius}, pair.still)
                                     : push_out(HullView2f{own}, pair.still));
        CAPTURE(trial, pair.mover, radius, pair.still, push);
        REQUIRE(pair.is_free_within(3e-4, 360, 1, push));
        if (radius > 0)
            REQUIRE_FALSE(pair.is_free_within(length(push) - 1e-3, 180, 4));
        else
            REQUIRE(length(push) < pair.shortest_way_out(1e-7) + 1e-3);
        const Contact2f of_hulls = contact_between(HullView2f{own}, HullView2f{pair.still}).value_or(Contact2f{});
        in_notches += double{of_hulls.depth + radius} > 1.5 * length(push);
    }
    CHECK(in_notches > trials / 10);
}

TEST_CASE("a circle round a corner that juts into a hollow leaves by its radius") {
    const Outline toothed{{0, 0},  {20, 0}, {20, 20}, {18, 20}, {18, 2}, {11, 2},
                          {10, 6}, {8, 2},  {2, 2},   {2, 20},  {0, 20}};
    CHECK(close_to(length(push_out(Circlef{{10, 6}, 2}, toothed)), 2.0f, 1e-6));
    CHECK(close_to(length(push_out(Capsule2f{{10, 6}, {10, 7}, 2}, toothed)), 2.0f, 1e-6));
}

TEST_CASE("two concave polygons have one depth in either order") {
    const Vec2f first[] = {{0.5f, -0.5f}, {0.5f, 0.5f}, {0.375f, -0.25f}, {0, -0.5f}};
    const Vec2f second[] = {{0.5f, 0.5f}, {-1, -0.5f}, {0.125f, 0}, {0.5f, -0.5f}};
    const float depth = contact_between(PolygonViewf{first}, PolygonViewf{second}).value_or(Contact2f{}).depth;
    CHECK(depth > 0);
    CHECK(depth == contact_between(PolygonViewf{second}, PolygonViewf{first}).value_or(Contact2f{}).depth);
}

TEST_CASE("a polygon that is flat within rounding leaves a line as its segment does") {
    const Vec2f flat[] = {{0.695711493f, -1.23125362f},
                          {-1.09736812f, -0.213970214f},
                          {-1.99390793f, 0.294671506f},
                          {-1.09736812f, -0.213970214f}};
    const Line2f line{{-0.615626812f, -0.347855747f}, {1.23125362f, 0.695711493f}};
    const float depth = contact_between(PolygonViewf{flat}, line).value_or(Contact2f{}).depth;
    CHECK(abs(depth - contact_between(Segment2f{flat[0], flat[2]}, line).value_or(Contact2f{}).depth) < 1e-6f);
}

TEST_CASE("two stars deep in each other part the shortest way") {
    const Outline first{{7, 0}, {1, 1}, {0, 7}, {-1, 1}, {-5, 0}, {-1, -1}, {0, -6}, {1, -1}};
    const Outline second{{10, 5}, {5, 6}, {2, 10}, {2, 4}, {-1, 2}, {3, 0}, {6, -3}, {6, 2}};
    const double depth = length(push_out(PolygonViewf{first}, second));
    CHECK(depth < 2.84);
    CHECK(abs(depth - Pair{first, 0, second}.shortest_way_out(1e-7)) < 1e-5);
}

TEST_CASE("a corner fits a hollow where an edge points straight at the middle of another") {
    const Outline first{{3, 2}, {1, 1}, {-2, 2}, {-1, 1}, {-2, 0}, {-2, -3}, {0, -1}, {2, -1}};
    const Outline second{{5, 0}, {2, 2}, {1, 4}, {0, 1}, {-2, -1}, {0, -4}, {5, -6}, {4, -3}};
    CHECK(close_to(push_out(PolygonViewf{first}, second), {-2, 2}, 1e-6));
}

TEST_CASE("seeded polygons part the shortest way, in either order, and a sweep agrees") {
    Random random(43);
    for (int trial = 0; trial < with_effort(120); ++trial) {
        const Vec2f center = Vec2f::splat(trial % 5 == 0 ? 300 : 0);
        Pair pair{star(random, 3 + trial % 7, center, random.scalar<double>(2, 8)), 0,
                  star(random, 8, center + random.unit_vector<Vec2f>() * random.scalar<float>(0, 5), 8)};
        // On a grid, edges are flush and ways out tie.
        const bool is_on_grid = trial % 3 == 0;
        for (Outline* outline : {&pair.mover, &pair.still}) {
            for (Vec2f& p : *outline) p = is_on_grid ? round(p) : p;
        }
        if (trial % 4 == 1) std::swap(pair.still[0], pair.still[3]);  // It crosses itself.
        if (trial % 8 > 4) std::reverse(pair.mover.begin(), pair.mover.end());
        const PolygonViewf a{pair.mover}, b{pair.still};
        const auto contact = contact_between(a, b);
        if (!contact || area_of(a) == 0) continue;
        CAPTURE(trial, pair.mover, pair.still, *contact);
        const Vec2f out = contact->normal * contact->depth;
        CHECK(contact_between(b, a) == Contact2f{contact->point, -contact->normal, contact->depth});
        const Manifold2f forth = manifold_between(a, b), back = manifold_between(b, a);
        CHECK(std::ranges::equal(forth.points(), back.points(), [](const auto& p, const auto& q) {
            return p.point == q.point && p.depth == q.depth;
        }));
        const double shortest = pair.shortest_way_out(1e-7);
        CHECK(double{contact->depth} < shortest + 1e-3);
        // The reference cannot find a place where they fit exactly.
        if (!is_on_grid) CHECK(double{contact->depth} > shortest - 1e-3);

        if (is_convex(a) || is_convex(b) || contact->depth < 0.01f) continue;
        CHECK_FALSE(sweep(a, out * 0.99f, b));
        const auto hit = sweep(a, -out, b);
        CHECK((hit && hit.t == 0 && hit.normal == contact->normal));
    }
}

TEST_CASE("a concave polygon that starts in another can leave, and cannot go deeper") {
    const Outline crown{{7, 0}, {9, 0}, {9, 2}, {8, 1}, {7, 2}};
    const Outline room{{-10, -10}, {10, -10}, {10, 10}, {0, 8}, {-10, 10}};
    const auto hit = sweep(PolygonViewf{crown}, {-1, 0}, PolygonViewf{room});
    CHECK((hit && hit.t == 0 && hit.normal == Vec2f{1, 0} && hit.point.x == 10));
    CHECK_FALSE(sweep(PolygonViewf{crown}, {5, 0}, PolygonViewf{room}));
    CHECK(sweep(PolygonViewf{room}, {1, 0}, PolygonViewf{crown}).normal == Vec2f{-1, 0});
    CHECK_FALSE(sweep(PolygonViewf{room}, {-5, 0}, PolygonViewf{crown}));

    // It leaves one arm of the tray, and meets the other.
    const Outline in_arm{{7, 30}, {9, 30}, {9, 32}, {8, 31}, {7, 32}};
    CHECK(close_to(sweep(PolygonViewf{in_arm}, {162, 0}, PolygonViewf{tray}).t, 0.5f, 1e-6));
    // Sunk in the floor, it slides to the wall.
    const Outline sunk{{49, 9.5f}, {50, 10.5f}, {51, 9.5f}, {50, 12}};
    CHECK(close_to(sweep(PolygonViewf{sunk}, {80, 0}, PolygonViewf{tray}).t, 39.25f / 80, 0.25 / 80));

    const Ray2f ray{{50, 4}, {0, -1}};
    CHECK(sweep(ray, {0, 1}, PolygonViewf{tray}).normal == Vec2f{0, -1});
    CHECK_FALSE(sweep(ray, {0, -9}, PolygonViewf{tray}));
    CHECK(sweep(PolygonViewf{tray}, {0, -1}, ray).point.x == 50);
}
