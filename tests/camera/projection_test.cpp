#include "base/inputs.hpp"
#include "camera/conventions.hpp"
#include "geometry/reference.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"

#include <raum/camera/projection.hpp>
#include <raum/camera/viewport.hpp>
#include <raum/transform/apply.hpp>

using namespace raum;
using namespace raum::test;

constexpr Convention gl = Convention::opengl();
static_assert(!std::is_default_constructible_v<Convention> && std::is_trivially_copyable_v<Convention>);
static_assert(gl.handedness() == Handedness::right && gl.clip_depth() == ClipDepth::minus_one_to_one &&
              gl.clip_y() == ClipY::up && !gl.reversed_z() && gl.with_reversed_z().reversed_z());
static_assert(Convention::metal() == gl.with(ClipDepth::zero_to_one) && Convention::webgpu() == Convention::metal());
static_assert(Convention::direct3d() == Convention::metal().with(Handedness::left));
static_assert(Convention::vulkan() == Convention::metal().with(ClipY::down));
static_assert(perspective(degrees(90), 2, 1, 3, gl)[3] == Vec4f{0, 0, -3, 0});
static_assert(orthographic(-1, 1, -1, 1, 1.0, -1, gl) == Mat4d::identity());

TEMPLATE_TEST_CASE("projections take the corners of their volume to those of clip space, in every convention", "",
                   float, double) {
    using T = TestType;
    for (const Convention convention : every_convention()) {
        const T z = ahead_in(convention);
        const T top = convention.clip_y() == ClipY::up ? 1 : -1;
        const T least = convention.clip_depth() == ClipDepth::zero_to_one ? 0 : -1;
        const T front = convention.reversed_z() ? 1 : least, back = convention.reversed_z() ? least : 1;
        const Mat4<T> cone = perspective(degrees(T(90)), 2, 0.5f, 100, convention);
        const Mat4<T> endless = perspective(degrees(T(90)), 2, 0.5f, std::numeric_limits<T>::infinity(), convention);
        const Mat4<T> box = orthographic(T(-1), 3, 2, 7, -4, 6, convention);
        const struct {
            const Mat4<T>& matrix;
            Vec4<T> view;
            Vec3<T> clip;
        } cases[] = {
            {cone, {1, 0.5f, z / 2, 1}, {1, top, front}},    {cone, {-200, -100, 100 * z, 1}, {-1, -top, back}},
            {endless, {1, 0.5f, z / 2, 1}, {1, top, front}}, {endless, {-2, -1, z, 0}, {-1, -top, back}},
            {box, {3, 7, -4 * z, 1}, {1, top, front}},       {box, {-1, 2, 6 * z, 1}, {-1, -top, back}}};
        for (const auto& [matrix, view, clip] : cases) {
            const Vec4<T> projected = matrix * view;
            CHECK(projected.w > 0);
            CHECK(close_to(perspective_divide(projected), clip));
        }
    }
}

TEST_CASE("depth with an infinite far plane") {
    for (const bool reversed : {false, true}) {
        const Mat4f m = perspective(degrees(60), 1, 0.1f, std::numeric_limits<float>::infinity(),
                                    Convention::direct3d().with_reversed_z(reversed));
        CHECK(relatively_close_to(perspective_divide(m * Vec4f{0, 0, 10, 1}).z, reversed ? 0.01 : 0.99, 4));
    }
}

TEST_CASE("a projection names the argument that is wrong") {
    const std::pair<Vec4f, const char*> cones[] = {{{0, 1, 1, 2}, "fov_y"},
                                                   {{180, 1, 1, 2}, "fov_y"},
                                                   {{60, 0, 1, 2}, "aspect"},
                                                   {{60, 1, 0, 2}, "z_near must"},
                                                   {{60, 1, 2, 2}, "z_far must"}};
    for (const auto& row : cones) {
        const Vec4f v = row.first;
        CHECK(trips_assertion([&] { return perspective(degrees(v.x), v.y, v.z, v.w, gl); }, row.second));
    }
    const std::pair<Vec3f, const char*> boxes[] = {{{0, 1, 1}, "width"}, {{1, 0, 1}, "height"}, {{1, 1, 0}, "z_far"}};
    for (const auto& row : boxes) {
        const Vec3f v = row.first;
        CHECK(trips_assertion([&] { return orthographic(0, v.x, 0, v.y, 0, v.z, gl); }, row.second));
    }
}

TEST_CASE("with no far plane, a point 10 ahead has the depth 0.99, or reversed 0.01") {
    const Anglef fov = at_run_time(degrees(90.0f));
    const float aspect = Viewportf{0, 0, 200, 100}.aspect();
    const Convention convention = Convention::webgpu();
    CHECK(close_to(project_point(perspective_infinite(fov, aspect, 0.1f, convention), {10, 10, -10}), {0.5, 1, 0.99f}));
    CHECK(close_to(project_point(perspective_infinite(fov, aspect, 0.1f, convention.with_reversed_z()), {0, 0, -10}),
                   {0, 0, 0.01f}));
    CHECK(at_run_time(Viewportf{}).aspect() == 1);
}
