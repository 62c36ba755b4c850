#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"
#include "support/worst.hpp"

#include <raum/core/turning.hpp>

#include <cmath>

using namespace raum;
using namespace raum::test;

TEST_CASE("angles move, damp and snap the short way round") {
    STATIC_REQUIRE(move_toward(350_deg, 10_deg, 15_deg) == 365_deg);
    STATIC_REQUIRE(move_toward(350_deg, 10_deg, 25_deg) == 10_deg);
    STATIC_REQUIRE(move_toward(degrees(20.0), degrees(50.0), -5_deg) == degrees(15.0));
    STATIC_REQUIRE(move_toward(0_deg, -180_deg, 1_deg) == 1_deg);
    STATIC_REQUIRE(
        (snap(52_deg, 15_deg) == 45_deg && snap(-7.5_deg, 15_deg) == -15_deg && snap(7_deg, 0_deg) == 7_deg));
    STATIC_REQUIRE((damp(370_deg, 10_deg, 1, 0) == 370_deg && damp(350_deg, 10_deg, 0, 1) == 10_deg));
    for (const int rate : {1, 30, 240}) {
        Anglef heading = -170_deg;
        const float dt = 0.25f / static_cast<float>(rate);
        for (int i = 0; i < rate; ++i) heading = damp(heading, 150.1_deg, 0.25f, dt);
        CHECK(close_to(heading, -189.95_deg, 1e-3L));
        for (int i = 0; i < 30 * rate; ++i) heading = damp(heading, 150.1_deg, 0.25f, dt);
        CHECK(heading == 150.1_deg);
    }
}

TEMPLATE_TEST_CASE("slerp of vectors keeps a constant speed, also near opposite ends", "", float, double) {
    using T = TestType;
    Random random(1);
    Worst<T> place, speed;
    for (int i = 0; i < 200; ++i) {
        const auto u = random.unit_vector<Vec3d>();
        const Vec3d v = any_orthogonal(u);
        const auto at = [&](double angle) { return u * std::cos(angle) + v * std::sin(angle); };
        const double scale = std::ldexp(1.0, random.integer(-100, 100));
        const auto t = random.scalar<T>(-0.25, 1.25);
        const double angle = i % 2 == 0 ? random.scalar<double>(0, 2.5) : sweep_distances[i / 2 % 11];
        const Vec3d found(slerp(Vec3<T>(u * scale), Vec3<T>(at(angle) * (2 * scale)), t));
        place.add(distance(found / scale, at(angle * double{t}) * (1 + double{t})));

        // The plane is in doubt here, but not the angles or the length.
        const double wide = pi<double> - sweep_distances[i % 11];
        const Vec3d middle(slerp(Vec3<T>(u), Vec3<T>(at(wide)), T(0.5f)));
        speed.add(dot(middle, u) - std::cos(wide / 2));
        speed.add(dot(middle, at(wide)) - std::cos(wide / 2));
        speed.add(length(middle) - 1);
    }
    CHECK(place.within(2e-6L));
    CHECK(speed.within(1e-6L));

    constexpr Vec3<T> a{1, 2, 3}, b{-4, 0.1f, 2};
    STATIC_REQUIRE((slerp(a, b, 0) == a && slerp(a, b, 1) == b && slerp(a, Vec3<T>{}, 0.5) == a / 2));
    STATIC_REQUIRE(slerp(Vec2<T>{1, 0}, Vec2<T>{-3, 0}, 0.5) == Vec2<T>{0, 2});
    CHECK(close_to(slerp(Vec2<T>{1, 0}, Vec2<T>{0, -1}, 1.0 / 3), Vec2d{std::sqrt(0.75), -0.5}));
}

TEMPLATE_TEST_CASE("rotate_toward of vectors arrives on time", "", float, double) {
    using T = TestType;
    const Vec3<T> start = normalize(Vec3<T>{1, 2, 3});
    for (const Vec3<T>& goal : {-start, any_orthogonal(start)}) {
        Vec3<T> aim = start;
        int frames = 0;
        for (; aim != goal && frames < 1000; ++frames) aim = rotate_toward(aim, goal, 0.7_deg);
        CHECK(frames == (goal == -start ? 258 : 129));
    }
    constexpr Vec2<T> x{2, 0};
    STATIC_REQUIRE(rotate_toward(x, Vec2<T>{0, -5}, 100_deg) == Vec2<T>{0, -2});
    STATIC_REQUIRE(rotate_toward(x, Vec2<T>{0, 5}, -170_deg) == Vec2<T>{0, -2});
    STATIC_REQUIRE((rotate_toward(x, Vec2<T>{}, 9_deg) == x && rotate_toward(Vec2<T>{}, x, 9_deg) == Vec2<T>{}));
}
