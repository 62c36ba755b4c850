#include "clouds.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <limits>

using namespace raum;
using namespace raum::test;

TEST_CASE("rays meet a hull's faces, edges and corners, and run along them") {
    Random random(1);
    const ConvexHull cube = *ConvexHull::build(lattice(random, 2, {1, 1, 1}));
    CHECK(raycast(Rayf{{0.5f, 5, 0}, {0, -2, 0}}, cube) == Hitf{true, 2, {0.5f, 1, 0}, {0, 1, 0}});
    CHECK(raycast(Rayf{{0, 0, 0}, {0, 0, -1}}, cube) == Hitf{true, 1, {0, 0, -1}, {0, 0, -1}});
    CHECK(raycast(Rayf{{3, 3, 3}, {-1, -1, -1}}, cube).t == 2);
    CHECK(raycast(Rayf{{-4, 1, 1}, {1, 0, 0}}, cube) == Hitf{true, 3, {-1, 1, 1}, {-1, 0, 0}});
    CHECK(raycast(Rayf{{0, 1, 0}, {0, 1, 0}}, cube) == Hitf{true, 0, {0, 1, 0}, {0, 1, 0}});
    CHECK(clip(Rayf{{-4, 0, 0}, {1, 0, 0}}, cube) == RaySpan<float>{3, 5});
    CHECK_FALSE(raycast(Rayf{{-4, 1 + 0x1p-23f, 0}, {1, 0, 0}}, cube));
    CHECK_FALSE(raycast(Rayf{{-4, 0, 0}, {1, 0, 0}}, cube, 2.5f));
    CHECK_FALSE(raycast(Rayf{{-4, 0, 0}, {-1, 0, 0}}, cube));
    CHECK_FALSE(raycast(Rayf{{0, 0, 0}, {0, 0, 0}}, cube));
    CHECK_FALSE(raycast(Rayf{{0, 0, 0}, {std::numeric_limits<float>::quiet_NaN(), 1, 0}}, cube));

    const Transformf flattened{{0, 10, 0}, {}, {1, -0.5f, 1}};
    CHECK(raycast(Rayf{{0, 0, 0}, {0, 1, 0}}, placed(flattened, cube)) == Hitf{true, 9.5f, {0, 9.5f, 0}, {0, -1, 0}});
}

TEST_CASE("a built hull answers rays as a view of its points does") {
    Random random(2);
    int hits = 0;
    for (int i = 0; i < with_effort(66) + 11; ++i) {
        const Cloud cloud = any_cloud(random, i);
        const ConvexHull hull = *ConvexHull::build(cloud);
        for (int k = 0; k < 30; ++k) {
            CAPTURE(i, k);
            const Vec3f origin = center_of(hull) + random.vector<Vec3f>(-3, 3);
            const Rayf ray{origin, center_of(hull) + random.vector<Vec3f>() - origin};
            const Hitf hit = raycast(ray, hull), expected = raycast(ray, HullViewf{cloud});
            REQUIRE(hit.hit == expected.hit);
            const auto inside = clip(ray, hull);
            REQUIRE(inside.has_value() == hit.hit);
            if (!inside) continue;
            ++hits;
            CHECK(close_to(hit.t, expected.t, 1e-5));
            CHECK(hit.t == (inside->enter > 0 || hit.t == 0 ? inside->enter : inside->exit));
            if (length(origin) < 10 && volume_of(hull) > 0.01f) CHECK(close_to(hit.normal, expected.normal, 1e-4));
        }
    }
    CHECK(hits > 100);
}

TEST_CASE("placed hulls meet as views of their moved points do") {
    Random random(3);
    int contacts = 0, impacts = 0;
    for (int i = 0; i < with_effort(300) + 40; ++i) {
        CAPTURE(i);
        const Cloud first = any_cloud(random, i % 11), second = any_cloud(random, i % 5);
        const ConvexHull a = *ConvexHull::build(first), b = *ConvexHull::build(second);
        const Vec3f site = Vec3f::splat(i % 2 == 0 ? 0 : 1000);
        const double tolerance = i % 2 == 0 ? 2e-6 : 3e-4;
        const Posef at_a{site + random.vector<Vec3f>(-2, 2), any_turn(random)}, at_b{site, any_turn(random)};
        const Cloud moved_a = moved(at_a, first), moved_b = moved(at_b, second);
        const auto placed_a = placed(at_a, a), placed_b = placed(at_b, b);
        const HullViewf view_a{moved_a}, view_b{moved_b};

        CHECK(close_to(distance(placed_a, placed_b), distance(view_a, view_b), tolerance));
        const auto contact = contact_between(placed_a, placed_b), expected = contact_between(view_a, view_b);
        CHECK(close_to(contact ? contact->depth : 0, expected ? expected->depth : 0, tolerance));
        if (contact) {
            ++contacts;
            // Moved out along the normal, they touch at the point of contact.
            const Vec3f half = contact->normal * (contact->depth / 2);
            CHECK(double{length(closest_point(view_a, contact->point - half) - (contact->point - half))} <= tolerance);
            CHECK(double{length(closest_point(view_b, contact->point + half) - (contact->point + half))} <= tolerance);
            continue;
        }
        const Vec3f motion = at_b.translation - at_a.translation;
        const Hitf hit = sweep(placed_a, motion, placed_b);
        REQUIRE(hit);
        ++impacts;
        const Posef arrived{at_a.translation + motion * hit.t, at_a.rotation};
        CHECK(double{distance(placed(arrived, a), placed_b)} <= tolerance);
        CHECK(close_to(hit.t, sweep(view_a, motion, view_b).t, 20 * tolerance));
    }
    CHECK(contacts > 10);
    CHECK(impacts > 5);
}
