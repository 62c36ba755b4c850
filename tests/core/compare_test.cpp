#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/core/compare.hpp>
#include <raum/core/coordinates.hpp>

#include <climits>

using namespace raum;
using namespace raum::test;

static_assert(is_finite(1) && is_finite(Vec3f{1, 2, 3}) && !is_finite(Vec2d{1, infinite<double>}));
static_assert(approx_equal(Vec2i{1, 2}, {2, 1}, 1) && !approx_equal(Vec2i{1, 2}, {1, 4}, 1));
static_assert(approx_equal(1U, 3U, 2) && !approx_equal(3U, 1U, 1.5) && !approx_equal(INT_MIN, INT_MAX, 1));

TEMPLATE_TEST_CASE("is_finite and approx_equal on numbers", "", float, double) {
    using T = TestType;
    for (const T x : {T(0), tiniest<T>, -highest<T>}) CHECK(is_finite(x));
    for (const T x : {infinite<T>, -infinite<T>, quiet_nan<T>}) CHECK_FALSE(is_finite(x));
    const struct {
        T a, b, tolerance;
        bool equal;
    } rows[] = {{1, 1.5, 0.5, true},
                {1.5, 1, 0.25, false},
                {infinite<T>, infinite<T>, 0, true},
                {infinite<T>, -infinite<T>, 1, false},
                {quiet_nan<T>, quiet_nan<T>, infinite<T>, false}};
    for (const auto& row : rows) CHECK(approx_equal(row.a, row.b, row.tolerance) == row.equal);
}

TEMPLATE_TEST_CASE("is_finite and approx_equal see every component", "", Anglef, Vec3f, Vec4d, Sphericald) {
    using V = TestType;
    const V zero{};
    CHECK(is_finite(zero));
    for (std::size_t i = 0; i < component_count<V>; ++i) {
        Components<V> changed{};
        changed[i] = 2;
        CHECK(approx_equal(zero, from_components<V>(changed), 2));
        CHECK_FALSE(approx_equal(zero, from_components<V>(changed), 1.5));
        changed[i] = quiet_nan<ScalarType<V>>;
        CHECK_FALSE(is_finite(from_components<V>(changed)));
    }
}

TEST_CASE("integers are compared across their whole range") {
    CHECK(approx_equal(at_run_time(3), 5, 2));
    CHECK_FALSE(approx_equal(at_run_time(3), 5, 1.5));
    CHECK_FALSE(approx_equal(at_run_time(INT_MIN), INT_MAX, INT_MAX));
}
