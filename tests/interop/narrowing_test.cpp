// Floats that go straight back to double. Each case is a function of its own, so that the optimiser sees all of it.
#include "base/inputs.hpp"
#include "support/catch.hpp"

#include <raum/interop/convert.hpp>
#include <raum/raum.hpp>
#include <raum/solids.hpp>

#include <array>

using namespace raum;
using namespace raum::test;

namespace {

constexpr double fine = 5000.0001;
constexpr double coarse = 5000;

template <Flat V>
V filled_with(double x) {
    Components<V> components;
    components.fill(at_run_time(x));
    return from_components<V>(components);
}

/// Takes two at once, since numbers that are alone in one value can share a register with those of the next.
template <Flat Narrow, Flat Wide>
[[gnu::noinline]] void round_trip(std::array<Wide, 2>& pair) {
    pair = {Wide(Narrow(pair[0])), Wide(Narrow(pair[1]))};
}

template <Flat Narrow, Flat Wide>
bool is_rounded_on_the_way() {
    std::array pair{filled_with<Wide>(fine), filled_with<Wide>(fine)};
    round_trip<Narrow>(pair);
    const auto expected = components_of(filled_with<Wide>(coarse));
    return components_of(pair[0]) == expected && components_of(pair[1]) == expected;
}

[[gnu::noinline]] void round_trip_of_scalars(Vec2d& v) {
    v = Vec2d(Vec2f{detail::round_to<float>(v.x), detail::round_to<float>(v.y)});
}

[[gnu::noinline]] void export_and_import(Vec4d& v) {
    v = convert<Vec4d>(convert<std::array<float, 4>>(v));
}

[[gnu::noinline]] void import_and_export(std::array<double, 4>& v) {
    v = convert<std::array<double, 4>>(convert<Vec4f>(v));
}

[[gnu::noinline]] void rebase(const Vec3d& origin, Vec3d& p) {
    p = Vec3d(relative_to(origin, p));
}

}  // namespace

TEST_CASE("a value that passes through float is rounded") {
    CHECK(is_rounded_on_the_way<Vec2f, Vec2d>());
    CHECK(is_rounded_on_the_way<Vec3f, Vec3d>());
    CHECK(is_rounded_on_the_way<Vec4f, Vec4d>());
    CHECK(is_rounded_on_the_way<Anglef, Angled>());
    CHECK(is_rounded_on_the_way<Quatf, Quatd>());
    CHECK(is_rounded_on_the_way<Mat3f, Mat3d>());
    CHECK(is_rounded_on_the_way<Transform<float>, Transform<double>>());
    CHECK(is_rounded_on_the_way<Aabbf, Aabbd>());
    CHECK(is_rounded_on_the_way<Sphere<float>, Sphere<double>>());
    CHECK(is_rounded_on_the_way<Sphere<float, 2>, Sphere<double, 2>>());
    CHECK(is_rounded_on_the_way<Capsule<float>, Capsule<double>>());
    CHECK(is_rounded_on_the_way<Plane<float>, Plane<double>>());
    CHECK(is_rounded_on_the_way<Cone<float>, Cone<double>>());
    CHECK(is_rounded_on_the_way<Cylinder<float>, Cylinder<double>>());
    CHECK(is_rounded_on_the_way<Viewport<float>, Viewport<double>>());
    static_assert(Vec3d(Vec3f(Vec3d::splat(fine))) == Vec3d::splat(coarse));
}

TEST_CASE("a value that passes through another library's floats is rounded") {
    auto own = filled_with<Vec4d>(fine);
    export_and_import(own);
    CHECK(own == Vec4d::splat(coarse));

    auto foreign = components_of(filled_with<Vec4d>(fine));
    import_and_export(foreign);
    CHECK(foreign == components_of(Vec4d::splat(coarse)));
}

TEST_CASE("results in float are rounded, though they go on in double") {
    auto pair = filled_with<Vec2d>(fine);
    round_trip_of_scalars(pair);
    CHECK(pair == Vec2d::splat(coarse));

    auto p = filled_with<Vec3d>(fine + 1);
    rebase(filled_with<Vec3d>(1), p);
    CHECK(p == Vec3d::splat(coarse));
}
