// The reference is the hull of many points of the rims, which goes through none of the solids' own code.
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/solids.hpp>

#include <limits>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

constexpr int rim_points = 128;
/// How far the hull of the rim points stays inside a solid of radius 1: 1 - cos(pi / rim_points).
constexpr float facet_depth = 3.1e-4f;

template <class S>
std::vector<Vec3f> rims_of(const S& solid) {
    const auto& [a, b, radius] = solid;
    const auto [u, v] = orthonormal_basis(a == b ? Vec3f::unit_y() : normalize(b - a));
    std::vector<Vec3f> points;
    for (int i = 0; i < rim_points; ++i) {
        const auto [sine, cosine] = sincos(degrees(360.0f * static_cast<float>(i) / rim_points));
        const Vec3f spoke = (u * cosine + v * sine) * radius;
        points.insert(points.end(), {std::is_same_v<S, Conef> ? a : a + spoke, b + spoke});
    }
    return points;
}

/// Some are flat, thin, or along an axis.
template <class S>
S random_solid(Random& random) {
    const Vec3f a = random.vector<Vec3f>();
    const int kind = random.integer(0, 9);
    const Vec3f span = kind == 0 ? Vec3f::zero() : kind < 4 ? Vec3f::unit(kind - 1) : random.vector<Vec3f>();
    return {a, a + span, kind == 4 ? 0.01f : random.scalar<float>(0.1, 1)};
}

template <class A, class B>
float signed_gap(const A& a, const B& b) {
    const auto contact = contact_between(a, b);
    return contact ? -contact->depth : distance(a, b);
}

}  // namespace

TEMPLATE_TEST_CASE("a solid is as far from a point as the hull of its rims", "", Cylinderf, Conef) {
    Random random(11);
    for (int i = 0; i < with_effort(150); ++i) {
        const auto solid = random_solid<TestType>(random);
        const std::vector<Vec3f> rims = rims_of(solid);
        const Vec3f p = center_of(solid) + random.vector<Vec3f>() * (i % 2 == 0 ? 0.3f : 1.5f);
        CAPTURE(solid, p);
        const float gap = signed_distance(solid, p);
        REQUIRE(close_to(gap, signed_distance(HullViewf{rims}, p), facet_depth));
        REQUIRE(contains(solid, p) == (gap <= 0));
        const Vec3f nearest = closest_point(solid, p);
        REQUIRE(close_to(distance(nearest, p), max(gap, 0.0f), 1e-6));
        REQUIRE(contains(solid, nearest));
    }
}

TEMPLATE_TEST_CASE("a ray meets a solid on its surface, and never later than the hull of its rims", "", Cylinderf,
                   Conef) {
    Random random(12);
    int hits = 0;
    for (int i = 0; i < with_effort(300); ++i) {
        const auto solid = random_solid<TestType>(random);
        const std::vector<Vec3f> rims = rims_of(solid);
        const Vec3f target = center_of(solid) + random.vector<Vec3f>() * solid.radius;
        const Vec3f direction = i % 3 == 0 ? Vec3f::unit(random.integer(0, 2)) : random.unit_vector<Vec3f>();
        const Rayf ray{target - direction * (i % 4 == 0 ? 0.0f : 5.0f), direction};
        CAPTURE(solid, ray);
        const auto span = clip(ray, solid);
        const Hitf hit = raycast(ray, solid);
        REQUIRE(span.has_value() == hit.hit);
        if (const auto inner = clip(ray, HullViewf{rims})) {
            REQUIRE(span);
            REQUIRE(span->enter <= inner->enter + 1e-4f);
            REQUIRE(span->exit >= inner->exit - 1e-4f);
        }
        if (!hit) continue;
        ++hits;
        REQUIRE(hit.t == (span->enter > 0 ? span->enter : span->exit));
        REQUIRE(abs(signed_distance(solid, hit.point)) < 2e-6f);
        REQUIRE(close_to(signed_distance(solid, hit.point + hit.normal), 1.0f, 1e-5));
    }
    CHECK(hits > with_effort(300) / 4);
}

TEST_CASE("rays along the faces of a solid, from its surface, and through its tip") {
    constexpr Cylinderf drum{{0, 0, 0}, {0, 2, 0}, 1};
    constexpr Conef hat{{0, 2, 0}, {0, 0, 0}, 1};
    static_assert(raycast(Rayf{{0, 5, 0}, {0, -1, 0}}, drum) == Hitf{true, 3, {0, 2, 0}, {0, 1, 0}});
    CHECK(raycast(Rayf{{1, 5, 0}, {0, -1, 0}}, drum).t == 3);
    CHECK(close_to(raycast(Rayf{{-3, 2, 0}, {1, 0, 0}}, drum).t, 2.0f, 1e-6));
    CHECK(raycast(Rayf{{1, 1, 0}, {-1, 0, 0}}, drum) == Hitf{true, 0, {1, 1, 0}, {1, 0, 0}});
    CHECK(raycast(Rayf{{0, 5, 0}, {0, -1, 0}}, hat) == Hitf{true, 3, {0, 2, 0}, {0, 1, 0}});
    CHECK(close_to(raycast(Rayf{{3, 1, 0}, {-1, 0, 0}}, hat).normal, normalize(Vec3f{2, 1, 0}), 1e-6));
    CHECK(close_to(raycast(Rayf{{-3, 0, 0}, {1, 0, 0}}, Conef{{0, 0, 0}, {0, 0, 0}, 1}).t, 2.0f, 1e-6));
    CHECK(close_to(raycast(Rayf{{1e6f, 1, 0}, {-1, 0, 0}}, drum).t, 999999.0f, 0));
    // The mirror image of the cone, beyond its tip, is no part of it.
    CHECK_FALSE(raycast(Rayf{{3, 3, 0}, {-1, 0, 0}}, hat));
    CHECK_FALSE(raycast(Rayf{{0, 5, 0}, {0, -1, 0}}, drum, 2.9f));
    CHECK_FALSE(raycast(Rayf{{0, 1, 0}, {0, 0, 0}}, drum));
}

TEMPLATE_TEST_CASE("a solid meets other shapes as the hull of its rims does", "", Cylinderf, Conef) {
    Random random(13);
    for (int i = 0; i < with_effort(25); ++i) {
        const auto solid = random_solid<TestType>(random);
        const auto other = random_solid<Cylinderf>(random);
        const std::vector<Vec3f> rims = rims_of(solid);
        const std::vector<Vec3f> other_rims = rims_of(other);
        const HullViewf hull{rims};
        const Obbf box{other.a, {0.3f, 0.5f, 0.7f}, Quatf::from_xyzw(random.unit_vector<Vec4f>())};
        CAPTURE(solid, other, box);
        REQUIRE(close_to(signed_gap(solid, box), signed_gap(hull, box), 2 * facet_depth));
        REQUIRE(close_to(signed_gap(solid, other), signed_gap(hull, HullViewf{other_rims}), 3 * facet_depth));
        REQUIRE(overlaps(solid, other) == (distance(other, solid) == 0));

        const Vec3f motion = random.unit_vector<Vec3f>() * 8;
        const Obbf start{center_of(solid) - motion / 2, box.half_extents, box.rotation};
        const Hitf hit = sweep(start, motion, solid);
        REQUIRE(hit);
        REQUIRE(abs(signed_gap(Obbf{start.center + motion * hit.t, box.half_extents, box.rotation}, solid)) < 1e-5f);
    }
}

TEST_CASE("a cylinder stands on a floor, slides along it and lies on it, also far from the origin") {
    for (const float x : {0.0f, 5000.0f}) {
        const Aabbf floor{{x - 10, -1, -10}, {x + 10, 0, 10}};
        const Cylinderf standing{{x, 0, 0}, {x, 2, 0}, 0.5f};
        CHECK(overlaps(standing, floor));
        CHECK_FALSE(sweep(standing, Vec3f{0.1f, 0, 0.05f}, floor));
        CHECK(close_to(sweep(standing, Vec3f{0.1f, -0.1f, 0}, floor).normal, Vec3f::unit_y(), 1e-6));
        const auto sunk = contact_between(Cylinderf{{x, 0.49f, 0}, {x + 1, 0.49f, 1}, 0.5f}, floor);
        REQUIRE(sunk);
        CHECK(close_to(sunk->normal, Vec3f::unit_y(), 1e-6));
        CHECK(close_to(sunk->depth, 0.01f, 1e-6));
    }
}

TEST_CASE("what contains a solid holds its rims") {
    constexpr Cylinderf drum{{0, 0, 0}, {0, 2, 0}, 1};
    CHECK(contains(bounds_of(drum), drum));
    CHECK(contains(Capsulef{drum.a, drum.b, 1.001f}, drum));
    CHECK(contains(drum, Conef{drum.b, drum.a, 1}));
    CHECK(contains(drum, Spheref{{0, 1, 0}, 1}));
    CHECK_FALSE(contains(Conef{drum.b, drum.a, 1}, drum));
    // It sticks out by 1e-4, between the points of the rim that are tried first.
    CHECK_FALSE(contains(Obbf{{0, 1, 0}, {0.9999f, 2, 2}, Quatf::rotation_y(degrees(20.0f))}, drum));
    CHECK(contains(Obbf{{0, 1, 0}, {1.0001f, 2, 2}, Quatf::rotation_y(degrees(20.0f))}, drum));
}

TEMPLATE_TEST_CASE("a solid that is empty or not finite meets nothing", "", Cylinderf, Conef) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const Spheref round{{0, 0, 0}, 5};
    for (const TestType& solid : {TestType{{0, 0, 0}, {0, 1, 0}, -1}, TestType{{0, 0, 0}, {0, 1, 0}, nan},
                                  TestType{{0, 0, 0}, {0, nan, 0}, 1}}) {
        CHECK_FALSE(overlaps(solid, round));
        CHECK_FALSE(overlaps(solid, Obbf{{0, 0, 0}, {5, 5, 5}}));
        CHECK_FALSE(raycast(Rayf{{0, 5, 0}, {0, -1, 0}}, solid));
        CHECK(contains(round, solid) == (solid.radius < 0));
        CHECK(is_finite(distance(solid, round)) == (solid.radius < 0));
    }
}
