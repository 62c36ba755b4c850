// A visit to every folder of the library, with answers worked by hand. It keeps to what docs/builds.md asks of a
// program with mixed flags, so that any shared function with AVX code in it is raum's doing.
#pragma once

#include "expect.hpp"

#if !defined(RAUM_TEST_IMPORTED)
#include <raum/batch.hpp>
#include <raum/interop.hpp>
#include <raum/mesh.hpp>
#include <raum/motion.hpp>
#include <raum/raum.hpp>
#include <raum/sampling.hpp>
#include <raum/tree.hpp>
#include <raum/wide.hpp>
#endif

namespace {

using namespace raum;

inline void visit_values() {
    const Vec3f v = hidden(Vec3f{3, 0, 4});
    EXPECT(length(v) == 5);
    EXPECT(*try_normalize(v) == Vec3f{0.6f, 0, 0.8f});
    EXPECT(!try_normalize(Vec4d{}));
    EXPECT(*refract(Vec3f{0, -1, 0}, Vec3f{0, 1, 0}, 1.0f) == Vec3f{0, -1, 0});
    EXPECT((min)(v, Vec3f::one()) == Vec3f{1, 0, 1} && component_max(v.x, v.z) == 4);
    EXPECT(raum::abs(sin(hidden(30_deg)) - 0.5f) < 1e-7f && wrap(hidden(-1e-8f), 0.f, 1.f) == 0);
    const Vec3f oblique = hidden(Vec3f{0.1f, 0.7f, 1.3f});
    EXPECT(cross(oblique, hidden(oblique)) == Vec3f::zero());
    EXPECT(sincos(hidden(90_deg)) == SinCos<float>{1, 0});
    EXPECT(all_of(length(Vec3<F32x4>(v)) == F32x4(5)));
}

inline void visit_transforms() {
    Transformf t{};
    const Posef pose{};
    const DualQuatf dual;
    const Eulerf euler{};
    const Affine3f affine;
    EXPECT(t == Transformf{} && pose == Posef{} && dual == DualQuatf{} && euler == Eulerf{} && affine == Affine3f{});
    t.scale = {2, 4, 8};
    const Mat4f m = to_mat4(t);
    EXPECT(*decompose(m) == t);
    EXPECT(*try_inverse(m) == Mat4f::scaling({0.5f, 0.25f, 0.125f}));
    EXPECT(*solve(m, Vec4f{2, 4, 8, 1}) == Vec4f::one());
}

inline void visit_queries() {
    EXPECT(!Hitf{} && Obbf{}.rotation == Quatf());
    const Spheref ball{{0, 0, 0}, 1};
    const Rayf ray{{0, 0, 5}, {0, 0, -1}};
    EXPECT(Rayf{{}, ray.direction}.origin == Vec3f::zero());
    EXPECT(raycast(ray, ball).t == 4 && clip(ray, ball)->exit == 6);
    EXPECT(contact_between(ball, Spheref{{1.5f, 0, 0}, 1})->depth == 0.5f);
    EXPECT(distance(Aabbf{{2, -1, -1}, {3, 1, 1}}, Trianglef{{0, 0, 0}, {0, 1, 0}, {0, 0, 1}}) == 2);
    EXPECT(point_on(ball, hidden(Vec2f{0.5f, 0.25f})) == Vec3f{0, 1, 0});
    EXPECT(corners_of(Aabbf{{0, 0, 0}, {1, 2, 3}})[7] == Vec3f{1, 2, 3});
}

inline void visit_camera() {
    constexpr Convention conv = Convention::direct3d();
    const Cameraf camera{Mat4f(), perspective(90_deg, 1.0f, 1.0f, 2.0f, conv), Viewportf{0, 0, 100, 100}, conv};
    EXPECT(*world_to_screen(camera, Vec3f{1, 0, 2}) == Vec3f{75, 50, 1});
    EXPECT(*screen_to_world(camera, Vec3f{75, 50, 1}) == Vec3f{1, 0, 2});
    EXPECT(!may_see(frustum_of(camera), Spheref{{0, 0, -5}, 1}));
}

inline void visit_arrays() {
    // NOLINTNEXTLINE(misc-const-correctness): the kernel writes to it
    Vec3f points[] = {{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
    batch::transform_points(Affine3f::translation({0, 0, 2}), points, points);
    EXPECT(points[2] == Vec3f{0, 4, 2});

    const std::uint32_t indices[] = {0, 1, 2};
    auto mesh = MeshBvh::build(points, indices);
    const Rayf ray{{1, 1, 0}, {0, 0, 1}};
    EXPECT(raycast(*mesh, ray).t == 2 && mesh->refit(points));
    MeshBvh other;
    other = *mesh;
    other = MeshBvh(other);
    EXPECT(closest_point(other, ray.origin) == Vec3f{1, 1, 2});
    EXPECT(MeshBvh::build(points, std::span(indices, 2)).error().fault() == MeshFault::partial_triangle);
}

inline void visit_tree() {
    const Aabbf boxes[] = {{{0, 0, 0}, {1, 1, 1}}, {{5, 0, 0}, {6, 1, 1}}, {{1, 1, 1}, {2, 2, 2}}};
    std::uint32_t found = 0;
    for_each_pair(AabbTree(boxes), [&](std::uint32_t a, std::uint32_t b) { found += a + b; });
    EXPECT(found == 2);
}

inline void visit_motion() {
    EXPECT(ease(Easing::quad_out, hidden(0.5f)) == 0.75f);
    const ArcLengthf table([](float t) { return Vec2f{3 * t, 4 * t}; }, 0, 1);
    EXPECT(raum::abs(table.t_at(2.5f) - 0.5f) < 1e-4f);
}

inline void visit_interop() {
    EXPECT(pack_half(hidden(1.0f)) == 0x3C00);
    EXPECT(std::hash<Vec3f>()({0.0f, 1, 2}) == std::hash<Vec3f>()({-0.0f, 1, 2}));
    const gpu::Std140<Mat3f> block(Mat3f::scaling(2));
    EXPECT(std::bit_cast<std::array<float, 12>>(block)[5] == 2);
}

/// Gives the sum of the sizes of the types that are passed between files.
inline std::size_t take_tour() {
    visit_values();
    visit_transforms();
    visit_queries();
    visit_camera();
    visit_arrays();
    visit_tree();
    visit_motion();
    visit_interop();
    return sizeof(Vec3f) + sizeof(Mat4f) + alignof(Mat4f) + sizeof(Transformf) + sizeof(Hitf) + sizeof(Cameraf) +
           sizeof(Frustumf) + sizeof(MeshBvh);
}

}  // namespace
