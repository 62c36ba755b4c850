#include "expect.hpp"

#include <raum/batch.hpp>
#include <raum/motion.hpp>

#include <vector>

using namespace raum;

// This only has to compile: making its code would take seconds. tests/batch/ checks the answers.
// NOLINTNEXTLINE(misc-use-internal-linkage)
inline void fades(std::vector<Transformf>& transforms, std::vector<Posef>& poses, float t) {
    batch::lerp(transforms, transforms, t, transforms);
    batch::lerp(poses, poses, t, poses);
}

namespace {

constexpr Vec3f x{1, 0, 0};
constexpr Vec3f y{0, 1, 0};
constexpr Vec3f z{0, 0, 1};

void springs() {
    const auto [position, velocity] = spring(0.0f, 0.0f, 10.0f, 0.5f, 0.5f);
    EXPECT_NEAR(position, 5.0f);
    EXPECT(velocity > 0);
    EXPECT_NEAR(spring(Vec3f{}, Vec3f{}, x * 2, 0.5f, 0.5f).position, x);
    EXPECT_NEAR(spring(Anglef(0_deg), Anglef(0_deg), Anglef(90_deg), 0.5f, 0.5f).position, 45_deg);
    EXPECT_NEAR(spring(Quatf{}, Vec3f{}, Quatf::rotation_y(90_deg), 0.5f, 0.5f).position, Quatf::rotation_y(45_deg));
}

void paths() {
    EXPECT_NEAR(ease(Easing::cubic_in_out, 0.25f), 0.0625f);
    EXPECT_NEAR(ease(Easing::quad_in, 0.5f) + ease(Easing::quad_out, 0.5f), 1.0f);
    EXPECT_NEAR(catmull_rom(-x, Vec3f{}, x, x * 2, 0.25f, 0.5f), x / 4);

    const auto curve = [](float t) { return x * (t * t); };
    const ArcLengthf table(curve, 0, 2);
    EXPECT(approx_equal(Vec2f{table.length(), table.t_at(1)}, Vec2f{4, 1}, 1e-3f));
}

void keys() {
    const std::vector<float> times = {0, 2};
    const std::vector<Vec3f> values = {x, x * 5};
    const std::vector<Quatf> turns = {Quatf{}, Quatf::rotation_y(90_deg)};
    const std::vector<float> spline = {0, 1, 0, 0, 3, 0};
    EXPECT(sample_keys(times, values, 1, Interpolation::step) == x);
    EXPECT_NEAR(sample_keys(times, values, 1, Interpolation::linear), x * 3);
    EXPECT_NEAR(sample_keys(times, turns, 1, Interpolation::linear), Quatf::rotation_y(45_deg));
    EXPECT_NEAR(sample_keys(times, spline, 0.5f, Interpolation::cubic_spline), 1.3125f);
}

void blends() {
    const std::vector<Transformf> transforms = {{.translation = x * 4}, {.translation = y * 4}};
    const std::vector<Posef> poses = {{.translation = x * 4}, {.translation = y * 4}};
    const std::vector<float> weights = {0.25f, 0.75f};
    EXPECT_NEAR(blend(transforms, weights).translation, x + y * 3);
    EXPECT_NEAR(blend(poses, weights).translation, x + y * 3);
}

void limbs() {
    const Vec3f root{}, middle = x * 3, end = x * 3 + y * 4, target = z * 6, pole = y * 9;
    const auto [at_root, at_middle] = two_bone_ik(root, middle, end, target, pole);
    EXPECT_NEAR(at_root * (middle + at_middle * (end - middle)), target);
    EXPECT((at_root * middle).y > 0);
}

void tangents() {
    const std::vector<Vec3f> vertices = {{}, x, y}, normals(3, z);
    const std::vector<Vec2f> uvs = {{0, 0}, {1, 0}, {0, 1}};
    const std::vector<std::uint32_t> indices = {0, 1, 2};
    std::vector<Vec4f> out(3);
    vertex_tangents(vertices, normals, uvs, indices, out);
    EXPECT_NEAR(out[0], Vec4f{x, 1});
}

}  // namespace

int main() {
    springs();
    paths();
    keys();
    blends();
    limbs();
    tangents();
}
