#include "base/inputs.hpp"
#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/vec_products.hpp>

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
