#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/ulp.hpp"

#include <raum/core/arc_trig.hpp>
#include <raum/core/trig.hpp>

#include <algorithm>
#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

template <Object T>
constexpr bool has_sine = requires(T x) { raum::sin(x); };

template <Floating T>
[[gnu::noinline]] T direction_in_degrees(T y, T x) {
    return arctan2(y, x).degrees();
}

}  // namespace

static_assert(sin(90_deg) == 1 && cos(90_deg) == 0 && tan(45_deg) == 1 && sincos(180_deg) == SinCos<float>{0, -1});
static_assert(arctan2(1, -1) == 135_deg && arctan(1) == 45_deg && arcsin(1.0) == 90_deg && arccos(-1) == 180_deg);
static_assert(has_sine<Anglef> && !has_sine<float>);

TEMPLATE_TEST_CASE("quarter and eighth turns are exact", "", float, double) {
    using T = TestType;
    const T sines[] = {0, 1, 0, -1};
    for (int quarters = -40; quarters <= 40; ++quarters) {
        const T size = static_cast<T>(90 * quarters);
        CHECK(sincos(degrees(size)) == SinCos<T>{sines[quarters & 3], sines[(quarters + 1) & 3]});
        CHECK(tan(degrees(size + 45)) == (quarters % 2 == 0 ? 1 : -1));
    }
    CHECK(std::isinf(tan(degrees(at_run_time(T(90))))));
    for (const T bad : {infinite<T>, quiet_nan<T>}) CHECK(std::isnan(sin(degrees(bad))));
}

TEMPLATE_TEST_CASE("sin, cos and tan are accurate at every size", "", float, double) {
    using T = TestType;
    Random random(1);
    double sin_ulps = 0, cos_ulps = 0, tan_ulps = 0;
    for (int i = 0; i < 100'000; ++i) {
        const T size = i % 8 == 0   ? any_number<T>(random)
                       : i % 8 == 1 ? random.scalar<T>(-4e6, 4e6)
                                    : random.scalar<T>(-200, 200);
        const long double sine = wide_sine(size), cosine = wide_sine(size, 1);
        sin_ulps = std::max(sin_ulps, ulp_error(sin(degrees(size)), sine));
        cos_ulps = std::max(cos_ulps, ulp_error(cos(degrees(size)), cosine));
        if (cosine != 0) tan_ulps = std::max(tan_ulps, ulp_error(tan(degrees(size)), sine / cosine));
    }
    CHECK(sin_ulps <= 2);
    CHECK(cos_ulps <= 2);
    CHECK(tan_ulps <= 4);
}

TEMPLATE_TEST_CASE("arctan2 on the axes, on the diagonals and at the extremes", "", float, double) {
    using T = TestType;
    const struct {
        T y, x, direction;
    } rows[] = {{0, 1, 0},    {1, 1, 45},   {1, 0, 90},     {1, -1, 135}, {0, -1, 180},   {T(-0.0), -1, 180},
                {-1, 1, -45}, {-1, 0, -90}, {-1, -1, -135}, {0, 0, 0},    {0, T(-0.0), 0}};
    for (const T scale : {T(1), tiniest<T>, highest<T>}) {
        for (const auto& row : rows) CHECK(direction_in_degrees(row.y * scale, row.x * scale) == row.direction);
    }
    CHECK(direction_in_degrees(infinite<T>, -infinite<T>) == 135);
    CHECK(direction_in_degrees(-infinite<T>, T(1)) == -90);
    for (const T other : {T(0), T(1), infinite<T>}) {
        CHECK(std::isnan(direction_in_degrees(quiet_nan<T>, other)));
        CHECK(std::isnan(direction_in_degrees(other, quiet_nan<T>)));
    }
}

TEMPLATE_TEST_CASE("arctan2 is accurate where the ratio is subnormal", "", float, double) {
    using T = TestType;
    if (!has_wider_reference<T>()) return;
    Random random(3);
    double ulps = 0;
    for (int i = 0; i < 1000; ++i) {
        const T y = std::ldexp(random.scalar<T>(1, 2), i % 60) * tiniest<T>;
        const T x = random.scalar<T>(1, 1000);
        ulps = std::max(ulps, ulp_error(direction_in_degrees(y, x), static_cast<long double>(y) / x / wide_degree));
    }
    CHECK(ulps <= 3);
}

TEMPLATE_TEST_CASE("arcsin and arccos clamp", "", float, double) {
    const struct {
        TestType x, arcsine;
    } rows[] = {{0, 0}, {1, 90}, {-1, -90}, {1 + machine_epsilon<TestType>, 90}, {-highest<TestType>, -90}};
    for (const auto& row : rows) {
        CHECK(arcsin(row.x).degrees() == row.arcsine);
        CHECK(arccos(row.x).degrees() == 90 - row.arcsine);
    }
}

TEMPLATE_TEST_CASE("the inverse trigonometric functions are accurate", "", float, double) {
    using T = TestType;
    Random random(2);
    double arctan2_ulps = 0, arctan_ulps = 0, arcsin_ulps = 0, arccos_ulps = 0;
    for (int i = 0; i < 100'000; ++i) {
        const T scale = any_power_of_two<T>(random);
        const T y = at_run_time(std::ldexp(random.scalar<T>(), i % 4 == 0 ? -(i / 4 % 40) : 0) * scale);
        const T x = at_run_time(random.scalar<T>() * scale);
        const long double direction = std::atan2(static_cast<long double>(y), static_cast<long double>(x));
        if (y != 0)
            arctan2_ulps = std::max(arctan2_ulps, ulp_error(direction_in_degrees(y, x), direction / wide_degree));

        // Uniform, close to 0, and close to the ends.
        const T uniform = random.scalar<T>();
        const T small = std::ldexp(uniform, -(i / 4 % 50));
        const T value = at_run_time(i % 4 == 0 ? small : i % 4 == 1 ? std::copysign(T(1), small) - small : uniform);
        const long double wide = value;
        // MinGW's asin and acos lose digits near the ends.
        const long double leg = std::sqrt((1 - wide) * (1 + wide));
        arctan_ulps = std::max(arctan_ulps, ulp_error(arctan(4 * value).degrees(), std::atan(4 * wide) / wide_degree));
        arcsin_ulps = std::max(arcsin_ulps, ulp_error(arcsin(value).degrees(), std::atan2(wide, leg) / wide_degree));
        arccos_ulps = std::max(arccos_ulps, ulp_error(arccos(value).degrees(), std::atan2(leg, wide) / wide_degree));
    }
    CHECK(arctan2_ulps <= 3);
    CHECK(arctan_ulps <= 3);
    CHECK(arcsin_ulps <= 3);
    CHECK(arccos_ulps <= 3);
}
