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
    constexpr T nan = std::numeric_limits<T>::quiet_NaN();
    CHECK_FALSE(is_finite(move_toward(nan, T(1), T(2))));
    CHECK_FALSE(is_finite(move_toward(T(0), nan, T(2))));
    CHECK_FALSE(is_finite(move_toward(T(0), T(1), nan)));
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

TEMPLATE_TEST_CASE("lerp stays between its ends, and never turns back", "", float, double) {
    using T = TestType;
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const T a = random.scalar<T>(-1000, 1000), b = a + std::ldexp(random.scalar<T>(0, 1000), -(i % 30));
        const T t = i % 2 == 0 ? std::nextafter(T(1), T(0)) : random.scalar<T>(0, 1);
        const T here = raum::lerp(a, b, t), next = raum::lerp(a, b, std::nextafter(t, T(1)));
        CAPTURE(a, b, t);
        REQUIRE((a <= here && here <= next && next <= b));
    }
}

TEST_CASE("damp arrives, and never passes its target") {
    const struct {
        float from, target;
    } rows[] = {{4990, 5000}, {5010, 5000}, {-4090, -4096}, {4100, 4096}, {0, 1}, {3e30f, 2e30f}, {1e-42f, 0}};
    for (const auto& [from, target] : rows) {
        for (const int rate : {30, 240}) {
            for (const float half_life : {0.05f, 1.0f}) {
                float x = from;
                bool is_steady = true;
                for (int frame = 0; frame < 40 * rate && x != target; ++frame) {
                    const float next = damp(x, target, half_life, 1 / static_cast<float>(rate));
                    is_steady = is_steady && (from < target ? x < next && next <= target : target <= next && next < x);
                    x = next;
                }
                CAPTURE(from, target, rate, half_life, x);
                CHECK((is_steady && x == target && damp(x, target, half_life, 0.01f) == target));
            }
        }
    }
    CHECK(damp(at_run_time(std::nextafter(5000.0, 0.0)), 5000, 1, 0.004) == 5000);
    for (const float never : {1e30f, infinite<float>}) CHECK(damp(4990.0f, 5000, never, 0.01f) == 4990);
}

TEMPLATE_TEST_CASE("damp closes the right share of the gap, in a short step and in a long one", "", float, double) {
    using T = TestType;
    Random random(3);
    for (int i = 0; i < 2000; ++i) {
        const T dt = std::ldexp(random.scalar<T>(0.5, 1), 3 - i % 8);
        const long double left = std::exp2(-static_cast<long double>(dt));
        CAPTURE(dt);
        REQUIRE(close_to(damp(0, 1, T(1), dt), 1 - left, machine_epsilon<T>));
        REQUIRE(relatively_close_to(damp(1, 0, T(1), dt), left, 4));
    }
}
