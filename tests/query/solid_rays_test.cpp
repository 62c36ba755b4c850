// raycast and clip, on every shape.
#include "query/solid.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

using namespace raum;
using namespace raum::test;

namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Half of the rays pass by a corner. On the grid, many run along faces, and a zero has either sign.
ExactRay draw_ray(const Sample& s, const Solid& solid, Random& random) {
    const Exact origin = s.draw_point(random, random.integer(1, 3));
    const Exact step = s.draw_point(random, 1) * (random.integer(0, 1) == 0 ? 1 : -1);
    const Exact corner = solid.corners[static_cast<std::size_t>(random.bits() % solid.corners.size())];
    return {origin, random.integer(0, 1) == 0 ? step : s.held(corner - origin)};
}

bool has_raycast(const Sample& s) {
    return s.dimension == 2 || (s.kind != Kind::segment && s.kind != Kind::triangle);
}

/// Whether a ray that only touches must count: not where a root, a turn or a search comes into it.
bool is_exact(const Sample& s) {
    return s.on_grid && s.kind != Kind::capsule && s.kind != Kind::obb && s.kind != Kind::user;
}

/// Whether the ray is out of a convex solid just before or after t, where it is on the surface, and so stays out.
bool is_clear(const Sample& s, const Solid& solid, const ExactRay& ray, long double t, int side) {
    const long double least = is_exact(s) ? s.tolerance() : -s.tolerance();
    return solid.signed_distance(ray.at(t)) >= -s.tolerance() &&
           solid.signed_distance(ray.at(t + side * 0.05L / norm(ray.direction))) >= least;
}

void check_clip(const Sample& s, const Solid& solid, const ExactRay& ray, double t_max, const RayAnswers& got) {
    const auto expect = [&](bool holds, const char* claim) {
        s.expect(holds, claim, {ray.origin, ray.direction, {got.enter, got.exit, t_max}});
    };
    if (!got.clips) {
        const long double least = solid.least_along(ray, 0, std::min<long double>(t_max, 16 / norm(ray.direction)));
        expect(least >= -s.tolerance(), "clip finds a ray that passes through");
        expect(!is_exact(s) || least > 1e-6L, "clip finds a ray that touches");
        return;
    }
    expect(0 <= got.enter && got.enter <= got.exit && got.exit <= t_max, "the span is in order");
    const long double at_enter = solid.signed_distance(ray.at(got.enter));
    const long double at_exit = solid.signed_distance(ray.at(got.exit));
    expect(at_enter <= s.tolerance() && at_exit <= s.tolerance(), "the span is in the solid");
    expect(got.enter == 0 || is_clear(s, solid, ray, got.enter, -1), "none is before the span");
    expect(got.exit == t_max || is_clear(s, solid, ray, got.exit, 1), "none is after the span");
}

/// A convex shape is hit at an end of the span.
void check_hit(const Sample& s, const Solid& solid, const ExactRay& ray, double t_max, const RayAnswers& got) {
    const auto expect = [&](bool holds, const char* claim) {
        s.expect(holds, claim, {ray.origin, ray.direction, {got.t, got.enter, got.exit}, got.normal});
    };
    const long double start = solid.signed_distance(ray.origin);
    const bool is_outline = s.kind == Kind::segment || s.kind == Kind::triangle;
    const bool runs_along = is_outline && std::ranges::all_of(solid.corners, [&](const Exact& corner) {
                                return norm(across(corner - ray.origin, ray.direction)) == 0;
                            });
    const bool crosses = got.clips && (got.enter > 0 || got.exit < t_max) && !runs_along;
    if (!is_outline || s.on_grid) expect(got.hits == crosses || (got.hits && got.clips), "raycast agrees with clip");
    if (!got.hits) return;
    expect(0 <= got.t && got.t <= t_max && norm(got.point - ray.at(got.t)) <= s.tolerance(), "the point is at t");
    expect(std::abs(solid.signed_distance(got.point)) <= s.tolerance(), "the hit is on the surface");
    expect(std::abs(norm(got.normal) - 1) <= s.tolerance(), "the normal is a unit vector");
    if (start > s.tolerance()) {
        expect(is_clear(s, solid, ray, got.t, -1), "the hit is the first");
    }
    // A rounding of the point turns the normal of a round shape by its share of the radius.
    const bool is_round = s.kind == Kind::sphere || s.kind == Kind::capsule;
    if (is_round && solid.radius == 0) return;
    const long double slack = s.tolerance() * (is_round ? 1 + 1 / solid.radius : 1);
    expect(solid.reach(got.normal) - inner(got.normal, got.point) <= slack, "the normal points outward");
}

/// Against each edge in turn.
void check_polygon(const Sample& s, const Solid& solid, const ExactRay& ray, double t_max, const RayAnswers& got) {
    const auto expect = [&](bool holds, const char* claim) {
        s.expect(holds, claim, {ray.origin, ray.direction, {got.t, t_max, 0}, got.normal});
    };
    constexpr long double never = 1e30L;
    long double first = never;
    for (std::size_t i = 0; i < solid.corners.size(); ++i) {
        const Exact a = solid.corners[i] - ray.origin, b = solid.corners[(i + 1) % solid.corners.size()] - ray.origin;
        const long double side_a = across(ray.direction, a).z, side_b = across(ray.direction, b).z;
        if (!s.on_grid && std::abs(side_a) < s.tolerance()) return;
        if (side_a * side_b > 0 || side_a == side_b) continue;
        const long double t = across(a, b).z / (side_b - side_a);
        if (t >= 0 && t <= t_max) first = std::min(first, t);
    }
    expect(got.hits == (first < never), "a polygon is hit if an edge is");
    if (!got.hits) return;
    expect(norm(got.point - ray.at(first)) <= 8 * s.tolerance(), "the first edge is hit");
    // On the grid, edges can lie on each other, and then have no outside.
    if (!s.on_grid) {
        expect(solid.surrounds(ray.at(first) - got.normal * 1e-7L), "a polygon's normal points outward");
    }
}

}  // namespace

TEST_CASE("raycast and clip agree with brute force, in any unit") {
    int counts[2] = {};
    for_each_sample(160, [&](const Sample& s, Random& random) {
        const Solid solid(s);
        for (int i = 0; i < 2; ++i) {
            const ExactRay ray = draw_ray(s, solid, random);
            const double t_max = random.integer(0, 3) == 0 ? 1.375 : unlimited;
            RayAnswers got;
            s.expect(is_quiet([&] { got = s.queries().along_ray(s.fields, ray, t_max); }), "rays raise no exception",
                     {ray.origin, ray.direction});
            ++counts[got.hits];
            if (!s.is_float && !has_wider_reference<double>()) continue;
            if (norm(ray.direction) == 0) {
                s.expect(!got.hits && !got.clips, "a zero direction misses");
            } else if (s.kind == Kind::polygon) {
                check_polygon(s, solid, ray, t_max, got);
            } else {
                check_clip(s, solid, ray, t_max, got);
                if (has_raycast(s)) check_hit(s, solid, ray, t_max, got);
            }
            const double unit = units[1 + i];
            for (const double speed : {unit, 1.0}) {
                const ExactRay other{ray.origin * unit, ray.direction * speed};
                const RayAnswers resized = s.queries().along_ray(s.scaled_by(unit), other, t_max * unit / speed);
                s.expect(resized.hits == got.hits && resized.clips == got.clips, "the unit does not matter to a ray",
                         {ray.origin, ray.direction, {unit, speed, t_max}});
            }
        }
    });
    CHECK(std::ranges::min(counts) > with_effort(3000));
}

TEST_CASE("a ray misses with NaN in any field of it, of the shape, or in t_max, and if it is infinite") {
    for_each_sample(12, [](const Sample& intact, Random& random) {
        const Solid solid(intact);
        const Exact origin = intact.draw_point(random, 3);
        const ExactRay ray{origin, intact.held(solid.corners[0] - origin)};
        const auto misses = [&](const Fields& fields, const ExactRay& r, double t_max) {
            const RayAnswers got = intact.queries().along_ray(fields, r, t_max);
            return !got.hits && !got.clips && got.t == 0 && norm(got.point) == 0 && norm(got.normal) == 0;
        };
        intact.expect(misses(intact.fields, ray, not_a_number), "a NaN t_max misses");
        intact.expect(misses(intact.fields, ray, -1), "a negative t_max misses");
        for (std::size_t i = 0; i < intact.fields.size(); ++i) {
            Sample s = intact;
            s.fields[i] = not_a_number;
            s.expect(misses(s.fields, ray, unlimited), "a NaN shape is missed", {ray.origin, ray.direction});
        }
        for (int i = 0; i < 2 * intact.dimension; ++i) {
            ExactRay lost = ray;
            Exact& v = i % 2 == 0 ? lost.origin : lost.direction;
            (i < 2 ? v.x : i < 4 ? v.y : v.z) = not_a_number;
            intact.expect(misses(intact.fields, lost, unlimited), "a NaN ray misses", {lost.origin, lost.direction});
            (i < 2 ? v.x : i < 4 ? v.y : v.z) = std::numeric_limits<long double>::infinity();
            intact.expect(misses(intact.fields, lost, unlimited), "an infinite ray misses",
                          {lost.origin, lost.direction});
        }
    });
}

TEST_CASE("a ray along a face of a box enters and leaves it, whatever the signs of its zeros") {
    const Fields corners{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    for (const bool is_float : {true, false}) {
        for (const Sample& box : {Sample{Kind::aabb, 3, is_float, {0, 0, 0, 1, 1, 1}},
                                  Sample{Kind::obb, 3, is_float, {0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0, 0, 0, 1}},
                                  Sample{Kind::hull, 3, is_float, corners}}) {
            for (int i = 0; i < 4; ++i) {
                const ExactRay ray{{i < 2 ? 0.0 : 1.0, 0.5, -1}, {i % 2 == 0 ? 0.0 : -0.0, 0, 1}};
                const RayAnswers got = box.queries().along_ray(box.fields, ray, unlimited);
                CAPTURE(box.kind, is_float, i);
                CHECK(close_to(Exact{got.t, got.enter, got.exit}, {1, 1, 2}, box.kind == Kind::hull ? 1e-14 : 0));
                if (box.kind != Kind::hull) CHECK(close_to(got.normal, {0, 0, -1}, 0));
            }
        }
    }
}

TEST_CASE("rays by hand") {
    struct Case {
        Kind kind;
        int dimension;
        Fields fields;
        ExactRay ray;
        double t;
        Exact normal;
    };
    const Fields upright{0, 0, 0, 0, 4, 0, 1};
    const Case cases[] = {
        {Kind::capsule, 3, upright, {{-5, 2, 0}, {2, 0, 0}}, 2, {-1, 0, 0}},
        {Kind::capsule, 3, upright, {{0.6, 9, 0}, {0, -1, 0}}, 4.2, {0.6, 0.8, 0}},
        {Kind::capsule, 3, upright, {{0, 1, 0}, {0, 1, 0}}, 4, {0, 1, 0}},
        {Kind::capsule, 3, upright, {{1, -3, 0}, {0, 1, 0}}, 3, {1, 0, 0}},
        {Kind::capsule, 3, {0, -1, 0, 0, 1, 0, 0.005}, {{0.003, 0, 40}, {0, 0, -1}}, 39.996, {0.6, 0, 0.8}},
        {Kind::aabb, 2, {1, 1, 3, 2}, {{2, 1.5, 0}, {-4, 0, 0}}, 0.25, {-1, 0, 0}},
        {Kind::obb, 2, {5, 0, 2, 1, 90}, {{0, 1.5, 0}, {1, 0, 0}}, 4, {-1, 0, 0}},
        {Kind::sphere, 2, {0, 0, 5}, {{-9, 3, 0}, {1, 0, 0}}, 5, {-0.8, 0.6, 0}},
        {Kind::segment, 2, {0, 0, 4, 0}, {{1, -2, 0}, {0, 1, 0}}, 2, {0, 1, 0}},
        {Kind::triangle, 2, {0, 0, 0, 3, 4, 0}, {{2, 1, 0}, {0, 1, 0}}, 0.5, {0.6, 0.8, 0}},
        {Kind::polygon, 2, {0, 0, 8, 0, 8, 6, 4, 3, 0, 6}, {{4, 4.5, 0}, {1, 0, 0}}, 2, {-0.6, 0.8, 0}},
    };
    for (const bool is_float : {true, false}) {
        for (const Case& c : cases) {
            const RayAnswers got = Sample{c.kind, c.dimension, is_float, {}}.queries().along_ray(c.fields, c.ray, 99);
            CAPTURE(c.kind, c.t, is_float);
            CHECK(close_to(got.t, c.t, 2e-7 * c.t));
            CHECK(close_to(got.normal, c.normal, c.t > 30 ? 1e-3 : 1e-6));
        }
    }
}
