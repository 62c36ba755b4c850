#include "expect.hpp"

#include <raum/collision.hpp>
#include <raum/mesh.hpp>

using namespace raum;

// These two only have to compile: making their code would take many seconds. tests/mesh/ checks the answers.

// NOLINTNEXTLINE(misc-use-internal-linkage)
inline bool mesh_rays(const MeshBvh& mesh, const Rayf& ray, std::span<const Rayf> rays, std::span<IndexedHit> hits) {
    const auto keep = [](const IndexedHit& hit) { return hit.index >= 2; };
    for_each_hit(ray, mesh, 20, [&](const IndexedHit& hit) { hits[0] = hit; });
    batch::raycast(rays, mesh, hits);
    batch::raycast(rays, mesh, hits, 5);
    hits[0] = raycast(ray, mesh, 20, keep);
    hits[1] = raycast(ray, mesh, keep);
    hits[2] = raycast(ray, placed(Posef{}, mesh));
    return overlaps(ray, mesh, 10, keep) && overlaps(ray, mesh, keep);
}

// NOLINTNEXTLINE(misc-use-internal-linkage)
inline float mesh_shapes(const MeshBvh& mesh, const Spheref& shape, const Vec3f& displacement) {
    const Trianglef triangle = mesh.triangle(0);
    const IndexedHit hit = sweep(shape, displacement, mesh, [](const IndexedHit& h) { return h.index >= 2; });
    float sum = hit.t + distance(mesh, shape) + move_and_slide(shape, displacement, mesh).displacement.y;
    for_each_manifold(shape, mesh, 0.5f, [&](const Manifoldf& m) { sum += m.normal.y; });
    for_each_manifold(shape, mesh, 0.5f, [&](const Manifoldf&, std::uint32_t index) { sum += index == 1 ? 1 : 0; });
    return contains(mesh, triangle.a) ? signed_distance(mesh, triangle.a) : sum;
}

int main() {
    const Spheref shape{{0, 1.25f, 0}, 1};
    const Planef world{{0, 1, 0}, 0};

    const Manifoldf m = manifold_between(shape, world, 0.5f);
    EXPECT(m && m.normal == Vec3f{0, 1, 0} && m.points().size() == 1 && !manifold_between(shape, world));
    for (const auto& p : m.points()) {
        EXPECT_NEAR(Vec2f{p.point.y, p.depth}, Vec2f{0.125f, -0.25f});
        EXPECT(p.id == manifold_between(Spheref{{1, 1, 0}, 1}, world, 0.5f).points()[0].id);
    }

    const auto moved =
        move_and_slide(shape, Vec3f{1, -2, 0}, world,
                       {.up = {0, 1, 0}, .max_slope = 45_deg, .step_height = 0.3f, .snap_distance = 0.3f});
    EXPECT(approx_equal(moved.displacement, Vec3f{1, -0.25f, 0}, 1e-2f));
    EXPECT(moved.on_ground && !moved.hit_wall && !moved.hit_ceiling);
    EXPECT(moved.ground_normal == world.normal && moved.wall_normal == Vec3f{} && moved.ceiling_normal == Vec3f{});
}
