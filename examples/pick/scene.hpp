#pragma once

#include "common/image.hpp"
#include "common/mesh.hpp"

#include <raum/mesh.hpp>
#include <raum/tree.hpp>

#include <string>

namespace example {

/// A mesh moved and scaled to fit from -1 to 1, so that one camera, floor and shadow offset suit every file.
struct Model {
    Mesh mesh;
    raum::Vec3d origin = raum::Vec3d::zero();
    double unit = 1;

    /// A point of `mesh` in the coordinates of its file.
    [[nodiscard]] raum::Vec3d to_file(const raum::Vec3f& p) const { return origin + raum::Vec3d(p) * unit; }
};

/// The `index` of a triangle, and the `id` of its instance.
using SceneHit = raum::TreeHit<raum::IndexedHit>;

/// The instances of a model, how it looks, and from where they are seen.
struct Scene {
    Model model;
    raum::MeshBvh tree;
    std::vector<Color> colors;         ///< One for each triangle.
    std::vector<raum::Vec3f> normals;  ///< One for each vertex.
    raum::Anglef crease;               ///< A triangle that leans more than this from a vertex's normal does not use it.
    raum::Cameraf camera;
    std::vector<raum::Transformf> instances;  ///< They all have the same even scale.
    raum::AabbTree boxes;                     ///< One for each instance.

    [[nodiscard]] float scale() const { return instances.front().scale.x; }
    [[nodiscard]] SceneHit first_hit(const raum::Rayf& ray) const;
    [[nodiscard]] bool blocks(const raum::Rayf& ray) const;
    /// The triangle that was hit, where its instance puts it.
    [[nodiscard]] raum::Trianglef triangle(const SceneHit& hit) const;
};

[[nodiscard]] Scene landscape_scene(raum::Vec2i size);

/// The mesh in `path`, all of it in view, seen from the front (+z), a little to the right and above.
[[nodiscard]] Scene mesh_scene(const std::string& path, raum::Vec2i size);

/// Replaces the one instance by `count` small ones, row by row on a square, each turned further than the last.
void spread_instances(Scene& scene, int count, raum::Vec2i size);

/// A perspective camera with y up, for a picture of `size` pixels.
[[nodiscard]] raum::Cameraf make_camera(const raum::Vec3f& eye, const raum::Vec3f& target, raum::Anglef fov_y,
                                        raum::Vec2i size);

}  // namespace example
