#include "base/inputs.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/core/vec_functions.hpp>

#include <algorithm>

using namespace raum;
using namespace raum::test;

namespace {

template <Object V, Object S>
constexpr bool clamps_to = requires(V v, S s) { raum::clamp(v, s, s); };
template <Object V>
constexpr bool interpolates = requires(V v) { raum::lerp(v, v, 1); };

}  // namespace

static_assert(floor_to_int(Vec2f{-0.5f, 1.5f}) == Vec2i{-1, 1} && lerp(Vec2d{0, 2}, {4, 4}, 0.5) == Vec2d{2, 3});
static_assert(clamps_to<Vec3i, int> && !clamps_to<Vec3i, float> && interpolates<Vec3f> && !interpolates<Vec3i>);
static_assert(wrapped_delta(Vec2u{1, 9}, Vec2u{9, 1}, 10U) == Vec2i{-2, 2});

TEMPLATE_TEST_CASE("limits and remainders by component", "", float, double, int) {
    using V = Vec3<TestType>;
    const V a = at_run_time(V{-7, 0, 9}), b = at_run_time(V{2, -3, 4});
    CHECK((min(a, b) == V{-7, -3, 4} && component_min(a, b) == V{-7, -3, 4} && min(a, 1) == V{-7, 0, 1}));
    CHECK((max(a, b) == V{2, 0, 9} && component_max(a, b) == V{2, 0, 9} && max(a, 1) == V{1, 1, 9}));
    CHECK((clamp(a, -1, 5) == V{-1, 0, 5} && clamp(a, b, b + 1) == V{2, -2, 5}));
    CHECK((abs(a) == V{7, 0, 9} && sign(a) == V{-1, 0, 1}));
    CHECK(floor_div(a, b) == V{-4, 0, 2});
    CHECK(floor_mod(a, 4) == V{1, 0, 1});
    CHECK(wrap(a, b, 7) == V{3, 0, 6});
    CHECK(wrapped_delta(a, b, 10) == V{-1, -3, 5});
}

TEMPLATE_TEST_CASE("rounding and interpolating by component", "", float, double) {
    using V = Vec3<TestType>;
    const V v = at_run_time(V{-1.25, 0.5, 2.75}), a = at_run_time(V{0, 2, 4}), b = at_run_time(V{4, 10, 20});
    CHECK((floor(v) == V{-2, 0, 2} && ceil(v) == V{-1, 1, 3} && round(v) == V{-1, 1, 3}));
    CHECK((fract(v) == V{0.75, 0.5, 0.75} && saturate(v) == V{0, 0.5, 1} && floor_to_int(v) == Vec3i{-2, 0, 2}));
    CHECK(sqrt(v * v) == V{1.25, 0.5, 2.75});
    CHECK(snap(v, {0.5, 2, 1}) == V{-1.5, 0, 3});
    CHECK((lerp(a, b, 0.25) == V{1, 4, 8} && lerp(a, b, V{0, 1, 2}) == V{0, 10, 36}));
    CHECK(inverse_lerp(a, b, V{1, 6, 36}) == V{0.25, 0.5, 2});
    CHECK(remap(v, 0, 2, a, b) == V{-2.5, 4, 26});
    CHECK(smoothstep(0, 2, v) == V{0, 0.15625, 1});
    CHECK(close_to(damp(b, a, 1, 2), {1, 4, 8}));
    CHECK(perspective_divide(Vec4<TestType>{b, 2}) == V{2, 5, 10});
}

TEMPLATE_TEST_CASE("the smallest and largest component may be any one", "", Vec2i, Vec3f, Vec4d) {
    for (int axis = 0; axis < static_cast<int>(component_count<TestType>); ++axis) {
        const auto v = TestType::unit(axis) * 3 + 2;
        CHECK((max_component(v) == 5 && min_component(v) == 2 && min_component(-v) == -5 && max_component(-v) == -2));
    }
}

TEST_CASE("min, max and clamp work by component beside the standard library's names") {
    using namespace std;
    const Vec2f a = at_run_time(Vec2f{1, 4}), b = at_run_time(Vec2f{3, 2});
    CHECK((min(a, b) == Vec2f{1, 2} && max(a, b) == Vec2f{3, 4} && clamp(a, b, b) == b));
}

TEST_CASE("each component of a damped vector arrives") {
    const Vec3f target{5000, -1, 7};
    Vec3f v{4990, 1, 7};
    for (int frame = 0; frame < 40 * 240; ++frame) v = damp(v, target, 1, 1.0f / 240);
    CHECK(v == target);
}

TEST_CASE("a Vec4f is rounded, clamped and cut into cells as its components are") {
    const float numbers[] = {0,           -0.0f,  0.3f,    -0.3f,  -2,     8388607.5f,
                             -8388607.5f, 1.5e9f, -1.6e9f, 2.2e9f, -3e38f, quiet_nan<float>};
    for (const float x : numbers) {
        CAPTURE(x);
        const Vec4f v = at_run_time(Vec4f{1.5f, x, -1.5f, 4});
        CHECK((is_identical(floor(v).y, std::floor(x)) && is_identical(ceil(v).y, std::ceil(x)) && floor(v).z == -2));
        CHECK(is_identical(saturate(v).y, saturate(x)));
        CHECK(floor_to_int(v) == Vec4i{1, floor_to_int(x), -2, 4});
    }
}
