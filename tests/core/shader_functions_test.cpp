#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"
#include "support/ulp.hpp"

#include <raum/core/shader_functions.hpp>
#include <raum/transform/quat.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace raum;
using namespace raum::test;

TEMPLATE_TEST_CASE("trunc, copy_sign and unit_step", "", float, double) {
    using T = TestType;
    STATIC_REQUIRE(trunc(Vec4<T>{1.75f, -1.75f, 3e30f, -0.25f}) == Vec4<T>{1, -1, 3e30f, 0});
    STATIC_REQUIRE(raum::trunc(T(-2.5f)) == -2);
    STATIC_REQUIRE(copy_sign(Vec3<T>{1, -2, 3}, Vec3<T>{-1, 0, -0.0f}) == Vec3<T>{-1, 2, -3});
    STATIC_REQUIRE(copy_sign(Vec2<T>{1, -2}, -1) == Vec2<T>{-1, -2});
    STATIC_REQUIRE(copy_sign(2, T(-3)) == -2);
    STATIC_REQUIRE(unit_step(0.5, Vec3<T>{0.25f, 0.5f, 0.75f}) == Vec3<T>{0, 1, 1});
    STATIC_REQUIRE(unit_step(Vec2<T>{1, 3}, Vec2<T>{2, 2}) == Vec2<T>{1, 0});
    STATIC_REQUIRE(unit_step(1, T(0.5f)) == 0);
    STATIC_REQUIRE(std::is_same_v<decltype(unit_step(1, T())), T>);
    STATIC_REQUIRE(std::is_same_v<decltype(copy_sign(T(), 1.0f)), T>);
    CHECK(std::signbit(trunc(Vec2<T>{-0.25f, 0}).x));
    CHECK(unit_step(0, std::numeric_limits<T>::quiet_NaN()) == 1);
}

TEMPLATE_TEST_CASE("exp2 and log2 are within an ulp, and exact at powers of two", "", float, double) {
    using T = TestType;
    using Limits = std::numeric_limits<T>;
    int inexact = 0;
    for (int n = Limits::min_exponent - Limits::digits; n < Limits::max_exponent; ++n)
        inexact += raum::exp2(static_cast<T>(n)) != std::ldexp(T(1), n) ||
                   raum::log2(std::ldexp(T(1), n)) != static_cast<T>(n);
    CHECK(inexact == 0);

    Random random(1);
    long double worst = 0;
    for (int i = 0; i < with_effort(3000); ++i) {
        const T x = random.scalar<T>() * (i % 2 == 0 ? T(0.5f) : T(Limits::max_exponent - 3));
        const T y = std::exp2(x);
        worst = std::max<long double>(worst, ulp_error(raum::exp2(x), std::exp2(static_cast<long double>(x))));
        worst = std::max<long double>(worst, ulp_error(raum::log2(y), std::log2(static_cast<long double>(y))));
    }
    if (has_wider_reference<T>()) CHECK(worst < 1);

    constexpr T endless = Limits::infinity();
    STATIC_REQUIRE(exp2(Vec4<T>{3, Limits::max_exponent, -endless, endless}) == Vec4<T>{8, endless, 0, endless});
    STATIC_REQUIRE(log2(Vec4<T>{8, 0, -0.0f, endless}) == Vec4<T>{3, -endless, -endless, endless});
    CHECK((std::isnan(raum::log2(T(-1))) && std::isnan(raum::log2(Limits::quiet_NaN()))));
    CHECK(std::isnan(raum::exp2(Limits::quiet_NaN())));
}

TEMPLATE_TEST_CASE("is_normalized", "", float, double) {
    using T = TestType;
    constexpr T gap = std::numeric_limits<T>::epsilon();
    const Vec3<T> unit = normalize(Vec3<T>{1, -2, 3});
    CHECK((is_normalized(unit * (1 + 240 * gap)) && is_normalized(unit * (1 - 240 * gap))));
    CHECK((!is_normalized(unit * (1 + 270 * gap)) && !is_normalized(unit * (1 - 270 * gap))));
    CHECK((is_normalized(unit * 1.009, 0.01) && !is_normalized(unit * 0.989, 0.01)));
    CHECK(!is_normalized(unit * std::numeric_limits<T>::quiet_NaN()));
    STATIC_REQUIRE((is_normalized(Quat<T>()) && !is_normalized(Quat<T>() * 2) && !is_normalized(Vec2<T>{})));
    STATIC_REQUIRE(!is_normalized(Vec2<T>{std::numeric_limits<T>::max() / 2, 0}));
}

TEST_CASE("the sum of components, and cells of 64 bits") {
    STATIC_REQUIRE(sum_of_components(Vec4f{1, 2, 4, 8}) == 15);
    STATIC_REQUIRE(sum_of_components(Vec2i{1, -3}) == -2);
    STATIC_REQUIRE(sum_of_components(Vec3<std::uint8_t>{200, 200, 200}) == 600);
    using Cell = Vec4<std::int64_t>;
    STATIC_REQUIRE(floor_to_int64(Vec4d{5e12 + 0.5, -5e12 - 0.5, -3, 0x1p62}) ==
                   Cell{5'000'000'000'000, -5'000'000'000'001, -3, std::int64_t{1} << 62});
    CHECK(floor_to_int64(Vec4f{0x1p63f, -1e30f, std::nanf(""), -1e-30f}) == Cell{INT64_MAX, INT64_MIN, 0, -1});
    STATIC_REQUIRE(floor_to_int64(-0.5f) == -1);
}
