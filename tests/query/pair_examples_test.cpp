// Collision queries on cases that are worked by hand.
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

#include <raum/geometry/transformed.hpp>
#include <raum/query/contact.hpp>
#include <raum/query/distance.hpp>
#include <raum/query/overlaps.hpp>
#include <raum/query/sweep.hpp>

#include <algorithm>
#include <array>
#include <vector>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

/// The example in docs/queries.md.
struct Cylinder {
    Vec3f center;
    float radius, half_height;
};

constexpr Vec3f support_point(const Cylinder& c, const Vec3f& direction) {
    const Vec2f rim = normalize(direction.xz()) * c.radius;
    return c.center + Vec3f{rim.x, direction.y < 0 ? -c.half_height : c.half_height, rim.y};
}

constexpr Aabbf cube{{-1, -1, -1}, {1, 1, 1}};
constexpr Planef ground{{0, 1, 0}, 0};
constexpr std::array<Vec3f, 4> corner{{{0, 0, 0}, {3, 0, 0}, {0, 3, 0}, {0, 0, 3}}};
/// A U that opens upward, with a notch from x = 2 to 4 and down to y = 2.
constexpr std::array<Vec2f, 8> cup_points{{{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}}};
constexpr PolygonViewf cup{cup_points};

static_assert(overlaps(Trianglef{{0, 0, 0}, {5, 0, 0}, {0, 5, 0}}, cube));
static_assert(distance(Capsulef{{4, 0, 0}, {9, 0, 0}, 1}, cube) == 2);
static_assert(distance(Cylinder{{0, 5, 0}, 1, 2}, ground) == 3);
static_assert(closest_points(HullViewf{corner}, Vec3f{3, 3, 3}).on_a == Vec3f{1, 1, 1});
static_assert(contact_between(Segmentf{{0, 0.5f, 0}, {0, 5, 0}}, cube).value().depth == 0.5f);
static_assert(sweep(Spheref{{0, 4, 0}, 1}, {0, -8, 0}, cube).t == 0.25f);
static_assert(sweep(Circlef{{3, 7}, 0.5f}, {0, -9}, cup).t == 0.5f);
static_assert(slide(Vec3f{1, -2, 3}, {0, 5, 0}) == Vec3f{1, 0, 3});
static_assert(noexcept(overlaps(cube, ground)) && noexcept(distance(cube, ground)) &&
              noexcept(closest_points(cube, ground)) && noexcept(contact_between(cube, ground)) &&
              noexcept(sweep(cube, {}, ground)));

/// A triangle with a radius of a half round it.
struct Pillow {
    Triangled core;
};

Vec3d support_point(const Pillow& pillow, const Vec3d& direction) {
    Vec3d best = pillow.core.a;
    for (const Vec3d& other : {pillow.core.b, pillow.core.c}) {
        if (dot(other, direction) > dot(best, direction)) best = other;
    }
    return best + normalize(direction) / 2;
}

}  // namespace

TEST_CASE("the distance of segments that are parallel, almost so, or of no length") {
    const Segmentf base{{0, 0, 0}, {2, 0, 0}};
    CHECK(distance(base, Segmentf{{1, 1, 0}, {3, 1, 0}}) == 1);
    CHECK(distance(base, Segmentf{{5, 4, 0}, {7, 4, 0}}) == 5);
    CHECK(distance(base, Segmentf{{1, 3, 0}, {1, 3, 0}}) == 3);
    for (float tilt = 1; tilt > 1e-12f; tilt /= 4) {
        CAPTURE(tilt);
        CHECK(close_to(distance(base, Segmentf{{0, 1, -tilt}, {3, 1, 2 * tilt}}), 1));
        CHECK(close_to(distance(base, Segmentf{{0, 3 * tilt, 0}, {2, tilt, 0}}), tilt, 1e-6));
    }
}

TEST_CASE("a turned cube reaches cos 30 + sin 30 from its centre") {
    const auto turned_at = [](float x) { return Obbf{{x, 0, 0}, {1, 1, 1}, Quatf::rotation_y(30_deg)}; };
    CHECK(overlaps(cube, turned_at(2.3f)));
    CHECK_FALSE(overlaps(cube, turned_at(2.4f)));
    CHECK(close_to(distance(cube, turned_at(2.4f)), 2.4 - 2.3660254));
    const Contact<float> contact = contact_between(cube, turned_at(2.3f)).value();
    CHECK(close_to(contact.depth, 2.3660254 - 2.3));
    CHECK(close_to(contact.normal, {-1, 0, 0}));
}

TEST_CASE("a bullet hits a thin wall") {
    const Aabbf wall{{50, -1, -1}, {50.01f, 1, 1}};
    const auto hit = sweep(Spheref{{0, 0, 0}, 0.005f}, {100, 0, 0}, wall);
    CHECK(close_to(hit.t, 0.49995));
    CHECK(close_to(hit.point, {50, 0, 0}));
    CHECK(close_to(hit.normal, {-1, 0, 0}));
    CHECK(sweep(Vec3f{0, 0, 0}, {100, 0, 0}, wall).t == 0.5f);
    CHECK(sweep(Vec3f{0, 0, 0}, {100, 0, 0}, Trianglef{{50, -1, -1}, {50, 1, -1}, {50, 0, 1}}).t == 0.5f);
    CHECK_FALSE(sweep(Spheref{{0, 0, 0}, 0.005f}, {49, 0, 0}, wall));
    CHECK_FALSE(sweep(Spheref{{0, 1.01f, 0}, 0.005f}, {100, 0, 0}, wall));
}

TEST_CASE("a bullet of no size cannot slip between triangles that share an edge") {
    Random random(1);
    int slipped = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3f a = random.vector<Vec3f>();
        const Vec3f b = random.vector<Vec3f>();
        const Vec3f side = any_orthogonal(b - a);
        const Vec3f aim = lerp(a, b, random.scalar<float>(0.1, 0.9));
        const Vec3f start = aim + normalize(cross(b - a, side)) * 2 + random.vector<Vec3f>();
        bool hit = false;
        for (const Vec3f& c : {a + side, a - side})
            hit = hit || sweep(start, (aim - start) * 2, Trianglef{a, b, c}).hit;
        slipped += hit ? 0 : 1;
    }
    CHECK(slipped == 0);
}

TEST_CASE("a contact is halfway between the deepest points, and its normal moves the first shape out") {
    const Spheref ball{{0, 1.5f, 0}, 1};
    CHECK(contact_between(ball, cube) == Contact<float>{{0, 0.75f, 0}, {0, 1, 0}, 0.5f});
    CHECK(contact_between(cube, ball) == Contact<float>{{0, 0.75f, 0}, {0, -1, 0}, 0.5f});
    CHECK(contact_between(Spheref{{0, 2, 0}, 1}, cube) == Contact<float>{{0, 1, 0}, {0, 1, 0}, 0});
    CHECK(contact_between(Spheref{{0, -0.5f, 0}, 1}, ground) == Contact<float>{{0, 0.25f, 0}, {0, -1, 0}, 0.5f});
    CHECK_FALSE(contact_between(Spheref{{0, 2.001f, 0}, 1}, cube).has_value());
}

TEST_CASE("a shape that starts overlapped hits at once only if it moves deeper") {
    const Spheref ball{{0, 1.5f, 0}, 1};
    CHECK(sweep(ball, {1, -1, 0}, cube) == Hit<float, 3>{true, 0, {0, 1, 0}, {0, 1, 0}});
    CHECK_FALSE(sweep(ball, {1, 0, 0}, cube));
    CHECK_FALSE(sweep(ball, {0, 1, 0}, cube));
    CHECK_FALSE(sweep(ball, {0, 0, 0}, cube));
}

TEST_CASE("a user's cylinder joins by its support function") {
    const Cylinder can{{0, 0, 0}, 5, 1};
    CHECK(close_to(distance(can, Spheref{{4.8f, 5, 6.4f}, 1}), 4, 1e-5));
    CHECK(close_to(sweep(can, {6, 0, 8}, Spheref{{6, 0, 8}, 1}).t, 0.4, 1e-5));
    CHECK(close_to(contact_between(can, Spheref{{2.7f, 0, 3.6f}, 0.25f}).value().depth, 0.75, 1e-5));
}

TEST_CASE("a hull with more corners than the search for a contact can hold") {
    Random random(2);
    std::vector<Vec3f> points(2000);
    for (Vec3f& p : points) p = random.unit_vector<Vec3f>();
    for (int i = 0; i < 20; ++i) {
        const Vec3f inside = random.unit_vector<Vec3f>() * (0.04f * static_cast<float>(i));
        const Contact<float> contact = contact_between(inside, HullViewf{points}).value();
        long double reach = 0;
        for (const Vec3f& p : points) reach = std::max(reach, inner(exact(p) - exact(inside), exact(contact.normal)));
        CHECK(close_to(contact.depth, reach));
        // The hull is inside the unit sphere, so its way out is shorter.
        CHECK(contact.depth < 1 - length(inside));
    }
}

TEST_CASE("a concave polygon is solid, and its notch is not") {
    CHECK(distance(Circlef{{3, 5}, 0.25f}, cup) == 0.75f);
    CHECK(overlaps(Circlef{{1, 4}, 0.25f}, cup));
    CHECK(overlaps(cup, Circlef{{3, 3}, 50}));

    const std::array<Vec2f, 4> dart{{{2.5f, 3}, {3, 4}, {3.5f, 3}, {3, 9}}};
    CHECK(distance(cup, PolygonViewf{dart}) == 0.5f);
    CHECK(sweep(PolygonViewf{dart}, {0, -4}, cup).t == 0.25f);
}

TEST_CASE("a contact with a concave polygon is no deeper than the overlap") {
    const Vec2f outline[] = {{0, 0}, {8, 0}, {8, 7}, {4, 4}, {0, 7}};
    const PolygonViewf notched{outline};
    const auto push = [&](const Vec2f& center, float radius) {
        const Contact2f contact = contact_between(Circlef{center, radius}, notched).value_or(Contact2f{});
        return contact.normal * contact.depth;
    };
    CHECK(close_to(push({2.3f, 5.9f}, 1), {0.3f, 0.4f}, 1e-5));     // 0.5 from one side of the notch
    CHECK(close_to(push({4, 4.5f}, 0.8f), {0, 0.5f}, 1e-5));        // between both sides
    CHECK(close_to(push({1.7f, 5.1f}, 0.5f), {0.6f, 0.8f}, 1e-5));  // with its centre inside
    CHECK(close_to(push({2, 5.5f}, 0.5f), {0.3f, 0.4f}, 1e-5));     // with its centre on the outline

    for (int drop = 1; drop < 40; ++drop) {
        Vec2f position{0.2f * static_cast<float>(drop), 9};
        for (int frame = 0; frame < 200; ++frame) {
            position.y -= 0.1f;
            const Vec2f out = push(position, 0.2f);
            REQUIRE(length(out) < 0.101f);
            position += out;
        }
        CHECK(close_to(position, {4, 4.25f}, 1e-4));
    }
}

TEST_CASE("a shape inside a concave polygon can leave, and cannot go deeper") {
    const Circlef ball{{3, 1.75f}, 0.5f};
    CHECK(sweep(ball, {0, -1}, cup) == Hit<float, 2>{true, 0, {3, 2}, {0, 1}});
    CHECK_FALSE(sweep(ball, {0, 3}, cup));
    // It leaves one arm, and meets the other.
    CHECK(sweep(Circlef{{1.75f, 4}, 0.125f}, {4.25f, 0}, cup) == Hit<float, 2>{true, 0.5f, {4, 4}, {-1, 0}});
    CHECK(sweep(Vec2f{3, 2}, {0, -1}, cup).normal == Vec2f{0, 1});
    CHECK_FALSE(sweep(Vec2f{3, 2}, {0, 1}, cup));
    CHECK(sweep(Vec2f{3, 0}, {0, 1}, cup).normal == Vec2f{0, -1});
    CHECK_FALSE(sweep(Vec2f{3, 0}, {0, -1}, cup));
    CHECK(sweep(cup, {0, 1}, ball).normal == Vec2f{0, -1});
}

TEST_CASE("a sweep at a plane with a subnormal normal has a t in range, or misses") {
    const double tiny = 2 * std::numeric_limits<double>::denorm_min();
    const Hit<double> hit = sweep(Capsuled{{-tiny, -2, 0}, {tiny, 0, 0}, 0}, {0, 0, -1}, Planed{{0, 0, tiny}, 0});
    CHECK((hit.t >= 0 && hit.t <= 1));
}

TEST_CASE("a point on the edge of a hull is on it, though the hull's points are almost in line") {
    Random random(5);
    double worst = 0;
    for (int round = 0; round < 300; ++round) {
        const auto turn = random.unit_vector<Quatd>();
        std::vector<Vec3d> points;
        for (int i = 0; i < 20; ++i) {
            // Five points on each of the four long edges of a box.
            const Vec3d at(Vec3i{i % 5 - 2, i / 5 % 2, i / 10});
            points.push_back(turn * (at + random.vector<Vec3d>() * 1e-11));
        }
        for (const double x : {-1.0, -0.3, 0.0, 1.0}) {
            const Vec3d p = turn * Vec3d{x, 0, 0};
            const auto [on_hull, on_point] = closest_points(HullViewd{points}, p);
            worst = std::max({worst, distance(HullViewd{points}, p), distance(on_hull, p), distance(on_point, p)});
        }
    }
    CHECK(worst <= 1e-9);
}

TEST_CASE("in double, a gap of 128 epsilon of the largest coordinate is never touching") {
    Random random(6);
    for (int round = 0; round < 200; ++round) {
        const auto turn = random.unit_vector<Quatd>();
        const Vec3d across = turn * Vec3d::unit_x();
        const Obbd box{random.unit_vector<Vec3d>() * 0.05, Vec3d::splat(0.005), turn};
        const Aabbd bounds = expanded(bounds_of(box), 0.01);
        const double gap = 128 * 0x1p-52 * max_component(component_max(bounds.max, -bounds.min));
        const Vec3d on_face = box.center + across * 0.005;
        const auto check = [&](const auto& touching) {
            REQUIRE(overlaps(box, touching));
            REQUIRE(distance(box, transformed(Posed{across * gap, {}}, touching)) > 0);
        };
        check(Obbd{on_face + across * 0.005, box.half_extents, turn});
        check(Capsuled{on_face + across * 0.002, on_face + across * 0.004, 0.002});
    }
}

TEST_CASE("a hull that is swept at a line from very far meets it in the right point") {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        // An edge of the hull crosses the line at right angles, in `point`.
        const auto turn = random.unit_vector<Quatd>();
        const Vec3d point = random.vector<Vec3d>();
        const Vec3d way = turn * Vec3d{random.scalar<double>(), -1, random.scalar<double>()} * 30000;
        std::array<Vec3d, 4> corners{{{0, 0, -0.3}, {0, 0, 0.7}, {0.2, 1, 0}, {-0.3, 1, 0.1}}};
        for (Vec3d& p : corners) p = turn * p + point - way;
        const Rayd ray{point - turn * Vec3d::unit_x(), turn * Vec3d::unit_x()};
        const Hit<double> hit = sweep(HullViewd{corners}, way * 2, ray);
        REQUIRE(close_to(hit.t, 0.5, 1e-13));
        REQUIRE(close_to(hit.point, point, 1e-9));
        REQUIRE(close_to(sweep(ray, way * -2, HullViewd{corners}).point, point - way, 1e-9));
    }
}

TEST_CASE("a ray that starts square to a curved shape's nearest point has its distance, in double") {
    const Pillow pillow{{{0.15802051811625728, -0.66338097746407365, 0.88597697181872614},
                         {1.3683867996984942, 0.045306278962617685, 0.35421025888231233},
                         {-0.19374841129342882, 0.49250204753390092, 0.68549492069320794}}};
    const Rayd ray{{0.23938877442765386, -1.3272656343730858, 0.65655079810341888},
                   {-0.22476030996406454, -0.34276521875022209, 0.91213749395580157}};
    CHECK(abs(distance(ray, pillow) + 0.5 - distance(ray, pillow.core)) < 1e-11);
}
