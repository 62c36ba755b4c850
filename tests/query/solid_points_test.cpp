// closest_point, signed_distance, contains, support_point, bounds and culling, on every shape.
#include "query/solid.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <raum/camera/frustum.hpp>

#include <span>

using namespace raum;
using namespace raum::test;

namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr Exact axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/// On the grid, a gap this small is none.
bool is_tie(const Sample& sample, long double gap) {
    return sample.on_grid && std::abs(gap) < 1e-15L;
}

/// The eye is at z = -3 and looks along +z, 37° to each side, from z = -2 to z = 2.
Frustumd frustum_in(double unit) {
    return {{{{0.8, 0, 0.6}, 1.8 * unit},
             {{-0.8, 0, 0.6}, 1.8 * unit},
             {{0, 0.8, 0.6}, 1.8 * unit},
             {{0, -0.8, 0.6}, 1.8 * unit},
             {{0, 0, 1}, 2 * unit},
             {{0, 0, -1}, 2 * unit}}};
}

}  // namespace

TEST_CASE("closest_point, signed_distance and contains agree with brute force, in any unit") {
    for_each_sample(160, [](const Sample& s, Random& random) {
        if (!s.is_float && !has_wider_reference<double>()) return;
        const Solid solid(s);
        for (int i = 0; i < 6; ++i) {
            const Exact p = s.draw_point(random, 1 + i % 3);
            const long double gap = solid.signed_distance(p);
            PointAnswers got{};
            s.expect(is_quiet([&] { got = s.queries().at_point(s.fields, p); }), "points raise no exception", {p});
            const Exact gaps{gap, got.signed_distance, 0};
            s.expect(std::abs(got.signed_distance - gap) <= s.tolerance(), "the signed distance is right", {p, gaps});
            s.expect(agrees(got.contains, gap, s.tolerance()), "contains is right", {p, gaps});
            s.expect(got.contains || !is_tie(s, gap), "the boundary is contained", {p, gaps});
            s.expect(solid.signed_distance(got.closest) <= s.tolerance() &&
                         norm(got.closest - p) <= std::max(gap, 0.0L) + s.tolerance(),
                     "the closest point is in the shape, and none is closer", {p, got.closest});
            const double unit = units[1 + i % 2];
            const PointAnswers resized = s.queries().at_point(s.scaled_by(unit), p * unit);
            s.expect(resized.contains == got.contains &&
                         std::abs(resized.signed_distance / unit - gap) <= s.tolerance(),
                     "the unit does not matter to a point", {p});
        }
    });
}

TEST_CASE("a shape contains a ball that is deep enough in it, and is in a box that holds its bounds") {
    for_each_sample(200, [](const Sample& s, Random& random) {
        if (!s.is_float && !has_wider_reference<double>()) return;
        const Solid solid(s);
        const Exact p = s.draw_point(random, 1);
        const double radius = s.on_grid ? random.integer(0, 1) : s.held(random.scalar<double>(0, 0.5));
        const long double gap = solid.signed_distance(p) + radius;
        const bool holds = s.queries().holds_ball(s.fields, p, radius);
        s.expect(agrees(holds, gap, s.tolerance()), "a ball is contained", {p, {radius, gap, 0}});
        s.expect(holds || !is_tie(s, gap) || s.kind == Kind::user, "a ball may touch from inside", {p, {radius, 0, 0}});

        const Exact low = s.draw_point(random, 1) - Exact{2, 2, 2}, high = s.draw_point(random, 1) - Exact{-2, -2, -2};
        long double excess = -9;
        for (const Exact& axis : std::span(axes, static_cast<std::size_t>(s.dimension))) {
            excess =
                std::max({excess, solid.reach(axis) - inner(axis, high), solid.reach(axis * -1) + inner(axis, low)});
        }
        const bool in_box = s.queries().is_in_box(s.fields, low, high);
        s.expect(agrees(in_box, excess, s.tolerance()), "a box contains it", {low, high});
        s.expect(in_box || !is_tie(s, excess), "it may touch a box from inside", {low, high});
        for (const double unit : units) {
            s.expect(s.queries().holds_ball(s.scaled_by(unit), p * unit, radius * unit) == holds &&
                         s.queries().is_in_box(s.scaled_by(unit), low * unit, high * unit) == in_box,
                     "the unit does not matter to contains", {p, low, high});
        }
    });
}

TEST_CASE("a shape contains itself, and another whose corners are deep enough in it") {
    for_each_sample(300, [](const Sample& s, Random& random) {
        if (s.kind == Kind::user || s.kind == Kind::polygon) return;
        s.expect(s.queries().holds_own_kind(s.fields, s.fields), "it contains itself");
        Sample small = draw_sample(random, s.kind, s.dimension, s.is_float, s.on_grid);
        small.fields = small.scaled_by(0.25);
        const Solid outer(s), inside(small);
        long double gap = -9;
        for (const Exact& corner : inside.corners) gap = std::max(gap, outer.signed_distance(corner) + inside.radius);
        s.expect(agrees(s.queries().holds_own_kind(s.fields, small.fields), gap, s.tolerance()), "it contains another");
    });
}

TEST_CASE("support_point and bounds_of reach as far as the shape does, and its bounding sphere contains it") {
    for_each_sample(200, [](const Sample& s, Random& random) {
        if (!s.is_float && !has_wider_reference<double>()) return;
        const Solid solid(s);
        const Exact drawn = s.draw_point(random, 1);
        const Exact direction = s.kind == Kind::user && norm(drawn) > 0 ? s.held(unit(drawn)) : drawn;
        Exact support{};
        BoundAnswers got{};
        s.expect(
            is_quiet([&] { support = s.queries().support(s.fields, direction), got = s.queries().bounds(s.fields); }),
            "bounds raise no exception", {direction});
        s.expect(solid.signed_distance(support) <= s.tolerance() &&
                     inner(support, direction) >= solid.reach(direction) - s.tolerance(),
                 "the support point is in the shape, and none is farther", {direction, support});
        for (const Exact& axis : std::span(axes, static_cast<std::size_t>(s.dimension))) {
            s.expect(std::abs(inner(got.high, axis) - solid.reach(axis)) <= s.tolerance() &&
                         std::abs(inner(got.low, axis) + solid.reach(axis * -1)) <= s.tolerance(),
                     "the bounds are tight", {got.low, got.high});
        }
        if (s.kind == Kind::user) return;
        long double farthest = 0;
        for (const Exact& corner : solid.corners) farthest = std::max(farthest, norm(corner - got.center));
        s.expect(std::abs(farthest + solid.radius - got.radius) <= s.tolerance(), "the bounding sphere touches it");
        s.expect(got.sphere_contains, "the bounding sphere contains it", {got.center, {got.radius, 0, 0}});
    });
}

TEST_CASE("may_see and contains of a frustum test each plane, on every shape and in any unit") {
    int counts[3] = {};
    for_each_sample(200, [&](Sample s, Random& random) {
        if (s.dimension == 2) return;
        s.fields = s.scaled_by(random.integer(0, 1) == 0 ? 1 : 0.5);
        const Solid solid(s);
        const Exact shift = s.draw_point(random, 3);
        Frustumd frustum = frustum_in(1);
        long double outside = -99, sticking_out = -99;
        for (Planed& plane : frustum.planes) {
            plane.d += static_cast<double>(inner(exact(plane.normal), shift));
            outside = std::max(outside, -solid.reach(exact(plane.normal)) - plane.d);
            sticking_out = std::max(sticking_out, solid.reach(exact(plane.normal) * -1) - plane.d);
        }
        const ViewAnswers got = s.queries().in_view(s.fields, frustum);
        s.expect(agrees(got.may_see, outside, s.tolerance()), "may_see is right", {shift});
        s.expect(agrees(got.contains, sticking_out, s.tolerance()), "a frustum contains it", {shift});
        ++counts[got.may_see + got.contains];
        const double unit = units[random.integer(1, 2)];
        for (Planed& plane : frustum.planes) plane.d *= unit;
        const ViewAnswers resized = s.queries().in_view(s.scaled_by(unit), frustum);
        s.expect(resized.may_see == got.may_see && resized.contains == got.contains,
                 "the unit does not matter to a view");
    });
    CHECK(std::ranges::min(counts) > with_effort(100));
}

TEST_CASE("with NaN in any field, a shape contains nothing, is in nothing and is not seen") {
    for_each_sample(10, [](const Sample& intact, Random& random) {
        const Exact p = intact.held(Solid(intact).corners[0]);
        for (std::size_t i = 0; i < intact.fields.size(); ++i) {
            Sample s = intact;
            s.fields[i] = not_a_number;
            const Queries& ask = s.queries();
            const PointAnswers got = ask.at_point(s.fields, p);
            const ViewAnswers view = ask.in_view(s.fields, frustum_in(9));
            s.expect(!got.contains && !ask.holds_ball(s.fields, p, 0) && !ask.holds_ball(s.fields, p, 0x1p-30),
                     "NaN contains nothing");
            s.expect(!ask.holds_own_kind(s.fields, intact.fields) && !ask.holds_own_kind(intact.fields, s.fields) &&
                         !ask.is_in_box(s.fields, {-9, -9, -9}, {9, 9, 9}) && !ask.bounds(s.fields).sphere_contains,
                     "NaN is in nothing");
            s.expect(std::isnan(got.signed_distance), "NaN is at no distance");
            s.expect(!view.may_see && !view.contains, "NaN is not seen");
        }
        const Exact lost = random.integer(0, 1) == 0 ? Exact{not_a_number, p.y, p.z} : Exact{p.x, not_a_number, p.z};
        const PointAnswers got = intact.queries().at_point(intact.fields, lost);
        intact.expect(!got.contains && std::isnan(got.signed_distance), "a NaN point is nowhere", {lost});
        intact.expect(!intact.queries().holds_ball(intact.fields, p, not_a_number), "a NaN ball is nowhere");
    });
}

TEST_CASE("an empty shape is in everything, and nothing is in it, near it or hits it") {
    for (const bool is_float : {true, false}) {
        const double most = is_float ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
        for (const Sample& s : {Sample{Kind::aabb, 3, is_float, {most, most, most, -most, -most, -most}},
                                Sample{Kind::aabb, 3, is_float, {0, 0, 1, 2, 2, 0}},
                                Sample{Kind::aabb, 2, is_float, {1, 0, 0, 2}}, Sample{Kind::hull, 3, is_float, {}},
                                Sample{Kind::hull, 2, is_float, {}}, Sample{Kind::polygon, 2, is_float, {}}}) {
            const Queries& ask = s.queries();
            const Exact p{1, 1, 0};
            const auto check = [&] {
                const PointAnswers got = ask.at_point(s.fields, p);
                const RayAnswers cast = ask.along_ray(s.fields, {{-1, -1, -1}, {1, 1, 1}}, 9);
                const BoundAnswers bounds = ask.bounds(s.fields);
                const MassAnswers mass = ask.mass(s.fields);
                s.expect(!got.contains && got.signed_distance == most && norm(got.closest - p) == 0, "it is far off");
                s.expect(!ask.holds_ball(s.fields, p, 0.5) && !cast.hits && !cast.clips, "it has no point");
                s.expect(ask.is_in_box(s.fields, p, p) && bounds.sphere_contains && bounds.radius == 0, "it fits");
                s.expect(norm(ask.support(s.fields, p)) == 0, "its support point is zero");
                s.expect(mass.content == 0 && norm(mass.center) == 0 && norm(mass.inertia[2]) == 0, "it has no mass");
                s.expect(!ask.in_view(s.fields, frustum_in(1)).may_see, "it is not seen");
            };
            s.expect(is_quiet(check), "an empty shape raises no exception");
        }
    }
}

TEST_CASE("a point level with a corner or an edge of a concave polygon is on the right side") {
    // A castle wall with a square notch and a pointed one.
    const Fields wall{0, 0, 8, 0, 8, 4, 7, 4, 6, 2, 5, 4, 3, 4, 3, 2, 1, 2, 1, 4, 0, 4};
    for (const bool is_float : {true, false}) {
        const auto at = [&](double x, double y) {
            return Sample{Kind::polygon, 2, is_float, {}}.queries().at_point(wall, {x, y, 0});
        };
        for (const double x : {0.0, 0.5, 2.0, 4.0, 6.0, 7.0, 8.0}) CHECK(at(x, 2).contains);
        for (const double x : {-1.0, 2.0, 6.0, 9.0}) CHECK_FALSE(at(x, 4).contains);
        for (const double y : {0.0, 2.0}) CHECK_FALSE((at(-1, y).contains || at(9, y).contains));
        CHECK(at(0.5, 2).signed_distance == -0.5);
        CHECK(close_to(at(1.25, 3).closest, {1, 3, 0}, 0));
    }
}
