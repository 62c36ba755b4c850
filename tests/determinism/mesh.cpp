#include "areas.hpp"
#include "figures.hpp"
#include "terrain.hpp"

#include <raum/collision.hpp>

namespace raum::test {
namespace {

void mesh_queries(const MeshBvh& mesh, const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const IndexedHit hit = raycast(mesh, f.ray);
    const IndexedHit stop = sweep(f.capsule, f.ray.direction, mesh);
    out() << Hitf{hit} << hit.index << overlaps(mesh, f.ray, 1) << Hitf{stop} << stop.index;
    // A body that holds the whole terrain would make each of many sweeps visit every triangle.
    if (!contains(bounds_of(f.capsule), bounds_of(mesh))) {
        const auto moved =
            move_and_slide(f.capsule, f.ray.direction, mesh, {.step_height = 0.3f, .snap_distance = 0.3f});
        out() << moved.displacement << moved.ground_normal << moved.wall_normal << moved.ceiling_normal;
    }
    if (const auto nearest = closest_triangle(mesh, f.p[0]))
        out() << nearest->point << nearest->distance << nearest->index;
    // The order of the visits counts too.
    int visits = 0;
    for_each_overlap(mesh, f.box, [&](std::uint32_t index) {
        out() << index;
        return ++visits < 8;
    });
    for_each_contact(f.sphere, mesh, [&](const Contact<float>& contact, std::uint32_t index) {
        out() << contact << index;
        return ++visits < 16;
    });
}

void manifolds(const MeshBvh& mesh, const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const auto add = [&](const Manifoldf& manifold) {
        out() << manifold.normal;
        for (const ManifoldPointf& p : manifold.points()) out() << p.point << p.depth << p.id;
        return false;
    };
    add(manifold_between(f.turned_box, f.box, in.size));
    for_each_manifold(f.capsule, mesh, 0.1f, add);
}

void level_queries(const MeshBvh& mesh, const Case<float>& in, Digest& out) {
    const Figures<float, 3> f(in);
    const auto is_odd = [](const IndexedHit& hit) { return hit.index % 2 == 1; };
    const IndexedHit kept = raycast(f.ray, mesh, is_odd);
    out() << Hitf{kept} << kept.index << overlaps(f.ray, mesh, 1, is_odd) << mesh.triangle(kept.index);
    for_each_hit(f.ray, mesh, [&](const IndexedHit& hit) { out() << Hitf{hit} << hit.index; });
    out() << distance(mesh, f.capsule) << contains(mesh, f.p[0]) << signed_distance(mesh, f.p[1]);

    Rayf rays[9];
    IndexedHit hits[9];  // NOLINT(misc-const-correctness): the kernel writes to it
    for (int i = 0; i < 9; ++i) rays[i] = {f.ray.origin + Vec3f(Vec3i{i, 0, 0}) * 0.01f, f.ray.direction};
    batch::raycast(rays, placed(Affine3f::scaling({-1.5f, 0.7f, 1}), mesh), hits);
    for (const IndexedHit& hit : hits) out() << Hitf{hit} << hit.index;
}

}  // namespace

void run_mesh(const Inputs& inputs, Digest& out) {
    const Terrain terrain(0);
    auto mesh = MeshBvh::build(terrain.vertices, terrain.indices);
    for (std::size_t i = 0; i < inputs.floats.size(); i += 4) mesh_queries(*mesh, inputs.floats[i], out);
    out() << mesh->refit(Terrain(0.4f).vertices).has_value() << bounds_of(*mesh);
    for (std::size_t i = 1; i < inputs.floats.size(); i += 4) mesh_queries(*mesh, inputs.floats[i], out);
    for (std::size_t i = 2; i < inputs.floats.size(); i += 4) level_queries(*mesh, inputs.floats[i], out);
    for (std::size_t i = 3; i < inputs.floats.size(); i += 4) manifolds(*mesh, inputs.floats[i], out);
}

}  // namespace raum::test
