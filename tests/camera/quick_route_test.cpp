// Sweeps from ordinary input to hard input, across the bound at which each function leaves its quick route.
#include "base/inputs.hpp"
#include "geometry/reference.hpp"
#include "rig.hpp"
#include "support/catch.hpp"

using namespace raum;
using namespace raum::test;

namespace {

template <Floating T>
std::array<long double, 4> exact_product(const Mat4<T>& m, const std::array<long double, 4>& v) {
    std::array<long double, 4> product{};
    for (int i = 0; i < 16; ++i)
        product[static_cast<std::size_t>(i % 4)] += m(i % 4, i / 4) * v[static_cast<std::size_t>(i / 4)];
    return product;
}

/// The position in clip space, by the camera's own matrices.
template <Floating T>
std::array<long double, 4> exact_clip(const Camera<T>& camera, const Vec3<T>& p) {
    return exact_product(camera.projection(), exact_product(camera.view(), {p.x, p.y, p.z, 1}));
}

}  // namespace

TEST_CASE("world_to_screen and pixel_size_at are accurate from the middle of the view to beside the eye, anywhere") {
    Random random(41);
    Worst<float> pixels, sizes;
    int wrong = 0;
    for (const double away : {0.0, 1e2, 1e5}) {
        const Rig rig{Convention::vulkan(), Lens::centred, 0.1, 1000, random.unit_vector<Vec3d>() * away};
        const Cameraf camera = rig.camera<float>();
        for (int i = 0; i < 3000; ++i) {
            const double ahead = std::exp2(random.scalar<double>(-26, 3)) * (i % 4 == 0 ? -1 : 1);
            const Vec3f p(rig.point(random.vector<Vec2d>(0, 1), 4) + Rig::forward * (ahead - 4));
            const auto [x, y, z, w] = exact_clip(camera, p);
            const auto screen = world_to_screen(camera, p);
            wrong += screen.has_value() != (w > 0);
            sizes.add(pixel_size_at(camera, p) * 200 - std::max(w, 0.0L));
            if (!screen) continue;
            // The error of w is relative to the largest coordinate, up to the bound.
            const long double reach = std::max({std::abs(x), std::abs(y), w}) / w;
            pixels.add(std::hypot((screen->x - 410) / 400 - x / w, (screen->y - 220) / 200 - y / w) /
                       (reach * std::min(reach, 64.0L)));
        }
    }
    CHECK(wrong == 0);
    CHECK(pixels.within(5e-7));
    CHECK(sizes.within(2e-6));
}

TEST_CASE("screen_to_world keeps its accuracy up to the depth of infinity, and has no point beyond") {
    Worst<float> worst;
    int wrong = 0;
    for (const Convention convention : every_convention()) {
        const Cameraf camera = Rig{convention, Lens::off_centre, 0.5, 50, {0, 0, 0}}.camera<float>();
        // Clip z over w is `slope + lift / distance`.
        const long double slope = camera.projection()(2, 2) * ahead_in(convention), lift = camera.projection()(2, 3);
        const long double least = convention.clip_depth() == ClipDepth::zero_to_one ? 0 : -1;
        const auto last = static_cast<float>((slope - least) / (1 - least));
        for (int i = -40; i <= 40; ++i) {
            const float depth =
                at_run_time(last + last * machine_epsilon<float> * static_cast<float>(i * std::abs(i)) / 4);
            const long double distance = lift / (least + depth * (1 - least) - slope);
            const auto point = screen_to_world(camera, {100, 300, depth});
            if (std::abs(distance) > 1e14L) continue;
            wrong += point.has_value() != (distance > 0);
            if (!point) continue;
            worst.add(exact_clip(camera, *point)[3] / distance - 1);
            worst.add(linear_depth(camera, depth) / distance - 1);
        }
    }
    CHECK(wrong == 0);
    CHECK(worst.within(1e-6));
}

TEMPLATE_TEST_CASE("pixels lead back to their points under an oblique near plane, and on a screen that is turned", "",
                   float, double) {
    using T = TestType;
    Random random(42);
    Worst<T> points, rays, corners;
    for (const Rig& rig : every_rig()) {
        const Camera<T> upright = rig.camera<T>();
        const Mat4<T> quarter_turn = Mat4<T>::from_rows({0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1});
        const Camera<T> turned{upright.view(), quarter_turn * upright.projection(), upright.viewport(), rig.convention};
        const auto cut = Plane<T>::from_point_normal(Vec3<T>(rig.point({0.5, 0.5}, 2)), {T(0.6), T(0.1), T(0.8)});
        for (const Camera<T>& camera : {turned, with_near_plane(upright, cut)}) {
            const Vec3d p = rig.point(random.vector<Vec2d>(0, 1), 4);
            const Vec3<T> screen = on_screen(camera, p).value_or(Vec3<T>::splat(quiet_nan<T>));
            points.add(miss(screen_to_world(camera, screen), p) / 50);
            const Rayd ray(pick_ray(camera, screen.xy()));
            rays.add(length(cross(p - ray.origin, ray.direction)) / 10);
            rays.add(dot(p - ray.origin, ray.direction) > 0 ? 0 : 1);
        }
        const Vec3d middle = rig.point({0.5, 0.5}, 4);
        Vec3d sum{};
        for (const Vec3<T>& corner : corners_of(turned, 4, 4)) sum += Vec3d(corner);
        corners.add(distance(sum / 8, middle) / 10);
    }
    CHECK(points.within(1e-6));
    CHECK(rays.within(1e-6));
    CHECK(corners.within(1e-6));
}

TEST_CASE("a camera of floats works in any unit of length") {
    Worst<float> worst;
    for (const Lens lens : {Lens::off_centre, Lens::parallel}) {
        for (int exponent = -100; exponent <= 100; exponent += 5) {
            const float unit = std::ldexp(1.0f, exponent);
            const Convention convention = Convention::direct3d();
            const Cameraf camera{Mat4f::translation({0, 0, unit}),
                                 lens == Lens::parallel
                                     ? orthographic(-unit, unit, -unit, unit, unit, 2 * unit, convention)
                                     : perspective_off_center(-unit, unit, -unit, unit, unit, 2 * unit, convention),
                                 {0, 0, 100, 100},
                                 convention};
            CAPTURE(exponent, lens == Lens::parallel);
            const Vec3d side = lens == Lens::parallel ? Vec3d{1, 0, 0} : normalize(Vec3d{1, 0, 1});
            const Frustumf frustum = frustum_of(camera);
            worst.add(miss<float>(frustum.planes[0].normal, side));
            worst.add(frustum.planes[5].d / unit - 1);
            worst.add(miss(world_to_screen(camera, {unit, 0, 0}), {100, 50, 0}, {100, 100, 1}));
            worst.add(miss(screen_to_world(camera, {100, 50, 0}), {unit, 0, 0}, Vec3d::splat(unit)));
            worst.add(miss<float>(pick_ray(camera, {50, 50}).direction, {0, 0, 1}));
            worst.add(miss<float>(corners_of(camera, unit, unit)[3] / unit, {1, 1, 0}));
            worst.add(linear_depth(camera, 1) / unit - 2);
            worst.add(pixel_size_at(camera, {0, 0, 0}) / unit * 50 - 1);
            REQUIRE(worst.within(5e-7));
        }
    }
}

TEST_CASE("a parallel projection takes the whole range of floats") {
    const float most = at_run_time(highest<float>);
    const Mat4f m = orthographic(0, 2, 0, 2, -most, most, Convention::direct3d());
    CHECK(m(2, 2) > 0);
    CHECK(m[3] == Vec4f{-1, -1, 0.5f, 1});
}
