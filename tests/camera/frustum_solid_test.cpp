#include "rig.hpp"
#include "support/catch.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"
#include "support/random.hpp"

#include <raum/camera.hpp>

#include <cmath>

using namespace raum;
using namespace raum::test;

namespace {

std::array<Vec3d, 8> corners_of_rig(const Rig& rig, double z0, double z1) {
    std::array<Vec3d, 8> corners;
    for (unsigned i = 0; i < 8; ++i)
        corners[i] = rig.point({i % 2 == 0 ? 0.0 : 1.0, i % 4 < 2 ? 1.0 : 0.0}, i < 4 ? z0 : z1);
    return corners;
}

}  // namespace

TEST_CASE("a frustum has the corners of its camera, and moves with it") {
    const Transformd x{{1e3, 2, 3}, Quatd::rotation({1, 2, 3}, 50_deg), {-0.25, 3, 1}};
    Worst<double> error;
    for (const Rig& rig : every_rig()) {
        const Frustumd frustum = frustum_of(rig.camera<double>());
        const bool is_endless = rig.z_far == no_far_plane;
        const auto expected = corners_of_rig(rig, rig.z_near, is_endless ? 10 : rig.z_far);
        const auto corners = corners_of(frustum);
        const auto moved = corners_of(transformed(x, frustum));
        const auto narrow = corners_of(relative_to(rig.eye, frustum));
        bool is_right = true;
        for (std::size_t i = 0; i < 8; ++i) {
            if (i < 4 || !is_endless) {
                error.add(distance(corners[i], expected[i]) / 100);
                error.add(distance(moved[i], transform_point(x, expected[i])) / 1e4);
                is_right = is_right && distance(Vec3d(narrow[i]), expected[i] - rig.eye) < 2e-4;
            } else {
                error.add(distance(normalize(corners[i]), normalize(expected[i] - rig.eye)));
                is_right = is_right && is_finite(moved[i]) && is_finite(narrow[i]) && length(narrow[i]) > 1e37f;
            }
        }
        CHECK(is_right);
    }
    CHECK(error.within(2e-5L));
    STATIC_REQUIRE(corners_of(Frustumf{})[7] == Vec3f{});
}

TEST_CASE("a frustum overlaps what the hull of its corners does") {
    Random random(1);
    int wrong = 0, only_passing = 0;
    for (const Lens lens : {Lens::off_centre, Lens::parallel}) {
        for (const double z_far : {3.0, lens == Lens::parallel ? 0.75 : no_far_plane}) {
            const Rig rig{Convention::vulkan().with_reversed_z(), lens, 0.5, z_far, {300, -200, 500}};
            const Frustumf frustum = frustum_of(rig.camera<float>());
            const auto corners = corners_of_rig(rig, rig.z_near, component_min(z_far, 100.0));
            const auto check = [&](const auto& shape, const auto& larger, const auto& smaller) {
                const bool found = overlaps(frustum, shape);
                wrong += !(found ? overlaps(HullViewd{corners}, larger) : !overlaps(HullViewd{corners}, smaller));
                wrong += found != overlaps(shape, frustum);
                only_passing += !found && may_see(frustum, shape);
            };
            for (int i = 0; i < 100 + with_effort(100); ++i) {
                const Vec3d center = rig.eye + random.vector<Vec3d>(-4, 4);
                const auto half = random.vector<Vec3d>(0.01, 2.5);
                constexpr double slack = 1e-3;
                const auto box = Aabbd::from_center(center, half);
                check(Aabbf(box), expanded(box, slack), expanded(box, -slack));
                const Capsuled rod{center, center + random.vector<Vec3d>(-3, 3) * (i % 2), half.x};
                check(Capsulef(rod), expanded(rod, slack), expanded(rod, -slack));
            }
        }
    }
    CHECK(wrong == 0);
    CHECK(only_passing > 20);
}

TEST_CASE("a frustum overlaps endless boxes, and has an oblique near plane") {
    constexpr Convention conv = Convention::direct3d();
    constexpr Cameraf camera{Mat4f(), perspective(90_deg, 1, 1, 10, conv), {0, 0, 100, 100}, conv};
    constexpr Frustumf frustum = frustum_of(camera);
    STATIC_REQUIRE(may_see(frustum, Aabbf{{10.5f, -1, 9}, {12, 1, 12}}));
    STATIC_REQUIRE(!overlaps(frustum, Aabbf{{10.5f, -1, 9}, {12, 1, 12}}));
    constexpr auto endless = static_cast<float>(no_far_plane);
    const auto above = [=](float y) { return Aabbf{{-endless, y, -endless}, Vec3f::splat(endless)}; };
    CHECK((overlaps(frustum, above(9.9f)) && !overlaps(frustum, above(10.1f)) && overlaps(frustum, above(-endless))));
    CHECK((!overlaps(frustum, Aabbf::empty()) && !overlaps(frustum, Vec3f{std::nanf(""), 0, 5})));
    CHECK(overlaps(frustum, {0, 0, 5}));
    // A wall of no thickness that only the frustum's own edges pass through.
    int missed = 0;
    for (int i = 1; i < 90; ++i) {
        const float z = 1 + static_cast<float>(i) / 10;
        missed += !overlaps(frustum, Aabbf{{-50, -60, z}, {70, 80, z}}) ||
                  !overlaps(frustum, Capsulef{{-50, 0, z}, {70, 0, z}, 0});
    }
    CHECK(missed == 0);
    const Frustumd open =
        frustum_of(Camerad{Mat4d(), perspective(90_deg, 1, 1, no_far_plane, conv), {0, 0, 9, 9}, conv});
    const auto beside = [](double x, double z) {
        return Aabbd{{x, -no_far_plane, -no_far_plane}, {no_far_plane, no_far_plane, z}};
    };
    CHECK((overlaps(open, beside(1e9, no_far_plane)) && overlaps(open, beside(5, 6)) && !overlaps(open, beside(5, 4))));

    // Of the four edges, only the lower two meet the water, where z is 2.
    const Frustumf below = frustum_of(with_near_plane(camera, Planef{{0, 1, 0}, 2}));
    const auto higher = [](float radius) { return Capsulef{{0, -1.4f, 1.2f}, {0, -1.4f, 1.2f}, radius}; };
    CHECK((overlaps(below, higher(1.01f)) && !overlaps(below, higher(0.99f)) && may_see(below, higher(0.99f))));
}

TEST_CASE("a shadow cascade holds its slice and its casters, and wastes little") {
    for (const Rig& rig : every_rig()) {
        const Vec3d light = rig.lens == Lens::centred ? Vec3d{0, -1, 0} : normalize(Vec3d{1, -2, 0.5});
        const Cameraf cascade = shadow_cascade_of(rig.camera<float>(), 2, 12, Vec3f(light), 255, 30);
        const auto corners = corners_of_rig(rig, 2, 12);
        bool holds = cascade.convention() == rig.convention && close_to(cascade.forward(), light);
        for (const Vec3d& corner : corners) {
            for (const double back : {0.0, 30.0})
                holds = holds && contains(Aabbf{{0, 0, 0}, {255, 255, 1}}, *on_screen(cascade, corner - light * back));
        }
        const double width = 255 * double{pixel_size_at(cascade, Vec3f{})};
        CHECK((holds && width < 2.06 * bounding_sphere(corners).radius));
    }
}

TEST_CASE("a shadow cascade grows with a view that scales") {
    constexpr Convention conv = Convention::opengl();
    const Cameraf giant{Mat4f::scaling(0.1f), perspective(60_deg, 1, 1, 9, conv), {0, 0, 9, 9}, conv};
    const Frustumf volume = frustum_of(shadow_cascade_of(giant, 1, 9, {1, -2, 0}, 512));
    for (const Vec3f& corner : corners_of(giant, 1, 9)) CHECK(contains(volume, corner));
}

TEST_CASE("a shadow cascade moves by whole texels as its camera flies, turns and jitters") {
    constexpr Convention conv = Convention::vulkan().with_reversed_z();
    const Mat4f lens = perspective_infinite(60_deg, 1.6f, 0.1f, conv);
    Random random(2);
    const Vec3d mark{1000, 3, -700};
    const auto cascade_at = [&](int frame) {
        const Vec3f eye = Vec3f(mark) + Vec3f{0.013f, 0.002f, -0.031f} * frame;
        const Mat4f view = look_to(eye, random.unit_vector<Vec3f>(), {0, 1, 0}, conv);
        const Cameraf camera = jittered(Cameraf{view, lens, {0, 0, 1600, 1000}, conv}, random.vector<Vec2f>(-0.5, 0.5));
        return shadow_cascade_of(camera, 0.1f, 20, {1, -3, 2}, 2048);
    };
    const auto texel_of_mark = [&](const Cameraf& c) {
        return project_point(Mat4d(c.projection()) * Mat4d(c.view()), mark).xy() * 1024;
    };
    const Cameraf first = cascade_at(0);
    double drift = 0;
    for (int frame = 1; frame < 100; ++frame) {
        const Cameraf cascade = cascade_at(frame);
        REQUIRE(cascade.projection() == first.projection());
        const Vec2d moved = texel_of_mark(cascade) - texel_of_mark(first);
        drift = component_max(drift, length(moved - round(moved)));
    }
    CHECK(drift < 1e-3);
    constexpr Cameraf camera{Mat4f(), perspective(60_deg, 1, 1, 9, conv), {0, 0, 9, 9}, conv};
    STATIC_REQUIRE(is_finite(shadow_cascade_of(camera, 0, 0, {0, 0, 0}, 64).view_projection()));
}
