#include "base/inputs.hpp"
#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/vec_length.hpp>
#include <raum/core/vec_products.hpp>

#include <cstdint>
#include <vector>

using namespace raum;
using namespace raum::test;

namespace {

template <Object A, Object B>
constexpr bool has_dot = requires(A a, B b) { dot(a, b); };
template <Object V>
constexpr bool has_cross = requires(V v) { cross(v, v); };

}  // namespace

static_assert(dot(Vec4f{1, 2, 3, 4}, {5, 6, 7, 8}) == 70 && dot3(Vec4f{1, 2, 3, 4}, {5, 6, 7, 8}) == 38);
static_assert(cross3(Vec4f{1, 2, 3, 4}, {5, 6, 7, 8}) == Vec4f{-4, 8, -4, 0} && dot({1, 2, 3}, {4, 5, 6}) == 32);
static_assert(has_dot<Vec3f, Vec3f> && !has_dot<Vec3f, Vec3d> && !has_dot<Vec3f, Vec4f>);
static_assert(has_cross<Vec3f> && !has_cross<Vec4f>);

TEMPLATE_TEST_CASE("dot and cross products", "", float, double, int) {
    using T = TestType;
    const Vec4<T> a = at_run_time(Vec4<T>{2, -3, 5, 7}), b = at_run_time(Vec4<T>{11, 13, -17, 19});
    CHECK(dot(a.xy(), b.xy()) == -17);
    CHECK(dot(a.xyz(), b.xyz()) == -102);
    CHECK(dot(a, b) == 31);
    CHECK(dot3(a, b) == -102);
    CHECK(cross(a.xy(), b.xy()) == 59);
    CHECK(cross(a.xyz(), b.xyz()) == Vec3<T>{-14, 89, 59});
    CHECK(cross3(a, b) == Vec4<T>{-14, 89, 59, 0});
    CHECK(perpendicular(a.xy()) == Vec2<T>{3, 2});
    CHECK(triple_product(a.xyz(), b.xyz(), {1, 2, 3}) == 341);
}

TEMPLATE_TEST_CASE("dot3 and cross3 ignore w, whatever it is", "", float, double) {
    using T = TestType;
    for (const T w : {highest<T>, infinite<T>, quiet_nan<T>}) {
        const Vec4<T> a = at_run_time(Vec4<T>{1, 2, 3, w}), b = at_run_time(Vec4<T>{5, 6, 7, w});
        CHECK(dot3(a, b) == 38);
        CHECK(cross3(a, b) == Vec4<T>{-4, 8, -4, 0});
    }
}

TEMPLATE_TEST_CASE("products in a register agree with those by component; cross is exactly antisymmetric", "", float,
                   double) {
    using T = TestType;
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const auto a = random.vector<Vec4<T>>(), b = random.vector<Vec4<T>>();
        const Vec4<T> same = at_run_time(a);
        CAPTURE(a, b);
        REQUIRE(close_to(dot(a, b), wide_dot(a, b), 2 * machine_epsilon<T> * wide_length(a) * wide_length(b)));
        REQUIRE(
            close_to(dot3(a, b), wide_dot(a.xyz(), b.xyz()), 2 * machine_epsilon<T> * wide_length(a) * wide_length(b)));
        REQUIRE(cross3(a, b) == Vec4<T>{-cross(b.xyz(), a.xyz()), 0});
        REQUIRE(
            (cross(a.xy(), same.xy()) == 0 && cross(a.xyz(), same.xyz()) == Vec3<T>{} && cross3(a, same) == Vec4<T>{}));
    }
}

TEST_CASE("dot3 and cross3 leave w out, in double too") {
    const Vec4d a = at_run_time(Vec4d{1, 2, 3, 100}), b{4, 5, 6, 100};
    CHECK(dot3(a, b) == 32);
    CHECK(cross3(a, b) == Vec4d{-3, 6, -3, 0});
}

TEMPLATE_TEST_CASE("products of 8- and 16-bit vectors widen", "", std::int8_t, std::uint8_t, std::int16_t,
                   std::uint16_t) {
    using T = TestType;
    constexpr T lo = std::numeric_limits<T>::min(), hi = highest<T>;
    constexpr std::int64_t l = lo, h = hi;  // NOLINT(bugprone-signed-char-misuse): it is a number
    const Vec4<T> a = at_run_time(Vec4<T>{hi, lo, hi, lo}), b{lo, hi, hi, lo};
    CHECK(dot(a, b) == (l + h) * (l + h));
    CHECK(dot3(a, b) == 2 * l * h + h * h);
    CHECK(length_squared(a) == 2 * (l * l + h * h));
    CHECK(distance_squared(a, b) == 2 * (h - l) * (h - l));
    CHECK(cross(b.xy(), a.xy()) == l * l - h * h);
    CHECK(Vec4<std::int64_t>(cross3(a, b)) == Vec4<std::int64_t>{l * h - h * h, l * h - h * h, h * h - l * l, 0});
    CHECK(triple_product(Vec3<T>{0, hi, 0}, {hi, 0, 0}, {0, 0, hi}) == -h * h * h);
}

TEST_CASE("a product of wider integers keeps its type, and must fit it") {
    static_assert(length_squared(Vec3<std::int16_t>{200, 0, 0}) == 40000);
    static_assert(std::same_as<decltype(dot(Vec2i{}, {})), int> && std::same_as<decltype(cross(Vec3u{}, {})), Vec3u>);
    const Vec3i v = at_run_time(Vec3i{50000, 50001, 0});
    CHECK(cross(v.xy(), {50000, 50002}) == 50000);
    CHECK(length_squared(Vec2i{46340, 296}) == 2'147'483'216);
    CHECK(distance_squared(Vec2u{1, 1}, {4, 5}) == 25);
    CHECK(trips_assertion([] { return length_squared(Vec2i{46340, 297}); }, "overflows"));
    CHECK(trips_assertion([&] { return cross(v, {0, 0, 50000}); }, "overflows"));
    CHECK(trips_assertion([&] { return triple_product(v, {0, 300, 0}, {0, 0, 300}); }, "overflows"));
    CHECK(trips_assertion([] { return distance_squared(Vec2i{highest<int>, 0}, {-highest<int>, 0}); }, "overflows"));
    CHECK(trips_assertion([] { return length_squared(Vec2u{65536, 0}); }, "overflows"));
    CHECK(trips_assertion([] { return length_squared(Vec2<std::int64_t>{4'000'000'000, 0}); }, "overflows"));
}

TEST_CASE("products are right for operands in an array, and for variables") {
    std::vector<Vec4f> pair{{2, -3, 5, 7}, {11, 13, -17, 19}};
    std::vector<Vec3f> triples{pair[0].xyz(), pair[1].xyz()};
    const Vec4f* volatile const fours = pair.data();
    const Vec3f* volatile const threes = triples.data();
    const Vec4f copy = fours[0];
    CHECK((dot(fours[0], fours[1]) == 31 && dot(copy, fours[1]) == 31));
    CHECK((dot3(fours[0], fours[1]) == -102 && dot3(copy, fours[1]) == -102));
    CHECK((cross3(fours[0], fours[1]) == Vec4f{-14, 89, 59, 0} && cross3(copy, fours[1]) == Vec4f{-14, 89, 59, 0}));
    CHECK((cross(threes[0], threes[1]) == Vec3f{-14, 89, 59} && cross(copy.xyz(), threes[1]) == Vec3f{-14, 89, 59}));
    CHECK(normalize(fours[0]) == normalize(copy));
    const std::vector<Vec4d> wide_pair{Vec4d(pair[0]), Vec4d(pair[1])};
    const Vec4d* volatile const doubles = wide_pair.data();
    CHECK(dot(doubles[0], doubles[1]) == 31);
}
