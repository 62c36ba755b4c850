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
    for (int i = 0; i < with_effort(22) + 11; ++i) {
        const Cloud cloud = any_cloud(random, i);
        const ConvexHull hull = *ConvexHull::build(cloud);
        for (int k = 0; k < 24; ++k) {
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
    CHECK(hits > 50);
}

TEST_CASE("placed hulls meet as views of their moved points do") {
    Random random(3);
    int contacts = 0, impacts = 0;
    std::vector<Cloud> clouds;
    ConvexHull hulls[11];
    for (int i = 0; i < 11; ++i) hulls[i] = *ConvexHull::build(clouds.emplace_back(any_cloud(random, i)));
    for (std::size_t i = 0; std::cmp_less(i, with_effort(70) + 40); ++i) {
        CAPTURE(i);
        const Cloud &first = clouds[i % 11], &second = clouds[i % 5];
        const ConvexHull &a = hulls[i % 11], &b = hulls[i % 5];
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

TEST_CASE("balls, capsules, boxes and triangles meet a built hull as they meet a view") {
    using namespace detail;
    Random random(4);
    int impacts = 0;
    for (int i = 0; i < 11; ++i) {
        // These transforms round nothing. The second keeps no ball round.
        const Transformf x{{}, {}, i % 2 == 0 ? Vec3f{-0x1p20f, 0x1p20f, 0x1p20f} : Vec3f{1, 0.5f, 2}};
        const float unit = abs(x.scale.x);
        Cloud cloud = any_cloud(random, i);
        const ConvexHull hull = *ConvexHull::build(cloud);
        for (Vec3f& p : cloud) p *= x.scale;
        const HullViewf view{cloud};
        const auto body = placed(x, hull);
        const auto held_body = hold(body);
        const auto held_view = hold(view);
        const Proxy<float> built = proxy_of(held_body), plain = proxy_of(held_view);
        for (int k = 0; k < with_effort(40) + 10; ++k) {
            CAPTURE(i, k);
            const auto any = [&] { return random.vector<Vec3f>() * unit; };
            const Vec3f p = any() * 3;
            const Proxy<float> others[] = {
                proxy_of(Spheref{p, unit / 2}), proxy_of(p), proxy_of(Capsulef{p, p + any(), unit / 4}),
                proxy_of(Obbf{p, abs(any()), any_turn(random)}), proxy_of(Trianglef{p, p + any(), p + any()})};
            const Proxy<float>& other = others[k % 5];
            const Separation found = separation_between(other, built, Need::depth);
            CHECK(close_to(found.distance, separation_between(other, plain, Need::depth).distance, 1e-6f * unit));
            CHECK(separation_between(other, built, Need::verdict).touches == found.touches);
            CHECK(separation_between(built, other, Need::contact).touches == found.touches);
            if (found.touches) continue;

            const Vec3d motion(any() - p);
            const auto cast = [&](const Proxy<float>& shape) {
                return k % 2 == 0 ? impact_between(other, motion, shape) : impact_between(shape, -motion, other);
            };
            const Impact impact = cast(built), expected = cast(plain);
            REQUIRE(impact.hits == expected.hits);
            CHECK(close_to(impact.t, expected.t, 1e-9));
            CHECK(close_to(impact.normal, expected.normal, 1e-6));
            impacts += impact.hits ? 1 : 0;
        }
    }
    CHECK(impacts > 20);
}

TEST_CASE("a ball finds the nearest point of a globe beside the slivers at its pole") {
    Random random(5);
    const Cloud cloud = globe(5);
    const ConvexHull hull = *ConvexHull::build(cloud);
    double worst = 0;
    for (int i = 0; i < with_effort(400); ++i) {
        const Vec3f p = random.vector<Vec3f>() * 0.8f - Vec3f{0, 1.5f, 0};
        worst = component_max(worst, double{abs(distance(hull, p) - distance(HullViewf{cloud}, p))});
    }
    CHECK(worst < 1e-6);
}

TEST_CASE("a hull slides over a floor of hulls for many frames, far from the origin") {
    Random random(6);
    const ConvexHull tile = *ConvexHull::build(lattice(random, 1, {1, 0.5f, 1}));
    const ConvexHull puck =
        *ConvexHull::build(moved({{}, Quatf::rotation_x(Anglef::from_degrees(90))}, prism(20, 0.25f)));
    const Vec3f site{2000, 100, -3000};
    Posef pose{site + Vec3f{0, 2, 0}, {}};
    const auto first_hit = [&](const Vec3f& motion) {
        Hitf first;
        for (const float x : {0.0f, 2.0f, 4.0f}) {
            const Hitf hit = sweep(placed(pose, puck), motion, placed(Posef{site + Vec3f{x, 0, 0}, {}}, tile));
            if (hit && (!first || hit.t < first.t)) first = hit;
        }
        return first;
    };
    const Hitf landing = first_hit({0, -2, 0});
    REQUIRE(close_to(landing.t, 0.625f, 1e-6));
    pose.translation.y -= 2 * landing.t;
    for (int frame = 0; frame < 40; ++frame) {
        CAPTURE(frame);
        CHECK_FALSE(first_hit({0.1f, 0, 0}));
        pose.translation.x += 0.1f;
        CHECK(close_to(first_hit({0, -0.1f, 0}).normal, {0, 1, 0}, 1e-5));
    }
}
