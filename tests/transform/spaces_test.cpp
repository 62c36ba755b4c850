// Pivots, origins and axes, and the textbooks' examples of them.
#include "exact.hpp"
#include "support/catch.hpp"

using namespace raum;
using namespace raum::literals;
using namespace raum::test;

static_assert(std::same_as<decltype(about(Vec2f(), Mat2f())), Affine2f>);
static_assert(std::same_as<decltype(about(Vec3f(), Mat3f())), Affine3f>);
static_assert(std::same_as<decltype(about(Vec3f(), Quatf())), Posef>);
static_assert(std::same_as<decltype(relative_to(Vec3d(), Transformd())), Transformf>);
static_assert(change_axes({1, 2, 3}, Axes::blender(), Axes::gltf()) == Vec3f{1, 3, -2});

TEST_CASE("a sprite is turned and scaled about a pivot") {
    CHECK(transform_point(Affine2f::scaling(0.5f), {10, 8}) == Vec2f{5, 4});
    CHECK(transform_point(about({2, 2}, Mat2f::scaling(0.5f)), {10, 8}) == Vec2f{6, 5});
    CHECK(transform_point(about({1, 1}, Affine2f::rotation(90_deg)), {1, 3}) == Vec2f{-1, 1});
    CHECK(transform_point(about({1, 1, 7}, Mat4d::rotation_z(90_deg)), {1, 3, 0}) == Vec3d{-1, 1, 0});
}

TEST_CASE("velocity from speed and heading, also on a screen whose y points down") {
    CHECK(close_to(Mat2f::rotation(30_deg) * Vec2f{10, 0}, {8.660254f, 5}));
    const auto [s, c] = sincos(30_deg);
    CHECK(close_to(Mat2f::rotation(-30_deg) * Vec2f{3, 4}, {3 * c + 4 * s, -3 * s + 4 * c}));
}

TEST_CASE("a closed polygon is placed in the world") {
    const Affine2f place = Affine2f::translation({23, 12});
    CHECK(transform_point(place, {0, 0}) == Vec2f{23, 12});
    CHECK(transform_point(place, {1, 1}) == Vec2f{24, 13});
    CHECK(transform_point(place, {1, 0}) == Vec2f{24, 12});
}

TEST_CASE("a quaternion makes the quarter turns that a matrix does") {
    CHECK(close_to(Quatf::rotation_x(90_deg) * Vec3f{1, 2, 3}, {1, -3, 2}));
    CHECK(close_to(Quatf::rotation_y(90_deg) * Vec3f{1, 2, 3}, {3, 2, -1}));
    CHECK(close_to(Quatf::rotation_z(90_deg) * Vec3f{0, 2, 0}, {-2, 0, 0}));
}

TEST_CASE("a Transform scales a ship, turns it to face its flight direction, then moves it") {
    const Transformf ship{
        .translation = {10, 0, 0}, .rotation = Quatf::look_rotation({3, 0, 4}, {0, 1, 0}), .scale = {5, 5, 5}};
    CHECK(close_to(transform_point(ship, {0, 0, 1}), {13, 0, 4}));
    CHECK(close_to(transform_point(ship, {0, 1, 0}), {10, 5, 0}));
}

TEST_CASE("object to inertial to world space and back, with nested objects") {
    const Posef tank{{23, 12, 0}, Quatf::rotation_z(90_deg)};
    CHECK(close_to(transform_vector(tank, {2, 0, 0}), {0, 2, 0}));
    CHECK(close_to(transform_point(tank, {2, 0, 0}), {23, 14, 0}));
    CHECK(close_to(inverse_transform_point(tank, {23, 14, 0}), {2, 0, 0}));
    const Posef turret{{1, 0, 2}, Quatf::rotation_z(90_deg)};
    CHECK(close_to(transform_point(tank * turret, {3, 0, 0}), {20, 13, 2}));
}

TEST_CASE("relative_to keeps millimetres at the distance of the sun") {
    const Vec3d camera{1.5e11, -2e10, 7};
    const Vec3d offset{0x1p-10, 2, -3};
    const Transformd x{camera + offset, rounded_turn<double>({1, 2, 3}, 1), {2, 3, 4}};
    const ExactAffine rigid = exact_translation(exact(offset)) * exact(x.rotation);
    const ExactAffine scaled = rigid * exact_scaling({2, 3, 4});
    CHECK(relative_to(camera, x.translation) == Vec3f(offset));
    CHECK(relative_to(camera.xy(), Affine2d::translation(x.translation.xy())) == Affine2f::translation({0x1p-10f, 2}));
    CHECK(gap(exact(relative_to(camera, x)), scaled) < 1e-6);
    CHECK(gap(exact(relative_to(camera, to_affine3(x))), scaled) < 1e-6);
    CHECK(gap(exact(relative_to(camera, to_mat4(x))), scaled) < 1e-6);
    CHECK(gap(exact(relative_to(camera, to_pose(x))), rigid) < 1e-6);
    // A dual quaternion's translation has been through a product, which rounds at that distance.
    CHECK(gap(exact(relative_to(camera, DualQuatd(to_pose(x)))), rigid) < 4 * camera.x * 0x1p-52);
}

TEST_CASE("change_axes moves a point between the axes that the programs document") {
    const auto changed = [](const Axes& from, const Axes& to) { return change_axes(Vec3d{1, 2, 3}, from, to); };
    CHECK(changed(Axes::blender(), Axes::gltf()) == Vec3d{1, 3, -2});
    CHECK(changed(Axes::gltf(), Axes::unity()) == Vec3d{-1, 2, 3});
    CHECK(changed(Axes::unity(), Axes::unreal()) == Vec3d{3, 1, 2});
    CHECK(changed(Axes::opengl(), Axes::direct3d()) == Vec3d{1, 2, -3});
    CHECK(trips_assertion([&] { return changed({{1, 0, 0}, {1, 0, 0}, {0, 0, 1}}, Axes::gltf()); }, "different axes"));
}

TEMPLATE_TEST_CASE("a transform in other axes does the same to the same points", "", float, double) {
    using T = TestType;
    const Axes all[] = {Axes::gltf(), Axes::blender(), Axes::unity(), Axes::unreal(), Axes::opengl()};
    const auto basis = [](const Axes& axes) {
        return ExactAffine{{exact(axes.right), exact(axes.up), exact(axes.forward), {}}};
    };
    const Transform<T> x{{1, 2, 3}, rounded_turn<T>({1, -2, 4}, 1), {2, -3, 4}};
    const Pose<T> pose = to_pose(x);
    const Affine3<T> affine = rounded<T>(exact(x));
    Worst<T> worst;
    for (const Axes& from : all) {
        for (const Axes& to : all) {
            const ExactAffine change = basis(to) * exact(transpose(rounded<T>(basis(from)).linear));
            const auto compare = [&]<Flat X>(const X& before) {
                worst.add(gap(exact(change_axes(before, from, to)) * change, change * exact(before)));
            };
            compare(x);
            compare(pose);
            compare(pose.rotation);
            compare(DualQuat<T>(pose));
            compare(affine);
            compare(affine.linear);
            compare(to_mat4(affine));
        }
    }
    CHECK(worst.within(2e-6));
}
