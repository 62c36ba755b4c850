// Results computed by the compiler are within the same bounds as those computed at run time.
#include "core/reference.hpp"
#include "support/catch.hpp"
#include "support/ulp.hpp"

#include <raum/core.hpp>

#include <array>

using namespace raum;
using namespace raum::test;

namespace {

/// Inputs, and what the compiler made of them.
template <Floating T>
struct Worked {
    T x;           ///< In (-1, 1), and in turn ordinary, near 0 and near an end.
    T size;        ///< Positive, of any magnitude.
    T turn;        ///< In degrees.
    T exponent;    ///< Up to where `exp` overflows.
    Vec3<T> v, w;  ///< `w` is often almost against `v`.
    T sine{}, cosine{}, direction{}, arcsine{}, arccosine{}, exponential{}, logarithm{}, length{}, angle{};
    Vec3<T> unit{};
};

template <Floating T>
constexpr Worked<T> work(int i) {
    // Multiples of an irrational number spread evenly.
    const auto spread = [i](double step) { return static_cast<T>(2 * fract((i + 1) * step) - 1); };
    const T reach = std::same_as<T, float> ? 87 : 708;
    const T small = spread(0.6180339887498949) / static_cast<T>(1 << (i % 22));
    const T x = i % 3 == 0 ? spread(0.6180339887498949) : i % 3 == 1 ? small : sign(small) - small;
    const T size = raum::exp(spread(0.4142135623730951) * reach);
    const Vec3<T> v{spread(0.7320508075688772), spread(0.2360679774997897), spread(0.6457513110645907)};
    const Vec3<T> w = i % 2 == 0 ? swizzle<1, 2, 0>(v) : Vec3<T>{small, 0, 0} - v;

    Worked<T> r{x, size, i % 4 == 0 ? size : x * 360, x * reach, v * size, w};
    r.sine = sin(degrees(r.turn));
    r.cosine = cos(degrees(r.turn));
    r.direction = arctan2(r.v.y, r.v.x).degrees();
    r.arcsine = arcsin(x).degrees();
    r.arccosine = arccos(x).degrees();
    r.exponential = raum::exp(r.exponent);
    r.logarithm = raum::log(size);
    r.length = length(r.v);
    r.angle = angle_between(r.v, w).degrees();
    r.unit = normalize(r.v);
    return r;
}

template <Floating T>
constexpr auto table = [] {
    std::array<Worked<T>, 96> rows{};
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = work<T>(static_cast<int>(i));
    return rows;
}();

}  // namespace

TEMPLATE_TEST_CASE("constexpr results are within the bounds", "", float, double) {
    using T = TestType;
    using Wide = long double;
    if (!has_wider_reference<T>()) return;
    for (const Worked<T>& r : table<T>) {
        // MinGW's asin and acos lose digits near the ends.
        const Wide leg = std::sqrt((1 - Wide{r.x}) * (1 + Wide{r.x}));
        const struct {
            const char* function;
            T actual;
            Wide exact;
            double ulps;
        } claims[] = {{"sin", r.sine, wide_sine(r.turn), 2},
                      {"cos", r.cosine, wide_sine(r.turn, 1), 2},
                      {"arctan2", r.direction, std::atan2(Wide{r.v.y}, Wide{r.v.x}) / wide_degree, 3},
                      {"arcsin", r.arcsine, std::atan2(Wide{r.x}, leg) / wide_degree, 3},
                      {"arccos", r.arccosine, std::atan2(leg, Wide{r.x}) / wide_degree, 3},
                      {"exp", r.exponential, std::exp(Wide{r.exponent}), 1},
                      {"log", r.logarithm, std::log(Wide{r.size}), 1},
                      {"length", r.length, wide_length(r.v), 2},
                      {"normalize", r.unit.y, r.v.y / wide_length(r.v), bound_for<T>(2, 3)}};
        CAPTURE(r.x, r.size, r.v, r.w);
        for (const auto& claim : claims) {
            CAPTURE(claim.function);
            CHECK(ulp_error(claim.actual, claim.exact) <= claim.ulps);
        }
        CHECK(std::abs(r.angle - wide_angle(r.v, r.w)) * wide_degree <= bound_for<T>(5e-7, 1e-15));
    }
}
