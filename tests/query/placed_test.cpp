#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/interop/io.hpp>
#include <raum/raum.hpp>

#include <array>
#include <limits>
#include <sstream>
#include <vector>

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

namespace {

struct Cloud {
    std::vector<Vec3f> points;
};

Vec3f support_point(const Cloud& cloud, const Vec3f& direction) {
    return raum::support_point(HullViewf{cloud.points}, direction);
}

template <class S>
concept CanBePlaced = requires(S&& shape) { placed(Posef{}, static_cast<S&&>(shape)); };

static_assert(CanBePlaced<Cloud&> && CanBePlaced<HullViewf> && CanBePlaced<Spheref>);
static_assert(!CanBePlaced<Cloud> && !CanBePlaced<Rayf> && !CanBePlaced<Sphered> && !CanBePlaced<Circlef>);

/// It shears and may mirror. One in four flattens space, or nearly.
Affine3f random_map(Random& random) {
    const float thickness = std::array{0.0f, 1e-3f, 1.0f, 1.0f, 1.0f, 1.0f, 1.0f, 1.0f}[random.bits() % 8];
    return {Mat3f::from_columns(random.vector<Vec3f>(), random.vector<Vec3f>(), random.vector<Vec3f>() * thickness),
            random.vector<Vec3f>()};
}

/// `corners` are those of the shape in the outer space.
template <class S>
void check_against_hull(const S& shape, std::span<const Vec3f> corners, Random& random) {
    const HullViewf hull{corners};
    const Capsulef other{random.vector<Vec3f>(-2, 2), random.vector<Vec3f>(-2, 2), 0.3f};
    REQUIRE(close_to(bounds_of(shape), bounds_of(hull), 1e-5));
    REQUIRE(close_to(distance(shape, other), distance(hull, other), 1e-5));
    const Contactf none{};
    REQUIRE(close_to(contact_between(shape, other).value_or(none).depth,
                     contact_between(hull, other).value_or(none).depth, 1e-5));
    const Rayf ray = Rayf::through(random.unit_vector<Vec3f>() * 9,
                                   (corners[0] + corners[1] + corners[2] * 2) / 4 * 0.9f + center_of(hull) * 0.1f);
    const Hitf hit = raycast(ray, shape);
    REQUIRE(hit);
    REQUIRE(abs(signed_distance(hull, hit.point)) < 2e-5f);
    REQUIRE(close_to(signed_distance(hull, hit.point + hit.normal), 1.0f, 1e-4));
    REQUIRE(close_to(clip(ray, shape).value_or(RaySpan<float>{}).enter, hit.t, 1e-6));
    const Capsulef mover{ray.origin, ray.origin + Vec3f::unit_y(), 0.3f};
    REQUIRE(close_to(sweep(mover, ray.direction, shape).t, sweep(mover, ray.direction, hull).t, 1e-5));
}

}  // namespace

TEST_CASE("a placed shape answers as the hull of its transformed corners") {
    Random random(21);
    for (int i = 0; i < with_effort(40); ++i) {
        const Affine3f x = random_map(random);
        CAPTURE(x);
        const Obbf box{random.vector<Vec3f>(), random.vector<Vec3f>(0.1, 1),
                       Quatf::from_xyzw(random.unit_vector<Vec4f>())};
        const std::array own = corners_of(box);
        std::array<Vec3f, 8> moved{};
        REQUIRE(transformed(x, HullViewf{own}, moved).points.size() == 8);
        check_against_hull(placed(x, box), moved, random);
        const Cloud cloud{{own.begin(), own.end()}};
        check_against_hull(placed(x, cloud), moved, random);
    }
}

TEST_CASE("under uneven scale and a mirror a sphere is an ellipsoid") {
    constexpr auto egg = placed(Transformf{{10, 0, 0}, {}, {-3, 1, 2}}, Spheref{{0, 0, 0}, 1});
    static_assert(bounds_of(egg) == Aabbf{{7, -1, -2}, {13, 1, 2}});
    static_assert(overlaps(egg, Vec3f{12.9f, 0, 0}) && !overlaps(egg, Vec3f{10, 1.1f, 0}));
    CHECK(close_to(distance(egg, Spheref{{10, 0, 5}, 1}), 2.0f, 1e-5));
    CHECK(close_to(signed_distance(egg, Vec3f{10, 0, 0}), -1.0f, 1e-3));
    // At (1.8, 0.8, 0) from the centre, the gradient of x² / 9 + y² is (0.4, 1.6, 0).
    const Hitf hit = raycast(Rayf{{11.8f, 5, 0}, {0, -1, 0}}, egg);
    CHECK(close_to(hit.t, 4.2f, 1e-5));
    CHECK(close_to(hit.normal, normalize(Vec3f{1, 4, 0}), 1e-5));
    CHECK(close_to(closest_point(egg, hit.point + hit.normal), hit.point, 1e-5));
    CHECK(contains(Aabbf{{7, -1, -2}, {13, 1, 2}}, egg));
    CHECK(contains(Spheref{{10, 0, 0}, 3.01f}, egg));
    CHECK_FALSE(contains(Spheref{{10, 0, 0}, 2.9f}, egg));
}

TEST_CASE("under an even scale a placed capsule is a capsule, also 5 km out and when placed twice") {
    const Transformf x{{5000, 0, 0}, Quatf::rotation_z(90_deg), {2, 2, 2}};
    const auto lying = placed(x, placed(Posef{{0.4f, 0, 0}, {}}, Capsulef{{0, 0, 0}, {0, 1, 0}, 0.5f}));
    const auto contact = contact_between(lying, Aabbf{{4990, -1, -10}, {5010, 0, 10}});
    REQUIRE(contact);
    CHECK(close_to(contact->depth, 0.2f, 1e-6));
    CHECK(close_to(contact->normal, Vec3f::unit_y(), 1e-6));
}

TEST_CASE("a placed shape in 2D") {
    const auto oval = placed(Affine2f{Mat2f::from_diagonal({2, 1}), {0, 3}}, Circlef{{0, 0}, 1});
    CHECK(close_to(distance(oval, Vec2f{5, 3}), 3.0f, 1e-5));
    CHECK(close_to(raycast(Ray2f{{0, 0}, {0, 1}}, oval).t, 2.0f, 1e-6));
}

TEST_CASE("a placed shape that is empty, or whose transform is not finite, meets nothing") {
    const Spheref all{{0, 0, 0}, 100};
    const Affine3f lost{{}, {std::numeric_limits<float>::quiet_NaN(), 0, 0}};
    for (const auto& shape : {placed(Affine3f{}, Spheref{{0, 0, 0}, -1}), placed(lost, Spheref{{0, 0, 0}, 1})}) {
        CHECK_FALSE(overlaps(shape, all));
        CHECK_FALSE(raycast(Rayf{{0, 5, 0}, {0, -1, 0}}, shape));
    }
    CHECK(bounds_of(placed(Posef{}, HullViewf{})).is_empty());
}

TEST_CASE("a placed shape is printed") {
    std::ostringstream text;
    text << placed(Quatf{}, Vec3f{1, 2, 3});
    CHECK(text.str() == "placed{transform: Quat{x: 0, y: 0, z: 0, w: 1}, shape: (1, 2, 3)}");
}
