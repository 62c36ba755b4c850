#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/core/scalar.hpp>

#include <climits>
#include <cmath>
#include <numbers>

using namespace raum;
using namespace raum::test;

namespace {

template <Object T>
constexpr bool has_root = requires(T x) { raum::sqrt(x); };
template <Object T>
constexpr bool has_floor = requires(T x) { raum::floor(x); };

}  // namespace

static_assert(pi<float> == std::numbers::pi_v<float> && pi<double> == std::numbers::pi);
static_assert(raum::floor(-1.5f) == -2 && raum::ceil(1.25) == 2 && raum::round(2.5f) == 3 && fract(-0.25) == 0.75);
static_assert(raum::sqrt(6.25f) == 2.5f && floor_to_int(-0.5) == -1 && raum::abs(-3) == 3 && clamp(5, 0, 3) == 3);
static_assert(any_of(true) && !any_of(false) && all_of(true) && !all_of(false) && none_of(false) && !none_of(true));
static_assert(std::same_as<decltype(min(1, 2.0f)), float> && std::same_as<decltype(max(1.0, 2.0f)), double>);
static_assert(std::same_as<decltype(clamp(1, 2, 3)), int> && std::same_as<decltype(saturate(2)), float>);
static_assert(raum::abs(3U) == 3 && sign(3U) == 1 && sign(0U) == 0);
// Names that <cmath> also has take no integers.
static_assert(has_root<float> && !has_root<int> && has_floor<double> && !has_floor<int>);

TEMPLATE_TEST_CASE("comparing and choosing scalars", "", float, double, int) {
    using T = TestType;
    const T low = at_run_time(T(-2)), high = at_run_time(T(3));
    CHECK((select(true, low, high) == low && select(false, low, high) == high));
    CHECK((min(low, high) == low && min(high, low) == low && component_min(high, low) == low));
    CHECK((max(low, high) == high && max(high, low) == high && component_max(low, high) == high));
    CHECK((clamp(-5, low, high) == low && clamp(1, low, high) == 1 && clamp(5, low, high) == high));
    CHECK(clamp(0, high, low) == low);
    CHECK((saturate(low) == 0 && saturate(high) == 1));
    CHECK((raum::abs(low) == 2 && raum::abs(high) == 3));
    CHECK((sign(low) == -1 && sign(high) == 1 && sign(low + 2) == 0));
}

TEMPLATE_TEST_CASE("NaN in min, max and sign", "", float, double) {
    const TestType nan = at_run_time(quiet_nan<TestType>);
    CHECK((min(1, nan) == 1 && max(1, nan) == 1 && sign(nan) == 0));
    CHECK((std::isnan(min(nan, 1)) && std::isnan(max(nan, 1))));
}

TEMPLATE_TEST_CASE("floor, ceil, round and sqrt are those of the standard library, to the bit", "", float, double) {
    using T = TestType;
    double (*const volatile library_sqrt)(double) = ::sqrt;
    const auto agree = [&](T x) {
        // MinGW rounds the number just below 0.5 to 1.
        const T nearest = std::abs(x) < T(0.5) ? std::copysign(T(0), x) : std::round(x);
        // The x87 instruction, which g++ puts in the place of a call that it can see, is rounded twice.
        const T root = FLT_EVAL_METHOD == 0 ? std::sqrt(x) : static_cast<T>(library_sqrt(x));
        return is_identical(raum::floor(x), std::floor(x)) && is_identical(raum::ceil(x), std::ceil(x)) &&
               is_identical(raum::round(x), nearest) && is_identical(raum::sqrt(x), root);
    };
    const T whole_from = 1 / machine_epsilon<T>;
    for (const T edge : {T(0), T(0.5), T(1), T(1.5), T(2.5), T(8388609), T(10388605), T(0x1p31), T(0x1p63),
                         whole_from / 2, whole_from, 2 * whole_from, highest<T>, quiet_nan<T>}) {
        for (const T x : {std::nextafter(edge, T(0)), edge, std::nextafter(edge, infinite<T>)}) {
            CAPTURE(x);
            CHECK((agree(x) && agree(-x)));
        }
    }
    Random random(1);
    for (int i = 0; i < 10'000; ++i) {
        const T x = at_run_time(std::ldexp(random.scalar<T>(), i % 70));
        CAPTURE(x);
        REQUIRE(agree(x));
    }
}

TEMPLATE_TEST_CASE("fract is never 1", "", float, double) {
    using T = TestType;
    CHECK(fract(at_run_time(T(2.25))) == T(0.25));
    CHECK(fract(at_run_time(T(-2.25))) == T(0.75));
    CHECK(fract(at_run_time(-highest<T>)) == 0);
    CHECK(fract(at_run_time(T(-1e-30))) == std::nextafter(T(1), T(0)));
}

TEMPLATE_TEST_CASE("floor_to_int stops at the ends of int", "", float, double) {
    using T = TestType;
    const struct {
        T x;
        int cell;
    } rows[] = {{T(2.75), 2},
                {T(-2.25), -3},
                {-2, -2},
                {-tiniest<T>, -1},
                {T(0x1p31), INT_MAX},
                {T(-0x1p31), INT_MIN},
                {T(-1e30), INT_MIN},
                {infinite<T>, INT_MAX},
                {quiet_nan<T>, 0},
                {T(2147483520), 2147483520}};
    for (const auto& row : rows) CHECK(floor_to_int(row.x) == row.cell);
}

TEST_CASE("calls on numbers mean the same beside the standard library's names") {
    using namespace std;
    const double two = at_run_time(2.0);
    static_assert(std::same_as<decltype(sqrt(4)), double> && std::same_as<decltype(floor(1.5f)), float>);
    CHECK((min(two, 3.0) == 2 && max(two, 3.0) == 3 && clamp(two, 0.0, 1.0) == 1));
    CHECK((abs(-two) == 2 && sqrt(two * two) == 2 && round(two + 0.5) == 3));
}
