#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/angle.hpp>

#include <cmath>
#include <numbers>

using namespace raum;
using namespace raum::test;

namespace {

template <Object A, Object B>
constexpr bool angles_add = requires(A a, B b) { a + b; };
template <Object A, Object B>
constexpr bool angles_multiply = requires(A a, B b) { a* b; };

}  // namespace

static_assert(sizeof(Anglef) == 4 && sizeof(Angled) == 8 && std::is_trivially_copyable_v<Anglef>);
static_assert(Anglef().degrees() == 0 && (90_deg).degrees() == 90 && (22.5_deg).degrees() == 22.5f);
static_assert((1_rad).degrees() == 57.29578f && (0.5_rad).degrees() == 28.64789f);
static_assert(std::same_as<decltype(degrees(90)), Anglef> && std::same_as<decltype(radians(1.0)), Angled>);
static_assert(wrap(270_deg) == -90_deg && shortest_turn(350_deg, 10_deg) == 20_deg);
static_assert(90_deg + degrees(1.0) == degrees(91.0) && clamp(degrees(100.0), 0_deg, 90_deg) == 90_deg);
// A bare number is never an angle, and an angle narrows only when asked to.
static_assert(!std::is_constructible_v<Anglef, float> && !std::is_constructible_v<float, Anglef>);
static_assert(angles_add<Anglef, Angled> && !angles_add<Anglef, float> && !angles_add<int, Anglef>);
static_assert(angles_multiply<Anglef, int> && !angles_multiply<Anglef, Anglef>);
static_assert(std::is_convertible_v<Anglef, Angled> && !std::is_convertible_v<Angled, Anglef>);
static_assert(Anglef(degrees(0.1)).degrees() == 0.1f);

TEMPLATE_TEST_CASE("an angle converts between degrees and radians", "", float, double) {
    using T = TestType;
    CHECK(Angle<T>::from_degrees(at_run_time(T(180))).radians() == std::numbers::pi_v<T>);
    CHECK(Angle<T>::from_radians(at_run_time(std::numbers::pi_v<T>)).degrees() == 180);
    CHECK(relatively_close_to(radians(T(-2)), -2 / wide_degree, 1));
}

TEMPLATE_TEST_CASE("the arithmetic and order of angles do not wrap", "", float, double) {
    using A = Angle<TestType>;
    const A a = at_run_time(A(300_deg)), b = at_run_time(A(100_deg));
    CHECK((a + b == 400_deg && b - a == -200_deg && +a == a && -a == -300_deg));
    CHECK((a * 2 == 600_deg && 0.5 * a == 150_deg && a / 4 == 75_deg && a / b == 3));
    CHECK((b < a && b <= a && a <= a && a > b && a >= b && a >= a && a != a + 360_deg));
    CHECK_FALSE((a < a || a < b || a <= b || a > a || b > a || b >= a));
    A c = a;
    CHECK((c += b) == 400_deg);
    CHECK((c -= a) == 100_deg);
    CHECK((c *= 3) == 300_deg);
    CHECK((c /= 2) == 150_deg);
    CHECK((abs(-a) == a && clamp(a, -b, b) == b && clamp(-a, 0_deg, b) == 0_deg && lerp(a, b, 0.25) == 250_deg));
    CHECK((raum::min(a, b) == b && raum::max(a, b) == a));
    CHECK((approx_equal(a, b, 200_deg) && !approx_equal(a, b, 199_deg)));
}

TEMPLATE_TEST_CASE("wrap of an angle is exact at every size", "", float, double) {
    using T = TestType;
    for (const T half : {T(180), T(-180), T(540), T(-900)}) CHECK(wrap(degrees(half)) == 180_deg);
    for (const T bad : {infinite<T>, quiet_nan<T>}) CHECK(std::isnan(wrap(degrees(bad)).degrees()));
    Random random(1);
    for (int i = 0; i < 6000; ++i) {
        const T near_half_turn = std::nextafter(static_cast<T>(180 * (i - 3000)), i % 4 < 2 ? T(-1e9) : T(1e9));
        const T size = i % 3 == 0 ? any_number<T>(random) : i % 3 == 1 ? random.scalar<T>(-4e6, 4e6) : near_half_turn;
        const T rest = std::remainder(size, T(360));
        CAPTURE(size);
        REQUIRE(wrap(degrees(size)).degrees() == (rest == -180 ? 180 : rest));
    }
}

TEMPLATE_TEST_CASE("turning the short way round", "", float, double) {
    const struct {
        TestType from, to, turn;
    } rows[] = {{350, 10, 20}, {10, 350, -20}, {0, 180, 180}, {180, 0, 180}, {-725, 725, 10}};
    for (const auto& [from, to, turn] : rows) {
        CHECK(shortest_turn(degrees(from), degrees(to)) == degrees(turn));
        CHECK(lerp_shortest(degrees(from), degrees(to), 0.75) == degrees(from + 3 * turn / 4));
    }
}

TEMPLATE_TEST_CASE("shortest_turn is accurate between angles of any size", "", float, double) {
    using T = TestType;
    Random random(2);
    for (int i = 0; i < 4000; ++i) {
        const T from = std::ldexp(random.scalar<T>(), i % 41), to = std::ldexp(random.scalar<T>(), i % 37);
        const T turn = shortest_turn(degrees(from), degrees(to)).degrees();
        const long double exact = std::remainder(to, 360.0L) - std::remainder(from, 360.0L);
        CAPTURE(from, to, turn);
        REQUIRE((-180 < turn && turn <= 180));
        REQUIRE(std::abs(std::remainder(exact - turn, 360.0L)) <= 180 * machine_epsilon<T>);
    }
}
