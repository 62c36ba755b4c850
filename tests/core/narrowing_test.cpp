// Floats that go straight back to double. Each case is a function of its own, so that the optimiser sees all of it.
#include "support/catch.hpp"

#include <raum/raum.hpp>

using namespace raum;

namespace {

constexpr double fine = 5000.0001;
constexpr double coarse = 5000;

double unknown(double x) {
    const volatile double copy = x;
    return copy;
}

template <int N>
[[gnu::noinline]] void round_trip(Vec<double, N>& v) {
    v = Vec<double, N>(Vec<float, N>(v));
}

[[gnu::noinline]] void round_trip_of_scalars(Vec2d& v) {
    v = Vec2d(Vec2f{detail::round_to<float>(v.x), detail::round_to<float>(v.y)});
}

[[gnu::noinline]] void rebase(const Vec3d& origin, Vec3d& p) {
    p = Vec3d(relative_to(origin, p));
}

}  // namespace

TEMPLATE_TEST_CASE("a vector that passes through float is rounded", "", Vec2d, Vec3d, Vec4d) {
    TestType v = TestType::splat(unknown(fine));
    round_trip(v);
    CHECK(v == TestType::splat(coarse));
}

TEST_CASE("results in float are rounded, though they go on in double") {
    Vec2d pair = Vec2d::splat(unknown(fine));
    round_trip_of_scalars(pair);
    CHECK(pair == Vec2d::splat(coarse));

    Vec3d p = Vec3d::splat(unknown(fine + 1));
    rebase(Vec3d::splat(unknown(1)), p);
    CHECK(p == Vec3d::splat(coarse));
    static_assert(Vec3d(Vec3f(Vec3d::splat(fine))) == Vec3d::splat(coarse));
}
