#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/vec_angles.hpp>

#include <algorithm>
#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

template <Flat V>
[[gnu::noinline]] long double degrees_between(const V& a, const V& b) {
    return angle_between(a, b).degrees();
}

template <Object Tolerance>
constexpr bool is_angle_tolerance = requires(Vec3f v, Tolerance t) { are_parallel(v, v, t); };

}  // namespace

static_assert(angle_between(Vec3f{1, 0, 0}, {0, 2, 0}) == 90_deg && signed_angle(Vec2f{1, 0}, {1, -1}) == -45_deg);
static_assert(are_parallel(Vec2d{1, 2}, {-2, -4}) && are_orthogonal(Vec4f{1, 0, 0, 1}, {1, 5, 5, -1}));
static_assert(is_angle_tolerance<Anglef> && !is_angle_tolerance<float>);

TEST_CASE("the angle between almost opposite, almost equal and zero vectors") {
    const Vec3f a{0.024432173f, 1.3685637e-8f, 0.9997015f}, b{-0.024432173f, -8.1142204e-9f, -0.9997015f};
    CHECK(close_to(degrees_between(a, b) * wide_degree, 3.141593L, 5e-7));
    CHECK(close_to(degrees_between(Vec3f{1, 0, 0}, {1, 1e-5f, 0}) * wide_degree, 1e-5L, 5e-12));
    CHECK(degrees_between(Vec3f{-1, -2, -3}, {0, 0, 0}) == 0);
}

TEMPLATE_TEST_CASE("angle_between is accurate at every angle and length", "", Vec2f, Vec3f, Vec4f, Vec2d, Vec3d,
                   Vec4d) {
    using V = TestType;
    using T = ScalarType<V>;
    if (!has_wider_reference<T>()) return;
    Random random(1);
    long double worst_radians = 0;
    for (int i = 0; i < 10'000; ++i) {
        V a = random.unit_vector<V>();
        V b = random.unit_vector<V>();
        if (i % 2 == 0) b = (i % 4 == 0 ? a : -a) + b * std::ldexp(T(0.5), -(i / 4 % 30));
        a *= any_power_of_two<T>(random);
        b *= any_power_of_two<T>(random);
        const long double error = std::abs(degrees_between(a, b) - wide_angle(a, b)) * wide_degree;
        worst_radians = std::isnan(error) ? infinite<T> : std::max(worst_radians, error);
    }
    CHECK(worst_radians <= bound_for<T>(5e-7, 1e-15));
}

TEMPLATE_TEST_CASE("signed_angle", "", float, double) {
    using T = TestType;
    const struct {
        Vec2<T> from, to;
        T turn;
    } rows[] = {{{1, 0}, {0, 3}, 90},    {{0, 3}, {1, 0}, -90},   {{1, 1}, {0, -1}, -135},
                {{1, 2}, {-2, -4}, 180}, {{-2, -4}, {1, 2}, 180}, {{0, 0}, {-1, -1}, 0}};
    for (const T scale : {T(1), T(0x1p-100), T(0x1p100)}) {
        for (const auto& [from, to, turn] : rows) {
            CHECK(signed_angle(from * scale, to * scale).degrees() == turn);
            // What lies along the axis does not count.
            const Vec3<T> lifted = Vec3<T>{from, 5} * scale, lowered = Vec3<T>{to, -2} * scale;
            CHECK(close_to(signed_angle(lifted, lowered, {0, 0, scale}), turn));
        }
    }
    CHECK(signed_angle(at_run_time(Vec3<T>{1, 0, 0}), {0, 1, 0}, {0, 0, -2}) == -90_deg);
}

TEMPLATE_TEST_CASE("the direction tests allow for rounding and for nothing more, in any unit", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    Random random(2);
    for (int i = 0; i < 1200; ++i) {
        const T unit = std::ldexp(T(1), 20 * (i % 3 - 1));
        const V a = random.unit_vector<V>();
        const V b = normalize(cross(a, random.unit_vector<V>()));
        const V c = cross(a, b);
        const T p = random.scalar<T>(0.5, 2), q = random.scalar<T>(-2, 2);
        const bool exact = i % 2 == 0;
        const T stray = exact ? 0 : 100 * machine_epsilon<T>;
        CAPTURE(a, b, p, q, unit);
        REQUIRE(are_parallel(a * unit, (a + b * stray) * q) == exact);
        REQUIRE(are_orthogonal(a * unit, c * p + a * stray) == exact);
        REQUIRE(are_coplanar(a * unit, b, a * p + b * q + c * stray) == exact);
    }
}

TEMPLATE_TEST_CASE("the direction tests take a tolerance, and zero vectors", "", float, double) {
    using V = Vec3<TestType>;
    const V x{1, 0, 0}, y{0, 1, 0};
    const struct {
        V v;
        Anglef tolerance;
        bool parallel_to_x, orthogonal_to_x, in_xy_plane;
    } rows[] = {{{-10, 0, 1}, 6_deg, true, false, true},  // 5.7° from -x
                {{-10, 0, 1}, 5_deg, false, false, false}, {{1, 0, 10}, 6_deg, false, true, false},
                {{1, 0, 10}, 5_deg, false, false, false},  {{0, 0, 1}, 170_deg, true, true, true},
                {{0, 0, 0}, 0_deg, true, true, true}};
    for (const auto& row : rows) {
        CHECK(are_parallel(x, row.v, row.tolerance) == row.parallel_to_x);
        CHECK(are_orthogonal(x, row.v, row.tolerance) == row.orthogonal_to_x);
        CHECK(are_coplanar(x, y, row.v, row.tolerance) == row.in_xy_plane);
    }
}

TEMPLATE_TEST_CASE("lambert takes vectors of any length", "", float, double) {
    using V = Vec2<TestType>;
    const struct {
        V to_light;
        double brightness;
    } rows[] = {{{0, 9}, 1}, {{4, 3}, 0.6}, {{4, -3}, 0}, {{0, 0}, 0}};
    for (const auto& row : rows) CHECK(close_to(lambert(V{0, 2}, row.to_light), row.brightness));
}

TEMPLATE_TEST_CASE("the direction tests decide near their tolerance, at every length", "", float, double) {
    using T = TestType;
    using V = Vec3<T>;
    Random random(3);
    for (int i = 0; i < 3000; ++i) {
        const auto scale = [&] { return std::ldexp(T(1), random.integer(-30, 30) * (sizeof(T) == 4 ? 1 : 8)); };
        const V x = random.unit_vector<V>(), y = any_orthogonal(x), z = cross(x, y);
        const T limit = random.scalar<T>(5, 40);
        const bool is_within = i % 2 == 0;
        const long double margin = std::ldexp(16.0L * machine_epsilon<T>, i / 2 % 12);
        const long double angle = limit * wide_degree + (is_within ? -margin : margin);
        const V v = x * static_cast<T>(std::cos(angle)) + z * static_cast<T>(std::sin(angle));
        const V a = v * scale(), b = x * scale(), c = y * scale(), d = z * scale();
        CAPTURE(a, b, c, d, limit);
        REQUIRE(are_parallel(a, b, degrees(limit)) == is_within);
        REQUIRE(are_orthogonal(a, d, degrees(limit)) == is_within);
        REQUIRE(are_coplanar(a, b, c, degrees(limit)) == is_within);
    }
}
