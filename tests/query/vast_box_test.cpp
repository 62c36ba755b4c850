// Boxes along the axes whose far sides are very far, or infinite.
#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/query.hpp>

#include <array>
#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

template <Floating T>
constexpr std::array<T, 4> far_sides{T(1e6), T(1e15), highest<T>, infinite<T>};

/// All that is below y = -2.
template <Floating T>
constexpr Aabb<T> floor_to(T side) {
    return {Vec3<T>::splat(-side), {side, -2, side}};
}

/// A ball that takes the path of a user's shape, which has the widest allowance for touching.
struct Marble {
    Vec3f center;
};

constexpr Vec3f support_point(const Marble& marble, const Vec3f& direction) {
    return marble.center + direction * 0.5f;
}

constexpr Capsulef player{{0, 0, 0}, {0, 1, 0}, 0.5f};
static_assert(distance(player, floor_to(infinite<float>)) == 1.5f);

/// The shape's lowest point is at y = `lowest`.
template <Floating T, detail::Shape S>
void check_beside_floor(const S& shape, T lowest) {
    for (const T side : far_sides<T>) {
        CAPTURE(side, lowest);
        const Aabb<T> floor = floor_to(side);
        const T height = lowest + 2;
        CHECK(overlaps(shape, floor) == (height < 0));
        CHECK(overlaps(floor, shape) == (height < 0));
        CHECK(abs(distance(floor, shape) - component_max(height, 0)) <= T(1e-5));
        const auto points = closest_points(shape, floor);
        CHECK(distance(shape, points.on_a) <= T(1e-5));
        CHECK(distance(floor, points.on_b) <= T(1e-5));
        const auto contact = contact_between(shape, floor);
        REQUIRE(contact.has_value() == (height < 0));
        if (contact) {
            CHECK(abs(contact->depth + height) <= T(1e-5));
            CHECK(distance(contact->normal, Vec3<T>::unit_y()) <= T(1e-5));
        }
        const T t = component_max(height, 0) / 16;
        for (const auto& hit : {sweep(shape, {3, -16, 5}, floor), sweep(floor, {3, 16, 5}, shape)}) {
            REQUIRE(hit);
            CHECK(abs(hit.t - t) <= T(1e-5));
        }
        CHECK_FALSE(sweep(shape, {3, 1, 5}, floor));
    }
}

}  // namespace

TEMPLATE_TEST_CASE("the far sides of a floor do not change an answer", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    for (const T y : {T(-7), T(-2.125), T(-1.875), T(0), T(6)}) {
        const V low{1, y, -3};
        check_beside_floor(low, y);
        check_beside_floor(Sphere<T>{low + V{0, 1, 0}, 1}, y);
        check_beside_floor(Capsule<T>{low + V{0, 1, 0}, low + V{2, 3, 1}, 1}, y);
        check_beside_floor(Triangle<T>{low, low + V{2, 3, 1}, low + V{-1, 1, 0}}, y);
        check_beside_floor(Aabb<T>{low, low + V{2, 3, 1}}, y);
        check_beside_floor(Obb<T>{low + V{0, 2, 0}, {1, 2, 3}, Quat<T>::rotation_y(degrees(T(30)))}, y);
    }
}

TEST_CASE("the way out of a vast box is by its nearest side, however far that is") {
    const float inf = infinite<float>;
    const auto contact = contact_between(player, Aabbf{{-inf, -inf, -5000}, {3000, inf, inf}});
    REQUIRE(contact);
    CHECK(contact->normal == Vec3f{1, 0, 0});
    CHECK(contact->depth == 3000.5f);
    CHECK(distance(player, Aabbf{{3000, -inf, -inf}, {inf, inf, inf}}) == 2999.5f);
    CHECK(contact_between(Vec3f{}, Aabbf{{-inf, -inf, -inf}, {inf, inf, 0}}).value().normal == Vec3f{0, 0, 1});
}

TEST_CASE("all of space overlaps every bounded shape, and has no way out") {
    const Aabbf all{Vec3f::splat(-infinite<float>), Vec3f::splat(infinite<float>)};
    CHECK(overlaps(all, player));
    CHECK(distance(player, all) == 0);
    CHECK(overlaps(player, closest_points(player, all).on_b));
    CHECK_FALSE(contact_between(player, all));
    CHECK_FALSE(sweep(player, {1, 2, 3}, all));

    const Aabbf none{all.max, all.min};
    CHECK_FALSE(overlaps(none, player));
    CHECK(distance(none, player) == highest<float>);
}

TEST_CASE("far from the origin, a vast wall allows no wider gap than a small one") {
    for (const float side : far_sides<float>) {
        const Aabbf wall{{5000, -side, -side}, {side, side, side}};
        CHECK_FALSE(overlaps(Marble{{4999.5f - 0x1p-8f, 3, 4}}, wall));
        CHECK(overlaps(Marble{{4999.5f, 3, 4}}, wall));
    }
}

TEST_CASE("an empty shape is at the largest distance from an infinite box") {
    const Aabbf floor = floor_to(infinite<float>);
    CHECK(distance(Aabbf::empty(), floor) == highest<float>);
    CHECK(distance(floor, Aabbf::empty()) == highest<float>);
    CHECK(distance(HullViewf{}, floor) == highest<float>);
}

TEST_CASE("NaN in a vast box misses") {
    for (int field = 0; field < 6; ++field) {
        Aabbf box{Vec3f::splat(-1e30f), Vec3f::splat(infinite<float>)};
        (field < 3 ? box.min : box.max)[field % 3] = quiet_nan<float>;
        CHECK_FALSE(overlaps(box, player));
        CHECK(std::isnan(distance(box, player)));
    }
}

TEST_CASE("a concave polygon beside a vast box") {
    constexpr std::array<Vec2f, 4> points{{{0, 0}, {2, 4}, {0, 2}, {-2, 4}}};
    const PolygonViewf dart{points};
    for (const float side : far_sides<float>) {
        CAPTURE(side);
        CHECK(distance(dart, Aabb2f{{-side, -side}, {side, -3}}) == 3);
        CHECK(sweep(dart, {0, -4}, Aabb2f{{-side, -side}, {side, -3}}).t == 0.75f);
        const auto contact = contact_between(dart, Aabb2f{{-side, -side}, {side, 0.5f}});
        REQUIRE(contact);
        CHECK(close_to(contact->normal * contact->depth, Vec2d{0, 0.5}, 1e-5));
        CHECK(overlaps(dart, Aabb2f{{-side, -side}, {side, side}}));
    }
}

TEST_CASE("rays and other boxes take an infinite box") {
    const Aabbf floor = floor_to(infinite<float>);
    CHECK(raycast(Rayf{{0, 2, 0}, {1, -2, 0}}, floor) == Hitf{true, 2, {2, -2, 0}, {0, 1, 0}});
    CHECK_FALSE(raycast(Rayf{{0, 2, 0}, {1, 0, 0}}, floor));
    CHECK_FALSE(raycast(Rayf{{0, -3, 0}, {1, 0, 0}}, floor));
    CHECK(clip(Rayf{{0, 2, 0}, {0, -1, 0}}, floor, 9).value().enter == 4);
    CHECK(clip(Rayf{{0, 2, 0}, {0, -1, 0}}, floor, 9).value().exit == 9);
    CHECK(overlaps(floor, floor));
    CHECK(contains(floor, floor));
    CHECK_FALSE(overlaps(floor, Aabbf{-floor.max, -floor.min}));
}

TEMPLATE_TEST_CASE("a vast box beside a ray or a line", "", float, double) {
    using T = TestType;
    for (const T side : far_sides<T>) {
        CAPTURE(side);
        const Aabb<T> floor = floor_to(side);
        const Ray<T> up{{3, 0, 4}, {0, 1, 0}};
        const Line<T> level{{3, 0, 4}, {1, 0, 2}};
        CHECK(overlaps(Ray<T>{{3, 0, 4}, {0, -1, 0}}, floor));
        CHECK(overlaps(floor, Line<T>{{3, 0, 4}, {1, T(1e-3), 2}}));
        CHECK_FALSE(overlaps(up, floor));
        CHECK(distance(floor, up) == 2);
        CHECK(distance(level, floor) == 2);
        CHECK(closest_points(up, floor) == ClosestPoints<T>{{3, 0, 4}, {3, -2, 4}});
        CHECK(closest_points(Ray<T>{{3, 0, 4}, {1, -1, 0}}, floor).on_a == Vec3<T>{5, -2, 4});
        CHECK(contact_between(Ray<T>{{3, -3, 4}, {1, 1, 0}}, floor) == Contact<T>{{3, -2.5, 4}, {0, 1, 0}, 1});
        CHECK(contact_between(floor, Line<T>{{3, -3, 4}, {1, 0, 0}}).value().normal == Vec3<T>{0, -1, 0});
        CHECK(sweep(up, {1, -4, 0}, floor) == Hit<T>{true, 0.5, {3.5, -2, 4}, {0, 1, 0}});
        CHECK(sweep(floor, {0, 4, 0}, level) == Hit<T>{true, 0.5, {3, 0, 4}, {0, -1, 0}});
        CHECK_FALSE(sweep(level, {5, -1, 0}, floor));
        CHECK_FALSE(sweep(Ray<T>{{3, -2, 4}, {0, 1, 0}}, {5, 0, 1}, floor));

        // A line that passes the edge of a ledge at 45 degrees.
        const Aabb<T> ledge{Vec3<T>::splat(-side), {1, 1, side}};
        const double root = std::sqrt(0.5);
        CHECK(close_to(distance(Line<T>{{3, 0, 7}, {-1, 1, 5}}, ledge), root, 1e-7));
        const Contact<T> contact = contact_between(Line<T>{{1, 0, 7}, {-1, 1, 5}}, ledge).value();
        CHECK(close_to(contact.normal * contact.depth, Vec3d{0.5, 0.5, 0}, 1e-7));
        CHECK(close_to(contact.point, Vec3d{0.75, 0.75, 9.5}, 1e-6));
        const Aabb2<T> corner{ledge.min.xy(), ledge.max.xy()};
        CHECK(close_to(sweep(Line2<T>{{3, 0}, {-1, 1}}, {-4, 0}, corner).t, 0.25, 1e-7));
    }
}

TEMPLATE_TEST_CASE("a vast box beside a plane", "", float, double) {
    using T = TestType;
    for (const T side : far_sides<T>) {
        CAPTURE(side);
        const Aabb<T> floor = floor_to(side);
        const Plane<T> above{{0, 1, 0}, -3};
        CHECK(overlaps(floor, Plane<T>{{1, 0, 0}, 0}));
        CHECK_FALSE(overlaps(above, floor));
        CHECK(distance(floor, above) == 5);
        CHECK(contact_between(floor, Plane<T>{{0, 1, 0}, 3}) == Contact<T>{{0, -2.5, 0}, {0, -1, 0}, 1});
        CHECK(sweep(floor, {7, 10, 0}, above).t == T(0.5));
        CHECK(sweep(above, {0, -10, 0}, floor).normal == Vec3<T>{0, 1, 0});

        const auto tilted = Plane<T>::from_point_normal({0, 3, 0}, {T(0.01), 1, 0});
        const Vec3<T> shared = closest_points(floor, tilted).on_a;
        CHECK((contains(floor, shared) && abs(signed_distance(tilted, shared)) < T(1e-4)));
        const Aabb<T> block{Vec3<T>::splat(-side), Vec3<T>::one()};
        CHECK(close_to(distance(block, Plane<T>::from_point_normal({2, 2, 2}, {1, 1, 1})), std::sqrt(3.0), 1e-6));
    }
    CHECK_FALSE(contact_between(floor_to(infinite<T>), Plane<T>{{1, 0, 0}, 0}));
}

TEMPLATE_TEST_CASE("two vast boxes", "", float, double) {
    using T = TestType;
    for (const T side : far_sides<T>) {
        CAPTURE(side);
        const Aabb<T> floor = floor_to(side);
        const auto sky_from = [&](T y) { return Aabb<T>{{-side, y, -side}, Vec3<T>::splat(side)}; };
        CHECK(distance(floor, sky_from(3)) == 5);
        CHECK(closest_points(floor, sky_from(3)) == ClosestPoints<T>{{0, -2, 0}, {0, 3, 0}});
        CHECK(contact_between(sky_from(-3), floor) == Contact<T>{{0, -2.5, 0}, {0, 1, 0}, 1});
        CHECK(sweep(sky_from(3), {0, -10, 0}, floor) == Hit<T>{true, 0.5, {0, -2, 0}, {0, 1, 0}});
        CHECK_FALSE(sweep(sky_from(-2), {4, 0, 0}, floor));
        CHECK(sweep(sky_from(-2), {4, -1, 0}, floor).normal == Vec3<T>{0, 1, 0});
    }
}
