#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/modular.hpp>

#include <climits>
#include <cmath>
#include <cstdint>

using namespace raum;
using namespace raum::test;

static_assert(floor_div(-1, 16) == -1 && floor_mod(-1, 16) == 15 && floor_mod(-1.5f, 4) == 2.5f);
static_assert(wrap(-1e-8f, 0, 1) < 1 && wrapped_delta(9, 1, 10) == 2 && snap(7, 5) == 5);

TEST_CASE("floor_div and floor_mod of integers round down") {
    for (int a = -20; a <= 20; ++a) {
        for (const int b : {-7, -2, -1, 1, 3, 16}) {
            CAPTURE(a, b);
            const auto quotient = static_cast<int>(std::floor(static_cast<double>(a) / b));
            REQUIRE(floor_div(a, b) == quotient);
            REQUIRE(floor_mod(a, b) == a - quotient * b);
        }
    }
}

TEST_CASE("floor_div and floor_mod at the ends of int, and beside an unsigned size") {
    const int lowest = at_run_time(INT_MIN);
    CHECK(floor_mod(lowest, -1) == 0);
    CHECK(floor_mod(lowest, INT_MAX) == INT_MAX - 1);
    CHECK(floor_div(lowest, at_run_time(-1)) == INT_MIN);
    CHECK(floor_div(lowest, 3) == -715827883);
    CHECK(floor_mod(at_run_time(-1), std::size_t{10}) == 9);
    CHECK(floor_div(at_run_time(-1), 10U) == -1);
    CHECK(floor_div(at_run_time(UINT_MAX), 2U) == UINT_MAX / 2);
    CHECK(floor_mod(5, at_run_time(0)) == 0);
    CHECK(trips_assertion([] { return floor_div(5, at_run_time(0)); }, "zero"));
}

TEMPLATE_TEST_CASE("floor_div and floor_mod of real numbers", "", float, double) {
    using T = TestType;
    const struct {
        T a, b, quotient, rest;
    } rows[] = {{-1, 16, -1, 15}, {7.5, 2, 3, 1.5}, {7.5, -2, -4, -0.5}, {-7.5, -2, 3, -1.5}, {-8, 2, -4, 0}};
    for (const auto& row : rows) {
        CHECK(floor_div(row.a, row.b) == row.quotient);
        CHECK(floor_mod(row.a, row.b) == row.rest);
    }
    CHECK(floor_div(T(1), at_run_time(T(0.1))) == 9);  // 0.1 is rounded up in both types.
    CHECK(floor_mod(T(5), at_run_time(T(0))) == 0);
    CHECK(floor_mod(at_run_time(T(-1e-30)), 1) < 1);
    CHECK(std::isnan(floor_mod(at_run_time(infinite<T>), 1)));

    Random random(1);
    for (int i = 0; i < 4000; ++i) {
        const T a = std::abs(i % 2 == 0 ? any_number<T>(random) : random.scalar<T>(0, 1e6));
        const T b = std::abs(i % 2 == 0 ? any_number<T>(random) : random.scalar<T>(0, 1)) + tiniest<T>;
        CAPTURE(a, b);
        REQUIRE(floor_mod(a, b) == std::fmod(a, b));
    }
}

TEMPLATE_TEST_CASE("wrap and wrapped_delta", "", float, double, int) {
    using T = TestType;
    const struct {
        T x, lo, hi, wrapped;
    } wraps[] = {{3, 0, 10, 3}, {10, 0, 10, 0},     {-1, 0, 10, 9}, {1003, -5, 5, 3},
                 {0, 7, 10, 9}, {-100, -9, -2, -9}, {4, 2, 2, 2},   {4, 3, 1, 3}};
    for (const auto& row : wraps) CHECK(wrap(row.x, row.lo, row.hi) == row.wrapped);

    const struct {
        T from, to, period, delta;
    } deltas[] = {{9, 1, 10, 2},     {1, 9, 10, -2}, {0, 5, 10, 5},  {5, 0, 10, 5},
                  {-38, 41, 10, -1}, {0, 3, 5, -2},  {2, 30, 0, 28}, {2, 30, -4, 28}};
    for (const auto& row : deltas) CHECK(wrapped_delta(row.from, row.to, row.period) == row.delta);
}

TEST_CASE("wrap and wrapped_delta of integers do not overflow") {
    CHECK(wrap(at_run_time(INT_MAX), INT_MIN, INT_MAX) == INT_MIN);
    CHECK(wrap(at_run_time(INT_MIN), 1, 11) == 2);
    CHECK(wrap(at_run_time(-1), 0, std::size_t{10}) == 9);
    CHECK(wrapped_delta(at_run_time(1U), 9U, 10U) == -2);
    CHECK(wrapped_delta(at_run_time(INT_MIN), INT_MAX, 10) == 5);
    CHECK(wrapped_delta(at_run_time(1 - INT_MAX), INT_MAX - 1, INT_MAX) == -2);
    CHECK(wrapped_delta(at_run_time(4'000'000'001U), 3U, 10U) == 2);
    CHECK(wrapped_delta(at_run_time(3'999'999'999U), 1U, 4'000'000'000U) == 2);
    CHECK(wrapped_delta(at_run_time(std::uint8_t{199}), std::uint8_t{1}, std::uint8_t{200}) == 2);
}

TEMPLATE_TEST_CASE("wrap never gives the upper end, and a small step stays exact", "", float, double) {
    using T = TestType;
    CHECK(wrap(at_run_time(T(-1e-8)), 0, 1) < 1);
    CHECK(wrapped_delta(0, at_run_time(T(-1e-20)), 360) == T(-1e-20));
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const T lo = i % 2 == 0 ? 0 : random.scalar<T>(-10, 10);
        const T hi = lo + random.scalar<T>(0.01, 10);
        const T x = lo + any_number<T>(random);
        const T wrapped = wrap(x, lo, hi);
        CAPTURE(x, lo, hi, wrapped);
        REQUIRE((lo <= wrapped && wrapped < hi));
    }
}

TEMPLATE_TEST_CASE("snap", "", float, double) {
    using T = TestType;
    const struct {
        T x, step, snapped;
    } rows[] = {{7, 5, 5},   {7.5, 5, 10},  {-7.5, 5, -10}, {T(0.3), 0.25, 0.25},
                {8, -5, 10}, {1.5, 0, 1.5}, {0, 0, 0},      {highest<T>, T(1e-30), highest<T>}};
    for (const auto& row : rows) CHECK(snap(row.x, row.step) == row.snapped);
}

TEST_CASE("remainders of floats are exact at and beside whole periods, however many") {
    Random random(3);
    for (int i = 0; i < 6000; ++i) {
        const float period = random.scalar<float>(0.1, 10);
        const float count = std::ldexp(random.scalar<float>(), i % 30);
        float x = (i % 2 == 0 ? std::round(count) : count) * period;
        if (i % 7 < 2) x = std::nextafter(x, i % 7 == 0 ? infinite<float> : -infinite<float>);
        CAPTURE(x, period);

        const double signed_rest = std::fmod(double{x}, double{period});
        const auto rest = static_cast<float>(signed_rest < 0 ? signed_rest + period : signed_rest);
        REQUIRE(floor_mod(x, period) == (rest == period ? 0 : rest));
        REQUIRE(wrap(x, 0, period) == floor_mod(x, period));
        if (std::abs(count) < 0x1p20f && rest != period) {
            REQUIRE(floor_div(x, period) == std::round((x - signed_rest) / period) - (signed_rest < 0));
        }

        // The answer may be a period off only at the ends of its range.
        const float from = random.scalar<float>(-20, 20);
        const double step = wrapped_delta(from, x, period);
        REQUIRE((-period < 2 * step && 2 * step <= period));
        REQUIRE(std::abs(std::remainder(signed_rest - from - step, period)) <= machine_epsilon<float> * period);
    }
}
