#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/geometry/capsule.hpp>

using namespace raum;
using namespace raum::test;

static_assert(is_plain<Capsulef>(7) && is_plain<Capsule2d>(5) && std::is_aggregate_v<Capsulef>);
static_assert(!std::is_convertible_v<Capsuled, Capsulef>);
static_assert(Capsule2f(Capsule2d{{0.1, 2}, {3, 4}, 0.3}) == Capsule2f{{0.1f, 2}, {3, 4}, 0.3f});
static_assert(expanded(Capsule2f{{1, 2}, {3, 4}, 2}, 1) == Capsule2f{{1, 2}, {3, 4}, 3});
static_assert(expanded(Segment2d{{1, 2}, {3, 4}}, 1) == Capsule2d{{1, 2}, {3, 4}, 1});
static_assert(expanded(Capsuled{{}, {}, 2}, -3).radius == 0 && expanded(Segmentf{}, -1).radius == 0);

TEMPLATE_TEST_CASE("the measures of a capsule", "", float, double) {
    using T = TestType;
    constexpr Capsule<T> capsule{{1, 0, 0}, {1, 3, 4}, 3};
    static_assert(center_of(capsule) == Vec3<T>{1, 1.5, 2});
    CHECK(close_to(area_of(capsule), 66 * std::numbers::pi));
    CHECK(close_to(volume_of(capsule), 81 * std::numbers::pi));
    CHECK(close_to(area_of(Capsule2<T>{{0, 0}, {3, 4}, 3}), 30 + 9 * std::numbers::pi));
}

TEST_CASE("round shapes convert, and shrink no further than to zero") {
    const Capsule2f capsule = at_run_time(Capsule2f{{1, 2}, {3, 4}, 2});
    CHECK(expanded(Capsule2d(capsule), -3) == Capsule2d{{1, 2}, {3, 4}, 0});
    CHECK(expanded(Segment2f{capsule.a, capsule.b}, 2) == capsule);
    CHECK(expanded(Circled(Circlef{capsule.a, capsule.radius}), 1) == Circled{{1, 2}, 3});
}
