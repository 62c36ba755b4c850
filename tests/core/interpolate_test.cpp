#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/interpolate.hpp>

using namespace raum;
using namespace raum::test;

static_assert(raum::lerp(2.0f, 4.0f, 0.25) == 2.5 && inverse_lerp(2, 4, 3) == 0.5f && remap(5, 0, 10, 2, 4) == 3);
static_assert(smoothstep(0, 2, 1) == 0.5f && move_toward(0, 5, 2) == 2 && damp(8, 0, 1, 1) == 4);
static_assert(std::same_as<decltype(inverse_lerp(2, 4, 3)), float> &&
              std::same_as<decltype(damp(8, 0, 1, 1.0)), double>);

TEMPLATE_TEST_CASE("lerp is exact at both ends, and between equal values", "", float, double) {
    using T = TestType;
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const T a = random.scalar<T>(-1000, 1000), b = random.scalar<T>(), t = random.scalar<T>(-2, 3);
        REQUIRE((raum::lerp(a, b, T(0)) == a && raum::lerp(a, b, T(1)) == b && raum::lerp(a, a, t) == a));
        const long double expected = a + (static_cast<long double>(b) - a) * t;
        REQUIRE(close_to(raum::lerp(a, b, t), expected, 4 * machine_epsilon<T> * (std::abs(a) + std::abs(b))));
    }
}

TEMPLATE_TEST_CASE("inverse_lerp and remap do not clamp, and take an empty range", "", float, double) {
    const TestType ten = at_run_time(TestType(10));
    CHECK(inverse_lerp(2, ten, 4) == 0.25f);
    CHECK(inverse_lerp(ten, 2, 14) == -0.5f);
    CHECK(inverse_lerp(ten, ten, 4) == 0);
    CHECK(remap(15, 0, ten, 100, 200) == 250);
    CHECK(remap(15, ten, ten, 100, 200) == 100);
}

TEMPLATE_TEST_CASE("smoothstep", "", float, double) {
    const struct {
        TestType edge0, edge1, x, eased;
    } rows[] = {{2, 6, 1, 0},       {2, 6, 3, 0.15625}, {2, 6, 4, 0.5}, {2, 6, 7, 1},
                {6, 2, 3, 0.84375}, {2, 2, 1, 0},       {2, 2, 2, 1},   {2, 2, 3, 1}};
    for (const auto& row : rows) CHECK(smoothstep(row.edge0, row.edge1, row.x) == row.eased);
}

TEMPLATE_TEST_CASE("move_toward a number arrives exactly", "", float, double) {
    using T = TestType;
    const struct {
        T from, to, step, moved;
    } rows[] = {{1, 5, 3, 4}, {5, 1, 3, 2}, {1000, T(0.1), 2000, T(0.1)}, {1, 5, -3, -2}, {1, 1, -3, 1}, {1, 5, 0, 1}};
    for (const auto& row : rows) CHECK(move_toward(row.from, row.to, row.step) == row.moved);
}

TEMPLATE_TEST_CASE("damp does not depend on the frame rate", "", float, double) {
    using T = TestType;
    for (const int frames : {1, 4, 32, 128}) {
        T x = 18;
        for (int i = 0; i < frames; ++i) x = damp(x, 2, T(0.5), 1 / static_cast<T>(frames));
        CHECK(relatively_close_to(x, 6, 2 * frames));
    }
    const struct {
        T half_life, dt, damped;
    } rows[] = {{1, 0, 18}, {1, -1, 18}, {0, 0, 18}, {0, 1, 2}, {tiniest<T>, highest<T>, 2}};
    for (const auto& row : rows) CHECK(damp(18, 2, row.half_life, row.dt) == row.damped);
}

TEST_CASE("lerp of mixed precisions is in double") {
    CHECK(raum::lerp(at_run_time(1.0f), 1 + 0x1p-40, 0.5f) == 1 + 0x1p-41);
}
