#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/query/intersect.hpp>

using namespace raum;
using namespace raum::test;

static_assert(std::is_trivially_copyable_v<Intersection<float>>);
static_assert(intersect(Linef{{0, 0, 0}, {1, 0, 0}}, Planef{{1, 0, 0}, -2}).t == 2);

namespace {

/// What two segments of whole coordinates and some length have in common.
Meet meet_of(const Exact& a, const Exact& b, const Exact& c, const Exact& d) {
    const Exact n = across(b - a, d - c);
    if (norm(n) > 0) {
        const long double s = inner(across(c - a, d - c), n), t = inner(across(c - a, b - a), n);
        return inner(c - a, n) == 0 && std::min(s, t) >= 0 && std::max(s, t) <= inner(n, n) ? Meet::point : Meet::none;
    }
    if (norm(across(c - a, b - a)) > 0) return Meet::none;
    const long double s = inner(c - a, b - a), t = inner(d - a, b - a);
    const long double shared = std::min(std::max(s, t), inner(b - a, b - a)) - std::max(std::min(s, t), 0.0L);
    return shared < 0 ? Meet::none : shared == 0 ? Meet::point : Meet::coincident;
}

template <std::floating_point T>
void expect(const Intersection<T>& x, Meet kind, const Vec3d& point = {}, const Vec3d& second_point = {}) {
    CHECK(x.kind == kind);
    CHECK(static_cast<bool>(x) == (kind != Meet::none));
    CHECK(close_to(x.point, point));
    CHECK(close_to(x.second_point, second_point));
}

}  // namespace

TEMPLATE_TEST_CASE("segments of whole coordinates meet as in exact arithmetic, in any unit", "", float, double) {
    using T = TestType;
    Random random(8);
    for (int i = 0; i < 20000; ++i) {
        const double size = units[i % 3];
        auto a = scaled(on_grid<Segment<T>>(random, 1 + i % 4), size);
        auto b = scaled(on_grid<Segment<T>>(random, 1 + i % 4), size);
        if (i % 5 != 0) {
            for (Vec3<T>* p : {&a.a, &a.b, &b.a, &b.b}) p->z = p->x - p->y;
        }
        CAPTURE(a, b);
        const Intersection<T> x = intersect(a, b);
        if (a.a == a.b || b.a == b.b) {
            const long double gap = a.a == a.b ? segment_distance(exact(b.a), exact(b.b), exact(a.a))
                                               : segment_distance(exact(a.a), exact(a.b), exact(b.a));
            REQUIRE(x.kind == (gap < 1e-9L * size ? Meet::point : Meet::none));
        } else {
            REQUIRE(x.kind == meet_of(exact(a.a), exact(a.b), exact(b.a), exact(b.b)));
        }
        if (!x) continue;
        REQUIRE(close_to(x.point, a.point_at(x.t), 32 * eps<T> * size));
        REQUIRE(segment_distance(exact(b.a), exact(b.b), exact(x.second_point)) <= 32 * eps<T> * size);
    }
}

TEMPLATE_TEST_CASE("lines and rays meet in nothing, a point or a stretch", "", float, double) {
    using T = TestType;
    const Line<T> axis{{0, 0, 0}, {2, 0, 0}};
    const std::pair<Line<T>, Meet> cases[] = {{{{3, 1, 0}, {0, 1, 0}}, Meet::point},
                                              {{{3, 1, 1}, {0, 1, 0}}, Meet::none},
                                              {{{3, 1, 0}, {1, 0, 0}}, Meet::none},
                                              {{{3, 0, 0}, {-1, 0, 0}}, Meet::coincident}};
    for (const auto& [line, kind] : cases) CHECK(intersect(axis, line).kind == kind);
    const Ray<T> ray{{1, 0, 0}, {1, 0, 0}};
    expect(intersect(ray, Ray<T>{{4, 0, 0}, {-1, 0, 0}}), Meet::coincident, {1, 0, 0}, {4, 0, 0});
    expect(intersect(ray, Ray<T>{{4, 0, 0}, {1, 0, 0}}), Meet::coincident, {4, 0, 0}, {4, 0, 0});
    expect(intersect(ray, Ray<T>{{1, 0, 0}, {-1, 0, 0}}), Meet::point, {1, 0, 0}, {1, 0, 0});
    expect(intersect(ray, Ray<T>{{0, 0, 0}, {-1, 0, 0}}), Meet::none);
    CHECK(intersect(Segment<T, 2>{{0, 0}, {4, 4}}, Line<T, 2>{{0, 2}, {1, -1}}).point == Vec2<T>{1, 1});
}

TEMPLATE_TEST_CASE("segments of whole coordinates meet planes and spheres as in exact arithmetic, in any unit", "",
                   float, double) {
    using T = TestType;
    Random random(9);
    for (int i = 0; i < 20000; ++i) {
        const double size = units[i % 3];
        const auto segment = scaled(on_grid<Segment<T>>(random, 3), size);
        const auto normal = on_grid<Vec3<T>>(random, 3);
        const auto p = scaled(on_grid<Vec3<T>>(random, 1), size);
        const Sphere<T> sphere{p, static_cast<T>(i % 4 * size)};
        CAPTURE(segment, normal, sphere);
        const Exact a = exact(segment.a) - exact(p), b = exact(segment.b) - exact(p), n = exact(normal);

        // The roots in [0, 1] of the squared distance from the centre, less the squared radius.
        const long double square = sphere.radius * sphere.radius;
        const long double at_a = inner(a, a) - square, at_b = inner(b, b) - square;
        const bool turns = inner(a, b - a) < 0 && inner(b, b - a) > 0;
        const long double at_turn = inner(across(a, b), across(a, b)) - square * inner(b - a, b - a);
        int roots = at_a * at_b <= 0;
        if (turns) roots = at_turn < 0 ? (at_a >= 0) + (at_b >= 0) : at_turn == 0;
        const Intersection<T> x = intersect(segment, sphere);
        REQUIRE(x.kind == (roots == 0 ? Meet::none : roots == 1 ? Meet::point : Meet::two_points));
        if (x) REQUIRE(std::abs(norm(exact(x.second_point) - exact(p)) - sphere.radius) <= 16 * eps<T> * size);

        if (norm(n) == 0 || norm(b - a) == 0) continue;
        const long double from = inner(n, a), to = inner(n, b);
        const Intersection<T> y = intersect(segment, Plane<T>::from_point_normal(p, normal));
        REQUIRE(y.kind == (from * to > 0 ? Meet::none : from == to ? Meet::coincident : Meet::point));
        if (y.kind == Meet::point) REQUIRE(close_to(y.t, from / (from - to), 32 * eps<T>));
    }
}

TEMPLATE_TEST_CASE("a segment that ends where it is tangent to a sphere touches it", "", float, double) {
    using T = TestType;
    Random random(10);
    for (int i = 0; i < 500; ++i) {
        const auto p = random.unit_vector<Vec3<T>>();
        const Segment<T> segment{p + cross(p, random.unit_vector<Vec3<T>>()), p};
        CAPTURE(segment);
        REQUIRE(intersect(segment, Sphere<T>{{0, 0, 0}, 1}).kind == Meet::point);
    }
}

TEMPLATE_TEST_CASE("two and three planes meet in every way", "", float, double) {
    using T = TestType;
    const Plane<T> x{{1, 0, 0}, -1}, y{{0, 1, 0}, -2}, z{{0, 0, 1}, -3}, flipped{{-1, 0, 0}, 1}, beside{{1, 0, 0}, 4};
    const auto two = [](const Plane<T>& a, const Plane<T>& b) { return intersect(a, b); };
    expect(two(x, y), Meet::line, {1, 2, 0}, {1, 2, 0});
    CHECK(two(x, y).line == Line<T>{{1, 2, 0}, {0, 0, 1}});
    expect(two(x, flipped), Meet::coincident, {1, 0, 0}, {1, 0, 0});
    expect(two(x, beside), Meet::none);

    const auto three = [](const Plane<T>& a, const Plane<T>& b, const Plane<T>& c) { return intersect(a, b, c); };
    expect(three(x, y, z), Meet::point, {1, 2, 3}, {1, 2, 3});
    expect(three(x, y, Plane<T>::from_point_normal({1, 2, 9}, {1, 3, 0})), Meet::line, {1, 2, 0}, {1, 2, 0});
    expect(three(x, flipped, y), Meet::line, {1, 2, 0}, {1, 2, 0});
    expect(three(x, flipped, x), Meet::coincident, {1, 0, 0}, {1, 0, 0});
    expect(three(x, y, Plane<T>::from_point_normal({0, 0, 0}, {1, 1, 0})), Meet::none);
    expect(three(x, beside, y), Meet::none);
    expect(three(x, flipped, beside), Meet::none);

    CHECK(nan_misses(x, [&](const Plane<T>& p) { return two(p, y) || two(y, p); }));
    CHECK(nan_misses(x, [&](const Plane<T>& p) { return three(p, y, z) || three(y, p, z) || three(y, z, p); }));
}

TEMPLATE_TEST_CASE("NaN meets nothing", "", float, double) {
    using T = TestType;
    const Segment<T> segment{{-2, 0, 0}, {2, 0, 0}};
    const auto check = [&](const Flat auto& shape) {
        CHECK(nan_misses(shape, [&](const Flat auto& s) { return intersect(segment, s); }));
        CHECK(nan_misses(segment, [&](const Segment<T>& s) { return intersect(s, shape); }));
    };
    check(segment);
    check(Plane<T>{{1, 0, 0}, 0});
    check(Sphere<T>{{0, 0, 0}, 1});
}

TEST_CASE("a segment of no length meets a plane only if it lies in it") {
    const Planef ground{{0, 1, 0}, -2};
    const Vec3f on{1, 2, 3}, above{1, 3, 3};
    CHECK(intersect(Segmentf{on, on}, ground) == Intersection<float>{Meet::point, on, on});
    CHECK(!intersect(Segmentf{above, above}, ground));
}
