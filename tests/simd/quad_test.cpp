// Every back end must give the same answers, worked by hand, and agree with the scalar one on random input.
#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/simd/ladder.hpp>
#include <raum/simd/quad.hpp>

#include <algorithm>
#include <array>

using namespace raum;
using namespace raum::test;

namespace {

using Fastest = detail::FastestQuad<float>;
using Plain = detail::ScalarQuad<float>;

template <Real T>
struct Four {
    T x, y, z, w;

    constexpr bool operator==(const Four&) const = default;
};

template <detail::Quad Q>
constexpr Four<double> lanes_of(const Q& q) {
    return {q.template lane<0>(), q.template lane<1>(), q.template lane<2>(), q.template lane<3>()};
}

template <detail::Quad Q>
Q quad(float x, float y, float z, float w) {
    return Q::load(at_run_time(Four<typename Q::Scalar>{x, y, z, w}));
}

/// The operations that round in a fixed order, so that every back end gives the same bits.
template <detail::Quad Q>
std::array<Four<double>, 8> unfused_results(const std::array<Four<float>, 4>& in) {
    const Q a = Q::load(in[0]), b = Q::load(in[1]), c = Q::load(in[2]), d = Q::load(in[3]);
    return {lanes_of(a + b),
            lanes_of(a - b),
            lanes_of(a * b),
            lanes_of(a / b),
            lanes_of(c.times_rounded(d) + a),
            lanes_of(detail::sum_lanes(a)),
            lanes_of(detail::sum_three_lanes(a, b, c, d)),
            lanes_of(detail::cross_lanes(a, c))};
}

}  // namespace

static_assert(detail::FourLaneSet<detail::FourLanes> && detail::FourLaneSet<detail::Plain<double>>);
static_assert(detail::InstructionSet<detail::OneLane> && !detail::QuadSet<detail::OneLane>);
static_assert(detail::InstructionSet<detail::SixteenLanes> && !detail::InstructionSet<Four<float>>);
#if RAUM_X86_WIDE
static_assert(detail::TwoQuadSet<detail::Avx2> && detail::PermutingSet<detail::Avx512>);
static_assert(detail::EstimatesInverseSqrt<detail::Avx512>);
#endif
static_assert(detail::Quad<Fastest> && detail::Quad<Plain> && !detail::Quad<Four<float>>);
static_assert(std::same_as<Fastest, Plain> != detail::has_native_quad<float>);
static_assert(lanes_of(detail::sum_lanes(Plain::make(1, 2, 3, 4))) == Four<double>{10, 10, 10, 10});

TEMPLATE_TEST_CASE("a register is filled, shuffled and stored", "", Fastest, detail::ScalarQuad<double>) {
    using Q = TestType;
    using T = typename Q::Scalar;
    using Lanes = Four<double>;
    Q a = quad<Q>(1, 2, 3, 4), b = quad<Q>(5, 6, 7, 8), c = quad<Q>(9, 10, 11, 12), d = quad<Q>(13, 14, 15, 16);
    const T one = at_run_time(T(1));
    CHECK(lanes_of(Q::make(one, 2, 3, 4)) == Lanes{1, 2, 3, 4});
    CHECK(lanes_of(Q::make(one, one + 1, one + 2)) == Lanes{1, 2, 3, 3});
    CHECK(lanes_of(Q::splat(one)) == Lanes{1, 1, 1, 1});
    CHECK(lanes_of(detail::broadcast<2>(a)) == Lanes{3, 3, 3, 3});
    CHECK(lanes_of(detail::shuffle<3, 0, 2, 1>(a)) == Lanes{4, 1, 3, 2});
    CHECK(lanes_of(detail::shuffle<3, 0, 2, 1>(a, b)) == Lanes{4, 1, 7, 6});
    CHECK(lanes_of(a.template negate<true, false, false, true>()) == Lanes{-1, 2, 3, -4});
    CHECK(lanes_of(detail::blend_lanes<0b0110>(a, b)) == Lanes{1, 6, 7, 4});
    CHECK(lanes_of(a.with_x(one + 8)) == Lanes{9, 2, 3, 4});
    CHECK(lanes_of(quad<Q>(1, 2, 3, quiet_nan<float>).without_w()) == Lanes{1, 2, 3, 0});

    detail::transpose_lanes(a, b, c, d);
    Four<T> stored{};
    a.store(stored);
    CHECK(stored == Four<T>{1, 5, 9, 13});
    std::array<T, 6> array{};
    a.store_at(&array[1]);
    CHECK(array == std::array<T, 6>{0, 1, 5, 9, 13, 0});
    CHECK(lanes_of(Q::load_at(&array[2])) == Lanes{5, 9, 13, 0});
    CHECK(lanes_of(b) == Lanes{2, 6, 10, 14});
    CHECK(lanes_of(c) == Lanes{3, 7, 11, 15});
    CHECK(lanes_of(d) == Lanes{4, 8, 12, 16});
}

TEMPLATE_TEST_CASE("a register's arithmetic", "", Fastest, detail::ScalarQuad<double>) {
    using Q = TestType;
    using Lanes = Four<double>;
    const Q a = quad<Q>(1, -2, 3, 4), b = quad<Q>(2, 4, -8, 16), c = quad<Q>(10, 20, 30, 40);
    CHECK(lanes_of(a + b) == Lanes{3, 2, -5, 20});
    CHECK(lanes_of(a - b) == Lanes{-1, -6, 11, -12});
    CHECK(lanes_of(a * b) == Lanes{2, -8, -24, 64});
    CHECK(lanes_of(a / b) == Lanes{0.5, -0.5, -0.375, 0.25});
    CHECK(lanes_of(a.times_plus(b, c)) == Lanes{12, 12, 6, 104});
    CHECK(lanes_of(a.magnitudes()) == Lanes{1, 2, 3, 4});
    CHECK(lanes_of(-a) == Lanes{-1, 2, -3, -4});
    CHECK(lanes_of(a.with_signs_of(b)) == Lanes{1, 2, -3, 4});
    CHECK(lanes_of((b * b).square_roots()) == Lanes{2, 4, 8, 16});
    CHECK(lanes_of(a.smaller(b)) == Lanes{1, -2, -8, 4});
    CHECK(lanes_of(a.larger(b)) == Lanes{2, 4, 3, 16});
    CHECK(lanes_of(a.smaller(Q::splat(quiet_nan<float>))) == lanes_of(a));
    CHECK(lanes_of(a.larger(Q::splat(quiet_nan<float>))) == lanes_of(a));
    CHECK(lanes_of(c.where(a < b, a)) == Lanes{10, 20, 3, 40});
    CHECK(lanes_of(detail::sum_lanes(a)) == Lanes{6, 6, 6, 6});
    CHECK(lanes_of(detail::sum_three_lanes(a, b, c)) == Lanes{2, -2, 60, 60});
    CHECK(lanes_of(detail::sum_three_lanes(c, b, a, c)) == Lanes{60, -2, 2, 60});
    CHECK(lanes_of(detail::cross_lanes(a, b)) == Lanes{4, 14, 8, 0});
}

TEMPLATE_TEST_CASE("a register's comparisons, on every mix of lanes", "", Fastest, detail::ScalarQuad<double>) {
    using Q = TestType;
    const float values[] = {-2, 2, -1, 1, -0.0f, quiet_nan<float>};
    for (int mix = 0; mix < 6 * 6 * 6 * 6; ++mix) {
        const float lanes[] = {values[mix % 6], values[mix / 6 % 6], values[mix / 36 % 6], values[mix / 216]};
        const auto bits_where = [&](auto holds) {
            unsigned bits = 0;
            for (unsigned i = 0; i < 4; ++i) bits |= holds(lanes[i]) ? 1U << i : 0;
            return bits;
        };
        const Q q = quad<Q>(lanes[0], lanes[1], lanes[2], lanes[3]);
        const Q one = Q::splat(1);
        CAPTURE(mix);
        REQUIRE((q < one).bits() == bits_where([](float x) { return x < 1; }));
        REQUIRE((q > one).bits() == bits_where([](float x) { return x > 1; }));
        REQUIRE(q.equals(Q::splat(0)).bits() == bits_where([](float x) { return x == 0; }));
        REQUIRE((q <= one && q >= -one).bits() == bits_where([](float x) { return x <= 1 && x >= -1; }));
        const auto beyond = q > one || q < -one;
        const auto count = std::ranges::count(lanes, -2.0f) + std::ranges::count(lanes, 2.0f);
        REQUIRE(beyond.any() == (count > 0));
        REQUIRE(beyond.all() == (count == 4));
    }
}

TEST_CASE("the fastest register gives the bits of the scalar one") {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        std::array<Four<float>, 4> in{};
        for (Four<float>& four : in) four = random.vector<Four<float>>(-100, 100);
        REQUIRE(unfused_results<Fastest>(in) == unfused_results<Plain>(in));
    }
}
