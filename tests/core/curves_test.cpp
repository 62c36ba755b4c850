#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/random.hpp"

#include <raum/core/curves.hpp>

using namespace raum;
using namespace raum::test;

static_assert(bezier(0, 8, 16, 40, 0.5f) == 14 && bezier_derivative(0, 8, 16, 40, 0.5) == 36);
static_assert(hermite(0, 8, 4, 0, 0.5f) == 3 && hermite_derivative(0, 8, 4, 0, 0.5) == 4);
static_assert(catmull_rom(1, 0, 1, 4, 0.5f) == 0.25f && catmull_rom_derivative(1, 0, 1, 4, 0.5) == 1);
static_assert(std::same_as<decltype(bezier(0, 1, 2, 3, 1)), float>);

TEMPLATE_TEST_CASE("each curve reproduces a polynomial, also beyond its ends", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    for (const T t : {T(-1), T(0), T(0.25), T(0.75), T(1), T(2)}) {
        CAPTURE(t);
        const V cubic{3 * t, 3 * t * t, t * t * t + 1}, velocity{3, 6 * t, 3 * t * t};
        CHECK(bezier(V{0, 0, 1}, {1, 0, 1}, {2, 1, 1}, {3, 3, 2}, t) == cubic);
        CHECK(bezier_derivative(V{0, 0, 1}, {1, 0, 1}, {2, 1, 1}, {3, 3, 2}, t) == velocity);
        CHECK(hermite(V{0, 0, 1}, {3, 0, 0}, {3, 3, 2}, {3, 6, 3}, t) == cubic);
        CHECK(hermite_derivative(V{0, 0, 1}, {3, 0, 0}, {3, 3, 2}, {3, 6, 3}, t) == velocity);
        CHECK(catmull_rom(V{-1, 1, 7}, {0, 0, 7}, {1, 1, 7}, {2, 4, 7}, t) == V{t, t * t, 7});
        CHECK(catmull_rom_derivative(V{-1, 1, 7}, {0, 0, 7}, {1, 1, 7}, {2, 4, 7}, t) == V{1, 2 * t, 0});
    }
}

TEMPLATE_TEST_CASE("each curve is exact at its ends", "", Vec2f, Vec4d) {
    using V = TestType;
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const auto a = random.vector<V>(), b = random.vector<V>(-100, 100), c = random.vector<V>(),
                   d = random.vector<V>();
        const auto t = static_cast<ScalarType<V>>(i % 2);
        REQUIRE(bezier(a, b, c, d, t) == (t == 0 ? a : d));
        REQUIRE(hermite(a, b, c, d, t) == (t == 0 ? a : c));
        REQUIRE(catmull_rom(a, b, c, d, t) == (t == 0 ? b : c));
    }
}

TEST_CASE("curves through scalars, by hand") {
    const double half = at_run_time(0.5);
    CHECK(bezier(0, 8, 16, 0, half) == 9);
    CHECK(bezier_derivative(0, 8, 16, 0, half) == 6);
    CHECK(hermite(0, 8, 2, 0, half) == 2);
    CHECK(catmull_rom(0, 1, 4, 9, half) == 2.25);
}
